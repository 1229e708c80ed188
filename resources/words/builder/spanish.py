"""Spanish follows the common recipe but keeps the order that it was released in, by which the hint breaks ties."""

from dataclasses import replace
from pathlib import Path

import recipe
import sources
from common import Language
from vocabulary import Vocabulary


def vocabulary(packages: Path, spanish: Language, secrets: list[str]) -> Vocabulary:
    words = recipe.vocabulary(packages, spanish, secrets)
    headwords = spanish.distinct(secrets + spanish.alphabetical(words.spellings & {*sources.word_list(packages, "es")}))
    released = spanish.distinct(headwords + spanish.alphabetical(words.spellings))
    supplement = spanish.distinct(released + spanish.alphabetical(words.guesses))[len(released):]
    return replace(words, guesses=headwords + supplement, inflections=released[len(headwords):])
