#include "ui/widgets/virtual_keyboard.h"

#include "core/clues.h"

#include "ui/text/game_text.h"
#include "ui/widgets/accessibility.h"

#include <QGuiApplication>
#include <QInputMethod>

#include <algorithm>
#include <utility>

namespace wordle {

VirtualKeyboard::VirtualKeyboard(const Look &look, QWidget *parent)
    : QWidget(parent), m_look(look), m_enter(new KeyButton(Glyph::Enter, tr("Enter"), look, this)),
      m_backspace(new KeyButton(Glyph::Backspace, tr("Backspace"), look, this))
{
    setAccessibleRole(this, QAccessible::Grouping);
    setAccessibleName(tr("Keyboard"));
    // Qt moves the focus by arrow key among sibling buttons that are exclusive, checkable or not.
    m_enter->setAutoExclusive(true);
    m_backspace->setAutoExclusive(true);
    m_backspace->setFocusPolicy(Qt::NoFocus);
    // A syllable that is still being composed must not turn up again in the next row.
    connect(m_enter, &KeyButton::pressed, QGuiApplication::inputMethod(), &QInputMethod::commit);
    connect(m_enter, &KeyButton::clicked, this, &VirtualKeyboard::enterClicked);
    connect(m_backspace, &KeyButton::clicked, this, &VirtualKeyboard::backspaceClicked);
}

void VirtualKeyboard::setKeys(const QList<Word> &rows, const Language &language)
{
    if (rows == m_rows && &language == m_language)
        return;
    m_rows = rows;
    m_language = &language;
    qDeleteAll(std::exchange(m_keys, {}));
    for (const Word &row : rows) {
        for (const Letter &letter : row) {
            const QString capital = toCapitals(letter, language);
            auto *key = m_keys[letter] = new KeyButton(isLetters(letter) ? capital : "◌" + capital, m_look, this);
            key->setFocusPolicy(Qt::NoFocus);
            key->setAutoExclusive(true);
            key->show();
            connect(key, &KeyButton::clicked, this, [this, letter] { emit letterClicked(letter); });
        }
    }
    placeKeys();
}

void VirtualKeyboard::showMarks(const QList<Board> &boards, int columns)
{
    QList<Clues> clues;
    for (const Board &board : boards)
        clues += boards.size() > 1 && board.isSolved() ? Clues() : gatherClues(board.rows);
    for (const auto &[letter, key] : m_keys.asKeyValueRange()) {
        QList<std::optional<Mark>> marks;
        for (const Clues &known : std::as_const(clues))
            marks += known.contains(letter) ? std::optional(known[letter].mark()) : std::nullopt;
        // A letter that is on no board looks as it does with one.
        const std::optional<Mark> best = std::ranges::max(marks);
        const bool isPlain = boards.size() == 1 || best <= Mark::Absent;
        key->setMark(isPlain ? best : std::nullopt);
        key->setBoardMarks(isPlain ? QList<std::optional<Mark>>() : marks, columns);
        key->setLayoutDirection(boards.first().isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);

        const QString capital = toCapitals(letter, *m_language);
        updateAccessibleName(key,
                             best ? capital + ", " + (isPlain ? GameText::mark(*best) : marksText(marks)) : capital);
    }
}

/// Names only the boards that have the letter.
QString VirtualKeyboard::marksText(const QList<std::optional<Mark>> &marks)
{
    QStringList parts;
    for (int board = 0; board < marks.size(); ++board)
        if (const auto mark = marks[board]; mark && mark != Mark::Absent)
            parts += tr("%1 on board %2", "%1 is correct or wrong spot").arg(GameText::mark(*mark)).arg(board + 1);
    return parts.join(", ");
}

void VirtualKeyboard::placeKeys()
{
    if (m_rows.isEmpty())
        return;
    constexpr qreal wideKey = 1.5;
    qreal across = m_rows.last().size() + 2 * wideKey;
    for (const Word &row : std::as_const(m_rows))
        across = std::max(across, qreal(row.size()));
    const int pitchDown = height() / rowCount();
    const int pitch = std::min(int(width() / across), pitchDown * 3 / 2);
    const int gap = std::max(2, pitch / 9);

    QFont keyFont = font();
    keyFont.setPixelSize(std::max(8, int(std::min(pitch * 0.46, pitchDown * 0.5))));
    for (int row = 0; row < rowCount(); ++row) {
        const bool last = row == rowCount() - 1;
        const int ends = last ? int(pitch * wideKey) : 0;
        int left = (width() - int(m_rows[row].size()) * pitch - 2 * ends + gap) / 2;
        const auto place = [&](KeyButton *key, int keyWidth) {
            key->setFont(keyFont);
            key->setGeometry(left, row * pitchDown + gap / 2, keyWidth - gap, pitchDown - gap);
            left += keyWidth;
        };
        if (last)
            place(m_enter, ends);
        for (const Letter &letter : std::as_const(m_rows[row]))
            place(m_keys[letter], pitch);
        if (last)
            place(m_backspace, ends);
    }
}

void VirtualKeyboard::resizeEvent(QResizeEvent * /*event*/)
{
    placeKeys();
}

} // namespace wordle
