"""Expands a Hunspell dictionary. Unlike Hunspell's unmunch, it says which stem each form came from."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LONGEST = 11  # in characters, which leaves room for letters that are written with two


class Affix(NamedTuple):
    text: str
    condition: re.Pattern[str]
    flags: list[str]  # of the affixes that may be added to this one


class Hunspell:
    def __init__(self, path: Path, encoding: str = "utf-8") -> None:
        rows = [line.split() for line in path.with_suffix(".aff").read_text(encoding).splitlines()]
        options = {row[0]: row[1] for row in rows if len(row) > 1}
        self.flag = re.compile({"long": "..", "num": r"\d+"}.get(options.get("FLAG", ""), "."))
        self.aliases = [row[1] for row in rows if row[:1] == ["AF"]]  # the first is their count
        ignored = str.maketrans("", "", options.get("IGNORE", ""))
        self.forbidden = options.get("FORBIDDENWORD")
        self.may_strip_all = ["FULLSTRIP"] in rows
        self.incomplete = {options.get("NEEDAFFIX"), options.get("ONLYINCOMPOUND")}
        self.entries = [line.split()[0] for line in path.read_text(encoding).splitlines()[1:] if line.strip()]

        # By kind and flag, then by the text that the affix takes off the stem.
        self.affixes: dict[tuple[str, str], dict[str, list[Affix]]] = defaultdict(lambda: defaultdict(list))
        for kind, flag, strip, added, condition in (row[:5] for row in rows if len(row) > 4 and row[0][1:] == "FX"):
            text, _, flags = added.translate(ignored).partition("/")
            if text == "0" or text.isalpha() and text == text.lower():
                pattern = re.compile(f"{condition}$" if kind == "SFX" else f"^{condition}")
                self.affixes[kind, flag][strip.strip("0")].append(Affix(text.strip("0"), pattern, self.flags(flags)))

    def flags(self, text: str) -> list[str]:
        return self.flag.findall(self.aliases[int(text)] if self.aliases and text else text)

    def with_affix(self, kind: str, word: str, flags: list[str]) -> Iterator[tuple[str, list[str]]]:
        """The forms that have one more prefix (PFX) or suffix (SFX), each with the flags that it brings."""
        for flag in flags:
            for strip, affixes in self.affixes.get((kind, flag), {}).items():
                if word.endswith(strip) if kind == "SFX" else word.startswith(strip):
                    rest = word.removesuffix(strip) if kind == "SFX" else word.removeprefix(strip)
                    for affix in affixes if rest or self.may_strip_all else []:
                        if len(rest) + len(affix.text) <= LONGEST and affix.condition.search(word):
                            yield rest + affix.text if kind == "SFX" else affix.text + rest, affix.flags

    def forms(self, deriving: str = "") -> Iterator[tuple[str, str]]:
        """Each form with its base word. A prefix, or a suffix whose flag is in `deriving`, makes a new base word."""
        entries = [(stem, self.flags(flags)) for stem, _, flags in (e.partition("/") for e in self.entries)]
        forbidden = {stem for stem, flags in entries if self.forbidden in flags}
        for stem, flags in entries:
            if self.forbidden in flags or not stem.isalpha() or len(stem) > LONGEST + 2:
                continue
            inflecting = [flag for flag in flags if flag not in deriving]
            bases = [(stem, inflecting),
                     *((word, inflecting + more) for word, more in self.with_affix("PFX", stem, flags)),
                     *self.with_affix("SFX", stem, [flag for flag in flags if flag in deriving])]
            for base, own in bases:
                once = list(self.with_affix("SFX", base, own))
                twice = [form for word, more in once for form in self.with_affix("SFX", word, more)]
                for word, more in [(base, own), *once, *twice]:
                    if self.incomplete.isdisjoint(more) and word not in forbidden:
                        yield word, base
