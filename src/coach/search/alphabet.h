#pragma once

#include "core/dictionary.h"

#include <QHash>

#include <array>
#include <cstdint>
#include <vector>

namespace wordle::coach {

/// Letters are numbered from 1, in the order in which they are first seen.
using LetterId = std::uint32_t;
/// A word's letters, padded with zeros.
using Letters = std::array<LetterId, maxLength>;

/// Turns words into numbers, after which the coach needs to know nothing of languages.
class Alphabet
{
public:
    [[nodiscard]] Letters lettersOf(const Word &word);
    /// The same as for `list.word(index)`, but far quicker where each tile is one UTF-16 unit.
    [[nodiscard]] Letters lettersOf(const Dictionary &list, int index, int length);

private:
    LetterId idOf(const Letter &letter);
    LetterId idOfUnit(QChar unit);

    QHash<Letter, LetterId> m_ids;
    const Language *m_unitLanguage = nullptr;
    std::vector<LetterId> m_unitIds;
};

} // namespace wordle::coach
