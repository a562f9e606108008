"""Which ranges and lists of a transport request are scans, and not axes, windows, lines, layers or depths."""

import re

from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.sweeps import Grammar, Role
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog
from deckwright.transport import materials

_SCORES = ("quantity", "figure", "spectrum", "profile", "map", "bins")
_SPECTRA = ("flat", "histogram", "edges", "lines", "weights", "equal_weights")
_EMITTERS = ("particle", "nuclide", "ion", "beam", "source")
_BODIES = ("material", "shape", "role", "outline")
_LEADS = (
    "from",
    "between",
    "of",
    "in",
    "equals",
    "over",
    "bracket",
    "with",
    "points",
    "log",
    "linear",
    "scan",
)


def _sort_of(term: Term) -> str | None:
    if term.kind == "material" or (term.kind == "unknown" and materials.is_formula(term.value)):
        return "material"
    return "particle" if term.kind in ("particle", "nuclide", "named") else None


def _before(view: Passage, terms: list[Term]) -> list[Term]:
    """The nearest first, back to the word "scan" and without the small words."""
    found = view.preceding(terms[0])[::-1]
    stop = next((place for place, term in enumerate(found) if term.kind == "scan"), len(found))
    scored = any(term.kind in _SCORES for term in found[:stop])
    nouns = [term for term in (found[:stop] if not scored else found) if term.kind not in _LEADS]
    return nouns or [term for term in found if term.kind not in _LEADS][:1]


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
    around = [*view.preceding(terms[0]), *view.following(terms[-1])]
    if any(term.kind in _SPECTRA for term in around):
        return "other"
    steps = {
        each
        for word in view.unclaimed("step", "every")
        for each in (*view.preceding(word)[-2:], *view.following(word)[:2])
    }
    others = [
        term for term in view.unclaimed("energy", "nucleon_energy") if term not in terms and term not in steps
    ]
    nuclides = [
        term for term in view.unclaimed("nuclide") if term.value in catalog("transport/sources")["entries"]
    ]
    nuclides = [] if view.unclaimed("ion") else nuclides
    stated = (
        others
        or nuclides
        or view.unclaimed("named", "fission", "thermal")
        or {"energy", "named"} & view.earlier.keys()
    )
    scores = [term for term in before if term.kind in _SCORES]
    of_source = [term.kind for term in before[:2]] in (["energy_word", "beam"], ["energy_word", "source"])
    emitted = after is not None and after.kind in _EMITTERS
    spectrum = any(
        term.kind == "spectrum" or term.value in ("pulse_height", "let_spectrum") for term in scores[:2]
    )
    if scores and not of_source and (stated or (spectrum and not emitted)):
        return "other"
    if after and after.kind in ("bins", "spectrum", "quantity"):
        return "other"
    return "possible" if stated or view.unclaimed(*_SPECTRA) else "setting"


def _length_role(view: Passage, terms: list[Term]) -> Role:
    """A length is scanned only where the words beside it make it a size or a distance."""
    before, after = _before(view, terms), _after(view, terms)
    if any(term.value == "depth" for term in (*before[:1], after) if term and term.kind == "dimension"):
        return "other"
    scored = any(term.kind in _SCORES for term in before)
    kinds = [term.kind for term in before[:3]]
    owned = any(kind in (*_BODIES, "beam") for kind in kinds[1:2])
    if after and (after.kind in _BODIES or after.value == "thickness"):
        return "possible" if "at" in kinds[:1] or "source" in kinds[:1] else "setting"
    if kinds[:1] in (["dimension"], ["away"], ["source_distance"], ["gap"]) and (owned or not scored):
        return "setting" if before[0].value == "thickness" else "possible"
    if scored:
        return "other"
    sized = after and after.kind in ("dimension", "away", "from")
    announced = any(term.kind == "scan" for term in view.preceding(terms[0]))
    return "possible" if sized or announced or set(kinds[:1]) & set(_BODIES) else "other"


def _list_role(view: Passage, terms: list[Term], kind: str) -> Role:
    if kind in ("material", "particle"):
        # Particles beside a result are what it scores, and materials named before are its places.
        repeated = {term.value for term in terms} & {
            term.value for term in view.terms if term not in terms and _sort_of(term)
        }
        after, before = _after(view, terms), _before(view, terms)
        scored = kind == "particle" and after and after.kind in (*_SCORES, "axis", "face")
        scored = scored or (
            kind == "particle" and view.unclaimed("named") and any(t.kind in _SCORES for t in before)
        )
        return "other" if repeated or scored or (after and after.kind == "mixture") else "possible"
    if kind == "number" or _range_role(view, terms, kind) == "other":
        return "other"
    # The reader of spectra asks whether energies are lines.
    return "other" if kind == "energy" and not view.unclaimed("scan") else "possible"


def check_prefixes(passage: Passage) -> None:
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
