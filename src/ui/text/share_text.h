#pragma once

#include "core/game_record.h"
#include "core/puzzle_code.h"

#include <QCoreApplication>

namespace wordle {

/// Text for other people. It shows no letters.
class ShareText
{
    Q_DECLARE_TR_FUNCTIONS(ShareText)

public:
    /// A finished game. The format is fixed, and the same in every language.
    [[nodiscard]] static QString grid(const GameRecord &record, bool highContrast, const QList<int> &wordsLeft = {});
    /// The same for several boards: the tries that each took, in rows of `columns`.
    [[nodiscard]] static QString boards(const GameRecord &record, int columns);
    /// The grid in words, for screen readers.
    [[nodiscard]] static QString plain(const GameRecord &record);

    /// A puzzle's code, and what to do with it.
    [[nodiscard]] static QString invitation(const PuzzleCode &code);
    [[nodiscard]] static QString invitation(const GameRecord &record);
};

} // namespace wordle
