"""Spanish guesses from wspanish, inflected forms from hunspell-es, and secrets."""

import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from common import LENGTHS, alphabetical, choice_words, lines_of, secrets_in_place, tiles, write, write_by_length


def playable(words: Iterable[str]) -> set[str]:
    return {word for word in words if len(word) in LENGTHS and re.fullmatch("[a-zñáéíóúü]+", word)}


def inflected_forms(dictionary: Path) -> set[str]:
    """The forms that unmunch makes of the stems and that hunspell accepts, as unmunch also makes many non-words."""
    expanded = subprocess.run(["unmunch", f"{dictionary}.dic", f"{dictionary}.aff"],
                              capture_output=True, encoding="utf-8", errors="replace", check=True).stdout
    candidates = playable(line.partition("/")[0] for line in expanded.splitlines())
    # unmunch adds one suffix only, so it misses the plural of a derived word, such as casa, casilla, casillas.
    candidates |= playable(word + ending for word in candidates for ending in ("s", "es"))
    accepted = subprocess.run(["hunspell", "-G", "-i", "utf-8", "-d", dictionary],
                              input="".join(f"{word}\n" for word in candidates),
                              env={**os.environ, "LC_ALL": "C.UTF-8"},
                              capture_output=True, encoding="utf-8", check=True).stdout
    return playable(accepted.split())


def with_new_tiles(words: Iterable[str], seen: set[str]) -> list[str]:
    """The words, in alphabetical order, whose tiles are not yet in `seen`, which gains them."""
    kept = []
    for word in alphabetical(words):
        if tiles(word) not in seen:
            seen.add(tiles(word))
            kept.append(word)
    return kept


def build(packages: Path) -> None:
    headwords = playable(lines_of(packages / "usr/share/dict/spanish"))
    forms = inflected_forms(packages / "usr/share/hunspell/es_ES")
    unfit = {tiles(word) for word in choice_words("es-never-hint.txt")}
    secrets = secrets_in_place("es", headwords | forms, unfit)

    seen = {tiles(word) for word in secrets}
    guesses = secrets + with_new_tiles(headwords, seen)
    inflections = with_new_tiles(forms, seen)

    write_by_length("es/secrets", secrets)
    write_by_length("es/guesses", guesses)
    write_by_length("es/inflections", inflections)
    write("es/never-hint.txt", alphabetical(word for word in guesses + inflections if tiles(word) in unfit))
