#include "model/run.h"

#include "model/dealer.h"

namespace wordle {
namespace {

QSet<int> dealtIn(const Rounds &run, const Dictionary &list)
{
    QStringList secrets;
    for (const GameRecord &record : run)
        secrets += record.puzzle().secret;
    return indicesOf(secrets, list);
}

} // namespace

bool finishesRun(const GameRecord &record)
{
    return record.terms().coversList && record.game.isOver() &&
           (record.series.ended || record.series.round >= record.series.size);
}

QStringList missedIn(const Rounds &run)
{
    QStringList missed;
    for (const GameRecord &record : run)
        if (record.game.outcome() == Outcome::Lost)
            missed += record.puzzle().secret;
    return missed;
}

bool isRunOf(const Rounds &run, const OwnList &list)
{
    const Dictionary &words = *list.words.dictionary;
    if (run.isEmpty() || run.last().game.language().tag != words.language().tag)
        return false;
    const Series &series = run.last().series;
    if (!series.words.isEmpty())
        return series.words == list.fingerprint;
    // Version 1.1 stored no fingerprint, so the list must be of the same size and have every word dealt so far.
    return (series.size == words.size() || !series.retryOf.isEmpty()) && dealtIn(run, words).size() == run.size();
}

void keepWordsOfRun(History &history, const OwnList &list)
{
    if (list.words.dictionary->size() <= maxStoredWords)
        history.keepList(StoredList::of(list.fingerprint, *list.words.dictionary));
}

std::optional<GameRecord> dealNextOfRun(Series series, const Rounds &run, const Rounds &retried,
                                        const WordSource &words, PlayOptions options)
{
    const DictionaryPtr list = words.secrets(anyLength);
    const QSet<int> dealt = dealtIn(run, *list);
    const QSet<int> missed = indicesOf(missedIn(retried), *list);
    std::vector<int> ahead = shuffledIndices(series.shuffle, list->size());
    std::erase_if(ahead, [&](int index) {
        return dealt.contains(index) || (!series.retryOf.isEmpty() && !missed.contains(index));
    });
    if (ahead.empty())
        return std::nullopt;

    options.length = anyLength;
    series.size = series.round + int(ahead.size());
    series.words = words.own()->fingerprint;
    GameRecord game = asRound(dealFrom(Mode::Run, words, {ahead.front()}, options), series, series.round + 1);
    game.seed = options.seed;
    return game;
}

} // namespace wordle
