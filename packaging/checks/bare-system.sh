#!/bin/bash
# Puts the game on a bare Debian, and plays it to a win there as an ordinary user. Needs root.
#
# Usage: bare-system.sh deb 12|13        the .deb: lintian and the desktop validators, then an install with apt
#        bare-system.sh archive 12|13    the archive, on a desktop without Qt: X11, Wayland, a moved stick, and Orca
#        bare-system.sh source 12|13     a clone of the last commit: setup.sh test, play and install
#
# The first two try what "packaging/setup.sh package" has made. The bare systems are kept in $WORDLE_BARE_CACHE, or
# ~/.cache/wordle-bare, and each run works on a copy.
set -euo pipefail
cd "$(dirname "$0")/../.."
[[ $* =~ ^(deb|archive|source)\ (12|13)$ ]] || { sed -n '2,9s/^# \?//p' packaging/checks/bare-system.sh >&2 && exit 2; }
source packaging/checks/common.sh

name=bare-$1-$2
suites=([12]=bookworm [13]=trixie)
suite=${suites[$2]}
cache=${WORDLE_BARE_CACHE:-$HOME/.cache/wordle-bare}/$suite
root=$scratch/root
home=$root/home/player

# The mounts belong to the command's own namespace, so they end with it.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$root" env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}

as_player() {
    inside setpriv --reuid player --regid player --init-groups env --chdir /home/player HOME=/home/player \
        DISPLAY="$DISPLAY" CMAKE_BUILD_PARALLEL_LEVEL="${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "$@"
}

install_packages() {
    inside apt-get -qq update
    inside apt-get -qq install --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null
}

# use_system KIND PACKAGE...: makes $root a fresh Debian that has only these packages.
use_system() {
    local kept=$cache-$1
    rm -rf --one-file-system "$root"
    if [ ! -d "$cache-minbase" ]; then
        packaging/apt-install.sh debootstrap
        debootstrap --variant=minbase "$suite" "$root"
        mkdir -p "$(dirname "$cache")"
        mv "$root" "$cache-minbase"
    fi
    if [ -d "$kept" ]; then cp -a "$kept" "$root"; else cp -a "$cache-minbase" "$root"; fi
    # It reaches the package archive the way this system does.
    cp -L /etc/resolv.conf "$root/etc/"
    apt-config dump Acquire::http Acquire::https Acquire::Check-Valid-Until Acquire::Check-Date \
        >"$root/etc/apt/apt.conf.d/host"
    if [ ! -d "$kept" ]; then
        install_packages "${@:2}"
        inside apt-get clean
        cp -a "$root" "$kept.partial"
        mv "$kept.partial" "$kept"
    fi
    inside useradd --create-home player
}

newest_package() {
    find build/release/packages -maxdepth 1 -name "$1" | sort -V | tail -n 1 | grep . || fail "there is no $1"
}

# win_seeded BIN_DIR PROGRAM
win_seeded() {
    local secret
    secret=$(as_player "$1/wordle-cli" words --builtin en --answers --length 5 | secret_of_seed_1234)
    win "$name" "$home/.local/share/wordle/history.sqlite" "$secret" as_player "$2" --seed 1234
}

# try_installed PREFIX: starts the game as its menu entry would, with no ~/.local/bin on the PATH.
try_installed() {
    win_seeded "$1/bin" "$(sed -n 's/^Exec="\(.*\)" %F$/\1/p' "$root$1"/share/applications/*wordle.desktop)"

    install_packages xdg-utils libglib2.0-bin
    echo '{}' >"$home/week.wordle"
    # Outside a desktop that it knows, xdg-mime ignores the registered types.
    [ "$(as_player XDG_CURRENT_DESKTOP=GNOME xdg-mime query filetype week.wordle)" = application/x-wordle ] ||
        fail "a .wordle file has no type of its own"
    [[ $(as_player xdg-mime query default application/x-wordle) == *.wordle.desktop ]] ||
        fail "the game does not open .wordle files"
    echo "ok: $name: .wordle files open with the game"
}

try_deb() {
    local deb
    deb=$(newest_package '*.deb')
    [ "$(stat --format %s "$deb")" -lt $((12 << 20)) ] || fail "$deb is over 12 MiB"
    packaging/apt-install.sh lintian desktop-file-utils appstream
    lintian --fail-on error "$deb"
    use_system minbase
    cp "$deb" "$root/tmp/wordle.deb"
    install_packages /tmp/wordle.deb
    desktop-file-validate "$root"/usr/share/applications/*wordle.desktop
    appstreamcli validate --no-net "$root"/usr/share/metainfo/*wordle.metainfo.xml
    try_installed /usr
}

try_source() {
    use_system minbase
    install_packages git sudo
    echo 'player ALL = NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
    git clone --quiet --bare --no-hardlinks . "$root/srv/wordle.git"
    inside chown -R player /srv/wordle.git
    as_player git clone --quiet file:///srv/wordle.git
    as_player wordle/packaging/setup.sh test
    launch as_player wordle/packaging/setup.sh play
    quit "$name-play"
    as_player wordle/packaging/setup.sh install
    as_player rm -rf wordle .local/share/wordle/history.sqlite .config
    try_installed /home/player/.local
}

# unpack_archive FOLDER
unpack_archive() {
    [ -z "$(find "$root/usr" -name 'libQt*' -print -quit)" ] || fail "the bare system has Qt"
    cp "$(newest_package '*.tar.xz')" "$root/tmp/wordle.tar.xz"
    as_player mkdir -p "$1"
    as_player tar --extract --file /tmp/wordle.tar.xz --strip-components 1 --directory "$1"
}

try_archive() {
    # Less than any desktop has: GTK, a font, and the graphics drivers.
    local desktop=(libgtk-3-0 fonts-dejavu-core libegl-mesa0 libgl1-mesa-dri xz-utils)
    use_system desktop "${desktop[@]}"
    unpack_archive stick/game
    win_seeded stick/game stick/game/wordle

    as_player rm -r .local/share/wordle .config/wordle
    as_player mkdir stick/game/Data
    echo zyxwv >"$home/stick/week.txt"
    win "$name-stick" "$home/stick/game/Data/history.sqlite" zyxwv as_player stick/game/wordle stick/week.txt

    # The new word can be won only if the game finds its list again.
    mv "$home/stick" "$home/other stïck"
    echo vwxyz >"$home/other stïck/week.txt"
    start_weston
    ln "$scratch/wayland" "$root/tmp/wayland"
    chmod a+rw "$root/tmp/wayland"
    win "$name-wayland" "$home/other stïck/game/Data/history.sqlite" vwxyz \
        on_wayland as_player /tmp/wayland QT_DEBUG_PLUGINS=1 "other stïck/game/wordle" --seed 1234
    grep -q 'libbradient.so" loaded library' "$scratch/protocol" || fail "the window has no title bar on Wayland"
    [[ ! -e $home/.local/share/wordle && ! -e $home/.config/wordle ]] || fail "the portable game wrote to the home"

    # Apart from the above, since these bring libraries whose absence from the archive they would hide.
    use_system orca "${desktop[@]}" orca at-spi2-core dbus-x11 xvfb xdotool x11-utils openbox
    unpack_archive game
    cp -r tests/app "$home/tests"
    as_player WORDLE=/home/player/game/wordle python3 -B tests/speech_test.py \
        SpeechTest.test_a_game_can_be_played_by_ear
    echo "ok: $name: Orca speaks a game"
}

# The X server stays outside, so that the bare system has nothing that the game did not ask for.
start_desktop
"try_$1"
