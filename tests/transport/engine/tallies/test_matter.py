"""Tallies in matter, against attenuation laws, Bethe's formula and the conservation of energy."""

from math import erf, pi, sqrt

import numpy as np
import pytest

from deckwright.phits import parse_deck
from deckwright.transport import trial

pytestmark = [pytest.mark.engine, pytest.mark.xdist_group("matter")]

ANY_ENERGY = [0, 1e4]
COLUMN = {"x": [-50, 50], "y": [-50, 50]}
UNCOLLIDED = "ctmin(1) = 0\nctmax(1) = 0"
MEV_PER_GRAM = 1.602176634e-10  # in Gy


def read(run, name, particle=None):
    table = run.tally(f"{name}.out").frame()
    return table[table.particle == particle] if particle else table


def total(run, name, particle=None):
    return read(run, name, particle).value.sum()


def exactly(expected):
    """To the five digits of a file."""
    return pytest.approx(expected, rel=2e-4, abs=1e-12)


PHOTONS, LINE = 40_000, 0.662
LEAD_PER_CM = 1.25  # NIST XCOM, with coherent scattering
DEPTHS = [0, 0.25, 0.5, 1, 2]
PULSES = np.round(np.arange(0, 0.8, 0.002), 3).tolist()  # the line lies on an edge
KINDS = ("photoelec", "compton", "atomic", "all", "nuclear", "brems", "knockelec")


@pytest.fixture(scope="module")
def lead(geant4, deck, tally):
    """Photons on 2 cm of lead, inside enough lead to stop all that come out."""

    def deposit(name, **settings):
        return tally("T-Deposit", name, **{"output": "dose", "unit": 2, "axis": "reg"} | settings)

    def pulses(name, **settings):
        return deposit(name, output="deposit", unit=3, e=PULSES, axis="eng", **settings)

    def events(name, **settings):
        return tally("T-Interact", name, **{"e": ANY_ENERGY, "unit": 1, "axis": "reg"} | settings)

    def made(name, **settings):
        return tally("T-Product", name, reg=1, e=ANY_ENERGY, unit=1, axis="reg", output="atomic", **settings)

    straddling = {**COLUMN, "z": [-1, 1, 2], "axis": "z", "unit": 1}
    first = {"part": "photon", "output": "all", "more": "ctmin(2) = 1\nctmax(2) = 1"}
    sections = [
        "[Counter]\ncounter = 1\nreg coll rayl\nall 1 1\ncounter = 2\npart = photon\nreg coll\n{ 1 - 3 } 1",
        "counter = 3\npart = photon\nreg phel cmpt\n1 1 1",
        "[Volume]\nreg vol\n1 4",
        tally("T-Track", "uncollided", **COLUMN, z=DEPTHS, e=ANY_ENERGY, unit=4, axis="z", more=UNCOLLIDED),
        tally("T-Cross", "through", **COLUMN, z=DEPTHS, output="current", unit=1, axis="z", more=UNCOLLIDED),
        tally(
            "T-Cross", "full-energy", **COLUMN, z=[2], output="current", unit=1, axis="z", more="ctmax(3) = 0"
        ),
        events("first", **first, r=[0, 1], z=DEPTHS, axis="z"),
        events("first-boxes", **first, **COLUMN, z=DEPTHS, axis="z"),
        events("first-spectrum", **first, reg=1, e=[0, 0.6, 0.7], unit=2, axis="eng"),
        *(events(kind, reg=1, output=kind, part="photon electron") for kind in KINDS),
        made("made", part="photon electron", primary=0),
        made("made-or-left", part="photon electron"),
        deposit("whole", reg="( all )", part="all electron photon"),
        deposit("by-box", x=[-50, 0, 50], y=[-50, 0.1, 50], z=[-50, 0.3, 50], axis="z"),
        deposit("by-ring", r=[0, 0.1, 1, 50], z=[-50, 0.3, 50], axis="r"),
        *(deposit(f"dose-{unit}", reg=1, unit=unit) for unit in (0, 1, 2, 5)),
        deposit("only-slab", **straddling, more="material = 1\n1"),
        deposit("not-wall", **straddling, more="material = -1\n2\nvolmat = 0"),
        pulses("sharp", reg="( all )"),
        pulses("sharp-box", x=[-99, 99], y=[-99, 99], z=[-50, 50]),
        pulses("sharp-can", r=[0, 99], z=[-50, 50]),
        pulses("blurred", reg="( all )", dresol=0.006, dfano=1e-4),
        pulses("escapes", reg=1, part="electron"),
        pulses("own", reg=1, part="electron photon", deposit=1),
    ]
    return geant4(
        deck(
            *sections,
            source=f"s-type = 1\nproj = photon\ne0 = {LINE}\nz0 = -0.5\nz1 = -0.5\ndir = 1",
            parameters="negs = 1",
            histories=PHOTONS,
            materials="mat[1] Pb 1\nmat[2] Pb 1",
            surfaces="1 rpp -50 50 -50 50 0 2\n2 rpp -51 51 -51 51 -2 3",
            cells="1 1 -11.35 -1\n2 0 1 -2\n3 2 -11.35 2 -99",
        )
    )


def within_statistics(table, expected):
    """Three standard errors, and a hundredth for the cross section."""
    return bool((abs(table.value / expected - 1) < 3 * table.rel_err + 0.01).all())


def test_uncollided_photons_fall_exponentially(lead):
    left = np.exp(-LEAD_PER_CM * np.array(DEPTHS))
    assert within_statistics(read(lead, "uncollided"), -np.diff(left) / LEAD_PER_CM)
    assert within_statistics(read(lead, "through"), left / 1e4)


def test_rayleigh_scattering_counts_as_a_collision(lead):
    """It is 6% of the cross section, and a counter without it keeps those photons."""
    assert total(lead, "full-energy") / read(lead, "through").value.iloc[-1] == pytest.approx(1.16, abs=0.04)


def test_first_collisions_are_what_the_beam_loses(lead):
    lost = -np.diff(read(lead, "through").value) * 1e4
    assert (read(lead, "first").value * pi * np.diff(DEPTHS)).tolist() == pytest.approx(lost, rel=1e-3)
    assert (read(lead, "first-boxes").value * 1e4 * np.diff(DEPTHS)).tolist() == pytest.approx(lost, rel=1e-3)
    assert read(lead, "first-spectrum").value.tolist() == exactly([0, lost.sum() / 4 / 0.1])


def test_the_error_of_a_count_is_binomial(lead):
    table = read(lead, "through").iloc[1:]
    share = table.value * 1e4
    assert table.rel_err.tolist() == pytest.approx(np.sqrt((1 - share) / share / PHOTONS), abs=1e-4)


def test_kinds_of_interaction_and_their_products(lead):
    photon, electron = (
        {kind: 4 * total(lead, kind, name) for kind in KINDS} for name in ("photon", "electron")
    )
    assert photon["all"] == photon["atomic"] > photon["photoelec"] + photon["compton"] > 0.85 * photon["all"]
    assert photon["nuclear"] == photon["brems"] == electron["compton"] == 0
    assert electron["all"] == exactly(electron["brems"] + electron["knockelec"])
    electrons = photon["photoelec"] + photon["compton"] + electron["knockelec"]
    assert total(lead, "made", "electron") == pytest.approx(electrons, rel=0.01)
    scattered = total(lead, "made-or-left", "photon") - total(lead, "made", "photon")
    assert scattered == pytest.approx(photon["all"] - photon["photoelec"], rel=1e-3)


def test_every_mesh_holds_all_the_energy(lead):
    assert [total(lead, name, "all") for name in ("whole", "by-box", "by-ring")] == exactly([LINE] * 3)


def test_where_electrons_move_photons_deposit_nothing(lead):
    assert [total(lead, "whole", name) for name in ("electron", "photon")] == exactly([LINE, 0])


def test_units_of_dose(lead):
    energy = total(lead, "dose-2")
    assert total(lead, "dose-1") == exactly(energy / 4)
    assert total(lead, "dose-5") / 1.602176634e-13 == exactly(energy / 4e-6)
    assert total(lead, "dose-0") / MEV_PER_GRAM == exactly(energy / 4 / 11.35)


def test_a_bin_has_the_volume_of_its_chosen_materials(lead):
    whole_bins = read(lead, "not-wall").value.to_numpy()
    assert whole_bins @ [2e4, 1e4] == exactly(total(lead, "dose-2"))
    assert read(lead, "only-slab").value.tolist() == pytest.approx(whole_bins * [2, 1], rel=0.01)


@pytest.mark.parametrize("name", ["sharp", "sharp-box", "sharp-can"])
def test_a_fully_absorbed_line_fills_one_bin(lead, name):
    table = read(lead, name)
    assert table[table.value > 0][["eng_low", "value"]].to_numpy().tolist() == [[LINE, 1]]


def test_resolution_gives_a_gaussian(lead):
    sigma = sqrt(0.006**2 + 1e-4 * LINE)
    expected = np.diff([erf((edge - LINE) / sigma / sqrt(2)) / 2 for edge in PULSES])
    assert read(lead, "blurred").value.tolist() == pytest.approx(expected, rel=1e-3, abs=1e-6)


def test_pulses_average_to_the_deposit(lead):
    table = read(lead, "escapes", "all")
    assert (table.value * table.eng_low).sum() == pytest.approx(total(lead, "dose-2"), abs=0.001)
    assert table.value.tolist() == read(lead, "escapes", "electron").value.tolist()
    assert table.value.tolist() == read(lead, "own", "electron").value.tolist()
    assert total(lead, "own", "photon") == 0


def bethe(energy):
    """MeV/cm of a proton in water, with I = 75 eV."""
    gamma = 1 + energy / 938.272
    beta2 = 1 - gamma**-2
    return 0.307075 * 0.55509 / beta2 * (np.log(2 * 0.510999e6 * beta2 * gamma**2 / 75) - beta2)


def proton_energies(depths):
    energies = np.linspace(100, 5, 20_000)
    return np.interp(depths, np.cumsum(95 / 20_000 / bethe(energies)), energies)


LETS, SLICES = [0.1, 0.8, 1, 2], np.round(np.arange(0, 6.1, 0.2), 1).tolist()
UNREACTED = "chmax(1) = 0"


@pytest.fixture(scope="module")
def protons(geant4, deck, tally):
    """100 MeV protons in 6 cm of water. Most tallies keep only the histories without a nuclear reaction."""
    slab = {"reg": 1, "more": f"volume\nreg vol\n1 2\n{UNREACTED}"}
    column = {**COLUMN, "z": SLICES, "axis": "z", "more": UNREACTED}
    reactions = {"reg": 1, "e": ANY_ENERGY, "unit": 1, "axis": "reg"}
    dose = "multiplier = all\nmat mset1\nall ( 1 -250 )"
    sections = [
        "[Counter]\ncounter = 1\nreg coll\n1 1\ncounter = 2\nreg nucl\n1 1",
        "[Multiplier]\nnumber = -250\ninterpolation = lin\nne = 2\n0 0\n200 200",
        tally("T-Product", "kept", **reactions | {"reg": 3}, output="source", more=UNREACTED),
        tally("T-Deposit", "depth", **column, output="dose", unit=2, part="proton"),
        tally(
            "T-Track", "slowing", **slab, e=[50, 60, 70, 80, 90, 95, 99], unit=2, axis="eng", part="proton"
        ),
        tally(
            "T-Track",
            "energy",
            **column | {"more": f"{UNREACTED}\n{dose}"},
            e=[0, 200],
            unit=4,
            part="proton",
        ),
        *(tally("T-LET", f"let-{unit}", **slab, l=LETS, unit=unit, axis="let") for unit in range(1, 15)),
        tally("T-LET", "let-r", r=[0, 1], z=[0, 6], l=LETS, unit=11, axis="let", more=UNREACTED),
        tally("T-LET", "let-z", **column, l=LETS, unit=5),
        tally("T-LET", "let-dense", **slab, l=[2 * edge for edge in LETS], unit=5, axis="let", letmat=2),
        *(
            tally("T-Interact", kind, **reactions, output=kind, part="proton", more="ctmax(2) = 1")
            for kind in ("nuclear", "elastic")
        ),
        tally("T-Product", "recoils", **reactions, output="elastic", primary=0, more="ctmax(2) = 1"),
        tally("T-Product", "fragments", **reactions, output="nonela", part="nucleus O 16O alpha neutron"),
    ]
    return geant4(
        deck(
            *sections,
            source="s-type = 1\nproj = proton\ne0 = 100\nz0 = -1\nz1 = -1\ndir = 1",
            parameters="emin(2) = 20",
            histories=3000,
            materials="mat[1] H 2 O 1\nmat[2] H 2 O 1",
            surfaces="1 rpp -50 50 -50 50 0 6\n2 rpp -1 1 -1 1 -90 -89",
            cells="1 1 -1 -1\n2 2 -2 -2\n3 0 1 2 -99",
        )
    )


def of_kept(run, name):
    return read(run, name).value.to_numpy() / total(run, "kept")


def test_depth_dose_has_no_staircase(protons):
    assert 0.75 < total(protons, "kept") < 0.95
    assert of_kept(protons, "depth") == pytest.approx(-np.diff(proton_energies(SLICES)), rel=0.015)


def test_the_slowing_down_spectrum_is_the_inverse_stopping_power(protons):
    table = read(protons, "slowing")
    expected = 1 / bethe((table.eng_low + table.eng_high).to_numpy() / 2) / 2
    assert of_kept(protons, "slowing") == pytest.approx(expected, rel=0.01)


def test_a_multiplier_follows_the_energy_along_a_step(protons):
    middles = np.array(SLICES[1:]) - 0.1
    assert of_kept(protons, "energy") == pytest.approx(0.2 * proton_energies(middles), rel=0.015)


@pytest.mark.parametrize("unit", range(1, 15))
def test_let_units(protons, unit):
    stopping = bethe(proton_energies(np.arange(0.0005, 6, 0.001)))
    weights = 0.001 * (np.ones_like(stopping) if unit % 2 else stopping)
    expected = np.histogram(stopping / 10, LETS, weights=weights)[0]
    if unit > 12:
        found, expected = (
            read(protons, f"let-{unit}").value,
            expected / expected.sum() / np.diff(np.log(LETS)),
        )
    else:
        widths = [np.diff(LETS), np.diff(np.log(LETS)), 1][(unit - 1) // 2 % 3]
        found, expected = of_kept(protons, f"let-{unit}"), expected / widths / (2 if unit > 6 else 1)
    assert list(found) == pytest.approx(expected, rel=0.02)


def test_let_by_depth_and_in_another_material(protons):
    by_depth = read(protons, "let-z").groupby("let_low").value.sum()
    assert by_depth.tolist() == pytest.approx(read(protons, "let-5").value.tolist(), rel=1e-3)
    assert (read(protons, "let-r").value * 6 * pi).tolist() == pytest.approx(by_depth.tolist(), rel=1e-3)
    assert read(protons, "let-dense").value.tolist() == pytest.approx(by_depth.tolist(), rel=0.01)


def test_nuclear_reactions_and_their_products(protons):
    assert total(protons, "nuclear") + total(protons, "elastic") == pytest.approx(
        1 - total(protons, "kept"), 1e-3
    )
    assert total(protons, "recoils") == pytest.approx(total(protons, "elastic"), rel=0.02)
    made = read(protons, "fragments").set_index("particle").value
    assert made["nucleus"] > made["O"] > made["16O"] > 0
    assert min(made["alpha"], made["neutron"]) > 0


def test_phits_tools_reads_them(lead, protons, phits_tools_agrees):
    for path in (*lead.folder.glob("*.out"), *protons.folder.glob("*.out")):
        phits_tools_agrees(path)


def test_energies_of_ions_per_nucleon(geant4, deck, tally):
    spectrum = tally(
        "T-Track", "ions", reg=1, e=[0, 50, 150, 1250], unit=2, axis="eng", part="C 12C 13C alpha"
    )
    for setting, expected in {"": [0, 0, 100 / 1100], "imevperu = 1": [0, 1, 0]}.items():
        run = geant4(
            deck(spectrum, source="s-type = 1\nproj = 12C\ne0 = 100", parameters=setting, histories=2)
        )
        assert read(run, "ions").value.tolist() == exactly([*expected, *expected, *[0] * 6])


def test_stopped_positrons_annihilate_and_muons_decay(geant4, deck, tally):
    each = {"reg": 1, "e": ANY_ENERGY, "unit": 1, "axis": "reg"}
    run = geant4(
        deck(
            tally("T-Interact", "decays", **each, output="decay", part="muon+"),
            tally("T-Product", "positrons", **each, output="decay", part="positron"),
            tally("T-Interact", "pairs", **each, output="pairprod"),
            tally("T-Interact", "annihilations", **each, output="annih"),
            tally("T-Track", "ambient", **each, more="multiplier = all\npart = photon\nall ( 1 -200 )"),
            source="s-type = 1\nproj = muon+\ne0 = 5",
            parameters="negs = 1\nemin(2) = 20",
            materials="mat[1] Pb 1",
            cells="1 1 -11.35 -99",
        )
    )
    # The positrons radiate photons above 10 MeV, where the published H*(10) ends.
    assert ["ambient.out" in warning for warning in run.outcome.warnings] == [True]
    assert total(run, "decays") == total(run, "positrons") == 1
    assert total(run, "annihilations") == exactly(1 + total(run, "pairs"))


def test_neutron_recoils_count_as_kerma_unless_events_are_asked_for(geant4, deck, tally):
    each = {"reg": 1, "axis": "reg"}
    sections = [
        tally("T-Deposit", "dose", **each, output="dose", unit=2, part="neutron proton"),
        tally("T-Interact", "captures", **each, e=ANY_ENERGY, unit=1, output="absorption", part="neutron"),
    ]
    for mode, expected in {0: [1, 0], 2: [0, 1]}.items():
        text = deck(
            *sections,
            source="s-type = 1\nproj = neutron\ne0 = 1",
            parameters=f"e-mode = {mode}",
            histories=20,
            materials="mat[1] 1H 1",
            cells="1 1 -1 -99",
        )
        run = geant4(text)
        assert read(run, "dose").value.tolist() == pytest.approx(expected, abs=0.01)
        assert total(run, "captures") == 1


def test_thermal_fission(geant4, deck, tally):
    """Of thermal neutrons that U-235 absorbs, 585 in 684 split it, and each fission frees 2.43."""
    first = {"reg": 1, "e": ANY_ENERGY, "unit": 1, "axis": "reg", "part": "neutron", "more": "ctmax(1) = 1"}
    run = geant4(
        deck(
            *(
                tally("T-Interact", kind, **first, output=kind)
                for kind in ("fission", "absorption", "nuclear")
            ),
            tally("T-Product", "freed", **first, output="fission"),
            "[Counter]\ncounter = 1\nreg fiss iels\n1 1 1",
            source="s-type = 1\nproj = neutron\ne0 = 2.53e-8",
            histories=2000,
            materials="mat[1] 235U 1",
            cells="1 1 -19 -99",
            radius=0.5,
        )
    )
    assert [total(run, "nuclear"), total(run, "fission") + total(run, "absorption")] == exactly([1, 1])
    assert total(run, "fission") == pytest.approx(585 / 684, abs=0.03)
    assert total(run, "freed") / total(run, "fission") == pytest.approx(2.43, rel=0.04)


def test_scattered_electrons_cross_planes_as_they_cross_cells(geant4, deck, tally):
    """The planes at 0.3 and 0.5 cm are also boundaries of cells, the second of the outer void."""
    planes = {**COLUMN, "z": [0.2, 0.3, 0.5], "part": "electron", "unit": 1, "axis": "z", "factor": 1e4}
    pairs = "4\n1 3 1\n3 99 1\n3 1 1\n99 3 1"
    text = deck(
        *(tally("T-Cross", output, **planes, output=output) for output in ("flux", "f-curr", "b-curr")),
        tally("T-Cross", "pairs", reg=pairs, output="current", part="electron", unit=1, axis="reg"),
        tally("T-Track", "thin", **planes | {"z": [0.199, 0.201]}, e=ANY_ENERGY),
        source="s-type = 1\nproj = electron\ne0 = 2\nz0 = 0.01\nz1 = 0.01\ndir = 1",
        parameters="negs = 1",
        histories=5000,
        materials="mat[1] H 2 O 1",
        surfaces="1 rpp -9 9 -9 9 0 0.5\n2 pz 0.3",
        cells="1 1 -1 -1 -2\n3 1 -1 -1 2\n99 -1 1",
    )
    run = geant4(text.replace("\n99 -1 99", ""))
    by_plane = [*read(run, "f-curr").value[1:], *read(run, "b-curr").value[1:]]
    assert by_plane == pytest.approx(read(run, "pairs").value.tolist(), abs=5e-4)
    flux = read(run, "flux")  # one grazing crossing moves it by a few percent
    assert flux.value[0] == pytest.approx(total(run, "thin"), rel=max(0.02, 2 * flux.rel_err[0]))


def test_a_uniform_field_is_the_same_on_every_mesh(geant4, deck, tally):
    rings = {"r": [0, 1, 2, 4, 6], "z": [-6, -2, 0, 1, 6], "unit": 1, "factor": 100 * pi}
    boxes = {axis: [-5, -1, 2, 5] for axis in "xyz"} | {"unit": 1, "factor": 100 * pi}
    turned = "0.2 0 0  0.8 0 -0.6  0 1 0  0.6 0 0.8  1"
    run = geant4(
        deck(
            tally("T-Track", "rings", **rings, e=ANY_ENERGY, axis="rz", trcl=turned),
            tally("T-Track", "boxes", **boxes, e=ANY_ENERGY, axis="yz"),
            tally("T-Cross", "surfaces", **rings, output="flux", axis="z", trcl=turned),
            tally("T-Cross", "cans", **rings, output="current", enclos=1, axis="rz"),
            source="s-type = 9\nproj = photon\ne0 = 1\nr1 = 10\nr2 = 10\ndir = -all",
            histories=200_000,
        )
    )
    for name, expected in {"rings": 1, "boxes": 1, "surfaces": 1, "cans": 0.5}.items():
        table = read(run, name)
        assert (abs(table.value - expected) < 4.5 * table.rel_err * table.value).all()
        assert table.value.mean() == pytest.approx(expected, rel=0.015)


def test_an_isotropic_source_and_the_spread_over_seeds(geant4, deck, tally):
    """Scattered photons score many times in a bin, so errors that ignored histories would be too small."""
    text = deck(
        tally("T-Track", "track", r=[0, 4, 8, 16], z=list(range(-20, 21, 4)), e=ANY_ENERGY, unit=1, axis="z"),
        tally("T-Cross", "out", reg="1\n1 2 1", output="flux", unit=1, axis="reg", more="ctmax(1) = 0"),
        "[Counter]\ncounter = 1\nreg coll\nall 1",
        source="s-type = 1\nproj = photon\ne0 = 0.2\ndir = all",
        histories=2000,
        materials="mat[1] H 2 O 1",
        surfaces="1 so 2",
        cells="1 0 -1\n2 1 -1 1 -99",
        radius=30,
    )
    runs = [geant4(text, seed=seed) for seed in range(1, 13)]
    assert [total(run, "out") for run in runs] == exactly([1] * len(runs))
    tables = [read(run, "track") for run in runs]
    values = np.array([table.value for table in tables])
    reported = np.mean([(table.value * table.rel_err) ** 2 for table in tables], axis=0)
    assert sqrt(np.mean(values.var(axis=0, ddof=1) / reported)) == pytest.approx(1, abs=0.15)


def test_nothing_is_deposited_in_a_void(geant4, deck, tally):
    """Geant4's vacuum is a thin gas. What a proton loses in it would hide that these tallies are empty."""
    void = {"reg": 2, "axis": "reg"}
    sections = {
        "energy": ("T-Deposit", void | {"output": "dose", "unit": 2}),
        "dose": ("T-Deposit", void | {"output": "dose", "unit": 0}),
        "mesh": ("T-Deposit", {"r": [0, 1], "z": [2, 3, 4], "axis": "z", "output": "dose", "unit": 1}),
        "pulses": ("T-Deposit", void | {"output": "deposit", "unit": 3, "e": [0, 1, 200], "axis": "eng"}),
        "let": ("T-LET", void | {"unit": 2, "l": [0, 1, 100], "axis": "let"}),
        "water": ("T-Deposit", {"reg": 1, "axis": "reg", "output": "dose", "unit": 2}),
    }
    text = deck(
        *(tally(kind, name, **settings) for name, (kind, settings) in sections.items()),
        source="s-type = 1\nproj = proton\ne0 = 100",
        materials="mat[1] H 2 O 1",
        surfaces="1 so 1",
        cells="1 1 -1 -1\n2 0 1 -99",
    )
    run = geant4(text)
    found = trial.inspect(parse_deck(text), run.folder)
    empty = {each.file for each in found if "empty" in [problem.code for problem in each.problems]}
    assert empty == {f"{name}.out" for name in sections if name != "water"}
    assert total(run, "water") == pytest.approx(7.5, rel=0.25)  # NIST PSTAR: 7.3 MeV/cm, and rising
