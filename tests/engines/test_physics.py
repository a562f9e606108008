"""Requests on the real MadGraph, judged by their events and by published cross sections."""

import os
import shutil
from pathlib import Path

import awkward as ak
import pylhe
import pytest

from deckwright.collider import ufo, verify
from deckwright.collider.engines import compiling
from deckwright.collider.model import shipped, shipped_names
from deckwright.study import files
from deckwright.study.environments import Environment
from deckwright.study.programs import Runner

pytestmark = pytest.mark.engine


@pytest.fixture(scope="module")
def models():
    return compiling.program(Environment("madgraph").ensure()).resolve().parents[1] / "models"


def run(folder, text):
    (point,) = folder.deckwright("run", f"{text}, seed 5", "--yes")["points"]
    return point


def momenta(point, *ids):
    particles = pylhe.to_awkward(
        pylhe.LHEFile.fromfile(f"{point['directory']}/events.lhe.gz").events
    ).particles
    return particles[sum(abs(particles.id) == number for number in ids) > 0].vector


@pytest.mark.parametrize(("process", "published"), [("p p > e+ e-", 843), ("p p > t t~", 505)])
def test_published_cross_sections(new_folder, process, published):
    point = run(new_folder(), f"{process} at 13 TeV, 2000 events")
    assert point["cross_section_pb"] == pytest.approx(published, rel=0.015)


def test_the_mssm_is_the_same_shipped_or_as_a_ufo_path(new_folder, models):
    folder = new_folder()
    shutil.copytree(models / "MSSM_SLHA2", folder.path / "own")
    found = [
        run(folder, f"p p > x1+ x1- at 13 TeV, 200 events, {model}") for model in ("MSSM_SLHA2", "UFO ./own")
    ]
    assert found[0]["cross_section_pb"] == pytest.approx(found[1]["cross_section_pb"], rel=1e-4)
    assert found[0]["cross_section_pb"] == pytest.approx(0.4823, rel=0.05)


def test_higgs_plus_jet_stops_and_offers_the_effective_coupling(new_folder):
    folder = new_folder()
    (question,) = folder.deckwright(
        "run", "p p > h j at 13 TeV, 100 events", "--name", "hj", "--yes", status=3
    )["questions"]
    folder.deckwright("answer", "hj", question["choices"][0])
    (point,) = folder.deckwright("run", "--name", "hj", "--yes")["points"]
    assert ak.all(ak.num(momenta(point, 25)) == 1)
    assert 5 < point["cross_section_pb"] < 25


def test_a_process_without_diagrams_is_refused(new_folder):
    result = new_folder().deckwright("plan", "p p > t t~ and p p > t c~ at 13 TeV", status=4)
    assert "no tree-level diagram for 'p p > t c~'" in result["reasons"][0]["text"]


def test_cuts_on_decay_products_hold_with_unequal_lepton_beams(new_folder):
    text = (
        "e+ e- > z h, z > mu+ mu-, 150 GeV on 110 GeV, muon pT > 30 GeV and |eta| < 1.5, 200 events, Pythia"
    )
    muons = momenta(run(new_folder(), text), 13)
    assert 30 <= ak.min(muons.pt) < 35
    assert 1.2 < ak.max(abs(muons.eta)) <= 1.5


def test_a_jet_cut_covers_the_b_quarks_in_a_jet(new_folder):
    point = run(new_folder(), "define j = j b b~; e+ e- > j j at 200 GeV, jet pT > 80 GeV, 200 events")
    assert 80 <= ak.min(momenta(point, 5).pt) < 90


def test_a_changed_mass_brings_its_width_along(new_folder, models):
    card = f'param card "{models}/sm/restrict_default.dat"'
    point = run(new_folder(), f"p p~ > t t~, t > w+ b at 1.96 TeV, {card}, top mass 190 GeV, 100 events")
    assert ak.mean(momenta(point, 6).mass) == pytest.approx(190, abs=1)
    checks = files.read_json(Path(point["directory"], "verify.json"))["checks"]
    # At tree level, Γ = GF mt³ (1 - x)² (1 + 2x) / (8π√2) with x = (mW/mt)².
    assert float(checks[-1].split()[-2]) == pytest.approx(2.06, abs=0.02)


def test_a_zero_cross_section_is_a_failure_although_madgraph_exits_0(new_folder):
    text = "e+ e- > mu+ mu- at 100 GeV, mll < 50 GeV, 100 events"
    (reason,) = new_folder().deckwright("run", text, "--yes", status=1)["reasons"]
    assert reason["code"] == "madgraph_failed"
    assert "zero cross section" in reason["text"].lower()


def test_the_standalone_script_runs_in_stock_madgraph(new_folder, tmp_path):
    text = "p p > e+ e- and p p > e+ e- j at 13 TeV, 100 events, mll > 70 GeV, scale 91 GeV, save as dy"
    deck = Path(new_folder().deckwright("plan", text)["points"][0]["deck"])
    environment = Environment("madgraph")
    Runner(tmp_path, tmp_path / "log", 20).run(
        ["python", compiling.program(environment), shutil.copy(deck, tmp_path)], environment.variables
    )
    expected = files.read_json(deck.with_name("expected.json"))
    assert verify.check_lhe(tmp_path / "dy/Events/run_01/unweighted_events.lhe.gz", expected).events == 100


@pytest.mark.parametrize("name", [name for name in shipped_names() if "+" not in name])
def test_the_catalog_has_the_installed_models(models, name):
    folder, _, restriction = name.partition("-")
    installed, listed = ufo.read_model(models / folder, restriction or "default"), shipped(name)
    assert (listed.particles, listed.parameters, listed.derived) == (
        installed.particles,
        installed.parameters,
        installed.derived,
    )


def test_doctor_runs_its_chain(new_folder):
    result = new_folder().deckwright("doctor", "--deep")
    assert result["tests"][0]["results"]["cross_section_pb"] == pytest.approx(843, rel=0.05)
    assert [engine["state"] for engine in result["engines"][:3]] == ["ready"] * 3


@pytest.mark.skipif(
    "DECKWRIGHT_TEST_MADANALYSIS" not in os.environ, reason="needs a MadAnalysis 5 installation"
)
def test_the_four_tool_chain(new_folder):
    folder = new_folder()
    folder.write(
        "config/config.yaml", f"engines: {{madanalysis: {os.environ['DECKWRIGHT_TEST_MADANALYSIS']}}}"
    )
    point = run(
        folder, "top pairs at 13 TeV, 100 events, Pythia, Delphes and MadAnalysis, plot the leading jet pT"
    )
    receipt = files.read_json(Path(point["directory"], "analyse.json"))
    assert receipt["engine"].startswith("MadAnalysis")
    assert receipt["tables"]["histograms"][0]["entries"] > 90
