#include "model/run.h"

#include "model/dealer.h"
#include "model/series.h"

namespace wordle {

bool isInRun(const GameRecord &game)
{
    return game.kind == GameKind::Practice && !game.series.id.isEmpty();
}

bool finishesRun(const GameRecord &game)
{
    return isInRun(game) && (game.series.ended || game.series.round >= game.series.size) && game.replay()->isOver();
}

QStringList missedIn(const QList<GameRecord> &run)
{
    QStringList missed;
    for (const GameRecord &game : run)
        if (game.replay()->outcome() == Outcome::Lost)
            missed += game.puzzle.secret;
    return missed;
}

std::optional<GameRecord> dealNextOfRun(const History &history, const WordSource &words, Series series,
                                        PlayOptions options)
{
    const DictionaryPtr list = words.secrets(anyLength);
    QStringList dealt;
    for (const GameRecord &game : roundsOf(history, series.id))
        dealt += game.puzzle.secret;
    // Words are matched by their letters, so that a run survives an edit of its list.
    const QSet<int> done = placesOfSecrets(dealt, *list);
    const QSet<int> missed = placesOfSecrets(missedIn(roundsOf(history, series.retryOf)), *list);
    std::vector<int> ahead = shuffledIndices(series.shuffle, list->size());
    std::erase_if(ahead, [&](int place) {
        return done.contains(place) || !(series.retryOf.isEmpty() || missed.contains(place));
    });
    if (ahead.empty())
        return std::nullopt;

    options.length = anyLength;
    series.size = series.round + int(ahead.size());
    GameRecord game = asRound(dealFrom(words, ahead.front(), options), series, series.round + 1);
    game.seed = options.seed;
    return game;
}

} // namespace wordle
