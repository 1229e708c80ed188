"""The built game on disks that misbehave: nothing that was marked may be lost."""

import json
import os
import resource
import sqlite3
import subprocess
import time
import unittest
from contextlib import closing

from desktop import Desktop, wait_for

CRANE = "WDL1-11XT9R-TYB8P2-TJZ9TC"


class HistoryTest(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        self.history = self.desktop.home / ".local/share/wordle/history.sqlite"
        self.history.parent.mkdir(parents=True)
        self.history.with_name("settings.ini").write_text("[view]\nanimations=false\n")

    def guesses(self) -> list[list[str]]:
        return [game["guesses"] for game in self.desktop.games()]

    def begin(self) -> "subprocess.Popen[str]":
        """Returns the game, once its first guess is on disk."""
        game, _ = self.desktop.launch("--code", CRANE)
        self.desktop.guess("moist")
        wait_for("the first guess", lambda: self.guesses() == [["moist"]])
        return game

    def ask_to_quit(self) -> None:
        """Only a game that has handled the keys so far, and has unsaved games, opens this question."""
        window = self.desktop.run("xdotool", "getwindowfocus")
        self.desktop.press("alt+F4")
        wait_for("the question", lambda: "Unsaved" in self.desktop.run("xdotool", "getwindowfocus", "getwindowname"))
        self.assertNotEqual(self.desktop.run("xdotool", "getwindowfocus"), window)

    def test_a_freed_disk_is_written_to_within_seconds(self) -> None:
        game = self.begin()
        unlimited = resource.prlimit(game.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (1024, unlimited[1]))
        self.desktop.guess("cloud")
        self.ask_to_quit()
        self.desktop.press("Escape")
        self.assertEqual(self.guesses(), [["moist"]])
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, unlimited)
        wait_for("the retry", lambda: self.guesses() == [["moist", "cloud"]])

    def test_sigterm_asks_nothing_and_waits_for_a_lock(self) -> None:
        game = self.begin()
        with closing(sqlite3.connect(self.history)) as other:
            other.execute("BEGIN IMMEDIATE")
            self.desktop.guess("cloud")
            self.ask_to_quit()
            game.terminate()
            time.sleep(0.5)
        self.assertEqual(game.wait(30), 0)
        self.assertEqual(self.guesses(), [["moist", "cloud"]])

    def test_quitting_under_a_lock_offers_an_export(self) -> None:
        game = self.begin()
        export = self.desktop.home / "unsaved.json"
        with closing(sqlite3.connect(self.history)) as other:
            other.execute("BEGIN IMMEDIATE")
            self.desktop.guess("cloud")
            self.desktop.guess("crate")
            self.ask_to_quit()
            self.desktop.press("Return")
            wait_for("the picker", lambda: "Export" in self.desktop.run("xdotool", "getwindowfocus", "getwindowname"))
            self.desktop.press("ctrl+a")
            self.desktop.run("xdotool", "type", os.fspath(export))
            self.desktop.press("Return")
            self.assertEqual(game.wait(60), 0)
        self.assertEqual(json.loads(export.read_text())["games"][0]["guesses"], ["moist", "cloud", "crate"])

    def test_a_game_waits_for_a_folder_that_is_away(self) -> None:
        game = self.begin()
        folder = self.history.parent
        away = folder.rename(folder.with_name("away"))
        folder.mkdir()  # As a mount point is left behind.
        self.desktop.guess("crane")
        self.ask_to_quit()
        self.desktop.press("Escape")
        self.assertEqual(list(folder.iterdir()), [])
        folder.rmdir()
        away.rename(folder)
        wait_for("the game to join the history", lambda: self.guesses() == [["moist", "crane"]])
        self.desktop.press("ctrl+q")
        self.assertEqual(game.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
