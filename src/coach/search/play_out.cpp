#include "coach/search/play_out.h"

#include "coach/search/cost.h"
#include "coach/search/mark_all.h"

#include <cmath>
#include <random>
#include <utility>

namespace wordle::coach {
namespace {

// These numbers were found by trial, with tests/benchmarks/boards_games.cpp.

/// Solving a board is worth as much as this many bits.
constexpr std::int64_t bitsForSolving = 4;
/// Within a sample game, a guess is the best of this many possible words.
constexpr std::size_t wordsTried = 12;
/// What a lost game adds. It is little, as sample games play no probes, and so lose more often than the coach does.
constexpr std::int64_t triesForLoss = 2;
/// A lost game goes on for a while, to tell a near miss from a rout. In a huge alphabet it could take hundreds of
/// tries.
constexpr int mostTriesOver = 6;

WordIds withAnswers(WordIds guesses, const GameState &state)
{
    std::erase_if(guesses, [&](WordId guess) { return state.couldWin(guess); });
    guesses.insert(guesses.end(), state.answers().begin(), state.answers().end());
    std::ranges::sort(guesses);
    guesses.erase(std::ranges::unique(guesses).begin(), guesses.end());
    return guesses;
}

bool holds(const WordIds &words, WordId word)
{
    return std::ranges::find(words, word) != words.end();
}

} // namespace

std::int64_t bitsInGroup(std::size_t words)
{
    static const auto table = [] {
        std::array<std::int64_t, PlayOut::maxWords + 1> bits{};
        for (std::size_t count = 1; count < bits.size(); ++count)
            bits[count] = std::llround(double(parts) * double(count) * std::log2(double(count)));
        return bits;
    }();
    return table[words];
}

std::int64_t quickScore(std::int64_t bitsLeft, std::int64_t chanceToSolve)
{
    return bitsLeft - bitsForSolving * chanceToSolve;
}

PlayOut::PlayOut(const GameState &state, WordIds guesses, std::size_t games)
    : m_state(&state), m_guesses(state.table(), withAnswers(std::move(guesses), state)), m_sizes(state.answers().size())
{
    numberGroups(state);
    std::size_t combinations = 1;
    for (const WordIds &words : state.boards())
        combinations = std::min(combinations * words.size(), games + 1);
    m_hasEveryDeal = combinations <= games;
    if (m_hasEveryDeal)
        dealEvery(combinations);
    else
        dealSample(games);
}

/// Marks can be too large to index an array with, so each guess's groups are numbered from 0.
void PlayOut::numberGroups(const GameState &state)
{
    const std::size_t width = state.answers().size();
    Cells cells;
    markAll(m_guesses, WordSet(state.table(), state.answers()), RowsAre::Guesses, width, cells);
    m_groups.resize(m_guesses.size() * width);
    Numbering numbering(width);
    const auto number = [&](const auto &marks) {
        for (std::size_t row = 0; row < m_guesses.size(); ++row) {
            numbering.clear();
            for (std::size_t cell = row * width; cell < (row + 1) * width; ++cell)
                m_groups[cell] = std::uint16_t(numbering.numberOf(marks[cell]));
        }
    };
    std::visit(number, cells);
}

void PlayOut::dealEvery(std::size_t combinations)
{
    for (std::size_t combination = 0; combination < combinations; ++combination) {
        WordIds secrets;
        std::size_t digits = combination;
        for (const WordIds &words : m_state->boards()) {
            if (const WordId secret = words[digits % words.size()]; !holds(secrets, secret))
                secrets.push_back(secret);
            digits /= words.size();
        }
        if (secrets.size() == m_state->boards().size())
            m_deals.push_back(std::move(secrets));
    }
}

/// Each board deals from its own pack, which is shuffled when it runs out. So its words come up equally often.
void PlayOut::dealSample(std::size_t games)
{
    std::mt19937 random; // Unlike std::shuffle, it gives the same numbers with every library.
    std::vector<WordIds> packs = m_state->boards();
    for (std::size_t game = 0; game < games; ++game) {
        WordIds secrets;
        for (WordIds &pack : packs) {
            const std::size_t next = game % pack.size();
            std::swap(pack[next], pack[next + random() % (pack.size() - next)]);
            // The secrets differ, so a word that an earlier board has taken is passed over.
            for (std::size_t passed = 0; passed < pack.size(); ++passed) {
                if (const WordId secret = pack[(next + passed) % pack.size()]; !holds(secrets, secret)) {
                    secrets.push_back(secret);
                    break;
                }
            }
        }
        if (secrets.size() == packs.size())
            m_deals.push_back(std::move(secrets));
    }
}

double PlayOut::costOf(WordId guess, std::size_t games)
{
    games = m_hasEveryDeal ? m_deals.size() : std::min(games, m_deals.size());
    std::int64_t misses = 0;
    std::int64_t losses = 0;
    for (const WordIds &secrets : std::span(m_deals).first(games)) {
        m_left = m_state->boards();
        // Counting the chance of a miss, instead of whether it came about, gives the same average with less noise.
        misses += parts - play(guess, secrets);
        int tries = 1;
        for (; !std::ranges::all_of(m_left, &WordIds::empty) && tries < m_state->attempts() + mostTriesOver; ++tries)
            misses += parts - play(nextGuess(), secrets);
        losses += tries > m_state->attempts();
    }
    return double(misses + losses * triesForLoss * parts) / parts / double(std::max<std::size_t>(games, 1));
}

std::int64_t PlayOut::play(WordId guess, const WordIds &secrets)
{
    const std::uint16_t *groups = groupsBy(guess);
    std::int64_t chance = 0;
    for (std::size_t board = 0; board < m_left.size(); ++board) {
        WordIds &words = m_left[board];
        if (std::ranges::binary_search(words, guess))
            chance += parts / std::ssize(words);
        m_work += std::ssize(words);
        const std::uint16_t group = groups[secrets[board]];
        std::erase_if(words, [&](WordId word) { return groups[word] != group || word == guess; });
    }
    return std::min(chance, parts);
}

/// A board's only word, or else the best of the words on the boards that have fewest.
WordId PlayOut::nextGuess()
{
    const auto sizeOf = [](const WordIds &words) { return words.empty() ? maxWords + 1 : words.size(); };
    const WordIds &smallest = *std::ranges::min_element(m_left, {}, sizeOf);
    if (smallest.size() == 1)
        return smallest.front();

    std::pair best(noLimit, WordId());
    std::size_t tried = 0;
    const auto tryWords = [&](const WordIds &words) {
        for (std::size_t index = 0; index < words.size() && tried < wordsTried; ++index, ++tried)
            best = std::min(best, {scoreOnBoards(words[index]), words[index]});
    };
    tryWords(smallest);
    for (const WordIds &words : m_left)
        if (&words != &smallest && words.size() <= 2 * smallest.size())
            tryWords(words);
    return best.second;
}

std::int64_t PlayOut::scoreOnBoards(WordId guess)
{
    const std::uint16_t *groups = groupsBy(guess);
    std::int64_t bitsLeft = 0;
    std::int64_t chance = 0;
    for (const WordIds &words : m_left) {
        if (words.empty())
            continue;
        for (const WordId word : words)
            ++m_sizes[groups[word]];
        m_work += std::ssize(words);
        std::int64_t bits = 0;
        for (const WordId word : words)
            bits += bitsInGroup(std::exchange(m_sizes[groups[word]], 0));
        bitsLeft += bits / std::ssize(words);
        if (std::ranges::binary_search(words, guess))
            chance += parts / std::ssize(words);
    }
    return quickScore(bitsLeft, chance);
}

const std::uint16_t *PlayOut::groupsBy(WordId guess) const
{
    return &m_groups[m_guesses.indexOf(guess) * m_state->answers().size()];
}

} // namespace wordle::coach
