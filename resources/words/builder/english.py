"""English words from SCOWL and word-list, with WordNet's meanings."""

import unicodedata
from pathlib import Path

from common import Language, choice_words, lines_of
from vocabulary import Vocabulary
from wordnet import WordNet

LARGEST_EVERYDAY_SIZE = 50
LARGEST_SCOWL_SIZE = 80
WORD_LIST_SIZE = 100  # word-list does not say how common a word is, so its own words come last


def without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def word_sizes(packages: Path, english: Language) -> dict[str, int]:
    """Every guess with the smallest SCOWL size that has it in any spelling. Smaller means commoner."""
    files = [(int(path.suffix[1:]), path) for path in (packages / "usr/share/dict/scowl").glob("*-words.*")]
    files = sorted(file for file in files if file[0] <= LARGEST_SCOWL_SIZE)
    sizes: dict[str, int] = {}
    for size, path in [*files, (WORD_LIST_SIZE, packages / "word-list/words.txt")]:
        for word in map(without_accents, lines_of(path)):
            if word.isascii() and english.playable(word):
                sizes.setdefault(word, size)
    return sizes


def vocabulary(packages: Path, english: Language) -> Vocabulary:
    sizes = word_sizes(packages, english)
    ordered = sorted(sizes, key=lambda word: (sizes[word], word))
    guesses = english.distinct(ordered + sorted(choice_words("en-supplement.txt")))
    everyday = [word for word in ordered if sizes[word] <= LARGEST_EVERYDAY_SIZE]

    wordnet = WordNet(packages / "usr/share/wordnet")
    bases = {word: base for word in guesses if (base := wordnet.base(word)) != word}
    meanings = {word: wordnet.meaning(word) for word in {*guesses, *bases.values()}}
    return Vocabulary(set(sizes), guesses, everyday, bases, meanings)
