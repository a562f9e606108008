"""Kinds of tally that the real files lack, written in their layout. Each value spells out its bin."""

import contextlib
import io
import itertools
import math
from dataclasses import dataclass

import numpy as np
import pytest

from deckwright.errors import DeckwrightError
from deckwright.phits import read_tally
from deckwright.phits.output.pooling import pool
from deckwright.phits.plots import plot_tally

EDGES = {
    "x": [-3, -1, 1, 3],
    "y": [0, 1, 2, 3],
    "z": [10, 11, 13, 17, 25],
    "r": [0, 2, 4],
    "e": [0.001, 0.1, 10],
    "t": [0, 5, 10, 15],
    "a": [-1, 0, 1],
    "l": [1, 10, 100, 1000],
    "se": [1, 2, 4],
    "e1": [0, 1, 2, 3],
    "e2": [0, 1, 2, 3],
}
COLUMNS = {"e": "eng", "a": "cos", "l": "let", "se": "sed", "e1": "eng1", "e2": "eng2"}
CELLS = ["101", "7", "1000001"]
PARTICLES = ["all", "proton", "neutron", "photon", "electron", "positron", "alpha", "deuteron"]
RULE = "#" + "-" * 78
FOOTER = " \n# Information for Restart Calculation\n# istdev =  2\n# resc3  = 1.0E+04\n# maxcas = 10\n"


@dataclass
class Case:
    """`meshes` come in the order of the digits of a value, and `along` has the fastest first."""

    kind: str
    meshes: str
    axis: str
    along: str
    form: int = 3
    particles: int = 2
    beside: str = "part"

    def __str__(self):
        return "-".join(map(str, vars(self).values())).replace(" ", "")

    def bins(self, name):
        if name in ("reg", "part", "mset"):
            return {"reg": CELLS, "part": PARTICLES[: self.particles], "mset": ["1", "2"]}[name]
        on_planes = self.kind == "T-Cross" and name == "z"
        return [(z, z) for z in EDGES["z"]] if on_planes else list(itertools.pairwise(EDGES[name]))

    @property
    def names(self):
        return [*self.meshes.split(), "part"]

    def value(self, at):
        """Below 1000, to fit the digits of a map."""
        return 1 + np.ravel_multi_index([at[n] for n in self.names], [len(self.bins(n)) for n in self.names])

    def echo(self):
        mesh = "reg" if "reg" in self.names else "r-z" if "r" in self.names else "xyz"
        lines = [f"[ {self.kind} ]", "    title = made up", f"     mesh =  {mesh}"]
        if mesh == "reg":
            lines += [
                "      reg = 101 7 ( 1 2 )",
                "   volume",
                "   non     reg      vol     # reg definition",
            ]
            lines += [f"{n:5} {cell:>8}   2.0000E+00 # {cell}" for n, cell in enumerate(CELLS, 1)]
        for name in (name for name in self.names if name in EDGES):
            key = "e" if len(name) > 1 else name
            lines += [f"   {name}-type =    1", f"       n{key} =   {len(EDGES[name]) - 1}"]
            lines += [f"#    data = ( {key}(i), i = 1, n{key} + 1 )", " " * 10 + row(EDGES[name], "13.5E")]
        lines += ["     unit =    1", f"  2D-type =    {self.form}", f"     axis = {self.axis}"]
        lines += ["     file = t.out"]
        for first in range(0, self.particles, 6):
            lines += [
                "     part =  " + "  ".join(self.bins("part")[first : first + 6]),
                "# kf/name :" + "  0" * 6,
            ]
        if "mset" in self.names:
            lines += [" multiplier = all", "     part = neutron", "     emax = 1000.0"]
            lines += ["      mat   mset1   mset2", "      all   ( 1 -201 )   ( 2 -202 )"]
        return [*lines, "", RULE]

    def heading(self, number, at):
        def said(name):
            if name in ("reg", "part", "mset"):
                return f"{name.replace('part', 'part.')} = {self.bins(name)[at[name]]}"
            surface = " surf" * (self.kind == "T-Cross" and name == "z")
            return f"i{name.replace('se', 'e')}{surface} = {at[name] + 1:2}"

        return [
            "#newpage:" if number == 1 else " newpage:",
            f"#   no. = {number:2}   " + "   ".join(map(said, at)),
        ]

    def table(self, at):
        name, columns = self.along, self.bins(self.beside)
        if self.beside != "part":
            columns = [
                self.beside + (c if self.beside == "reg" else str(n + 1)) for n, c in enumerate(columns)
            ]
        lead = "  num    reg     volume  " if name == "reg" else f"  {name}-lower      {name}-upper  "
        lines = ["", f"x: {name}", "y: Flux"]
        lines += [
            ("h: x n n " if name == "reg" else "h: n x ") + "".join(f"y({c:8}),hh0l n " for c in columns)
        ]
        lines += [
            "#" + lead + "".join(f"  {c if self.beside == 'part' else 'flux':9} r.err " for c in columns)
        ]
        for n, place in enumerate(self.bins(name)):
            values = [self.value({**at, name: n, self.beside: c}) for c in range(len(columns))]
            start = f"{n + 1:5} {place:>8}   2.0000E+00" if name == "reg" else row(place, "13.4E")
            lines.append(start + "".join(f"{value:13.4E}{value / 1000:8.4f}" for value in values))
        return [*lines, "", "#   sum over   1.0000E+00", "", "wt: s(0.7)", "e:"]

    def map(self, at, scale):
        a, b = self.along.split()
        across, up = ([sum(pair) / 2 for pair in self.bins(name)] for name in (a, b))
        grid = [[scale * self.value({**at, a: i, b: j}) for i in range(len(across))] for j in range(len(up))]
        order = f"# ( ( data({a},{b}), {a} = 1, n{a} ), {b} = n{b}, 1, -1 )"
        if self.form == 4:
            lines = ["", f"#  {a}  {b}  flux  r.err"]
            for (j, y), (i, x) in itertools.product(enumerate(up), enumerate(across)):
                lines.append(row([x, y, grid[j][i]]) + f"{grid[j][i] / 1000:8.4f}")
            return [*lines, ""]
        if self.form == 5:
            lines = [order, "", "", "", f"   {b}/{a}  " + row(across)]
            return lines + [row([y, *values]) for y, values in zip(up[::-1], grid[::-1], strict=True)] + [""]
        flat, plot = np.ravel(grid[::-1]), {1: "h2", 2: "hd", 3: "hc", 6: "hd", 7: "hc2"}[self.form]
        lines = ["", f"x: {a}", f"y: {b}", order, ""]
        lines += [f"{plot}:  y = {up[-1]} to {up[0]} by 1.0 ; x = {across[0]} to {across[-1]} by 1.0 ;"]
        lines += [row(flat[first : first + 10]) for first in range(0, len(flat), 10)]
        return [*lines, "", RULE, "hc: y= 0.005 to 0.995 by 0.01 ; x= 0.5 to 0.5 by 1 ;", " 1  2  3", "e:"]

    def write(self, folder):
        is_map = " " in self.along
        paged = [n for n in self.names if n not in self.along.split() and (is_map or n != self.beside)]
        for name, scale in {"t.out": 1, **({"t_err.out": 1e-3} if is_map and self.form != 4 else {})}.items():
            lines = self.echo()
            for number, place in enumerate(np.ndindex(*(len(self.bins(n)) for n in paged)), 1):
                at = dict(zip(paged, place, strict=True))
                lines += self.heading(number, at) + (self.map(at, scale) if is_map else self.table(at))
            (folder / name).write_text("\n".join([*lines, FOOTER]), newline="\r\n")
        return folder / "t.out"


def row(values, form="11.3E"):
    return "".join(format(value, form) for value in values)


CASES = [
    *(Case("T-Track", "r z e", axis, axis[0]) for axis in ("r", "z", "eng")),
    *(Case("T-Track", "r z e", "rz", "z r", form) for form in range(1, 8)),
    *(
        Case("T-Track", "x y z e", axis, along, form)
        for axis, along in (("xy", "x y"), ("yz", "z y"), ("xz", "z x"), ("zx", "z x"))
        for form in (3, 4, 5)
    ),
    Case("T-Track", "reg e t", "reg", "reg", particles=8),
    Case("T-Track", "reg e t", "t", "t"),
    Case("T-Track", "reg e mset", "eng", "e"),
    Case("T-Track", "r z e", "z", "z", beside="e"),
    Case("T-Track", "r z e", "eng", "e", beside="z"),
    Case("T-Track", "reg e", "eng", "e", beside="reg"),
    Case("T-Cross", "x y z e a", "cos", "a"),
    Case("T-Cross", "x y z e", "z", "z"),
    Case("T-Cross", "x y z e", "xy", "x y"),
    Case("T-Deposit", "reg e", "eng", "e"),
    Case("T-Deposit", "reg e t", "t-eng", "t e"),
    Case("T-Deposit", "reg e t", "eng-t", "e t"),
    Case("T-Deposit2", "reg e1 e2", "e12", "e1 e2", particles=1),
    Case("T-Deposit2", "reg e1 e2", "e21", "e2 e1", particles=1),
    Case("T-Deposit2", "reg e1 e2", "eng2", "e2", particles=1),
    Case("T-Product", "r z e a", "eng", "e"),
    Case("T-Yield", "r z", "z", "z", particles=1),
    Case("T-Interact", "x y z e", "y", "y"),
    Case("T-Star", "reg e", "reg", "reg"),
    Case("T-LET", "r z l", "let", "l"),
    Case("T-LET", "r z l", "z", "z"),
    Case("T-SED", "reg se", "sed", "se"),
    Case("T-SED", "reg se", "reg", "reg"),
    Case("T-Time", "reg e t", "t", "t"),
    Case("T-DPA", "r z e", "rz", "z r"),
]


def indices(case, table):
    """The bin of each row on each axis, by the columns of the table alone."""
    found = {}
    for name in case.names:
        column = COLUMNS.get(name, name)
        if name in EDGES:
            places = zip(table[f"{column}_low"], table[f"{column}_high"], strict=True)
        else:
            places = table["particle" if name == "part" else name]
        found[name] = np.array([case.bins(name).index(place) for place in places])
    return found


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=str)
def test_each_value_lands_in_its_bin(tmp_path, case):
    table = read_tally(case.write(tmp_path)).frame()
    assert sorted(table.value) == list(range(1, 1 + math.prod(len(case.bins(n)) for n in case.names)))
    assert table.value.tolist() == case.value(indices(case, table)).tolist()
    assert np.allclose(table.rel_err, table.value / 1000)
    assert [*table.columns[:2], *table.columns[-2:]] == ["page", "particle", "value", "rel_err"]


class Reversed(Case):
    """Another run, whose bins hold other values."""

    def value(self, at):
        return 900 - super().value(at)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=str)
def test_merging_keeps_each_value_in_its_bin(tmp_path, case):
    runs = []
    for at, each in enumerate([case, Reversed(**vars(case)), case]):
        (folder := tmp_path / str(at)).mkdir()
        runs.append((each.write(folder), 10_000))
    for name, content in pool(runs).items():
        (tmp_path / name).write_bytes(content)
    table = read_tally(tmp_path / "t.out").frame()
    first = case.value(indices(case, table))
    parts = np.array([first, 900 - first, first])
    assert np.allclose(table.value, parts.mean(axis=0), rtol=5e-4, atol=0)
    expected = np.sqrt(((parts**2 / 1000) ** 2).sum(axis=0)) / parts.sum(axis=0)
    assert np.allclose(table.rel_err, expected, rtol=2e-3, atol=0)


@pytest.mark.parametrize("case", [CASES[0], CASES[5], *CASES[22:25], CASES[28]], ids=str)
def test_only_the_whole_of_a_file_without_a_footer_is_read(tmp_path, case):
    path = case.write(tmp_path)
    (tmp_path / "t_err.out").unlink(missing_ok=True)
    text, size = path.read_text(), len(read_tally(path).frame())
    path.write_text(text[: text.rindex("\ne:\n") + 4])
    assert len(read_tally(path).frame()) == size
    for end in (text.index(" newpage:"), text.rindex(" newpage:")):
        path.write_text(text[:end])
        with pytest.raises(DeckwrightError, match="truncated"):
            read_tally(path)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES[::4], ids=str)
def test_plots(tmp_path, case):
    plot_tally(read_tally(case.write(tmp_path)), tmp_path / "t.png")
    assert (tmp_path / "t.png").stat().st_size > 5000


@pytest.mark.slow
@pytest.mark.parametrize(
    "case",
    [c for c in CASES if c.kind != "T-Deposit2" and "mset" not in c.meshes and c.axis != "zx"],
    ids=str,
)
def test_phits_tools_reads_them_alike(tmp_path, case):
    """It has no axis for multipliers or the regions of [T-Deposit2], and refuses `zx`."""
    from PHITS_tools import parse_tally_output_file

    path = case.write(tmp_path)
    with contextlib.redirect_stdout(io.StringIO()):
        theirs = parse_tally_output_file(path, make_PandasDF=False, save_output_pickle=False)["tally_data"]
    table = read_tally(path).frame()
    at = indices(case, table)
    order = ["x r reg", "y", "z", "e se", "t", "a", "l", "part", ""]
    theirs = theirs[tuple(next((at[n] for n in names.split() if n in at), 0) for names in order)]
    assert np.array_equal(theirs[:, :2], table[["value", "rel_err"]])
