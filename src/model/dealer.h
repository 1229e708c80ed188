#pragma once

#include "core/seeded_picker.h"
#include "model/word_source.h"
#include "storage/history.h"

#include <QRandomGenerator>

namespace wordle {

/// The choices of the settings dialog.
struct PlayOptions {
    int attempts = classicAttempts;
    int length = classicLength;
    int seed = noSeed;
    Rule rule = Rule::Free;
    bool checked = true;

    bool operator==(const PlayOptions &) const = default;
};

/// Chooses the secrets of practice games: by a seed's sequence, or by chance without repeats.
class Dealer
{
public:
    Dealer(const History &history, quint32 chance) : m_history(history), m_chance(chance) {}

    /// For another list, length or seed. A seed starts again at game 1.
    void reset();

    [[nodiscard]] GameRecord deal(const WordSource &words, const PlayOptions &options);

private:
    [[nodiscard]] QList<int> unplayed(const WordSource &words, int length) const;
    [[nodiscard]] int draw(const WordSource &words, int length);

    const History &m_history;
    QRandomGenerator m_chance;
    std::optional<SeededPicker> m_picker;
    int m_seededGame = 0;
    std::optional<QList<int>> m_deck;
};

/// The date's puzzle, unplayed.
[[nodiscard]] GameRecord dealDaily(const WordSource &builtin, QDate date, Rule rule);

/// An unplayed game with a secret that a person chose.
[[nodiscard]] GameRecord dealChosen(GameKind kind, const Puzzle &puzzle);

} // namespace wordle
