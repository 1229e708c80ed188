#include "ui/dialogs/game_row.h"

#include <QPainter>

#include <algorithm>

namespace wordle {

GameRow::GameRow(const QList<Game> &games, const Look &look, QObject *parent)
    : QStyledItemDelegate(parent), m_games(games), m_look(look)
{
}

QSize GameRow::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {option.fontMetrics.height() * 16, option.fontMetrics.height() * 15 / 4};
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
    paintGrid(*painter, m_games.at(index.row()), {rest.topLeft(), QSize(rest.height(), rest.height())});
    rest.setLeft(rest.left() + rest.height() + gap);

    const auto textOf = [&](Column column) { return index.siblingAtColumn(column).data().toString(); };
    const auto paintLine = [&](int top, Column left, Column right, bool isFirst) {
        const QRect box(rest.left(), top, rest.width(), line);
        QFont font = option.font;
        painter->setFont(font);
        painter->setPen(isFirst ? option.palette.text().color() : m_look.colours.quiet);
        const QString end = option.fontMetrics.elidedText(textOf(right), Qt::ElideRight, box.width() * 2 / 3);
        painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, end);
        font.setBold(isFirst);
        painter->setFont(font);
        const int room = box.width() - option.fontMetrics.horizontalAdvance(end) - gap;
        painter->drawText(box, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                          painter->fontMetrics().elidedText(textOf(left), Qt::ElideRight, room));
    };
    paintLine(rest.center().y() - line, WordColumn, ResultColumn, true);
    paintLine(rest.center().y() + line / 6, KindColumn, DateColumn, false);
    painter->restore();
}

void GameRow::paintGrid(QPainter &painter, const Game &game, const QRect &box) const
{
    // Unused rows past the classic six would only shrink the used ones.
    const int rows = std::max(int(game.guesses().size()), std::min(game.puzzle().attempts, classicAttempts));
    const int step = std::max(2, box.height() / std::max({rows, game.length(), classicAttempts}));
    const QPoint corner = box.topLeft() + QPoint(box.width() - step * game.length(), box.height() - step * rows) / 2;
    const bool mirrored = game.puzzle().secret.isRightToLeft();
    QColor unused = m_look.colours.page.text;
    unused.setAlpha(10);
    // An absent tile's own fill is too close to the page's to be seen without a letter on it.
    const QColor absent = m_look.symbols ? m_look.colours.quiet : m_look.colours.outline;
    const auto fillOf = [&](Mark mark) { return mark == Mark::Absent ? absent : m_look.colours.of(mark).fill; };
    painter.setPen(Qt::NoPen);
    for (int row = 0; row < rows; ++row) {
        for (int place = 0; place < game.length(); ++place) {
            const auto mark =
                row < game.guesses().size() ? std::optional(game.guesses()[row].marks[place]) : std::nullopt;
            const int column = mirrored ? game.length() - 1 - place : place;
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
