#include "app/console.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace wordle {

void printLine(const QString &text, bool isError)
{
#ifdef Q_OS_WIN
    const DWORD stream = isError ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE;
    const bool redirected = GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
    if (!redirected && AttachConsole(ATTACH_PARENT_PROCESS)) {
        const QString line = text + '\n';
        DWORD written = 0;
        WriteConsoleW(GetStdHandle(stream), line.utf16(), DWORD(line.size()), &written, nullptr);
        return;
    }
#endif
    std::fprintf(isError ? stderr : stdout, "%s\n", qUtf8Printable(text));
}

} // namespace wordle
