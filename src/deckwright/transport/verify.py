"""Checking the tallies of a run against its deck. An engine's exit status proves nothing."""

from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from deckwright.errors import DeckwrightError, EngineError
from deckwright.phits import Deck, read_deck
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.job import stage
from deckwright.study.paths import Study
from deckwright.study.status import VERIFY
from deckwright.transport import deck_files
from deckwright.transport.engines import STAGE, TITLES
from deckwright.transport.results import figures, flags, scores
from deckwright.transport.results.figures import Figure
from deckwright.transport.results.scene import Scene
from deckwright.transport.results.scores import Score
from deckwright.transport.spec import Spec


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
        }


def _judge(deck: Deck, spec: Spec, ran: dict[str, Any], folder: Path) -> tuple[dict[str, Any], list[str]]:
    scene, engine, histories = Scene(deck), ran["engine"], ran["histories"]
    planned = deck_files.histories(deck) if deck.icntl in (0, 5) else 0
    if planned and not (0 < histories <= planned and (histories == planned or spec.engine == "phits")):
        raise EngineError(f"{engine} reports {histories:,} histories, but the deck asks for {planned:,}.")
    try:
        found = scores.load(scene, spec, folder, deck.limits)
    except DeckwrightError as error:
        raise EngineError(f"{error} Delete that file to have the deck run again.") from error
    checks = [f"{engine} ran {histories:,} histories, and ended cleanly."]
    for score in found:
        _check(score, TITLES[spec.engine], histories if planned else None)
        checks.append(
            f"{score.file} is complete, comes from this run, and has the deck's tally, unit and bins."
        )
    if not ran["lost_particles"]:
        checks.append("No particle was lost.")
    raised = [
        *flags.of_run(histories, planned, ran["lost_particles"], ran["warnings"]),
        *(flag for score in found for flag in flags.of_tally(score)),
    ]
    derived = [figure for score in found for figure in figures.derive(score, scene, histories)]
    results = {
        **{key: ran[key] for key in ("engine", "histories", "seed", "lost_particles")},
        **_columns(derived),
        "flagged": " ".join(dict.fromkeys(flag.code for flag in raised)),
        "tallies": [name for name in deck_files.tally_files(deck) if name in ran["files"]],
        "figures": [figure._asdict() for figure in derived],
        "flags": [flag._asdict() for flag in raised],
    }
    return results, checks


def _check(score: Score, engine: str, histories: int | None) -> None:
    tally, asked = score.tally, score.asked

    def require(what: str, found: object, wanted: object) -> None:
        if found != wanted:
            raise EngineError(
                f"{score.file} has {what} {found}, not {wanted}. It answers another question, or comes from "
                "another run. Delete it to have the deck run again."
            )

    require("the tally", tally.spec.kind, asked.kind)
    require("the engine", (tally.engine or "PHITS").split()[0], engine)
    for key in ("mesh", "unit"):
        if asked.settings.get(key):
            require(f"{key} =", tally.spec.settings.choice(key), asked.settings.choice(key))
    for letter, mesh in asked.meshes.items():
        echoed = tally.spec.meshes.get(letter)
        # PHITS echoes few digits, and turns a width into a count.
        if echoed and not np.allclose([echoed.low, echoed.high], [mesh.low, mesh.high], 1e-3, 0):
            require(
                f"{letter} bins from", f"{echoed.low:g} to {echoed.high:g}", f"{mesh.low:g} to {mesh.high:g}"
            )
        if echoed and mesh.setting.word.lstrip("-") in ("1", "2", "3"):
            require(f"a count of {letter} bins of", echoed.bins, mesh.bins)
    if histories and tally.histories is not None:
        require("a history count of", round(tally.histories), histories)
    if not all(np.isfinite(series.values).all() for series in tally.series):
        raise EngineError(
            f"{score.file} holds values that are not numbers. Check the deck's volumes and areas."
        )


def _columns(derived: list[Figure]) -> dict[str, float]:
    """Each figure as two columns of summary.csv. A repeated name is numbered."""
    seen: Counter[str] = Counter()
    columns = {}
    for figure in derived:
        seen[figure.name] += 1
        name = figure.name if seen[figure.name] == 1 else f"{figure.name}_{seen[figure.name]}"
        columns |= {name: figure.value, f"{name}_error": figure.error}
    return columns
