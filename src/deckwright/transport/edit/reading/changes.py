"""Whether an amount is a new value, a step or a factor, and which way it goes."""

import re
from typing import Any

from deckwright.request.ranges import tidy
from deckwright.request.vocabulary import Term
from deckwright.transport.edit.reading.gist import COUNTS, Gist, UnreadError

_FURTHER = re.compile(r"\b(?:another|further)\s*$", re.I)
_AS_IT_IS = re.compile(r"\b(?:was|were|currently|presently)\b", re.I)


def change(gist: Gist, term: Term, what: str) -> dict[str, Any]:
    """The fields of an edit that say how its value changes."""
    verbs, lead, sense, value = gist.clause.verbs, gist.giver.lead(term), gist.sense(), float(term.value)
    old = was(gist, term)
    if what in (*COUNTS, "keyword", "bins") and re.fullmatch(
        r"[1-9]\d{0,2}\.000", said := gist.quote([term])
    ):
        raise UnreadError(
            f"Is {said} {value:g} or {value * 1000:g}?", [term], f"{value:g}", f"{value * 1000:g}"
        )
    share = term.kind == "percent" or (term.kind == "factor" and value < 1 and lead == "by" and sense)
    if share and "factor" not in gist.quote([term]).lower():
        value /= 100 if term.kind == "percent" else 1
        if lead != "to" and not sense and "times" not in verbs:
            raise UnreadError(f'Does "{gist.said}" ask for more or for less?')
        return {
            "how": "times",
            "value": tidy(1 + sense * value if sense and lead != "to" else value),
            **old,
        }
    if term.kind == "factor" or (term.kind == "number" and lead == "by" and {"times", "divide"} & {*verbs}):
        inverse = value > 0 and ("divide" in verbs or (sense == -1 and value > 1))
        return {"how": "times", "value": 1 / value if inverse else value, "sense": sense, **old}
    moves = what == "position" and ("move" in verbs or sense)
    stated = lead in ("to", "equals", "at") or (lead == "of" and not sense)
    stated |= any(" " in each.value for each in gist.clause.all("anchor"))  # "5 cm behind the slab"
    if stated and what == "position" and gist.clause.all("way"):
        raise UnreadError(f'Does "{gist.said}" give a place, or a distance to move by?')
    added = adds(gist, term)
    if not stated and (lead == "by" or moves or added or gist.giver.all("more")):
        if not sense and not moves:
            raise UnreadError(f'Does "{gist.said}" ask for more or for less?')
        return {"how": "plus", "value": value * (sense or 1), **old}
    if (sense and not stated) or lead == "from":
        number = gist.quote([term])
        raise UnreadError(f"Is it to {number}, or by {number}?", [term], f"to {number}", f"by {number}")
    text = gist.clause.passage.text
    if not stated and _FURTHER.search(text, 0, term.start):
        raise UnreadError(f'Is {gist.quote([term])} the new value, or a step? Say "to", or "more".')
    tells = _AS_IT_IS.search(gist.said) and not re.search(r"\bif\b", text[: term.start], re.I)
    if "keep" in verbs or (tells and not old and not gist.clause.all("verb")):
        old = {"was": value}
    return {"value": value, "sense": None if what == "position" else sense, **old}


def adds(gist: Gist, term: Term) -> bool:
    """As "add 2 cm to the lead" does, and "add a source of 2 MeV" does not."""
    first, *rest = gist.clause.own
    if gist.quote([first]).lower() not in ("add", "subtract", "take", "remove") or first.value == "set":
        return False
    emits = [each.kind for each in rest[1:2]] == ["particle"] or not gist.clause.all("to", "from", "of")
    if rest[:1] != [term] or (term.kind == "energy" and emits):
        raise UnreadError("I can add a tally, or an amount to a value, but no body or source.")
    return True


def was(gist: Gist, new: Term) -> dict[str, Any]:
    for old in gist.giver.old:
        if old.kind == new.kind or new.kind in ("factor", "percent"):
            gist.used.add("was")
            return {"was": tuple(old.value[1]) if old.kind == "span" else old.value}
        if old.kind == "number":
            gist.used.add("was")
            return {"was": tidy(old.value * new.unit_size)}
    return {}
