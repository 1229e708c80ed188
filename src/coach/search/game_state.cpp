#include "coach/search/game_state.h"

#include <numeric>

namespace wordle::coach {
namespace {

/// All possible answers mark the guesses alike, so any of them tells what the rule demands.
std::vector<Demand> demandsOf(RuleTerms rule, const QList<MarkedGuess> &played, const Letters &answer,
                              Alphabet &alphabet)
{
    std::vector<Demand> demands;
    for (const MarkedGuess &guess : played)
        for (const Piece piece : piecesOf(alphabet.lettersOf(guess.word)))
            if (const Demand demand(rule, piece, positionsOf(piece.letter, answer)); !demand.asksNothing())
                demands.push_back(demand);
    return demands;
}

} // namespace

GameState::GameState(const CoachBrief &brief, const QList<MarkedGuess> &played, std::span<const Selection> boards,
                     SampleLimits limits, Alphabet &alphabet, const Progress &progress)
    : m_table(std::clamp(brief.length, minLength, maxLength)), m_rule(termsOf(brief.rule)),
      m_attempts(std::clamp(brief.attempts - int(played.size()), minAttempts, maxAttempts))
{
    const auto add = [this](ListedWord word, const Letters &letters) {
        const WordId id = m_table.add(letters);
        if (id == m_listed.size())
            m_listed.push_back(word);
        return id;
    };
    for (const Selection &possible : boards) {
        WordIds &ids = m_boards.emplace_back();
        possible.forSample(limits.answers,
                           [&](ListedWord word, const Letters &letters) { ids.push_back(add(word, letters)); });
        std::ranges::sort(ids);
    }
    m_answers.resize(m_table.size());
    std::iota(m_answers.begin(), m_answers.end(), 0);
    if (m_answers.empty())
        return;

    // Answers that are no longer possible can still be good guesses. They are left out where the rule forbids them
    // all, and where it forbids most and the possible answers alone fill the sample.
    const bool answersSuffice =
        m_rule.keepsRevealed && (m_rule.avoidsExcluded || boards.front().size() > limits.answers);
    Selection guesses(QList{answersSuffice ? nullptr : brief.answers} + brief.guesses, brief.length, alphabet,
                      progress);
    if (const auto demands = demandsOf(m_rule, played, m_table.letters(0), alphabet); !demands.empty()) {
        guesses.keepIf([&](ListedWord, const Letters &word) {
            return std::ranges::all_of(demands,
                                       [&](const Demand &d) { return d.isMetBy(positionsOf(d.letter, word)); });
        });
    }
    guesses.forSample(limits.guesses, add);

    const auto membersOf = [&](const DictionaryPtr &list) {
        std::vector<bool> isMember(m_listed.size());
        Selection({list}, brief.length, alphabet, progress).forEach([&](ListedWord, const Letters &word) {
            if (const WordId id = include(word); isListed(id))
                isMember[id] = true;
        });
        return isMember;
    };
    const auto neverHinted = membersOf(brief.neverHinted);
    const auto everyday = membersOf(brief.everyday);
    const bool knowsEveryday = brief.everyday && brief.everyday->size() > 0;
    const bool hasNoOtherAnswer = std::ranges::all_of(m_answers, [&](WordId id) { return bool(neverHinted[id]); });
    const auto lastResort = membersOf(hasNoOtherAnswer ? brief.lastResort : nullptr);
    for (WordId id = 0; id < m_listed.size(); ++id) {
        if (neverHinted[id] && !(lastResort[id] && couldWin(id)))
            continue;
        m_suggestible.push_back(id);
        // Players know their secrets. A word that is merely likely, such as TABOR, is only fit to play for a win.
        const bool isKnown =
            m_listed[id].list == brief.answers.get() && (brief.answers != brief.likely || couldWin(id));
        if (!knowsEveryday || everyday[id] || isKnown)
            m_everyday.push_back(id);
    }
}

void keepFitting(Selection &words, const MarkedGuess &guess, int length, Alphabet &alphabet)
{
    const bool isWhole = guess.word.size() == length && guess.marks.size() == length;
    const Marker marker(alphabet.lettersOf(guess.word));
    const Marks marks = toMarks(guess.marks);
    words.keepIf([&](ListedWord, const Letters &word) { return isWhole && marker.against(word) == marks; });
}

} // namespace wordle::coach
