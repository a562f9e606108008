"""MadGraph's process syntax. A process is parsed and written anew, so only known shapes reach a card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

LABEL = r"[a-z][a-z0-9_]{0,19}(?:[+-]{1,2}|~)?"
_ORDER = r"[A-Za-z][A-Za-z0-9_]{0,19}(?:\^2)?(?:<=|==|=|>(?=-?\d))-?\d{1,2}"
_PIECE = re.compile(rf"\s*({_ORDER}|{LABEL}|@\d{{1,3}}|\$\$|[>,()/$|])", re.IGNORECASE | re.ASCII)
MOST_LEGS = 8  # in one step
_DEEPEST = 6


@dataclass(frozen=True)
class Process:
    initial: tuple[str, ...]
    final: tuple[str, ...]
    required: tuple[str, ...] = ()  # s-channel particles; "|" separates alternatives
    excluded: tuple[str, ...] = ()  # "/": in no diagram
    not_on_shell: tuple[str, ...] = ()  # "$"
    not_s_channel: tuple[str, ...] = ()  # "$$"
    orders: tuple[str, ...] = ()
    tag: str = ""
    decays: tuple["Process", ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Process":
        pieces, position = [], 0
        while match := _PIECE.match(text, position):
            pieces.append(match[1] if re.fullmatch(_ORDER, match[1]) else match[1].lower())
            position = match.end()
        if text[position:].strip():
            raise ValueError(f"{text[position:].strip()[:30]!r} is not MadGraph process syntax")
        process = _chain(pieces, 0)
        if pieces:
            raise ValueError("its parentheses do not match")
        return process

    def __str__(self) -> str:
        parts = [*self.initial, ">", *self.required, *([">"] if self.required else []), *self.final]
        for mark, labels in (("$$", self.not_s_channel), ("$", self.not_on_shell), ("/", self.excluded)):
            parts += [mark, *labels] if labels else []
        decays = (f"({decay})" if decay.decays else str(decay) for decay in self.decays)
        return ", ".join([" ".join([*parts, *self.orders]), *decays]) + (f" {self.tag}" if self.tag else "")

    def steps(self) -> Iterator["Process"]:
        """This process and every decay in its chain."""
        yield self
        for decay in self.decays:
            yield from decay.steps()

    def labels(self) -> list[str]:
        """Every particle named anywhere."""
        return [
            label
            for step in self.steps()
            for group in (
                step.initial,
                step.final,
                step.required,
                step.excluded,
                step.not_on_shell,
                step.not_s_channel,
            )
            for label in group
            if label != "|"
        ]

    def with_decay(self, decay: "Process") -> "Process":
        """Add a decay where its particle appears; unchanged if it appears nowhere undecayed."""
        parent = decay.initial[0]
        if parent in self.final and all(own.initial != decay.initial for own in self.decays):
            return replace(self, decays=(*self.decays, decay))
        return replace(self, decays=tuple(own.with_decay(decay) for own in self.decays))


def _chain(pieces: list[str], depth: int) -> Process:
    """Consume one process and its decays."""
    if depth > _DEEPEST:
        raise ValueError(f"decays are nested more than {_DEEPEST} deep")
    process = _step(pieces)
    while pieces and pieces[0] == ",":
        del pieces[0]
        if pieces[:1] == ["("]:
            del pieces[0]
            decay = _chain(pieces, depth + 1)
            if not pieces or pieces.pop(0) != ")":
                raise ValueError("its parentheses do not match")
        else:
            decay = _step(pieces)
        if len(decay.initial) != 1:
            raise ValueError(f"'{decay}' follows a comma, so it must be the decay of one particle")
        process, decay = replace(process, tag=process.tag or decay.tag), replace(decay, tag="")
        # Without parentheses MadGraph would drop the decay of a decay product, with only a warning.
        nested = process if decay.initial[0] in process.final else process.with_decay(decay)
        process = nested if nested != process else replace(process, decays=(*process.decays, decay))
    if pieces and pieces[0].startswith("@"):
        process = replace(process, tag=pieces.pop(0))
    return process


def _step(pieces: list[str]) -> Process:
    sides: list[list[str]] = [[]]
    marked: dict[str, list[str]] = {"/": [], "$": [], "$$": []}
    orders, tag, current = [], "", sides[0]
    while pieces and pieces[0] not in ",()":
        piece = pieces.pop(0)
        if piece == ">":
            sides.append(current := [])
        elif piece in marked:
            current = marked[piece]
        elif piece.startswith("@"):
            tag = piece
        elif re.fullmatch(_ORDER, piece):
            orders.append(piece)
        else:
            current.append(piece)
    if len(sides) not in (2, 3) or not all(sides) or len(sides[0]) > 2 or "|" in sides[0] + sides[-1]:
        raise ValueError("a process reads like 'p p > t t~': two particles, '>', and the final state")
    return Process(
        initial=tuple(sides[0]),
        final=tuple(sides[-1]),
        required=tuple(sides[1]) if len(sides) == 3 else (),
        excluded=tuple(marked["/"]),
        not_on_shell=tuple(marked["$"]),
        not_s_channel=tuple(marked["$$"]),
        orders=tuple(orders),
        tag=tag,
    )
