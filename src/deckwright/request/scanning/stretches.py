"""Ranges in a request, each with the words that space its points: "1 to 5 TeV in 500 GeV steps"."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from deckwright.request import shared_units
from deckwright.request.passage import Passage
from deckwright.request.questions import Question
from deckwright.request.ranges import Range, Values, reaches, steps, tidy
from deckwright.request.scanning.search import wording
from deckwright.request.sweeps import STEP, Grammar
from deckwright.request.vocabulary import Term

_LINKS = ("in", "with", "at", "on", "by", "of")


@dataclass
class Spacing:
    """Words that give a `step`, a `ratio`, a `count`, a number of `steps`, or say `log` or `linear`."""

    kind: str
    terms: list[Term]
    amount: Term | None = None
    ratio: float = 0


@dataclass
class Stretch:
    terms: list[Term]
    first: Term
    last: Term
    spacing: Spacing | None = None
    scales: list[Spacing] = field(default_factory=list)

    @property
    def measure(self) -> Term:
        """The number whose unit serves for those that have none."""
        step = self.spacing.amount if self.spacing and self.spacing.kind == "step" else None
        return step if step and self.last.kind == "number" else self.last

    @property
    def words(self) -> list[Term]:
        said = [term for each in (self.spacing, *self.scales) if each for term in each.terms]
        return [term for term in said if term not in self.terms]

    def value(self, term: Term) -> float:
        return tidy(term.value * (self.measure.unit_size if term.kind == "number" else 1))


def _any_amount(view: Passage) -> str:
    """The pattern of a number, with or without a unit."""
    return f"({'|'.join(['number', *view.vocabulary.base_units])})"


def find(view: Passage, grammar: Grammar) -> list[Stretch]:
    number, found = _any_amount(view), []
    for match in view.find(
        f"~<first {number}> ~per_nucleon? ~(to|dash|below) ~<last {number}>"
        f"| (?<=between) ~<low {number}> ~per_nucleon? ~and ~<high {number}>"
    ):
        first, last = (match["first"], match["last"]) if "first" in match else (match["low"], match["high"])
        if first.kind in ("number", last.kind) and "<" not in view.quote(match.terms):
            found.append(Stretch(match.terms, first, last))
    # "From 170 GeV, increasing by 2 GeV up to 176 GeV".
    for match in view.find(
        f"(?<=from) ~<first {number}> ~(and|comma|in|with){{0,2}} ~<word step> ~of? ~<step {number}> ~comma? "
        f"~(to|below) ~<last {number}>"
    ):
        spacing = Spacing("step", [match["word"], match["step"]], match["step"])
        found = [each for each in found if each.first is not match["step"]]
        found.append(Stretch(match.terms, match["first"], match["last"], spacing))
    found.sort(key=lambda stretch: stretch.first.start)
    ends = {term for stretch in found for term in stretch.terms}
    for spacing in _spacings(view, grammar) if found else ():
        stretch = _owner(view, grammar, spacing, found) if ends.isdisjoint(spacing.terms) else None
        if stretch and not _spaces_a_result(view, spacing, stretch):
            ends.update(spacing.terms)
            while (before := view.preceding(spacing.terms[0])[-1:]) and before[0].kind in _LINKS:
                spacing.terms = before + spacing.terms
            if spacing.kind in ("log", "linear"):
                stretch.scales.append(spacing)
            else:
                stretch.spacing = spacing
    return found


def _spacings(view: Passage, grammar: Grammar) -> Iterator[Spacing]:
    number, scale = _any_amount(view), "~(log|linear)?"
    heading = f"({'|'.join(grammar.headings)})"
    forms = [
        ("decade", f"~<amount number> {scale} ~(points|step)? ~per_decade"),
        ("ratio", "(~step ~of?)? ~ratio ~(of|equals)? ~<amount number> ~step?"),
        ("ratio", "~doubling"),
        ("step", f"~(step|every) ~(of|equals|by)? ~<amount {number}> ~per_nucleon?"),
        ("step", f"~<amount {number}> ~per_nucleon? {scale} ~(step|apart)"),
        # Beside a step, a count only restates it.
        ("count", f"~<amount number> {scale} ~points"),
        ("count", "~points ~equals ~<amount number>"),
        ("count", f"~<amount number> (?={scale} ~{heading}{{1,2}} {scale} ~(from|between))"),
        ("count", f"~<amount number> ~(log|linear) ~{heading}? (?=~(stop|comma|bracket)|$)"),
    ]
    for kind, pattern in forms:
        for match in view.find(pattern):
            terms = [term for term in match.terms if term.kind not in ("log", "linear")]
            given = match["amount"] if match.groups else None
            if kind in ("decade", "ratio"):
                ratio = given.value if given else 2
                ratio = 10 ** (1 / max(ratio, 0.01)) if kind == "decade" else ratio
                yield Spacing("ratio", terms, ratio=ratio)
            elif (
                given and kind == "step" and terms[0] is given and given.kind == "number" and given.value >= 1
            ):
                yield Spacing("steps", terms, given)
            else:
                yield Spacing(kind, terms, given)
    for match in view.find("~(log|linear) (?!~(axis|energy_word)? ~bins)"):
        yield Spacing(match.terms[0].kind, match.terms)


def _owner(view: Passage, grammar: Grammar, spacing: Spacing, stretches: list[Stretch]) -> Stretch | None:
    """The range that these words lead into, else the nearest before them, with no result named in between."""
    word, dimension = spacing.terms[0], spacing.amount.kind if spacing.amount else "number"
    fitting = [each for each in stretches if dimension == "number" or each.last.kind in ("number", dimension)]
    before = [each for each in fitting if each.last.end <= word.start][-1:]
    after = [
        each for each in fitting if each.first.start > word.start and each.first.sentence == word.sentence
    ]
    # "5 log-spaced energies from 1 to 10 GeV", but not "1 to 5 TeV in 9 points, top mass from ...".
    across = ("log", "linear", "points", "scan", *grammar.headings)
    reached = next((term.kind for term in view.following(spacing.terms[-1]) if term.kind not in across), None)
    passed = [term.kind for term in view.preceding(word) if term.kind not in (*_LINKS, *across[:3], "number")]
    near = before and before[0].last.sentence == word.sentence
    trails = near and passed[-1:] == [before[0].last.kind]
    leads = not near or (reached in ("from", "between") and not trails)
    for stretch in (after + before if leads else before + after)[:1]:
        start, end = sorted((stretch.first.start, word.start))
        is_free = spacing.kind in ("log", "linear") or not stretch.spacing
        if is_free and not any(
            term.kind in grammar.results and start < term.start < end for term in view.terms
        ):
            return stretch
    return None


def _spaces_a_result(view: Passage, spacing: Spacing, stretch: Stretch) -> bool:
    """As in "4 points, log y axis" and "60 points along the depth"."""
    text, start, end = view.text, spacing.terms[0].start, spacing.terms[-1].end
    if spacing.kind != "log":
        return bool(wording("counts_bins" if spacing.kind == "count" else "steps_bins").match(text, end))
    if wording("log_points").match(text, start):
        return False
    # Its own clause, or its whole sentence if that lacks the range. The words before the range do not count.
    stop = (
        r"[,.;:!?](?!\d)|\n| and "
        if spacing.terms[0].sentence == stretch.last.sentence
        else r"[.!?](?!\d)|\n"
    )
    before = re.split(stop, text[stretch.last.end if stretch.last.end <= start else 0 : start])[-1]
    after = re.split(stop, text[start : stretch.first.start if start < stretch.first.start else None])[0]
    return bool(wording("shown").search(before + after))


def values(view: Passage, stretch: Stretch) -> tuple[Values, Question | None]:
    """The range, or its ends and what has to be asked."""
    start, stop, spacing = stretch.value(stretch.first), stretch.value(stretch.last), stretch.spacing
    span, unit = view.quote(stretch.terms), view.quote([stretch.measure]).lstrip("0123456789.,-").strip()
    scales = {each.kind for each in stretch.scales}
    log = "log" in scales or bool(spacing and spacing.kind == "ratio")

    def ask(text: str, quote: str, choices: list[str]) -> tuple[Values, Question]:
        return [start, stop], Question(text=text, quote=quote, choices=choices, about=STEP)

    def shown(value: float) -> str:
        return f"{value / stretch.measure.unit_size:.6g} {unit}".strip()

    if start == stop:
        return [start, start + 1], Question(
            text=f'"{span}" has equal ends. Which values are meant?', quote=span
        )
    if doubt := shared_units.doubt([stretch.first, stretch.last], span):
        return [start, stop], doubt
    # Points that are "equally spaced" may be so on either scale.
    linear = any("linear" in view.quote(each.terms).lower() for each in stretch.scales)
    if log and (linear or min(start, stop) <= 0):
        text = f'"{span}" cannot be spaced logarithmically. Give ends above zero, or equal steps.'
        return [start, stop], Question(text=text, quote=span)
    if not spacing:
        choices = ["5 points"] if log else [f"in steps of {shown(abs(stop - start) / 4)}", "5 points"]
        # The answer is put behind the quote, and must not part "MeV" from "/u".
        rest = [term for term in view.following(stretch.last)[:1] if term.kind == "per_nucleon"]
        span = view.quote([*stretch.terms, *rest])
        return ask(f'In which steps should "{span}" be scanned, or at how many points?', span, choices)
    said, given = view.quote(spacing.terms), spacing.amount
    if given and spacing.kind in ("count", "steps"):
        if not given.value.is_integer() or given.value < (2 if spacing.kind == "count" else 1):
            return ask(f'"{said}": how many points? A range has at least its two ends.', said, ["5 points"])
        if spacing.kind == "steps":
            choices = [f"{count:.0f} points" for count in (given.value + 1, given.value) if count > 1]
            return ask(f'Does "{said}" count the points, or the gaps between them?', said, choices)
        return [Range(start=start, stop=stop, count=int(given.value), log=log)], None
    if given and log:
        return ask(
            f'A logarithmic range has no equal steps. How many points in place of "{said}"?',
            said,
            ["5 points"],
        )
    if (
        given
        and given.kind == "number"
        and stretch.first.kind != "number"
        and stretch.first.unit_size != stretch.last.unit_size
    ):
        return ask(f'In which unit is "{said}"?', said, [f"in steps of {view.quote([given])} {unit}"])
    backwards = wording("falling" if start < stop else "rising").search(said)
    if backwards or (given and given.value < 0 < stop - start):
        return ask(f'"{said}" leads away from the end of "{span}". Which step is meant?', said, ["5 points"])
    step = abs(stretch.value(given)) if given else spacing.ratio
    if step <= (1 if log else 0):
        return ask(f'"{said}" never leaves the start of "{span}". Which step is meant?', said, ["5 points"])
    if reaches(start, stop, step, log):
        return [Range(start=start, stop=stop, step=step, log=log)], None
    taken, sign = math.floor(steps(start, stop, step, log)), math.copysign(1, stop - start)
    ends = [start * step ** (sign * n) if log else start + sign * step * n for n in (taken, taken + 1) if n]
    choices = [
        f'replace "{span}" with "{span.removesuffix(view.quote([stretch.last]))}{shown(end)}"' for end in ends
    ]
    text = f'"{said}" does not reach the end of "{span}". Which end is meant, or which step?'
    return ask(text, said, choices + ([] if log else [f"{max(taken, 1) + 1} points"]))
