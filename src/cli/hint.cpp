#include "cli/coach_options.h"
#include "cli/commands.h"
#include "wordlist/builtin.h"

namespace wordle::cli {
namespace {

MarkedGuess markedGuessOf(const QString &operand, const CoachBrief &brief)
{
    const auto marks = parseFeedback(operand.section('=', 1));
    if (!marks || marks->isEmpty())
        usageError("'" + operand + "' is not GUESS=MARKS, with * for correct, | for wrong spot and - for not in word.");
    const Word word = wordOf(operand.section('=', 0, 0), brief);
    if (marks->size() != word.size())
        usageError("'" + operand + "' needs one mark for each letter.");
    return {word, *marks};
}

} // namespace

void hint(const QStringList &arguments)
{
    const CommandLine commandLine(arguments, coachOptions(), {"familiar"});
    const QStringList operands = commandLine.operands();
    CoachBrief brief = briefOf(commandLine, operands.value(0).section('=', 0, 0));
    if (commandLine.has("familiar"))
        brief.everyday = builtinEveryday(brief.answers->language().tag, brief.length);
    QList<MarkedGuess> played;
    for (const QString &operand : operands)
        played += markedGuessOf(operand, brief);
    if (played.size() >= brief.attempts)
        throw Failure{ExitCode::BadInput, "No attempts are left; --attempts allows more."};

    Progress progress;
    const Hint result = wordle::hint(brief, played, progress);
    if (result.possible == 0)
        throw Failure{ExitCode::BadInput, "No word fits these marks."};
    if (result.guess.isEmpty())
        throw Failure{ExitCode::BadInput, "Only words that are never suggested fit these marks."};
    if (result.amongGuesses)
        report(u"No answer fits these marks, so every allowed guess was taken as one.");
    if (result.mayLose)
        report(u"No way was found to solve every possible word in the attempts left.");
    print(result.guess);
    print(QString(result.possible == 1 ? "%1 word remains" : "%1 words remain").arg(result.possible));
}

} // namespace wordle::cli
