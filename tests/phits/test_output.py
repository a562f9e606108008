import contextlib
import io
import random
import re
import struct

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from deckwright.cli.commands import app
from deckwright.errors import DeckwrightError, RefusedError
from deckwright.phits import Limits, read_dump, read_summary, read_tally
from deckwright.phits.output.numbers import floats

# The real files have no r-z tally, so these pages follow the manual.
ECHO = """[ T-Track ]
 title = $x_$
 mesh = r-z
 r-type = 1
 nr = 2
   0 1 3
 z-type = 2
 zmin = 0
 zmax = 3
 nz = 3
 unit = 1
 part = neutron
{}
#newpage:
"""
FOOTER = "\n# Information for Restart Calculation\n# bitrseed = 01\n"
PAGES = {
    "axis = rz": "# ( ( data(z,r), z = 1, nz ), r = nr, 1, -1 )\n"
    "hc: y = 2 to 0.5 by 1.5 ; x = 0.5 to 2.5 by 1 ;\n 4 5 6 1\n 2 3\n",
    "axis = rz\n2d-type = 4": "#  r  z  flux  r.err\n"
    + "".join(f"{r} {z + 0.5} {3 * i + z + 1} 0.1\n" for i, r in enumerate((0.5, 2)) for z in range(3)),
    "axis = rz\n2d-type = 5": "# ( ( data(z,r), z = 1, nz ), r = nr, 1, -1 )\n"
    " r/z 0.5 1.5 2.5\n 2 4 5 6\n 0.5 1 2 3\n",
    "axis = z": " newpage:\n".join(
        f"#   no. =  {i + 1}   ir  =  {i + 1}\n#  z-lower z-upper neutron r.err\n"
        + "".join(f"{z} {z + 1} {3 * i + z + 1} 0.1\n" for z in range(3))
        + "\n#   sum over 6\n"
        for i in range(2)
    ),
    "axis = r\nsamepage = z": "# no. = 1  part. = neutron\n# r-lower r-upper z1 r.err z2 r.err z3 r.err\n"
    "0 1 1.0 0.1 0.2+001 0.1 3.0 0.1\n1 3 4 0.1 5 0.1 6 0.1\n",
}


@pytest.mark.slow
@pytest.mark.parametrize("settings", PAGES)
def test_every_layout_gives_the_same_table(tmp_path, settings):
    (path := tmp_path / "t.out").write_text(ECHO.format(settings) + PAGES[settings] + FOOTER)
    result = CliRunner().invoke(
        app, ["tally", str(path), *(["--plot", str(tmp_path / "t.png")] if "\n" not in settings else [])]
    )
    table = pd.read_csv(io.StringIO(result.stdout)).sort_values(["r_low", "z_low"])
    assert [*table.columns[:2], *table.columns[-2:]] == ["page", "particle", "value", "rel_err"]
    assert table.value.tolist() == [1, 2, 3, 4, 5, 6]
    assert (table.r_high.tolist(), table.z_high.tolist()) == ([1, 1, 1, 3, 3, 3], [1, 2, 3] * 2)
    assert set(table.particle) == {"neutron"}
    with pytest.raises(RefusedError):
        read_tally(path, Limits(tally_bins=5))


def test_regions_and_labels_that_look_like_formulas(tmp_path):
    page = "# no. = 1\n# num reg volume =cmd r.err\n 1 7 2.0 3.0 0.1\n 2 9 2.0 4.0 0.2\n"
    (path := tmp_path / "t.out").write_text(
        f"[T-Deposit]\nmesh = reg\nreg = 7 9\naxis = reg\n#newpage:\n{page}{FOOTER}"
    )
    lines = CliRunner().invoke(app, ["tally", str(path)]).stdout.splitlines()
    assert lines == ["page,particle,reg,value,rel_err", "1,'=cmd,7,3,0.1", "1,'=cmd,9,4,0.2"]


CROSSINGS = "[T-Cross]\nmesh = reg\nreg = 2\nnon r-from r-to area\n1 1 2 5.0\n2 2 3 5.0\n"
ONE_BIN = "e-type = 1\nne = 1\n0 9\naxis = eng\n"


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (
            CROSSINGS + "axis = reg\n#newpage:\n# num area all r.err\n1 5.0 7 0.1\n2 5.0 8 0.1",
            {"reg": ["1 - 2", "2 - 3"]},
        ),
        (
            CROSSINGS
            + ONE_BIN
            + "samepage = reg\n#newpage:\n# e-lower e-upper a r.err b r.err\n0 9 7 0.1 8 0.1",
            {"reg": ["1 - 2", "2 - 3"], "eng_high": [9, 9]},
        ),
        (
            "[T-Cross]\nmesh = r-z\nr-type = 1\nnr = 1\n0 2\nz-type = 1\nnz = 1\n3 4\n"
            + ONE_BIN
            + "#newpage:\n# no. = 1  iz surf = 2  ir = 1\n# e-lower e-upper all r.err\n0 9 7 0.1\n"
            + " newpage:\n# no. = 2  ir surf = 2  iz = 1\n# e-lower e-upper all r.err\n0 9 8 0.1",
            {"z_low": [4, 3], "r_low": [0, 2]},
        ),
        (
            "[T-Point]\npoint = 2\nnon x y z r0\n1 0 0 5 1\n2 0 0 9 1\n"
            + ONE_BIN
            + "#newpage:\n# no. = 1  point = 1\n# e-lower e-upper photon r.err\n"
            + "0 9 7 0.1\n newpage:\n# no. = 2  point = 2\n# e-lower e-upper photon r.err\n0 9 8 0.1",
            {"point": ["1", "2"]},
        ),
        (
            "[T-Yield]\nmesh = reg\nreg = 1\naxis = chart\n#newpage:\nhc: "
            "y = 6 to 6 by -1 ; x = 5 to 6 by 1 ;\n7 8",
            {"neutrons_low": [5, 6], "charge_low": [6, 6]},
        ),
        (
            "[T-Volume] off\nmesh = reg\nreg = 4 5\n[ V o l u m e ]\nnon reg vol non\n1 4 7 0.1\n2 5 8 0.1",
            {"reg": ["4", "5"]},
        ),
    ],
)
def test_other_kinds_of_tally(tmp_path, text, columns):
    (tmp_path / "t.out").write_text(text + FOOTER)
    table = read_tally(tmp_path / "t.out").frame()
    assert table[["value", *columns]].to_dict("list") == {"value": [7, 8], **columns}


def test_a_map_takes_its_errors_only_from_a_whole_err_file(tmp_path):
    text = ECHO.format("axis = rz") + PAGES["axis = rz"] + FOOTER
    (tmp_path / "t.out").write_text(text)
    assert np.isnan(read_tally(tmp_path / "t.out").series[0].errors).all()
    (tmp_path / "t_err.out").write_text(text.replace(" 2 3\n", " .2 .3\n"))
    assert read_tally(tmp_path / "t_err.out").series[0].errors.tolist() == [[1, 0.2, 0.3], [4, 5, 6]]
    (tmp_path / "t_err.out").write_text(text.replace(" 2 3\n", ""))
    with pytest.raises(DeckwrightError, match=r"t_err\.out.*truncated"):
        read_tally(tmp_path / "t.out")


def test_a_binary_dump(tmp_path):
    (tmp_path / "t.out").write_text(CROSSINGS + "dump = 2\n1 8\n#newpage:\n")
    (tmp_path / "t_dmp.out").write_bytes(record := struct.pack("<iddi", 16, 22, 0.662, 16))
    assert CliRunner().invoke(app, ["tally", str(tmp_path / "t_dmp.out")]).stdout == "kf,e\n22,0.662\n"
    (tmp_path / "t_dmp.out").write_bytes(record + record[:9])
    with pytest.raises(DeckwrightError, match="truncated"):
        read_dump(tmp_path / "t_dmp.out")


def test_a_text_dump_cut_inside_a_number(tmp_path):
    (tmp_path / "t.out").write_text(CROSSINGS + "dump = -2\n1 8\n#newpage:\n")
    (path := tmp_path / "t_dmp.out.005").write_text(" 2.2D+01 6.62D-01\n 2.2D+01 1.0-100\n")
    assert read_dump(path).e.tolist() == [0.662, 1e-100]
    path.write_text(" 2.2D+01 6.62")
    with pytest.raises(DeckwrightError, match="truncated"):
        read_dump(path)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1.0000-100 2.0000+100-3.0000E-01", [1e-100, 2e100, -0.3]),
        ("1.5000E-03100.0000 1.5000-103100.0000", [1.5e-3, 100, 1.5e-103, 100]),
        ("1.5000E-03******** NaN******** -Infinity", [1.5e-3, np.nan, np.nan, np.nan, -np.inf]),
        ("0.1234-1.0000E-03 0.5-100.0000", [0.1234, -1e-3, 0.5, -100]),
    ],
)
def test_fortran_numbers(text, numbers):
    assert np.array_equal(floats(text), numbers, equal_nan=True)


def table_of(folder, text, name="t.out"):
    (folder / name).write_text(text + FOOTER)
    return read_tally(folder / name).frame()


ALONG_R = "# r-lower r-upper neutron r.err\n0 1 7 0.1\n1 3 8 0.2\n"


def test_systematic_errors_are_not_taken_for_values(tmp_path):
    page = "# r-lower r-upper neutron r.err\n0 1 7 0.5 0.4 0.3\n1 3 8 1.3 1.2 0.5\n"
    table = table_of(tmp_path, ECHO.format("axis = r") + page)
    assert (table.value.tolist(), table.rel_err.tolist()) == ([7, 8], [0.5, 1.3])


@pytest.mark.parametrize("heading", ["iz = 3", "(ie,iz) = ( 1, 3)", "iz =***\n#  z = ( 2.0E+00 - 3.0E+00 )"])
def test_ways_to_name_a_pages_bin(tmp_path, heading):
    pages = f"# no. = 1 iz = 1\n{ALONG_R} newpage:\n# no. =*** {heading}\n{ALONG_R}"
    assert table_of(tmp_path, ECHO.format("axis = r") + pages).z_low.tolist() == [0, 0, 2, 2]


def test_boundaries_between_groups_of_cells(tmp_path):
    names = ["( 1 2 ) - 3", "4 - ( 7 < 8[1 0 0] )"]
    pages = [f"# no. = 1  reg = {name}  ia = 1\n# e-lower e-upper all r.err\n0 9 7 0.1\n" for name in names]
    table = table_of(tmp_path, CROSSINGS + ONE_BIN + "#newpage:\n" + " newpage:\n".join(pages))
    assert table.reg.tolist() == names


def test_a_heading_that_calls_the_errors_otherwise(tmp_path):
    page = "h: n x y(neutron ),hh0l n\n" + ALONG_R.replace("r.err", "error")
    assert table_of(tmp_path, ECHO.format("axis = r") + page).rel_err.tolist() == [0.1, 0.2]


def test_cylinders_of_t_cross(tmp_path):
    echo = ECHO.format("axis = r").replace("T-Track", "T-Cross")
    pages = (
        f"# iz surf = 4\n{ALONG_R} newpage:\n# iz = 1\n# r surface position neutron r.err\n1 5 0.1\n3 6 0.1\n"
    )
    assert table_of(tmp_path, echo + pages).iloc[:, 2:7].to_numpy().tolist() == [
        [0, 1, 3, 3, 7],
        [1, 3, 3, 3, 8],
        [1, 1, 0, 1, 5],
        [3, 3, 0, 1, 6],
    ]


def test_a_files_name_does_not_mislead(tmp_path):
    several = "axis = z\nfile = z.out\naxis = r\nfile = r.out\nrshow = 1"
    assert table_of(tmp_path, ECHO.format(several) + ALONG_R).r_high.tolist() == [1, 3]
    other = ECHO.format("axis = r") + ALONG_R.replace("7", "9")
    assert table_of(tmp_path, other, "t_err.out").value.tolist() == [9, 8]
    with pytest.raises(DeckwrightError, match="only relative errors"):
        table_of(tmp_path, ECHO.format("axis = rz") + PAGES["axis = rz"] + "y: Relative Error\n", "u.out")


def test_the_listed_edges_count_and_zero_is_exact(tmp_path):
    echo = (
        "[T-Track]\nmesh = xyz\nx-type = 2\nxmin = -0.3\nxmax = 0.6\nnx = 3\nz-type = 4\nzmin = 0\nzmax = 3\n"
    )
    echo += "zdel = 2\n#  data = ( z(i), i = 1, nz + 1 )\n#  0.0E+00 2.0E+00 3.0E+00\naxis = xz\n#newpage:\n"
    table = table_of(tmp_path, echo + "hc: y = 0.45 to -0.15 by 0.3 ; x = 1 to 2.5 by 2 ;\n5 6 3 4 1 2\n")
    assert table.value.tolist() == [1, 2, 3, 4, 5, 6]
    assert (table.z_high[1], table.x_high[0]) == (3, 0)


def test_the_long_form_of_yields(tmp_path):
    text = "[T-Yield]\nmesh = reg\nreg = 4 2\naxis = dchain\n#" + "-" * 30
    text += "\n\n regionwise nuclear yield (or production)\n ---\n\n"
    text += "  1-H  isotope production # N =  1  2\n reg. 2 3\n 4 {} 2.0\n 2 4.0 5.0\n\n"
    text += " 11-Na isotope production # N = 11 11\n reg. 22\n 4 3.0\n 2 6.0\n"
    (tmp_path / "t_err.dyld").write_text(text.format(0.5) + FOOTER)
    table = table_of(tmp_path, text.format(1.0), "t.dyld")
    assert (table.value.tolist(), table.rel_err[0]) == ([1, 2, 3, 4, 5, 6], 0.5)
    assert (table.nuclide.tolist(), table.reg.tolist()) == (["H-2", "H-3", "Na-22"] * 2, list("444222"))


@pytest.mark.slow
def test_damaged_tallies_raise_only_our_errors(tmp_path):
    chance, refused = random.Random(0), 0
    for _ in range(400):
        settings = chance.choice(list(PAGES))
        text = ECHO.format(settings) + PAGES[settings] + FOOTER
        at = chance.randrange(len(text))
        (tmp_path / "t.out").write_text(
            text[:at] + chance.choice(["", "\n", "*", " 0 ", "-"]) + text[at + chance.choice([1, 9]) :]
        )
        try:
            read_tally(tmp_path / "t.out").frame()
        except DeckwrightError:
            refused += 1
    assert 50 < refused < 400


def test_real_tallies_are_read_and_never_shortened(real, tmp_path):
    chance = random.Random(0)
    for path in real("tally"):
        if "_dmp" in path.name:
            assert set(read_dump(path).kf) >= {2112, 2212}
            continue
        tally = read_tally(path)
        assert bool(tally.series) == (tally.spec.kind != "T-Gshow")
        data = path.read_bytes()
        if tally.series:
            (tmp_path / "cut.out").write_bytes(
                data[: chance.randrange(200, data.rindex(b"\n#  " if b"sum over" in data else b"E"))]
            )
            with pytest.raises(DeckwrightError, match="truncated"):
                read_tally(tmp_path / "cut.out")


@pytest.mark.slow
def test_real_tallies_agree_with_phits_tools(real, tmp_path):
    from PHITS_tools import parse_tally_output_file

    compared = 0
    for path in real("tally"):
        if re.search("_dmp|_err|gshow", path.name):
            continue
        # It stops at a title with an equals sign, so it gets a copy with a plain one.
        (folder := tmp_path / str(compared)).mkdir()
        for file in (path, *path.parent.glob(f"{path.stem}_err.*")):
            (folder / file.name).write_bytes(re.sub(rb"title = .*", b"title = t", file.read_bytes(), count=1))
        with contextlib.redirect_stdout(io.StringIO()):
            theirs = parse_tally_output_file(
                folder / path.name, make_PandasDF=False, save_output_pickle=False
            )["tally_data"]
        ours = read_tally(path).frame()
        compared += 1
        if path.suffix in (".dyld", ".dtrk"):  # each reader has its own order of nuclides
            assert sorted(ours.value[ours.value != 0]) == sorted(theirs[..., 0][theirs[..., 0] != 0])
            continue
        ours["part"] = pd.factorize(ours.particle)[0]
        ours = ours.sort_values(
            [name for name in ("x_low", "y_low", "z_low", "eng_low", "part") if name in ours]
        )
        if theirs[..., 0].size != len(ours):  # it pads [T-Cross] with empty bins
            theirs = theirs[:, :, : ours.z_low.nunique()]
        assert np.array_equal(ours.value, theirs[..., 0].ravel()), path
        if ours.rel_err.isna().all():  # a map without its `_err` file
            assert not theirs[..., 1].any(), path
        else:
            assert np.array_equal(ours.rel_err, theirs[..., 1].ravel()), path

    assert compared >= 48


def test_summaries(real, tmp_path):
    unfinished = [s for s in map(read_summary, real("summary")) if s.status != "finished"]
    assert {s.status for s in unfinished} == {"cut_short"}
    assert [(s.batches, s.planned_batches) for s in unfinished] == [(9, 80), (9, 15)]
    text = next(path for path in real("summary") if path.name == "phits.out").read_text()
    third = text.index("bat[       3]")
    for changed, status, errors in [
        (text[:third], "cut_short", 0),
        (text[:third] + text[text.index(" Summary for the end") :], "cut_short", 0),
        (
            text[:third] + " ERROR : crossing surface does not exist in all cell\n" + text[third:],
            "finished",
            1,
        ),
        (text[: text.index(">>> Input")] + " *** ERROR : undefined material\n", "failed", 1),
        (text[: text.index("[ Source ]")] + " *** ERROR : undefined material\n", "failed", 1),
        (text[:third] + " ERROR : crossing surface does not exist in all cell\n", "cut_short", 1),
        (text[:third] + " stop number =   802\n END \n", "failed", 1),
        (text[: text.index("/ nlost =") + 17].replace("=     0 / nl", "=     5 / nl"), "cut_short", 0),
        (text.replace("=     0 / nlost", "=    11 / nlost"), "failed", 0),
    ]:
        (tmp_path / "phits.out").write_text(
            changed + ("" if status != "failed" else "** warning : in [transform]\n")
        )
        summary = read_summary(tmp_path / "phits.out")
        assert (summary.status, len(summary.errors), len(summary.warnings)) == (
            status,
            errors,
            status == "failed",
        )
