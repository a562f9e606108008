"""Comparisons and ranges: "above 25 GeV", "60 < m < 120 GeV", "from 0 to 5"."""

import math
from typing import NamedTuple

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

COMPARISONS = ("above", "over", "below", "under")
SIDE, VALUE = f"({'|'.join(COMPARISONS)})", "(energy|number)"
_WITHOUT_THAN = dict.fromkeys(("less", "smaller", "lower"), "under") | dict.fromkeys(
    ("more", "bigger", "larger", "greater", "higher"), "over"
)
_SIDES = {"above": ["min"], "over": ["min"], "below": ["max"], "under": ["max"], "exactly": ["min", "max"]}
_OPPOSITE = {"min": "max", "max": "min"}


class Bounds(NamedTuple):
    values: dict[str, float]  # "min" and "max"
    dimension: str = "number"
    strict: frozenset[str] = frozenset()  # the ends that are left out, which matters only to counts

    def whole(self) -> dict[str, float]:
        """The least and the most that a count can be."""
        inside = {"min": lambda value: math.floor(value) + 1, "max": lambda value: math.ceil(value) - 1}
        return self.values | {side: float(inside[side](self.values[side])) for side in self.strict}

    def turned(self) -> "Bounds":
        """With its ends exchanged."""
        values = {_OPPOSITE[side]: value for side, value in self.values.items()}
        return Bounds(values, self.dimension, frozenset(_OPPOSITE[side] for side in self.strict))


def compared(passage: Passage, side: Term, value: float, dimension: str = "number") -> Bounds:
    strict = side.kind in ("over", "under") or passage.quote([side]) in ("<", ">")
    values = dict.fromkeys(_SIDES[side.kind], value)
    return Bounds(values, dimension, frozenset(values if strict else ()))


def fuse(passage: Passage) -> None:
    """Make one `bounds` term of each."""
    _fuse_distances(passage)
    for match in passage.find("~<word under> (?=~energy ~sqrt_s)"):
        if passage.spelling(match["word"]) == "under":  # "under 91 GeV collision energy"
            match["word"].kind = "at"
    for match in passage.find("~<word unknown> (?=~measured ~cut)"):  # "the lower mass cut"
        side = {"lower": "above", "upper": "below"}.get(passage.spelling(match["word"]))
        if side and not passage.text[match["word"].end :].lower().startswith(" the "):
            match["word"].kind = side
    for match in passage.find(f"(?<=measured) ~<word unknown> (?=~{VALUE})"):  # "η less 2.4"
        match["word"].kind = _WITHOUT_THAN.get(passage.spelling(match["word"]), "unknown")
    for match in passage.find(f"~<word besides> (?=~{VALUE})"):
        if passage.spelling(match["word"]) == "beyond":
            match["word"].kind = "over"
    for match in passage.find(f"~<word or_more> (?=~{VALUE})"):
        if passage.spelling(match["word"]) == "and above":  # "central and above 25 GeV"
            match["word"].kind = "over"
    ranges = (
        "~over? ~between ~(of|equals)? ~from? {} ~(and|to|dash|comma) {}",
        "~from {} ~(to|dash) {}",
        "~over? {} ~(to|dash) {} (~between (?!~(of|equals|from)? ~(energy|number|object)))?",
    )
    for form in (*ranges, "~(over|between)? ~bracket {} ~comma {} ~bracket"):
        for match in passage.find(form.format(f"~bracket? ~<low {VALUE}>", f"~<high {VALUE}>")):
            if form not in ranges and "[" not in passage.quote(match.terms):
                continue
            low, high = match["low"], match["high"]
            values = {"min": low.value * (high.unit_size if low.kind == "number" else 1), "max": high.value}
            strict = frozenset() if form in ranges else _open_ends(passage.quote(match.all("bracket")))
            passage.fuse(match.terms, "bounds", Bounds(values, high.kind, strict))
    # In "60 < m < 120 GeV" the first comparison is read backwards, and the unit comes last.
    for match in passage.find(
        f"~between? ~<value {VALUE}> ~<side {SIDE}> (?=~measured {SIDE} <last {VALUE}>)"
    ):
        value = match["value"]
        size = match["last"].unit_size if value.kind == "number" else 1
        bounds = compared(passage, match["side"], value.value * size, value.kind)
        passage.fuse(match.terms, "bounds", bounds.turned())
    for match in passage.find(f"~<side ({SIDE}|exactly)> (~bracket? ~equals | ~of)? ~<value {VALUE}>"):
        value = match["value"]
        passage.fuse(match.terms, "bounds", compared(passage, match["side"], value.value, value.kind))
    for match in passage.find(
        f"~<value {VALUE}> (~(of|in) ~measured)? ~<side (or_more|or_less)> (?!~(object|measured))"
    ):
        value, side = match["value"], "min" if match["side"].kind == "or_more" else "max"
        if value.kind == "energy" or any(term.kind == "measured" for term in passage.preceding(value)[-2:]):
            passage.absorb([match["side"]], "cuts")
            passage.fuse([value], "bounds", Bounds({side: value.value}, value.kind))
    # "40 GeV of pT at minimum".
    for match in passage.find(
        "~<value energy> ~(of|in) ~measured ~<side (above|below)> (?=~(stop|comma|and)|$)"
    ):
        passage.fuse(
            [match["value"]], "bounds", compared(passage, match["side"], match["value"].value, "energy")
        )
        passage.absorb([match["side"]], "cuts")
    for match in passage.find("~<what measured> ~<sign equals> ~<value number>"):
        if match["what"].value.variables == ["count"] and passage.quote([match["sign"]]) != ":":
            passage.fuse(
                match.terms[1:], "bounds", Bounds(dict.fromkeys(("min", "max"), match["value"].value))
            )
    for term in passage.unclaimed("dash"):
        if passage.text[term.start - 1 : term.end + 1].split() == [passage.quote([term])]:
            term.kind = "comma"  # it stands between spaces, and makes no range


def _open_ends(interval: str) -> frozenset[str]:
    """Those of "[1, 4)" or "]1, 4]" that it leaves out."""
    return frozenset(["min"] * (interval[0] != "[") + ["max"] * (interval[-1] != "]"))


def _fuse_distances(passage: Passage) -> None:
    """ "Within 10 GeV of 91 GeV", "a window of 91 ± 10 GeV", "within ±3", "within 2.5 in η"."""
    for pattern in (
        "~with ~plus_minus? ~<reach energy> ~of ~<centre (energy|known_energy)>",
        "~(with|between) ~(of|equals)? ~<centre (energy|number|known_energy)> ~plus_minus ~<reach energy>",
    ):
        for match in passage.find(pattern):
            reach, centre = match["reach"], match["centre"]
            middle = float(centre.value) * (reach.unit_size if centre.kind == "number" else 1)
            if match.all("between") or passage.spelling(match.terms[0]) == "within":
                values = {"min": middle - reach.value, "max": middle + reach.value}
                passage.fuse(match.terms, "bounds", Bounds(values, "energy"))
    for match in passage.find("~(with|between|over) ~plus_minus ~<reach number>"):
        reach = match["reach"]
        passage.fuse(match.terms, "bounds", Bounds({"min": -reach.value, "max": reach.value}))
    for match in passage.find(
        "~measured? ~<word with> (~measured ~of?)? ~<reach number> (~in ~measured | (?=~(stop|comma|and)|$))"
    ):
        variables = [term.value.variables for term in match.all("measured")]
        if passage.spelling(match["word"]) == "within" and variables in ([["eta"]], [["abs_eta"]]):
            passage.absorb([match["word"]], "cuts")
            passage.fuse([match["reach"]], "bounds", Bounds({"max": match["reach"].value}))
