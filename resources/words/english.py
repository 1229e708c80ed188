"""English guesses from SCOWL and word-list, and secrets with their meanings."""

import re
import unicodedata
from pathlib import Path

from common import LENGTHS, choice_words, lines_of, secrets_in_place, write, write_by_length
from wordnet import WordNet

LARGEST_SCOWL_SIZE = 80
WORD_LIST_SIZE = 100  # word-list does not say how common a word is, so its own words come last


def without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def word_sizes(packages: Path) -> dict[str, int]:
    """Every guess with the smallest SCOWL size that has it in any spelling. Smaller means commoner."""
    files = [(int(path.suffix[1:]), path) for path in (packages / "usr/share/dict/scowl").glob("*-words.*")]
    files = sorted(file for file in files if file[0] <= LARGEST_SCOWL_SIZE)
    sizes: dict[str, int] = {}
    for size, path in [*files, (WORD_LIST_SIZE, packages / "package/words.txt")]:
        for word in map(without_accents, lines_of(path)):
            if len(word) in LENGTHS and re.fullmatch("[a-z]+", word):
                sizes.setdefault(word, size)
    return sizes


def build(packages: Path) -> None:
    sizes = word_sizes(packages)
    never_hint = choice_words("en-never-hint.txt") & sizes.keys()
    secrets = secrets_in_place("en", set(sizes), never_hint)
    wordnet = WordNet(packages / "usr/share/wordnet")

    write_by_length("en/secrets", [f"{word}\t{wordnet.meaning(word)}".rstrip() for word in secrets])
    write_by_length("en/guesses", sorted(sizes, key=lambda word: (sizes[word], word)))
    write("en/never-hint.txt", sorted(never_hint))
