"""Which ranges and lists of a collider request are scans, and not windows, histograms or the two beams."""

from itertools import takewhile

from deckwright.request.passage import Passage
from deckwright.request.sweeps import Grammar, Role
from deckwright.request.vocabulary import Term

_PLOTS = ("plot", "distribution", "bins")
_LEADS = ("from", "between", "of", "in", "equals", "over", "bracket", "to", "scan", "points")


def _is_plotted(view: Passage, terms: list[Term]) -> bool:
    """But in "plot the cross section against the top mass from ...", the range is a scan's."""
    kinds = [term.kind for term in view.preceding(terms[0]) if term.kind in (*_PLOTS, "scan", "versus")]
    return bool(kinds) and kinds[-1] in _PLOTS


def _subject(view: Passage, terms: list[Term]) -> Term | None:
    return next((term for term in reversed(view.preceding(terms[0])) if term.kind not in _LEADS), None)


def _is_ranked(view: Passage, terms: list[Term]) -> bool:
    """ "Leading and subleading lepton pT > 25 and 20 GeV" gives each its own."""
    before = view.preceding(terms[0])[::-1]
    since = takewhile(lambda term: term.kind not in ("energy", "scan", "syntax"), before)
    return sum(term.kind == "rank" for term in since) == len(terms)


def _range_role(view: Passage, terms: list[Term], dimension: str) -> Role:
    if _is_plotted(view, terms):
        return "other"
    subject = _subject(view, terms)
    of_beams = subject and subject.kind in ("syntax", "sqrt_s", "at", "beam")
    measured = any(term.kind == "variable" for term in view.following(terms[-1])[:2])
    return "setting" if dimension == "energy" and of_beams and not measured else "possible"


def _list_role(view: Passage, terms: list[Term], kind: str) -> Role:
    before, after = view.preceding(terms[0]), view.following(terms[-1])
    if kind == "particle":
        # Beside any other word, a list of particles is a final state.
        return "possible" if [term.kind for term in before[-1:]] == ["over"] else "other"
    beams = any(term.kind in ("beam", "per_beam", "beam_number") for term in [*before[-3:], *after[:1]])
    window = view.text[: terms[0].start].endswith("[") and not view.unclaimed("scan")  # m ∈ [60, 120] GeV
    window &= any(term.kind in ("in", "variable") for term in before[-5:])
    # "The top and Higgs masses to 172.5 and 125 GeV" gives each its own.
    kinds = [term.kind for term in before if term.kind not in (*_LEADS, "at")]
    shared_out = kinds[-4:] == ["particle", "and", "particle", "variable"]
    if _is_ranked(view, terms):
        return "other"
    if _is_plotted(view, terms) or (len(terms) == 2 and (beams or window or shared_out)):
        return "other"
    subject = _subject(view, terms)
    assigned = terms[0].kind == "number" and view.text[: terms[0].start].rstrip().endswith("=")
    if len(terms) == 2 and assigned and not view.unclaimed("scan") and terms[1].unit_size > 1:
        return "other"  # "Mgo = 900, 13 TeV"
    if kind == "number" and (kinds[-1:] == ["scale_factor"] or (kinds[-1:] == ["seed"] and len(terms) > 2)):
        return "setting"
    if kind == "number" and not view.unclaimed("scan"):
        return "other"
    one_thing = subject and (
        subject.kind in ("at", "sqrt_s", "syntax", "beam", "width", "scale", "block", "parameter")
        or subject.value in ("mass", "energy")
    )
    # Two may be the beams, unless they are called "collision energies" or "masses".
    several = len(terms) > 2 or bool(
        subject and view.quote([subject]).lower().endswith(("collision energies", "mass energies", "masses"))
    )
    several |= bool(view.unclaimed("trend", "versus", "per_point")) and kind == "energy"
    # "Try 7, 8 and 13 TeV" names nothing else that they could be.
    tried = len(terms) > 2 and (not subject or subject.kind in ("comma", "trend") or terms[0].after_filler)
    tried |= len(terms) > 2 and bool(view.unclaimed("trend", "versus", "per_point"))
    return "setting" if kind == "energy" and ((one_thing and several) or tried) else "possible"


GRAMMAR = Grammar(
    _range_role,
    _list_role,
    sort_of=lambda term: term.kind if term.kind in ("particle", "detector") else None,
    results=_PLOTS,
    counts=("events",),
    headings=(
        "variable",
        "particle",
        "sqrt_s",
        "beam",
        "width",
        "parameter",
        "cut",
        "scale",
        "block",
        "scale_factor",
    ),
)
