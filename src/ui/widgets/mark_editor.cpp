#include "ui/widgets/mark_editor.h"

#include "ui/widgets/accessibility.h"

#include "ui/text/game_text.h"

#include <QKeyEvent>

#include <algorithm>

namespace wordle {

MarkEditor::MarkEditor(const Language &language, const Look &look, QWidget *parent)
    : QWidget(parent), m_language(language), m_look(look)
{
    setAccessibleRole(this, QAccessible::Grouping);
    setAccessibleName(tr("Colours of the guesses"));
    m_grid->setContentsMargins({});
    m_grid->setSpacing(fontMetrics().height() / 5);
    m_grid->setAlignment(Qt::AlignCenter);
}

Tile *MarkEditor::tile(int row, int position) const
{
    return m_tiles[row * m_length + position];
}

void MarkEditor::setGuesses(const QList<MarkedGuess> &guesses, QWidget *previous)
{
    const int length = int(guesses.value(0).word.size());
    const bool isNewShape = guesses.size() != m_guesses.size() || length != m_length;
    m_guesses = guesses;
    setLayoutDirection(guesses.value(0).word.join(QString()).isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    if (isNewShape)
        makeTiles(int(guesses.size()), length, previous);
    showMarks();
}

void MarkEditor::makeTiles(int rows, int length, QWidget *previous)
{
    qDeleteAll(std::exchange(m_tiles, {}));
    m_length = length;
    const int side = fontMetrics().height() * (length > 8 ? 5 : 8) / 4;
    for (int index = 0; index < rows * length; ++index) {
        auto *tile = new Tile(m_look, this);
        setAccessibleRole(tile, QAccessible::Button);
        tile->setFixedSize(side, side);
        tile->setCursor(Qt::PointingHandCursor);
        tile->setFocusPolicy(Qt::ClickFocus);
        tile->installEventFilter(this);
        m_grid->addWidget(tile, index / length, index % length);
        setTabOrder(std::exchange(previous, tile), tile);
        tile->show(); // At once, or a quick Tab would skip it.
        m_tiles += tile;
    }
    m_row = rows - 1;
    m_place = 0;
    if (rows > 0)
        tile(m_row, m_place)->setFocusPolicy(Qt::StrongFocus);
}

void MarkEditor::showMarks()
{
    for (int row = 0; row < m_guesses.size(); ++row) {
        for (int position = 0; position < m_length; ++position) {
            const Mark mark = m_guesses[row].marks[position];
            const Word &word = m_guesses[row].word;
            const QString letter = shownLetter(word[position], position == word.size() - 1, m_language);
            tile(row, position)->setContent(letter, mark);
            tile(row, position)
                ->setAccessibleName(
                    tr("Guess %1, letter %2: %3, %4").arg(row + 1).arg(position + 1).arg(letter, GameText::mark(mark)));
        }
    }
}

void MarkEditor::moveTo(int row, int position)
{
    Tile *left = tile(m_row, m_place);
    m_row = std::clamp(row, 0, int(m_guesses.size()) - 1);
    m_place = std::clamp(position, 0, m_length - 1);
    left->setFocusPolicy(Qt::ClickFocus);
    tile(m_row, m_place)->setFocusPolicy(Qt::StrongFocus);
    tile(m_row, m_place)->setFocus();
}

void MarkEditor::setMark(Mark mark)
{
    m_guesses[m_row].marks[m_place] = mark;
    showMarks();
    announce(this, GameText::mark(mark));
    emit marked(m_row);
}

void MarkEditor::cycleMark()
{
    const Mark mark = m_guesses[m_row].marks[m_place];
    setMark(mark == Mark::Exact ? Mark::Absent : Mark(int(mark) + 1));
}

bool MarkEditor::takeKey(int key)
{
    if (key == Qt::Key_Space) {
        cycleMark();
    } else if (key >= Qt::Key_1 && key <= Qt::Key_3) {
        setMark(Mark(key - Qt::Key_1));
        const int next = std::min(m_row * m_length + m_place + 1, int(m_tiles.size()) - 1);
        moveTo(next / m_length, next % m_length);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveTo(m_row, m_place + ((key == Qt::Key_Right) == isLeftToRight() ? 1 : -1));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveTo(m_row + (key == Qt::Key_Down ? 1 : -1), m_place);
    } else {
        return false;
    }
    return true;
}

bool MarkEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress)
        return takeKey(static_cast<QKeyEvent *>(event)->key());
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const int index = int(m_tiles.indexOf(watched));
    moveTo(index / m_length, index % m_length);
    cycleMark();
    return true;
}

} // namespace wordle
