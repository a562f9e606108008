import json
import math
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from deckwright.bench import scoring
from deckwright.bench.scoring.agreement import agreement
from deckwright.cli.commands import app
from deckwright.errors import UsageError
from deckwright.study import config
from deckwright.study.config import Config
from deckwright.transport import trial

SUMMARY = "| Version =  3.350 |\n maxbch = 1 \nbat[       1] ncas =  100.\n END \n"
FOOTER = "# Information for Restart Calculation\n# istdev = 2 \n# resc3 = 100 \n# maxcas = 100 \n"


def tally(values, low=0, width=1, error=0.1, axis="z", unit=1, kind="T-Cross", output="flux", **more):
    """A tally along one axis in PHITS's layout. `more` gives the values of other particles than protons."""
    columns = more | ({"proton": values} if values else {})
    count = len(next(iter(columns.values())))
    kind, output = (
        ("T-Track", "") if kind == "T-Cross" and output == "flux" else (kind, f" output = {output}\n")
    )
    edges = [low + at * width for at in range(count + 1)]
    meshes = {letter: [0, 1] for letter in "xyze"} | {axis[0]: edges}
    head = f"[ {kind} ]\n mesh = xyz\n part = {' '.join(columns)}\n unit = {unit}\n axis = {axis}\n{output}"
    for letter, mesh in meshes.items():
        head += f" {letter}-type = 2\n n{letter} = {len(mesh) - 1}\n"
        head += f" {letter}min = {mesh[0]}\n {letter}max = {mesh[-1]}\n"
    head += "#newpage:\n#   no. =  1\n\n"
    head += f"#  {axis[0]}-lower  {axis[0]}-upper  {'  r.err  '.join(columns)}  r.err\n"
    rows = (
        f"  {edges[at]:.4E}  {edges[at + 1]:.4E}"
        + "".join(f"  {each[at]:.4E}  {error if each[at] else 0:.4f}" for each in columns.values())
        for at in range(count)
    )
    return head + "\n".join(rows).replace("NAN", "NaN") + f"\n\n{FOOTER}"


@pytest.fixture
def scored(tmp_path):
    """Each run is one tally's text, or its files by name."""

    def score(candidate, reference, track="reproduce", **settings):
        for name, run in (("candidate", candidate), ("reference", reference)):
            shutil.rmtree(tmp_path / name, ignore_errors=True)
            (tmp_path / name).mkdir()
            for file, text in (
                {"phits.out": SUMMARY} | (run if isinstance(run, dict) else {"a.out": run})
            ).items():
                if text is not None:
                    (tmp_path / name / file).parent.mkdir(exist_ok=True)
                    (tmp_path / name / file).write_text(text)
        result = scoring.score(tmp_path / "candidate", tmp_path / "reference", track, Config(**settings))
        json.dumps(result.as_json(), allow_nan=False)
        return result

    return score


def parts(result):
    (only,) = result.tallies
    return pytest.approx((only.shape, only.integral, only.peak))


def mismatches(result):
    return [aspect for each in result.tallies for aspect, same in each.matches.items() if not same]


@pytest.mark.parametrize(("track", "cms"), [("reproduce", 0.75), ("edit", 0.6), ("repair", 0.65)])
def test_one_bin_counts_by_its_integral_and_each_track_has_its_weights(scored, track, cms):
    for candidate, reference in ((1, 2), (2, 1)):
        result = scored(tally([candidate]), tally([reference]), track)
        assert (result.ex, result.pf, result.cms, result.solved) == (1, 0.5, cms, False)


def test_two_bins(scored):
    # Scaled, they are (3/4, 1/4) and (1/4, 3/4): a distance of √(1/2) over a length of √(5/8).
    result = scored(tally([6, 2]), tally([1, 3]))
    assert parts(result) == (1 - math.sqrt(0.8), 0.5, 0.5)
    assert result.pf == pytest.approx(0.3 * (1 - math.sqrt(0.8)) + 0.5 * 0.5 + 0.2 * 0.5)
    assert (result.tallies[0].chi2, result.tallies[0].chi2_bins) == (pytest.approx(25 / 0.37 + 1 / 0.13), 2)


@pytest.mark.parametrize(("bins", "pf"), [(9, 0.3 + 0.5 / 4 + 0.2), (10, 0.5 + 0.3 / 4 + 0.2)])
def test_the_weights_change_at_ten_bins(scored, bins, pf):
    assert scored(tally([4] * bins), tally([1] * bins)).pf == pytest.approx(pf)


def test_shape_is_not_below_zero(scored):
    assert parts(scored(tally([1] + [0] * 9), tally([0] * 4 + [1] + [0] * 5))) == (0, 1, 0.6)


def test_a_score_at_the_threshold_is_solved(scored):
    assert scored(tally([9]), tally([10])).solved
    assert not scored(tally([8.999]), tally([10])).solved


def test_weights_come_from_config(scored, tmp_path):
    result = scored(tally([1]), tally([2]), score={"solved": 0.5, "reproduce": {"ex": 0.1, "pf": 0.9}})
    assert (result.cms, result.solved) == (0.55, True)
    with pytest.raises(UsageError, match=r"score\.edit: the weights add up to 1\.1"):
        config.load(tmp_path, {"score": {"edit": {"ex": 0.3, "pf": 0.8}}})


@pytest.mark.slow
@given(
    st.lists(st.tuples(*[st.integers(-9, 99)] * 2), min_size=1, max_size=12),
    st.sampled_from([1e-200, 1, 1e200]),
)
def test_agreements_lie_between_zero_and_one_whatever_the_scale(pairs, scale):
    ours, theirs = np.array(pairs, dtype=float).T
    assert all(0 <= part <= 1 for part in agreement(scale * ours, scale * theirs))
    assert agreement(scale * theirs, scale * theirs) == (1, 1, 1)


def test_other_file_names_are_paired_by_settings_and_numbers(scored):
    rising, falling, spectrum = tally([1, 2, 3]), tally([3, 2, 1]), tally([1, 2, 3], axis="eng")
    candidate = {"a.out": spectrum, "x.out": falling, "out/y.dat": rising, "extra.out": tally([5])}
    result = scored(candidate, {"a.out": rising, "b.out": falling, "c.out": spectrum})
    assert [each.candidate for each in result.tallies] == ["out/y.dat", "x.out", "a.out"]
    assert (result.cms, result.strict) == (1, True)


def test_like_tallies_under_each_others_names_are_not_swapped_back(scored):
    rising, falling = tally([1, 2, 3]), tally([3, 2, 1])
    assert not scored({"a.out": falling, "b.out": rising}, {"a.out": rising, "b.out": falling}).solved


def test_one_file_cannot_answer_two(scored):
    result = scored(tally([1]), {"a.out": tally([1]), "b.out": tally([1])})
    assert (result.ex, result.pf, result.cms, result.reasons) == (0, 0, 0, ["No tally answers b.out."])


def test_other_binning_counts_by_its_integral_alone(scored):
    result = scored(tally([1] * 20, width=0.5), tally([2] * 10))
    assert (parts(result), result.pf, result.tallies[0].chi2) == ((0, 1, 0), 0.3, None)
    assert mismatches(result) == ["bins"]


@pytest.mark.parametrize(
    ("ours", "theirs", "wrong"),
    [
        ({"low": -5, "axis": "x"}, {}, []),
        ({"width": 2}, {}, ["bins"]),
        ({"axis": "eng"}, {}, ["bins"]),
        ({"axis": "eng", "low": 1}, {"axis": "eng"}, ["bins"]),
        ({"unit": 3}, {}, ["unit"]),
        ({"output": "current", "axis": "eng"}, {"output": "f-curr", "axis": "eng"}, ["quantity"]),
    ],
)
def test_settings_that_the_numbers_do_not_show(scored, ours, theirs, wrong):
    result = scored(tally([1, 2, 3], **ours), tally([1, 2, 3], **theirs))
    assert (result.cms, mismatches(result), result.strict) == (1, wrong, not wrong)


def test_particles_are_compared_by_name(scored):
    reference = tally(None, neutron=[1, 2], photon=[5, 3])
    assert scored(tally(None, gamma=[5, 3], neutron=[1, 2]), reference).strict
    assert not scored(tally(None, neutron=[5, 3], photon=[1, 2]), reference).solved
    more = scored(tally([9, 9], neutron=[1, 2], photon=[5, 3]), reference)
    assert (more.cms, mismatches(more)) == (1, ["particle"])
    assert mismatches(scored(tally(None, neutron=[1, 2]), tally([1, 2]))) == ["particle"]


def test_a_mean_hides_one_wrong_tally_and_the_strict_pass_does_not(scored):
    reference = {f"{at}.out": tally([4]) for at in range(10)}
    result = scored(reference | {"3.out": tally([1])}, reference)
    assert (result.cms, result.solved, result.strict) == (0.9625, True, False)
    assert [each.reference for each in result.tallies if not each.right] == ["3.out"]


def test_zeros(scored):
    assert scored(tally([0, 0]), tally([1, 2])).pf == scored(tally([1, 2]), tally([0, 0])).pf == 0
    both = scored(tally([0, 0]), tally([0, 0]))
    assert (both.pf, both.tallies[0].chi2_bins) == (1, 0)
    assert "tests little" in both.tallies[0].notes[0]


def test_values_that_are_not_numbers(scored):
    result = scored(tally([1, math.nan]), tally([1, 2]))
    assert (result.ex, result.pf, result.tallies[0].chi2) == (1, 0, None)
    result = scored(tally([1, 7, 2]), tally([1, math.nan, 2]))
    assert (result.pf, result.tallies[0].bins) == (1, 2)
    with pytest.raises(UsageError, match="nothing but NaN"):
        scored(tally([1]), tally([math.nan]))


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"phits.out": SUMMARY.replace("bat[", " *** ERROR : bad cell\nbat[")}, "bad cell"),
        ({"phits.out": SUMMARY.replace(" END ", "")}, "breaks off"),
        ({"phits.out": ""}, "truncated"),
        ({"phits.out": None}, "Nothing says how"),
        ({"failure.json": '{"text": "Geant4 failed"}'}, "Geant4 failed"),
        ({"a.out": tally([1, 2])[: -len(FOOTER) - 20]}, "truncated"),
    ],
)
def test_a_run_that_did_not_end_well_scores_nothing(scored, files, reason):
    result = scored({"a.out": tally([1, 2])} | files, tally([1, 2]))
    assert (result.ex, result.pf, result.cms, result.solved, result.strict) == (0, 0, 0, False, False)
    assert reason in " ".join(result.reasons)


def test_decks_and_shards_are_no_tallies(scored):
    others = {"part.inc": "[ T-Track ]\n mesh = reg\n", "s0/a.out": tally([5]), "s0/transport.json": "{}"}
    assert scored(tally([1]), {"a.out": tally([1])} | others).cms == 1


def test_a_bad_reference_is_an_error(scored):
    with pytest.raises(UsageError, match="holds no tally"):
        scored(tally([1]), {})
    with pytest.raises(UsageError, match="truncated"):
        scored(tally([1]), {"a.out": tally([1]), "b.out": tally([1, 2])[: -len(FOOTER) - 20]})
    with pytest.raises(UsageError, match="breaks off"):
        scored(tally([1]), {"a.out": tally([1]), "phits.out": SUMMARY.replace(" END ", "")})


def test_the_command(scored, tmp_path, monkeypatch):
    scored(tally([1]), tally([2]))
    monkeypatch.chdir(tmp_path)

    def command(*words):
        return CliRunner().invoke(app, ["score", *words])

    done = command("candidate", "reference", "--track", "Edit", "--json")
    found = json.loads(done.stdout)
    assert [found[key] for key in ("ex", "pf", "cms", "solved")] == [1, 0.5, 0.6, False]
    assert (done.exit_code, found["tallies"][0]["integral"]) == (0, 0.5)
    assert "CMS 0.6000" in command("candidate", "reference", "--track", "edit").stdout
    for words in (("nowhere", "reference", "--track", "edit"), ("candidate", "reference", "--track", "x")):
        assert command(*words).exit_code == 2


LINAC = "inata169+phits-linac-validation/data/phits_output"


@pytest.mark.parametrize(("run", "tallies"), [("Lindt8+PHITS-Tools/example", 1), (f"{LINAC}/I600", 5)])
def test_a_real_phits_run_against_itself(phits_files, run, tallies):
    result = scoring.score(phits_files / run, phits_files / run, "repair", Config())
    assert (result.ex, result.pf, result.cms, result.strict) == (1, 1, 1, True)
    assert [each.chi2 for each in result.tallies] == [0] * tallies


@pytest.mark.engine
def test_on_geant4_another_seed_is_solved_and_another_energy_is_not(water, tmp_path):
    runs = []
    for seed, energy in ((1, 60), (2, 60), (1, 70)):
        text = water(maxcas=1000, maxbch=1, rseed=seed, e0=energy, nz=20, zmax=5)
        (deck := tmp_path / "deck.inp").write_text(text)
        runs.append(trial.run(deck, tmp_path / f"{seed}-{energy}", Config(), "geant4").folder)
    again, other = (scoring.score(run, runs[0], "edit", Config()) for run in runs[1:])
    assert again.strict and again.cms < 1 and not other.solved
    assert again.tallies[0].chi2 < 3 * again.tallies[0].chi2_bins < other.tallies[0].chi2 / 100


@pytest.mark.engine
def test_the_layout_of_a_file_does_not_count_and_a_multiplier_does(water, tmp_path):
    head = water(maxcas=1000, maxbch=1, proj="photon", e0=2).partition("[ T-")[0]
    grid = "".join(
        f" {x}-type = 2; n{x} = {n}; {x}min = -3; {x}max = 4\n" for x, n in zip("xyz", (3, 1, 4), strict=True)
    )
    weighted = " multiplier = all\n part = photon\n emax = 100\n mat mset1\n all ( 1 {} )\n"
    runs = []
    for name, axis, cells, dose in (("a", "xz", "1 2", -200), ("b", "z", "2 1", -202)):
        tallies = [
            f"[ T-Deposit ]\n mesh = xyz\n{grid} output=dose; unit=1; axis = {axis}; file = {name}1.out\n",
            f"[ T-Track ]\n mesh = reg\n reg = {cells}\n unit = 4; axis = reg; file = {name}2.out\n",
            f"[ T-Track ]\n mesh = reg\n reg = 1\n part = photon; unit = 1; axis = reg; file = {name}3.out\n",
        ]
        energies = " e-type = 1; ne = 1\n 0 3\n"
        text = head + tallies[0] + tallies[1] + energies + tallies[2] + energies + weighted.format(dose)
        (deck := tmp_path / "deck.inp").write_text(text)
        tried = trial.run(deck, tmp_path / name, Config(), "geant4")
        assert tried.sound, tried.problems
        runs.append(tried.folder)
    result = scoring.score(*runs, "edit", Config())
    assert [(each.pf > 0.999, each.right) for each in result.tallies[:2]] == [(True, True)] * 2
    assert mismatches(result) == ["quantity"]
