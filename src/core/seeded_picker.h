#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace wordle {

constexpr int noSeed = 0;
constexpr int minSeed = 1000;
constexpr int maxSeed = 9999;

/// The xorshift generator of NC State's ECE 209, so that its students get the words that their own program gives.
class SeededPicker
{
public:
    explicit SeededPicker(int seed) : m_state(std::int32_t(std::uint32_t(seed) * std::uint32_t(seed))) {}

    /// The next state, which is never negative: the last step clears the sign.
    std::int32_t next()
    {
        m_state ^= m_state >> 7;
        m_state ^= std::int32_t(std::uint32_t(m_state) << 9);
        m_state ^= m_state >> 13;
        return m_state;
    }

    /// The next index in a list of `count` words.
    int pick(int count) { return next() % count; }

private:
    std::int32_t m_state;
};

/// The indices from 0 to `count` - 1 in the seed's order, on every system: std::shuffle differs between libraries.
[[nodiscard]] inline std::vector<int> shuffledIndices(int seed, int count)
{
    SeededPicker picker(seed);
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    for (int last = count - 1; last > 0; --last)
        std::swap(indices[last], indices[picker.pick(last + 1)]);
    return indices;
}

} // namespace wordle
