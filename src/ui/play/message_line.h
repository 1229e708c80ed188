#pragma once

#include "model/job.h"
#include "ui/parts/key_button.h"

#include <QLabel>

namespace wordle {

/// A button under a message.
struct Offer {
    QString label;
    std::function<void()> command;
};

/// The window's one message, with at most one button that acts on it. What it shows is also spoken.
class MessageLine : public QWidget
{
    Q_OBJECT
public:
    /// What a message is about, so that it can be taken back when that is over.
    enum class Topic : std::uint8_t { None, News, Refusal, Question, Work };

    MessageLine(const Look &look, QWidget *parent);

    void say(const QString &text, const Offer &offer = {}, Topic topic = Topic::News);
    /// For news that must not displace what has just been said, nor wait for it.
    void add(const QString &text);
    void clear();
    /// Clears the message if it has this topic.
    void withdraw(Topic topic);

    /// What shows, in bold, when there is no other message. It is not spoken.
    void setResult(const QString &text);

    /// Whenever the job takes long enough to notice, shows how far it is and offers to cancel it.
    void follow(Job &job, const QString &activity);

signals:
    /// A message of this topic has been cleared or replaced.
    void gone(wordle::MessageLine::Topic topic);
    /// The button had the focus, and is gone.
    void focusLost();

private:
    void display(const QString &text, const Offer &offer, Topic topic);
    void setText(const QString &text);

    QLabel *m_label;
    KeyButton *m_button;
    QString m_text;
    Topic m_topic = Topic::None;
    std::function<void()> m_command;
    QString m_result;
    const Job *m_owner = nullptr; ///< The job that may show its progress: nothing else has been said since it began.
};

} // namespace wordle
