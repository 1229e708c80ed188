#include "ui/widgets/board_view.h"

#include "ui/text/game_text.h"
#include "ui/widgets/accessibility.h"

#include <QLabel>
#include <QPainter>
#include <QStyle>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wordle {

BoardView::BoardView(const Look &look, QWidget *parent) : QWidget(parent), m_look(look)
{

    connect(&m_animation, &QVariantAnimation::valueChanged, this, &BoardView::placeTiles);
    connect(&m_animation, &QVariantAnimation::stateChanged, this, &BoardView::placeTiles);
}

void BoardView::display(const Board &board, const TypedRow &typed, const Manner &manner)
{
    const Board before = std::exchange(m_board, board);
    // The words decide the direction, not the language of the interface.
    setLayoutDirection(board.isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    m_typed = typed;
    m_manner = manner;
    if (board.length != before.length || board.attempts != before.attempts ||
        board.isRightToLeft != before.isRightToLeft)
        makeTiles();
    for (int index = 0; index < m_tiles.size(); ++index)
        showTile(index / m_board.length, index % m_board.length);
}

void BoardView::showRows(int first, int count)
{
    m_firstRow = first;
    m_shownRows = count;
    placeTiles();
}

void BoardView::setRowNotes(const QStringList &notes)
{
    qDeleteAll(std::exchange(m_notes, {}));
    for (const QString &note : notes)
        m_notes.emplace_back(new QLabel(note, this))->setForegroundRole(QPalette::PlaceholderText);
    placeTiles();
}

void BoardView::setHighlights(const QList<QPoint> &tiles)
{
    if (std::exchange(m_highlights, tiles) != tiles)
        update();
}

void BoardView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPoint &place : std::as_const(m_highlights)) {
        const QRectF box = tile(place.y(), place.x())->geometry();
        const qreal ring = std::max(2.0, box.width() / 16);
        painter.setPen(QPen(m_look.colours.skill, 2 * ring));
        painter.drawRoundedRect(box, box.width() / 8, box.width() / 8);
    }
}

std::optional<QPoint> BoardView::placeOf(const QWidget *tile) const
{
    const int index = int(m_tiles.indexOf(tile));
    return index < 0 ? std::nullopt : std::optional(QPoint(index % m_board.length, index / m_board.length));
}

Tile *BoardView::nearestTile(QPoint place) const
{
    return tile(std::clamp(place.y(), m_firstRow, m_firstRow + shownRows() - 1),
                std::clamp(place.x(), 0, m_board.length - 1));
}

void BoardView::makeTiles()
{
    m_highlights.clear();
    const int count = m_board.attempts * m_board.length;
    while (m_tiles.size() > count)
        delete m_tiles.takeLast();
    while (m_tiles.size() < count)
        m_tiles += new Tile(m_look, this);
    showRows(0, 0);
}

void BoardView::showTile(int row, int position)
{
    const auto shown = [&](const Letter &letter) {
        return shownLetter(letter, position == m_board.length - 1, *m_board.language);
    };
    QString letter;
    QString name = tr("empty");
    std::optional<Mark> mark;
    if (row < typedRowIndex()) {
        letter = shown(m_board.rows[row].word[position]);
        mark = m_board.rows[row].marks[position];
        name = letter + ", " + GameText::mark(*mark);
    } else if (row == typedRowIndex() && position < m_typed.letters.size()) {
        const Letter &typed = m_typed.letters[position];
        letter = typed.isEmpty() ? "_" : shown(typed);
        name = typed.isEmpty() ? tr("blank") : letter;
    }
    const QString form =
        m_manner.number > 0 ? tr("Board %1, row %2, letter %3: %4").arg(m_manner.number) : tr("Row %1, letter %2: %3");
    name = form.arg(row + 1).arg(position + 1).arg(name);

    const bool isTypedRow = row == typedRowIndex() && m_typed.state != TypedRow::None;
    QString known = isTypedRow ? shown(m_manner.givenLetters.value(position)) : QString();
    if (isTypedRow && m_manner.showsKnownLetters)
        for (const auto &[word, marks] : std::as_const(m_board.rows))
            if (marks[position] == Mark::Exact)
                known = shown(word[position]);

    Tile *each = tile(row, position);
    each->setContent(letter, mark);
    each->setOutline(outlineOf(row, position));
    each->setKnownLetter(known);
    if (!isPicture())
        updateAccessibleName(each, name);
}

Tile::Outline BoardView::outlineOf(int row, int position) const
{
    if (row != typedRowIndex() || m_typed.state == TypedRow::None)
        return Tile::Outline::Plain;
    if (position == m_typed.cursor)
        return Tile::Outline::Cursor;
    if (m_typed.state == TypedRow::Open)
        return m_manner.hasFocus ? Tile::Outline::Active : Tile::Outline::Plain;
    return m_typed.state == TypedRow::Repeat ? Tile::Outline::Repeat : Tile::Outline::Refused;
}

void BoardView::popChangedLetters(const Word &before)
{
    for (int position = 0; position < m_typed.letters.size(); ++position)
        if (m_typed.letters[position] != before.value(position))
            tile(typedRowIndex(), position)->pop();
}

int BoardView::turnDelay(int position) const
{
    constexpr int wholeRow = 450;
    return wholeRow * position / m_board.length;
}

void BoardView::turnLastRow()
{
    for (int position = 0; position < m_board.length; ++position)
        tile(typedRowIndex() - 1, position)->turnOver(turnDelay(position));
}

void BoardView::animateRow(int row, Motion motion)
{
    if (!m_look.animations)
        return;
    m_animation.stop();
    m_motion = motion;
    m_movingRow = row;
    // A hop starts below zero, and so waits until the row has turned over.
    m_animation.setKeyValues({{0, motion == Motion::Hop ? -1.0 : 0.0}, {1, 1.0}});
    m_animation.setDuration(motion == Motion::Hop ? 2 * turnTime() : 320);
    m_animation.start();
}

QPoint BoardView::displacement(int position, int side) const
{
    using std::numbers::pi;
    if (m_animation.state() != QAbstractAnimation::Running)
        return {};
    const qreal time = m_animation.currentValue().toReal();
    if (m_motion == Motion::Shake)
        return {qRound(std::sin(time * 6 * pi) * (1 - time) * side * 0.14), 0};
    const qreal own = std::clamp(2 * time - qreal(position) / m_board.length, 0.0, 1.0);
    return {0, -qRound(std::sin(own * pi) * side * 0.16)};
}

void BoardView::placeTiles()
{
    if (m_tiles.isEmpty())
        return;
    // A single board of few rows keeps its tiles to the usual size, instead of filling the room with huge ones.
    const int leastRows = isPicture() || m_manner.number > 0 ? 1 : 5;
    // Whole pixels keep the edges crisp. The spare part of a cell is room to shake and hop in.
    const int cell =
        std::min({int(width() / (m_board.length + 0.3)), int(height() / (shownRows() + 0.2)), height() / leastRows});
    const int gap = std::max(2, cell / 10);
    const int side = cell - gap;
    const QPoint corner((width() - cell * m_board.length + gap) / 2,
                        (height() - cell * shownRows() + gap) / 2 - m_firstRow * cell);
    for (int index = 0; index < m_tiles.size(); ++index) {
        const int row = index / m_board.length;
        const int position = index % m_board.length;
        m_tiles[index]->setVisible(row >= m_firstRow && row < m_firstRow + shownRows());
        const QRect box(corner + QPoint(position, row) * cell, QSize(side, side));
        const QPoint shift = row == m_movingRow ? displacement(position, side) : QPoint();
        m_tiles[index]->setGeometry(QStyle::visualRect(layoutDirection(), rect(), box).translated(shift));
    }
    for (int row = 0; row < m_notes.size(); ++row) {
        const int left = corner.x() + cell * m_board.length + gap;
        const QRect box(left, corner.y() + row * cell, width() - left, side);
        m_notes[row]->setGeometry(QStyle::visualRect(layoutDirection(), rect(), box));
        m_notes[row]->setVisible(m_notes[row]->sizeHint().width() <= box.width());
    }
}

void BoardView::resizeEvent(QResizeEvent * /*event*/)
{
    placeTiles();
}

BoardPicture::BoardPicture(const QList<MarkedGuess> &rows, const Language &language, qreal tileLines, const Look &look,
                           QWidget *parent)
    : BoardView(look, parent), m_tiles(rows.value(0).word.size(), rows.size()),
      m_tileLines(tileLines * std::min(1.0, classicLength / m_tiles.width()))
{
    QStringList spoken;
    for (const MarkedGuess &row : rows)
        spoken += GameText::row(row, language);
    setAccessibleRole(this, QAccessible::Graphic);
    setAccessibleName(spoken.join(' '));

    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    display(
        {&language, int(m_tiles.width()), int(rows.size()), rows, rows.value(0).word.join(QString()).isRightToLeft()},
        {}, {});
}

QSize BoardPicture::sizeHint() const
{
    return ((m_tiles + QSizeF(0.35, 0.25)) * std::round(lineHeight(font()) * m_tileLines)).toSize();
}

} // namespace wordle
