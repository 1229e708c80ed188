"""Arabic forms from hunspell-ar, whose articles, prepositions and pronouns would multiply them into many millions."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from common import Language, lines_of
from hunspell import Hunspell

# By length, the uses in a thousand million words that a form needs. Short words are played most, and take least room.
FEWEST_USES = {4: 10, 5: 30, 6: 100, 7: 300, 8: 300}
LONGEST_PREFIX = 5
# The headings in ar.dic of the places and people, and of the common nouns after them.
NAMES = re.compile("^#القارات$.*^####الأسماء####$", re.MULTILINE | re.DOTALL)
NATIONALITY = re.compile(r"^\w+ي/\d+", re.MULTILINE)


def entries(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each stem but the names, with its flags and its base word. Every tense of a verb has a stem of its own."""
    notes = [line for line in lines_of(path.with_suffix(".aff")) if line.startswith("AM ")]  # the first is their count
    text = NAMES.sub(lambda names: "\n".join(NATIONALITY.findall(names[0])), path.read_text("utf-8"))
    for line in text.splitlines()[1:]:
        entry, _, number = line.partition("\t")
        stem, _, flags = entry.strip().partition("/")
        verb = re.search(r"st:(\w+)", notes[int(number)]) if number.isdigit() else None
        if stem.isalpha():
            yield stem, flags, verb[1] if verb else stem


def forms(packages: Path, arabic: Language, counts: Counter[str]) -> Iterator[tuple[str, str]]:
    """The headwords, and those of their forms whose tiles are in use, each with its base word."""
    path = packages / "usr/share/hunspell/ar.dic"
    hunspell = Hunspell(path)
    used = {arabic.tiles(word) for word, count in counts.items() if count >= FEWEST_USES.get(len(word), count + 1)}
    tails = {word[start:] for word in used for start in range(LONGEST_PREFIX + 1)}
    for stem, alias, base in entries(path):
        if stem == base:
            yield stem, base
        flags = hunspell.flags(alias)
        once = list(hunspell.with_affix("SFX", stem, flags))
        twice = [(form, more) for word, more in once for form, _ in hunspell.with_affix("SFX", word, more)]
        for word, more in [(stem, list[str]()), *once, *twice]:
            if arabic.tiles(word) in tails:
                prefixed = (form for form, _ in hunspell.with_affix("PFX", word, flags + more))
                yield from ((form, base) for form in (word, *prefixed) if arabic.tiles(form) in used)
