"""`plan.json`: what would run, or what stands in the way."""

from functools import cached_property
from typing import Any, Literal

from pydantic import ValidationError

from deckwright.errors import DeckwrightError
from deckwright.request.questions import Question, Reason
from deckwright.schema import Strict
from deckwright.study import files, shards
from deckwright.study.domain import Cost, Origin
from deckwright.study.paths import Study
from deckwright.study.scan import Coordinates, Scan


class Point(Strict):
    name: str
    deck: str
    files: dict[str, str]  # path within the point's decks: SHA-256
    stages: dict[str, str]  # name: digest
    costs: dict[str, Cost] = {}
    spec: dict[str, Any] | None = None  # of a scan's point; that of a single run is the plan's
    values: Coordinates = {}  # the scanned ones

    def cost(self, stage: str) -> Cost:
        return self.costs.get(stage, Cost())

    def before(self, stage: str) -> list[str]:
        """What a stage waits for: the earlier ones of its shard, or for the whole point all earlier ones."""
        shard = shards.of(stage)
        stages = self._by_shard[shard] if shard else list(self.stages)
        return stages[: stages.index(stage)]

    @property
    def places(self) -> list[str]:
        """Where its stages run: its shards, and the point itself."""
        return [f"{self.name}/{shard}" if shard else self.name for shard in self._by_shard]

    @cached_property
    def _by_shard(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for stage in self.stages:
            grouped.setdefault(shards.of(stage), []).append(stage)
        return grouped


class Composed(Strict):
    """Of a deck that a language model wrote."""

    model: str
    explanation: str  # code's, as `deckwright check --explain` gives it
    repairs: int
    trial: str  # how the trial run of this deck ended; empty if it had none
    calls: int
    prompt_tokens: int
    reply_tokens: int
    seconds: float
    cost: float

    @property
    def history(self) -> str:
        trial = f"Trial run: {self.trial}." if self.trial else "It had no trial run."
        spent = f"{self.prompt_tokens:,} tokens read, {self.reply_tokens:,} written, cost {self.cost:.2g}"
        return (
            f"Model-written by {self.model}. Calls to the repairer: {self.repairs}. {trial} In all {spent}."
        )


class Plan(Strict):
    name: str
    domain: str | None = None
    status: Literal["ready", "clarify", "refused", "failed"]
    spec: dict[str, Any] | None = None
    origins: dict[str, Origin] = {}
    glossed: dict[str, list[str]] = {}  # for each value of a model, the words that it came from
    composable: bool = False  # whether a model could write the deck, if the user agreed
    composed: Composed | None = None
    questions: list[Question] = []
    reasons: list[Reason] = []
    findings: list[str] = []
    points: list[Point] = []

    @classmethod
    def of(cls, study: Study) -> "Plan":
        try:
            return cls.model_validate(files.read_json(study.plan))
        except ValidationError as error:
            raise DeckwrightError(f"{study.plan} holds no plan. Delete it and plan again.") from error

    @classmethod
    def of_point(cls, study: Study, name: str) -> "Plan":
        """The plan as if this point were a single run. A job of a large scan reads no more than that."""
        part = files.read_json(study.point_plan(name))
        return cls.model_validate(part) if part else cls.of(study)._narrowed(name)

    def save(self, study: Study) -> None:
        parts = {study.point_plan(point.name): point.name for point in self.points}
        for path in set(study.point_plan("*").parent.glob("*")) - parts.keys():
            path.unlink()
        for path, name in parts.items():
            files.write_json(path, self._narrowed(name).model_dump(mode="json"))
        files.write_json(study.plan, self.model_dump(mode="json"))

    def point(self, name: str) -> Point | None:
        return self._by_name.get(name)

    def spec_of(self, point: Point) -> dict[str, Any]:
        return point.spec or self.spec or {}

    def _narrowed(self, name: str) -> "Plan":
        points = [point] if (point := self.point(name)) else []
        spec = self.spec_of(point) if point else None
        return Plan(name=self.name, domain=self.domain, status=self.status, spec=spec, points=points)

    @cached_property
    def _by_name(self) -> dict[str, Point]:
        return {point.name: point for point in self.points}

    @cached_property
    def scan(self) -> Scan | None:
        return Scan.model_validate(self.spec["scan"]) if self.spec and self.spec.get("scan") else None

    @property
    def cost(self) -> Cost:
        costs = [cost for point in self.points for cost in point.costs.values()]
        return Cost(sum(cost.seconds for cost in costs), sum(cost.bytes for cost in costs))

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
