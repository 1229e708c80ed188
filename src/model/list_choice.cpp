#include "model/list_choice.h"

#include "wordlist/builtin.h"

#include <QFileInfo>

#include <utility>

namespace wordle {
namespace {

/// The length at which a player's own list opens, given the one that was being played.
int openingLength(const WordSource &words, int current)
{
    constexpr int classList = 500;
    constexpr int dictionary = 10'000;
    constexpr int enoughToPlay = 100;
    const QMap<int, int> counts = words.countsByLength();
    const int size = words.secrets(anyLength)->size();
    const int length = current == anyLength ? classicLength : current;
    // "Any" suits a class's list; in a whole dictionary it would mostly draw very long words.
    const bool isThin = size < classList || (size < dictionary && counts.value(length) < enoughToPlay);
    return counts.size() > 1 && isThin ? anyLength : length;
}

} // namespace

ListChoice::ListChoice(Settings &settings, Library &library, Dealer &dealer, const QString &systemLanguage,
                       const History &history)
    : m_settings(settings), m_library(library), m_dealer(dealer), m_builtinLanguage(builtinLanguages().first())
{
    // A history with no language saved is from version 1.0, which was in Spanish on a Spanish system, else English.
    const QString system = languageFor(systemLanguage).tag;
    const QString chosen = settings.get(setting::builtinLanguage);
    if (builtinLanguages().contains(chosen)) {
        m_builtinLanguage = chosen;
    } else if (builtinLanguages().contains(system) && (system == "es" || history.latest(1).isEmpty())) {
        m_builtinLanguage = system;
        settings.set(setting::builtinLanguage, system);
    }
    use(library.builtin(m_builtinLanguage), std::nullopt);
    connect(&library.reading(), &Job::cancelled, this, [this] {
        m_choosing = false;
        m_waiting = nullptr;
    });
}

KnownList ListChoice::describe(const QString &path) const
{
    return m_settings.knownList(QFileInfo(path).absoluteFilePath());
}

void ListChoice::open(const KnownList &list, const Step &then)
{
    read(list, then, [this](const WordSource &words) {
        use(words, std::nullopt);
        m_settings.set(setting::list, words.path());
        if (words.isBuiltin()) {
            m_settings.set(setting::builtinLanguage, m_builtinLanguage);
        } else {
            m_settings.remember(words.list());
            m_settings.set(setting::listLength, m_dealer.options().length);
        }
    });
}

void ListChoice::borrow(const KnownList &list, std::optional<int> length, const Step &then)
{
    read(list, then, [this, length](const WordSource &words) { use(words, length); });
}

void ListChoice::read(const KnownList &list, const Step &then, const std::function<void(const WordSource &)> &use)
{
    m_choosing = true;
    m_waiting = then;
    m_library.load(list, [this, path = list.path, use](const Library::Loaded &loaded) {
        if (const auto *words = std::get_if<WordSource>(&loaded)) {
            use(*words);
            takeWaitingStep();
            emit opened();
            reportGuesses(*words);
        } else {
            m_waiting = nullptr;
            m_choosing = false;
            emit failed(path, std::get<ReadProblem>(loaded));
        }
    });
}

void ListChoice::restore(std::optional<int> length)
{
    const QString path = m_settings.get(setting::list);
    if (path.isEmpty())
        return;
    m_choosing = true;
    m_library.load(m_settings.knownList(path), [this, path, length](const Library::Loaded &loaded) {
        if (const auto *words = std::get_if<WordSource>(&loaded))
            use(*words, length.value_or(m_settings.get(setting::listLength)));
        takeWaitingStep();
        if (const auto *problem = std::get_if<ReadProblem>(&loaded))
            emit lost(path, *problem);
        else
            reportGuesses(std::get<WordSource>(loaded));
    });
}

void ListChoice::readAgain()
{
    m_choosing = true;
    m_library.load(words().list(), [this](const Library::Loaded &loaded) {
        const auto *edited = std::get_if<WordSource>(&loaded);
        if (edited != nullptr)
            use(*edited, m_dealer.options().length);
        takeWaitingStep();
        emit readAfterEdit(edited != nullptr ? std::nullopt : std::optional(std::get<ReadProblem>(loaded)));
        if (edited != nullptr)
            reportGuesses(*edited);
    });
}

void ListChoice::reportGuesses(const WordSource &words)
{
    if (const auto problem = words.files().guessesProblem)
        emit guessesLost(words.list().guessesPath, *problem);
}

void ListChoice::use(const WordSource &words, std::optional<int> length)
{
    const int current = m_dealer.options().length;
    if (!words.isBuiltin()) {
        m_dealer.use(words, length ? *length : openingLength(words, current));
        return;
    }
    m_builtinLanguage = words.language().tag;
    m_dealer.use(words, length.value_or(m_dealer.words().isBuiltin() ? current : m_settings.get(setting::length)));
}

void ListChoice::setLenient(const QString &path, bool lenient)
{
    KnownList list = m_settings.knownList(path);
    list.lenient = lenient;
    m_settings.remember(list);
    if (words().path() == path)
        m_dealer.setLenient(lenient);
}

void ListChoice::setPreviewed(const QString &path)
{
    KnownList list = m_settings.knownList(path);
    list.previewed = true;
    m_settings.remember(list);
}

void ListChoice::whenReady(const Step &step)
{
    m_waiting = step;
    if (!m_choosing && Library::isEdited(words()))
        readAgain();
    else if (!m_choosing)
        takeWaitingStep();
}

void ListChoice::takeWaitingStep()
{
    m_choosing = false;
    if (const Step step = std::exchange(m_waiting, nullptr))
        step();
}

void ListChoice::dropWaitingStep()
{
    m_waiting = nullptr;
    if (!m_choosing)
        m_library.reading().abandon();
}

void ListChoice::withWordsOf(const GameRecord &record,
                             const std::function<void(const std::optional<WordSource> &)> &use)
{
    if (record.listPath.isEmpty()) {
        use(m_library.builtin(record.puzzle.language));
        return;
    }
    whenReady([this, record, use] {
        if (record.listPath == words().path() && record.puzzle.language == words().language().tag) {
            use(words());
            return;
        }
        KnownList list = m_settings.knownList(record.listPath);
        list.options.language = record.puzzle.language;
        m_library.load(list, [use](const Library::Loaded &loaded) {
            const auto *words = std::get_if<WordSource>(&loaded);
            use(words ? std::optional(*words) : std::nullopt);
        });
    });
}

} // namespace wordle
