#pragma once

#include "ui/widgets/fitted_label.h"

#include <QPushButton>
#include <QTimer>

#include <functional>

namespace wordle {

/// A button under a message.
struct Offer {
    QString label;
    std::function<void()> command;
};

struct Message {
    /// What it is about, so that it can be taken back when that is over.
    enum Kind : std::uint8_t {
        News,
        Brief,   ///< News that goes by itself after a few seconds.
        Refusal, ///< Its text is drawn beside the row, and not in the line.
        Question,
        Progress,
    };
    QString text;
    QList<Offer> offers; ///< At most two.
    Kind kind = News;
};

/// The window's one message, with the buttons that act on it. What it shows is also spoken.
class MessageLine : public QWidget
{
    Q_OBJECT

public:
    /// What shows when there is no message. It is not spoken.
    struct Resting {
        QString text;
        QString accessibleName;
        bool isHeading = false;
    };

    explicit MessageLine(QWidget *parent);

    void say(const Message &message);
    /// Changes the text of the message without speaking it again.
    void amend(const QString &text);
    void clear() { display(std::nullopt); }
    /// Clears the message if it is of this kind.
    void withdraw(Message::Kind kind);
    void setResting(const Resting &resting);

    [[nodiscard]] const std::optional<Message> &message() const { return m_message; }
    [[nodiscard]] FittedLabel *label() const { return m_label; }

signals:
    /// `before` is the kind of the message that has gone, if there was one.
    void changed(std::optional<wordle::Message::Kind> before);
    /// The button had the focus, and is gone.
    void focusLost();

private:
    void display(const std::optional<Message> &message);
    void showText();

    FittedLabel *m_label;
    QList<QPushButton *> m_buttons;
    std::optional<Message> m_message;
    Resting m_resting;
    QTimer m_brief;
};

} // namespace wordle
