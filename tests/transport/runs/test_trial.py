import json

import pytest

from deckwright.errors import EngineError, UsageError
from deckwright.phits import parse_deck, read_deck, read_tally
from deckwright.study.config import Config
from deckwright.transport import deck_files, trial
from deckwright.transport.trial import energy


@pytest.fixture
def attempt(bench, tmp_path):
    def run(text, engine="phits", name="my.inp", **settings):
        return trial.run(bench.write(name, text), tmp_path / "trial", Config(**settings), engine)

    return run


@pytest.fixture
def phits(stand_in):
    stand_in.install().will({"phits.out": stand_in.summary(), "dose.out": stand_in.tally([0.1] * 50)})
    return stand_in


def codes(result):
    return [problem.code for problem in result.problems]


def with_parameter(deck, line):
    return deck.replace(" rseed = 7", f" {line}")


def test_a_sound_deck_runs_in_its_own_folder(attempt, phits, deck, bench):
    bench.write("parts/matter.inc", " mat[1] H 2 O 1\n")
    result = attempt(deck.replace(" mat[1] H 2 O 1", "infl: {parts\\matter.inc}"), engine=None)
    assert (result.status, result.sound, result.engine, result.histories) == (
        "done",
        True,
        "PHITS 3.350",
        200,
    )
    assert {"my.inp", "parts/matter.inc"} <= set(phits.call["files"])
    assert "{parts/matter.inc}" in phits.call["deck"]
    assert sorted(path.name for path in bench.desk.iterdir()) == ["my.inp", "parts"]
    (tally,) = result.tallies
    assert (tally.file, tally.unit, tally.bins, tally.peak) == ("dose.out", "MeV/cm³/source", 50, 0.1)
    assert tally.total == pytest.approx(5)
    assert json.loads((result.folder / "transport.json").read_text())["format"] == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("counts", "histories"),
    [
        (" maxcas = 1e6\n maxbch = 500", 1000),
        (" maxcas = 1\n maxbch = 1000000", 1000),
        (" maxcas = 5000\n maxbch = 3", 999),
        (" maxcas = 1000000\n$", 1000),
        (" maxbch = 1000000\n$", 1000),
        ("set: c1[4000]\n maxcas = c1*2; maxbch = 1", 1000),
        (" maxcas = 30\n maxbch = 2", 60),
    ],
)
def test_histories_are_capped_and_lines_keep_their_numbers(attempt, phits, deck, counts, histories):
    attempt(text := deck.replace(" maxcas = 100\n maxbch = 2", counts))
    assert deck_files.histories(parse_deck(phits.call["deck"])) == histories
    assert phits.call["deck"].splitlines()[3:] == text.splitlines()[3:]


def test_a_name_that_a_shell_would_split_does_not_reach_the_launcher(attempt, phits, deck):
    assert attempt(deck, name="my deck (2).inp").sound
    assert deck_files.is_plain(phits.call["arguments"][0])


OUTSIDE = [
    (" mat[1] H 2 O 1", "infl: {../matter.inc}"),
    (" mat[1] H 2 O 1", "infl: {AWAY/matter.inc}"),
    (" mat[1] H 2 O 1", "infl: {DESK/own.inc}"),  # the run would read it from there, not from its copy
    (" mat[1] H 2 O 1", "infl: {C:\\decks\\matter.inc}"),
    (" mat[1] H 2 O 1", "infl: {link.inc}"),
    (" mat[1] H 2 O 1", "infl: {linked/matter.inc}"),
    (" mat[1] H 2 O 1", " mat[1] H 2 O 1 dedxfile = ../../table.txt"),
    ("file = dose.out", "file = ../dose.out"),
    ("file = dose.out", "file = AWAY/dose.out"),
    ("file = dose.out", "file = linked/dose.out"),
    (" axis = z", " axis = z; resfile = ../old.out"),
    (" rseed = 7", " file(6) = AWAY/phits.out"),
    (" rseed = 7", " file(7) = AWAY/matter.inc"),
    (" rseed = 7", " ivoxel = 1; file(18) = ..\\voxel.bin"),
    (" s-type = 1", " s-type = 17; file = ../beam_dmp.out"),
    (" s-type = 1", " s-type = 17; file = link.inc"),
    (" s-type = 1", " s-type = 17; file = beam_dmp.out"),  # the tally beside it is a link
]


@pytest.mark.parametrize("engine", ["phits", "geant4"])
@pytest.mark.parametrize(("old", "new"), OUTSIDE)
def test_a_path_outside_is_refused(attempt, phits, deck, bench, tmp_path, old, new, engine):
    (away := tmp_path / "away").mkdir()
    for folder in (away, tmp_path):
        (folder / "matter.inc").write_text(" mat[1] H 2 O 1 private\n")
    bench.write("own.inc", " mat[1] H 2 O 1\n")
    bench.write("beam_dmp.out", "")
    (bench.desk / "linked").symlink_to(away)
    for name in ("link.inc", "beam.out"):
        (bench.desk / name).symlink_to(away / "matter.inc")
    result = attempt(
        deck.replace(old, new.replace("AWAY", str(away)).replace("DESK", str(bench.desk))), engine
    )
    assert (result.status, result.sound) == ("refused", False)
    line = 1 + next(at for at, text in enumerate(deck.splitlines()) if old in text)
    assert [(each.file, each.lines) for each in result.problems] == [("my.inp", range(line, line + 1))]
    assert "outside" in result.problems[0].text and "private" not in str(result)
    assert [path.name for path in result.folder.iterdir()] == ["failure.json"]
    assert [path.name for path in away.iterdir()] == ["matter.inc"]
    assert not (phits.root / "call.json").exists()


def test_paths_of_another_installation_become_this_one(attempt, phits, deck):
    assert attempt(with_parameter(deck, "file(1) = c:/phits; file(7) = c:/phits/data/xsdir.jnd")).sound
    assert f"file(7) = {phits.root}/data/xsdir.jnd" in phits.call["deck"]


def test_an_output_cannot_replace_the_deck(attempt, phits, deck):
    assert codes(attempt(deck.replace("dose.out", "my.inp"))) == ["unsafe-output"]


def test_too_many_bins_are_refused(attempt, phits, deck):
    result = attempt(deck, limits={"tally_bins": 10})
    assert (result.status, codes(result)) == ("refused", ["limit"])


def test_a_fault_that_the_checker_finds_starts_no_engine(attempt, phits, deck):
    result = attempt(deck.replace("proj =", "prog ="))
    assert (result.status, result.problems[0].lines) == ("failed", range(7, 8))
    assert not (phits.root / "call.json").exists()


def test_an_engine_that_stops_is_a_failure_in_its_own_words(attempt, phits, deck):
    phits.will({"phits.out": phits.summary(0, last=" *** ERROR : no data for 1001")})
    result = attempt(deck)
    assert (result.status, codes(result)) == ("failed", ["engine_failed"])
    assert "no data for 1001" in result.problems[0].text


def test_what_geant4_lacks_is_not_a_failure(attempt, deck):
    field = "[ Magnetic Field ]\n reg typ gap mgf\n 1 2 10 3\n[ End ]"
    result = attempt(with_parameter(deck, "imagnf = 1").replace("[ End ]", field), "geant4")
    assert (result.status, set(codes(result))) == ("unsupported", {"unsupported"})
    assert any("Magnetic Field" in each.text and each.lines == range(34, 35) for each in result.problems)


def test_what_is_not_the_decks_fault_is_an_error(attempt, deck, tmp_path):
    with pytest.raises(EngineError, match="PHITS was not found"):
        attempt(deck)
    with pytest.raises(UsageError, match="phits or geant4"):
        attempt(deck, "mcnp")
    (tmp_path / "trial").mkdir()
    (tmp_path / "trial" / "mine.txt").write_text("kept")
    with pytest.raises(UsageError, match="new or empty"):
        attempt(deck, "geant4")


@pytest.fixture
def inspected(stand_in, bench, deck):
    def look(values, text=deck, **settings):
        if values is not None:
            bench.write(
                "dose.out",
                values if isinstance(values, str) else stand_in.tally(values, deck=text, **settings),
            )
        (found,) = trial.inspect(read_deck(bench.write("my.inp", text)), bench.desk)
        return [(problem.code, problem.severity) for problem in found.problems], found

    return look


def test_a_tally_is_blamed_on_its_section(inspected):
    faults, found = inspected(None)
    assert (faults, found.problems[0].lines) == ([("missing", "error")], range(21, 34))


def test_faulty_tallies(inspected, stand_in):
    assert inspected([0] * 50)[0] == [("empty", "warning")]
    assert inspected([0.1] * 50, error=0.5)[0] == [("large_errors", "warning")]
    assert inspected(stand_in.tally([0.1] * 50)[:700])[0] == [("unreadable", "error")]
    faults, found = inspected(stand_in.tally([0.1] * 49 + [7]).replace("7.0000E+00", "NaN"))
    assert (faults, found.nonzero) == ([("not_a_number", "error")], 49)
    json.dumps(found.as_json(), allow_nan=False)


def test_a_negative_fluence_is_implausible(inspected, deck):
    fluence = deck.replace("T-Deposit", "T-Track").replace(" output = dose", " e-type = 1\n ne = 1\n 0 200")
    assert inspected([1] * 49 + [-1], fluence)[0] == [("negative", "error")]


# The mesh holds 785.4 cm³ of water, and a proton brings 100 MeV, with 30 allowed for reactions.
@pytest.mark.parametrize(
    ("unit", "one_mev"), [(2, 1 / 50), (1, 1 / 785.4), (0, 1.602e-10 / 785.4), (5, 1.602e-7 / 785.4)]
)
def test_more_energy_than_the_source_brings(inspected, deck, unit, one_mev):
    text = deck.replace("unit = 1", f"unit = {unit}")
    assert inspected([125 * one_mev] * 50, text)[0] == []
    assert inspected([140 * one_mev] * 50, text)[0] == [("excess_energy", "error")]
    assert inspected([140 * one_mev] * 50, text, error=0.09)[0] == []
    assert inspected([250 * one_mev] * 50, text.replace(" axis = z", " axis = z\n factor = 2"))[0] == []


@pytest.mark.parametrize(
    ("old", "new", "mev"),
    [
        ("proj = proton", "proj = photon", 100),
        ("proj = proton", "proj = positron", 101.022),
        ("proj = proton", "proj = 12C", 1230),
        ("proj = proton", "proj = proton; totfact = 1e3", 130_000),
        ("proj = proton", "proj = pion-", None),
        ("H 2 O 1", "235U 1", None),
    ],
)
def test_the_energy_that_a_source_brings(deck, old, new, mev):
    assert energy.brought(parse_deck(deck.replace(old, new))) == (mev and pytest.approx(mev))


@pytest.mark.engine
def test_a_real_trial_deposits_what_the_beam_brings(attempt, deck):
    by_cell = "[ T-Deposit ]\n mesh = reg\n reg = 1\n volume\n reg vol\n 1 1000\n output = dose\n unit = 0\n"
    text = deck.replace("maxcas = 100", "maxcas = 1e9").replace(
        "[ End ]", f"{by_cell} axis = reg\n file = cell.out"
    )
    result = attempt(text, "geant4", trial={"histories": 200})
    assert (result.status, result.sound, result.histories) == ("done", True, 200)
    assert result.tallies[0].peak_at.startswith("all, z 7.")
    ran = parse_deck(text)
    for tally, asked in zip(result.tallies, ran.tallies, strict=True):
        assert 60 < energy.deposited(read_tally(result.folder / tally.file), asked, ran) < 100


@pytest.mark.engine
def test_a_real_trial_is_ended_at_its_time_limit(attempt, deck):
    result = attempt(
        deck.replace("maxcas = 100", "maxcas = 1e8"), "geant4", trial={"histories": 10**8, "seconds": 0.3}
    )
    assert (result.status, codes(result)) == ("timed_out", ["timed_out"])
    assert not (result.folder / "dose.out").exists()
