"""Why a setting has its value: "mll > 50 GeV to avoid the photon pole", "172.5 GeV, the usual LHC value".

The reason may name any physics, but the setting before it says all that is wanted.
"""

import re
from itertools import groupby

from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

_AMOUNTS = ("number", "energy", "luminosity")
_CUTTING = (*COMPARISONS, "between", "cut", "veto", "exactly", "cut_level")


def lift(passage: Passage) -> None:
    table = catalog("collider/vocabulary")["rationales"]
    spans = []
    for form, pattern in table["forms"].items():
        for found in re.finditer(f"(?:{pattern}){table['ending']}", passage.text, re.I):
            inside = [term for term in passage.terms if found.start() <= term.start < found.end()]
            before = passage.preceding(inside[0]) if inside else []
            if not _is_explained(form, before):
                continue
            of_cut = form != "reason" and any(term.kind in _CUTTING for term in before[-5:])
            of_cut &= not found[0].lower().endswith("energy")
            allowed = table["allowed"] + (table["of_cuts"] if of_cut else [])
            allowed += table["of_values"] if form == "gloss" else []
            fit = all(term.kind in (*allowed, *table["kept"]) or _is_year(passage, term) for term in inside)
            fit &= of_cut or all(term.value == "energy" for term in inside if term.kind == "variable")
            fit &= not re.search(r"\byou\b", found[0], re.I)
            if fit and not (form == "reason" and _wishes_for_a_thing(found[0], inside)):
                runs = groupby(inside, lambda term: term.kind in table["kept"])
                spans += [
                    (own[0].start, own[-1].end) for kept, run in runs if not kept for own in [list(run)]
                ]
    passage.pass_over(spans)


def _is_explained(form: str, before: list[Term]) -> bool:
    """Whether these terms state a setting. A gloss stands right behind its amount."""
    last = [term.kind for term in before if term.kind not in ("comma", "bracket")]
    if form == "gloss":
        return any(kind in _AMOUNTS for kind in last[-1:])
    return any(kind in (*_AMOUNTS, "veto", "pythia", "delphes", "log") for kind in last[-4:])


def _is_year(passage: Passage, term: Term) -> bool:
    return term.kind == "number" and bool(
        re.fullmatch(r"(?i)pdg \(?20\d\d", passage.text[term.start - 4 : term.end])
    )


def _wishes_for_a_thing(words: str, terms: list[Term]) -> bool:
    """ "Because I need them dressed" and "which should be weighted" ask for something."""
    wishes = re.search(
        r"\b(need|want|require|must|ha(ve|s) to|should be(?! (enough|fine|plenty)))", words, re.I
    )
    return bool(wishes) and any(term.kind in ("unknown", "nickname") for term in terms)
