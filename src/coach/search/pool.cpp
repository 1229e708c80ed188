#include "coach/search/pool.h"

#include "coach/search/group_sizes.h"
#include "coach/search/partition.h"

#include <iterator>

namespace wordle::coach {
namespace {

constexpr std::size_t fewAnswers = 8;

/// The work of indexing or scoring so many words.
std::size_t workOfVisiting(std::size_t words, const WordTable &table)
{
    return words * table.length() + std::size_t(4) * table.pieceCount();
}

} // namespace

Pool::Pool(const Pool &wider, const std::vector<Demand> &demands, WordSpan answers, std::size_t shortlist,
           Budget &budget)
    : m_allowed(wider.m_allowed)
{
    const WordTable &table = m_allowed->table();
    if (!demands.empty()) {
        if (!budget.spend(m_allowed->size()))
            return;
        m_allowed = std::make_shared<WordSet>(table, m_allowed->meeting(demands));
        budget.spend(2 * workOfVisiting(m_allowed->size(), table));
    }

    m_tried = m_allowed;
    if (m_allowed->size() > shortlist + answers.size()) {
        if (!budget.spend(workOfVisiting(m_allowed->size(), table)))
            return;
        const WordIds telling = m_allowed->mostInformative(WordSet(table, answers), shortlist);
        // A table needs all its answers. Of more than it holds, a few make sure that some guess gets further.
        const WordSpan own = answers.size() <= MarkTable::maxAnswers ? answers : answers.first(fewAnswers);
        WordIds tried;
        std::ranges::set_union(telling, own, std::back_inserter(tried));
        m_tried = std::make_shared<WordSet>(table, tried);
    }

    const std::size_t markings = answers.size() * m_tried->size();
    if (MarkTable::canHold(answers.size(), *m_tried) &&
        budget.spend(markings * workPerMarking(table.length()) / 2 + workOfVisiting(m_tried->size(), table)))
        m_table.emplace(answers, m_tried);
}

std::vector<Marks> Pool::marks(WordId guess, WordSpan answers, Budget &budget) const
{
    budget.spend(100 + answers.size() * (m_table ? 10 : 8 * m_allowed->table().length()));
    if (!m_table)
        return marksOf(guess, answers, m_allowed->table());
    std::vector<Marks> marks(answers.size());
    m_table->mark(guess, answers, marks.data());
    return marks;
}

void Pool::offerGuesses(WordSpan answers, Candidates &candidates, Budget &budget) const
{
    if (budget.isSpent())
        return;
    const WordTable &table = m_allowed->table();
    if (!m_tried) {
        for (const WordId guess : answers.first(std::min(answers.size(), fewAnswers))) {
            const Partition partition(answers, guess, marks(guess, answers, budget));
            Split split{guess, true, 1 + std::ssize(partition.groups()), 0};
            for (const WordSpan group : partition.groups())
                split.pairs += std::ssize(group) * (std::ssize(group) - 1) / 2;
            candidates.offer(split);
        }
    } else if (m_table && answers.size() <= MarkTable::maxCompared) {
        const std::size_t bytes = m_tried->size() * bytesPerCell(table.length());
        if (budget.spend(bytes * answers.size() * (answers.size() + 8) / 100))
            m_table->offerGuesses(answers, candidates);
    } else if (budget.spend(m_tried->size() * (answers.size() + 200) * workPerMarking(table.length()))) {
        offerEach(m_tried->ids(), WordSet(table, answers), candidates, budget.progress());
    }
}

void offerEach(WordSpan guesses, const WordSet &answers, Candidates &candidates, const Progress &progress)
{
    forEachSplit(guesses, answers, progress, [&](WordId guess, GroupSizes sizes) {
        std::uint32_t groups = 0;
        std::uint64_t squares = 0;
        for (const std::uint32_t size : sizes) {
            groups += size != 0;
            squares += std::uint64_t(size) * size;
        }
        candidates.offer({guess, std::ranges::binary_search(answers.ids(), guess), groups,
                          std::int64_t(squares - answers.size()) / 2});
    });
}

} // namespace wordle::coach
