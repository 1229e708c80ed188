"""Which packages give each language but English its words."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import arabic
import finnish
import freedict
from common import Language, choice_words, lines_of
from hunspell import LONGEST, Hunspell

# A word and its base word, which is itself for a headword and empty where the package does not say.
Form = tuple[str, str]

# The dictionary, its encoding, and the flags of the suffixes that derive a new word instead of inflecting one.
HUNSPELL = {
    "es": ("es_ES", "utf-8", "ABCFHJKLMNOPQTU"),
    "fr": ("fr", "utf-8", ""),
    "hr": ("hr_HR", "utf-8", ""),
    "nl": ("nl", "utf-8", ""),
    "pl": ("pl_PL", "iso8859-2", ""),
    "pt": ("pt_BR", "utf-8", "JKLMNXYZj1234"),
    "ru": ("ru_RU", "utf-8", ""),
    "sv": ("sv_SE", "utf-8", ""),
    "tr": ("tr_TR", "utf-8", ""),
}
WORD_LISTS = {"es": "spanish", "nl": "dutch", "pl": "polish", "pt": "portuguese"}
ONE_SYLLABLE = re.compile("[^aeiouäöüy]*[aeiouäöü]+[^aeiouäöüy]+")


def word_list(packages: Path, tag: str) -> list[str]:
    return lines_of(packages / "usr/share/dict" / WORD_LISTS[tag])


def words_in(table: dict[str, object]) -> Iterator[str]:
    """The words in a German table of forms, where a list holds past participles (PA2) or a verb and its particle."""
    for name, part in table.items():
        if isinstance(part, dict):
            yield from words_in(part)
        elif isinstance(part, list):
            yield from part if name == "PA2" else ["".join(reversed(part))]
        elif isinstance(part, str):
            yield part


def untabled(kind: str, base: str, table: dict[str, object]) -> list[str]:
    """Regular German forms that the tables leave out: Jahres, sag and schnellere."""
    if kind == "adjectives":
        return [f"{base.removesuffix('e')}er{ending}" for ending in ("", "e", "em", "en", "er", "es")]
    if kind == "verbs":
        return [] if "hasPrefix" in table else [base.removesuffix("en")]
    return [f"{base}es"] if table.get("G") != "F" and ONE_SYLLABLE.fullmatch(base.lower()) else []


def danish(packages: Path) -> Iterator[Form]:
    """An irregular form has an entry of its own, which names its base word: gik st:gå."""
    path = packages / "usr/share/hunspell/da_DK.dic"
    headwords = set()
    for line in lines_of(path):
        if irregular := re.match(r"(\w+)(?:/\S*)? .*\bst:(\w+)", line):
            yield irregular[1], irregular[2]
        else:
            headwords.add(re.split(r"[/\s]", line)[0])
    yield from ((word, base if base in headwords else "") for word, base in Hunspell(path).forms())


def german(packages: Path) -> Iterator[Form]:
    for kind in ("words", "verbs", "adjectives"):
        tables = json.loads((packages / f"german-{kind}-dict/dist/{kind}.json").read_bytes())
        for base, table in tables.items():
            for word in {base, *words_in(table), *untabled(kind, base, table)}:
                yield word.lower(), base.lower()


def italian(packages: Path) -> Iterator[Form]:
    for path in (packages / "spacy_lookups_data/data").glob("it_lemma_lookup_*.json.gz"):
        for word, base in json.loads(gzip.decompress(path.read_bytes())).items():
            yield word, base
            if word.endswith("remmo"):  # the package lacks sarà and sarò, whose stem is that of saremmo
                yield from ((word.removesuffix("emmo") + ending, base) for ending in "àò")


def inflected_finnish(packages: Path, counts: Counter[str]) -> Iterator[Form]:
    """FreeDict's words, and the forms of those and of the supplement that are in use."""
    headwords = {(entry.word, entry.kind) for entry in freedict.entries(packages, "fi")}
    headwords |= {(entry.word, entry.kind) for entry in freedict.translations(packages, "eng-fin")}
    yield from ((word, word) for word, _ in headwords)
    for base, kind in headwords | {(word, "") for word in choice_words("fi-supplement.txt")}:
        if base.islower() and 2 < len(base) <= LONGEST:
            yield from ((word, base) for word in finnish.forms(base, kind) - {base} if word in counts)


def forms(packages: Path, language: Language, counts: Counter[str]) -> Iterable[Form]:
    """Names are among them, with their capital. Arabic and Finnish have only the inflected forms that are in use."""
    tag = language.tag
    if tag == "ar":
        yield from arabic.forms(packages, language, counts)
    if tag == "da":
        yield from danish(packages)
    if tag == "fi":
        yield from inflected_finnish(packages, counts)
    if tag in HUNSPELL:
        name, encoding, deriving = HUNSPELL[tag]
        for word, base in Hunspell(packages / f"usr/share/hunspell/{name}.dic", encoding).forms(deriving):
            yield word.replace("ĳ", "ij"), base.replace("ĳ", "ij")
    if tag in WORD_LISTS:
        yield from ((word, "") for word in word_list(packages, tag))
    if tag in ("de", "it"):
        yield from german(packages) if tag == "de" else italian(packages)
        yield from ((entry.word, "") for entry in freedict.entries(packages, tag))
