#include "storage/settings.h"

namespace wordle {
namespace {

constexpr int mostKnownLists = 100;

QString listKey(int index, const char *field)
{
    return QString("list%1/%2").arg(index).arg(field);
}

std::optional<bool> toFlag(const QVariant &value)
{
    const QString text = value.toString();
    return text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
}

std::optional<int> toCount(const QVariant &value)
{
    bool isNumber = false;
    const int number = value.toString().toInt(&isNumber);
    return isNumber && number >= 0 ? std::optional(number) : std::nullopt;
}

} // namespace

int Settings::get(setting::Number number) const
{
    const int value = toCount(m_file.value(number.key)).value_or(number.standard);
    return value >= number.least && value <= number.most ? value : number.standard;
}

bool Settings::get(setting::Flag flag) const
{
    return toFlag(m_file.value(flag.key)).value_or(flag.standard);
}

QString Settings::get(setting::Choice choice) const
{
    const QStringList names = QString(choice.names).split(' ');
    const QString value = m_file.value(choice.key).toString();
    return names.contains(value) ? value : names.first();
}

QString Settings::get(setting::RuleName name) const
{
    return ruleName(parseRule(m_file.value(name.key).toString()).value_or(allRules().first()));
}

QList<KnownList> Settings::knownLists() const
{
    QList<KnownList> lists;
    for (int index = 0; index < mostKnownLists; ++index) {
        const auto field = [&](const char *name) { return m_file.value(listKey(index, name)); };
        if (field("path").toString().isEmpty())
            break;
        lists += {field("path").toString(), field("encoding").toString(), field("language").toString(),
                  toCount(field("column")), toFlag(field("header")),      toFlag(field("lenient")).value_or(false)};
    }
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
    QList<KnownList> lists = knownLists();
    lists.removeIf([&](const KnownList &other) { return other.path == list.path; });
    lists.prepend(list);
    for (int index = 0; index < lists.size() && index < mostKnownLists; ++index) {
        const KnownList &each = lists[index];
        m_file.setValue(listKey(index, "path"), each.path);
        m_file.setValue(listKey(index, "encoding"), each.encoding);
        m_file.setValue(listKey(index, "language"), each.language);
        m_file.setValue(listKey(index, "column"), each.column ? QVariant(*each.column) : QString());
        m_file.setValue(listKey(index, "header"), each.header ? QVariant(*each.header) : QString());
        m_file.setValue(listKey(index, "lenient"), each.lenient);
    }
}

} // namespace wordle
