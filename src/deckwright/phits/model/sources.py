"""Where a source's particles start, where they head and with what energy."""

import math
from dataclasses import dataclass

import numpy as np

from deckwright.phits.model.particles import Particle, particle
from deckwright.phits.model.transforms import Array, Transform
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.settings import Settings
from deckwright.phits.syntax.text import Token

FWHM_PER_SIGMA = math.sqrt(8 * math.log(2))


@dataclass(frozen=True)
class Source:
    settings: Settings
    transform: Transform | None

    @property
    def token(self) -> Token:
        shape = self.settings.get("s-type")
        return shape.key if shape else self.settings.start

    @property
    def particle(self) -> Particle | None:
        if self.settings.number("ispfs"):
            return particle("neutron")
        given = self.settings.get("proj")
        return particle(given.value.text.split()[0]) if given and given.word else None

    @property
    def energies(self) -> tuple[float, float] | None:
        """Lowest and highest energy in MeV per nucleon, where the deck itself gives them."""
        settings, form = self.settings, self.settings.choice("e-type")
        if settings.number("ispfs") or (form is not None and settings.get("e0")):
            return None
        values: list[float | None] = []
        if form is None:
            values = [settings.number("e0")]
        elif form in (1, 4, 8, 9, 21, 22, 23, 24) and (table := settings.get("ne")):
            step = 3 if form in (22, 23) else 2
            values = [number(word) for at, word in enumerate(table.data) if at % step != step - 1]
        elif form in (2, 3, 5, 6, 7):
            names = ("eg2", "eg3") if form == 2 else ("et1", "et2") if form in (3, 7) else ("eg1", "eg2")
            values = [settings.number(name) for name in names]
        known = [value for value in values if value is not None]
        return (min(known), max(known)) if known and len(known) == len(values) else None

    def sample(self, count: int) -> tuple[Array, Array] | None:
        """Starting points and directions, for the shapes and angular laws that the deck fully gives."""
        settings, random = self.settings, np.random.default_rng(0)
        names = ("x0", "y0", "z0", "x1", "y1", "z1", "r0", "r1", "r2")
        given = {name: setting.number for name in names if (setting := settings.get(name))}
        if self.transform is None or None in given.values():
            return None
        x0, y0, z0, x1, y1, z1, r0, r1, r2 = (given.get(name) or 0.0 for name in names)
        shape, u = settings.choice("s-type"), random.random((3, count))
        axis = np.tile([0.0, 0.0, 1.0], (count, 1))
        if shape in (1, 4):
            radius, angle = np.sqrt(r1 * r1 + u[0] * (r0 * r0 - r1 * r1)), 2 * np.pi * u[1]
            points = np.c_[x0 + radius * np.cos(angle), y0 + radius * np.sin(angle), z0 + u[2] * (z1 - z0)]
        elif shape in (2, 5):
            points = [x0, y0, z0] + u.T * [x1 - x0, y1 - y0, z1 - z0]
        elif shape in (3, 6):
            points = [x0, y0, z0] + random.normal(size=(count, 3)) * [x1, y1, z1] / FWHM_PER_SIGMA
        elif shape in (13, 14):
            across = [x0, y0] + random.normal(size=(count, 2)) * r1 / FWHM_PER_SIGMA
            points = np.c_[across, z0 + u[2] * ((z1 if "z1" in given else z0) - z0)]
        elif shape in (9, 10):
            axis = _around(axis, 2 * u[0] - 1, 2 * np.pi * u[1])
            radius = np.full(count, r1) if settings.choice("dir") == "iso" else r1 + np.cbrt(u[2]) * (r2 - r1)
            points = [x0, y0, z0] + axis * radius[:, None]
        else:
            return None
        u, word, phi = random.random((4, count)), settings.choice("dir"), settings.number("phi")
        cosine = -1.0 if word in ("-all", "iso") else settings.number("dir")
        polar = 2 * u[0] - 1 if cosine is None else np.full(count, np.clip(cosine, -1, 1))
        heading = _around(axis, polar, 2 * np.pi * u[1] if phi is None else np.full(count, np.radians(phi)))
        cone = np.cos(np.radians(dom if (dom := settings.number("dom") or 0) >= 0 else 90))
        heading = _around(heading, 1 - u[2] * (1 - cone), 2 * np.pi * u[3])
        return self.transform(points), heading @ self.transform.rotation.T


def _around(axis: Array, cosine: Array, azimuth: Array) -> Array:
    """Directions at given angles to each axis. Around z, the azimuth counts from x."""
    second = np.cross(axis, np.where(np.abs(axis[:, :1]) < 0.9, [1.0, 0, 0], [0, 1.0, 0]))
    second /= np.linalg.norm(second, axis=1, keepdims=True)
    across = np.cross(second, axis) * np.cos(azimuth)[:, None] + second * np.sin(azimuth)[:, None]
    return np.asarray(axis * cosine[:, None] + across * np.sqrt(1 - cosine**2)[:, None])
