"""What leaves the page as a file."""

import io
import zipfile

import pytest

from deckwright.report import archive
from deckwright.report.text import cell, printable


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\n=1", "＝1", "-1e3*A1", "-"])
def test_a_formula_becomes_text(text):
    assert cell(text) == f"'{text}"


@pytest.mark.parametrize("value", [-1.5, -3, None, "-1.5", "-2e-07", "+3", "e+ e-", "1/cm²", "two\nlines"])
def test_numbers_and_words_stay_as_they_are(value):
    assert cell(value) == value


def test_nothing_in_a_cell_starts_another():
    assert [cell("a\r=1"), cell("\t=1"), cell("\x1b[2J")] == ["a =1", "' =1", "�[2J"]


def test_text_cannot_change_its_direction():
    assert printable("10 µm\n\u202e01") == "10 µm\n�01"


def test_an_archive_names_what_is_too_large_for_it(tmp_path):
    (tmp_path / "summary.csv").write_text("small")
    (tmp_path / "events").write_text("large" * 10)
    found = zipfile.ZipFile(io.BytesIO(archive.zipped(tmp_path, "study", largest=10)))
    assert found.namelist() == ["study/summary.csv", "study/too_large.txt"]
    assert found.read("study/too_large.txt").decode() == f"{tmp_path / 'events'}\n"
