"""What PHITS accepts, read from `catalog/phits/`.

The classes here are the catalog's schema. The tests validate the files against them with pydantic;
a command does not spend its start-up on that.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Literal

from deckwright import resources

Choice = int | str
Conditions = dict[str, list[Choice]]
Kind = Literal["real", "integer", "text", "particles", "regions", "transform", "formula", "mesh", "block"]


class _Entry:
    __pydantic_config__ = {"extra": "forbid", "revalidate_instances": "always"}


@dataclass(frozen=True)
class Keyword(_Entry):
    name: str
    about: str
    manual: str
    type: Kind = "real"
    default: float | str | None = None
    unit: str = ""
    min: float | None = None
    max: float | None = None
    choices: dict[Choice, str] = field(default_factory=dict)
    strict: bool = False  # PHITS stops at any other choice
    words: list[str] = field(default_factory=list)  # accepted in place of a number
    index: list[int] | None = None
    need: Literal["required", "expected"] | None = None
    when: Conditions = field(default_factory=dict)
    unless: Conditions = field(default_factory=dict)
    table: list[int] | None = None
    rows: bool = False  # lines of free form may follow
    repeats: bool = False

    @property
    def confirmed(self) -> bool:
        """A name found neither in the manual nor in a real deck is let through, and never proposed."""
        return self.manual != "unconfirmed"


@dataclass(frozen=True)
class Unit(_Entry):
    quantity: str
    unit: str
    per_volume: bool = False
    normalised: bool = False  # to unit area, not per source particle
    output: str | None = None


@dataclass(frozen=True)
class SectionType(_Entry):
    name: str
    about: str
    manual: str
    form: Literal["text", "cards", "table", "keywords", "tally"] = "table"
    aliases: list[str] = field(default_factory=list)
    icntl: list[int] = field(default_factory=list)
    uses: list[str] = field(default_factory=list)
    units: dict[int, Unit] = field(default_factory=dict)
    own: list[Keyword] = field(default_factory=list)

    @cached_property
    def keywords(self) -> dict[str, list[Keyword]]:
        """Each name's meanings; a source's `r1`, say, has one for each shape."""
        found: dict[str, list[Keyword]] = {}
        for keyword in self.own:
            found.setdefault(keyword.name, []).append(keyword)
        for group in self.uses:
            for keyword in tally_groups()[group]:
                found.setdefault(keyword.name, [keyword])
        return found


@dataclass(frozen=True)
class SurfaceType(_Entry):
    about: str
    arguments: list[str]
    faces: int = 0


@dataclass(frozen=True)
class ParticleType(_Entry):
    index: int
    cutoff: float
    kf: int | None = None
    nucleons: int = 1


def squeezed(name: str) -> str:
    """A section name as PHITS compares it."""
    return re.sub(r"\s", "", name).lower()


@cache
def sections() -> dict[str, SectionType]:
    """Every section, under its squeezed name and those of its aliases."""
    found = {}
    for file in ("parameters", "source", "sections", "tallies"):
        for name, entry in resources.catalog(f"phits/{file}").items():
            section = _section(name, {"form": "tally", **entry} if file == "tallies" else dict(entry))
            found.update({squeezed(spelling): section for spelling in (name, *section.aliases)})
    return found


@cache
def tally_groups() -> dict[str, list[Keyword]]:
    return {name: _keywords(group) for name, group in resources.catalog("phits/tally-groups").items()}


def in_tallies(name: str) -> list[Keyword]:
    """What a keyword means in each tally that has it."""
    tallies = (section for section in sections().values() if section.form == "tally")
    return [keyword for tally in tallies for keyword in tally.keywords.get(name, ())]


@cache
def surfaces() -> dict[str, SurfaceType]:
    return {name: SurfaceType(**entry) for name, entry in resources.catalog("phits/surfaces").items()}


@cache
def particles() -> dict[str, ParticleType]:
    named = resources.catalog("phits/particles")["named"]
    return {name: ParticleType(**entry) for name, entry in named.items()}


def vocabulary(name: str) -> Any:
    return resources.catalog("phits/vocabulary")[name]


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that one slip of the fingers, or two in a long word, would turn into this one."""
    allowed = 2 if len(word) >= 7 else 1
    letters = set(word)
    alike = (other for other in known if abs(len(other) - len(word)) <= allowed)
    close = [(slips(word, other), other) for other in alike if len(letters.difference(other)) <= allowed]
    fewest, best = min(close, key=lambda pair: pair[0], default=(allowed + 1, ""))
    return best if fewest <= allowed else None


def slips(a: str, b: str) -> int:
    """Edit distance, with a swap of neighbours as one step."""
    rows = [list(range(len(b) + 1))]
    for i, x in enumerate(a, 1):
        row = [i]
        for j, y in enumerate(b, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (x != y))
            swapped = i > 1 and j > 1 and x == b[j - 2] and y == a[i - 2]
            row.append(min(cost, rows[-2][j - 2] + 1) if swapped else cost)
        rows.append(row)
    return rows[-1][-1]


def _section(name: str, entry: dict[str, Any]) -> SectionType:
    manual = entry["manual"]
    own = [keyword for group in entry.pop("groups", ()) for keyword in _keywords({"manual": manual, **group})]
    units = {code: Unit(**unit) for code, unit in entry.pop("units", {}).items()}
    if axes := entry.pop("axes", None):
        axis = Keyword("axis", "What the result runs over", manual, "text", need="required", repeats=True)
        own.append(replace(axis, choices=dict.fromkeys(axes, "")))
    if units:
        unit = Keyword("unit", "Quantity and normalisation", manual, "integer", need="expected", strict=True)
        own.append(replace(unit, choices={code: meaning.quantity for code, meaning in units.items()}))
    return SectionType(name, **entry, units=units, own=own)


def _keywords(group: dict[str, Any]) -> list[Keyword]:
    found = []
    for names, given in group["keywords"].items():
        entry = {"manual": group["manual"], "when": group.get("when", {}), **given}
        if choices := entry.get("choices"):
            entry["choices"] = choices if isinstance(choices, dict) else dict.fromkeys(choices, "")
            entry["type"] = "integer" if isinstance(next(iter(choices)), int) else "text"
        found += [Keyword(name, **entry) for name in names.split()]
    return found
