#include "ui/parts/accessibility.h"

#include <QAccessibleWidget>

namespace wordle {
namespace {

constexpr const char *roleProperty = "wordleRole";

QAccessibleInterface *interfaceWithRole(const QString & /*className*/, QObject *object)
{
    auto *widget = qobject_cast<QWidget *>(object);
    if (!widget || !widget->property(roleProperty).isValid())
        return nullptr;
    return new QAccessibleWidget(widget, QAccessible::Role(widget->property(roleProperty).toInt()));
}

} // namespace

void setAccessibleRole(QWidget *widget, QAccessible::Role role)
{
    QAccessible::installFactory(interfaceWithRole);
    widget->setProperty(roleProperty, int(role));
}

void announce(QWidget *source, const QString &text)
{
    if (!QAccessible::isActive() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, text.simplified());
    QAccessible::updateAccessibility(&event);
#else
    // Older Qt has no announcements, and its alerts never reach Orca. A notification that appears is spoken.
    auto *notification = source->window()->findChild<QWidget *>("announcement", Qt::FindDirectChildrenOnly);
    if (!notification) {
        notification = new QWidget(source->window());
        setAccessibleRole(notification, QAccessible::Notification);
        notification->setObjectName("announcement");
        notification->setGeometry(0, 0, 1, 1);
    }
    notification->hide();
    notification->setAccessibleName(text.simplified());
    notification->show();
#endif
}

} // namespace wordle
