#pragma once

#include "core/game_record.h"
#include "core/seeded_picker.h"
#include "storage/settings.h"

namespace wordle {

/// The terms of new games, as the settings dialog offers them.
struct PlayOptions {
    int attempts = classicAttempts;
    int length = classicLength;
    int seed = noSeed;
    Rule rule = Rule::Free;
    bool checked = true;

    bool operator==(const PlayOptions &) const = default;
};

/// All that the settings dialog returns.
struct OptionsChange {
    PlayOptions options;
    bool lenient = false;
    bool seedEntered = false; ///< Even the same seed starts again at game 1.
    QString language;         ///< The built-in list to change to, if any.

    /// Whether the words are dealt afresh, and a seed starts again at game 1.
    [[nodiscard]] bool restartsDealing(const PlayOptions &before) const;
};

/// Which game is the first to have the new options.
enum class Effect : std::uint8_t { ThisGame, NextGame, NewGame };

/// Only such a game can still take other attempts, or another dictionary.
[[nodiscard]] bool isUntouchedPractice(const GameRecord &record);

[[nodiscard]] PlayOptions savedOptions(const Settings &settings);

/// Saves only what differs from `before`, since the rest may have come from the command line.
void saveOptions(Settings &settings, const PlayOptions &options, const PlayOptions &before, const KnownList &list);

/// A player's own lists share one saved length, and the built-in ones another.
[[nodiscard]] setting::Number lengthSetting(const KnownList &list);

} // namespace wordle
