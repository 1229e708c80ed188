#pragma once

#include "ui/appearance.h"
#include "ui/commands/commands.h"

namespace wordle {

/// Appearance. Each command writes a setting, and the window and the ticks follow the settings.
class ViewCommands : public Commands
{
    Q_OBJECT
public:
    ViewCommands(Settings &settings, Appearance &appearance, QWidget *window);

    QList<QAction *> themes;
    QAction *highContrast;
    QAction *symbols;
    QAction *animations;
    QAction *legend;
    QList<QAction *> keyboards;
    QList<QAction *> interfaceLanguages;
    QAction *fullScreen;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QAction *addFlag(const QString &text, setting::Flag flag);
    /// The labels are in the order of the choice's names.
    QList<QAction *> addChoice(setting::Choice choice, const QStringList &labels);
    QAction *addTicked(const QString &text, const std::function<void()> &set, const std::function<bool()> &isSet);

    Settings &m_settings;
    Appearance &m_appearance;
};

} // namespace wordle
