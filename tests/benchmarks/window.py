#!/usr/bin/env python3
"""Measures the window on Linux: its start against an empty window's, its rest, and its memory over many games.

Usage: xvfb-run -s "-screen 0 1280x900x24" window.py BIN_DIR [start] [rest] [games]

BIN_DIR holds the built programs, as build/release/bin does.
"""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Iterator

RUNS = 41
BIN = Path(sys.argv[1]).resolve()


def home_with(root: Path, games: int) -> dict[str, str]:
    data = Path(tempfile.mkdtemp(dir=root))
    (data / "wordle").mkdir()
    if games:
        subprocess.run([BIN / "fill_history", data / "wordle", str(games)], check=True,
                       stdout=subprocess.DEVNULL)
    return {**os.environ, "XDG_DATA_HOME": str(data), "XDG_CONFIG_HOME": str(data / "config"),  "LANG": "C.UTF-8"}


def start(root: Path) -> None:
    empty, year, huge = (home_with(root, games) for games in (0, 1000, 100_000))
    cases = {"empty window": (BIN / "empty-window", empty), "no history": (BIN / "wordle", empty),
             "a year of history": (BIN / "wordle", year), "100,000 games": (BIN / "wordle", huge)}
    runs: dict[str, list[list[float]]] = {name: [] for name in cases}
    for _ in range(RUNS):
        for name, (program, env) in cases.items():
            output = subprocess.check_output([BIN / "first-paint", program], env=env)
            runs[name].append([float(figure) for figure in output.split()])
    medians = {name: [statistics.median(column) for column in zip(*rows)] for name, rows in runs.items()}
    for name, (paint, memory) in medians.items():
        print(f"{name}: {paint:.1f} ms, {paint / medians['empty window'][0]:.2f} x the empty window, "
              f"{paint / medians['no history'][0]:.2f} x no history; {memory - medians['empty window'][1]:+.1f} MiB")


@contextmanager
def playing(env: dict[str, str]) -> Iterator[int]:
    game = subprocess.Popen([BIN / "wordle"], env=env)
    try:
        subprocess.run(["xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid", str(game.pid), "--name", ".",
                        "windowfocus", "--sync"], check=True, timeout=60)
        yield game.pid
    finally:
        game.kill()
        game.wait()


def status(process: int, field: str) -> int:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field + ":"))


def rest(root: Path) -> None:
    with playing(home_with(root, 0)) as process:
        for name, keys in (("playing", [*"moist", "Return"]), ("with a countdown", ["ctrl+g", "ctrl+g"])):
            subprocess.run(["xdotool", "key", *keys], check=True)
            time.sleep(8)
            before = status(process, "voluntary_ctxt_switches")
            time.sleep(120)
            print(f"idle, {name}: {status(process, 'voluntary_ctxt_switches') - before} sleeps ended in two minutes")


def games(root: Path) -> None:
    env = home_with(root, 0)
    with playing(env) as process:
        for played in range(100, 10_001, 100):
            subprocess.run(["xdotool", "key", "--delay", "0", *["ctrl+n", *"moist", "Return", "ctrl+g"] * 100],
                           check=True)
            deadline = time.monotonic() + 120
            while finished_games(env) < played:
                if time.monotonic() > deadline:
                    sys.exit(f"only {finished_games(env)} of {played} games were finished")
                time.sleep(0.1)
            if played in (1000, 2500, 5000, 7500, 10_000):
                print(f"after {played} games: {status(process, 'VmRSS') / 1024:.1f} MiB")


def finished_games(env: dict[str, str]) -> int:
    history = Path(env["XDG_DATA_HOME"], "wordle/history.sqlite")
    try:
        with closing(sqlite3.connect(f"{history.as_uri()}?mode=ro", uri=True)) as database:
            return int(database.execute("SELECT count(score) FROM games").fetchone()[0])
    except sqlite3.OperationalError:  # The game has not made it yet.
        return 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[2:] or ["start"]:
            {"start": start, "rest": rest, "games": games}[part](Path(scratch))
