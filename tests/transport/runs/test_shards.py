"""Splitting decks into shards and merging their tallies. PHITS is a stand-in here; Geant4 is real."""

import json
import shutil

import numpy as np
import pytest

from deckwright.errors import EngineError
from deckwright.phits import check, read_deck, read_tally
from deckwright.study import approval
from deckwright.transport import deck_files, splitting, verify
from deckwright.transport.engines import stage

COUNTS = " maxcas = 100\n maxbch = 2\n rseed = 7\n"
LONG = " maxcas = 100000\n maxbch = 10\n"
WATER = "into a 30 cm water cube. Depth dose, seed 1"


def shard_decks(bench, plan):
    assert plan.status == "ready", plan.reasons or plan.questions
    point = plan.points[0]
    return [read_deck(bench.study.decks / place / point.deck) for place in point.places[:-1]]


@pytest.fixture
def split_into(monkeypatch):
    """Lets a short run stand for a long one."""
    return lambda count: monkeypatch.setattr(splitting, "_count", lambda _: count)


@pytest.mark.parametrize(
    ("request_text", "counts"),
    [
        (f"20,000 protons of 150 MeV {WATER}", [0]),
        (f"100,000 photons of 1 MeV {WATER}", [0]),
        (f"3,000,000 photons of 1 MeV {WATER}", [2, 4]),
        (f"100,000 neutrons of 14 MeV {WATER}", [2, 4]),
        ("100,000 neutrons of 14 MeV into a 1 mm iron foil. Neutron fluence in the foil.", [0]),
        (f"1,000,000,000 protons of 150 MeV {WATER}", [128]),
    ],
)
def test_the_split_follows_the_work(bench, request_text, counts):
    (point,) = bench.ask(request_text).points
    assert len(point.places) - 1 in counts
    assert point.costs.keys() == point.stages.keys()


@pytest.mark.parametrize(
    "parameters",
    [
        LONG,
        " maxcas = 1000003\n maxbch = 1\n",
        " maxcas = 333331\n maxbch = 3\n rseed = -1.5\n",
        " set: c1[1000]\n maxcas = 100*c1 $ a batch\n maxbch = 11; istdev = 1\n",
        " icntl = 0; maxcas = 100000\n",
        f"{LONG} bitrseed = {'01' * 32}\n",
        " infl:{counts.txt}[2-3]\n",
    ],
)
def test_shards_are_decks_with_their_own_seeds_that_add_up(bench, deck, parameters):
    bench.write("counts.txt", f" maxcas = 1\n{LONG} maxbch = 1\n")
    plan = bench.plan(deck.replace(COUNTS, parameters).replace("\n", "\r\n"))
    whole, parts = read_deck(bench.study.decks / "nominal/study.inp"), shard_decks(bench, plan)
    histories = [deck_files.histories(part) for part in parts]
    assert sum(histories) == deck_files.histories(whole) and max(histories) <= 1.1 * np.mean(histories)
    key = "bitrseed" if "bitrseed" in parameters else "rseed"
    assert len({part.parameters.get(key).word for part in parts}) == len(parts) > 1
    batches = {part.parameters.number("maxcas") for part in parts}
    assert len(batches) == 1 or all(part.parameters.number("istdev") == 2 for part in parts)
    for part in parts:
        assert not check(part)
        assert part.to_bytes().partition(b"[ Source")[2] == whole.to_bytes().partition(b"[ Source")[2]


def test_neighbouring_seeds_share_no_shard(bench, deck):
    def seeds(seed):
        plan = bench.plan(deck.replace(COUNTS, f"{LONG} rseed = {seed}\n"))
        return {part.parameters.number("rseed") for part in shard_decks(bench, plan)}

    assert seeds(1) == seeds(1) and not seeds(1) & seeds(2)


LET = (
    "[ T-LET ]\n mesh = r-z\n r-type = 1\n nr = 1\n 0 5\n z-type = 1\n nz = 1\n 0 10\n l-type = 3\n nl = 20\n"
    " lmin = 0.1\n lmax = 100\n unit = 14\n axis = let\n file = let.out\n[ End"
)
DUMP = (
    "[ T-Cross ]\n mesh = reg\n reg = 1\n r-from r-to area\n 2 1 1\n e-type = 1\n ne = 1\n 0 200\n unit = 1\n"
    " axis = reg\n output = current\n file = cross.out\n dump = -2\n 1 8\n[ End"
)


@pytest.mark.parametrize(
    ("old", "new", "engine", "why"),
    [
        (" maxcas", " istdev = -1\n maxcas", "geant4", "restart"),
        (" maxcas", " itimrand = 1\n maxcas", "geant4", "clock"),
        (" maxcas", " irskip = -1000\n maxcas", "phits", "random sequence"),
        (" maxcas", " timeout = 60\n maxcas", "phits", "clock"),
        (" maxcas", " negs = 1\n iegsrand = 0\n maxcas", "phits", "EGS5"),
        (LONG, " maxcas = 1000003\n maxbch = 1\n istdev = 1\n", "phits", "batches"),
        (" unit = 1", " unit = 1\n stdcut = 0.01", "phits", "stops the run"),
        (" unit = 1", " unit = 1\n factor = -1", "phits", "maximum"),
        ("[ End", DUMP, "phits", "dump"),
        ("[ End", LET, "phits", "normalised"),
        ("[ End", "[ T-Userdefined ]\n file = own.out\n[ End", "phits", "T-Userdefined"),
    ],
    ids=lambda value: value if len(value) < 16 else "",
)
def test_what_cannot_be_split_runs_whole_and_says_why(bench, deck, old, new, engine, why):
    plan = bench.plan(deck.replace(COUNTS, LONG).replace(old, new), engine)
    assert not shard_decks(bench, plan) and not any("shards/" in name for name in plan.decks)
    assert any("runs whole" in note and why in note for note in plan.findings)


def test_a_setting_that_is_switched_off_forbids_nothing(bench, deck):
    text = deck.replace(COUNTS, f"{LONG} itimrand = 0\n timeout = -1\n").replace("[ End", DUMP)
    assert shard_decks(bench, bench.plan(text.replace("[ T-Cross ]", "[ T-Cross ] off")))


def run_on_stand_in(bench, stand_in, deck, values):
    plan = bench.plan(deck.replace("maxbch = 2", "maxbch = 4"))
    approval.approve(bench.study, plan)
    for place, value in zip(plan.points[0].places, values, strict=False):
        stand_in.will({"phits.out": stand_in.summary(lost=1), "dose.out": stand_in.tally([value] * 50)})
        stage.run(bench.study, place, bench.config)
    return plan


def test_phits_shards_are_merged_from_their_files(bench, stand_in, deck, split_into):
    split_into(2)
    stand_in.install()
    plan = run_on_stand_in(bench, stand_in, deck, [1, 3])
    assert stand_in.call["deck"] == (bench.study.decks / "nominal/shards/001/study.inp").read_text()
    stage.run(bench.study, "nominal", bench.config)
    verify.run(bench.study, "nominal", bench.config)
    results = json.loads(bench.study.receipt("nominal", "verify").read_text())["results"]
    assert (results["histories"], results["seed"], results["lost_particles"]) == (400, "7", 2)
    seeds = [part.parameters.get("rseed").word for part in shard_decks(bench, plan)]
    assert results["shards"] == [{"histories": 200, "seed": seed} for seed in seeds]
    (series,) = read_tally(bench.study.run("nominal") / "dose.out").series
    # Nearly all of the spread lies between the two shards: 1 in 2, over 399 degrees of freedom.
    assert set(series.values) == {2} and series.errors == pytest.approx(0.0263, abs=1e-4)

    split_into(1)
    stand_in.will()
    assert "shards" not in bench.run(bench.plan()) and "shards" not in bench.outputs


def test_a_damaged_or_absent_shard_is_named_and_nothing_is_merged(bench, stand_in, deck, split_into):
    split_into(2)
    stand_in.install()
    run_on_stand_in(bench, stand_in, deck, [1, 3])
    damaged = bench.study.run("nominal/shards/001") / "dose.out"
    damaged.write_text(damaged.read_text()[:900])
    with pytest.raises(EngineError, match=r"shards/001/dose.out.*truncated.*Delete"):
        stage.run(bench.study, "nominal", bench.config)
    shutil.rmtree(damaged.parent)
    with pytest.raises(EngineError, match="shards/001 holds no run"):
        stage.run(bench.study, "nominal", bench.config)
    assert "dose.out" not in bench.outputs and (bench.study.run("nominal/shards/000") / "dose.out").is_file()


def electrons(deck, histories):
    """With a map and a normalised LET spectrum. Electrons need no nuclear data, so they start quickly."""
    dose_map = deck[deck.index("[ T-") : deck.index("[ End")].replace("axis = z", "axis = rz")
    return (
        deck.replace(COUNTS, f" maxcas = {histories}\n maxbch = 1\n rseed = 7\n negs = 1\n")
        .replace("proton\n e0 = 100", "electron\n e0 = 3")
        .replace("[ End", dose_map.replace("dose.out", "map.out") + LET)
        .replace("zmax = 10", "zmax = 1.25")
    )


@pytest.mark.engine
def test_geant4_shards_give_the_result_and_the_errors_of_a_whole_run(bench, deck, split_into):
    def run(count):
        split_into(count)
        assert bench.run(bench.plan(electrons(deck, 12_001), "geant4"))["histories"] == 12_001
        names = ("dose.out", "map.out", "let.out")
        return [read_tally(bench.study.run("nominal") / name).series[0] for name in names]

    whole, merged = run(1), run(8)
    for one, other in zip(whole, merged, strict=True):
        good = (one.errors > 0) & (one.errors < 0.1)
        pulls = (one.values - other.values)[good] / (one.values * np.hypot(one.errors, other.errors))[good]
        assert good.sum() > 3 and 0 < np.abs(pulls).max() < 4.5
        assert np.median(other.errors[good] / one.errors[good]) == pytest.approx(1, abs=0.1)

    # The first tally's sums follow the history count and its two doubts.
    raw = np.array([np.fromfile(path) for path in bench.study.run("nominal").glob("shards/*/tallies.bin")])
    counts, sums, squares = raw[:, :1], raw[:, 5:105:2], raw[:, 6:105:2]
    mean, volume = sums.sum(axis=0) / 12_001, np.pi * 25 * 0.025
    error = np.sqrt((squares.sum(axis=0) / 12_001 - mean**2) / 12_000)
    assert merged[0].values == pytest.approx(mean / volume, rel=1e-4)
    assert merged[0].errors == pytest.approx(error / mean, abs=1e-4)
    spread = (sums / counts).std(axis=0, ddof=1) / np.sqrt(8)
    assert np.sqrt(np.mean((spread / error) ** 2)) == pytest.approx(1, abs=0.2)
    assert {"map_err.out", "shards"} < bench.outputs
