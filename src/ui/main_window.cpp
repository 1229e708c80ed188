#include "ui/main_window.h"

#include "ui/menus/coach_menu.h"
#include "ui/menus/edit_menu.h"
#include "ui/menus/file_menu.h"
#include "ui/menus/game_menu.h"
#include "ui/menus/help_menu.h"
#include "ui/menus/view_menu.h"
#include "ui/play/play_area.h"

#include <QDragEnterEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace wordle {
namespace {

QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Session &session, Appearance &appearance) : m_session(session), m_appearance(appearance)
{
    setWindowTitle(WORDLE_DISPLAY_NAME);
    setAcceptDrops(true);
    setMinimumSize(360, 520);
    const auto applyPalette = [this] { setPalette(paletteOf(m_appearance.look().colours)); };
    connect(&appearance, &Appearance::changed, this, applyPalette);
    applyPalette();

    auto *area = new PlayArea(session, appearance, this);
    setCentralWidget(area);

    const Stage stage{this, session, appearance, area->message()};
    auto *file = new FileMenu(stage);
    auto *edit = new EditMenu(stage);
    auto *view = new ViewMenu(stage);
    auto *game = new GameMenu(stage);
    auto *coach = new CoachMenu(stage);
    for (QMenu *menu : QList<QMenu *>{file, edit, view, game, coach, new HelpMenu(stage)})
        menuBar()->addMenu(menu);
    connect(area, &PlayArea::playAgain, game, &GameMenu::playAgain);
    connect(area, &PlayArea::copy, edit, &EditMenu::copyResult);
    connect(area, &PlayArea::review, coach, &CoachMenu::reviewBoard);
    connect(game, &GameMenu::reviewWanted, coach, &CoachMenu::reviewRecord);
    connect(area, &PlayArea::shortcutMissed, this, &MainWindow::trigger);

    if (!restoreGeometry(QByteArray::fromHex(session.settings().get(setting::geometry).toLatin1())))
        resize(QSize(480, 680).boundedTo(screen()->availableSize() - QSize(0, 40)));
}

MainWindow::~MainWindow()
{
    m_session.settings().set(setting::geometry, QString::fromLatin1(saveGeometry().toHex()));
}

void MainWindow::trigger(const QKeySequence &keys)
{
    for (QAction *action : findChildren<QAction *>()) {
        if (action->shortcuts().contains(keys)) {
            action->trigger();
            return;
        }
    }
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate) {
        m_session.clock().check();
        m_session.recorder().catchUp();
    } else if (event->type() == QEvent::ApplicationPaletteChange) {
        m_appearance.refresh();
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_session.openList(droppedFile(*event));
}

} // namespace wordle
