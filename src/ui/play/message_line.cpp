#include "ui/play/message_line.h"

#include "ui/parts/accessibility.h"
#include "ui/parts/widgets.h"

#include <QTimer>

#include <utility>

namespace wordle {

MessageLine::MessageLine(const Look &look, QWidget *parent)
    : QWidget(parent), m_label(plainLabel({}, this)), m_button(new KeyButton(QString(), look, this))
{
    m_label->setObjectName("message");
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setMinimumWidth(1); // A long file name must not widen the window.
    m_button->setObjectName("offer");
    m_button->hide();
    connect(m_button, &KeyButton::clicked, this, [this] {
        const auto command = m_command;
        if (m_topic != Topic::Question) // A question stays open until its command has answered it.
            clear();
        command();
    });

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_label);
    column->addWidget(m_button, 0, Qt::AlignHCenter);
}

void MessageLine::setText(const QString &text)
{
    m_text = text;
    m_label->setText(text);
    m_label->setAccessibleName(text);
}

void MessageLine::display(const QString &text, const Offer &offer, Topic topic)
{
    if (m_button->hasFocus() && !offer.command)
        emit focusLost();
    m_command = offer.command;
    m_button->setText(offer.label);
    m_button->setVisible(offer.command != nullptr);
    QFont weight;
    weight.setBold(topic == Topic::None && !text.isEmpty());
    m_label->setFont(weight);
    setText(text);
    emit gone(std::exchange(m_topic, topic));
}

void MessageLine::say(const QString &text, const Offer &offer, Topic topic)
{
    m_owner = nullptr;
    display(text, offer, topic);
    announce(this, offer.command ? text + ' ' + tr("Press Tab for: %1").arg(offer.label) : text);
}

void MessageLine::add(const QString &text)
{
    if (m_topic == Topic::None) {
        say(text);
        return;
    }
    setText(m_text + ' ' + text);
    announce(this, m_text);
}

void MessageLine::clear()
{
    display(m_result, {}, Topic::None);
}

void MessageLine::withdraw(Topic topic)
{
    if (m_topic == topic)
        clear();
}

void MessageLine::setResult(const QString &text)
{
    m_result = text;
    clear();
}

void MessageLine::follow(Job &job, const QString &activity)
{
    auto *timer = new QTimer(this);
    timer->setInterval(250);
    connect(&job, &Job::started, this, [this, &job, timer] {
        withdraw(Topic::Work);
        m_owner = &job;
        timer->start();
    });
    connect(timer, &QTimer::timeout, this, [this, &job, activity] {
        if (m_owner != &job && m_topic != Topic::None)
            return;
        if (m_topic != Topic::Work)
            say(activity, {tr("Cancel"), [&job] { job.cancel(); }}, Topic::Work);
        else if (job.percent() > 0)
            setText(activity + ' ' + tr("%1%").arg(job.percent()));
        m_owner = &job;
    });
    connect(&job, &Job::stopped, this, [this, &job, timer] {
        timer->stop();
        if (m_owner == &job)
            withdraw(Topic::Work);
    });
    if (job.isRunning())
        timer->start();
}

} // namespace wordle
