"""Clauses that hold something fixed, or that have it follow the other edits."""

import re
from collections.abc import Iterator
from itertools import takewhile

from deckwright.transport.edit.reading.clauses import AMOUNTS, BODY_NAMES
from deckwright.transport.edit.reading.gist import COUNTS, OF_MESH, SIZES, Gist, UnreadError
from deckwright.transport.spec import DeckEdit

_IN_PLACE = re.compile(r"\b(?:where|in place|fixed|stay\w*)\b", re.I)


def _require_no_order(gist: Gist) -> None:
    """Where no name is looked up, "rotate the detector" would be lost before "keeping the rest"."""
    before = list(takewhile(lambda term: term.value not in ("keep", "volume"), gist.clause.own))
    kinds = [term.kind for term in before]
    if kinds[:1] == ["unknown"] or (kinds[:1] == ["verb"] and {*kinds} & {*BODY_NAMES, "source"}):
        is_named = "volume" in gist.whats and kinds.count("verb") == 1 and kinds[0] == "verb"
        if not is_named:  # "update the lead's volume"
            raise UnreadError(f'I could not place "{gist.quote(before)}". Say it another way.', before)


def following(gist: Gist) -> Iterator[DeckEdit]:
    """What must follow the other edits, with no value of its own."""
    clause, whats = gist.clause, set(gist.whats)
    manner = {term.value for term in clause.all("accordingly")}
    if "volume" in whats and whats <= {"volume", *SIZES} and (manner or "set" in clause.verbs):
        _require_no_order(gist)
        yield DeckEdit(what="volume", how="keep")
        return
    verb = next(iter(clause.all("cover", "accordingly")), None)
    meshed = clause.all("tally", "path") or whats & {"range", "high", "bins"} or gist.keyword
    if not (verb and meshed) or clause.all("way", "anchor", "rest", "mono", *AMOUNTS):
        return
    if gist.keyword and gist.keyword.value.lower() not in ("emax", "xmax", "ymax", "zmax", "rmax"):
        return
    if whats - {"range", "high", "bins", "energy", "width", *SIZES} or "-" in str(gist.sense()):
        return
    covered = [term for term in clause.names if term.start > verb.start and term.kind != "tally"]
    named = [term for term in clause.names if term not in covered and term is not gist.keyword]
    body = [term for term in covered if term.kind not in ("source", "particle", "each")]
    axis = gist.mesh_axis("energy" if covered and not body else "number")
    yield DeckEdit.model_validate(
        {
            "what": "headroom" if manner == {"headroom"} and not body else "cover",
            "how": "keep",
            "part": "tally",
            "of": clause.words(named),
            "axis": gist.keyword.value[0].lower() if gist.keyword else axis,
            "value": clause.words(body) or None,
        }
    )


def kept_binning(gist: Gist) -> DeckEdit | None:
    """The number or the width of bins, while their range changes."""
    clause, whats = gist.clause, set(gist.whats) - {"energy"}
    if len(whats) != 1 or not whats <= {"bins", "bin_width", "resolution"} or clause.new[1:]:
        return None
    if not all(term.kind in ("number", "length", "energy") for term in clause.new):
        return None
    _require_no_order(gist)
    counted = whats == {"bins"} and not clause.all("length", "energy")
    was = clause.new[0].value if clause.new else None
    detail = "bins" if counted else "bin_width"
    return gist.edit("binning", how="keep", detail=detail, was=was, axis=gist.mesh_axis("number"))


def kept(gist: Gist) -> Iterator[DeckEdit]:
    clause = gist.clause
    # "Leave it alone" holds all of a thing, and "leave it where it is" only its place.
    whole = not (gist.whats or clause.all("rest", "axis") or _IN_PLACE.search(gist.said))
    if clause.all("anchor") and set(gist.whats) <= {"position"}:
        yield gist.edit("position", how="keep", detail=gist.anchor())
    elif (
        gist.whats
        and set(gist.whats) <= {*SIZES, "inner_radius", "inner_diameter"} - {"size"}
        and not clause.all("tally", "path", "source")
    ):
        yield from (gist.edit(what, how="keep", axis=gist.details(what)["axis"]) for what in gist.whats)
    elif clause.all("source") and set(gist.whats) <= {"position"} and len(clause.names) == 1:
        yield gist.edit("position", how="keep", detail="whole" * whole)
        yield from (gist.edit(what, how="keep") for what in ("energy", "particle", "direction") if whole)
    elif (meshed := [what for what in gist.whats if what in OF_MESH]) and not clause.all("rest"):
        for what in meshed:
            of, axis = gist.edit(what, how="keep").of, gist.mesh_axis("number")
            yield DeckEdit.model_validate(
                {"what": "tallies", "how": "keep", "of": of, "axis": axis, "detail": what}
            )
    elif clause.all("tally", "path", "rest"):
        if clause.all("rest"):
            _require_no_order(gist)
        named = clause.words(clause.names) if not clause.all("rest") else ""
        yield DeckEdit(what="tallies", how="keep", of=named, detail="whole" * whole)
    elif gist.whats and set(gist.whats) <= {"density", "energy", "particle", "material", *COUNTS}:
        for what in gist.whats:
            each = gist.details(what)["per_nucleon"] if what == "energy" else None
            yield gist.edit(what, how="keep", per_nucleon=each)
    elif clause.all(*BODY_NAMES) and set(gist.whats) <= {"size", "position"}:
        yield (size := gist.edit("size", how="keep"))
        if whole and "geometry" not in size.of.lower():
            yield from (gist.edit(what, how="keep") for what in ("material", "density"))
    else:
        raise UnreadError(f'I cannot hold to "{gist.said}". Give the value that it must have.')
