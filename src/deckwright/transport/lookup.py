"""Looking words up in the catalogs of PHITS keywords, observables and materials."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from typing import Any, NamedTuple

from deckwright import resources
from deckwright.errors import UsageError
from deckwright.phits import catalog
from deckwright.phits.catalog import SectionType
from deckwright.phits.syntax.settings import general_name
from deckwright.schema import did_you_mean

_MOST_ENTRIES = 20


class _Entry(NamedTuple):
    kind: str
    names: list[str]
    facts: dict[str, Any]
    section: str = ""


def look_up(query: str, section: str = "") -> dict[str, Any]:
    """The entries of that name, and then those that hold all its words. A `section` narrows it to its own."""
    entries = _of_section(_section(section), shared=True) if section.strip() else _everything()
    name, words = _plain(query), _words(query)
    if not (name or section.strip()):
        raise UsageError("Give a word to look up, such as 'unit', 'T-Deposit', 'dose' or 'concrete'.")
    named = [entry for entry in entries if name in map(_plain, entry.names)]
    # The fewer words an entry has, the more it is about those asked for.
    about = sorted(
        (entry for entry in entries if words and words <= _words_of(entry) and entry not in named),
        key=lambda entry: (entry.kind != "observable", len(_words_of(entry))),
    )
    found = named + about if name else entries[:1]
    hint = did_you_mean(query.lower(), {each.lower() for entry in entries for each in entry.names})
    return {
        "entries": [
            {"kind": entry.kind, "name": entry.names[0]} | _stated({"section": entry.section} | entry.facts)
            for entry in found[:_MOST_ENTRIES]
        ],
        "more": max(0, len(found) - _MOST_ENTRIES),
        "hint": "" if found else hint or "Nothing holds all of these words. Try fewer.",
    }


def _section(name: str) -> SectionType:
    known = catalog.sections()
    if not (section := known.get(_plain(name))):
        hint = did_you_mean(_plain(name), known) or "Look up 'section' for a list."
        raise UsageError(f"PHITS has no section {name!r}. {hint}")
    return section


def _of_section(section: SectionType, shared: bool) -> list[_Entry]:
    confirmed = [each for meanings in section.keywords.values() for each in meanings if each.confirmed]
    facts = {
        "about": section.about,
        "manual": section.manual,
        "units": {code: _stated(asdict(unit)) for code, unit in section.units.items()},
        "needs": sorted({each.name for each in confirmed if each.need and not each.when}),
        "keywords": list(dict.fromkeys(each.name for each in confirmed)),
    }
    keywords = confirmed if shared else [each for each in section.own if each.confirmed]
    return [
        _Entry("section", [section.name, *section.aliases], facts),
        *(_Entry("keyword", [each.name], asdict(each), section.name) for each in keywords),
    ]


@cache
def _everything() -> list[_Entry]:
    sections = {section.name: section for section in catalog.sections().values()}
    found = [_Entry("list", ["section", "sections"], {"sections": list(sections)})]
    found += [entry for section in sections.values() for entry in _of_section(section, shared=False)]
    found += [
        _Entry("keyword", [each.name], asdict(each), "several tallies")
        for group in catalog.tally_groups().values()
        for each in group
        if each.confirmed
    ]
    return [*found, *_others()]


def _others() -> Iterator[_Entry]:
    for name, entry in resources.catalog("transport/observables")["quantities"].items():
        places = {"volume": "in a volume", "surface": "on a surface"}
        tallies = {words: _tally(entry[place]) for place, words in places.items() if place in entry}
        facts = {"about": entry["title"], **tallies, "multipliers": entry.get("multipliers")}
        yield _Entry("observable", [name, entry["title"]], facts)
    for name, entry in resources.catalog("transport/materials")["entries"].items():
        facts = {key: entry.get(key) for key in ("symbol", "formula", "thermal")}
        facts |= {"fractions by mass": entry.get("fractions"), "density in g/cm³": entry.get("density")}
        yield _Entry("material", [name, *entry["names"]], facts)
    yield from (_Entry("surface", [name], asdict(each)) for name, each in catalog.surfaces().items())
    yield from (_Entry("particle", [name], asdict(each)) for name, each in catalog.particles().items())
    for code, about in resources.catalog("phits/findings").items():
        yield _Entry("finding", [code], {"about": about})
    for owner in ("cell", "material"):
        for name, about in catalog.vocabulary(f"{owner}_options").items():
            yield _Entry("option", [name], {"about": about}, owner.title())
    meshes = {
        "about": "After x-type and its like come nx, xmin, xmax or xdel",
        "types": catalog.vocabulary("mesh_types"),
    }
    yield _Entry("mesh", ["mesh types", "x-type", "y-type", "z-type", "r-type", "e-type", "t-type"], meshes)


def _tally(entry: dict[str, Any]) -> dict[str, Any]:
    """Where PHITS always divides by the size, it has no unit for a total."""
    units = {"density": entry["units"]["density"]} if entry.get("undivided") else entry["units"]
    return _stated({"tally": entry["tally"], "output": entry.get("output"), "units": units})


def _plain(name: str) -> str:
    return general_name(name).strip("[]").replace("_", "")


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.lower())}


def _words_of(entry: _Entry) -> set[str]:
    text = f"{entry.kind} {entry.names} {list(_stated(entry.facts).values())}"
    return _words(text) | _words(text.replace("-", ""))  # "cut-off" is also "cutoff"


def _stated(facts: dict[str, Any]) -> dict[str, Any]:
    """A default of 0 is a fact; an empty field is not."""
    return {key: fact for key, fact in facts.items() if fact is not False and fact not in (None, "", [], {})}
