"""`plan.json`: what would run, or what stands in the way."""

from typing import Any, Literal

from deckwright.request.questions import Question, Reason
from deckwright.schema import Strict
from deckwright.study import files
from deckwright.study.domain import Origin
from deckwright.study.paths import Study


class Point(Strict):
    name: str
    deck: str
    files: dict[str, str]  # path within the point's decks: SHA-256
    stages: dict[str, str]  # name: digest


class Plan(Strict):
    name: str
    domain: str | None = None
    status: Literal["ready", "clarify", "refused", "failed"]
    spec: dict[str, Any] | None = None
    origins: dict[str, Origin] = {}
    questions: list[Question] = []
    reasons: list[Reason] = []
    findings: list[str] = []
    points: list[Point] = []

    @classmethod
    def of(cls, study: Study) -> "Plan":
        return cls.model_validate(files.read_json(study.plan))

    def point(self, name: str) -> Point | None:
        return next((point for point in self.points if point.name == name), None)

    @property
    def decks(self) -> dict[str, str]:
        return {f"{point.name}/{name}": sha for point in self.points for name, sha in point.files.items()}

    def origin(self, field: str) -> Origin:
        """Of a field, an item of one, or a group of them: the user's if any part is."""
        found = {
            origin
            for path, origin in self.origins.items()
            if f"{path}.".startswith(f"{field}.") or field.startswith(f"{path}.")
        }
        order: tuple[Origin, ...] = ("model", "user", "derived")
        return next((origin for origin in order if origin in found), "default")
