"""Carrying out typed edits one by one. Each is checked, and read back from the deck that it gives."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher

from deckwright.errors import DeckwrightError, RefusedError
from deckwright.phits import Deck, Edit, Finding, check
from deckwright.phits.meaning import differences
from deckwright.phits.syntax.text import Token
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import (
    covering,
    energies,
    holds,
    matter,
    meshes,
    moves,
    numbers,
    particles,
    settings,
    sizes,
    source,
    tallies,
    volumes,
)
from deckwright.transport.edit.step import Step
from deckwright.transport.outcome import Change, Outcome, Place, Question, Reason
from deckwright.transport.spec import DeckEdit

# In the order in which they are made. Ranges come first, so that no consequence overrides a stated one, and
# bins and new tallies last, so that they fit the changed problem.
_MAKERS: list[tuple[tuple[str, ...], Callable[[Step], None]]] = [
    (("keyword",), settings.keyword),
    (("seed",), settings.seed),
    (("range", "low", "high"), meshes.change_range),
    (("particle",), particles.change_particle),
    (("nuclide",), energies.change_nuclide),
    (("histories", "batches", "batch_size"), settings.histories),
    (("energy",), energies.change_energy),
    (("spread",), energies.change_spread),
    (("isotropic",), source.make_isotropic),
    (("direction",), source.change_direction),
    (("material",), matter.change_material),
    (("density",), matter.change_density),
    (("thickness", "wall", "length", "width", "height", "size", "fwhm"), sizes.resize),
    (("radius", "diameter", "inner_radius", "inner_diameter"), sizes.resize),
    (("position",), moves.move),
    (("headroom", "cover"), covering.cover),
    (("volume",), covering.volume),
    (("binning",), meshes.keep_binning),
    (("scale", "bins", "bin_width"), meshes.change_bins),
    (("new_tally",), tallies.add),
]
_ORDER = {what: (place, make) for place, (whats, make) in enumerate(_MAKERS) for what in whats}
_MOST_EDITS = 50
# These follow from what was asked for, and leave a deck that runs.
_ONLY_NOTED = ("energy-range", "mesh-misses-beam")


def apply(deck: Deck, edits: Sequence[DeckEdit], seed: int | None = None) -> Outcome:
    """All of the edits, or none of them and every question that they raise."""
    if len(edits) > _MOST_EDITS:
        return Outcome(deck, deck, refusals=[Reason("limit", f"Make at most {_MOST_EDITS} edits at once.")])
    wanted = [edit for edit in edits if edit.what in _ORDER and (edit.how != "keep" or _follows(edit))]
    wanted += [DeckEdit(what="seed", value=seed, quote=f"seed {seed}")] if seed else []
    wanted.sort(key=lambda edit: (_ORDER[edit.what][0], edit.what == "histories"))
    outcome = _in_turn(deck, wanted, edits)
    # What is moved may have to make way first.
    placing = [edit for edit in wanted if _ORDER[edit.what][1] in (sizes.resize, moves.move)]
    if outcome.questions and len(placing) > 1:
        at = wanted.index(placing[0])
        wanted[at : at + len(placing)] = placing[::-1]
        if (other := _in_turn(deck, wanted, edits)).status == "done":
            return other
    return outcome


def _follows(edit: DeckEdit) -> bool:
    return edit.what in ("headroom", "cover", "volume", "binning")


def _in_turn(deck: Deck, wanted: list[DeckEdit], edits: Sequence[DeckEdit]) -> Outcome:
    outcome = Outcome(deck, deck)
    made: list[Step] = []
    pinned: set[tuple[int, str]] = set()
    for edit in wanted:
        step = Step(outcome.deck, deck, edit, list(edits), pinned)
        try:
            outcome.deck = _made(step)
            made.append(step)
        except UnclearError as question:
            outcome.questions.append(Question(str(question), edit.quote, choices=tuple(question.choices)))
        except RefusedError as refusal:
            outcome.refusals.append(Reason(refusal.code, f'"{edit.quote or edit.what}": {refusal}'))
        except DeckwrightError as error:
            outcome.failures.append(Reason("edit_failed", f'"{edit.quote or edit.what}": {error}'))
    if outcome.status == "done":
        _judge(outcome, made)
    if outcome.status != "done":
        outcome.deck, outcome.notes = deck, []
        return outcome
    acted = {step.edit.quote for step in made if step.said}
    for step in made:
        # A particle is often named only to go with an energy.
        in_passing = _follows(step.edit) or (acted and step.edit.what == "particle")
        if not (step.said or step.edit.quote in acted or in_passing):
            step.notes.append(f'The deck already has what "{step.edit.quote or step.edit.what}" asks for.')
        outcome.changes += [Change(_place(where, deck), text) for where, text in step.said]
    outcome.notes = list(dict.fromkeys([*(note for step in made for note in step.notes), *outcome.notes]))
    return outcome


def _made(step: Step) -> Deck:
    _ORDER[step.edit.what][1](step)
    before = step.deck
    free = [token for _, token, _ in volumes.stated(before)] + volumes.areas(before)
    free = free if step.edit.what != "position" else []  # a constant that gives a volume is a size
    after = before.edited(
        *dict.fromkeys(step.texts), *numbers.written(before, step.numbers, free, step.notes)
    )
    if follow := volumes.follow(step, after):
        after = after.edited(*follow)
    found = differences(before, after)
    stray = [
        each
        for each in found
        for subject in [re.sub(r"^tally .* ", "tally ", each.subject)]
        if not {(subject, each.name), (subject, "")} & step.touched
    ]
    if step.anything:
        step.notes += [f"That sets {each}." for each in stray[:20]]
    elif stray:
        more = f", and {len(stray) - 1} more" if stray[1:] else ""
        raise UnclearError(f"That would also change something else ({stray[0]}{more}). Change them together?")
    if not all(is_met(after) for is_met in step.expected):
        raise DeckwrightError("Read back, the deck does not have the new value. Make this change by hand.")
    return after


def _judge(outcome: Outcome, made: list[Step]) -> None:
    """The whole result: no edit has undone another, and the checker finds nothing new."""
    for edit in (each for each in made[0].all_edits if each.how == "keep") if made else ():
        try:
            holds.require(Step(outcome.deck, outcome.original, edit, made[0].all_edits, set()))
        except UnclearError as question:
            asked = Question(str(question), edit.quote, choices=tuple(question.choices))
            outcome.questions += [asked] * (asked not in outcome.questions)
    for step in made:
        if not all(is_met(outcome.deck) for is_met in step.expected):
            quote = step.edit.quote
            text = f'Another part of the instruction undoes "{quote}". Which one holds?'
            outcome.questions.append(Question(text, quote, choices=(f'ignore "{quote}"',)))
    if not outcome.changed:
        return
    old = check(outcome.original)
    for finding in _new(old, check(outcome.deck)):
        accepted = finding.code == "mesh-misses-geometry" and made[0].keeps("tallies")
        if finding.severity == "note" or finding.code in _ONLY_NOTED or accepted:
            outcome.notes.append(finding.message)
        else:
            text = f"After the edit: {finding.message} What else should change?"
            outcome.questions.append(Question(text, places=(_place(finding.token, outcome.original),)))
    if errors := sum(finding.severity == "error" for finding in old):
        outcome.notes.append(f"`deckwright check` finds errors in the deck as it was given ({errors}).")


def _new(old: list[Finding], found: list[Finding]) -> Iterator[Finding]:
    """An old fault may now be on another line, or have other numbers in its message."""

    def key(finding: Finding) -> tuple[str, str, frozenset[str]]:
        cells = re.findall(r"\d+", finding.message)[:2] if finding.code == "overlap" else ()
        return finding.code, finding.severity, frozenset(cells)

    known = Counter(map(key, old))
    messages = {finding.message for finding in old}
    for finding in sorted(found, key=lambda finding: finding.message not in messages):
        known[key(finding)] -= 1
        if known[key(finding)] < 0:
            yield finding


def _place(where: Token | Edit, original: Deck) -> Place:
    """In the deck as it was given, whatever lines earlier edits have added."""
    place = Place.of(where)
    given = next((file for file in original.files if file.path == place.file), where.file)
    if len(given.starts) == len(where.file.starts):
        return place
    spans = SequenceMatcher(None, given.lines(), where.file.lines()).get_opcodes()
    lines = (min(a + place.line - c, max(b, 1)) for _, a, b, c, d in spans if c < place.line <= d)
    return Place(place.file, next(lines, place.line))
