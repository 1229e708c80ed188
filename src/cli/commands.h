#pragma once

#include <QStringList>

namespace wordle::cli {

// Each command has a row in main.cpp. It takes the arguments that follow its name,
// prints its results, and throws a Failure if it cannot.

void words(const QStringList &arguments);
void rank(const QStringList &arguments);
void hint(const QStringList &arguments);
void solve(const QStringList &arguments);
void assign(const QStringList &arguments);
void results(const QStringList &arguments);

} // namespace wordle::cli
