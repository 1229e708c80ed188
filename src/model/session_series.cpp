// The part of Session that plays matches and runs.
#include "model/session.h"

#include "model/run.h"

namespace wordle {

// Matches

bool Session::isInOpenMatch() const
{
    if (!m_model.record().terms().takesTurns)
        return false;
    const auto open = openMatch(m_series);
    return open.failed() ? !m_model.record().series.ended : open.value().series().id == m_model.record().series.id;
}

void Session::playTwoPlayer()
{
    const auto open = openMatch(m_series);
    if (open.failed())
        waitForHistory([this] { playTwoPlayer(); });
    else if (open.value().hasUnfinishedRound() && open.value().rounds.last().id != m_model.record().id)
        resume(open.value().rounds.last());
    else
        m_lists.withWords([this, match = open.value()](const WordSource &words) { emit secretWanted(match, words); });
}

void Session::startRound(const Puzzle &puzzle, const QString &clue, const QStringList &players)
{
    const auto open = openMatch(m_series);
    if (open.failed()) {
        waitForHistory([=, this] { startRound(puzzle, clue, players); });
        return;
    }
    m_lists.withWords([=, this](const WordSource &inUse) {
        GameRecord record = open.value().dealRound(puzzle, players);
        record.clue = clue;
        const WordSource builtin(puzzle.language);
        if (inUse.language().tag == puzzle.language)
            record.meaning = inUse.meaning(record.game.secret());
        if (record.meaning.isEmpty())
            record.meaning = builtin.meaning(record.game.secret());
        start(record, builtin);
    });
}

void Session::endMatch()
{
    const auto open = openMatch(m_series);
    if (open.failed()) {
        waitForHistory([this] { endMatch(); });
        return;
    }
    if (open.value().rounds.isEmpty())
        return;
    GameRecord last = open.value().rounds.last();
    last.series.ended = true;
    last = m_history.save(last);
    if (m_model.record().series.id == last.series.id)
        m_lists.withWords([this](const WordSource &words) { start(m_dealer.deal(words), words); });
    emit summaryWanted(last);
}

// Runs

void Session::playThrough()
{
    m_lists.withWords([this](const WordSource &words) {
        if (words.isBuiltin()) {
            if (!m_model.hasGame())
                playPractice();
            return;
        }
        const auto latest = m_history.latestSeries(Mode::Run, words.own()->fingerprint, words.path());
        if (latest.failed()) {
            waitForHistory([this] { playThrough(); });
            return;
        }
        const Rounds run = toRounds(latest.value());
        const int seed = options().seed;
        if (!isRunOf(run, *words.own()) || finishesRun(run.last()) || (seed != noSeed && seed != run.last().seed)) {
            startRun(words);
            return;
        }
        continueRun(run.last());
        emit resumed();
    });
}

void Session::startRun(const WordSource &words)
{
    const int shuffle = options().seed == noSeed ? m_dealer.anySeed() : options().seed;
    WordSource lenient = words;
    lenient.setLenient(termsOf(Mode::Run).coversList);
    if (const auto first = dealNextOfRun({.shuffle = shuffle}, {}, {}, words, options())) {
        keepWordsOfRun(m_history, *words.own());
        start(*first, lenient);
    }
}

void Session::startOver()
{
    if (m_model.record().terms().takesColours)
        start(dealSolver(m_model.words(), options()), m_model.words());
    else if (!m_model.words().isBuiltin())
        startRun(m_model.words());
}

void Session::continueRun(const GameRecord &record)
{
    const auto run = m_series.rounds(record.series.id);
    if (run.failed()) {
        waitForHistory([this, record] { continueRun(record); });
        return;
    }
    const GameRecord last = run.value().isEmpty() ? record : run.value().last();
    if (!last.game.isOver() || finishesRun(last))
        resume(last);
    else
        dealRunWord(last.series, last);
}

void Session::retryMissed(const GameRecord &record)
{
    dealRunWord({.shuffle = record.series.shuffle, .retryOf = record.series.id}, record);
}

/// Deals the next word of `series`, from the words that `last` was played with.
void Session::dealRunWord(const Series &series, const GameRecord &last)
{
    m_library.wordsFor(last, m_loading, [this, series, last](const WordSource &words) {
        const auto run = m_series.rounds(series.id);
        const auto retried = m_series.rounds(series.retryOf);
        if (run.failed() || retried.failed() || (words.problem() && m_history.status().reading != Fault::None)) {
            waitForHistory([this, series, last] { dealRunWord(series, last); });
            return;
        }
        if (words.isBuiltin() || !isRunOf(series.id.isEmpty() ? retried.value() : run.value(), *words.own())) {
            if (!m_model.hasGame())
                playPractice();
            reportMissingList(ListReport::RunCannotGoOn, last, words.problem().value_or(ReadProblem::Missing));
            return;
        }

        PlayOptions terms = options();
        terms.seed = last.seed;
        if (const auto next = dealNextOfRun(series, run.value(), retried.value(), words, terms)) {
            keepWordsOfRun(m_history, *words.own());
            start(*next, words);
        }
    });
}

} // namespace wordle
