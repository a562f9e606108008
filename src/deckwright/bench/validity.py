"""Whether a task tells right from wrong: another seed must be solved, and no wrong deck may be."""

import re
from collections.abc import Iterator

from deckwright.bench import runs as running
from deckwright.bench.runs import Runs
from deckwright.bench.tasks import Task
from deckwright.errors import UsageError
from deckwright.phits import Deck, Edit, check
from deckwright.request.questions import Objections
from deckwright.schema import Strict
from deckwright.study.engine_names import EngineName
from deckwright.transport import edit, engines

_SEEDS = (20_011, 20_021)  # the second is for a reference that has the first
_LENGTHS = r"^1|/?cm[²³]?"


class Validity(Strict):
    task: str
    cms: dict[str, float] = {}  # of each control
    faults: list[str] = []


def of(task: Task, runs: Runs) -> Validity:
    cms, faults = {}, []
    try:
        runs.reference(task)
        for control, deck in _controls(task, runs):
            score = runs.score(deck, task)
            cms[control] = score.cms
            if control != "unrepaired" and not score.ex:
                faults.append(f"With {_WORDS[control]}, it does not run. {' '.join(score.reasons)}")
            elif score.solved != (control == "seed"):
                faults.append(f"With {_WORDS[control]}, CMS is {score.cms:.3f}. {_ADVICE[control]}")
    except UsageError as error:
        faults.append(str(error))
    return Validity(task=task.id, cms=cms, faults=faults)


_WORDS = {"seed": "another seed", "unit": "wrong units", "unedited": "no edit", "unrepaired": "no repair"}
_ADVICE = {
    "seed": "Run more histories, or take fewer bins.",
    "unit": "Avoid volumes and bin widths near 1, and empty tallies.",
    "unedited": "Make the edit change the tallies more.",
    "unrepaired": "Take another seed for the fault.",
}


def _controls(task: Task, runs: Runs) -> Iterator[tuple[str, str]]:
    deck = running.parse(task.reference, runs.config)
    seed = _SEEDS[deck.parameters.number("rseed") == _SEEDS[0]]
    if (reseeded := edit.apply(deck, [], seed)).status != "done":
        raise UsageError(f"The seed of {task.id} cannot be changed. Give rseed as a plain number.")
    yield "seed", running.text_of(reseeded.deck)
    if (wrong := _in_wrong_units(deck, runs.engine)) is not deck:
        yield "unit", running.text_of(wrong)
    if (given := task.given().deck) is not None:
        yield "unedited" if task.track == "edit" else "unrepaired", given


def _in_wrong_units(deck: Deck, engine: EngineName) -> Deck:
    """Each tally gets the nearest code of another unit that can run. Some tallies have none."""
    for at in range(len(deck.tallies)):
        tally = deck.tallies[at]
        if not ((setting := tally.settings.get("unit")) and (own := tally.unit)):
            continue
        units = tally.settings.type.units
        stated = next(code for code, unit in units.items() if unit is own)
        # A cell of no stated volume counts as 1 cm³, so a unit per volume gives the very same numbers.
        ignored = _LENGTHS if tally.cells and not (tally.volumes or deck.volumes) else "^$"
        others = [c for c in units if re.sub(ignored, "", units[c].unit) != re.sub(ignored, "", own.unit)]
        others.sort(key=lambda code: abs(code - stated))
        changed = (deck.edited(Edit.replace(setting.expression, str(code))) for code in others)
        deck = next((each for each in changed if _can_run(each, engine)), deck)
    return deck


def _can_run(deck: Deck, engine: EngineName) -> bool:
    engines.translate(engine, deck, objections := Objections())
    return not objections and all(finding.severity != "error" for finding in check(deck))
