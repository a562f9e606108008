"""What any request can state, whatever its domain: a name, a seed, and things that are never done."""

import re
from itertools import pairwise
from pathlib import PurePath

from deckwright.request.negation import negated
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD, rewording
from deckwright.request.ranges import Range
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

NAME = r"[A-Za-z0-9](?:[A-Za-z0-9_-]|\.(?=[A-Za-z0-9])){0,79}"
NAME_RULE = "A name has up to 80 letters, digits, _ - and inner dots, and starts with a letter or a digit."
# Pythia's largest seed; MadGraph's is a little larger.
LARGEST_SEED = 900_000_000

_IN_THOUSANDS = ("ev", "kev", "gev")  # units that people count thousands of
_DOTTED = re.compile(
    r"\d[\d.]*(?: ?[A-Za-z]{2,3})?, ?\d[\d.]*(?: ?[A-Za-z]{2,3})?(?:, ?(?=[.…\\])| ?(?=\S{1,3},? ?\d))"
    r"(?P<dots>\.{3,}|…|\\[lc]?dots)"
)


def _ask_about_commas(passage: Passage) -> None:
    """ "100,150 MeV" may be a list, and "1,173 MeV" may have a decimal comma. "13,600 GeV" is neither."""
    for token, after in pairwise([*passage.tokens, *passage.tokens[:1]]):
        if token.kind == "number" and re.fullmatch(r"\d{1,3}(?:,[1-9]\d\d)+", token.text):
            first, second, *_ = parts = token.text.split(",")
            unit = passage.vocabulary.units.at([after], 0) and after.lower not in _IN_THOUSANDS
            decimal = unit and not parts[2:] and len(first) == 1 and not second.endswith("00")
            if decimal or int(second) <= 10 * int(first):
                readings = ("." if decimal else ", ").join(parts), "".join(parts)
                text = f'Is "{token.text}" {readings[0]} or {readings[1]}?'
                choices = [f'replace "{token.text}" with "{each}"' for each in readings]
                passage.objections.ask(text, token.text, choices, UNREAD)


def _ask_about_vague_amounts(passage: Passage) -> None:
    """ "A couple of hundred MeV" is not a hundred MeV."""
    numbers = catalog("request/numbers")
    vague = rf"\b(?:{'|'.join(numbers['vague'])})(?:\s+of)?\s+(?:{'|'.join(numbers['multipliers'])})\b"
    for match in re.finditer(vague, passage.text, re.I):
        if not any(term.start <= match.end() - 1 < term.end for term in passage.unused):
            choices = [rewording(match[0])]
            passage.objections.ask(f'How many is "{match[0]}"? Give a number.', match[0], choices, UNREAD)


def _ask_about_dots(passage: Passage) -> None:
    """ "1, 2, ..., 10 cm" is not three values. A scan has made a range of it, if the step is plain."""
    ranges = [sweep for sweep in passage.sweeps if isinstance(sweep.values[0], Range)]
    for match in _DOTTED.finditer(passage.text):
        if not any(sweep.start <= match.start("dots") < sweep.start + len(sweep.quote) for sweep in ranges):
            text = f'Which values does "{match[0]}" stand for? List them all, or give a range with its step.'
            passage.objections.ask(text, match[0], [rewording(match[0])], UNREAD)


def read_common(passage: Passage) -> None:
    _ask_about_dots(passage)
    _ask_about_vague_amounts(passage)
    _ask_about_commas(passage)
    for term in passage.unclaimed("name"):
        if re.fullmatch(NAME, term.value):
            passage.claim([term], "output", term.value)
        else:
            passage.refuse([term], "unsafe_name", NAME_RULE)
    passage.mark(passage.unclaimed("save", "output"), "output")
    for match in passage.find("fixed? seed at? <value number> | ~<before number> ~seed (?!number)"):
        if "before" in match:
            if not match.terms[-1].after_filler:  # only "42 as the seed"
                continue
            match.groups["value"] = match.groups["before"]
        if match["value"].value.is_integer() and 1 <= match["value"].value <= LARGEST_SEED:
            passage.claim(match.terms, "seed", int(match["value"].value))
        else:
            text = (
                "Which seed? "
                f"It is a whole number from 1 to {LARGEST_SEED:,}; leave it out to have one drawn."
            )
            passage.ask(match.terms, text, ["seed 42"], about="seed")
    for term in passage.unclaimed("path"):
        if PurePath(term.value).suffix.lower() in passage.vocabulary.shared["script_suffixes"]:
            passage.refuse([term], "code")


def read_refusals(passage: Passage) -> None:
    """Declining something that we cannot do is fine; asking for it is refused."""
    for _, words in negated(passage, "refused"):
        passage.mark(words, "declined")
    for term in passage.unclaimed("refused"):
        passage.refuse([term], term.value)


def whole_number(passage: Passage, terms: list[Term], number: Term, field: str) -> None:
    """Claim a count. It has no decimals, so the dot in "10.000" parts the thousands."""
    if re.fullmatch(r"[1-9]\d{0,2}\.\d00", passage.quote([number])):
        passage.claim(terms, field, round(number.value * 1000))
        passage.objections.note(f'"{passage.quote([number])}" was read as {number.value * 1000:.0f}.')
    elif not number.value.is_integer() or number.value < 1:
        passage.ask(terms, f"How many {field}? Give a whole number above zero, such as 10000.", about=field)
    else:
        passage.claim(terms, field, int(number.value))
