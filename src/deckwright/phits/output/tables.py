"""A page that holds a table along one axis."""

import re

from deckwright.phits import catalog
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.axes import Axis, Layout, Series, alike
from deckwright.phits.output.numbers import OutputError, block_at, rows

_HEADING = re.compile(r"^ *#.*r\.err.*$", re.M)
# Failing that, the line below a plot command that skips a column of errors after its last curve.
_BELOW_PLOT = re.compile(r"^ *h:.*\)\S* +n *\n(?= *#)", re.M)
_LEGEND = re.compile(r" y[0-9]*\((.*?)\)(?=,| +n| *$)")
# The legend of a column that is a bin and no particle, such as `e2`, `z = 3` or `reg101`.
_BIN_LEGEND = re.compile(r"i?(reg|mset|point|ring|eng|ang|cos|the|let|sed|[etxyzral])(?![a-z])", re.I)
_ANGLES = ("cos", "the", "rad", "deg")


def headings(text: str) -> list[int]:
    """Where the line above each table of a page starts."""
    starts = [heading.start() for heading in _HEADING.finditer(text)]
    return starts or [plot.end() for plot in _BELOW_PLOT.finditer(text)]


def read_tables(text: str, number: int, layout: Layout) -> list[Series]:
    found: list[Series] = []
    for start in headings(text):
        if (block := block_at(text, start)).strip():
            found += _table(text, start, rows(block), number, layout)
    if not found:
        raise OutputError(
            f"page {number} has no table; the file is truncated or in a layout that is not known"
        )
    return found


def _table(text: str, start: int, data: Array, number: int, layout: Layout) -> list[Series]:
    head, line = text[:start], text[start : text.index("\n", start)].strip("# ")
    legends = _LEGEND.findall("".join(re.findall(r"^ *h:.*", head, re.M)[-1:]))
    names = [(cell.split() or [""])[-1] for cell in line.split("r.err")[:-1]] or legends
    # A sum with systematic errors has two more columns for each particle, which its heading leaves out.
    width = (
        4
        if "r.err" in line and len(line.split("r.err")[0].split()) - 1 + 4 * len(names) == data.shape[1]
        else 2
    )
    lead = data.shape[1] - width * len(names)
    if not names or lead < 1 or (lead != 2 and "-upper" in line):
        raise OutputError(f"the columns on page {number} do not fit their heading")
    axis = _row_axis(data[:, :lead], layout)
    particle, fixed = layout.place(head, text)
    if len(legends) != len(names):
        legends = names
    legends = [" ".join(legend.split()) or name for legend, name in zip(legends, names, strict=True)]
    columns = _column_axis(legends, layout)
    if columns is not None:
        particles = [particle] * len(names)
    elif len(names) == 1 and layout.particle(legends[0]) not in layout.particles and layout.spec.particles:
        particles = [particle]  # the column is called after its quantity
    else:
        particles = [_particle(legend, at, layout) for at, legend in enumerate(legends)]
    found = []
    for at, label in enumerate(particles):
        place = {**fixed, **({columns.name: columns.at(at)} if columns else {})}
        for name in _ANGLES if axis.name in _ANGLES else (axis.name,):
            place.pop(name, None)
        values, errors = data[:, lead + width * at], data[:, lead + width * at + 1]
        found.append(Series(number, label, (axis,), tuple(place.values()), values, errors))
    return found


def _particle(legend: str, at: int, layout: Layout) -> str:
    """A legend keeps only eight letters of a name."""
    whole = layout.particles[at] if at < len(layout.particles) else ""
    return whole if len(legend) >= 8 and whole.startswith(legend) else layout.particle(legend)


def _letter(name: str) -> str:
    return str(catalog.vocabulary("axes").get(name, [name])[0])


def _row_axis(lead: Array, layout: Layout) -> Axis:
    spec, name = layout.spec, layout.spec.axes[0]
    if name in ("reg", "tet"):
        if spec.kind == "T-Cross" and len(layout.regions) == len(lead):
            return Axis(name, labels=layout.regions)
        listed = spec.boundaries or spec.volumes
        if len(lead) < len(listed) and spec.settings.choice("mesh") == "reg":
            raise OutputError(f"a table is truncated: it has {len(lead)} of {len(listed)} regions")
        column = 1 if lead.shape[1] > 2 and spec.kind != "T-Cross" else 0
        return Axis(name, labels=tuple(f"{value:.0f}" for value in lead[:, column]))
    first, second = lead[:, 0], lead[:, min(1, lead.shape[1] - 1)]
    surfaces = lead.shape[1] == 1 and spec.kind == "T-Cross"
    exact = layout.axis(_letter(name), surfaces)
    if exact is None or exact.low is None or exact.high is None:
        return Axis(name, first, second)
    if len(lead) < len(exact) and not surfaces:
        raise OutputError(f"a table is truncated: it has {len(lead)} of {len(exact)} rows")
    # The echo has more digits than the table. A cylinder of no radius may be left out.
    low, high = exact.low[-len(lead) :], exact.high[-len(lead) :]
    return Axis(name, low, high) if alike(low, first) and alike(high, second) else Axis(name, first, second)


def _column_axis(legends: list[str], layout: Layout) -> Axis | None:
    """What `samepage` sets side by side, unless that is particles. The echo need not say."""
    name = str(layout.spec.settings.choice("samepage") or "part")
    if name == "part":
        starts = {found[1].lower() if (found := _BIN_LEGEND.match(legend)) else "" for legend in legends}
        known = {particle.lower()[:8] for particle in layout.particles}
        if len(legends) == len(layout.regions) > 1 and all(re.fullmatch("[-0-9 ]+", x) for x in legends):
            starts = {"reg"}
        if len(starts) > 1 or "" in starts or legends[0].lower() in known:
            return None
        name = starts.pop().replace("ang", "a")
    if name in ("reg", "mset", "point", "ring"):
        # A legend is too short for a boundary or a combined region.
        if name == "reg" and len(layout.regions) == len(legends):
            return Axis(name, labels=layout.regions)
        return Axis(name, labels=tuple(re.sub(rf"^{name}[ =]*", "", legend) for legend in legends))
    return layout.sized(_letter(name), len(legends)) or Axis(name, labels=tuple(legends))
