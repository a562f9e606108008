"""From a valid spec to a checked PHITS deck."""

from typing import NamedTuple

from deckwright.errors import RefusedError
from deckwright.phits import Deck, check, parse_deck
from deckwright.request.questions import Objections
from deckwright.study.config import Config
from deckwright.transport import deck_files
from deckwright.transport.decks import readback
from deckwright.transport.decks.objecting import UnclearError, objecting
from deckwright.transport.decks.problem import Problem, pose
from deckwright.transport.decks.writing import write
from deckwright.transport.spec import Observable, Spec

__all__ = ["Scored", "checked", "render", "scored"]

# Warnings about the user's own choices: a window below the source's energy, or a grid beside the beam.
_MEANT, _NOTED, _ASKED = "energy-range", "mesh-misses-beam", "mesh-misses-geometry"


class Scored(NamedTuple):
    """What the file of one observable holds."""

    observable: Observable
    file: str
    title: str
    unit: str
    depth_origin_cm: float  # the z at which depth is zero
    regions: tuple[str, ...]  # the rows of a tally by region, in order
    radii_cm: tuple[float, ...]  # their edges, where they are spherical shells


def render(spec: Spec, config: Config, objections: Objections) -> str | None:
    deck = checked(spec, config, objections)
    return deck.files[0].text if deck else None


def checked(spec: Spec, config: Config, objections: Objections, name: str = "deck.inp") -> Deck | None:
    """The deck, checked and read back against the spec. Nothing after an objection."""
    problem = pose(spec, objections)
    if not _within_limits(spec, problem, config, objections) or problem is None:
        return None
    with objecting(objections, "observables"):
        deck = parse_deck(write(problem), name, deck_files.limits(config))
        _verify(deck, spec, objections)
        return deck
    return None


def scored(spec: Spec) -> list[Scored]:
    """One for each observable, in the order of the deck's tallies. A user's own deck has none."""
    problem = pose(spec, Objections())
    return [
        Scored(
            tally.wanted,
            file,
            tally.title,
            tally.unit_label,
            tally.site.depth_origin,
            tuple(region.label for region in tally.site.regions),
            tuple(tally.site.radii.edges if tally.site.radii else ()),
        )
        for tally, file in (zip(problem.tallies, problem.files, strict=True) if problem else ())
    ]


def _within_limits(spec: Spec, problem: Problem | None, config: Config, objections: Objections) -> bool:
    limits = config.limits
    sizes = [(spec.histories or 0, limits.histories, "histories", "histories", "The study")]
    for tally in problem.tallies if problem else ():
        sizes.append((tally.size, limits.tally_bins, "bins", "tally_bins", f"The {tally.measure.name}"))
    for size, limit, noun, key, owner in sizes:
        if size > limit:
            objections.refuse(
                "limit",
                f"{owner} has {size:,} {noun}, and the limit is {limit:,}. "
                f"Ask for fewer, or raise limits.{key} in the config.",
            )
    return all(size <= limit for size, limit, *_ in sizes)


def _verify(deck: Deck, spec: Spec, objections: Objections) -> None:
    faults = []
    for finding in check(deck):
        if finding.code == _ASKED:
            raise UnclearError(finding.message)
        if finding.code == _NOTED:
            objections.note(finding.message)
        elif finding.severity != "note" and finding.code != _MEANT:
            faults.append(f"line {finding.line}: {finding.message}")
    if faults := faults or readback.differences(deck, spec):
        raise RefusedError(
            "deck_failed_checks",
            f"The deck for this spec failed its checks, so it will not be run: {' '.join(faults)} "
            "Check the places and ranges; if they are as meant, this is a fault in Deckwright.",
        )
