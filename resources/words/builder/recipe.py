"""The words of every language but English, and the order of all guesses: by how often wordfreq finds them used."""

import gzip
from collections import Counter, defaultdict
from pathlib import Path

import msgpack  # type: ignore[import]

import freedict
import sources
from common import Language, choice_words
from vocabulary import Vocabulary

EVERYDAY = 1000  # uses in a thousand million words
RARE = 100
SHORTEST_DROPPED = 7
# wordfreq has only their everyday words, and Croatian together with Serbian.
SMALL_LISTS = {"da": "da", "hr": "sh", "tr": "tr"}
KEEP_UNUSED = {"es", *SMALL_LISTS}  # a Spanish guess that a release has accepted stays accepted


def word_counts(packages: Path, tag: str) -> Counter[str]:
    """Uses in a thousand million words. After a header, wordfreq has a list for each hundredth of a power of ten."""
    name = f"small_{SMALL_LISTS[tag]}" if tag in SMALL_LISTS else f"large_{tag}"
    lists = msgpack.unpackb(gzip.decompress((packages / f"wordfreq/data/{name}.msgpack.gz").read_bytes()))[1:]
    return Counter({word: round(10 ** (9 - step / 100)) for step, words in enumerate(lists) for word in words})


def native_counts(packages: Path, tag: str) -> Counter[str]:
    """Counts a word as rare if English uses it far more, as its uses here are then mostly in titles and quotations."""
    counts, english = word_counts(packages, tag), word_counts(packages, "en")
    return Counter({word: min(count, RARE) if english[word] > 2 * count else count for word, count in counts.items()})


def read_forms(packages: Path, language: Language, counts: Counter[str]) -> tuple[dict[str, set[str]], set[str]]:
    """Each playable word with every base word that it can be a form of, and the words that are also names."""
    bases: dict[str, set[str]] = defaultdict(set)
    names = set()
    for word, base in sources.forms(packages, language, counts):
        if word.istitle():
            names.add(language.lower(word))
        elif language.playable(word):
            bases[word].update([base] if base else [])
    return bases, names & bases.keys()


def word_uses(counts: Counter[str], bases: dict[str, set[str]], names: set[str]) -> Counter[str]:
    """A name's count says nothing of the word that is spelled like it, so that word's other forms set a limit."""
    families = defaultdict(list)
    for word in bases:
        for base in bases[word]:
            families[base].append(word)
    uses = Counter({word: counts[word.casefold()] for word in bases})
    for word in names:
        others = [counts[form.casefold()] for base in bases[word] for form in families[base] if form != word]
        uses[word] = min(uses[word], 5 * max(others, default=uses[word]))
    return uses


def familiarity(uses: int) -> int:
    """Words below the everyday ones are only rare or very rare, as long alphabetical runs compress far better."""
    return uses if uses >= EVERYDAY else int(uses >= RARE)


def familiar_first(language: Language, uses: Counter[str], secrets: list[str]) -> list[str]:
    """The guesses, each in the spelling of its secret or else in its commonest one."""
    commonest_first = sorted(language.alphabetical(uses), key=lambda word: -uses[word])
    guesses = language.alphabetical(language.distinct(secrets + commonest_first))
    return sorted(guesses, key=lambda word: -familiarity(uses[word]))


def without_unused(uses: Counter[str], bases: dict[str, set[str]], counts: Counter[str]) -> Counter[str]:
    """Drops the long words that wordfreq never met in any form. Nobody tries them, and they take much room."""
    met = {base for word in bases if uses[word] for base in bases[word]}
    return Counter({word: count for word, count in uses.items() if count or len(word) < SHORTEST_DROPPED
                    or any(base in met or counts[base] for base in bases[word])})


def vocabulary(packages: Path, language: Language, secrets: list[str]) -> Vocabulary:
    counts = native_counts(packages, language.tag)
    bases, names = read_forms(packages, language, counts)
    uses = word_uses(counts, bases, names)
    if language.tag not in KEEP_UNUSED:
        uses = without_unused(uses, bases, counts)
    for word in choice_words(f"{language.tag}-supplement.txt"):
        uses.setdefault(word, counts[word.casefold()])
    for word in secrets:
        uses[word] = max(counts[word.casefold()], EVERYDAY)

    guesses = familiar_first(language, uses, secrets)
    everyday = [word for word in guesses if uses[word] >= EVERYDAY]

    likeliest_bases = {word: max(sorted(candidates), key=lambda base: counts[base.casefold()])
                       for word, candidates in bases.items() if candidates and word not in candidates}
    fit = set(choice_words(f"{language.tag}-freedict.txt"))
    meanings = {word: text for word, text in freedict.meanings(packages, language.tag).items() if word in fit}
    dictionary_forms = set(everyday) - likeliest_bases.keys()
    return Vocabulary(spellings=set(bases), guesses=guesses, everyday=everyday, likely=dictionary_forms,
                      explained=set(everyday), bases=likeliest_bases, meanings=meanings)
