// The part of Session that puts the games of matches and runs on the board.

#include "model/session.h"

#include "model/run.h"
#include "model/series.h"

namespace wordle {

Match Session::match() const
{
    Match match = openMatch(m_history);
    if (!match.rounds.isEmpty() && m_model.record().series.id == match.series().id)
        match.roundId = m_model.record().id;
    return match;
}

void Session::playTwoPlayer(const Puzzle &puzzle, const QString &clue, const QStringList &players)
{
    const WordSource builtin = m_library.builtin(puzzle.language);
    const WordSource known = words().language().tag == puzzle.language ? words() : builtin;
    const Match open = match();
    Series series = open.series();
    series.players = players;
    GameRecord record = asRound(dealChosen(GameKind::TwoPlayer, puzzle), series, open.nextRound());
    record.clue = clue;
    const Word secret = Game(puzzle).secret();
    record.meaning = known.meaning(secret).isEmpty() ? builtin.meaning(secret) : known.meaning(secret);
    // Real words are those of the language, not just of a short list that happens to be open.
    start(record, puzzle.checked ? builtin : known);
}

void Session::endMatch()
{
    const Match open = match();
    if (open.rounds.isEmpty())
        return;
    GameRecord last = open.rounds.last();
    last.series.ended = true;
    m_history.save(last);
    m_recorder.checkHistory();
    if (!open.roundId.isEmpty())
        newGame();
}

void Session::playThrough()
{
    m_lists.whenReady([this] {
        const auto last = m_history.latestOfSeries(GameKind::Practice);
        const bool isOfThisList =
            last && last->listPath == words().path() && (options().seed == noSeed || options().seed == last->seed);
        if (!isOfThisList || finishesRun(*last)) {
            startRun();
            return;
        }
        continueRun(*last);
        emit runResumed();
    });
}

void Session::startRun()
{
    const int shuffle = options().seed == noSeed ? m_dealer.anySeed() : options().seed;
    if (const auto first = dealNextOfRun(m_history, words(), {.shuffle = shuffle}, options()))
        start(*first, words());
}

void Session::continueRun(const GameRecord &game)
{
    const QList<GameRecord> run = roundsOf(m_history, game.series.id);
    const GameRecord last = run.isEmpty() ? game : run.last();
    if (!last.replay()->isOver() || finishesRun(last))
        resume(last);
    else
        dealAfter(last, last.series);
}

void Session::retryRun(const GameRecord &last)
{
    dealAfter(last, {.shuffle = last.series.shuffle, .retryOf = last.series.id});
}

void Session::dealAfter(const GameRecord &last, const Series &series)
{
    m_lists.withWordsOf(last, [this, last, series](const std::optional<WordSource> &list) {
        if (!list) {
            emit listFailed(last.listPath, ReadProblem::Missing);
            if (!m_model.hasGame())
                newGame();
        } else if (const auto next = dealNextOfRun(m_history, *list, series, termsOfRun(last))) {
            start(*next, *list);
        } else { // The words that were still to come have been taken off the list.
            GameRecord ended = last;
            ended.series.ended = true;
            start(m_history.save(ended), *list);
        }
    });
}

} // namespace wordle
