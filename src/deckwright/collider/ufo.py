"""A user's UFO model. It is Python, so before approval it is parsed and never run."""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from deckwright.collider.model import Model, shipped
from deckwright.collider.slha import Card
from deckwright.errors import RefusedError
from deckwright.study import files

_LARGEST_BYTES = 200_000_000
_ARITHMETIC: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def model_files(folder: Path) -> list[Path]:
    """The files that make up the model. Cached pickles and bytecode are code too, and are left behind."""
    if not (folder / "particles.py").is_file():
        raise RefusedError(
            "bad_ufo", f"{folder} is not a UFO folder: it has no particles.py. Check the path."
        )
    found = sorted(
        path for suffix in ("py", "dat", "f") for path in folder.rglob(f"*.{suffix}") if path.is_file()
    )
    if sum(path.stat().st_size for path in found) > _LARGEST_BYTES:
        raise RefusedError("limit", f"The UFO model in {folder} is larger than {_LARGEST_BYTES // 10**6} MB.")
    return found


def read_model(folder: Path, restriction: str = "default") -> Model:
    contents = files.digest_files(*model_files(folder))
    return _parsed(folder, restriction, contents)


@lru_cache(maxsize=4)
def _parsed(folder: Path, restriction: str, contents: str) -> Model:
    """Once for all the points of a scan, and anew when the files' `contents` change."""
    card = folder / f"restrict_{restriction}.dat"
    try:
        return Model.build(folder.name, describe(folder, card), restricted=card.is_file())
    except (SyntaxError, ValueError, KeyError, TypeError, ArithmeticError, RecursionError, OSError) as error:
        raise RefusedError(
            "bad_ufo",
            f"Cannot read the UFO model in {folder} without running it ({type(error).__name__}: {error}). "
            "It needs Python 3 files that declare particles and parameters with plain values.",
        ) from error


def describe(folder: Path, restriction: Path) -> dict[str, Any]:
    """The model in the layout of `catalog/collider/models.yaml`."""
    values = Card.parse(files.read_text(restriction)).values if restriction.is_file() else {}
    declared = dict(_calls(folder / "parameters.py", "Parameter"))
    names = {variable: _word(entry["name"]) for variable, entry in declared.items()}
    parameters, formulas = {}, {}
    for variable, entry in declared.items():
        if _value(entry["nature"]) == "external":
            block, indices = _word(entry["lhablock"]).lower(), [int(i) for i in _value(entry["lhacode"])]
            parameters[names[variable]] = [
                block,
                indices,
                values.get((block, tuple(indices)), _value(entry["value"])),
            ]
        else:
            formulas[names[variable]] = set(re.findall(r"[A-Za-z_]\w*", ast.unparse(entry["value"])))
    particles = {}
    for _, entry in _calls(folder / "particles.py", "Particle"):
        goldstone = any(_value(entry[key]) for key in entry if key.lower().startswith("goldstone"))
        if _value(entry["spin"]) > 0 and not goldstone:
            pdg = int(_value(entry["pdg_code"]))
            label = _usual_label(pdg) or _value(entry["name"]).lower()
            anti = label if _value(entry["name"]) == _value(entry["antiname"]) else _usual_label(-pdg)
            mass, width = (names[ast.unparse(entry[key]).rpartition(".")[2]] for key in ("mass", "width"))
            charge = round(3 * _value(entry["charge"]))
            particles[label] = [anti or _value(entry["antiname"]).lower(), pdg, charge, mass, width]
    masses = {entry[3] for entry in particles.values()} - {"ZERO"}
    derived = {name: sorted(_inputs(name, formulas) & set(parameters)) for name in formulas if name in masses}
    orders = [_word(entry["name"]) for _, entry in _calls(folder / "coupling_orders.py", "CouplingOrder")]
    return {"particles": particles, "parameters": parameters, "derived": derived, "orders": orders}


def _usual_label(pdg: int) -> str | None:
    """MadGraph gives SM and MSSM particles other than the Higgs its own names, in any model."""
    return None if pdg == 25 else shipped("MSSM_SLHA2").label(pdg)


def _calls(path: Path, constructor: str) -> Iterator[tuple[str, dict[str, ast.expr]]]:
    with warnings.catch_warnings(action="ignore"):  # TeX names are full of invalid escapes
        tree = ast.parse(path.read_bytes(), path.name)
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(variable)], ast.Call(ast.Name(called), _, keywords)) if (
                called == constructor
            ):
                yield variable, {str(keyword.arg): keyword.value for keyword in keywords}


def _value(node: ast.expr) -> Any:
    """A literal, or arithmetic on numbers such as a charge of 2/3."""
    if isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
        return _ARITHMETIC[type(node.op)](float(_value(node.left)), float(_value(node.right)))
    return ast.literal_eval(node)


def _word(node: ast.expr) -> str:
    """A name that may end up in a card."""
    if not re.fullmatch(r"\w+", word := _value(node), re.ASCII):
        raise ValueError(f"{word!r} is not a valid name")
    return str(word)


def _inputs(name: str, formulas: dict[str, set[str]]) -> set[str]:
    found: set[str] = set()
    pending = [name]
    while pending:
        new = formulas.get(pending.pop(), set()) - found
        found |= new
        pending += new
    return found
