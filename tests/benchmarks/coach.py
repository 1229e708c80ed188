#!/usr/bin/env python3
"""Checks the coach's results against published ones, and its speed against a plain marking loop.

Times are user + system CPU time of the whole process on one thread, the least of several runs, in units of S:
the time that the yardstick program takes to mark every guess against every answer. It runs on Linux and macOS.
"""
import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

MAX_MIB = 256
RANKING = "soare 5.8860\nroate 5.8828\nraise 5.8779\nraile 5.8657\nreast 5.8655"
OPTIMA = {"reast": 7923, "crate": 7926, "slate": 7928, "crane": 7930}
SAMPLE_TOTALS = {200: 534, 500: 1469, 1000: 3163, 1500: 4914, 2000: 6778}
GOOD_OPENERS = ["slate", "crane", "crate", "trace", "raise", "salet"]
NO_LOSS = r"\A(?!.*\(lost: ).*"


@dataclass
class Case:
    call: str
    lists: list[str]
    label: str = ""
    expected: str = ""
    target: float | None = None
    less_reading: bool = False
    program: str = "wordle-cli"


@dataclass
class Run:
    output: str
    seconds: float
    mib: float


def run(command: list[str], exit_code: int = 0) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != exit_code:
        sys.exit(f"{' '.join(command)} ended with {process.returncode}")
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 1024))


def published_cases(lists: list[str]) -> list[Case]:
    best = "total 7920 average 3.4212 worst 5"
    return [
        Case("rank --top 5", lists, expected=RANKING, target=0.11),
        Case("solve --first salet", lists, expected=f"{best} found", target=2),
        Case("solve --first salet --exact", lists, expected=f"{best} proved", target=0.4),
        Case("solve", lists, expected=f"salet .*{best}", target=2),
        Case("solve --first salet --exact --rule reuse", lists, expected="total 8122 .* proved", target=1.25),
        Case("solve --first salet --exact --rule fit", lists, expected="total 8125 .* proved"),
    ] + [Case(f"solve --exact --first {word}", lists, expected=f"total {total} .* proved")
         for word, total in OPTIMA.items()]


def larger_cases(folder: Path, answers: str, guesses: str) -> list[Case]:
    """The totals of the samples are the best known: a search several times as long found none lower."""
    lists = ["--answers", answers, "--guesses", guesses]
    cases = [Case("solve", lists, "3,158 answers", "total 11219 ", target=5),
             Case("solve --rule reuse", lists, "3,158 answers", NO_LOSS + "total 11627 ", target=20),
             Case("solve --first tarse --exact", lists, "3,158 answers", "total 11219 .* proved", target=19)]
    words = Path(answers).read_text(encoding="utf-8").split()
    for seed, (count, total) in enumerate(SAMPLE_TOTALS.items(), start=1):
        chance = random.Random(seed)
        sample = folder / f"sample-{count}.txt"
        sample.write_text("\n".join(sorted(words, key=lambda _: chance.random())[:count]), encoding="utf-8")
        cases.append(Case("solve", ["--answers", str(sample), "--guesses", guesses], f"a sample of {count}",
                          f"total {total} ", target=5))
    return cases


def game_cases() -> list[Case]:
    games = ["snafu audio stern snafu", "vowel crane moist bawdy vowel", "crane fuzzy qajaq vivid mummy puppy"]
    return [Case(f"review {game}", [], expected="skill", target=0.5, program="coach_games") for game in games]


def follow_hints(programs: Path, *call: str) -> tuple[float, list[str]]:
    """Prints and returns the average number of guesses, and the secrets that were lost."""
    games = [line.replace(":", "").split() for line in run([str(programs / "coach_games"), *call]).output.splitlines()]
    average = sum(len(guesses) for _, *guesses in games) / len(games)
    lost = [secret for secret, *guesses in games if secret not in guesses]
    print(f"{average:.4f} guesses  {len(lost)} lost {' '.join(lost)}  {' '.join(call)}", flush=True)
    return average, lost


def everyday_words_cost_little(programs: Path) -> bool:
    """Follows the hints to every built-in English secret, with and without keeping to everyday words."""
    best, _ = follow_hints(programs, "play", "any", "free")
    average, lost = follow_hints(programs, "play", "everyday", "free")
    return average - best < 0.03 and not lost


def solver_finds_other_secrets(programs: Path, answers: str) -> bool:
    """Follows the solver's hints to the original game's answers, which it does not know."""
    results = {opener: follow_hints(programs, "elsewhere", answers, opener) for opener in GOOD_OPENERS}
    return results["slate"][0] <= 3.52 and not any(lost for _, lost in results.values())


def coach_beats_greedy(programs: Path, yardstick: list[str], boards: int) -> bool:
    """Both play the same 1,000 games. The coach must take fewer guesses, lose none, and never think for over S/2."""
    greedy, coach = ([float(figure) for figure in
                      run([str(programs / "boards_games"), player, str(boards), "1000"]).output.split()]
                     for player in ("greedy", "coach"))
    slowest = coach[2] / min(run(yardstick).seconds for _ in range(3))
    met = coach[0] < greedy[0] and coach[1] == 0 and slowest <= 0.5
    print(f"{boards} boards  coach {coach[0]:.3f} guesses, {coach[1]:.0f} lost, slowest hint {slowest:.2f} S  "
          f"greedy {greedy[0]:.3f}, {greedy[1]:.0f} lost  {'ok' if met else 'MISSED'}", flush=True)
    return met


def boards_cases() -> list[Case]:
    """As on one board, a poor first guess leaves the most work."""
    return [Case(f"hint --boards {boards} {word}={','.join(['-' * len(word)] * boards)}{flag}", ["--builtin", tag],
                 f"built-in {tag}", target=0.5)
            for tag, word in (("en", "crate"), ("en", "qajaq"), ("en", "mississi"), ("es", "yuyus"))
            for boards in (2, 8) for flag in ("", " --familiar")]


def builtin_cases() -> list[Case]:
    """A first guess of few and rare letters leaves the most words, and so the most work."""
    firsts = {"en": ["fuzz", "crane", "fuzzy", "qajaq", "bubbly", "pizzazz", "mississi"], "es": ["yuyus", "kikiriki"]}
    return [Case(f"hint {word}={'-' * len(word)} --rule {rule}{flag}", ["--builtin", tag], f"built-in {tag}",
                 target=0.5)
            for tag, words in firsts.items() for word in words for rule in ("free", "reuse")
            for flag in ("", " --familiar", " --elsewhere")]


def made_up_list(folder: Path, name: str, letters: str, length: int, count: int) -> list[str]:
    chance = random.Random(1)
    weights = [1 / (3 + rank) for rank in range(len(letters))]
    with (folder / name).open("w", encoding="utf-8") as file:
        file.writelines("".join(chance.choices(letters, weights, k=length)) + "\n" for _ in range(count))
    return ["--answers", str(folder / name)]


def large_cases(folder: Path, long_list: Path | None) -> list[Case]:
    latin = "eariotnslcudpmhgbfywkvxzjq"
    han = "".join(chr(0x4E00 + offset) for offset in range(5000))
    lists = [(made_up_list(folder, "a.txt", latin, 5, 1_000_000), "1,000,000 of 5 letters", "qqqqq"),
             (made_up_list(folder, "b.txt", latin, 8, 2_000_000), "2,000,000 of 8 letters", "q" * 8),
             (made_up_list(folder, "c.txt", latin, 15, 1_000_000), "1,000,000 of 15 letters", "q" * 15),
             (made_up_list(folder, "d.txt", han, 2, 200_000), "200,000 of 2 Han letters", han[:2]),
             (made_up_list(folder, "e.txt", han, 4, 200_000), "200,000 of 4 Han letters", han[:4])]
    if long_list:
        lists += [(["--answers", str(long_list), "--length", str(len(word))], f"{long_list.name}, {len(word)}", word)
                  for word in ("fuzzy", "zyzzyvvj")]
    return [Case(call, words, f"{label}, less reading", target=2, less_reading=True)
            for words, label, first in lists
            for call in ("hint", f"hint {first}={'-' * len(first)} --rule fit --attempts 12",
                         f"hint --boards 8 {first}={','.join(['-' * len(first)] * 8)}")]


def measure(case: Case, programs: Path, yardstick: list[str], repeats: int) -> bool:
    """Runs the yardstick and the case by turns, so that both meet the same load."""
    program = str(programs / case.program)
    command = [program, *case.call.split(), *case.lists, *(["--threads", "1"] if case.lists else [])]
    turns = [(run(yardstick), run(command)) for _ in range(repeats if case.target else 1)]
    seconds = min(mine.seconds for _, mine in turns)
    if case.less_reading:  # The window has its list before a hint is asked. This call reads it and goes no further.
        seconds -= min(run([program, "hint", "a=-", *case.lists], exit_code=2).seconds for _ in turns)
    ratio = seconds / min(plain.seconds for plain, _ in turns)
    mib = max(mine.mib for _, mine in turns)
    faults = [fault for fault, found in (("WRONG", not re.search(case.expected, turns[0][1].output, re.DOTALL)),
                                         ("SLOW", case.target is not None and ratio > case.target),
                                         ("LARGE", mib > MAX_MIB)) if found]
    print(f"{ratio:6.3f} S  target {case.target or '-':<5} {mib:4.0f} MiB  {' '.join(faults) or 'ok':<5} "
          f"{case.call}  {case.label}", flush=True)
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the bin folder of a release build")
    parser.add_argument("answers", help="the original game's 2,315 answers")
    parser.add_argument("guesses", help="its 12,972 guesses")
    parser.add_argument("--larger", nargs=2, metavar=("ANSWERS", "GUESSES"), help="the later 3,158 and 14,855 words")
    parser.add_argument("--long-list", type=Path, help="ENABLE, or another large English list")
    parser.add_argument("--only", choices=["published", "larger", "builtin", "games", "boards", "large"])
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yardstick = [str(given.programs / "scalar-feedback"), given.answers, given.guesses]
        cases = []
        if given.only in (None, "published"):
            cases += published_cases(["--answers", given.answers, "--guesses", given.guesses])
        if given.only in (None, "larger"):
            cases += larger_cases(folder, *given.larger) if given.larger else []
            if not given.larger:
                print("Skipped: the cases that need --larger.")
        if given.only in (None, "games"):
            cases += game_cases()
        if given.only in (None, "builtin"):
            cases += builtin_cases()
        if given.only in (None, "boards"):
            cases += boards_cases()
        if given.only in (None, "large"):
            cases += large_cases(folder, given.long_list)
            if not given.long_list:
                print("Skipped: the cases that need --long-list.")
        met = [measure(case, given.programs, yardstick, given.repeats) for case in cases]
    if given.only in (None, "games"):
        met.append(everyday_words_cost_little(given.programs))
        met.append(solver_finds_other_secrets(given.programs, given.answers))
    if given.only in (None, "boards"):
        met += [coach_beats_greedy(given.programs, yardstick, boards) for boards in (2, 4, 8)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
