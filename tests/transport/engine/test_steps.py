"""Tallies that look inside the last step of a charged track."""

import numpy as np
import pytest

pytestmark = pytest.mark.engine

MESH = "mesh = r-z\nr-type = 1\nnr = 1\n0 1\nz-type = 2\nnz = 50\nzmin = 0\nzmax = {depth}"


@pytest.fixture
def in_water(geant4, deck):
    def values(particle, energy, tally):
        text = deck(
            f"{tally}\nfile = t.out",
            source=f"s-type = 1\nproj = {particle}\ne0 = {energy}",
            parameters="emin(2) = 20",
            materials="mat[1] H 2 O 1",
            cells="1 1 -1 -99",
        )
        return geant4(text).tally("t.out").series[0].values

    return values


@pytest.mark.parametrize(
    ("particle", "energy", "depth", "entrance"), [("alpha", 5 / 4, 0.005, 886), ("proton", 2, 0.01, 158.6)]
)
def test_a_short_track_has_its_bragg_curve(in_water, particle, energy, depth, entrance):
    """The entrance stopping powers, in MeV/cm, are those of NIST's ASTAR and PSTAR."""
    tally = f"[T-Deposit]\n{MESH.format(depth=depth)}\noutput = dose\nunit = 2\naxis = z"
    stopping = in_water(particle, energy, tally) / (depth / 50)
    assert stopping[0] == pytest.approx(entrance, rel=0.04)
    assert stopping.max() > 2.2 * stopping[0] and (np.diff(stopping[: stopping.argmax()]) > 0).all()


def test_the_slowing_down_spectrum_of_alphas_is_the_inverse_stopping_power(in_water):
    bins = "e-type = 1\nne = 3\n1.9 2.1 3.9 4.1"
    tally = f"[T-Track]\nmesh = reg\nreg = 1\n{bins}\npart = alpha\nunit = 4\naxis = eng"
    assert 0.2 / in_water("alpha", 5 / 4, tally)[::2] == pytest.approx([1625, 1035], rel=0.04)
