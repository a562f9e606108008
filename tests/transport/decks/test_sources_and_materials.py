import subprocess

import numpy as np
import pytest

from deckwright.request.questions import Objections
from deckwright.resources import catalog
from deckwright.study.config import Config
from deckwright.transport import materials, particles
from deckwright.transport.spec import Material

ENTRIES = catalog("transport/materials")["entries"]
NIST_DUMP = """
#include <G4NistManager.hh>
#include <iostream>
int main(int count, char** names) {
  for (int at = 1; at < count; ++at) {
    auto* material = G4NistManager::Instance()->FindOrBuildMaterial(names[at]);
    std::cout << material->GetDensity() / (CLHEP::g / CLHEP::cm3);
    for (size_t i = 0; i < material->GetNumberOfElements(); ++i)
      std::cout << ' ' << material->GetElement(i)->GetSymbol() << ' ' << material->GetFractionVector()[i];
    std::cout << std::endl;
  }
}
"""


def resolve(name, **rest):
    objections = Objections()
    return materials.resolve(Material(name=name, **rest), objections, "bodies"), objections


@pytest.mark.parametrize("name", ["materials", "particles", "sources"])
def test_each_name_means_one_thing(name):
    names = [each for entry in catalog(f"transport/{name}")["entries"].values() for each in entry["names"]]
    assert sorted({each.lower() for each in names}) == sorted(names)


def test_the_catalog_has_the_elements_and_sixty_nist_compounds():
    assert sum("symbol" in entry for entry in ENTRIES.values()) == 98
    assert sum("nist" in entry and "symbol" not in entry for entry in ENTRIES.values()) >= 60
    assert [key for key in ENTRIES if not resolve(key)[0]] == ["vacuum", "astatine", "francium"]


@pytest.mark.engine
def test_compositions_and_densities_are_those_of_geant4s_nist_database(tmp_path):
    environment = Config().environment("geant4").ensure()
    include, lib = environment.prefix / "include", environment.prefix / "lib"
    (tmp_path / "nist.cc").write_text(NIST_DUMP)
    libraries = ["-lG4materials", "-lG4global", "-lG4intercoms", "-lG4ptl", "-lCLHEP"]
    flags = ["-std=c++17", f"-I{include}", f"-I{include}/Geant4", f"-L{lib}", f"-Wl,-rpath,{lib}", *libraries]
    subprocess.run(
        [environment.prefix / "bin/g++", "nist.cc", *flags, "-o", "nist"], cwd=tmp_path, check=True
    )
    listed = {key: entry["nist"] for key, entry in ENTRIES.items() if "nist" in entry}
    lines = subprocess.check_output([tmp_path / "nist", *listed.values()], text=True).splitlines()
    for key, (density, *parts) in zip(listed, map(str.split, lines), strict=True):
        ours, theirs = resolve(key)[0], dict(zip(parts[::2], map(float, parts[1::2]), strict=True))
        assert ours.density == pytest.approx(float(density), rel=1e-5), key
        assert ours.mass_fractions == pytest.approx(theirs, abs=1e-4), key


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Perspex", "PMMA"),
        ("Pb", "lead"),
        ("H2O", "water"),
        ("C2H5OH", "ethanol"),
        ("Co", "cobalt"),
        ("CO", None),
        ("U235", None),
    ],
)
def test_a_material_is_found_by_name_symbol_or_formula(name, key):
    assert materials.find(name) == key


@pytest.mark.parametrize("text", ["", "water", "Xx2", "Ca(OH", "CaOH)2", "()", "H0", "Li6"])
def test_what_is_no_formula(text):
    assert not materials.is_formula(text)


def test_a_formula_needs_a_density_and_then_has_its_atoms(write):
    assert "density of Ca(OH)2" in resolve("Ca(OH)2")[1].questions[0].text
    deck = write(surroundings={"name": "Ca(OH)2", "density_g_cm3": 2.21}).deck
    assert [(part.z, part.fraction) for part in deck.materials[2].components] == [(20, 1), (8, 2), (1, 2)]
    assert deck.cells[998].density == -2.21


@pytest.mark.parametrize("whole", [1, 100])
def test_mass_fractions_are_broken_into_elements(whole):
    mixture, _ = resolve(
        "brine", density_g_cm3=1.07, mass_fractions={"water": 0.9 * whole, "NaCl": 0.1 * whole}
    )
    assert mixture.mass_fractions == pytest.approx(
        {"H": 0.1007, "O": 0.7993, "Na": 0.0393, "Cl": 0.0607}, abs=1e-4
    )


def test_a_faulty_material_is_named():
    assert "add up to 0.9" in resolve("mix", mass_fractions={"H": 0.1, "O": 0.8})[1].questions[0].text
    assert "Did you mean 'concrete'" in resolve("concreet")[1].questions[0].text
    assert "no density" in resolve("vacuum", density_g_cm3=1)[1].questions[0].text
    assert resolve("water", density_g_cm3=1000)[1].reasons[0].code == "impossible_density"


def test_any_nuclide_is_an_ion():
    assert particles.find("U-238") == particles.Particle("U-238", "238U", 92, 238)
    assert [particles.find(name).phits for name in ("He-4", "H-2", "gamma rays")] == [
        "alpha",
        "deuteron",
        "photon",
    ]
    assert [particles.find(name) for name in ("C-2", "He-6", "Xx-12")] == [None] * 3


@pytest.mark.parametrize(
    ("source", "e0"),
    [
        ({"particle": "alpha", "energy_mev": 5.5}, 1.375),
        ({"particle": "C-12", "energy_mev": 290, "per_nucleon": True}, 290),
        ({"particle": "C-12", "energy_mev": 3480}, 290),
    ],
)
def test_a_deck_states_energies_per_nucleon(write, source, e0):
    assert write(source=source).deck.sources[0].settings.number("e0") == e0


@pytest.mark.parametrize(
    ("source", "per_second"),
    [
        ({"named": "Co-60", "activity_bq": 1e6}, 2e6),
        ({"named": "Na-22", "activity_bq": 1e6}, 2.8e6),
        ({"named": "Am-241", "particle": "alpha", "activity_bq": 1e6}, 1e6),
        ({"named": "Cf-252", "particle": "neutron", "activity_bq": 3.7e10}, 4.3e9),
        ({"particle": "proton", "current_a": 1e-9}, 6.24e9),
        ({"particle": "C-12", "current_a": 1e-9}, 1.04e9),
    ],
)
def test_an_activity_or_a_current_gives_particles_a_second(write, source, per_second):
    assert write(source=source).deck.sources[0].settings.number("totfact") == pytest.approx(
        per_second, rel=3e-3
    )


@pytest.mark.parametrize(("name", "a", "b"), [("Cf-252", 1.025, 2.926), ("U-235 fission", 0.988, 2.249)])
def test_a_fission_spectrum_has_the_mean_energy_of_watts_formula(write, name, a, b):
    settings = write(source={"particle": "neutron", "named": name}).deck.sources[0].settings
    table = np.array([float(word.text) for word in settings.get("ne").data])
    middles = (table[:-1:2] + table[2::2]) / 2
    assert np.average(middles, weights=table[1::2]) == pytest.approx(1.5 * a + a * a * b / 4, rel=2e-3)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ({"current_a": 1e-9}, "carries no current"),
        ({"per_nucleon": True}, "not stated per nucleon"),
        ({"particle": "neutron", "named": "Cs-137"}, "not of neutrons"),
        ({"particle": "neutron", "named": "U-235 fission", "activity_bq": 1}, "has no activity"),
        ({"named": "Xx-1"}, "not a source that I know"),
        ({"particle": "protno"}, "Did you mean 'proton'"),
        ({"energy_fwhm_mev": 0.9}, "below zero"),
    ],
)
def test_a_source_that_cannot_be_is_a_question(write, source, words):
    assert words in write(source=source).asked


@pytest.mark.parametrize("energy", [1e-6, 1e9])
def test_an_energy_that_no_engine_transports_is_refused(write, energy):
    assert "outside what can be transported" in write(source={"energy_mev": energy}).refused
