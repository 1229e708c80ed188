#include "cli/commands.h"
#include "cli/lists.h"
#include "wordlist/builtin.h"

namespace wordle::cli {
namespace {

void reportReading(const WordList &list)
{
    const ReadReport &read = list.report;
    QString choices = "encoding " + read.used.encoding + ", language " + read.used.language;
    if (read.used.column)
        choices += QString(", column %1, header %2")
                       .arg(*read.used.column + 1)
                       .arg(read.used.header.value_or(false) ? "yes" : "no");
    report(QString("%1 read, %2 skipped (%3)").arg(list.dictionary->size()).arg(read.skippedCount()).arg(choices));
    for (const auto &[reason, count] : read.skipped.toStdMap()) {
        report(describe(reason) + ": " + QString::number(count));
        constexpr int examplesOfMany = 10;
        int left = count <= classroomSize ? count : examplesOfMany;
        for (const SkippedEntry &entry : read.firstSkipped)
            if (entry.reason == reason && left-- > 0)
                report("  line " + QString::number(entry.line) + ": " + entry.text);
    }
    if (read.phrases > 0 && !read.used.phrases)
        report(QString("--phrases plays %1 more by their letters").arg(read.phrases));
    if (!list.guesses.isEmpty())
        report(QString("%1 more are guesses only; --allowed prints them too").arg(list.guesses.first()->size()));
}

/// The secrets, then the further guesses.
DictionaryPtr allowedWords(const WordList &list)
{
    const auto all = std::make_shared<Dictionary>(*list.dictionary);
    for (const DictionaryPtr &guesses : list.guesses)
        for (int index = 0; index < guesses->size(); ++index)
            all->add(guesses->spelling(index), guesses->meaning(index));
    return all;
}

DictionaryPtr wordsOfFile(const CommandLine &commandLine)
{
    if (commandLine.operands().size() != 1)
        usageError("words takes one FILE, or --builtin TAG.");
    if (commandLine.has("answers"))
        usageError("--answers goes with --builtin.");
    WordList list = loadSecrets(commandLine.operands().first(), commandLine);
    reportReading(list);
    list = withGuesses(list, commandLine);
    return commandLine.has("allowed") ? allowedWords(list) : list.dictionary;
}

DictionaryPtr builtinWords(const CommandLine &commandLine, int length)
{
    if (!commandLine.operands().isEmpty())
        usageError("words takes a FILE or --builtin TAG, not both.");
    for (const QString &option : readingOptions() + readingFlags() + QStringList{"allowed"})
        if (commandLine.has(option))
            usageError("--" + option + " goes with a FILE.");
    return commandLine.has("answers") ? builtinSecrets(builtinTag(commandLine), length)
                                      : builtinGuesses(builtinTag(commandLine), length);
}

} // namespace

void words(const QStringList &arguments)
{
    const CommandLine commandLine(arguments, readingOptions() + QStringList{"builtin", "length"},
                                  readingFlags() + QStringList{"answers", "meanings", "allowed"});
    const int length = commandLine.length().value_or(anyLength);
    const DictionaryPtr dictionary =
        commandLine.has("builtin") ? builtinWords(commandLine, length) : wordsOfFile(commandLine);
    const QList<int> indices = dictionary->indices(length);
    if (indices.isEmpty())
        throw Failure{ExitCode::BadInput, QString("The list has no words of %1 letters.").arg(length)};
    if (indices.size() < dictionary->size())
        report(QString("%1 of %2 have %3 letters").arg(indices.size()).arg(dictionary->size()).arg(length));
    const bool withMeanings = commandLine.has("meanings");
    for (const int index : indices)
        if (withMeanings)
            print(QString(dictionary->spelling(index) + u'\t' + dictionary->meaning(index)));
        else
            printUtf8(dictionary->utf8Spelling(index));
}

} // namespace wordle::cli
