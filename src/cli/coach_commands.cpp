#include "cli/commands.h"
#include "cli/lists.h"
#include "coach/solver.h"
#include "wordlist/builtin.h"

#include <algorithm>
#include <climits>
#include <cstdio>
#include <future>

namespace wordle::cli {
namespace {

int lengthOfExample(const QString &example, const Language &language)
{
    return isPlayable(example, language) ? int(toWord(example, language).size()) : anyLength;
}

int defaultLength(const Dictionary &list)
{
    const auto counts = list.countsByLength();
    const int length = counts.contains(classicLength) ? classicLength : counts.key(std::ranges::max(counts.values()));
    if (counts.size() > 1)
        report(QString("Taking the words of %1 letters; --length chooses others.").arg(length));
    return length;
}

void readBuiltinLists(const CommandLine &commandLine, const QString &example, CoachBrief &brief)
{
    for (const QString &option : QStringList{"answers"} + readingOptions() + readingFlags())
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
    const WordList list = loadSecrets(commandLine.text("answers"), commandLine);
    const Language &language = list.dictionary->language();
    brief.answers = list.dictionary;
    brief.guesses = withGuesses(list, commandLine).guesses;
    if (brief.length == anyLength)
        brief.length = lengthOfExample(example, language);
    if (brief.length == anyLength)
        brief.length = defaultLength(*brief.answers);
}

/// Takes the options that rank, hint and solve share, and the command's own.
CommandLine parse(const QStringList &arguments, const QStringList &options, const QStringList &flags = {})
{
    const QStringList shared{"answers", "builtin", "length", "attempts", "rule", "threads"};
    return {arguments, shared + readingOptions() + options, readingFlags() + flags};
}

/// Reads the lists that the options name. The brief has at least one answer of its length.
/// `example`, a word on the command line, gives the length if --length does not.
CoachBrief briefOf(const CommandLine &commandLine, const QString &example = {})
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

/// Adds GUESS=MARKS,MARKS,… to the boards. A board that is solved takes an empty field.
void addRow(QList<Board> &boards, const QString &operand, const CoachBrief &brief)
{
    const QStringList fields = operand.section('=', 1).split(',');
    if (fields.size() != boards.size())
        usageError(QString("'%1' needs %2 fields of marks, one for each board, with commas between them.")
                       .arg(operand, QString::number(boards.size())));
    if (std::ranges::all_of(boards, &Board::isSolved))
        usageError("'" + operand + "' comes after every board has been solved.");
    for (int index = 0; index < boards.size(); ++index) {
        const QString number = QString::number(index + 1);
        if (boards[index].isSolved() && !fields[index].isEmpty())
            usageError("'" + operand + "' has marks for board " + number + ", which is solved. Leave its field empty.");
        if (!boards[index].isSolved() && fields[index].isEmpty())
            usageError("'" + operand + "' has no marks for board " + number + ", which is not solved.");
        if (!fields[index].isEmpty())
            boards[index].rows += markedGuessOf(operand.section('=', 0, 0) + '=' + fields[index], brief);
    }
    if (std::ranges::count(fields, QString(brief.length, '*')) > 1)
        usageError("'" + operand + "' solves more than one board, but their secrets differ.");
}

QList<Board> boardsOf(const QStringList &operands, int count, const CoachBrief &brief)
{
    if (brief.answers->countsByLength().value(brief.length) < count)
        throw Failure{
            ExitCode::BadInput,
            QString("The list has too few answers of %1 letters for %2 boards.").arg(brief.length).arg(count)};
    QList<Board> boards(count, {&brief.answers->language(), brief.length, brief.attempts});
    for (const QString &operand : operands) {
        if (count == 1)
            boards.first().rows += markedGuessOf(operand, brief);
        else
            addRow(boards, operand, brief);
    }
    if (count > 1 && std::ranges::all_of(boards, &Board::isSolved))
        throw Failure{ExitCode::BadInput, "Every board is solved."};
    return boards;
}

QString wordsRemaining(int count)
{
    return QString(count == 1 ? "%1 word remains" : "%1 words remain").arg(count);
}

void printHint(const Hint &result, const QList<Board> &boards)
{
    if (result.possible == 0 && boards.size() == 1)
        throw Failure{ExitCode::BadInput, "No word fits these marks."};
    for (int index = 0; index < boards.size(); ++index)
        if (result.boards[index].count == 0 && !boards[index].isSolved())
            throw Failure{ExitCode::BadInput, QString("No word fits the marks of board %1.").arg(index + 1)};
    if (result.guess.isEmpty())
        throw Failure{ExitCode::BadInput, "Only words that are never suggested fit these marks."};
    if (result.amongGuesses)
        report(u"No answer fits these marks, so other allowed guesses were taken as answers.");
    if (result.mayLose)
        report(u"No way was found to solve every possible word in the attempts left.");
    print(result.guess);
    if (boards.size() == 1) {
        print(wordsRemaining(result.possible));
        return;
    }
    for (int index = 0; index < boards.size(); ++index) {
        const QString state = boards[index].isSolved() ? "solved" : wordsRemaining(result.boards[index].count);
        print(QString("board %1: %2").arg(index + 1).arg(state));
    }
}

std::variant<Solution, SolveProblem> solveShowingProgress(const CoachBrief &brief, const SolveOptions &options)
{
    Progress progress;
    if (!reportsGoToTerminal())
        return wordle::solve(brief, options, progress);
    auto result = std::async(std::launch::async, [&] { return wordle::solve(brief, options, progress); });
    bool shown = false;
    for (; result.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready; shown = true)
        std::fprintf(stderr, "\rSearching: %3d%%", progress.percent.load());
    if (shown)
        std::fputs("\r               \r", stderr);
    return result.get();
}

void printSolution(const Solution &solution, int attempts)
{
    for (const SolvedAnswer &game : solution.answers)
        print(QString(game.guesses.join(' ') + (game.lost ? " (lost: " + game.answer + ')' : QString())));
    const double average = double(solution.total) / double(solution.answers.size());
    print(QString("total %1 average %2 worst %3 %4")
              .arg(solution.total)
              .arg(average, 0, 'f', 4)
              .arg(solution.worst)
              .arg(solution.proved ? "proved" : "found"));
    if (solution.lost == 0)
        return;
    flushResults();
    report(QString(solution.proved ? "It is impossible to solve every answer with --attempts %1: %2 of %3 lost."
                                   : "No way was found to solve every answer with --attempts %1: %2 of %3 lost.")
               .arg(attempts)
               .arg(solution.lost)
               .arg(solution.answers.size()));
}

} // namespace

void rank(const QStringList &arguments)
{
    constexpr int defaultTop = 10;
    const CommandLine commandLine = parse(arguments, {"top"});
    refuseOperands(commandLine);
    const int top = commandLine.number("top", 1, INT_MAX).value_or(defaultTop);
    Progress progress;
    for (const auto &[word, bits] : wordle::rank(briefOf(commandLine), top, progress))
        print(QString(word + ' ' + QString::number(bits, 'f', 4)));
}

void hint(const QStringList &arguments)
{
    const CommandLine commandLine = parse(arguments, {"boards"}, {"familiar", "elsewhere"});
    const bool isElsewhere = commandLine.has("elsewhere");
    if (isElsewhere && !commandLine.has("builtin"))
        usageError("--elsewhere needs --builtin TAG.");
    const int boardCount = commandLine.has("boards") ? commandLine.choice("boards", {"1", "2", "4", "8"}).toInt() : 1;
    for (const char *option : {"elsewhere", "rule"})
        if (boardCount > 1 && commandLine.has(option))
            usageError(QString("--%1 does not go with several boards.").arg(option));
    const QStringList operands = commandLine.operands();
    CoachBrief brief = briefOf(commandLine, operands.value(0).section('=', 0, 0));
    const QString tag = brief.answers->language().tag;
    if (isElsewhere) {
        brief.answers = brief.likely = builtinLikely(tag, brief.length);
        brief.lastResort = builtinLastResort(tag);
    }
    if (isElsewhere || commandLine.has("familiar"))
        brief.everyday = builtinEveryday(tag, brief.length);
    if (!commandLine.has("attempts"))
        brief.attempts = attemptsFor(boardCount);
    const QList<Board> boards = boardsOf(operands, boardCount, brief);
    if (operands.size() >= brief.attempts)
        throw Failure{ExitCode::BadInput, brief.attempts < maxAttempts ? "No attempts are left; --attempts allows more."
                                                                       : "No attempts are left."};

    Progress progress;
    printHint(hintOnBoards(brief, boards, progress), boards);
}

void solve(const QStringList &arguments)
{
    const CommandLine commandLine = parse(arguments, {"first"}, {"exact"});
    refuseOperands(commandLine);
    const CoachBrief brief = briefOf(commandLine, commandLine.text("first"));
    const Word first = commandLine.has("first") ? wordOf(commandLine.text("first"), brief) : Word();
    const auto result = solveShowingProgress(brief, {first, commandLine.has("exact")});
    // Nothing cancels the search here, and the brief has answers.
    if (std::holds_alternative<SolveProblem>(result))
        throw Failure{ExitCode::BadInput, "'" + commandLine.text("first") + "' is not among the allowed guesses."};
    printSolution(std::get<Solution>(result), brief.attempts);
}

} // namespace wordle::cli
