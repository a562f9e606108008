"""Derived figures and flags, on curves whose answers are known. The stand-in only delivers them."""

import numpy as np
import pytest

from deckwright.report.numbers import with_error
from deckwright.study import summary
from deckwright.transport.results import curves, figure_rows
from deckwright.transport.results.curves import Curve

Z = np.arange(0.1, 10, 0.2)
BRAGG = np.interp(Z, [0, 6.1, 7.1, 8.1], [1, 1.5, 5, 0])
ELECTRONS = np.interp(Z, [0, 2.1, 3, 5], [0.8, 1, 0.92, 0.02])
UNCOLLIDED = (
    ("[ T-Deposit ]", "[ Counter ]\n counter = 1\n reg coll\n 1 1\n[ T-Track ]"),
    (" output = dose", " e-type = 1\n ne = 1\n 0 200\n part = photon\n ctmin(1) = 0\n ctmax(1) = 0"),
    ("proj = proton", "proj = photon"),
)


@pytest.fixture
def run(bench, stand_in, deck):
    def results(values, *changes, error=0.001):
        text = deck
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        tally = stand_in.tally(values, error, deck=text)
        tally = tally.replace(" all   ", " photon   ") if "part = photon" in text else tally
        stand_in.install().will({"phits.out": stand_in.summary(), "dose.out": tally})
        return bench.run(bench.plan(text))

    return results


def figures(results):
    return {figure["name"]: figure["value"] for figure in results["figures"]}


def test_peak_and_range_count_from_where_the_beam_enters(run):
    assert figures(run(BRAGG)) == pytest.approx({"peak_depth_cm": 7.1, "distal_80_cm": 7.3})
    earlier = figures(run(BRAGG, ("5 0 10", "5 -0.5 10")))
    assert earlier == pytest.approx({"peak_depth_cm": 7.6, "distal_80_cm": 7.8})
    backwards = figures(run(BRAGG[::-1], ("dir = 1", "dir = -1"), ("= -1\n z1 = -1", "= 11\n z1 = 11")))
    assert backwards == pytest.approx({"peak_depth_cm": 7.1, "distal_80_cm": 7.3})


def test_the_bins_of_a_short_tally_share_its_title(run):
    title = (" output = dose", " output = dose\n title = Dose: all of it")
    found = run(np.array([1.0, 2.0, 3.0]), ("nz = 50", "nz = 3"), title)["figures"]
    heading, *rows = figure_rows(found)
    assert heading == ["Dose: all of it:", "", "dose.out"]
    assert [f"{heading[0]} {row[0].strip()}" for row in rows[:3]] == [each["label"] for each in found[:3]]
    assert [row[0] for row in figure_rows(found[:1])] == [found[0]["label"]]


def test_the_back_of_the_target_is_no_range(run):
    assert not figures(run(np.where(Z < 6, BRAGG, 0), ("5 0 10", "5 0 6")))


def test_no_depth_figures_without_a_beam_or_off_its_axis(run):
    assert not figures(run(BRAGG, ("dir = 1", "dir = all")))
    assert not figures(run(BRAGG, ("   0 5", "   2 5")))


def test_electrons_have_a_practical_range_and_photons_none(run):
    found = figures(run(ELECTRONS, ("proton", "electron"), ("rseed = 7", "negs = 1")))
    assert found == pytest.approx({"peak_depth_cm": 2.1, "practical_range_cm": 5.0}, abs=1e-3)
    assert figures(run(ELECTRONS, ("proton", "photon"))).keys() == {"peak_depth_cm"}


def test_attenuation_comes_only_from_uncollided_particles_of_one_energy_and_direction(run):
    falling = np.exp(-0.3 * Z)
    assert figures(run(falling, *UNCOLLIDED)) == pytest.approx({"attenuation_per_cm": 0.3}, rel=1e-3)
    for change in (
        (" ctmax(1) = 0", ""),
        ("dir = 1", "dir = 1\n dom = 10"),
        ("e0 = 100", "e-type = 8\n ne = 2\n 1 1\n 2 1"),
    ):
        assert not figures(run(falling, *UNCOLLIDED, change))


def test_the_error_of_an_attenuation_coefficient_is_its_spread():
    random, edges, found = np.random.default_rng(1), np.linspace(0, 5, 26), []
    for _ in range(200):
        lengths = np.clip(random.exponential(1 / 1.25, (1000, 1)) - edges[:-1], 0, 0.2)
        curve = Curve(edges[1:] - 0.1, np.diff(edges), lengths.mean(0), lengths.std(0) / np.sqrt(1000))
        found.append(curves.attenuation(curve, 1000))
    values, errors = np.array(found).T
    assert values.mean() == pytest.approx(1.25, rel=0.01)
    assert values.std() == pytest.approx(errors.mean(), rel=0.15)


def test_noise_on_a_flat_curve_is_no_peak():
    random, x = np.random.default_rng(1), np.arange(300.0)
    noisy = (Curve(x, np.ones(300), random.normal(1, 0.05, 300), np.full(300, 0.05)) for _ in range(100))
    assert sum(curves.peak(curve) is not None for curve in noisy) <= 3


def test_a_compton_edge_is_no_photopeak():
    x = np.arange(0.001, 0.8, 0.002)
    continuum = np.interp(x, [0, 0.47, 0.49, 0.66], [1, 1.5, 0.2, 0])
    peak = 8 * np.exp(-((x - 0.662) ** 2) / (2 * 0.02**2))
    plastic, crystal = (Curve(x, np.full(400, 0.002), y, 0.02 * y) for y in (continuum, continuum + peak))
    assert curves.photopeak(plastic, 0.662) is None
    assert curves.photopeak(crystal, 0.662).value == pytest.approx(0.662, abs=5e-4)


def test_the_age_of_fermis_gaussian_needs_a_moderator_that_holds_it():
    radii = np.linspace(0, 60, 121)
    middles = (radii[1:] + radii[:-1]) / 2
    lengths = np.exp(-(middles**2) / (4 * 30)) * np.diff(radii**3)
    assert curves.age(radii, lengths, 0 * lengths).value == pytest.approx(30, rel=2e-3)
    assert curves.age(radii[:41], lengths[:40], 0 * lengths[:40]) is None


@pytest.mark.parametrize(
    ("values", "error", "flagged"), [(0 * Z, 0, "all_zero"), (BRAGG, 0.2, "large_errors"), (BRAGG, 0.09, "")]
)
def test_flags(run, values, error, flagged):
    assert run(values, error=error)["flagged"] == flagged


@pytest.mark.slow
def test_a_decks_own_label_is_its_unit_and_stays_text_in_the_table(run, bench):
    results = run([2], ("nz = 50", "nz = 1"), (" axis", " y-txt = Heat [=1+1]\n axis"))
    assert (results["value"], results["value_unit"]) == (2, "=1+1")
    summary.summarise(bench.study, bench.config)
    assert ",'=1+1," in bench.study.table.read_text()


@pytest.mark.parametrize(
    ("total", "constant", "name", "unit"),
    [
        (1, 1, "value", "pSv/source"),
        (1, 2, "value", "pSv/source, times 2"),
        (1e9, 0.0036, "dose_rate", "µSv/h, for 1e+09 source particles a second"),
    ],
)
def test_the_unit_of_a_dose_follows_from_the_decks_factors(run, total, constant, name, unit):
    multiplier = f"file = dose.out\n multiplier = all\n part = photon\n mat mset1\n all ( {constant} -200 )"
    changes = [
        ("nz = 50", "nz = 1"),
        ("dir = 1", f"dir = 1\n totfact = {total}"),
        ("file = dose.out", multiplier),
    ]
    assert run([92], *UNCOLLIDED, *changes)[f"{name}_unit"] == unit


BEAM = "s-type = 1\n proj = photon\n dir = 1\n z0 = -1\n z1 = -1\n"
LINE, COBALT = f"{BEAM} e0 = 1\n", f"{BEAM} e-type = 28\n ni = 1\n Co-60 1e6\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "multiplier", "unit"),
    [
        (f"{LINE} factor = 5\n totfact = 2\n", "", "1/cm²/source, times 10"),
        (f"<source> = 1\n {LINE} <source> = 3\n {LINE} totfact = -10\n", "", "1/cm²/source, times 10"),
        (COBALT, "", "1/cm²/s"),
        (f"{COBALT} norm = 1\n", "", "1/cm²/source"),
        (f"totfact = 2\n <source> = 1\n {COBALT} <source> = 1\n {COBALT}", "", "1/cm²/s"),
        (COBALT, "( 1 -200 )", "pSv/s"),
        (COBALT, "( 0.0036 -200 )", "µSv/h"),
    ],
)
def test_the_unit_shows_every_factor_and_activity_of_the_source(run, deck, source, multiplier, unit):
    changes = [("nz = 50", "nz = 1"), (deck[deck.index("s-type") : deck.index("[ Material")], source)]
    if multiplier:
        changes.append((" axis", f" multiplier = all\n part = photon\n mat mset1\n all {multiplier}\n axis"))
    assert [figure["unit"] for figure in run([92], *UNCOLLIDED[:2], *changes)["figures"]] == [unit]


def test_numbers_are_shown_to_the_digits_of_their_errors():
    pairs = [(15.7612, 0.0312), (3.2041e-9, 1.2e-11), (7.0, 1e-16), (0, 0), (1234.5, 210)]
    shown = ["15.761 ± 0.031", "(3.204 ± 0.012)e-09", "7", "0", "1234 ± 210"]
    assert [with_error(*pair) for pair in pairs] == shown
