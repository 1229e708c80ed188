#pragma once

#include "cli/console.h"

#include <QCommandLineParser>

#include <optional>

namespace wordle::cli {

/// A command's arguments. Whatever is wrong with them throws a Failure that names it.
class Call
{
public:
    /// `options` take a value and `flags` do not. Both are named without their dashes.
    Call(const QStringList &arguments, const QStringList &options, const QStringList &flags = {});

    [[nodiscard]] bool has(const QString &name) const { return m_parser.isSet(name); }
    [[nodiscard]] QString text(const QString &name) const { return m_parser.value(name); }
    [[nodiscard]] std::optional<int> number(const QString &name, int least, int most) const;

    /// One of `allowed`, in any case; empty if the option is not given.
    [[nodiscard]] QString choice(const QString &name, const QStringList &allowed) const;

    /// --length, which is a number or "any".
    [[nodiscard]] std::optional<int> length() const;

    /// The arguments that are not options.
    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }

private:
    QCommandLineParser m_parser;
};

[[noreturn]] void wrongCall(const QString &message);

} // namespace wordle::cli
