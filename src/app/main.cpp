#include "app/arguments.h"
#include "app/console.h"
#include "app/unix_signals.h"
#include "storage/portable.h"
#include "ui/main_window.h"
#include "ui/platform.h"
#include "ui/theme/flat_style.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QFontDatabase>
#include <QSessionManager>
#include <QStandardPaths>
#include <QStyleHints>
#include <QThreadPool>

#include <algorithm>

using namespace wordle;

namespace {

/// On macOS, files from the Finder arrive as events, not as arguments. Those that are opened together arrive one by
/// one.
class FinderFiles : public QObject
{
public:
    explicit FinderFiles(Session &session) : m_session(session) { qApp->installEventFilter(this); }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        if (m_paths.isEmpty())
            QTimer::singleShot(100, this, [this] { m_session.openFiles(std::exchange(m_paths, {})); });
        m_paths += static_cast<QFileOpenEvent *>(event)->file();
        return false;
    }

private:
    Session &m_session;
    QStringList m_paths;
};

DataFolder dataFolder()
{
    if (const auto portable = DataFolder::beside(QCoreApplication::applicationDirPath())) {
        followMove(*portable);
        return *portable;
    }
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

/// Read before there is a QApplication, so that help and errors need no display.
std::variant<LaunchRequest, Reply> readArguments(int argc, char **argv)
{
    if (argc < 2)
        return LaunchRequest();
    const QCoreApplication console(argc, argv);
    const bool hasOwnList = !Settings(dataFolder()).get(setting::list).isEmpty();
    return parseArguments(QCoreApplication::arguments(), hasOwnList);
}

void setIcon()
{
    QIcon icon;
    for (const int size : {16, 32, 48, 128})
        icon.addFile(QString(":/icons/wordle-%1.png").arg(size), {size, size});
    QGuiApplication::setWindowIcon(icon);
}

void configureApplication(bool styleIsNamed)
{
    // Listing the system's fonts is a fifth of the launch, and can go on while the window is built.
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });
    QGuiApplication::setDesktopFileName(WORDLE_APP_ID);
    // Reading any picture loads Qt's image plugins, which can wait until the board shows.
    if (!onMacOs) // There the bundle has a larger icon.
        QTimer::singleShot(200, qApp, setIcon);
    // By default macOS lets Tab reach only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    if (!styleIsNamed)
        QApplication::setStyle(new FlatStyle);
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("wordle");
    const auto arguments = readArguments(argc, argv);
    if (const auto *reply = std::get_if<Reply>(&arguments)) {
        printLine(reply->text, reply->exitCode != 0);
        return reply->exitCode;
    }

    const bool styleIsNamed = std::any_of(argv, argv + argc, [](const char *argument) {
        const QString name = QString(argument).section('=', 0, 0);
        return name == "-style" || name == "--style";
    });
    const QApplication app(argc, argv);
    configureApplication(styleIsNamed);
    Session session({dataFolder(), [] { return QDateTime::currentDateTime(); }, QRandomGenerator::system()->generate(),
                     QLocale::system().uiLanguages().value(0)});
    FinderFiles finderFiles(session);
    Appearance appearance(session.settings());
    auto window = std::make_unique<MainWindow>(session, appearance);
    launch(session, *std::get_if<LaunchRequest>(&arguments));
    window->show();

    const auto rebuildWindow = [&] {
        window.reset();
        window = std::make_unique<MainWindow>(session, appearance);
        window->show();
    };
    QObject::connect(&appearance, &Appearance::languageChanged, &appearance, rebuildWindow, Qt::QueuedConnection);
    exitCleanlyOnSignals();
#if QT_CONFIG(sessionmanager)
    // At logout. Closing a window with unsaved games asks the player what to do with them.
    QObject::connect(&app, &QGuiApplication::commitDataRequest, &session, [&](QSessionManager &manager) {
        if (!session.saveNow() && manager.allowsInteraction() && !window->close())
            manager.cancel();
    });
#endif
    return QApplication::exec();
}
