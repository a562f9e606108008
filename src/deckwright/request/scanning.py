"""Reading scans. Each sweep is replaced by one of its values, so the domain goes on to read a single run.

Planning reads the request again for each point, and so learns which fields a sweep sets.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from deckwright.request import sweep_ranges
from deckwright.request.passage import QUESTIONED, Passage
from deckwright.request.questions import UNREAD, Question
from deckwright.request.ranges import Range, Values, reaches, tidy
from deckwright.request.sweep_ranges import Stretch
from deckwright.request.sweeps import LIST, SCAN, Grammar, Sweep
from deckwright.request.vocabulary import Term, vocabulary

_JOINS = ("comma", "and", "or")
_LEADS = ("from", "between", "each_of")
_GLUE = (
    "over",
    "of",
    "in",
    "equals",
    "bracket",
    "at",
    "with",
    "on",
    "onto",
    "between",
    "points",
    "histories",
)


def read(passage: Passage, grammar: Grammar) -> None:
    """This comes before any claim, as it changes the terms."""
    _Reader(passage, grammar).read()


class _Reader:
    def __init__(self, passage: Passage, grammar: Grammar) -> None:
        self.passage, self.grammar = passage, grammar
        self.view = passage.seen_with(vocabulary(passage.vocabulary.domain, scanning=True))
        self.markers = self.view.unclaimed("scan")
        self.stand_ins: list[Term] = []
        self.aside: dict[Term, str] = {}

    def read(self) -> None:
        stretches = sweep_ranges.find(self.view, self.grammar)
        in_ranges = {term for each in stretches for term in (*each.terms, *each.words)}
        lists = list(self._lists(in_ranges))
        if not (self.passage.number and self._read_addition(stretches, lists)):
            self._read_ranges(stretches)
            self._read_lists([(terms, kind) for terms, kind in lists if terms[1:]])
        if self.passage.sweeps or self.passage.earlier_sweeps:
            self._read_counts()
        for marker in self.markers if not self.passage.sweeps else ():
            quote = self.view.quote([marker])
            text = (
                f'"{quote}" asks for several runs. Of what, and at which values? '
                'Write them like "from 1 to 5 GeV in steps of 1 GeV" or "each of 1, 2 and 5 GeV".'
            )
            self.passage.objections.ask(text, quote, [f'ignore "{quote}"'], SCAN)
            self.aside[marker] = QUESTIONED
        self.passage.replace(self.stand_ins, dict.fromkeys(self.markers, SCAN) | self.aside)

    def _read_ranges(self, stretches: list[Stretch]) -> None:
        roles = [
            (each, self.grammar.range_role(self.view, each.terms, each.measure.kind)) for each in stretches
        ]
        spaced = any(each.spacing and role != "other" for each, role in roles)
        for stretch, role in roles:
            announced = self._announced(stretch.terms) or (
                self.markers and not spaced and not self._has_list()
            )
            if role == "setting" or (role == "possible" and (stretch.spacing or announced)):
                values, question = sweep_ranges.values(self.view, stretch)
                self._add(stretch.terms, stretch.measure.kind, values, question)
                self._set_aside(stretch.words)

    def _has_list(self) -> bool:
        number = sweep_ranges.amount(self.view)
        return any(self.view.find(f"(?<!between) ~number ~(comma|and){{1,2}} ~{number}"))

    def _announced(self, terms: list[Term]) -> bool:
        """Whether it is the first thing after "scan", or follows another sweep with "and"."""
        clause = []
        for term in reversed(self.view.preceding(terms[0])):
            if term.kind == "scan":
                return not {"with", "cut"} & set(clause)
            if self._is_taken(term):
                return bool(self.markers) and "and" in clause and not {"with", "cut"} & set(clause[-2:])
            if term.kind not in _LEADS:
                clause.append(term.kind)
        return False

    def _is_taken(self, term: Term) -> bool:
        return term in self.aside or any(each.start <= term.start < each.end for each in self.stand_ins)

    def _lists(self, taken: set[Term]) -> Iterator[tuple[list[Term], str]]:
        """Each run of numbers or of names of one sort, with its dimension or sort. It may be just one."""
        numbers = {"number", *self.view.vocabulary.base_units}
        run: list[Term] = []
        sort, joined = None, False
        for term in [*self.view.terms, Term("stop", None, 0, 0)]:
            if run and term.kind in _JOINS:
                joined = True
                continue
            own = None if term in taken else "amount" if term.kind in numbers else self.grammar.sort_of(term)
            if run and not (joined and own == sort and self._goes_on(run, term)):
                yield run, run[-1].kind if sort == "amount" else str(sort)
                run = []
            run, sort, joined = [*run, term] if own else [], own, False

    def _goes_on(self, run: list[Term], term: Term) -> bool:
        """In "1 and 2 TeV, 500 events" and "13 TeV, 20 GeV jets", the last number starts something else."""
        last = run[-1]
        if self.grammar.sort_of(term):
            return True
        closed = run[1:] and re.search(r"[a-z&]", self.view.text[run[-2].end : last.start])
        shared_unit = run[0].kind == "number" and last.kind != "number"
        counts = term.kind == "number" and any(
            each.kind in self.grammar.counts for each in self.view.following(term)[:1]
        )
        ends_list = counts and self.view.text[last.end : term.start].strip() == ","
        return last.kind in ("number", term.kind) and not (
            closed or shared_unit or term.after_filler or ends_list
        )

    def _read_lists(self, lists: list[tuple[list[Term], str]]) -> None:
        roles = [(terms, kind, self.grammar.list_role(self.view, terms, kind)) for terms, kind in lists]
        candidates = [entry for entry in roles if entry[2] != "other"]
        sole = bool(self.markers) and not self.passage.sweeps and len(candidates) == 1
        for terms, kind, role in roles:
            named = bool(self.grammar.sort_of(terms[0]))
            told = self._is_marked(terms, named)
            meant = sole or (self._follows_marker(terms) if named else bool(self.markers))
            if told or role == "setting" or (role == "possible" and meant):
                self._add_list(terms, kind, None)
            elif role == "possible" and not named and terms[0].kind == "number" != kind:
                quote = self.view.quote(terms)
                text = (
                    f'Is "{quote}" a scan, with a run for each value? If not, give each thing its own value.'
                )
                choices = [f'replace "{quote}" with "each of {quote}"']
                self._add_list(terms, kind, Question(text=text, quote=quote, choices=choices, about=LIST))

    def _is_marked(self, terms: list[Term], named: bool) -> bool:
        """By words that can mean nothing else. "2 cm each of lead and iron" are layers, though."""
        before = [term for term in self.view.preceding(terms[0]) if term.kind not in ("equals", "bracket")][
            -2:
        ]
        layers = named and len(before) == 2 and before[0].kind in ("length", "dimension")
        if (
            before
            and before[-1].kind == "each_of"
            and not (layers and self.view.quote(before[1:]).lower() == "each of")
        ):
            return True
        for term in self.view.following(terms[-1])[:4]:
            if term.kind == "in_turn":
                self._set_aside([term])
                return True
            if term.kind in ("and", "or") or term.kind in self.view.vocabulary.base_units:
                break
        return False

    def _follows_marker(self, terms: list[Term]) -> bool:
        """ "Compare 5 cm of lead and iron", "... and the material over lead and iron"."""
        glue = (*_GLUE, *self.grammar.headings, "length", "energy", "shape")
        before = self.view.preceding(terms[0])
        rest = [term for term in before if term.kind not in glue and not self._is_taken(term)]
        introduced = any(term.kind == "over" for term in before[-2:])
        return bool(self.markers) and (introduced or [term.kind for term in rest[-1:]] == ["scan"])

    def _add_list(self, terms: list[Term], kind: str, question: Question | None, adds: bool = False) -> None:
        quote = self.view.quote(terms)
        if self.grammar.sort_of(terms[0]):
            values: Values = [term.value for term in terms]
        else:
            values = [tidy(t.value * (terms[-1].unit_size if t.kind == "number" else 1)) for t in terms]
            if commas := [
                run for run in re.findall(r"\d+(?:,\d+)+", quote) if re.fullmatch(r"\d+,(\d\d?|\d{4,})", run)
            ]:
                text = (
                    f'Is "{commas[0]}" one number or two? Write a decimal point, or a space after the comma.'
                )
                question = Question(text=text, quote=quote)
        if len(set(values)) < len(values):
            question = Question(text=f'"{quote}" has a value twice. Which values are meant?', quote=quote)
        self._add(terms, kind, values, question, adds)

    def _add(
        self, terms: list[Term], kind: str, values: Values, question: Question | None, adds: bool = False
    ) -> None:
        passage, view = self.passage, self.view
        sweep = Sweep(
            key=str(len(passage.earlier_sweeps) + len(passage.sweeps)),
            quote=view.quote(terms),
            kind=kind,
            unit=view.vocabulary.base_units.get(kind, ""),
            values=values,
            term_kinds={term.value: term.kind for term in terms if self.grammar.sort_of(term)},
            adds=adds,
            question=question,
        )
        passage.sweeps.append(sweep)
        if adds:
            return
        first = values[0].start if isinstance(values[0], Range) else values[0]
        chosen = passage.chosen.get(sweep.key) or sweep.choice(first)
        last = terms[-1]
        self.stand_ins.append(Term(*chosen, terms[0].start, last.end, last.plural, last.unit_size))
        self._set_lead_aside(terms[0])

    def _set_lead_aside(self, first: Term) -> None:
        """ "Over the range from", and "as a function of" before the name of what is scanned."""
        before = self.view.preceding(first)
        while before and (before[-1].kind in (*_LEADS, "points") or self._only_introduces(before)):
            self._set_aside([before.pop()])
        for place, term in enumerate(before):
            rest = [other for other in before[place + 1 :] if other not in self.aside]
            if (
                term.kind == "versus"
                and rest
                and all(each.kind in (*self.grammar.headings, *_GLUE) for each in rest)
            ):
                # "Plot the cross section against" is the scan's own plot, and asks for no histogram.
                plots = [
                    one for one, other in pairwise(before) if (one.kind, other.kind) == ("plot", "given")
                ]
                self._set_aside([term, *plots])

    def _only_introduces(self, before: list[Term]) -> bool:
        kinds = [term.kind for term in before[-2:]]
        return (kinds[-1] == "over" and bool(self.markers or self.aside)) or kinds in (
            ["between", "of"],
            ["points", "of"],
        )

    def _set_aside(self, terms: list[Term]) -> None:
        self.aside |= dict.fromkeys(terms, SCAN)

    def _read_counts(self) -> None:
        """The size of a sample is that of each point."""
        count = f"~number ~(particle|syntax)? ~({'|'.join(self.grammar.counts)})"
        for match in self.view.find(
            f"{count} ~(and|comma|bracket)? ~per_point | ~per_point (?=~(comma|equals)? {count})"
        ):
            self._set_aside(match.all("per_point"))
        for match in self.view.find(f"{count} ~(comma|bracket)? ~in_all | ~in_all ~(of|equals)? {count}"):
            quote = self.view.quote(match.terms)
            text = f'A scan has a sample at each point. How many at each, in place of "{quote}"?'
            self.passage.objections.ask(text, quote, [f'replace "{quote}" with "..."'], UNREAD)

    def _read_addition(self, stretches: list[Stretch], lists: list[tuple[list[Term], str]]) -> bool:
        """An answer such as "add 6 and 7 TeV" or "extend to 8 TeV"."""
        parts = [(each.terms + each.words, each.measure.kind) for each in stretches] + lists
        words = [term for term in self.view.terms if not any(term in terms for terms, _ in parts)]
        verbs = {term.kind for term in words} & {"add", "extend"}
        idle = (
            *verbs,
            *_GLUE,
            *_JOINS,
            *_LEADS,
            "scan",
            "to",
            "below",
            "stop",
            "energy_word",
            "per_nucleon",
            "ion",
        )
        if len(verbs) != 1 or len({kind for _, kind in parts}) != 1 or any(t.kind not in idle for t in words):
            return False
        (first, *_), kind = parts[0]
        earlier = [sweep for sweep in self.passage.earlier_sweeps if sweep.kind == kind]
        if not earlier and (self.grammar.sort_of(first) or "add" not in self.view.text.lower()):
            return False
        spaced = [each for sweep in earlier for each in sweep.values if isinstance(each, Range)]
        if "extend" in verbs and not stretches:
            self._extend(lists[-1][0][-1], spaced)
        for stretch in stretches:
            self._add(stretch.terms, kind, *sweep_ranges.values(self.view, stretch), adds=True)
        for terms, _ in lists if "add" in verbs or stretches else ():
            self._add_list(terms, kind, None, adds=True)
        self._set_aside(self.view.terms)
        return True

    def _extend(self, end: Term, spaced: list[Range]) -> None:
        last = spaced[-1] if spaced and not isinstance(end.value, str) else None
        step = last and (last.step or (None if last.log else tidy(abs(last[1] - last[0]))))
        if last and step and end.value > 0 and reaches(last.stop, end.value, step, last.log):
            self._add(
                [end], end.kind, [Range(start=last.stop, stop=end.value, step=step, log=last.log)], None, True
            )
        else:
            quote = self.view.text.strip()
            text = f'The steps of the scan do not lead to "{self.view.quote([end])}". What should be added?'
            self.passage.objections.ask(text, quote, [f'replace "{quote}" with "add ..."'], UNREAD)
            self.markers = []
