"""Short meanings from WordNet's database files."""

import re
from pathlib import Path
from typing import NamedTuple

from common import lines_of

LONGEST_MEANING = 100
PARTS_OF_SPEECH = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}  # the digit after % in a sense key
UNFIT = re.compile(r"\b(offensive (term|name|word)|obscene|vulgar|derogatory|disparaging|slurs?|slang|sex|sexual\w*"
                   r"|homosexual\w*|intercourse|copulat\w+|erotic|genital\w*|penis|prostitut\w+|excrement|feces"
                   r"|eskimos?|negro\w*|retard\w*|heroin|cocaine|marijuana|street names?)\b", re.IGNORECASE)
# Some glosses open with a remark instead of a definition.
REMARK = re.compile(r"(used (of|especially)|especially|primarily|usually|often|native to|cultivated|widely|of \w+ color"
                    r"|in some classifications|(\w+ ){0,2}(terms?|names?) for)\b")
# What follows one of these only adds detail, so a long definition can end before it.
DETAIL = re.compile(r",? (especially|usually|typically|often|such as|e\.g\.|that|which|having|used|characterized"
                    r"|consisting|containing|native to|with) |: | -- ")
UNFINISHED = re.compile(r"\b(an?|the|and|or|but|of|in|on|to|by|for|from|as|with|that|which|who|is|are|be|so|such|not"
                        r"|having|used|\w+ly|\w+ed|\w+ing)$")

# The regular endings of each part of speech, with what each takes the place of.
ENDINGS = {
    "noun": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "verb": [("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
}


class Sense(NamedTuple):
    tag_count: int
    number: int
    part: str
    offset: str


def shorten(gloss: str) -> str:
    """The definition without examples and asides, or nothing if it cannot be made short."""
    plain = re.sub(r"\s*\([^()]*(\)|$)", "", gloss.partition('"')[0]).replace("`", "'")
    text = " ".join(plain.partition(";")[0].split()).strip(" ,:.").removesuffix(" e.g").rstrip(",")
    if REMARK.match(text):
        return ""
    if len(text) <= LONGEST_MEANING:
        return text
    starts = (text[:match.start()] for match in DETAIL.finditer(text))
    whole = [start for start in starts if 35 <= len(start) <= LONGEST_MEANING and not UNFINISHED.search(start)]
    return whole[-1] if whole else ""


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets = {(part, line[:8]): line for part in set(PARTS_OF_SPEECH.values())
                        for line in lines_of(folder / f"data.{part}")}
        self.senses: dict[str, list[Sense]] = {}
        for key, offset, number, tag_count in map(str.split, lines_of(folder / "index.sense")):
            word, _, kind = key.partition("%")
            sense = Sense(int(tag_count), int(number), PARTS_OF_SPEECH[kind[0]], offset)
            self.senses.setdefault(word, []).append(sense)
        self.irregular = {(part, form): bases for part in ENDINGS
                          for form, *bases in map(str.split, lines_of(folder / f"{part}.exc"))}

    def uses(self, word: str, part: str = "") -> int:
        """How often WordNet's texts use the word, counting from 1 if it has a fit sense at all."""
        counts = [sense.tag_count for sense in self.fit_senses(word) if part in ("", sense.part)]
        return sum(counts) + 1 if counts else 0

    def base(self, word: str) -> str:
        """The word that this one is a form of, unless it is used more in its own right, as evening is."""
        found = [(self.uses(word), word)]
        for part, endings in ENDINGS.items():
            regular = [word.removesuffix(ending) + rest for ending, rest in endings
                       if word.endswith(ending) and not word.endswith("ss")]
            bases = [base for base in self.irregular.get((part, word), regular) if self.uses(base, part)]
            found += [(self.uses(base, part), base) for base in bases[:1]]
        return max(found, key=lambda pair: pair[0])[1]

    def gloss(self, sense: Sense) -> str:
        return self.synsets[sense.part, sense.offset].partition(" | ")[2]

    def fit_senses(self, word: str) -> list[Sense]:
        """Commonest first. A proper noun is known by its capital, which only the synset's own line keeps."""
        fit = [sense for sense in self.senses.get(word, [])
               if re.search(rf" {word}[ (]", self.synsets[sense.part, sense.offset].partition(" | ")[0])
               and not UNFIT.search(self.gloss(sense).partition('"')[0])]
        return sorted(fit, key=lambda sense: (-sense.tag_count, sense.number, sense.part != "noun", sense.part))

    def meaning(self, word: str) -> str:
        """The commonest fit sense. A rarer sense never stands in for one that is too long."""
        senses = self.fit_senses(word)
        text = shorten(self.gloss(senses[0])) if senses else ""
        return "" if text == word else text
