#pragma once

#include "core/word.h"

#include <vector>

namespace wordle {

/// Remembers what toSpelling() and toWord() make of each plain letter: one UTF-16 unit that gives one unit of spelling
/// and one tile, whatever stands beside it. Nearly all words are made of these, and then need no Unicode tables.
class PlainLetters
{
public:
    struct Plain {
        char16_t spelled = 0; ///< 0 until the unit has been classified.
        Letter tile;          ///< Empty if the unit is not a plain letter.
    };

    /// Null if the unit is not a plain letter. The pointer lasts until the next call.
    const Plain *learn(QChar unit, const Language &language)
    {
        if (unit.unicode() >= m_byUnit.size() || m_byUnit[unit.unicode()].spelled == 0)
            classify(unit, language);
        return known(unit);
    }

    /// Null too for a letter that has not been learnt.
    [[nodiscard]] const Plain *known(QChar unit) const
    {
        const bool isPlain = unit.unicode() < m_byUnit.size() && !m_byUnit[unit.unicode()].tile.isEmpty();
        return isPlain ? &m_byUnit[unit.unicode()] : nullptr;
    }

private:
    void classify(QChar unit, const Language &language);

    std::vector<Plain> m_byUnit;
};

} // namespace wordle
