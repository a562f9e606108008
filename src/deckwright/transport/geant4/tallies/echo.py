"""The settings at the top of a tally file, with every expression and list worked out."""

from collections.abc import Iterable, Iterator

import numpy as np

from deckwright.phits.model.meshes import Mesh
from deckwright.phits.model.tallies import ParticleGroup
from deckwright.phits.syntax.settings import general_name, mesh_keys
from deckwright.phits.syntax.text import printable
from deckwright.transport.geant4.tallies import multipliers
from deckwright.transport.geant4.tallies.particles import codes
from deckwright.transport.geant4.tallies.places import Boundaries, Grid, Regions
from deckwright.transport.geant4.tallies.plan import File, Plan

_WHOLE = (
    "enclos",
    "iangform",
    "deposit",
    "primary",
    "letmat",
    "volmat",
    "ctmin(i)",
    "ctmax(i)",
    "chmin(i)",
    "chmax(i)",
)
_REAL = ("factor", "dresol", "dfano")
_TEXT = ("x-txt", "y-txt", "z-txt")


def echo(tally: Plan, file: File, remarks: list[str]) -> Iterator[str]:
    settings = tally.spec.settings
    yield f"[ {tally.spec.kind} ]"
    yield from (f"# {remark}" for remark in remarks)
    yield _line("title", title(tally))
    yield from _places(tally)
    for mesh in filter(None, (tally.energy, tally.angle)):
        yield from _mesh(mesh)
    yield _line("unit", tally.unit)
    if tally.output:
        yield _line("output", tally.output)
    if tally.excluded_cells and (material := settings.get("material")):
        yield _line("material", int(material.number or 0))
        yield " " * 12 + " ".join(word.text for word in material.data)
    for setting in settings.entries:
        name, number = general_name(setting.name), setting.number
        if name in _TEXT:
            yield _line(name, printable(setting.value.text))
        elif number is not None and name in (*_WHOLE, *_REAL):
            yield _line(setting.name, int(number) if name in _WHOLE else _real(number))
    if len(file.letters) == 2:
        yield _line("2D-type", settings.choice("2d-type"))
    yield _line("axis", file.axis)
    yield _line("file", printable(file.name))
    yield from _particles(tally.particles)
    for multiplier in multipliers.read(tally.spec):
        yield _line("multiplier", "all")
        yield from _particles(multiplier.particles or [ParticleGroup(("all",), False, multiplier.token)])
        yield from [_line("emax", _real(multiplier.emax))] if multiplier.emax else []
        yield "      mat" + "".join(f"   mset{at + 1}" for at in range(len(multiplier.sets)))
        yield "      all" + "".join(f"   ( {_real(factor)} {key} )" for factor, key in multiplier.sets)


def title(tally: Plan) -> str:
    given = tally.spec.settings.get("title")
    default = f"[{tally.spec.kind}] in {tally.spec.settings.choice('mesh')} mesh"
    return printable(given.value.text) if given and given.value.text else default


def _line(name: str, value: object) -> str:
    return f"{name:>9} = {value}"


def _real(number: float) -> str:
    """Always with a point, by which scripts tell it from a whole number."""
    digits, e, exponent = f"{number:.12G}".partition("E")
    return digits + ".0" * ("." not in digits) + e + exponent


def _places(tally: Plan) -> Iterator[str]:
    places = tally.places
    yield _line("mesh", tally.spec.settings.choice("mesh"))
    if isinstance(places, Regions):
        yield _line("reg", " ".join(map(str, places.regions)))
        yield "   volume"
        yield "   non     reg      vol     # reg definition"
        for at, (region, volume) in enumerate(zip(places.regions, places.volumes, strict=True), 1):
            yield f"{at:5} {region.number:8} {volume:12.4E} # {region}"
    elif isinstance(places, Boundaries):
        yield _line("reg", places.count)
        yield "   non   r-from     r-to      area"
        for at, ((origin, target), area) in enumerate(zip(places.pairs, places.areas, strict=True), 1):
            yield f"{at:5} {origin.number:8} {target.number:8} {area:12.4E}"
        combined = {region.number: region for pair in places.pairs for region in pair if region.combined}
        yield from (f"# {number} is {region}" for number, region in combined.items())
    else:
        yield from _grid(places)


def _grid(grid: Grid) -> Iterator[str]:
    if "r" in grid.meshes:
        yield from (_line(name, _real(at)) for name, at in zip(("x0", "y0"), grid.centre, strict=True))
    for mesh in grid.meshes.values():
        yield from _mesh(mesh)
    shift, rotation = grid.transform.shift, grid.transform.rotation
    if shift.any() or (rotation != np.eye(3)).any():
        yield _line("trcl", " ".join(f"{number:.7f}" for number in (*shift, *rotation.T.ravel())) + " 1")


def _mesh(mesh: Mesh) -> Iterator[str]:
    name, letter = mesh.setting.name, mesh.setting.name[0]
    count, low, high, _ = mesh_keys(name)
    form = 1 if mesh.listed else 3 if mesh.logarithmic else 2
    yield _line(name, -form if (mesh.setting.number or 0) < 0 else form)
    if not mesh.listed:
        yield from (_line(low, _real(mesh.low)), _line(high, _real(mesh.high)))
    yield _line(count, mesh.bins)
    yield f"#    data = ( {letter}(i), i = 1, {count} + 1 )"
    edges = mesh.edges
    for first in range(0, len(edges), 5):
        row = edges[first : first + 5]
        yield " " * 10 + _row(row, "18.10E") if mesh.listed else "#" + " " * 9 + _row(row, "13.5E")


def _row(numbers: Iterable[float], form: str) -> str:
    return "".join(format(number, form) for number in numbers)


def _particles(groups: list[ParticleGroup]) -> Iterator[str]:
    def written(group: ParticleGroup, names: Iterable[object]) -> str:
        text = " ".join(map(str, names))
        return f"{'-' * group.excluded}( {text} )" if group.excluded or len(group.members) > 1 else text

    def kf(name: str, group: ParticleGroup) -> object:
        return {"all": 0, "nucleus": "nucleus"}.get(name.lower(), codes(name, group.token)[-1][0])

    yield _line("part", "  ".join(written(group, group.members) for group in groups))
    yield "# kf/name : " + "  ".join(
        written(group, (kf(name, group) for name in group.members)) for group in groups
    )
