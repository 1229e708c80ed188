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

void Session::waitForHistory(const std::function<void()> &request)
{
    if (!m_model.hasGame())
        start(m_dealer.deal(WordSource(m_lists.builtinLanguage())), WordSource(m_lists.builtinLanguage()));
    m_waitingForHistory = request;
    emit waitingForHistory();
}

// Single games

void Session::playExpectedGame()
{
    const auto resumeLatest = [this] {
        const auto latest = m_history.latest(1);
        if (latest.failed() || latest.value().isEmpty())
            return false;
        const GameRecord &last = latest.value().first();
        const bool isUnderWay =
            last.terms().takesTurns ? !last.series.ended : !last.game.guesses().isEmpty() && !last.game.isOver();
        if (last.terms().coversList && !finishesRun(last))
            continueRun(last);
        else if (isUnderWay && last.lastPlayedOn == m_clock.today())
            resume(last);
        else
            return false;
        return true;
    };
    if (resumeLatest())
        return;

    m_lists.withWords([this, resumeLatest](const WordSource &words) {
        const auto standing = dailies();
        if (words.isBuiltin() && (standing.failed() || standing.value().todayIsOpen))
            playDaily(m_clock.today());
        else
            start(m_dealer.deal(words), words);
        if (m_history.status().reading != Fault::None)
            m_waitingForHistory = resumeLatest;
    });
}

void Session::playPractice()
{
    if (m_loading.isRunning()) // A game is on its way, perhaps from another list.
        return;
    m_lists.withWords([this](const WordSource &words) {
        const GameRecord left = m_model.record();
        const bool wasUnderWay = m_model.isPlaying() && (!left.game.guesses().isEmpty() || left.terms().inSeries);
        start(m_dealer.deal(words), words);
        if (wasUnderWay)
            emit gameLeft(left);
    });
}

void Session::newGame()
{
    if (!m_model.record().terms().coversList)
        playPractice();
    else if (canStartNewGame())
        playNext();
}

void Session::playDaily(QDate date)
{
    if (date > m_clock.today())
        return;
    GameRecord record = dealDaily(m_lists.builtinLanguage(), date, options().rule);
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
    record.meaning = code.notes.meaning.isEmpty() ? builtin.meaning(record.game.secret()) : code.notes.meaning;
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

// Lists

void Session::changeList(const KnownList &list, ListChoice::Duration duration, std::optional<int> length,
                         const std::function<void()> &then)
{
    const bool wasBuiltin = m_lists.list().path.isEmpty();
    const auto use = [=, this](const WordSource &words) {
        PlayOptions next = options();
        if (length)
            next.length = *length;
        else if (!words.isBuiltin())
            next.length = openingLength(words, next.length);
        else if (!wasBuiltin)
            next.length = m_settings.get(setting::length);
        m_dealer.setOptions(next);
        m_dealer.restart();
        if (duration == ListChoice::Duration::Always && !words.isBuiltin())
            m_settings.set(setting::listLength, next.length);
        then();
    };
    m_lists.open(list, duration, use, [this] {
        if (!m_model.hasGame())
            playPractice();
    });
}

void Session::openList(const KnownList &list)
{
    changeList(list, ListChoice::Duration::Always, std::nullopt, [this] { playPractice(); });
}

void Session::useBuiltin(const QString &language)
{
    changeList(KnownList::builtin(language), ListChoice::Duration::Always, std::nullopt, [this] {
        if (m_model.record().dailyDate.isValid())
            playDaily(m_clock.today());
        else
            playPractice();
    });
}

bool Session::openPasted(const QString &text, const QString &name)
{
    const QString path = m_history.folder().keepPasted(text.toUtf8(), name);
    if (!path.isEmpty())
        openList(path);
    return !path.isEmpty();
}

void Session::borrowList(const KnownList &list, std::optional<int> length, const std::function<void()> &then)
{
    changeList(list, ListChoice::Duration::ThisLaunch, length, then);
}

void Session::noteListShown(const KnownList &list)
{
    if (m_model.record().terms().coversList && m_model.words().path() == list.path)
        m_model.noteHelp(Help::List);
}

void Session::confirmList(KnownList list)
{
    if (list == m_lists.list()) {
        m_lists.amend(list.path, [](KnownList &known) { known.previewed = true; });
        return;
    }
    list.previewed = true;
    openList(list);
}

void Session::setLenient(const QString &path, bool lenient)
{
    m_lists.amend(path, [lenient](KnownList &list) { list.lenient = lenient; });
    if (m_model.words().path() == path) {
        WordSource words = m_model.words();
        words.setLenient(lenient || m_model.record().terms().coversList);
        m_model.setWords(words);
    }
}

void Session::acceptMoreWords()
{
    if (!m_model.words().isLenient())
        setLenient(m_model.words().path(), true);
    m_model.submit();
}

// Options

OptionsChange Session::optionsInForce() const
{
    OptionsChange inForce{options(), m_lists.list().lenient};
    const GameRecord &shown = m_model.record();
    if (m_model.isPlaying() && isStricter(shown.puzzle().rule, inForce.options.rule))
        inForce.options.rule = shown.puzzle().rule;
    if (shown.terms().coversList)
        inForce.options.seed = shown.seed;
    return inForce;
}

Effect Session::effectOf(const OptionsChange &change) const
{
    return wordle::effectOf(change, optionsInForce(), m_model.record());
}

Effect Session::apply(const OptionsChange &change)
{
    const OptionsChange inForce = optionsInForce();
    const Effect effect = effectOf(change);
    const bool restarts = restartsDealing(change, inForce, m_model.record());
    const bool ruleChanged = change.options.rule != inForce.options.rule;
    if (!change.language.isEmpty())
        changeList(KnownList::builtin(change.language), ListChoice::Duration::Always, std::nullopt, [] {});
    else if (change.lenient != inForce.lenient && !m_lists.list().path.isEmpty())
        setLenient(m_lists.list().path, change.lenient);

    // The rule and the seed that the player saw may be those of the game on the board alone.
    PlayOptions next = change.options;
    if (!ruleChanged)
        next.rule = options().rule;
    if (!restarts)
        next.seed = options().seed;
    saveOptions(m_settings, next, options(), m_lists.list());
    if (restarts || next.length != options().length)
        m_dealer.restart();
    m_dealer.setOptions(next);

    if (effect == Effect::NewGame && m_model.record().terms().coversList && change.language.isEmpty()) {
        startOver();
    } else if (effect == Effect::NewGame) {
        playPractice();
    } else if (effect == Effect::ThisGame && m_model.isPlaying()) {
        const GameRecord record =
            withOptions(m_model.record(), next, ruleChanged ? std::optional(next.rule) : std::nullopt);
        if (record != m_model.record()) {
            m_model.update(record);
            m_recorder.save();
        }
    }
    emit optionsChanged();
    return effect;
}

Effect Session::chooseTries(int attempts)
{
    OptionsChange change = optionsInForce();
    change.options.attempts = attempts;
    if (m_model.record().terms().coversList)
        return apply(change);

    PlayOptions next = options();
    next.attempts = attempts;
    m_dealer.setOptions(next);
    m_settings.set(setting::attempts, attempts);
    playPractice();
    return Effect::NewGame;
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
        start(m_dealer.deal(words), words);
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
