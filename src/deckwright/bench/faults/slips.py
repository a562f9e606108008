"""Slips of the fingers in a word or a number, and what each does to its information."""

import random
import re
import string
from collections.abc import Callable, Iterable
from typing import Literal

from deckwright.phits import Deck, Edit, catalog
from deckwright.phits.syntax.expressions import NUMBER
from deckwright.phits.syntax.settings import general_name
from deckwright.phits.syntax.text import Token

# kept: the faulty deck still determines the original. lost: it does not.
# valid: it is a well-formed deck that says something else, so no tool can know that it is a fault.
Information = Literal["kept", "lost", "valid"]
Made = tuple[Edit, Information, str]  # with the cause that a message would give
Maker = Callable[[Deck, random.Random], Made]

_ROWS = ("1234567890-", "qwertyuiop", "asdfghjkl", "zxcvbnm")


def typo(word: str, chance: random.Random) -> str:
    """One slip: a key dropped, doubled, swapped, missed or hit along with its neighbour."""
    at = chance.choice([i for i, letter in enumerate(word) if letter.isalnum() or letter == "-"])
    head, key, tail = word[:at], word[at], word[at + 1 :]
    beside = chance.choice(_neighbours(key))
    middles = ["", key * 2, beside, key + beside, beside + key, chance.choice(string.ascii_lowercase)]
    slips = [head + middle + tail for middle in middles] + [head + tail[:1] + key + tail[1:]]
    return chance.choice([s for s in slips if s and catalog.squeezed(s) != catalog.squeezed(word)])


def _neighbours(key: str) -> list[str]:
    row = next(at for at, keys in enumerate(_ROWS) if key.lower() in keys)
    at = _ROWS[row].index(key.lower())
    near = (other for keys in _ROWS[max(row - 1, 0) : row + 2] for other in keys[max(at - 1, 0) : at + 2])
    return [other.upper() if key.isupper() else other for other in near if other != key.lower()]


def misspelt(token: Token, known: Iterable[str], rivals: Iterable[str], chance: random.Random) -> Made:
    """The word is lost if a rival is as near to the slip as it is."""
    slip = typo(token.text, chance)
    word, original = catalog.squeezed(slip), catalog.squeezed(token.text)
    is_lost = any(catalog.slips(word, other) <= 1 for other in rivals if other != original)
    information: Information = "valid" if general_name(word) in known else "lost" if is_lost else "kept"
    return Edit.replace(token, slip), information, "unknown word"


def malformed(token: Token, chance: random.Random) -> Made:
    text = chance.choice([token.text] if NUMBER.fullmatch(token.text) else [])
    at, letter = chance.choice([i for i, c in enumerate(text) if c.isdigit()]), chance.choice("abfgqrtuwxyz")
    like_thousands = re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", text)
    has_decimals = re.search(r"\.[0-9]", text) is not None
    forms: list[tuple[str, Information]] = [
        (text.replace(".", "..", 1), "kept"),
        (text.replace(".", ",", 1) if has_decimals else text, "lost" if like_thousands else "kept"),
        (text[:at] + text[at].translate(str.maketrans("01", "Ol")) + text[at + 1 :], "kept"),
        (re.sub("([eE])", r"\1\1", text), "kept"),
        (text.replace("-", "\u2212", 1), "kept"),
        (re.sub("^-", "--", text), "kept"),
        # Nothing tells a character that was added from one that took a digit's place.
        (text[:at] + letter + text[at + 1 :], "lost"),
        (text[: at + 1] + letter + text[at + 1 :], "lost"),
        (
            chance.choice([text + ".5" * has_decimals, re.sub(r"(?<=[eE])([-+]?)[0-9]+$", r"\1", text)]),
            "lost",
        ),
    ]
    new, information = chance.choice([form for form in forms if form[0] != text])
    return Edit.replace(token, new), information, "this is not a number"


def undefined(token: Token, known: Iterable[int], chance: random.Random) -> Edit:
    sign, digits = token.text[: token.text[0] in "+-"], token.text.lstrip("+-")
    slips = [typo(digits, chance) for _ in range(20)] + [str(chance.randint(100, 9999))]
    return Edit.replace(
        token, sign + chance.choice([s for s in slips if s.isdecimal() and int(s) not in {0, *known}])
    )
