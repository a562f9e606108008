"""Letters, signs and labels whose meaning follows from what stands beside them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_AMBIENT = re.compile(r"(?:\\dot\s*\{?\s*H\s*\}?|[HḢ]\u0307?)\s*\^?\{?(?:[*∗⁎]|\\ast|\\star)\}?\s*\(10\)")
_VARIABLE = re.compile(r"\\?[A-Za-z](?:_\S+|\d)?")
_LETTER = "~<letter unknown|histories|energy_word|dimension>"
_ENERGY = "(energy|nucleon_energy)"
_METRES_PER_MILLION = 1e-4  # in cm


def lift(passage: Passage) -> None:
    for found in (
        _ambient,
        _conventions,
        _variables,
        _letters,
        _intervals,
        _bounds,
        _dashes,
        _passed,
        _slips,
        _metres,
        _labels,
    ):
        passage.take_verbatim(list(found(passage)))


def _ambient(passage: Passage) -> Iterator[Term]:
    return (Term("quantity", "ambient_dose", *match.span()) for match in _AMBIENT.finditer(passage.text))


def _conventions(passage: Passage) -> Iterator[Term]:
    for pattern in passage.vocabulary.own["conventions"]:
        for match in re.finditer(pattern, passage.text, re.I):
            if re.search(r"\d ?(?:[cm]m)? ?[x×]|\\times", passage.text):
                yield Term("filler", None, *match.span())


def _variables(passage: Passage) -> Iterator[Term]:
    """The letter in "thickness d = 4 cm" adds nothing, nor does one whose value can be only one thing."""
    letter = "~<letter unknown|histories|dimension|times|energy_word>"
    for pattern in (
        f"(?<=dimension|away|density_word|strength|spread|bins|energy_word) ~of? {letter} (?=~equals)",
        f"{letter} (?=~equals ~(activity|current|density | number ~(histories|particle|ion|bins)))",
    ):
        for match in passage.find(pattern):
            if _VARIABLE.fullmatch(passage.quote([term := match["letter"]])):
                yield Term("article", None, term.start, term.end)
    for match in passage.find(f"{letter} (?=~equals ~{_ENERGY})"):
        if re.match(r"[TK](?![a-z])", passage.quote([term := match["letter"]])):
            yield Term("energy_word", None, term.start, term.end)


def _intervals(passage: Passage) -> Iterator[Term]:
    """ "In [10 keV, 15 MeV]" is a range."""
    for match in passage.find(
        "~<open unknown|bracket> ~(number|energy|length) ~<comma comma> ~(number|energy|length) ~<close unknown|bracket>"
    ):
        opening, comma, closing = match["open"], match["comma"], match["close"]
        if passage.quote([opening]) + passage.quote([closing]) == "[]":
            yield Term("between", None, opening.start, opening.end)
            yield Term("to", None, comma.start, comma.end)
            yield Term("article", None, closing.start, closing.end)


def _bounds(passage: Passage) -> Iterator[Term]:
    """ "0.1 < E < 20 MeV" is a range too."""
    for match in passage.find(
        "~(number|energy|length) ~<span below ~(energy_word|z|times|axis|dimension) ~below> ~(energy|length)"
    ):
        first, name, last = match.groups["span"]
        # The name of the axis changes places with the lower end.
        yield Term(name.kind, name.value, match.terms[0].start, match.terms[0].end)
        yield replace(match.terms[0], start=first.start, end=name.end)
        yield Term("to", None, last.start, last.end)


def _dashes(passage: Passage) -> Iterator[Term]:
    """A spaced dash after the first words of a line labels what follows: "energy - 3 MeV". Elsewhere it parts."""
    for match in passage.find(
        "(?<!number|energy|length|nucleon_energy) ~dash | ~dash (?!~(number|energy|length))"
    ):
        dash = match.terms[0]
        if re.fullmatch(r" \S ", passage.text[dash.start - 1 : dash.end + 1]):
            heads = not re.search(
                r"[\d,.;]", re.sub(r"^\W*\d[.)]", "", passage.text[: dash.start].rpartition("\n")[2])
            )
            yield Term("equals" if heads else "comma", None, dash.start, dash.end)


def _passed(passage: Passage) -> Iterator[Term]:
    """ "The passed neutrons" are those transmitted."""
    for term in passage.unclaimed("particle"):
        if word := re.search(r"(?i)\b(passed|passing) $", passage.text[: term.start]):
            yield Term("face", "forward", *word.span(1))


def _slips(passage: Passage) -> Iterator[Term]:
    """Slips that are words themselves, where the word makes no sense, and D for the dose."""
    for match in passage.find("(?<=length|dimension|of) ~unknown | ~unknown (?=~(shape|role))"):
        if passage.spelling(term := match.terms[0]) == "led":
            yield Term("material", "lead", term.start, term.end)
        elif passage.spelling(term) == "form" and [t.kind for t in passage.preceding(term)[-1:]] == [
            "length"
        ]:
            yield Term("from", None, term.start, term.end)
    for match in passage.find("~unknown (?=~versus)"):
        if passage.quote(match.terms) == "D":
            yield Term("quantity", "dose", match.terms[0].start, match.terms[0].end)


def _letters(passage: Passage) -> Iterator[Term]:
    """ "120 MeV p", "n, 14 MeV", "particle: p", "n fluence". In capitals they are elements."""
    letters = passage.vocabulary.own["letters"]
    for pattern in (
        f"(?<={_ENERGY}|per_nucleon) {_LETTER} (?!~(equals|number|bins))",
        f"{_LETTER} (?=~(comma|at|bracket) ~{_ENERGY} | ~(beam|source))",
        f"(source|beam|histories) ~equals {_LETTER} (?!~equals)",
        f"~<letter unknown|histories> (?=~{_ENERGY} | ~number ~(to|dash) ~{_ENERGY} | ~(quantity|spectrum))",
    ):
        for match in passage.find(pattern):
            term = match["letter"]
            if particle := letters.get(passage.quote([term])):
                yield Term("particle", particle, term.start, term.end)


def _metres(passage: Passage) -> Iterator[Term]:
    """In capitals, "AT 2 M" and "1 M OF CONCRETE" are no millions."""
    for match in passage.find(
        "(?<=at) ~number | ~number (?=~(from|away|relation|dimension) | ~of? ~material)"
    ):
        term = match.terms[0]
        if (
            passage.quote([term]).endswith("M")
            and passage.text[term.end :][:4].upper() == passage.text[term.end :][:4]
        ):
            yield Term("length", term.value * _METRES_PER_MILLION, term.start, term.end, unit_size=100)


def _labels(passage: Passage) -> Iterator[Term]:
    """The numbers in "tally 2: ..." only tell entries apart. "In slab 3" then means the third."""
    numbered: list[float] = []
    for match in passage.find("~<noun verb|curve|shape|role|output|quantity> ~<label number> (?=~equals)"):
        label = match["label"]
        if passage.text[label.end :].lstrip(" ").startswith((":", "=")) and label.value < 10:
            numbered += [label.value] if match["noun"].kind in ("shape", "role") else []
            yield Term("article", None, label.start, label.end)
    for match in passage.find("~shape ~<label number> (?!~(equals|times|to|dash|histories|bins))"):
        label = match["label"]
        if label.value in numbered and numbered == list(range(1, len(numbered) + 1)):
            yield Term("ordinal_label", int(label.value) - 1, label.start, label.end)
