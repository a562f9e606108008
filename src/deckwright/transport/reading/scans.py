"""Which ranges and lists of a transport request are scans, and not axes, windows, lines, layers or depths."""

import re
from collections.abc import Iterator

from deckwright.request import scanning
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.scanning.search import LEADS
from deckwright.request.sweeps import SCAN, Grammar, Role
from deckwright.request.vocabulary import Term, vocabulary
from deckwright.resources import catalog
from deckwright.transport import materials
from deckwright.transport.reading.mentions import RESULTS

_SCORES = (*RESULTS, "bins")
_SPECTRA = ("flat", "histogram", "edges", "lines", "weights", "equal_weights")
_EMITTERS = ("particle", "nuclide", "ion", "beam", "source")
_BODIES = ("material", "shape", "role", "outline")
_ONE_TO_A_BODY = ("thickness", "radius", "diameter", "length", "slab", "shield", "filter", "target")
_SMALL = (*LEADS, "of", "in", "equals", "over", "bracket", "with", "log", "linear", "scan")


def read(passage: Passage) -> None:
    for pattern in passage.vocabulary.own["several_runs"]:
        markers = re.finditer(pattern, passage.text, re.I)
        passage.take_verbatim([Term("scan", None, *match.span()) for match in markers])
    # "Scan: thickness" and "values: 1, 2, 4 cm" on the next line are one statement.
    values = re.finditer(
        r"(?i)(?:scan|sweep|vary)[^\n\d]*?(\s*[\n;]\s*(?:values|range|points|over)\s*[:=])", passage.text
    )
    passage.take_verbatim([Term("equals", None, *match.span(1)) for match in values])
    scanning.read(passage, GRAMMAR)
    _check_prefixes(passage)
    if passage.sweeps:
        view = passage.seen_with(vocabulary(passage.vocabulary.domain, scanning=True))
        passage.replace([], dict.fromkeys(_words_of_the_scan(view), SCAN))


def _words_of_the_scan(view: Passage) -> Iterator[Term]:
    """ "At each energy", and "against thickness" where that is scanned: the summary plots it so."""
    kinds = {sweep.kind.removeprefix("nucleon_") for sweep in view.sweeps}
    for term in view.unclaimed("per_point"):
        words = view.spelling(term)
        needs = {"energy": "energy", "thickness": "length", "material": "material", "mass": "mass"}
        is_unit = words == "per energy" and view.kind_before(term) not in ("histories", "number", "particle")
        if not is_unit and all(kind in kinds for word, kind in needs.items() if word in words):
            yield term
    # In a scan, all else is the same, and what is moved or tried is its values.
    for term in view.unclaimed("unknown"):
        if view.spelling(term) in view.vocabulary.own["of_scans"] and not view.text[term.end :].startswith(
            " as"
        ):
            yield term
    # "The variation of the deposited energy" is that over the scan, unless it runs through something.
    for term in view.unclaimed("profile"):
        bare = re.search(r"(?i)(?:^|[.:] |\b(?:the|an?|make|please|do|show|plot) )$", view.text[: term.start])
        spatial = re.search(r"(?i)depth|through|along|across|inside|within|radial|lateral|bins", view.text)
        if view.spelling(term) in ("variation", "dependence") and bare and not spatial:
            yield term
    for match in view.find("~(per|every) ~(shape|role) (?=~(stop|comma|and)|$)") if "length" in kinds else ():
        if view.kind_before(match.terms[0]) in ("histories", "particle"):
            yield from match.terms  # "1000 histories per wall"
    nouns = "(material|role|shape|particle|beam|source|incident)"
    for match in view.find(
        f"(versus|with) ~<whose {nouns}{{0,2}}> ~<what dimension|away|energy_word|density_word> "
        "(?!~(of|equals)? ~(length|energy|density))"
    ):
        what = match["what"]
        spectral = any(term.value in ("fluence", "surface_current") for term in view.preceding(what))
        of_source = any(term.kind != "particle" for term in match.groups["whose"])
        if (
            ("length" in kinds and (what.kind == "away" or what.value == "thickness"))
            or ("density" in kinds and what.kind == "density_word")
            or ("energy" in kinds and what.kind == "energy_word" and (of_source or not spectral))
        ):
            yield from (match.terms[0], what)


def _sort_of(term: Term) -> str | None:
    if term.kind == "material" or (term.kind == "unknown" and materials.is_formula(term.value)):
        return "material"
    return "particle" if term.kind in ("particle", "nuclide", "named") else None


def _materials(view: Passage) -> set[str]:
    return {term.value for term in view.terms if _sort_of(term) == "material"}


def _before(view: Passage, terms: list[Term]) -> list[Term]:
    """The nearest first, back to the word "scan" and without the small words."""
    found = view.preceding(terms[0])[::-1]
    stop = next((place for place, term in enumerate(found) if term.kind == "scan"), len(found))
    scored = any(term.kind in _SCORES for term in found[:stop])
    nouns = [term for term in (found if scored else found[:stop]) if term.kind not in _SMALL]
    return nouns or [term for term in found if term.kind not in _SMALL][:1]


def _after(view: Passage, terms: list[Term]) -> Term | None:
    return next((term for term in view.following(terms[-1]) if term.kind not in ("of", "per_nucleon")), None)


def _range_role(view: Passage, terms: list[Term], dimension: str) -> Role:
    if dimension in ("energy", "nucleon_energy"):
        return _energy_role(view, terms)
    if dimension == "length":
        return _length_role(view, terms)
    scored = any(term.kind in _SCORES for term in _before(view, terms))
    return "other" if dimension == "let" or (dimension == "number" and scored) else "possible"


def _energy_role(view: Passage, terms: list[Term]) -> Role:
    """Energies after the name of a result are its axis, unless the source has no others."""
    before, after = _before(view, terms), _after(view, terms)
    if any(term.kind in _SPECTRA for term in (*view.preceding(terms[0]), *view.following(terms[-1]))):
        return "other"
    if after and after.kind in ("bins", "spectrum", "quantity"):
        return "other"
    emitted = after is not None and after.kind in _EMITTERS
    stated = _has_other_energy(view, terms, emitted)
    scores = [term for term in before if term.kind in _SCORES]
    of_source = [term.kind for term in before[:2]] in (["energy_word", "beam"], ["energy_word", "source"])
    spectrum = any(
        term.kind == "spectrum" or term.value in ("pulse_height", "let_spectrum") for term in scores[:2]
    )
    if scores and not of_source and (stated or (spectrum and not emitted)):
        return "other"
    return "possible" if stated or view.unclaimed(*_SPECTRA) else "setting"


def _has_other_energy(view: Passage, terms: list[Term], emitted: bool) -> bool:
    """Steps, bins and thresholds are not the source's. Nor is a range, if these have a particle."""
    energy = "(energy|nucleon_energy)"
    patterns = [
        f"~(step|every|bins|above|over|below|under) ~(of|equals)? ~{energy}",
        f"~{energy} ~per_nucleon? ~(step|bins)",
        *(
            [f"~(number|{energy}) ~(to|dash) ~{energy} | ~between ~(number|{energy}) ~and ~{energy}"]
            * emitted
        ),
    ]
    idle = {*terms, *(term for pattern in patterns for match in view.find(pattern) for term in match.terms)}
    sources = catalog("transport/sources")["entries"] if not view.unclaimed("ion") else ()
    return bool(
        set(view.unclaimed("energy", "nucleon_energy", "named", "fission", "thermal")) - idle
        or any(term.value in sources for term in view.unclaimed("nuclide"))
        or {"energy", "named"} & view.earlier.keys()
    )


def _length_role(view: Passage, terms: list[Term]) -> Role:
    """A length is scanned only where the words beside it make it a size, a place or a distance."""
    before, after = _before(view, terms), _after(view, terms)
    if [term.kind for term in before[:2]] in (["comma", kind] for kind in ("dimension", *_BODIES)):
        before = before[1:]
    scored = any(term.kind in _SCORES for term in before)
    nearest, further, *_ = [*(term.kind for term in before), "", ""]
    if any(term.value == "depth" for term in (*before[:1], after) if term and term.kind == "dimension"):
        return "possible" if nearest == "at" and further in _BODIES and not scored else "other"
    if after and (after.kind in _BODIES or after.value == "thickness"):
        return "possible" if nearest in ("at", "source") else "setting"
    if nearest in ("dimension", "away", "source_distance", "gap"):
        # "Dose against thickness" runs through the body, unless that has no other size.
        steps = [
            term
            for word in view.unclaimed("step")
            for term in (*view.preceding(word)[-1:], *view.following(word)[:2])
        ]
        unsized = set(view.unclaimed("length")) <= {*terms, *steps} and before[0].value == "thickness"
        if _sizes_a_sphere(view, terms):
            return "setting"
        if further in (*_BODIES, "beam") or not scored or unsized:
            return "setting" if before[0].value == "thickness" else "possible"
    if nearest in _BODIES and not view.unclaimed("length")[len(terms) + 1 :] and before[0].plural:
        return "setting"  # "lead sheets from 1 to 5 mm", which have no other size
    if scored:
        return "other"
    sized = after and after.kind in ("dimension", "away", "from")
    announced = any(term.kind == "scan" for term in view.preceding(terms[0]))
    return "possible" if sized or announced or nearest in _BODIES else "other"


def _sizes_a_sphere(view: Passage, terms: list[Term]) -> bool:
    """ "For radii of 5, 10 and 15 cm", where one sphere has no other size."""
    led = re.search(r"(?i)\bfor (?:sphere )?(?:radii|diameters)(?: of)?:? $", view.text[: terms[0].start])
    shapes = {(term.value, term.plural) for term in view.unclaimed("shape")}
    one_material = len({term.value for term in view.unclaimed("material")}) == 1
    unsized = set(view.unclaimed("length")) <= {*terms}
    return bool(led) and shapes == {("sphere", False)} and one_material and unsized


def _list_role(view: Passage, terms: list[Term], kind: str) -> Role:
    if kind in ("material", "particle"):
        role = _names_role(view, terms, kind)
        return "setting" if role != "other" and _are_alternatives(view, terms, kind) else role
    if any(
        term.kind in ("times", "by")
        for term in (*view.preceding(terms[0])[-1:], *view.following(terms[-1])[:1])
    ):
        return "other"  # "5 x 5 mm and 1 mm thick"
    if kind == "energy" and _are_of_one_source(view, terms):
        return "other"
    # A spectrum has a range of its own, but no list of energies.
    only_energies = kind == "energy" and not (
        _has_other_energy(view, terms, False) or view.unclaimed(*_SPECTRA)
    )
    if kind == "number" or (_range_role(view, terms, kind) == "other" and not only_energies):
        return "other"
    if _are_alternatives(view, terms, kind):
        return "setting"
    # The reader of spectra asks whether energies are lines.
    return "other" if kind == "energy" and not view.unclaimed("scan") else "possible"


def _are_of_one_source(view: Passage, terms: list[Term]) -> bool:
    """ "A source emitting 1.17 and 1.33 MeV photons", whatever else is scanned."""
    said = view.vocabulary.own["one_source"]
    led = re.search(said["before"], view.text[: terms[0].start], re.I)
    return bool(led or re.match(said["after"], view.text[terms[-1].end :], re.I))


def _are_alternatives(view: Passage, terms: list[Term], kind: str) -> bool:
    """Whether other words show that each value of a list has a run of its own."""
    before, after = view.preceding(terms[0]), view.following(terms[-1])
    lead = view.text[: terms[0].start].lower()
    if kind in ("material", "particle"):
        own = any(kind in view.spelling(term) for term in view.unclaimed("per_point"))
        return bool(re.search(r"\b(try|repeat \w* ?(for|with))\W+$", lead)) or (
            own and bool(view.unclaimed("scan"))
        )
    if kind in ("length", "density") and len(terms) > 2 and _is_of_one_body(view, terms):
        return True
    if kind == "length" and _sizes_a_sphere(view, terms):
        return True
    if kind == "length":
        # Layers of one material would be one slab.
        one_material = len(_materials(view)) == 1
        named = [term for term in before if term.kind not in _SMALL][-1:] + after[:1]
        thick = {term.value for term in named if term.kind == "dimension"} == {"thickness"}
        return (one_material and thick and not view.unclaimed("gap")) or bool(view.unclaimed("per_point"))
    each = any(view.find("(?<=comma|of) ~each (?=~(stop|comma|on|in|to|onto|with)|$)"))
    curves = any(term.plural and view.spelling(term).endswith("curves") for term in view.terms)
    # Lines have weights or a nuclide, or are called so. Three bare energies are those of three runs.
    emitted = view.unclaimed("named", "percent") or re.search(r"(?i)emit|mix|together", view.text)
    apart = any(view.spelling(term) in ("separately", "individually") for term in (*before, *after))
    tuned = apart or (len(terms) > 2 and not emitted)
    return kind.endswith("energy") and (each or curves or tuned or bool(view.unclaimed("per_point")))


def _is_of_one_body(view: Passage, terms: list[Term]) -> bool:
    """A body has one thickness, radius or density. Layers, shells and the sides of a box can have a list."""
    lead = [term for term in view.preceding(terms[0]) if term.kind not in (*_SMALL, "comma")][-1:]
    after = _after(view, terms)
    named = [*lead, *([after] if after and after.kind in ("material", "dimension") else [])]
    sized = any(
        term.kind in ("material", "density_word") or term.value in _ONE_TO_A_BODY for term in named
    ) and not any(term.kind == "at" or term.value in ("depth", "size", "side") for term in named)
    parts = any(
        term.value in ("stack", "box", "block", "shell") or view.spelling(term) in ("layers", "radii")
        for term in view.terms
    )
    thick = any(term.value == "thickness" for term in named)
    return (
        sized
        and len(_materials(view)) < len(terms)
        and not view.unclaimed("gap")
        and (
            not parts
            or (
                thick
                and not any(view.spelling(term) == "layers" or term.value == "stack" for term in view.terms)
            )
        )
    )


def _names_role(view: Passage, terms: list[Term], sort: str) -> Role:
    """Materials that are named elsewhere too are places, and particles beside a result are what it scores."""
    elsewhere = {term.value for term in view.terms if term not in terms and _sort_of(term)}
    after = _after(view, terms)
    if len({term.value for term in terms}) == 1:
        return "other"  # "photons, E_gamma = ..."
    if elsewhere & {term.value for term in terms} or (after and after.kind == "mixture"):
        return "other"
    if sort == "material":
        before = view.preceding(terms[0])[-2:]
        if any(term.kind == "each_of" or term.value == "stack" for term in before):
            return "other"
        one_size = [term.kind for term in before] == ["length", "of"]
        return "doubtful" if one_size and view.unclaimed("scan") else "possible"
    if after and after.kind in (*_SCORES, "axis", "face"):
        return "other"
    if not any(_sort_of(term) == "particle" and term not in terms for term in view.terms):
        # With no other particle, these can only be the source's.
        sourced = {"particle", "named"} & view.earlier.keys() or view.unclaimed("fission", "ion")
        return "possible" if sourced else "doubtful"
    return "other" if any(term.kind in _SCORES for term in _before(view, terms)) else "possible"


def _check_prefixes(passage: Passage) -> None:
    """Units match in any case, and within a sweep nothing else would notice that milli is not mega."""
    for sweep in passage.sweeps:
        if written := re.search(r"meV|mBq|MCi", passage.text):
            text = (
                f"A scan cannot be given in {written[0]}. Check the case, or use the unit without a prefix."
            )
            passage.objections.ask(text, sweep.quote, about=UNREAD)


GRAMMAR = Grammar(
    _range_role,
    _list_role,
    _sort_of,
    results=_SCORES,
    counts=("histories", "particle", "ion"),
    headings=("energy_word", "dimension", "density_word", "away", "beam", "source", "particle", *_BODIES),
)
