#!/bin/bash
# Cross-builds the libraries other than Qt from Debian 12's sources, into CACHE/libraries, laid out as vcpkg would.
#
# Usage: build-libraries.sh [CACHE]    (default: $WORDLE_QT_CACHE, or ~/.cache/wordle-qt-mingw)
set -euo pipefail

here=$(dirname "$(realpath "$0")")
cache=$(realpath -m "${1:-${WORDLE_QT_CACHE:-$HOME/.cache/wordle-qt-mingw}}")
prefix=$cache/libraries
host=x86_64-w64-mingw32

# notice NAME FILE...
notice() {
    mkdir -p "$prefix/share/$1"
    cat "${@:2}" >"$prefix/share/$1/copyright"
}

# with_cmake SOURCE OPTION...
with_cmake() {
    cmake -S "$1" -B "$1/build-mingw" -G Ninja --toolchain "$here/mingw-toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" "${@:2}"
    cmake --build "$1/build-mingw" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
    cmake --install "$1/build-mingw" --strip
}

# as_dll NAME COMPILER ARGUMENT...
as_dll() {
    "$host-$2-posix" -O2 -s -shared -o "$prefix/bin/lib$1.dll" "-Wl,--out-implib,$prefix/lib/lib$1.dll.a" "${@:3}"
}

mkdir -p "$cache" "$prefix"/{bin,lib,include/hunspell,share/cmake}
cd "$cache"
"$here/debian-source.sh" glib2.0 hunspell libzip uchardet
cd download

# Debian has zlib ready for MinGW, and nlohmann-json is only headers.
cp "/usr/$host/lib/zlib1.dll" "$prefix/bin"
notice zlib /usr/share/doc/libz-mingw-w64/copyright
cp -r /usr/include/nlohmann "$prefix/include"
cp -r /usr/share/cmake/nlohmann_json "$prefix/share/cmake"
notice nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright

# Debian 12 has no iconv for Windows but win_iconv, a public-domain file in GLib that calls Windows' own converters.
as_dll iconv gcc glib2.0-*/glib/win_iconv.c
cat >"$prefix/include/iconv.h" <<'END'
#include <stddef.h>
extern "C" {
typedef void *iconv_t;
iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t converter, char **in, size_t *inLeft, char **out, size_t *outLeft);
int iconv_close(iconv_t converter);
}
END
sed '/\*\//q' glib2.0-*/glib/win_iconv.c | notice libiconv -

# Its own build would need autotools, for these few files.
hunspell=$(echo hunspell-*/src/hunspell)
sed 's/@HAVE_VISIBILITY@/0/' "$hunspell/hunvisapi.h.in" >"$hunspell/hunvisapi.h"
as_dll hunspell g++ -DBUILDING_LIBHUNSPELL "$hunspell"/*.cxx
cp "$hunspell"/*.h "$prefix/include/hunspell"
notice hunspell hunspell-*/{license.hunspell,license.myspell,COPYING.MPL}

with_cmake uchardet-*/ -DBUILD_BINARY=OFF -DBUILD_STATIC=OFF
notice uchardet uchardet-*/COPYING

with_cmake libzip-*/ -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
    -DENABLE_{BZIP2,LZMA,ZSTD,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
notice libzip libzip-*/LICENSE # Last, as cross-build.sh takes it to mean that all is there.
echo "The libraries for Windows are in $prefix"
