#include "ui/menus/game_menu.h"

#include "ui/dialogs/archive_dialog.h"
#include "ui/dialogs/history_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/dialogs/statistics_dialog.h"
#include "ui/dialogs/two_player_dialog.h"
#include "ui/parts/widgets.h"

namespace wordle {

GameMenu::GameMenu(const Stage &stage) : QMenu(tr("&Game"), stage.window), m_stage(stage)
{
    Session &session = stage.session;
    addCommand(this, tr("&New Game"), QKeySequence::New, [&session] { session.newGame(); });
    addCommand(this, tr("Today’s &Puzzle"), Qt::CTRL | Qt::Key_D,
               [&session] { session.playDaily(session.clock().today()); });
    addCommand(this, tr("&Archive…"), {}, [this] { showArchive(); });
    addCommand(this, tr("&Give Up"), Qt::CTRL | Qt::Key_G, [this] { giveUp(); });
    addSeparator();
    addCommand(this, tr("&Classic (6 tries)"), {}, [&session] { session.newGame(classicAttempts); });
    addCommand(this, tr("&Easy (10 tries)"), {}, [&session] { session.newGame(10); });
    addCommand(this, tr("&Hard (4 tries)"), {}, [&session] { session.newGame(4); });
    addCommand(this, tr("&Two-Player…"), Qt::CTRL | Qt::Key_T, [this] { startTwoPlayer(); });
    addSeparator();
    addCommand(this, tr("Stat&istics…"), {}, [this, &session] {
        openDialog<StatisticsDialog>(session.history(), session.model().record(), session.clock().today(),
                                     m_stage.look(), m_stage.window);
    });
    addCommand(this, tr("Hist&ory…"), {}, [this] { showHistory(); });
    addCommand(this, tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this] {
        showSettings();
    })->setMenuRole(QAction::PreferencesRole);
    addSeparator();
    addCommand(this, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] {
        m_stage.window->close();
    })->setMenuRole(QAction::QuitRole);
}

void GameMenu::playAgain()
{
    if (m_stage.session.match().roundOver)
        startTwoPlayer();
    else
        m_stage.session.newGame();
}

void GameMenu::startTwoPlayer()
{
    Session &session = m_stage.session;
    const bool inMatch = !session.match().roundId.isEmpty();
    const int attempts = inMatch ? session.model().game().puzzle().attempts : session.options().attempts;
    auto *dialog = openDialog<TwoPlayerDialog>(session.words(), session.match().nextGuesser(), attempts,
                                               session.options().rule, m_stage.window);
    connect(dialog, &QDialog::accepted, this, [&session, dialog] { session.playTwoPlayer(dialog->puzzle()); });
}

void GameMenu::giveUp()
{
    if (m_stage.model().isPlaying() &&
        m_stage.confirmedForDaily(tr("A daily puzzle is played only once. Choose Give Up again to see the word.")))
        m_stage.model().giveUp();
}

void GameMenu::showArchive()
{
    Session &session = m_stage.session;
    auto *dialog = openDialog<ArchiveDialog>(session.history(), session.builtinLanguage(), session.clock().today(),
                                             m_stage.look(), m_stage.window);
    connect(dialog, &ArchiveDialog::chosen, &session, &Session::playDaily);
}

void GameMenu::showHistory()
{
    auto *dialog = openDialog<HistoryDialog>(m_stage.session.history(), m_stage.window);
    connect(dialog, &HistoryDialog::chosen, &m_stage.session, &Session::resume);
    connect(dialog, &HistoryDialog::reviewWanted, this, &GameMenu::reviewWanted);
}

void GameMenu::showSettings()
{
    Session &session = m_stage.session;
    auto *dialog = openDialog<SettingsDialog>(
        session.optionsInForce(), session.words(),
        [&session](const OptionsChange &change) { return session.effectOf(change); }, m_stage.window);
    connect(&session, &Session::listOpened, dialog, &QDialog::reject); // It offers the lengths of the old list.
    connect(dialog, &QDialog::accepted, this, [&session, dialog] { session.apply(dialog->change()); });
}

} // namespace wordle
