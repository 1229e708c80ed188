#include "commandline/command_line.h"

#include <QRegularExpression>

namespace wordle {

CommandLine::CommandLine(const QStringList &arguments, const QStringList &options, const QStringList &flags)
{
    for (const QString &name : options)
        m_parser.addOption(QCommandLineOption(name, {}, "value"));
    for (const QString &name : flags)
        m_parser.addOption(QCommandLineOption(name));
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!m_parser.parse(QStringList("program") + arguments))
        usageError(m_parser.errorText());
}

QStringList CommandLine::items(const QString &name) const
{
    static const QRegularExpression comma(R"(\s*,\s*)");
    return m_parser.values(name).join(',').trimmed().split(comma, Qt::SkipEmptyParts);
}

std::optional<int> CommandLine::number(const QString &name, int least, int most) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const int value = text(name).toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        usageError(QString("--%1 takes a number from %2 to %3, not '%4'.")
                       .arg(name, QString::number(least), QString::number(most), text(name)));
    return value;
}

QString CommandLine::choice(const QString &name, const QStringList &allowed) const
{
    if (!has(name))
        return {};
    for (const QString &each : allowed)
        if (each.compare(text(name), Qt::CaseInsensitive) == 0)
            return each;
    usageError(QString("--%1 takes one of %2, not '%3'.").arg(name, allowed.join(", "), text(name)));
}

std::optional<int> CommandLine::length() const
{
    return text("length") == "any" ? anyLength : number("length", minLength, maxLength);
}

std::optional<Rule> CommandLine::rule() const
{
    return parseRule(choice("rule", ruleNames()));
}

QString CommandLine::language() const
{
    static const QRegularExpression form("^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$");
    if (has("language") && !form.match(text("language")).hasMatch())
        usageError(QString("--language takes a tag such as en or pt-BR, not '%1'.").arg(text("language")));
    return text("language");
}

void usageError(const QString &message)
{
    throw Failure{ExitCode::UsageError, message};
}

} // namespace wordle
