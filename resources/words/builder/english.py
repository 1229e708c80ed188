"""English words from SCOWL and word-list, with WordNet's meanings."""

import unicodedata
from collections import Counter
from pathlib import Path

import recipe
from common import Language, choice_words, lines_of
from vocabulary import Vocabulary
from wordnet import WordNet

LARGEST_EVERYDAY_SIZE = 50
LARGEST_SCOWL_SIZE = 80
WORD_LIST_SIZE = 100  # word-list does not say how common a word is, so its own words count as rare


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


def vocabulary(packages: Path, english: Language, secrets: list[str]) -> Vocabulary:
    sizes = word_sizes(packages, english)
    counts = recipe.word_counts(packages, "en")
    uses = Counter({word: min(counts[word], recipe.EVERYDAY - 1)
                    for word in [*sizes, *choice_words("en-supplement.txt")]})
    # SCOWL decides which words are everyday ones, because wordfreq cannot tell a word from a name spelled like it.
    for word, size in sizes.items():
        if size <= LARGEST_EVERYDAY_SIZE:
            uses[word] = max(counts[word], recipe.EVERYDAY)
    guesses = recipe.familiar_first(english, uses, secrets)
    everyday = [word for word in guesses if uses[word] >= recipe.EVERYDAY]

    wordnet = WordNet(packages / "usr/share/wordnet")
    bases = {word: base for word in guesses if (base := wordnet.base(word)) != word}
    meanings = {word: wordnet.meaning(word) for word in {*guesses, *bases.values()}}
    return Vocabulary(set(sizes), guesses, everyday, bases, meanings)
