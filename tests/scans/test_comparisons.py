"""Requests that a grid of points would answer wrongly. The expected values are model-labelled."""

import pytest

PHOTONS = "for 1 MeV photons. Transmission."
TWO_DENSITIES = f"Compare 5 cm of lead and concrete (density 2.35 g/cm3) {PHOTONS}"
TWO_SLABS = "2 cm of lead and 5 cm of iron"
TWO_LISTS = "70, 100 and 150 MeV protons on 5, 10 and 20 cm of water"
TOPS = "Top pairs at 7, 8 and 13 TeV"


def asked(result):
    assert (result.status, result.points) == ("clarify", [])
    return result.questions[0]


def materials(result):
    return [[body["material"] for body in point.spec["bodies"]] for point in result.points]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"5 cm of concrete (2.35 g/cm3) {PHOTONS} Repeat for lead.", "hold for each of concrete, lead"),
        (f"Compare 5 cm of lead and iron with densities of 11 and 7 g/cm3 {PHOTONS}", "hold for each"),
        (f"{TWO_DENSITIES} Run all combinations.", "hold for each"),
        (f"Compare 10 cm of liquid argon and xenon {PHOTONS}", "liquid xenon"),
        (f"Compare 5 cm of sodium and caesium iodide {PHOTONS}", "sodium iodide"),
        (f"Compare {TWO_SLABS} for 0.5, 1 and 2 MeV photons. Transmission.", "would be in one"),
        (f"Compare 1, 3 and {TWO_SLABS} {PHOTONS}", "would be in one"),
        ("Compare p p > w+ and p p > w- at 7, 8 and 13 TeV", "would be in one"),
        ("p p > w+ vs p p > w- at 13 TeV", "would be in one"),
        (f"Transmission of 1 MeV photons through {TWO_SLABS} separately.", "would be in one"),
        (f"Transmission of 1 MeV photons through {TWO_SLABS}, each on its own.", "would be in one"),
        (f"{TWO_SLABS} {PHOTONS} Two runs.", "the rest describes one"),
        (f"{TOPS} with and without Delphes", "two runs"),
        (f"{TWO_LISTS} (3 runs in total). Bragg curve.", "makes 9 runs"),
        (f"{TWO_LISTS}, in that order. Bragg curve.", "every combination"),
        (f"{TOPS}, four runs", "has 3 points"),
        (f"{TOPS}, 30000 events altogether", "How many at each"),
        (f"{TOPS}, 30000 events across all energies", "How many at each"),
        ("30000 events of top pairs at 7, 8 and 13 TeV in total", "How many at each"),
    ],
)
def test_what_a_grid_cannot_hold_is_asked_about(plan, text, words):
    assert words in asked(plan(text)).text


@pytest.mark.parametrize(
    ("text", "points"),
    [
        (f"Compare 5 cm of lead and iron, both at 2 g/cm3, {PHOTONS}", 2),
        (f"Compare 5 cm of lead and iron followed by 10 cm of concrete (2.35 g/cm3) {PHOTONS}", 2),
        (f"Compare 10 cm of liquid argon and water {PHOTONS}", 2),
        (f"Compare 1 and 2 MeV photons on {TWO_SLABS}. Transmission.", 2),
        (f"1 MeV photons on {TWO_SLABS}. Dose in each layer separately.", 1),
        (f"1 MeV photons on {TWO_SLABS}. Score separately the dose and the fluence.", 1),
        ("Top pairs at 13 TeV with Pythia and without Delphes", 1),
        ("Collide protons against antiprotons at 2 TeV and make top pairs", 1),
        (f"{TOPS}, 1000 events, 3 runs in total", 3),
        (f"{TOPS}, 1000 events, total cross section", 3),
    ],
)
def test_similar_plain_requests_are_not_asked_about(plan, text, points):
    result = plan(text)
    assert (result.questions, len(result.points)) == ([], points)


@pytest.mark.parametrize(("choice", "density"), [(0, None), (1, 2.35)])
def test_a_density_is_dropped_or_given_to_all(plan, choice, density):
    result = plan.answer(asked(plan(TWO_DENSITIES)).choices[choice])
    assert [each.get("density_g_cm3") for (each,) in materials(result)] == [density, density]


def test_a_new_density_is_asked_about_anew(plan):
    plan(TWO_DENSITIES)
    plan.answer("the same density for all")
    assert "density 3 g/cm3" in asked(plan.answer("density 3 g/cm3")).text


@pytest.mark.parametrize(
    ("choice", "names"), [(0, ["liquid argon", "liquid xenon"]), (1, ["xenon", "liquid argon"])]
)
def test_a_word_is_shared_or_not(plan, choice, names):
    result = plan.answer(asked(plan(f"Compare 10 cm of liquid argon and xenon {PHOTONS}")).choices[choice])
    assert [each["name"] for (each,) in materials(result)] == names


def test_compared_slabs_can_be_layers_after_all(plan):
    question = asked(plan(f"Compare {TWO_SLABS} for 1 and 2 MeV photons. Transmission."))
    result = plan.answer(question.choices[0])
    assert [[each["name"] for each in point] for point in materials(result)] == [["lead", "iron"]] * 2


@pytest.mark.parametrize(("choice", "showered"), [(0, True), (1, False)])
def test_one_of_two_ways_is_chosen(plan, choice, showered):
    result = plan.answer(asked(plan("Top pairs with and without Pythia at 13 TeV")).choices[choice])
    assert bool(result.spec["pythia"]) == showered


@pytest.mark.parametrize("words", ["respectively", "in two runs"])
def test_yes_runs_every_combination(plan, words):
    asked(plan(f"Scan p p > t t~ at 7 and 14 TeV with top masses of 170 and 175 GeV {words}"))
    assert len(plan.answer("yes").points) == 4


def test_a_number_replaces_the_count_of_a_whole_scan(plan):
    asked(plan(f"{TOPS}, 30000 events for the whole scan"))
    assert [point.spec["events"] for point in plan.answer("100").points] == [100] * 3
