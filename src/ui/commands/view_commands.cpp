#include "ui/commands/view_commands.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/pages/about_page.h"
#include "ui/pages/how_to_play_page.h"
#include "ui/platform.h"
#include "ui/text/game_text.h"

#include <QEvent>

namespace wordle {

ViewCommands::ViewCommands(const CommandContext &context, Appearance &appearance)
    : Commands(context), m_appearance(appearance)
{
    settings = add("settings", tr("&Settings…"), Qt::CTRL | Qt::Key_Comma,
                   [this] { session.withWords([this](const WordSource &words) { showSettings(words); }); });
    settings->setMenuRole(QAction::PreferencesRole);
    for (const auto &[name, text] :
         {std::pair{"system", tr("&System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}})
        themes += addTicked(name, text, setting::theme, QString(name));
    makeChoice(themes);
    highContrast = addTicked("highContrast", tr("High &Contrast"), setting::highContrast, true);
    symbols = addTicked("symbols", tr("&Symbols on Tiles"), setting::symbols, true);

    nextBoard = add("nextBoard", tr("&Next Board"), Qt::Key_F6, [this] { session.model().stepBoard(1); });
    previousBoard =
        add("previousBoard", tr("&Previous Board"), Qt::SHIFT | Qt::Key_F6, [this] { session.model().stepBoard(-1); });

    fullScreen = add("fullScreen", tr("&Full Screen"), {},
                     [this] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    QList<QKeySequence> keys = QKeySequence::keyBindings(QKeySequence::FullScreen);
    if (!onMacOs && !keys.contains(QKeySequence(Qt::Key_F11))) // On macOS it shows the desktop.
        keys += Qt::Key_F11;
    fullScreen->setShortcuts(keys);
    fullScreen->setCheckable(true);
    window->installEventFilter(this);

    howToPlay = add("howToPlay", tr("&How to Play"), Qt::Key_F1, [this] {
        pages.open(new HowToPlayPage(session.model().words(), session.model().game().boardCount(), look));
    });
    readAloud = add("readAloud", tr("&Read the Board Aloud"), Qt::Key_F2, [this] {
        line.say({GameText::knowledge(session.model().game(), session.model().currentBoard())});
    });
    about = add("about", tr("&About %1").arg(WORDLE_DISPLAY_NAME), {}, [this] { pages.open(new AboutPage); });
    about->setMenuRole(QAction::AboutRole);
    follow([this] {
        settings->setEnabled(session.model().hasGame()); // They depend on the list, which may be on its way.
        readAloud->setEnabled(session.model().hasGame());
        for (QAction *action : {nextBoard, previousBoard})
            action->setVisible(session.model().game().boardCount() > 1);
    });
}

bool ViewCommands::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        fullScreen->setChecked(window->isFullScreen());
    return false;
}

template <typename Setting, typename Value>
QAction *ViewCommands::addTicked(const char *name, const QString &text, Setting setting, const Value &value)
{
    const auto isSet = [this, setting, value] { return session.settings().get(setting) == value; };
    QAction *action = add(name, text, {}, [=, this] {
        session.settings().set(setting, std::is_same_v<Value, bool> ? QVariant(!isSet()) : QVariant(value));
        m_appearance.refresh();
    });
    action->setCheckable(true);
    action->setChecked(isSet());
    connect(&m_appearance, &Appearance::changed, action, [action, isSet] { action->setChecked(isSet()); });
    return action;
}

void ViewCommands::showSettings(const WordSource &words)
{
    auto *dialog = openDialog<SettingsDialog>(session, words, window);
    // It offers the lengths of the list that was in use when it opened.
    connect(&session, &Session::listReported, dialog, [dialog](const ListReport &report) {
        if (report.kind == ListReport::Opened)
            dialog->reject();
    });
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        session.apply(dialog->change());
        dialog->saveLook(session.settings());
        m_appearance.refresh();
    });
}

} // namespace wordle
