import pytest

from deckwright.collider.model import shipped
from deckwright.collider.process import Process
from deckwright.collider.slha import Card

SPEC = "processes: [p p > t t~]\nbeams: {energies_gev: [6500, 6500]}\n"


def sm_card(**changes):
    lines = ["# made for a test", "BLOCK SPINFO", "  1 !some program"]
    for name, (block, indices, value) in shipped("sm").parameters.items():
        entry = f"{indices[0]} {changes.get(name, value):E}".replace("E", "D")
        lines += (
            [f"DECAY {entry}"] if block == "decay" else [f"Block {block} Q= 91", f"  {entry} # {name}; !ls"]
        )
    return "\r\n".join(lines)


def test_the_standalone_script_is_what_a_person_would_write(plan):
    plan("top pairs at 13 TeV, seed 42, Pythia8 and Delphes, save as TTbar")
    assert plan.deck() == [
        "import model sm",
        "define p = g u c d s u~ c~ d~ s~",
        "generate p p > t t~",
        "output TTbar",
        "launch",
        "shower=Pythia8",
        "detector=Delphes",
        "analysis=OFF",
        "madspin=OFF",
        "set nevents 10000",
        "set iseed 42",
        "set ebeam1 6500",
        "set lpp1 1",
        "set ebeam2 6500",
        "set lpp2 1",
        "set use_syst False",
        "set delphes_card cms",
        "done",
    ]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("p p~ > t t~ at 2 TeV", ["generate p p > t t~", "set lpp2 -1"]),
        ("top pairs at 13 TeV, top mass 180 GeV", ["set mass 6 180", "set yukawa 6 180", "set decay 6 auto"]),
        ("top pairs at 13 TeV, top mass 180 GeV, ymt = 170", ["set yukawa 6 170"]),
        ("p p > w+ at 13 TeV, Z mass 92 GeV", ["set decay 23 auto", "set decay 24 auto"]),
        ("p p > z, z > e+ e- at 13 TeV, electron pT > 30 GeV", ["set ptl 30", "set cut_decays True"]),
        ("top pairs at 13 TeV, top pT > 100 GeV", ["set pt_min_pdg {6: 100.0}"]),
        ("p p > z j and p p > z j j at 13 TeV", ["set ickkw 0", "set xqcut 0", "set drjj 0.4"]),
        ("top pairs at 13 TeV, five flavour scheme", ["define p = g u c d s u~ c~ d~ s~ b b~"]),
        ("define j = j b b~; e+ e- > j j at 200 GeV, jet pT > 80 GeV", ["set ptj 80", "set maxjetflavor 5"]),
        ("p p > n1 n1 at 13 TeV in the MSSM, Mneu1 = -100", ["set mass 1000022 -100"]),
        ("top pairs at 13 TeV, save as pythia8", ["output ./pythia8"]),
    ],
)
def test_settings_reach_the_script(plan, text, lines):
    plan(text)
    assert set(lines) <= set(plan.deck())


def test_the_standalone_script_is_a_request_for_the_same_study(plan):
    spec = plan("p p > z j, z > e+ e- at 8 TeV, ptl = 30, seed 3, 500 events, ATLAS, save as zj").spec
    assert plan("\n".join(plan.deck())).spec | {"multiparticles": {}} == spec


def test_of_two_cuts_on_one_key_the_tighter_counts(plan):
    plan(
        SPEC + "cuts: [{variable: pt, objects: [top], min: 300}, {variable: pt, objects: [top], min: 100}]",
        ".yaml",
    )
    assert "set pt_min_pdg {6: 300.0}" in plan.deck()


def test_linked_parameters_are_shown(plan):
    linked = [
        note.split()[2] for note in plan("top pairs at 13 TeV, mt = 180 GeV").findings if "Linked" in note
    ]
    assert sorted(linked) == ["WT", "ymt"]


@pytest.mark.parametrize(
    "lines",
    [
        "processes: ['p p > t t~; !touch x']\nbeams: {energies_gev: [1000, 1000]}",
        'processes: ["p p > t t~\\n!touch x"]\nbeams: {energies_gev: [1000, 1000]}',
        SPEC + "output: 'x; !touch x'",
        SPEC + 'output: "x\\n"',
        SPEC + "multiparticles: {'q;!ls': [u]}",
        SPEC + 'multiparticles: {"q\\n": [u]}',
        SPEC + "parameters: {MT: '1; !ls'}",
        SPEC + "parameters: {'MT 1; !ls': 1}",
        SPEC + "model: 'sm; !ls'",
        SPEC + "delphes: 'CMS; exec ls'\npythia: true",
        SPEC + "events: true",
        SPEC + "parameters: {MT: yes}",
        SPEC + 'model: "./a\\0b"',
    ],
)
def test_text_in_a_spec_reaches_no_card(plan, lines):
    assert plan(lines, ".yaml").status != "ready"
    assert not plan.study.decks.exists()


def test_a_parameter_card_is_written_anew_from_its_numbers(plan, tmp_path):
    (tmp_path / "card.dat").write_text(sm_card(MT=180, MM=0.1))
    result = plan("top pairs at 13 TeV, param card card.dat")
    written = "\n".join(plan.deck("param_card.dat"))
    assert Card.parse(written).values["mass", (6,)] == 180
    assert "!" not in written
    assert "./param_card.dat" in plan.deck()
    assert any("MM = 0.1 is not used" in note for note in result.findings)
    assert any("ymt differs from MT" in note for note in result.findings)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("BLOCK MASS\n 6 173", "lacks"),
        ("BLOCK MASS\n 6 heavy", "line 2"),
        ("BLOCK MASS\n 6 1\n 6 2", "given before"),
    ],
)
def test_a_bad_parameter_card_is_refused(plan, tmp_path, card, words):
    (tmp_path / "card.dat").write_text(card)
    assert words in plan("top pairs at 13 TeV, param card card.dat").reasons[0].text


def test_a_detector_card_is_approved_with_what_it_sources(plan, tmp_path):
    (tmp_path / "own.tcl").write_text("set ExecutionPath {}\nsource part.tcl\n")
    (tmp_path / "part.tcl").write_text("set A 1\n")
    assert {"detector_card.tcl", "part.tcl"} <= set(
        plan("top pairs at 13 TeV, Delphes card own.tcl").points[0].files
    )
    (tmp_path / "part.tcl").write_text("source ../outside.tcl\n")
    assert plan.again().reasons[0].code == "bad_card"


@pytest.mark.parametrize(
    ("change", "rerun"),
    [
        ("plot HT", ["analyse", "verify"]),
        ("ATLAS", ["delphes", "analyse", "verify"]),
        ("500 events", ["madgraph", "pythia", "delphes", "analyse", "verify"]),
        ("save as other", []),
    ],
)
def test_a_change_reaches_only_the_stages_after_it(plan, change, rerun):
    text = "top pairs at 13 TeV with Delphes. Plot the MET."
    before, after = (plan(each).points[0].stages for each in (text, f"{text} Also {change}"))
    assert [stage for stage in after if after[stage] != before[stage]] == rerun


@pytest.mark.parametrize(
    "text",
    [
        "p p > t t~, (t > w+ b, w+ > l+ vl), t~ > w- b~ @1",
        "p p > z | a > e+ e- $$ h $ w+ / g QED<=2 QCD^2==0",
        "p p > t t~ w+, (t > w+ b, w+ > j j), w+ > e+ ve",
    ],
)
def test_process_syntax_is_kept_as_written(text):
    assert str(Process.parse(text)) == text
