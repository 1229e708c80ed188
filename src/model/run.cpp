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

GameRecord dealRound(Mode mode, Series series, int index, const WordSource &words, PlayOptions options)
{
    options.length = anyLength;
    series.listId = words.own()->fingerprint;
    GameRecord game = asRound(dealFrom(mode, words, {index}, options), series, series.round + 1);
    game.seed = options.seed;
    if (series.listSeen)
        game.help += Help{Help::List};
    return game;
}

} // namespace

bool finishesRun(const GameRecord &record)
{
    const Series &series = record.series;
    const bool comesAgain = record.game.outcome() == Outcome::Lost && series.round <= series.planned;
    return record.terms().isRun && record.game.isOver() &&
           (series.ended || (series.round >= series.size && !comesAgain));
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
    if (!series.listId.isEmpty())
        return series.listId == list.fingerprint;
    // Version 1.1 stored no fingerprint, so the list must be of the same size and have every word dealt so far.
    return (series.size == words.size() || !series.retryOf.isEmpty()) && dealtIn(run, words).size() == run.size();
}

void keepWordsOfRun(History &history, const OwnList &list)
{
    if (list.words.dictionary->size() <= maxStoredWords)
        history.keepList(StoredList::of(list.fingerprint, *list.words.dictionary));
}

std::optional<GameRecord> dealNextOfRun(Mode mode, Series series, const Rounds &run, const Rounds &retried,
                                        const WordSource &words, const PlayOptions &options)
{
    const DictionaryPtr list = words.secrets(anyLength);
    const QSet<int> dealt = dealtIn(run, *list);
    const QSet<int> missed = indicesOf(missedIn(retried), *list);
    const bool dealsAll = series.retryOf.isEmpty() || series.size == list->size();
    std::vector<int> ahead = shuffledIndices(series.shuffle, list->size());
    if (series.shuffle == 0)
        std::ranges::sort(ahead);
    std::erase_if(ahead, [&](int index) { return dealt.contains(index) || (!dealsAll && !missed.contains(index)); });
    if (ahead.empty())
        return std::nullopt;
    series.size = series.round + int(ahead.size());
    return dealRound(mode, series, ahead.front(), words, options);
}

std::optional<GameRecord> dealNextOfLesson(Series series, const Rounds &lesson, const Schedule &schedule,
                                           const WordSource &words)
{
    const DictionaryPtr list = words.secrets(anyLength);
    const QStringList missed = missedIn(lesson.mid(0, series.planned));
    series.size = series.planned + int(missed.size());

    std::optional<int> next;
    if (series.round < series.planned) {
        const QSet<int> dealt = dealtIn(lesson, *list);
        const std::vector<int> order = schedule.order();
        if (const auto found = std::ranges::find_if(order, [&](int index) { return !dealt.contains(index); });
            found != order.end())
            next = *found;
    } else {
        next = list->find(toWord(missed.value(series.round - series.planned), list->language()));
    }
    if (!next)
        return std::nullopt;
    return dealRound(Mode::Lesson, series, *next, words, {.checked = false, .aids = {.meaning = true}});
}

} // namespace wordle
