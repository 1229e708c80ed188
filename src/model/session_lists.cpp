// The part of Session that changes the list.
#include "model/run.h"
#include "model/session.h"

#include <QFileInfo>

namespace wordle {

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
    GameRecord last = m_model.words().path() == list.path ? m_model.record() : GameRecord();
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

} // namespace wordle
