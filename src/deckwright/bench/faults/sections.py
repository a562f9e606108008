"""Faults in section headers."""

import random

from deckwright.bench.faults.slips import (
    Information,
    Made,
    Maker,
    misspelt,
)
from deckwright.phits import Deck, Edit, catalog
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.settings import Setting, general_name


def _section(deck: Deck, chance: random.Random) -> Section:
    return chance.choice([each for each in deck.sections if each.lines and each.type and not each.off])


def _misspelt_header(deck: Deck, chance: random.Random) -> Made:
    known = [f"[{name}]" for name in catalog.sections()]
    edit, information, _ = misspelt(_section(deck, chance).header, known, [], chance)
    return edit, information, "unknown section name"


def _corrupt_header(deck: Deck, chance: random.Random) -> Made:
    header = _section(deck, chance).header
    text, inner = header.text, header.text[1:-1]
    forms = [
        text[1:],
        text[:-1],
        f"{{{inner}]",
        f"[{inner}}}",
        f"({inner})",
        f"[{text}",
        f"{text}]",
        " " * 6 + text,
    ]
    return Edit.replace(header, chance.choice(forms)), "kept", "this line is not understood"


def _duplicated_header(deck: Deck, chance: random.Random) -> Made:
    section = _section(deck, chance)
    keyed = [line for line in section.lines if section.name in ("Parameters", "Source") and "=" in line.text]
    above = chance.choice([section.header, chance.choice(keyed or [section.header])])
    return Edit.insert_line(above, section.header.text), "kept", "this section is defined twice"


def _deleted_header(deck: Deck, chance: random.Random) -> Made:
    section = _section(deck, chance)
    above = deck.sections[deck.sections.index(section) - 1]
    is_tally = section.type is not None and section.type.form == "tally"
    information: Information = "kept"
    if above.off or (above.name == "Title" and is_tally):  # the lines are now passed over
        information = "valid"
    elif any(_has_a_double(tally) for tally in deck.tallies if tally.settings.section is section):
        information = "lost"
    return Edit.delete_line(section.header), information, "this line is not understood"


def _has_a_double(tally: TallySpec) -> bool:
    """Whether the same lines would make a tally of another kind, so that only the header told them apart."""

    def takes(kind: catalog.SectionType, setting: Setting) -> bool:
        meanings = kind.keywords.get(general_name(setting.name), ())
        return any(not each.choices or setting.word in map(str, each.choices) for each in meanings)

    others = (
        kind for kind in catalog.sections().values() if kind.form == "tally" and kind.name != tally.kind
    )
    return any(all(takes(kind, setting) for setting in tally.settings.entries) for kind in others)


KINDS: dict[str, Maker] = {
    "misspelt header": _misspelt_header,
    "corrupt header": _corrupt_header,
    "duplicated header": _duplicated_header,
    "missing header": _deleted_header,
}
