import pytest

from deckwright.phits import parse_deck
from deckwright.request.questions import Objections
from deckwright.transport.geant4 import model

PENCIL = "s-type = 1\nproj = photon\ne0 = 1"


def _deck(
    *tallies,
    source=PENCIL,
    parameters="",
    histories=100,
    materials="",
    surfaces="",
    cells="1 0 -99",
    radius=100,
):
    return "\n".join(
        [
            f"[Parameters]\nmaxcas = {histories}\nmaxbch = 1\n{parameters}",
            f"[Source]\n{source}",
            f"[Material]\n{materials}" if materials else "",
            f"[Surface]\n{surfaces}\n99 so {radius}",
            f"[Cell]\n{cells}\n99 -1 99",
            *tallies,
            "",
        ]
    )


@pytest.fixture(scope="session")
def deck():
    """The text of a deck: by default, a pencil beam of photons in an empty sphere (surface and cell 99)."""
    return _deck


@pytest.fixture(scope="session")
def by_cell():
    """The text of a tally by cell into NAME.out: `track` for track length in cm, or `deposit` for MeV."""

    def text(name, cells, part="all"):
        head = "[T-Track]\nunit = 4\ne-type = 1\nne = 1\n0 1e5"
        head = "[T-Deposit]\nunit = 2\noutput = dose" if name == "deposit" else head
        return f"{head}\nmesh = reg\nreg = {cells}\npart = {part}\naxis = reg\nfile = {name}.out"

    return text


@pytest.fixture
def translate(tmp_path):
    def translated(text):
        objections = Objections()
        return model.translate(parse_deck(text, tmp_path / "deck.inp"), objections), objections

    return translated
