import json
import runpy

import pytest
from typer.testing import CliRunner

from deckwright import resources
from deckwright.cli.commands import app
from deckwright.phits import check, parse_deck

BY_CELL = "[T-Deposit]\nmesh = reg\nreg = 1\noutput = dose\nunit = 0\naxis = reg\nfile = dose.out\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "severity", "code", "line"),
    [
        ("[ Source ]", "[ Sorce ]", "error", "bad-header", 6),
        ("[ Source ]", "[ Source", "error", "bad-header", 6),
        ("[ Source ]", "\t[ Source ]", "error", "bad-header", 6),
        ("[ Source ]", "[ Source ] off", "error", "missing-section", 6),
        ("[ Surface ]\n", "", "error", "missing-header", 14),
        ("[ End ]", "[ Parameters ]", "error", "duplicate-section", 38),
        ("[ End ]", "[ Holograms ]\nx", "warning", "unknown-section", 38),
        ("maxcas", "maxcsa", "error", "misspelt-keyword", 4),
        ("maxcas", "inovelty", "warning", "unknown-keyword", 4),
        ("maxcas = 100", "maxcas = 0", "error", "out-of-range", 4),
        ("maxcas =", "maxcas", "error", "missing-equals", 4),
        ("150", "1.5.0", "error", "bad-number", 9),
        ("150", "150 GeV", "warning", "stray-text", 9),
        ("150", "c7", "warning", "undefined-constant", 9),
        ("e0 = 150", "", "error", "missing-keyword", 7),
        ("e0 = 150", "e-type = 1\nne = 2\n1 1\n2 1", "error", "table-length", 10),
        ("= proton", "= protn", "error", "unknown-particle", 8),
        ("H 2 O 1", "H O 1", "error", "bad-material", 13),
        ("H 2 O 1", "1000\n 8000 1", "error", "bad-material", 13),
        ("H 2 O 1", "H -2 O 1", "error", "bad-material", 13),
        ("0 20\n", "0\n", "error", "bad-surface", 15),
        ("9 so", "9 4 so", "error", "undefined-transform", 16),
        ("1 1 -1.0", "1 7 -1.0", "error", "undefined-material", 18),
        ("-1.0 -1", "-1.0 -8", "error", "undefined-surface", 18),
        ("-1.0 -1", "-1.0 -1.7", "error", "undefined-surface", 18),
        ("-1.0 -1", "-1.0 (-1", "error", "bad-cell", 18),
        ("-1.0 -1", "-1.0 -1 #1", "error", "circular-cell", 18),
        ("#1", "#5", "error", "undefined-cell", 19),
        ("3 -1 9", "3 0 9", "error", "no-outer-void", 17),
        ("   0 5", "   0", "error", "table-length", 24),
        ("unit = 1", "unit = 9", "error", "bad-value", 35),
        (" file = track.out\n", "", "error", "missing-keyword", 21),
        ("emin = 1", "emin = 0", "error", "log-mesh-from-zero", 32),
        (" #1", "", "warning", "overlap", 19),
        ("-20\n z1 = -20", "-200\n z1 = -200", "error", "source-outside", 7),
        ("zmin = 0\n zmax = 20", "zmin = 300\n zmax = 320", "warning", "mesh-misses-geometry", 22),
        ("r-z", "r-z\n x0 = 30", "warning", "mesh-misses-beam", 22),
        ("emax = 200", "emax = 100", "warning", "energy-range", 33),
        ("part = proton", "part = electron", "warning", "not-transported", 34),
        ("maxbch = 2", "emin(1) = 200", "warning", "below-cutoff", 9),
        ("1 -1.0", "1 1.0", "warning", "density-sign", 18),
        ("[ End ]", BY_CELL, "warning", "missing-volume", 40),
        ("[ End ]", BY_CELL + "[Volume]\n1 200", "warning", "wrong-volume", 46),
        (
            "[ End ]",
            BY_CELL.replace("dose.out", "track.out") + "[Volume]\n1 2000",
            "warning",
            "shared-file",
            44,
        ),
        ("-1.0 -1", "-1.0 -1 fill=1\n 5 0 -9 u=1", "note", "not-checked", 18),
        ("-1.0 -1", "-1.0 -1 lat=1 fill=0:1 0:1 0:0\n 2 2\n 2 2", "warning", "bad-indent", 20),
        (" mat[1]", "c ...water...\n mat[1]", "warning", "bad-comment", 13),
        ("[ End ]", "[T-Gshow]\nmesh = xyz", "warning", "missing-keyword", 38),
        ("[ T-Track ]\n", "[Reg Name]\ntitle = x\n", "error", "missing-header", 22),
        ("[ Source ]", "[ Source ]\n[ Source ]", "error", "duplicate-section", 7),
        ("[ Parameters ]", "( Parameters )", "error", "bad-header", 3),
        ("[ Cell ]", "[ Cell list ]", "error", "bad-header", 17),
        ("1 -1.0", "1 --0.1", "warning", "bad-number", 18),
        ("emax = 200", "emax = 200 GeV", "warning", "stray-text", 33),
        ("= proton", "= Fe", "warning", "unknown-particle", 8),
        ("part = proton", "part = n", "warning", "unknown-particle", 34),
        ("z0 = -20", "reg = 8", "error", "undefined-cell", 10),
        ("#1", "#all\n 4 0 -9 #all", "error", "bad-cell", 20),
        (" 2 0 -9 #1", "\t2 0 -9", "error", "bad-cell", 19),
        ("-1.0 -1", "-1.0 -1 trlc=0", "error", "misspelt-keyword", 18),
        ("-1.0 -1", "-1.0 -1 xfile=a", "warning", "unknown-keyword", 18),
        ("-1.0 -1", "-1.0 -1 imp:n,p=1 imp:e 1", "warning", "unknown-keyword", 18),
        ("O 1", "O 1 dlib=20o pnlib=20u", "warning", "unknown-keyword", 13),
        ("O 1", "O 1\nmat[2] H 2 O -1", "warning", "bad-material", 14),
        ("O 1", "O 1\nmat[2]", "warning", "bad-material", 14),
        (" H 2 O 1", "", "error", "bad-material", 13),
        ("mat[1]", "mat [1]", "warning", "bad-material", 13),
        ("5 0 20", "5 &\n0 20", "warning", "bad-indent", 15),
        ("maxbch = 2", "set: c1[1/0]", "warning", "bad-number", 5),
        ("maxbch = 2", "ibrad = 1", "warning", "unknown-keyword", 5),
        ("axis = z", "axis = let", "warning", "bad-value", 36),
        ("z0 = -20", "dir = isotropic", "warning", "bad-value", 10),
        ("3 -1 9", "3 0 9\n[Importance]\nreg imp\n3 0", "warning", "no-outer-void", 17),
        ("[ End ]", "[T-Dchain]\nmesh = reg\nreg = 1\nfile = d", "warning", "missing-volume", 40),
    ],
)
def test_one_fault_gives_its_finding(found, old, new, severity, code, line):
    findings = [(f.severity, f.code, f.line) for f in found(old, new)]
    assert (severity, code, line) in findings
    assert severity == "error" or all(other != "error" for other, _, _ in findings)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("#1", "#all"),
        ("#1", "#ALL\n 4 like 1 but trcl=(0 30 0)\n 5 0 -9 u=1"),
        ("0 20\n 9 so 100", "0 20;       9 so 100;"),
        ("-1.0 -1", "-1.0 -1 *trcl(0 0 1)"),
        ("O 1", "O 1 99mTc 1e-9 24Mg 1e-9"),
        ("maxbch = 2", "ipcut = any"),
        ("#1", "#1\n 5 0 -1 u=1 lat=1 fill=5 : 6 0:0 0:0\n      2 2\n 6 0 -9 u=2"),
        ("[ End ]", "[Source]\n[T-Cross] off\ntr1 is no transform"),
    ],
)
def test_a_sound_variant_gets_nothing(found, old, new):
    assert [f for f in found(old, new) if f.code != "duplicate-section"] == []


@pytest.mark.parametrize(("mark", "severity"), [("", "error"), ("*", "warning")])
def test_a_beam_into_undefined_space_is_an_error_unless_a_mirror_turns_it(sound, found, mark, severity):
    text = sound.replace(" 9 so", f" {mark}5 pz -10\n 9 so").replace("-9 #1", "-9 -5")
    assert [f.severity for f in found(text) if f.line == 7] == [severity]


def test_compressed_lattice_rows_are_no_cells(found):
    findings = found("#1", "#1\n 5 0 -1 u=1 lat=1 fill=0:3 0:1 0:0\n2 -3\n2 -3\n 6 0 -9 u=2")
    assert [f.code for f in findings] == ["bad-indent"] * 2


def test_an_included_tally_that_the_run_passes_over_gets_no_error(sound, tmp_path):
    (tmp_path / "more.inp").write_text("[T-Gshow]\nmesh = xyz\n[T-Yield]\n")
    findings = check(parse_deck(sound.replace("[ End ]", "infl: {more.inp}"), tmp_path / "a.inp"))
    assert {(f.line, f.severity) for f in findings if "needs" in f.message} == {
        (1, "warning"),
        (2, "warning"),
        (3, "error"),
    }


def test_an_absent_include_may_fill_the_gaps(found):
    assert [f.code for f in found(" 1 1 -1.0 -1\n 2 0 -9 #1", "infl: {absent}\n 2 0 -9 1")] == [
        "not-checked",
        "missing-include",
    ]


@pytest.mark.parametrize(
    ("old", "new"), [("[ Cell ]", "[ Cel ]"), ("[ Cell ]\n", ""), ("zmin", "zmni"), ("axis =", "axis")]
)
def test_a_fix_restores_the_deck(sound, old, new):
    deck = parse_deck(sound.replace(old, new))
    (finding,) = check(deck)
    assert deck.edited(finding.fix).files[0].text == sound


@pytest.mark.parametrize("tries", [25, pytest.param(500, marks=pytest.mark.slow)])
def test_planted_faults_are_found_at_their_line(real, tries):
    benchmark = runpy.run_path(str(resources.ROOT / "benchmarks" / "phits_faults.py"))
    outcomes = benchmark["run"](real("deck"), tries, seed=0)
    assert sum(outcome.found for outcome in outcomes) >= 0.95 * tries


def test_the_command_checks_every_deck_and_keeps_text_inert(sound, tmp_path):
    (tmp_path / "a.inp").write_bytes(b"\0")
    (tmp_path / "b.inp").write_text(sound.replace("maxcas = 100", "maxcs = 100 # [red]\x1b[2J"))
    names = [str(tmp_path / name) for name in ("a.inp", "absent.inp", "b.inp")]
    result = CliRunner().invoke(app, ["check", *names, "--json"])
    findings = json.loads(result.stdout)["findings"]
    assert [(f["file"], f["line"], f["code"]) for f in findings] == list(
        zip(names, (1, 1, 4), ("binary-file", "unreadable", "misspelt-keyword"), strict=True)
    )
    assert result.exit_code == 4
    assert "[red]\ufffd[2J\n       |  ^^^^^\n" in result.stderr
    assert CliRunner().invoke(app, ["check", names[2]]).exit_code == 1


@pytest.mark.slow
def test_the_command_explains_and_plots(sound, tmp_path):
    (tmp_path / "a.inp").write_text(sound.replace(" #1", ""))
    result = CliRunner().invoke(
        app, ["check", str(tmp_path / "a.inp"), "--explain", "--plot", str(tmp_path / "a.svg")]
    )
    assert result.exit_code == 0
    for words in (
        "200 histories",
        "proton of 150 MeV",
        "1 g/cm³, 2000",
        "fluence in 1/cm² per source particle",
    ):
        assert words in result.stdout
    assert "overlap of cells" in (tmp_path / "a.svg").read_text()
