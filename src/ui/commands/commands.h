#pragma once

#include "model/session.h"
#include "ui/pages/page_view.h"
#include "ui/play/message_line.h"

#include <QAction>

namespace wordle {

/// What every command works with.
struct CommandContext {
    Session &session;
    MessageLine &line;
    PageView &pages;
    const Look &look;
    QWidget *window; ///< What dialogs open over.
};

/// A family of commands. Each is one action, which menus and buttons share, and is enabled from the session's state.
class Commands : public QObject, protected CommandContext
{
    Q_OBJECT

public:
    explicit Commands(const CommandContext &context);

protected:
    /// An action that runs `command`, and never by a key's auto-repeat. `name` is its object name.
    QAction *add(const char *name, const QString &text, const QKeySequence &keys, const std::function<void()> &command);
    /// Draws the actions as a choice of one. It may also be that none is ticked.
    void makeChoice(const QList<QAction *> &actions);
    /// Calls `refresh` now, and whenever the session's state may have changed.
    void follow(const std::function<void()> &refresh);
    /// Whenever the job takes long enough to notice, shows how far it is and offers to cancel it.
    void showProgressOf(Job &job, const QString &activity);
};

} // namespace wordle
