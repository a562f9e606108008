"""The terms of an instruction that are more than a phrase: keywords, references, ranges and new tallies."""

import re
from dataclasses import replace
from itertools import takewhile

from deckwright.phits import catalog
from deckwright.phits.model.particles import particle
from deckwright.phits.syntax.settings import general_name, mesh_keys
from deckwright.request import shared_units
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog as shipped
from deckwright.transport import materials, particles
from deckwright.transport.edit.reading.clauses import BODY_NAMES
from deckwright.transport.reading import substances

FIELD = "edit"
BREAKS = ("and", "comma", "stop", "but", "plus")
_AMOUNT = "(number|length|energy)"
_FILE = re.compile(r"(?<![\w.])\w[\w.+-]*\.(?:out|dat|txt|dmp)\b")
# M2 and mat[2]. M600 is a trade name, and 5 m2 an area.
_CARD = re.compile(r"(?<!\d )(?<!/)(?<!per )\b(?:m(?=\d\d?\b)|mat\s?\[\s*|mat)(\d{1,6})\b(?:\s*\])?", re.I)
_FORMULA = re.compile(r"(?![A-Z]+$)(?:[A-Z][a-z]?\d{0,2}){2,}")  # capitals alone are initials
# Those that the tokeniser would split, or that could be a nuclide.
_ODD_KEYWORD = re.compile(r"\b(?:[a-z]+\(\s*\d+\s*\)|[a-z]-[a-z]+\b|[a-z]{1,2}\d{1,3}\b|amp\b)", re.I)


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
    signs = [Term("either_sign", None, *found.span()) for found in re.finditer(r"±|\+/-|\+-", passage.text)]
    dots = [Term("dash", None, *found.span()) for found in re.finditer(r"\.\.(?=\s?\d)", passage.text)]
    cards = [Term("mat_ref", [int(found[1])], *found.span()) for found in _CARD.finditer(passage.text)]
    passage.take_verbatim([*names, *keywords, *signs, *dots, *cards])
    substances.lift(passage)
    _lift_references(passage)


def _lift_references(passage: Passage) -> None:
    """Before scans are read, since the number in "cell 2 thickness" counts nothing."""
    found = []
    numbers = "~number (~(comma|and){1,2} ~number (?!~(what|particles|times|dash)))*"
    for match in passage.find(f"<noun cell|surface|mat|what> {numbers}"):
        noun, given = match["noun"], match.all("number")
        if noun.value in (None, "material") and all(term.value.is_integer() for term in given):
            kind, value = "mat" if noun.value else noun.kind, [int(term.value) for term in given]
            found.append(Term(f"{kind}_ref", value, noun.start, given[-1].end, noun.plural))
    for match in passage.find("~body ~number (?=~(<next what>|to|by|length|with|stop|material)|$)"):
        counted = match.groups["next"] and match["next"].value in ("bins", "histories", "batches")
        if passage.quote(match.terms[1:]).isdecimal() and not counted:  # "layer 2"
            found.append(
                Term("unknown", passage.quote(match.terms), match.terms[0].start, match.terms[1].end)
            )
    for match in passage.find("(?<=each) ~number (?=~(body|cell|material|unknown|tally))"):
        found.append(replace(match.terms[0], kind="count"))
    for match in passage.find("(?<=tally|path) ~at ~(what ~of)? ~<depth length> ~<after what>?"):
        words = {term.value for term in match.all("what")}
        if words == {"thickness"}:  # "the map at 1 m depth"
            found.append(Term("located", match["depth"].value, match.terms[0].start, match.terms[-1].end))
    passage.take_verbatim(found)


def fuse_names(passage: Passage) -> None:
    for term in passage.unclaimed("above"):
        if passage.quote([term]).strip() in ("->", "-->", "=>", "→", "⇒"):
            passage.fuse([term], "to", None)
    for term in passage.unclaimed("unknown"):
        if key := materials.find(term.value):
            passage.fuse([term], "material", key)
        elif _FORMULA.fullmatch(term.value) and materials.is_formula(term.value):
            passage.fuse([term], "material", term.value)
    for term in passage.unclaimed("nuclide"):
        if term.value in shipped("transport/sources")["entries"]:
            passage.fuse([term], "named", term.value)
    for match in passage.find("<name material|nuclide|particle> (~ion | (?=~source))"):
        name = match["name"].value
        if found := particles.find(name) or particles.find(f"{name} ion"):
            passage.fuse(match.terms, "particle", found.name)
    for match in passage.find("(?<=particle) ~particles"):
        passage.absorb(match.terms, FIELD)
    # "PMMA (C5H8O2, 1.19 g/cm3)" names one thing twice.
    for match in passage.find("~material ~bracket? ~material ~bracket?"):
        if len({term.value for term in match.all("material")}) == 1:
            passage.fuse(match.terms, "material", match.terms[0].value)
    for match in passage.find("cell_ref ~(to|dash) ~number (?!~(to|unit))"):
        first, last = match.terms[0], match.terms[-1].value
        if first.plural and first.value[-1] < last < first.value[-1] + 10_000:
            passage.fuse(match.terms, "cell_ref", [*first.value, *range(first.value[-1] + 1, int(last) + 1)])


def fuse_qualifiers(passage: Passage) -> None:
    """Words that mean something only beside others."""
    for match in passage.find("~scanning (?=~source)"):
        if passage.quote(match.terms).lower() == "point":
            passage.fuse(match.terms, "verb", "set")
    for match in passage.find("~total (?=~(body|cell|tally|material|unknown))"):
        if passage.quote(match.terms).lower() == "in all":
            passage.fuse(match.terms, "each", None).start += len("in ")
    for match in passage.find("(?<=number) ~(particles|what) ~each"):  # "20 batches, 5000 histories each"
        if any(term.value == "batches" for term in passage.preceding(match.terms[0])):
            passage.fuse(match.terms, "what", "batch_size")
    for match in passage.find("(?<=length) ~of (?=~material)"):
        opens = passage.quote(passage.preceding(match.terms[0])[:1]).lower()
        if opens not in ("add", "subtract") and not any(
            term.kind == "what" for term in passage.preceding(match.terms[0])[-3:]
        ):
            passage.fuse(match.terms, "what", "thickness")
    for match in passage.find("~<verb verb|negation> ~(length|energy) ~<link from|off>"):
        if passage.quote([match["verb"]]).lower() in ("take", "remove"):
            passage.fuse([match["verb"]], "verb", "down")
            passage.fuse([match["link"]], "of", None)
    for match in passage.find(f"(?<=length|energy|density|what) ~comma? ~negation (?=~({_AMOUNT}|density))"):
        if passage.quote(match.terms[-1:]).lower() == "not":
            passage.fuse(match.terms, "instead", None)
    for match in passage.find("~particle ~cutoff | ~cutoff ~of ~particle"):
        known = particles.find(match.all("particle")[0].value)
        if kind := known and particle(known.phits):
            passage.fuse(match.terms, "keyword", f"emin({catalog.particles()[kind.kind].index})")
    # These open a clause: "(and update the volume)", "with the same bin width".
    for match in passage.find("~<link bracket|with|at> ~<verb verb>"):
        if match["link"].kind == "bracket" or passage.quote([match["verb"]]).lower() == "same":
            passage.fuse([match["link"]], "but", None)
    body = f"~({'|'.join(BODY_NAMES)}|named|nuclide)+"
    for match in passage.find(f"(?<=length) ~<side beside|from|approach> <name {body}>"):
        side, before = match["side"], passage.preceding(match["side"])
        words = {passage.quote([term]).lower() for term in before[-5:]}
        placed = side.value == "source -" and words & {"put", "place", "position", "to", "at", "is", "be"}
        if side.kind == "beside" or (
            any(term.kind == "source" for term in before) and (placed or side.kind == "from")
        ):
            where = side.value if side.kind == "beside" else "before"
            passage.fuse(match.terms, "anchor", f"{where} {passage.quote(match.groups['name'])}")
    for match in passage.find(f"~<way approach> {body}"):
        passage.fuse(match.terms, "way", match["way"].value)
    for match in passage.find(f"(?<=material|body) ~<link unread|body> {body}"):
        if passage.quote([match["link"]]).lower() in ("around", "surrounding"):
            passage.absorb(match.terms, FIELD)
    for term in passage.unclaimed("flavour", "pointlike", "only"):
        near = {each.kind for each in (*passage.preceding(term), *passage.following(term)[:5])}
        scored = any(
            each.value == "score" or each.kind in ("tally", "path")
            for each in passage.preceding(term) + passage.following(term)
        )
        if term.kind == "pointlike" and re.search(
            r"\b(?:the|this|my|our) (?:\w+ )?$", passage.text[: term.start], re.I
        ):
            passage.fuse([term], "source", None)
        elif (term.kind == "flavour" and "energy" in near) or (
            term.kind == "only" and not (scored and "particle" in near)
        ):
            passage.absorb([term], FIELD)
    # Of a material that is named twice, the deck's own is meant.
    for match in passage.find(
        "~<name material> ~bracket? ~<own mat_ref> ~bracket?"
        " | ~<first mat_ref> ~bracket ~<last material> ~bracket"
    ):
        name, own = (match["name"], match["own"]) if "name" in match else (match["last"], match["first"])
        passage.fuse(match.terms, "mat_ref", [*own.value, name.value])


def fuse_axes(passage: Passage) -> None:
    """ "In x and y" is one term, unless y has a value of its own."""
    ends = "(?!~(number|length|span|equals|bracket))"
    for match in passage.find(f"~axis (~(comma|and){{1,2}} ~(in|each)? ~axis {ends}){{1,2}}"):
        letters = [term.value for term in match.all("axis")]
        before = passage.preceding(match.terms[0])[-2:]
        after = passage.following(match.terms[-1])[:1]
        valued = any(term.kind in ("number", "length", "span") for term in before)
        if set(letters) <= {*"xyzr"} and not (valued and after and after[0].kind in ("from", "to")):
            passage.fuse(match.terms, "axis", tuple(letters))


def fuse_amounts(passage: Passage) -> None:
    for match in passage.find("~either_sign ~<size length|number>"):
        size = match["size"]
        passage.fuse(match.terms, "span", (size.kind, [-size.value, size.value]))
    for match in passage.find("~number ~<noun what> ~(of|with) ~number ~<counted particles|particle|what>?"):
        counted = match["counted"].value if "counted" in match and match["counted"].kind == "what" else None
        if match["noun"].value == "batches" and counted in (None, "histories"):  # "20 batches of 5000"
            link, size, *_ = match.terms[2:]
            link.kind, link.value = "what", "batch_size"
            each = [term for term in passage.following(match.terms[-1])[:1] if term.kind == "each"]
            passage.fuse([size, *match.terms[4:], *each], "number", size.value)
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
        ranged |= any(term.kind == "cover" for term in clause) or _follows_count(clause)
        meshed = any(term.kind == "tally" for term in clause) and not {*words} - {"set", "use", "energy"}
        if (ranged or meshed) and not (from_to and {"up", "down", "low", "high"} & {*words}):
            _fuse_several(passage, match.terms, "span")


def _follows_count(clause: list[Term]) -> bool:
    """As the range does in "300 bins from -1 to 5 cm". The nearest term comes first."""
    at = next((at for at, term in enumerate(clause) if term.value == "bins"), len(clause))
    return any(term.kind == "number" for term in clause[at + 1 : at + 4])


def _fuse_several(passage: Passage, terms: list[Term], kind: str) -> None:
    """The value is their dimension and their sizes."""
    last = terms[-2] if terms[-1].kind == "bracket" else terms[-1]
    dimension = last.value if last.kind == "unit" else "length" if last.kind == "sides" else last.kind
    amounts = [term for term in terms if term.kind in ("number", "length", "energy", "sides")]
    if all(term.kind in ("number", "sides", dimension) for term in amounts):
        sizes = shared_units.values([*amounts, last])[:-1]
        passage.fuse(terms, kind, (dimension, sizes))
