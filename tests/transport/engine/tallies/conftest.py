import contextlib
import io

import numpy as np
import pytest

from deckwright.phits import read_tally


def _tally(kind, name, **settings):
    lines = [f"[{kind}]", f"file = {name}.out"]
    letters = settings.keys() & set("xyr")
    lines.append(f"mesh = {'r-z' if 'r' in letters else 'xyz' if letters else 'reg'}")
    for key, value in settings.items():
        if key == "more":
            lines.append(value)
        elif key in (*"xyzreal", "degrees"):
            letter, form = ("a", -1) if key == "degrees" else (key, 1)
            lines.append(f"{letter}-type = {form}\nn{letter} = {len(value) - 1}\n{' '.join(map(str, value))}")
        else:
            lines.append(f"{key} = {value}")
    return "\n".join(lines)


@pytest.fixture(scope="session")
def tally():
    """The text of a tally into NAME.out. A letter such as `z` lists a mesh's edges, and `more` adds lines."""
    return _tally


def _phits_tools_agrees(path):
    from PHITS_tools import parse_tally_output_file

    with contextlib.redirect_stdout(io.StringIO()):
        theirs = parse_tally_output_file(path, save_output_pickle=False)["tally_data"]
    tally = read_tally(path)
    table, meshes = tally.frame(), tally.spec.meshes

    def index(letters, *names):
        for name in (name for name in names if f"{name}_low" in table):
            edges = next(meshes[letter].edges for letter in letters if letter in meshes)
            return np.abs(table[f"{name}_low"].to_numpy()[:, None] - edges).argmin(axis=1)
        return 0

    first = index("xr", "x", "r")
    if "reg" in table:
        first = table.groupby(["particle", *table.filter(like="_low")]).cumcount().to_numpy()
    on_cylinder = (table.r_low == table.r_high).to_numpy() if "r_low" in table else False
    if tally.spec.axes == ["r"] and meshes["r"].low == 0:
        first = first - on_cylinder  # it counts rows, and the axis has none
    place = (first, index("y", "y"), index("z", "z"), index("e", "eng"), 0, index("a", "cos", "the"))
    place += (index("l", "let"), table.particle.factorize()[0], 0)
    assert np.array_equal(theirs[(*place, 3 * on_cylinder)], table.value), path.name
    assert np.array_equal(theirs[(*place, 3 * on_cylinder + 1)], table.rel_err), path.name


@pytest.fixture(scope="session")
def phits_tools_agrees():
    """Asserts that phits-tools finds each value and error of a file in the bin where our reader does."""
    return _phits_tools_agrees
