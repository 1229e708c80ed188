#include "coach/search/boards_advice.h"

#include "coach/search/budget.h"
#include "coach/search/group_sizes.h"
#include "coach/search/play_out.h"
#include "core/sort_by.h"

#include <tuple>

namespace wordle::coach {
namespace {

// These numbers trade the quality of a hint against its time. They were found by trial, with
// tests/benchmarks/boards_games.cpp.

constexpr qsizetype mostGuessesSampled = 32'768;
constexpr std::size_t mostGuessesScored = 6000;
constexpr std::size_t probesPlayed = 10;
constexpr std::size_t answersPlayed = 20;

/// The best guesses of one heat go on to the next, which plays more games.
struct Heat {
    std::size_t guesses;
    std::size_t games;
};
constexpr std::array heats{Heat{probesPlayed + answersPlayed, 100}, Heat{10, 400}, Heat{3, 1600}};
/// Where a game takes more work than this, fewer are played.
constexpr Work workPerGame = 4000;

/// The percentage of each heat's games that there is work for, as a few trial games show.
std::size_t affordablePercent(PlayOut &playOut, WordId guess)
{
    constexpr int trials = 8;
    std::ignore = playOut.costOf(guess, trials);
    return std::size_t(std::clamp<Work>(100 * trials * workPerGame / std::max<Work>(playOut.work(), 1), 1, 100));
}

/// The guesses that could solve a board or tell its words apart, the best by quickScore() first.
WordIds rankedGuesses(const GameState &state, const WordIds &allowed, const Progress &progress)
{
    WordIds guesses = allowed;
    if (const std::size_t most = mostGuessesScored / workPerMarking(state.table().length()); guesses.size() > most) {
        const WordSet answers(state.table(), state.answers());
        const WordIds informative = WordSet(state.table(), allowed).mostInformative(answers, most);
        std::erase_if(guesses,
                      [&](WordId id) { return !state.couldWin(id) && !std::ranges::binary_search(informative, id); });
    }

    std::vector<std::int64_t> scores(state.table().size());
    std::int64_t scoreOfNothing = 0;
    for (const WordIds &words : state.boards()) {
        const std::int64_t count = std::ssize(words);
        scoreOfNothing += bitsInGroup(words.size()) / count;
        forEachSplit(guesses, WordSet(state.table(), words), progress, [&](WordId guess, GroupSizes sizes) {
            std::int64_t bits = 0;
            for (const std::uint32_t size : sizes)
                bits += size > 1 ? bitsInGroup(size) : 0;
            scores[guess] += quickScore(bits / count, std::ranges::binary_search(words, guess) ? parts / count : 0);
        });
    }
    std::erase_if(guesses, [&](WordId guess) { return scores[guess] >= scoreOfNothing; });
    sortBy(guesses, [&](WordId guess) { return scores[guess]; });
    return guesses;
}

/// The best possible words, and the best probes if there is a try to spare for one.
WordIds shortlistOf(const WordIds &ranked, const GameState &state)
{
    std::size_t answers = answersPlayed;
    std::size_t probes = state.attempts() > std::ssize(state.boards()) ? probesPlayed : 0;
    WordIds shortlist;
    for (const WordId guess : ranked) {
        if (std::size_t &room = state.couldWin(guess) ? answers : probes; room > 0) {
            --room;
            shortlist.push_back(guess);
        }
    }
    return shortlist;
}

} // namespace

bool playsAsOneBoard(std::span<const Selection> boards, bool isOpener)
{
    // Good openers differ by less than sample games can show.
    constexpr qsizetype longList = 200;
    return boards.size() == 1 || (isOpener && boards.front().size() > longList);
}

CoachBrief briefForOneOf(CoachBrief brief, std::size_t unsolved)
{
    brief.rule = Rule::Free;
    brief.attempts -= int(unsolved) - 1;
    return brief;
}

SampleLimits boardsSampleLimits(std::span<const Selection> boards)
{
    return {qsizetype(PlayOut::maxWords / boards.size()), mostGuessesSampled};
}

std::optional<WordId> bestOnBoards(const GameState &state, const Progress &progress)
{
    if (std::ranges::any_of(state.boards(), &WordIds::empty))
        return std::nullopt;
    // A word that is sure to be a secret must be played some time, and the sooner it is, the more its colours help
    // elsewhere. The secrets differ, so that holds of a board's only word, and of two words that two boards share.
    for (const WordIds &words : state.boards())
        if (std::ssize(words) <= std::ranges::count(state.boards(), words) &&
            std::ranges::binary_search(state.suggestible(), words.front()))
            return words.front();

    WordIds guesses = shortlistOf(rankedGuesses(state, state.everyday(), progress), state);
    if (guesses.empty())
        guesses = shortlistOf(rankedGuesses(state, state.suggestible(), progress), state);
    if (guesses.empty())
        return std::nullopt;

    PlayOut playOut(state, guesses, heats.back().games);
    const std::size_t percent = affordablePercent(playOut, guesses.front());
    std::vector<double> costs(state.table().size());
    for (const Heat &heat : heats) {
        guesses.resize(std::min(guesses.size(), heat.guesses));
        for (const WordId guess : guesses)
            if (!progress.cancelled)
                costs[guess] = playOut.costOf(guess, heat.games * percent / 100);
        sortBy(guesses, [&](WordId guess) { return costs[guess]; });
    }
    return guesses.front();
}

double extraTriesOnBoards(const GameState &state, WordId guess, WordId better)
{
    if (guess == better || std::ranges::any_of(state.boards(), &WordIds::empty))
        return 0;
    PlayOut playOut(state, {guess, better}, heats.back().games);
    const std::size_t games = heats.back().games * affordablePercent(playOut, better) / 100;
    return std::max(0.0, playOut.costOf(guess, games) - playOut.costOf(better, games));
}

} // namespace wordle::coach
