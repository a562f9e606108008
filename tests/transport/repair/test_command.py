import json

import pytest
from typer.testing import CliRunner

from deckwright.cli.commands import app


@pytest.fixture
def repair(tmp_path, monkeypatch):
    """Runs the command on some bytes, and sees that it leaves every input as it was."""
    monkeypatch.chdir(tmp_path)

    def run(data, *options, status=0, out="out.inp"):
        (tmp_path / "deck.inp").write_bytes(data if isinstance(data, bytes) else data.encode())
        before = {path: path.read_bytes() for path in tmp_path.iterdir() if path.name != "out.inp"}
        result = CliRunner().invoke(app, ["repair", "deck.inp", "-o", out, *options])
        assert result.exit_code == status, result.output
        assert before == {path: path.read_bytes() for path in before}
        assert (tmp_path / "out.inp").exists() == (status == 0)
        return json.loads(result.stdout) if "--json" in options else " ".join(result.output.split())

    return run


SAVED = {
    "plain": lambda text: text.encode(),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "Shift-JIS": lambda text: (
        text.replace("histories", "表の履歴ソ").replace("\n", "\r\n").encode("shift_jis")
    ),
    "Latin-1": lambda text: text.replace("depth", "Tiefe, Größe").encode("latin-1"),
    "ragged": lambda text: text.replace(" = ", "\t=\t").replace("\n", "  \n").rstrip().encode(),
}


@pytest.mark.slow
@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_only_the_faulty_bytes_change(repair, sound, tmp_path, saved):
    assert "with no change" in repair(saved(sound))
    assert (tmp_path / "out.inp").read_bytes() == saved(sound)
    repair(saved(sound.replace("maxcas", "maxcsa").replace("[ Surface ]", "Surface ]")))
    assert (tmp_path / "out.inp").read_bytes() == saved(sound)


def test_json_gives_each_change(repair, sound, tmp_path):
    result = repair(sound.replace("proj", "porj"), "--json")
    (change,) = result["changes"]
    assert (result["status"], result["deck"]) == ("done", str(tmp_path / "out.inp"))
    assert (change["line"], change["guess"]) == (15, False)
    assert "'porj' became 'proj'" in change["explanation"]
    assert "+ proj = proton" in result["diff"]


def test_a_question_says_how_to_answer_it(repair, sound, tmp_path):
    deck = sound.replace(" e0 = 150.0\n", "")
    assert "--answer 14.e0=..." in repair(deck, status=3)
    result = repair(deck, "--json", status=3)
    assert (result["status"], result["deck"], result["questions"][0]["key"]) == ("clarify", None, "14.e0")
    assert "Open questions: 14.e0" in repair(deck, "--answer", "15.e0=150", status=2)
    assert "KEY=TEXT" in repair(deck, "--answer", "150", status=2)
    assert "has no line 900" in repair(deck, "--answer", "14.e0=line 900: e0 = 1", status=2)
    assert "is not a number" in repair(deck, "--answer", "14.e0=high", status=3)
    repair(deck, "--answer", "14.e0=150.0")
    assert (tmp_path / "out.inp").read_text() == sound


def test_an_include_is_mended_in_a_copy(repair, sound, tmp_path):
    surfaces = sound[sound.index(" 1 cz") : sound.index("[ Cell ]")]
    deck = sound.replace(surfaces, "infl: {surfaces.inp}\n")
    assert "cannot be read" in repair(deck, status=3)
    (tmp_path / "surfaces.inp").write_text(surfaces.replace("12.5", "12,5").replace("pz 0", "pz"))
    assert repair(deck, "--json", status=3)["questions"][0]["key"] == "surfaces.inp:3"
    result = repair(deck, "--json", "--answer", "surfaces.inp:3=3 pz 0")
    assert result["includes"] == [str(tmp_path / "out-1-surfaces.inp")]
    assert (tmp_path / "out-1-surfaces.inp").read_text() == surfaces
    assert "infl: {out-1-surfaces.inp}" in (tmp_path / "out.inp").read_text()


def test_what_cannot_be_done_writes_nothing(repair, sound, tmp_path):
    (tmp_path / "phits.out").write_text(" There is no cross section table(s) in xsdir\n")
    assert "nuclear data" in repair(sound, "--log", "phits.out", status=1)
    assert "absent.out" in repair(sound, "--log", "absent.out", status=1)
    assert "UTF-16" in repair(sound.encode("utf-16"), status=4)
    assert "never changed" in repair(sound.replace("proj", "porj"), out="deck.inp", status=2)
    assert "not a PHITS deck" in repair("", status=3)
