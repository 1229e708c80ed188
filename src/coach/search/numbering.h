#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace wordle::coach {

/// Gives each new key the next number, from 0. It is an open-addressing hash table, because the standard maps
/// allocate for each key, which is too slow for the search.
class Numbering
{
public:
    explicit Numbering(std::size_t expected = 0) { resize(expected); }

    std::uint32_t numberOf(std::uint64_t key)
    {
        Slot &slot = slotFor(key);
        if (slot.count != 0)
            return slot.count - 1;
        slot = {key, ++m_size};
        if (2 * m_size > m_slots.size())
            resize(m_slots.size());
        return m_size - 1;
    }

    [[nodiscard]] std::uint32_t size() const { return m_size; }

    void clear()
    {
        std::ranges::fill(m_slots, Slot{});
        m_size = 0;
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t count = 0; ///< The key's number plus one; 0 in a free slot.
    };

    Slot &slotFor(std::uint64_t key)
    {
        auto at = std::size_t((key * 0x9E3779B97F4A7C15) >> m_shift);
        while (m_slots[at].count != 0 && m_slots[at].key != key)
            at = (at + 1) & (m_slots.size() - 1);
        return m_slots[at];
    }

    void resize(std::size_t keys)
    {
        std::vector<Slot> old(std::bit_ceil(std::max<std::size_t>(2 * keys, 16)));
        old.swap(m_slots);
        m_shift = 64 - std::countr_zero(m_slots.size());
        for (const Slot &slot : old)
            if (slot.count != 0)
                slotFor(slot.key) = slot;
    }

    std::vector<Slot> m_slots;
    int m_shift = 0;
    std::uint32_t m_size = 0;
};

} // namespace wordle::coach
