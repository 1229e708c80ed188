#pragma once

#include "core/word.h"

#include <cstdint>

namespace wordle {

/// Why a letter or a guess was not taken. The interface puts it into words.
struct Refusal {
    enum Reason : std::uint8_t {
        TooShort,
        TooLong,
        HasBlank,
        NotInDictionary,
        NotInList,     ///< The player's own list is all that may be guessed.
        ForeignLetter, ///< `letter` cannot occur in this game's words.
        MustStay,      ///< `letter` is known to be at the position `number`, counted from 0.
        MustMove,      ///< `letter` is known not to be at the position `number`.
        TooFew,        ///< `letter` is known to occur at least `number` times.
        TooMany,       ///< `letter` is known to occur at most `number` times.
    };

    Reason reason;
    Letter letter;
    int number = 0;

    bool operator==(const Refusal &) const = default;
};

} // namespace wordle
