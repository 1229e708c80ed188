#pragma once

#include "model/job.h"
#include "ui/parts/key_button.h"

#include <QLabel>
#include <QTimer>

namespace wordle {

/// The window's one message, with at most one button that acts on it. What it shows is also spoken.
class MessageLine : public QWidget
{
    Q_OBJECT
public:
    MessageLine(const Look &look, QWidget *parent);

    void say(const QString &text);
    void say(const QString &text, const QString &button, std::function<void()> command);

    /// For news that must not displace what has just been said, nor wait for it.
    void add(const QString &text);
    void clear();
    /// What shows, in bold, when there is no other message. It is not spoken.
    void setResult(const QString &text);

    /// Whenever the job takes long enough to notice, shows how far it is and offers to cancel it.
    void follow(Job &job, const QString &activity);

    [[nodiscard]] QString text() const { return m_label->text(); }

signals:
    void cancelled();
    /// The button had the focus, and is gone.
    void focusLost();

private:
    void display(const QString &text);
    void setText(const QString &text);

    QLabel *m_label;
    KeyButton *m_button;
    std::function<void()> m_command;
    QString m_result;
    QString m_displaceable; ///< What was said before a job began. Its progress gives way to anything said since.
};

} // namespace wordle
