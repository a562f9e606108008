"""Real PHITS runs, in absolute units. benchmarks/geant4_phits.py repeats all of them with more histories."""

import runpy
from pathlib import Path

import pytest

pytestmark = pytest.mark.engine


@pytest.fixture(scope="module")
def ratios(phits_files):
    benchmark = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "geant4_phits.py"))

    def of(name, histories, batches):
        curves = benchmark["repeat"](phits_files, name, histories, batches)
        return {what: (ratio, error) for what, ratio, error in benchmark["figures"](curves)}

    return of


@pytest.mark.parametrize("name", ["photon-water-I075", "photon-water-I150-v308"])
def test_photons_in_water_agree_within_five_percent_or_statistics(name, ratios):
    found = ratios(name, 300_000, 6)
    assert sum(error < 0.04 for _, error in found.values()) >= 3
    assert not {what: pair for what, pair in found.items() if abs(pair[0] - 1) > max(0.05, 3.5 * pair[1])}


def test_protons_in_water_make_about_as_many_fast_nucleons(ratios):
    found = ratios("proton150-water", 20_000, 2)
    assert found["products: proton, 10-200 MeV"][0] == pytest.approx(1, abs=0.2)
    assert found["products: neutron, 10-200 MeV"][0] == pytest.approx(1, abs=0.3)
