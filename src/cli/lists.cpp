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
                        .separator = commandLine.text("separator"),
                        .noNames = commandLine.has("no-names"),
                        .phrases = commandLine.has("phrases"),
                        .leftOut = commandLine.items("leave-out"),
                        .broughtBack = commandLine.items("bring-back")};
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
    return std::get<WordList>(std::move(result));
}

struct Remark {
    QString assumed;
    QString advice; ///< The option that corrects it.
};

Remark remarkOn(Assumption assumption, const ReadReport &read)
{
    const ReadOptions &used = read.used;
    const QString meanings = used.meaningColumn.value_or(noColumn) == noColumn
                                 ? "no meanings"
                                 : QString("meanings in column %1").arg(*used.meaningColumn + 1);
    switch (assumption) {
    case Assumption::Encoding:
        return {"not Unicode; assumed " + used.encoding, "Set another with --encoding NAME."};
    case Assumption::Sheet:
        return {QString("read sheet %1 of %2, '%3'")
                    .arg(*used.sheet + 1)
                    .arg(read.sheets.size())
                    .arg(read.sheets[*used.sheet]),
                "Choose another with --sheet N."};
    case Assumption::Separator:
        return {"assumed the separator '" + used.separator + '\'', "Set another with --separator TEXT."};
    case Assumption::EveryCell:
        return {"took every cell as a word", "If it is a table, give --column N."};
    case Assumption::Header:
        return *used.header ? Remark{"assumed that the first row is a header", "If it is an entry, give --header no."}
                            : Remark{"assumed that the first row is an entry", "If it is a header, give --header yes."};
    case Assumption::Title:
        return {"assumed that '" + read.title + "' is a title", "If it is an entry, give --bring-back WORD."};
    case Assumption::HeadingPlayed:
        return {"assumed that '" + read.heading + "' is an entry", "If it is a heading, give --leave-out WORD."};
    case Assumption::Columns:
        return {QString("assumed words in column %1 and %2").arg(*used.column + 1).arg(meanings),
                "Set them with --column N and --meaning-column N."};
    case Assumption::Pairs:
        return {"assumed " + meanings, "If those are words too, give --column all."};
    case Assumption::Language:
        return {"assumed the language " + used.language +
                    (read.otherLanguage.isEmpty() ? "" : ", though it may be " + read.otherLanguage),
                "Set another with --language TAG."};
    }
    return {};
}

/// The options for the layout do not apply to a file of guesses, so only `isSecrets` adds them.
void reportAssumptions(const QString &path, const WordList &list, bool isSecrets)
{
    for (const Assumption assumption : list.report.assumed) {
        const Remark remark = remarkOn(assumption, list.report);
        const bool canCorrect = isSecrets || assumption == Assumption::Encoding;
        report(QString(path + ": " + remark.assumed + '.' + (canCorrect ? ' ' + remark.advice : QString())));
    }
    if (list.skippedMuch())
        report(QString("%1: skipped %2 entries, so it may have been misread.")
                   .arg(path, QString::number(list.report.lostCount())));
}

} // namespace

QStringList readingOptions()
{
    return {"language", "encoding",  "column",    "header",     "meaning-column",
            "sheet",    "separator", "leave-out", "bring-back", "guesses"};
}

QStringList readingFlags()
{
    return {"no-names", "phrases"};
}

WordList loadSecrets(const QString &path, const CommandLine &commandLine)
{
    const ReadOptions options = readOptionsOf(commandLine);
    WordList list = loadList(path, options);
    reportAssumptions(path, list, true);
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
    reportAssumptions(commandLine.text("guesses"), guesses, false);
    list.addAsGuesses(guesses);
    return list;
}

QString builtinTag(const CommandLine &commandLine)
{
    const QString tag = languageFor(commandLine.text("builtin")).tag;
    return isBuiltinLanguage(tag) ? tag : commandLine.choice("builtin", builtinLanguages());
}

} // namespace wordle::cli
