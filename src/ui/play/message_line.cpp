#include "ui/play/message_line.h"

#include "ui/parts/accessibility.h"

#include <algorithm>
#include <utility>

namespace wordle {

MessageLine::MessageLine(const Look &look, QWidget *parent) : QWidget(parent), m_label(new FittedLabel("message", this))
{
    for (const int index : {0, 1}) {
        m_buttons += new KeyButton(QString(), look, this);
        m_buttons[index]->setObjectName("offer");
        m_buttons[index]->hide();
        connect(m_buttons[index], &KeyButton::clicked, this, [this, index] {
            const auto command = m_offers.at(index).command;
            if (m_topic != Topic::Question) // A question stays open until its command has answered it.
                clear();
            command();
        });
    }
    m_passing.setSingleShot(true);
    m_passing.setInterval(4000);
    connect(&m_passing, &QTimer::timeout, this, [this] { withdraw(Topic::Passing); });
}

void MessageLine::setText(const QString &text)
{
    m_text = text;
    m_label->setFullText(m_topic == Topic::Refusal ? QString() : text);
    m_label->setAccessibleName(m_topic == Topic::None ? m_resting.accessibleName : text);
    emit refusalChanged(m_topic == Topic::Refusal ? text : QString());
}

void MessageLine::setOffers(const QList<Offer> &offers)
{
    m_offers = offers;
    for (int index = 0; index < m_buttons.size(); ++index) {
        if (m_buttons[index]->hasFocus() && index >= offers.size())
            emit focusLost();
        m_buttons[index]->setText(offers.value(index).label);
        m_buttons[index]->setVisible(index < offers.size());
    }
}

void MessageLine::display(const QString &text, const Offer &offer, Topic topic)
{
    const Topic former = std::exchange(m_topic, topic);
    setOffers(offer.command ? QList{offer} : QList<Offer>());
    if (topic == Topic::Passing)
        m_passing.start();

    auto colour = QPalette::WindowText;
    if (topic == Topic::None && m_resting.outcome != Outcome::Lost)
        colour = m_resting.outcome == Outcome::Won ? QPalette::Highlight : QPalette::PlaceholderText;
    if (colour != m_label->foregroundRole())
        m_label->setForegroundRole(colour);
    setText(text);
    placeParts();
    emit gone(former);
}

void MessageLine::placeParts()
{
    if (!testAttribute(Qt::WA_Resized))
        return;
    const int line = fontMetrics().height();
    QRect words = rect();
    if (!m_offers.isEmpty()) {
        const QList<KeyButton *> shown = m_buttons.first(m_offers.size());
        QRect row({}, QSize(std::min(naturalWidth(shown) + line * int(shown.size()), width()), line * 7 / 4));
        row.moveCenter(rect().center());
        if (height() < 3 * line) {
            row.moveRight(words.right());
            words.setRight(row.left() - line / 2);
        } else {
            row.moveBottom(words.bottom() - line / 4);
            words.setBottom(row.top() - 2);
        }
        placeInRow(shown, row, line / 3);
    }
    m_label->setGeometry(words);
    // Beside the board there is room for type that a whole class can read.
    const bool isHeading = m_topic == Topic::None && m_resting.outcome != Outcome::Unfinished;
    m_label->setType(isHeading || height() > 6 * line ? 1.5 : 1, isHeading);
}

void MessageLine::resizeEvent(QResizeEvent * /*event*/)
{
    placeParts();
}

void MessageLine::say(const QString &text, const Offer &offer, Topic topic)
{
    m_owner = nullptr;
    display(text, offer, topic);
    speak();
}

void MessageLine::speak()
{
    QStringList labels;
    for (const Offer &offer : std::as_const(m_offers))
        labels += offer.label;
    announce(this, labels.isEmpty() ? m_text : m_text + ' ' + tr("Press Tab for: %1").arg(labels.join(", ")));
}

void MessageLine::addOffer(const Offer &offer, bool comesLast)
{
    setOffers(comesLast ? m_offers.mid(0, 1) + QList{offer} : QList{offer} + m_offers.mid(0, 1));
    placeParts();
    speak();
}

void MessageLine::add(const QString &text)
{
    if (m_topic == Topic::None) {
        say(text);
        return;
    }
    setText(m_text + ' ' + text);
    speak();
}

void MessageLine::clear()
{
    display(m_resting.text, {}, Topic::None);
}

void MessageLine::withdraw(Topic topic)
{
    if (m_topic == topic)
        clear();
}

void MessageLine::setResting(const Resting &resting)
{
    m_resting = resting;
    withdraw(Topic::None);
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
