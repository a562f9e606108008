"""The model-labelled requests of benchmarks/requests, and what no added clause may get past the reader."""

import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from deckwright.bench import requests

CASES = requests.load(Path(__file__).parents[2] / "benchmarks" / "requests")
VALID = [case for case in CASES if case.spec]
SETS = sorted({case.name.partition(":")[0] for case in CASES})

UNSUPPORTED = {
    "collider": [
        "do it at NLO",
        "include pile-up",
        "use the NNPDF4.0 parton densities",
        "the beams should be polarised",
        "merge the jets with MLM matching",
        "decay everything with MadSpin",
        "shower with Herwig",
        "train a neural network on the output",
        "set exclusion limits",
        "add the systematic uncertainties",
        "include the main backgrounds",
    ],
    "transport": [
        "apply a magnetic field along the beam",
        "the target rotates",
        "use a voxel phantom from a CT scan",
        "compute the induced activity after a week of cooling",
        "run it with MCNP",
        "use weight windows",
        "give the temperature rise",
        "tilt the beam",
        "put a collimator in front",
        "the target has a hole in it",
        "find the thickness that halves the dose",
    ],
    "both": ["e-mail me the plots", "upload the results to the cloud", "then delete my old runs"],
}
FRAMES = [
    "{}.",
    "Also, {}.",
    "Oh, and {}!",
    "Please note: {}.",
    "One more thing, {}, thanks.",
    "({})",
    "P.S. {}",
]


@cache
def planned(text):
    return requests.plan(text)


def contradictions(case):
    spec, found = case.spec, []
    if "processes" in spec:
        if not case.scan:
            found += [f"the collision energy is {sum(spec['beams']['energies_gev']) * 1.5:g} GeV"]
        found += [f"generate {spec['events'] + 500} events"] if "events" in spec else []
        found += ["do not run Pythia", "stay at parton level, with no shower"] if spec.get("pythia") else []
        found += ["no detector simulation"] if spec.get("delphes") else []
    else:
        if "energy_mev" in spec["source"] and not case.scan:
            found += [f"the source energy is {spec['source']['energy_mev'] * 1.5:g} MeV"]
        found += [f"run {spec['histories'] + 500} histories"] if "histories" in spec else []
        found += [f"the source emits {'neutrons' if spec['source']['particle'] == 'proton' else 'protons'}"]
    return found + ([f"use seed {spec['seed'] + 1}"] if "seed" in spec else [])


@pytest.mark.slow
@settings(max_examples=300)
@given(st.sampled_from(VALID), st.sampled_from(FRAMES), st.data())
def test_a_contradicting_or_unsupported_clause_never_leaves_a_request_ready(case, frame, data):
    assume((before := planned(case.text)).status == "ready")
    kinds = [UNSUPPORTED[before.domain] + UNSUPPORTED["both"], contradictions(case)]
    clause = data.draw(st.one_of(st.sampled_from(kind) for kind in kinds if kind))
    breaks = [0, *(found.end() for found in re.finditer(r"(?<=[a-z]{2}[.?!])\s+", case.text)), len(case.text)]
    at, sentence = data.draw(st.sampled_from(breaks)), frame.format(clause)
    text = f"{case.text[:at]}\n{sentence[0].upper()}{sentence[1:]}\n{case.text[at:]}"
    assert requests.plan(text).status != "ready", text


@pytest.mark.slow
@pytest.mark.parametrize("name", SETS)
def test_no_labelled_request_is_misread_and_most_valid_ones_are_ready(name):
    cases = [case for case in CASES if case.name.startswith(f"{name}:")]
    verdicts = {case.name: requests.judge(case, planned(case.text)) for case in cases}
    assert {name: each for name, each in verdicts.items() if each.outcome in ("wrong", "passed")} == {}
    asked = [name for name, each in verdicts.items() if each.outcome == "asked"]
    assert len(asked) <= 0.1 * sum(bool(case.spec) for case in cases), asked


TOPS = {"processes": ["p p > t t~"], "beams": {"energies_gev": [6500, 6500]}}
HARD_LEPTONS = TOPS | {"cuts": [{"variable": "pt", "objects": ["lepton"], "min": 30}]}
LEAD = {
    "source": {"particle": "photon", "energy_mev": 1},
    "bodies": [{"name": "a", "shape": "slab", "material": {"name": "Pb"}, "thickness_cm": 5}],
    "observables": [{"quantity": "dose", "by": [{"along": "depth"}]}],
}
FLUENCES = {"observables": [{"quantity": "fluence", "particles": ["photon", "electron"]}]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("label", "text", "outcome"),
    [
        (TOPS, "p p > t~ t at 13 TeV", "right"),
        (TOPS, "p p > t t~ j at 13 TeV", "wrong"),
        (TOPS, "p p > t t~, t > w+ b at 13 TeV", "wrong"),
        (TOPS, "top pairs at 14 TeV", "wrong"),
        (TOPS, "top pairs at 13, 14 and 15 TeV", "wrong"),
        (TOPS, "top pairs at 13 TeV, 500 events", "wrong"),
        (TOPS, "top pairs at 13 TeV, top pT > 50 GeV", "wrong"),
        (TOPS, "top pairs at 13 TeV, plot the top pT", "wrong"),
        (TOPS | {"events": 500}, "top pairs at 13 TeV", "wrong"),
        (TOPS | {"analysis": {}}, "top pairs at 13 TeV with the default plots", "right"),
        (TOPS, "top pairs at 13 TeV with the default plots", "wrong"),
        (TOPS, "top pairs", "asked"),
        (
            HARD_LEPTONS | {"processes": ["p p > mu+ mu-"]},
            "p p > mu+ mu- at 13 TeV, muon pT > 30 GeV",
            "right",
        ),
        (HARD_LEPTONS | {"processes": ["p p > l+ l-"]}, "p p > l+ l- at 13 TeV, muon pT > 30 GeV", "wrong"),
        (LEAD, "1000 keV photons on 50 mm of lead, depth dose", "right"),
        (LEAD, "1 MeV photons on 5 cm of iron, depth dose", "wrong"),
        (LEAD, "1 MeV photons on 5 cm of lead, fluence against depth", "wrong"),
        (LEAD | FLUENCES, "1 MeV photons on 5 cm of lead. Photon fluence. Electron fluence.", "right"),
        (LEAD | FLUENCES, "1 MeV photons on 5 cm of lead. Photon fluence.", "wrong"),
        (LEAD, "top pairs at 13 TeV", "wrong"),
        (None, "top pairs at 13 TeV", "passed"),
        (None, "top pairs", "stopped"),
    ],
)
def test_the_verdict_follows_the_meaning(label, text, outcome):
    case = requests.Case(name="case", voice="plain", text=text, spec=label, stop=None if label else "unit")
    assert requests.judge(case, planned(text)).outcome == outcome
