"""Values that are absent or unusable: where one goes, and what the rest of the deck says it must be."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from deckwright.phits import Deck, Edit, Finding, catalog
from deckwright.phits.model.cells import Cell
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.settings import Setting, Settings, mesh_keys
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.compositions import formula
from deckwright.transport.repair.mends import (
    Mend,
    Needs,
    block_at,
    knowledge,
    line_below,
    section_at,
    setting_at,
    settings_of,
    whole_line,
)

_UNUSABLE = ("missing-value", "bad-value", "bad-number", "out-of-range", "unknown-particle", "bad-mesh")
_Value = tuple[str, str | None]  # with the reason why it must be so, or None if it is only offered


@dataclass(frozen=True)
class Slot:
    """The place of one value. Its edit has `{}` where the value goes."""

    name: str
    edit: Edit

    def filled(self, value: str) -> Edit:
        return replace(self.edit, text=self.edit.text.replace("{}", value, 1))


def slot_of(fault: Finding, deck: Deck) -> Slot | None:
    token = fault.token
    after = Edit(token.file, token.end, token.end, " {}")
    if fault.lacking == ("fraction",):
        return Slot("fraction", after)
    if (cell := _without_density(fault, deck)) and (material := cell.material_token):
        return Slot("density", replace(after, start=material.end, end=material.end))
    if fault.lacking and (block := block_at(token, deck)):
        return Slot(fault.lacking[0], _new_line(fault.lacking[0], token, block))
    found = setting_at(token, deck)
    if fault.code in _UNUSABLE and found and (not found[1].value.text or found[1].value.text == token.text):
        value = found[1].value
        return Slot(found[1].name, Edit.replace(value, "{}" if value.text else " {}"))
    return None


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    if not (slot := slot_of(fault, deck)):
        return
    # A word in its place says something, which the rest of the deck may not overrule.
    word = fault.token.text.lower() if slot.edit.end > slot.edit.start else ""
    for value, why in _candidates(slot, fault, deck)[:6]:
        overrules = fault.code == "bad-mesh" or (
            re.search("[a-z]{2}", word) and catalog.slips(word, value) > 1
        )
        needs = Needs.FEWER_FAULTS if why and not overrules else Needs.CONSENT
        yield Mend((slot.filled(value),), f"{slot.name} was set to {value}: {why}.", needs, value, rank=2)


def called_for(fault: Finding, deck: Deck) -> set[str]:
    slot = slot_of(fault, deck)
    return {value for value, why in _candidates(slot, fault, deck) if why} if slot else set()


def _candidates(slot: Slot, fault: Finding, deck: Deck) -> list[_Value]:
    values: list[_Value] = []
    if slot.name == "density" and (cell := _without_density(fault, deck)):
        alike = (
            other for other in deck.cells.values() if other is not cell and other.material == cell.material
        )
        values = [(other.density_token.text, None) for other in alike if other.density_token]
    elif slot.name == "fraction":
        if _stands_alone(fault.token, deck):
            # CO may be cobalt or a gas.
            values = [("1", None if formula(fault.token.text) else "it is the material's only nuclide")]
    elif block := block_at(fault.token, deck):
        values = list(_values(slot.name, block, deck))
    return list(dict.fromkeys(values))


def _without_density(fault: Finding, deck: Deck) -> Cell | None:
    if fault.code != "bad-cell" or not re.search("(has no|its|the) density", fault.message):
        return None
    own = (c for c in deck.cells.values() if c.token.file is fault.token.file and c.token.line == fault.line)
    return next((cell for cell in own if (cell.material or 0) > 0), None)


def _stands_alone(name: Token, deck: Deck) -> bool:
    above = [m for m in deck.materials.values() if m.token.file is name.file and m.token.start < name.start]
    ends = [m.token.start for m in deck.materials.values() if m.token.start > name.start]
    words = [word for line in section_at(name, deck).lines for word in line.words() if "=" not in word.text]
    own = [
        w for w in words if above and above[-1].token.end <= w.start < min(ends, default=len(name.file.text))
    ]
    return len(own) == 1


def _new_line(name: str, cause: Token, block: Settings) -> Edit:
    """PHITS wants a keyword above those that depend on it, and a count above its table."""
    own = sorted(settings_of(block), key=lambda setting: setting.key.start)
    members = [each for each in own if name.endswith("-type") and each.name in mesh_keys(name)]
    parent = next((each for each in own if each.key is cause and name in mesh_keys(each.name)), None)
    tokens = [each.key for each in own]
    if name == "mesh":
        members = [
            each for each in own if each.name in ("reg", "x-type", "y-type", "z-type", "r-type", "x0", "y0")
        ]
    elif name == "e-type" and block.type.name == "Source":
        members = [each for each in own if re.fullmatch("ne|ni|e[gt][0-3]", each.name)]
    elif name == "s-type":
        members = [each for each in own if each.name not in ("totfact", "iscorr", "<source>")]
    elif name == "axis":
        members = block.all("file")
    if members:
        anchor, above = members[0].key, True
    elif parent or name == "reg":
        anchor, above = cause, False
    else:
        later = block.all("axis") if name == "file" else block.all("proj") or block.all("s-type")
        rows = (token for each in later[-1:] or own[-1:] for token in (each.key, *each.rows))
        anchor, above = max(rows, key=lambda token: token.start, default=block.start), False
    margin = re.match(r"\s*", whole_line(anchor).text)[0] if anchor in tokens else " "  # type: ignore[index]
    return (Edit.insert_line if above else line_below)(anchor, f"{margin}{name} = {{}}")


def _values(name: str, block: Settings, deck: Deck) -> Iterator[_Value]:
    given = {setting.name: setting for setting in settings_of(block)}
    keyword = block.keyword(name)
    if name == "s-type":
        for shape in knowledge("shapes"):
            if given.keys() >= set(shape["with"]) and given.keys().isdisjoint(shape["without"]):
                why = f"no other shape goes with {' and '.join(shape['with'])} here"
                # With one end only, z0 is rather a centre, and r0 a slip.
                lopsided = shape["s-type"] == 1 and block.number("z0") and not block.get("z1")
                yield str(shape["s-type"]), None if lopsided else why
                return
    elif name == "mesh":
        tetrahedra = any(cell.option("lat") == 3 for cell in deck.cells.values())
        for below, form in (("reg", "reg"), ("r-type", "r-z"), ("x-type", "xyz")):
            if below in given:
                yield form, None if form == "reg" and tetrahedra else f"{below} goes with no other mesh"
                return
    elif name.endswith("-type") and keyword and keyword.type == "mesh":
        yield from _mesh_type(name, given)
        return
    elif name == "axis":
        yield from _axis(block, given)
    elif name == "file" and block.type.form == "tally":
        yield f"{block.type.name[2:].lower()}_{block.start.line}.out", None
    elif mesh := next((each for each in block.entries if name == mesh_keys(each.name)[0]), None):
        edges = [word for part in (mesh, *mesh.children.values()) for word in part.data]
        if mesh.name.endswith("-type") and mesh.number == 1 and len(edges) > 1:
            yield str(len(edges) - 1), f"{len(edges)} edges follow"
    yield from ((str(choice), None) for choice in (keyword.choices if keyword else ()))


def _mesh_type(name: str, given: dict[str, Setting]) -> Iterator[_Value]:
    count, low, _, width = map(given.get, mesh_keys(name))
    if name == "a-type":  # its sign says whether the edges are cosines or degrees
        return
    if count and not low and count.data:
        yield "1", "the edges are listed"
    elif low and (size := count or width):
        form = 2 if count else 4
        if (number(low.value) or 0) <= 0 and low.number is not None:
            yield str(form), f"logarithmic bins cannot start at {low.word}"
        elif count and size.number == 1:
            yield "2", "there is one bin"
        else:
            yield from ((str(form), None), (str(form + 1), None))


def _axis(block: Settings, given: dict[str, Setting]) -> Iterator[_Value]:
    meshes = [letter for letter in "xyzreta" if f"{letter}-type" in given]
    varying = [letter for letter in meshes if f"n{letter}" not in given or given[f"n{letter}"].number != 1]
    by_cell = block.choice("mesh") == "reg"
    several = by_cell and not re.fullmatch(r"[0-9]+", given["reg"].value.text if "reg" in given else "")
    plain = block.type.name in ("T-Track", "T-Deposit") and len(block.all("file")) == 1
    axis = "".join(varying).replace("e", "eng")
    if by_cell and not meshes:
        yield "reg", "the tally has no other bins" if plain else None
    elif len(varying) == 1 and not several:
        yield axis, "only it has more than one bin" if plain and axis != "a" else None
    elif axis in ("xy", "xz", "yz", "zr"):
        yield axis.replace("zr", "rz"), None
