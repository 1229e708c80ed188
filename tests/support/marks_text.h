#pragma once

#include "core/checker.h"

namespace wordle {

/// The reverse of parseFeedback().
inline QString toText(const Feedback &marks)
{
    QString text;
    for (const Mark mark : marks)
        text += QStringView(u"-|*")[int(mark)];
    return text;
}

} // namespace wordle
