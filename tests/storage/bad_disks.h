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

/// While the result lives, the folder allows only this. Root may do anything, so it becomes a plain user meanwhile.
inline auto restrictFolder(const QString &folder, QFile::Permissions allowed)
{
    constexpr uid_t nobody = 65534;
    const QFile::Permissions before = QFile::permissions(folder);
    QFile::setPermissions(folder, allowed);
    const bool wasRoot = geteuid() == 0;
    if (wasRoot && seteuid(nobody) != 0)
        qFatal("Cannot become a plain user");
    return qScopeGuard([=] {
        if (wasRoot && seteuid(0) != 0)
            qFatal("Cannot become root again");
        QFile::setPermissions(folder, before);
    });
}

inline auto makeReadOnly(const QString &folder)
{
    return restrictFolder(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                      QFile::ReadOther | QFile::ExeOther);
}
#endif

} // namespace wordle::test
