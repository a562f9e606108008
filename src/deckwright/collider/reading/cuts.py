"""Cuts. Whether one acts in the generator or in the analysis is settled later, unless the words say."""

import re
from dataclasses import replace
from itertools import dropwhile

from deckwright.collider.observables import Observable
from deckwright.collider.reading import companions, counts, limits, measurements, plotted, subjects
from deckwright.collider.reading.bounds import COMPARISONS, SIDE, VALUE, Bounds, compared
from deckwright.collider.reading.measurements import OF_EVENT, Measured
from deckwright.collider.reading.mentions import subject
from deckwright.request.negation import negated
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term

_WINDOWED = ("z", "w")  # a range of their mass is the usual cut
_ENDS_IN_AMOUNT = re.compile(r"(\d|eV)$", re.I)
_EXAMPLE = "Write what is kept, like: lepton pT > 25 GeV"


def read_switches(passage: Passage) -> None:
    for term, words in list(negated(passage, "cut_decays", "default_cuts")):
        passage.claim(words, term.kind, False)
    for match in passage.find("negation (cut|cut_level) cut? (?=stop|comma|and|at|with|$)"):
        if all(term.value != "analysis" for term in match.terms):
            passage.claim(match.terms, "default_cuts", False)
            match.terms[0].kind = "no_generator_cuts" if match.all("cut_level") else "no_cuts"
    for match in passage.find("negation ~(other|extra) cut besides? | negation cut besides"):
        quote = passage.quote(match.terms)
        if match.all("extra"):
            passage.absorb(match.terms, "cuts")
        else:
            choices = [f'replace "{quote}" with "{each},"' for each in ("default cuts", "no default cuts")]
            passage.ask(match.terms, "Do MadGraph's default cuts stay beside yours?", choices, UNREAD)
    for match in passage.find("~cut (?=order|s_channel)"):  # "restricted to QED=0"
        passage.absorb(match.terms, "processes")
    for term in passage.unclaimed("cut_decays", "default_cuts"):
        passage.claim([term], term.kind, True)
    for match in passage.find("cut on? decay_products | (?<!negation) ~(to|on) ~decay_products"):
        cut = match.all("cut") or any(term.kind in COMPARISONS for term in passage.preceding(match.terms[0]))
        if cut and all(term.kind != "negation" for term in passage.preceding(match.terms[0])[-3:]):
            passage.claim(match.terms, "cut_decays", True)


def read(passage: Passage) -> None:
    _turn_rejections(passage)
    _Reader(passage).read_bounds()
    counts.read(passage)
    cut_in = {term.sentence for term in passage.claimed if term.field == "cuts"}
    for term in passage.unclaimed("cut_level"):
        # With no cut to place, "at generator level" says where the study stops.
        if term.value == "generator" and term.sentence not in cut_in and "level" in passage.quote([term]):
            passage.claim([term], "delphes", False)
        passage.absorb([term], "cuts")
    if cut_in:
        passage.absorb(passage.unclaimed("cut"), "cuts")
    _ask_about_cuts_beside_none(passage)
    # The cut flow keeps the order of the request.
    passage.claims.sort(key=lambda claim: passage.text.find(claim.quote) if claim.field == "cuts" else -1)


def _ask_about_cuts_beside_none(passage: Passage) -> None:
    """ "No cuts" beside a cut may mean "no others", or be left over from an earlier wish."""
    for term in (term for term in passage.claimed if term.kind in ("no_cuts", "no_generator_cuts")):
        words = next(claim.quote for claim in passage.claims_on("default_cuts"))
        for cut in passage.claims_on("cuts"):
            if term.kind == "no_cuts" or cut.value["level"] != "analysis":
                choices = [f'replace "{words}" with "no default cuts"', f'ignore "{words}"']
                passage.ask([term], f'The request says "{words}", but has one. Which holds?', choices, UNREAD)


def _turn_rejections(passage: Passage) -> None:
    """ "Discard jets below 30 GeV" keeps those above. With a second bound, "and" could mean "or"."""
    for match in passage.find("<verb (exclude|negation)> (?=object? measured? bounds)"):
        word = passage.spelling(match["verb"])
        of_objects = word == "no" and passage.kind_after(match["verb"]) == "object"
        if of_objects or word.startswith(("exclud", "remov", "drop")):
            match["verb"].kind = "discard"
    for match in passage.find("<verb (discard|veto)> <what object>? <measure measured>? <bounds bounds>"):
        bounds, words = match["bounds"].value, passage.quote(match.terms).lower()
        of_objects = "what" in match or not (
            "measure" in match and match["measure"].value.variables[0] in (*OF_EVENT, "mass")
        )
        alone = all(term.kind != "bounds" for term in passage.following(match["bounds"]))
        plain = not (of_objects and ("event" in words or words.startswith(("veto", "cut"))))
        soft = list(bounds.values) == ["max"] and bounds.dimension == "energy"
        forward = "measure" in match and match["measure"].value.variables == ["abs_eta"]
        forward &= list(bounds.values) == ["min"]
        if alone and plain and (soft or forward) and not ("what" in match and match["what"].value.count):
            match["bounds"].value = Bounds(bounds.turned().values, bounds.dimension)
            of_mass = "measure" in match and match["measure"].value.variables == ["mass"]
            match["verb"].kind, match["verb"].value = "cut" if of_mass else "cut_level", "analysis"
    for match in passage.find("<verb cut> measured <bounds bounds>"):
        if re.match(
            r"cut(ting)? (the |all )?events (with|that|where)", passage.text[match["verb"].start :], re.I
        ):
            passage.ask(match.terms, f"Are these events kept or dropped? {_EXAMPLE}", about=UNREAD)
    # "Discard events with fewer than four jets".
    for match in passage.find("<verb (discard|veto)> <side (under|over)> ~<what object> (?=~(stop|comma)|$)"):
        if match["what"].value.count and not passage.spelling(match["verb"]).startswith("cut"):
            match["side"].kind = "above" if match["side"].kind == "under" else "below"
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
            if term.kind != "exactly" or limits.selects(self.passage, term)
        ]:
            self.placing.setdefault(term.sentence, []).append(term)

    def read_bounds(self) -> None:
        passage = self.passage
        self._read_parallel()
        trailing = "<what measured> cut? bounds (~and? ~bounds (?!~measured ~bounds))?"
        for pattern in (
            f"(?<!measured) bounds? {trailing}",
            trailing,
            "(?<!measured) bounds <what measured>",
        ):
            for match in passage.find(pattern):
                parts: list[Bounds] = [term.value for term in match.all("bounds")]
                values = {side: value for part in parts for side, value in part.values.items()}
                consistent = len(values) == sum(len(part.values) for part in parts)
                # In "above 30 GeV inside |η| < 2.4", the first bound is another cut's.
                around = match.terms[0].kind == match.terms[-1].kind == "bounds"
                consistent &= not (around and _ENDS_IN_AMOUNT.search(passage.quote(match.terms[:1])))
                if consistent and not plotted.has_range(passage, match["what"]):
                    dimension = "energy" if any(part.dimension == "energy" for part in parts) else "number"
                    strict = frozenset(side for part in parts for side in part.strict)
                    self._claim(match.terms, match["what"], Bounds(values, dimension, strict))
        for match in passage.find(f"<side {SIDE}> cut? on? <what measured> cut? at? <value {VALUE}>"):
            limit = match["value"]
            if match.all("at") and not match.all("cut"):
                continue  # "the maximum jet pT at 13 TeV"
            self._claim(match.terms, match["what"], compared(passage, match["side"], limit.value, limit.kind))
        # "A jet pT cut of 30 GeV" is a threshold, and "an η cut of 2.5" an acceptance.
        value, what = f"<value {VALUE}>", "<what measured>"
        for pattern in (
            f"{what} cut at? {value}",
            f"cut on? {what} (at|of) {value}",
            f"cut (at|of) {value} ~on {what}",
            f"cut (at|of) {value} ~above ~(on|of) {what}",
            f"(?<!at|sqrt_s|equals) ~{value} ~cut ~on? {what}",
            f"(?<!at|sqrt_s|equals) ~{value} ~{what} ~cut (?!at? {VALUE}|bounds)",
        ):
            for match in passage.find(pattern):
                of_angle = match["what"].value.variables[0].endswith("eta") and not match.all("above")
                side = "max" if of_angle else "min"
                self._claim(
                    match.terms, match["what"], Bounds({side: match["value"].value}, match["value"].kind)
                )
        for match in passage.find("<value energy> ~cut ~(on|of) ~<owner object> (?!~measured)"):
            if not (match["owner"].value.heavy or match["owner"].value.pair):
                self._claim_pt(match.terms[:2], Bounds({"min": match["value"].value}, "energy"))
        # "Jets above 30 GeV" speaks of pT.
        for match in passage.find("<owner object> (~comma? ~each | ~(equals|of|with))? ~<bounds bounds>"):
            owner, bounds = match["owner"].value, match["bounds"].value
            if bounds.dimension == "energy" and not owner.heavy and not owner.pair:
                self._claim_pt([match["bounds"]], bounds)
        # "Three jets at 13 TeV, each above 50 GeV".
        for match in passage.find("~each ~(of|equals|with)? ~<bounds bounds>"):
            named, bounds = subject(passage, match["bounds"]), match["bounds"].value
            if named and bounds.dimension == "energy" and not named.value.heavy:
                self._claim_pt([match["bounds"]], bounds)

    def _claim_pt(self, terms: list[Term], bounds: Bounds) -> None:
        phrase = self.passage.fuse(terms, "measured", Measured(["pt"], []))
        self._claim([phrase], phrase, bounds)

    def _read_parallel(self) -> None:
        """The second half of "pT > 20 GeV for leptons and 30 GeV for jets"."""
        for match in self.passage.find(
            "~<what measured> ~<first bounds> ~(of|on) ~each? ~object ~(and|comma|but){1,2} "
            f"~<second (bounds|{VALUE})> ~(of|on) ~each? ~<owner object> (?!~(measured|with|bounds))"
        ):
            first, second = match["first"].value, match["second"]
            if not match["what"].value.mentions and (second.kind == "bounds" or len(first.values) == 1):
                same = Bounds(dict.fromkeys(first.values, second.value), second.kind)
                bounds = second.value if second.kind == "bounds" else same
                phrase = self.passage.fuse([second], "measured", Measured(match["what"].value.variables, []))
                self._claim([phrase], phrase, bounds)

    def _level(self, what: Term) -> str:
        """Where the words of its sentence place a cut. One that qualifies a plot belongs to the analysis."""
        words = sorted(self.placing.get(what.sentence, []), key=lambda word: word.start)
        if nearest := [word for word in words if word.start <= what.start][-1:] or words[:1]:
            return str(nearest[0].value)
        if companions.asks_for_efficiency(self.passage):
            return "analysis"
        in_plot = any(word.kind == "plot" for word in self.passage.preceding(what))
        return "analysis" if in_plot and not plotted.shows_a_number(self.passage, what) else ""

    def _claim(self, terms: list[Term], what: Term, bounds: Bounds) -> None:
        passage, level = self.passage, self._level(what)
        if not what.value.mentions and what.value.variables[0] not in OF_EVENT:
            what.value = Measured(what.value.variables, subjects.of_cut(passage, what))
        after = [
            term.kind for term in passage.following(terms[-1]) if term.kind not in ("on", "of", "object")
        ]
        found = measurements.observables(what.value, leading=False)
        if not found or after[:1] == ["from"]:  # "on the jets from the Z" singles out what no cut can
            passage.ask(terms, f"Which particles does this cut keep? {_EXAMPLE}", about=UNREAD)
            return
        if (
            limits.asked_about_plots(passage, terms)
            or self._asked_about_scan(terms, what, bounds)
            or self._asked_about_events(terms, found)
        ):
            return
        for observable in found:
            if bool(observable.unit) == (bounds.dimension == "energy"):
                limits.claim(
                    passage, terms, observable, bounds, level, all(each.lone for each in what.value.mentions)
                )
            elif observable.unit:
                about = f"cuts:{limits.key_of(observable, next(iter(bounds.values)), level)}"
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
        if doubtful := of_one and ranged and not limits.selects(self.passage, what) and not self._level(what):
            text = f'Is "{quote}" a scan? Then give its step. For a cut, write "require" before it.'
            self.passage.ask(terms, text, [f'replace "{quote}" with "{quote} in steps of ..."'], UNREAD)
        return bool(doubtful)

    def _asked_about_events(self, terms: list[Term], found: list[Observable]) -> bool:
        """ "Plot MET for jets above 50 GeV" picks events, but a cut on jets would only drop jets."""
        before = self.passage.preceding(terms[0])
        listed = list(dropwhile(lambda word: word.kind != "plot", before))
        shown = [word.value for word in listed if word.kind == "measured" and not word.field]
        seen = {mention.pick.kind for each in shown for mention in each.mentions}
        seen |= {"jet"} if any("ht" in each.variables for each in shown) else set()
        dropped = {
            pick.kind for each in found if len(each.picks) == 1 for pick in each.picks if not pick.rank
        }
        picking = any(word.kind == "of" and self.passage.quote([word]).lower() == "for" for word in listed)
        counted = any(word.kind in (*COMPARISONS, "exactly", "or_more", "cut") for word in listed)
        if doubtful := bool(shown and picking and not counted and dropped - seen):
            kind = min(dropped - seen)
            text = (
                f"Which events should be plotted: those whose leading {kind} passes this cut, or all? "
                f'For the first, cut on the "leading {kind}".'
            )
            self.passage.ask(terms, text, about=UNREAD)
        return doubtful
