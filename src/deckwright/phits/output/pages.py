"""One page of a tally file: a table along one axis, or a map over two."""

import re
from dataclasses import dataclass, replace

import numpy as np

from deckwright.phits import catalog
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.numbers import OutputError, block_at, floats, rows

_NAMES = {"e": "eng", "l": "let", "se": "sed", "e1": "eng1", "e2": "eng2"}
_INDEX = re.compile(r"([a-z][\w.]{0,20}(?: surf)?)\s*=\s*([^\s,'=]+(?: +- +[0-9]+)?)(?![\w.]*\s*=)", re.I)
_SPAN = " +(?:to|by) +".join([r"([-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[Ee][-+]?[0-9]+)?)"] * 3)
_MAP = re.compile(rf"^ ?h[c2d]2?: *y *= *{_SPAN} *; *x *= *{_SPAN}", re.M)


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


def mesh_axis(spec: TallySpec, letter: str, surfaces: bool = False) -> Axis | None:
    if not (mesh := spec.meshes.get(letter)):
        return None
    name, edges = _NAMES.get(letter, letter), mesh.edges
    if letter == "a":
        names = ("rad", "deg") if spec.kind == "T-Track" else ("cos", "the")
        name = names[mesh.setting.word.startswith("-")]
    return Axis(name, edges, edges) if surfaces else Axis(name, edges[:-1], edges[1:])


def read_page(text: str, number: int, spec: TallySpec) -> list[Series]:
    table = re.search(r"^ *#.*r\.err.*$", text, re.M)
    letters = catalog.vocabulary("axes").get(spec.axes[0], [])
    if len(letters) == 2 or spec.axes[0] == "chart":
        return [_map(text, number, spec, letters)]
    if not table:
        raise OutputError(
            f"page {number} has no table; the file is truncated or in a layout that is not known"
        )
    names = re.findall(r"(\S+?)\s*r\.err", table[0])
    data = rows(block_at(text, table.start()))
    lead = data.shape[1] - 2 * len(names)
    if lead < 1:
        raise OutputError(f"the table on page {number} has too few columns")
    axis = _row_axis(data[:, :lead], spec, letters)
    particle, fixed = _place(text[: table.start()], text, spec)
    across = str(spec.settings.choice("samepage"))
    columns = None if across == "part" else _column_axis(across, len(names), spec)
    found = []
    for at, name in enumerate(names):
        values, errors = data[:, lead + 2 * at], data[:, lead + 2 * at + 1]
        place = {**fixed, **({columns.name: columns.at(at)} if columns else {})}
        place.pop(axis.name, None)
        label = particle if columns else _particle(name, spec)
        found.append(Series(number, label, (axis,), tuple(place.values()), values, errors))
    return found


def _particle(name: str, spec: TallySpec) -> str:
    group = re.fullmatch(r"p([0-9]+)-gro\w*", name)
    return (
        str(spec.particles[int(group[1]) - 1]) if group and 0 < int(group[1]) <= len(spec.particles) else name
    )


def regions(spec: TallySpec) -> tuple[str, ...]:
    """The labels of a tally's regions, as far as its echo gives them."""
    crossings = [" - ".join(" ".join(side.text.split()) for side in pair) for pair in spec.boundaries]
    listed = list(spec.volumes) or [cell for cells, _ in spec.cells for cell in cells[:100_000]]
    return tuple(crossings or map(str, listed))


def _row_axis(lead: Array, spec: TallySpec, letters: list[str]) -> Axis:
    name = spec.axes[0]
    if name in ("reg", "tet"):
        if spec.kind == "T-Cross" and len(regions(spec)) == len(lead):
            return Axis(name, labels=regions(spec))
        column = 1 if lead.shape[1] > 2 and spec.kind != "T-Cross" else 0
        if spec.volumes and len(lead) < len(spec.volumes) and spec.settings.choice("mesh") == "reg":
            raise OutputError(f"a table is truncated: it has {len(lead)} of {len(spec.volumes)} regions")
        return Axis(name, labels=tuple(f"{value:.0f}" for value in lead[:, column]))
    printed = Axis(name, lead[:, 0], lead[:, min(1, lead.shape[1] - 1)])
    exact = (
        mesh_axis(spec, "e" if name == "let" and "l" not in spec.meshes else letters[0]) if letters else None
    )
    if exact is None or exact.low is None:
        return printed
    if len(lead) < len(exact):
        raise OutputError(f"a table is truncated: it has {len(lead)} of {len(exact)} rows")
    # The echo has more digits than the table.
    same = (
        len(lead) == len(exact)
        and lead.shape[1] > 1
        and np.allclose(exact.low, lead[:, 0], rtol=1e-3, atol=1e-9)
    )
    return replace(exact, name=name) if same else printed


def _column_axis(name: str, count: int, spec: TallySpec) -> Axis:
    letter = catalog.vocabulary("axes").get(name, [""])[0]
    for axis in (mesh_axis(spec, letter), mesh_axis(spec, letter, True), Axis(name, labels=regions(spec))):
        if axis is not None and len(axis) == count:
            return axis
    return Axis(name, labels=tuple(str(at + 1) for at in range(count)))


def _place(head: str, text: str, spec: TallySpec) -> tuple[str, dict[str, Axis]]:
    """The particle and the bins that a page's heading names."""
    lines = re.findall(r"^ *#.*", head, re.M) + re.findall(r"^'no\..*", text, re.M)[:1]
    particle = str(spec.particles[0]) if spec.particles else "all"
    fixed: dict[str, Axis] = {}
    for key, value in (pair for line in lines if "data" not in line for pair in _INDEX.findall(line)):
        key, value = key.lower(), " ".join(value.split())
        letter = re.fullmatch(r"i(ang|se|e[12]|[xyzretal])( surf)?", key)
        if key.startswith("part"):
            particle = _particle(value, spec)
        elif letter and (axis := mesh_axis(spec, letter[1].replace("ang", "a"), bool(letter[2]))) is not None:
            if value.isdecimal() and 0 < int(value) <= len(axis):
                fixed.setdefault(axis.name, axis.at(int(value) - 1))
            elif span := re.search(rf"# +{letter[1]} = \(\s*(\S+)\s+-\s+([^\s)]+)", head):
                fixed.setdefault(axis.name, Axis(axis.name, floats(span[1]), floats(span[2])))
        elif key in ("reg", "mset", "point", "ring", "tet", "il") or (key == "z" and spec.kind == "T-Yield"):
            name = {"il": "isomer", "z": "charge"}.get(key, key)
            fixed.setdefault(name, Axis(name, labels=(value,)))
    return particle, fixed


def _map(text: str, number: int, spec: TallySpec, letters: list[str]) -> Series:
    layout = spec.settings.choice("2d-type")
    marker = (
        re.search(r"^ *#.*r\.err.*$" if layout == 4 else r"^[ #]*\w+ */ *\w+(?= +[-0-9])", text, re.M)
        if layout in (4, 5)
        else _MAP.search(text)
    )
    if not marker:
        raise OutputError(f"page {number} has no map; the file is truncated, or is only a drawing")
    head, block = text[: marker.start()], block_at(text, marker.start())
    stated = (
        re.search(r"#\s*(\w+)\s+(\w+)", marker[0]) if layout == 4 else re.search(r"data\((\w+),(\w+)\)", head)
    )
    if stated and sorted(stated.groups()) == sorted(letters):
        letters = list(stated.groups())
    if layout == 4:
        data = rows(block)
        (across, i), (up, j) = (np.unique(column, return_inverse=True) for column in data.T[:2])
        if data.shape[1] < 4 or len(data) != len(across) * len(up):
            raise OutputError(f"the map on page {number} is truncated")
        values, errors = np.empty((2, len(across), len(up)))
        values[i, j], errors[i, j] = data.T[2:4]
    else:
        if layout == 5:
            data = rows(block)
            values = data[np.argsort(data[:, 0]), 1:].T
        else:
            drawn, bins = (
                _drawn_shape(marker),
                tuple(spec.meshes[x].bins for x in letters if x in spec.meshes),
            )
            if not stated and bins != drawn == bins[::-1]:
                letters, bins = letters[::-1], drawn
            values = _unfolded(floats(block), marker, [bins, drawn] if len(bins) == 2 else [drawn], number)
        errors = np.full(values.shape, np.nan)
    if letters:
        axes = [
            _map_axis(spec, letter, size, number) for letter, size in zip(letters, values.shape, strict=True)
        ]
    else:
        starts = floats(f"{marker[4]} {marker[2]}") if layout not in (4, 5) else (0, 0)
        points = [start + np.arange(size) for start, size in zip(starts, values.shape, strict=True)]
        axes = [Axis(name, at, at) for name, at in zip(("neutrons", "charge"), points, strict=True)]
    particle, fixed = _place(head, head, spec)
    if letters and spec.axes[0] in ("xz", "yz", "rz") and letters[0] == "z":
        axes, values, errors = axes[::-1], values.T, errors.T
    return Series(number, particle, tuple(axes), tuple(fixed.values()), values, errors)


def _drawn_shape(marker: re.Match[str]) -> tuple[int, ...]:
    """The size of a map by its first and last bin centres, which holds only for equal bins."""
    top, bottom, dy, left, right, dx = floats(" ".join(marker.groups()))
    with np.errstate(all="ignore"):
        steps = np.nan_to_num(np.abs([(right - left) / dx, (top - bottom) / dy]), posinf=0)
    return tuple(round(step) + 1 for step in steps.tolist())


def _unfolded(flat: Array, marker: re.Match[str], shapes: list[tuple[int, ...]], number: int) -> Array:
    top, bottom = floats(f"{marker[1]} {marker[2]}")
    for across, up in shapes:
        if across * up == len(flat):
            return flat.reshape(up, across)[:: -1 if top >= bottom else 1].T
    raise OutputError(
        f"the map on page {number} is truncated or damaged: it has {len(flat)} of {np.prod(shapes[0])} values"
    )


def _map_axis(spec: TallySpec, letter: str, size: int, number: int) -> Axis:
    for axis in (mesh_axis(spec, letter), mesh_axis(spec, letter, True)):
        if axis is not None and len(axis) == size:
            return axis
    raise OutputError(
        f"the map on page {number} is truncated or does not fit the {letter} mesh at the top of the file"
    )
