#!/bin/bash
# Plays the game to a win as a Wayland client of weston, with no screen.
#
# Usage: wayland.sh [BIN_DIR]    (default: build/release/bin)
#
# weston's headless back end has no keyboard, so it draws into a private X server, which the game never sees.
set -euo pipefail
bin=$(realpath "${1:-$(dirname "$0")/../../build/release/bin}")
cd "$(dirname "$0")/../.."
source packaging/checks/common.sh

packaging/apt-install.sh weston qt6-wayland
start_desktop
export HOME=$scratch XDG_RUNTIME_DIR=$scratch XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch
printf '[input-method]\npath=\n' >"$scratch/weston.ini" # No on-screen keyboard over the game.
weston --backend=x11-backend.so --use-pixman --width=1200 --height=820 --socket=check --log="$scratch/weston.log" &
wait_for "weston" test -S "$scratch/check"
wait_for "weston's window" window_is_active

on_wayland() {
    exec env -u DISPLAY WAYLAND_DISPLAY=check QT_QPA_PLATFORM=wayland WAYLAND_DEBUG=client "$@" 2>"$scratch/protocol"
}

has_keyboard() {
    grep -q 'wl_keyboard.*\.enter' "$scratch/protocol"
}

game_is_ready=has_keyboard
quit_key=ctrl+q # Alt+F4 would close weston itself.
secret=$("$bin/wordle-cli" words --builtin en --answers --length 5 | secret_of_seed_1234)
win wayland "$scratch/wordle/history.sqlite" "$secret" on_wayland "$bin/wordle" --seed 1234
