#pragma once

#include "model/launch.h"

#include <variant>

namespace wordle {

/// Text to print instead of opening the window: the help, the version, or what is wrong with the call.
struct Reply {
    QString text;
    int exitCode;
};

/// `hasOwnList` says that a list is remembered, and so may have lengths that the built-in ones lack.
[[nodiscard]] std::variant<LaunchRequest, Reply> parseArguments(const QStringList &arguments, bool hasOwnList);

} // namespace wordle
