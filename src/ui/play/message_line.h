#pragma once

#include "ui/play/message.h"
#include "ui/widgets/fitted_label.h"

#include <QPushButton>
#include <QTimer>

namespace wordle {

/// The window's one message, with the buttons that act on it. What it shows is also spoken.
class MessageLine : public QWidget
{
    Q_OBJECT

public:
    /// What shows when there is no message. It is not spoken.
    struct Resting {
        QString text;
        QString accessibleName;
        enum Type : std::uint8_t {
            Plain,
            Heading,
            Large, ///< In a large window, large enough for a class to read.
        } type = Plain;
    };

    explicit MessageLine(QWidget *parent);

    void say(const Message &message);
    /// Adds a sentence to the message, or says it if there is none.
    void add(const QString &text);
    /// Changes the text of the message without speaking it again.
    void amend(const QString &text);
    void clear() { display(std::nullopt); }
    /// Clears the message if it is of this kind.
    void withdraw(Message::Kind kind);
    void setResting(const Resting &resting);

    [[nodiscard]] const std::optional<Message> &message() const { return m_message; }
    [[nodiscard]] const Resting &resting() const { return m_resting; }
    [[nodiscard]] FittedLabel *label() const { return m_label; }

signals:
    /// `before` is the kind of the message that has gone, if there was one.
    void changed(std::optional<wordle::Message::Kind> before);
    /// The button had the focus, and is gone.
    void focusLost();

protected:
    void resizeEvent(QResizeEvent * /*event*/) override { showText(); }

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
