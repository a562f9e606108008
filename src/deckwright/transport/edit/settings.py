"""Edits to the size of a run and its seed, and to any keyword or constant by its own name."""

import re

from deckwright.phits import Deck, Edit
from deckwright.phits.syntax.settings import Settings
from deckwright.transport.decks import physics
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import naming
from deckwright.transport.edit.numbers import spelt
from deckwright.transport.edit.step import Step, tally_subject

RUN = "run"
_LARGEST = 2**31 - 1


def parameter(step: Step, name: str, value: float, about: str = "") -> None:
    parameters = step.deck.parameters
    step.say(step.assign(parameters, RUN, name, value), about or name, parameters.number(name), value)
    step.expect(lambda deck: deck.parameters.number(name), value)


def histories(step: Step) -> None:
    size, count = (step.deck.parameters.number(name) for name in ("maxcas", "maxbch"))
    if not (size and count):
        raise UnclearError("maxcas or maxbch cannot be read. Mend the deck first.")
    if step.edit.of:  # "1e6 protons" of a source that has them
        naming.sources(step.naming(f"all {step.edit.of}"))
    if step.edit.what == "batches":
        new = {"maxbch": step.count_goal(count, "the number of batches")}
    elif step.edit.what == "batch_size":
        new = {"maxcas": step.count_goal(size, "the size of a batch")}
    else:
        total = step.count_goal(size * count, "the number of histories")
        fixed = {each.what for each in step.all_edits}
        if "batch_size" in fixed and not total % size:
            new = {"maxbch": int(total // size)}
        elif not total % count and total / count <= _LARGEST:
            new = {"maxcas": int(total // count)}
        else:
            new = dict(zip(("maxcas", "maxbch"), physics.batches(total), strict=True))
        step.notes.append(f"That is {total:,} histories in all: maxcas × maxbch.")
    if step.edit.what != "histories" and step.keeps("histories"):
        ((name, value),) = new.items()
        if size * count % value:
            raise UnclearError(
                f"{size * count:,.0f} histories cannot be split evenly by {value:,}. Give another."
            )
        new["maxcas" if name == "maxbch" else "maxbch"] = int(size * count // value)
    for name, value in new.items():
        if value > _LARGEST:
            raise UnclearError(f"PHITS counts {name} only to {_LARGEST:,}. Which value is meant?")
        parameter(step, name, value)


def seed(step: Step) -> None:
    parameters = step.deck.parameters
    value = step.positive_goal(None, "the seed")
    if bits := parameters.get("bitrseed"):  # it overrides rseed
        text = f"{int(value) * 0x9E3779B97F4A7C15 % 2**64:064b}"
        step.said.append(
            (step.assign(parameters, RUN, bits.name, text), f"bitrseed is made from the seed {value:.0f}.")
        )
    else:
        parameter(step, "rseed", value)
    if parameters.number("itimrand"):
        parameter(step, "itimrand", 0, "itimrand, which took the seed from the clock")


def keyword(step: Step) -> None:
    name = step.edit.detail
    if re.fullmatch(r"c\d+", name):
        _constant(step, f"c{int(name[1:])}")
        return
    for subject, place in _owners(step, name):
        settings = _blocks(step.deck)[place]
        known = settings.keyword(name)
        unit = {"space": "cm", "e": "MeV"}.get(step.edit.axis or "", "")
        if not known or not known.unit.startswith(unit) or known.type not in ("real", "integer"):
            raise UnclearError(
                f"{name} takes no such value in [{settings.type.name}]. Which keyword is meant?"
            )
        old = settings.number(name)
        value = step.count_goal(old, name) if name in ("maxcas", "maxbch") else step.goal(old, name)
        if subject.startswith("source") and name in ("z0", "z1"):
            _require_both(step, settings, name, value)
        step.say(step.assign(settings, subject, name, value), name, old, value)
        step.expect(lambda deck, at=place: _blocks(deck)[at].number(name), value)  # type: ignore[misc]


def _require_both(step: Step, settings: Settings, name: str, value: float) -> None:
    """One end alone would stretch a flat source along z."""
    other = "z1" if name == "z0" else "z0"
    flat = settings.choice("s-type") in (1, 2, 4, 5) and settings.number("z0") == settings.number("z1")
    if flat and settings.number(other) != value and not any(each.detail == other for each in step.all_edits):
        ends = (f", and {other} = {end:g}" for end in (value, settings.number(other) or 0))
        raise step.reworded(
            f"The source lies between z0 and z1, which are now equal. Should {other} follow?", *ends
        )


def _blocks(deck: Deck) -> list[Settings]:
    return [
        deck.parameters,
        *(each.settings for each in deck.sources),
        *(each.settings for each in deck.tallies),
    ]


def _owners(step: Step, name: str) -> list[tuple[str, int]]:
    """The sections that have or take the keyword, each by its subject and its place among `_blocks`."""
    deck, part = step.deck, step.edit.part
    if part is None and not step.edit.of and deck.parameters.keyword(name):
        return [(RUN, 0)]
    if part != "tally" and any(source.settings.keyword(name) for source in deck.sources):
        return [(f"source {at + 1}", at + 1) for at in naming.sources(step)]
    taking = [at for at, tally in enumerate(deck.tallies) if tally.settings.keyword(name)]
    if not taking:
        raise UnclearError(f"No section of this deck takes {name}. Which keyword is meant?")
    return [
        (tally_subject(deck.tallies[at]), 1 + len(deck.sources) + at) for at in naming.tallies(step, taking)
    ]


def _constant(step: Step, name: str) -> None:
    lines = (line for section in step.deck.sections for line in section.lines)
    found = list(dict.fromkeys(line.constants[name] for line in lines if name in line.constants))
    if step.edit.of:
        raise UnclearError(f'I could not place "{step.edit.of}" beside {name}.', f'ignore "{step.edit.of}"')
    if len(found) != 1:
        where = " and ".join(str(each.definition.line) for each in found)
        raise UnclearError(
            f"{name} is set on lines {where}. Name what it stands for instead."
            if found
            else f"The deck does not set {name}. Which constant is meant?"
        )
    definition, value = found[0].definition, step.goal(found[0].value, name)
    step.texts.append(Edit.replace(definition, spelt(value, definition.text)))
    step.say(definition, f"the constant {name}", found[0].value, value)
    step.anything = True
