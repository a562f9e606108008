"""The search of one passage for sweeps: what has been found, and which words that accounts for."""

import re
from collections.abc import Iterable, Iterator, Sequence

from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD, Question, rewording
from deckwright.request.ranges import Range, Values
from deckwright.request.sweeps import SCAN, Effect, Grammar, Sweep
from deckwright.request.vocabulary import Term, vocabulary
from deckwright.resources import catalog

_NAMING = 50  # letters that may name what is scanned
_SPACING = ("log", "linear", "points", "step", "in_turn")
LEADS = ("from", "between", "each_of", "points")
GLUE = (*LEADS, "over", "of", "in", "equals", "bracket", "at", "with", "on", "onto", "histories")


def wording(name: str) -> re.Pattern[str]:
    return re.compile(catalog("request/scan_wording")[name], re.I | re.X)


def _changes(passage: Passage) -> Iterator[Term]:
    """ "The material is changed among lead and iron" is a scan over them."""
    for verb in wording("changing").finditer(passage.text):
        yield Term("scan", None, *verb.span())
        if among := wording("among").search(passage.text, verb.end(), verb.end() + _NAMING):
            yield Term("over", None, *among.span())


class Search:
    def __init__(self, passage: Passage, grammar: Grammar) -> None:
        self.passage, self.grammar = passage, grammar
        passage.take_verbatim(list(_changes(passage)))
        # Alone, "evenly" and "values" look idle.
        again = (*_SPACING, "add", "extend") if passage.number else _SPACING
        self.view = passage.seen_with(vocabulary(passage.vocabulary.domain, scanning=True), again)
        self.markers = self.view.unclaimed("scan")
        self.markers += [term for term in self.view.unclaimed("in_turn") if term.value == "runs"]
        self.stand_ins: list[Term] = []
        self.aside: dict[Term, str] = {}

    def is_taken(self, term: Term) -> bool:
        return term in self.aside or any(each.start <= term.start < each.end for each in self.stand_ins)

    def set_aside(self, terms: Iterable[Term]) -> None:
        self.aside |= dict.fromkeys(terms, SCAN)

    def set_aside_between(self, start: int, end: int) -> None:
        self.set_aside(
            term for term in self.view.terms if start <= term.start < end and not self.is_taken(term)
        )

    def ask_to_reword(self, terms: list[Term], text: str) -> None:
        quote = self.view.quote(terms)
        choices = [rewording(quote), f'ignore "{quote}"']
        self.passage.objections.ask(text.format(quote), quote, choices, UNREAD)

    def add(
        self,
        terms: list[Term],
        kind: str,
        values: Values,
        question: Question | None,
        effect: Effect = "new",
        further: Sequence[Term] = (),
    ) -> None:
        """The first value stands in for `terms`. The `further` values are written elsewhere."""
        passage, last = self.passage, terms[-1]
        sweep = Sweep(
            key=str(len(passage.earlier_sweeps) + len(passage.sweeps)),
            start=terms[0].start,
            quote=self.view.quote(terms),
            kind=kind,
            unit=self.view.vocabulary.base_units.get(kind, ""),
            values=values,
            term_kinds={term.value: term.kind for term in (*terms, *further) if self.grammar.sort_of(term)},
            effect=effect,
            question=question,
        )
        passage.sweeps.append(sweep)
        if effect == "new":
            first = values[0].start if isinstance(values[0], Range) else values[0]
            chosen = passage.chosen.get(sweep.key) or sweep.choice(first)
            self.stand_ins.append(Term(*chosen, terms[0].start, last.end, last.plural, last.unit_size))
            self._set_lead_aside(terms[0])
        else:
            self.set_aside(terms)

    def _set_lead_aside(self, first: Term) -> None:
        """Such as "over the range from", and "as a function of" before the name of what is scanned."""
        before = self.view.preceding(first)
        while before and (before[-1].kind in LEADS or self._only_introduces(before)):
            self.set_aside([before.pop()])
        if [term.kind for term in before[-2:]] == ["points", "bracket"]:  # "mass values (1, 2 and 5 GeV)"
            self.set_aside([before.pop(-2)])
        if [term.kind for term in before[-2:]] == ["between", "equals"]:  # "range: 1 to 5 GeV"
            self.set_aside([before.pop(), before.pop()])
        if all(term.kind in GLUE for term in before):
            before = self._lead_across_a_stop(first) or before
        named = [term.kind in self.grammar.headings for term in before[-2:-1]] == [True]
        # "Scan the mass, from 1 to 5" and "three masses, 1, 2 and 5".
        plural = named and self.view.spelling(before[-2]).endswith(("ies", "sses"))
        against = any(term.kind == "versus" for term in before[-5:])
        if named and before[-1].kind == "comma" and (plural or against or (self.markers and self.aside)):
            self.set_aside([before.pop()])
        naming = (*self.grammar.headings, *GLUE, "comma")
        for place, term in enumerate(before):
            rest = [other for other in before[place + 1 :] if other not in self.aside]
            if term.kind == "versus" and rest and all(each.kind in naming for each in rest):
                self.set_aside([term])

    def _lead_across_a_stop(self, first: Term) -> list[Term]:
        """In "Scan the top mass. Take 170 and 175 GeV", the sentence before names what the values are."""
        ends = [term for term in self.view.terms if term.sentence == first.sentence - 1][-1:]
        before = self.view.preceding(ends[0]) if ends else []
        rest = [term for term in before if term.kind not in (*self.grammar.headings, *GLUE)]
        if not (rest and rest[-1].kind in ("scan", "versus", "trend")):
            return []
        if before[-1].kind not in self.grammar.headings:
            return []
        self.set_aside(ends)
        return before

    def _only_introduces(self, before: list[Term]) -> bool:
        kinds = [term.kind for term in before[-2:]]
        if kinds[-1] == "over":  # but "pT over 20 GeV" compares
            word = self.view.spelling(before[-1])
            only_compares = word != "over" and word in self.view.vocabulary.shared["terms"]["over"]
            return bool(self.markers or self.aside) and not only_compares
        return kinds[-1] == "of" and kinds[0] in LEADS
