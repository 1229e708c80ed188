#include "app/unix_signals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace wordle {

void exitCleanlyOnSignals()
{
#ifdef Q_OS_UNIX
    // A signal handler may not call Qt, so it writes to a pipe that the event loop watches.
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    // Unlike quit(), exit() asks no window, and so no question.
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [] { QCoreApplication::exit(); });

    const auto onSignal = [](int number) {
        std::signal(number, SIG_DFL); // A second signal ends even a program that hangs.
        [[maybe_unused]] const auto written = write(ends[1], "", 1);
    };
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, onSignal) == SIG_IGN) // As under nohup.
            std::signal(number, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN); // A limit on the size of files is then a failed save, and not the end.
#endif
}

} // namespace wordle
