#include "model/schedule.h"

#include "core/seeded_picker.h"
#include "core/sort_by.h"

namespace wordle {
namespace {

/// The days until a word is asked again, after each recall in a row.
constexpr std::array intervals{2, 5, 12, 30, 75, 180};
/// A word is known after this many.
constexpr int recallsToKnow = 2;

} // namespace

void Schedule::Memory::note(const Recall &recall)
{
    if (recall.wasMissed()) {
        *this = {0, recall.date, recall.date};
    } else if (recall.guesses > 1 || recall.wasHelped || recall.date == missedOn) {
        // It was worked out, or has just been shown, so it is not yet remembered.
        recalls = 0;
        due = recall.date.addDays(1);
    } else if (!due.isValid() || recall.date >= due) {
        due = recall.date.addDays(intervals.at(std::min<std::size_t>(recalls, intervals.size() - 1)));
        ++recalls;
    }
}

Schedule::Schedule(const Dictionary &list, const QList<Recall> &recalls, QDate today)
    : m_size(list.size()), m_today(today)
{
    for (Recall recall : recalls) {
        // A date in the future is from a clock that was wrong, and must not hold a word back.
        if (!recall.date.isValid() || recall.date > today.addDays(1))
            recall.date = today.addDays(-intervals.back());
        if (const auto index = list.find(toWord(recall.secret, list.language())))
            m_memories[*index].note(recall);
    }
}

std::vector<int> Schedule::order() const
{
    const QList<int> keys = m_memories.keys();
    // Shuffled anew each day, or the words could be answered from their order.
    std::vector<int> order = shuffledIndices(int(m_today.toJulianDay()), int(keys.size()));
    for (int &index : order)
        index = keys[index];
    // Of those that are due, the least known come first, so that yesterday's misses never wait behind a backlog.
    const auto isDue = [this](int index) { return m_memories[index].due <= m_today; };
    sortBy(order, [&](int index) {
        return std::tuple(!isDue(index), isDue(index) ? m_memories[index].recalls : 0, m_memories[index].due);
    });
    std::vector<int> fresh;
    for (int index = 0; index < m_size; ++index)
        if (!m_memories.contains(index))
            fresh.push_back(index);
    order.insert(std::ranges::find_if_not(order, isDue), fresh.begin(), fresh.end());
    return order;
}

int Schedule::waiting() const
{
    return m_size -
           int(std::ranges::count_if(m_memories, [this](const Memory &memory) { return memory.due > m_today; }));
}

Schedule::Counts Schedule::counts() const
{
    const int asked = int(m_memories.size());
    const int known =
        int(std::ranges::count_if(m_memories, [](const Memory &memory) { return memory.recalls >= recallsToKnow; }));
    return {m_size - asked, asked - known, known};
}

QDate Schedule::nextDue() const
{
    return m_memories.isEmpty() ? QDate() : std::ranges::min_element(m_memories, {}, &Memory::due)->due;
}

} // namespace wordle
