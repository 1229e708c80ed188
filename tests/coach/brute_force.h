#pragma once

#include "coach/coach.h"
#include "support/marks_text.h"

#include <bit>
#include <map>

namespace wordle::test {

/// Tries every guess at every point, by the game's own checker and rules. It takes at most 64 words.
class BruteForce
{
public:
    /// Answers lost, and then guesses made.
    using Result = std::pair<int, int>;

    explicit BruteForce(const CoachBrief &brief)
    {
        QList<Word> words;
        for (const DictionaryPtr &list : QList{brief.answers} + brief.guesses) {
            for (int place = 0; place < list->size(); ++place) {
                words += list->word(place);
                m_spellings += list->spelling(place);
            }
        }
        m_answers = bit(brief.answers->size()) - 1;
        for (const Word &guess : words) {
            auto &outcomes = m_outcomes.emplace_back();
            for (int answer = 0; answer < brief.answers->size(); ++answer)
                if (words[answer] != guess)
                    outcomes[toText(check(words[answer], guess))].answers |= bit(answer);
            for (auto &[marks, outcome] : outcomes)
                for (int next = 0; next < words.size(); ++next)
                    if (!findViolation(brief.rule, {{guess, *parseFeedback(marks)}}, words[next]))
                        outcome.allowed |= bit(next);
        }
    }

    Result best(int attempts) { return bestOf(m_answers, ~Set(0), attempts); }
    Result startingWith(const QString &guess, int attempts)
    {
        return resultOf(int(m_spellings.indexOf(guess)), m_answers, ~Set(0), attempts);
    }

private:
    using Set = std::uint64_t;
    struct Outcome {
        Set answers = 0;
        Set allowed = 0;
    };

    static Set bit(int word) { return Set(1) << word; }

    Result bestOf(Set answers, Set allowed, int attempts)
    {
        if (answers == 0 || attempts == 0)
            return {std::popcount(answers), 0};
        const auto [known, isNew] = m_known.try_emplace({answers, allowed, attempts}, Result{64, 0});
        for (int guess = 0; isNew && guess < m_spellings.size(); ++guess)
            if ((allowed & bit(guess)) != 0)
                known->second = std::min(known->second, resultOf(guess, answers, allowed, attempts));
        return known->second;
    }

    Result resultOf(int guess, Set answers, Set allowed, int attempts)
    {
        Result sum{0, std::popcount(answers)};
        for (const auto &[marks, outcome] : m_outcomes[guess]) {
            const auto [lost, guesses] = bestOf(answers & outcome.answers, allowed & outcome.allowed, attempts - 1);
            sum = {sum.first + lost, sum.second + guesses};
        }
        return sum;
    }

    QStringList m_spellings;
    Set m_answers;
    std::vector<std::map<QString, Outcome>> m_outcomes;
    std::map<std::tuple<Set, Set, int>, Result> m_known;
};

} // namespace wordle::test
