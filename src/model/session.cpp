#include "model/session.h"

#include "model/run.h"

namespace wordle {

Session::Session(const Environment &environment)
    : m_settings(environment.folder), m_history(environment.folder), m_clock(environment.now),
      m_lists(m_settings, m_library, m_loading, m_history, environment.systemLanguage),
      m_dealer(m_history, environment.randomSeed)
{
    m_dealer.setOptions(savedOptions(m_settings, m_lists.list()));
    connect(&m_clock, &Clock::dayChanged, this, &Session::turnDay);
    connect(&m_lists, &ListChoice::reported, this, &Session::listReported);
    connect(&m_recorder, &Recorder::duplicated, this, &Session::gameDuplicated);

    // A player who goes on with the game on the board no longer expects another.
    connect(&m_model, &WordleModel::moved, this, [this] { m_waitingForHistory = nullptr; });
    connect(&m_history, &History::changed, this, [this] {
        if (m_waitingForHistory && m_history.status().reading == Fault::None)
            std::exchange(m_waitingForHistory, nullptr)();
    });
    // A launch whose reading is cancelled must still end with a game on the board.
    connect(&m_loading, &Job::cancelled, this, [this] {
        if (!m_model.hasGame()) {
            m_lists.adopt(WordSource(m_lists.builtinLanguage()));
            playPractice();
        }
    });
}

void Session::start(const GameRecord &record, const WordSource &words)
{
    m_loading.abandon();
    m_waitingForHistory = nullptr;
    const bool isNewRound = record.terms().inSeries && record.playedAt == 0;
    if (isNewRound && record.series.round == 1 && record.series.id != m_model.record().series.id)
        m_series.begin(record.series.id);
    // Read now, so that the series can go on whatever happens to the history.
    std::ignore = m_series.rounds(record.series.id);
    if (record.terms().takesTurns)
        std::ignore = m_series.latestMatch();
    m_model.start(record, words);
    emit gameChosen();
    if (isNewRound) // It must outlast quitting even before its first guess.
        m_recorder.save();
}

void Session::fillBoard()
{
    if (!m_model.hasGame())
        startPractice(WordSource(m_lists.builtinLanguage()));
}

void Session::waitForHistory(const std::function<void()> &request)
{
    fillBoard();
    m_waitingForHistory = request;
    emit waitingForHistory();
}

// Single games

/// False if the latest game is not one to come back to.
bool Session::resumeLatest()
{
    const auto latest = m_history.latest(1);
    if (latest.failed() || latest.value().isEmpty())
        return false;
    const GameRecord &last = latest.value().first();
    const bool isUnderWay =
        last.terms().takesTurns ? !last.series.ended : !last.game.guesses().isEmpty() && !last.game.isOver();
    if (last.terms().isScheduled && last.lastPlayedOn != m_clock.today() && last.listPath == m_lists.list().path)
        learn();
    else if (last.terms().isRun && !finishesRun(last))
        continueRun(last);
    else if ((isUnderWay || last.terms().testsRecall) && last.lastPlayedOn == m_clock.today())
        resume(last);
    else
        return false;
    return true;
}

void Session::playExpectedGame()
{
    if (resumeLatest())
        return;

    m_lists.withWords([this](const WordSource &words) {
        const auto standing = dailies();
        // A daily has no aids, so it is not what a child who uses them should be given.
        if (words.isBuiltin() && options().aids == Aids() && (standing.failed() || standing.value().todayIsOpen))
            playDaily(m_clock.today());
        else
            startPractice(words);
        if (!standing.failed() && standing.value().yesterdayCanCount)
            emit streakAtStake();
        if (m_history.status().reading != Fault::None)
            m_waitingForHistory = [this] { resumeLatest(); };
    });
}

void Session::playPractice()
{
    if (m_loading.isRunning()) // A game is on its way, perhaps from another list.
        return;
    m_lists.withWords([this](const WordSource &words) {
        const GameRecord left = m_model.record();
        const bool wasUnderWay = m_model.isPlaying() && (!left.game.guesses().isEmpty() || left.terms().inSeries);
        startPractice(words);
        if (wasUnderWay)
            emit gameLeft(left);
        if (m_model.game().boardCount() < options().boards)
            emit tooFewWords(options().boards);
    });
}

void Session::playAlike()
{
    if (m_model.record().dailyDate.isValid())
        playDaily(m_clock.today());
    else
        playPractice();
}

void Session::newGame()
{
    if (!m_model.record().terms().isRun)
        playPractice();
    else if (canStartNewGame())
        playNext();
}

void Session::playDaily(QDate date)
{
    if (date > m_clock.today())
        return;
    GameRecord record = dealDaily(m_lists.builtinLanguage(), date, options().boards, options().rule);
    // Dated now, so that a guess typed before midnight and entered after it counts for the streak.
    record.begunOn = m_clock.today();

    // If the history cannot be read, the board is empty until it can. Should the player begin meanwhile, and the
    // history turn out to have other guesses, both games are kept.
    const auto stored = m_history.find(record.id);
    if (!stored.failed())
        record = stored.value().value_or(record);
    else if (m_model.record().id == record.id)
        record = m_model.record();
    start(record, WordSource(record.puzzle().language));
}

void Session::turnDay()
{
    const GameRecord &record = m_model.record();
    const bool wasTodaysPuzzle = record.dailyDate.isValid() && record.dailyDate == record.begunOn;
    const QSignalBlocker notChosen(this); // Nobody asked for it, so a page that covers the game stays.
    if (wasTodaysPuzzle && !record.isBegun() && m_model.draft().isEmpty() && !m_loading.isRunning())
        playDaily(m_clock.today());
}

void Session::playCode(const PuzzleCode &code)
{
    const GameRecord &shown = m_model.record();
    GameRecord record = dealChosen(Mode::Code, code.puzzle);
    if (m_model.isPlaying() && shown.isBegun() && shown.mode == record.mode && shown.puzzle() == code.puzzle)
        return;
    const WordSource builtin(code.puzzle.language);
    record.clue = code.notes.clue;
    QStringList meanings;
    for (const Word &secret : record.game.secrets())
        meanings += builtin.meaning(secret);
    record.meaning = code.notes.meaning.trimmed().isEmpty() ? meanings.join('\n') : code.notes.meaning;
    start(record, builtin);
}

void Session::resume(const GameRecord &record)
{
    m_library.wordsFor(record, m_loading, [this, record](const WordSource &words) { resumeWith(record, words); });
}

void Session::resumeWith(const GameRecord &record, const WordSource &words)
{
    // It may have been played on since the caller saw it.
    const auto stored = m_history.find(record.id);
    GameRecord resumed = m_model.record().id == record.id ? m_model.record() : record;
    if (!stored.failed())
        resumed = stored.value().value_or(resumed);

    // A move in a match that has ended would change its score, and make it the latest match in place of the open one.
    if (resumed.terms().takesTurns && !resumed.game.isOver()) {
        if (const auto open = openMatch(m_series); !open.failed() && open.value().series().id != resumed.series.id) {
            resumeWith(outsideSeries(resumed), words);
            return;
        }
    }
    if (resumed.terms().countsFor != Tally::None && !resumed.terms().inSeries) { // What follows is of its size.
        PlayOptions alike = options();
        alike.boards = resumed.game.boardCount();
        m_dealer.setOptions(alike);
    }
    if (!words.problem() && !resumed.game.isOver() && m_dealer.continueSeed(resumed, words))
        m_lists.adopt(words);
    start(resumed, words);
    if (words.problem() && m_model.isPlaying())
        reportMissingList(ListReport::Unchecked, record, *words.problem());
}

void Session::reportMissingList(ListReport::Kind kind, const GameRecord &record, ReadProblem problem)
{
    emit listReported({kind, m_lists.describe(record.listPath), problem});
}

void Session::playSolver()
{
    m_lists.withWords([this](const WordSource &words) {
        const auto latest = m_history.latest(1, 0, {.modes = {Mode::Solver}});
        if (latest.failed()) {
            waitForHistory([this] { playSolver(); });
            return;
        }
        const GameRecord empty = dealSolver(words, options());
        const GameRecord last = latest.value().value(0);
        const bool goesOn = last.isBegun() && !last.game.isOver() && last.listPath == empty.listPath &&
                            last.puzzle().language == empty.puzzle().language;
        start(goesOn ? last : empty, words);
        if (goesOn)
            emit resumed();
    });
}

void Session::playDrill(const GameRecord &record, int guess, const QStringList &others)
{
    m_library.wordsFor(record, m_loading, [=, this](const WordSource &words) {
        start(dealDrill(record, guess, words, m_dealer.anyOf(others)), words);
    });
}

void Session::giveUp()
{
    if (m_model.isPlaying() && m_confirmation.allows(Confirmation::Spoiler::GiveUp, m_model.record()))
        m_model.giveUp();
}

Next Session::next() const
{
    const GameRecord &record = m_model.record();
    const Next usual = record.terms().next;
    if (usual == Next::TodaysPuzzle) {
        const auto standing = dailies();
        const bool isOpen = standing.failed() ? record.dailyDate != m_clock.today() : standing.value().todayIsOpen;
        return isOpen ? usual : Next::Practice;
    }
    if (usual == Next::NextRound)
        return isInOpenMatch() ? usual : Next::Practice;
    return finishesRun(record) ? Next::Summary : usual;
}

void Session::playNext()
{
    switch (next()) {
    case Next::Practice:
        playPractice();
        break;
    case Next::TodaysPuzzle:
        playDaily(m_clock.today());
        break;
    case Next::NextWord:
        continueRun(m_model.record());
        break;
    case Next::Summary:
        emit summaryWanted(m_model.record());
        break;
    case Next::NextRound:
        playTwoPlayer();
        break;
    case Next::Solver:
        startOver();
        break;
    }
}

// The history

void Session::refresh()
{
    m_clock.check();
    m_history.refresh();
    if (m_model.words().problem() && !m_loading.isRunning())
        m_library.wordsFor(m_model.record(), m_loading, [this](const WordSource &words) { m_model.setWords(words); });
}

Result<QStringList> Session::clearHistory()
{
    m_backups.job().cancel();
    QStringList pasted = m_history.folder().pastedLists();
    auto left = m_history.clear();
    if (left.failed())
        return left;

    pasted.removeIf([&](const QString &path) { return left.value().contains(path); });
    m_lists.forget(pasted);
    // No deleted game may stay on the board or come onto it, where a move would store it again.
    const GameRecord &shown = m_model.record();
    if (m_loading.isRunning() || shown.isBegun() || shown.terms().inSeries || pasted.contains(shown.listPath)) {
        const WordSource builtin(m_lists.builtinLanguage());
        const WordSource words = m_lists.loadedWords().value_or(builtin);
        startPractice(words);
    }
    return left;
}

Fault Session::setTotals(const QString &language, const std::optional<Statistics> &figures)
{
    if (!figures)
        return m_history.removeTotals(language);
    const auto earlier = m_history.totals(language);
    if (earlier.failed())
        return earlier.fault();
    // Correcting another figure must not revive a streak that has ended since.
    const bool keepsStreak = earlier.value() && earlier.value()->figures.streak == figures->streak;
    return m_history.setTotals({language, keepsStreak ? earlier.value()->enteredOn : m_clock.today(), *figures,
                                m_clock.now().toMSecsSinceEpoch()});
}

} // namespace wordle
