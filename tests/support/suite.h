#pragma once

#include <QCoreApplication>
#include <QFileInfo>
#include <QSignalSpy>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace wordle::test {

/// On Windows, results would otherwise go to the debugger. Qt reads this once, perhaps as the application is made.
inline const bool logsToConsole = qputenv("QT_FORCE_STDERR_LOGGING", "1");

inline auto &suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byFileName;
    return byFileName;
}

/// Runs the suite whose file the first argument names, or all of them. Other arguments go to Qt Test.
inline int runSuites()
{
    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !suites().contains(only))
        qFatal("There is no suite named %s", qPrintable(only));
    int failed = 0;
    for (const auto &[name, make] : suites())
        if (only.isEmpty() || name == only)
            failed += QTest::qExec(make().get(), arguments) != 0;
    return failed;
}

template <typename Suite>
bool addSuite(const char *file)
{
    return suites().emplace(QFileInfo(file).baseName(), [] { return std::make_unique<Suite>(); }).second;
}

/// An outside word list, or an empty path when the build was not told where they are.
inline QString sharedData(const QString &name)
{
    const QString path = WORDLE_SHARED_DIR "/data/" + name;
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace wordle::test

#define WORDLE_SUITE(Suite) static const bool added##Suite = wordle::test::addSuite<Suite>(__FILE__);
