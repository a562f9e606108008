"""The engines that run PHITS decks. The command loads this at every start, so it imports nothing of ours.

Code that differs by engine is a `match` that ends in `assert_never`, so mypy lists what a new name needs.
"""

from typing import Literal, assert_never, get_args

EngineName = Literal["phits", "geant4"]


def _title(engine: EngineName) -> str:
    """One word, by which a tally file names what computed it."""
    match engine:
        case "phits":
            return "PHITS"
        case "geant4":
            return "Geant4"
        case _:
            assert_never(engine)


TITLES: dict[EngineName, str] = {engine: _title(engine) for engine in get_args(EngineName)}
