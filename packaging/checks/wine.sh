#!/bin/bash
# Cross-builds the Windows packages and tries them under Wine.
#
# Usage: wine.sh tests                       the test suite
#        wine.sh packages [LINUX_BIN_DIR]    installs, plays, compares the words with Linux's, and uninstalls
#
# LINUX_BIN_DIR is build/release/bin by default. For where Qt is kept, see windows/cross-build.sh.
set -euo pipefail
linux=$(realpath -m "${2:-$(dirname "$0")/../../build/release/bin}")
cd "$(dirname "$0")/../.."
[[ ${1:-} == tests || ${1:-} == packages ]] || { sed -n '2,7s/^# \?//p' packaging/checks/wine.sh >&2 && exit 2; }
source packaging/checks/common.sh

run_tests() {
    local qt=${WORDLE_QT_CACHE:-$HOME/.cache/wordle-qt-mingw}/qt runtime
    runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
    cmake --build build/windows
    cp -ruT /usr/share/qt6/translations "$qt/translations" # This Qt is built without its own.
    # Wine drops QT_ variables, so these use Qt's real Windows platform, which keeps a window within the screen.
    WINEPATH="$qt/bin;$qt/../libraries/bin;$runtime;/usr/x86_64-w64-mingw32/lib" \
        ctest --test-dir build/windows --output-on-failure --no-tests=error
}

# daily_secret NAME HISTORY COMMAND...: gives up today's puzzle, which takes two presses, to learn its word.
daily_secret() {
    local name=$1 history=$2
    shift 2
    launch "$@" --daily
    xdotool key ctrl+g sleep 1 key ctrl+g
    quit "$name"
    daily=$(saved_secret "$history" 0) || fail "$name: the daily puzzle was not saved"
}

try_packages() {
    local user
    user=$WINEPREFIX/drive_c/users/$(id -un)
    local app=$user/AppData/Local/Programs/Wordle history=$user/AppData/Roaming/wordle/history.sqlite
    local secrets=(words --builtin en --answers --length 5) list=$WINEPREFIX/drive_c/Canción/año.txt

    wine build/windows/packages/wordle-*.exe /S
    [ -f "$app/wordle.exe" ] || fail "the installer did not fill $app"
    find "$user" -path '*Start Menu*.lnk' | grep -q . || fail "no Start menu entry"
    echo "ok: installed for one user, with a Start menu entry"

    win wine-seeded "$history" "$("$linux/wordle-cli" "${secrets[@]}" | secret_of_seed_1234)" \
        wine "$app/wordle.exe" --seed 1234

    mkdir "$(dirname "$list")"
    echo zyxwv >"$list"
    win wine-accents "$history" zyxwv wine "$app/wordle.exe" 'C:\Canción\año.txt'

    daily_secret linux-daily "$scratch/wordle/history.sqlite" \
        env XDG_DATA_HOME="$scratch" XDG_CONFIG_HOME="$scratch" "$linux/wordle"
    win wine-daily "$history" "$daily" wine "$app/wordle.exe" --daily

    unzip -q build/windows/packages/wordle-*.zip -d "$scratch/zip"
    echo "sueño" >"$list"
    [ "$(wine "$scratch"/zip/*/wordle-cli.exe words 'C:\Canción\año.txt' | tr -d '\r')" = "sueño" ] ||
        fail "the zip's wordle-cli did not print UTF-8"
    echo "ok: the zip's wordle-cli reads a path with accents and prints UTF-8"

    local stick=$scratch/stick drives=$WINEPREFIX/dosdevices
    mv "$scratch"/zip/* "$stick"
    mkdir "$stick/Data"
    echo zyxwv >"$stick/week.txt"
    ln -s "$stick" "$drives/s:"
    win wine-stick "$stick/Data/history.sqlite" zyxwv wine 'S:\wordle.exe' 'S:\week.txt'
    # The new word can be won only if the game finds its list again.
    mv "$drives/s:" "$drives/t:"
    echo vwxyz >"$stick/week.txt"
    win wine-other-drive "$stick/Data/history.sqlite" vwxyz wine 'T:\wordle.exe' --seed 1234

    wine "$app/uninstall.exe" /S
    wait_for "the uninstaller" test ! -e "$app"
    [ -f "$history" ] || fail "the uninstaller removed the history"
    echo "ok: uninstalled, and the history stays"
}

packaging/apt-install.sh wine wine64 unzip fonts-dejavu-core
packaging/windows/cross-build.sh -DWORDLE_WERROR=ON
start_desktop
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
trap 'wineserver --kill || true; clean_up' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
wine winecfg -v win10
if [ "$1" = tests ]; then run_tests; else try_packages; fi
