#!/bin/bash
# From a fresh Debian 12, Debian 13 or Ubuntu 24.04 to a running game, in one command.
set -euo pipefail
cd "$(dirname "$0")/.."

usage() {
    cat >&2 <<'END'
Usage: packaging/setup.sh COMMAND [CMAKE_OPTION...]

Installs what is missing, builds into build/release, and then:
  play      starts the game
  test      runs the tests, with no need of a display
  build     stops there, with the tests built
  install   installs the game below ~/.local
  package   makes a .deb and an archive in build/release/packages
END
    exit 2
}

source packaging/packages.sh
for_game=("${build_tools[@]}" "${system_qt[@]}" "${libraries[@]}")

[ $# -gt 0 ] || usage
command=$1
shift
options=("$@")

build() {
    cmake --preset release "${options[@]}"
    cmake --build --preset release --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@"
}

case $command in
play)
    packaging/apt-install.sh "${for_game[@]}"
    build wordle wordle-cli
    exec build/release/bin/wordle
    ;;
build | test)
    packaging/apt-install.sh "${for_game[@]}" "${for_tests[@]}"
    build all
    [ "$command" = build ] || exec env -u DISPLAY -u WAYLAND_DISPLAY ctest --preset release --no-tests=error \
        --parallel "$(nproc)"
    ;;
install)
    packaging/apt-install.sh "${for_game[@]}" shared-mime-info desktop-file-utils
    build wordle wordle-cli
    cmake --install build/release --prefix "$HOME/.local"
    # For a package, apt does this: file managers learn that the game opens .wordle files.
    update-mime-database "$HOME/.local/share/mime"
    update-desktop-database "$HOME/.local/share/applications"
    ;;
package)
    packaging/apt-install.sh "${for_game[@]}" dpkg-dev file patchelf
    build wordle wordle-cli
    cpack --config build/release/CPackConfig.cmake
    ;;
*) usage ;;
esac
