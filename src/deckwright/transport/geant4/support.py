"""What Geant4 runs of a deck, what it skips and what it refuses: `catalog/transport/geant4.yaml`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from deckwright import resources
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings
from deckwright.phits.model.cells import OUTER_VOID
from deckwright.phits.model.meshes import read_regions
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.settings import Setting, Settings, general_name
from deckwright.phits.syntax.text import Token, printable
from deckwright.request.questions import Objections

_ELSEWHERE = "Remove it, or run the deck on PHITS."


class UnsupportedError(Exception):
    """Something in the deck that would change the numbers, and that the driver cannot do."""

    def __init__(self, token: Token, what: str, remedy: str = _ELSEWHERE) -> None:
        super().__init__(f"{place(token)}: Geant4 cannot run {printable(what)}. {remedy}")


def knowledge() -> dict[str, Any]:
    return dict(resources.catalog("transport/geant4"))


def place(token: Token) -> str:
    return printable(f"{token.file.path.name}, line {token.line}")


def stated(setting: Setting) -> str:
    return f"'{setting.name} = {' '.join(setting.value.text.split())[:60]}'"


@contextmanager
def refusing(objections: Objections) -> Iterator[None]:
    """Turns one refusal into an objection and carries on, so that a plan lists them all."""
    try:
        yield
    except UnsupportedError as error:
        objections.refuse("unsupported", str(error))


def value(settings: Settings, name: str, otherwise: float | None = None) -> float:
    """A keyword's number, or its default."""
    given, found = settings.get(name), settings.number(name)
    if given and found is None:
        raise UnsupportedError(given.key, stated(given), "Give it a number.")
    if found is None and otherwise is None:
        raise UnsupportedError(settings.start, f"[{settings.type.name}] without '{name}'", "Add it.")
    return found if found is not None else otherwise or 0.0


def judge_sections(deck: Deck, objections: Objections) -> None:
    """All but the tallies, which `tallies.translate` judges."""
    known = knowledge()["sections"]
    for section in deck.sections:
        if section.off or not section.lines or (section.type and section.type.form == "tally"):
            continue
        name, header = section.name, section.header
        switch = known["switched"].get(name)
        with refusing(objections):
            if name == "Importance":
                _judge_importances(section, deck)
            if reason := known["skipped"].get(name):
                objections.note(f"{place(header)}: Geant4 skips [{name}] ({reason}).")
            elif switch and not deck.parameters.number(switch):
                objections.note(f"{place(header)}: [{name}] has no effect without {switch} = 1.")
            elif name not in known["run"] and header.text.strip():
                raise UnsupportedError(header, f"[{name}]" if name else header.text.strip())


def _judge_importances(section: Section, deck: Deck) -> None:
    """An importance of zero is no variance reduction: it ends the particle."""
    columns = ["reg", "imp"]
    for row in section.lines:
        words = row.words()
        if "imp" in (names := [word.text.lower() for word in words]):
            columns = names
        elif "=" not in row.text and len(words) >= len(columns):
            entry = dict(zip(columns, words, strict=False))
            if number(entry["imp"]) == 0 and not _only_outer(entry.get("reg", row), deck):
                remedy = "Make that cell outer void (material -1), or run the deck on PHITS."
                raise UnsupportedError(row, "an importance of 0, which ends particles", remedy)


def _only_outer(regions: Token, deck: Deck) -> bool:
    spans = [span for span, _ in read_regions([regions], Findings())]
    named = [cell for cell in deck.cells.values() if any(cell.number in span for span in spans)]
    return bool(named) and all(cell.material == OUTER_VOID for cell in named)


def judge_keywords(settings: Settings, part: str, objections: Objections) -> None:
    """Every keyword must be on the allow-list `part` of the catalog."""
    known = knowledge()[part]
    skipped: dict[str, list[Setting]] = {}
    for setting in settings.entries:
        name = general_name(setting.name)
        if name in known["run"].split() or setting is not settings.get(setting.name):
            continue
        keyword = settings.keyword(name)
        written = setting.word if setting.number is None else setting.number
        if (keyword and written == keyword.default) or written in known["values"].get(name, ()):
            continue
        if reason := next((why for why, names in known["skipped"].items() if name in names.split()), None):
            skipped.setdefault(reason, []).append(setting)
        elif name not in known["silent"].split():
            about = f" ({keyword.about})" if keyword else ""
            remedy = known["remedies"].get(name, _ELSEWHERE)
            objections.refuse(
                "unsupported", str(UnsupportedError(setting.key, stated(setting) + about, remedy))
            )
    for reason, found in skipped.items():
        names = ", ".join(setting.name for setting in found)
        objections.note(f"{place(found[0].key)}: Geant4 skips {names} ({reason}).")
