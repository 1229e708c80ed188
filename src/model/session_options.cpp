// The part of Session that changes the list and the options.
#include "model/run.h"
#include "model/session.h"

#include <QFileInfo>

namespace wordle {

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
    changeList(KnownList::builtin(language), ListChoice::Duration::Always, std::nullopt, [this] { playAlike(); });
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
    if (m_model.record().terms().isRun && m_model.words().path() == list.path)
        m_model.noteHelp(Help::List);

    // The run need not be on the board.
    const auto &words = m_lists.loadedWords();
    if (!words || words->isBuiltin() || words->path() != list.path)
        return;
    const auto latest = m_history.latestSeries(Mode::Run, words->own()->fingerprint, list.path);
    GameRecord last = m_model.record();
    if (!latest.failed() && !latest.value().isEmpty())
        last = toRounds(latest.value()).last();
    if (!last.terms().isPlayersRun() || finishesRun(last) || last.series.listSeen)
        return;
    last.series.listSeen = true;
    if (!last.game.isOver() && !last.had(Help::List))
        last.help += Help{Help::List, int(last.game.guesses().size())};
    m_history.save(last);
}

void Session::afterPreview(const std::function<void()> &request)
{
    const OwnList *list = m_lists.loadedWords() ? m_lists.loadedWords()->own() : nullptr;
    if (list == nullptr || m_lists.list().previewed || !list->words.isDoubtful()) {
        request();
        return;
    }
    m_waitingForPreview = request;
    playPractice();
}

void Session::confirmList(KnownList list)
{
    if (list == m_lists.list()) {
        m_lists.amend(list.path, [](KnownList &known) { known.previewed = true; });
        dismissPreview();
        return;
    }
    list.previewed = true;
    if (const auto request = std::exchange(m_waitingForPreview, nullptr))
        changeList(list, ListChoice::Duration::Always, std::nullopt, request);
    else
        openList(list);
}

void Session::dismissPreview()
{
    if (const auto request = std::exchange(m_waitingForPreview, nullptr))
        request();
}

void Session::setLenient(const QString &path, bool lenient)
{
    m_lists.amend(path, [lenient](KnownList &list) { list.lenient = lenient; });
    if (m_model.words().path() == path) {
        WordSource words = m_model.words();
        words.setLenient(lenient || m_model.record().terms().isRun);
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
    if (shown.terms().isPlayersRun())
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

    if (effect == Effect::NewGame && m_model.record().terms().isPlayersRun() && change.language.isEmpty()) {
        startOver();
    } else if (effect == Effect::NewGame && next.boards != inForce.options.boards && next.seed == noSeed) {
        playAlike();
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
    if (m_model.record().terms().isPlayersRun())
        return apply(change);

    PlayOptions next = options();
    next.attempts = attempts;
    next.boards = 1; // Several boards have no choice of tries.
    saveOptions(m_settings, next, options(), m_lists.list());
    m_dealer.setOptions(next);
    m_settings.set(setting::attempts, attempts);
    playPractice();
    return Effect::NewGame;
}

void Session::chooseBoards(int boards)
{
    PlayOptions next = options();
    next.boards = boards;
    m_dealer.setOptions(next);
    m_dealer.restart();
    m_settings.set(setting::boards, boards);
    playAlike();
}

} // namespace wordle
