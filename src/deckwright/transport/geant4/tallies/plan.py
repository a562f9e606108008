"""One tally, checked: its bins, what the driver scores in them, and the files that show them."""

import math
from dataclasses import dataclass
from pathlib import PurePosixPath, PureWindowsPath
from typing import Any

from deckwright.phits import catalog
from deckwright.phits.deck import Deck
from deckwright.phits.model.meshes import Mesh
from deckwright.phits.model.tallies import ParticleGroup, TallySpec
from deckwright.phits.syntax.expressions import integer
from deckwright.phits.syntax.settings import Setting
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import UnsupportedError, place, stated, value
from deckwright.transport.geant4.tallies import multipliers
from deckwright.transport.geant4.tallies.keywords import knowledge
from deckwright.transport.geant4.tallies.multipliers import NO_LIMIT
from deckwright.transport.geant4.tallies.particles import particle_set
from deckwright.transport.geant4.tallies.places import Boundaries, Grid, Places, places, rising

LISTED_MAP = 4  # the 2d-type that has its errors beside its values


@dataclass(frozen=True)
class File:
    """`letters` name the dimensions along which a page runs: one, or across and up."""

    name: str
    axis: str
    letters: tuple[str, ...]
    errors: str | None  # the file for the errors of a map

    @property
    def names(self) -> list[str]:
        return [self.name, self.errors] if self.errors else [self.name]


@dataclass(frozen=True)
class Plan:
    """Bins run over places, energy, angle, multiplier sets and particles, the last fastest."""

    spec: TallySpec
    places: Places
    energy: Mesh | None  # or LET
    angle: Mesh | None
    curves: list[list[dict[str, Any]]]
    particles: list[ParticleGroup]
    unit: int
    output: str
    excluded_cells: list[int]
    driver: dict[str, Any]
    files: list[File]

    @property
    def shape(self) -> tuple[int, ...]:
        bins = (mesh.bins if mesh else 1 for mesh in (self.energy, self.angle))
        return self.places.count, *bins, max(1, len(self.curves)), len(self.particles)

    @property
    def divisors(self) -> list[str]:
        return list(knowledge("tallies")[self.spec.kind]["units"][self.unit])

    @property
    def in_degrees(self) -> bool:
        return bool(self.angle and (self.angle.setting.number or 0) < 0)

    def model(self, cells: dict[int, int]) -> dict[str, Any]:
        settings = self.spec.settings
        energy, angle = (mesh.edges.tolist() if mesh else None for mesh in (self.energy, self.angle))
        counts, history_counts = (
            [[int(value(settings, f"{kind}{end}({at})")) for end in ("min", "max")] for at in (1, 2, 3)]
            for kind in ("ct", "ch")
        )
        found = self.driver | self.places.model(cells)
        if "medium_cell" in found:
            found["medium_cell"] = cells.get(found["medium_cell"], -1)
        return found | {
            "bins": math.prod(self.shape),
            "energy": energy or [0, NO_LIMIT],
            "angle": {
                "edges": angle or [-1, 1],
                "degrees": self.in_degrees,
                "axis": int(value(settings, "iangform", 0)) - 1,
            },
            "particles": [particle_set([group], group.excluded) for group in self.particles],
            "multipliers": self.curves,
            "excluded_cells": [cells[cell] for cell in self.excluded_cells],
            "counts": counts,
            "history_counts": history_counts,
        }


def plan(spec: TallySpec, deck: Deck, objections: Objections) -> Plan:
    known, settings = knowledge("tallies")[spec.kind], spec.settings
    unit = _chosen(spec, "unit", known["units"], known.get("defaults", {}).get("unit"))
    driver, output = dict(known.get("driver", {})), ""
    if "outputs" in known:
        output = _chosen(spec, "output", known["outputs"], settings.type.units[unit].output)
        driver |= known["outputs"][output]
    for name in ("2d-type", "iangform", "enclos", "deposit", "primary"):
        if settings.get(name) and (keyword := settings.keyword(name)):
            _chosen(spec, name, keyword.choices)
    value(settings, "factor")
    where, particles = places(spec, deck), _particles(spec, driver["kind"])
    energy = rising(spec, "l" if driver["kind"] == "let" else "e") if driver["kind"] != "dose" else None
    angle = rising(spec, "a")
    tally = Plan(
        spec,
        where,
        energy,
        angle,
        multipliers.curves(spec, deck, objections),
        particles,
        unit,
        output,
        _excluded_cells(spec, deck),
        driver | _driver_settings(spec, deck, driver["kind"], particles, objections),
        _files(spec, where, energy, angle),
    )
    _judge(tally)
    return tally


def _given(spec: TallySpec, name: str) -> Setting:
    if not (setting := spec.settings.get(name)):
        raise UnsupportedError(spec.settings.start, f"[{spec.kind}] without '{name}'", "Add it.")
    return setting


def _chosen(spec: TallySpec, name: str, choices: dict[Any, Any], otherwise: Any = None) -> Any:
    choice = spec.settings.choice(name)
    if (choice := otherwise if choice is None else choice) not in choices:
        setting, known = _given(spec, name), ", ".join(map(str, choices))
        raise UnsupportedError(setting.key, f"{stated(setting)} in [{spec.kind}]", f"It has {known}.")
    return choice


def _particles(spec: TallySpec, kind: str) -> list[ParticleGroup]:
    everything = ParticleGroup(("all",), False, spec.settings.start)
    shares_a_pulse = kind == "pulse" and not spec.settings.number("deposit")
    if not spec.particles or (shares_a_pulse and "all" not in map(str, spec.particles)):
        return [everything, *spec.particles]
    return spec.particles


def _excluded_cells(spec: TallySpec, deck: Deck) -> list[int]:
    setting = spec.settings.get("material")
    if not setting or setting.word == "all":
        return []
    count, numbers = setting.number or 0, [integer(word) for word in setting.data]
    if not count or len(numbers) != abs(count) or None in numbers:
        raise UnsupportedError(setting.key, stated(setting), "List as many material numbers below it.")
    return [cell.number for cell in deck.cells.values() if (cell.material in numbers) != (count > 0)]


def _driver_settings(
    spec: TallySpec, deck: Deck, kind: str, particles: list[ParticleGroup], objections: Objections
) -> dict[str, Any]:
    settings, unit = spec.settings, spec.settings.choice("unit")
    found: dict[str, Any] = {
        "per_nucleon": bool(deck.parameters.number("imevperu")) and spec.kind not in ("T-Deposit", "T-LET")
    }
    if kind == "dose":
        found["per_density"] = unit == 0
        if mesh := settings.get("e-type"):
            remedy = "Remove it, or set output = deposit for a pulse-height spectrum."
            raise UnsupportedError(mesh.key, "'e-type' with 'output = dose'", remedy)
    elif kind == "pulse":
        if negative := next((name for name in ("dresol", "dfano") if value(settings, name) < 0), None):
            raise UnsupportedError(_given(spec, negative).key, stated(_given(spec, negative)))
        total = -1 if settings.number("deposit") else list(map(str, particles)).index("all")
        found |= {"total_column": total, "noise": value(settings, "dresol"), "fano": value(settings, "dfano")}
    elif kind == "let":
        found |= {"by_dose": unit in range(2, 15, 2), "medium_cell": _let_cell(spec, deck, objections)}
    elif kind == "product":
        # After any other reaction, the projectile cannot be told from its products.
        gentle = ["elastic", *knowledge("events")["atomic"]] if value(settings, "primary") else []
        found["survivor_counts_in"] = ["inelastic", "fission", *gentle]
    return found


def _let_cell(spec: TallySpec, deck: Deck, objections: Objections) -> int | None:
    """A cell that holds the material in which LET is computed."""
    if not (material := value(spec.settings, "letmat")):
        return None
    setting = _given(spec, "letmat")
    cells = [cell for cell in deck.cells.values() if cell.material == abs(material)]
    if len({cell.density for cell in cells}) != 1:
        remedy = "Fill a cell with that material, and give it one density throughout."
        raise UnsupportedError(setting.key, stated(setting), remedy)
    if material < 0:
        objections.note(
            f"{place(setting.key)}: Geant4 computes LET in material {-material:g} for electrons too."
        )
    return cells[0].number


def _files(spec: TallySpec, where: Places, energy: Mesh | None, angle: Mesh | None) -> list[File]:
    axes, settings = spec.axes, spec.settings
    if len(spec.files) != len(axes) or not axes:
        raise UnsupportedError(_given(spec, "axis").key, "these axes", "Give one file for each axis.")
    letters = set(where.meshes) if isinstance(where, Grid) else {"reg"}
    letters |= {mesh.setting.name[0] for mesh in (energy, angle) if mesh}
    found = []
    for axis, file in zip(axes, spec.files, strict=True):
        along = tuple(catalog.vocabulary("axes").get(axis, [axis]))
        if axis in ("rad", "deg") or not set(along) <= letters:
            remedy = "Give the tally a mesh along it, or choose another."
            raise UnsupportedError(
                _given(spec, "axis").key, f"'axis = {axis[:20]}' in this [{spec.kind}]", remedy
            )
        if isinstance(where, Grid) and where.scores_on == "surfaces" and axis in ("yz", "xz", "rz"):
            raise UnsupportedError(
                _given(spec, "axis").key, f"'axis = {axis}' in [T-Cross]", "Set enclos = 1."
            )
        path, on_windows = PurePosixPath(file.text), PureWindowsPath(file.text)
        if on_windows.anchor or ".." in on_windows.parts or not path.name:
            raise UnsupportedError(file, "a tally file outside the run's folder", "Give a plain file name.")
        apart = len(along) == 2 and settings.choice("2d-type") != LISTED_MAP
        found.append(File(str(path), axis, along, str(path.with_stem(f"{path.stem}_err")) if apart else None))
    return found


def _judge(tally: Plan) -> None:
    spec, kind, divisors = tally.spec, tally.driver["kind"], tally.divisors
    output, needed_output = tally.output, spec.settings.type.units[tally.unit].output

    def refuse(name: str, remedy: str) -> None:
        setting = _given(spec, name)
        raise UnsupportedError(setting.key, f"{stated(setting)} in this [{spec.kind}]", remedy)

    if needed_output not in (None, output):
        refuse("unit", f"That unit needs output = {needed_output}.")
    if kind in ("pulse", "let") or {"width", "logarithm"} & set(divisors):
        _given(spec, "l-type" if kind == "let" else "e-type")
    if "logarithm" in divisors and tally.energy and tally.energy.low == 0:
        refuse("unit", "A bin from 0 has no logarithmic width. Start the bins above 0.")
    if "total" in divisors and set(spec.axes) != {"let"}:
        refuse("unit", "That unit needs axis = let.")
    if "angle" in divisors or output.startswith(("a-", "oa-")):
        _given(spec, "a-type")
    low, high = (0, 180) if tally.in_degrees else (-1, 1)
    if tally.angle and not low <= tally.angle.low < tally.angle.high <= high:
        refuse("a-type", f"Keep its bins between {low} and {high}.")
    if kind == "cross" and output.startswith("o") and tally.energy:
        refuse("output", "It takes no e-type. Remove that, or the 'o'.")
    if isinstance(tally.places, Boundaries) and tally.driver["sense"] < 0:
        refuse(
            "output", "By region, every crossing is forward. For the other direction, swap r-from and r-to."
        )
