#!/bin/bash
# What the checks share: a private desktop, and a player at its keyboard. Source it from the project's top folder.

scratch=$(mktemp -d)
screenshots=$PWD/build/screenshots

clean_up() {
    for job in $(jobs -pr); do kill "$job" || true; done
    rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# wait_for WHAT COMMAND...
wait_for() {
    local what=$1 deadline=$((SECONDS + 120))
    shift
    until "$@" >/dev/null 2>&1; do
        [ "$SECONDS" -lt "$deadline" ] || fail "waited in vain for $what"
        sleep 0.5
    done
}

start_desktop() {
    packaging/apt-install.sh xvfb xdotool openbox imagemagick sqlite3
    Xvfb -screen 0 2000x1200x24 -nolisten tcp -noreset -displayfd 3 3>"$scratch/display" &
    wait_for "the X server" test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY LC_ALL=C.UTF-8
    unset WAYLAND_DISPLAY QT_QPA_PLATFORM
    XDG_CACHE_HOME=$scratch openbox --startup "touch $scratch/managed" &>"$scratch/openbox.log" &
    wait_for "the window manager" test -e "$scratch/managed"
}

# weston's headless back end has no keyboard, so it draws into the private X server. Its socket is $scratch/wayland.
start_weston() {
    packaging/apt-install.sh weston
    printf '[input-method]\npath=\n' >"$scratch/weston.ini" # No on-screen keyboard over the game.
    XDG_RUNTIME_DIR=$scratch weston --backend=x11-backend.so --use-pixman --width=1200 --height=820 --socket=wayland \
        --config="$scratch/weston.ini" --log="$scratch/weston.log" &
    wait_for "weston" test -S "$scratch/wayland"
    wait_for "weston's window" window_is_active
    game_is_ready=has_wayland_keyboard
    quit_key=ctrl+q # Alt+F4 would close weston itself.
}

# on_wayland RUNNER SOCKET COMMAND...: RUNNER is env, or something that takes the same arguments.
on_wayland() {
    "$1" env -u DISPLAY WAYLAND_DISPLAY="$2" XDG_SESSION_TYPE=wayland WAYLAND_DEBUG=client "${@:3}" \
        2>"$scratch/protocol"
}

has_wayland_keyboard() {
    grep -q 'wl_keyboard.*\.enter' "$scratch/protocol"
}

# The first secret of seed 1234, from the secrets on standard input: the generator's first state is 775035815.
secret_of_seed_1234() {
    tr -d '\r' | awk '{ word[NR - 1] = $0 } END { print word[775035815 % NR] }'
}

window_is_active() {
    [ "$(xdotool getactivewindow getwindowname)" ]
}

# launch COMMAND...
launch() {
    "$@" &
    game=$!
    wait_for "the game's window" "${game_is_ready:-window_is_active}"
}

# quit SCREENSHOT_NAME
quit() {
    sleep 3 # For the tiles to turn over.
    mkdir -p "$screenshots"
    import -window root "$screenshots/$1.png"
    xdotool key "${quit_key:-alt+F4}"
    wait_for "the game to quit" has_ended "$game"
    wait "$game" || fail "the game ended with status $?"
}

has_ended() {
    ! kill -0 "$1"
}

# saved_secret HISTORY SCORE: of the latest game won in that many guesses, or lost for 0. Fails if there is none.
saved_secret() {
    sqlite3 "$1" "SELECT json_extract(record, '$.secret') FROM games WHERE score = $2 ORDER BY played_at DESC LIMIT 1" |
        grep .
}

# win NAME HISTORY SECRET COMMAND...: starts the game, types the secret, and finds the win in the history.
win() {
    local name=$1 history=$2 secret=$3
    shift 3
    launch "$@"
    xdotool type --delay 100 "$secret"
    xdotool key Return
    quit "$name"
    [ "$(saved_secret "$history" 1)" = "$secret" ] ||
        fail "$name: no win with '$secret' was saved; see $screenshots/$name.png"
    echo "ok: $name: won with '$secret', and saved"
}
