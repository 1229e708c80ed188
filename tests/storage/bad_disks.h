#pragma once

#include <QFile>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace wordle::test {

#ifdef Q_OS_UNIX
/// While the result lives, no file can be written past its first kilobyte, even by root.
inline auto fillTheDisk()
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit full{1024, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

/// While the result lives, the folder can only be read. Root may write anywhere, so it plays as another user.
inline auto makeReadOnly(const QString &folder)
{
    const auto readable =
        QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
    QFile::setPermissions(folder, readable);
    const bool wasRoot = geteuid() == 0 && seteuid(65534) == 0;
    return qScopeGuard([=] {
        if (wasRoot && seteuid(0) != 0)
            qFatal("Cannot become root again");
        QFile::setPermissions(folder, readable | QFile::WriteOwner);
    });
}
#endif

} // namespace wordle::test
