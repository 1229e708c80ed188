#include "ui/play/message_line.h"

#include "ui/parts/accessibility.h"
#include "ui/parts/widgets.h"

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
    m_label->setText(text);
    m_label->setAccessibleName(text);
}

void MessageLine::display(const QString &text)
{
    if (m_button->hasFocus())
        emit focusLost();
    m_button->hide();
    m_label->setFont({});
    setText(text);
}

void MessageLine::say(const QString &text)
{
    display(text);
    announce(this, text);
}

void MessageLine::say(const QString &text, const QString &button, std::function<void()> command)
{
    m_label->setFont({});
    setText(text);
    m_command = std::move(command);
    m_button->setText(button);
    m_button->show();
    announce(this, text + ' ' + tr("Press Tab for: %1").arg(button));
}

void MessageLine::setResult(const QString &text)
{
    m_result = text;
    clear();
}

void MessageLine::clear()
{
    display(m_result);
    QFont bold;
    bold.setBold(true);
    if (!m_result.isEmpty())
        m_label->setFont(bold);
}

void MessageLine::add(const QString &text)
{
    setText(m_label->text().isEmpty() ? text : m_label->text() + ' ' + text);
    announce(this, m_label->text());
}

void MessageLine::follow(Job &job, const QString &activity)
{
    auto *timer = new QTimer(this);
    timer->setInterval(250);
    connect(&job, &Job::started, this, [this, timer] {
        m_displaceable = text();
        timer->start();
    });
    connect(timer, &QTimer::timeout, this, [this, &job, activity] {
        if (text().startsWith(activity)) {
            if (job.percent() > 0)
                setText(activity + ' ' + tr("%1%").arg(job.percent()));
        } else if (text().isEmpty() || text() == m_displaceable) {
            say(activity, tr("Cancel"), [this, &job] {
                job.cancel();
                emit cancelled();
            });
        }
    });
    connect(&job, &Job::stopped, this, [this, timer, activity] {
        timer->stop();
        if (text().startsWith(activity))
            clear();
    });
    if (job.isRunning())
        timer->start();
}

} // namespace wordle
