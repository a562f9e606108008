"""Edits to the place and the size of the source."""

from deckwright.errors import RefusedError
from deckwright.phits.model.transforms import IDENTITY
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import source
from deckwright.transport.edit.bodies import (
    beam_of,
)
from deckwright.transport.edit.places import axis_of, distance
from deckwright.transport.edit.reshaping import Reshaping
from deckwright.transport.edit.step import Step

# By s-type: the keywords of a source's outer and inner radius and its FWHM, and the axes with two ends.
_SOURCES: dict[tuple[int, ...], tuple[dict[str, list[str]], str]] = {
    (1, 4): ({"radius": ["r0"], "inner_radius": ["r1"]}, "z"),
    (2, 5): ({}, "xyz"),
    (3, 6): ({"fwhm": ["x1", "y1", "z1"]}, ""),
    (9, 10): ({"radius": ["r2"], "inner_radius": ["r1"]}, ""),
    (13, 14): ({"fwhm": ["r1"]}, "z"),
}


def _sources(step: Step) -> list[tuple[int, dict[str, list[str]], str]]:
    found = []
    for at, each in source.chosen(step):
        form = next(
            (form for types, form in _SOURCES.items() if each.settings.choice("s-type") in types), None
        )
        if not form or each.transform is not IDENTITY:
            raise RefusedError(
                "source_shape", "This source has a transform or an unusual shape. Set its keywords by name."
            )
        found.append((at, *form))
    return found


def _ends(step: Step, at: int, letter: str, paired: str) -> dict[str, float]:
    settings = step.deck.sources[at].settings
    follows = settings.choice("s-type") in (13, 14) and not settings.get("z1")  # z1 is then z0
    names = [f"{letter}0", *[f"{letter}1"] * (letter in paired and not follows)]
    return {name: settings.number(name) or 0.0 for name in names}


def move(step: Step) -> None:
    letter = "xyz"[axis_of(step)]
    for at, _, paired in _sources(step):
        ends = _ends(step, at, letter, paired)
        by = distance(step, sum(ends.values()) / len(ends), "the source's position")
        for name, end in ends.items():
            source.assign(step, at, name, end + by, "the source's position", "cm")
    Reshaping(step).finish_source()


def resize(step: Step) -> None:
    what = step.edit.what
    for at, keywords, paired in _sources(step):
        settings = step.deck.sources[at].settings
        letter = step.edit.axis or {"width": "x", "height": "y", "length": "z", "thickness": "z"}.get(
            what, ""
        )
        names = keywords.get(what.replace("diameter", "radius"), [])
        if what == "width" and not step.edit.axis and "radius" in keywords:
            what, names = "diameter", keywords["radius"]
        if step.edit.detail == "point" and len({*_ends(step, at, "z", paired).values()}) > 1:
            raise UnclearError("The source has a length too. Give z0 and z1 the value of the point.")
        if what == "size" and step.edit.how == "times":
            names = keywords.get("radius") or keywords.get("fwhm", [])
        if names[1:]:  # a Gaussian's widths across the beam
            beam = beam_of(step.deck)
            names = [
                name
                for k, name in enumerate(names)
                if name[0] == letter or not (letter or (beam and beam.axis == k))
            ]
        for name in names:
            about = f"the source's {what.replace('_', ' ').replace('diameter', 'radius')}"
            new = step.goal(settings.number(name), about, "cm", 0.5 if "diameter" in what else 1)
            source.assign(step, at, name, new, about, "cm")
            if name == "r2" and settings.number("r1") == settings.number("r2") != 0:  # a surface stays one
                source.assign(step, at, "r1", new, "its inner radius", "cm")
        if not names and letter and letter in paired:
            (first, low), (second, high) = (
                (name, settings.number(name) or 0.0) for name in (f"{letter}0", f"{letter}1")
            )
            half = step.positive_goal(high - low, f"the source's {what}", "cm") / 2
            source.assign(step, at, first, (low + high) / 2 - half, "the source's edge", "cm")
            source.assign(step, at, second, (low + high) / 2 + half, "the source's edge", "cm")
        elif not names:
            known = [key.replace("_", " ") for key in keywords] + ["width", "height"] * ("x" in paired)
            raise UnclearError(f"This source has no {what}. Name its {' or '.join(known)}.")
    Reshaping(step).finish_source()
