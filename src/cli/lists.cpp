#include "cli/lists.h"

#include "wordlist/builtin.h"

namespace wordle::cli {
namespace {

QString languageTag(const CommandLine &commandLine)
{
    QString tag = commandLine.language();
    if (isUnknownTag(tag))
        report(QString("The language '%1' is not known, so it is taken as und: every letter is its own.").arg(tag));
    return tag;
}

ReadOptions readOptionsOf(const CommandLine &commandLine)
{
    ReadOptions options{.encoding = commandLine.choice("encoding", encodingNames()),
                        .language = languageTag(commandLine),
                        .separator = commandLine.choice("separator", separatorNames()),
                        .noNames = commandLine.has("no-names"),
                        .phrases = commandLine.has("phrases")};
    const auto index = [&commandLine](const QString &name, int most) {
        const auto number = commandLine.number(name, 1, most);
        return number ? std::optional(*number - 1) : std::nullopt;
    };
    options.column = commandLine.text("column") == "all" ? everyColumn : index("column", maxListColumns);
    options.meaningColumn =
        commandLine.text("meaning-column") == "none" ? noColumn : index("meaning-column", maxListColumns);
    options.sheet = index("sheet", maxSheets);
    if (commandLine.has("header"))
        options.header = commandLine.choice("header", {"yes", "no"}) == "yes";
    return options;
}

WordList loadList(const QString &path, const ReadOptions &options)
{
    Progress progress;
    ReadResult result = readListFile(path, options, progress);
    if (const auto *problem = std::get_if<ReadProblem>(&result))
        throw Failure{ExitCode::BadInput, path + ": " + describe(*problem)};
    const ReadReport &read = std::get<WordList>(result).report;
    if (read.isEncodingAssumed)
        report(QString(path + ": not Unicode; assumed " + read.used.encoding + ". Set another with --encoding NAME."));
    return std::get<WordList>(std::move(result));
}

/// Says which sheet and layout were chosen, where others were as likely. `canCorrect` adds the option that does so.
void reportLayout(const QString &path, const ReadReport &read, const ReadOptions &given, bool canCorrect)
{
    if (read.sheets.size() > 1 && !given.sheet) {
        const int sheet = *read.used.sheet;
        const QString which = QString("%1 of %2, '%3'").arg(sheet + 1).arg(read.sheets.size()).arg(read.sheets[sheet]);
        const char *advice = canCorrect ? " Choose another with --sheet N." : "";
        report(QString(path + ": read sheet " + which + '.' + advice));
    }
    if (read.isSideBySide && read.isLayoutAssumed && !given.column) {
        const char *advice = canCorrect ? " If it is a table, give --column N." : "";
        report(QString(path + ": took every cell as a word." + advice));
    }
}

} // namespace

QStringList readingOptions()
{
    return {"language", "encoding", "column", "header", "meaning-column", "sheet", "separator", "guesses"};
}

QStringList readingFlags()
{
    return {"no-names", "phrases"};
}

WordList loadSecrets(const QString &path, const CommandLine &commandLine)
{
    const ReadOptions options = readOptionsOf(commandLine);
    WordList list = loadList(path, options);
    reportLayout(path, list.report, options, true);
    return list;
}

WordList withGuesses(WordList list, const CommandLine &commandLine)
{
    if (!commandLine.has("guesses"))
        return list;
    // As in the window, the options for sheets and columns describe the file of secrets only.
    const ReadOptions options{.encoding = commandLine.choice("encoding", encodingNames()),
                              .language = list.report.used.language};
    const WordList guesses = loadList(commandLine.text("guesses"), options);
    reportLayout(commandLine.text("guesses"), guesses.report, options, false);
    list.addAsGuesses(guesses);
    return list;
}

QString builtinTag(const CommandLine &commandLine)
{
    const QString tag = languageFor(commandLine.text("builtin")).tag;
    return builtinLanguages().contains(tag) ? tag : commandLine.choice("builtin", builtinLanguages());
}

} // namespace wordle::cli
