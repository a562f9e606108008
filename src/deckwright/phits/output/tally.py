"""Tally files."""

import math
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from deckwright.errors import RefusedError
from deckwright.phits import catalog
from deckwright.phits.deck import DEFAULT_LIMITS, parse_deck
from deckwright.phits.model.particles import elements
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.output.numbers import OutputError, block_at, floats, rows
from deckwright.phits.output.pages import Axis, Series, mesh_axis, read_page, regions
from deckwright.phits.syntax.expressions import integer
from deckwright.phits.syntax.includes import Limits

if TYPE_CHECKING:
    import pandas as pd

_FOOTER = "# Information for Restart Calculation"
_ECHO_END = re.compile(r"^(?:[ #]?newpage:|#-{20}|\[ *V *o *l *u *m *e *\])", re.M)
_NEW_PAGE = re.compile(r"\n[ #]?newpage:")
_TRUNCATED = (
    "the file is truncated: it ends before PHITS finished it. Copy it again, or wait for the batch to end"
)


@dataclass(frozen=True, eq=False)
class Tally:
    """`series` is empty for a drawing such as [T-Gshow]. `spec` holds the settings echoed in the file."""

    path: Path
    spec: TallySpec
    series: list[Series]
    version: str | None
    histories: float | None

    @property
    def title(self) -> str:
        return title.value.text if (title := self.spec.settings.get("title")) else ""

    @property
    def unit(self) -> str:
        if self.spec.kind == "T-Volume":
            return "cm³"
        unit = self.spec.unit
        return "" if unit is None else unit.unit if unit.normalised else f"{unit.unit}/source"

    def frame(self) -> "pd.DataFrame":
        """One row for each bin and particle. An axis that is the same on every page gets no column."""
        import pandas as pd

        seen: dict[str, set[Any]] = {}
        for axis in (axis for series in self.series for axis in series.fixed):
            seen.setdefault(axis.name, set()).add(axis.labels if axis.edges is None else tuple(axis.edges))
        tables = []
        for series in self.series:
            columns: dict[str, Any] = {"page": series.page, "particle": series.particle}
            indices = np.indices(series.values.shape).reshape(len(series.axes), -1)
            for axis, index in zip(series.axes, indices, strict=True):
                columns |= _columns(axis, index)
            for axis in series.fixed:
                columns |= _columns(axis, 0) if len(seen[axis.name]) > 1 else {}
            tables.append(
                pd.DataFrame({**columns, "value": series.values.ravel(), "rel_err": series.errors.ravel()})
            )
        return (
            pd.concat(tables, ignore_index=True)
            if tables
            else pd.DataFrame(columns=["page", "particle", "value", "rel_err"])
        )


def _columns(axis: Axis, index: Any) -> dict[str, Any]:
    if axis.low is None or axis.high is None:
        return {axis.name: np.array(axis.labels)[index]}
    return {f"{axis.name}_low": axis.low[index], f"{axis.name}_high": axis.high[index]}


def read_tally(path: str | Path, limits: Limits = DEFAULT_LIMITS) -> Tally:
    """Read a tally, with the errors of a map from the `_err` file beside it. Either file may be named."""
    path = Path(path)
    if path.stem.endswith("_err") and (values := path.with_stem(path.stem[:-4] or path.stem)).is_file():
        path = values
    tally = _read(path, limits)
    if not any(len(series.axes) == 2 and np.isnan(series.errors).all() for series in tally.series):
        return tally
    if path.stem.endswith("_err"):
        raise OutputError(f"{path} holds only relative errors. Put {path.stem[:-4]}{path.suffix} beside it.")
    if not (partner := path.with_stem(path.stem + "_err")).is_file():
        return tally
    errors = _read(partner, limits)
    shapes = [[series.values.shape for series in each.series] for each in (tally, errors)]
    if shapes[0] != shapes[1] or tally.histories != errors.histories:
        raise OutputError(f"{partner} comes from another run than {path.name}. Replace or remove it.")
    return replace(
        tally, series=[replace(a, errors=b.values) for a, b in zip(tally.series, errors.series, strict=True)]
    )


def read_dump(path: str | Path) -> "pd.DataFrame":
    """The particles in a `_dmp` file. Its columns are named in the tally file beside it."""
    import pandas as pd

    path = Path(path)
    tally = path.with_name("".join(path.name.rsplit("_dmp", 1)))
    if tally == path or not tally.is_file():
        raise OutputError(f"{path}: the tally file {tally.name} names its columns. Put it beside the dump.")
    try:
        dump, names = _echo(_text(tally), tally)[0].settings.get("dump"), catalog.vocabulary("dump_columns")
        ids = [integer(word) or 0 for word in dump.data] if dump else []
        if not dump or not ids or not all(0 < at <= len(names) for at in ids):
            raise OutputError(f"{tally.name} does not list the columns of a dump")
        if (dump.number or 0) < 0:
            flat, spare = floats(_text(path).replace("D", "E")), 0
        else:
            record = np.dtype([("size", "<i4"), ("data", "<f8", len(ids)), ("again", "<i4")])
            flat, spare = np.fromfile(path, record)["data"].ravel(), path.stat().st_size % record.itemsize
        if spare or len(flat) % len(ids):
            raise OutputError(_TRUNCATED)
    except OutputError as fault:
        raise OutputError(f"{path}: {fault}.") from None
    return pd.DataFrame(flat.reshape(-1, len(ids)), columns=[names[at - 1] for at in ids])


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").replace("\0", "")


def _echo(text: str, path: Path) -> tuple[TallySpec, int]:
    header = re.search(r"^ {0,4}\[ *T *-[^\]\n]*\]", text[:10_000], re.M | re.I)
    if not header:
        raise OutputError("this is not a PHITS tally file, which starts with a header such as [ T-Track ]")
    if not (end := _ECHO_END.search(text, header.end())):
        raise OutputError(f"no results follow the settings. If this is no deck, {_TRUNCATED}")
    settings = re.sub(r"(?im)^\s*infl:.*", "", text[text.find("\n", header.end()) : end.start()])
    if not (specs := parse_deck(header[0] + settings, path).tallies):
        raise OutputError(f"{header[0]} is not a known tally")
    spec = specs[0]
    by_file = {Path(file.text).name: axis for file, axis in zip(spec.files, spec.axes, strict=False)}
    return replace(spec, written=by_file.get(path.name.replace("_err", ""))), end.start()


def _read(path: Path, limits: Limits) -> Tally:
    text = _text(path)
    try:
        spec, start = _echo(text, path)
        bins = math.prod(max(1, mesh.bins) for mesh in spec.meshes.values())
        drawing = spec.kind.endswith("show") or bool(
            spec.settings.number("rshow") and spec.axes[:1] != ["reg"]
        )
        if bins > limits.tally_bins and not drawing:
            raise RefusedError(
                "too-many-bins",
                f"{path} has {bins:,} bins, past the limit of {limits.tally_bins:,}. Raise the limit.",
            )
        body, ended, footer = text[start - 1 :].partition(_FOOTER)
        # Sums of tallies and early versions have no footer.
        closed = re.search(r"\n(?:e:|p: ymin.*\))\s*\n\s*$", body[-300:])
        if not drawing and (
            not footer.endswith("\n") and not re.search("rijklst|bitrseed", footer) if ended else not closed
        ):
            raise OutputError(_TRUNCATED)
        series = [] if drawing else _series(body, spec)
        expected = bins * max(1, len(spec.particles)) * max(1, len(regions(spec)))
        if spec.kind == "T-Cross" and (z := spec.meshes.get("z")) and not spec.settings.choice("enclos"):
            expected = expected // max(1, z.bins) * (z.bins + 1)  # it scores on the planes between bins
        if not (ended or drawing) and sum(each.values.size for each in series) < expected:
            raise OutputError(_TRUNCATED)
        counts = {
            key: floats(value)[0] for key, value in re.findall(r"# (istdev|resc3|maxcas) *= *(\S+)", footer)
        }
    except OutputError as fault:
        raise OutputError(f"{path}: {fault}.") from None
    histories = (
        counts["resc3"] * (counts["maxcas"] if counts["istdev"] == 1 else 1) if len(counts) == 3 else None
    )
    version = re.search(r"calculated by \\PHITS +([0-9.]+)", body)
    return Tally(path, spec, series, version[1] if version else None, histories)


def _series(body: str, spec: TallySpec) -> list[Series]:
    if spec.kind == "T-Volume" and (heading := re.search(r"non +reg +vol +non", body)):
        data = rows(re.sub("[#$].*", "", block_at(body, heading.start())))
        if data.shape[1] == 4:
            return [
                Series(
                    1, "all", (Axis("reg", labels=tuple(f"{c:.0f}" for c in data[:, 1])),), (), *data.T[2:]
                )
            ]
    if compact := re.search(r"^# num (ie|nucleusID) ", body, re.M):
        return _for_dchain(rows(block_at(body, compact.start())), compact[1] == "ie", spec)
    pages = _NEW_PAGE.split(body)[1:]
    if not pages or not spec.axes:
        raise OutputError(f"this [{spec.kind}] file has no pages of results in a layout that is known")
    return [series for number, page in enumerate(pages, 1) for series in read_page(page, number, spec)]


def _for_dchain(data: Any, is_flux: bool, spec: TallySpec) -> list[Series]:
    """The compact files of [T-Dchain] list region, bin, value and error, and leave out empty bins."""
    energy, names, symbols = mesh_axis(spec, "e"), regions(spec), dict(enumerate(elements(), 1))
    if data.shape[1] != 4 or not np.isfinite(data[:, :2]).all():
        raise OutputError("the table for DCHAIN is damaged")
    found = []
    for index in np.unique(data[data[:, 0] > 0, 0]).astype(int):
        _, keys, values, errors = data[data[:, 0] == index].T
        keys = keys.astype(int)
        if is_flux:
            if energy is None or keys.min() < 1 or keys.max() > len(energy):
                raise OutputError("the table for DCHAIN does not fit its energy mesh")
            axis, dense = energy, np.zeros((2, len(energy)))
            dense[:, keys - 1] = values, errors
            values, errors = dense
        else:
            labels = (
                f"{symbols.get(k // 10000, '?').title()}-{k // 10 % 1000}{('', 'm', 'n')[k % 10 % 3]}"
                for k in keys
            )
            axis = Axis("nuclide", labels=tuple(labels))
        place = Axis("reg", labels=(names[index - 1] if index <= len(names) else str(index),))
        found.append(Series(int(index), "neutron" if is_flux else "all", (axis,), (place,), values, errors))
    return found
