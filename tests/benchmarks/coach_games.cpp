// Plays and reviews built-in English games as the window would, on one thread. coach.py runs it.

#include "coach/review.h"
#include "support/marks_text.h"
#include "wordlist/builtin.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>

using namespace wordle;

namespace {

constexpr const char *usage =
    "coach_games play everyday|any RULE [OPENER]  follows the hints to every secret, and prints the games\n"
    "coach_games elsewhere FILE OPENER            does so with the solver's hints, for the secrets in a file\n"
    "coach_games review SECRET GUESS...           reviews one game, and prints its skill and luck\n";

Word english(const QString &text)
{
    return toWord(text, languageFor("en"));
}

/// Plays `guess`, or the hint if that is empty, and then follows the hints. Each game ends as a line: its secret, a
/// colon and its guesses. Games share a hint for as long as their marks agree.
void playOut(const CoachBrief &brief, const QStringList &secrets, QString guess, const QList<MarkedGuess> &played = {})
{
    Progress progress;
    if (guess.isEmpty())
        guess = hint(brief, played, progress).guess;
    QMap<QString, QStringList> groups;
    for (const QString &secret : secrets) {
        if (guess == secret || guess.isEmpty() || played.size() + 1 == brief.attempts) {
            QStringList line{secret + ':'};
            for (const MarkedGuess &earlier : played)
                line += earlier.word.join(QString()).toLower();
            std::puts(qPrintable((line << guess).join(' ')));
        } else {
            groups[toText(check(english(secret), english(guess)))] += secret;
        }
    }
    for (const QStringList &group : std::as_const(groups)) {
        const MarkedGuess marked{english(guess), check(english(group.first()), english(guess))};
        playOut(brief, group, {}, played + QList{marked});
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString command = arguments.value(1);
    CoachBrief brief{.answers = builtinSecrets("en", classicLength),
                     .likely = builtinLikely("en", classicLength),
                     .guesses = {builtinGuesses("en", classicLength)},
                     .everyday = builtinEveryday("en", classicLength),
                     .neverHinted = builtinNeverHinted("en"),
                     .threads = 1};

    if (const auto rule = parseRule(arguments.value(3)); command == "play" && rule) {
        brief.rule = *rule;
        if (arguments[2] == "any")
            brief.everyday = nullptr;
        QStringList secrets;
        for (const int index : brief.answers->indices(classicLength))
            secrets += brief.answers->spelling(index);
        playOut(brief, secrets, arguments.value(4));
    } else if (QFile file(arguments.value(2)); command == "elsewhere" && file.open(QIODevice::ReadOnly)) {
        brief.answers = brief.likely;
        brief.lastResort = builtinLastResort("en");
        playOut(brief, QString::fromUtf8(file.readAll()).simplified().split(' '), arguments.value(3));
    } else if (command == "review" && arguments.size() > 3) {
        Game game({arguments[2], "en"});
        for (const QString &guess : arguments.sliced(3))
            game.play(english(guess));
        Progress progress;
        const ReviewScore result = review(brief, game, {}, progress).score.value_or(ReviewScore());
        std::printf("skill %d luck %d\n", result.skill, result.luck);
    } else {
        std::fputs(usage, stderr);
        return 2;
    }
    return 0;
}
