#pragma once

#include "core/game_record.h"
#include "core/seeded_picker.h"
#include "storage/settings.h"

namespace wordle {

/// The options of new games, as the settings dialog offers them.
struct PlayOptions {
    int attempts = classicAttempts;
    int length = classicLength;
    int seed = noSeed;
    Rule rule = Rule::Free;
    bool checked = true;
    int boards = 1; ///< For practice and dailies. Several have their own number of tries, and no rule.
    Aids aids;      ///< For practice on one board.

    bool operator==(const PlayOptions &) const = default;
};

/// What the player asks for in Settings.
struct OptionsChange {
    PlayOptions options;
    bool lenient = false;
    bool seedEntered = false; ///< In practice, even the same seed starts again at game 1.
    QString language;         ///< The built-in list to change to, if any.
};

/// Which game is the first to have the new options.
enum class Effect : std::uint8_t { ThisGame, NextGame, NewGame };

/// Whether the words are dealt afresh: a seed starts again at game 1, or the run on the board at word 1.
[[nodiscard]] bool restartsDealing(const OptionsChange &change, const OptionsChange &inForce, const GameRecord &shown);
[[nodiscard]] Effect effectOf(const OptionsChange &change, const OptionsChange &inForce, const GameRecord &shown);
/// The game with as many of the options as it can still take. The rule is taken only if one is given.
[[nodiscard]] GameRecord withOptions(GameRecord record, const PlayOptions &options, std::optional<Rule> rule);

/// A player's own lists share one saved length, and the built-in ones another.
[[nodiscard]] setting::Number lengthSetting(const KnownList &list);
[[nodiscard]] PlayOptions savedOptions(const Settings &settings, const KnownList &list);
/// Saves only what differs from `before`, since the rest may have come from the command line.
void saveOptions(Settings &settings, const PlayOptions &options, const PlayOptions &before, const KnownList &list);

} // namespace wordle
