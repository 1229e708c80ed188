#pragma once

#include <algorithm>
#include <vector>

namespace wordle {

/// Sorts by rising key, and keeps ties in their order. Clang calls Debian 12's std::stable_sort deprecated.
template <typename List, typename KeyOf>
void sortBy(List &list, KeyOf keyOf)
{
    std::vector<std::pair<decltype(keyOf(list.front())), decltype(list.size())>> keys;
    keys.reserve(list.size());
    for (const auto &each : list)
        keys.emplace_back(keyOf(each), keys.size());
    std::ranges::sort(keys);
    List sorted;
    sorted.reserve(list.size());
    for (const auto &[key, index] : keys)
        sorted.push_back(std::move(list[index]));
    list = std::move(sorted);
}

} // namespace wordle
