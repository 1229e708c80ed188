#pragma once

#include "ui/parts/key_button.h"

#include <QAction>
#include <QPointer>

namespace wordle {

/// A button that triggers an action, and is enabled when that is. Its tooltip gives the action's key.
class ActionButton : public KeyButton
{
    Q_OBJECT
public:
    ActionButton(Glyph glyph, const Look &look, QWidget *parent);

    /// Without a glyph it shows `label`, or else the action's own text. With no action it is hidden.
    void setAction(QAction *action, const QString &label = {});

private:
    void refresh();

    QPointer<QAction> m_action;
    QString m_label;
    bool m_showsText;
};

} // namespace wordle
