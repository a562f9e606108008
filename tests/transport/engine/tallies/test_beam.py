"""A slanting pencil beam in a void. Every history is the same, so every bin has an exact value."""

from math import log, pi

import numpy as np
import pytest

pytestmark = [pytest.mark.engine, pytest.mark.xdist_group("beam")]

START, HEADING, RATE = np.array([-4.5, 0.5, -5.0]), np.array([0.6, 0, 0.8]), 7.0
X, Y, Z, R = [-4, -1, 0.2, 2, 6], [0, 1, 3], [-4, -2, 0.5, 3, 4], [0, 0.4, 1, 2, 3.5]
E, COSINES, DEGREES = [0.5, 2, 3, 8], [-1, 0, 0.7, 0.9, 1], [0, 30, 45, 180]  # the line lies on an edge
XYZ, RZ = {"x": X, "y": Y, "z": Z}, {"r": R, "z": Z}
WIDE = {"x": [-10, 10], "y": [-1, 1], "z": [0.5]}  # one plane of 40 cm²
WIDTH, LETHARGY, SOLID_ANGLE = 1, log(3 / 2), 2 * pi * 0.2
SPECTRAL = [1, WIDTH, LETHARGY]
OWN_TABLES = {"log": 20, "lin": 20, "xlog": 25, "ylog": 10 * 4 ** (1 / 3), "glow": 10, "ghigh": 40}
H10, EFFECTIVE_AP, EFFECTIVE_ISO = 8.6, 7.48, 5.91  # pSv cm² of 2 MeV photons, in ICRP 74 and 116


def multiplier(sets, *more):
    return "\n".join(["multiplier = all", "part = photon", *more, "mat mset1", f"all {sets}"])


@pytest.fixture(scope="module")
def beam(geant4, deck, tally):
    def track(name, **settings):
        return tally("T-Track", name, **{"e": [0, 10], "unit": 4, "axis": "z"} | settings)

    def cross(name, **settings):
        return tally("T-Cross", name, **{"output": "current", "unit": 1, "axis": "z"} | settings)

    def weighted(name, more):
        return track(name, reg=1, axis="reg", more=more)

    spectrum = {"e": E, "axis": "eng"}
    born = {"reg": 1, "output": "source", "a": COSINES, "more": "volume\nreg vol\n1 5"}
    sections = [
        *(track(f"xyz-{axis}", **XYZ, axis=axis, unit=1) for axis in ("x", "y", "z", "xy", "yz", "xz")),
        *(track(f"rz-{axis}", **RZ, axis=axis, unit=1) for axis in ("r", "z", "rz")),
        *(track(f"form-{form}", **XYZ, axis="xz", unit=1, more=f"2d-type = {form}") for form in (1, 4, 5)),
        track("off-axis", **RZ, x0=1, y0=0.25),
        track("turned", **XYZ, trcl="1 0 0  0.8 0 -0.6  0 1 0  0.6 0 0.8  1"),
        track("on-edge", x=[-9, 9], y=[0.1, 0.3, 0.5, 0.7], z=[0, 4], axis="y"),
        track("first", **XYZ, unit=1, axis="x", more="axis = yz\nfile = sub/second.txt"),
        *(track(f"track-{unit}", reg="( 1 2 ) all", **spectrum, unit=unit) for unit in (1, 2, 3, 4)),
        track("parts", reg=2, axis="reg", part="electron photon ( photon 12C ) -photon -( 11 2112 ) 22"),
        track("doubled", reg=2, axis="reg", factor=2),
        track("peaked", **XYZ, factor=-3),
        *(cross(f"cross-{unit}", **WIDE, **spectrum, a=COSINES, unit=unit) for unit in range(1, 7)),
        cross("degrees", **WIDE, degrees=DEGREES, output="oa-curr", unit=4, axis="the"),
        cross("from-x", **WIDE, a=COSINES, iangform=1, output="a-flux", axis="cos"),
        *(cross(f"planes-{axis}", **XYZ, axis=axis, output="flux") for axis in ("z", "x", "xy")),
        *(cross(f"rings-{output}", **RZ, output=output) for output in ("flux", "f-curr", "b-curr")),
        cross("rings-r", **RZ, output="flux", axis="r"),
        cross("box-in", x=[-1, 9], y=[0, 1], z=[-4, 3], enclos=1, output="f-curr", axis="xz"),
        cross("can", r=[0, 9], z=[-4, 3], enclos=1, output="flux"),
        cross("pairs", reg="3\nr-from r-to area\n1 2 4\n2 1 4\n( 1 2 ) ( 1 2 ) 8", output="flux", axis="reg"),
        cross("pairs-eng", reg="2\n2 99 1\n( 1 2 ) 2 2", **spectrum),
        *(
            tally("T-Product", f"born-{unit}", **spectrum, unit=unit, **born)
            for unit in (*range(1, 7), *range(21, 27))
        ),
        tally("T-Product", "born-at", x=[-5, -4, 0], y=Y, z=[-5, 0], e=E, output="source", unit=2, axis="x"),
        tally("T-Product", "born-in", r=[0, 4, 5], z=[-6, -4], e=[0, 9], output="source", unit=2, axis="r"),
        weighted("ambient", multiplier("( 3 -200 )")),
        weighted("held", multiplier("( 1 -200 )", "emax = 1")),
        weighted("sets", multiplier("( 1 -202 ) ( 1 -203 )")),
        *(weighted(f"own-{form}", multiplier(f"( 1 {-250 - at} )")) for at, form in enumerate(OWN_TABLES)),
        *(
            f"[Multiplier]\nnumber = {-250 - at}\ninterpolation = {form}\nne = 2\n1 10\n4 40"
            for at, form in enumerate(OWN_TABLES)
        ),
        *(
            track(f"counted-{n}", reg="1 2", axis="reg", more=f"ctmin(2) = {n}\nctmax(2) = {n}")
            for n in (1, 14)
        ),
        *(track(f"history-{n}", reg=1, axis="reg", more=f"chmin(2) = {n}") for n in (14, 15)),
        "[Counter]\ncounter = 1\n*part = photon\nreg in\nall 5\ncounter = 2\nreg in out\n1 1 3\n2 10 0",
        "[Volume]\nreg vol\n1 2",
    ]
    source = "s-type = 1\nproj = photon\ne0 = 2\nx0 = -4.5\ny0 = 0.5\nz0 = -5\nz1 = -5\ndir = 0.8\nphi = 0"
    return geant4(
        deck(
            *sections,
            source=f"totfact = {RATE}\n{source}",
            histories=4,
            surfaces="1 pz 3\n2 rpp -50 50 -50 50 -50 11",
            cells="1 0 -2 -1\n2 0 -2 1 vol=6\n99 -1 2",
        ).replace("\n99 -1 99", "")
    )


def values(run, name, **where):
    table = run.tally(name if "." in name else f"{name}.out").frame()
    for column, wanted in where.items():
        table = table[table[column] == wanted]
    order = [f"{axis}_low" for axis in ("x", "y", "r", "z") if f"{axis}_low" in table]
    return (table.sort_values(order, kind="stable") if order else table).value.to_numpy() / RATE


def lengths(edges, coordinates=lambda points: points):
    """Track length in each bin, from points at every micrometre of the beam."""
    points = START + np.arange(0.5e-4, 20, 1e-4)[:, None] * HEADING
    return np.histogramdd(coordinates(points), [np.array(axis, float) for axis in edges])[0] * 1e-4


def cylindrical(x0=0.0, y0=0.0):
    return lambda points: np.c_[np.hypot(points[:, 0] - x0, points[:, 1] - y0), points[:, 2]]


def near(expected):
    return pytest.approx(np.ravel(expected), rel=1e-3, abs=1e-9)


@pytest.mark.parametrize(
    "name",
    [
        *(f"xyz-{axis}" for axis in ("x", "y", "z", "xy", "yz", "xz")),
        "form-1",
        "form-4",
        "form-5",
        "first",
        "sub/second.txt",
    ],
)
def test_fluence_in_boxes(beam, name):
    volumes = np.einsum("i,j,k", *map(np.diff, (X, Y, Z)))
    assert values(beam, name) == near(lengths([X, Y, Z]) / volumes)


@pytest.mark.parametrize("axis", ["r", "z", "rz"])
def test_fluence_in_rings(beam, axis):
    volumes = np.outer(pi * np.diff(np.square(R)), np.diff(Z))
    assert values(beam, f"rz-{axis}") == near(lengths([R, Z], cylindrical()) / volumes)


def test_a_mesh_can_be_moved_and_turned(beam):
    assert values(beam, "off-axis") == near(lengths([R, Z], cylindrical(1, 0.25)))
    axes = np.array([[0.8, 0, -0.6], [0, 1, 0], [0.6, 0, 0.8]])
    assert values(beam, "turned") == near(lengths([X, Y, Z], lambda points: (points - [1, 0, 0]) @ axes.T))


def test_a_beam_on_an_edge_falls_in_the_bin_above(beam):
    assert values(beam, "on-edge") == near([0, 0, 5])


@pytest.mark.parametrize("unit", [1, 2, 3, 4])
def test_track_units_by_region(beam, unit):
    # Cells ( 1 2 ), 1 and 2. The volumes come from the cell's card and from [Volume].
    expected = np.array([20, 10, 10]) / (1 if unit == 4 else np.array([8, 2, 6]) * SPECTRAL[unit - 1])
    assert values(beam, f"track-{unit}") == near(np.outer(expected, [0, 1, 0]))


def test_groups_of_particles(beam):
    table = beam.tally("parts.out").frame()
    names = ["electron", "photon", "(photon 12C)", "not photon", "not (11 2112)", "22"]
    assert table.particle.tolist() == names
    assert table.value.tolist() == near(RATE * np.array([0, 10, 10, 0, 10, 10]))


def test_factors(beam):
    assert values(beam, "doubled") == near(20)
    expected = lengths([X, Y, Z])
    assert RATE * values(beam, "peaked") == near(3 * expected / expected.max())


@pytest.mark.parametrize("unit", range(1, 7))
def test_cross_units(beam, unit):
    expected = 1 / 40 / SPECTRAL[(unit - 1) % 3] / (SOLID_ANGLE if unit > 3 else 1)
    assert values(beam, f"cross-{unit}") == near(expected * np.outer([0, 0, 1, 0], [0, 1, 0]))


def test_angles(beam):
    assert values(beam, "degrees") == near([0, 1 / 40 / (pi * (3**0.5 - 2**0.5)), 0])
    assert values(beam, "from-x") == near([0, 1 / 40 / 0.8, 0, 0])


def at_depths(depths):
    return START + ((np.array(depths) - START[2]) / HEADING[2])[:, None] * HEADING


@pytest.mark.parametrize("axis", ["z", "x", "xy"])
def test_flux_through_planes(beam, axis):
    hits = np.stack([np.histogramdd(point[None, :2], [X, Y])[0] for point in at_depths(Z)], axis=-1)
    assert hits.sum() == len(Z)
    assert values(beam, f"planes-{axis}") == near(hits / 0.8 / np.outer(np.diff(X), np.diff(Y))[..., None])


@pytest.mark.parametrize("name", ["flux", "f-curr", "b-curr", "r"])
def test_crossings_of_rings_and_cylinders(beam, name):
    rings = np.stack([np.histogram(np.hypot(*point[:2]), R)[0] for point in at_depths(Z)], axis=-1)
    rings = rings * {"f-curr": 1, "b-curr": 0}.get(name, 1 / 0.8) / (pi * np.diff(np.square(R)))[:, None]
    walls = np.zeros((len(R) - 1, len(Z) - 1))
    for row, radius in enumerate(R[2:], 1):  # the beam passes 0.5 cm from the axis
        for sense in {"f-curr": [1], "b-curr": [-1]}.get(name, [-1, 1]):
            x = sense * (radius**2 - 0.25) ** 0.5
            weight = 1 if "curr" in name else radius / abs(0.6 * x)
            walls[row] += weight * np.histogram(1 + x / 0.75, Z)[0] / (2 * pi * radius * np.diff(Z))
    table = beam.tally(f"rings-{name}.out").frame().sort_values(["r_low", "z_low"])
    assert walls.any()
    assert table.value[table.z_low == table.z_high].to_numpy() == near(RATE * rings)
    assert table.value[table.r_low == table.r_high].to_numpy() == near(RATE * walls)


def test_enclosing_surfaces(beam):
    assert values(beam, "box-in") == near(1 / (2 * (10 + 70 + 7)))
    assert values(beam, "can") == near(2 / 0.8 / (2 * pi * 81 + 2 * pi * 9 * 7))


def test_boundaries_between_regions(beam):
    assert values(beam, "pairs") == near([1 / 0.8 / 4, 0, 1 / 0.8 / 8])
    assert values(beam, "pairs-eng", reg="2 - 99") == near([0, 1, 0])
    assert values(beam, "pairs-eng", reg="1000001 - 2") == near([0, 0.5, 0])


@pytest.mark.parametrize("unit", [*range(1, 7), *range(21, 27)])
def test_product_units(beam, unit):
    code = unit % 20 - 1
    expected = 1 / (5 if code % 2 else 1) / SPECTRAL[code // 2] / (SOLID_ANGLE if unit > 20 else 1)
    assert values(beam, f"born-{unit}") == near(expected * np.outer([0, 0, 1, 0], [0, 1, 0]))


def test_source_particles_are_scored_where_they_start(beam):
    assert values(beam, "born-at", eng_low=2) == near([1 / 5, 0, 0, 0])
    assert values(beam, "born-in") == near([0, 1 / (9 * pi * 2)])


def test_published_dose_coefficients(beam):
    assert values(beam, "ambient") == near(10 * 3 * H10)
    assert values(beam, "held") == near(10 * 5.2)
    assert values(beam, "sets", mset="1") == near(10 * EFFECTIVE_AP)
    assert values(beam, "sets", mset="2") == near(10 * EFFECTIVE_ISO)
    assert beam.tally("ambient.out").unit == "cm/source × multiplier"


@pytest.mark.parametrize("form", OWN_TABLES)
def test_the_decks_own_multipliers(beam, form):
    assert values(beam, f"own-{form}") == near(10 * OWN_TABLES[form])


def test_counters_of_entries_and_exits(beam):
    assert values(beam, "counted-1") == near([10, 0])
    assert values(beam, "counted-14") == near([0, 10])
    assert values(beam, "history-14") == near(10)
    assert values(beam, "history-15") == near(0)


def test_a_grazing_beam_scores_the_mean_weight_and_is_flagged(geant4, deck, tally, beam):
    plane = tally("T-Cross", "flux", x=[-99, 99], y=[-99, 99], z=[0.01], output="flux", unit=1, axis="z")
    run = geant4(deck(plane, source="s-type = 1\nproj = photon\ne0 = 1\ndir = 0.001", histories=2))
    assert RATE * values(run, "flux") == near(2 / np.sin(np.radians(0.2)) / 198**2)
    assert ["100% of the flux" in warning for warning in run.outcome.warnings] == [True]
    assert beam.outcome.warnings == []


def test_every_file_names_geant4_and_has_no_error(beam):
    for path in beam.folder.glob("*.out"):
        tally = beam.tally(path.name)
        assert (tally.engine, tally.version, tally.histories) == (beam.outcome.engine, None, 4)
        assert all((series.errors == 0).all() for series in tally.series)
        assert path.read_text().splitlines()[1].startswith("# Computed by Geant4")
        assert "\\PHITS" not in path.read_text()


def test_phits_tools_reads_every_file(beam, phits_tools_agrees):
    """It has no axis for several multiplier sets."""
    paths = [path for path in beam.folder.glob("*.out") if not path.stem.endswith(("_err", "sets"))]
    assert len(paths) > 60
    for path in paths:
        phits_tools_agrees(path)
