#include "cli/lists.h"

#include "wordlist/builtin.h"

namespace wordle::cli {

WordList loadList(const QString &path, const ReadOptions &options)
{
    Progress progress;
    ReadResult result = readListFile(path, options, progress);
    if (const auto *problem = std::get_if<ReadProblem>(&result))
        throw Failure{ExitCode::BadInput, path + ": " + describe(*problem)};
    const ReadReport &read = std::get<WordList>(result).report;
    if (read.isEncodingAssumed)
        report(QString(path + ": not Unicode; assumed " + read.used.encoding + ". Set another with --encoding NAME."));
    if (read.sheets.size() > 1 && !options.sheet)
        report(QString(path + QString(": read sheet %1 of %2, '%3'. Choose another with --sheet N.")
                                  .arg(*read.used.sheet + 1)
                                  .arg(read.sheets.size())
                                  .arg(read.sheets[*read.used.sheet])));
    if (read.isSideBySide && read.isLayoutAssumed && !options.column)
        report(QString(path + ": took every cell as a word. If it is a table, give --column N."));
    return std::get<WordList>(std::move(result));
}

WordList withGuesses(WordList list, const CommandLine &commandLine)
{
    if (commandLine.has("guesses"))
        list.addAsGuesses(loadList(commandLine.text("guesses"),
                                   {commandLine.choice("encoding", encodingNames()), list.report.used.language}));
    return list;
}

QString builtinTag(const CommandLine &commandLine)
{
    const QString tag = languageFor(commandLine.text("builtin")).tag;
    return builtinLanguages().contains(tag) ? tag : commandLine.choice("builtin", builtinLanguages());
}

QString languageTag(const CommandLine &commandLine)
{
    QString tag = commandLine.language();
    if (isUnknownTag(tag))
        report(QString("The language '%1' is not known, so it is taken as und: every letter is its own.").arg(tag));
    return tag;
}

} // namespace wordle::cli
