"""A deck, and the catalog, in words."""

from typing import Any

from deckwright import resources
from deckwright.phits import catalog
from deckwright.phits.catalog import Keyword
from deckwright.phits.deck import Deck
from deckwright.phits.geometry.space import Geometry, GeometryError
from deckwright.phits.model.particles import elements
from deckwright.phits.model.sources import Source
from deckwright.phits.syntax.settings import Settings
from deckwright.phits.syntax.text import printable

_MOST_CELLS = 30


def explain(deck: Deck) -> str:
    """What the deck simulates and what each tally measures."""
    cells = list(deck.cells.values())[:_MOST_CELLS]
    try:
        geometry = Geometry(deck)
        shown = [cell.number for cell in geometry.live[:_MOST_CELLS]]
        volumes = geometry.volumes(shown, 8000 * len(shown))
    except GeometryError:
        volumes = {}
    symbols = {z: symbol.title() for symbol, z in elements().items()}
    made_of = {
        n: list(dict.fromkeys(symbols[part.z] for part in m.components)) for n, m in deck.materials.items()
    }
    title = [line.text.strip() for section in deck.named("Title") for line in section.lines][:1]
    text = resources.render(
        "phits/explain.txt.j2",
        deck=deck,
        title=title,
        cells=cells,
        volumes=volumes,
        made_of=made_of,
        meaning=_meaning,
        placement=_placement,
    )
    return "\n".join(map(printable, text.split("\n")))


def _meaning(settings: Settings, name: str) -> str:
    keyword, choice = settings.keyword(name), settings.choice(name)
    if choice is None or keyword is None:
        return ""
    return keyword.choices.get(choice) or f"{name} = {choice}"


def _placement(source: Source) -> str:
    settings = source.settings
    keywords = [(entry, settings.keyword(entry.name)) for entry in settings.entries]
    lengths = [
        f"{entry.name} = {entry.number:g}"
        for entry, key in keywords
        if key and key.unit == "cm" and entry.number
    ]
    return ", ".join(lengths) + " cm" if lengths else ""


def reference() -> str:
    """The catalog as the Markdown page `docs/phits-reference.md`."""
    values: dict[str, Any] = {
        "sections": list({section.name: section for section in catalog.sections().values()}.values()),
        "groups": catalog.tally_groups(),
        "surfaces": catalog.surfaces(),
        "particles": catalog.particles(),
        "findings": resources.catalog("phits/findings"),
    }
    return resources.render("phits/reference.md.j2", **values, vocabulary=catalog.vocabulary, merged=_merged)


def _merged(keywords: list[Keyword]) -> list[tuple[list[str], Keyword]]:
    """Neighbours that differ only in name share a row."""
    rows: list[tuple[list[str], Keyword]] = []
    for keyword in keywords:
        if rows and vars(rows[-1][1]) | {"name": ""} == vars(keyword) | {"name": ""}:
            rows[-1][0].append(keyword.name)
        else:
            rows.append(([keyword.name], keyword))
    return rows
