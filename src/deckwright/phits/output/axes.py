"""The bins of a tally, from the settings at the top of its file and the heading of each page."""

import re
from dataclasses import dataclass

import numpy as np

from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.numbers import floats

_NAMES = {"e": "eng", "l": "let", "se": "sed", "e1": "eng1", "e2": "eng2"}
_LISTED = re.compile(
    r"^ *(\w+)-type *=.*\n(?:(?!.*-type).*\n){0,6}?# +data *= *\(.*\n((?:#? +[-0-9][-+.0-9E ]*\n)+)", re.M
)
_PAIR = re.compile(r"([a-z][\w.]{0,20}(?: surf)?) *= *([^\s,'=]+(?: +- +[0-9]+)?)(?![\w.]* *=)", re.I)
# A region runs to the next name, since a boundary of [T-Cross] may join groups of cells.
_REGION = re.compile(r"\breg *= *([-0-9(){}<\[\]: ]*[0-9)}\]])")
_TUPLES = re.compile(r"\(([a-z][\w, ]{0,40})\) *= *\(([^()]{0,60})\)")


@dataclass(frozen=True, eq=False)
class Axis:
    """Bins have `low` and `high`, which are equal for surfaces. Cells and their like have `labels`."""

    name: str
    low: Array | None = None
    high: Array | None = None
    labels: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.labels if self.low is None else self.low)

    @property
    def edges(self) -> Array | None:
        return None if self.low is None or self.high is None else np.append(self.low, self.high[-1:])

    def at(self, index: int) -> "Axis":
        one = slice(index, index + 1)
        if self.low is None or self.high is None:
            return Axis(self.name, labels=self.labels[one])
        return Axis(self.name, self.low[one], self.high[one])


@dataclass(frozen=True, eq=False)
class Series:
    """One particle on one page. `values` has a dimension for each of `axes`, all ascending.

    `errors` are relative, and NaN where unknown. `fixed` holds the page's one bin on each other axis.
    """

    page: int
    particle: str
    axes: tuple[Axis, ...]
    fixed: tuple[Axis, ...]
    values: Array
    errors: Array


def alike(exact: Array, printed: Array) -> bool:
    """Whether numbers agree to the few digits of a table."""
    return exact.shape == printed.shape and bool((abs(exact - printed) <= 1e-3 * abs(exact) + 1e-14).all())


class Layout:
    """What every page of a file shares. `edges` is keyed by the letter before `-type`."""

    def __init__(self, spec: TallySpec, echo: str) -> None:
        self.spec = spec
        self.edges = {letter: _tidy(mesh.edges) for letter, mesh in spec.meshes.items()}
        # PHITS lists the edges that it used. Those worked out from the limits have more digits.
        for letter, lines in _LISTED.findall(echo):
            listed, exact = _tidy(floats(lines.replace("#", " "))), self.edges.get(letter)
            if len(listed) > 1 and (exact is None or not alike(exact, listed)):
                self.edges[letter] = listed
        crossings = [" - ".join(" ".join(side.text.split()) for side in pair) for pair in spec.boundaries]
        cells = list(spec.volumes) or [cell for cells, _ in spec.cells for cell in cells[:100_000]]
        self.regions = tuple(crossings or map(str, cells))
        self.particles = [str(group) for group in spec.particles] or ["all"]
        if spec.kind in ("T-Yield", "T-Heat") and len(self.particles) > 1:  # they give no page to each
            self.particles = [f"({' '.join(self.particles)})" if spec.kind == "T-Yield" else "all"]

    def axis(self, letter: str, surfaces: bool = False) -> Axis | None:
        if letter not in self.edges:  # the meshes of LET and specific energy also go by `e`
            letter = {"e": "se", "s": "se", "l": "e"}.get(letter, letter)
        if (edges := self.edges.get(letter)) is None:
            return None
        name = _NAMES.get(letter, letter)
        if letter == "a":
            mesh = self.spec.settings.get("a-type")
            names = ("rad", "deg") if self.spec.kind == "T-Track" else ("cos", "the")
            name = names[bool(mesh and mesh.word.startswith("-"))]
        elif letter == "e" and self.spec.settings.number("eng2let"):
            name = "let"
        return Axis(name, edges, edges) if surfaces else Axis(name, edges[:-1], edges[1:])

    def sized(self, letter: str, size: int) -> Axis | None:
        """The bins of a mesh, or the surfaces of [T-Cross], whichever are so many."""
        choices = [self.axis(letter)]
        if self.spec.kind == "T-Cross" and letter in ("r", "z") and (planes := self.axis(letter, True)):
            choices.append(planes)
        return next((axis for axis in choices if axis is not None and len(axis) == size), None)

    def particle(self, name: str) -> str:
        """A group's members in place of a name such as `p2-group`."""
        group = re.fullmatch(r"p([0-9]{1,4})-gro\w*", name)
        at = int(group[1]) if group else 0
        return self.particles[at - 1] if 0 < at <= len(self.particles) else name

    def place(self, head: str, page: str) -> tuple[str, dict[str, Axis]]:
        """The particle and the bins that a page's heading names, or failing that its title."""
        particle, fixed = None, dict[str, Axis]()
        for line in re.findall(r"^ *#.*=.*", head, re.M) + re.findall(r"^ *'.*=.*", page, re.M)[:1]:
            pairs = [("reg", found) for found in _REGION.findall(line)] + _PAIR.findall(line)
            for keys, values in _TUPLES.findall(line):
                pairs += zip(re.findall(r"\w+", keys), re.findall(r"[^\s,]+", values), strict=False)
            for key, value in pairs if "data" not in line else ():
                if key.lower().startswith("part"):
                    particle = particle or self.particle(value)
                elif (axis := self._bin(key.lower(), " ".join(value.split()), head)) is not None:
                    fixed.setdefault(axis.name, axis)
        return particle or self.particles[0], fixed

    def _bin(self, key: str, value: str, head: str) -> Axis | None:
        if key in ("il", "z") and self.spec.kind == "T-Yield":
            name = "isomer" if key == "il" else "charge"
            return Axis(name, labels=(value,)) if value.isdecimal() else None
        if key in ("reg", "mset", "point", "ring", "tet", "tetra"):
            return Axis(key.removesuffix("ra"), labels=(value,))
        if not (index := re.fullmatch(r"i([a-z]\w*)( surf)?", key)):
            return None
        letter = index[1].replace("ang", "a")
        if (axis := self.axis(letter, bool(index[2]))) is None:
            return Axis(key, labels=(value,)) if value.isdecimal() else None
        if value.isdecimal() and 0 < int(value) <= len(axis):
            return axis.at(int(value) - 1)
        # An index of four digits is printed as stars, but its place is printed too.
        form = rf"{letter}mesh *= *((\S+))" if index[2] else rf"{letter} *= *\( *(\S+) +- +([^\s)]+)"
        if not (span := re.search("# +" + form, head)) or axis.low is None:
            return None
        low, high = floats(span[1])[:1], floats(span[2])[:1]
        nearest = axis.at(int(np.abs(axis.low - low).argmin()))
        same = nearest.edges is not None and alike(nearest.edges, np.append(low, high))
        return nearest if same else Axis(axis.name, low, high)


def _tidy(edges: Array) -> Array:
    """Zero in place of the rounding error left where equal steps cross it."""
    crosses = edges.min() < 0 < edges.max()
    return np.where(np.abs(edges) < 1e-12 * np.abs(edges).max(), 0.0, edges) if crosses else edges
