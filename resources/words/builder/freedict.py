"""Headwords and definitions from the FreeDict dictionaries that are made from Wiktionary."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# What they translate into does not matter: below each translation is a definition in the headword's own language.
DICTIONARIES = {
    "de": ("deu-fra", "deu-swe", "deu-spa"),
    "fi": ("fin-eng", "fin-swe", "fin-deu", "fin-fra"),
    "fr": ("fra-deu", "fra-ita", "fra-spa"),
    "it": ("ita-swe", "ita-pol", "ita-rus", "ita-spa"),
    "nl": ("nld-spa",),
    "pl": ("pol-eng",),
    "sv": ("swe-deu",),
}
HEAD = re.compile(r"^(.+?) /.*/(?: <(\w+).*>)?\n", re.MULTILINE)
LONGEST_MEANING = 90


class Entry(NamedTuple):
    word: str
    kind: str  # the part of speech
    definition: str


def articles(packages: Path, name: str) -> Iterator[tuple[str, str, str]]:
    """Each headword but the names, with its part of speech and its text."""
    parts = HEAD.split(gzip.decompress((packages / f"usr/share/dictd/freedict-{name}.dict.dz").read_bytes()).decode())
    for word, kind, body in zip(parts[1::3], parts[2::3], parts[3::3]):
        if kind != "pn" and (kind or word.islower()):
            yield word, kind or "", body


def translations(packages: Path, name: str) -> Iterator[Entry]:
    """The words that a dictionary translates into. They are on an article's first line, or on its numbered ones."""
    for _, kind, body in articles(packages, name):
        for line in re.findall(r"^\d+\. (.+)", body, re.MULTILINE) or body.split("\n")[:1]:
            yield from (Entry(word, kind, "") for word in re.sub(r" \d+\.$", "", line).split(", ") if word.isalpha())


def entries(packages: Path, tag: str) -> Iterator[Entry]:
    """Every headword but the names, with its first definition if it has one."""
    for name in DICTIONARIES.get(tag, ()):
        for word, kind, body in articles(packages, name):
            yield Entry(word.lower() if tag == "de" and word.istitle() else word, kind, (body + "\n").split("\n")[1])


def shorten(definition: str) -> str:
    """The first clause without numbers, labels and asides."""
    plain = re.sub(r"^1\. |^[^:]{1,40}: |\s*\([^()]*\)|\[\d\]", "", definition)
    return " ".join(plain.partition(";")[0].split()).strip(" .,")


def meanings(packages: Path, tag: str) -> dict[str, str]:
    """For each word, the first definition that is short and does not give the word away."""
    found: dict[str, str] = {}
    for word, _, definition in entries(packages, tag):
        text = shorten(definition)
        if (re.fullmatch(r"[^\W\d][\w ,’'-]+", text) and " " in text and len(text) <= LONGEST_MEANING
                and word[:max(4, len(word) - 2)] not in text.lower()):
            found.setdefault(word, text[0].lower() + text[1:] if tag == "fr" else text)
    return found
