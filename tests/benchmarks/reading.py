#!/usr/bin/env python3
"""Measures how wordle-cli reads word lists: against sort, as a list grows, the memory for a huge one, and what it
costs to refuse a hostile workbook.

Usage: reading.py WORDLE_CLI [ENABLE1_TXT [POLISH_LIST]]

Use a release build, on Linux. A figure whose list is not given is skipped. Times are CPU times, the median of runs
that take turns. Exits 1 if a target is missed.
"""

import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROUNDS = 11
MIB = 1024 * 1024

# For each: the part that it fills, a piece of XML, and the MiB that its repeats unpack to. Most stay under the limit
# on size, so that they must be read before they can be refused.
HOSTILE_WORKBOOKS = {
    "a zip bomb": ("sheet", " ", 1024),
    "empty tags": ("sheet", "<a/>", 63),
    "empty cells": ("sheet", '<c r="A1" t="s"/>', 63),
    "rows of numbers": ("sheet", "<row><c><v>1</v></c></row>", 63),
    "empty shared texts": ("texts", "<si/>", 63),
    "long texts": ("texts", "<si>" + "a&amp;" * 10_000 + "</si>", 63),
    "deep tags": ("sheet", "<a>", 63),
    "many attributes": ("sheet", "<c " + " ".join(f'a{number}=""' for number in range(60)) + "/>", 63),
    "a huge tag": ("sheet", "<c " + " ".join(f'a{number}=""' for number in range(12_000)) + "/>", 63),
}


def cost(command: list[str], exit_code: int = 0) -> tuple[float, float]:
    """Returns the CPU seconds and the peak MiB."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                               env={**os.environ, "LC_ALL": "C"})
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != exit_code:
        sys.exit(f"{' '.join(command)} exited with {process.returncode}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def compare(what: str, command: list[str], base: list[str], limit: float) -> bool:
    rounds = [(cost(command)[0], cost(base)[0]) for _ in range(ROUNDS)]
    time, base_time = (statistics.median(times) for times in zip(*rounds))
    print(f"{what}: {time * 1000:.0f} ms / {base_time * 1000:.0f} ms = {time / base_time:.2f} (at most {limit})")
    return bool(time <= limit * base_time)


def write_random_list(path: Path, count: int) -> str:
    chance = random.Random(count)
    with path.open("w", encoding="ascii") as file:
        for _ in range(count):
            file.write("".join(chance.choices(string.ascii_lowercase, k=chance.randint(6, 12))) + "\n")
    return str(path)


def write_workbook(path: Path, filled: str, piece: str, size: int) -> str:
    block = (piece * (MIB // len(piece))).encode()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", '<workbook><sheet name="One" r:id="s"/></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", '<all><one Id="s" Type="/worksheet" Target="sheet"/>'
                      '<one Id="t" Type="/sharedStrings" Target="texts"/></all>')
        for name in ("sheet", "texts"):
            with book.open(f"xl/{name}", "w") as part:
                part.writelines([b"<all>", *[block] * (size if name == filled else 0), b"</all>"])
    return str(path)


def main() -> int:
    if not 2 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    words = [sys.argv[1], "words"]
    enable, polish = (sys.argv[2:] + ["", ""])[:2]
    met = True
    if enable:
        met &= compare("enable1.txt against sort -u", words + [enable], ["sort", "-u", enable], 3)
    else:
        print("enable1.txt against sort -u: skipped")
    with tempfile.TemporaryDirectory() as folder:
        small = write_random_list(Path(folder, "small.txt"), 200_000)
        large = write_random_list(Path(folder, "large.txt"), 2_000_000)
        met &= compare("2,000,000 words against 200,000", words + [large], words + [small], 12)
        for name, filling in HOSTILE_WORKBOOKS.items():
            seconds, memory = cost(words + [write_workbook(Path(folder, "hostile.xlsx"), *filling)], exit_code=1)
            print(f"Refusing {name}: {seconds:.1f} s (at most 3), {memory:.0f} MiB (at most 1024)")
            met &= seconds <= 3 and memory <= 1024
    if polish:
        seconds, memory = cost(words + [polish])
        print(f"Polish list: {seconds:.1f} s, {memory:.0f} MiB (at most 400)")
        met &= memory <= 400
    else:
        print("Polish list: skipped")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
