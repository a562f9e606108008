import pytest

from deckwright.errors import UsageError
from deckwright.phits import Edit, parse_deck, read_deck
from deckwright.transport.outcome import Outcome

FILES = {
    "main.inp": b"[Source]\r\ninfl: {parts/outer.inp}\r\ninfl: {same.inp}\r\n",
    "parts/outer.inp": b"infl: {parts/energy.inp}\n",
    "parts/energy.inp": b" e0 = 150 $ \x93\xfa\n",
    "same.inp": b" proj = proton\n",
}


@pytest.fixture
def outcome(tmp_path):
    (tmp_path / "parts").mkdir()
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    deck = read_deck(tmp_path / "main.inp")
    yield Outcome(deck, deck.edited(Edit.replace(deck.sources[0].settings.get("e0").value, "200")))
    assert {name: (tmp_path / name).read_bytes() for name in FILES} == FILES


@pytest.mark.parametrize("out", ["new.inp", "elsewhere/new.inp"])
def test_a_changed_include_gets_a_name_of_its_own(outcome, tmp_path, out):
    outcome.write(tmp_path / out)
    settings = read_deck(tmp_path / out).sources[0].settings
    assert (settings.number("e0"), settings.choice("proj")) == (200, "proton")
    assert "+ e0 = 200 $" in outcome.diff()


def test_the_diff_names_the_file_that_holds_the_change(outcome, tmp_path):
    ((old, _),) = outcome.changed
    assert outcome.diff().splitlines()[:2] == [f"--- {old.path}", f"+++ {old.path} (changed)"]
    outcome.write(out := tmp_path / "new.inp")
    before, after = outcome.as_json(out)["diff"].splitlines()[:2]
    assert before == f"--- {old.path}"
    assert b"e0 = 200" in (tmp_path / after.removeprefix("+++ ")).read_bytes()


@pytest.mark.parametrize("out", ["main.inp", "same.inp", "parts/../main.inp", "link.inp", "parts"])
def test_no_input_is_written_over(outcome, tmp_path, out):
    (tmp_path / "link.inp").symlink_to(tmp_path / "main.inp")
    with pytest.raises(UsageError, match="Give -o"):
        outcome.write(tmp_path / out)


def test_a_diff_among_repeated_lines_stays_near_the_change():
    deck = parse_deck("[Source]\n" + " e0 = 1\n proj = proton\n" * 150)
    energies = deck.sources[0].settings.all("e0")
    diff = Outcome(deck, deck.edited(*(Edit.replace(energies[at].value, "2") for at in (70, 71)))).diff()
    assert sum(line[0] in "+-" for line in diff.splitlines()[2:]) <= 6


def test_another_file_is_not_taken_for_an_include(outcome, tmp_path):
    (tmp_path / "parts/same.inp").write_text(" proj = neutron\n")
    with pytest.raises(UsageError, match="would be another file"):
        outcome.write(tmp_path / "parts/new.inp")
    assert not (tmp_path / "parts/new.inp").exists()
