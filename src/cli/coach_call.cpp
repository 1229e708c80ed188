#include "cli/coach_call.h"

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

void readBuiltinLists(const Call &call, const QString &example, CoachBrief &brief)
{
    for (const char *option : {"answers", "guesses", "language", "encoding"})
        if (call.has(option))
            wrongCall(QString("--%1 does not go with --builtin.").arg(option));
    const QString tag = builtinTag(call);
    if (brief.length == anyLength)
        brief.length = lengthOfExample(example, languageFor(tag));
    if (brief.length == anyLength)
        brief.length = classicLength;
    brief.answers = builtinSecrets(tag, brief.length);
    brief.guesses = {builtinGuesses(tag, brief.length)};
    brief.neverHinted = builtinNeverHinted(tag);
}

void readListFiles(const Call &call, const QString &example, CoachBrief &brief)
{
    if (!call.has("answers"))
        wrongCall("The words are needed: --answers FILE or --builtin TAG.");
    const WordList list = loadList(call.text("answers"), {call.choice("encoding", encodingNames()), languageTag(call)});
    const Language &language = list.dictionary->language();
    brief.answers = list.dictionary;
    brief.guesses = withGuesses(list, call).guesses;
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

CoachBrief briefOf(const Call &call, const QString &example)
{
    constexpr int mostThreads = 1024;
    CoachBrief brief{.length = call.length().value_or(anyLength),
                     .attempts = call.number("attempts", minAttempts, maxAttempts).value_or(classicAttempts),
                     .rule = call.rule().value_or(Rule::Free),
                     .threads = call.number("threads", 1, mostThreads).value_or(0)};
    if (call.has("builtin"))
        readBuiltinLists(call, example, brief);
    else
        readListFiles(call, example, brief);
    if (!brief.answers->countsByLength().contains(brief.length))
        throw Failure{ExitCode::BadInput, QString("The list has no answers of %1 letters.").arg(brief.length)};
    return brief;
}

Word wordOf(const QString &text, const CoachBrief &brief)
{
    const Language &language = brief.answers->language();
    if (lengthOfExample(text, language) != brief.length)
        wrongCall(QString("'%1' is not a word of %2 letters.").arg(text, QString::number(brief.length)));
    return toWord(text, language);
}

void refuseOperands(const Call &call)
{
    if (!call.operands().isEmpty())
        wrongCall("'" + call.operands().first() + "' is not an option.");
}

} // namespace wordle::cli
