"""Which diagrams the words keep: "excluding the photon", "through an s-channel Z", "Z exchange only"."""

import re
from dataclasses import replace
from typing import NamedTuple

from deckwright.collider.process import Process
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_ONLY_BEFORE = re.compile(r"\b(only|just|pure(ly)?) (the |via |through )?$", re.I)
_ONLY_AFTER = re.compile(r" (only|alone)\b", re.I)
_RIVALS = {"z": "a", "photon": "z"}  # in the making of a lepton pair
_LEPTON_PAIRS = [{f"{name}+", f"{name}-"} for name in ("e", "mu", "ta", "l")]


class Restrictions(NamedTuple):
    terms: list[Term]
    excluded: list[str]
    required: list[str]

    def on(self, process: Process, orders: list[str]) -> Process:
        return replace(
            process,
            orders=(*process.orders, *(each for each in orders if each not in process.orders)),
            excluded=tuple(dict.fromkeys([*process.excluded, *self.excluded])),
            required=tuple(dict.fromkeys([*process.required, *self.required])),
        )


def read(passage: Passage) -> Restrictions:
    found = Restrictions([], [], [])
    for match in passage.find(
        "exclude diagrams? object diagrams? | negation (object diagrams | diagrams object) | "
        "object diagrams off"
    ):
        found.terms.extend(match.terms)
        found.excluded.extend(match.all("object")[0].value.labels)
    for match in passage.find("(?<!negation|exclude) s_channel <particle object> diagrams?"):
        if len(match["particle"].value.labels) == 1:
            found.terms.extend(match.terms)
            found.required.extend(match["particle"].value.labels)
    passage.mark(found.terms, "processes")
    written = [term.value for term in passage.unclaimed("syntax")]
    for match in passage.find("~<what object> ~diagrams{1,2}"):
        what = match["what"]
        only = _ONLY_BEFORE.search(passage.text, 0, what.start) or _ONLY_AFTER.match(
            passage.text, match.terms[-1].end
        )
        rival = _RIVALS.get(what.value.particle)
        if only and rival and written and all(_has_two_ways(each, what.value.labels[0]) for each in written):
            found.terms.extend(match.terms)
            found.excluded.extend([] if all(each.required for each in written) else [rival])
    passage.mark(found.terms, "processes")
    return found


def _has_two_ways(process: Process, boson: str) -> bool:
    kept = boson not in process.excluded and process.required in ((), (boson,))
    return kept and len(process.final) == 2 and set(process.final) in _LEPTON_PAIRS
