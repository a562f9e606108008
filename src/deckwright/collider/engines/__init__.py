"""The stages that run a program on a point."""

from pathlib import Path

from deckwright.collider.analysis.installation import find
from deckwright.study.config import Config


def machine(config: Config) -> Path | None:
    return find(config.engines.madanalysis)
