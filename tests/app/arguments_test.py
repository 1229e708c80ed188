"""Help and wrong calls, which need no display."""

import os
import subprocess
import unittest


def call(*arguments: str) -> "subprocess.CompletedProcess[str]":
    env = {**os.environ, "QT_QPA_PLATFORM": "no-display", "LC_ALL": "C.UTF-8"}
    return subprocess.run([os.environ["WORDLE"], *arguments], env=env, capture_output=True, encoding="utf-8",
                          timeout=60)


class ArgumentsTest(unittest.TestCase):
    def test_help_and_version(self) -> None:
        for option, expected in (("--help", "--seed <N>"), ("--version", r"^wordle \d+\.\d+\.\d+\n$")):
            result = call(option)
            self.assertEqual(result.returncode, 0)
            self.assertRegex(result.stdout, expected)

    def test_a_wrong_call_prints_one_line(self) -> None:
        for line in ("--bogus", "--seed", "--seed 999", "--seed x", "--attempts 13", "--length 16", "--length 0",
                     "--language en --length 3", "--rule hard", "--language xx", "a.txt --language 12", "a.txt b.txt",
                     "--daily --seed 1234", "--daily a.txt", "--run", "a.txt --run --length 5",
                     "--code nonsense", "--boards 3", "--boards 2 --attempts 7", "--learn", "a.wordle --seed 1234",
                     "--code WDL1-11XT9R-TYB8P2-TJZ9TC --daily"):
            with self.subTest(line):
                result = call(*line.split())
                self.assertEqual((result.returncode, result.stdout, result.stderr.count("\n")), (2, "", 1))

    def test_qts_own_options_are_left_to_qt(self) -> None:
        result = call("-style", "fusion", "-session", "1a_2b", "--style=fusion", "-reverse", "--version")
        self.assertEqual((result.returncode, result.stderr), (0, ""))


if __name__ == "__main__":
    unittest.main()
