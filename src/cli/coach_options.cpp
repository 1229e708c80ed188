#include "cli/coach_options.h"

#include "cli/lists.h"
#include "wordlist/builtin.h"

#include <algorithm>

namespace wordle::cli {
namespace {

int lengthOfExample(const QString &example, const Language &language)
{
    return isPlayable(example, language) ? int(toWord(example, language).size()) : anyLength;
}

int usualLength(const Dictionary &list)
{
    const auto counts = list.countsByLength();
    const int length = counts.contains(classicLength) ? classicLength : counts.key(std::ranges::max(counts.values()));
    if (counts.size() > 1)
        report(QString("Taking the words of %1 letters; --length chooses others.").arg(length));
    return length;
}

void readBuiltinLists(const CommandLine &commandLine, const QString &example, CoachBrief &brief)
{
    for (const char *option : {"answers", "guesses", "language", "encoding"})
        if (commandLine.has(option))
            usageError(QString("--%1 does not go with --builtin.").arg(option));
    const QString tag = builtinTag(commandLine);
    if (brief.length == anyLength)
        brief.length = lengthOfExample(example, languageFor(tag));
    if (brief.length == anyLength)
        brief.length = classicLength;
    brief.answers = builtinSecrets(tag, brief.length);
    brief.guesses = {builtinGuesses(tag, brief.length)};
    brief.neverHinted = builtinNeverHinted(tag);
}

void readListFiles(const CommandLine &commandLine, const QString &example, CoachBrief &brief)
{
    if (!commandLine.has("answers"))
        usageError("The words are needed: --answers FILE or --builtin TAG.");
    const WordList list = loadList(commandLine.text("answers"),
                                   {commandLine.choice("encoding", encodingNames()), languageTag(commandLine)});
    const Language &language = list.dictionary->language();
    brief.answers = list.dictionary;
    brief.guesses = withGuesses(list, commandLine).guesses;
    if (brief.length == anyLength)
        brief.length = lengthOfExample(example, language);
    if (brief.length == anyLength)
        brief.length = usualLength(*brief.answers);
}

} // namespace

QStringList coachOptions()
{
    return {"answers", "guesses", "builtin", "language", "encoding", "length", "attempts", "rule", "threads"};
}

CoachBrief briefOf(const CommandLine &commandLine, const QString &example)
{
    constexpr int mostThreads = 1024;
    CoachBrief brief{.length = commandLine.length().value_or(anyLength),
                     .attempts = commandLine.number("attempts", minAttempts, maxAttempts).value_or(classicAttempts),
                     .rule = commandLine.rule().value_or(Rule::Free),
                     .threads = commandLine.number("threads", 1, mostThreads).value_or(0)};
    if (commandLine.has("builtin"))
        readBuiltinLists(commandLine, example, brief);
    else
        readListFiles(commandLine, example, brief);
    if (!brief.answers->countsByLength().contains(brief.length))
        throw Failure{ExitCode::BadInput, QString("The list has no answers of %1 letters.").arg(brief.length)};
    return brief;
}

Word wordOf(const QString &text, const CoachBrief &brief)
{
    const Language &language = brief.answers->language();
    if (lengthOfExample(text, language) != brief.length)
        usageError(QString("'%1' is not a word of %2 letters.").arg(text, QString::number(brief.length)));
    return toWord(text, language);
}

void refuseOperands(const CommandLine &commandLine)
{
    if (!commandLine.operands().isEmpty())
        usageError("'" + commandLine.operands().first() + "' is not an option.");
}

} // namespace wordle::cli
