"""What each amount of a clause is the new value of."""

import re
from collections.abc import Iterator

from deckwright.request.ranges import tidy
from deckwright.request.vocabulary import Term
from deckwright.transport.edit.reading import changes
from deckwright.transport.edit.reading.gist import COUNTS, LENGTHS, OF_MESH, Gist, UnreadError
from deckwright.transport.spec import DeckEdit

_MEASURED_IN = {
    "length": LENGTHS,
    "energy": ("energy", "spread"),
    "density": ("density",),
    "number": COUNTS,
}
_MESH_KEYWORD = re.compile(
    r"n(?P<bins>[xyzret])|(?P<low>[xyzret])min|(?P<high>[xyzret])max|(?P<bin_width>.)del"
)


def edits(gist: Gist, term: Term) -> Iterator[DeckEdit]:
    several = term.kind in ("span", "sizes", "point")
    dimension = term.value[0] if several else term.kind
    if gist.keyword:
        yield _of_keyword(gist, term)
    elif term.kind == "span" or _is_mesh(gist, dimension):
        yield from _of_grid(gist, term) if term.kind == "sizes" else [_of_mesh(gist, term, dimension)]
    elif several:
        if dimension != "length" or len(term.value[1]) < 3:
            raise UnreadError(f'Give "{gist.quote([term])}" as x, y and z, with a unit.', [term])
        what = "position" if term.kind == "point" else "size"
        gist.used |= {what}
        for axis, size in zip("xyz", term.value[1], strict=True):
            yield gist.edit(what, axis=axis, value=tidy(size), detail=gist.anchor())
    else:
        for what in _properties(gist, term):
            gist.used.add(what)
            yield gist.edit(what, **changes.change(gist, term, what) | gist.details(what))


def _is_mesh(gist: Gist, dimension: str) -> bool:
    plain = set(gist.whats) <= {"energy"} and dimension in ("length", "energy")
    counted = dimension == "number" and not gist.whats and bool(gist.clause.all("sizes"))
    named = bool(gist.clause.all("tally", "path")) and not gist.clause.all("mono")
    leader = gist.clause if gist.clause.all("verb") else gist.clause.earlier or gist.clause
    extends = any(gist.quote([verb]).lower() == "extend" for verb in leader.all("verb"))
    named |= extends and dimension == "energy" and not gist.clause.names
    return bool(set(gist.whats) & set(OF_MESH)) or ((plain or counted) and named)


def _properties(gist: Gist, term: Term) -> list[str]:
    """What an amount is the new value of."""
    clause, named = gist.clause, [what for what in gist.whats if what not in ("material", "particle")]
    fitting = [what for what in named if what in _MEASURED_IN.get(term.kind, named)]
    if "volume" in named:
        raise UnreadError("Give a size of the body in place of its volume.")
    alike = [each for each in clause.new if each.kind == term.kind]
    if alike[1:]:  # "2 cm thick by 4 cm wide"
        if len(alike) != len(fitting):
            raise UnreadError(f'"{gist.said}" has several values. What is each one of?')
        return [fitting[alike.index(term)]]
    if fitting:
        return fitting
    moves = (
        "move" in clause.verbs or clause.all("way", "anchor") or (clause.all("axis") and clause.all("source"))
    )
    if term.kind == "number" and (named or moves):
        dimension = next((key for key, whats in _MEASURED_IN.items() if set(named) & set(whats)), "length")
        raise gist.lacks_unit(term, dimension)
    if term.kind in ("energy", "density"):
        return [term.kind]
    if term.kind == "length" and moves:
        return ["position"]
    if term.kind == "factor" and clause.all("body") and not named:
        return ["size"]
    if term.kind == "length" and not named and changes.adds(gist, term):
        return ["thickness"]
    if term.kind == "length" and not named:
        wordings = (f"{gist.quote([term])} {word}" for word in ("thick", "long", "in radius"))
        raise UnreadError(f'Which size is "{gist.quote([term])}"?', [term], *wordings)
    raise gist.unplaced(term)


def _of_keyword(gist: Gist, term: Term) -> DeckEdit:
    assert gist.keyword
    name = gist.keyword.value.lower()
    if term.kind in ("span", "sizes", "point", "density"):
        raise gist.unplaced(term)
    change = changes.change(gist, term, "keyword")
    if name == "e0" and term.kind != "length":
        return gist.edit("energy", **change, per_nucleon=True)
    if found := _MESH_KEYWORD.fullmatch(name):
        what = str(found.lastgroup)
        if found[what] in "xyzret" and term.kind != ("length" if found[what] == "e" else "energy"):
            return gist.edit(what, **change, axis=found[what])
    if re.fullmatch(r"c\d+", name) and term.kind in ("length", "energy") and term.unit_size != 1:
        raise UnreadError(
            f"The deck gives {name} no unit. Give the plain number that it should have.", [term]
        )
    axis = {"length": "space", "energy": "e"}.get(term.kind)
    return gist.edit("keyword", **change, detail=name, axis=axis)


def _of_grid(gist: Gist, term: Term) -> Iterator[DeckEdit]:
    """ "100 x 50 bins" are those of a mesh's axes in turn."""
    dimension, sizes = term.value
    counted = dimension == "number"
    if not (counted or {"bins", "bin_width", "resolution"} & {*gist.whats}) or dimension == "energy":
        raise UnreadError(f'Give the ends of each axis in place of "{gist.quote([term])}".', [term])
    gist.used |= {"bins", "bin_width", "resolution"}
    places = [f"{at} of {len(sizes)}" for at in range(1, len(sizes) + 1)] if len({*sizes}) > 1 else [""]
    for size, place in zip(sizes, places, strict=False):
        yield gist.edit("bins" if counted else "bin_width", axis="each", value=size, detail=place)


def _of_mesh(gist: Gist, term: Term, dimension: str) -> DeckEdit:
    named = [what for what in gist.whats if what in OF_MESH]
    measured = dimension in ("length", "energy")
    what = next(iter(named), "range")
    if term.kind == "span":
        what, gist.used = "range", gist.used | {"bins", "width", "length"}
    elif named[1:]:  # "50 bins up to a maximum of 10 MeV"
        what = next((each for each in named if (each in ("bins", "resolution")) != measured), what)
    gist.used |= {what, "cover"}
    axis = gist.mesh_axis(dimension)
    if term.kind == "span":
        if not measured:
            raise gist.lacks_unit(term, "energy" if axis == "e" else "length")
        return gist.edit(what, axis=axis, value=tuple(map(tidy, term.value[1])), **changes.was(gist, term))
    if term.kind in ("point", "density"):
        raise UnreadError(f'Give each axis of "{gist.quote([term])}" apart, as in "50 bins in x".', [term])
    change = changes.change(gist, term, what)
    if what in ("bins", "resolution"):
        change |= {"sense": None} if what == "resolution" and measured else {}
        if measured and change.get("how"):
            raise UnreadError(f'Give the new width of a bin in place of "{gist.said}".')
        what = "bin_width" if measured else "bins"
    elif what == "range" and not (gist.sense() or gist.giver.lead(term) == "to" or change.get("how")):
        raise UnreadError(f'Is "{gist.quote([term])}" the lower or the upper end of the range?')
    elif dimension == "number" and change.get("how") != "times" and term.value:
        raise gist.lacks_unit(term, "energy" if axis == "e" else "length")
    if what == "range":
        down = "down to" in gist.said.lower() and gist.sense() == 1
        what, change = ("low", change | {"sense": -1}) if down else ("high", change)
    return gist.edit(what, axis=axis, **change)
