#pragma once

#include "ui/menus/stage.h"

#include <QMenu>

namespace wordle {

/// Appearance. Each entry writes a setting, and the window follows the settings.
class ViewMenu : public QMenu
{
    Q_OBJECT
public:
    explicit ViewMenu(const Stage &stage);

private:
    void addFlag(const QString &text, setting::Flag flag);
    /// The labels are in the order of the choice's names.
    void addChoice(const QString &title, setting::Choice choice, const QStringList &labels);

    Stage m_stage;
};

} // namespace wordle
