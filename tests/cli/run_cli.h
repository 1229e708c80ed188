#pragma once

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace wordle::test {

struct CliRun {
    int exitCode; ///< -1 after a crash.
    QByteArray out;
    QByteArray err;
};

/// Runs the real program.
inline CliRun runCli(const QStringList &arguments)
{
    QProcess process;
    process.start(WORDLE_CLI, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Returns the file's path, or nothing if it could not be written.
inline QString writeFile(const QTemporaryDir &folder, const QString &name, const QByteArray &bytes)
{
    QFile file(folder.filePath(name));
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
}

} // namespace wordle::test
