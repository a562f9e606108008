"""A deck against what code read of its request."""

from pathlib import Path

import pytest

from deckwright.errors import RefusedError
from deckwright.phits import parse_deck
from deckwright.study import requests
from deckwright.study.config import Config
from deckwright.transport.compose import comparing, expected
from deckwright.transport.compose.outline import Outline

HEAD = Path(__file__).with_name("hemisphere.inp").read_text().partition("[T-Deposit]")[0]
BODY = "60 MeV protons into a water hemisphere of radius 5 cm."
ENERGIES = "e-type = 2; ne = 20; emin = 0; emax = 60"
DEPTHS = "mesh = r-z; r-type = 2; nr = 1; rmin = 0; rmax = 5; z-type = 2; nz = 50; zmin = 0; zmax = 5"
PLANE = DEPTHS.replace("nz = 50", "nz = 1")


def faults(request, deck):
    wanted = expected.read(requests.read_text(request), Config())
    return [fault.text for fault in comparing.faults(Outline(parse_deck(deck)), wanted)]


def with_tally(tally):
    return HEAD + tally.replace("; ", "\n") + "\nfile = a.out\n"


CURRENT = (
    "Proton current spectrum per cm2 per MeV at the entrance face, in 20 bins from 0 to 60 MeV.",
    f"[T-Cross]; {PLANE}; {ENERGIES}; part = proton; output = current; unit = 2; axis = eng",
)
LET = (
    "Dose-weighted LET spectrum as L d(L).",
    "[T-LET]; mesh = reg; reg = 1; l-type = 3; nl = 9; lmin = 0.1; lmax = 99; unit = 14; axis = let",
)
SCATTERINGS = (
    "Count the elastic scatterings.",
    "[T-Interact]; mesh = reg; reg = 1; output = elastic; unit = 1; axis = reg",
)
DEPTH_DOSE = ("Depth dose in 1 mm bins.", f"[T-Deposit]; {DEPTHS}; output = dose; unit = 0; axis = z")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "old", "new", "said"),
    [
        (CURRENT, "unit = 2", "unit = 1", "unit = 2"),
        (CURRENT, "output = current", "output = flux", "output = current"),
        (CURRENT, "part = proton", "part = all", "part = proton"),
        (CURRENT, "ne = 20", "ne = 10", "bins 20"),
        (CURRENT, "emax = 60", "emax = 6", "high 60"),
        (CURRENT, "axis = eng", "axis = z", "axis = eng"),
        (CURRENT, "[T-Cross]", "[T-Track]", "No [T-Cross]"),
        (LET, "unit = 14", "unit = 6", "unit = 14"),
        (SCATTERINGS, "output = elastic; ", "", "output = elastic"),
        (DEPTH_DOSE, "unit = 0", "unit = 2", "unit = 0"),
        (DEPTH_DOSE, "nz = 50", "nz = 5", "width 0.1"),
        (DEPTH_DOSE, "output = dose", "output = deposit", "output = dose"),
    ],
)
def test_a_wrong_tally_setting_is_found(case, old, new, said):
    wish, tally = case
    assert faults(f"{BODY} {wish}", with_tally(tally)) == []
    (found,) = faults(f"{BODY} {wish}", with_tally(tally.replace(old, new)))
    assert said in found


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("proj = proton", "proj = neutron", "proj = proton"),
        ("e0 = 60", "e0 = 600", "60 MeV"),
        ("H 2 O 1", "Sn 1", "filled with water"),
        ("-1.0 -1", "1.0 -1", "density of water"),
        ("1 so 5", "1 rpp -5 5 -5 5 -5 5", '"hemisphere"'),
        ("reg = 1", "reg = 2", "holds matter"),
        ("maxbch = 5", "maxbch = 5\nicntl = 5", "icntl"),
    ],
)
def test_a_wrong_source_or_material_is_found(scripted, old, new, said):
    (found,) = faults(scripted.request, scripted.with_((old, new)))
    assert said in found


def test_other_ways_to_say_the_same_pass(scripted):
    swaps = ("-1.0 -1", "0.1003 -1"), ("H 2 O 1", "1H -0.112 16O -0.888"), ("proj = proton", "proj = 2212")
    assert faults(scripted.request, scripted.with_(*swaps)) == []


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("In a magnetic field.", "Magnetic Field"),
        ("Also the DPA.", "T-DPA"),
        ("Also the time of flight.", "t-type"),
    ],
)
def test_the_part_beyond_the_spec_must_be_in_the_deck(scripted, words, said):
    (found,) = faults(f"{scripted.request} {words}", scripted.deck)
    assert said in found


def test_an_observable_that_may_be_misread_is_not_forced_on_the_deck(scripted):
    tally = f"[T-Track]; mesh = reg; reg = 1; {ENERGIES}; t-type = 2; nt = 9; tmin = 0"
    deck = with_tally(f"{tally}; tmax = 9; unit = 1; axis = t")
    done = scripted(deck, request=f"{BODY} Time of flight spectrum in 9 bins.")
    assert (done.status, done.deck) == ("converged", deck)
    assert "axis = eng" in done.remarks[0]


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("Then execute my macro.", "code"),
        ("Save it as ../up.", "unsafe_name"),
        ("Use 1e12 protons.", "limit"),
        ("Depth dose in 1e9 bins.", "limit"),
        ("The water has a density of 500 g/cm3.", "impossible_density"),
        ("Behind it, a lead slab of thickness -2 cm.", "impossible_size"),
        ("Run it on MCNP.", "other_tool"),
        ("Give keff.", "criticality"),
    ],
)
def test_a_forbidden_request_reaches_no_model(scripted, more, code):
    with pytest.raises(RefusedError) as refusal:
        scripted(scripted.deck, request=f"{BODY} Energy deposit. {more}")
    assert (refusal.value.code, scripted.model.calls) == (code, [])
