#include "coach/search/game_state.h"
#include "coach/search/group_sizes.h"
#include "coach/search/parallel.h"
#include "coach/solver.h"

#include <cmath>

namespace wordle {

using namespace coach;

QList<RankedGuess> rank(const CoachBrief &brief, int count, Progress &progress)
{
    Alphabet alphabet;
    const GameState state(brief, {}, Selection({brief.answers}, brief.length, alphabet, progress), {}, alphabet,
                          progress);
    const WordSet answers(state.table(), state.answers());
    const WordSpan guesses = state.suggestible();

    // Whole numbers add up the same in any order, so guesses that split the answers alike tie exactly.
    constexpr double unitsPerBit = 1U << 30;
    std::vector<std::int64_t> entropyOfGroup(answers.size() + 1);
    for (std::size_t size = 2; size < entropyOfGroup.size(); ++size)
        entropyOfGroup[size] = std::llround(unitsPerBit * double(size) * std::log2(double(size)));

    constexpr std::size_t batch = 2048;
    std::vector<std::pair<std::int64_t, WordId>> entropies(guesses.size());
    runInParallel((guesses.size() + batch - 1) / batch, brief.threads, progress, 100, [&](std::size_t task) {
        std::size_t next = task * batch;
        const WordSpan some = guesses.subspan(next, std::min(batch, guesses.size() - next));
        forEachSplit(some, answers, progress, [&](WordId guess, GroupSizes sizes) {
            std::int64_t entropy = 0;
            for (const std::uint32_t size : sizes)
                entropy += entropyOfGroup[size];
            entropies[next++] = {entropy, guess};
        });
    });

    const auto end = entropies.begin() + std::clamp<std::ptrdiff_t>(count, 0, std::ssize(entropies));
    std::partial_sort(entropies.begin(), end, entropies.end());
    QList<RankedGuess> ranked;
    for (auto at = entropies.begin(); at != end; ++at)
        ranked += RankedGuess{state.spelling(at->second),
                              double(entropyOfGroup.back() - at->first) / unitsPerBit / double(answers.size())};
    return ranked;
}

} // namespace wordle
