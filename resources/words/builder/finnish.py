"""Inflects Finnish headwords, as the packaged spelling dictionaries of Finnish are GPL-only.

A word's ending does not settle its class, so the rules give the forms of every class that it could be in. Many of
those are not real: keep only the ones that are found in use.
"""

import re
from collections.abc import Iterable

from common import LENGTHS

# The strong and the weak grade of a stem's last consonants.
GRADES = [("kk", "k"), ("pp", "p"), ("tt", "t"), ("nk", "ng"), ("mp", "mm"), ("lt", "ll"), ("nt", "nn"), ("rt", "rr"),
          ("t", "d"), ("p", "v"), ("lk", "lj"), ("rk", "rj"), ("hk", "hj"), ("uk", "uv"), ("yk", "yv"), ("ik", "j"),
          ("k", "")]
VOWELS = "aeiouyäö"
V, C = f"[{VOWELS}]", f"[^{VOWELS}]"
FRONT = str.maketrans("aou", "äöy")

# Endings are written with back vowels. In them, V repeats the vowel before, - is nothing and + makes the grade strong.
# A class is the end of a headword, and what replaces it in the singular stem, the plural stem and whole forms.
NOUNS = [("nen", "se", "si", "sta sten"),
         (f"(?<={V}[uy])s", "te", "ksi", "tta"),
         (f"(?<={V})s", "kse +V", "ksi +i", "sta sten"),
         ("(?<=[äuy])t", "e +V", "i +i", "tta"),
         ("[uy]t", "ee", "ei", ""),
         ("in", "+ime", "+imi", "inta"),
         ("(?<=t)[oö]n", "toma", "tomi", "onta"),
         ("(?<=[aäe][lnr])", "+e", "+i", "ta ten"),
         (f"(?<={C})", "i", "ei", ""),
         ("mpi", "mpa", "mpi", ""),
         ("si", "te", "si", "tta ta"),
         ("(?<=[hlnrs])i", "", "", "ta ten"),
         (f"(?<={C})i", "i e", "ei i", ""),
         (f"(?<={C})e", "e +ee", "ei +ei", "etta"),
         (f"(?<={V})e", "ee kee", "ei kei", "etta"),
         ("(?<![aä])[aä]", "a", "oi i", ""),
         (f"(?<=[ouyö])|(?<={V}{V})", "-", "", ""),
         ("(?<=[ouyö])", "", "i", ""),
         ("(?<=[ei][oö])", "", "", "ta"),
         (f"(?<={V}){V}", "", "i", "")]
# Likewise for the present stem, the past stem and the stem that the imperative and the past participle have.
VERBS = [(f"(?<={V})[aä]|(?<={V})d[aä]", "-", "", "-"),
         ("(?<=[ouyö])[aä]|aa|ää|[ei][aä]|(?<=[aouyä])[aiyä]d[aä]", "", "i", ""),
         ("aa", "", "oi", ""),
         (f"(?<=[{VOWELS}lnr])t(aa|ää|e[aä])", "", "si", ""),
         ("hd[aä]", "ke", "ki", "h"),
         ("(?<=l)l[aä]|(?<=n)n[aä]|(?<=r)r[aä]|(?<=s)t[aä]", "+e", "+i", "-"),
         (f"(?<={V})t[aä]", "+a tse +ne", "+si tsi +ni", "t")]
OWNERS = "ni si nsa mme nne"
CASES = "n ssa sta lla lta lle ksi tta"
CLITICS = "- kin kaan ko han pa"
PERSONS = "- n t mme tte"


def regraded(start: str, end: str, changes: Iterable[tuple[str, str]]) -> set[str]:
    """The stem as it is, since many words keep their grade, and with each change that the end of `start` allows."""
    return {start + end, *(start.removesuffix(old) + new + end for old, new in changes
                           if start[1:].endswith(old) and (old or start.endswith(("l", "r"))))}


def weak(stems: Iterable[str]) -> set[str]:
    return {form for stem in stems
            for form in regraded(stem.rstrip(VOWELS), stem[len(stem.rstrip(VOWELS)):], GRADES)}


def strong(stem: str) -> set[str]:
    """The weak consonants may be last, as in sad(e), inside, as in ajatel(la), or gone, as the k of maa(ta) is."""
    found = {re.sub(f"(?<={V})(?={V}[lnr]?$)", "k", stem)}
    for start in stem, re.sub(f"{V}+[lnr]?$", "", stem):
        found |= regraded(start, stem[len(start):], [(new, old) for old, new in GRADES])
    return found


def joined(stems: Iterable[str], endings: str, headword: str = "") -> set[str]:
    """Each stem with each ending, in harmony with the headword or else the stem, unless that is too long to play."""
    back, front = endings.replace("-", "").split(" "), endings.replace("-", "").translate(FRONT).split(" ")
    return {stem + ending.replace("V", stem[-1]) for stem in stems
            for ending in (back if re.search("[aou][^äöy]*$", headword or stem) else front)
            if len(stem + ending) <= LENGTHS[-1]}


def stems_of(word: str, classes: list[tuple[str, str, str, str]]) -> list[set[str]]:
    kinds: list[set[str]] = [set(), set(), set()]
    for end, *replacements in classes:
        if match := re.search(f"(?<=.)(?:{end})$", word):
            rest = word[:match.start()]
            for stems, endings in zip(kinds, replacements):
                for ending in endings.split():
                    stems |= joined(strong(rest) if ending[0] == "+" else [rest], ending.lstrip("+"), word)
    return kinds


def declined(word: str, compares: bool = False) -> set[str]:
    singular, plural, forms = stems_of(word, NOUNS)
    long = {stem for stem in singular | plural if re.search(f"({V})\\1$|{V}[iuy]$|^.?(ie|uo|yö)$", stem)}
    glided = {re.sub(f"(?<={V})i$", "j", stem) for stem in plural}
    forms |= joined(singular - long | glided, "a") | joined(singular - long, "Vn") | joined(glided, "en")
    forms |= joined(singular | plural, "na") | joined(plural - long, "in") | joined(weak(singular | plural), CASES)
    forms |= joined(long & singular, "a ta hVn seen") | joined(weak(long & plural), "ta den tten hin siin")
    forms |= joined(weak(singular), "t") | joined(singular, OWNERS)
    forms |= joined([form for form in forms if form[-1] in "aäe"], f"{OWNERS} Vn")
    if compares:
        forms |= joined(weak(singular), "sti mpi mpaa mman mmat mmin mpia")
    return joined({word, *forms}, CLITICS)


def conjugated(word: str) -> set[str]:
    present, past, plain = stems_of(word, VERBS)
    conditional = joined({re.sub(f"(?<={V})[aeiä]$|[ei]$", "", stem) for stem in present}, "isi")
    short = {stem for stem in present if re.search(f"{C}{V}$|[eiouyö][aä]$", stem)}
    # The passive of ottaa is otetaan, otettiin; that of tulla is tullaan, tultiin.
    vowel_stems = plain & short
    passive = joined({re.sub("[aä]$", "e", stem) for stem in weak(vowel_stems)}, "t")
    forms = joined(weak(present | past) | conditional, PERSONS) | joined(short, "V") | joined(past | conditional, "vat")
    forms |= joined(present, "va vat vaa van via ma maa man mat mia maan massa masta malla matta minen mista")
    forms |= joined(passive or [word[:-1]], "a aan") | joined([word[:-1]], "en essa")
    forms |= joined(passive | plain - vowel_stems, "tiin tu tua taisi tava") | joined(plain, "kaa ko koon")
    for stem in plain:
        doubled = stem + stem[-1] if stem[-1] in "lrs" else re.sub("t$", "n", stem) + "n"
        forms |= joined([doubled], "ut eet een utta eita e ee")
    return joined({word, *forms}, CLITICS)


def forms(word: str, kind: str) -> set[str]:
    """`kind` is FreeDict's part of speech, or empty if it is not known."""
    if kind == "v":
        return conjugated(word)
    if kind in ("n", "adj", "numeral", "pronoun", ""):
        return declined(word, compares=kind != "n") | (set() if kind else conjugated(word))
    return joined([word], CLITICS)
