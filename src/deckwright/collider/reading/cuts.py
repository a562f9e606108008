"""Cuts. Whether one acts in the generator or in the analysis is settled later, unless the words say."""

from dataclasses import replace
from typing import NamedTuple

from deckwright.collider.observables import Observable
from deckwright.collider.reading import measurements
from deckwright.collider.reading.measurements import Measured
from deckwright.collider.reading.mentions import Mention, qualify, subject
from deckwright.request.negation import negated
from deckwright.request.passage import Match, Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

_SIDES = {"above": "min", "over": "min", "below": "max", "under": "max"}
_SIDE, _VALUE = "(above|over|below|under)", "(energy|number)"


class Bounds(NamedTuple):
    values: dict[str, float]  # "min" and "max"
    dimension: str
    strict: bool = False


def read_card_keys(passage: Passage) -> None:
    """Cuts by their names in MadGraph's run card, and so in its units: `ptl = 30`."""
    card = catalog("collider/run_card")
    keys = {
        key: (
            Observable.model_validate(
                {"variable": variable, "objects": [card["classes"][c]["object"] for c in classes]}
            ),
            side,
        )
        for variable, table in card["cuts"].items()
        for classes, pair in table.items()
        for key, side in zip(pair, ("min", "max"), strict=True)
    }
    for match in passage.find(f"<key unknown> <side {_SIDE}?> <value {_VALUE}>"):
        observable, side = keys.get(match["key"].value.lower(), (None, ""))
        if observable and ("side" not in match or _SIDES[match["side"].kind] == side):
            _claim(passage, match.terms, observable, {side: match["value"].value}, "generator")


def read(passage: Passage) -> None:
    _read_switches(passage)
    measurements.fuse(passage)
    _fuse_bounds(passage)
    levels = _levels(passage)
    for match in passage.find("<low bounds>? <what measured> cut? <bounds bounds> ~and? ~<high bounds>?"):
        _read_bounded(passage, match, levels)
    for match in passage.find("<bounds bounds> <what measured> (?!bounds)"):
        _read_bounded(passage, match, levels)
    for match in passage.find(f"<side {_SIDE}> <what measured> cut? <value {_VALUE}>"):
        value = match["value"]
        _claim_all(
            passage,
            match.terms,
            match["what"],
            Bounds({_SIDES[match["side"].kind]: value.value}, value.kind),
            levels,
        )
    # "A jet pT cut of 30 GeV" is a threshold, and "an η cut of 2.5" an acceptance.
    for pattern in ("<what measured> cut at?", "cut on? <what measured> (at|of)"):
        for match in passage.find(f"{pattern} <value {_VALUE}>"):
            side = "max" if match["what"].value.variables[0].endswith("eta") else "min"
            _claim_all(
                passage,
                match.terms,
                match["what"],
                Bounds({side: match["value"].value}, match["value"].kind),
                levels,
            )
    # "Jets above 30 GeV" speaks of pT.
    for match in passage.find("<owner object> ~<bounds bounds>"):
        if (
            match["bounds"].value.dimension == "energy"
            and not match["owner"].value.heavy
            and not match["owner"].value.pair
        ):
            bounds = match["bounds"].value
            what = passage.fuse([match["bounds"]], "measured", Measured(["pt"], []))
            _claim_all(passage, [what], what, bounds, levels)
    _read_counts(passage)
    if any(claim.field == "cuts" for claim in passage.claims):
        passage.absorb(passage.unclaimed("cut", "decay_products"), "cuts")
    for term in passage.unclaimed("cut_level"):
        passage.absorb([term], "cuts")


def _read_switches(passage: Passage) -> None:
    for term, words in list(negated(passage, "cut_decays", "default_cuts")):
        passage.claim(words, term.kind, False)
    for match in passage.find("negation (cut|cut_level) cut? (?=stop|comma|and|at|with|$)"):
        if all(term.value != "analysis" for term in match.terms):
            passage.claim(match.terms, "default_cuts", False)
    for term in passage.unclaimed("cut_decays", "default_cuts"):
        passage.claim([term], term.kind, True)
    for match in passage.find("cut on? decay_products"):
        passage.claim(match.terms, "cut_decays", True)


def _fuse_bounds(passage: Passage) -> None:
    ranges = ("~between ~of? ~from? {} ~(and|to|dash|comma) {}", "~from {} ~(to|dash) {}", "{} ~(to|dash) {}")
    for form in ranges:
        for match in passage.find(form.format(f"~bracket? ~<low {_VALUE}>", f"~<high {_VALUE}>")):
            low, high = match["low"], match["high"]
            values = {"min": low.value * (high.unit_size if low.kind == "number" else 1), "max": high.value}
            passage.fuse(match.terms, "bounds", Bounds(values, high.kind))
    # In "60 < m < 120" the first comparison is read backwards.
    for match in passage.find(f"~<value {_VALUE}> ~<side {_SIDE}> (?=~measured {_SIDE})"):
        side = {"min": "max", "max": "min"}[_SIDES[match["side"].kind]]
        passage.fuse(match.terms, "bounds", Bounds({side: match["value"].value}, match["value"].kind))
    for match in passage.find(f"~<side ({_SIDE}|exactly)> ~of? ~<value {_VALUE}>"):
        passage.fuse(
            match.terms, "bounds", _bounds(passage, match["side"], match["value"].value, match["value"].kind)
        )


def _bounds(passage: Passage, side: Term, value: float, dimension: str) -> Bounds:
    sides = ["min", "max"] if side.kind == "exactly" else [_SIDES[side.kind]]
    strict = side.kind in ("over", "under") or passage.quote([side]) in ("<", ">")
    return Bounds(dict.fromkeys(sides, value), dimension, strict)


def _levels(passage: Passage) -> list[Term]:
    """The words that say where the cuts of a sentence act."""
    # Objects can only be counted in the analysis, so the cuts that define them belong there too.
    counting = [match.terms[0] for match in passage.find(f"veto | or_more | (({_SIDE}|exactly) ~object)")]
    return passage.unclaimed("cut_level") + [
        replace(term, value="analysis")
        for term in counting
        if term.kind != "exactly" or _selects(passage, term)
    ]


def _level(levels: list[Term], term: Term) -> str:
    own = sorted(
        (level for level in levels if level.sentence == term.sentence), key=lambda level: level.start
    )
    earlier = [level for level in own if level.start <= term.start]
    return str(earlier[-1].value if earlier else own[0].value if own else "")


def _read_bounded(passage: Passage, match: Match, levels: list[Term]) -> None:
    parts: list[Bounds] = [term.value for term in match.all("bounds")]
    what, terms = match["what"], match.terms
    if is_plotted(passage, what) and len(parts) == 1 and len(parts[0].values) == 2:
        return  # "plot the mass from 60 to 120 GeV" is a range of the plot
    values = {side: value for part in parts for side, value in part.values.items()}
    if len(values) < sum(len(part.values) for part in parts):
        return
    dimension = "energy" if any(part.dimension == "energy" for part in parts) else "number"
    _claim_all(
        passage,
        terms[:-1] if terms[-1].kind == "and" else terms,
        what,
        Bounds(values, dimension, parts[0].strict),
        levels,
    )


def is_plotted(passage: Passage, term: Term) -> bool:
    """Whether the nearest verb before a phrase asks for plots rather than for cuts."""
    verbs = [
        word.kind
        for word in passage.preceding(term)
        if word.kind in ("plot", "cut", "cut_level", "with", "of")
    ]
    verbs = [kind for index, kind in enumerate(verbs) if kind != "of" or verbs[index - 1] != "plot"]
    shaped = any(word.kind in ("distribution", "plot") for word in passage.following(term)[:1])
    return shaped or verbs[-1:] == ["plot"]


def _claim_all(passage: Passage, terms: list[Term], what: Term, bounds: Bounds, levels: list[Term]) -> None:
    measured: Measured = what.value
    if not measured.mentions and measured.variables[0] not in ("met", "ht"):
        owner, mentions = _context(passage, what)
        if owner:
            qualify(owner)
        # "Top pairs with pT above 200 GeV" bounds each top.
        if measured.variables[0] != "mass":
            mentions = [mention.each() for mention in mentions]
        measured = what.value = Measured(measured.variables, mentions)
    found = measurements.observables(measured, leading=False)
    if not found:
        passage.ask(
            terms, "Which particles is this cut for? Write it like: lepton pT > 25 GeV", about="unread"
        )
    for observable in found or []:
        if bool(observable.unit) == (bounds.dimension == "energy"):
            _claim(passage, terms, *_normalised(observable, bounds), _level(levels, what))
        elif observable.unit:
            passage.ask(terms, f"In which unit is this cut on {observable.label}?", [f"{passage.quote(terms)} GeV"],
                        about=f"cuts:{_key(observable, next(iter(bounds.values)), _level(levels, what))}")  # fmt: skip
        else:
            passage.ask(terms, f"{observable.label} has no unit. What should this cut be?", about="unread")


def _context(passage: Passage, what: Term) -> tuple[Term | None, list[Mention]]:
    """The subject of a bare "|η| < 2.5": named just after it, or that of the cut or the particle before it."""
    after = [
        term
        for term in passage.following(what)
        if term.kind not in ("bounds", "each", "and", "measured", "cut")
    ]
    if [term.kind for term in after[:2]] in (["of", "object"], ["on", "object"]):
        return after[1], [after[1].value]
    for term in reversed(passage.preceding(what)):
        if term.kind == "measured" and term.field == "cuts" and term.value.mentions:
            return None, term.value.mentions
        if term.kind == "object":
            break
    owner = subject(passage, what)
    return owner, [owner.value] if owner else []


def _normalised(observable: Observable, bounds: Bounds) -> tuple[Observable, dict[str, float]]:
    values = bounds.values
    if observable.variable == "count" and bounds.strict:
        values = {side: value + (1 if side == "min" else -1) for side, value in values.items()}
    # Physicists write "η < 2.5" for |η| < 2.5.
    if (
        observable.variable == "eta"
        and values.get("max", 0) > 0
        and values.get("min", -values["max"]) == -values["max"]
    ):
        return observable.model_copy(update={"variable": "abs_eta"}), {"max": values["max"]}
    return observable, values


def _key(observable: Observable, side: str, level: str) -> str:
    return " ".join([observable.variable, *observable.objects, side, level]).strip()


def _claim(
    passage: Passage, terms: list[Term], observable: Observable, values: dict[str, float], level: str
) -> None:
    for side, value in values.items():
        cut = {**observable.model_dump(), side: value, "level": level}
        passage.claim(terms, "cuts", cut, key=_key(observable, side, level))


def _selects(passage: Passage, term: Term) -> bool:
    return any(word.kind in ("cut", "cut_level", "veto") for word in passage.preceding(term))


def _read_counts(passage: Passage) -> None:
    def claim(terms: list[Term], owner: Term, bounds: Bounds) -> None:
        observable = Observable(variable="count", objects=[str(owner.value.pick._replace(rank=None))])
        _claim(passage, terms, *_normalised(observable, bounds), "analysis")

    for match in passage.find("<veto veto>? ~<side (above|over|below|under|exactly)> ~<count object>"):
        number = match["count"].value.number
        if (
            number is not None
            and "veto" not in match
            and (match["side"].kind != "exactly" or _selects(passage, match["count"]))
        ):
            claim(match.terms, match["count"], _bounds(passage, match["side"], number, "number"))
    for match in passage.find("~<count number> ~or_more ~<owner object>"):
        claim(match.terms, match["owner"], Bounds({"min": match["count"].value}, "number"))
    for pattern in ("veto on? <owner object>", "<owner object> ~veto", "<no negation> ~<owner object>"):
        for match in passage.find(pattern):
            if match["owner"].value.count is None and (
                "no" not in match.groups or _selects(passage, match["owner"])
            ):
                claim(match.terms, match["owner"], Bounds({"max": 0}, "number"))
    for term in passage.unclaimed("object"):
        if term.value.count and _selects(passage, term) and not term.value.rank:
            number, words = term.value.number, passage.quote([term])
            text = f'Does "{words}" mean at least {number}, or exactly {number}?'
            passage.ask(
                [term], text, [f'replace "{words}" with "{how} {words}"' for how in ("at least", "exactly")]
            )
