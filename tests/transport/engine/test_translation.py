"""What is refused, skipped and chosen before anything runs."""

import pytest

from deckwright import resources
from deckwright.phits import catalog, read_deck
from deckwright.request.questions import Objections
from deckwright.transport.geant4 import model

PHOTONS = "s-type = 1\nproj = photon\n"
WATER = {"materials": "mat[1] H 2 O 1", "cells": "1 1 -1 -99"}
NEUTRONS = "s-type = 1\nproj = neutron\ne0 = 1"


# The changes to a plain deck, the text on the line at fault, and what the refusal must name.
@pytest.mark.parametrize(
    ("changes", "line", "named"),
    [
        ({"parameters": "icntl = 8"}, "icntl", "Set icntl = 0"),
        ({"parameters": "tmax(2) = 100"}, "tmax", "'tmax(2) = 100'"),
        ({"parameters": "nocoh = 1"}, "nocoh", "coherent"),
        ({"parameters": "inewfangled = 1"}, "inewfangled", "inewfangled"),
        (
            {"parameters": "imagnf = 1\n[Magnetic Field]\nreg typ gap mgf\n1 2 10 3"},
            "[Magnetic",
            "[Magnetic Field]",
        ),
        ({"parameters": "[Delta Ray]\nreg del\n1 0.1"}, "[Delta", "[Delta Ray]"),
        ({"parameters": "[Importance]\npart = photon\nreg imp\n1 0.000"}, "0.000", "importance of 0"),
        ({"source": f"{PHOTONS}e0 = 1\n[ SOURCE ]\n{PHOTONS}e0 = 2"}, "[ SOURCE ]", "a second [Source]"),
        ({"source": "s-type = 17\nfile = a.dmp\ndump = -1\n1"}, "s-type", "dump file"),
        ({"source": f"{PHOTONS}e-type = 25"}, "e-type", "'e-type = 25'"),
        ({"source": f"{PHOTONS}e0 = 1\ndom = -1"}, "dom", "'dom = -1'"),
        ({"source": f"{PHOTONS}e0 = 1\nwgt = 2"}, "wgt", "'wgt = 2'"),
        ({"source": f"iscorr = 1\n<source> = 1\n{PHOTONS}e0 = 1"}, "iscorr", "'iscorr = 1'"),
        ({"source": f"{PHOTONS}e-type = 28\nni = 1\nRa-226 1"}, "Ra-226", "photons of Ra-226"),
        ({"source": f"{PHOTONS}e-type = 28\nni = 1\nCo-60 1\ndtime = 5"}, "dtime", "'dtime = 5'"),
        ({"source": f"{PHOTONS}e-type = 28\nni = 1\n60mCo 1"}, "60mCo", "photons of 60mCo"),
        ({"source": f"{PHOTONS}e-type = 28\nni = 2\nCo-60 1\nCs-137"}, "ni =", "its activity"),
        ({"source": f"{PHOTONS}e-type = 20\nfile = absent.out"}, "absent", "absent.out"),
        ({"source": f"{PHOTONS}e-type = 1\nne = 1\n2 1 1"}, "e-type", "must be positive and rise"),
        (
            {"source": f"{PHOTONS}e-type = 5\nf(x) = 1-x\nnm = 9\neg1 = 0\neg2 = 3"},
            "e-type",
            "not be negative",
        ),
        ({"source": "s-type = 1\nproj = electron\ne0 = 1"}, "proj", "negs = 1"),
        ({"source": "s-type = 1\nproj = Fe\ne0 = 1"}, "proj", "Name one particle"),
        ({"source": f"{PHOTONS}e0 = 1\nx0 = 500"}, "s-type", "outer void"),
        ({"surfaces": "1 tz 0 0 0 5 1 1", "cells": "1 0 -1\n2 0 1 -99"}, "tz", "torus 1"),
        ({"surfaces": "*1 so 5", "cells": "1 0 -1\n2 0 1 -99"}, "*1", "reflecting"),
        ({"surfaces": "1 so 5", "cells": "1 0 -99 fill=1\n2 0 -1 u=1\n3 0 1 u=1"}, "fill", "lattices"),
        ({"surfaces": "1 so 5", "cells": "1 0 -1\n2 0 -99"}, "2 0 -99", "cells 1 and 2 overlap"),
        ({"surfaces": "1 rpp -1 1 -1 1 1 1.00000001", "cells": "1 0 -1\n2 0 1 -99"}, "1 0 -1", "thin"),
        (WATER | {"cells": "1 1 -1 -99 tmp=1e-7"}, "tmp", "'tmp' of cell 1"),
        (WATER | {"materials": "mat[1] H 2 O 1 dedxfile=a"}, "mat[1]", "dedxfile"),
        (WATER | {"materials": "mat[1] H 2 O -1"}, "mat[1]", "all by mass"),
        (WATER | {"materials": "mat[1] H 2 C 1\nmt1 smeth.20t", "source": NEUTRONS}, "mat[1]", "smeth"),
        (WATER | {"materials": "mat[1] 239Pu 1", "source": NEUTRONS}, "239Pu", "Z = 94"),
    ],
)
def test_refused_by_name_and_line(changes, line, named, deck, translate):
    text = deck(**changes)
    number = next(at for at, row in enumerate(text.splitlines(), 1) if line in row)
    texts = [reason.text for reason in translate(text)[1].reasons]
    assert any(text.startswith(f"deck.inp, line {number}:") and named in text for text in texts), texts


@pytest.mark.parametrize(
    ("parameters", "noted"),
    [
        ("[Importance]\npart = photon\nreg imp\n1 2\n99 0", "skips [Importance] (variance reduction)"),
        ("[Reg Name]\nreg name\n1 void", "drawing only"),
        ("[Magnetic Field]\nreg typ gap mgf\n1 2 10 3", "no effect without imagnf"),
        ("wupn = 3\nmxspln = 2", "line 4: Geant4 skips wupn, mxspln (variance reduction)"),
        ("irqmd = 1", "its own models"),
    ],
)
def test_skipped_with_a_note(parameters, noted, deck, translate):
    _, objections = translate(deck(parameters=parameters))
    assert not objections
    assert any(noted in note for note in objections.notes)


def test_a_high_neutron_cutoff_is_noted_where_it_adds_to_a_deposit(deck, translate):
    tally = "[T-Deposit]\nmesh = reg\nreg = 1\nunit = 2\noutput = dose\naxis = reg\nfile = d.out"
    for parameters, noted in (("emin(2) = 0.5", True), ("", False)):
        _, objections = translate(deck(tally, source=NEUTRONS, parameters=parameters, **WATER))
        assert any("below emin(2)" in note for note in objections.notes) == noted


def test_defaults_bookkeeping_and_sections_that_are_off_pass_in_silence(deck, translate):
    _, objections = translate(
        deck("[Delta Ray] off\nreg del\n1 1", parameters="nocoh = 0\nfile(6) = a\nitall = 1")
    )
    assert objections == Objections()


def test_the_allow_list_names_only_what_phits_has():
    known = resources.catalog("transport/geant4")
    for part in ("parameters", "source"):
        lists = known[part]
        names = " ".join(
            [lists["run"], lists["silent"], *lists["values"], *lists["skipped"].values()]
        ).split()
        assert set(names) <= catalog.sections()[part].keywords.keys()
    sections = {name for names in known["sections"].values() for name in names}
    assert sections <= {section.name for section in catalog.sections().values()}


@pytest.mark.parametrize(
    ("particle", "parameters", "expected"),
    [
        ("photon", "", None),
        ("photon", "ipnint = 1", "QGSP_BIC_HPT_EMY"),
        ("neutron", "", "QGSP_BIC_HPT_EMY"),
        ("proton", "", "QGSP_BIC_HPT_EMY"),
        ("proton", "emin(2) = 20", "QGSP_BIC_EMY"),
    ],
)
def test_evaluated_data_are_loaded_wherever_slow_neutrons_can_fly(
    particle, parameters, expected, deck, translate
):
    found, _ = translate(
        deck(source=f"s-type = 1\nproj = {particle}\ne0 = 50", parameters=parameters, **WATER)
    )
    assert found["physics"]["list"] == expected
    assert ("thermal" in found["materials"][0]["components"][0]) == (expected == "QGSP_BIC_HPT_EMY")


@pytest.mark.parametrize(("shape", "energy"), [(1, 1), (4, 2)])
def test_of_e0_and_a_spectrum_the_old_forms_take_the_spectrum(shape, energy, deck, translate):
    found, _ = translate(deck(source=f"s-type = {shape}\nproj = photon\ne0 = 1\ne-type = 8\nne = 1\n2 1"))
    assert found["sources"][0]["energies"]["bins"] == [[energy, energy, 1]]


@pytest.mark.parametrize(
    ("source", "mean_mev", "rate"),
    [
        ("proj = alpha\ne-type = 28\nni = 1\nAm-241 10", 5.48, 10),
        ("proj = neutron\ne-type = 28\nni = 1\nCf-252 100", 2.3, 11.6),
        ("proj = 252Cf\nispfs = 2", 2.3, 1),
        ("proj = photon\ne-type = 29\nni = 1\nNa-22 1", 1.275, 1),
        ("proj = photon\ne-type = 28\nni = 1\nNa-22 1\niannih = 0", 0.784, 2.8),
        ("proj = photon\ne-type = 28\nni = 1\nCo-60 1e9\nnorm = 1", 1.253, 1),
    ],
)
def test_named_isotopes(source, mean_mev, rate, deck, translate):
    found, objections = translate(deck(source=f"s-type = 1\n{source}"))
    bins = found["sources"][0]["energies"]["bins"]
    assert not objections
    assert sum((low + high) / 2 * share for low, high, share in bins) / sum(
        b[2] for b in bins
    ) == pytest.approx(mean_mev, rel=0.01)
    assert found["normalisation"] == pytest.approx(rate, rel=0.01)


def test_cells_that_each_leave_out_all_before_them_stay_a_small_model(deck, translate):
    count = 40
    cells = [f"{n} 0 -{n} " + " ".join(f"#{inner}" for inner in range(1, n)) for n in range(1, count + 1)]
    surfaces = "\n".join(f"{n} so {n}" for n in range(1, count + 1))
    found, objections = translate(deck(surfaces=surfaces, cells="\n".join([*cells, f"50 0 {count} -99"])))
    assert not objections
    assert len(found["geometry"]["nodes"]) < 5 * count


def test_every_real_deck_is_translated_or_refused_with_a_reason(real):
    accepted = 0
    for path in real("deck"):
        objections = Objections()
        model.translate(read_deck(path), objections)
        assert all(", line " in reason.text for reason in objections.reasons), path
        accepted += not objections
    assert accepted
