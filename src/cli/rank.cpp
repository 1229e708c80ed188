#include "cli/coach_options.h"
#include "cli/commands.h"
#include "coach/solver.h"

#include <climits>

namespace wordle::cli {

void rank(const QStringList &arguments)
{
    constexpr int usualTop = 10;
    const CommandLine commandLine(arguments, coachOptions() << "top");
    refuseOperands(commandLine);
    const int top = commandLine.number("top", 1, INT_MAX).value_or(usualTop);
    Progress progress;
    for (const auto &[word, bits] : wordle::rank(briefOf(commandLine), top, progress))
        print(QString(word + ' ' + QString::number(bits, 'f', 4)));
}

} // namespace wordle::cli
