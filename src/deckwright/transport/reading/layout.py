"""The punctuation of lists and forms: dashes, arrows, strokes, brackets and the numbers of entries."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_ARROW = re.compile(r"(?m)^[\W\d]*[A-Za-z_ ]{1,24}? (-{1,2}>|=>|→) ")
_NUMERAL = re.compile(r"(?m)^ *(?:i{1,3}|iv|vi{0,3}|ix|[a-hA-H])[.)] |\((?:[a-f]|i{1,3}|iv|vi?)\)")
_NAME = re.compile(
    r"(?im)(?:^|(?<=[;,|] ))[-* ]*((?:study|run|job|case|title|label|tag|id)"
    r" ?[:=] ?([a-z]\S*[_/]\S*?))(?=[;,] | \| | *$)"
)
_FEWEST_ARROWS = 3  # lines, to make a form


def lift(passage: Passage) -> None:
    for found in (
        _names,
        _arrows,
        _numerals,
        _intervals,
        _bounds,
        _dashes,
        _strokes,
        _joins,
        _repeats,
        _labels,
    ):
        passage.take_verbatim(list(found(passage)))


def _names(passage: Passage) -> Iterator[Term]:
    """ "Study: dump_v2", unless the words of the name ask for something: "run: depth_dose"."""
    for match in _NAME.finditer(passage.text):
        if not any(term.kind == "quantity" for term in Passage(match[2], passage.vocabulary).terms):
            yield Term("name", match[2], *match.span(1))


def _arrows(passage: Passage) -> Iterator[Term]:
    arrows = [Term("equals", None, *match.span(1)) for match in _ARROW.finditer(passage.text)]
    yield from arrows if len(arrows) >= _FEWEST_ARROWS else ()


def _numerals(passage: Passage) -> Iterator[Term]:
    if re.search(r"(?m)\((a|ii)\)|^ *(b\.|ii\.|B[.)]) ", passage.text):
        yield from (Term("comma", None, *match.span()) for match in _NUMERAL.finditer(passage.text))


def _intervals(passage: Passage) -> Iterator[Term]:
    """ "In [10 keV, 15 MeV]" is a range."""
    end = "~(number|energy|length)"
    for match in passage.find(f"~<open bracket> {end} ~<comma comma> {end} ~bracket"):
        if passage.quote([match["open"]]) == "[":
            yield Term("to", None, match["comma"].start, match["comma"].end)


def _bounds(passage: Passage) -> Iterator[Term]:
    """ "0.1 < E < 20 MeV" is a range too."""
    for match in passage.find(
        "~(number|energy|length) ~<span below ~particle? ~(energy_word|z|times|axis|dimension) ~below> "
        "~(energy|length)"
    ):
        first, *_, name, last = match.groups["span"]
        # The name of the axis changes places with the lower end.
        yield Term(name.kind, name.value, match.terms[0].start, match.terms[0].end)
        yield replace(match.terms[0], start=first.start, end=name.end)
        yield Term("to", None, last.start, last.end)


def _dashes(passage: Passage) -> Iterator[Term]:
    """A spaced dash after a line's first words labels what follows: "energy - 3 MeV". Elsewhere it parts."""
    amount = "number|energy|length"
    for match in passage.find(f"(?<!{amount}|nucleon_energy) ~dash | ~dash (?!~({amount}))"):
        if _is_spaced(passage, dash := match.terms[0]):
            line = re.sub(r"^\W*\d[.)]", "", passage.text[: dash.start].rpartition("\n")[2])
            yield Term("comma" if re.search(r"[\d,.;]", line) else "equals", None, dash.start, dash.end)


def _strokes(passage: Passage) -> Iterator[Term]:
    """ "14 MeV neutrons / 40 cm concrete / fluence" has parts, and no unit."""
    slashes = [
        match.terms[0]
        for match in passage.find("~per (?!~(unit|histories|ion|source) (?!~(equals|number)))")
        if passage.quote(match.terms) == "/" and _is_spaced(passage, match.terms[0])
    ]
    yield from (Term("comma", None, term.start, term.end) for term in slashes if slashes[1:])
    bars = (term for term in passage.unclaimed("unknown") if term.value == "|" and _is_spaced(passage, term))
    yield from (Term("stop", None, term.start, term.end) for term in bars)


def _is_spaced(passage: Passage, term: Term) -> bool:
    return bool(re.fullmatch(r" \S ", passage.text[term.start - 1 : term.end + 1]))


def _joins(passage: Passage) -> Iterator[Term]:
    """LaTeX's dash in "depth--dose", and "until" or two dots between amounts."""
    for pattern, kind in (
        (r"(?<=[a-z])--(?=[a-z])", "article"),
        (r"(?i)\b(un)?till?(?= \$?\d)|(?<=\d)\.\.(?=\d)", "to"),
    ):
        yield from (Term(kind, None, *match.span()) for match in re.finditer(pattern, passage.text))


def _repeats(passage: Passage) -> Iterator[Term]:
    """A list may repeat its preposition: "a slab of lead, of iron and of tin"."""
    for match in passage.find("~of ~material (~(comma|and){1,2} ~of ~material){2,}"):
        yield from (Term("article", None, term.start, term.end) for term in match.all("of")[1:])


def _labels(passage: Passage) -> Iterator[Term]:
    """The numbers in "tally 2: ..." only tell entries apart. "In slab 3" then means the third."""
    numbered: list[float] = []
    for match in passage.find("~<noun verb|curve|shape|role|output|quantity> ~<label number> (?=~equals)"):
        label = match["label"]
        if passage.text[label.end :].lstrip(" ").startswith((":", "=")) and label.value < 10:
            numbered += [label.value] if match["noun"].kind in ("shape", "role") else []
            yield Term("article", None, label.start, label.end)
    for match in passage.find("~(shape|role) ~<label number> (?!~(equals|times|to|dash|histories|bins))"):
        label = match["label"]
        if label.value in numbered and numbered == list(range(1, len(numbered) + 1)):
            yield Term("ordinal_label", int(label.value) - 1, label.start, label.end)
