#pragma once

#include "wordlist/word_list.h"

namespace wordle {

/// How the reading of a word list is put to the player.
class ListText
{
    Q_DECLARE_TR_FUNCTIONS(ListText)

public:
    /// What was assumed, and what to do if it is wrong.
    [[nodiscard]] static QString assumption(Assumption assumption, const ReadReport &report);
    [[nodiscard]] static QString reason(SkipReason reason);
    [[nodiscard]] static QString cannotUse(const QString &path, const QString &why);
};

} // namespace wordle
