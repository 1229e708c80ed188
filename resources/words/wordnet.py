"""Short meanings from WordNet's database files."""

import re
from pathlib import Path

from common import lines_of

LONGEST_MEANING = 100


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.glosses = {(part, line[:8]): line for part, name in zip("1234", ("noun", "verb", "adj", "adv"))
                        for line in lines_of(folder / f"data.{name}")}
        self.senses: dict[str, list[tuple[int, int, str, str]]] = {}
        for key, offset, number, count in map(str.split, lines_of(folder / "index.sense")):
            word, _, rest = key.partition("%")
            self.senses.setdefault(word, []).append((-int(count), int(number), rest[0].replace("5", "3"), offset))

    def meaning(self, word: str) -> str:
        for _, _, part, offset in sorted(self.senses.get(word, [])):
            head, _, gloss = self.glosses[part, offset].partition(" | ")
            text = gloss.split(";")[0].strip()
            if re.search(rf" {word}[ (]", head) and len(text) <= LONGEST_MEANING and '"' not in text:
                return text
        return ""
