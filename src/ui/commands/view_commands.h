#pragma once

#include "ui/commands/commands.h"
#include "ui/theme/appearance.h"

namespace wordle {

/// Settings, the window's look, and help.
class ViewCommands : public Commands
{
    Q_OBJECT

public:
    ViewCommands(const CommandContext &context, Appearance &appearance);

    QAction *settings;
    QList<QAction *> themes;
    QAction *highContrast;
    QAction *symbols;
    QAction *nextBoard;
    QAction *previousBoard;
    QAction *fullScreen;
    QAction *howToPlay;
    QAction *readAloud;
    QAction *about;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// An action that is ticked while the setting has this value. Choosing it sets the value, or flips a flag.
    template <typename Setting, typename Value>
    QAction *addTicked(const char *name, const QString &text, Setting setting, const Value &value);
    void showSettings(const WordSource &words);

    Appearance &m_appearance;
};

} // namespace wordle
