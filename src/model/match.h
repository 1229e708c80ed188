#pragma once

#include <QString>

#include <array>

namespace wordle {

/// The score of two players who take turns to set the secret. Players are counted from 0.
struct Match {
    std::array<int, 2> scores{};
    int guesser = 1;
    QString roundId; ///< The game being played; empty when there is no match.
    bool roundOver = false;

    [[nodiscard]] int nextGuesser() const { return roundOver ? 1 - guesser : guesser; }

    void beginRound(const QString &id)
    {
        guesser = nextGuesser();
        roundId = id;
        roundOver = false;
    }

    void endRound(bool solved)
    {
        scores[guesser] += int(solved);
        roundOver = true;
    }
};

} // namespace wordle
