"""English words from SCOWL and word-list, with WordNet's meanings."""

import re
import unicodedata
from collections import Counter
from pathlib import Path

import recipe
from common import Language, choice_words, lines_of
from vocabulary import Vocabulary
from wordnet import WordNet

FEWEST_USES = 100  # in a thousand million words
LARGEST_STANDARD_SIZE = 50
LARGEST_LIKELY_SIZE = 60
LARGEST_SCOWL_SIZE = 80
WORD_LIST_SIZE = 100  # word-list does not say how common a word is, so its own words count as rare
# Each with what it takes the place of.
REGULAR_ENDINGS = [("(?<!s)s$", ""), ("es$", ""), ("ie[sd]$", "y"), ("ed$", ""), ("ed$", "e"), (r"(.)\1ed$", r"\1")]


def without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def word_sizes(packages: Path) -> dict[str, int]:
    """Every word with the smallest SCOWL size that has it in any spelling. Smaller means commoner."""
    files = [(int(path.suffix[1:]), path) for path in (packages / "usr/share/dict/scowl").glob("*-words.*")]
    files = sorted(file for file in files if file[0] <= LARGEST_SCOWL_SIZE)
    sizes: dict[str, int] = {}
    for size, path in [*files, (WORD_LIST_SIZE, packages / "word-list/words.txt")]:
        for word in map(without_accents, lines_of(path)):
            sizes.setdefault(word, size)
    return sizes


def is_regular_form(word: str, stems: set[str]) -> bool:
    """Whether it is a plural or verb in -s, or a past tense in -ed. Players know that those are not secrets."""
    return any(re.sub(ending, rest, word) in stems for ending, rest in REGULAR_ENDINGS if re.search(ending, word))


def vocabulary(packages: Path, english: Language, secrets: list[str]) -> Vocabulary:
    sizes = word_sizes(packages)
    spellings = {word for word in sizes if word.isascii() and english.playable(word)}
    standard = {word for word in sizes if sizes[word] <= LARGEST_STANDARD_SIZE}
    counts = recipe.word_counts(packages, "en")
    # wordfreq cannot tell a word from a name, and SCOWL lets in CLEWS and BEFOG, so a word needs both to vouch for it.
    in_use = {word for word in spellings if counts[word] >= FEWEST_USES or word in secrets}
    uses = Counter({word: min(counts[word], recipe.EVERYDAY - 1)
                    for word in [*spellings, *choice_words("en-supplement.txt")]})
    for word in in_use & standard:
        uses[word] = max(counts[word], recipe.EVERYDAY)
    # Rare words too go by their use, as the solver's last try is the first one that fits.
    guesses = sorted(recipe.familiar_first(english, uses, secrets), key=lambda word: -uses[word])
    everyday = [word for word in guesses if uses[word] >= recipe.EVERYDAY]
    known = {word for word in sizes if sizes[word] <= LARGEST_LIKELY_SIZE}
    likely = {word for word in in_use & known if not is_regular_form(word, known)}

    wordnet = WordNet(packages / "usr/share/wordnet")
    bases = {word: base for word in guesses if (base := wordnet.base(word)) != word}
    meanings = {word: wordnet.meaning(word) for word in {*guesses, *bases.values()}}
    return Vocabulary(spellings=spellings, guesses=guesses, everyday=everyday, likely=likely,
                      explained=spellings & standard, bases=bases, meanings=meanings)
