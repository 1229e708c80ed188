#pragma once

#include "model/session.h"
#include "ui/appearance.h"
#include "ui/play/message_line.h"

namespace wordle {

/// What a menu command works with.
struct Stage {
    QWidget *window;
    Session &session;
    Appearance &appearance;
    MessageLine &message;

    [[nodiscard]] WordleModel &model() const { return session.model(); }
    [[nodiscard]] const Look &look() const { return appearance.look(); }

    /// A daily is played once, so what would spoil it must be asked for twice in a row.
    [[nodiscard]] bool confirmedForDaily(const QString &question) const
    {
        if (model().record().kind != GameKind::Daily || message.text() == question)
            return true;
        message.say(question);
        return false;
    }
};

} // namespace wordle
