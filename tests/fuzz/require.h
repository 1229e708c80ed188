#pragma once

#include <QtGlobal>

namespace wordle::test {

/// Stops the fuzzer, which then saves the input.
inline void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("This does not hold: %s", promise);
}

} // namespace wordle::test
