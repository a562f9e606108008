import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deckwright.phits import parse_deck
from deckwright.phits.meaning import differences
from deckwright.transport import trial

WRONG_ENERGY, WRONG_UNIT = ("e0 = 60", "e0 = 6"), ("unit = 2", "unit = 0")


def rejections(composition):
    return [step.rejected for step in composition.steps if step.by == "repairer"]


def test_a_sound_deck_takes_one_call(scripted):
    done = scripted(f"Here it is:\n```phits\n{scripted.deck}```\nEnjoy!", settings={"prices": {"reply": 1e6}})
    assert (done.status, done.deck, done.faults) == ("converged", scripted.deck, [])
    assert done.spent.calls == 1
    assert done.spent.cost == done.spent.reply_tokens > 0


def test_code_repairs_first_and_sets_what_the_request_states(scripted):
    first = scripted.with_(("[Source]", "[Sorce]"), ("maxcas = 100", "maxcas = 7"))
    done = scripted(first, request=f"{scripted.request} Seed 12.")
    assert (done.status, done.first) == ("converged", first)
    assert [step.by for step in done.steps] == ["composer", "code"]
    assert len(scripted.model.calls) == 1
    number = parse_deck(done.deck).parameters.number
    assert (number("maxcas") * number("maxbch"), number("rseed")) == (500, 12)


def test_it_converges_over_several_repairs(scripted):
    first = scripted.with_(WRONG_ENERGY, WRONG_UNIT, ("2 0 -9 #1", "2 0 -9"))
    patches = [("2 0", "2 0 -9 #1")], [("e0", "e0 = 60")], [("unit", "unit = 2")]
    done = scripted(first, *(scripted.patch(*edits) for edits in patches))
    assert (done.status, done.deck, rejections(done)) == ("converged", scripted.deck, ["", "", ""])
    assert all(words in scripted.prompt(1) for words in ("overlap", "must emit at 60 MeV", "needs unit = "))
    assert "overlap," not in scripted.prompt(2)


def test_it_stops_after_five_repairs(scripted):
    first = scripted.with_(WRONG_ENERGY)
    done = scripted(first, *(scripted.patch(("e0", f"e0 = {energy}")) for energy in range(7, 20)))
    assert (done.status, done.deck, done.repairs) == ("unresolved", first, 5)
    assert len(scripted.model.calls) == 6
    assert "e0 = 10" in scripted.prompt(5)  # it is told what was rejected


def test_a_model_that_repeats_itself_gives_way_to_the_fallback(scripted):
    def reply(body):
        return scripted.patch(("e0", "e0 = 60" if body["model"] == "larger" else "e0 = 7"))

    done = scripted(scripted.with_(WRONG_ENERGY), reply, settings={"fallback": {"model": "larger"}})
    assert done.status == "converged"
    assert [each.model for each in done.exchanges] == ["stand-in"] * 3 + ["larger"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edits", "why"),
    [
        ([("e0", "e0 = 60"), ("1 so", "1 so 7")], "Line 15 is not among those that may change"),
        ([("e0", "e0 = 60"), ("unit", "factor = 2", "insert_after")], "Line 26 is not among"),
        ([("e0", "e0 = 60\n[End]")], "drops one of the tallies"),
        ([("e0", "e0 = 60\n[Importance]\nreg imp\n1 0\n[Source]")], "no fault concerns"),
        ([("e0", "e0 = 60"), ("e0", "e0 = 61")], "one line twice"),
        ([("e0", "e0 = 60\ninfl: {other.inp}")], "no file to read"),
        ([("e0", "e0 = 60\ndir = sideways")], "no better"),
    ],
)
def test_a_patch_that_reaches_beyond_its_fault_is_rejected_whole(scripted, edits, why):
    first = scripted.with_(WRONG_ENERGY)
    done = scripted(first, scripted.patch(*edits))
    assert why in rejections(done)[0]
    assert (done.status, done.deck) == ("unresolved", first)


def test_a_fault_is_not_mended_by_leaving_the_request(scripted):
    first = scripted.with_(("1 1 -1.0 -1 2", "1 1 -1.0 -1 4"))
    done = scripted(first, scripted.patch(("1 1", "1 0 -1 2")))
    assert "further from the request" in rejections(done)[0]
    assert done.deck == first


def test_what_is_absent_may_be_added(scripted):
    head, _, tally = scripted.deck.removesuffix("[End]\n").partition("[T-Deposit]")
    done = scripted(f"{head}[End]\n", scripted.patch(("3 -1", f"[T-Deposit]{tally}", "insert_after")))
    assert (done.status, done.deck) == ("converged", scripted.deck)


LINES = [
    "",
    "e0 = 60",
    "e0 = x",
    "unit = 2",
    "unit = 9",
    "[End]",
    "q:",
    "[Cell]",
    "[T-Track]",
    "set: c1[2]",
    "1 so",
]
EDITS = st.fixed_dictionaries(
    {
        "line": st.sampled_from([0, 7, 7, 19, 26, 26, 99]),
        "action": st.sampled_from(["replace", "replace", "insert_after", "delete"]),
        "text": st.lists(st.sampled_from(LINES), max_size=2).map("\n".join),
    }
)


@pytest.mark.slow
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(EDITS, min_size=1, max_size=2), min_size=5, max_size=5))
def test_no_patches_leave_a_worse_deck(scripted, patches):
    done = scripted(scripted.with_(WRONG_ENERGY, WRONG_UNIT), *({"edits": edits} for edits in patches))
    left = {(each.name, each.after) for each in differences(parse_deck(scripted.deck), parse_deck(done.deck))}
    assert left <= {("e0", "6"), ("unit", "0")}
    assert (done.status == "converged") == (not left)


@pytest.mark.parametrize(
    "swap",
    [
        ("file = deposit.out", "file = ../deposit.out"),
        ("file = deposit.out", "file = {outside}/deposit.out"),
        ("maxbch = 5", "maxbch = 5\nfile(6) = {outside}/summary.out"),
        ("maxbch = 5", "maxbch = 5\nfile(7) = {outside}/xsdir"),
        ("s-type = 1", "s-type = 17\nfile = {outside}/dump.out\ndump = 1\n1"),
    ],
)
def test_a_deck_with_a_path_outside_its_folder_is_never_run(scripted, tmp_path, monkeypatch, swap):
    monkeypatch.setattr(trial, "run", lambda *_: pytest.fail("it was run"))
    done = scripted(
        scripted.with_((swap[0], swap[1].format(outside=tmp_path))), {"edits": []}, trial_runs=True
    )
    assert done.status == "unresolved"
    assert done.faults[0].kind == "unsafe"
    assert not any(tmp_path.iterdir())


def test_an_include_is_never_read(scripted, tmp_path):
    (tmp_path / "private.txt").write_text("private words\n")
    done = scripted(scripted.with_(("[Cell]", f"infl: {{{tmp_path}/private.txt}}\n[Cell]")))
    assert (done.status, done.deck) == ("no_deck", "")
    assert "private words" not in done.model_dump_json() + json.dumps(scripted.prompt(-1))


@pytest.mark.parametrize(
    ("reply", "status", "problem"),
    [
        ("STOP: it asks for two radii", "no_deck", "two radii"),
        ("I would love to help.", "no_deck", "no section"),
        ((503, {}), "interrupted", "503"),
    ],
)
def test_without_a_deck_the_cause_is_named(scripted, reply, status, problem):
    done = scripted(reply)
    assert (done.status, done.deck) == (status, "")
    assert problem in done.why_not


def test_a_server_that_fails_midway_leaves_the_best_deck(scripted):
    done = scripted(scripted.with_(WRONG_ENERGY, WRONG_UNIT), scripted.patch(("e0", "e0 = 60")), (503, {}))
    assert (done.status, done.deck) == ("interrupted", scripted.with_(WRONG_UNIT))


def test_the_composer_alone_is_judged_but_not_repaired(scripted):
    first = scripted.with_(WRONG_ENERGY, ("[Source]", "[Sorce]"))
    done = scripted(first, loop=False, catalog=False)
    assert (done.status, done.deck, done.spent.calls) == ("unresolved", first, 1)
    assert "T-Deposit" not in scripted.prompt(0)


def test_nothing_runs_without_consent(scripted, monkeypatch):
    monkeypatch.setattr(trial, "run", lambda *_: pytest.fail("it was run"))
    assert scripted(scripted.deck).trial == ""


@pytest.mark.engine
def test_a_trial_run_finds_an_empty_tally_and_the_repair_is_tried_too(scripted):
    first = scripted.with_(("dir = 1", "dir = -1"))
    done = scripted(first, scripted.patch(("dir", "dir = 1")), trial_runs=True, engine="geant4")
    assert "empty" in [fault.code for fault in done.steps[0].faults]
    assert (done.status, done.deck, done.faults) == ("converged", scripted.deck, [])
    assert "500 histories on Geant4" in done.trial


def test_what_the_engine_lacks_is_not_repaired_away(scripted):
    torus = scripted.with_(("1 so 5", "1 tx 0 0 5 4 1 1"), ("-1.0 -1 2", "-1.0 -1"))
    request = "60 MeV protons into a water torus. Energy deposit, 500 protons."
    done = scripted(torus, request=request, trial_runs=True, engine="geant4")
    assert (done.deck, done.repairs, done.trial) == (torus, 0, "unsupported")


def test_a_header_that_moves_gives_another_geometry(scripted):
    """The checker keeps what it has sampled, and the loop shows it decks that differ only so."""
    for swap in (("9 so 50", "9 so 50\n9 0 -1 -2"), ("[Cell]", "[Cell]\n9 0 -1 -2")):
        assert scripted(scripted.with_(swap), loop=False).status == "unresolved"


def test_a_missing_keyword_may_be_added_anywhere_in_its_section(scripted):
    done = scripted(
        scripted.with_(("file = deposit.out\n", ""), ("proj = proton", "$")),
        scripted.patch(("dir", "proj = proton", "insert_after"), ("axis", "file = a.out", "insert_after")),
    )
    assert (done.status, done.repairs) == ("converged", 1)


@pytest.mark.parametrize(
    ("swap", "remark"),
    [
        (("unit = 2", "unit = 2\nfactor = 1000"), "factor = 1000"),
        (("s-type = 1", "totfact = 1e9\ns-type = 1"), "totfact = 1e9"),
        (
            (
                "s-type = 1",
                "<source> = 1\ns-type = 1\nproj = neutron\ne0 = 5\ndir = 1\n<source> = 1\ns-type = 1",
            ),
            "emits neutron",
        ),
    ],
)
def test_what_changes_every_result_unasked_is_shown_for_approval(scripted, swap, remark):
    (shown,) = scripted(scripted.with_(swap), loop=False).remarks
    assert remark in shown
    assert not scripted(scripted.deck, loop=False).remarks
