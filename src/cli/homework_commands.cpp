#include "cli/commands.h"
#include "cli/console.h"
#include "cli/lists.h"
#include "core/csv.h"
#include "homework/class_results.h"

#include <QFileInfo>
#include <QSaveFile>

namespace wordle::cli {

void assign(const QStringList &arguments)
{
    const CommandLine commandLine(arguments, readingOptions() + QStringList{"output", "attempts", "title", "length"},
                                  readingFlags());
    const QString output = commandLine.text("output");
    if (commandLine.operands().size() != 1 || !output.endsWith(".wordle", Qt::CaseInsensitive))
        usageError("assign takes one FILE, and --output NAME.wordle.");
    if (commandLine.has("guesses"))
        usageError("An assignment accepts any letters as a guess, so it takes no --guesses.");
    const int attempts = commandLine.number("attempts", minAttempts, maxAttempts).value_or(classicAttempts);
    const int length = commandLine.length().value_or(anyLength);

    const QString path = commandLine.operands().first();
    const WordList list = loadSecrets(path, commandLine);
    for (const SkippedEntry &entry : list.report.firstSkipped)
        if (isLost(entry.reason))
            report(QString("Skipped line %1, %2: %3")
                       .arg(QString::number(entry.line), entry.text, describe(entry.reason)));
    const QString title = commandLine.has("title") ? commandLine.text("title") : QFileInfo(path).completeBaseName();
    Assignment assignment = Assignment::of(*list.dictionary, list.dictionary->indices(length), title);
    assignment.attempts = attempts;
    if (!assignment.isValid())
        throw Failure{ExitCode::BadInput, QString("An assignment has 1 to %1 words, and this would have %2.")
                                              .arg(maxAssignedWords)
                                              .arg(assignment.words.size())};
    if (std::holds_alternative<Submission>(readHomework(output)))
        throw Failure{ExitCode::BadInput, output + ": This is a pupil's result. Choose another name."};
    QSaveFile file(output);
    if (!file.open(QIODevice::WriteOnly) || file.write(toFile(assignment)) < 0 || !file.commit())
        throw Failure{ExitCode::BadInput, output + ": " + file.errorString()};
}

void results(const QStringList &arguments)
{
    const CommandLine commandLine(arguments, {});
    if (commandLine.operands().isEmpty())
        usageError("results takes one or more files that pupils have handed in.");
    Progress progress;
    const ClassResults results(readHomework(commandLine.operands(), progress));
    for (const QString &note : results.notes())
        report(note);
    if (results.pupilCount() == 0)
        throw Failure{ExitCode::BadInput, "There is no result to show."};
    for (const QStringList &row : results.table())
        print(toCsv({row}, ',').remove("\r\n"));
}

} // namespace wordle::cli
