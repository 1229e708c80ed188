#include "storage/settings.h"

#include <QDir>
#include <QLockFile>

namespace wordle {
namespace {

constexpr int mostKnownLists = 100;

QString listKey(int index, const QString &field)
{
    return QString("list%1/%2").arg(index).arg(field);
}

std::optional<bool> toFlag(const QVariant &value)
{
    const QString text = value.toString();
    return text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
}

std::optional<int> toCount(const QVariant &value, int least = 0)
{
    bool isNumber = false;
    const int number = value.toString().toInt(&isNumber);
    return isNumber && number >= least ? std::optional(number) : std::nullopt;
}

QStringList toWords(const QVariant &value)
{
    return value.toString().split(' ', Qt::SkipEmptyParts);
}

} // namespace

int Settings::get(setting::Number number) const
{
    const int stored = toCount(value(number.key)).value_or(number.standard);
    return stored >= number.least && stored <= number.most ? stored : number.standard;
}

bool Settings::get(setting::Flag flag) const
{
    return toFlag(value(flag.key)).value_or(flag.standard);
}

QString Settings::get(setting::Choice choice) const
{
    const QStringList names = choice.all();
    const QString stored = value(choice.key).toString();
    return names.contains(stored) ? stored : names.first();
}

QString Settings::get(setting::RuleName name) const
{
    return ruleName(parseRule(value(name.key).toString()).value_or(allRules().first()));
}

QList<KnownList> Settings::knownLists() const
{
    if (!m_folder.isAway())
        m_file.sync();
    QList<KnownList> lists;
    for (int index = 0; index < mostKnownLists; ++index) {
        const auto field = [&](const char *name) { return m_file.value(listKey(index, name)); };
        if (field("path").toString().isEmpty())
            break;
        // A column of -1 stands for all of them, or for none.
        lists += {.path = field("path").toString(),
                  .options = {.encoding = field("encoding").toString(),
                              .language = field("language").toString(),
                              .sheet = toCount(field("sheet")),
                              .separator = field("separator").toString(),
                              .header = toFlag(field("header")),
                              .column = toCount(field("column"), -1),
                              .meaningColumn = toCount(field("meaningColumn"), -1),
                              .noNames = toFlag(field("noNames")).value_or(false),
                              .phrases = toFlag(field("phrases")).value_or(false),
                              .leftOut = toWords(field("leftOut")),
                              .broughtBack = toWords(field("broughtBack"))},
                  .lenient = toFlag(field("lenient")).value_or(false),
                  .guessesPath = field("guessesPath").toString(),
                  .previewed = toFlag(field("previewed")).value_or(false)};
    }
    for (const ListEdit &edit : m_unsavedEdits)
        edit(lists);
    return lists;
}

KnownList Settings::knownList(const QString &path) const
{
    for (const KnownList &list : knownLists())
        if (list.path == path)
            return list;
    return {path};
}

void Settings::remember(const KnownList &list)
{
    m_unsavedEdits += [list](QList<KnownList> &lists) {
        lists.removeIf([&](const KnownList &other) { return other.path == list.path; });
        lists.prepend(list);
    };
    save();
}

void Settings::forget(const QStringList &paths)
{
    m_unsavedEdits += [paths](QList<KnownList> &lists) {
        lists.removeIf([&](const KnownList &list) { return paths.contains(list.path); });
    };
    save();
}

void Settings::changePaths(const PathChange &change)
{
    for (const setting::Text path : {setting::list, setting::handInFolder})
        m_unsavedValues[path.key] = change(get(path));
    m_unsavedEdits += [change](QList<KnownList> &lists) {
        for (KnownList &list : lists) {
            list.path = change(list.path);
            list.guessesPath = change(list.guessesPath);
        }
    };
    save();
}

void Settings::save()
{
    if ((m_unsavedValues.isEmpty() && m_unsavedEdits.isEmpty()) || m_folder.isAway())
        return;
    for (const auto &[key, value] : m_unsavedValues.asKeyValueRange())
        m_file.setValue(key, value);
    m_unsavedValues.clear();
    m_file.sync(); // QSettings would write later, and make the folder anew if it had gone by then.
    if (m_unsavedEdits.isEmpty())
        return;

    // The lists are numbered, so they are read, edited and written in one piece, with other windows kept out.
    constexpr int lockMilliseconds = 500;
    QDir().mkpath(m_folder.path());
    QLockFile lock(m_folder.path() + "/lists.lock");
    if (!lock.tryLock(lockMilliseconds) && lock.error() == QLockFile::LockFailedError)
        return;
    writeLists(knownLists());
    m_unsavedEdits.clear();
    m_file.sync();
}

void Settings::writeLists(const QList<KnownList> &lists)
{
    for (const QString &group : m_file.childGroups())
        if (group.startsWith("list"))
            m_file.remove(group);
    for (int index = 0; index < lists.size() && index < mostKnownLists; ++index) {
        const KnownList &each = lists[index];
        const auto orEmpty = [](const auto &value) { return value ? QVariant(*value) : QString(); };
        const QVariantMap fields = {{"path", each.path},
                                    {"encoding", each.options.encoding},
                                    {"language", each.options.language},
                                    {"column", orEmpty(each.options.column)},
                                    {"header", orEmpty(each.options.header)},
                                    {"lenient", each.lenient},
                                    {"meaningColumn", orEmpty(each.options.meaningColumn)},
                                    {"sheet", orEmpty(each.options.sheet)},
                                    {"separator", each.options.separator},
                                    {"noNames", each.options.noNames},
                                    {"phrases", each.options.phrases},
                                    {"leftOut", each.options.leftOut.join(' ')},
                                    {"broughtBack", each.options.broughtBack.join(' ')},
                                    {"guessesPath", each.guessesPath},
                                    {"previewed", each.previewed}};
        for (const auto &[name, value] : fields.asKeyValueRange())
            m_file.setValue(listKey(index, name), value);
    }
}

} // namespace wordle
