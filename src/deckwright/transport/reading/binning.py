"""Bins and detector resolution. Each phrase becomes a `qualifier`, whose value holds what it states."""

import re
from typing import Any

from deckwright.phits.model.sources import FWHM_PER_SIGMA
from deckwright.request.passage import Match, Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.reading.mentions import RESULTS

_AXES = {"depth": "depth", "radius": "radius", "thickness": "depth", "x": "x", "y": "y", "z": "depth"}
_MOST_LAYERS = 5  # more layers than this, with no material, are bins
_THING = "(material|particle|emitted)"
AXIS = "(dimension|energy_word|axis|times|z|away)"


def fuse(passage: Passage) -> None:
    """Before the source is read, because "2 keV bins" and "7% at 662 keV" are not its energy."""
    _fuse_resolution(passage)
    # "A spectrum of three groups: 0-1 MeV (weight 5), ..." counts the source's.
    for match in passage.find(
        "~number ~energy_word? ~bins (?=~(equals|bracket|comma|with)* "
        "~(energy_range (equals|bracket|with)* (weights|percent) | edges))"
    ):
        passage.fuse(match.terms, "histogram", None)
    # "In 1 mm layers", where no material is named.
    for match in passage.find(
        "(?<!material|of) ~length ~dimension? ~<word shape> (?!~of? ~material) "
        "| (?<!material) ~<also shape> (?=~of ~length ~each? ~(stop|comma) | ~of ~length $)"
    ):
        word = match.all("shape")[0]
        if word.plural and any(
            term.kind in ("quantity", "figure") and term.start < word.start for term in passage.terms
        ):
            passage.fuse([word], "bins", None)
    for match in passage.find(
        f"(?<=number) ~(scale|{AXIS}|shape)? ~<word shape> (?!~of? ~(length ~of? )? ~material)"
    ):
        word = match["word"]  # "in 25 shells"
        scored = any(
            term.kind in ("quantity", "figure") and term.start < word.start for term in passage.terms
        )
        if word.plural and scored and passage.preceding(match.terms[0])[-1].value > _MOST_LAYERS:
            passage.fuse(match.all("shape"), "bins", None)
    # "Binning: depth, 1 mm", "mesh: z (50)".
    for match in passage.find(
        f"~(bins|axis_word) ~equals ~(in|versus)? ~{AXIS} ~(comma|bracket|equals)? "
        "~(length|energy|number) (?!~(bins|to|dash|scale))"
    ):
        _fuse_binning(
            passage, Match(match.terms, {"count" if match.all("number") else "width": match.terms[-1:]})
        )
    for match in passage.find("(?<=length|energy|let) ~<word measure>"):  # "4 keV per bin"
        if match["word"].value == "bin":
            passage.fuse([match["word"]], "bins", None)
    # "Every millimetre", "in centimetre steps".
    for match in passage.find("(?<=each) ~unit | ~unit (?=~bins (?!~(of|equals)? ~(length|number)))"):
        if (unit := match.terms[0]).value == "length":
            passage.fuse([unit], "length", unit.unit_size)
    what = f"~(scale|{AXIS}){{0,2}}"
    along = f"(~(in|versus|on|of) ~<along {AXIS}> (?!~(of|equals)? ~length))?"
    # "10 bins per decade", "100 log bins", "1 mm bins", "bin width 2 keV", "bins: 50", "every 5 mm",
    # "a 2 mm mesh", "a resolution of 1 mm", "log bins".
    for pattern in (
        f"<count number> {what} ~bins? ~per_decade",
        f"<count number> ~in? ~{AXIS} (?=~(and|comma|by) ~number ~in? ~{AXIS} ~bins)",
        f"(<rows number> ~(times|by))? <count number|size> {what} ~bins {along} "
        f"(~(comma each of? | (of|each)+) ~<width length|energy|let> (?!~(of|dimension)? ~{_THING}) "
        "(~dimension (?!~(of|equals)? ~length))? ~each?)?",
        f"(?<!dimension) ~<width length|energy|let> ~dimension? ~per? {what} ~bins {along}",
        f"{what} ~bins ~dimension? ~(of|equals|each)? ~<width length|energy|let|size> ~dimension? "
        f"(?!~(of|dimension)? ~{_THING})",
        "~bins ~comma ~<width length> (?=~(stop|comma)|$)",
        f"(number_of|histories)? {what} ~bins {along} ~(of|equals)? ~<count number> "
        "(?!~(times|to|dash|bins))",
        f"~(each|per) ~<width length> (~(of|in) ~<along {AXIS}> "
        "| (?!~(of|dimension|material|shape|times|from|away)))",
        "<width length|size> ~(resolution|curve) (?!~(of|equals)? ~length)",
        "resolution ~(of|equals)? ~<width length>",
        f"~{AXIS}? ~scale {what} ~bins? | ~{AXIS} ~bins",
    ):
        for match in filter(None, (_from_its_key(passage, found) for found in passage.find(pattern))):
            if match.terms[0].kind == "each" and match.terms[1].after_filler:
                continue  # "each of them 1 mm"
            if not match.all("curve") or passage.quote(match.all("curve")).lower() in ("mesh", "grid"):
                _fuse_binning(passage, match)
    if passage.unclaimed("qualifier"):
        for match in passage.find("bins (?=~equals)"):
            passage.absorb(match.terms, "observables")


def _from_its_key(passage: Passage, match: Match) -> Match | None:
    """The key in "thickness: 5 cm; bins: 25" takes nothing from the entry before it."""
    for place, term in enumerate(match.terms[1:], 1):
        parted = re.search(r"[\n;]", passage.text[match.terms[place - 1].end : term.start])
        if parted and term.kind in ("bins", "histories"):
            sized = any(other.kind in ("number", "length", "energy", "size") for other in match.terms[:place])
            return None if sized else Match(match.terms[place:], match.groups)
    return match


def _fuse_binning(passage: Passage, match: Match) -> None:
    scored = any(term.kind in RESULTS and term.start < match.terms[0].start for term in passage.terms)
    steps = any(re.search("step|increment", passage.spelling(term)) for term in match.all("bins"))
    if (
        steps
        and "width" in match.groups
        and not (scored or passage.number)
        and passage.unclaimed("from", "placed")
    ):
        return  # "starting at 100 MeV, in steps of 10 MeV" is a scan that has no end
    words = match.terms[2:] if match.groups.get("rows") else match.terms
    axes = [name for term in words if (name := axis_of(term))]
    stated: dict[str, Any] = {"scale": scales[0].value} if (scales := match.all("scale")) else {}
    for name in ("count", "width"):
        if not match.groups.get(name):
            continue
        term = match[name]
        if term.kind == "size":
            stated["width"] = term.value["sides"]
        elif name == "count" and match.groups.get("rows"):
            stated["bins"] = [int(match["rows"].value), int(term.value)]
        elif name == "width":
            stated["width"] = term.value
            axes = axes or ([] if term.kind == "length" else [term.kind])
        elif term.value.is_integer() and term.value > 0:
            stated["per_decade" if match.all("per_decade") else "bins"] = int(term.value)
        else:
            return
        if name == "width" and axes and (axes[0] in ("energy", "let")) != (term.kind in ("energy", "let")):
            return
    lengthwise = "width" in stated and not axes
    passage.fuse(
        match.terms,
        "qualifier",
        {"binning": [{"along": "space" if lengthwise else next(iter(axes), None), **stated}]},
    )


def axis_of(term: Term) -> str | None:
    match term.kind:
        case "energy_word":
            return "energy"
        case "times":
            return "x"
        case "z":
            return "depth"
        case "away":
            return "radius"
        case "axis":
            return str(term.value)
        case "dimension":
            return _AXES.get(term.value)
    return None


def _widens_peaks(passage: Passage, match: Match) -> bool:
    """Once a pulse height or a detector is spoken of, a bare FWHM is the detector's and not the beam's."""
    first = match.terms[0]
    of_the_beam = any(
        term.kind == "spread" for term in (*passage.preceding(first), *passage.following(first))
    )
    pulses = [term for term in passage.terms if term.value == "pulse_height"]
    seen = [*pulses, *(term for term in passage.preceding(first)[-8:] if term.value == "detector")]
    return bool(pulses) and not of_the_beam and any(term.start < first.start for term in seen)


def _fuse_resolution(passage: Passage) -> None:
    at = "(~(bracket|comma)? ~at ~<at energy>)?"
    measure = "(~bracket? ~dimension ~bracket?)?"
    for pattern in (
        f"beam_shape? resolution ~(of|with|comma|bracket|equals)? {measure} ~(of|equals)? "
        f"~<width percent|energy> {measure} {at}",
        f"<width percent|energy> {measure} ~resolution {measure} {at}",
        f"<width percent|energy> ~dimension (?!~(of|equals)? ~length) {at}",
        f"dimension ~(of|equals)? ~<width percent|energy> {at}",
    ):
        for match in passage.find(pattern):
            if not (match.all("resolution") or "at" in match or _widens_peaks(passage, match)):
                continue
            measures = {term.value for term in match.all("dimension")}
            if measures <= {"fwhm"} or measures == {"sigma"}:
                width = match["width"].value * (FWHM_PER_SIGMA if measures == {"sigma"} else 1)
                stated = {match["width"].kind: width, "at_mev": match["at"].value if "at" in match else None}
                passage.fuse(match.terms, "qualifier", {"resolution": stated})
    for match in passage.find("negation ~resolution | resolution off"):
        passage.mark(match.terms, "observables")
    if any("resolution" in term.value for term in passage.unclaimed("qualifier")):
        passage.absorb(passage.unclaimed("resolution"), "observables")
