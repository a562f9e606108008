"""What is mended, what is asked about, and what the choices of a question make of the deck."""

import pytest

from deckwright.bench.repairs import is_restored
from deckwright.phits import parse_deck
from deckwright.transport.repair import repair

MENDED = {
    "headers": [
        ("[ Source ]", "[ Sorce ]"),
        ("[ Source ]", "Source ]"),
        ("[ Source ]", "［ Source ］"),
        ("[ Source ]", "       [ Source ]"),
        ("[ Source ]\n", ""),
        ("[ Source ]", "[ Source ]\n[ Source ]"),
        ("[ Source ]\n", "[ Source ]"),
        (" maxbch", "[ Parameters ]\n maxbch"),
        ("[ Parameters ]", "[ Source ]"),
        ("[ Surface ]", "[ Cell ]"),
        ("[ Cell ]", "[ Geometry ]"),
        ("[ Volume ]\n", ""),
        ("[ T-Track ]", "( T-Track )"),
        ("[ T-Deposit ]\n", ""),
        ("[ T-Deposit ]", "[ T-Dose ]"),
    ],
    "words": [
        ("maxcas", "maxcsa"),
        ("e0 =", "eo ="),
        ("e0 =", "energy ="),
        ("e0 =", "e0"),
        ("e0 =", "e0 =="),
        ("axis = z", "axis - z"),
        ("zmin", "xmin"),
        ("reg = 2", "cell = 2"),
        ("emin(2)", "emin[2]"),
        ("= proton", "= protn"),
        ("= proton", '= "proton"'),
        ("neutron proton", "neutron and proton"),
        ("r-z", "rz"),
        ("axis = eng", "axis = energy"),
        ("e-type = 3", "e-type = log"),
        ("unit = 0", "unit = Gy"),
        ("set: c1[20]", "set c1[20]"),
        ("set: c1[20]", "set: c1=20"),
        ("set: c1[20]", "c1 = 20"),
    ],
    "numbers": [
        ("150.0", "15O.0"),
        ("150.0", "150..0"),
        ("150.0", "150,0"),
        ("150.0", "1.5×10²"),
        ("e0 = 150.0", "e0 ＝ １５０"),
        ("z0 = -10", "z0 = −10"),
        ("1000", "1,000"),
        ("1000", "1 000"),
        ("1000", "10³"),
        ("pz -2.5", "pz -2,5"),
        ("0 5 12.5", "0 5 12,5"),
        ("-0.013", "-O.013"),
    ],
    "units": [
        ("150.0", "150 MeV"),
        ("150.0", "0.15 GeV"),
        ("150.0", "150000keV"),
        ("r0 = 0.5", "r0 = 5 mm"),
        ("emin = 0.1", "emin = 100 keV"),
        ("cz 12.5", "cz 125 mm"),
        ("-11.35", "11.35 g/cm3"),
        ("-0.0012", "1.2 kg/m3"),
    ],
    "omissions": [
        (" s-type = 1\n", ""),
        ("s-type = 1", "s-type = 77"),
        (" mesh = r-z\n", ""),
        (" r-type = 1\n", ""),
        (" z-type = 2\n", ""),
        (" nr = 2\n", ""),
        (" axis = eng\n", ""),
        ("Pb 1", "Pb"),
    ],
    "materials": [
        ("mat[1]", "mat[1"),
        ("mat[1]", "mta[1]"),
        ("mat[1]", "mat[1] ="),
        ("H 2 O 1", "H=2 O=1"),
        ("H 2 O 1", "H 2 0 1"),
        ("Pb 1", "Pbb 1"),
        ("O -0.232", "O 0.232"),
    ],
    "geometry": [
        ("-1 3 -4", "(-1 3 -4"),
        ("-1 3 -4", "-1 && 3 && -4"),
        ("-1 3 -4", "-1 3 -44"),
        ("-1 3 -4", "-1\n 3 -4"),
        ("1 : -2", "1 : : -2"),
        ("(1 : -2 : 4)", "(1 : -2 : 4"),
        ("(1 : -2 : 4)", "[1 : -2 : 4]"),
        (" 2 1 -1.0", "\t2 1 -1.0"),
        ("-3\n 2 1", "-3 2 1"),
        (" 2 1 -1.0", " 2 mat[1] -1.0"),
        ("9 -1 90", "9 -1 0 90"),
        ("so 100", "s 100"),
        ("pz 0", "pz=0"),
        ("pz 0", "pz0"),
    ],
    "remarks": [
        ("9 -1 90", "9 -1 90 ! outer void"),
        ("9 -1 90", "9 -1 90 #outside"),
        ("150.0", "150.0 // MeV"),
        ("[ Title ]", "Here is the deck:\n```phits\n[ Title ]"),
        ("[ End ]", "```"),
        (" proj", "\u3000proj"),
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize(("old", "new"), [case for cases in MENDED.values() for case in cases])
def test_what_the_deck_settles_is_mended(faulty, old, new):
    outcome = repair(faulty(old, new))
    assert (outcome.status, len(outcome.changes)) == ("done", 1)
    assert is_restored(faulty(), outcome.deck)
    changed = [line for line in outcome.diff().splitlines()[2:] if line[0] in "+-"]
    assert 1 <= len(changed) <= 2 + 2 * (old + new).count("\n")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "key", "answer"),
    [
        (" e0 = 150.0\n", "", "14.e0", "150"),
        (" proj = proton\n", "", "13.proj", "proton"),
        ("150.0", "15x.0", "16.e0", "150"),
        ("150.0", "100..200", "16.e0", "150"),
        ("150.0", "100 200", "16", "e0 = 150"),
        ("150.0", "25 meV", "16", "e0 = 150"),
        ("150.0", "150 GeV/c", "16", "e0 = 150"),
        ("= proton", "= neutrino", "15.proj", "proton"),
        ("= proton", "= deutron", "15.proj", "proton"),
        ("s-type = 1", "s-type = gaussian", "14.s-type", "1"),
        ("emin(2)", "emin(1w2)", "8", "emin(2) = 0.01"),
        ("axis = eng", "axis = time", "68.axis", "eng"),
        ("z-type = 2", "z-type = log", "50.z-type", "2"),
        (" ne = 30\n", "", "63.ne", "30"),
        (" file = dose.out\n", "", "45.file", "dose.out"),
        ("spectrum.out", "dose.out", "69", "file = spectrum.out"),
        ("-11.35 -1", "-1", "36.density", "-11.35"),
        ("O -0.232", "O", "25.fraction", "-0.232"),
        ("N -0.755 O -0.232\n        Ar -0.013", "N -75.5% O -24.5%", "25", "mat[3] N -75.5 O -23.2 Ar -1.3"),
        *[("Pb 1", name, "24", "mat[2] Pb 1") for name in ("Ice 1", "ZnS 1", "82028 1", "16OI 1", "16Ol 1")],
        *[("Pb 1", name, "24.fraction", "line 24: mat[2] Pb 1") for name in ("CO", "Na I")],
        ("cz 12.5", "rpp -5 5 -5 5 0 20 mm", "29", "1 cz 12.5"),
        (" 3 pz 0\n", "", "35", "add: 3 pz 0"),
        (" mat[2] Pb 1\n", "", "35", "add: mat[2] Pb 1"),
        ("set: c1[20]", "", "32", "add: set: c1[20]"),
        ("-90 (1 : -2 : 4)", "-90 #2 #l", "38", "3 3 -0.0012 -90 (1 : -2 : 4)"),
        (" maxbch = 10", " maxbch = 10\n nps = 5", "8", ""),
    ],
)
def test_what_is_gone_is_asked_for_and_never_invented(faulty, old, new, key, answer):
    deck = faulty(old, new)
    outcome = repair(deck)
    assert (outcome.status, outcome.changes, outcome.questions[0].key) == ("clarify", [], key)
    answered = repair(deck, answers={key: answer})
    assert answered.status == "done"
    assert is_restored(faulty(), answered.deck)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "choice"),
    [
        ("[ T-Track ]\n", "", "[ T-Track ]\\nmesh = reg"),
        ("1000", "1.000", "1000"),
        ("= proton", "= p", "proton"),
        ("e0 = 150.0", "e0 = 150.0\n e0 = 200", "$ e0 = 200"),
        ("e0 = 150.0", "e0 = 200\n e0 = 150.0", "line 16: $ e0 = 200"),
        ("z1 =", "z2 =", "z1 = -10"),
        (" e-type = 3\n", "", "3"),
        ("nr = 2", "nr = 3", "nr = 2"),
        ("axis = z", "axis = x", "z"),
        ("H 2 O 1", "H2O", "mat[1] H 2 O 1"),
        ("H 2 O 1", "H2 O1", "mat[1] H 2 O 1"),
        ("mat[2]", "mat[1]", "mat[2] Pb 1"),
        ("-11.35", "11.35", "1 2 -11.35 -1 2 -3"),
        ("2 -11.35", "-11.35 2", "1 2 -11.35 -1 2 -3"),
        ("3 pz 0", "2 pz 0", "3 pz 0"),
        ("9 -1 90", "9 0 90", "line 39: 9 -1 90"),
        ("9 -1 90", "9 -1 90 outside", "9 -1 90 $ outside"),
    ],
)
def test_a_doubtful_mend_is_only_offered(faulty, old, new, choice):
    deck = faulty(old, new)
    outcome = repair(deck)
    (question,) = outcome.questions
    assert (outcome.changes, choice in question.choices) == ([], True)
    assert is_restored(faulty(), repair(deck, answers={question.key: choice}).deck)


def test_a_lost_outer_void_is_offered_where_it_fits(faulty):
    deck = faulty(" 9 -1 90\n", "")
    (question,) = repair(deck).questions
    assert question.choices == ("add: 4 -1 90",)
    assert repair(deck, answers={question.key: question.choices[0]}).status == "done"


def test_the_energy_of_an_ion_must_say_whether_it_is_per_nucleon(faulty):
    (question,) = repair(faulty("= proton", "= 12C", "150.0", "2400 MeV")).questions
    assert question.choices == ("e0 = 2400", "e0 = 2400/12")
    mended = repair(faulty("= proton", "= 12C", "150.0", "0.2 GeV/u")).deck
    assert mended.sources[0].settings.number("e0") == 200


def test_a_cylinder_is_not_inferred_from_a_radius_and_a_centre(faulty):
    (question,) = repair(faulty(" s-type = 1\n", "", " z1 = -10\n", "")).questions
    assert question.key == "13.s-type"


def test_a_lost_header_is_seen_between_tallies_that_agree(sound):
    tally = sound[sound.index(" mesh = r-z") : sound.index("[ T-Track ]")]
    outcome = repair(parse_deck(sound.replace(tally, tally + tally)))
    assert [tally.kind for tally in outcome.deck.tallies] == ["T-Deposit", "T-Deposit", "T-Track"]


def test_several_faults_are_placed_by_the_lines_as_given(faulty):
    slips = (
        "[ Parameters ]\n",
        "",
        "proj",
        "porj",
        "mat[2]",
        "mat[2",
        "cz 12.5",
        "cz 12,5",
        " mesh = reg\n",
        "",
    )
    outcome = repair(faulty(*slips))
    assert [change.place.line for change in outcome.changes] == [4, 14, 23, 28, 59]
    assert is_restored(faulty(), outcome.deck)

    deck = faulty(*slips, " ne = 30\n", "", "O -0.232", "O")
    outcome = repair(deck)
    assert (len(outcome.changes), [q.key for q in outcome.questions]) == (5, ["24.fraction", "61.ne"])
    assert is_restored(faulty(), repair(deck, answers={"24.fraction": "-0.232", "61.ne": "30"}).deck)


def test_a_line_can_be_kept(faulty):
    deck = faulty(" maxbch = 10", " maxbch = 10\n inewfeature = 1")
    outcome = repair(deck, answers={"8": "keep"})
    assert (outcome.status, outcome.deck.to_bytes()) == ("done", deck.to_bytes())


def test_a_windows_path_in_an_answer_is_no_line_break(faulty):
    outcome = repair(faulty("file(6) =", "outpath ="), answers={"9": r"file(7) = c:\nuclear\xsdir"})
    assert outcome.deck.parameters.get("file(7)").value.text == r"c:\nuclear\xsdir"


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("-1 3 -4", "-1 3 4", "is in no cell"),
        (" unit = 0\n", "", "should state 'unit'"),
        ("[ T-Track ]", "[ End ]\n[ T-Track ]", "are not read"),
    ],
)
def test_a_deck_that_runs_is_left_alone_with_a_note(faulty, old, new, note):
    outcome = repair(faulty(old, new))
    assert (outcome.status, outcome.changed) == ("done", [])
    assert note in " ".join(outcome.notes)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("emin(2)", "emin"),  # not esmin
        ("nz = 40", "dz = 1"),  # not one bin
        ("2 1 -1.0 -1", "2 -1.0 -1"),  # not the outer void
        ("proj = proton", "proj = 89"),
        ("proj = proton", "proj = 6012"),
        ("neutron proton", "neutron 89"),
    ],
)
def test_a_slip_that_reads_as_something_else_is_asked_about(faulty, old, new):
    outcome = repair(faulty(old, new))
    assert (outcome.status, outcome.changes) == ("clarify", [])


@pytest.mark.parametrize("code", ["221", "-2212", "3122", "14", "310", "6000012"])
def test_a_particle_s_own_code_is_left_alone(faulty, code):
    outcome = repair(faulty("proj = proton", f"proj = {code}"))
    assert (outcome.status, outcome.changes) == ("done", [])
