#include "storage/merge.h"

#include <QUuid>

#include <algorithm>

namespace wordle {
namespace {

qsizetype sharedGuesses(const GameRecord &a, const GameRecord &b)
{
    return std::ranges::mismatch(a.guesses, b.guesses).in1 - a.guesses.begin();
}

/// Whether `later` has all the guesses of `earlier`, and perhaps more.
bool continues(const GameRecord &later, const GameRecord &earlier)
{
    // A game of a series is stored before its first move, when its number of tries can still be changed.
    const bool sameTries = later.puzzle.attempts == earlier.puzzle.attempts || !earlier.isBegun();
    return later.puzzle.secret == earlier.puzzle.secret && later.puzzle.language == earlier.puzzle.language &&
           sameTries && sharedGuesses(later, earlier) == earlier.guesses.size();
}

std::optional<StoredGame> combine(const StoredGame &played, const StoredGame &stored)
{
    if (stored.isOver())
        return continues(stored.record, played.record) ? std::optional(stored) : std::nullopt;
    StoredGame game = played;
    if (continues(played.record, stored.record)) {
        game.record.hinted |= stored.record.hinted;
        if (stored.record.begunOn.isValid())
            game.record.begunOn = stored.record.begunOn;
        if (!stored.record.guesses.isEmpty() && isStricter(played.record.puzzle.rule, stored.record.puzzle.rule))
            game.record.puzzle.rule = stored.record.puzzle.rule;
        return game;
    }
    if (!continues(stored.record, played.record))
        return std::nullopt;
    // A window that is behind has still shown its hint, or the word.
    game = stored;
    game.record.hinted |= played.record.hinted;
    if (played.record.gaveUp) {
        game.record.gaveUp = true;
        game.outcome = Outcome::Lost;
    }
    return game;
}

/// The new id follows from where the two parted, so that saving the same game again makes no third.
void branchOff(GameRecord &played, const GameRecord &stored)
{
    const QStringList way = played.guesses.mid(0, sharedGuesses(played, stored) + 1);
    played.id = QUuid::createUuidV5(QUuid(), played.id + ' ' + way.join(' ')).toString(QUuid::WithoutBraces);
    if (played.kind == GameKind::Daily)
        played.kind = GameKind::Practice;
    played.dailyDate = {};
    played.series = {}; // A round counts once.
}

bool supersedes(const StoredGame &imported, const StoredGame &stored)
{
    if (stored.isOver() || imported.isOver())
        return !stored.isOver();
    const GameRecord &next = imported.record;
    return continues(next, stored.record) &&
           (next.guesses.size() > stored.record.guesses.size() || (next.hinted && !stored.record.hinted));
}

/// Adds what can happen to a game after its last move: the end of its series, and a review.
StoredGame withLaterNews(StoredGame game, const StoredGame &other)
{
    if (game.record.series.id == other.record.series.id)
        game.record.series.ended |= other.record.series.ended;
    if (!game.review && game.isOver() && game.record.guesses == other.record.guesses)
        game.review = other.review;
    return game;
}

} // namespace

StoredGame settle(StoredGame played, const GameFinder &find, const GameKeeper &keep)
{
    while (const auto stored = find(played.record.id)) {
        const auto combined = combine(played, *stored);
        StoredGame merged = withLaterNews(withLaterNews(combined.value_or(*stored), *stored), played);
        if (merged != *stored)
            keep(merged);
        if (combined)
            return merged;
        branchOff(played.record, stored->record);
    }
    keep(played);
    return played;
}

StoredGame mergeImported(const StoredGame &imported, const StoredGame &stored)
{
    return supersedes(imported, stored) ? withLaterNews(imported, stored) : withLaterNews(stored, imported);
}

} // namespace wordle
