"""Formulas as papers print them, with a second arrow for the decays: `pp → ZH → μμ bb`.

In MadGraph's syntax the middle only names s-channel particles, so a formula with a plain `>` is left alone.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from deckwright.collider.process import Process
from deckwright.collider.reading import charges, composing
from deckwright.collider.reading.composing import UnclearError
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

_PLAIN_ARROW = re.compile(r"(?<!-)>")


def unfolded(passage: Passage, formula: Term) -> list[Process]:
    """The processes of a formula, with what stands between its arrows made and then decayed."""
    process: Process = formula.value
    words = passage.quote([formula])
    if len(process.initial) != 2 or process.decays or "|" in process.required or _PLAIN_ARROW.search(words):
        return [process]
    if process.excluded and re.search(r"\S/\S", words):
        raise UnclearError(f'Does the / in "{words}" mean "or"? Please write each process.')
    if process.required == ("h",) and set(process.final) in ({"z"}, {"w+", "w-"}):
        text = "One of the two bosons is off its shell. Please name the final fermions."
        raise UnclearError(text, ["g g > h, h > l+ l- l+ l-", "g g > h, h > l+ vl l- vl~"])
    if "h" in process.final and [label for label in process.final if label != "h"] == list(process.required):
        return [replace(process, required=())]  # `Z* → ZH` is all of ZH
    if process.required[1:]:
        ways = [_shared_out(way) for way in charges.spelt_out(passage, process)]
        if not all(ways):
            raise UnclearError(f'Which particle decays to what in "{words}"? Please write each decay.')
        return [way for way in ways if way]
    if _is_on_shell(passage, process, words):
        decay = Process(process.required, process.final)
        return [replace(process, required=(), final=decay.initial, decays=(decay,))]
    return [process]


def _is_on_shell(passage: Passage, process: Process, words: str) -> bool:
    """`pp → W → μν` is a W and its decay, unless a star or a mass cut takes it off its shell."""
    off_shell = "*" in words or any(claim.value["variable"] == "mass" for claim in passage.claims_on("cuts"))
    return (
        not (off_shell or any(map(composing.is_heavy, process.final)))
        and len(passage.unclaimed("syntax")) == 1
        and process.initial[0] in ("p", "p~", "g")
        and len(process.final) == 2
        and process.required in [(label,) for label in ("w", "w+", "w-", "z", "h")]
    )


def _shared_out(process: Process) -> Process | None:
    """None unless the products can be dealt to their parents in just one way."""
    ways = {frozenset(way): way for way in _deals(process.required, process.final)}
    if len(ways) != 1:
        return None
    decays = tuple(dict.fromkeys(*ways.values()))
    return replace(process, required=(), final=process.required, decays=decays)


def _deals(parents: tuple[str, ...], products: tuple[str, ...]) -> Iterator[tuple[Process, ...]]:
    if not parents:
        yield from [] if products else [()]
        return
    for size in (1, 2, 3):
        for places in combinations(range(len(products)), size):
            own = tuple(products[place] for place in places)
            rest = tuple(label for place, label in enumerate(products) if place not in places)
            decay = _decay(parents[0], own)
            if decay or own == parents[:1]:
                yield from ((decay, *way) if decay else way for way in _deals(parents[1:], rest))


def _decay(parent: str, products: tuple[str, ...]) -> Process | None:
    particles = catalog("collider/particles")
    if first := particles["first_steps"].get(parent):
        step = Process.parse(first)
        boson, quark = step.final
        of_boson = tuple(label for label in products if label != quark)
        if len(of_boson) != len(products) - 1:
            return None
        onward = _decay(boson, of_boson)
        return step if of_boson == (boson,) else onward and step.with_decay(onward)
    known = [tuple(text.split()) for text in particles["two_body"].get(parent, [])]
    return next((Process((parent,), each) for each in known if sorted(each) == sorted(products)), None)
