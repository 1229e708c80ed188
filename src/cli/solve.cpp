#include "cli/coach_options.h"
#include "cli/commands.h"
#include "coach/solver.h"

#include <cstdio>
#include <future>

namespace wordle::cli {
namespace {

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

void solve(const QStringList &arguments)
{
    const CommandLine commandLine(arguments, coachOptions() << "first", {"exact"});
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
