"""What Orca really says during a game, read from its debug log. Events alone would prove nothing."""

import re
import unittest

from desktop import Desktop, wait_for

CRANE = "WDL1-11XT9R-TYB8P2-TJZ9TC"

# Orca refuses to run as root or beside another Orca, and buffers its log; its library does neither.
ORCA = """
import sys
from orca import debug, orca, settings_manager
debug.debugLevel = debug.LEVEL_INFO
debug.debugFile = open(sys.argv[1], "w", buffering=1)
manager = settings_manager.get_manager if hasattr(settings_manager, "get_manager") else settings_manager.getManager
manager().activate(None, {"enableKeyEcho": False, "speechFactoryModules": [], "speechServerFactory": "none",
                          "enableBraille": False})
orca.main()
"""


class Listener(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = desktop = Desktop()
        self.addCleanup(desktop.close)
        desktop.env["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        desktop.env["DBUS_SESSION_BUS_ADDRESS"] = desktop.first_line("dbus-daemon", "--session", "--print-address")
        desktop.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        wait_for("the accessibility bus", lambda: "unix:" in desktop.run("xprop", "-root", "AT_SPI_BUS"))
        self.log = desktop.home / "orca.log"
        self.start_orca()

    def start_orca(self) -> None:
        self.log.write_text("")
        self.heard = 0
        self.orca = self.desktop.start("/usr/bin/python3", "-c", ORCA, str(self.log))
        self.hear("Screen reader on")

    def restart_orca(self) -> None:
        # Orca 48 knows closed widgets by their addresses for a minute, and may take a new game's for them.
        self.orca.kill()
        self.orca.wait()
        self.start_orca()

    def speech(self) -> list[str]:
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice|\{|$)", self.log.read_text(), re.MULTILINE)

    def times_heard(self, words: str) -> int:
        return " ".join(self.speech()).count(words)

    def hear(self, expected: str, *keys: str) -> None:
        if keys:
            self.desktop.press(*keys)
        try:
            wait_for(expected, lambda: any(re.search(expected, line) for line in self.speech()[self.heard:]))
        except AssertionError:
            self.fail(f"Orca did not say {expected!r}, but {self.speech()[self.heard:]}")
        self.heard = len(self.speech())

    def open_menu(self, key: str, first_entry: str) -> None:
        # Qt passes each key to Orca before acting on it. Alt that is let go at once then arrives after the menu has
        # opened, and closes it. A person holds the key longer.
        self.desktop.run("xdotool", "keydown", "alt", "sleep", "1", "key", key, "sleep", "0.5", "keyup", "alt")
        self.hear(first_entry)


class SpeechTest(Listener):
    def test_a_game_can_be_played_by_ear(self) -> None:
        self.desktop.launch("--code", CRANE)
        self.hear("Board")
        self.hear(r"^(notification )?X\b", "x")
        self.hear("Not enough letters", "Return")
        self.hear("X deleted", "BackSpace")
        self.hear("no more E, no more E, R wrong spot, I not in word, E correct", *"eerie", "Return")
        self.hear("Row 1, letter 1: E, not in word", "Up")
        self.hear("Row 1, letter 2: E, not in word", "Right")
        self.hear("E is letter 5.*5 tries left", "F2")
        self.hear("still possible", "ctrl+i")
        self.hear("Solved in 2 tries. The word was CRANE", *"crane", "Return")
        self.hear("coach.*Skill.*luck", "ctrl+r")
        self.hear("Guess 1: EERIE.*Skill.*luck", "Tab")
        self.hear("Board", "Escape")
        self.open_menu("g", "New Game")
        self.hear("not played", "a")
        self.hear("Board", "Escape")
        self.open_menu("g", "New Game")
        self.hear("Statistics", "i")
        self.hear("Guess distribution", "Tab", "Tab")

    def test_the_board_is_brief_and_the_history_names_its_game(self) -> None:
        self.desktop.launch("--code", CRANE)
        self.hear("Type a guess")
        self.hear("Solved in 2 tries", *"eerie", "Return", *"crane", "Return")
        self.open_menu("g", "New Game")
        self.hear("CRANE. Won, 2/6", "o")
        self.hear("^Result", "shift+Tab")
        self.hear("Unfinished", "End")
        self.hear("Lost", "Up")
        self.hear("The game is over", "Escape")
        self.hear("Guess the word.*in the right spot", "F1")
        self.assertEqual(self.times_heard("Row 1, letter 1"), 0)
        self.assertEqual(self.times_heard("I, not in word"), 0)

    def test_each_thing_is_said_once(self) -> None:
        self.desktop.launch("--daily")
        self.hear("Daily.*English.*5 letters")
        self.hear("Not in the dictionary", *"xxxxx", "Return")
        self.hear("Row cleared", "Escape")
        self.hear(r"(?<!Y )\bC (not in word|wrong spot|correct)", *"corny", "Return")
        self.hear("you had help", "ctrl+i")
        self.hear("still possible", "ctrl+i")
        self.hear("Try [A-Z]{5}", "ctrl+i")
        for words in ("Not in the dictionary", "you had help", "still possible", "Try "):
            self.assertEqual(self.times_heard(words), 1, words)

    def test_every_page_is_spoken(self) -> None:
        self.desktop.launch("--code", CRANE)
        self.hear("Board")
        self.hear("T not in word", *"moist", "Return")
        self.hear("still possible", "ctrl+i")
        self.hear("Try ", "ctrl+i")
        self.hear("Possible Words", "ctrl+i")
        self.hear(r"^[A-Z]{5}\b", "Down")
        self.hear("Board", "Escape")
        self.hear("Look Up", "ctrl+l")
        self.hear("cats” is in the dictionary", *"cats")
        self.hear("Board", "Escape")
        self.hear("Games to count", "ctrl+s")
        self.hear("Played 0", "Tab")
        self.hear("Import My Streak", "Tab", "Tab", "Tab")
        self.hear("Enter your statistics", "space")
        self.hear("Statistics", "Escape")
        self.hear("Board", "Escape")
        self.open_menu("h", "How to Play")
        self.hear("trademark", "a")
        for words in ("Possible Words", "Enter your statistics", "Played 0"):
            self.assertEqual(self.times_heard(words), 1, words)

    def test_a_game_from_elsewhere_is_entered_by_ear(self) -> None:
        self.desktop.launch("--code", CRANE)
        self.hear("Board")
        self.open_menu("c", "Hint")
        self.hear("Solver.*Type your first guess", "s")
        self.hear("type 1 for not in word", *"crane", "Return")
        self.hear("C wrong spot", "2")
        self.hear("Row 1, letter 1: C, wrong spot", "Up")
        self.hear("C,? correct", "space")
        self.hear("still possible", "ctrl+i")
        self.assertEqual(self.times_heard("C correct") + self.times_heard("C, correct"), 1)


if __name__ == "__main__":
    unittest.main()
