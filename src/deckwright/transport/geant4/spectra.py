"""Every `e-type` as one histogram. A line is a bin of no width."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from deckwright import resources
from deckwright.errors import DeckwrightError
from deckwright.phits.deck import Deck
from deckwright.phits.model.sources import FWHM_PER_SIGMA, Source
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.tally import read_tally
from deckwright.phits.syntax.expressions import ExpressionError, evaluate, number
from deckwright.phits.syntax.settings import Setting, Settings
from deckwright.phits.syntax.text import Token
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import UnsupportedError, place, stated, value

_SPECTRUM_SHAPES = (4, 5, 6, 10, 14, 19)  # with these, `e-type` wins over `e0`
# Forms that PHITS samples with weights, and the plain forms with the same spectrum.
_UNWEIGHTED = {4: 1, 24: 21, 9: 8, 23: 22, 7: 3, 6: 5, 29: 28}
_FINE_BINS, _MOST_BINS = 2000, 100_000
_ANNIHILATION_MEV = 0.511


@dataclass(frozen=True)
class Spectrum:
    """Rows of low edge, high edge and strength, in MeV per nucleon. `rate` multiplies the results."""

    bins: Array
    logarithmic: bool = False
    rate: float = 1.0


def spectrum(source: Source, deck: Deck, objections: Objections) -> Spectrum:
    settings = source.settings
    given = settings.get("e-type")
    if value(settings, "ispfs"):
        return _spontaneous_fission(settings, objections)
    if not given or (settings.get("e0") and settings.choice("s-type") not in _SPECTRUM_SHAPES):
        found = _lines([(value(settings, "e0"), 1.0)])
    else:
        form = int(value(settings, "e-type"))
        if form in _UNWEIGHTED:
            objections.note(f"{place(given.key)}: Geant4 samples this spectrum without weights.")
        match _UNWEIGHTED.get(form, form):
            case 1 | 21 | 8 | 22 as plain:
                found = _tabulated(settings, plain)
            case 2:
                found = _gaussian(settings)
            case 3:
                power, heat = value(settings, "et3"), value(settings, "et0")
                found = _grouped(lambda e: e**power * np.exp(-e / heat), settings, "et1", "et2")
            case 5:
                found = _grouped(np.vectorize(_formula(required(settings, "f(x)"))), settings, "eg1", "eg2")
            case 20:
                found = _from_tally(required(settings, "file"), deck, objections)
            case 28:
                found = _decays(source, objections)
            case _:
                raise UnsupportedError(given.key, stated(given))
    low, high, strength = found.bins.T
    ordered = ((low > 0 if found.logarithmic else low >= 0) & (low <= high))[strength != 0].all()
    if not (ordered and np.isfinite(found.bins).all() and strength.any() and (strength >= 0).all()):
        remedy = "Energies must be positive and rise, and strengths must not be negative or all zero."
        raise UnsupportedError(given.key if given else source.token, "this spectrum", remedy)
    return Spectrum(found.bins[strength > 0], found.logarithmic, found.rate)


def required(settings: Settings, name: str) -> Setting:
    if not (setting := settings.get(name)):
        raise UnsupportedError(settings.start, f"a source without '{name}'", "Add it.")
    return setting


def table(setting: Setting, per_row: int, extra: int = 0) -> Array:
    """The numbers below a count such as `ne`."""
    wanted = abs(int(setting.number or 0)) * per_row + extra
    numbers = [found for word in setting.data[:wanted] if (found := number(word)) is not None]
    if len(numbers) < max(wanted, per_row):
        raise UnsupportedError(setting.key, stated(setting), f"Put {wanted} numbers below it.")
    return np.array(numbers)


def _lines(lines: list[tuple[float, float]] | Array) -> Spectrum:
    return Spectrum(np.array(lines).reshape(-1, 2)[:, [0, 0, 1]])


def _tabulated(settings: Settings, form: int) -> Spectrum:
    count = required(settings, "ne")
    logarithmic = value(settings, "ne") < 0
    if form == 8:
        return _lines(table(count, 2))
    if form == 22:
        return Spectrum(table(count, 3).reshape(-1, 3), logarithmic)
    numbers = table(count, 2, 1)
    edges, strengths = numbers[::2], numbers[1::2]
    return Spectrum(
        np.c_[edges[:-1], edges[1:], strengths * (np.diff(edges) if form == 21 else 1)], logarithmic
    )


def _integrated(density: Callable[[Array], Array], edges: Array, logarithmic: bool = False) -> Spectrum:
    low, high = edges[:-1], edges[1:]
    nodes, weights = np.polynomial.legendre.leggauss(3)
    with np.errstate(all="ignore"):
        strengths = (
            density(low[:, None] + (high - low)[:, None] * (nodes + 1) / 2) @ weights * (high - low) / 2
        )
    return Spectrum(np.c_[low, high, strengths], logarithmic)


def _gaussian(settings: Settings) -> Spectrum:
    mean, sigma = value(settings, "eg0"), value(settings, "eg1") / FWHM_PER_SIGMA
    if not sigma:
        return _lines([(mean, 1.0)])
    low = max(value(settings, "eg2", 0), mean - 7 * sigma, 0)
    high = min(value(settings, "eg3", math.inf), mean + 7 * sigma)
    return _integrated(
        lambda e: np.exp(-(((e - mean) / sigma) ** 2) / 2), np.linspace(low, high, _FINE_BINS + 1)
    )


def _grouped(density: Callable[[Array], Array], settings: Settings, low: str, high: str) -> Spectrum:
    """A formula in the `nm` groups that the deck asks for."""
    count, ends = int(value(settings, "nm", -200)), (value(settings, low), value(settings, high))
    if not 0 < abs(count) <= _MOST_BINS:
        raise UnsupportedError(required(settings, "nm").key, f"{count} groups", f"Use 1 to {_MOST_BINS:,}.")
    if count < 0 and min(ends) <= 0:
        raise UnsupportedError(required(settings, low).key, "logarithmic groups from 0", f"Raise {low}.")
    return _integrated(
        density, (np.geomspace if count < 0 else np.linspace)(*ends, abs(count) + 1), count < 0
    )


def _formula(setting: Setting) -> Callable[[float], float]:
    def at(x: float) -> float:
        def lookup(name: str) -> float:
            constant = setting.value.constants.get(name)
            return (
                x if name == "x" else constant.value if constant and constant.value is not None else math.nan
            )

        try:
            return evaluate(setting.value.text, lookup, tolerant=True)
        except ExpressionError as fault:
            raise UnsupportedError(setting.key, stated(setting), f"As a formula, {fault}.") from None

    return at


def _from_tally(setting: Setting, deck: Deck, objections: Objections) -> Spectrum:
    folder = deck.files[0].path.parent
    name = next(iter(setting.value.text.split()), "").replace("\\", "/")
    path = next(
        (path for path in (folder / name, folder / name.split("/")[-1]) if path.is_file()), folder / name
    )
    if deck.limits.includes_stay_in_folder and not path.resolve().is_relative_to(folder.resolve()):
        raise UnsupportedError(
            setting.key, f"a spectrum from outside the deck's folder ({name})", "Copy it there."
        )
    if not path.is_file():
        raise UnsupportedError(setting.key, f"a source without its file {name}", "Put it beside the deck.")
    try:
        tally = read_tally(path, deck.limits)
    except (DeckwrightError, OSError) as error:
        raise UnsupportedError(setting.key, f"the spectrum in {name}", str(error)) from None
    series = next((series for series in tally.series if [axis.name for axis in series.axes] == ["eng"]), None)
    if series is None:
        raise UnsupportedError(setting.key, f"the spectrum in {name}", "It must be a tally with axis = eng.")
    low, high = series.axes[0].low, series.axes[0].high
    assert low is not None and high is not None
    unit = f"{tally.unit} {tally.spec.unit.quantity if tally.spec.unit else ''}".lower()
    with np.errstate(all="ignore"):
        widths = high - low if "/mev" in unit else np.log(high / low) if "lethargy" in unit else 1
    objections.note(
        f"{place(setting.key)}: the source takes the shape of the first spectrum in {path.name}, not its sum."
    )
    return Spectrum(np.c_[low, high, series.values * widths], "lethargy" in unit)


def _emission(name: Token, kind: str, objections: Objections) -> tuple[Array, float | None]:
    """The bins of a named nuclide, with strengths that add up to 1, and its yield per decay."""
    entries = resources.catalog("transport/sources")["entries"]
    key = next((key for key, entry in entries.items() if name.text.lower() in entry["names"]), None)
    if key is None or kind not in entries[key]["emits"]:
        known = ", ".join(key for key, entry in entries.items() if kind in entry["emits"] and " " not in key)
        remedy = (f"It has them for {known}. " if known else "") + "List the energies with e-type = 8 or 1."
        raise UnsupportedError(name, f"the {kind}s of {name.text}", remedy)
    emitted = entries[key]["emits"][kind]
    objections.note(
        f"{place(name)}: the {kind}s of {key} come from Deckwright's catalog, not from PHITS's data. "
        f"It leaves out {entries[key]['omits']}."
    )
    if watt := emitted.get("watt"):
        edges = np.r_[0, np.geomspace(1e-5, 20, _FINE_BINS)]
        bins = _integrated(lambda e: np.exp(-e / watt["a"]) * np.sinh(np.sqrt(watt["b"] * e)), edges).bins
    else:
        bins = _lines(emitted["lines"]).bins
    total = bins[:, 2].sum()
    return bins / [1, 1, total], emitted.get("per_decay") if watt else total


def _decays(source: Source, objections: Objections) -> Spectrum:
    settings, particle = source.settings, source.particle
    assert particle is not None
    if value(settings, "dtime") >= 0:
        given = required(settings, "dtime")
        raise UnsupportedError(given.key, stated(given), "It has sources in equilibrium only: remove dtime.")
    count = required(settings, "ni")
    wanted = int(value(settings, "ni"))
    activities = [found for word in count.data[1::2][:wanted] if (found := number(word)) is not None]
    if not 0 < len(activities) == wanted:
        raise UnsupportedError(count.key, stated(count), "Put each nuclide and its activity in Bq below it.")
    parts = []
    for name, activity in zip(count.data[::2], activities, strict=False):
        bins, per_decay = _emission(name, particle.kind, objections)
        annihilation = np.isclose(bins[:, :2], _ANNIHILATION_MEV, atol=1e-5).all(axis=1)
        if annihilation.any() and value(settings, "iannih"):
            objections.note(f"{place(name)}: as in PHITS, annihilation photons need iannih = 0.")
            bins = bins[~annihilation]
        # The catalog gives an alpha particle's whole energy.
        parts.append(bins * [1 / particle.nucleons, 1 / particle.nucleons, activity * (per_decay or 0)])
    bins = np.concatenate(parts)
    return Spectrum(bins, rate=1.0 if value(settings, "norm") else float(bins[:, 2].sum()))


def _spontaneous_fission(settings: Settings, objections: Objections) -> Spectrum:
    if value(settings, "ispfs") != 2:
        given = required(settings, "ispfs")
        raise UnsupportedError(
            given.key, f"{stated(given)} (results per fission)", "Use ispfs = 2, per neutron."
        )
    return Spectrum(_emission(required(settings, "proj").value.stripped(), "neutron", objections)[0])
