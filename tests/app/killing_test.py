"""Two windows play, on one board and on two, and are killed at random moments.

A guess counts as marked once the screen shows it, which the test sees in a picture of the window.
WORDLE_ROUNDS in the environment asks for a longer run.
"""

import os
import random
import re
import signal
import subprocess
import threading
import unittest

from desktop import Desktop

ABSENT_RUN = re.compile(rb"(?:\x7f\x76\x70.){4}")  # Four pixels of a grey tile, as the X server stores them.
GUESSES = ["moist", "built", "jumpy", "fight", "dough", "pious", "sloth"]  # None has a letter of a secret.


def marked_rows(desktop: Desktop, window: str) -> int:
    """Counts the bands of marked tiles that lie between the header and the keyboard."""
    dump = subprocess.run(["xwd", "-silent", "-id", window], env=desktop.env, capture_output=True, check=True).stdout
    height, stride = (int.from_bytes(dump[start:start + 4], "big") for start in (20, 48))
    pixels = dump[-height * stride:]
    lines = (pixels[y * stride:(y + 1) * stride] for y in range(100, height * 2 // 3))
    return len(re.findall("x+", "".join("x" if ABSENT_RUN.search(line) else " " for line in lines)))


class KillingTest(unittest.TestCase):
    def test_no_marked_guess_is_lost(self) -> None:
        desktop = Desktop()
        self.addCleanup(desktop.close)
        settings = desktop.home / ".local/share/wordle/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[view]\nanimations=false\n[game]\nchecked=false\n")
        words = desktop.home / "two.txt"
        words.write_text("crane\ncrave")
        moments = random.Random(1)
        rounds = int(os.environ.get("WORDLE_ROUNDS", "4"))
        seen = 0

        for number in range(rounds):
            seeds = [1000 + 2 * number, 1001 + 2 * number]
            sizes = [("--attempts", "7"), ("--boards", "2")]
            players = [desktop.launch(str(words), "--seed", str(seed), *size) for seed, size in zip(seeds, sizes)]
            for side, (_, window) in enumerate(players):
                desktop.run("xdotool", "windowmove", window, str(side * 600), "0")

            # Stopping comes first, so that the picture of the last moment can still be taken.
            def freeze() -> None:
                for game, _ in players:
                    game.send_signal(signal.SIGSTOP)

            timer = threading.Timer(moments.uniform(0.2, 1.5), freeze)
            timer.start()
            for guess in GUESSES:
                for _, window in players:
                    if timer.is_alive():
                        desktop.run("xdotool", "windowfocus", window, "key", "--delay", "2", *guess, "Return")
            timer.join()
            shown = [marked_rows(desktop, window) for _, window in players]
            for game, _ in players:
                game.kill()
                game.wait()

            stored = {game["seed"]: len(game["guesses"]) for game in desktop.games()}
            for seed, rows in zip(seeds, shown):
                self.assertGreaterEqual(stored.get(seed, 0), rows, f"round {number}")
            self.assertIn(desktop.query("PRAGMA integrity_check"), (["ok"], []))
            seen += sum(shown)

        print(f"{rounds} rounds, {seen} guesses seen marked, none lost")
        self.assertGreater(seen, 0)
        self.assertEqual(list(settings.parent.glob("*damaged*")), [])


if __name__ == "__main__":
    unittest.main()
