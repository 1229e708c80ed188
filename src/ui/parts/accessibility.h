#pragma once

#include <QAccessible>
#include <QWidget>

namespace wordle {

/// Gives a drawn widget a role; screen readers would call it a filler.
void setAccessibleRole(QWidget *widget, QAccessible::Role role);

/// Has a screen reader speak the text, if one is listening.
void announce(QWidget *source, const QString &text);

} // namespace wordle
