"""A scan: the `scan` field of a spec, and the points that it stands for.

A point's name, seed and spec follow from its own values, so adding or reordering points changes no other.
"""

import copy
import hashlib
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from itertools import product
from typing import Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    field_validator,
    model_serializer,
    model_validator,
)

from deckwright.errors import RefusedError
from deckwright.request import ranges
from deckwright.request.common import LARGEST_SEED
from deckwright.request.ranges import Range, Value, Values, tidy
from deckwright.schema import Strict, complaints, did_you_mean

NOMINAL = "nominal"  # the one point of a single run
Coordinates = dict[str, Value]  # a point's value on each axis, by the axis's name

_LONGEST_NAME = 80
_NEVER_SCANNED = ("domain", "output", "engine", "deck", "scan")
_SPEC_UNITS = ("GeV", "MeV", "cm")
_SCALES = (*_SPEC_UNITS, "eV", "keV", "TeV", "nm", "um", "µm", "mm", "m", "km")
_UNITS = {f"_{unit.lower()}": unit for unit in _SCALES if unit != "m"} | {"_g_cm3": "g/cm3"}
_OTHER_COLUMNS = ("name", "status", "reason", "digest")
_Listed = BeforeValidator(lambda value: value if isinstance(value, list) else [value])


class Axis(Strict):
    """Each of its fields, a path such as `bodies.0.thickness_cm`, is set to `factor` times the value."""

    name: Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,59}$")]  # its column; left out, the field's
    field: Annotated[list[str], _Listed, Field(min_length=1)]
    values: Annotated[Values, _Listed, Field(min_length=1)]
    factor: float = 1
    unit: Annotated[str, Field(max_length=20)] = ""

    @model_validator(mode="before")
    @classmethod
    def _named_after_its_field(cls, data: Any) -> Any:
        if not (isinstance(data, dict) and (field := data.get("field"))):
            return data
        path, scaled = str(field[0] if isinstance(field, list) else field), data.get("factor", 1) != 1
        if scaled and "name" not in data:
            raise ValueError(f"with a factor the values are not {path}, so give a name, such as sqrt_s_gev")
        name = data.get("name", column(path))
        return {"name": name, "unit": _unit(str(name)) or ("" if scaled else _unit(path)), **data}

    @field_validator("values", mode="before")
    @classmethod
    def _numbers_names_or_ranges(cls, given: Any) -> Any:
        return [_value(each) for each in (given if isinstance(given, list) else [given])]

    @model_validator(mode="after")
    def _labels_are_true(self) -> Self:
        """A name or a unit converts nothing, so 100 keV in a field of MeV would run as 100 MeV."""
        if not self.factor or (self.factor != 1 and not self.numeric):
            raise ValueError("a factor must not be 0, and applies only to numbers")
        own = _unit(self.field[0])
        for stated in (_UNITS.get(f"_{self.unit.lower()}", self.unit), _unit(self.name)):
            if self.factor == 1 and stated in _SCALES and stated not in ([own] if own else _SPEC_UNITS):
                raise ValueError(
                    f"{self.field[0]} is not in {stated}, and a name or unit is only a label. "
                    f"Give the values in {own or 'the unit of the field'}, or a factor that converts them"
                )
        return self

    @model_serializer(mode="wrap")
    def _briefly(self, dump: Any) -> dict[str, Any]:
        found = {key: value for key, value in dump(self).items() if value not in ("", 1)}
        values = [v.model_dump(exclude_defaults=True) if isinstance(v, Range) else v for v in self.values]
        return found | {"field": self.field if self.field[1:] else self.field[0], "values": values}

    @cached_property
    def points(self) -> list[Value]:
        return ranges.spelt_out(self.values)

    @cached_property
    def numeric(self) -> bool:
        return not any(isinstance(value, str) for value in self.values)

    @property
    def label(self) -> str:
        """Its name without the unit: `energy_mev` gives "energy"."""
        suffix = "_" + re.sub(r"\W", "_", self.unit.lower().removesuffix("/u"))
        return self.name.removesuffix(suffix).replace("sqrt_s", "√s").replace("_", " ")

    def place(self, value: Value) -> float:
        return float(value) if self.numeric else self.points.index(value)

    def setting(self, value: Value) -> Value:
        return value if isinstance(value, str) else tidy(value * self.factor)

    def written(self, value: Value) -> str:
        return value if isinstance(value, str) else f"{value:.12g} {self.unit}".strip()


class Scan(Strict):
    """Every combination of the axes' values is a point."""

    axes: Annotated[list[Axis], Field(min_length=1, max_length=8)]
    # Fields that were derived for each point, such as the range of a histogram: their value at each.
    follows: dict[str, dict[str, Any]] = {}

    @model_validator(mode="before")
    @classmethod
    def _axes_alone(cls, data: Any) -> Any:
        return {"axes": data} if isinstance(data, list) else data

    @model_validator(mode="after")
    def _axes_are_distinct(self) -> Self:
        paths = [path for axis in self.axes for path in axis.field]
        for what, given in (("name", [axis.name for axis in self.axes]), ("field", paths)):
            if repeated := [each for each in given if given.count(each) > 1]:
                raise ValueError(f"two axes have the {what} {repeated[0]}")
        if taken := [axis.name for axis in self.axes if axis.name in _OTHER_COLUMNS]:
            raise ValueError(f"the summary has a column '{taken[0]}' of its own. Give the axis another name")
        for path in [*paths, *self.follows]:
            if path.partition(".")[0] in _NEVER_SCANNED:
                raise ValueError(f"{path} cannot be scanned")
        return self

    def grid(self, limit: int) -> dict[str, Coordinates]:
        """The points by name. The last axis changes fastest."""
        check_size([axis.values for axis in self.axes], limit)
        names = [axis.name for axis in self.axes]
        found = (dict(zip(names, each, strict=True)) for each in product(*(a.points for a in self.axes)))
        return {point_name(values): values for values in found}

    def written(self, values: Coordinates) -> str:
        """A point in words. A number is named unless its unit says enough."""
        units = [axis.unit for axis in self.axes]
        return ", ".join(
            ("" if not axis.numeric or (axis.unit and units.count(axis.unit) == 1) else f"{axis.label} ")
            + axis.written(values[axis.name])
            for axis in self.axes
        )

    def rank(self, values: Coordinates) -> list[float]:
        """To sort points by: numbers rise, and names keep their order."""
        return [axis.place(values[axis.name]) for axis in self.axes]

    def applied(self, document: Mapping[str, Any], values: Coordinates) -> dict[str, Any]:
        """The spec of one point, from that of the scan."""
        name = point_name(values)
        found = copy.deepcopy({key: value for key, value in document.items() if key != "scan"})
        found["seed"] = int(_hash(f"{found.get('seed')} {name}"), 16) % LARGEST_SEED + 1
        for axis in self.axes:
            for path in axis.field:
                put(found, path, axis.setting(values[axis.name]))
        for path, by_point in self.follows.items():
            if name in by_point:
                put(found, path, by_point[name])
        return found


def check_size(axes: list[Values], limit: int) -> None:
    """Values that overlap count once, but no grid far past the limit is built to find that out."""
    sizes = [ranges.size(values) for values in axes]
    if max(sizes) <= 4 * limit:
        sizes = [len(ranges.spelt_out(values)) for values in axes]
    if (size := math.prod(sizes)) > limit:
        count = f"{size:,}" if size < 10**15 else "more than 10^15"
        raise RefusedError(
            "limit",
            f"The scan has {count} points, and the limit is {limit:,}. "
            "Take larger steps or fewer values, or raise limits.points in config/config.yaml.",
        )


def column(path: str) -> str:
    """`source.energy_mev` gives `energy_mev`, and `cuts.0.min` gives `cuts_0_min`."""
    last = path.rpartition(".")[2]
    return re.sub(r"\W", "_", last if "_" in last or path.startswith("parameters.") else path)


def _unit(path: str) -> str:
    """That which a name ends with: `beams.energies_gev.0` gives GeV."""
    name = re.sub(r"(\.\d+)+$", "", path)
    return next((unit for suffix, unit in _UNITS.items() if name.endswith(suffix)), "")


def _value(given: Any) -> Value | Range:
    """YAML reads 1e3 and a quoted number as text, and `no` as false."""
    if isinstance(given, dict | Range):
        try:
            return Range.model_validate(given)
        except ValidationError as error:
            raise ValueError("; ".join(complaints(error))) from None
    if not isinstance(given, int | float | str) or isinstance(given, bool):
        raise ValueError(f"{given!r} is no number, name or range. Put a name in quotes")
    with suppress(ValueError, OverflowError):
        return float(given) if math.isfinite(float(given)) else given
    return given


def point_name(values: Coordinates) -> str:
    """Safe as a folder and a wildcard, and distinct even where the file system ignores case."""
    whole = "-".join(f"{name}_{_slug(value)}" for name, value in sorted(values.items()))
    return (
        whole
        if len(whole) <= _LONGEST_NAME
        else f"{whole[: _LONGEST_NAME - 9].rstrip('.')}-{_hash(whole)[:8]}"
    )


def _slug(value: Value) -> str:
    if not isinstance(value, str):
        return f"{value:.12g}".replace("+", "").replace("-", "m")
    words = re.sub(r"[^a-z0-9]+", "_", value.lower())[:30].strip("_")
    return words if re.fullmatch(r"[a-z][a-z0-9 ]{0,29}", value) else f"{words}_{_hash(value)[:6]}"


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def get(document: Any, path: str) -> Any:
    owner, key = _place(document, path)
    return owner.get(key) if isinstance(owner, dict) else owner[key]


def put(document: Any, path: str, value: Any) -> None:
    owner, key = _place(document, path)
    owner[key] = value


def _place(document: Any, path: str) -> tuple[Any, Any]:
    """The mapping or list that holds a field, and its key. A last key may be new: validation judges it."""
    parts, owner = path.split("."), document
    for depth, part in enumerate(parts, 1):
        keys = (
            list(owner) if isinstance(owner, dict) else range(len(owner)) if isinstance(owner, list) else ()
        )
        key = int(part) if isinstance(owner, list) and part.isdecimal() else part
        if depth == len(parts) and (key in keys or isinstance(owner, dict)):
            break
        if key not in keys:
            hint = did_you_mean(part, map(str, keys)) or "Items of a list count from 0."
            raise RefusedError(
                "bad_spec", f"The scan sets {path}, but the spec has no {'.'.join(parts[:depth])}. {hint}"
            )
        owner = owner[key]
    return owner, key
