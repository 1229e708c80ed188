#pragma once

#include "coach/coach.h"
#include "coach/search/selection.h"
#include "coach/search/word_set.h"

namespace wordle::coach {

/// The most answers and guesses that a state holds. Longer lists are sampled evenly.
struct SampleLimits {
    qsizetype answers = std::numeric_limits<qsizetype>::max();
    qsizetype guesses = std::numeric_limits<qsizetype>::max();
};

/// The state of a game as the search needs it: the possible answers, and the guesses that the rule allows.
class GameState
{
public:
    GameState(const CoachBrief &brief, const QList<MarkedGuess> &played, const Selection &possible, SampleLimits limits,
              Alphabet &alphabet, const Progress &progress)
        : GameState(brief, played, std::span(&possible, 1), limits, alphabet, progress)
    {
    }
    /// With the possible words of each unsolved board. The limit on answers is for each of them.
    GameState(const CoachBrief &brief, const QList<MarkedGuess> &played, std::span<const Selection> boards,
              SampleLimits limits, Alphabet &alphabet, const Progress &progress);
    GameState(const GameState &) = delete;
    GameState &operator=(const GameState &) = delete;

    /// Gives an id to any word of the right length, without allowing it as a guess. Call it before any search.
    WordId include(const Letters &word) { return m_table.add(word); }

    [[nodiscard]] const WordTable &table() const { return m_table; }
    [[nodiscard]] RuleTerms rule() const { return m_rule; }
    /// How many attempts are left.
    [[nodiscard]] int attempts() const { return m_attempts; }
    [[nodiscard]] const WordIds &answers() const { return m_answers; }
    /// Those of each unsolved board.
    [[nodiscard]] const std::vector<WordIds> &boards() const { return m_boards; }
    /// The guesses that the coach may suggest.
    [[nodiscard]] const WordIds &suggestible() const { return m_suggestible; }
    /// The everyday words among those.
    [[nodiscard]] const WordIds &everyday() const { return m_everyday; }
    [[nodiscard]] bool isEveryday(WordId word) const { return std::ranges::binary_search(m_everyday, word); }
    [[nodiscard]] bool couldWin(WordId word) const { return word < m_answers.size(); }
    /// False for a word that only include() has added. Such a word has no spelling.
    [[nodiscard]] bool isListed(WordId word) const { return word < m_listed.size(); }
    [[nodiscard]] QString spelling(WordId word) const { return m_listed[word].spelling(); }
    [[nodiscard]] Word word(WordId word) const { return m_listed[word].word(); }

private:
    WordTable m_table;
    RuleTerms m_rule;
    int m_attempts;
    std::vector<ListedWord> m_listed;
    WordIds m_answers;
    std::vector<WordIds> m_boards;
    WordIds m_suggestible;
    WordIds m_everyday;
};

/// Removes every word that, as the secret, would have given the guess other marks.
void keepFitting(Selection &words, const MarkedGuess &guess, int length, Alphabet &alphabet);

} // namespace wordle::coach
