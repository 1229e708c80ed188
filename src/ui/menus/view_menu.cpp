#include "ui/menus/view_menu.h"

#include "ui/parts/widgets.h"

#include <QActionGroup>

namespace wordle {

ViewMenu::ViewMenu(const Stage &stage) : QMenu(tr("&View"), stage.window), m_stage(stage)
{
    addChoice(tr("&Theme"), setting::theme, {tr("As the &System"), tr("&Light"), tr("&Dark")});
    addFlag(tr("High &Contrast"), setting::highContrast);
    addFlag(tr("&Symbols on Tiles"), setting::symbols);
    addFlag(tr("&Animations"), setting::animations);
    addFlag(tr("&Legend"), setting::legend);
    addSeparator();
    addChoice(tr("&Keyboard"), setting::keyboard,
              {tr("&Usual for the Language"), "QWERTY", "AZERTY", "QWERTZ", tr("&Alphabetical")});
    addChoice(tr("&Interface Language"), setting::interfaceLanguage,
              {tr("As the &System"), "English", "Español", "Français", "Deutsch"});
    addSeparator();

    QWidget *window = stage.window;

    QAction *full = addCommand(this, tr("&Full Screen"), {},
                               [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    QList<QKeySequence> keys = QKeySequence::keyBindings(QKeySequence::FullScreen);
    if (!keys.contains(QKeySequence(Qt::Key_F11)))
        keys += Qt::Key_F11;
    full->setShortcuts(keys);
    full->setCheckable(true);
    connect(this, &QMenu::aboutToShow, full, [full, window] { full->setChecked(window->isFullScreen()); });
}

void ViewMenu::addFlag(const QString &text, setting::Flag flag)
{
    Settings &settings = m_stage.session.settings();
    QAction *action = addCommand(this, text, {}, [this, &settings, flag] {
        settings.set(flag, !settings.get(flag));
        m_stage.appearance.refresh();
    });
    action->setCheckable(true);
    connect(this, &QMenu::aboutToShow, action, [action, &settings, flag] { action->setChecked(settings.get(flag)); });
}

void ViewMenu::addChoice(const QString &title, setting::Choice choice, const QStringList &labels)
{
    Settings &settings = m_stage.session.settings();
    QMenu *menu = addMenu(title);
    auto *group = new QActionGroup(menu);
    const QStringList names = QString(choice.names).split(' ');
    for (int index = 0; index < names.size(); ++index) {
        QAction *action = addCommand(menu, labels[index], {}, [this, &settings, choice, name = names[index]] {
            settings.set(choice, name);
            m_stage.appearance.refresh();
        });
        action->setCheckable(true);
        action->setChecked(settings.get(choice) == names[index]);
        group->addAction(action);
    }
}

} // namespace wordle
