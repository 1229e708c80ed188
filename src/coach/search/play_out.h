#pragma once

#include "coach/search/budget.h"
#include "coach/search/game_state.h"

// On several boards there are too many states for a plan, so guesses are compared by playing sample games to the end.
namespace wordle::coach {

/// Chances and bits are whole numbers of these parts, so that every machine adds them up alike.
constexpr std::int64_t parts = 1 << 16;

/// The bits that a group's words still hide, added up: n log n, in parts.
[[nodiscard]] std::int64_t bitsInGroup(std::size_t words);

/// A quick measure of a guess, in parts of a bit; lower is better. Both arguments are summed over the boards.
[[nodiscard]] std::int64_t quickScore(std::int64_t bitsLeft, std::int64_t chanceToSolve);

/// Plays sample games from a state. Every guess meets the same secrets, so that luck cancels out of a comparison.
class PlayOut
{
public:
    /// The most possible words that a state may have, on all its boards together.
    static constexpr std::size_t maxWords = 2048;

    /// It can begin with any of the `guesses`, or of the answers. It deals `games` games, or all if there are fewer.
    PlayOut(const GameState &state, WordIds guesses, std::size_t games);

    /// A game takes one try for each board, and one for each miss: a guess that solves none. The cost is the average
    /// of the misses, with more for a loss. It plays the first `games` games, or every one if all could be dealt.
    [[nodiscard]] double costOf(WordId guess, std::size_t games);
    /// The work of all the games so far: one unit for each word that was looked up.
    [[nodiscard]] Work work() const { return m_work; }

private:
    void numberGroups(const GameState &state);
    void dealEvery(std::size_t combinations);
    void dealSample(std::size_t games);
    /// Returns the guess's chance of solving a board, as it stood before.
    std::int64_t play(WordId guess, const WordIds &secrets);
    [[nodiscard]] WordId nextGuess();
    [[nodiscard]] std::int64_t scoreOnBoards(WordId guess);
    [[nodiscard]] const std::uint16_t *groupsBy(WordId guess) const;

    const GameState *m_state;
    WordSet m_guesses;
    std::vector<std::uint16_t> m_groups; ///< For each guess and answer, the number of the answer's group.
    std::vector<WordIds> m_deals;        ///< The secrets of each game.
    bool m_hasEveryDeal = false;
    std::vector<WordIds> m_left; ///< In the game being played, each board's words. A solved board has none.
    std::vector<std::uint16_t> m_sizes;
    Work m_work = 0;
};

} // namespace wordle::coach
