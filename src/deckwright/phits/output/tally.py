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
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.output.axes import Axis, Layout, Series
from deckwright.phits.output.dchain import read_dchain
from deckwright.phits.output.maps import read_map
from deckwright.phits.output.numbers import OutputError, block_at, floats, rows
from deckwright.phits.output.tables import read_tables
from deckwright.phits.syntax.expressions import integer
from deckwright.phits.syntax.includes import Limits

if TYPE_CHECKING:
    import pandas as pd

_FOOTER = "# Information for Restart Calculation"
_ECHO_END = re.compile(r"^(?:[ #]?newpage:|#-{20}|\[ *V *o *l *u *m *e *\])", re.M)
_MARK = re.compile(r"^# Computed by (.+), not by PHITS", re.M)
NEW_PAGE = re.compile(r"\n[ #]?newpage:")
_CLOSED = re.compile(r"\n(?:e:|p: ymin.*\)) *\n\s*\Z")
# Where a deck lacks one of these, the parser takes a row such as `1 0 0 5 1` for the start of it.
_OTHER_SECTIONS = "\n[Material]\n[Transform]\n[Surface]\n[Cell]\n"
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
    engine: str | None  # what computed it: "PHITS 3.34", or "Geant4 11.4.2" for a file of Deckwright's

    @property
    def title(self) -> str:
        return title.value.text if (title := self.spec.settings.get("title")) else ""

    @property
    def unit(self) -> str:
        if self.spec.kind == "T-Volume":
            return "cm³"
        unit = self.spec.unit
        if unit is None or unit.normalised:
            return unit.unit if unit else ""
        return f"{unit.unit}/source" + (" × multiplier" if self.spec.settings.get("multiplier") else "")

    def frame(self) -> "pd.DataFrame":
        """One row for each bin and particle. An axis that is the same on every page gets no column."""
        import pandas as pd

        if not self.series:
            return pd.DataFrame(columns=["page", "particle", "value", "rel_err"])
        # A fixed axis also varies if other pages lack it or run along it.
        seen: dict[str, list[Any]] = {}
        for axis in (axis for series in self.series for axis in series.fixed):
            seen.setdefault(axis.name, []).append(axis.labels if axis.edges is None else tuple(axis.edges))
        varying = {name for name, bins in seen.items() if len(bins) < len(self.series) or len(set(bins)) > 1}
        tables = []
        for series in self.series:
            columns: dict[str, Any] = {}
            indices = np.indices(series.values.shape).reshape(len(series.axes), -1)
            for axis, index in zip(series.axes, indices, strict=True):
                columns |= _columns(axis, index)
            for axis in series.fixed:
                columns |= _columns(axis, np.zeros_like(indices[0])) if axis.name in varying else {}
            tables.append(columns)
        sizes = [series.values.size for series in self.series]
        whole = {
            "page": np.repeat([series.page for series in self.series], sizes),
            "particle": np.repeat(np.array([series.particle for series in self.series], dtype=object), sizes),
        }
        for name in dict.fromkeys(name for table in tables for name in table):
            blank = np.nan if name.endswith(("_low", "_high")) else np.array("", dtype=object)
            whole[name] = np.concatenate(
                [
                    t[name] if name in t else np.full(size, blank)
                    for t, size in zip(tables, sizes, strict=True)
                ]
            )
        whole["value"] = np.concatenate([series.values.ravel() for series in self.series])
        whole["rel_err"] = np.concatenate([series.errors.ravel() for series in self.series])
        return pd.DataFrame(whole)


def _columns(axis: Axis, index: Any) -> dict[str, Any]:
    if axis.low is None or axis.high is None:
        return {axis.name: np.array(axis.labels, dtype=object)[index]}
    return {f"{axis.name}_low": axis.low[index], f"{axis.name}_high": axis.high[index]}


def read_tally(path: str | Path, limits: Limits = DEFAULT_LIMITS) -> Tally:
    """Read a tally, with the errors of a map from the `_err` file beside it. Either file may be named."""
    path = Path(path)
    tally, run, holds_errors = _read(path, limits)
    if not tally.series or not all(np.isnan(series.errors).all() for series in tally.series):
        return tally
    if holds_errors:
        name = path.stem.removesuffix("_err") + path.suffix
        if name in (path.name, path.suffix) or not (partner := path.with_name(name)).is_file():
            wanted = f"Put {name} beside it" if name != path.name else "Name the file of values instead"
            raise OutputError(f"{path} holds only relative errors. {wanted}.")
    elif not (partner := path.with_stem(path.stem + "_err")).is_file():
        return tally
    other, other_run, _ = _read(partner, limits)
    values, errors = (other, tally) if holds_errors else (tally, other)
    if run != other_run or not _same_bins(values.series, errors.series):
        raise OutputError(
            f"{errors.path} comes from another run than {values.path.name}. Replace or remove it."
        )
    pairs = zip(values.series, errors.series, strict=True)
    return replace(values, series=[replace(a, errors=b.values) for a, b in pairs])


def _same_bins(first: list[Series], second: list[Series]) -> bool:
    def bins(series: Series) -> list[Any]:
        return [axis.labels if axis.edges is None else axis.edges.tobytes() for axis in series.axes]

    return list(map(bins, first)) == list(map(bins, second))


def read_dump(path: str | Path) -> "pd.DataFrame":
    """The particles in a `_dmp` file. Its columns are named in the tally file beside it."""
    import pandas as pd

    path = Path(path)
    tally = path.with_name("".join(path.name.rsplit("_dmp", 1)) or path.name)
    if tally != path and not tally.is_file() and re.fullmatch(r"\.[0-9]{3,}", tally.suffix):
        tally = tally.with_suffix("")  # under MPI each process writes a dump of its own
    if tally == path or not tally.is_file():
        raise OutputError(f"{path}: the tally file {tally.name} names its columns. Put it beside the dump.")
    try:
        dump, names = _echo(_text(tally), tally)[0].settings.get("dump"), catalog.vocabulary("dump_columns")
        ids = [integer(word) or 0 for word in dump.data] if dump else []
        if not dump or not ids or not all(0 < at <= len(names) for at in ids):
            raise OutputError(f"{tally.name} does not list the columns of a dump")
        if (dump.number or 0) < 0:
            text = _text(path)
            flat, whole = floats(text.replace("D", "E")), text.endswith("\n") or not text
        else:
            record = np.dtype([("size", "<i4"), ("data", "<f8", len(ids)), ("again", "<i4")])
            records = np.fromfile(path, record)
            if (records["size"] != 8 * len(ids)).any():
                raise OutputError(
                    f"this is not the binary dump of {len(ids)} columns that {tally.name} names"
                )
            flat, whole = records["data"].ravel(), path.stat().st_size % record.itemsize == 0
        if not whole or len(flat) % len(ids):
            raise OutputError(_TRUNCATED)
    except OutputError as fault:
        raise OutputError(f"{path}: {fault}.") from None
    return pd.DataFrame(flat.reshape(-1, len(ids)), columns=[names[at - 1] for at in ids])


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").replace("\0", "")


def _echo(text: str, path: Path) -> tuple[TallySpec, int]:
    header = re.search(r"^ {0,4}\[ *T *-[^\]\n]*\]", text[:10_000], re.M | re.I)
    if not header:
        if re.fullmatch(r"\s*(?:\[[^\]\n]*)?", text[:10_000]):
            raise OutputError(_TRUNCATED)
        raise OutputError("this is not a PHITS tally file, which starts with a header such as [ T-Track ]")
    if not (end := _ECHO_END.search(text, header.end())):
        raise OutputError(f"no results follow the settings. If this is no deck, {_TRUNCATED}")
    settings = re.sub(r"(?im)^\s*infl:.*", "", text[text.find("\n", header.end()) : end.start()])
    if not (specs := parse_deck(header[0] + settings + _OTHER_SECTIONS, path).tallies):
        raise OutputError(f"{header[0]} is not a known tally")
    spec = specs[0]
    by_file = {_name(file.text): axis for file, axis in zip(spec.files, spec.axes, strict=False)}
    written = by_file.get(path.name) or by_file.get(path.stem.removesuffix("_err") + path.suffix)
    if not written and len(set(spec.axes)) > 1:  # the file was renamed
        shown = {axis for axis in spec.axes if re.search(_sign_of(axis), text[end.start() :], re.M)}
        if len(shown) != 1:
            names = " or ".join(by_file)
            raise OutputError(
                f"its settings list several axes, and only its name tells which. Call it {names}"
            )
        written = shown.pop()
    return replace(spec, written=written), end.start()


def _sign_of(axis: str) -> str:
    """A pattern for the line above the numbers that shows them to run along an axis."""
    match catalog.vocabulary("axes").get(axis):
        case [across, up]:
            return rf"data\((?:{across},{up}|{up},{across})\)"
        case [letter]:
            return rf"^# +{letter}-lower"
    return rf"^# +num +{re.escape(axis)}"


def _name(file: str) -> str:
    return re.split(r"[/\\]", file)[-1]


def _read(path: Path, limits: Limits) -> tuple[Tally, dict[str, str], bool]:
    """One file, what its footer says of the run, and whether it holds the errors of another."""
    if limits.includes_stay_in_folder and not path.resolve().is_relative_to(path.parent.resolve()):
        raise OutputError(f"{path} is a link that leads outside its folder. Copy the file there.")
    text = _text(path)
    try:
        spec, start = _echo(text, path)
        bins = math.prod(max(1, mesh.bins) for mesh in spec.meshes.values())
        if spec.is_drawing:
            return Tally(path, spec, [], _version(text), None, _engine(text)), {}, False
        if bins > limits.tally_bins:
            raise RefusedError(
                "too-many-bins",
                f"{path} has {bins:,} bins, past the limit of {limits.tally_bins:,}. Raise the limit.",
            )
        body, ended, footer = text[start - 1 :].partition(_FOOTER)
        run = dict(re.findall(r"^# (istdev|resc2|resc3|maxcas|rijklst|bitrseed) *= *(\S+)\s", footer, re.M))
        if ended and not footer.endswith("\n") and not re.search("rijklst|bitrseed", footer):
            raise OutputError(_TRUNCATED)
        # Sums of tallies and early versions have no footer.
        if (
            not ended
            and not _CLOSED.search(body[-300:])
            and not (spec.kind == "T-Volume" and body[-1] == "\n")
        ):
            raise OutputError(_TRUNCATED)
        layout = Layout(spec, text[:start])
        series = _series(body, layout)
        if not ended and not _is_whole(series, layout, text[:start]):
            raise OutputError(_TRUNCATED)
        counts = [floats(run[key])[0] for key in ("istdev", "resc3", "maxcas") if key in run]
    except OutputError as fault:
        raise OutputError(f"{path}: {fault}.") from None
    histories = float(counts[1] * (counts[2] if counts[0] == 1 else 1)) if len(counts) == 3 else None
    named = path.stem.endswith("_err") and path.name not in [_name(file.text) for file in spec.files]
    holds_errors = named or "\ny: Relative Error" in body
    return Tally(path, spec, series, _version(body), histories, _engine(text)), run, holds_errors


def _version(text: str) -> str | None:
    return found[1] if (found := re.search(r"calculated by \\PHITS +([0-9.]+)", text)) else None


def _engine(text: str) -> str | None:
    if mark := _MARK.search(text, 0, 500):
        return mark[1]
    return f"PHITS {version}" if (version := _version(text)) else None


def _is_whole(series: list[Series], layout: Layout, echo: str) -> bool:
    """Whether a file without a footer holds every bin that its settings call for."""
    spec = layout.spec
    if spec.axes[:1] in (["mass"], ["charge"], ["chart"]):
        return False  # nothing says how many pages there should be
    bins = {letter: len(edges) - 1 for letter, edges in layout.edges.items()}
    if spec.kind == "T-Cross" and "z" in bins and not spec.settings.choice("enclos"):
        # It scores on the planes between bins, and on the cylinders that have a radius.
        cylinders = int(np.count_nonzero(layout.edges["r"])) if "r" in bins else 0
        bins["z"] = (bins["z"] + 1) * bins.pop("r", 1) + cylinders * bins["z"]
    places = (
        1 if spec.kind == "T-Deposit2" else len(layout.regions),
        *(int(count) for count in re.findall(r"^ *(?:point|ring) *= *([0-9]{1,9})", echo, re.M)),
        len(set(re.findall(r"\bmset[0-9]+", echo))),
    )
    expected = math.prod(max(1, count) for count in (*bins.values(), *places, len(layout.particles)))
    return sum(each.values.size for each in series) >= expected


def _series(body: str, layout: Layout) -> list[Series]:
    spec = layout.spec
    if spec.kind == "T-Volume" and (heading := re.search(r"non +reg +vol +non", body)):
        data = rows(re.sub("[#$].*", "", block_at(body, heading.start())))
        if data.shape[1] == 4:
            cells = Axis("reg", labels=tuple(f"{cell:.0f}" for cell in data[:, 1]))
            return [Series(1, "all", (cells,), (), data[:, 2], data[:, 3])]
    if spec.axes[:1] == ["dchain"]:
        return read_dchain(body, layout)
    pages = list(enumerate(NEW_PAGE.split(body)[1:], 1))
    if not pages or not spec.axes:
        raise OutputError(f"this [{spec.kind}] file has no pages of results in a layout that is known")
    letters = catalog.vocabulary("axes").get(spec.axes[0], [])
    if len(letters) == 2 or spec.axes[0] == "chart":
        return [read_map(page, number, layout, letters) for number, page in pages]
    return [series for number, page in pages for series in read_tables(page, number, layout)]
