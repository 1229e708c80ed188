"""Spanish follows the common recipe, but the forms that only hunspell-es has are kept apart, under its licence."""

from dataclasses import replace
from pathlib import Path

import recipe
import sources
from common import Language
from vocabulary import Vocabulary


def vocabulary(packages: Path, spanish: Language, secrets: list[str]) -> Vocabulary:
    words = recipe.vocabulary(packages, spanish, secrets)
    from_hunspell = words.spellings - {*sources.word_list(packages, "es"), *secrets}
    return replace(words, guesses=[word for word in words.guesses if word not in from_hunspell],
                   inflections=[word for word in words.guesses if word in from_hunspell])
