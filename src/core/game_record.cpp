#include "core/game_record.h"

namespace wordle {

QStringList Aids::names() const
{
    QStringList names{meaning ? "meaning" : "", firstLetter ? "letter" : "", familiar ? "familiar" : ""};
    names.removeAll(QString());
    return names;
}

Aids Aids::named(const QStringList &names)
{
    return {names.contains("meaning"), names.contains("letter"), names.contains("familiar")};
}

Word GameRecord::givenLetters() const
{
    const Word secret = game.secret();
    Word given(secret.size());
    // Without a meaning to show, the first letter is all that can tell which word is asked for.
    const bool hasNoClue = terms().testsRecall && (meaning.isEmpty() || toWord(meaning, game.language()) == secret);
    if ((aids.firstLetter || hasNoClue) && !secret.isEmpty())
        given[0] = secret[0];
    if (!terms().testsRecall)
        return given;
    // Each hint tells the first letter that was not known when it was asked for.
    for (const Help &hint : help) {
        const QList<MarkedGuess> played = game.guesses().mid(0, std::max(hint.afterGuesses, 0));
        for (int position = 0; position < secret.size() && hint.kind == Help::Hint; ++position) {
            const auto places = [&](const MarkedGuess &guess) { return guess.marks[position] == Mark::Exact; };
            if (given[position].isEmpty() && std::ranges::none_of(played, places)) {
                given[position] = secret[position];
                break;
            }
        }
    }
    return given;
}

QList<int> GameRecord::helpedGuesses() const
{
    QList<int> helped;
    for (int guess = 0; guess < game.guesses().size(); ++guess) {
        const auto helps = [guess](const Help &given) {
            return given.kind == Help::Hint ? guess == given.afterGuesses : guess >= given.afterGuesses;
        };
        if (aids.meaning || aids.firstLetter || std::ranges::any_of(help, helps))
            helped += guess;
    }
    return helped;
}

} // namespace wordle
