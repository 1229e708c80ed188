#include "coach/search/selection.h"

namespace wordle::coach {

Selection::Selection(const QList<DictionaryPtr> &lists, int length, Alphabet &alphabet, const Progress &progress)
    : m_length(length), m_alphabet(&alphabet), m_progress(&progress)
{
    for (const DictionaryPtr &list : lists)
        if (list && length >= minLength && length <= maxLength)
            m_parts.push_back({list, list->indices(length)});
}

qsizetype Selection::size() const
{
    qsizetype size = 0;
    for (const Part &part : m_parts)
        size += part.indices.size();
    return size;
}

void Selection::keepIf(const Test &test)
{
    for (Part &part : m_parts) {
        part.indices.removeIf([&](int index) {
            return m_progress->cancelled ||
                   !test({part.list.get(), index}, m_alphabet->lettersOf(*part.list, index, m_length));
        });
        part.indices.squeeze();
    }
}

void Selection::forSample(qsizetype count, const Visitor &visit) const
{
    const qsizetype total = size();
    count = std::min(count, total);
    qsizetype credit = total - 1;
    for (const auto &[list, indices] : m_parts) {
        for (const int index : indices) {
            credit += count;
            if (credit < total)
                continue;
            if (m_progress->cancelled)
                return;
            credit -= total;
            visit({list.get(), index}, m_alphabet->lettersOf(*list, index, m_length));
        }
    }
}

std::vector<ListedWord> Selection::first(qsizetype count) const
{
    std::vector<ListedWord> words;
    for (const auto &[list, indices] : m_parts)
        for (qsizetype i = 0; i < indices.size() && std::ssize(words) < count; ++i)
            words.push_back({list.get(), indices[i]});
    return words;
}

} // namespace wordle::coach
