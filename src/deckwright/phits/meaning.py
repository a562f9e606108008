"""What two decks mean, compared. Layout, comments, order, spelling and stated defaults do not count.

The numbers of cells, surfaces and materials do count. Titles, axis labels and the names and colours of
drawings do not. A faulty deck is compared as the reader took it, so check it as well.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from deckwright.phits import catalog
from deckwright.phits.deck import Deck, transform_of
from deckwright.phits.findings import Findings
from deckwright.phits.model.cells import Cell
from deckwright.phits.model.materials import Material
from deckwright.phits.model.meshes import Mesh
from deckwright.phits.model.particles import elements, nuclide, particle
from deckwright.phits.model.regions import Group, Half, Region
from deckwright.phits.model.surfaces import Surface
from deckwright.phits.model.tallies import TallySpec, particle_groups
from deckwright.phits.model.transforms import IDENTITY, Transform
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.settings import Setting, Settings
from deckwright.phits.syntax.text import Token

Cause = Literal["parameters", "source", "geometry", "material", "tally settings"]
Facts = dict[str, str]
_LABELS = ("title", "x-txt", "y-txt", "z-txt")
_READ = ("Parameters", "Source", "Material", "Surface", "Cell", "Transform", "Volume")
_DECORATION = ("Title", "End", "Mat Name Color", "Reg Name")
_ITEM = re.compile(r"[(){}\[\]<-]|[^\s,(){}\[\]<-]+")  # the - of a range subtracts nothing


@dataclass(frozen=True)
class Difference:
    """`before` or `after` is None where that deck lacks the thing."""

    cause: Cause
    subject: str  # "cell 3", "source 1", "tally dose.out"
    name: str  # "density", "e0", "z-type"; empty where the whole subject came or went
    before: str | None
    after: str | None

    def __str__(self) -> str:
        what = f"{self.subject} {self.name}".strip()
        return f"{self.cause}: {what}: {self.before or 'absent'} → {self.after or 'absent'}"


def differences(first: Deck, second: Deck) -> list[Difference]:
    """Empty if the decks describe the same simulation."""
    found: list[Difference] = []
    one, other = _subjects(first), _subjects(second)
    for cause, subject in {**one, **other}:
        found += _compared(cause, subject, one.get((cause, subject)), other.get((cause, subject)))
    sources = ([_settings(source.settings, deck) for source in deck.sources] for deck in (first, second))
    for at, (old, new) in enumerate(_paired(*sources), 1):
        found += _compared("source", f"source {at}", old, new)
    for old, new in _paired(*([_tally(tally, deck) for tally in deck.tallies] for deck in (first, second))):
        named = old or new or {}
        found += _compared("tally settings", f"tally {named.get('file', named['kind'])}", old, new)
    return found


def _compared(cause: Cause, subject: str, old: Facts | None, new: Facts | None) -> Iterator[Difference]:
    if old is None or new is None:
        before, after = (facts and ", ".join(f"{k} = {v}" for k, v in facts.items()) for facts in (old, new))
        yield Difference(cause, subject, "", before or None, after or None)
        return
    for name in {**old, **new}:
        if old.get(name) != new.get(name):
            own = "material" if cause == "geometry" and name in ("material", "density") else cause
            yield Difference(own, subject, name, old.get(name), new.get(name))


def _paired(old: list[Facts], new: list[Facts]) -> Iterator[tuple[Facts | None, Facts | None]]:
    """Sources and tallies have no numbers, so the most alike are taken for the same."""
    ranked = sorted(
        (a.get("file") != b.get("file"), len(a.items() ^ b.items()), i, j)
        for i, a in enumerate(old)
        for j, b in enumerate(new)
        if a.get("kind") == b.get("kind")
    )
    partner: dict[int, int] = {}
    for *_, i, j in ranked:
        if i not in partner and j not in partner.values():
            partner[i] = j
    yield from ((facts, new[partner[i]] if i in partner else None) for i, facts in enumerate(old))
    yield from ((None, facts) for j, facts in enumerate(new) if j not in partner.values())


def _subjects(deck: Deck) -> dict[tuple[Cause, str], Facts]:
    found: dict[tuple[Cause, str], Facts] = {("parameters", "run"): _settings(deck.parameters, deck)}
    present = {file.path.name for file in deck.files}
    for name in deck.included:
        if re.split(r"[/\\]", name.text)[-1] not in present:
            found["parameters", f"absent include {name.text}"] = {"named": "yes"}
    found |= {("material", f"material {n}"): _material(each) for n, each in deck.materials.items()}
    found |= {("geometry", f"surface {n}"): _surface(each) for n, each in deck.surfaces.items()}
    found |= {("geometry", f"cell {n}"): _cell(each) for n, each in deck.cells.items()}
    found["geometry", "volume"] = {f"of cell {n}": _value(token) for n, (_, token) in deck.volumes.items()}
    for section in deck.sections[1:]:
        is_tally = section.type and section.type.form == "tally"
        if section.lines and not (section.off or is_tally or section.name in (*_READ, *_DECORATION)):
            title = f"[{section.name}]" if section.type else catalog.squeezed(section.header.text)
            facts = found.setdefault(("parameters", title), {})
            facts[f"table {len(facts) + 1}"] = _words(section.lines)
    return found


def _figure(value: float) -> str:
    return f"{value + 0.0:.12g}"


def _value(token: Token) -> str:
    value = number(token)
    return catalog.squeezed(token.text) if value is None else _figure(value)


def _words(lines: Iterable[Token]) -> str:
    spaced = re.compile(r"=|[^=]+")
    return " ".join(_value(word) for line in lines for part in line.find(spaced) for word in part.words())


def _transform(transform: Transform | None) -> Facts:
    if transform is None:
        return {"transform": "unreadable"}
    values, unmoved = (
        " ".join(_figure(round(float(x), 9)) for x in (*each.shift, *each.rotation.flat))
        for each in (transform, IDENTITY)
    )
    return {} if values == unmoved else {"transform": values}


def _material(material: Material) -> Facts:
    total = sum(abs(part.fraction) for part in material.components) or 1
    shares: dict[str, float] = {}
    for part in material.components:
        name = f"{part.a or ''}{list(elements())[part.z - 1].title()}{part.library}"
        shares[name] = shares.get(name, 0) + part.fraction / total
    if len(shares) == 1:  # by mass or by atoms, it is all there is
        shares = {name: abs(share) for name, share in shares.items()}
    options = {name: " ".join(value.split()) for name, value in material.options.items()}
    return {name: f"{share:.10g}" for name, share in shares.items()} | options


def _surface(surface: Surface) -> Facts:
    if not surface.symbol:
        return {"unreadable": catalog.squeezed(surface.token.file.line(surface.token.line))}
    shape = f"{surface.boundary}{surface.symbol} {_words(surface.arguments)}"
    return {"shape": shape, **_transform(surface.transform)}


def _cell(cell: Cell) -> Facts:
    facts = {"material": str(cell.material), **_transform(cell.transform)}
    if (cell.material or 0) > 0 and cell.density is not None:
        facts["density"] = _figure(cell.density)
    elif cell.density_token:
        facts["density"] = _value(cell.density_token)
    facts["region"] = _region(cell.region) if cell.region else "unreadable"
    own = cell.options.keys() - {"trcl", "*trcl", "mat", "rho"}
    return facts | {name: _words(cell.options[name]) for name in sorted(own)}


def _region(region: Region) -> str:
    if isinstance(region, Half):
        return f"{'-' * region.negative}{region.surface}{f'.{region.face}' * bool(region.face)}"
    if not isinstance(region, Group):
        return f"{'#' if region.negative else 'inside '}{region.cell}"
    parts = sorted(set(map(_region, _flattened(region))))
    return parts[0] if len(parts) == 1 else f"({(' : ' if region.union else ' ').join(parts)})"


def _flattened(group: Group) -> Iterator[Region]:
    for part in group.parts:
        yield from _flattened(part) if isinstance(part, Group) and part.union == group.union else [part]


def _settings(settings: Settings, deck: Deck) -> Facts:
    facts: Facts = {}
    for name in dict.fromkeys(setting.name for setting in settings.entries):
        keyword = settings.keyword(name)
        given = settings.all(name) if keyword and keyword.repeats else settings.all(name)[-1:]
        value = " ".join(_setting(setting, keyword) for setting in given)
        default = keyword.default if keyword else None
        stated_default = value == (_figure(default) if isinstance(default, int | float) else default)
        unused = not keyword and settings.type.name == "Source" and name in settings.type.keywords
        if name == "s-type":
            value = str(catalog.vocabulary("older_shapes").get(settings.choice(name), value))
        if not (stated_default or unused) and name not in (*_LABELS, "trcl", "*trcl"):
            facts[name] = value
    return facts | _transform(transform_of(settings, deck.transforms, Findings()))


def _setting(setting: Setting, keyword: catalog.Keyword | None) -> str:
    kind, lines = keyword.type if keyword else "real", [setting.value, *setting.rows]
    if kind == "particles":
        groups = (group for line in lines for group in particle_groups(line))
        text = " ".join("not " * g.excluded + "+".join(sorted(map(_particle, g.members))) for g in groups)
    elif kind == "regions":
        text = " ".join(_value(item) for line in lines for item in line.find(_ITEM))
    elif kind == "text" and "file" in setting.name:
        text = " ".join(setting.value.text.split())
    elif kind == "text":
        aliases = catalog.vocabulary("axis_aliases") if setting.name == "axis" else {}
        text = " ".join(aliases.get(word, word) for line in lines for word in line.text.lower().split())
    else:
        single = setting.number is not None and not (keyword and (keyword.table or keyword.rows))
        text = f"{_value(setting.expression)} {_words(setting.rows)}" if single else _words(lines)
    children = (f"{name}={_setting(child, None)}" for name, child in sorted(setting.children.items()))
    return " ".join([text.strip(), *children])


def _particle(word: str) -> str:
    found = particle(word)
    if found and found.kind == "nucleus" and found.name != "nucleus":
        z, a = divmod(int(word), 1_000_000) if word.isdecimal() else nuclide(word) or (0, 0)
        if 0 < z <= len(elements()):
            return f"{a or ''}{list(elements())[z - 1].title()}"
    return found.name if found else word.lower()


def _tally(tally: TallySpec, deck: Deck) -> Facts:
    meshes = {f"{letter}-type": _mesh(mesh) for letter, mesh in tally.meshes.items()}
    return {"kind": tally.kind} | _settings(tally.settings, deck) | meshes


def _mesh(mesh: Mesh) -> str:
    """By its edges, however they are given."""
    span = f"from {_figure(mesh.low)} to {_figure(mesh.high)}" + " degrees" * (mesh.setting.word[:1] == "-")
    logarithmic = mesh.logarithmic and mesh.bins > 1
    if mesh.listed and mesh.bins:
        for logarithmic in (False, True)[: 1 + (mesh.low > 0)]:
            even = Mesh(mesh.setting, mesh.bins, mesh.low, mesh.high, logarithmic).edges
            if abs(even - mesh.edges).max() <= 1e-9 * abs(mesh.edges[1] - mesh.edges[0]):
                break
        else:
            return f"{mesh.bins} bins {span}, at {' '.join(map(_figure, mesh.listed))}"
    return f"{mesh.bins} {'logarithmic ' * logarithmic}bins {span}"
