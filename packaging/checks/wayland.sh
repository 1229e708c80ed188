#!/bin/bash
# Plays the game to a win as a Wayland client of weston, with no screen.
#
# Usage: wayland.sh [BIN_DIR]    (default: build/release/bin)
set -euo pipefail
bin=$(realpath "${1:-$(dirname "$0")/../../build/release/bin}")
cd "$(dirname "$0")/../.."
source packaging/checks/common.sh

packaging/apt-install.sh qt6-wayland
start_desktop
start_weston
export HOME=$scratch XDG_RUNTIME_DIR=$scratch XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch
secret=$("$bin/wordle-cli" words --builtin en --answers --length 5 | secret_of_seed_1234)
win wayland "$scratch/wordle/history.sqlite" "$secret" on_wayland env "$scratch/wayland" "$bin/wordle" --seed 1234
