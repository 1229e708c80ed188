"""A language's words as the packages give them, ready for build.py to make the lists from."""

from dataclasses import dataclass, field


@dataclass
class Vocabulary:
    spellings: set[str]  # every word of the packages that can be played
    guesses: list[str]  # those and the supplement, with one spelling for each row of tiles
    everyday: list[str]  # the guesses that most speakers know, the most familiar first
    likely: set[str]  # the guesses that a player would expect as a secret
    explained: set[str]  # the guesses that Look Up explains, where there is a meaning
    bases: dict[str, str]  # the base word of each inflected form
    meanings: dict[str, str]
    inflections: list[str] = field(default_factory=list)  # further guesses, in files of their own
