#include "model/draft.h"

#include <algorithm>
#include <utility>

namespace wordle {

void Draft::type(const QString &character, const WordTest &isWord)
{
    constexpr int mostUnitsInTile = 12;
    const Letter last = m_cursor ? Letter() : m_letters.value(m_latest);
    if (const Word joined = toWord(last + character, *m_language);
        isLetters(last) && isLetters(last + character) && joined.size() == 1) {
        if (joined.first().size() <= mostUnitsInTile)
            m_letters[m_latest] = joined.first();
        return;
    }
    if (!isLetters(character))
        return;
    for (const Letter &letter : toWord(character, *m_language))
        if (m_letters.size() == m_length && !hasBlank() && !m_cursor)
            squeezeIn(letter, isWord);
        else
            put(letter);
}

void Draft::squeezeIn(const Letter &letter, const WordTest &isWord)
{
    m_latest = -1;
    const Word typed = (m_spelledOut.isEmpty() ? m_letters : m_spelledOut) + Word{letter};
    const QList<Word> rows = contractions(typed, m_length, *m_language);
    const auto row = onlyCandidate(rows, isWord);
    m_overflow = row ? Word() : (m_overflow.isEmpty() ? typed : m_overflow + Word{letter}).mid(0, 2 * maxLength);
    m_letters = row.value_or(m_letters);
    if (!rows.isEmpty())
        m_spelledOut = typed; // If it is unclear, the next letter may settle it.
}

void Draft::put(const Letter &letter)
{
    m_overflow.clear();
    m_spelledOut.clear();
    const qsizetype next = m_letters.size() < m_length ? m_letters.size() : m_letters.indexOf(Letter());
    m_latest = m_cursor ? *m_cursor : next;
    m_cursor.reset();
    if (m_latest < 0)
        return;
    m_letters.resize(std::max(m_letters.size(), m_latest + 1));
    m_letters[m_latest] = letter;
    joinDigraphAt(m_latest + 1);
    joinDigraphAt(m_latest);
}

void Draft::joinDigraphAt(qsizetype second)
{
    const Letter pair = m_letters.value(second - 1) + m_letters.value(second);
    if (m_letters.value(second - 1).size() != 1 || !m_language->digraphs.contains(pair))
        return;
    m_latest = second - 1;
    m_letters[m_latest] = pair;
    m_letters[second].clear();
    if (second == m_letters.size() - 1)
        m_letters.removeLast();
}

void Draft::addBlank()
{
    if (m_cursor || m_letters.size() < m_length)
        put(Letter());
}

void Draft::moveCursorToLatest()
{
    if (m_latest >= 0)
        m_cursor = m_latest;
}

void Draft::erase()
{
    m_overflow.clear();
    m_spelledOut.clear();
    if (m_cursor && !m_letters.value(*m_cursor).isEmpty()) {
        m_letters[*m_cursor].clear();
        return;
    }
    m_cursor.reset();
    if (!m_letters.isEmpty())
        m_letters.removeLast();
    m_latest = m_letters.size() - 1;
}

} // namespace wordle
