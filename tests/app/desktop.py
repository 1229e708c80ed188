"""A private X desktop with an empty home, on which the built game is played by real key presses."""

import json
import os
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any, Callable, Optional, TypeVar

Value = TypeVar("Value")


def wait_for(what: str, look: Callable[[], Optional[Value]]) -> Value:
    deadline = time.monotonic() + int(os.environ.get("WORDLE_TIMEOUT", "60"))
    while time.monotonic() < deadline:
        found = look()
        if found:
            return found
        time.sleep(0.02)
    raise AssertionError(f"waited in vain for {what}")


class Desktop:
    def __init__(self) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.home = Path(self.folder.name)
        self.processes: list["subprocess.Popen[str]"] = []
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home),
                    "LANG": "C.UTF-8", "GSETTINGS_BACKEND": "memory"}
        self.env["DISPLAY"] = ":" + self.first_line("Xvfb", "-screen", "0", "1280x900x24", "-nolisten", "tcp",
                                                    "-noreset", "-displayfd", "1")
        self.start("openbox", "--startup", f"touch {self.home}/managed")
        wait_for("the window manager", (self.home / "managed").exists)

    def close(self) -> None:
        for process in reversed(self.processes):
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
            if process.stdout:
                process.stdout.close()
        self.folder.cleanup()

    def start(self, *command: str, stdout: int = subprocess.DEVNULL) -> "subprocess.Popen[str]":
        self.processes.append(subprocess.Popen(command, env=self.env, stdout=stdout, stderr=subprocess.DEVNULL,
                                               text=True))
        return self.processes[-1]

    def first_line(self, *command: str) -> str:
        output = self.start(*command, stdout=subprocess.PIPE).stdout
        assert output
        return output.readline().strip()

    def run(self, *command: str) -> str:
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=60).stdout.strip()

    def launch(self, *arguments: str) -> tuple["subprocess.Popen[str]", str]:
        """Returns the game and its window, once that has the keyboard."""
        game = self.start(os.environ["WORDLE"], *arguments)
        window = wait_for("a window", lambda: self.run("xdotool", "search", "--onlyvisible", "--pid", str(game.pid)))
        self.activate(window)
        return game, window

    def activate(self, window: str) -> None:
        self.run("xdotool", "windowactivate", window)
        wait_for("the focus", lambda: self.run("xdotool", "getwindowfocus") == window)

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", *keys)

    def guess(self, word: str) -> None:
        self.press(*word, "Return")

    def query(self, sql: str) -> list[Any]:
        history = self.home / ".local/share/wordle/history.sqlite"
        if not history.exists():
            return []
        with closing(sqlite3.connect(history, timeout=30)) as database:
            if not database.execute("PRAGMA user_version").fetchone()[0]:
                return []
            return [row[0] for row in database.execute(sql)]

    def games(self) -> list[dict[str, Any]]:
        return [json.loads(record) for record in self.query("SELECT record FROM games ORDER BY number")]
