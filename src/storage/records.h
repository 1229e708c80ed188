#pragma once

#include "core/dictionary.h"
#include "core/game_record.h"
#include "storage/statistics.h"

// The JSON objects that the history is made of. They are the same in the database and in an export.
namespace wordle {

// Lengths are in UTF-16 units.
constexpr int maxStoredText = 10'000; ///< A meaning, a clue or a list's path.
constexpr int maxStoredName = 1000;   ///< A list's entry or a player's name.
constexpr int maxStoredGuess = 256;
constexpr int maxStoredPlayers = 2;
constexpr int maxStoredWords = 10'000;

/// The words of a run, kept so that it can go on whatever becomes of their file.
struct StoredList {
    QString fingerprint;
    QByteArray words; ///< A JSON array with the spelling, meaning and entry of each.

    [[nodiscard]] static StoredList of(const QString &fingerprint, const Dictionary &dictionary);
    [[nodiscard]] DictionaryPtr read(const Language &language) const;

    bool operator==(const StoredList &) const = default;
};

/// A list that was pasted, on its way through an export.
struct PastedList {
    QString path;
    QString text;
};

/// What is added to the history in one go.
struct Records {
    QList<GameRecord> games; ///< In the order of play.
    QList<Totals> totals;
    QList<StoredList> lists;
};

/// It veils the secret of an unfinished game.
[[nodiscard]] QByteArray toJson(const GameRecord &record);
[[nodiscard]] QByteArray toJson(const Totals &totals);
[[nodiscard]] QByteArray toJson(const StoredList &list);
[[nodiscard]] QByteArray toJson(const PastedList &list);

// Each of these returns nullopt for JSON that is something else, contradicts itself or is over a limit.
[[nodiscard]] std::optional<GameRecord> gameFromJson(const QByteArray &json);
[[nodiscard]] std::optional<Totals> totalsFromJson(const QByteArray &json);
[[nodiscard]] std::optional<StoredList> listFromJson(const QByteArray &json);
[[nodiscard]] std::optional<PastedList> pastedFromJson(const QByteArray &json);

/// Whether gameFromJson() would take it back.
[[nodiscard]] bool isStorable(const GameRecord &record);
/// Shortens the texts that are too long to store, since the game matters more than their ends.
[[nodiscard]] GameRecord cutToLimits(GameRecord record);

[[nodiscard]] QByteArray veilText(const QString &text);
[[nodiscard]] QString unveilText(const QByteArray &bytes);

} // namespace wordle
