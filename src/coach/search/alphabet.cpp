#include "coach/search/alphabet.h"

namespace wordle::coach {
namespace {
constexpr LetterId unitNotSeen = 0;
constexpr LetterId unitNotATile = ~LetterId(0);
} // namespace

Letters Alphabet::lettersOf(const Word &word)
{
    Letters letters{};
    for (int position = 0; position < std::min(int(word.size()), maxLength); ++position)
        letters[position] = idOf(word[position]);
    return letters;
}

Letters Alphabet::lettersOf(const Dictionary &list, int index, int length)
{
    if (m_unitLanguage != &list.language()) {
        m_unitLanguage = &list.language();
        m_unitIds.clear();
    }
    const QString spelling = list.spelling(index);
    if (spelling.size() != length)
        return lettersOf(list.word(index));
    Letters letters{};
    for (int i = 0; i < length; ++i) {
        letters[i] = idOfUnit(spelling[i]);
        if (letters[i] == unitNotATile)
            return lettersOf(list.word(index));
    }
    return letters;
}

LetterId Alphabet::idOf(const Letter &letter)
{
    LetterId &id = m_ids[letter];
    if (id == 0)
        id = LetterId(m_ids.size());
    return id;
}

LetterId Alphabet::idOfUnit(QChar unit)
{
    if (unit.unicode() >= m_unitIds.size())
        m_unitIds.resize(unit.unicode() + 1, unitNotSeen);
    LetterId &id = m_unitIds[unit.unicode()];
    if (id == unitNotSeen) {
        const Word tiles = unit.isLetter() ? toWord(unit, *m_unitLanguage) : Word();
        id = tiles.size() == 1 ? idOf(tiles.first()) : unitNotATile;
    }
    return id;
}

} // namespace wordle::coach
