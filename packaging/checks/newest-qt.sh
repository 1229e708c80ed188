#!/bin/bash
# Builds with conda-forge's newest Qt and clang, and runs the tests.
#
# Usage: newest-qt.sh libstdc++|libc++ [CMAKE_OPTION...]
#
# That Qt is made for libstdc++, so its functions that take a std:: type, such as its timers, cannot be called from
# libc++. There every file is compiled, and only the tests that need none of those are run.
# The tools are kept in $WORDLE_NEWEST_TOOLS, or ~/.cache/wordle-newest. Delete them to get newer ones.
set -euo pipefail
cd "$(dirname "$0")/../.."
[[ ${1:-} == libstdc++ || ${1:-} == libc++ ]] || { sed -n '2,8s/^# \?//p' packaging/checks/newest-qt.sh >&2 && exit 2; }
tools=${WORDLE_NEWEST_TOOLS:-$HOME/.cache/wordle-newest}
build=build/newest-${1//+/x}

source packaging/packages.sh
packaging/apt-install.sh "${build_tools[@]}" "${libraries[@]}" "${for_tests[@]}"
[ -d "$tools" ] || micromamba create --yes --prefix "$tools" --channel conda-forge qt6-main clangxx libcxx-devel lld

# This clang looks only in a system root of its own, which lacks Debian's libraries. It keeps its own libstdc++.
gcc=$(echo "$tools"/lib/gcc/*/*)
compile="--sysroot=/ -stdlib=$1 --gcc-install-dir=$gcc"
link="-fuse-ld=lld -L$tools/lib -Wl,-rpath,$tools/lib"
only=.
if [ "$1" = libc++ ]; then
    # Qt lacks these for libc++, and the tests of lists and homework need them.
    mkdir -p "$build"
    # shellcheck disable=SC2086 # $compile is several options.
    "$tools/bin/clang++" $compile -std=c++20 -fPIC -I"$tools/include/qt6" -c -o "$build/missing.o" -x c++ - <<'END'
#include <QtCore/QFile>
#include <QtCore/QJsonObject>
std::string QString::toStdString() const { const QByteArray bytes = toUtf8(); return {bytes.begin(), bytes.end()}; }
QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> fields) : QJsonObject()
{
    for (const auto &[key, value] : fields)
        insert(key, value);
}
bool QFile::copy(const QString &from, const QString &to, std::optional<Permissions>)
{
    QFile source(from), target(to);
    return source.open(ReadOnly) && target.open(NewOnly) && target.write(source.readAll()) >= 0;
}
END
    link+=" $PWD/$build/missing.o -Wl,--unresolved-symbols=ignore-all,-z,lazy"
    only='^(core|coach|homework|review|wordlist)/'
fi

cmake --preset release -B "$build" -DWORDLE_WERROR=ON -DCMAKE_PREFIX_PATH="$tools" -DCMAKE_CXX_FLAGS_RELEASE=-O1 \
    -DCMAKE_CXX_COMPILER="$tools/bin/clang++" -DCMAKE_CXX_FLAGS="$compile" -DCMAKE_EXE_LINKER_FLAGS="$link" "${@:2}"
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" -- -k 0
ctest --test-dir "$build" --output-on-failure --no-tests=error --tests-regex "$only"
