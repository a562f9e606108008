"""Numbers joined into ranges, lists and sizes."""

import re

from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.shared_units import values
from deckwright.request.vocabulary import Term

_NOT_AN_ENERGY = {
    "momentum": "That is a momentum. What is the kinetic energy?",
    "voltage": "A voltage gives a spectrum, but not which. Give one energy, lines or a histogram.",
}
INCH = 2.54  # cm
_MILLI = 1e-9  # of mega


def fuse_numbers(passage: Passage) -> None:
    _check_prefixes(passage)
    _check_commas(passage)
    for kind, text in _NOT_AN_ENERGY.items():
        for term in passage.unclaimed(kind):
            passage.ask([term], text, about="energy")
    for term in passage.unclaimed("nucleon_energy"):
        passage.claim([term], "per_nucleon", True)
        term.field = None
        passage.fuse([term], "energy", term.value)
    for term in passage.unclaimed("per_nucleon"):
        near = [other.kind for other in (*passage.preceding(term)[-2:], *passage.following(term)[:2])]
        if not near or {"energy", "energy_word"} & set(near):
            passage.claim([term], "per_nucleon", True)
    for match in passage.find(
        "total_energy (?=energy) | (?<=energy) ~(bracket|comma|equals|particle|ion|in){0,3} ~total_energy "
        "| (?<=energy) ~(bracket|comma)? ~total (?=stop|comma|bracket|energy_word|$)"
    ):
        passage.claim(match.all("total_energy", "total"), "per_nucleon", False)
    for match in passage.find("(?<=energy) ~per ~ion"):
        passage.claim(match.terms, "per_nucleon", False)
    for term in passage.unclaimed("total_energy"):
        scored = any(other.kind in ("quantity", "spectrum", "deposit") for other in passage.preceding(term))
        said = any(other.kind == "energy" for other in (*passage.preceding(term), *passage.following(term)))
        if said and not scored and passage.spelling(term) != "total energy":  # which may be what is deposited
            passage.claim([term], "per_nucleon", False)
    passage.absorb([term for term in passage.terms if term.field == "per_nucleon"], "energy")
    _fuse_products(passage)
    _fuse_positions(passage)
    for match in passage.find("thermal (?=~energy_word? ~(to|below|dash) ~energy)"):
        passage.fuse(match.terms, "energy", passage.vocabulary.own["thermal"]["from_mev"])
    for kind in ("length", "energy", "let"):
        _fuse_ranges(passage, kind)
    _fuse_layers(passage)


def _fuse_layers(passage: Passage) -> None:
    """ "Water from 0 to 5 cm, bone from 5 to 7 cm" gives thicknesses, if each starts where the last ends."""
    found = list(passage.find("(?<=material|shape) ~(equals|comma|bracket)? ~from? ~z? ~length_range"))
    ends = [match.terms[-1].value for match in found]
    touch = [low for low, _ in ends] == [0, *(high for _, high in ends[:-1])] and all(
        high for _, high in ends
    )
    sized = passage.unclaimed("length") and len(found) < 2
    if touch and not sized and not any(_follows_a_score(passage, match.terms[-1]) for match in found):
        for match, (low, high) in zip(found, ends, strict=True):
            passage.fuse(match.terms, "size", {"thickness": round(high - low, 9)})


def _check_prefixes(passage: Passage) -> None:
    """Units match in any case, but milli is not mega."""
    neutrons = any(term.value == "neutron" for term in passage.unclaimed("particle"))
    for term in passage.unclaimed("energy", "activity"):
        written = re.search(r"(meV|mBq|MCi)$", quote := passage.quote([term]))
        if written and written[1] == "meV" and neutrons:
            term.value, term.unit_size = float(f"{term.value * _MILLI:.12g}"), _MILLI
        elif written:
            usual = quote[: written.start()] + written[1][0].swapcase() + written[1][1:]
            passage.ask([term], f'Do you mean "{usual}"?', [f'replace "{quote}" with "{usual}"'], UNREAD)


def _check_commas(passage: Passage) -> None:
    for match in passage.find("number ~comma ~(energy|length|density|activity|current|percent|angle)"):
        listed = re.search(r"\d,$", passage.text[: match.terms[0].start][-2:])
        if re.match(r"\d+,\d", quote := passage.quote(match.terms)) and not listed:
            decimal = quote.replace(",", ".", 1)
            passage.ask(
                match.terms, f'Do you mean "{decimal}"?', [f'replace "{quote}" with "{decimal}"'], UNREAD
            )


def _fuse_products(passage: Passage) -> None:
    label = "~(number|length) ~bracket ~(times|axis|z) ~bracket"
    for match in passage.find(f"{label} ~times {label} ~times {label}"):
        if "".join(passage.quote([term]).lower() for term in match.terms[2::5]) == "xyz":
            passage.fuse(match.terms, "size", {"sides": values(match.all("number", "length"))})
    for match in passage.find("(?<=length) ~<word edges> | <also edges> (?=~(of|equals)? ~length)"):
        passage.fuse(match.all("edges"), "dimension", "side")
    for match in passage.find("~dimension ~number ~times ~length"):  # "Ø20 x 25 cm"
        word, number, _, length = match.terms
        if word.value == "diameter":
            passage.fuse([number], "length", values([number, length])[0])
    for match in passage.find("((number|length) ~(times|by)){1,2} ~(length|sides)"):
        # In "diameter 8 cm x 12 cm long", each has its own word.
        if not any(term.value in ("diameter", "radius") for term in passage.preceding(match.terms[0])[-1:]):
            passage.fuse(match.terms, "size", {"sides": values(match.all("number", "length", "sides"))})
    for match in passage.find("~sides (?=~material? ~<what shape>)"):  # "a 1 cm³ cube"
        term = match.terms[0]
        if match["what"].value == "cube" and re.search("[3³]\\W*$", passage.quote([term])):
            side = (term.value / term.unit_size) ** (1 / 3) * term.unit_size
            passage.fuse([term], "length", float(f"{side:.9g}"))
    # Nobody writes "3 x 3 in" for anything but inches.
    for match in passage.find("number ~times ~number ~in (?=material|role|shape|at|comma|stop|$)"):
        passage.fuse(match.terms, "size", {"sides": [term.value * INCH for term in match.all("number")]})


def _fuse_positions(passage: Passage) -> None:
    three = "~(number|length) ~comma ~(number|length) ~comma"
    for match in passage.find(
        f"at? position? ~equals? ~bracket {three} (~length ~bracket | ~number ~bracket ~<unit unit>?)"
    ):
        numbers = match.all("number", "length")
        if "unit" in match and match["unit"].value == "length":
            passage.fuse(
                match.terms, "coordinates", [term.value * match["unit"].unit_size for term in numbers]
            )
        elif numbers[-1].kind == "length" or not any(term.value for term in numbers):
            passage.fuse(match.terms, "coordinates", values(numbers))


def _fuse_ranges(passage: Passage, kind: str) -> None:
    for match in passage.find(f"~{kind} ~bins ~from ~number ~to ~number"):  # "1 MeV bins from 0 to 30"
        width, high = match.terms[0], match.terms[-1]
        passage.fuse([high], kind, float(f"{high.value * width.unit_size:.12g}")).unit_size = width.unit_size
    for match in passage.find(
        f"(over|between)? ~(from|of|equals|bracket)? ~(number|{kind}) ~(to|dash|below) ~{kind} between?"
        f"| between ~(number|{kind}) ~and ~{kind}"
    ):
        ends = match.all("number", kind)
        # "5 cm to 10 cm" is a range, but not "a source at 5 cm to 10 cm of lead".
        sizes_a_body = re.match(
            r"(of )?(material|shape|role)", " ".join(t.kind for t in passage.following(ends[1]))
        )
        if not (kind == "length" and sizes_a_body):
            passage.fuse(match.terms, f"{kind}_range", values(ends))
    for match in passage.find("(over|between|from|with)? ~either_side ~length") if kind == "length" else ():
        half = match.terms[-1].value
        if any(term.kind in ("quantity", "profile", "map") for term in passage.preceding(match.terms[0])):
            passage.fuse(
                match.terms, "qualifier", {"ranges": [{"along": "across", "low": -half, "high": half}]}
            )
    for match in passage.find(f"<side above|over|below|under> ~<end {kind}>"):
        end = match["end"].value
        passage.fuse(
            match.terms,
            f"{kind}_range",
            [end, None] if match["side"].kind in ("above", "over") else [None, end],
        )


def fuse_sizes(passage: Passage) -> None:
    """Each length becomes a size: {"radius": 5}, or {"bare": 5} if no word says what it measures."""
    _read_orientation(passage)
    for match in passage.find(
        "(?<=length) ~dimension? ~equals? ~<word lengthwise|versus ~axis_word|versus ~on_axis>"
    ):
        if {term.value for term in match.all("dimension")} <= {"side"}:
            passage.fuse(match.terms, "dimension", "length")
    passage.absorb(
        [term for term in passage.unclaimed("lengthwise") if not _follows_a_score(passage, term)], "body"
    )
    for match in passage.find("(?<=length) ~on_axis"):  # "1 x 1 x 0.5 cm, 0.5 cm along the axis"
        if passage.spelling(match.terms[0]).startswith("along") and any(
            term.kind == "size" for term in passage.preceding(match.terms[0])[-4:]
        ):
            passage.fuse(match.terms, "dimension", "length")
    value = "<value length|mass_thickness|angle|size>"
    noun = "(material|shape|role|beam|source|particle|outline|beam_shape)"
    for match in passage.find(f"dimension ~of ~{noun}{{1,3}} ~(equals|of)? ~{value} (?!~dimension)"):
        word = match.all("dimension")[0]
        passage.absorb(match.terms[match.terms.index(word) :][:2], "bodies")
        passage.fuse([match["value"]], "size", _size(word.value, match["value"]))
    for match in passage.find(
        f"dimension (~and ~dimension)? (?!~(bracket (to|with|in))) "
        f"~(of|equals|bracket|each|to){{0,2}} ~{value}"
        "| <ahead length|mass_thickness|angle|size> "
        "(~(in) ~(each)? ~dimension ~and ~dimension (?!~(of|equals)? ~length) "
        "| ~(in|of|bracket)? ~dimension) "
        "(?!~(of|equals) ~(length|angle) ~(comma|stop|and|$))"
    ):
        amount = match["value"] if "value" in match else match["ahead"]
        sizes = [_size(word.value, amount) for word in match.all("dimension")]
        passage.fuse(match.terms, "size", {name: size for each in sizes for name, size in each.items()})
    for match in passage.find(
        "~length (?=~material? ~shape ~material? ~bracket? ~dimension (?!~(of|equals)? ~(length|size)))"
    ):
        word = next(term for term in passage.following(match.terms[0]) if term.kind == "dimension")
        if word.value in ("radius", "diameter"):  # "a 1 cm sphere (radius)"
            passage.fuse(match.terms, "size", {word.value: match.terms[0].value})
            passage.absorb([word], "body")
    for match in passage.find("<value length> ~<word outline> (?!beam|source|particle)"):
        if match["word"].value == "square":
            passage.fuse(match.terms, "size", {"sides": [match["value"].value] * 2})
    for term in passage.unclaimed("length", "mass_thickness"):
        if not isinstance(term.value, list):
            passage.fuse([term], "size", _size("bare", term))
    for match in passage.find("(?<=size) ~bracket? ~(times|by) (?=~size)"):  # "5 cm diameter x 10 cm long"
        passage.absorb(match.terms, "body")
    for match in passage.find("density_word? ~(of|equals|at)? ~<value density> ~density_word?"):
        passage.fuse(match.terms, "size", {"density": match["value"].value})


def _read_orientation(passage: Passage) -> None:
    """ "4 x 4 x 20 mm, long side along the beam"."""
    for match in passage.find(
        "~<which dimension|adjective> ~(dimension|edges|axis_word) ~equals? ~lengthwise"
    ):
        boxes = [term for term in passage.preceding(match.terms[0]) if term.kind == "size"]
        pick = {"length": max, "small": min}.get(match["which"].value)
        if pick and boxes and len(sides := boxes[-1].value.get("sides", ())) == 3:
            passage.fuse(match.terms, "size", {"length": pick(sides)})


def _follows_a_score(passage: Passage, term: Term) -> bool:
    return any(other.kind in ("quantity", "figure", "spectrum") for other in passage.preceding(term))


def _size(name: str, amount: Term) -> dict[str, object]:
    if isinstance(amount.value, list):
        return {f"several {name}s": 0.0}
    if amount.kind == "size" and "sides" not in amount.value:
        return dict(amount.value) if name == "size" else {f"two {name}s": 0.0}
    if amount.kind == "size":
        fits = (
            "size",
            "side",
            "width",
            *(("depth", "thickness", "length") if len(amount.value["sides"]) == 3 else ()),
        )
        return dict(amount.value) if name in fits else {f"{name} of several": amount.value}
    if amount.kind == "mass_thickness":
        return {"mass_thickness" if name in ("bare", "thickness") else f"{name} in g/cm²": amount.value}
    if (amount.kind == "angle") != name.endswith("angle"):
        return {f"{name} in that unit": amount.value}
    return {"bare" if name == "size" else name: amount.value}
