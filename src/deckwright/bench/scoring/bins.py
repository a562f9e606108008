"""A tally as one row of bins, in an order that does not depend on how its file lays them out."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from deckwright.phits import Tally
from deckwright.phits.model.particles import nuclide, particle
from deckwright.phits.model.transforms import Array
from deckwright.phits.syntax.text import printable

_POSITIONS = ("x", "y", "z")
_RESPONSE = re.compile(r"\(\s*\S+\s+(-\d+)\s*\)")  # in a multiplier


@dataclass(frozen=True, eq=False)
class Bins:
    name: str  # of the file, from the run's folder
    tally: Tally

    @cached_property
    def table(self) -> pd.DataFrame:
        """Without the axes that have one bin."""
        table = self.tally.frame()
        table["particle"] = table["particle"].map({name: _spelt(name) for name in table["particle"].unique()})
        single = [name for name in table.columns[2:-2] if table[name].nunique(dropna=False) == 1]
        return table.drop(columns=["page", *single])

    @property
    def quantity(self) -> str:
        settings = self.tally.spec.settings
        parts = [part for each in settings.all("multiplier") for part in (each, *each.children.values())]
        text = " ".join(token.text for part in parts for token in (part.value, *part.rows))
        words = [f"[{self.tally.spec.kind}]", str(settings.choice("output") or "")]
        words += ["× multiplier", *sorted(set(_RESPONSE.findall(text)))] if parts else []
        words += [f"dedxfnc = {routine}"] if (routine := settings.choice("dedxfnc")) else []
        return printable(" ".join(filter(None, words)))

    @property
    def unit(self) -> str:
        """With its meaning, since a fluence and a fluence per lethargy are both in 1/cm²."""
        unit = self.tally.spec.unit
        return f"{unit.unit} ({unit.quantity})" if unit else self.tally.unit

    @property
    def particles(self) -> list[str]:
        return sorted(self.table["particle"].unique())

    def row(self, like: "Bins") -> pd.DataFrame:
        """By particle and then by axis, with the particles and the order of cells that `like` has."""
        table = self.table
        if set(like.particles) < set(self.particles):
            table = table[table["particle"].isin(like.particles)]

        def rank(column: pd.Series) -> pd.Series:
            if pd.api.types.is_numeric_dtype(column):
                return column
            order = list(column.unique())
            if column.name in like.table and set(theirs := like.table[column.name].unique()) == set(order):
                order = list(theirs)
            return column.map({label: at for at, label in enumerate(order)})

        axes = sorted(table.columns[1:-2], key=lambda name: (name.split("_")[0], name.endswith("_high")))
        return table.sort_values(["particle", *axes], key=rank, kind="stable")[["value", "rel_err", *axes]]


def same_bins(candidate: pd.DataFrame, reference: pd.DataFrame) -> bool:
    """The origin, the names of x, y and z, and the numbers of cells are the author's choice."""
    ours, theirs = _edges(candidate), _edges(reference)
    return (
        len(candidate) == len(reference)
        and [name for name, _ in ours] == [name for name, _ in theirs]
        and all(_alike(name, a, b) for (name, a), (_, b) in zip(ours, theirs, strict=True))
    )


def _edges(row: pd.DataFrame) -> list[tuple[str, Array]]:
    found = []
    for column in row.columns[2:]:
        axis, _, side = column.partition("_")
        edges = row[column].to_numpy(float) if side in ("low", "high") else pd.factorize(row[column])[0]
        if axis in _POSITIONS:
            axis, edges = "position", edges - row.filter(regex=f"^{axis}_").min().min()
        found.append((axis, edges))
    return found


def _alike(axis: str, ours: Array, theirs: Array) -> bool:
    """To the digits that a file shows."""
    slack = 1e-4 * np.nanmax(np.abs(theirs)) if axis == "position" else 0
    return bool(np.allclose(ours, theirs, rtol=1e-3, atol=slack, equal_nan=True))


def _spelt(group: str) -> str:
    """One spelling for `gamma` and `22`, for `12C` and `C-12`, and for a group in any order."""

    def name(word: str) -> str:
        known = particle(word)
        if known and known.kind == "nucleus" and (found := nuclide(word)):
            return f"nucleus:{found[0]}-{found[1]}"
        return known.name if known else word.lower()

    members = sorted(map(name, re.findall(r"[^\s()]+", group.removeprefix("not "))))
    return printable("not " * group.startswith("not ") + " ".join(members))
