"""Expands a Hunspell dictionary. The stock unmunch misreads UTF-8 flags and suffixes that take suffixes."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from common import lines_of


class Affix(NamedTuple):
    is_prefix: bool
    strip: str
    add: str
    next_flags: str
    condition: re.Pattern[str]


def read_affixes(path: Path) -> dict[str, list[Affix]]:
    affixes: dict[str, list[Affix]] = {}
    for fields in map(str.split, lines_of(path)):
        if len(fields) >= 5 and fields[0] in ("PFX", "SFX"):
            kind, flag, strip, ending, condition = fields[:5]
            add, _, next_flags = ending.partition("/")
            pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
            affix = Affix(kind == "PFX", strip.strip("0"), add.strip("0"), next_flags, pattern)
            affixes.setdefault(flag, []).append(affix)
    return affixes


def expand(word: str, flags: str, affixes: dict[str, list[Affix]]) -> Iterator[str]:
    yield word
    for flag in flags:
        for affix in affixes.get(flag, []):
            if affix.is_prefix and affix.condition.search(word):
                suffix_flags = "".join(other for other in flags if other in affixes and not affixes[other][0].is_prefix)
                yield from expand(affix.add + word.removeprefix(affix.strip), suffix_flags, affixes)
            elif not affix.is_prefix and word.endswith(affix.strip) and affix.condition.search(word):
                yield from expand(word.removesuffix(affix.strip) + affix.add, affix.next_flags, affixes)


def inflected_forms(dictionary: Path, longest: int) -> list[str]:
    """Every form of up to `longest` letters that the affix rules make and that hunspell itself accepts."""
    affixes = read_affixes(dictionary.with_suffix(".aff"))
    entries = (line.strip().partition("/") for line in lines_of(dictionary.with_suffix(".dic"))[1:])
    forms = {form for stem, _, flags in entries for form in expand(stem, flags, affixes)
             if len(form) <= longest and form.isalpha()}
    return subprocess.run(["hunspell", "-G", "-i", "utf-8", "-d", str(dictionary)], input="\n".join(forms) + "\n",
                          env={**os.environ, "LC_ALL": "C.UTF-8"}, encoding="utf-8", stdout=subprocess.PIPE,
                          check=True).stdout.split()
