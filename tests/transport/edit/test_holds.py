"""What an instruction holds fixed, and wordings that look like an edit that they are not."""

import pytest

from deckwright.transport.edit import edit

IRON = {"material 4": "Fe = 1", "cell 1 material": 4, "cell 1 density": -7.874}
SIXTY = {"tally depth.out z-type": "60 bins from 0 to 15"}
SHORTER = {"tally depth.out z-type": "30 bins from 0 to 12"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("order", "hold"),
    [
        ("use a Cs-137 source", "keep the energy"),
        ("use neutrons", "keep the source"),
        ("make the source isotropic", "don't change the source"),
        ("move the source to z = -20 cm", "keep the source where it is"),
        ("replace all shields with iron", "leave the polyethylene alone"),
        ("replace all shields with iron", "keep the material of cell 2"),
        ("set the density of all cells to 2 g/cm3", "keep the lead density"),
        ("set the energy range of all tallies to 0 to 1.9 MeV", "leave depth.out unchanged"),
        ("set maxbch to 20", "keep the number of histories"),
        ("run 1234 histories", "keep the number of batches"),
        ("set maxbch to 20", "keep the number of batches"),
        ("use 60 bins in depth.out", "keep the number of bins"),
        ("use 60 bins in depth.out", "keep the bin width"),
        ("set nz to 60", "keep the number of bins in depth.out"),
        ("set the z range of depth.out to 0 to 12 cm", "keep its range"),
        ("set the z range of depth.out to 0 to 12 cm", "keep the upper limit"),
        ("set unit to 4 in depth.out", "leave depth.out alone"),
        ("set the source radius to 2 cm", "leave the source alone"),
    ],
)
def test_an_edit_that_goes_against_a_hold_is_asked_about(asked, own, order, hold):
    assert edit(own("shield"), order).changed
    assert f'go against "{hold}"' in asked(edit(own("shield"), f"{order} but {hold}"))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("replace the lead with iron and leave the detector alone", IRON),
        ("replace the lead with iron, keep the geometry the same", IRON),
        ("replace the lead with iron and leave cell 1 where it is", IRON),
        ("use 1 MeV photons and keep the source where it is", {"source 1 e0": 1}),
        ("use 60 bins in depth.out and leave detector.out alone", {"tally depth.out z-type": "60 bins *"}),
        ("use 60 bins in depth.out and keep its range", {"tally depth.out z-type": "60 bins *"}),
        ("use 60 bins in depth.out and keep the number of energy bins", SIXTY),
        ("use 60 bins in depth.out and keep the number of bins in detector.out", SIXTY),
        ("set the z range of depth.out to 0 to 12 cm and keep its energy range", SHORTER),
        ("set the z range of depth.out to 0 to 12 cm and keep the lower limit", SHORTER),
        ("set the z range of depth.out to 0 to 12 cm and keep the number of bins", SHORTER),
        ("set the z range of depth.out to 0 to 12 cm and keep the bin width of detector.out", SHORTER),
        ("use neutrons, same energy", {"source 1 proj": "neutron"}),
        ("replace the lead with iron. Also use neutrons", IRON | {"source 1 proj": "neutron"}),
        ("what if the energy was 1 MeV", {"source 1 e0": 1}),
        ("the energy is currently 1.25 MeV, make it 1 MeV", {"source 1 e0": 1}),
    ],
)
def test_a_hold_or_a_remark_that_fits_stops_nothing(own, means, text, wanted):
    means(edit(own("shield"), text), wanted)


def test_another_range_cannot_keep_both_the_number_of_bins_and_their_width(asked, own):
    text = "set the z range of depth.out to 0 to 12 cm, keep the number of bins and keep the bin width"
    assert "go against" in asked(edit(own("shield"), text))


@pytest.mark.parametrize("hold", ["and keep the energy", "with the same total energy"])
def test_an_ion_cannot_keep_both_its_total_energy_and_that_per_nucleon(own, hold):
    text = f"use alpha particles {hold}"
    (question,) = edit(own("shield"), text).questions
    decks = [edit(own("shield"), text.replace(*each.split('"')[1::2])).deck for each in question.choices]
    assert [deck.sources[0].particle.name for deck in decks] == ["alpha"] * 2
    assert [deck.sources[0].energies[1] for deck in decks] == [1.25 / 4, 1.25]
    kept = edit(own("shield"), "use alpha particles at the same energy per nucleon").deck.sources[0]
    assert (kept.particle.name, kept.energies[1]) == ("alpha", 1.25)


@pytest.mark.parametrize(
    "ending",
    [
        "and leave the tallies alone",
        "keeping everything else",
        "keeping the bin width",
        "keeping the energy range",
        "to update the volume",
        "and use a point source",
    ],
)
def test_an_unknown_order_is_not_lost_before_a_hold(asked, own, ending):
    assert "Rotate" in asked(edit(own("shield"), f"Make the lead 8 cm thick. Rotate the detector {ending}"))


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("add lead to the polyethylene", "could not place"),
        ("extend the lead to the polyethylene", "could not place"),
        ("add 2 MeV photons to the source", "no body or source"),
        ("use 2 MeV neutrons as well", "cannot add a source"),
        ("use another source of 2 MeV neutrons", "cannot add a source"),
        ("run another 1000 histories", "or a step"),
        ("use a further 2 cm of lead", "or a step"),
        ("the old energy was 2 MeV, use 1e5 histories", "not 2 MeV"),
        ("set c1 to 80 mm", "no unit"),
    ],
)
def test_an_addition_or_an_old_value_replaces_nothing(asked, own, text, question):
    assert question in asked(edit(own("shield"), text))
