"""From a valid spec to a checked PHITS deck."""

from typing import NamedTuple

from deckwright.phits import Limits, check, parse_deck
from deckwright.request.questions import Objections
from deckwright.study.config import Config
from deckwright.transport.decks import readback
from deckwright.transport.decks.objecting import objecting
from deckwright.transport.decks.problem import pose
from deckwright.transport.decks.writing import write
from deckwright.transport.spec import Observable, Spec

__all__ = ["Scored", "render", "scored"]

# The checker cannot know that a window below the source's energy was asked for.
_MEANT = ("energy-range",)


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
    """The deck, which has passed the checker and been read back against the spec. Nothing after an objection."""
    limits, too_large = config.limits, []
    if (spec.histories or 0) > limits.histories:
        too_large.append(
            ("histories", f"{spec.histories:,} histories are more than the {limits.histories:,} of a study")
        )
    problem = pose(spec, objections)
    for tally in problem.tallies if problem else ():
        if tally.size > limits.tally_bins:
            text = f"The {tally.measure.name} has {tally.size:,} bins, more than the {limits.tally_bins:,} of a tally"
            too_large.append(("tally_bins", text))
    for limit, text in too_large:
        code = "too_many_bins" if limit == "tally_bins" else "too_many_histories"
        objections.refuse(code, f"{text}. Ask for fewer, or raise limits.{limit} in the config.")
    if problem and not too_large:
        with objecting(objections, ""):
            text = write(problem)
            return text if _holds(text, spec, config, objections) else None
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


def _holds(text: str, spec: Spec, config: Config, objections: Objections) -> bool:
    deck = parse_deck(text, limits=Limits(tally_bins=config.limits.tally_bins))
    findings = [each for each in check(deck) if each.severity != "note" and each.code not in _MEANT]
    faults = [f"line {each.line}: {each.message}" for each in findings] or readback.differences(deck, spec)
    for fault in faults:
        objections.refuse(
            "deck_failed_checks",
            f"The deck for this spec failed its checks, so it will not be run: {fault} "
            "Check the places and ranges; if they are as meant, this is a fault in Deckwright.",
        )
    return not faults
