"""Faults in the keywords of [Parameters], sources and tallies."""

import random
import re
from collections.abc import Callable

from deckwright.bench.faults.slips import (
    Information,
    Made,
    Maker,
    malformed,
    misspelt,
)
from deckwright.phits import Deck, Edit, catalog
from deckwright.phits.model.particles import nuclide
from deckwright.phits.syntax.settings import Setting, Settings, mesh_keys

_SOURCE_NEEDS = "s-type|proj|e0|e-type|eg[01]|suf|file"
_TALLY_NEEDS = "file|axis|mesh|reg|[xyzre]-type|n[xyzre]|[xyzre](min|max)"


def _settings(block: Settings) -> list[Setting]:
    return [each for top in block.entries for each in (top, *top.children.values())]


def _kinds(blocks: Callable[[Deck], list[Settings]], needed: str) -> dict[str, Maker]:
    def pick(deck: Deck, chance: random.Random, names: str = ".*") -> tuple[Settings, Setting]:
        block = chance.choice(blocks(deck))
        return block, chance.choice([each for each in _settings(block) if re.fullmatch(names, each.name)])

    def keyword_slip(deck: Deck, chance: random.Random) -> Made:
        block, setting = pick(deck, chance)
        given = {each.name for each in _settings(block)}
        meshes = [name for name, (first, *_) in block.type.keywords.items() if first.type == "mesh"]
        known = {*block.type.keywords, *(key for mesh in meshes for key in mesh_keys(mesh))}
        rivals = [name for name in block.type.keywords if name not in given and block.keyword(name)]
        rivals += [name.replace("(i)", setting.name[setting.name.find("(") :]) for name in rivals]
        is_needed = re.fullmatch(needed, setting.name)
        edit, information, _ = misspelt(setting.key, known, [] if is_needed else set(rivals) - given, chance)
        if "(" in setting.name and re.findall(r"\(.*\)", edit.text) != re.findall(
            r"\(.*\)", setting.key.text
        ):
            information = "valid" if information == "valid" else "lost"
        return edit, "lost" if information == "valid" and is_needed else information, "unknown parameter"

    def deleted(deck: Deck, chance: random.Random) -> Made:
        block, setting = pick(deck, chance, needed + "|unit|output|dir|r0|part")
        alone = chance.choice([setting.key] if ";" not in setting.key.file.line(setting.key.line) else [])
        keyword = block.keyword(setting.name)
        is_optional = keyword and keyword.need != "required" and setting.name not in ("e0", "e-type")
        information: Information = "valid" if is_optional else _determined(block, setting)
        return Edit.delete_line(alone), information, f"{setting.name} is not defined"

    def number(deck: Deck, chance: random.Random) -> Made:
        _, setting = pick(deck, chance, "(?!file|title|.-txt|angel|part|proj|reg).*")
        return malformed(setting.value, chance)

    def value(deck: Deck, chance: random.Random) -> Made:
        block, setting = pick(deck, chance, "proj|part|mesh|axis|output|[sxyzre]-type|unit")
        token, keyword = chance.choice(setting.value.words()), block.keyword(setting.name)
        if token.text.isdecimal():
            return (
                Edit.replace(token, str(chance.randint(60, 99))),
                _determined(block, setting),
                "wrong value",
            )
        known = [*catalog.particles(), "all"] if setting.name in ("proj", "part") else []
        known += [str(choice) for choice in (keyword.choices if keyword else ())]
        known += list(catalog.vocabulary("axis_aliases")) * (setting.name == "axis")
        rivals = [] if _determined(block, setting) == "kept" else known
        edit, information, _ = misspelt(token, known, rivals, chance)
        return (
            edit,
            "valid" if setting.name in ("proj", "part") and nuclide(edit.text) else information,
            "wrong value",
        )

    def equals(deck: Deck, chance: random.Random) -> Made:
        key = pick(deck, chance, "(?!volume).*")[1].key
        at = key.file.text.index("=", key.end)
        spaced = key.file.text[at - 1] == key.file.text[at + 1] == " "
        return (
            Edit(key.file, at, at + 1, chance.choice([" ", "==", ":", *"-" * spaced])),
            "kept",
            "'=' is expected",
        )

    return {
        "misspelt keyword": keyword_slip,
        "missing keyword": deleted,
        "malformed number": number,
        "invalid value": value,
        "missing or wrong =": equals,
    }


def _determined(block: Settings, setting: Setting) -> Information:
    """Whether the other keywords leave one possible value."""
    name, given = setting.name, {each.name: each for each in _settings(block)}
    kept = name == "mesh"
    if name == "s-type":
        fitting = [
            shape
            for shape in block.type.keywords[name][0].choices
            if shape not in catalog.vocabulary("older_shapes")
            and all(
                any(shape in meaning.when.get(name, [shape]) for meaning in block.type.keywords.get(key, ()))
                for key in given
            )
        ]
        # A cone takes a cylinder's and a sphere's keywords too, but is none without its axis.
        kept = set(fitting) - ({18} if "x1" not in given else set()) == {setting.number}
    elif name.endswith("-type") and block.type.form == "tally":
        count, low, *_ = map(given.get, mesh_keys(name))
        kept = (
            setting.number == 1 or bool(low and (low.number or 0) <= 0) or bool(count and count.number == 1)
        )
    elif parent := next((top for top in block.entries if setting in top.children.values()), None):
        kept = parent.number == 1
    elif name == "axis":
        kept = block.choice("mesh") == "reg" and not any(key.endswith("-type") for key in given)
    return "kept" if kept else "lost"


PARAMETERS = {
    kind: make
    for kind, make in _kinds(lambda deck: [deck.parameters], "").items()
    if kind not in ("missing keyword", "invalid value")
}
SOURCE = _kinds(lambda deck: [each.settings for each in deck.sources], _SOURCE_NEEDS)
TALLIES = _kinds(lambda deck: [each.settings for each in deck.tallies], _TALLY_NEEDS)
