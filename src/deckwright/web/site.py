"""What every view works on."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from deckwright.study import background
from deckwright.study.config import Config
from deckwright.study.intake import Intake
from deckwright.study.paths import Study


@dataclass(frozen=True)
class Site:
    folder: Path
    config: Callable[[], Config]  # read anew each time, as each command does
    options: tuple[str, ...] = ()  # for the commands that the page starts

    @property
    def intake(self) -> Intake:
        return Intake(self.folder, self.config(), typed_in=self.folder)

    def start(self, study: Study, verb: background.Verb) -> None:
        background.start(study, verb, self.options)
