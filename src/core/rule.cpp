#include "core/rule.h"

#include "core/clues.h"

namespace wordle {
namespace {

QStringList ruleNames()
{
    return {"free", "reuse", "fit"};
}

std::optional<Refusal> revealedLetterDropped(const Clues &clues, const Word &guess)
{
    for (int place = 0; place < guess.size(); ++place)
        for (const auto &[letter, clue] : clues.asKeyValueRange())
            if (clue.at.contains(place) && guess[place] != letter)
                return Refusal{Refusal::MustStay, letter, place};
    for (const auto &[letter, clue] : clues.asKeyValueRange())
        if (guess.count(letter) < clue.atLeast)
            return Refusal{Refusal::TooFew, letter, clue.atLeast};
    return std::nullopt;
}

std::optional<Refusal> excludedLetterUsed(const Clues &clues, const Word &guess)
{
    for (int place = 0; place < guess.size(); ++place) {
        const Letter &letter = guess[place];
        const LetterClue clue = clues.value(letter);
        if (clue.noMore && guess.count(letter) > clue.atLeast)
            return Refusal{Refusal::TooMany, letter, clue.atLeast};
        if (clue.notAt.contains(place))
            return Refusal{Refusal::MustMove, letter, place};
    }
    return std::nullopt;
}

} // namespace

QString ruleName(Rule rule)
{
    return ruleNames().at(int(rule));
}

std::optional<Rule> parseRule(const QString &name)
{
    const auto index = ruleNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Rule(index));
}

std::optional<Refusal> breach(Rule rule, const QList<MarkedGuess> &earlier, const Word &guess)
{
    if (rule == Rule::Free)
        return std::nullopt;
    const Clues clues = gatherClues(earlier);
    if (auto refusal = revealedLetterDropped(clues, guess))
        return refusal;
    return rule == Rule::Fit ? excludedLetterUsed(clues, guess) : std::nullopt;
}

} // namespace wordle
