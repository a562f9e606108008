"""Real PHITS runs, repeated on Geant4 and compared in absolute units.

    python benchmarks/geant4_phits.py FOLDER_WITH_MANIFEST [--scale 1] [--plots docs/images]

Each deck is the input echo of the run's own summary, since users edit decks after running them.
"""

import argparse
import csv
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from deckwright.phits import parse_deck, read_tally
from deckwright.phits.output.axes import Series
from deckwright.request.questions import Objections
from deckwright.study.config import Config
from deckwright.study.programs import Runner
from deckwright.transport.geant4 import driver, model

# Wide beams put fewer of their photons through the small bins.
HISTORIES = {
    "photon-water-I075": 600_000,
    "photon-water-I150": 1_000_000,
    "photon-water-I150-v308": 1_000_000,
    "photon-water-I300": 2_000_000,
    "photon-water-I600": 4_000_000,
    "proton150-water": 100_000,
}
DEPTHS_CM, ENERGIES_MEV = [(2, 10), (10, 20), (20, 30)], [(0, 1), (1, 3), (3, 7)]
PRODUCTS_MEV = [(1, 10), (10, 200)]
_LISTED_SPECTRUM = re.compile(r"e-type = +20.*\n.*\n# +ne = +(\d+).*\n.*\n((?:# .*\n)+)")
_DUMP = re.compile(r"^ +dump = .*\n(?: +[\d ]+\n)+", re.M)


@dataclass(frozen=True)
class Curve:
    """One series of a tally: PHITS's, and the values of each independent batch on Geant4."""

    file: str
    phits: Series
    batches: np.ndarray

    @property
    def axis(self) -> str:
        return self.phits.axes[0].name

    @property
    def centres(self) -> np.ndarray:
        return (self.phits.axes[0].low + self.phits.axes[0].high) / 2

    def ratio(self, low: float, high: float) -> tuple[float, float]:
        """Geant4 over PHITS for the bins in a range, and its standard error."""
        chosen = (low < self.centres) & (self.centres < high)
        ours, theirs = self.batches[:, chosen].sum(axis=1), self.phits.values[chosen]
        our_error = ours.std(ddof=1) / np.sqrt(len(ours)) / ours.mean()
        # PHITS gives no correlations, so its bins count as independent.
        their_error = np.linalg.norm(theirs * self.phits.errors[chosen]) / theirs.sum()
        ratio = ours.mean() / theirs.sum()
        return ratio, ratio * np.hypot(our_error, their_error)


def repeat(files: Path, name: str, histories: int, batches: int = 10) -> list[Curve]:
    """The curves of the run that the manifest calls `name`."""
    with (files / "MANIFEST.tsv").open(encoding="utf-8") as manifest:
        rows = [row for row in csv.DictReader(manifest, delimiter="\t") if row["pair_id"] == name]
    summary = next(files / row["path"] for row in rows if Path(row["path"]).name.startswith("phits"))
    text = _DUMP.sub("", summary.read_text(encoding="utf-8", errors="replace"))
    if name.endswith("v308"):  # its spectrum file is not published, but the echo lists the bins
        text = _LISTED_SPECTRUM.sub(lambda m: f"e-type = 22\nne = {m[1]}\n{m[2].replace('#', ' ')}", text)
    deck, objections = parse_deck(text, summary), Objections()
    translated = model.translate(deck, objections)
    if objections:
        raise SystemExit(objections.reasons)
    written = {token.text for tally in deck.tallies for token in tally.files}
    published = [files / row["path"] for row in rows if Path(row["path"]).name in written]
    theirs = {
        (path.name, at): series
        for path in published
        for at, series in enumerate(read_tally(path).series)
        if len(series.axes) == 1
    }
    ours: dict[tuple[str, int], list[np.ndarray]] = {key: [] for key in theirs}
    for seed in range(1, batches + 1):
        with tempfile.TemporaryDirectory() as scratch:
            runner = Runner(Path(scratch), Path(scratch) / "log", 120)
            driver.run(deck, translated | {"seed": seed, "histories": histories // batches}, runner, Config())
            for file, at in theirs:
                ours[file, at].append(read_tally(runner.folder / file).series[at].values)
    return [Curve(key[0], series, np.array(ours[key])) for key, series in theirs.items()]


def figures(curves: list[Curve]) -> Iterator[tuple[str, float, float]]:
    """What is compared, the ratio of Geant4 to PHITS, and its standard error."""
    for curve in curves:
        if curve.axis == "y":
            for low, high in DEPTHS_CM:
                yield f"depth dose, {low}-{high} cm", *curve.ratio(low, high)
        elif curve.axis in ("x", "z"):
            edge = np.abs(curve.centres[curve.phits.values > curve.phits.values.max() / 2]).max() + 0.01
            yield f"profile {curve.file}, above half maximum", *curve.ratio(-edge, edge)
            yield f"profile {curve.file}, whole", *curve.ratio(-np.inf, np.inf)
        elif curve.file == "product.out":
            for low, high in PRODUCTS_MEV:
                yield f"products: {curve.phits.particle}, {low}-{high} MeV", *curve.ratio(low, high)
        elif curve.phits.particle == "photon" and curve.phits.page == 1:
            for low, high in ENERGIES_MEV:
                yield f"source spectrum, {low}-{high} MeV", *curve.ratio(low, high)


def plot(panels: list[tuple[str, Curve, str, str]], path: Path, logarithmic: bool) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(3.2 * len(panels), 2.8), layout="constrained")
    for axes, (title, curve, across, unit) in zip(figure.subplots(1, len(panels)), panels, strict=True):
        error = curve.batches.std(axis=0, ddof=1) / np.sqrt(len(curve.batches))
        axes.stairs(
            curve.phits.values, curve.phits.axes[0].edges, color="black", baseline=None, label="PHITS"
        )
        axes.errorbar(curve.centres, curve.batches.mean(axis=0), error, fmt=".", ms=2, lw=0.6, label="Geant4")
        scale = "log" if logarithmic else "linear"
        axes.set(title=title, xlabel=across, ylabel=unit, xscale=scale, yscale=scale)
    figure.axes[0].legend(frameon=False)
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", type=Path, help="the folder with MANIFEST.tsv")
    parser.add_argument("--scale", type=float, default=1, help="a factor on the numbers of histories")
    parser.add_argument("--runs", nargs="+", default=list(HISTORIES), choices=list(HISTORIES))
    parser.add_argument("--plots", type=Path, help="a folder for the plots")
    arguments = parser.parse_args()
    for name in arguments.runs:
        histories = int(HISTORIES[name] * arguments.scale)
        curves = repeat(arguments.files, name, histories)
        print(f"\n{name}: {histories:,} histories, Geant4 / PHITS")
        for what, ratio, error in figures(curves):
            print(f"  {what:<58} {ratio:.3f} ± {error:.3f}", flush=True)
        first = {curve.file: curve for curve in reversed(curves)}
        if arguments.plots and name == "photon-water-I150":
            panels = [
                ("Depth dose", first["deposit-y-water.out"], "depth (cm)", "Gy/source"),
                ("Profile at 10 cm", first["deposit-z-water-100.out"], "z (cm)", "Gy/source"),
                ("Source spectrum", first["cross_eng-w.out"], "energy (MeV)", "1/cm²/MeV/source"),
            ]
            plot(panels, arguments.plots / "geant4-photon-water.png", False)
        if arguments.plots and name == "proton150-water":
            panels = [(curve.phits.particle, curve, "energy (MeV)", "1/bin/source") for curve in curves[1:]]
            plot(panels, arguments.plots / "geant4-proton-water.png", True)


if __name__ == "__main__":
    main()
