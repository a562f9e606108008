import pytest

from deckwright.phits import check, parse_deck

DECK = """\
[ Title ]
Protons in water
[ Parameters ]
 maxcas = 100
 maxbch = 2
[ Source ]
 s-type = 1
 proj = proton
 e0 = 150   # MeV
 z0 = -20
 z1 = -20
[ Material ]
 mat[1] H 2 O 1
[ Surface ]
 1 rpp -5 5 -5 5 0 20
 9 so 100
[ Cell ]
 1 1 -1.0 -1
 2 0 -9 #1
 3 -1 9
[ T-Track ]
 mesh = r-z
 r-type = 1
 nr = 1
   0 5
 z-type = 2
 nz = 20
 zmin = 0
 zmax = 20
 e-type = 3
 ne = 10
 emin = 1
 emax = 200
 part = proton
 unit = 1
 axis = z
 file = track.out
[ End ]
"""


@pytest.fixture(scope="session")
def sound():
    return DECK


@pytest.fixture(scope="session")
def found():
    """The findings of the sound deck after one replacement, or of any text."""

    def findings(old, new=None):
        assert new is None or old in DECK
        return check(parse_deck(old if new is None else DECK.replace(old, new, 1)))

    return findings
