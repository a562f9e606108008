"""Plant one fault at a time in real decks, and count those that the checker finds at their line.

    python benchmarks/phits_faults.py DECK... [--tries 500] [--seed 0]

A changed line counts if a new error or warning names that very line. A deleted line is gone, so a
finding counts anywhere in the section that lost it (for a deleted header, the section that it began).
"""

import argparse
import random
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from deckwright.phits import Deck, Edit, check, read_deck
from deckwright.phits.model.regions import leaves
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.text import Token

Fault = tuple[str, Edit, range]


@dataclass
class Outcome:
    kind: str
    found: bool
    as_error: bool
    where: str


def misspelt(word: str, chance: random.Random) -> str:
    at = chance.choice([i for i, letter in enumerate(word) if letter.isalnum()])
    slips = [
        word[:at] + word[at + 1 :],
        word[:at] + word[at] + word[at:],
        word[:at] + chance.choice("qwjk") + word[at + 1 :],
    ]
    return chance.choice([slip for slip in slips if slip and slip.lower() != word.lower()])


def malformed(number: str, chance: random.Random) -> str:
    return chance.choice([number + "..5", number + "e+", number + "x", "O" + number])


def changed(name: str, token: Token, text: str) -> Fault:
    return name, Edit.replace(token, text), range(token.line, token.line + 1)


def deleted(name: str, token: Token, section: Section) -> Fault:
    own = [line.line for line in (section.header, *section.lines) if line.file is token.file]
    return name, Edit.delete_line(token), range(own[0], own[-1] + 1)


def structure(deck: Deck, chance: random.Random) -> list[Fault]:
    section = chance.choice(
        [s for s in deck.sections if s.lines and s.type and not s.off and s.name != "Title"]
    )
    header = section.header
    return [
        changed("misspelt header", header, misspelt(header.text, chance)),
        changed("header without a bracket", header, chance.choice([header.text[1:], header.text[:-1]])),
        ("doubled header", Edit.insert_line(header, header.text), range(header.line, header.line + 2)),
        deleted("deleted header", header, section),
    ]


def keywords(blocks: list, required: tuple[str, ...], chance: random.Random) -> list[Fault]:
    block = chance.choice(blocks)
    entries = [entry for top in block.entries for entry in (top, *top.children.values())]
    any_one, needed = chance.choice(entries), chance.choice([e for e in entries if e.name in required])
    numeric = chance.choice([e for e in entries if re.fullmatch(r"-?[0-9.]+", e.value.text)])
    worded = chance.choice([e for e in entries if e.name in ("proj", "mesh", "axis", "s-type")])
    return [
        changed("misspelt keyword", any_one.key, misspelt(any_one.key.text, chance)),
        deleted("deleted keyword", needed.key, block.section),
        changed("malformed number", numeric.value, malformed(numeric.value.text, chance)),
        changed("invalid value", worded.value, "77" if worded.name == "s-type" else worded.value.text + "q"),
    ]


def source(deck: Deck, chance: random.Random) -> list[Fault]:
    return keywords([each.settings for each in deck.sources], ("s-type", "proj", "e0", "e-type"), chance)


def tally(deck: Deck, chance: random.Random) -> list[Fault]:
    required = ("file", "axis", "mesh", "e-type", "ne", "emin", "emax", "x-type", "nz")
    return keywords([each.settings for each in deck.tallies], required, chance)


def material(deck: Deck, chance: random.Random) -> list[Fault]:
    cell = chance.choice([cell for cell in deck.cells.values() if cell.density_token])
    share = chance.choice(deck.materials[cell.material].components).token
    isotope = [
        word
        for line in deck.named("Material")[0].lines
        for word in line.words()
        if word.file is share.file and word.end <= share.start
    ][-1]
    return [
        changed("malformed fraction", share, malformed(share.text, chance)),
        changed("deleted fraction", share, ""),
        changed("unknown isotope", isotope, isotope.text + "Qx"),
        changed("deleted isotope", isotope, ""),
        changed("malformed density", cell.density_token, malformed(cell.density_token.text, chance)),
        changed("deleted density", cell.density_token, ""),
        changed("undefined material", cell.material_token, "9876"),
    ]


def geometry(deck: Deck, chance: random.Random) -> list[Fault]:

    leaf = chance.choice(list(leaves(chance.choice(list(deck.cells.values())).region))).token
    argument = chance.choice(chance.choice(list(deck.surfaces.values())).arguments)
    return [
        changed("undefined surface or cell", leaf, "987654"),
        changed(
            "bad region syntax", leaf, chance.choice(["({}", "{})", "{} : :", "{} &&"]).format(leaf.text)
        ),
        changed("deleted argument", argument, ""),
        changed("malformed argument", argument, malformed(argument.text, chance)),
    ]


def run(paths: list[Path], tries: int, seed: int) -> list[Outcome]:
    chance, outcomes = random.Random(seed), []
    decks = list({path.read_bytes()[:400]: read_deck(path) for path in paths}.values())
    before: dict[Deck, Counter[tuple[str, str]]] = {}
    while len(outcomes) < tries:
        kind, deck = (structure, source, material, geometry, tally)[len(outcomes) % 5], chance.choice(decks)
        try:
            name, edit, lines = chance.choice(kind(deck, chance))
        except (IndexError, KeyError):  # this deck has no place for such a fault
            continue
        if deck not in before:
            before[deck] = Counter((f.code, f.token.text) for f in check(deck))
        findings = [f for f in check(deck.edited(edit)) if f.severity != "note"]
        new = Counter((f.code, f.token.text) for f in findings) - before[deck]
        hits = [
            f
            for f in findings
            if (f.code, f.token.text) in new and f.line in lines and f.token.file.path == edit.file.path
        ]
        where = (
            f"{name}: "
            f"{edit.file.path.name}:{lines[0]} {edit.file.text[edit.start : edit.end]!r} → {edit.text!r}"
        )
        outcomes.append(Outcome(kind.__name__, bool(hits), any(f.severity == "error" for f in hits), where))
    return outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="+", type=Path)
    parser.add_argument("--tries", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    results = run(options.decks, options.tries, options.seed)
    for result in results:
        if not result.found:
            print("missed", result.where)
    for group in dict.fromkeys(result.kind for result in results):
        own = [result for result in results if result.kind == group]
        print(
            f"{group}: {sum(r.found for r in own)} of {len(own)} found, "
            f"{sum(r.as_error for r in own)} as errors"
        )
