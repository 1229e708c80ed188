#include "ui/widgets/accessibility.h"

#include <QAccessibleWidget>
#include <QEvent>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace wordle {
namespace {

constexpr const char *roleProperty = "wordleRole";

/// Its name says all that it shows, so only the parts that can be operated are exposed. Orca would otherwise read the
/// labels out again, with whatever group they are in.
class AccessibleSummary : public QAccessibleWidget
{
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] int childCount() const override { return int(controls().size()); }
    [[nodiscard]] QAccessibleInterface *child(int index) const override
    {
        return QAccessible::queryAccessibleInterface(controls().value(index));
    }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface *part) const override
    {
        return int(controls().indexOf(part->object()));
    }

private:
    [[nodiscard]] QList<QWidget *> controls() const
    {
        const auto takesFocus = [](const QWidget *part) { return part->focusPolicy() != Qt::NoFocus; };
        QList<QWidget *> parts = widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
        parts.removeIf([&](const QWidget *part) {
            return !takesFocus(part) && std::ranges::none_of(part->findChildren<QWidget *>(), takesFocus);
        });
        return parts;
    }
};

QAccessibleInterface *interfaceWithRole(const QString & /*className*/, QObject *object)
{
    auto *widget = qobject_cast<QWidget *>(object);
    if (!widget || !widget->property(roleProperty).isValid())
        return nullptr;
    const auto role = QAccessible::Role(widget->property(roleProperty).toInt());
    const bool isSummary = role == QAccessible::Graphic || widget->focusPolicy() == Qt::TabFocus;
    return isSummary ? new AccessibleSummary(widget, role) : new QAccessibleWidget(widget, role);
}

void speak(QWidget *window, const QString &text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
#else
    // Older Qt has no announcements, and its alerts never reach Orca. A notification that appears is spoken.
    // It appears in the main window, since Orca would read out a dialog's whole text before each.
    while (window->parentWidget())
        window = window->parentWidget();
    auto *notification = window->findChild<QWidget *>("announcement", Qt::FindDirectChildrenOnly);
    if (!notification) {
        notification = new QWidget(window);
        setAccessibleRole(notification, QAccessible::Notification);
        notification->setObjectName("announcement");
        notification->setGeometry(0, 0, 1, 1);
    }
    notification->hide();
    notification->setAccessibleName(text);
    notification->show();
#endif
}

/// Holds back what a screen reader would drop: an announcement that comes within a tenth of a second of the last, and
/// that of an inactive window, as when a closing dialog starts a game.
class Announcer : public QObject
{
public:
    explicit Announcer(QWidget *window) : QObject(window), m_window(window)
    {
        setObjectName("announcer");
        window->installEventFilter(this);
        m_pause.setSingleShot(true);
        connect(&m_pause, &QTimer::timeout, this, &Announcer::speakWaiting);
    }

    void say(const QString &text)
    {
        if (!m_window->isActiveWindow())
            m_waiting.clear(); // Only the latest will still be news.
        m_waiting += text;
        if (!m_pause.isActive())
            speakWaiting();
    }

    bool eventFilter(QObject * /*window*/, QEvent *event) override
    {
        if (event->type() == QEvent::WindowActivate && !m_waiting.isEmpty())
            m_pause.start(300); // For the reader's own words about the focus.
        return false;
    }

private:
    void speakWaiting()
    {
        if (m_waiting.isEmpty() || !m_window->isActiveWindow())
            return;
        speak(m_window, joinSentences(std::exchange(m_waiting, {})).simplified());
        m_pause.start(200);
    }

    QWidget *m_window;
    QStringList m_waiting;
    QTimer m_pause;
};

} // namespace

void setAccessibleRole(QWidget *widget, QAccessible::Role role)
{
    QAccessible::installFactory(interfaceWithRole);
    widget->setProperty(roleProperty, int(role));
}

void updateAccessibleName(QWidget *widget, const QString &name)
{
    if (widget->accessibleName() != name)
        widget->setAccessibleName(name);
}

void announce(QWidget *source, const QString &text)
{
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    auto *announcer = source->window()->findChild<QObject *>("announcer", Qt::FindDirectChildrenOnly);
    (announcer ? static_cast<Announcer *>(announcer) : new Announcer(source->window()))->say(text);
}

QString joinSentences(const QStringList &parts)
{
    QString text;
    for (const QString &part : parts) {
        if (!text.isEmpty() && !part.trimmed().isEmpty())
            text += QStringView(u".!?:…").contains(text.back()) ? " " : ". ";
        text += part.trimmed();
    }
    return text;
}

} // namespace wordle
