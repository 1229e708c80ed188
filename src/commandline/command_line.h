#pragma once

#include "core/rule.h"

#include <QCommandLineParser>

#include <optional>

namespace wordle {

enum class ExitCode : std::uint8_t { Success, BadInput, UsageError };

/// Thrown to end the program with one line on standard error. Scripts read it, so it is in English.
struct Failure {
    ExitCode code;
    QString message;
};

/// The arguments of either program. Whatever is wrong with them throws a Failure that names it.
class CommandLine
{
public:
    /// `options` take a value and `flags` do not. Both are named without their dashes.
    CommandLine(const QStringList &arguments, const QStringList &options, const QStringList &flags = {});

    [[nodiscard]] bool has(const QString &name) const { return m_parser.isSet(name); }
    [[nodiscard]] QStringList given() const { return m_parser.optionNames(); }
    [[nodiscard]] QString text(const QString &name) const { return m_parser.value(name); }
    /// The items of a comma-separated option, which may be given more than once.
    [[nodiscard]] QStringList items(const QString &name) const;
    [[nodiscard]] std::optional<int> number(const QString &name, int least, int most) const;

    /// One of `allowed`, in any case; empty if the option is not given.
    [[nodiscard]] QString choice(const QString &name, const QStringList &allowed) const;

    /// --length, which is a number or "any".
    [[nodiscard]] std::optional<int> length() const;
    [[nodiscard]] std::optional<Rule> rule() const;
    /// --language, which must look like a tag but need not be one that we know.
    [[nodiscard]] QString language() const;

    /// The arguments that are not options.
    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }

private:
    QCommandLineParser m_parser;
};

[[noreturn]] void usageError(const QString &message);

} // namespace wordle
