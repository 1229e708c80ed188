#include "core/plain_letters.h"

#include <algorithm>

namespace wordle {

void PlainLetters::classify(QChar unit, const Language &language)
{
    if (unit.unicode() >= m_byUnit.size())
        m_byUnit.resize(unit.unicode() + 1);
    m_byUnit[unit.unicode()].spelled = unit.unicode();

    // Σ is lowered by its position in the word, and the parts of a Korean syllable join up.
    const bool dependsOnNeighbours = unit == u'Σ' || (unit >= u'\u1100' && unit <= u'\u11FF');
    if (!unit.isLetter() || dependsOnNeighbours)
        return;
    const QString spelling = toSpelling(unit, language);
    const Word tiles = toWord(spelling, language);
    if (spelling.size() != 1 || tiles.size() != 1 || tiles.first().size() != 1)
        return;
    const auto endsInIt = [&](const QString &digraph) { return digraph.endsWith(tiles.first()); };
    if (std::ranges::any_of(language.digraphs, endsInIt))
        return;
    m_byUnit[unit.unicode()] = {spelling.front().unicode(), tiles.first()};
    if (spelling.front() != unit)
        classify(spelling.front(), language);
}

} // namespace wordle
