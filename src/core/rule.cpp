#include "core/rule.h"

#include "core/clues.h"

namespace wordle {
namespace {

/// The table of rules. It is a switch so that the compiler names a rule that has no row.
std::optional<RuleTerms> rowOf(Rule rule)
{
    switch (rule) {
    case Rule::Free:
        return {{"free", QT_TRANSLATE_NOOP("Rule", "Normal"), false, false}};
    case Rule::Reuse:
        return {{"reuse", QT_TRANSLATE_NOOP("Rule", "Hard Mode"), true, false}};
    case Rule::Fit:
        return {{"fit", QT_TRANSLATE_NOOP("Rule", "Expert"), true, true}};
    }
    return std::nullopt;
}

std::optional<Refusal> revealedLetterDropped(const Clues &clues, const Word &guess)
{
    for (int position = 0; position < guess.size(); ++position)
        for (const auto &[letter, clue] : clues.asKeyValueRange())
            if (clue.at.contains(position) && guess[position] != letter)
                return Refusal{Refusal::MustStay, letter, position};
    for (const auto &[letter, clue] : clues.asKeyValueRange())
        if (guess.count(letter) < clue.atLeast)
            return Refusal{Refusal::TooFew, letter, clue.atLeast};
    return std::nullopt;
}

std::optional<Refusal> excludedLetterUsed(const Clues &clues, const Word &guess)
{
    for (int position = 0; position < guess.size(); ++position) {
        const Letter &letter = guess[position];
        const LetterClue clue = clues.value(letter);
        if (clue.noMore && guess.count(letter) > clue.atLeast)
            return Refusal{Refusal::TooMany, letter, clue.atLeast};
        if (clue.notAt.contains(position))
            return Refusal{Refusal::MustMove, letter, position};
    }
    return std::nullopt;
}

} // namespace

const QList<Rule> &allRules()
{
    static const QList<Rule> all = [] {
        QList<Rule> rules;
        while (rowOf(Rule(rules.size())))
            rules += Rule(rules.size());
        return rules;
    }();
    return all;
}

RuleTerms termsOf(Rule rule)
{
    return rowOf(rule).value();
}

QString ruleName(Rule rule)
{
    return termsOf(rule).name;
}

QStringList ruleNames()
{
    QStringList names;
    for (const Rule rule : allRules())
        names += ruleName(rule);
    return names;
}

std::optional<Rule> parseRule(const QString &name)
{
    for (const Rule rule : allRules())
        if (name == QLatin1String(termsOf(rule).name))
            return rule;
    return std::nullopt;
}

bool isStricter(Rule rule, Rule other)
{
    const RuleTerms these = termsOf(rule);
    const RuleTerms those = termsOf(other);
    return (these.keepsRevealed && !those.keepsRevealed) || (these.avoidsExcluded && !those.avoidsExcluded);
}

std::optional<Refusal> findViolation(Rule rule, const QList<MarkedGuess> &earlier, const Word &guess)
{
    const RuleTerms terms = termsOf(rule);
    const Clues clues = gatherClues(earlier);
    if (auto refusal = terms.keepsRevealed ? revealedLetterDropped(clues, guess) : std::nullopt)
        return refusal;
    return terms.avoidsExcluded ? excludedLetterUsed(clues, guess) : std::nullopt;
}

} // namespace wordle
