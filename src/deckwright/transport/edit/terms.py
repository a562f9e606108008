"""The terms of an instruction that are more than a phrase: keywords, references, ranges and new tallies."""

import re
from itertools import takewhile

from deckwright.phits import catalog
from deckwright.phits.syntax.settings import general_name, mesh_keys
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog as shipped
from deckwright.transport import materials, particles
from deckwright.transport.reading import substances

BREAKS = ("and", "comma", "stop", "but", "plus")
_AMOUNT = "(number|length|energy)"
_FILE = re.compile(r"(?<![\w.])\w[\w.+-]*\.(?:out|dat|txt|dmp)\b")
# Those that the tokeniser would split, or that could be a nuclide.
_ODD_KEYWORD = re.compile(r"\b(?:[a-z]+\(\s*\d+\s*\)|[a-z]-[a-z]+\b|[a-z]{1,2}\d{1,3}\b)", re.I)


def is_keyword(word: str) -> bool:
    name = general_name(word)
    return bool(
        re.fullmatch(r"c\d{1,3}", word)
        or any(name in mesh_keys(f"{letter}-type") for letter in "xyzret")
        or any(name in section.keywords for section in catalog.sections().values())
    )


def lift(passage: Passage) -> None:
    """Take out what must not be read word by word."""
    names = [Term("path", found[0], *found.span()) for found in _FILE.finditer(passage.text)]
    keywords = [
        Term("keyword", catalog.squeezed(found[0]), *found.span())
        for found in _ODD_KEYWORD.finditer(passage.text)
        if is_keyword(found[0]) and not any(name.start <= found.start() < name.end for name in names)
    ]
    passage.take_verbatim(names + keywords)
    substances.lift(passage)


def lift_tallies(passage: Passage) -> None:
    """The reader of requests takes "add a neutron spectrum in the slab" as a whole."""
    lifted: list[Term] = []
    for place, verb in enumerate(passage.terms):
        word = passage.quote([verb]).lower()
        opens = not place or passage.terms[place - 1].kind in BREAKS
        adds = word == "add" or verb.value == "score" or (word == "tally" and opens)
        if not adds or (lifted and verb.start < lifted[-1].end):
            continue
        rest = _clause_after(passage, verb)
        kinds = [term.kind for term in rest]
        changes = {"equals", "what"} if word == "tally" else {"number", "length", "energy"}
        if (
            rest
            and kinds[0] not in changes
            and "instead" not in kinds
            and (word != "add" or "tally" in kinds)
        ):
            after = passage.terms[place + len(rest) + 1 :]
            end = len(passage.text[: after[0].start if after else None].rstrip())
            lifted.append(Term("new_tally", passage.text[verb.end : end].strip(), verb.start, end))
    passage.take_verbatim(lifted)


def _clause_after(passage: Passage, verb: Term) -> list[Term]:
    """Up to the next verb that follows a comma or an "and"."""
    rest = list(takewhile(lambda term: term.kind != "stop", passage.following(verb)))
    for place, term in enumerate(rest[1:], 1):
        is_verb = term.kind in ("verb", "factor") or passage.quote([term]).lower() in (
            "scan",
            "vary",
            "sweep",
        )
        if is_verb and rest[place - 1].kind in BREAKS:
            rest = rest[:place]
            break
    while rest and rest[-1].kind in BREAKS:
        rest.pop()
    return rest


def fuse_names(passage: Passage) -> None:
    for term in passage.unclaimed("unknown"):
        if key := materials.find(term.value):
            passage.fuse([term], "material", key)
    for term in passage.unclaimed("nuclide"):
        if term.value in shipped("transport/sources")["entries"]:
            passage.fuse([term], "named", term.value)
    for match in passage.find("<name material|nuclide|particle> (~ion | (?=~source))"):
        name = match["name"].value
        if found := particles.find(name) or particles.find(f"{name} ion"):
            passage.fuse(match.terms, "particle", found.name)
    for match in passage.find("(?<=particle) ~particles"):
        passage.absorb(match.terms, "edit")
    numbers = "~number (~(comma|and){1,2} ~number (?!~(what|particles|times)))*"
    for match in passage.find(f"<noun cell|surface|mat|what> {numbers}"):
        noun, given = match["noun"], match.all("number")
        if noun.value in (None, "material") and all(term.value.is_integer() for term in given):
            kind = "mat" if noun.value else noun.kind
            passage.fuse(match.terms, f"{kind}_ref", [int(term.value) for term in given])
    for match in passage.find("cell_ref ~(to|dash) ~number (?!~(to|unit))"):
        first, last = match.terms[0], match.terms[-1].value
        if first.plural and first.value[-1] < last < first.value[-1] + 10_000:
            passage.fuse(match.terms, "cell_ref", [*first.value, *range(first.value[-1] + 1, int(last) + 1)])


def fuse_amounts(passage: Passage) -> None:
    for term in passage.unclaimed("nucleon_energy"):
        passage.fuse([term], "energy", term.value)
    for match in passage.find("factor_of ~<by number>"):
        passage.fuse(match.terms, "factor", match["by"].value)
    for match in passage.find(f"{_AMOUNT} (~(times|axis) ~(number|length|sides)){{1,2}}"):
        if all(term.value == "x" for term in match.all("axis")):
            _fuse_several(passage, match.terms, "sizes")
    for match in passage.find("~<by number> ~(times|axis)"):
        last = match.terms[-1]
        if last.kind == "times" or (last.value == "x" and last.start == match["by"].end):
            passage.fuse(match.terms, "factor", match["by"].value)
    for match in passage.find("~bracket ~number ~comma ~number ~comma ~(number|length) ~bracket ~unit?"):
        _fuse_several(passage, match.terms, "point")
    for match in passage.find(f"~{_AMOUNT} ~dash ~{_AMOUNT} | (?<=between) ~{_AMOUNT} ~and ~{_AMOUNT}"):
        _fuse_several(passage, match.terms, "span")
    for match in passage.find(f"~{_AMOUNT} ~to ~{_AMOUNT}"):
        clause = list(
            takewhile(lambda term: term.kind not in BREAKS, passage.preceding(match.terms[0])[::-1])
        )
        words = [term.value for term in clause if term.kind in ("what", "verb")]
        # "Extend the range from 200 to 300 MeV" gives its old and its new end.
        from_to = clause and clause[0].kind == "from"
        ranged = "range" in words or any(term.kind == "between" for term in clause)
        meshed = any(term.kind == "tally" for term in clause) and not {*words} - {"set", "use", "energy"}
        if (ranged or meshed) and not (from_to and {"up", "down", "low", "high"} & {*words}):
            _fuse_several(passage, match.terms, "span")


def _fuse_several(passage: Passage, terms: list[Term], kind: str) -> None:
    """The value is their dimension and their sizes. The last unit serves for numbers that have none."""
    last = terms[-2] if terms[-1].kind == "bracket" else terms[-1]
    dimension = last.value if last.kind == "unit" else "length" if last.kind == "sides" else last.kind
    amounts = [term for term in terms if term.kind in ("number", "length", "energy", "sides")]
    if all(term.kind in ("number", "sides", dimension) for term in amounts):
        sizes = [term.value * (last.unit_size if term.kind == "number" else 1) for term in amounts]
        passage.fuse(terms, kind, (dimension, sizes))
