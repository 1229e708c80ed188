#include "coach/coach.h"

#include <algorithm>

namespace wordle {
namespace {

struct Entry {
    QString spelling;
    Word word;
};

QList<Entry> fitting(const Dictionary &list, int length, const QList<MarkedGuess> &played, const Progress &progress)
{
    QList<Entry> entries;
    for (const int place : list.places(length)) {
        if (progress.cancelled)
            break;
        const Word word = list.word(place);
        if (std::ranges::all_of(played, [&](const MarkedGuess &g) { return check(word, g.word) == g.marks; }))
            entries += Entry{list.spelling(place), word};
    }
    return entries;
}

QHash<QString, int> groupsOf(const Word &guess, const QList<Entry> &possible)
{
    QHash<QString, int> groups;
    for (const Entry &entry : possible)
        ++groups[toText(check(entry.word, guess))];
    return groups;
}

Hint advise(const CoachBrief &brief, const QList<Entry> &possible, int left, const Progress &progress)
{
    Hint hint{int(possible.size())};
    for (const Entry &entry : possible.mid(0, 1000)) {
        if (progress.cancelled || (brief.neverHinted && brief.neverHinted->find(entry.word)))
            continue;
        hint.words += entry.spelling;
        if (hint.words.size() > 1 + 100'000 / possible.size())
            continue;
        if (const auto groups = groupsOf(entry.word, possible); groups.size() > hint.groups) {
            hint.guess = entry.spelling;
            hint.couldWin = true;
            hint.groups = int(groups.size());
            hint.largestGroup = *std::max_element(groups.begin(), groups.end());
        }
    }
    hint.mayLose = left <= 2 && hint.possible > 1 && hint.largestGroup >= left;
    return hint;
}

} // namespace

Hint hint(const CoachBrief &brief, const QList<MarkedGuess> &played, Progress &progress)
{
    auto possible = fitting(*brief.answers, brief.length, played, progress);
    const bool amongGuesses = possible.isEmpty();
    for (const DictionaryPtr &list : brief.guesses)
        if (possible.isEmpty())
            possible = fitting(*list, brief.length, played, progress);
    Hint result = advise(brief, possible, brief.attempts - int(played.size()), progress);
    result.amongGuesses = amongGuesses;
    return result;
}

Review review(const CoachBrief &brief, const Game &game, Progress &progress)
{
    Review result{{}, !brief.answers->find(game.secret())};
    QList<MarkedGuess> played;
    for (const MarkedGuess &guess : game.guesses()) {
        auto possible = fitting(*brief.answers, brief.length, played, progress);
        if (result.answerOutside)
            possible += Entry{game.puzzle().secret, game.secret()};
        const Hint best = advise(brief, possible, brief.attempts - int(played.size()), progress);
        const auto groups = groupsOf(guess.word, possible);
        const int after = groups.value(toText(guess.marks));
        qint64 worse = 0;
        for (const int size : groups)
            worse += size * ((size > after) + (size >= after));
        result.guesses += ReviewedGuess{best.possible,
                                        after,
                                        best.guess,
                                        std::min(100, int(groups.size()) * 100 / std::max(1, best.groups)),
                                        int(50 * worse / std::max(1, best.possible)),
                                        breach(Rule::Fit, played, guess.word)};
        played += guess;
    }
    return result;
}

} // namespace wordle
