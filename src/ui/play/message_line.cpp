#include "ui/play/message_line.h"

#include "ui/theme/look.h"
#include "ui/widgets/accessibility.h"

#include <QBoxLayout>

namespace wordle {

MessageLine::MessageLine(QWidget *parent) : QWidget(parent), m_label(new FittedLabel("message", this))
{
    auto *row = new QHBoxLayout;
    row->addStretch();
    for (const int index : {0, 1}) {
        auto *button = m_buttons.emplace_back(new QPushButton(this));
        button->setObjectName("offer");
        button->setProperty("compact", true);
        button->setFocusPolicy(Qt::TabFocus); // After a click, Enter goes on submitting guesses.
        button->hide();
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index] {
            const auto command = m_message->offers.at(index).command;
            if (m_message->kind != Message::Question) // A question stays open until its command has answered it.
                clear();
            command();
        });
    }
    row->addStretch();
    row->setSpacing(lineHeight(font()) / 2);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins(1, 0, 1, 2) * (lineHeight(font()) / 4));
    column->setSpacing(0);
    column->addWidget(m_label, 1);
    column->addLayout(row);

    m_brief.setSingleShot(true);
    m_brief.setInterval(4000);
    connect(&m_brief, &QTimer::timeout, this, [this] { withdraw(Message::Brief); });
}

void MessageLine::say(const Message &message)
{
    display(message);
    QStringList labels;
    for (const Offer &offer : message.offers)
        labels += offer.label;
    const QString buttons = labels.isEmpty() ? QString() : tr("Press Tab for: %1").arg(labels.join(", "));
    announce(this, joinSentences({message.text, buttons}));
}

void MessageLine::add(const QString &text)
{
    Message message = m_message.value_or(Message());
    message.text = (message.text + ' ' + text).trimmed();
    say(message);
}

void MessageLine::amend(const QString &text)
{
    m_message->text = text;
    showText();
}

void MessageLine::withdraw(Message::Kind kind)
{
    if (m_message && m_message->kind == kind)
        clear();
}

void MessageLine::setResting(const Resting &resting)
{
    m_resting = resting;
    showText();
}

void MessageLine::display(const std::optional<Message> &message)
{
    const auto before = std::exchange(m_message, message);
    const QList<Offer> offers = message ? message->offers : QList<Offer>();
    for (int index = 0; index < m_buttons.size(); ++index) {
        if (m_buttons[index]->hasFocus() && index >= offers.size())
            emit focusLost();
        m_buttons[index]->setText(offers.value(index).label);
        m_buttons[index]->setVisible(index < offers.size());
    }
    if (message && message->kind == Message::Brief)
        m_brief.start();
    showText();
    emit changed(before ? std::optional(before->kind) : std::nullopt);
}

void MessageLine::showText()
{
    constexpr int largeWindow = 900;
    constexpr qreal largeScale = 1.9;
    const bool isResting = !m_message || m_message->kind == Message::Refusal; // A refusal is drawn beside the row.
    const Resting::Type type = isResting ? m_resting.type : Resting::Plain;
    const bool isHeading = type == Resting::Heading;
    const bool isLarge = type == Resting::Large && window()->height() >= largeWindow;
    if (isLarge)
        m_label->setType(largeScale, false);
    else
        m_label->setType(isHeading ? titleScale : 1, isHeading);
    m_label->setFullText(isResting ? m_resting.text : m_message->text);
    updateAccessibleName(m_label, m_message ? m_message->text : m_resting.accessibleName);
}

} // namespace wordle
