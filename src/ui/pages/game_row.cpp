#include "ui/pages/game_row.h"

#include "ui/widgets/drawing.h"

#include <QPainter>

#include <algorithm>

namespace wordle {

GameRow::GameRow(const GameList &games, const Look &look, QObject *parent)
    : QStyledItemDelegate(parent), m_games(games), m_look(look)
{
}

QSize GameRow::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {option.fontMetrics.height() * 12, option.fontMetrics.height() * 15 / 4};
}

void GameRow::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const int line = option.fontMetrics.height();
    const int gap = line / 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    // An outline marks the selection, as a fill would fight with the grid's colours.
    painter->fillRect(option.rect, option.palette.base());
    if (option.state.testFlag(QStyle::State_Selected)) {
        const bool focused = option.widget && option.widget->hasFocus();
        painter->setPen(QPen(focused ? m_look.colours.focus : m_look.colours.outline, 2));
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), gap * 0.75, gap * 0.75);
    }

    QRect rest = option.rect.adjusted(gap, line * 2 / 5, -gap * 3 / 2, -line * 2 / 5);
    const Game &game = m_games.at(index.row()).game;
    const QRect picture = mirrored({rest.topLeft(), QSizeF(rest.height(), rest.height())}, option.rect).toRect();
    if (game.boardCount() > 1)
        paintTries(*painter, game, picture);
    else
        paintGrid(*painter, game.boards().first(), picture);
    rest.setLeft(rest.left() + rest.height() + gap);

    const auto textOf = [&](GameList::Role role) { return index.data(role).toString(); };
    const auto paintLine = [&](int top, GameList::Role left, GameList::Role right, bool isFirst) {
        const QRect box = mirrored(QRectF(rest.left(), top, rest.width(), line), option.rect).toRect();
        QFont font = option.font;
        painter->setFont(font);
        painter->setPen(isFirst ? option.palette.text().color() : m_look.colours.quiet);
        const QString end = option.fontMetrics.elidedText(textOf(right), Qt::ElideRight, box.width() * 2 / 3);
        painter->drawText(box, alignedTo(Qt::AlignTrailing) | Qt::TextSingleLine, end);
        font.setBold(isFirst);
        painter->setFont(font);
        const int room = box.width() - option.fontMetrics.horizontalAdvance(end) - gap;
        painter->drawText(box, alignedTo(Qt::AlignLeading) | Qt::TextSingleLine | Qt::TextDontClip,
                          painter->fontMetrics().elidedText(textOf(left), Qt::ElideRight, room));
    };
    paintLine(rest.center().y() - line, GameList::WordRole, GameList::ResultRole, true);
    paintLine(rest.center().y() + line / 6, GameList::KindRole, GameList::DateRole, false);
    painter->restore();
}

/// Several grids would be specks, so each board is one square, with the try that solved it.
void GameRow::paintTries(QPainter &painter, const Game &game, const QRect &box) const
{
    const QList<Board> &boards = game.boards();
    const Ink unsolved = game.isOver() ? m_look.colours.warning : m_look.colours.key;
    const int columns = boards.size() > 4 ? 3 : 2;
    const int step = box.width() / columns;
    const int rows = (int(boards.size()) + columns - 1) / columns;
    for (int index = 0; index < boards.size(); ++index) {
        const QRectF cell(box.topLeft() +
                              QPoint(index % columns * step, index / columns * step + (columns - rows) * step / 2),
                          QSize(step - 2, step - 2));
        const Ink ink = boards[index].isSolved() ? m_look.colours.of(Mark::Exact) : unsolved;
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink.fill);
        painter.drawRoundedRect(cell, step / 8.0, step / 8.0);
        painter.setPen(ink.text);
        if (boards[index].isSolved())
            drawCaption(painter, QString::number(boards[index].rows.size()), cell, step * 0.6);
    }
}

void GameRow::paintGrid(QPainter &painter, const Board &board, const QRect &box) const
{
    // Unused rows past the classic six would only shrink the used ones.
    const int rows = std::max(int(board.rows.size()), std::min(board.attempts, classicAttempts));
    const int step = std::max(2, box.height() / std::max({rows, board.length, classicAttempts}));
    const QPoint corner = box.topLeft() + QPoint(box.width() - step * board.length, box.height() - step * rows) / 2;

    QColor unused = m_look.colours.page.text;
    unused.setAlpha(10);
    // An absent tile's own fill would be lost on a dark page, and outweigh the others on a light one.
    const QColor absent(0x868c96);
    const auto fillOf = [&](Mark mark) { return mark == Mark::Absent ? absent : m_look.colours.of(mark).fill; };
    painter.setPen(Qt::NoPen);
    for (int row = 0; row < rows; ++row) {
        for (int position = 0; position < board.length; ++position) {
            const auto mark = row < board.rows.size() ? std::optional(board.rows[row].marks[position]) : std::nullopt;
            const int column = board.isRightToLeft ? board.length - 1 - position : position;
            QRectF cell(corner + QPoint(column, row) * step, QSize(step - 1, step - 1));
            // The tiles' symbols would be too small here, so shapes stand for them: a square, a disc and a dot.
            if (m_look.symbols && mark == Mark::Absent)
                cell.adjust(step / 4.0, step / 4.0, -step / 4.0, -step / 4.0);
            const qreal radius = m_look.symbols && mark && mark != Mark::Exact ? step / 2.0 : step / 8.0;
            painter.setBrush(mark ? fillOf(*mark) : unused);
            painter.drawRoundedRect(cell, radius, radius);
        }
    }
}

} // namespace wordle
