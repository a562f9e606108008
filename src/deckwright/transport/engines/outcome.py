"""What either engine says of a run, read from its own output."""

from typing import NamedTuple


class Outcome(NamedTuple):
    engine: str  # with its version: "Geant4 11.4.2"
    histories: int  # really run
    seed: str  # really used
    lost_particles: int
    warnings: list[str]
