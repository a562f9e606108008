"""Each source's particle, shape and angular law, and the factor on all results."""

import math
from typing import Any

import numpy as np

from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings
from deckwright.phits.geometry.space import Geometry
from deckwright.phits.model.cells import OUTER_VOID
from deckwright.phits.model.meshes import read_regions
from deckwright.phits.model.sources import FWHM_PER_SIGMA, Source
from deckwright.phits.syntax.settings import Settings
from deckwright.request.questions import Objections
from deckwright.transport.geant4 import physics
from deckwright.transport.geant4.geometry import written
from deckwright.transport.geant4.spectra import required, spectrum, table
from deckwright.transport.geant4.support import (
    UnsupportedError,
    judge_keywords,
    place,
    refusing,
    stated,
    value,
)

_SHAPES = {1: "cylinder", 2: "box", 3: "gaussian", 9: "sphere", 13: "gaussian_beam", 18: "cone"}
_OLD_FORMS = {4: 1, 5: 2, 6: 3, 10: 9, 14: 13, 19: 18}
_ISOTROPIC = [[-1.0, 1.0, 1.0]]
_PROBES = 256


def translate(deck: Deck, objections: Objections) -> tuple[list[dict[str, Any]], float]:
    """The sources, and the factor that turns results per history into the deck's."""
    found, shares, factor = [], 0.0, 1.0
    if not deck.sources:
        objections.refuse("bad-deck", "The deck has no [Source]. Add one.")
    for section in deck.named("Source")[1:]:  # the manual does not say what PHITS makes of it
        with refusing(objections):
            raise UnsupportedError(section.header, "a second [Source]", "Use <source> lines in one section.")
    for source in deck.sources:
        with refusing(objections):
            settings = source.settings
            share = value(settings, "<source>", 1)
            if share < 0:
                raise UnsupportedError(settings.start, "a source of negative strength", "Make it positive.")
            entry = _shape(settings)
            judge_keywords(settings, "source", objections)
            entry |= _particles(source, deck, objections) | _law(settings, entry) | _placement(source, deck)
            found.append(entry | {"strength": share * entry.pop("rate")})
            shares += share
            # Wherever `totfact` stands, it is the whole deck's.
            factor = abs(value(settings, "totfact")) if settings.get("totfact") else factor
    with refusing(objections):
        for source in deck.sources:
            if (own := value(source.settings, "factor")) != 1 and len(deck.sources) > 1:
                raise UnsupportedError(
                    required(source.settings, "factor").key,
                    "'factor' in one of several sources",
                    "Use totfact.",
                )
            factor *= own
        if found and not shares:
            raise UnsupportedError(deck.sources[0].token, "sources of no strength", "Raise a <source>.")
    return found, factor * sum(source["strength"] for source in found) / (shares or 1)


def _particles(source: Source, deck: Deck, objections: Objections) -> dict[str, Any]:
    given, particle = required(source.settings, "proj"), source.particle
    code = physics.pdg_code(particle) if particle and particle.kind != "other" else None
    if particle is None or code is None or len(given.value.words()) > 1:
        raise UnsupportedError(given.key, stated(given), "Name one particle, such as photon or 12C.")
    energies = spectrum(source, deck, objections)
    if energies.bins[:, 1].max() < (cutoff := physics.cutoff(particle.kind, deck)):
        remedy = "Set negs = 1, or lower its emin." if abs(code) in (11, 22) else "Lower its emin."
        raise UnsupportedError(
            given.key, f"a source of {particle.name} below its cut-off of {cutoff:g} MeV", remedy
        )
    bins = energies.bins * [particle.nucleons, particle.nucleons, 1]
    return {
        "particle": code,
        "energies": {"bins": bins.tolist(), "logarithmic": energies.logarithmic},
        "rate": energies.rate,
    }


def _shape(settings: Settings) -> dict[str, Any]:
    given, form = required(settings, "s-type"), int(value(settings, "s-type"))
    if (shape := _SHAPES.get(_OLD_FORMS.get(form, form))) is None:
        keyword = settings.keyword("s-type")
        name = keyword.choices.get(form) if keyword else None
        raise UnsupportedError(given.key, stated(given) + (f" ({name})" if name else ""))
    x0, y0, z0, x1, y1 = (value(settings, name, 0) for name in ("x0", "y0", "z0", "x1", "y1"))
    r0, r1, r2 = (value(settings, name, 0) for name in ("r0", "r1", "r2"))
    z1 = value(settings, "z1", z0 if shape == "gaussian_beam" else 0)
    found: dict[str, Any] = {"shape": shape, "origin": [x0, y0, z0], "size": [0, 0, 0], "axis": [0, 0, 1]}
    found |= {"inner": 0, "outer": 0, "opening": 1}
    match shape:
        case "cylinder":
            return found | {"size": [0, 0, z1 - z0], "inner": r1, "outer": r0}
        case "box":
            return found | {"size": [x1 - x0, y1 - y0, z1 - z0]}
        case "gaussian":
            return found | {"size": [width / FWHM_PER_SIGMA for width in (x1, y1, z1)]}
        case "gaussian_beam":
            return found | {"size": [r1 / FWHM_PER_SIGMA, r1 / FWHM_PER_SIGMA, z1 - z0]}
        case "sphere":
            return found | {"inner": r1, "outer": r2}
    if not (length := math.hypot(x1, y1, z1)):
        raise UnsupportedError(given.key, "a cone with no axis", "Give x1, y1 or z1.")
    axis = [x1 / length, y1 / length, z1 / length]
    return found | {"axis": axis, "inner": r1, "outer": r0, "opening": math.cos(math.radians(r2))}


def _law(settings: Settings, shape: dict[str, Any]) -> dict[str, Any]:
    """Cosines count from the z axis, or on a sphere from its outward normal."""
    on_sphere, word = shape["shape"] == "sphere", settings.choice("dir")
    law: dict[str, Any] = {"law": "cosines", "azimuth": None, "spread": 1.0}
    law["cosines"] = {"bins": _ISOTROPIC, "logarithmic": False}
    if word == "all" or value(settings, "ispfs"):
        return law
    if word == "-all" and on_sphere:
        return law | {"law": "inward"}
    if word == "iso" and on_sphere and 0 < shape["outer"] <= shape["inner"]:
        return law | {"law": "inward", "opening": shape["outer"] / shape["inner"], "outer": shape["inner"]}
    if word == "data":
        law["cosines"]["bins"] = _angular_bins(settings)
    elif (cosine := settings.number("dir")) is not None and abs(cosine) <= 1:
        law["cosines"]["bins"] = [[cosine, cosine, 1.0]]
    else:
        raise UnsupportedError((given := required(settings, "dir")).key, f"{stated(given)} on this shape")
    if settings.get("phi") and settings.choice("phi") != "all" and not on_sphere:
        law["azimuth"] = math.radians(value(settings, "phi"))
    half_angle = 180 if settings.choice("dom") == "all" else value(settings, "dom")
    if half_angle < 0:
        raise UnsupportedError(
            (given := required(settings, "dom")).key, f"{stated(given)} (a biased or duct source)"
        )
    return law | {"spread": math.cos(math.radians(min(half_angle, 180)))}


def _angular_bins(settings: Settings) -> list[list[float]]:
    given = required(settings, "a-type")
    if given.number not in (1, 4, 11, 14):
        raise UnsupportedError(given.key, stated(given), "Give the angles as bins, with a-type = 1 or 11.")
    numbers = table(required(settings, "na"), 2, 1)
    edges, strengths = (
        numbers[::2] if given.number in (1, 4) else np.cos(np.radians(numbers[::2])),
        numbers[1::2],
    )
    if np.abs(edges).max() > 1 or not strengths.any() or (strengths < 0).any():
        raise UnsupportedError(
            given.key, "these angles", "Cosines lie within ±1, and strengths are positive."
        )
    return list(np.c_[edges[:-1], edges[1:], strengths].tolist())


def _placement(source: Source, deck: Deck) -> dict[str, Any]:
    if source.transform is None:
        raise UnsupportedError(source.token, "the transform of this source", "Write all its numbers out.")
    cells: list[int] = []
    if (reg := source.settings.get("reg")) and reg.word != "all":
        spans = [span for span, _ in read_regions([reg.value, *reg.rows], Findings())]
        cells = [at for at, number in enumerate(deck.cells) if any(number in span for span in spans)]
        if not cells or "<" in reg.value.text:
            raise UnsupportedError(reg.key, stated(reg), "Name cells of the deck.")
    return {
        "rotation": source.transform.rotation.tolist(),
        "shift": source.transform.shift.tolist(),
        "cells": cells,
        "tries": max(1, int(value(source.settings, "ntmax"))),
    }


def judge_positions(geometry: Geometry, objections: Objections) -> None:
    """A source in the outer void would give zeros. The driver counts what this sample misses."""
    live = [cell.number for cell in geometry.cells.values() if cell.material != OUTER_VOID]
    for source in geometry.deck.sources:
        if source.settings.get("reg") or not (sample := source.sample(_PROBES)):
            continue
        points, headings = sample
        outside = ~np.isin(geometry.locate(points + 1e-8 * (1 + np.abs(points).max()) * headings), live)
        where = (
            f"outside every cell, or in the outer void, for example at {written(points[outside.argmax()])}"
        )
        if outside.all():
            text = f"{place(source.token)}: the source starts {where}. Move it or enlarge the world."
            objections.refuse("source-outside", text)
        elif outside.any():
            objections.note(
                f"{place(source.token)}: about {outside.mean():.0%} of the source starts {where}."
            )
