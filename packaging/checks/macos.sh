#!/bin/bash
# Compiles every file for macOS 12, on Linux, with Apple's headers and libc++ as zig has them. Nothing is linked or run.
#
# Usage: macos.sh [TOOLS]    (default: ~/.cache/wordle-macos-tools; if missing, micromamba fills it from conda-forge)
set -euo pipefail
cd "$(dirname "$0")/../.."
tools=$(realpath -m "${1:-$HOME/.cache/wordle-macos-tools}")
build=$PWD/build/macos

source packaging/packages.sh
packaging/apt-install.sh "${build_tools[@]}" "${libraries[@]}"
[ -d "$tools" ] || micromamba create --yes --prefix "$tools" --channel conda-forge zig=0.15.2 qt6-main=6.9.3

# Linux's own headers must stay out of sight, so those of the other libraries get a folder to themselves.
mkdir -p "$build/include"
cp -ru /usr/include/{hunspell/*,uchardet/*,zip.h,zipconf.h,zlib.h,zconf.h,nlohmann} "$build/include"

# With the availability annotations, what macOS 12's C++ library lacks is an error.
flags=(-target arm64-apple-macos12.0 -fsyntax-only -nostdinc -Wno-unused-command-line-argument
    -D_LIBCPP_{ABI_VERSION=1,ABI_NAMESPACE=__1,PSTL_BACKEND_SERIAL,HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE}
    -D_LIBCPP_HAS_{VENDOR_AVAILABILITY_ANNOTATIONS,THREADS,MONOTONIC_CLOCK,TERMINAL,FILESYSTEM,RANDOM_DEVICE}
    -D_LIBCPP_HAS_{LOCALIZATION,UNICODE,WIDE_CHARACTERS,MUSL_LIBC=0})
for folder in "$tools"/lib/zig/{libcxx/include,libcxxabi/include,include,libc/include/any-macos-any} "$build/include"; do
    flags+=(-isystem "$folder")
done

# CMake calls this in place of the compiler, whose name comes first. An empty object file lets the build go on.
cat >"$build/compile" <<END
#!/bin/bash
"$tools/bin/zig" clang ${flags[*]@Q} "\${@:2}" || exit
until [ "\$1" = -o ]; do shift; done
touch "\$2"
END
chmod +x "$build/compile"

cmake --preset release -B "$build" -DWORDLE_WERROR=ON -DCMAKE_PREFIX_PATH="$tools" -DCMAKE_DISABLE_FIND_PACKAGE_X11=ON \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$build/compile" -DCMAKE_CXX_LINKER_LAUNCHER=true
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" -- -k 0
echo "ok: every file compiles for macOS"
