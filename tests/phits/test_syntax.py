import random

import pytest

from deckwright.errors import DeckwrightError, RefusedError
from deckwright.phits import Edit, Limits, check, explain, parse_deck, read_deck


def energy(sound, value, above=""):
    return parse_deck(above + sound.replace("150", value)).sources[0].settings.number("e0")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1.5d2", 150),
        ("-2**2", -4),
        ("2**3**2", 512),
        ("2 * c1 + 1", 7),
        ("{c1}*[2]", 6),
        ("nint(2.5)", 3),
        ("max(1, c2)", 6),
        ("sign(2,-1)", -2),
        ("1/2", 0.5),
        ("9**9**9**9", None),
        ("1/0", None),
        ("1,5", None),
        ("(" * 5000 + "1", None),
        ("__import__('os')", None),
    ],
)
def test_expressions(sound, text, value):
    assert energy(sound, text, "set: c1[3] c2[2*c1]\n") == value


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("[ Title", "\ufeff[ Title"),
        ("[ Source ]", "    [ S o u r c e ] on"),
        (" z0 = -20\n z1", " z0=-20; Z1"),
        ("-9 #1", "-9\n\t#1 $ rest"),
        ("rpp -5 5", "rpp -5 \\\n5"),
        ("[ End ]", "[end]\n[ Source ]\nnonsense"),
        ("[ End ]", "q:\nnonsense"),
        ("[ End ]", "qp:\nnonsense"),
        ("[ Cell ]", "[ Cell ] off\nnonsense\nset: bad\n[ Cell ]\nc comment"),
        ("[ Title", "$OMP=4\n[ Title"),
        ("proj = proton", "set: %p%[proton]\nproj = %p%"),
        ("mat[1] H 2 O 1", "M1 1001.50c 2\n 8000 1 GAS=0\nmt1 lwtr.20t"),
        ("mat[1] H 2 O 1", "den nuc\nMAT[ 1 ]\n 2 1H\n 1 O-16"),
        ("mat[1] H 2 O 1", "mat[1]\nC 1\nH 2"),
        (" unit", " multiplier = all\n part = proton\n emax = 9\n mat mset1\n all (1 -200)\n unit"),
        (" unit", " sangel = 1\n infl:{data.txt}\n unit"),
        ("# MeV", "$ 表\udc95\\"),
        ("[ End ]\n", ""),
        (" unit", " sumtally start\n nfile = 1\n a.out 1.0\n sfile = s.out\n sumtally end\n unit"),
    ],
)
def test_ways_of_writing_one_deck(sound, old, new):
    data = sound.replace(old, new).encode("utf-8", "surrogateescape")
    deck = parse_deck(data)
    assert (deck.to_bytes(), check(deck)) == (data, [])
    assert (deck.sources[0].particle.name, deck.sources[0].settings.number("z1")) == ("proton", -20)
    assert deck.surfaces[1].values == (-5, 5, -5, 5, 0, 20)
    assert deck.tallies[0].meshes["e"].high == 200


def test_includes_take_line_ranges_and_edits(sound, tmp_path):
    (tmp_path / "part.inp").write_bytes(b"nonsense\r\n e0 = 70 $ \x95\\\r\nnonsense\r\n")
    deck = parse_deck(sound.replace("e0 = 150", "infl: {part.inp} [2-2]"), tmp_path / "deck.inp")
    edited = deck.edited(Edit.replace(deck.sources[0].settings.get("e0").value, "80"))
    assert (edited.sources[0].energies, check(edited), edited.to_bytes()) == ((80, 80), [], deck.to_bytes())
    assert edited.files[1].to_bytes() == (tmp_path / "part.inp").read_bytes().replace(b"70", b"80")


@pytest.mark.parametrize(
    ("text", "limits", "code"),
    [
        (b"infl:{deck.inp}", Limits(), "include-loop"),
        (b"infl:{0}", Limits(), "include-too-deep"),
        (b"\x89PNG\0\0", Limits(), "binary-file"),
        ("[Title]".encode("utf-16"), Limits(), "binary-file"),
        (b" " * 101, Limits(deck_bytes=100), "deck-too-large"),
        (b"infl:{9}\n" * 99, Limits(deck_bytes=9999), "deck-too-large"),
        (b"infl:{../other}", Limits(includes_stay_in_folder=True), "include-outside"),
    ],
)
def test_refusals(tmp_path, text, limits, code):
    for depth in range(10):
        (tmp_path / str(depth)).write_text(f"infl:{{{depth + 1}}}" if depth < 9 else "")
    (tmp_path / "deck.inp").write_bytes(text)
    with pytest.raises(RefusedError) as refusal:
        read_deck(tmp_path / "deck.inp", limits)
    assert refusal.value.code == code


def test_real_decks_round_trip_and_edit_locally(real):
    chance = random.Random(1)
    for path in real("deck", "include"):
        deck = read_deck(path)
        assert deck.to_bytes() == path.read_bytes()
        own = [s for s in deck.surfaces.values() if s.values and s.token.file is deck.files[0]]
        if own:
            surface = chance.choice(own)
            token = surface.arguments[at := chance.randrange(len(surface.values))]
            after = deck.edited(Edit.replace(token, "12.5"))
            text = deck.files[0].text
            assert after.files[0].text == text[: token.start] + "12.5" + text[token.end :]
            expected = {n: s.values for n, s in deck.surfaces.items()}
            expected[surface.number] = (*surface.values[:at], 12.5, *surface.values[at + 1 :])
            assert {n: s.values for n, s in after.surfaces.items()} == expected


def test_decks_that_ran_have_no_error(real):
    echoes = [path for path in real("summary") if "batch" not in path.name]
    for path in real("deck", ran=True) + echoes:
        deck = read_deck(path)
        assert deck.cells
        assert [str(f) for f in check(deck) if f.severity == "error" and f.code != "missing-include"] == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("tries", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_mangled_decks_raise_only_our_errors(sound, tries):
    pieces = [
        *"()[]{}#:;=-*%\\\n\t0",
        " 1e99 ",
        " 0 ",
        " -1 ",
        "trcl=",
        " like 1 but ",
        "set:",
        "infl:",
        "\udc80",
        "²",
        " u=1 ",
        " fill=",
        "\n[transform]\ntr1 ",
        "\n[volume]\n",
        " dir=all\n",
        "<source>=",
        " 99999999999999999999 ",
    ]
    chance = random.Random(tries)
    for _ in range(tries):
        text = sound
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 1, 3, 12]) :]
        try:
            deck = parse_deck(text)
        except DeckwrightError:
            continue
        assert deck.files[0].text == text
        assert all(str(finding).encode() for finding in check(deck))
        assert explain(deck).encode()
