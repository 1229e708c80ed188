#include "ui/commands/commands.h"

#include <QActionGroup>

namespace wordle {

Commands::Commands(const CommandContext &context) : QObject(context.window), CommandContext(context) {}

QAction *Commands::add(const char *name, const QString &text, const QKeySequence &keys,
                       const std::function<void()> &command)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setAutoRepeat(false);
    // macOS would otherwise guess a role from the text, and move the entry.
    action->setMenuRole(QAction::NoRole);
    connect(action, &QAction::triggered, this, [action, command] {
        if (action->isVisible()) // Qt lets a hidden action be triggered.
            command();
    });
    return action;
}

void Commands::makeChoice(const QList<QAction *> &actions)
{
    auto *group = new QActionGroup(this);
    for (QAction *action : actions)
        group->addAction(action)->setCheckable(true);
}

void Commands::follow(const std::function<void()> &refresh)
{
    connect(&session.model(), &WordleModel::changed, this, refresh);
    connect(&session, &Session::optionsChanged, this, refresh);
    connect(&session, &Session::listReported, this, refresh);
    connect(&session.history(), &History::changed, this, refresh);
    connect(&session.clock(), &Clock::dayChanged, this, refresh);
    refresh();
}

void Commands::showProgressOf(Job &job, const QString &activity)
{
    auto *timer = new QTimer(this);
    timer->setInterval(250);
    const auto isShowing = [this, activity] {
        return line.message() && line.message()->kind == Message::Progress && line.message()->text.startsWith(activity);
    };
    connect(timer, &QTimer::timeout, this, [this, &job, activity, isShowing] {
        if (!line.message()) // News is not pushed aside.
            line.say({activity, {{tr("Cancel"), [&job] { job.cancel(); }}}, Message::Progress});
        else if (isShowing() && job.percent() > 0)
            line.amend(activity + ' ' + tr("%1%").arg(job.percent()));
    });
    connect(&job, &Job::started, this, [this, timer] {
        line.withdraw(Message::News); // It is about what the player did before.
        timer->start();
    });
    connect(&job, &Job::stopped, this, [this, timer, isShowing] {
        timer->stop();
        if (isShowing())
            line.clear();
    });
    if (job.isRunning())
        timer->start();
}

} // namespace wordle
