#include "ui/main_window.h"

#include "ui/play/narrator.h"
#include "ui/workspace.h"

#include <QDragEnterEvent>
#include <QMimeData>
#include <QScreen>

namespace wordle {
namespace {

QStringList droppedFiles(const QDropEvent &event)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths += url.toLocalFile();
    return paths;
}

/// After a move, the file manager would delete the file.
void acceptAsCopy(QDropEvent &event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace

MainWindow::MainWindow(Session &session, Appearance &appearance) : m_session(session), m_appearance(appearance)
{
    setWindowTitle(WORDLE_DISPLAY_NAME);
    setAcceptDrops(true);
    const QSize room = screen()->availableSize() - QSize(0, 40); // Less a title bar.
    setMinimumSize(QSize(360, 520).boundedTo(room));
    if (!restoreGeometry(QByteArray::fromHex(session.settings().get(setting::geometry).toLatin1())))
        resize((room.height() < 520 ? QSize(860, 520) : QSize(480, 700)).boundedTo(room));
    // The font is taken at once, before there are widgets to lay out again.
    appearance.fitTextTo(size());
    QCoreApplication::sendPostedEvents(this, QEvent::ApplicationFontChange);

    const auto applyPalette = [this] { setPalette(paletteOf(m_appearance.look().colours)); };
    connect(&appearance, &Appearance::changed, this, applyPalette);
    applyPalette();

    const CommandContext context{session, *new MessageLine(this), *new PageView(appearance.look(), this),
                                 appearance.look(), this};
    new Narrator(session, context.line);
    const AllCommands commands{new GameCommands(context),      new ListCommands(context),
                               new ClipboardCommands(context), new CoachCommands(context),
                               new HistoryCommands(context),   new ViewCommands(context, appearance),
                               new SchoolCommands(context)};
    m_historyCommands = commands.history;
    Menus::fillBar(menuBar(), commands);

    setCentralWidget(new Workspace(context, commands, appearance));
}

MainWindow::~MainWindow()
{
    m_session.settings().set(setting::geometry, QString::fromLatin1(saveGeometry().toHex()));
}

bool MainWindow::event(QEvent *event)
{
    // The first activation follows the launch, which has just looked at everything.
    if (event->type() == QEvent::WindowActivate && std::exchange(m_wasActive, true))
        m_session.refresh();
    else if (event->type() == QEvent::ApplicationPaletteChange)
        m_appearance.refresh();
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent * /*event*/)
{
    m_appearance.fitTextTo(size());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_historyCommands->mayClose());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFiles(*event).isEmpty())
        acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    acceptAsCopy(*event);
    if (const QStringList paths = droppedFiles(*event); !paths.isEmpty())
        m_session.openFiles(paths);
}

} // namespace wordle
