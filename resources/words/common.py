"""What both languages share: the model-labelled choices, the order of the secrets and the files' format."""

from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
LENGTHS = range(4, 9)


def lines_of(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def choice_rows(name: str) -> list[list[str]]:
    """The words of each line of a file in choices/, without comments."""
    rows = (line.partition("#")[0].split() for line in lines_of(HERE / "choices" / name))
    return [row for row in rows if row]


def choice_words(name: str) -> set[str]:
    return {word for row in choice_rows(name) for word in row}


def tiles(word: str) -> str:
    """The letters on the board: vowel accents are ignored, ñ is kept."""
    return word.translate(str.maketrans("áéíóúü", "aeiouu"))


def alphabetical(words: Iterable[str]) -> list[str]:
    """Sorts by tiles with ñ after n, whatever the locale; of two with the same tiles, the plain one is first."""
    return sorted(words, key=lambda word: (tiles(word).replace("ñ", "n~"), word))


def secrets_in_place(tag: str, guesses: set[str], never_hint: set[str]) -> list[str]:
    """The chosen secrets in their frozen order. Replacing comes after sorting, so no other word moves."""
    secrets = alphabetical(choice_words(f"{tag}-secrets.txt"))
    for language, old, new in choice_rows("replaced.txt"):
        if language == tag:
            if old not in secrets or len(old) != len(new):
                raise SystemExit(f"cannot replace {old} with {new}: it takes a secret and a word of its length")
            secrets[secrets.index(old)] = new

    taken = {tiles(word) for word in never_hint}
    for word in secrets:
        if word not in guesses:
            raise SystemExit(f"the secret {word} is not a word of the packages")
        if tiles(word) in taken:
            raise SystemExit(f"the secret {word} has the tiles of another secret or of a never-hint word")
        taken.add(tiles(word))
    return secrets


def write(name: str, lines: Iterable[str]) -> None:
    (HERE / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")


def write_by_length(stem: str, lines: list[str]) -> None:
    """Deals the lines out to STEM-4.txt … STEM-8.txt by the length of the word that starts each."""
    for length in LENGTHS:
        write(f"{stem}-{length}.txt", (line for line in lines if len(line.partition("\t")[0]) == length))
