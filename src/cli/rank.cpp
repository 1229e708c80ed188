#include "cli/coach_call.h"
#include "cli/commands.h"
#include "coach/solver.h"

#include <climits>

namespace wordle::cli {

void rank(const QStringList &arguments)
{
    constexpr int usualTop = 10;
    const Call call(arguments, coachOptions() << "top");
    refuseOperands(call);
    const int top = call.number("top", 1, INT_MAX).value_or(usualTop);
    Progress progress;
    for (const auto &[word, bits] : wordle::rank(briefOf(call), top, progress))
        print(QString(word + ' ' + QString::number(bits, 'f', 4)));
}

} // namespace wordle::cli
