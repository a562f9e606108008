"""How a point is split and streamed, and what a change to its spec reruns. No engine runs."""

import json

import pytest
import yaml

from deckwright.collider import processes

TOPS = {"domain": "collider", "processes": ["p p > t t~"], "beams": {"energies_gev": [6500, 6500]}, "seed": 4}
DETECTOR = {"pythia": True, "delphes": "CMS"}


def plot(variable, *objects):
    histogram = {"variable": variable, "objects": list(objects), "bins": 5, "low": 0, "high": 500}
    return {"analysis": {"histograms": [histogram]}}


@pytest.fixture
def planned(plan):
    return lambda **fields: plan(yaml.safe_dump(TOPS | fields), ".yaml")


@pytest.mark.parametrize(
    ("fields", "stages", "said"),
    [
        ({}, "madgraph pythia delphes verify", "are kept"),
        ({"stream": True}, "madgraph delphes verify", "streams into"),
        (
            {"events": 10_001},
            "000/madgraph 001/madgraph madgraph 000/delphes 001/delphes verify",
            "streams into",
        ),
        (
            {"events": 10_001, "stream": False, "shard_events": 20_000},
            "madgraph pythia delphes verify",
            "kept",
        ),
        (
            {"scan": [{"field": "parameters.MT", "values": [170, 175]}]},
            "madgraph delphes verify",
            "streams into",
        ),
    ],
)
def test_scans_and_large_samples_stream_unless_told_otherwise(planned, fields, stages, said):
    result = planned(**DETECTOR, **fields)
    assert " ".join(result.points[0].stages).replace("shards/", "") == stages
    assert any(said in finding for finding in result.findings)


def test_shards_have_all_the_events_and_their_own_seeds(planned, plan):
    planned(**DETECTOR, events=25_000)
    cards = [json.loads("".join(plan.deck(f"shards/00{k}/expected.json")))["run_card"] for k in range(3)]
    assert [card["nevents"] for card in cards] == [8334, 8333, 8333]
    assert len({card["iseed"] for card in cards}) == 3
    for k, card in enumerate(cards):
        assert f"set iseed {card['iseed']}" in plan.deck(f"shards/00{k}/madgraph.mg5")
        assert f"Random:seed = {card['iseed']}" in plan.deck(f"shards/00{k}/pythia.cmnd")
        assert f"set RandomSeed {card['iseed']}" in plan.deck(f"shards/00{k}/delphes.tcl")
    assert {"set nevents 25000", "set iseed 4", "detector=Delphes"} <= set(plan.deck())


def test_too_many_shards_are_refused(planned):
    assert "shard_events" in planned(events=5000, shard_events=2).reasons[0].text


@pytest.mark.parametrize(
    ("change", "rerun"),
    [
        (plot("pt", "jet[1]"), {"analyse", "verify"}),
        (plot("pt", "top"), {"delphes", "analyse", "verify"}),  # it needs a branch that was left out
        ({"seed": 5}, {"madgraph", "delphes", "analyse", "verify"}),
    ],
)
def test_a_change_reruns_only_the_stages_that_it_concerns(planned, change, rerun):
    fields = DETECTOR | plot("met") | {"events": 20_000}
    before, after = (planned(**given).points[0].stages for given in (fields, fields | change))
    assert {stage.split("/")[-1] for stage in after if after[stage] != before[stage]} == rerun


@pytest.mark.parametrize(
    ("change", "same"),
    [
        ({"beams": {"energies_gev": [900, 900]}, "seed": 9, "parameters": {"MT": 180}, "output": "x"}, True),
        ({"processes": ["p p > t t~ QED=0"]}, False),
        ({"model": "sm-no_b_mass"}, False),
        ({"multiparticles": {"p": ["g"]}}, False),
    ],
)
def test_only_the_process_and_the_model_decide_what_is_compiled(planned, change, same):
    one, other = (processes.source(planned(**fields).points[0].files) for fields in ({}, change))
    assert (one == other) is same


def test_the_estimates_follow_the_work(planned):
    def total(**fields):
        costs = planned(**DETECTOR, **fields).points[0].costs.values()
        return sum(cost.seconds for cost in costs), sum(cost.bytes for cost in costs)

    full, slim, large = total(), total(stream=True), total(events=100_000)
    assert full[1] > 20 * slim[1]
    assert large == pytest.approx((10 * slim[0], 10 * slim[1]), rel=0.1)
