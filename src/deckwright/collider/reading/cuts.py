"""Cuts. Whether one acts in the generator or in the analysis is settled later, unless the words say."""

from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from deckwright.collider.observables import Observable
from deckwright.collider.reading import measurements, plots
from deckwright.collider.reading.bounds import COMPARISONS, SIDE, VALUE, Bounds, compared
from deckwright.collider.reading.measurements import OF_EVENT, Measured
from deckwright.collider.reading.mentions import Mention, qualify, subject
from deckwright.request.negation import negated
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term

_WINDOWED = ("z", "w")  # a range of their mass is the usual cut
_EXAMPLE = "Write what is kept, like: lepton pT > 25 GeV"


def read_switches(passage: Passage) -> None:
    for term, words in list(negated(passage, "cut_decays", "default_cuts")):
        passage.claim(words, term.kind, False)
    for match in passage.find("negation (cut|cut_level) cut? (?=stop|comma|and|at|with|$)"):
        if all(term.value != "analysis" for term in match.terms):
            passage.claim(match.terms, "default_cuts", False)
    for term in passage.unclaimed("cut_decays", "default_cuts"):
        passage.claim([term], term.kind, True)
    for match in passage.find("cut on? decay_products"):
        passage.claim(match.terms, "cut_decays", True)


def read(passage: Passage) -> None:
    _turn_rejections(passage)
    reader = _Reader(passage)
    reader.read_bounds()
    reader.read_counts()
    cut_in = {term.sentence for term in passage.claimed if term.field == "cuts"}
    for term in passage.unclaimed("cut_level"):
        # With no cut to place, "at generator level" says where the study stops.
        if term.value == "generator" and term.sentence not in cut_in and "level" in passage.quote([term]):
            passage.claim([term], "delphes", False)
        passage.absorb([term], "cuts")
    if cut_in:
        passage.absorb(passage.unclaimed("cut"), "cuts")


def _turn_rejections(passage: Passage) -> None:
    """ "Discard jets below 30 GeV" keeps those above. With a second bound, "and" could mean "or"."""
    for match in passage.find("<verb (discard|veto)> <what object>? <measure measured>? <bounds bounds>"):
        bounds, words = match["bounds"].value, passage.quote(match.terms).lower()
        of_objects = "what" in match or not (
            "measure" in match and match["measure"].value.variables[0] in OF_EVENT
        )
        alone = all(term.kind != "bounds" for term in passage.following(match["bounds"]))
        plain = not (of_objects and ("event" in words or words.startswith(("veto", "cut"))))
        if alone and plain and list(bounds.values) == ["max"] and bounds.dimension == "energy":
            match["bounds"].value = bounds._replace(values={"min": bounds.values["max"]})
            match["verb"].kind, match["verb"].value = "cut_level", "analysis"


class _Reader:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        # Objects can only be counted in the analysis, so the cuts that define them belong there too.
        counting = [
            match.terms[0]
            for match in passage.find(f"veto | or_more | ({SIDE}|exactly) ~object | analysis ~equals")
        ]
        self.placing: dict[int, list[Term]] = {}
        for term in passage.unclaimed("cut_level") + [
            replace(term, value="analysis")
            for term in counting
            if term.kind != "exactly" or self._selects(term)
        ]:
            self.placing.setdefault(term.sentence, []).append(term)

    def read_bounds(self) -> None:
        passage = self.passage
        trailing = "<what measured> cut? bounds (~and? ~bounds)?"
        for pattern in (
            f"(?<!measured) bounds? {trailing}",
            trailing,
            "(?<!measured) bounds <what measured>",
        ):
            for match in passage.find(pattern):
                parts: list[Bounds] = [term.value for term in match.all("bounds")]
                values = {side: value for part in parts for side, value in part.values.items()}
                consistent = len(values) == sum(len(part.values) for part in parts)
                if consistent and not plots.has_range(passage, match["what"]):
                    dimension = "energy" if any(part.dimension == "energy" for part in parts) else "number"
                    self._claim(match.terms, match["what"], Bounds(values, dimension, parts[0].strict))
        for match in passage.find(f"<side {SIDE}> <what measured> cut? <value {VALUE}>"):
            limit = match["value"]
            self._claim(match.terms, match["what"], compared(passage, match["side"], limit.value, limit.kind))
        # "A jet pT cut of 30 GeV" is a threshold, and "an η cut of 2.5" an acceptance.
        value, what = f"<value {VALUE}>", "<what measured>"
        for pattern in (
            f"{what} cut at? {value}",
            f"cut on? {what} (at|of) {value}",
            f"cut (at|of) {value} ~on {what}",
            f"(?<!at|sqrt_s|equals) ~{value} ~cut ~on? {what}",
            f"(?<!at|sqrt_s|equals) ~{value} ~{what} ~cut (?!at? {VALUE}|bounds)",
        ):
            for match in passage.find(pattern):
                side = "max" if match["what"].value.variables[0].endswith("eta") else "min"
                self._claim(
                    match.terms, match["what"], Bounds({side: match["value"].value}, match["value"].kind)
                )
        # "Jets above 30 GeV" speaks of pT.
        for match in passage.find("<owner object> (~comma? ~each | ~equals)? ~<bounds bounds>"):
            owner, bounds = match["owner"].value, match["bounds"].value
            if bounds.dimension == "energy" and not owner.heavy and not owner.pair:
                what = passage.fuse([match["bounds"]], "measured", Measured(["pt"], []))
                self._claim([what], what, bounds)

    def read_counts(self) -> None:
        passage = self.passage

        def count(terms: list[Term], owner: Term, bounds: Bounds) -> None:
            observable = Observable(variable="count", objects=[str(owner.value.pick._replace(rank=None))])
            if not self._asked_about_plots(terms):
                claim(passage, terms, observable, bounds, "analysis")

        for match in passage.find("~between? ~<low number> ~(and|to|dash) ~<owner object>"):
            low, high = match["low"].value, match["owner"].value.count
            if high and low < high and low.is_integer() and self._selects(match["owner"]):
                count(match.terms, match["owner"], Bounds({"min": low, "max": high}))
        for match in passage.find(f"~<side ({SIDE}|exactly)> ~<owner object>"):
            side, owner = match["side"], match["owner"]
            if owner.value.number is not None and (
                side.kind != "exactly" or self._selects(owner) or self._is_among_cuts(owner)
            ):
                count(match.terms, owner, compared(passage, side, owner.value.number))
        sides = {"or_more": ["min"], "or_less": ["max"], "exactly": ["min", "max"]}
        for match in passage.find("~<count number> ~<side (or_more|or_less)> ~<owner object>"):
            count(
                match.terms,
                match["owner"],
                Bounds(dict.fromkeys(sides[match["side"].kind], match["count"].value)),
            )
        for match in passage.find(
            "~<owner object> ~<side (or_more|or_less|exactly)> (?=~(stop|comma|and)|$)"
        ):
            if number := match["owner"].value.count:
                count(match.terms, match["owner"], Bounds(dict.fromkeys(sides[match["side"].kind], number)))
        for term in passage.unclaimed("object"):
            if term.value.count == 0 and (self._selects(term) or self._is_among_cuts(term)):
                count([term], term, Bounds({"max": 0}))
        for pattern in ("veto on? <owner object>", "<owner object> ~veto", "<no negation> ~<owner object>"):
            for match in passage.find(pattern):
                owner = match["owner"]
                # With "veto jets above 30 GeV", the cut would also redefine every other jet in the analysis.
                plain = owner.value.count is None and not owner.value.qualified
                if plain and ("no" not in match.groups or self._selects(owner) or self._is_among_cuts(owner)):
                    count(match.terms, owner, Bounds({"max": 0}))
        for term in passage.unclaimed("object"):
            known = passage.text[: term.start].lower().endswith("the ")  # "the two photons" counts nothing
            if term.value.count and self._selects(term) and not term.value.rank and not known:
                number, words = term.value.number, passage.quote([term])
                choices = [f'replace "{words}" with "{how} {words}"' for how in ("at least", "exactly")]
                passage.ask([term], f'Does "{words}" mean at least {number}, or exactly {number}?', choices)

    def _selects(self, term: Term) -> bool:
        return any(word.kind in ("cut", "cut_level", "veto") for word in self.passage.preceding(term))

    def _is_among_cuts(self, term: Term) -> bool:
        """Whether it stands in a list of cuts, with no process that it could belong to."""
        others = [*self.passage.preceding(term), *self.passage.following(term)]
        start = self.passage.text.rfind("\n", 0, term.start)
        end = (self.passage.text + "\n").find("\n", term.end)
        line = [word for word in others if start < word.start < end]
        process = any(
            word.kind in ("syntax", "mechanism")
            or (word.kind == "object" and (word.value.heavy or word.value.pair))
            for word in line
        )
        cut = any(word.field == "cuts" for word in line)
        return (
            cut
            and not process
            and bool(
                self.passage.unclaimed("syntax")
                or any(word.value.heavy for word in self.passage.unclaimed("object"))
            )
        )

    def _level(self, what: Term) -> str:
        """Where the words of its sentence place a cut. One that qualifies a plot belongs to the analysis."""
        words = sorted(self.placing.get(what.sentence, []), key=lambda word: word.start)
        if nearest := [word for word in words if word.start <= what.start][-1:] or words[:1]:
            return str(nearest[0].value)
        return "analysis" if any(word.kind == "plot" for word in self.passage.preceding(what)) else ""

    def _claim(self, terms: list[Term], what: Term, bounds: Bounds) -> None:
        passage, level = self.passage, self._level(what)
        if not what.value.mentions and what.value.variables[0] not in OF_EVENT:
            what.value = Measured(what.value.variables, self._subjects(what))
        after = [
            term.kind for term in passage.following(terms[-1]) if term.kind not in ("on", "of", "object")
        ]
        found = measurements.observables(what.value, leading=False)
        if not found or after[:1] == ["from"]:  # "on the jets from the Z" singles out what no cut can
            passage.ask(terms, f"Which particles does this cut keep? {_EXAMPLE}", about=UNREAD)
            return
        if (
            self._asked_about_plots(terms)
            or self._asked_about_scan(terms, what, bounds)
            or self._asked_about_events(terms, found)
        ):
            return
        for observable in found:
            if bool(observable.unit) == (bounds.dimension == "energy"):
                claim(
                    passage, terms, observable, bounds, level, all(each.lone for each in what.value.mentions)
                )
            elif observable.unit:
                about = f"cuts:{_key(observable, next(iter(bounds.values)), level)}"
                text = f"In which unit is this cut on {observable.label}?"
                passage.ask(terms, text, [f"{passage.quote(terms)} GeV"], about)
            else:
                passage.ask(terms, f"{observable.label} has no unit. What should this cut be?", about=UNREAD)

    def _asked_about_scan(self, terms: list[Term], what: Term, bounds: Bounds) -> bool:
        """ "Higgs masses from 100 to 150 GeV" is more likely a scan without its step than a cut."""
        mentions, quote = what.value.mentions, self.passage.quote(terms)
        of_one = len(mentions) == 1 and mentions[0].heavy and not mentions[0].pair
        of_one = of_one and mentions[0].particle not in _WINDOWED
        ranged = what.value.variables == ["mass"] and len(bounds.values) == 2 and "<" not in quote
        if doubtful := of_one and ranged and not self._selects(what) and not self._level(what):
            text = f'Is "{quote}" a scan? Then give its step. For a cut, write "require" before it.'
            self.passage.ask(terms, text, [f'replace "{quote}" with "{quote} in steps of ..."'], UNREAD)
        return bool(doubtful)

    def _asked_about_events(self, terms: list[Term], found: list[Observable]) -> bool:
        """ "Plot MET for jets above 50 GeV" picks events, but a cut on jets would only drop jets."""
        before = self.passage.preceding(terms[0])
        listed = list(dropwhile(lambda word: word.kind != "plot", before))
        plotted = [word.value for word in listed if word.kind == "measured" and not word.field]
        seen = {mention.pick.kind for each in plotted for mention in each.mentions}
        seen |= {"jet"} if any("ht" in each.variables for each in plotted) else set()
        dropped = {
            pick.kind for each in found if len(each.picks) == 1 for pick in each.picks if not pick.rank
        }
        picking = any(word.kind == "of" and self.passage.quote([word]).lower() == "for" for word in listed)
        counted = any(word.kind in (*COMPARISONS, "exactly", "or_more", "cut") for word in listed)
        if doubtful := bool(plotted and picking and not counted and dropped - seen):
            kind = min(dropped - seen)
            text = (
                f"Which events should be plotted: those whose leading {kind} passes this cut, or all? "
                f'For the first, cut on the "leading {kind}".'
            )
            self.passage.ask(terms, text, about=UNREAD)
        return doubtful

    def _asked_about_plots(self, terms: list[Term]) -> bool:
        """A cut in the middle of a list of plots may be meant for one of them only."""
        before, after = self.passage.preceding(terms[0]), self.passage.following(terms[-1])
        kinds = [*(word.kind for word in after), ""]
        more_plots = "plot" in kinds or any(
            pair[0] == "measured" and pair[1] != "bounds" for pair in pairwise(kinds)
        )
        if between_plots := more_plots and any(word.kind == "plot" for word in before):
            text = "A cut acts on every plot. If that is meant, state it in a sentence of its own."
            self.passage.ask(terms, text, about=UNREAD)
        return between_plots

    def _subjects(self, what: Term) -> list[Mention]:
        """Whom a bare "|η| < 2.5" is for: named just after it, or in the phrase before it."""
        passage = self.passage
        before = [term for term in passage.preceding(what) if term.kind not in ("with", "bounds", "equals")]
        after = [
            term for term in passage.following(what) if term.kind not in ("bounds", "each", "measured", "cut")
        ]
        phrases = [term for term in before if term.kind == "measured" and term.value.mentions]
        owner = subject(passage, what)
        after = list(dropwhile(lambda term: term.kind == "and", after))
        if [term.kind for term in after[:2]] in (["of", "object"], ["on", "object"], ["between", "object"]):
            owners = [after[1], *_listed(after[2:])]
            passage.mark([term for term in after[:1] if term.kind == "between"], "cuts")
        elif phrases and before[-1].kind == "each":
            return list(dict.fromkeys(mention for term in phrases for mention in term.value.mentions))
        elif phrases and not (owner and owner.start > phrases[-1].start):
            return [
                mention if phrases[-1].field else mention.each() for mention in phrases[-1].value.mentions
            ]
        elif owner:
            # In "a Z and two jets with...", what is counted or heavy stands apart.
            listed = _listed(passage.preceding(owner)[::-1])
            owners = [*(term for term in listed if not (term.value.heavy or term.value.number)), owner]
        else:
            return measurements.only_subject(passage, what)
        for term in owners:
            qualify(term)
        if [passage.quote([word]).lower() for word in passage.preceding(owners[0])[-1:]] in (
            ["cut"],
            ["cutting"],
        ):
            return []  # "cut jets below 30 GeV" may keep them or drop them
        return [
            term.value if what.value.variables[0] == "mass" else self._each_or_one(term, what)
            for term in owners
        ]

    def _each_or_one(self, owner: Term, what: Term) -> Mention:
        """A pT cut on "top pairs" binds each top; one on "a jet" needs only the hardest."""
        mention: Mention = owner.value
        counted = any(
            word.kind in ("each", "exactly", *COMPARISONS) for word in self.passage.preceding(owner)[-1:]
        )
        just_one = not (mention.plural or counted) and (mention.number or 1) == 1 and owner.start < what.start
        return replace(mention, rank=mention.rank or 1, lone=not mention.rank) if just_one else mention.each()


def _listed(terms: list[Term]) -> list[Term]:
    """The particles that carry a list on: "and jets"."""
    pairs = zip(terms[::2], terms[1::2], strict=False)
    return [
        term for _, term in takewhile(lambda pair: (pair[0].kind, pair[1].kind) == ("and", "object"), pairs)
    ]


def _key(observable: Observable, side: str, level: str) -> str:
    return " ".join([observable.variable, *observable.objects, side, level]).strip()


def claim(
    passage: Passage,
    terms: list[Term],
    observable: Observable,
    bounds: Bounds,
    level: str,
    lone: bool = False,
) -> None:
    values = bounds.values
    if observable.variable == "count" and bounds.strict:
        values = {side: value + (1 if side == "min" else -1) for side, value in values.items()}
    # Physicists write "η < 2.5" for |η| < 2.5.
    reach = values.get("max", 0)
    if observable.variable == "eta" and reach > 0 and values.get("min", -reach) == -reach:
        observable, values = observable.model_copy(update={"variable": "abs_eta"}), {"max": reach}
    for side, value in values.items():
        cut = {**observable.model_dump(), side: value, "level": level, "lone": lone}
        passage.claim(terms, "cuts", cut, key=_key(observable, side, level))
