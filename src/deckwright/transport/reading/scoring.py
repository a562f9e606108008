"""The axes, ranges and unit of an observable. Each phrase becomes a `qualifier`, as in `binning`."""

import re
from itertools import pairwise, takewhile

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.reading.binning import AXIS, axis_of
from deckwright.transport.reading.mentions import RESULTS

_SCORES = (*RESULTS, "curve", "qualifier", "verb")


def fuse(passage: Passage) -> None:
    for match in passage.find("(?<!with|including) ~interaction"):
        passage.fuse(
            match.terms, "quantity", {"quantity": "interactions", "interaction": match.terms[0].value}
        )
    _fuse_deposits(passage)
    _fuse_units(passage)
    _fuse_axes(passage)
    _fuse_counts(passage)
    for kind, along in (("length_range", "space"), ("energy_range", "energy"), ("let_range", "let")):
        for match in passage.find(
            f"(<along {AXIS}> ~(in|equals|of|from)?)? ~<ends {kind}> (~(in|of)? ~<after dimension|z>)?"
        ):
            named = [
                name for term in (*match.groups["along"], *match.groups["after"]) if (name := axis_of(term))
            ]
            named = named or _axis_just_binned(passage, match.terms[0], along)
            low, high = match["ends"].value
            stated = {"along": named[0] if named else along, "low": low, "high": high}
            # In "fission neutrons above 1 MeV" it would cut the source, which nothing reads.
            before = [term.kind for term in passage.preceding(match.terms[0])]
            cuts_source = "named" in before[-2:] and not {"quantity", "spectrum"} & set(before)
            if (along == "space") != (stated["along"] in ("energy", "let")) and not cuts_source:
                passage.fuse(match.terms if named else [match["ends"]], "qualifier", {"ranges": [stated]})
    for term in passage.unclaimed("thermal"):
        if any("ranges" in other.value for other in passage.following(term)[:5] if other.kind == "qualifier"):
            passage.absorb([term], "observables")  # the request says what it means by thermal
        elif (
            passage.kind_before(term) not in ("including", "with", "from")
            and passage.kind_after(term) != "named"
        ):
            passage.fuse([term], "qualifier", {"thermal": True})
    for term in passage.unclaimed("transmission"):
        passage.fuse([term], "quantity", {"quantity": "surface_current", "density": False})
    for term in passage.unclaimed("let_form"):
        stated = {
            "let_weight": "dose" if "d" in passage.quote([term]).lower() else "track",
            "let_form": "normalised",
        }
        if any(other.value == "let_spectrum" for other in passage.unclaimed("quantity")):
            passage.fuse([term], "qualifier", stated)
        else:
            passage.fuse([term], "quantity", {"quantity": "let_spectrum", **stated})
    for term in passage.unclaimed("let_weight", "irradiation"):
        passage.fuse([term], "qualifier", {term.kind: term.value})
    for term in passage.unclaimed("on_axis"):
        near = (*passage.preceding(term), *passage.following(term)[:3])
        of_the_beam = passage.kind_before(term) in ("beam", "source")
        if (
            any(other.kind in ("quantity", "figure", "spectrum", "profile") for other in near)
            and not of_the_beam
        ):
            runs = {"axes": ["depth"]} if passage.spelling(term).startswith("along") else {}
            passage.fuse([term], "qualifier", {"on_axis": True} | runs)
        else:
            passage.absorb([term], "place")  # where everything lies anyway
    for term in passage.unclaimed("lengthwise"):
        lead = passage.preceding(term)
        if lead and lead[-1].kind == "beam" and any(other.value == "pulse_height" for other in lead):
            passage.absorb([term], "place")  # a pulse height has no depth
        else:
            passage.fuse([term], "qualifier", {"axes": ["depth"]})
    for match in passage.find("(placed ~at | placed? from) ~<low number> (?!~times)"):
        if match["low"].value == 0:
            passage.fuse(match.terms, "qualifier", {"ranges": [{"along": None, "low": 0, "high": None}]})
    # "Range" is the particle's where no numbers follow it.
    for term in passage.unclaimed("between"):
        if passage.quote([term]).lower() == "range":
            passage.fuse([term], "figure", "dose")


def _axis_just_binned(passage: Passage, term: Term, along: str) -> list[str]:
    """In "30 radial bins up to 1 mm", the range is that of the radius."""
    binnings = (
        each
        for other in passage.preceding(term)[-1:]
        if other.kind == "qualifier"
        for each in other.value.get("binning", [])
    )
    return [
        each["along"]
        for each in binnings
        if along == "space" and each["along"] in ("depth", "radius", "x", "y")
    ]


def _fuse_deposits(passage: Passage) -> None:
    """ "How much energy does it leave in the foil?" """
    for term in passage.unclaimed("energy_word", "total_energy"):
        verbs = (
            word
            for word, after in pairwise(
                [other for other in passage.following(term) if other.kind != "mean"][:12]
            )
            if word.kind == "deposit"
            and (after.kind in ("in", "relation", "by") or passage.spelling(word).startswith("depos"))
        )
        if verb := next(verbs, None):
            passage.absorb([term], "observables")
            passage.fuse([verb], "quantity", "energy_deposit")
    for match in passage.find("~deposit ~energy_word (?!~(of|equals)? ~energy)"):  # "they lose their energy"
        if any(
            term.value in ("energy_deposit", "dose", "some_dose") for term in passage.unclaimed("quantity")
        ):
            passage.absorb(match.terms, "observables")
    if passage.unclaimed("quantity"):
        for match in passage.find("(?<=quantity) ~equals? ~<word deposit>"):  # "the dose deposited"
            passage.absorb([match["word"]], "observables")
    for match in passage.find("mean (?=~particle? ~quantity)"):
        passage.absorb(match.terms, "observables")
    for match in passage.find(
        "<word histogram> (?=~of? ~particle? ~quantity) | (?<=quantity) ~<also histogram>"
    ):
        passage.fuse(match.all("histogram"), "qualifier", {"histogram": True})
    for term in passage.unclaimed("histogram"):  # the source's has been read, and stands beside its energies
        sentence = [other.kind for other in (*passage.preceding(term), *passage.following(term))]
        if "quantity" in sentence and "energised" not in sentence:
            passage.fuse([term], "qualifier", {"histogram": True})


def _fuse_units(passage: Passage) -> None:
    for match in passage.find("per ~(source|histories){0,2} ~(particle|histories|ion)"):
        _per_source(passage, match.terms)
    for match in passage.find("~measure ~particle (?!~(quantity|spectrum))"):  # "per source neutron"
        if match.terms[0].value == "source":
            _per_source(passage, match.terms)
    for match in passage.find("~per? ~<unit unit>"):
        kind = match["unit"].value
        if kind == "energy":
            passage.fuse(match.terms, "measure", "energy" if match.all("per") else "deposit")
        elif kind == "let" and match.all("per"):
            passage.fuse(match.terms, "qualifier", {"let_form": "per_kev_um"})
        elif kind == "let" or (kind == "length" and not match.all("per")):
            passage.fuse(match.terms, "measure", kind)
    # "Dose equivalent" and "the rate in µSv/h" are observables where no other is named.
    if not passage.unclaimed("quantity", "figure"):
        for term in [term for term in passage.unclaimed("measure") if term.value == "sievert"][:1]:
            passage.fuse([term], "quantity", "ambient_dose")
    for term in passage.unclaimed("measure"):
        passage.fuse([term], "qualifier", {"measures": [term.value], "unit_words": [passage.quote([term])]})


def _per_source(passage: Passage, terms: list[Term]) -> None:
    """ "Per proton" also says what the source emits. A nuclide's own particle goes without saying."""
    if terms[-1].kind == "particle" and terms[-1].value != "muon" and not passage.unclaimed("named"):
        passage.claim(terms[-1:], "particle", terms[-1].value)
    passage.fuse(terms, "measure", "source")


def _fuse_axes(passage: Passage) -> None:
    for match in passage.find(
        f"(?<!size|length) ~{AXIS} ~versus ~{AXIS} (?=stop|comma|and|with|in|qualifier|$)"
        f"| (versus|by) ~equals? ~{AXIS} (~(and|comma|versus) ~{AXIS} (?!~(spectrum|quantity|profile)))?"
        f"| ~{AXIS} (?=~(profile|curve|quantity|map))"
        f"| ~in ~{AXIS} (~and ~{AXIS})? (?=stop|comma|and|with|in|of|at|link|relation|qualifier|$)"
        f"| (axis_word|bins|curve) ~equals ~{AXIS} (~(and|comma) ~{AXIS})? "
        "(?=~(stop|comma|bracket|qualifier)|$)"
        "| (?<=quantity|profile|map|scored|particle) ~(with|over|per|on|of|from|onto|to|bracket|comma) "
        f"~{AXIS} (~(and|comma|versus) ~{AXIS})? "
        "(?=~(stop|comma|bracket|in|and|with|qualifier)|$)"
    ):
        words = match.all("dimension", "energy_word", "axis", "times", "z", "away")
        names = [axis_of(term) for term in words]
        # "Beam along x" is no axis of a tally.
        aims = passage.kind_before(match.terms[0]) in ("beam", "particle", "source")
        if match.terms[0].kind == "in" and not any(
            term.kind in _SCORES and term.start < match.terms[0].start for term in passage.terms
        ):
            continue  # "4 mm wide in x"
        if aims and names == ["depth"] and match.all("z"):
            passage.mark(match.terms, "beam_shape")
        elif all(names) and not (aims and match.all("times", "axis")):
            passage.fuse(match.terms, "qualifier", {"axes": names} | _vagueness(passage, words[-1]))
    # Any preposition will do before a depth that has no value: "the dose with the depth into the block".
    for match in passage.find(
        "(?<!length|size) ~(with|over|on|in|of|per|from|onto|to|equals) ~dimension "
        "(?!~(of|equals|bracket)? ~(length|number|length_range|size|figure))"
    ):
        word = match.terms[-1]
        scored = any(term.kind in ("quantity", "profile") for term in passage.preceding(word))
        if (
            word.value == "depth"
            and scored
            and not re.search(r"(?i)\b(that|this|same|a) $", passage.text[: word.start])
        ):
            passage.fuse(match.terms, "qualifier", {"axes": ["depth"]})
    for match in passage.find("versus (?=~on_axis)"):
        passage.fuse(match.terms, "qualifier", {"axes": ["depth"]})
    for term in passage.unclaimed("axis", "plane"):
        passage.fuse([term], "qualifier", {"axes": term.value.split()} | _vagueness(passage, term))


def _vagueness(passage: Passage, word: Term) -> dict[str, bool]:
    """ "Lateral" is x unless another axis is named. A bare distance is a radius, or a depth along a beam."""
    if (word.kind, word.value) == ("axis", "x"):
        return {"sideways": True}
    origin = passage.following(word)[:2]
    sideways = [term.kind for term in origin[:1]] == ["from"] and not any(
        term.kind in ("face", "surface", "source") for term in origin
    )
    return {"by_distance": True} if word.kind == "away" and not sideways else {}


def _fuse_counts(passage: Passage) -> None:
    """A number of neutrons is a current if they leave something, and a production if they are produced."""
    for match in passage.find("~number_of (?=~number_of)"):  # "count how many"
        passage.absorb(match.terms, "observables")
    for match in passage.find("~number_of ~particle ~(and|comma) ~number_of (?=~particle)"):
        passage.absorb(match.terms[-1:], "observables")
    for match in passage.find("number_of (?=~(particle|secondary){0,2} ~<what quantity>)"):
        if match["what"].value in ("interactions", "production") or isinstance(match["what"].value, dict):
            passage.absorb(match.terms, "observables")
    for match in passage.find("(?<=quantity) ~number_of (?!~(particle|secondary))"):  # "the scattering count"
        passage.absorb(match.terms, "observables")
    for term in passage.unclaimed("number_of"):
        own = takewhile(lambda word: word.kind != "number_of", passage.following(term)[:6])
        near = {word.kind for word in own if word.value != "stopping"}
        neutrons = any(other.value == "neutron" for other in passage.terms)
        for word in passage.following(term)[:5] if neutrons else ():
            if passage.spelling(word) in ("absorbed", "captured") and not near & {"face", "produced"}:
                passage.absorb([word], "observables")
                passage.fuse([term], "quantity", {"quantity": "interactions", "interaction": "absorption"})
        if near & {"face", "produced", "uncollided", "onto"}:
            counted = "production" if "produced" in near and "face" not in near else "surface_current"
            passage.fuse([term], "quantity", {"quantity": counted, "density": False})
            for word in passage.following(term)[:6]:
                if word.kind == "energised":
                    break  # "how many 100 keV photons" names the source
                if word.kind == "particle":
                    passage.fuse([word], "scored", {"particles": [word.value]})
                    break
