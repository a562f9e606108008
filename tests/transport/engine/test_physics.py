from math import exp

import numpy as np
import pytest

pytestmark = pytest.mark.engine

WATER = "mat[1] H 2 O 1"


def depth_dose(low, high, bins):
    return (
        "[T-Deposit]\nmesh = r-z\nr-type = 1\nnr = 2\n0 0.05 50\n"
        f"z-type = 2\nnz = {bins}\nzmin = {low}\nzmax = {high}\n"
        "unit = 2\noutput = dose\naxis = z\nfile = z.out"
    )


def spectrum(cell, particle, *edges):
    """Track length by energy, into t.out."""
    bins = f"e-type = 1\nne = {len(edges) - 1}\n{' '.join(map(str, edges))}"
    return (
        f"[T-Track]\nmesh = reg\nreg = {cell}\n{bins}\npart = {particle}\nunit = 4\naxis = eng\nfile = t.out"
    )


def protons(geant4, deck, parameters):
    """The distal 80% and 20% depths, and the share of the peak's energy on the axis."""
    text = deck(
        depth_dose(15, 17, 100),
        source="s-type = 1\nproj = proton\ne0 = 150",
        parameters=f"emin(2) = 20\n{parameters}",
        histories=8000,
        materials=WATER,
        cells="1 1 -1 -99",
    )
    core, halo = geant4(text).tally("z.out").series
    dose, depths = core.values + halo.values, core.axes[0].high
    ends = [depths[np.flatnonzero(dose > share * dose.max())[-1]] for share in (0.8, 0.2)]
    return *ends, core.values.sum() / dose.sum()


def test_water_has_the_excitation_energy_of_phits_and_the_deck_may_change_it(geant4, deck):
    usual, _, on_axis = protons(geant4, deck, "nspred = 2\nnedisp = 1")
    assert usual == pytest.approx(15.77, abs=0.05)
    assert on_axis < 0.05
    assert protons(geant4, deck, "nspred = 2\nnedisp = 1\nih2o = 69")[0] == pytest.approx(15.60, abs=0.05)


def test_a_proton_beam_widens_far_from_any_boundary(geant4, deck):
    """Preston and Koehler's law gives σ = 0.108 cm at half the range, and 0.328 cm at 97% of it."""
    tally = (
        "[T-Track]\nmesh = r-z\nr-type = 2\nnr = 100\nrmin = 0\nrmax = 2\n"
        "z-type = 1\nnz = 3\n7.8 8 15.2 15.4\ne-type = 1\nne = 1\n0 200\n"
        "unit = 4\naxis = r\npart = proton\nfile = r.out"
    )
    text = deck(
        tally,
        source="s-type = 1\nproj = proton\ne0 = 150",
        parameters="nspred = 2\nnedisp = 1\nemin(2) = 20",
        histories=4000,
        materials=WATER,
        cells="1 1 -1 -99",
    )
    widths = [
        np.interp(1 - exp(-0.5), profile.values.cumsum() / profile.values.sum(), profile.axes[0].high)
        for profile in geant4(text).tally("r.out").series[::2]
    ]
    assert widths == pytest.approx([0.108, 0.328], rel=0.08)


def test_protons_neither_scatter_nor_straggle_unless_the_deck_asks(geant4, deck):
    distal_80, distal_20, on_axis = protons(geant4, deck, "")
    assert distal_20 - distal_80 < 0.05
    assert distal_20 == pytest.approx(15.77, abs=0.05)
    assert on_axis > 0.8


@pytest.mark.parametrize(
    ("material", "density"),
    [("H 2 O 1", -1), ("H -0.1119 O -0.8881", -1), ("1H 2 16O 1", 0.1003), ("1000 4 8000 1 8000 1", 0.1003)],
)
def test_each_way_to_write_water_attenuates_as_nist_says(material, density, geant4, deck):
    tally = spectrum(2, "photon", 0.99999, 1.1)
    text = deck(
        tally,
        histories=40_000,
        materials=f"mat[1] {material}",
        surfaces="1 so 10\n2 so 11",
        cells=f"1 1 {density} -1\n2 0 1 -2\n3 0 2 -99",
    )
    assert geant4(text).tally("t.out").series[0].values == pytest.approx([exp(-0.7072)], rel=0.02)


def test_an_untransported_positron_leaves_its_energy_and_still_annihilates(geant4, deck, by_cell):
    text = deck(
        by_cell("deposit", "1"),
        by_cell("track", "1", "electron positron"),
        source="s-type = 1\nproj = photon\ne0 = 10",
        histories=500,
        materials="mat[1] Pb 1",
        cells="1 1 -11.35 -99",
    )
    run = geant4(text)
    assert run.tally("deposit.out").series[0].values == pytest.approx([10], rel=1e-4)
    assert not any(series.values.any() for series in run.tally("track.out").series)


def test_a_cut_off_ends_a_track_and_keeps_its_energy(geant4, deck, by_cell):
    """NIST's ranges of 150 and 100 MeV protons in water differ by 8.05 cm. Reactions shorten some tracks."""
    text = deck(
        by_cell("track", "1", "proton"),
        by_cell("deposit", "1"),
        source="s-type = 1\nproj = proton\ne0 = 150",
        parameters="emin(1) = 100\nemin(2) = 1000\nemin(14) = 1000",
        histories=1000,
        materials=WATER,
        cells="1 1 -1 -99",
    )
    run = geant4(text)
    assert run.tally("track.out").series[0].values == pytest.approx([7.85], abs=0.2)
    assert run.tally("deposit.out").series[0].values == pytest.approx([150], rel=0.02)


def test_lead_fluoresces_although_its_k_lines_are_below_the_usual_production_cut(geant4, deck):
    tally = spectrum(2, "photon", 0.068, 0.072, 0.076, 0.08)
    text = deck(
        tally,
        source="s-type = 1\nproj = photon\ne0 = 0.1\nz0 = -1\nz1 = -1",
        histories=3000,
        materials="mat[1] Pb 1",
        surfaces="1 rpp -5 5 -5 5 0 1",
        cells="1 1 -11.35 -1\n2 0 1 -99",
    )
    below, lines, above = geant4(text).tally("t.out").series[0].values
    assert lines > 10 > 10 * (below + above)


def test_neutrons_thermalise_in_water_and_live_as_long_as_capture_allows(geant4, deck):
    """A Maxwellian at 293.6 K flies 2/√π mean free paths of 2200 m/s neutrons: 0.3326 b on hydrogen."""
    tally = spectrum(1, "neutron", 0, 2.53e-8, 4e-7)
    text = deck(
        tally,
        source="s-type = 1\nproj = neutron\ne0 = 1e-6",
        histories=1000,
        materials=WATER,
        cells="1 1 -1 -99",
    )
    slow, rest = geant4(text).tally("t.out").series[0].values
    assert slow + rest == pytest.approx(1.128 / (0.06686 * 0.3326), rel=0.12)
    assert slow / (slow + rest) == pytest.approx(1 - 2 / np.e, abs=0.02)


def test_an_activation_product_does_not_decay_within_the_history(geant4, deck, by_cell):
    """Capture in aluminium frees 7.725 MeV. The decay of ²⁸Al would add 3 MeV."""
    text = deck(
        by_cell("deposit", "1"),
        source="s-type = 1\nproj = neutron\ne0 = 2.53e-8",
        parameters="negs = 1\ne-mode = 2",
        histories=300,
        materials="mat[1] Al 1",
        cells="1 1 -2.7 -99",
        radius=1000,
    )
    assert geant4(text).tally("deposit.out").series[0].values == pytest.approx([7.725], rel=0.03)
