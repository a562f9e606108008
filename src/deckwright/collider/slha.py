"""SLHA parameter cards. Only their numbers are kept, and MadGraph reads a card written from those."""

import math
import re
from dataclasses import dataclass, field
from typing import Literal

Value = float | Literal["auto"]
Address = tuple[str, tuple[int, ...]]  # a block in lower case, and the indices within it
# These hold the name and version of the program that wrote the card.
_TEXT_BLOCKS = ("spinfo", "dcinfo")


@dataclass
class Card:
    values: dict[Address, Value] = field(default_factory=dict)
    scales: dict[str, float] = field(default_factory=dict)
    branchings: dict[int, list[tuple[float, list[int]]]] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> "Card":
        card = cls()
        block, decaying = "", 0
        for number, line in enumerate(text.splitlines(), 1):
            words = line.partition("#")[0].lower().replace("=", "= ").split()
            try:
                match words:
                    case []:
                        pass
                    case ["block", "qnumbers", pdg]:
                        block = f"qnumbers {int(pdg)}"
                    case ["block", name, *rest] if re.fullmatch(r"\w+", name, re.ASCII):
                        block = name
                        card.scales |= {block: _number(rest[-1])} if rest else {}
                    case ["decay", pdg, width]:
                        block, decaying = "decay", int(pdg)
                        card._set((block, (decaying,)), "auto" if width == "auto" else _number(width))
                    case _ if block in _TEXT_BLOCKS:
                        pass
                    case [ratio, _, *products] if block == "decay":
                        card.branchings.setdefault(decaying, []).append(
                            (_number(ratio), [*map(int, products)])
                        )
                    case [*indices, value] if block not in ("", "decay"):
                        card._set((block, tuple(map(int, indices))), _number(value))
                    case _:
                        raise ValueError("it is not a BLOCK, a DECAY or an entry of one")
            except ValueError as error:
                raise ValueError(f"line {number} ({line.strip()[:60]!r}): {error}") from error
        return card

    @property
    def blocks(self) -> dict[str, dict[tuple[int, ...], Value]]:
        blocks: dict[str, dict[tuple[int, ...], Value]] = {}
        for (block, indices), value in self.values.items():
            blocks.setdefault(block, {})[indices] = value
        return blocks

    def _set(self, address: Address, value: Value) -> None:
        if self.values.setdefault(address, value) != value:
            raise ValueError("this entry was given before, with another value")


def _number(word: str) -> float:
    """Fortran programs write exponents with a D."""
    if not math.isfinite(value := float(word.replace("d", "e"))):
        raise ValueError(f"{word} is not a finite number")
    return value
