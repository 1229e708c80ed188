#pragma once

#include "core/checker.h"
#include "core/refusal.h"

namespace wordle {

/// How far a guess must respect the clues so far. The numbers are in puzzle codes, so a new rule goes at the end.
enum class Rule : std::uint8_t { Free, Reuse, Fit };

/// All that the program knows of a rule. The table of them is in rule.cpp.
struct RuleTerms {
    const char *name;    ///< On the command line and in stored data.
    const char *label;   ///< For players, translated in the context "Rule".
    bool keepsRevealed;  ///< Correct letters stay in place, and revealed ones are used as often as revealed.
    bool avoidsExcluded; ///< No letter is used where, or more often than, the clues have ruled out.
};

[[nodiscard]] const QList<Rule> &allRules();
[[nodiscard]] RuleTerms termsOf(Rule rule);

[[nodiscard]] QString ruleName(Rule rule);
[[nodiscard]] QStringList ruleNames();
[[nodiscard]] std::optional<Rule> parseRule(const QString &name);

/// Whether `rule` demands anything that `other` does not.
[[nodiscard]] bool isStricter(Rule rule, Rule other);

/// The first clue that the guess ignores and the rule insists on.
[[nodiscard]] std::optional<Refusal> findViolation(Rule rule, const QList<MarkedGuess> &earlier, const Word &guess);

} // namespace wordle
