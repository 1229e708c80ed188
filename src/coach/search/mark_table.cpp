#include "coach/search/mark_table.h"

#include <bitset>
#include <cstring>

namespace wordle::coach {
namespace {

/// How many guesses are judged side by side. The loops over lanes are the ones that the compiler vectorises.
constexpr std::size_t lanes = 64;

/// The splits of some guesses. They start as if perfect, and can only get worse as the answers are compared.
struct Lanes {
    std::array<std::uint8_t, lanes> savings;
    std::array<std::int16_t, lanes> pairs;

    [[nodiscard]] bool mayInterest(const Candidates &candidates, std::size_t answers) const
    {
        const auto minSavings = std::uint8_t(candidates.minSavings());
        const auto maxScore = std::int16_t(std::min<std::int64_t>(candidates.maxScore(), INT16_MAX));
        std::uint8_t any = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const auto score = scoreOf<std::int16_t>(std::int16_t(answers), savings[lane], pairs[lane]);
            any |= std::uint8_t(savings[lane] >= minSavings) & std::uint8_t(score <= maxScore);
        }
        return any != 0;
    }
};

/// Compares each answer's marks with those of the earlier ones. Gives up, with false, once no lane is of interest.
template <typename Cell>
bool compareLanes(std::span<const Cell *const> rows, std::size_t column, const Candidates &candidates, Lanes &result)
{
    // These are copies because g++ 12 does not vectorise the loops when they go through pointers.
    std::array<std::array<Cell, lanes>, MarkTable::maxCompared> marks;
    Lanes splits = result;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::memcpy(marks[row].data(), rows[row] + column, sizeof marks[row]);
        std::array<Cell, lanes> same{};
        for (std::size_t earlier = 0; earlier < row; ++earlier)
            for (std::size_t lane = 0; lane < lanes; ++lane)
                same[lane] += marks[row][lane] == marks[earlier][lane];
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            splits.savings[lane] -= same[lane] != 0;
            splits.pairs[lane] += same[lane];
        }
        const bool isTimeToCheck = 2 * row > rows.size() && (rows.size() - row) % 4 == 1;
        if (isTimeToCheck && !splits.mayInterest(candidates, rows.size()))
            return false;
    }
    result = splits;
    return true;
}

} // namespace

bool MarkTable::canHold(std::size_t answers, const WordSet &guesses)
{
    constexpr std::size_t maxBytes = std::size_t(4) << 20;
    return answers <= maxAnswers && answers * guesses.size() * bytesPerCell(guesses.table().length()) <= maxBytes;
}

MarkTable::MarkTable(WordSpan answers, WordSetPtr guesses)
    : m_guesses(std::move(guesses)), m_stride((m_guesses->size() + lanes - 1) / lanes * lanes),
      m_rowOfAnswer(answers.back() + 1)
{
    for (std::size_t row = 0; row < answers.size(); ++row)
        m_rowOfAnswer[answers[row]] = std::uint8_t(row);
    markAll(WordSet(m_guesses->table(), answers), *m_guesses, RowsAre::Secrets, m_stride, m_cells);
}

void MarkTable::mark(WordId guess, WordSpan answers, Marks *marks) const
{
    const auto gather = [&](const auto &cells) {
        const auto *column = &cells[m_guesses->indexOf(guess)];
        for (std::size_t i = 0; i < answers.size(); ++i)
            marks[i] = column[m_rowOfAnswer[answers[i]] * m_stride];
    };
    std::visit(gather, m_cells);
}

void MarkTable::offerGuesses(WordSpan answers, Candidates &candidates) const
{
    std::visit([&](const auto &cells) { compareRows(cells, answers, candidates); }, m_cells);
}

template <typename Cell>
void MarkTable::compareRows(const std::vector<Cell> &cells, WordSpan answers, Candidates &candidates) const
{
    std::vector<const Cell *> rows(answers.size());
    std::vector<std::size_t> winners(answers.size() + 1, m_stride);
    for (std::size_t i = 0; i < answers.size(); ++i) {
        rows[i] = &cells[m_rowOfAnswer[answers[i]] * m_stride];
        winners[i] = m_guesses->indexOf(answers[i]);
    }
    auto nextWinner = winners.begin();
    for (std::size_t column = 0; column < m_stride; column += lanes) {
        Lanes splits{};
        splits.savings.fill(std::uint8_t(answers.size()));
        std::bitset<lanes> couldWin;
        for (; *nextWinner < column + lanes; ++nextWinner) {
            ++splits.savings[*nextWinner - column];
            couldWin.set(*nextWinner - column);
        }
        if (!compareLanes<Cell>(rows, column, candidates, splits))
            continue;
        for (std::size_t lane = 0; lane < std::min(lanes, m_guesses->size() - column); ++lane)
            candidates.offer({m_guesses->ids()[column + lane], couldWin[lane], splits.savings[lane] - couldWin[lane],
                              splits.pairs[lane]});
    }
}

} // namespace wordle::coach
