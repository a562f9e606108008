"""Replies that rewrite a range of the request: its step, or one of its ends."""

import re
from collections.abc import Sequence

from deckwright.request import shared_units
from deckwright.request.intents import Mention, outline, terms_of, wording
from deckwright.request.questions import Question
from deckwright.request.ranges import Range, reaches, steps, tidy
from deckwright.request.scanning.changes import belongs
from deckwright.request.scanning.removals import are_points
from deckwright.request.sweeps import STEP, Sweep
from deckwright.request.vocabulary import Term, Vocabulary

Rewrite = tuple[str, str]  # the old words and the new; without old ones, a further statement

_SMALL_WORDS = ("filler", "article", "in", "with", "of", "at", "equals", "stop", "comma", "on", "per_nucleon")
_AROUND_A_STEP = ("each", "bracket")
_LOGARITHMIC = {"ratio", "doubling", "per_decade", "log"}
_SPACING = {"step", "every", "apart", "points", "linear", *_LOGARITHMIC}
_USUAL_STEPS = 100
_NUMBER = re.compile(r"[\d.]+(?:e[+-]?\d+)?(?![\d,])", re.I)


def weighty(text: str, words: Vocabulary) -> list[Term]:
    return [term for term in terms_of(text, words) if term.kind not in _SMALL_WORDS]


def amounts_in(text: str, words: Vocabulary) -> list[Term]:
    return [term for term in terms_of(text, words) if term.kind in ("number", *words.base_units)]


def counted(reply: str, questions: Sequence[Question]) -> str | None:
    """The choice that "the gaps" or "5" picks, when "4 steps" may be 5 points or 4."""
    said = reply.strip(" .!")
    for question in questions:
        counts = [choice.removesuffix(" points") for choice in question.choices]
        if question.about == STEP and len(counts) == 2 and all(map(str.isdigit, counts)):
            for count, name in zip(counts, ("gaps", "points"), strict=True):
                if said == count or wording(name).fullmatch(said):
                    return f"{count} points"
    return None


def spacings(
    reply: str, questions: Sequence[Question], sweeps: Sequence[Sweep], words: Vocabulary
) -> list[Rewrite]:
    """ "500 GeV" or "9 points" spaces a range that was asked about. The other clauses remain a statement."""
    waiting = [question for question in questions if question.about == STEP]
    if whole := _spacing(reply, waiting, words):
        return [_spaced(*whole, sweeps, words)]
    rewrites, rest, kinds = [], reply, set()
    for clause in map(str.strip, wording("clause_end").split(reply)):
        if found := _spacing(clause, waiting, words):
            waiting.remove(found[0])
            rewrites.append(_spaced(*found, sweeps, words))
            rest = rest.replace(clause, "", 1)
            kinds |= {term.kind for term in amounts_in(clause, words)} - {"number"}
    for clause in wording("clause_end").split(rest):
        if [term.kind for term in weighty(clause, words)] in ([kind] for kind in ("number", *kinds)):
            return []  # "6, 10 and 14 TeV" is a list
    rest = re.sub(r"^(?:[\s,.;]|and\b)+|(?:[\s,;]|\band)+$", "", rest)
    is_said = any(term.kind not in ("and", "but") for term in weighty(rest, words))
    return rewrites + [("", rest)] * bool(rewrites and is_said)


def _spacing(clause: str, questions: list[Question], words: Vocabulary) -> tuple[Question, str] | None:
    """The question that this clause settles, and the words that space its range."""
    amounts = amounts_in(clause, words)
    kinds = {term.kind for term in weighty(clause, words)} - {*_AROUND_A_STEP}
    if len(amounts) != 1 or not kinds <= {amounts[0].kind, *_SPACING} or kinds == {"number"}:
        return None
    amount = amounts[0]
    fitting = [
        question
        for question in questions
        if amount.kind == "number"
        or {term.kind for term in amounts_in(question.quote, words)} <= {"number", amount.kind}
    ]
    if not fitting:
        return None
    question = max(fitting, key=lambda question: _divides(amount, _ends(question.quote, words)))
    if kinds != {amount.kind}:
        return question, re.sub(r"(?i)\s+each$", "", clause.rstrip(".?!"))
    mention = Mention(clause, amount.start, amount.end, amount.kind, amount.value)
    ends = _ends(question.quote, words)
    is_a_point = mention.is_alone and not (_divides(amount, ends) and amount.value < min(ends))
    if is_a_point or mention.is_an_end or mention.adds or re.search(r"(?i)\bat\b", clause):
        return None
    per_nucleon = [term.end for term in terms_of(clause, words) if term.kind == "per_nucleon"]
    return question, f"in steps of {clause[amount.start : max([amount.end, *per_nucleon])]}"


def _spaced(question: Question, spacing: str, sweeps: Sequence[Sweep], words: Vocabulary) -> Rewrite:
    """The question quotes either the range, or the spacing that did not do."""
    old, new = ({term.kind for term in terms_of(text, words)} for text in (question.quote, spacing))
    is_range = not old & _SPACING
    if old & _LOGARITHMIC and new & _SPACING == {"points"}:  # a count alone leaves the scale as it was
        spacing += " log-spaced"
    # Words behind the range would part "1 to 5 cm" from "of lead". A statement finds its range by the unit.
    has_unit = any(term.kind == "length" for term in amounts_in(spacing, words))
    ranges = [sweep for sweep in sweeps if sweep.effect == "new" and _is_range(sweep)]
    rivals = [sweep for sweep in ranges if (sweep.kind == "length" if has_unit else sweep.question)]
    if [(sweep.kind, sweep.quote) for sweep in rivals] == [("length", question.quote)]:
        return "", spacing
    return question.quote, f"{question.quote} {spacing}" if is_range else spacing


def _is_range(sweep: Sweep) -> bool:
    return isinstance(sweep.values[0], Range) or bool(sweep.question and sweep.question.about == STEP)


def _ends(span: str, words: Vocabulary) -> list[float]:
    amounts = amounts_in(span, words)
    return [term.value * (amounts[-1].unit_size if term.kind == "number" else 1) for term in amounts]


def _divides(step: Term, ends: list[float]) -> bool:
    if len(ends) != 2 or step.kind == "number" or step.value <= 0:
        return False
    start, stop = ends
    return reaches(start, stop, step.value, False) and steps(start, stop, step.value, False) <= _USUAL_STEPS


def exchanged(reply: str, sweeps: Sequence[Sweep], quotes: Sequence[str], words: Vocabulary) -> list[Rewrite]:
    """ "13.6 TeV instead of 14" adds one point and removes the other, unless another setting has it too."""
    terms = amounts_in(reply, words)
    kinds, form = {term.kind for term in terms} - {"number"}, outline(reply, terms)
    old_is_first = wording("old_then_new").fullmatch(form)
    if len(kinds) != 1 or not (old_is_first or wording("new_then_old").fullmatch(form)):
        return []
    (old, new), kind = shared_units.values(terms)[:: 1 if old_is_first else -1], kinds.pop()
    fixed = " ; ".join(quotes)
    for sweep in sweeps:
        fixed = fixed.replace(sweep.quote, "")
    is_shared = any((term.kind, term.value) == (kind, old) for term in terms_of(fixed, words))
    if is_shared or not are_points([old], kind, sweeps):
        return []
    unit = words.base_units[kind]
    return [("", f"add {new:.12g} {unit} to the scan"), ("", f"remove {old:.12g} {unit}")]


def moved_end(reply: str, sweeps: Sequence[Sweep], quotes: Sequence[str], words: Vocabulary) -> list[Rewrite]:
    """ "Start at 8 TeV" and "go to 20 TeV" leave the rest of the only range of that kind as it is."""
    amounts = amounts_in(reply, words)
    if len(amounts) != 1 or reply[amounts[0].end :].strip(" .!"):
        return []
    amount, lead = amounts[0], reply[: amounts[0].start]
    sides = [side for side, name in enumerate(("start", "end")) if wording(name).fullmatch(lead)]
    owners = [sweep for sweep in sweeps if sweep.kind == amount.kind and sweep.effect != "respaces"]
    if not sides or len(owners) != 1:
        return []
    sweep, side = owners[0], sides[0]
    written, ends = amounts_in(sweep.quote, words), _ends(sweep.quote, words)
    if not (_is_range(sweep) and len(ends) == 2 and belongs([amount.value], sweep, quotes, words)):
        return []
    number = _NUMBER.match(sweep.quote, written[side].start)
    if not number or (amount.value - ends[1 - side]) * (ends[side] - ends[1 - side]) <= 0:
        return []
    size = written[-1 if written[side].kind == "number" else side].unit_size
    moved = f"{tidy(amount.value / size):.12g}"
    return [(sweep.quote, sweep.quote[: number.start()] + moved + sweep.quote[number.end() :])]
