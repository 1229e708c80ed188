#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace wordle {

/// A button under a message.
struct Offer {
    QString label;
    std::function<void()> command;
};

struct Message {
    /// What it is about, so that it can be taken back when that is over.
    enum Kind : std::uint8_t {
        News,
        Brief,   ///< News that goes by itself after a few seconds.
        Refusal, ///< Its text is drawn beside the row, and not in the line.
        Question,
        Progress,
    };
    QString text;
    QList<Offer> offers; ///< At most two.
    Kind kind = News;
};

} // namespace wordle
