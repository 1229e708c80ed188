#include "model/list_choice.h"

#include "wordlist/builtin.h"

#include <QFileInfo>

namespace wordle {
namespace {

QString startingLanguage(Settings &settings, const History &history, const QString &systemLanguage)
{
    if (QString chosen = settings.get(setting::builtinLanguage); isBuiltinLanguage(chosen))
        return chosen;
    QString system = systemLanguage.section('-', 0, 0);
    if (system == "en" || !isBuiltinLanguage(system))
        return "en";

    // A history with no language saved is from version 1.0, which was in Spanish on a Spanish system, else English.
    const auto games = history.latest(1);
    if (games.failed())
        return system; // Unsaved, since the settings that could tell may be out of reach too.
    if (system != "es" && !games.value().isEmpty())
        return "en";
    settings.set(setting::builtinLanguage, system);
    return system;
}

} // namespace

ListChoice::ListChoice(Settings &settings, Library &library, Job &loading, const History &history,
                       const QString &systemLanguage)
    : m_settings(settings), m_library(library), m_loading(loading), m_folder(history.folder()),
      m_builtinLanguage(startingLanguage(settings, history, systemLanguage))
{
    if (const QString path = settings.get(setting::list); path.isEmpty())
        adopt(WordSource(m_builtinLanguage));
    else
        m_list = settings.knownList(path);
}

KnownList ListChoice::describe(const QString &path) const
{
    return m_settings.knownList(QFileInfo(path).absoluteFilePath());
}

QList<KnownList> ListChoice::recent() const
{
    QList<KnownList> lists = m_settings.knownLists();
    for (const QString &path : m_folder.pastedLists()) // Those that came with an import have never been opened.
        if (std::ranges::find(lists, path, &KnownList::path) == lists.end())
            lists += KnownList{path};
    return lists;
}

void ListChoice::take(const KnownList &list, const WordSource &words)
{
    m_list = list;
    m_words = words;
    if (words.isBuiltin())
        m_builtinLanguage = words.language().tag;
}

void ListChoice::adopt(const WordSource &words)
{
    KnownList list = words.isBuiltin() ? KnownList::builtin(words.language().tag) : words.own()->description;
    list.lenient = words.isLenient();
    take(list, words);
}

void ListChoice::withWords(const UseWords &use)
{
    if (m_words && (m_words->isBuiltin() || !Library::isEdited(*m_words->own()))) {
        use(WordSource(*m_words));
        return;
    }
    m_library.load(m_list, m_loading, [this, use](const Library::Loaded &loaded) {
        ListReport report{m_words ? ListReport::Edited : ListReport::Reloaded, m_list, loaded};
        if (const auto *words = std::get_if<WordSource>(&loaded)) {
            m_words = *words;
        } else if (m_words) {
            report.kind = ListReport::FormerWords;
        } else {
            report.kind = ListReport::BuiltinInstead;
            adopt(WordSource(m_builtinLanguage));
        }
        use(WordSource(*m_words));
        emit reported(report);
    });
}

void ListChoice::open(const KnownList &list, Duration duration, const UseWords &use,
                      const std::function<void()> &otherwise)
{
    m_library.load(list, m_loading, [=, this](const Library::Loaded &loaded) {
        const auto *words = std::get_if<WordSource>(&loaded);
        if (words == nullptr) {
            otherwise();
            emit reported({ListReport::Failed, list, loaded});
            return;
        }
        take(list, *words);
        if (duration == Duration::Always) {
            m_settings.set(setting::list, list.path);
            if (words->isBuiltin())
                m_settings.set(setting::builtinLanguage, m_builtinLanguage);
            else
                m_settings.remember(list);
        }
        use(*words);
        if (!words->isBuiltin())
            emit reported({ListReport::Opened, list, loaded});
    });
}

void ListChoice::amend(const QString &path, const std::function<void(KnownList &)> &change)
{
    KnownList remembered = m_settings.knownList(path);
    change(remembered);
    m_settings.remember(remembered);
    if (m_list.path != path)
        return;
    change(m_list);
    if (m_words)
        m_words->setLenient(m_list.lenient);
}

void ListChoice::forget(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    m_settings.forget(paths);
    if (paths.contains(m_settings.get(setting::list)))
        m_settings.set(setting::list, QString());
    if (paths.contains(m_list.path))
        adopt(WordSource(m_builtinLanguage));
}

} // namespace wordle
