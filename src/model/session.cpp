#include "model/session.h"

#include "wordlist/builtin.h"

#include <QFileInfo>

#include <algorithm>

namespace wordle {

namespace {

/// Whether the words are dealt afresh, and a seed starts again at game 1.
bool restartsDealing(const PlayOptions &now, const PlayOptions &next, bool seedEntered)
{
    return seedEntered || next.seed != now.seed || next.length != now.length;
}

/// Only such a game takes new attempts or a new dictionary check.
bool isUntouchedPractice(const GameRecord &record)
{
    return !record.isBegun() && record.kind == GameKind::Practice;
}

} // namespace

Session::Session(const Surroundings &surroundings)
    : m_settings(surroundings.folder + "/settings.ini"), m_history(surroundings.folder + "/history.sqlite"),
      m_clock(surroundings.now), m_recorder(m_model, m_history, m_clock), m_dealer(m_history, surroundings.chance),
      m_library(m_settings, surroundings.folder), m_builtinLanguage(builtinLanguages().first())
{
    for (const QString &tag : {languageFor(surroundings.systemLanguage).tag, m_settings.get(setting::builtinLanguage)})
        if (builtinLanguages().contains(tag))
            m_builtinLanguage = tag;
    prepare(m_library.builtin(m_builtinLanguage),
            {m_settings.get(setting::attempts), m_settings.get(setting::length), noSeed,
             *parseRule(m_settings.get(setting::rule)), m_settings.get(setting::checked)});

    connect(&m_clock, &Clock::dayChanged, this, &Session::turnDay);
    connect(&m_model, &WordleModel::gameEnded, this, [this] {
        if (m_model.record().id == m_match.roundId)
            m_match.endRound(m_model.game().outcome() == Outcome::Won);
    });
}

void Session::prepare(const WordSource &words, const PlayOptions &options)
{
    m_words = words;
    m_options = options;
    m_options.length = lengthWithin(words, options.length);
    if (builtinLanguages().contains(words.language().tag) && words.isBuiltin())
        m_builtinLanguage = words.language().tag;
    m_dealer.reset();
}

void Session::start(const GameRecord &record, const WordSource &words)
{
    m_library.reading().cancel();
    if (record.id != m_match.roundId)
        m_match = {};
    m_model.start(record, words);
    m_recorder.checkHistory();
}

void Session::newGame()
{
    start(m_dealer.deal(m_words, m_options), m_words);
}

void Session::newGame(int attempts)
{
    m_options.attempts = attempts;
    m_settings.set(setting::attempts, attempts);
    newGame();
}

void Session::playDaily(QDate date)
{
    if (date > m_clock.today())
        return;
    const WordSource builtin = m_library.builtin(m_builtinLanguage);
    GameRecord fresh = dealDaily(builtin, date, m_options.rule);
    // Letters typed before midnight begin the puzzle; turnDay() takes an untouched one away.
    fresh.begunOn = m_clock.today();
    start(m_history.find(fresh.id).value_or(fresh), builtin);
}

void Session::turnDay()
{
    const GameRecord &record = m_model.record();
    if (record.kind != GameKind::Daily || record.isBegun() || !m_model.draft().isEmpty())
        return;
    if (record.dailyDate == record.begunOn && !m_library.reading().isRunning())
        playDaily(m_clock.today());
}

void Session::playCode(const Puzzle &puzzle)
{
    const WordSource builtin = m_library.builtin(puzzle.language);
    GameRecord record = dealChosen(GameKind::Code, puzzle);
    record.meaning = builtin.meaning(toWord(puzzle.secret, builtin.language()));
    start(record, builtin);
}

void Session::playTwoPlayer(const Puzzle &puzzle)
{
    const GameRecord record = dealChosen(GameKind::TwoPlayer, puzzle);
    m_match.beginRound(record.id);
    start(record, m_words.language().tag == puzzle.language ? m_words : m_library.builtin(puzzle.language));
}

void Session::withWordsOf(const GameRecord &record, const std::function<void(const std::optional<WordSource> &)> &use)
{
    const QString &language = record.puzzle.language;
    if (record.listPath.isEmpty()) {
        use(m_library.builtin(language));
    } else if (record.listPath == m_words.path() && language == m_words.language().tag) {
        use(m_words);
    } else {
        KnownList known = m_settings.knownList(record.listPath);
        known.language = language;
        m_library.load(known, [use](const Library::Loaded &loaded) {
            const auto *words = std::get_if<WordSource>(&loaded);
            use(words ? std::optional(*words) : std::nullopt);
        });
    }
}

void Session::resume(const GameRecord &record)
{
    withWordsOf(record, [this, record](const std::optional<WordSource> &words) {
        GameRecord resumed = record;
        resumed.puzzle.checked = record.puzzle.checked && words;
        start(resumed, words.value_or(m_library.builtin(record.puzzle.language)));
        if (!words && m_model.isPlaying())
            emit resumedWithoutList();
    });
}

void Session::openList(const QString &path)
{
    openList(m_settings.knownList(QFileInfo(path).absoluteFilePath()));
}

void Session::openList(const KnownList &known)
{
    m_library.load(known, [this, known](const Library::Loaded &loaded) {
        if (const auto *problem = std::get_if<ReadProblem>(&loaded)) {
            if (!m_model.hasGame())
                newGame();
            emit listFailed(known.path, *problem);
            return;
        }
        useList(std::get<WordSource>(loaded), known);
    });
}

void Session::useList(const WordSource &words, const KnownList &known)
{
    PlayOptions options = m_options;
    options.length = openingLength(words, options.length);
    prepare(words, options);
    m_settings.remember(known);
    m_settings.set(setting::list, known.path);
    m_settings.set(setting::listLength, m_options.length);
    newGame();
    emit listOpened();
}

void Session::useBuiltin(const QString &language)
{
    PlayOptions options = m_options;
    if (!m_words.isBuiltin())
        options.length = m_settings.get(setting::length);
    prepare(m_library.builtin(language), options);
    m_settings.set(setting::list, QString());
    m_settings.set(setting::builtinLanguage, language);
    newGame();
}

void Session::setLenient(WordSource words, bool lenient)
{
    if (words.isBuiltin() || words.isLenient() == lenient)
        return;
    words.setLenient(lenient);
    m_library.rememberLenient(words);
    if (m_words.path() == words.path())
        m_words.setLenient(lenient);
    if (m_model.words().path() == words.path())
        m_model.setLenient(lenient);
}

void Session::acceptMoreWords()
{
    setLenient(m_model.words(), true);
    m_model.submit();
}

PlayOptions Session::optionsInForce() const
{
    PlayOptions options = m_options;
    if (m_model.isPlaying())
        options.rule = std::max(options.rule, m_model.record().puzzle.rule);
    return options;
}

Effect Session::effectOf(const OptionsChange &change) const
{
    const PlayOptions &next = change.options;
    const GameRecord &record = m_model.record();
    if (restartsDealing(m_options, next, change.seedEntered))
        return Effect::NewGame;
    if (next.attempts != m_options.attempts || next.checked != m_options.checked ||
        change.lenient != m_words.isLenient())
        return isUntouchedPractice(record) ? Effect::ThisGame : Effect::NewGame;
    const bool tightens = next.rule != optionsInForce().rule && next.rule > record.puzzle.rule;
    return tightens && !record.guesses.isEmpty() ? Effect::NextGame : Effect::ThisGame;
}

void Session::apply(const OptionsChange &change)
{
    const Effect effect = effectOf(change);
    PlayOptions next = change.options;
    next.length = lengthWithin(m_words, next.length);
    const bool ruleChanged = next.rule != optionsInForce().rule;
    if (!ruleChanged)
        next.rule = m_options.rule;
    if (restartsDealing(m_options, next, change.seedEntered))
        m_dealer.reset();
    saveOptions(next);
    m_options = next;
    setLenient(m_words, change.lenient);

    if (effect == Effect::NewGame) {
        newGame();
    } else if (effect == Effect::ThisGame && m_model.isPlaying()) {
        GameRecord record = m_model.record();
        if (ruleChanged)
            record.puzzle.rule = next.rule;
        if (isUntouchedPractice(record)) {
            record.puzzle.attempts = next.attempts;
            record.puzzle.checked = next.checked;
        }
        if (record != m_model.record()) {
            m_model.restate(record);
            m_recorder.save();
        }
    }
}

/// Only what the player changed, since the rest may have come from the command line.
void Session::saveOptions(const PlayOptions &options)
{
    if (options.attempts != m_options.attempts)
        m_settings.set(setting::attempts, options.attempts);
    if (options.length != m_options.length)
        m_settings.set(m_words.isBuiltin() ? setting::length : setting::listLength, options.length);
    if (options.rule != m_options.rule)
        m_settings.set(setting::rule, ruleName(options.rule));
    if (options.checked != m_options.checked)
        m_settings.set(setting::checked, options.checked);
}

} // namespace wordle
