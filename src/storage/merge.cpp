#include "storage/merge.h"

#include <QUuid>

namespace wordle {
namespace {

qsizetype sharedGuesses(const Game &a, const Game &b)
{
    // Not their marks, which on several boards are those of whichever is still unsolved.
    const auto word = &MarkedGuess::word;
    return std::ranges::mismatch(a.guesses(), b.guesses(), {}, word, word).in1 - a.guesses().begin();
}

void addHelpAndMisfits(GameRecord &record, const GameRecord &other)
{
    for (const Help &help : other.help)
        if (!record.help.contains(help))
            record.help += help;
    record.misfits = other.misfits + record.misfits;
    record.misfits.removeDuplicates();
}

/// Returns nullopt if the two have different guesses.
std::optional<GameRecord> combine(const GameRecord &played, const GameRecord &stored)
{
    if (played.terms().takesColours) // Its guesses can be corrected, so the latest version is the right one.
        return played;
    if (stored.game.isOver())
        return continues(stored.game, played.game) ? std::optional(stored) : std::nullopt;

    if (continues(played.game, stored.game)) {
        GameRecord ahead = played;
        addHelpAndMisfits(ahead, stored);
        if (stored.begunOn.isValid())
            ahead.begunOn = stored.begunOn;
        if (!stored.game.guesses().isEmpty() && isStricter(played.puzzle().rule, stored.puzzle().rule))
            ahead.game.setRule(stored.puzzle().rule);
        return ahead;
    }
    if (!continues(stored.game, played.game))
        return std::nullopt;

    // The window that is behind may have shown a hint or the word, and that still counts.
    GameRecord ahead = stored;
    addHelpAndMisfits(ahead, played);
    if (played.game.gaveUp())
        ahead.game.giveUp();
    return ahead;
}

/// The new id follows from the guess at which the two differ, so that saving the same game again makes no third.
void makeDuplicate(GameRecord &played, const GameRecord &stored)
{
    const QStringList guesses = played.game.guessTexts().mid(0, sharedGuesses(played.game, stored.game) + 1);
    played.id = QUuid::createUuidV5(QUuid(), played.id + ' ' + guesses.join(' ')).toString(QUuid::WithoutBraces);
    played.mode = played.terms().duplicate;
    played.dailyDate = {};
    played.series = {}; // A round counts once.
}

/// A series can be ended or its list seen, and a game reviewed, after the last move. None of it is lost in a merge.
GameRecord withEndAndReview(GameRecord record, const GameRecord &other)
{
    if (record.series.id == other.series.id) {
        record.series.ended |= other.series.ended;
        record.series.listSeen |= other.series.listSeen;
    }
    if (!record.review && record.game.isOver() && record.game.guesses() == other.game.guesses())
        record.review = other.review;
    return record;
}

} // namespace

bool continues(const Game &later, const Game &earlier)
{
    // A game of a series is stored before its first move, when its number of tries can still be changed.
    const bool isUntouched = earlier.guesses().isEmpty() && !earlier.isOver();
    const bool sameTries = later.puzzle().attempts == earlier.puzzle().attempts || isUntouched;
    return later.puzzle().secret == earlier.puzzle().secret && later.puzzle().language == earlier.puzzle().language &&
           sameTries && sharedGuesses(later, earlier) == earlier.guesses().size();
}

bool supersedes(const GameRecord &imported, const GameRecord &stored)
{
    if (stored.terms().takesColours)
        return imported.playedAt > stored.playedAt;
    if (stored.game.isOver() || imported.game.isOver())
        return !stored.game.isOver();
    return continues(imported.game, stored.game) && (imported.game.guesses().size() > stored.game.guesses().size() ||
                                                     (imported.wasHelped() && !stored.wasHelped()));
}

GameRecord mergePlayed(GameRecord played, const GameFinder &find, const GameKeeper &keep)
{
    while (const auto stored = find(played.id)) {
        const auto combined = combine(played, *stored);
        GameRecord merged = withEndAndReview(withEndAndReview(combined.value_or(*stored), *stored), played);
        if (merged != *stored)
            keep(merged);
        if (combined)
            return merged;
        makeDuplicate(played, *stored);
    }
    keep(played);
    return played;
}

GameRecord mergeImported(const GameRecord &imported, const GameRecord &stored)
{
    return supersedes(imported, stored) ? withEndAndReview(imported, stored) : withEndAndReview(stored, imported);
}

} // namespace wordle
