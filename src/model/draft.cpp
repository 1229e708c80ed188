#include "model/draft.h"

namespace wordle {

void Draft::type(const QString &sign)
{
    constexpr int mostUnitsInTile = 12;
    const Letter last = m_letters.value(m_letters.size() - 1);
    if (const Word joined = toWord(last + sign, *m_language);
        isLetters(last) && isLetters(last + sign) && joined.size() == 1) {
        if (joined.first().size() <= mostUnitsInTile)
            m_letters.last() = joined.first();
        return;
    }
    if (!isLetters(sign))
        return;
    for (const Letter &letter : toWord(sign, *m_language)) {
        if (m_letters.size() < m_length)
            m_letters += letter;
        else if (hasBlank())
            m_letters[m_letters.indexOf(Letter())] = letter;
    }
}

void Draft::addBlank()
{
    if (m_letters.size() < m_length)
        m_letters.emplace_back();
}

void Draft::erase()
{
    if (!m_letters.isEmpty())
        m_letters.removeLast();
}

} // namespace wordle
