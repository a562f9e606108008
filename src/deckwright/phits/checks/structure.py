"""Sections that must be there, and numbers that must refer to something."""

import re
from itertools import pairwise

from deckwright.phits import catalog
from deckwright.phits.deck import Deck, transform_of
from deckwright.phits.findings import Findings, Severity, quoted
from deckwright.phits.model.cells import OUTER_VOID, Cell
from deckwright.phits.model.materials import Material
from deckwright.phits.model.meshes import read_regions
from deckwright.phits.model.regions import InCell, leaves
from deckwright.phits.syntax.expressions import integer
from deckwright.phits.syntax.text import Edit, Token

TRANSPORT_MODES = (0, 5)
_MODES_WITHOUT_GEOMETRY = (1, 3, 13, 16, 17)


def check(deck: Deck, findings: Findings) -> None:
    _sections(deck, findings)
    universes = {cell.universe for cell in deck.cells.values()}
    for cell in deck.cells.values():
        _references(cell, deck, findings)
        # A lattice's `fill` starts with its index ranges.
        fill = (
            None
            if any(":" in line.text for line in cell.options.get("fill", ())[:2])
            else cell.first_word("fill")
        )
        if fill and (number := integer(fill)) and number not in universes:
            findings.error("undefined-universe", fill, f"No cell has u={number}. Add one or mend the number.")
    materials = {cell.material for cell in deck.cells.values()}
    for material in deck.materials.values():
        _composition(material, material.number in materials, findings)
    if deck.cells and not {OUTER_VOID, None} & materials:
        message = (
            "No cell is the outer void, where particles end. Add one with material -1 around everything."
        )
        certain = deck.icntl in TRANSPORT_MODES and not has_other_walls(deck)
        findings.add(
            "error" if certain else "warning", "no-outer-void", deck.named("Cell")[0].header, message
        )
    for tally in deck.tallies if deck.cells else ():
        transform_of(tally.settings, deck.transforms, findings)
        _named_cells(tally.cells, "nothing is scored there", deck, findings)
        for word in setting.data if (setting := tally.settings.get("material")) else ():
            if (number := integer(word)) and number not in deck.materials:
                findings.warning("undefined-material", word, f"Material {number} is not defined.")
    for source in deck.sources:
        if reg := source.settings.get("reg"):
            _named_cells(
                read_regions([reg.value, *reg.rows], findings), "nothing starts there", deck, findings
            )
        if (on := source.settings.get("suf")) and on.number and abs(on.number) not in deck.surfaces:
            findings.error(
                "undefined-surface", on.value, f"Surface {on.word} is not defined. Add it to [Surface]."
            )


def has_other_walls(deck: Deck) -> bool:
    """Whether mirrors, or cells of importance 0, may end the world in place of the outer void."""
    return (
        any(surface.boundary for surface in deck.surfaces.values())
        or bool(deck.named("Importance"))
        or any(name.startswith("imp:") for cell in deck.cells.values() for name in cell.options)
    )


def _composition(material: Material, used: bool, findings: Findings) -> None:
    severity: Severity = "error" if used else "warning"
    if material.empty and material.number:
        message = f"Material {material.number} lists no nuclide. Add some."
        findings.add(severity, "bad-material", material.token, message)
    by_mass = [part for part in material.components if part.fraction < 0]
    by_atoms = [part for part in material.components if part.fraction > 0]
    if by_mass and by_atoms:
        message = (
            f"Material {material.number} mixes fractions by mass (-) and by atoms (+). Give all one sign."
        )
        findings.add(severity, "bad-material", min(by_atoms, by_mass, key=len)[0].token, message)


def _named_cells(named: list[tuple[range, Token]], effect: str, deck: Deck, findings: Findings) -> None:
    absent = [token for cells, token in named if not any(n in deck.cells for n in cells[:10_000])]
    hopeless = len(absent) == len(named) and not deck.parameters.number("itetauto")
    for token in absent if deck.cells else ():
        message = f"Cell {token.text} is not defined, so {effect}."
        findings.add("error" if hopeless else "warning", "undefined-cell", token, message)


def _sections(deck: Deck, findings: Findings) -> None:
    preamble, *sections = deck.sections
    if not sections:
        findings.error(
            "missing-section",
            preamble.header,
            "This is not a PHITS deck: it has no section such as [Source].",
        )
        return
    for line in [line for line in preamble.lines if not re.match(r"\s*file\s*=", line.text, re.I)][:1]:
        findings.warning(
            "stray-text", line.stripped(), f"{quoted(line)} stands above the first section header."
        )
    needed = [] if deck.icntl in _MODES_WITHOUT_GEOMETRY else ["Surface", "Cell"]
    if deck.parameters.number("icells") == 1:
        needed = []
    for name in ["Source", *needed] if deck.icntl in (*TRANSPORT_MODES, 6) else needed:
        if not any(section.lines for section in deck.named(name)):
            there = next((section for section in sections if section.name == name), None)
            advice = "Add one." if not there else "This one is off." if there.off else "This one is empty."
            findings.error(
                "missing-section",
                (there or sections[-1]).header,
                f"The run needs a [{name}] section. {advice}",
            )
    for name in ("Parameters", "Source"):
        first, *others = deck.named(name) or [preamble]
        for section in others:
            message = (
                f"[{name}] already starts on line {first.header.line}. Merge the two, or switch one off."
            )
            certain = name == "Parameters" or (first.complete and not first.lines)
            doubled = not first.lines and section is sections[sections.index(first) + 1]
            fix = Edit.delete_line(section.header) if doubled else None
            findings.add("error" if certain else "warning", "duplicate-section", section.header, message, fix)
    for above, section in pairwise(sections):
        repeated = (
            above.type is section.type and above.complete and not (above.lines or above.off or section.off)
        )
        if repeated and section.name not in ("", "Parameters", "Source"):
            message = f"This [{section.name}] header is repeated with nothing in between. Remove it."
            findings.warning("duplicate-section", section.header, message, Edit.delete_line(section.header))
    for name, switch in (("Magnetic Field", "imagnf"), ("Electro Magnetic Field", "ielctf")):
        for section in deck.named(name)[:1] if deck.parameters.number(switch) == 0 else ():
            findings.warning(
                "field-off", section.header, f"This field does nothing until [Parameters] has {switch} = 1."
            )


def _references(cell: Cell, deck: Deck, findings: Findings) -> None:
    if cell.material_token and (cell.material or 0) > 0 and cell.material not in deck.materials:
        message = (
            f"Cell {cell.number} uses material {cell.material}, which is not defined. Add it to [Material]."
        )
        findings.error("undefined-material", cell.material_token, message)
    for leaf in leaves(cell.region):
        if isinstance(leaf, InCell):
            if leaf.cell not in deck.cells:
                findings.error(
                    "undefined-cell",
                    leaf.token,
                    f"Cell {leaf.cell} is not defined. Add it or remove this '#'.",
                )
        elif (surface := deck.surfaces.get(leaf.surface)) is None:
            # 1000·cell + surface names a surface as that cell's TRCL moves it.
            mover = deck.cells.get(leaf.surface // 1000)
            if mover and mover.options.keys() & {"trcl", "*trcl"} and leaf.surface % 1000 in deck.surfaces:
                continue
            findings.error(
                "undefined-surface",
                leaf.token,
                f"Surface {leaf.surface} is not defined. Add it to [Surface].",
            )
        elif surface.symbol and leaf.face > (count := catalog.surfaces()[surface.symbol].faces):
            message = f"Surface {leaf.surface} ({surface.symbol.upper()}) has {count or 'no'} numbered faces."
            findings.error("undefined-surface", leaf.token, message)
