"""Surfaces as functions of position, negative inside. A macrobody is a list of faces."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from deckwright.phits.model.surfaces import Surface
from deckwright.phits.model.transforms import IDENTITY, Array, Transform

_AXES = np.eye(3)
_NO_VECTOR, _NO_MATRIX = np.zeros(3), np.zeros((3, 3))
# Half-spaces n·p ≤ d, as rows (n, d), that hold one side of a shape.
Walls = list[tuple[float, float, float, float]]


@dataclass(frozen=True, eq=False)
class Quadric:
    """q·Aq + b·q + c with q = p - origin, which keeps small shapes far from the centre precise."""

    a: Array
    b: Array
    c: float
    origin: Array

    @cached_property
    def flat(self) -> bool:
        return not self.a.any()

    def __call__(self, points: Array) -> Array:
        # Term by term, since most are zero. `@` would start BLAS threads, which is slow on a busy machine.
        q = [points[:, i] - at if at else points[:, i] for i, at in enumerate(self.origin.tolist())]
        value = np.full(len(points), float(self.c))
        for i, (row, slope) in enumerate(zip(self.a.tolist(), self.b.tolist(), strict=True)):
            if slope:
                value += slope * q[i]
            for j in range(i, 3):
                if row[j]:
                    value += (row[j] if i == j else 2 * row[j]) * q[i] * q[j]
        return value

    def moved(self, by: Transform) -> "Quadric":
        return Quadric(by.rotation @ self.a @ by.rotation.T, by.rotation @ self.b, self.c, by(self.origin))

    def walls(self, inside: bool) -> Walls:
        sign = 1 if inside else -1
        if self.flat:
            return [_wall(sign * self.b, self.origin, -sign * self.c)]
        scales, axes = np.linalg.eigh(sign * self.a)
        along, curved = sign * self.b @ axes, scales > 1e-9 * np.abs(scales).max()
        if scales[0] < -1e-9 * scales[-1] or np.abs(along[~curved]).sum() > 1e-6 * np.abs(along).sum():
            return []
        shift = -along[curved] / scales[curved] / 2
        depth, centre = (
            max(0.0, shift**2 @ scales[curved] - sign * self.c),
            self.origin + axes[:, curved] @ shift,
        )
        if curved.all():
            return _box_walls(_AXES, centre, np.sqrt(depth * (axes**2 @ (1 / scales))))
        return _box_walls(axes[:, curved].T, centre, np.sqrt(depth / scales[curved]))


@dataclass(frozen=True, eq=False)
class Torus:
    """The last row of `frame` is the axis. The tube's half-widths are `along` it and `across` it."""

    origin: Array
    frame: Array
    radius: float
    along: float
    across: float

    def __call__(self, points: Array) -> Array:
        x, y, z = np.einsum("kj,ij->ki", self.frame, points - self.origin)
        return np.asarray((z / self.along) ** 2 + ((np.hypot(x, y) - self.radius) / self.across) ** 2 - 1)

    def moved(self, by: Transform) -> "Torus":
        return replace(self, origin=by(self.origin), frame=self.frame @ by.rotation.T)

    def walls(self, inside: bool) -> Walls:
        reach = abs(self.radius) + abs(self.across)
        return (
            _box_walls(self.frame, self.origin, np.array([reach, reach, abs(self.along)])) if inside else []
        )

    def skin(self, turn: Array, tube: Array, offset: float) -> Array:
        """Points at these angles, a little outside the surface or inside it."""
        radius = self.radius + (abs(self.across) + offset) * np.cos(tube)
        local = np.c_[radius * np.cos(turn), radius * np.sin(turn), (abs(self.along) + offset) * np.sin(tube)]
        return np.asarray(self.origin + local @ self.frame)


Shape = Quadric | Torus


def _wall(normal: Array, point: Array, beyond: float) -> tuple[float, float, float, float]:
    x, y, z = normal.tolist()
    size = math.hypot(x, y, z) or 1.0
    return x / size, y / size, z / size, (float(normal @ point) + beyond) / size


def _box_walls(axes: Array, centre: Array, reach: Array) -> Walls:
    return [
        _wall(sign * axis, centre, float(far))
        for axis, far in zip(axes, reach, strict=True)
        for sign in (1, -1)
    ]


def faces(surface: Surface) -> list[Shape]:
    """Shapes whose insides together make the surface's inside, in the manual's order of faces.

    Raises ValueError for a shape with no extent.
    """
    assert surface.values is not None
    with np.errstate(all="ignore"):
        shapes = _faces(surface.symbol, surface.values)
        for shape in shapes:
            if isinstance(shape, Quadric) and not (
                np.abs(shape.a).sum() + np.abs(shape.b).sum() + abs(shape.c) < 1e100
            ):
                raise ValueError("a length or vector is zero or too large")
    if max(map(abs, surface.values)) > 1e50:
        raise ValueError("a number is too large")
    return shapes if surface.transform is IDENTITY else [shape.moved(surface.transform) for shape in shapes]


def _plane(normal: Array, point: Array) -> Quadric:
    return Quadric(_NO_MATRIX, normal / np.sqrt(normal @ normal), 0.0, point)


def _slab(vector: Array, base: Array) -> list[Shape]:
    return [_plane(vector, base + vector), _plane(-vector, base)]


def _round(across: Array, centre: Array, radius: float) -> Quadric:
    return Quadric(across, _NO_VECTOR, -radius * radius, centre)


def _onto(vector: Array) -> Array:
    return np.asarray(np.outer(vector, vector) / (vector @ vector))


def _faces(symbol: str, values: Sequence[float]) -> list[Shape]:
    v = np.array(values)
    if symbol in ("box", "rpp", "rcc", "rhp", "hex", "rec", "trc", "ell", "wed"):
        return _body(symbol, v)
    index = "xyz".find(symbol[-1])
    axis = _AXES[index]
    match symbol:
        case "p" if len(v) == 4:
            return [_plane(v[:3], v[:3] * v[3] / (v[:3] @ v[:3]))]
        case "p":
            normal = np.cross(v[3:6] - v[:3], v[6:] - v[:3])
            # The origin is on the negative side; failing that, far +z, +y or +x is on the positive one.
            sign = next((s for s in (normal @ v[:3], *normal[::-1]) if abs(s) > 1e-12), 1.0)
            return [_plane(normal * np.sign(sign), v[:3])]
        case "px" | "py" | "pz":
            return [_plane(axis, axis * v[0])]
        case "so" | "s" | "sph" | "sx" | "sy" | "sz":
            return [_round(_AXES, v[:3] if len(v) == 4 else axis * v[0] * (len(v) - 1), values[-1])]
        case "cx" | "cy" | "cz" | "c/x" | "c/y" | "c/z":
            centre = np.insert(v[:2], index, 0) if len(v) == 3 else _NO_VECTOR
            return [_round(_AXES - _onto(axis), centre, values[-1])]
        case "kx" | "ky" | "kz" | "k/x" | "k/y" | "k/z":
            apex, (slope, *sheet) = (v[:3], v[3:]) if "/" in symbol else (axis * v[0], v[1:])
            cone: list[Shape] = [Quadric(_AXES - (1 + slope) * _onto(axis), _NO_VECTOR, 0.0, apex)]
            return cone + [_plane(-axis * side, apex) for side in sheet if side]
        case "sq":
            return [Quadric(np.diag(v[:3]), 2 * v[3:6], values[6], v[7:])]
        case "gq":
            d, e, f = v[3:6] / 2
            return [
                Quadric(np.array([[v[0], d, f], [d, v[1], e], [f, e, v[2]]]), v[6:9], values[9], _NO_VECTOR)
            ]
    if not v[4] * v[5]:
        raise ValueError("its tube has no width")
    return [Torus(v[:3], np.roll(_AXES, -index - 1, axis=0), *values[3:])]


def _body(symbol: str, v: Array) -> list[Shape]:
    base, h, a, b = v[:3], v[3:6], v[6:9], v[9:12]
    match symbol:
        case "rpp":
            if (v[::2] > v[1::2]).any():
                raise ValueError("a minimum is above its maximum")
            return [
                Quadric(_NO_MATRIX, sign * _AXES[i], -sign * float(v[2 * i + (sign > 0)]), _NO_VECTOR)
                for i in range(3)
                for sign in (1, -1)
            ]
        case "box":
            return [*_slab(h, base), *_slab(a, base), *_slab(b, base)]
        case "rcc":
            return [_round(_AXES - _onto(h), base, v[6]), *_slab(h, base)]
        case "rec":
            b = b if len(b) == 3 else np.cross(h, a) * b[0] / np.linalg.norm(np.cross(h, a))
            return [_round(_onto(a) / (a @ a) + _onto(b) / (b @ b), base, 1), *_slab(h, base)]
        case "trc":
            growth = h * (v[7] - v[6]) / (h @ h)
            side = Quadric(
                _AXES - _onto(h) - np.outer(growth, growth), -2 * v[6] * growth, -(v[6] ** 2), base
            )
            # The enclosing cylinder changes nothing but gives the body a bounding box.
            return [side, *_slab(h, base), _round(_AXES - _onto(h), base, 1.001 * np.abs(v[6:]).max())]
        case "ell":
            centre, axis = ((base + h) / 2, (h - base) / 2) if v[6] > 0 else (base, h)
            long, short = (v[6] ** 2, v[6] ** 2 - axis @ axis) if v[6] > 0 else (h @ h, v[6] ** 2)
            if short <= 0:
                raise ValueError("its foci lie outside it")
            onto = _onto(axis) if axis.any() else _NO_MATRIX
            return [_round(onto / long + (_AXES - onto) / short, centre, 1)]
        case "wed":
            h, a, b = b, h, a
            dual = np.array([np.cross(b, h), np.cross(h, a)]) / (np.cross(a, b) @ h)
            return [
                _plane(dual.sum(0), base + a),
                _plane(-dual[0], base),
                _plane(-dual[1], base),
                *_slab(h, base),
            ]
    turned = np.cross(h, a) / np.linalg.norm(h) * math.sqrt(0.75)
    sides = (a, b, v[12:]) if len(v) == 15 else (a, a / 2 + turned, turned - a / 2)
    return [*(_plane(sign * side, base + sign * side) for side in sides for sign in (1, -1)), *_slab(h, base)]
