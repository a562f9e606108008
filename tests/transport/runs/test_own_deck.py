"""A user's own deck: what is copied in, what is refused, and what the approval covers."""

import pytest

from deckwright.errors import RefusedError
from deckwright.study import approval, requests, watch
from deckwright.study.config import Config, Limits
from deckwright.transport import own_deck

MATERIAL = " mat[1] H 2 O 1\n"
SHIFT_JIS = "$ 水の表\r\n".encode("shift_jis")


def stored(bench, name):
    return (bench.study.decks / "nominal" / name).read_bytes()


def texts(plan):
    return " ".join(reason.text for reason in plan.reasons)


def test_a_deck_and_its_includes_are_kept_byte_for_byte(bench, deck):
    main = SHIFT_JIS + deck.replace(MATERIAL, "infl:{parts/outer.txt}\n").replace("\n", "\r\n").encode()
    bench.write("parts/outer.txt", b"infl:{parts/water.txt}\n")
    bench.write("parts/water.txt", SHIFT_JIS + MATERIAL.encode())
    plan = bench.plan(main)
    assert set(plan.points[0].files) == {"study.inp", "parts/outer.txt", "parts/water.txt", "engine.json"}
    assert stored(bench, "study.inp") == main
    assert stored(bench, "parts/water.txt") == SHIFT_JIS + MATERIAL.encode()


@pytest.mark.parametrize(
    ("written", "lies"),
    [
        ("../common/water.txt", "../common/water.txt"),
        (r"parts\water.txt", "parts/water.txt"),
        ("my water.txt", "my water.txt"),
        (r"c:\Users\kim\water.txt", "water.txt"),
        ("c:/phits/data/water.txt", "../phits/data/water.txt"),
    ],
)
def test_a_file_from_elsewhere_is_copied_in_with_a_note(bench, stand_in, deck, written, lies):
    stand_in.install()
    original = bench.write(lies, MATERIAL)
    bench.plan(text := deck.replace(MATERIAL, f"infl:{{{written}}}\n"))
    original.unlink()
    plan = bench.replan("phits")
    (copy,) = plan.points[0].files.keys() - {"study.inp", "engine.json"}
    assert stored(bench, copy).decode() == MATERIAL
    assert stored(bench, "study.inp").decode() == text.replace(written, copy)
    assert bench.study.request(".inp").read_text() == text
    assert any(note.startswith("study.inp:13:") and copy in note for note in plan.findings)


def test_source_files_are_gathered_with_those_that_they_imply(bench, deck):
    source = deck[deck.index(" s-type") : deck.index("[ Material")]
    dump = " s-type = 17\n file = old_dmp.out\n dump = -9\n 1 2 3 4 5 6 7 8 9\n"
    path = bench.write("my.inp", deck.replace(source, dump))
    assert "study.inp:7: The input file 'old_dmp.out' is missing" in texts(bench.plan(path))
    for name in ("old_dmp.out", "old.out", "unrelated.out"):
        bench.write(name, "1")
    assert list(own_deck.gather(path, Config())) == ["my.inp", "old_dmp.out", "old.out"]


def test_an_include_beside_a_stored_request_is_watched_even_while_absent(bench, deck):
    assert "study.inp:13:" in texts(bench.plan(deck.replace(MATERIAL, "infl:{water.txt}\n")))
    include = bench.study.request(".inp").with_name("water.txt")
    include.write_text(MATERIAL)
    assert watch.has_changed(bench.study)
    approval.approve(bench.study, first := bench.replan("phits"))
    include.write_text(" mat[1] H 2 O 2\n")
    assert watch.has_changed(bench.study)
    second = bench.replan("phits")
    assert not approval.is_approved(bench.study, second)
    assert first.points[0].stages["transport"] != second.points[0].stages["transport"]


def test_giving_the_deck_again_with_its_include_is_noticed(bench, deck):
    bench.plan(text := deck.replace(MATERIAL, "infl:{water.txt}\n"))
    requests.store_deck(bench.study, text.encode(), {"water.txt": MATERIAL.encode()})
    assert watch.has_changed(bench.study)


def test_errors_refuse_and_warnings_inform_by_file_and_line(bench, deck):
    plan = bench.plan(deck.replace("2 0 -9 1", "2 0 -8 1"))
    assert plan.status == "refused" and "study.inp:19:" in texts(plan)
    plan = bench.plan(deck.replace("e0 = 100", "e0 = 100 MeV"))
    assert plan.status == "ready" and any(note.startswith("study.inp:8:") for note in plan.findings)


@pytest.mark.parametrize("energy", ["100 keV", "0.1 GeV", "100 (keV)"])
def test_a_unit_that_would_be_lost_refuses_and_names_the_way_out(bench, deck, energy):
    plan = bench.plan(deck.replace("e0 = 100", f"e0 = {energy}"))
    assert plan.status == "refused" and "study.inp:8:" in texts(plan)
    assert any("deckwright repair" in note for note in plan.findings)


@pytest.mark.parametrize(
    ("limits", "said"), [({"histories": 199}, "200 histories"), ({"tally_bins": 49}, "50 bins")]
)
def test_limits(bench, limits, said):
    bench.config = Config(limits=Limits(**limits))
    assert said in texts(bench.plan())


def test_source_files_count_towards_the_size_limit(bench, deck):
    bench.write("spectrum.out", "0" * 5000)
    path = bench.write("my.inp", deck.replace("e0 = 100", "e-type = 20\n file = spectrum.out"))
    with pytest.raises(RefusedError, match="deck_bytes"):
        own_deck.gather(path, Config(limits=Limits(deck_bytes=5000)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(
            ("dose.out", name)
            for name in (
                *("/tmp/dose.out", "../dose.out", "a/../../dose.out", r"c:\dose.out", "~/dose.out", "-rf"),
                *("a`b`.out", "a|b", ".home/x", "dose.out ../second.out"),
                *("verify.json", "Transport.LOG", "failure.json/x", "phits.in", "study.inp", "./study.inp"),
                "water.txt",  # its errors would go to the include water_err.txt
            )
        ),
        (" rseed = 7", " file(6) = ../phits.out"),
        (" rseed = 7", " maxbnk = 1000; File (22) = /tmp/batch.out"),
        (" rseed = 7", " file(37) = ../unknown"),
        (" rseed = 7", " dumpall = 1\n file(15) = ../all.dat"),
        (" file = dose.out", "set: %out%[../dose.out]\n file = %out%"),
        (" axis = z", " axis = z\n title = a; file = ../b"),
        (" axis = z", " axis = z\n resfile = /tmp/old.out"),
        (" axis = z", " axis = z\n angel = ymin(`date`)"),
        (" axis = z", " axis = z\n sangel = 1\n p: (/tmp/x)"),
        ("[ End ]", "[ T-Future ]\n outfile = ../x\n[ End ]"),
        ("[ End ]", "[ Multiplier ]\n number = -250\n file = ../x\n ne = 1\n 1 1\n[ End ]"),
    ],
)
def test_a_deck_can_write_only_its_own_files_in_its_run_folder(bench, deck, old, new):
    bench.write("water_err.txt", MATERIAL)
    plan = bench.plan(deck.replace(MATERIAL, "infl:{water_err.txt}\n").replace(old, new))
    assert "unsafe-output" in {reason.code for reason in plan.reasons} and not plan.points


def test_that_rule_holds_on_geant4_and_spares_harmless_text(bench, deck):
    assert "unsafe-output" in {r.code for r in bench.plan(deck.replace("dose.out", "../x"), "geant4").reasons}
    harmless = " title = as in file = /home/a\n angel = ymin(1e-9) xlog\n file = out/線量_1.out"
    assert bench.plan(deck.replace(" file = dose.out", harmless)).status == "ready"


def test_an_approval_for_one_engine_is_none_for_the_other(bench):
    approval.approve(bench.study, on_phits := bench.plan())
    on_geant4 = bench.replan("geant4")
    assert on_geant4.status == "ready" and not approval.is_approved(bench.study, on_geant4)
    assert on_phits.points[0].stages["transport"] != on_geant4.points[0].stages["transport"]


def test_what_geant4_cannot_do_is_refused_before_approval_and_only_there(bench, deck):
    field = deck.replace(" rseed = 7", " imagnf = 1")
    field = field.replace("[ End", "[ Magnetic Field ]\n reg typ gap mgf\n 1 2 10 3\n[ End")
    assert "Magnetic Field" in texts(bench.plan(field, "geant4"))
    assert bench.replan("phits").status == "ready"


def test_a_spec_cannot_reach_for_another_file(bench):
    plan = bench.ask("domain: transport\ndeck: ../../elsewhere.inp\n", ".yaml")
    assert [reason.code for reason in plan.reasons] == ["missing_file"]
