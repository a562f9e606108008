"""The Composite Metric Score of one run against another. `docs/scoring.md` defines it."""

from dataclasses import asdict, dataclass, field
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any, get_args

import numpy as np

from deckwright.bench.scoring.agreement import agreement, chi_square
from deckwright.bench.scoring.bins import Bins, same_bins
from deckwright.bench.scoring.runs import Run, read_run
from deckwright.errors import UsageError
from deckwright.phits.syntax.text import printable
from deckwright.study.bench_config import Composite, Track, Weights
from deckwright.study.config import Config
from deckwright.transport import deck_files

__all__ = ["Score", "TallyScore", "score"]

_ASPECTS = ("quantity", "unit", "particle", "bins")


@dataclass(frozen=True)
class TallyScore:
    """One tally of the reference, against the candidate's that answers it, if there is one."""

    reference: str
    candidate: str | None
    bins: int
    pf: float = 0.0
    shape: float = 0.0
    integral: float = 0.0
    peak: float = 0.0
    chi2: float | None = None
    chi2_bins: int = 0
    matches: dict[str, bool] = field(default_factory=lambda: dict.fromkeys(_ASPECTS, False))
    right: bool = False  # it would be solved on its own, and all its settings match
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Score:
    """`reasons` say why `ex` is 0. The tallies that are there are compared even then."""

    track: str
    ex: int
    pf: float
    cms: float
    solved: bool
    strict: bool
    reasons: list[str]
    tallies: list[TallyScore]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def score(candidate: Path, reference: Path, track: str, config: Config) -> Score:
    """Each folder holds a run's output. A bad candidate scores low, and a bad reference is an error."""
    if (track := track.lower()) not in get_args(Track):
        raise UsageError(printable(f"There is no track '{track}'. Choose from {', '.join(get_args(Track))}."))
    weights, limits = config.score, deck_files.limits(config)
    composite: Composite = getattr(weights, track)
    wanted = _expected(read_run(reference, limits), reference)
    run = read_run(candidate, limits)
    tallies = _paired(run.tallies, wanted, weights, composite)
    reasons = [*run.failures, *run.errors]
    if not run.attested:
        reasons.append("Nothing says how the run ended. Keep its phits.out or transport.json in the folder.")
    if absent := [each.reference for each in tallies if each.candidate is None]:
        reasons += [f"No tally answers {', '.join(absent)}.", *run.unreadable]
    ex = int(not reasons)
    pf = round(ex * fmean(each.pf for each in tallies), 12)
    cms = composite.of(ex, pf)
    strict = bool(ex) and all(each.right for each in tallies)
    return Score(track, ex, pf, cms, cms >= weights.solved, strict, reasons, tallies)


def _expected(run: Run, folder: Path) -> list[Bins]:
    faults = [*run.failures, *run.unreadable]
    faults += [
        f"{each.name} holds nothing but NaN."
        for each in run.tallies
        if not np.isfinite(each.table["value"]).any()
    ]
    if faults:
        raise UsageError(printable(f"{folder} cannot be the reference. {faults[0]} Give a complete run."))
    if not run.tallies:
        text = f"{folder} holds no tally file. Give a run's own folder, such as results/NAME/runs/nominal."
        raise UsageError(printable(text))
    return run.tallies


def _paired(
    given: list[Bins], wanted: list[Bins], weights: Weights, composite: Composite
) -> list[TallyScore]:
    """Each file answers at most one. The likest settings decide, then the file's name, then the numbers."""
    pairs = [
        (ours, theirs, _compared(ours, theirs, weights, composite)) for ours, theirs in product(given, wanted)
    ]
    pairs.sort(key=lambda pair: (-sum(pair[2].matches.values()), pair[0].name != pair[1].name, -pair[2].pf))
    found: dict[Bins, TallyScore] = {}
    used: set[Bins] = set()
    for ours, theirs, result in pairs:
        if theirs not in found and ours not in used:
            found[theirs] = result
            used.add(ours)
    return [found.get(each) or TallyScore(printable(each.name), None, len(each.table)) for each in wanted]


def _compared(candidate: Bins, reference: Bins, weights: Weights, composite: Composite) -> TallyScore:
    ours, theirs = candidate.row(like=reference), reference.row(like=reference)
    settings = {
        "quantity": (candidate.quantity, reference.quantity),
        "unit": (candidate.unit, reference.unit),
        "particle": (", ".join(candidate.particles), ", ".join(reference.particles)),
    }
    matches = {aspect: a == b for aspect, (a, b) in settings.items()} | {"bins": same_bins(ours, theirs)}
    notes = [f"The {aspect} is {a}, not {b}." for aspect, (a, b) in settings.items() if a != b]
    if len(ours) != len(theirs):
        notes.append(f"It has {len(ours):,} bins, not {len(theirs):,}, so only the sums are compared.")
    elif not matches["bins"]:
        notes.append("Its bins lie elsewhere. They are compared in their order.")
    if not (known := np.isfinite(theirs["value"].to_numpy())).all():
        notes.append(f"The reference has no number in {(~known).sum():,} bins, which are left out.")
        ours, theirs = ours[known] if len(ours) == len(theirs) else ours, theirs[known]
    values, expected = ours["value"].to_numpy(), theirs["value"].to_numpy()
    if not np.isfinite(values).all():
        notes.append("It holds values that are not numbers.")
    if not expected.any():
        notes.append("The reference is zero in every bin, so it tests little.")
    elif not values.any():
        notes.append("It is zero in every bin.")
    agreed = agreement(values, expected)
    pf = agreed.weighed(weights.for_bins(len(expected)))
    chi2 = chi_square(values, ours["rel_err"].to_numpy(), expected, theirs["rel_err"].to_numpy())
    right = all(matches.values()) and composite.of(1, pf) >= weights.solved
    names = printable(reference.name), printable(candidate.name)
    return TallyScore(*names, len(expected), pf, *agreed, *chi2, matches, right, notes)
