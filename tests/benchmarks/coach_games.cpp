// Plays and reviews built-in English games as the window would, on one thread. coach.py runs it.
//   coach_games play everyday|any RULE    follows the hints to every secret, and prints the totals
//   coach_games review SECRET GUESS...    reviews one game, and prints its skill and luck

#include "coach/review.h"
#include "support/marks_text.h"
#include "wordlist/builtin.h"

#include <QCoreApplication>

#include <cstdio>

using namespace wordle;

namespace {

struct Totals {
    int guesses = 0;
    int rare = 0; ///< Guesses that are not everyday words, counted in each game that meets them.
    int lost = 0;
    int hints = 0; ///< The same, counted once for each position.
    int rareHints = 0;
};

void followHints(const CoachBrief &brief, const Dictionary &everyday, const QList<MarkedGuess> &played,
                 const QList<Word> &secrets, Totals &tally)
{
    if (played.size() == brief.attempts) {
        tally.lost += int(secrets.size());
        return;
    }
    Progress progress;
    const Word guess =
        secrets.size() == 1 ? secrets.first() : toWord(hint(brief, played, progress).guess, everyday.language());
    const bool isRare = !everyday.find(guess) && !brief.answers->find(guess);
    tally.guesses += int(secrets.size());
    tally.rare += isRare ? int(secrets.size()) : 0;
    tally.hints += secrets.size() > 1;
    tally.rareHints += isRare;
    QMap<QString, QList<Word>> groups;
    for (const Word &secret : secrets)
        if (secret != guess)
            groups[toText(check(secret, guess))] += secret;
    for (const QList<Word> &group : std::as_const(groups))
        followHints(brief, everyday, played + QList{MarkedGuess{guess, check(group.first(), guess)}}, group, tally);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const DictionaryPtr everyday = builtinEveryday("en", classicLength);
    CoachBrief brief{.answers = builtinSecrets("en", classicLength),
                     .likely = builtinLikely("en", classicLength),
                     .guesses = {builtinGuesses("en", classicLength)},
                     .everyday = arguments.value(2) == "any" ? nullptr : everyday,
                     .neverHinted = builtinNeverHinted("en"),
                     .threads = 1};

    if (arguments.value(1) == "play" && parseRule(arguments.value(3))) {
        brief.rule = *parseRule(arguments[3]);
        QList<Word> secrets;
        for (const int index : brief.answers->indices(classicLength))
            secrets += brief.answers->word(index);
        Totals tally;
        followHints(brief, *everyday, {}, secrets, tally);
        std::printf("average %.4f lost %d rare %.2f%% of guesses, %.2f%% of positions\n",
                    double(tally.guesses) / double(secrets.size()), tally.lost, 100.0 * tally.rare / tally.guesses,
                    100.0 * tally.rareHints / tally.hints);
    } else if (arguments.value(1) == "review" && arguments.size() > 3) {
        Game game({arguments[2], "en"});
        for (const QString &guess : arguments.sliced(3))
            game.play(toWord(guess, game.language()));
        Progress progress;
        const ReviewScore result = review(brief, game, {}, progress).score.value_or(ReviewScore());
        std::printf("skill %d luck %d\n", result.skill, result.luck);
    } else {
        std::fputs("Usage: coach_games play everyday|any RULE, or coach_games review SECRET GUESS...\n", stderr);
        return 2;
    }
    return 0;
}
