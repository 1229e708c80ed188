#include "coach/selection.h"

namespace wordle::coach {

Selection::Selection(const QList<DictionaryPtr> &lists, int length, Alphabet &alphabet, const Progress &progress)
    : m_length(length), m_alphabet(&alphabet), m_progress(&progress)
{
    for (const DictionaryPtr &list : lists)
        if (list && length >= minLength && length <= maxLength)
            m_parts.push_back({list, list->places(length)});
}

qsizetype Selection::size() const
{
    qsizetype size = 0;
    for (const Part &part : m_parts)
        size += part.places.size();
    return size;
}

void Selection::keepIf(const Test &test)
{
    for (Part &part : m_parts) {
        part.places.removeIf([&](int place) {
            return m_progress->cancelled ||
                   !test({part.list.get(), place}, m_alphabet->lettersOf(*part.list, place, m_length));
        });
        part.places.squeeze();
    }
}

void Selection::forSample(qsizetype count, const Visitor &visit) const
{
    const qsizetype total = size();
    count = std::min(count, total);
    qsizetype credit = total - 1;
    for (const auto &[list, places] : m_parts) {
        for (const int place : places) {
            credit += count;
            if (credit < total)
                continue;
            if (m_progress->cancelled)
                return;
            credit -= total;
            visit({list.get(), place}, m_alphabet->lettersOf(*list, place, m_length));
        }
    }
}

std::vector<ListedWord> Selection::first(qsizetype count) const
{
    std::vector<ListedWord> words;
    for (const auto &[list, places] : m_parts)
        for (qsizetype i = 0; i < places.size() && std::ssize(words) < count; ++i)
            words.push_back({list.get(), places[i]});
    return words;
}

} // namespace wordle::coach
