"""Edits to what cells are made of. No definition is rewritten, since other cells and comments rely on it."""

import re

from deckwright.errors import RefusedError
from deckwright.phits import Deck, Edit
from deckwright.phits.model.cells import Cell
from deckwright.phits.syntax.expressions import integer
from deckwright.request.questions import Objections
from deckwright.transport import materials, spec
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import compositions, labels, naming
from deckwright.transport.edit.labels import Labels
from deckwright.transport.edit.numbers import spelt
from deckwright.transport.edit.step import Step, lines_after, margin, tally_name, tally_subject
from deckwright.transport.materials import Substance

_IDENTICAL = 2e-3  # share of the mass
_BY_MATERIAL = ("Data Max", "Mat Time Change")


def _cells(step: Step) -> list[Cell]:
    found = [step.deck.cells[number] for number in naming.cells(step, by_material=True)]
    for cell in found:
        if not cell.material_token or cell.filled or cell.options.keys() & {"mat", "rho"}:
            raise RefusedError(
                "copied_cell", f"Cell {cell.number} is a copy of another, or is filled. Edit that one."
            )
    return found


def change_density(step: Step) -> None:
    found = _cells(step)
    if (
        step.edit.how == "to"
        and len({cell.density for cell in found}) > 1
        and not re.search(r"\b(all|cells|every\w*|throughout)\b", step.edit.of)
    ):
        listed = "; ".join(
            f"cell {cell.number} has {compositions.grams(step.deck, cell) or 0:g}" for cell in found[:8]
        )
        raise step.which(
            f"Their densities differ: {listed}. Which are meant?",
            [f"all {step.edit.of}", *(f"cell {c.number}" for c in found)],
        )
    for cell in found:
        if not cell.density_token:
            raise UnclearError(
                f"Cell {cell.number} is void, so it has no density. Which material should fill it?"
            )
        name, old = (
            f"the density of {naming.described(step.original, cell.number)}",
            compositions.grams(step.deck, cell),
        )
        if step.edit.how == "to":  # what is said of the old one holds before a change of material
            old = compositions.grams(step.original, step.original.cells[cell.number])
        new = step.positive_goal(old, name, "g/cm³")
        # A density in atoms stays one where it is only scaled.
        written = cell.density * new / old if step.edit.how == "times" and cell.density and old else -new
        step.numbers.append((cell.density_token, written))
        step.touched.add((f"cell {cell.number}", "density"))
        step.say(cell.density_token, name, old, new, "g/cm³")
        step.expect(lambda deck, number=cell.number: deck.cells[number].density, written)  # type: ignore[misc]


def change_material(step: Step) -> None:
    deck, found, name = step.deck, _cells(step), str(step.edit.value)
    stated, kept = (_with_density(step, how) for how in ("to", "keep"))
    number, density = _material(step, name, found, any(cell.number not in stated | kept for cell in found))
    for cell in (cell for cell in found if cell.material != number):
        assert cell.material_token
        grams = compositions.grams(deck, cell) if cell.number in kept else None
        own = -grams if grams else density or -1.0
        text = str(number) + (f" {spelt(own)}" if number and not cell.density_token else "")
        step.texts.append(Edit.replace(cell.material_token, text))
        if cell.density_token and number:
            step.numbers.append((cell.density_token, own))
        elif cell.density_token:
            step.texts.append(Edit.replace(cell.density_token, ""))
        step.touched |= {(f"cell {cell.number}", key) for key in ("material", "density")}
        at = f" at {-own:g} g/cm³" if own < 0 else f" at {own:g}·10²⁴ atoms/cm³"
        what = name if name == f"material {number}" or not number else f"{name} (material {number})"
        what += at if number and cell.number not in stated else ""
        step.said.append(
            (cell.token, f"The material of {naming.described(step.original, cell.number)}: {what}.")
        )
        step.expect(lambda deck, at=cell.number: deck.cells[at].material, number)  # type: ignore[misc]
        if Labels(deck).of_cell(cell):
            step.notes.append("Comments stay as they are, so some may still name the old material.")
    for old in {cell.material for cell in found if cell.material and cell.material != number}:
        _follow(step, old, number, found)


def _with_density(step: Step, how: str) -> set[int]:
    """The cells whose density another part of the instruction gives, or keeps."""
    found: set[int] = set()
    for edit in (each for each in step.all_edits if (each.what, each.how) == ("density", how)):
        try:
            found.update(naming.cells(step.naming(edit.of or step.edit.of), by_material=True))
        except UnclearError:
            if how == "keep":  # the other is asked about when its turn comes
                raise
    return found


def _material(step: Step, name: str, changed: list[Cell], needs_density: bool) -> tuple[int, float | None]:
    """Its number in the deck, where it is defined if need be, and its density as a cell writes it."""
    deck, key, names = step.deck, materials.find(name), Labels(step.deck)
    if key == spec.VACUUM:
        return 0, None
    if numbered := re.fullmatch(r"mat\w*\W*(\d+)", name, re.I):
        own = [int(numbered[1])] if int(numbered[1]) in deck.materials else []
    elif key:  # enriched isotopes are another material
        natural = [
            n
            for n, each in deck.materials.items()
            if all(not c.a or c.z in (1, 6, 7, 8) for c in each.components)
        ]
        own = [n for n in natural if compositions.distance(deck.materials[n], key) < _IDENTICAL][:1]
        if key not in ("water", "air") and not any(_is_called(names.of_material(n), key) for n in own):
            own = []
    else:
        own = [number for number in deck.materials if labels.has(names.of_material(number), name)]
    if own[1:] or (numbered and not own):
        choices = (f'replace "{name}" with "material {number}"' for number in own or deck.materials)
        raise UnclearError(f'Which material of the deck is "{name}"?', *choices)
    if (also := step.edit.detail) and not naming.is_material(deck, own[0], also):
        raise UnclearError(f"In the deck, {name} is not {also}. Which of the two is meant?")
    if own and not key:
        used = {cell.density for cell in deck.cells.values() if cell.material == own[0]}
        if not used and also and needs_density:
            return own[0], -_substance(step, also, True).density
        if len(used) != 1 and needs_density and any(cell.material != own[0] for cell in changed):
            raise step.reworded(f"What is the density of {name}?", " at ... g/cm3")
        return own[0], next(iter(used), None)
    substance = _substance(step, name, needs_density)
    return own[0] if own else _define(step, substance), -substance.density


def _is_called(label: str, key: str) -> bool:
    return labels.has(label, key) or key in map(materials.find, re.findall(r"\w+", label))


def _substance(step: Step, name: str, needs_density: bool) -> Substance:
    found = Objections()
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9 ()_.+-]{0,59}", name):
        raise UnclearError(f'What is "{name}" made of? Give a known name or a formula.')
    material = spec.Material(name=name, density_g_cm3=None if needs_density else 1)
    substance = materials.resolve(material, found, "")
    if not substance:
        raise UnclearError(" ".join(each.text for each in (*found.questions, *found.reasons)))  # type: ignore[attr-defined]
    step.notes += found.notes
    return substance


def _define(step: Step, substance: Substance) -> int:
    deck = step.deck
    if not all(section.complete for section in deck.named("Material")):
        raise UnclearError(
            "[Material] includes a file that is absent, so no number is known to be free. Supply it."
        )
    used = {*deck.materials, *(cell.material for cell in deck.cells.values())}
    number = next(n for n in range(min(deck.materials, default=1), 10**6) if n not in used)
    parts = [
        f"{materials.nuclide(symbol)} {-share if substance.by_mass else share:.6g}"
        for symbol, share in substance.amounts
    ]
    rows = ["  ".join(parts[at : at + 6]) for at in range(0, len(parts), 6)]
    indent = margin(next(iter(deck.materials.values())).token)[:4].replace("\t", "") if deck.materials else ""
    lines = [f"{indent}mat[{number}]  $ {substance.name}", *(f"{' ' * 8}{row}" for row in rows)]
    if substance.thermal and any(each.particle and each.particle.kind == "neutron" for each in deck.sources):
        lines.append(f"{indent}mt{number}  {substance.thermal}  $ slow neutrons scatter on bound atoms")
    if not (sections := deck.named("Material")):
        header = deck.named("Cell")[0].header
        above = Edit.insert_line(header, "")
        step.texts.append(
            Edit(
                above.file,
                above.start,
                above.end,
                "".join(f"{each}{above.text}" for each in ["[ Material ]", *lines]),
            )
        )
    else:
        section = sections[-1]
        # After `den nuc`, fractions come first. An include stays as it is.
        plain = all(
            line.file is section.header.file and line.text.lower().split()[:1] != ["den"]
            for line in section.lines
        )
        step.texts.append(
            lines_after(section.lines[-1] if plain and section.lines else section.header, lines)
        )
    step.touched.add((f"material {number}", ""))
    step.expected.append(lambda after: _is(after, number, substance))
    return number


def _is(deck: Deck, number: int, substance: Substance) -> bool:
    found = compositions.by_mass(deck.materials[number]) if number in deck.materials else {}
    return all(
        abs(found.get(symbol, 0) - share) < _IDENTICAL for symbol, share in substance.mass_fractions.items()
    )


def _follow(step: Step, old: int, new: int, changed: list[Cell]) -> None:
    """A tally that is confined to the old material would score nothing in the new one."""
    deck = step.deck
    remains = any(cell.material == old and cell not in changed for cell in deck.cells.values())
    for tally in deck.tallies:
        setting = tally.settings.get("material")
        listed = setting.data if setting else []
        for token in (each for each in listed if integer(each) == old):
            if remains or not new or new in map(integer, listed) or step.keeps("tallies"):
                step.notes.append(
                    f"{tally_name(tally)} selects material {old}, which these cells no longer have."
                )
            else:
                step.texts.append(Edit.replace(token, str(new)))
                step.touched.add((tally_subject(tally), "material"))
                step.say(token, f"the material that {tally_name(tally)} selects", old, new)
        rows = [
            row
            for each in tally.settings.all("multiplier")
            for part in (each, *each.children.values())
            for row in part.rows
        ]
        if any(re.search(rf"(?<![\w.-]){old}(?![\w.])", row.text) for row in rows):
            step.notes.append(
                f"Check whether the multiplier of {tally_name(tally)} names the old material, {old}."
            )
    step.notes += [
        f"Check whether [{name}] names the old material, {old}." for name in _BY_MATERIAL if deck.named(name)
    ]
