"""The [Cell] section."""

import math
import re
from dataclasses import dataclass, field

from deckwright.phits.findings import Findings, quoted
from deckwright.phits.model.regions import (
    ITEM,
    CardError,
    Group,
    InCell,
    Region,
    is_all,
    leaves,
    read_region,
    with_all,
)
from deckwright.phits.model.transforms import IDENTITY, Transform, Transforms, resolve
from deckwright.phits.syntax.expressions import CONSTANT, integer, number
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.scanner import cards
from deckwright.phits.syntax.settings import read_option
from deckwright.phits.syntax.text import Token

OUTER_VOID = -1
_MAX_ALL = 100  # each costs a pass over the cells
_STARTS = re.compile(r"\s*(?![a-z*]+\s*=)[0-9a-z{]", re.I)
_OPTION = re.compile(
    r"(\*?[a-z][a-z:,]{0,20})\s*=|(\*?\b(?:u|fill|lat|trcl|vol|tmp|mat|rho|imp:[a-z,]+))(?=\s+[-0-9]|\s*\()",
    re.I,
)
_FIELD = re.compile(r"\s*(-?\{[^{}]*\}|-?\[[^\[\]]*\]|[^\s#]+)")
_LATTICE = re.compile(r"fill\s*=" + r"\s*(-?[0-9]{1,9})\s*:\s*(-?[0-9]{1,9})" * 3, re.I)


@dataclass
class Cell:
    """`region` is None if the card is faulty. A negative density is in g/cm³, a positive one in 10²⁴/cm³."""

    number: int
    token: Token
    material: int | None = None
    material_token: Token | None = None
    density: float | None = None
    density_token: Token | None = None
    region: Region | None = None
    transform: Transform | None = IDENTITY
    options: dict[str, list[Token]] = field(default_factory=dict)
    like: Token | None = None

    def first_word(self, option: str) -> Token | None:
        # Lazily, since a `fill` may list millions of voxels.
        return next((word for token in self.options.get(option, ()) for word in token.words()), None)

    def option(self, name: str) -> float | None:
        return number(word) if (word := self.first_word(name)) else None

    @property
    def filled(self) -> bool:
        return bool(self.options.keys() & {"fill", "*fill"})

    @property
    def is_gas(self) -> bool:
        """By its density, in either unit."""
        return self.density is not None and -0.02 < self.density < 5e-4

    @property
    def universe(self) -> int:
        return abs(int(self.option("u") or 0))


def read_cells(section: Section, transforms: Transforms, findings: Findings) -> list[Cell]:
    found = []
    for lines in _with_lattice_tables(cards(section, _STARTS, None, findings), findings):
        body, options = _split_options(lines, findings)
        name = _pop_field(body) or lines[0].stripped()
        if (ident := integer(name)) is None or ident < 1:
            findings.error("bad-cell", name, f"{quoted(name)} is not a cell number. Start the line with one.")
            continue
        found.append(cell := Cell(ident, name, options=options))
        try:
            _read_body(cell, body, findings)
        except CardError as fault:
            findings.error("bad-cell", *fault.args)
        for key in {"trcl", "*trcl"} & options.keys():
            cell.transform = resolve(options[key], key[0] == "*", transforms, findings)
        for key in {"vol", "u", "lat", "mat", "rho", "tmp"} & options.keys():
            value = options[key][0].stripped()
            if word := value if re.fullmatch("-?[0-9]+,[0-9]+", value.text) else cell.first_word(key):
                number(word, findings)
    return found


def _with_lattice_tables(grouped: list[list[Token]], findings: Findings) -> list[list[Token]]:
    """Rows that a `fill` still calls for are no new cells, however they are indented."""
    merged: list[list[Token]] = []
    owed = 0
    for lines in grouped:
        text = " ".join(line.text for line in lines)
        if owed > 0 and (count := _universes_in(text)) and (count <= owed or "-" not in text):
            message = "This row continues the lattice above only if it is indented by 5 spaces or more."
            findings.warning("bad-indent", lines[0].stripped(), message)
            merged[-1] += lines
            owed -= count
            continue
        merged.append(lines)
        owed = 0
        if (ranges := _LATTICE.search(text)) and (count := _universes_in(text[ranges.end() :])) is not None:
            ends = [int(end) for end in ranges.groups()]
            owed = (
                math.prod(last - first + 1 for first, last in zip(ends[::2], ends[1::2], strict=True)) - count
            )
    return merged


def _universes_in(text: str) -> int | None:
    """How many elements these rows fill. `-n` repeats the universe before it n more times."""
    plain = re.sub(r"\([^()]*\)", " ", text)
    if re.search(r"[^-0-9\s]", plain):
        return None
    return len(plain.split()) + sum(int(times) - 1 for times in re.findall(r"-([0-9]{1,9})", plain))


def expand_all(cells: dict[int, Cell], findings: Findings) -> None:
    """Spell out `#all`: outside every other cell of the same universe, the outer void aside."""
    users: dict[int, Cell] = {}
    for cell in cells.values():
        mark = next((leaf for leaf in leaves(cell.region) if is_all(leaf)), None)
        if not mark or not cell.region:
            continue
        if users:
            earlier = next(iter(users.values()))
            message = f"A deck may have one '#all', and cell {earlier.number} has it. Name the cells here."
            findings.add("error" if cell.universe in users else "warning", "bad-cell", mark.token, message)
        if users.setdefault(cell.universe, cell) is not cell or len(users) > _MAX_ALL:
            cell.region = None
            continue
        others = [
            InCell(other.number, True, mark.token)
            for other in cells.values()
            if other is not cell and other.material != OUTER_VOID and other.universe == cell.universe
        ]
        cell.region = with_all(cell.region, Group(False, tuple(others)))


def copy_likes(cells: dict[int, Cell], findings: Findings) -> None:
    """Complete each `LIKE n BUT` from its model."""
    for cell in cells.values():
        chain: dict[int, Cell] = {}
        model: Cell | None = cell
        while model and (like := model.like) and model.number not in chain:
            chain[model.number], model.like = model, None
            model = cells.get(integer(like) or 0)
            if model is None or model.number in chain:
                findings.error("undefined-cell", like, f"There is no other cell {quoted(like)} to be like.")
                model = None
        for copy in reversed(chain.values()) if model else ():
            assert model is not None
            own = copy.options
            copy.region, copy.options = model.region, {**model.options, **own}
            copy.material = int(copy.option("mat") or 0) if "mat" in own else model.material
            copy.density = copy.option("rho") if "rho" in own else model.density
            copy.material_token = own["mat"][0].stripped() if "mat" in own else None
            copy.transform = copy.transform if {"trcl", "*trcl"} & own.keys() else model.transform
            model = copy


def _split_options(lines: list[Token], findings: Findings) -> tuple[list[Token], dict[str, list[Token]]]:
    body: list[Token] = []
    options: dict[str, list[Token]] = {}
    current = body
    for line in lines:
        at = 0
        for match in _OPTION.finditer(line.text):
            current.append(line.part(at, match.start()))
            key = line.part(*match.span(1 if match[1] else 2))
            current = options[read_option(key, "cell", findings)] = []
            at = match.end()
        current.append(line.part(at))
    return body, options


def _pop_field(body: list[Token]) -> Token | None:
    while body and not body[0].text.strip():
        del body[0]
    if not body or not (match := _FIELD.match(body[0].text)):
        return None
    token = body[0].part(*match.span(1))
    if glued := re.match(r"[-+]?[0-9.]+(?:e[-+]?[0-9]+)?(?=\()", token.text, re.I):
        token = token.part(0, glued.end())
    body[0] = body[0].part(match.start(1) + len(token.text))
    return token


def _read_body(cell: Cell, body: list[Token], findings: Findings) -> None:
    second = _pop_field(body)
    if second and second.text.lower() == "like":
        cell.like = _pop_field(body) or second
        return
    if second is None or (material := integer(second)) is None or material < OUTER_VOID:
        message = f"Cell {cell.number} needs a material number here: 0 for void, -1 for the outer void."
        raise CardError(second or cell.token, message)
    cell.material, cell.material_token = material, second
    if material == OUTER_VOID and "." in second.text:
        message = (
            f"{quoted(second)} makes cell {cell.number} the outer void. "
            "If it is a density, put the number of a material before it."
        )
        findings.warning("bad-cell", second, message)
    if material > 0:
        cell.density_token = _pop_field(body)
        if cell.density_token is None or cell.density_token.text.count("(") != cell.density_token.text.count(
            ")"
        ):
            raise CardError(
                second, f"Cell {cell.number} has no density. Put one after its material, negative for g/cm³."
            )
        cell.density = number(cell.density_token, findings)
    items = [item for line in body for item in line.find(ITEM)]
    if material <= 0 and items and CONSTANT.fullmatch(items[0].text) and not number(items[0]):
        findings.warning("bad-cell", items.pop(0), "A void cell takes no density. Remove it.", "")
    if not items:
        lacking = "its density or its surfaces" if material > 0 else "its surfaces"
        raise CardError(cell.token, f"Cell {cell.number} lacks {lacking}.")
    cell.region = read_region(items)
