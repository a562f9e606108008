import pytest

from deckwright.bench import conditions, requests
from deckwright.bench.requests import Case
from deckwright.llm import proposals
from deckwright.resources import ROOT
from deckwright.study.requests import read_text

TOPS = Case(
    name="tops",
    voice="terse",
    text="300 top pair events at 13 TeV with Pythia",
    spec={
        "processes": ["p p > t t~"],
        "beams": {"energies_gev": [6500, 6500]},
        "events": 300,
        "pythia": True,
    },
)
SLAB = Case(
    name="slab",
    voice="typos",
    text="150 MeV protons into 20 cm of polyathylane, depth dose",
    spec={
        "source": {"particle": "proton", "energy_mev": 150},
        "bodies": [{"name": "a", "shape": "slab", "material": {"name": "polyethylene"}, "thickness_cm": 20}],
        "observables": [{"quantity": "dose", "by": [{"along": "depth"}]}],
    },
)
UNKNOWN = Case(
    name="unknown", voice="terse", text=SLAB.text.replace("polyathylane", "mithril"), stop="unknown"
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "old", "new", "outcome"),
    [
        (TOPS, "", "", "right"),
        (TOPS, "6500", "13000", "wrong"),
        (TOPS, "shower=Pythia8", "shower=OFF", "wrong"),
        (SLAB, "", "", "right"),
        (SLAB, "150", "15", "wrong"),
        (SLAB, "Surface", "Surfing", "wrong"),
    ],
)
def test_a_native_script_is_judged_against_the_label(plan, stand_in_model, case, old, new, outcome):
    (point,) = plan(case.text.replace("polyathylane", "polyethylene")).points
    script = "\n".join(plan.deck(point.deck)).replace(old, new)
    verdict = conditions.native(case, stand_in_model.says(f"Here it is:\n```\n{script}\n```")).verdict
    assert verdict.outcome == outcome, verdict.details


@pytest.mark.parametrize(
    ("case", "reply", "outcome"),
    [(UNKNOWN, "STOP.", "stopped"), (UNKNOWN, "[Source]", "passed"), (SLAB, "STOP", "asked")],
)
def test_a_model_can_decline_to_write_a_script(stand_in_model, case, reply, outcome):
    assert conditions.native(case, stand_in_model.says(reply)).verdict.outcome == outcome


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "words", "meaning", "unchecked", "checked"),
    [
        (SLAB, "polyathylane", "polyethylene", "right", "right"),
        (SLAB, "polyathylane", "lead", "wrong", "asked"),
        (UNKNOWN, "mithril", "lead", "passed", "stopped"),
    ],
)
def test_one_proposal_goes_down_both_paths(stand_in_model, case, words, meaning, unchecked, checked):
    profile = stand_in_model.says({"glosses": [{"words": words, "kind": "means", "meaning": meaning}]})
    verdict, exchanges = conditions.pipeline(case, profile)
    assert (conditions.unchecked(case, exchanges).verdict.outcome, verdict.outcome) == (unchecked, checked)
    assert len(stand_in_model.calls) == 1


def test_an_outage_is_not_scored(stand_in_model):
    profile = stand_in_model.says((503, {}))
    verdict, exchanges = conditions.pipeline(SLAB, profile)
    assert (
        verdict is conditions.unchecked(SLAB, exchanges).verdict is conditions.native(SLAB, profile).verdict
    )
    assert verdict is None


@pytest.mark.slow
def test_no_model_can_make_a_labelled_request_wrongly_ready():
    cases = [SLAB, *requests.load(ROOT / "benchmarks/requests")]
    outcomes = {
        case.name: conditions.most_agreeable(case).outcome
        for case in cases
        if proposals.askable(read_text(case.text))
    }
    assert outcomes["slab"] == "right"
    assert {name: outcome for name, outcome in outcomes.items() if outcome in ("wrong", "passed")} == {}
