#include "core/checker.h"

namespace wordle {
namespace {
constexpr QStringView markSigns = u"-|*";
} // namespace

Feedback check(const Word &secret, const Word &guess)
{
    Q_ASSERT(secret.size() == guess.size());
    Feedback marks(guess.size(), Mark::Absent);
    Word spare;
    for (int position = 0; position < guess.size(); ++position) {
        if (guess[position] == secret[position])
            marks[position] = Mark::Exact;
        else
            spare += secret[position];
    }
    for (int position = 0; position < guess.size(); ++position)
        if (marks[position] != Mark::Exact && spare.removeOne(guess[position]))
            marks[position] = Mark::Misplaced;
    return marks;
}

std::optional<Feedback> parseFeedback(const QString &text)
{
    Feedback marks;
    for (const QChar sign : text) {
        if (!markSigns.contains(sign))
            return std::nullopt;
        marks += Mark(markSigns.indexOf(sign));
    }
    return marks;
}

} // namespace wordle
