#pragma once

#include "core/game.h"
#include "model/job.h"
#include "ui/parts/fitted_label.h"
#include "ui/parts/key_button.h"

#include <QTimer>

namespace wordle {

/// A button under a message.
struct Offer {
    QString label;
    std::function<void()> command;
};

/// The window's one message, with at most two buttons that act on it. What it shows is also spoken.
class MessageLine : public QWidget
{
    Q_OBJECT
public:
    /// What a message is about, so that it can be taken back when that is over.
    /// A passing one goes by itself, after a few seconds.
    enum class Topic : std::uint8_t { None, News, Refusal, Question, Work, Passing };

    /// What shows when there is no message. It is not spoken.
    struct Resting {
        QString text;
        QString accessibleName;
        Outcome outcome = Outcome::Unfinished; ///< A finished game's text is a heading.
    };

    MessageLine(const Look &look, QWidget *parent);

    void say(const QString &text, const Offer &offer = {}, Topic topic = Topic::News);
    /// For news that must not displace what has just been said, nor wait for it.
    void add(const QString &text);
    /// Gives the message a second button, before or after the one that it has.
    void addOffer(const Offer &offer, bool comesLast = false);
    void clear();
    /// Clears the message if it has this topic.
    void withdraw(Topic topic);

    void setResting(const Resting &resting);

    /// Whenever the job takes long enough to notice, shows how far it is and offers to cancel it.
    void follow(Job &job, const QString &activity);

signals:
    /// A message of this topic has been cleared or replaced.
    void gone(wordle::MessageLine::Topic topic);
    /// A refusal is drawn beside the row, not here. The text is empty when it is over.
    void refusalChanged(const QString &text);
    /// The button had the focus, and is gone.
    void focusLost();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeParts();
    void display(const QString &text, const Offer &offer, Topic topic);
    void setOffers(const QList<Offer> &offers);
    void speak();
    void setText(const QString &text);

    FittedLabel *m_label;
    QList<KeyButton *> m_buttons;
    QList<Offer> m_offers;
    QString m_text;
    Topic m_topic = Topic::None;
    Resting m_resting;
    QTimer m_passing;
    const Job *m_owner = nullptr; ///< The job that may show its progress: nothing else has been said since it began.
};

} // namespace wordle
