"""What all languages share: their tiles, the model-made choices and the files' format."""

import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent
LENGTHS = range(4, 9)
LATIN_TO_ARABIC = range(0xC0, 0x700)
ARABIC_VOWEL_MARKS = dict.fromkeys([*range(0x64B, 0x660), 0x670])


def lines_of(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def choice_lines(name: str) -> list[str]:
    """The lines of a file in choices/, without comments. A language may do without any of these files."""
    path = DATA / "choices" / name
    return [line for line in lines_of(path) if line and not line.startswith("#")] if path.exists() else []


def choice_words(name: str) -> list[str]:
    return [word for line in choice_lines(name) for word in line.split()]


def choice_meanings(name: str) -> dict[str, str]:
    return {word: meaning for word, _, meaning in (line.partition("\t") for line in choice_lines(name))}


class Language:
    """The rules for tiles in TAG.json, which the game reads too, and the language's folder."""

    def __init__(self, tag: str) -> None:
        rules = json.loads((DATA / f"{tag}.json").read_bytes())
        self.tag = tag
        self.alphabet = alphabet = set(rules["alphabet"])
        self.digraphs: list[str] = rules.get("digraphs", [])
        plain = {letter: unicodedata.normalize("NFD", letter)[0] for letter in map(chr, LATIN_TO_ARABIC)}
        accented = {letter: base for letter, base in plain.items() if letter not in alphabet and base in alphabet}
        self.same = str.maketrans((accented if rules["ignoresAccents"] else {}) | rules.get("sameAs", {}))
        self.same.update(ARABIC_VOWEL_MARKS)
        self.small = str.maketrans({capital: letter for letter, capital in rules.get("capitals", {}).items()})
        self.letters = {*alphabet, *accented}  # where accents count, the é of Swedish idé is a tile of its own

    def tiles(self, word: str) -> str:
        """The letters on the board."""
        return word.translate(self.same)

    def lower(self, text: str) -> str:
        return text.translate(self.small).lower()

    def length(self, word: str) -> int:
        tiles = self.tiles(word)
        return len(tiles) - sum(map(tiles.count, self.digraphs))

    def playable(self, word: str) -> bool:
        return self.length(word) in LENGTHS and self.letters.issuperset(self.tiles(word))

    def alphabetical(self, words: Iterable[str]) -> list[str]:
        """Sorts by tiles with ñ after n, whatever the locale; of two with the same tiles, the plain one is first."""
        return sorted(words, key=lambda word: (self.tiles(word).replace("ñ", "n~"), word))

    def distinct(self, words: Iterable[str]) -> list[str]:
        """The first spelling of each row of tiles."""
        first: dict[str, str] = {}
        for word in words:
            first.setdefault(self.tiles(word), word)
        return list(first.values())

    def write(self, name: str, lines: Iterable[str]) -> None:
        (DATA / self.tag).mkdir(exist_ok=True)
        (DATA / self.tag / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")

    def write_by_length(self, name: str, lines: Iterable[str]) -> None:
        """Sorts the lines into NAME-4.txt … NAME-8.txt by the length of the word that starts each."""
        by_length: dict[int, list[str]] = {length: [] for length in LENGTHS}
        for line in lines:
            by_length[self.length(line.partition("\t")[0])].append(line)
        for length in LENGTHS:
            self.write(f"{name}-{length}", by_length[length])
