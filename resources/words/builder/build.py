#!/usr/bin/env python3
"""Rebuilds the built-in word lists from the unpacked source packages. ../README.md says how to get them."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import english
import recipe
import spanish
from common import DATA, LENGTHS, Language, choice_lines, choice_meanings, choice_words
from vocabulary import Vocabulary

LIKELY_MARK = "*"


def replacements(language: Language) -> list[tuple[str, str]]:
    return [(old, new) for tag, old, new in map(str.split, choice_lines("replaced.txt")) if tag == language.tag]


def ordered_secrets(language: Language) -> list[str]:
    """The chosen secrets in their frozen order. Replacing comes after sorting, so no other word moves."""
    secrets = language.alphabetical(choice_words(f"{language.tag}-secrets.txt"))
    for old, new in replacements(language):
        if old not in secrets or language.length(old) != language.length(new):
            raise SystemExit(f"cannot replace {old} with {new}: it takes a secret and a word of its length")
        secrets[secrets.index(old)] = new
    return secrets


def read_vocabulary(packages: Path, language: Language, secrets: list[str]) -> Vocabulary:
    readers = {"en": english.vocabulary, "es": spanish.vocabulary}
    words = readers.get(language.tag, recipe.vocabulary)(packages, language, secrets)
    words.explained |= {old for old, _ in replacements(language)}  # stored games still show their meanings
    chosen = choice_meanings(f"{language.tag}-look-up.txt") | choice_meanings(f"{language.tag}-meanings.txt")
    for word, meaning in chosen.items():
        if meaning.startswith("="):
            words.bases[word] = meaning[1:]
        else:
            words.bases.pop(word, None)
            words.meanings[word] = meaning
    return words


def faults(language: Language, secrets: list[str], words: Vocabulary, unfit: set[str]) -> Iterator[str]:
    supplement = choice_words(f"{language.tag}-supplement.txt")
    for word in secrets + supplement:
        if not language.playable(word):
            yield f"{word} is not four to eight letters of the alphabet, in lower case"
    taken: dict[str, str] = {}
    for word in secrets:
        tiles = language.tiles(word)
        if tiles in taken:
            yield f"the secrets {taken[tiles]} and {word} have the same tiles"
        taken[tiles] = word
        if not language.alphabet.issuperset(tiles):
            yield f"the secret {word} has a letter that is not on the keyboard"
        if word not in words.spellings and word not in supplement:
            yield f"the secret {word} is in no package: check its spelling, or add it to the supplement"
        if tiles in unfit:
            yield f"the secret {word} has the tiles of a never-hint word"
        if not words.meanings.get(word):
            yield f"the secret {word} has no meaning"
        elif tiles in language.tiles(language.lower(words.meanings[word])):
            yield f"the meaning of the secret {word} contains the word"


def look_up(words: Vocabulary, secrets: set[str], never_hint: set[str]) -> dict[str, str]:
    """Explains the better-known guesses, and the base words that they point to even where those are no guesses."""
    entries = {}
    for word in words.explained - secrets - never_hint:
        base = word
        while base not in secrets and words.meanings.get(words.bases.get(base, "")):
            base = words.bases[base]
        if base != word:
            entries[word] = f"={base}"
        elif words.meanings.get(word):
            entries[word] = words.meanings[word]
    bases = {entry[1:] for entry in entries.values() if entry.startswith("=")} - secrets
    return entries | {base: words.meanings[base] for base in bases}


def write(language: Language, secrets: list[str], words: Vocabulary, unfit: set[str]) -> None:
    never_hint = {word for word in words.guesses + words.inflections
                  if not unfit.isdisjoint(map(language.tiles, (word, words.bases.get(word, word))))} - set(secrets)
    last_resort = never_hint.intersection(choice_words(f"{language.tag}-last-resort.txt"))
    entries = look_up(words, set(secrets), never_hint)

    language.write_by_length("secrets", (f"{word}\t{words.meanings[word]}" for word in secrets))
    language.write("never-hint", language.alphabetical(never_hint))
    if last_resort:
        language.write("last-resort", language.alphabetical(last_resort))
    language.write("look-up", (f"{word}\t{entries[word]}" for word in language.alphabetical(entries)))
    parts = {"guesses": words.guesses} | ({"inflections": words.inflections} if words.inflections else {})
    likely = (words.likely | set(secrets)) - (never_hint - last_resort)
    for name, part in parts.items():
        language.write_by_length(name, (f"{word}\t{LIKELY_MARK}" if word in likely else word for word in part))
    everyday = set(words.everyday)
    counts = [Counter(language.length(word) for word in part if word in everyday) for part in parts.values()]
    language.write("everyday", (" ".join(map(str, [length, *(count[length] for count in counts)]))
                                for length in LENGTHS))


def build(packages: Path, language: Language, check_only: bool) -> bool:
    """Writes a language's folder, or prints all that is wrong with its choices and returns False."""
    secrets = ordered_secrets(language)
    words = read_vocabulary(packages, language, secrets)
    unfit = set(map(language.tiles, choice_words(f"{language.tag}-never-hint.txt")))
    found = list(faults(language, secrets, words, unfit))
    for fault in found:
        print(f"{language.tag}: {fault}", file=sys.stderr)
    if not found and not check_only:
        write(language, secrets, words, unfit)
    return not found


def main() -> None:
    tags = sorted(path.name.partition("-")[0] for path in DATA.glob("choices/*-secrets.txt"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="the folder that the packages were unpacked into")
    parser.add_argument("tags", nargs="*", default=tags, metavar="tag", help="the languages to build (default: all)")
    parser.add_argument("--check", action="store_true", help="report faults in the choices and write nothing")
    arguments = parser.parse_args()
    for tag in set(arguments.tags) - set(tags):
        parser.error(f"there is no choices/{tag}-secrets.txt")
    try:
        built = [build(arguments.packages, Language(tag), arguments.check) for tag in arguments.tags]
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing: resources/words/README.md says how to get the packages")
    sys.exit(0 if all(built) else 1)


if __name__ == "__main__":
    main()
