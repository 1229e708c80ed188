#pragma once

#include <QAccessible>
#include <QWidget>

namespace wordle {

/// Gives a drawn widget a role; screen readers would call it a filler.
void setAccessibleRole(QWidget *widget, QAccessible::Role role);

/// Qt reports a name that is set again as a change, and Orca drops its speech when it is flooded with those.
void updateAccessibleName(QWidget *widget, const QString &name);

/// Has a screen reader speak the text, if one is listening.
void announce(QWidget *source, const QString &text);

/// Puts a full stop between the parts where they lack one, so that speech pauses there.
[[nodiscard]] QString joinSentences(const QStringList &parts);

} // namespace wordle
