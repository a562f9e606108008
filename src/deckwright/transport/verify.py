"""Checking the tallies of a run against its deck. An engine's exit status proves nothing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from deckwright.errors import DeckwrightError, EngineError
from deckwright.phits import Deck, read_deck
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.engine_names import TITLES
from deckwright.study.job import stage
from deckwright.study.paths import Study
from deckwright.study.status import VERIFY
from deckwright.transport import deck_files
from deckwright.transport.engines import STAGE
from deckwright.transport.results import figures, flags, scores
from deckwright.transport.results.figures import Figure
from deckwright.transport.results.scene import Scene
from deckwright.transport.results.scores import Score
from deckwright.transport.spec import Spec

_REDO = "Delete that file to have the deck run again."


def run(study: Study, point: str, config: Config) -> None:
    """Check every tally as it now lies on disk, and state the point's results."""
    with stage(study, point, VERIFY, "Verification", config) as job:
        deck = read_deck(job.scratch / job.point.deck, deck_files.limits(config))
        ran = files.read_json(study.receipt(point, STAGE))
        results, checks = _judge(deck, Spec.model_validate(job.plan.spec), ran, job.outputs)
        flagged = f", {len(results['flags'])} flagged" if results["flags"] else ""
        job.receipt = {
            "outcome": f"{len(checks)} checks passed{flagged}",
            "results": results,
            "checks": checks,
            "limits": asdict(deck.limits),
        }


def _judge(deck: Deck, spec: Spec, ran: dict[str, Any], folder: Path) -> tuple[dict[str, Any], list[str]]:
    scene, engine, histories = Scene(deck), ran["engine"], ran["histories"]
    # A dump file brings its own number of histories.
    counted = deck.icntl in (0, 5) and all(source.settings.choice("s-type") != 17 for source in deck.sources)
    planned = deck_files.histories(deck) if counted else 0
    if planned and not (0 < histories <= planned and (histories == planned or spec.engine == "phits")):
        raise EngineError(f"{engine} reports {histories:,} histories, but the deck asks for {planned:,}.")
    try:
        found = scores.load(scene, spec, folder, deck.limits)
    except DeckwrightError as error:
        raise EngineError(f"{error} {_REDO}") from error
    checks = [f"{engine} ran {histories:,} histories, and ended cleanly."]
    raised = list(flags.of_run(histories, planned, ran["lost_particles"], ran["warnings"]))
    for score in found:
        _check_origin(score, TITLES[spec.engine], histories if planned else None)
        if not (changes := " and ".join(_changes(score))):
            checks.append(f"{score.file} is complete, is of this run, and has the deck's unit and bins.")
        # PHITS overrides some settings without a word: with `dump`, the unit is always 1.
        elif spec.deck and spec.engine == "phits":
            raised.append(flags.Flag("settings_changed", f"PHITS wrote {score.file} with {changes}."))
        else:
            raise EngineError(f"{score.file} has {changes}, so it answers another question.")
        raised += flags.of_tally(score)
    if not ran["lost_particles"]:
        checks.append("No particle was lost.")
    derived = [figure for score in found for figure in figures.derive(score, scene, histories)]
    results = {
        **{key: ran[key] for key in ("engine", "histories", "seed", "lost_particles")},
        **({"shards": ran["shards"]} if "shards" in ran else {}),
        **_columns(derived),
        "flagged": " ".join(dict.fromkeys(flag.code for flag in raised)),
        "tallies": [name for name in deck_files.tally_files(deck) if name in ran["files"]],
        "figures": [figure._asdict() for figure in derived],
        "flags": [flag._asdict() for flag in raised],
    }
    return results, checks


def _check_origin(score: Score, engine: str, histories: int | None) -> None:
    tally = score.tally
    pairs = {
        "tally": (tally.spec.kind, score.asked.kind),
        "engine": ((tally.engine or "PHITS").split()[0], engine),
        "history count": (round(tally.histories), histories) if histories and tally.histories else (0, 0),
    }
    for what, (found, wanted) in pairs.items():
        if found != wanted:
            raise EngineError(
                f"the {what} of {score.file} is {found}, not {wanted}, so it comes from another run. {_REDO}"
            )
    if not all(np.isfinite(series.values).all() for series in tally.series):
        raise EngineError(f"{score.file} holds values that are not numbers. Check the volumes and areas.")


def _changes(score: Score) -> Iterator[str]:
    """Where the settings at the top of the file are not the deck's."""
    echo, asked = score.tally.spec, score.asked
    for key in ("mesh", "unit"):
        if asked.settings.get(key) and (found := echo.settings.choice(key)) != asked.settings.choice(key):
            yield f"{key} = {found} instead of {asked.settings.choice(key)}"
    for letter, mesh in asked.meshes.items():
        used = echo.meshes.get(letter, mesh)
        # PHITS echoes few digits, and may move the last edge of a mesh that is given by its width.
        counted = mesh.setting.word.lstrip("-") in ("1", "2", "3")
        ends = np.isclose([used.low, used.high], [mesh.low, mesh.high], rtol=1e-3, atol=0)
        if not ends[0] or (counted and not (ends[1] and used.bins == mesh.bins)):
            yield (
                f"{used.bins} {letter} bins from {used.low:g} to {used.high:g} "
                f"instead of {mesh.bins} from {mesh.low:g} to {mesh.high:g}"
            )


def _columns(derived: list[Figure]) -> dict[str, float | str]:
    """Each figure as three columns of summary.csv. A repeated name is numbered."""
    seen: Counter[str] = Counter()
    columns: dict[str, float | str] = {}
    for figure in derived:
        seen[figure.name] += 1
        name = figure.name if seen[figure.name] == 1 else f"{figure.name}_{seen[figure.name]}"
        columns |= {name: figure.value, f"{name}_error": figure.error, f"{name}_unit": figure.unit}
    return columns
