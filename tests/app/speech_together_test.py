"""A match, a run through a list, several boards and homework, played by ear."""

import unittest
from pathlib import Path

import speech_test

WEEK = str(Path(__file__).with_name("week-20.csv"))


class SpeechTogetherTest(speech_test.Listener):
    def test_a_match_goes_on_after_a_restart(self) -> None:
        game, _ = self.desktop.launch("--code", speech_test.CRANE)
        self.hear("Board")
        for number, (secret, guesser) in enumerate((("cat", 2), ("dog", 1), ("owl", 2), ("fox", 1)), 1):
            self.hear(f"pick a word for Player {guesser}", "ctrl+t")
            self.hear(f"Round {number}.*Your turn, Player {guesser}", *secret, "Return")
            if number == 3:
                self.desktop.press("ctrl+q")
                game.wait(60)
                self.desktop.launch()
                self.hear("Board")
            self.hear(f"The word was {secret.upper()}.*Next, Player {guesser} picks", *secret, "Return")
        self.hear("Player 1 2, Player 2 2", "Tab")
        self.hear("End Match", "Tab", "Tab", "Tab", "Tab")
        self.hear("It’s a draw", "space")

    def test_a_list_is_played_to_its_summary(self) -> None:
        self.desktop.launch(WEEK)
        self.hear("Board")
        self.hear("Play Through the List", "Tab")
        self.hear("Word 1 of 20", "space")
        for number in range(2, 21):
            self.hear(f"Word {number} of 20", "ctrl+g", "ctrl+n")
        self.hear("0 of 20 words found", "ctrl+g", "ctrl+n")
        self.hear(r"\. Missed", "Tab", "Down")

    def test_two_boards_are_played_to_the_end(self) -> None:
        words = self.desktop.home / "two.txt"
        words.write_text("crane\nmoist")
        self.desktop.launch(str(words), "--boards", "2", "--seed", "1234")
        self.hear("2 boards.*F6")
        self.hear("Board . solved", *"crane", "Return")
        self.hear("Board .\\. Not in the word: A, C, E, N, R", "F6")
        self.hear("Board ., row 1, letter 1: C, not in word", "Up")
        self.hear("All solved in 2 tries.*CRANE", *"moist", "Return")

    def test_homework_is_set_done_and_marked(self) -> None:
        words = self.desktop.home / "week.csv"
        words.write_text("word,meaning\nbelieve,to think it true\nice cream,a cold food\n")
        game, _ = self.desktop.launch(str(words))
        self.hear("Board")
        self.open_menu("f", "File|Open Word List")
        self.hear("Set as Homework.*Title", "h")
        self.hear("believe.*to think it true", *["Tab"] * 5)
        self.hear("Skipped: ice cream", "Tab", "Tab")
        self.hear("File name", "space")
        self.hear("Saved. Send", "Return")
        self.desktop.press("ctrl+q")
        game.wait(60)
        self.restart_orca()

        game, _ = self.desktop.launch(str(words.with_suffix(".wordle")))
        self.hear("Word 1 of 1.*Meaning: to think it true")
        self.hear("Solved in 2 tries", *"beleive", "Return", *"believe", "Return")
        self.hear("Your name", "ctrl+Return")
        self.hear("Saved as", *"jo", "Return")
        self.desktop.press("ctrl+q")
        game.wait(60)
        self.restart_orca()

        self.desktop.launch(str(self.desktop.home / "week - jo.wordle"))
        self.hear("1 pupil")
        self.hear("Misspellings.*beleive", "Tab", *["Right"] * 4)


if __name__ == "__main__":
    unittest.main()
