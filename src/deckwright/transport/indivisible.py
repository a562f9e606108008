"""Why a deck must run whole. `catalog/transport/shards.yaml` lists the settings that forbid shards."""

from collections.abc import Iterator
from typing import Any

from deckwright import resources
from deckwright.phits.deck import Deck
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.syntax.settings import Settings
from deckwright.phits.syntax.text import Token, printable


def reasons(deck: Deck, merged_from_files: bool) -> list[str]:
    """PHITS's shards are merged from their files. Geant4's leave raw sums, which serve for any tally."""
    known = resources.catalog("transport/shards")["whole"]
    found = [*_matches(deck.parameters, known["parameters"])]
    for source in deck.sources:
        found += _matches(source.settings, known["source"])
    for tally in deck.tallies:
        if tally.settings.section.runs_in(deck.icntl):
            found += _matches(tally.settings, known["tally"])
            found += _unmergeable(tally, known) if merged_from_files else ()
    return list(dict.fromkeys(found))


def _unmergeable(tally: TallySpec, known: dict[str, Any]) -> Iterator[str]:
    start = tally.settings.start
    if tally.kind not in known["mergeable"].split():
        yield _said(start, f"[{tally.kind}]", "writes files that cannot be merged")
    elif tally.is_drawing:
        yield _said(start, f"[{tally.kind}]", "writes a drawing, which cannot be merged")
    elif tally.unit and tally.unit.normalised:
        yield _said(start, f"[{tally.kind}]", "is normalised, so its file lacks the weights for merging")
    yield from _matches(tally.settings, known["tally_on_phits"])


def _matches(settings: Settings, rules: list[dict[str, Any]]) -> Iterator[str]:
    for rule in rules:
        for setting in (each for key in rule["keys"].split() for each in settings.all(key)):
            number = setting.number
            value = setting.word if number is None else number
            if (
                value in rule.get("among", [value])
                and value not in rule.get("unless", [])
                and ("below" not in rule or (number is not None and number < rule["below"]))
                and ("above" not in rule or (number is not None and number > rule["above"]))
            ):
                stated = f"{setting.name} = {setting.word[:20]}" if setting.word else setting.name
                yield _said(setting.key, stated, rule["why"])


def _said(token: Token, what: str, why: str) -> str:
    return printable(f"{what} ({token.file.path.name}:{token.line}) {why}")
