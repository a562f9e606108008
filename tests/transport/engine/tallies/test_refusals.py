"""What is refused or skipped before approval. No engine is needed."""

import math

import numpy as np
import pytest

from deckwright import resources
from deckwright.errors import EngineError
from deckwright.phits import Limits, catalog, parse_deck, read_deck, read_tally
from deckwright.request.questions import Objections
from deckwright.transport.geant4 import output, tallies

TRACK = "[T-Track]\nmesh = reg\nreg = 1\ne-type = 1\nne = 1\n0 50\nunit = 1\naxis = reg\nfile = t.out"
CROSS = "[T-Cross]\nmesh = reg\nreg = 1\n1 99 1\noutput = flux\nunit = 1\naxis = reg\nfile = t.out"
DOSE = "[T-Deposit]\nmesh = reg\nreg = 1\noutput = dose\nunit = 2\naxis = reg\nfile = t.out"
PULSE = DOSE.replace("dose\nunit = 2", "deposit\nunit = 3") + "\ne-type = 1\nne = 1\n0 5"
EVENTS = TRACK.replace("Track", "Interact") + "\noutput = all"
LET = TRACK.replace("Track", "LET").replace("e-type = 1\nne", "l-type = 1\nnl")
BOXES = "xyz\n" + "\n".join(f"{x}-type = 2\nn{x} = 2\n{x}min = 0\n{x}max = 1" for x in "xyz")
MULTIPLIED = TRACK + "\nmultiplier = all\npart = photon\nmat mset1\nall ( 1 -200 )"
OWN = MULTIPLIED.replace("-200", "-250") + "\n[Multiplier]\nnumber = -250\ninterpolation = log\nne = 1\n1 2"
COUNTER = "[Counter]\ncounter = 1\nreg coll\n1 1"

# A section, the line to which the refusal must point, and words that it must have.
REFUSED = [
    (TRACK.replace("Track", "Yield"), "[T-Yield]", "[T-Yield]"),
    (TRACK + "\nt-type = 1\nnt = 1\n0 1", "t-type = 1", "t-type"),
    (TRACK + "\na-type = 1\nna = 1\n0 1", "a-type = 1", "a-type"),
    (TRACK + "\nnovelty = 1", "novelty = 1", "novelty"),
    (TRACK + "\npart = Na-24m", "part = Na-24m", "isomeric"),
    (TRACK + "\nmaterial = 2\n1", "material = 2", "material"),
    (TRACK + "\n2d-type = 9", "2d-type = 9", "2d-type"),
    (TRACK + "\nvolume\nreg vol\n1 0", "1 0", "volume"),
    (TRACK + "\naxis = eng", "axis = eng", "one file for each"),
    (TRACK + "\n" + TRACK.replace("t.out", "./t.out"), "file = ./t.out", "two tallies"),
    (TRACK.replace("unit = 1", "unit = 11"), "unit = 11", "unit = 11"),
    (TRACK.replace("unit = 1", "unit = 3"), "unit = 3", "logarithmic"),
    (DOSE.replace("unit = 2\n", ""), "[T-Deposit]", "without 'unit'"),
    (TRACK.replace("axis = reg", "axis = z"), "axis = z", "axis = z"),
    (TRACK.replace("mesh = reg", "mesh = tet"), "mesh = tet", "tet"),
    (TRACK.replace("reg = 1", "reg = ( 1 < 2 )"), "reg = ( 1 < 2 )", "lattices"),
    (TRACK.replace("reg = 1", "reg = 1 7"), "reg = 1 7", "cell 7"),
    (TRACK.replace("reg = 1", "reg = { 1 -\n99 }"), "reg = { 1 -", "never closed"),
    (TRACK.replace("0 50", "50 0"), "e-type = 1", "rise"),
    *(
        (TRACK.replace("t.out", name), f"file = {name}", "outside")
        for name in ("../t", "/t", "c:\\t", "..\\t")
    ),
    (CROSS + "\ndump = -1\n1", "dump = -1", "dump"),
    (CROSS + "\neng2let = 1", "eng2let = 1", "eng2let"),
    (CROSS.replace("flux", "b-curr"), "output = b-curr", "direction"),
    (CROSS.replace("unit = 1", "unit = 4"), "[T-Cross]", "a-type"),
    (CROSS.replace("1 99 1", "1 99"), "1 99", "area"),
    (CROSS.replace("reg\nreg = 1\n1 99 1", BOXES).replace("axis = reg", "axis = xz"), "axis = xz", "enclos"),
    (DOSE + "\ndedxfnc = 1", "dedxfnc = 1", "dedxfnc"),
    (DOSE + "\nmother = 1\nPb", "mother = 1", "mother"),
    (DOSE + "\ne-type = 1\nne = 1\n0 5", "e-type = 1", "pulse-height"),
    (DOSE.replace("unit = 2", "unit = 3"), "unit = 3", "output = deposit"),
    (PULSE + "\ndresol = -1", "dresol = -1", "dresol"),
    (EVENTS + "\nMorP = prob", "MorP = prob", "prob"),
    (EVENTS.replace("all", "ts_hit"), "output = ts_hit", "ts_hit"),
    (LET + "\nletmat = 3", "letmat = 3", "Fill a cell"),
    (MULTIPLIED.replace("-200", "-299"), "multiplier = all", "-299"),
    (MULTIPLIED.replace("-200", "1 -5 -6"), "all ( 1 1 -5 -6 )", "1 1 -5 -6"),
    (MULTIPLIED.replace("all (", "1 ("), "multiplier = all", "by material"),
    (MULTIPLIED.replace("part = photon", "part = proton"), "part = proton", "photon, neutron"),
    (MULTIPLIED.replace("unit = 1", "part = neutron\nunit = 1"), "part = neutron", "score nothing"),
    (OWN.replace("ne = 1\n1 2", "lagrange = 4\nne = 1\n1 2"), "lagrange = 4", "lagrange"),
    (OWN.replace("ne = 1\n1 2", "ne = 2\n1 2"), "ne = 2", "pairs"),
    (COUNTER.replace("coll\n1 1", "auge\n1 2"), "1 2", "auge"),
    (COUNTER.replace("1 1", "1 1 1"), "1 1 1", "columns"),
    (COUNTER.replace("= 1", "= 4"), "counter = 4", "counter = 1"),
]


def judged(text, limits=Limits()):  # noqa: B008
    deck, objections = parse_deck(text, limits=limits), Objections()
    model = tallies.translate(deck, objections, {number: at for at, number in enumerate(deck.cells)})
    return model, [reason.text for reason in objections.reasons], objections.notes


@pytest.mark.parametrize("section", [TRACK, CROSS, DOSE, PULSE, EVENTS, LET, MULTIPLIED, OWN, COUNTER])
def test_the_unspoilt_sections_run(deck, section):
    assert judged(deck(section))[1] == []


@pytest.mark.parametrize(
    ("section", "line", "words"), REFUSED, ids=[f"{case[1]}: {case[2]}" for case in REFUSED]
)
def test_refused_by_name_and_line(deck, section, line, words):
    text = deck(section)
    (reason,) = judged(text)[1]
    assert f"deck.inp, line {text.splitlines().index(line) + 1}:" in reason
    assert words in reason


def test_what_real_decks_leave_out(deck):
    assert judged(deck(TRACK.replace("unit = 1\n", ""))) == judged(deck(TRACK))
    assert judged(deck(DOSE.replace("output = dose\n", ""))) == judged(deck(DOSE))


def test_drawings_and_defaults_are_no_obstacle(deck):
    drawing = f"[T-Gshow]\nmesh = {BOXES}\naxis = xy\nfile = g.out"
    model, reasons, notes = judged(
        deck(DOSE + "\nepsout = 1\ndedxfnc = 0\nmother = all\nstdcut = 0.1", drawing)
    )
    assert (len(model["scored"]), reasons) == (1, [])
    assert [word for word in ("T-Gshow", "epsout", "stdcut") if word not in " ".join(notes)] == []


def test_energies_past_the_published_coefficients(deck):
    def reasons(section, energy):
        return judged(deck(section, source=f"s-type = 1\nproj = photon\ne0 = {energy}"))[1]

    assert "ends at 10 MeV" in reasons(MULTIPLIED, 15)[0]
    assert reasons(MULTIPLIED, 10) == reasons(MULTIPLIED.replace("0 50", "0 10"), 15) == []
    assert reasons(MULTIPLIED.replace("-200", "-202"), 15) == []


def test_a_multiplier_for_all_particles_needs_coefficients_for_those_that_move(deck):
    section = MULTIPLIED.replace("part = photon\n", "")
    assert judged(deck(section))[1] == []
    assert "-200 for electron" in judged(deck(section, parameters="negs = 1"))[1][0]


def test_too_many_bins_are_refused_before_they_are_made(deck):
    huge = TRACK.replace("reg\nreg = 1", BOXES.replace("= 2\nxmin", "= 1e12\nxmin")).replace("= reg", "= x")
    assert "4,000,000,000,000 bins" in judged(deck(huge))[1][0]
    assert "limit of 1" in judged(deck(TRACK + "\npart = photon all"), Limits(tally_bins=1))[1][0]


def test_the_allow_list_names_only_what_phits_has():
    known = resources.catalog("transport/geant4_tallies")
    shared = [known["keywords"]["run"], known["keywords"]["silent"], *known["keywords"]["skipped"].values()]
    assert [name for name in " ".join(shared).split() if not catalog.in_tallies(name)] == []
    for kind, entry in known["tallies"].items():
        section = catalog.sections()[kind.lower()]
        assert set(entry["keywords"].split()) <= section.keywords.keys()
        assert entry["units"].keys() == {
            code for code, unit in section.units.items() if "/ns" not in unit.unit
        }


def written(deck, folder, section, numbers):
    np.array(numbers, dtype=float).tofile(folder / output.SUMS)
    return output.write(parse_deck(deck(section)), {"normalisation": 1}, folder, "Geant4 11.4.2")


def test_sums_of_several_runs_add_up(deck, tmp_path):
    scores = np.array([0.0, 1, 2, 7, 0, 3])
    shards = [[len(part), 0, 0, 0, 0, part.sum(), (part**2).sum()] for part in (scores[:2], scores[2:])]
    assert written(deck, tmp_path, TRACK, np.sum(shards, axis=0)) == []
    (series,) = read_tally(tmp_path / "t.out").series
    assert series.values[0] == pytest.approx(scores.mean(), rel=1e-4)
    assert series.errors[0] == pytest.approx(scores.std(ddof=1) / math.sqrt(6) / scores.mean(), abs=1e-4)


def test_dose_from_beyond_the_coefficients_is_flagged(deck, tmp_path):
    (warning,) = written(deck, tmp_path, MULTIPLIED, [10, 1, 1, 0, 0, 8, 64])
    assert "12.5% of the dose" in warning
    assert "12.5% of the dose" in (tmp_path / "t.out").read_text()


def test_incomplete_sums_write_nothing(deck, tmp_path):
    with pytest.raises(EngineError, match="no complete sums"):
        written(deck, tmp_path, TRACK, [10, 0, 1])
    assert not (tmp_path / "t.out").exists()


def test_a_title_stays_text(deck, tmp_path):
    title = r"newpage: reg = 7, calculated by \PHITS 3.35 für 5%s Übung"
    written(deck, tmp_path, f"{TRACK}\ntitle = {title}\ny-txt = 5%s", [2, 0, 0, 0, 0, 2, 2])
    tally = read_tally(tmp_path / "t.out")
    assert (tally.title, tally.engine, tally.frame().value.tolist()) == (title, "Geant4 11.4.2", [1])


def test_real_decks_are_translated_or_refused(real, phits_files):
    scored = 0
    for deck in map(read_deck, real("deck")):
        cells = {number: at for at, number in enumerate(deck.cells)}
        scored += len(tallies.translate(deck, Objections(), cells)["scored"])
    assert scored > 40
    assert read_tally(phits_files / "Lindt8+PHITS-Tools/example/product.out").engine == "PHITS 3.34"
