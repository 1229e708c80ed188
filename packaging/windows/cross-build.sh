#!/bin/bash
# Builds the Windows installer and zip on Debian 12, into build/windows/packages. The first run builds Qt too.
#
# Usage: cross-build.sh [CMAKE_OPTION...]    (Qt is kept in $WORDLE_QT_CACHE, or ~/.cache/wordle-qt-mingw)
set -euo pipefail
cd "$(dirname "$0")/../.."
cache=${WORDLE_QT_CACHE:-$HOME/.cache/wordle-qt-mingw}

packaging/apt-install.sh g++ cmake ninja-build make dpkg-dev tcl g++-mingw-w64-x86-64-posix nsis \
    qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
[ -x "$cache/qt/bin/qt-cmake" ] || packaging/windows/build-qt.sh "$cache"

"$cache/qt/bin/qt-cmake" --preset release -B build/windows -DCMAKE_CROSSCOMPILING_EMULATOR=wine "$@"
cmake --build build/windows --target wordle wordle-cli
cpack --config build/windows/CPackConfig.cmake
