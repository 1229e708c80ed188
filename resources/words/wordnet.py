"""Short meanings from WordNet's database files."""

import re
from pathlib import Path
from typing import NamedTuple

from common import choice_rows, lines_of

LONGEST_MEANING = 100
PARTS_OF_SPEECH = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}  # the digit after % in a sense key
UNFIT = re.compile(r"\b(offensive (term|name|word)|obscene|vulgar|derogatory|disparaging|slurs?|slang|sex|sexual\w*"
                   r"|homosexual\w*|intercourse|copulat\w+|erotic|genital\w*|penis|prostitut\w+|excrement|feces"
                   r"|negro\w*|retard\w*|heroin|cocaine|marijuana|street names?)\b", re.IGNORECASE)
# What follows one of these only adds detail, so a long definition can end before it.
AFTERTHOUGHT = re.compile(r",? (?:especially|usually|typically|often|such as|as in|e\.g\.)\b|:| -- ")
UNFINISHED = re.compile(r"\b(a|an|the|and|or|but|of|in|to|by|for|with|that|which|who|is|are|having|used|most)$")


class Sense(NamedTuple):
    tag_count: int
    number: int
    part: str
    offset: str


def shorten(gloss: str) -> str:
    """The definition without examples and asides, or nothing if it cannot be made short."""
    text = re.sub(r"\s*\([^()]*\)", "", gloss.partition('"')[0]).partition(";")[0]
    text = " ".join(text.replace("`", "'").split()).strip(" ,:.")
    text = text.removesuffix(" e.g").rstrip(",")
    if len(text) <= LONGEST_MEANING:
        return text
    starts = (text[:match.start()] for match in AFTERTHOUGHT.finditer(text))
    whole = [start for start in starts if 20 <= len(start) <= LONGEST_MEANING and not UNFINISHED.search(start)]
    return whole[-1] if whole else ""


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets = {(part, line[:8]): line for part in set(PARTS_OF_SPEECH.values())
                        for line in lines_of(folder / f"data.{part}")}
        self.senses: dict[str, list[Sense]] = {}
        for key, offset, number, tag_count in map(str.split, lines_of(folder / "index.sense")):
            word, _, kind = key.partition("%")
            self.senses.setdefault(word, []).append(Sense(int(tag_count), int(number), PARTS_OF_SPEECH[kind[0]], offset))
        self.chosen = dict(entry.split(":") for row in choice_rows("en-senses.txt") for entry in row)

    def gloss(self, sense: Sense) -> str:
        return self.synsets[sense.part, sense.offset].partition(" | ")[2]

    def fit_senses(self, word: str) -> list[Sense]:
        """Commonest first. A proper noun is known by its capital, which only the synset's own line keeps."""
        fit = [sense for sense in self.senses.get(word, [])
               if re.search(rf" {word}[ (]", self.synsets[sense.part, sense.offset].partition(" | ")[0])
               and not UNFIT.search(self.gloss(sense).partition('"')[0])]
        return sorted(fit, key=lambda sense: (-sense.tag_count, sense.number, sense.part != "noun", sense.part))

    def meaning(self, word: str) -> str:
        """The commonest fit sense, or the chosen one. A rarer sense never stands in for one that is too long."""
        senses = self.fit_senses(word)
        if word in self.chosen:
            senses = [sense for sense in senses if self.chosen[word] == f"{sense.part}{sense.number}"]
        return shorten(self.gloss(senses[0])) if senses else ""
