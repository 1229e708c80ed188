"""The built game, played in a real window."""

import unittest

from desktop import Desktop, wait_for


class PlayingTest(unittest.TestCase):
    def test_a_game_is_resumed_and_won(self) -> None:
        desktop = Desktop()
        self.addCleanup(desktop.close)
        words = desktop.home / "año.txt"
        words.write_text("crane\ncloud\nmoist\nreact\neerie\n")

        game, _ = desktop.launch(str(words), "--seed", "1234")
        desktop.guess("moist")
        desktop.press("ctrl+q")
        self.assertEqual(game.wait(60), 0)

        desktop.launch("-style", "fusion", "-session", "1a_2b")
        desktop.guess("crane")
        self.assertEqual(wait_for("the win", lambda: desktop.query("SELECT score FROM games WHERE score")), [2])
        self.assertEqual(desktop.games()[0]["guesses"], ["moist", "crane"])


if __name__ == "__main__":
    unittest.main()
