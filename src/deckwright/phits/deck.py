"""A deck: its files exactly as they are, and what they mean."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from deckwright.errors import DeckwrightError
from deckwright.phits import catalog
from deckwright.phits.findings import Findings
from deckwright.phits.model.cells import Cell, copy_likes, expand_all, read_cells
from deckwright.phits.model.materials import Material, read_materials
from deckwright.phits.model.meshes import read_volumes
from deckwright.phits.model.sources import Source
from deckwright.phits.model.surfaces import Surface, read_surfaces
from deckwright.phits.model.tallies import TallySpec, read_tally_spec
from deckwright.phits.model.transforms import IDENTITY, Transform, Transforms, read_transforms, resolve
from deckwright.phits.syntax import includes, lost_headers
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.includes import Includes, Limits
from deckwright.phits.syntax.scanner import Scanner
from deckwright.phits.syntax.settings import Settings, read_settings
from deckwright.phits.syntax.text import Edit, File, Token, apply

Numbered = TypeVar("Numbered", Cell, Surface, Material)
DEFAULT_LIMITS = Limits()


@dataclass(eq=False, repr=False)
class Deck:
    """Reading never stops at a fault. Faults are kept, and `check` reports them."""

    files: list[File]  # the main file, then those that it includes
    limits: Limits
    sections: list[Section]
    parameters: Settings
    faults: Findings
    included: list[Token] = field(default_factory=list)  # the name in each `infl:`
    sources: list[Source] = field(default_factory=list)
    materials: dict[int, Material] = field(default_factory=dict)
    transforms: Transforms = field(default_factory=dict)
    surfaces: dict[int, Surface] = field(default_factory=dict)
    cells: dict[int, Cell] = field(default_factory=dict)
    volumes: dict[int, tuple[float | None, Token]] = field(default_factory=dict)
    tallies: list[TallySpec] = field(default_factory=list)

    @property
    def icntl(self) -> int:
        return int(self.parameters.number("icntl") or 0)

    @property
    def complete(self) -> bool:
        """Whether every included file was found."""
        return all(section.complete for section in self.sections)

    def named(self, name: str) -> list[Section]:
        """The sections of this name that are not `off`."""
        return [section for section in self.sections if section.name == name and not section.off]

    def to_bytes(self) -> bytes:
        return self.files[0].to_bytes()

    def edited(self, *edits: Edit) -> "Deck":
        """A new deck in which only the edited stretches differ. Nothing is written to disk."""
        if any(edit.file not in self.files for edit in edits):
            raise DeckwrightError("An edit was made for another deck. Take its token from this one.")
        main, *others = (apply(file, (edit for edit in edits if edit.file is file)) for file in self.files)
        return _parse(main, self.limits, {file.path: file for file in others})


def read_deck(
    path: str | Path, limits: Limits = DEFAULT_LIMITS, locate: Callable[[str], Path] | None = None
) -> Deck:
    """Read a deck, or the input echo of a `phits.out`. `locate` finds includes that are not beside it."""
    return _parse(includes.load(Path(path), limits), limits, {}, locate)


def parse_deck(text: str | bytes, path: str | Path = "deck.inp", limits: Limits = DEFAULT_LIMITS) -> Deck:
    """Read a deck from memory. Its includes are looked for beside `path`."""
    data = text.encode("utf-8", "surrogateescape") if isinstance(text, str) else text
    return _parse(includes.from_bytes(data, Path(path), limits), limits, {})


def _parse(
    main: File, limits: Limits, known: dict[Path, File], locate: Callable[[str], Path] | None = None
) -> Deck:
    deck = _scan(Scanner(Includes(main, limits, known, locate), Findings()))
    missing = Findings()
    if lost := lost_headers.find(deck.sections, missing):
        deck = _scan(Scanner(Includes(main, limits, known, locate), Findings(), lost_headers=lost))
    icommat = deck.parameters.number("icommat") == 1
    if icommat or any(section.runs_in(0) != section.runs_in(deck.icntl) for section in deck.sections):
        deck = _scan(Scanner(Includes(main, limits, known, locate), Findings(), deck.icntl, icommat, lost))
    faults = deck.faults
    faults.found += missing.found
    for section in deck.named("Transform"):
        read_transforms(section, deck.transforms, faults)
    for section in deck.named("Material"):
        _register(read_materials(section, faults), deck.materials, faults)
    for section in deck.named("Surface"):
        _register(read_surfaces(section, deck.transforms, faults), deck.surfaces, faults)
    for section in deck.named("Cell"):
        _register(read_cells(section, deck.transforms, faults), deck.cells, faults)
    copy_likes(deck.cells, faults)
    expand_all(deck.cells, faults)
    for section in deck.named("Volume"):
        deck.volumes.update(read_volumes(section.lines, faults))
    for section in deck.named("Source"):
        if not section.lines:
            continue
        top, *rest = read_settings(section, faults)
        # What stands above the first `<source>`, such as `totfact`, is shared unless it is a source itself.
        for block in [top, *rest] if top.get("s-type") or not rest else rest:
            for shared in top.entries if block is not top and not top.get("s-type") else ():
                if not block.get(shared.name):
                    block.add(shared)
            deck.sources.append(Source(block, transform_of(block, deck.transforms, faults)))
    for section in deck.sections:
        if section.type and section.type.form == "tally" and not section.off:
            deck.tallies.append(read_tally_spec(read_settings(section, faults)[0], faults))
    return deck


def transform_of(settings: Settings, known: Transforms, findings: Findings) -> Transform | None:
    setting = settings.get("trcl") or settings.get("*trcl")
    return (
        resolve([setting.value, *setting.rows], setting.name[0] == "*", known, findings)
        if setting
        else IDENTITY
    )


def _scan(scanner: Scanner) -> Deck:
    faults, kind = scanner.findings, catalog.sections()["parameters"]
    sections = scanner.scan()
    given = [section for section in sections if section.type is kind and not section.off]
    lines = [line for section in given for line in section.lines]
    merged = Section(kind, (given or sections)[0].header, lines=lines)
    source = scanner.includes
    files = [source.main, *source.used.values()]
    return Deck(files, source.limits, sections, read_settings(merged, faults)[0], faults, source.named)


def _register(items: Iterable[Numbered], into: dict[int, Numbered], findings: Findings) -> None:
    for item in items:
        if (first := into.setdefault(item.number, item)) is not item:
            message = (
                f"{type(item).__name__} {item.number} is already defined on line {first.token.line}. "
                "Renumber one."
            )
            findings.add(
                "warning" if isinstance(item, Material) else "error", "duplicate-number", item.token, message
            )
