"""Sources in a void, against their distribution functions."""

from math import erf, exp, log, pi, sqrt

import numpy as np
import pytest

pytestmark = pytest.mark.engine

HISTORIES = 20_000
NOISE = 4 * 0.5 / sqrt(HISTORIES)  # four standard errors of a share, at worst
SIGMA = 1 / sqrt(8 * log(2))  # of a Gaussian whose full width at half maximum is 1


def listed(letter, edges):
    return f"{letter}-type = 1\nn{letter} = {len(edges) - 1}\n{' '.join(map(str, edges))}"


def track(axis, **edges):
    """Track length along one axis, into AXIS.out."""
    edges = {
        "e": [0, 1e5],
        "z": [-100, 100],
        **({} if "r" in edges else {"x": [-99, 99], "y": [-99, 99]}),
        **edges,
    }
    meshes = "\n".join(listed(letter, values) for letter, values in edges.items())
    kind = "r-z" if "r" in edges else "xyz"
    return f"[T-Track]\nmesh = {kind}\n{meshes}\nunit = 4\naxis = {axis}\nfile = {axis}.out"


def normal(x, mean, width):
    return (1 + erf((x - mean) / (width * SIGMA) / sqrt(2))) / 2


def even(x, low, high):
    return np.clip((x - low) / (high - low), 0, 1)


# The source, and the share that starts below x, within r of the z axis, and below z.
SHAPES = {
    "tube": (
        "s-type = 1\nr0 = 4\nr1 = 1\nz0 = -2\nz1 = 3",
        None,
        lambda r: even(r * r, 1, 16),
        lambda z: even(z, -2, 3),
    ),
    "box": (
        "s-type = 2\nx0 = -1\nx1 = 3\nz0 = 1\nz1 = 4",
        lambda x: even(x, -1, 3),
        None,
        lambda z: even(z, 1, 4),
    ),
    "gaussian": (
        "s-type = 3\nx0 = 1\nx1 = 3\ny1 = 1\nz0 = -1\nz1 = 4",
        lambda x: normal(x, 1, 3),
        None,
        lambda z: normal(z, -1, 4),
    ),
    "gaussian beam": (
        "s-type = 13\nr1 = 4\nz0 = 1.5",
        lambda x: normal(x, 0, 4),
        lambda r: 1 - exp(-((r / 4 / SIGMA) ** 2) / 2),
        lambda z: z > 1.5,
    ),
    "cone": (
        "s-type = 18\nz0 = 4\nz1 = -7\nr0 = 8\nr1 = 2\nr2 = 30",
        None,
        lambda r: even(4 * r * r, 4, 64),
        lambda z: 1 - even(max(0, 4 - z) ** 2 / 0.75, 4, 64),
    ),
    "confined to a cell": (
        "s-type = 2\nx0 = -5\nx1 = 5\ny0 = -5\ny1 = 5\nz0 = -5\nz1 = 5\nreg = 1",
        lambda x: 0.5 + 0.75 * (u := np.clip(x / 4, -1, 1)) - 0.25 * u**3,
        lambda r: 1 - (1 - min(1, r / 4) ** 2) ** 1.5,
        lambda z: 0.5 + 0.75 * (u := np.clip(z / 4, -1, 1)) - 0.25 * u**3,
    ),
}


@pytest.mark.parametrize("name", SHAPES)
def test_shape(name, geant4, deck):
    """A beam along z shows where it starts: across it by its profile, and along it by its growth."""
    source, below_x, within_r, below_z = SHAPES[name]
    marks, far = [-3, -2, -1, 0, 1, 2, 3], [50, 51]
    slices = [edge for z in marks for edge in (z, z + 0.001)]
    tallies = track("x", x=[-90, *marks], z=far), track("r", r=marks[3:], z=far), track("z", z=slices)
    run = geant4(
        deck(
            *tallies,
            source=f"{source}\nproj = photon\ne0 = 1",
            histories=HISTORIES,
            surfaces="1 so 4",
            cells="1 0 -1\n2 0 1 -99",
        )
    )
    x, r, z = (run.tally(f"{axis}.out").series[0].values for axis in "xrz")
    if below_x:
        assert x.cumsum() == pytest.approx([below_x(mark) for mark in marks], abs=NOISE)
    if within_r:
        assert r.cumsum() == pytest.approx([within_r(mark) for mark in marks[4:]], abs=NOISE)
    assert z[::2] / 0.001 == pytest.approx([float(below_z(mark)) for mark in marks], abs=NOISE)


# The mean track length inside a sphere of 10 cm.
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("s-type = 9\nr2 = 10\ndir = all", 7.5),
        ("s-type = 9\nr1 = 5\nr2 = 10\ndir = 1", 10 - 0.75 * (10**4 - 5**4) / (10**3 - 5**3)),
        ("s-type = 9\nr1 = 10\nr2 = 10\ndir = -0.3", 6),
        ("s-type = 9\nr1 = 15\nr2 = 15\ndir = -all", 4 / 3 * 10**3 / 15**2),
        ("s-type = 9\nr1 = 50\nr2 = 12\ndir = iso", 4 / 3 * 10**3 / 12**2),
        ("s-type = 1\nx0 = -30\ny0 = -40\ndir = 0\nphi = 53.1301", 20),
        ("s-type = 1\nz0 = -10\nz1 = -10\ndom = 60", 20 * 0.75),
        ("s-type = 1\ny0 = 10\ndir = 0\nphi = -90\ndom = 90", 20 * 0.5),
        ("s-type = 1\nz0 = 10\nz1 = 10\ndir = -0.25", 5),
        ("s-type = 1\nx0 = 10\ndir = 0", 20 / pi),
        (
            "s-type = 1\nz0 = -10\nz1 = -10\ndir = data\na-type = 1\nna = 2\n0 3 0.5 1 1",
            20 * (0.75 * 0.25 + 0.25 * 0.75),
        ),
    ],
)
def test_directions(source, expected, geant4, deck, by_cell):
    text = deck(
        by_cell("track", "1"),
        source=f"{source}\nproj = photon\ne0 = 1",
        histories=HISTORIES,
        surfaces="1 so 10",
        cells="1 0 -1\n2 0 1 -99",
    )
    (found,) = geant4(text).tally("track.out").series
    assert found.values[0] == pytest.approx(expected, rel=4 * found.errors[0] + 1e-4)


def maxwellian(e):
    return erf(sqrt(e)) - 2 * sqrt(e / pi) * exp(-e)


EDGES = [0, 1, 2, 3, 4]
# The share of each bin of EDGES.
SPECTRA = {
    "e-type = 8\nne = 2\n0.5 1\n2.5 3": [0.25, 0, 0.75, 0],
    "e-type = 1\nne = 2\n0 1\n1 3\n4": [0.25, 0.25, 0.25, 0.25],
    "e-type = 21\nne = 2\n0 3\n1 1\n4": [1 / 2, 1 / 6, 1 / 6, 1 / 6],
    "e-type = 4\nne = -1\n1 1\n4": [0, 0.5, log(1.5) / log(4), log(4 / 3) / log(4)],
    "e-type = 22\nne = 2\n0 2 1\n3.5 3.5 1": [0.25, 0.25, 0, 0.5],
    "e-type = 2\neg0 = 2\neg1 = 2\neg2 = 1\neg3 = 4": np.diff([normal(e, 2, 2) for e in (1, 1, 2, 3, 4)]),
    "e-type = 3\net0 = 1\net1 = 0.002\net2 = 4": np.diff([maxwellian(e) for e in EDGES]),
    "set: c1[2]\ne-type = 5\nf(x) = x**c1\nnm = 40\neg1 = 0\neg2 = 4": [1, 7, 19, 37],
}


def spectrum(run):
    return run.tally("eng.out").series[0].values


@pytest.mark.parametrize("given", SPECTRA)
def test_spectrum(given, geant4, deck):
    text = deck(
        track("eng", e=EDGES, z=[0, 1]), source=f"s-type = 1\nproj = photon\n{given}", histories=HISTORIES
    )
    assert spectrum(geant4(text)) == pytest.approx(np.array(SPECTRA[given]) / sum(SPECTRA[given]), abs=NOISE)


@pytest.mark.parametrize("unit", [1, 2, 3])
def test_a_spectrum_comes_back_from_a_tally_file_in_any_unit(unit, geant4, deck):
    tally = track("eng", e=[0.5, 1, 4], z=[0, 1])
    source = "s-type = 1\nproj = photon\n"
    first = geant4(
        deck(
            tally.replace("unit = 4", f"unit = {unit}"),
            source=f"{source}e-type = 8\nne = 2\n0.7 1\n2 3",
            histories=HISTORIES,
        )
    )
    second = first.folder / "second.inp"
    second.write_text(deck(tally, source=f"{source}e-type = 20\nfile = eng.out", histories=HISTORIES))
    assert spectrum(geant4(second)) == pytest.approx([0.25, 0.75], abs=NOISE * sqrt(2))


def test_an_isotope_gives_results_per_second(geant4, deck):
    source = "s-type = 1\nproj = photon\ne-type = 28\nni = 2\n137Cs 1000\nCo-60 500"
    run = geant4(deck(track("eng", e=[0.6, 0.7, 1.2, 1.4], z=[0, 1]), source=source, histories=HISTORIES))
    assert spectrum(run) == pytest.approx([851, 499, 500], rel=0.05)


def test_sources_share_totfact_by_strength_and_ions_are_per_nucleon(geant4, deck):
    source = (
        "totfact = -8\n<source> = 1\ns-type = 1\nproj = alpha\ne0 = 10\n"
        "<source> = 2\ns-type = 1\nproj = 12C\ne0 = 10\n<source> = 1\ns-type = 1\nproj = muon-\ne0 = 10"
    )
    run = geant4(
        deck(track("eng", e=[9, 11, 39, 41, 119, 121], z=[0, 1]), source=source, histories=HISTORIES)
    )
    assert spectrum(run) == pytest.approx([2, 0, 2, 0, 4], abs=8 * NOISE)


def test_a_seed_repeats_a_run_and_another_changes_it(geant4, deck):
    def run(seed):
        source = "s-type = 1\nproj = photon\ne-type = 1\nne = 1\n0 1 4"
        return geant4(
            deck(track("eng", e=EDGES), source=source, parameters=f"rseed = {seed}", histories=1000)
        )

    first, again, other = run(7), run(7), run(7 + 2**32)
    assert (first.outcome.seed, first.outcome.histories) == ("7", 1000)
    assert list(spectrum(first)) == list(spectrum(again)) != list(spectrum(other))
