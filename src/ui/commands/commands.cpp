#include "ui/commands/commands.h"

#include <QActionGroup>

namespace wordle {

QAction *Commands::add(const QString &text, const QKeySequence &keys, const std::function<void()> &command)
{
    auto *action = new QAction(text, this);
    action->setShortcut(keys);
    action->setAutoRepeat(false);
    // macOS would otherwise guess a role from the text, and move the entry.
    action->setMenuRole(QAction::NoRole);
    connect(action, &QAction::triggered, this, command);
    return action;
}

void Commands::makeChoice(const QList<QAction *> &actions)
{
    auto *group = new QActionGroup(this);
    for (QAction *action : actions)
        group->addAction(action)->setCheckable(true);
}

void Commands::enableWhile(const WordleModel &model, bool (WordleModel::*question)() const,
                           const QList<QAction *> &actions)
{
    const auto refresh = [&model, question, actions] {
        for (QAction *action : actions)
            action->setEnabled((model.*question)());
    };
    connect(&model, &WordleModel::changed, this, refresh);
    refresh();
}

} // namespace wordle
