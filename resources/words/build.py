#!/usr/bin/env python3
"""Rebuilds the built-in word lists from the unpacked source packages. README.md says how to get them."""

import argparse
from pathlib import Path

import english
import spanish


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="the folder that the packages were unpacked into")
    packages = parser.parse_args().packages
    for part in ("usr/share/dict/scowl", "usr/share/dict/spanish", "usr/share/hunspell/es_ES.dic",
                 "usr/share/wordnet/data.noun", "usr/share/wordnet/index.sense", "package/words.txt"):
        if not (packages / part).exists():
            parser.error(f"{packages / part} is missing")
    english.build(packages)
    spanish.build(packages)


if __name__ == "__main__":
    main()
