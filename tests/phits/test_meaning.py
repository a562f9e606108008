import pytest

from deckwright.phits import parse_deck, read_deck
from deckwright.phits.meaning import differences


def compared(sound, old, new):
    assert old in sound
    return differences(parse_deck(sound), parse_deck(sound.replace(old, new, 1)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Protons in water", "Another title"),
        ("[ T-Track ]", "[t - t r a c k]  $ fluence"),
        (" maxcas = 100\n maxbch = 2", " MAXBCH=2; maxcas = 1e2\n icntl = 0"),
        (" e0 = 150", "set: c1[75]\n e0 = 2*c1"),
        ("proj = proton", "proj = 2212"),
        ("mat[1] H 2 O 1", "M1 8000 10\n  1000 20"),
        ("-9 #1", "(#1) -9"),
        (" r-type = 1\n nr = 1\n   0 5", " r-type = 4\n rdel = 5\n rmin = 0\n rmax = 5"),
    ],
)
def test_form_does_not_count(sound, old, new):
    assert compared(sound, old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("maxbch = 2", "maxbch = 3", "parameters: run maxbch: 2 → 3"),
        ("e0 = 150", "e0 = 15", "source: source 1 e0: 150 → 15"),
        ("so 100", "so 90", "geometry: surface 9 shape: so 100 → so 90"),
        ("-9 #1", "-9 : #1", "geometry: cell 2 region: (#1 -9) → (#1 : -9)"),
        ("-1.0 -1", "1.0 -1", "material: cell 1 density: -1 → 1"),
        ("O 1", "O 1 gas=1", "material: material 1 gas: absent → 1"),
        ("unit = 1", "unit = 2", "tally settings: tally track.out unit: 1 → 2"),
        ("track.out", "Track.out", "tally settings: tally track.out file: track.out → Track.out"),
        (
            "e-type = 3",
            "e-type = 2",
            "tally settings: tally track.out e-type: "
            "10 logarithmic bins from 1 to 200 → 10 bins from 1 to 200",
        ),
        (
            "[ End ]",
            "[Importance]\n reg imp\n 1 2",
            "parameters: [Importance]: absent → table 1 = reg imp 1 2",
        ),
    ],
)
def test_a_difference_has_its_cause(sound, old, new, expected):
    assert list(map(str, compared(sound, old, new))) == [expected]


def test_the_order_of_tallies_does_not_count(sound):
    head, tally = sound.removesuffix("[ End ]\n").split("[ T-Track ]")
    tallies = [f"[T-Track]{tally}", "[T-Track]" + tally.replace("track.out", "b.out").replace("20", "30")]
    assert differences(*(parse_deck(head + "".join(order)) for order in (tallies, tallies[::-1]))) == []


def test_real_decks_equal_only_themselves(real):
    decks = [read_deck(path) for path in real("deck", ran=True)]
    assert not any(differences(deck, deck.edited()) for deck in decks)
    assert differences(decks[0], decks[-1])


def test_a_range_of_cells_is_no_subtraction(sound):
    tally = "[ T-Deposit ]\n mesh = reg\n reg = {%s}\n[ End ]"
    assert differences(*(parse_deck(sound.replace("[ End ]", tally % cells)) for cells in ("1-2", "2-3")))


def test_the_cells_of_a_group_stay_apart(sound):
    tally = "[ T-Cross ]\n mesh = reg\n reg = 1\n r-from r-to area\n ( %s ) 3 1.0\n[ End ]"
    one, same, other = (parse_deck(sound.replace("[ End ]", tally % each)) for each in ("1 2", "1  2", "12"))
    assert differences(one, other) and not differences(one, same)
