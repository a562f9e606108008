"""The figures of one method with one model on one track."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist, fmean
from typing import Any, get_args

from deckwright.bench.report import causes
from deckwright.bench.results import Result
from deckwright.bench.scoring import Score
from deckwright.study.bench_config import Composite, Method, Track
from deckwright.study.config import Config

SHIFTS = (-0.1, 0.0, 0.1)
_Z = NormalDist().inv_cdf(0.975)
_NOISE = 0.01  # of a CMS, between two runs of much the same deck


@dataclass(frozen=True)
class Row:
    track: str
    method: str
    model: str
    answers: list[Result]
    unreachable: int
    config: Config

    @property
    def label(self) -> str:
        return self.method if self.model == "none" else f"{self.method} ({self.model})"

    @property
    def scores(self) -> list[Score]:
        return [each.score for each in self.answers if each.score]

    @property
    def success(self) -> float | None:
        return _mean(each.solved for each in self.answers)

    @property
    def interval(self) -> tuple[float, float] | None:
        """Repeats of a task are not independent, so the tasks are counted."""
        tasks = len({each.task for each in self.answers})
        return None if self.success is None else wilson(self.success, tasks)

    @property
    def cms(self) -> float | None:
        return _mean(each.cms for each in self.scores)

    @property
    def spent(self) -> dict[str, float | None]:
        names = ("prompt_tokens", "reply_tokens", "cost", "seconds")
        return {name: _mean(getattr(each.spent, name) for each in self.answers) for name in names}

    @cached_property
    def failures(self) -> dict[tuple[str, int], causes.Failure]:
        failed = (each for each in self.answers if each.score and not each.solved)
        return {(each.task, each.repeat): causes.of(each, self.config) for each in failed}

    @property
    def causes(self) -> Counter[str]:
        return Counter(each.cause for each in self.failures.values())

    @property
    def loop(self) -> Counter[str]:
        """What became of the decks that the compose loop began with."""
        found: Counter[str] = Counter()
        for each in self.answers:
            if (first := each.first_score) and (last := each.score):
                change = last.cms - first.cms
                found["better" if change > _NOISE else "worse" if change < -_NOISE else "same"] += 1
                found.update(mended=int(last.solved > first.solved), broken=int(last.solved < first.solved))
        return found

    def shifted(self, shift: float) -> float | None:
        """The success rate if this much weight went from PF to EX."""
        ex = min(max(getattr(self.config.score, self.track).ex + shift, 0), 1)
        weights = Composite(ex=ex, pf=1 - ex)
        return _mean(weights.of(each.ex, each.pf) >= self.config.score.solved for each in self.scores)

    def summary(self) -> dict[str, Any]:
        keys = ("track", "method", "model", "unreachable", "success", "interval", "spent")
        found = {key: getattr(self, key) for key in keys}
        found |= {"answers": len(self.answers), "solved": sum(each.solved for each in self.answers)}
        if self.track == "requests":
            return found | {"verdicts": Counter(each.verdict or each.status for each in self.answers)}
        return found | {
            "strict": sum(each.strict for each in self.scores),
            "cms": self.cms,
            "causes": self.causes,
            "loop": self.loop,
            "sensitivity": {f"{shift:+.1f}": self.shifted(shift) for shift in SHIFTS},
        }


def of(results: list[Result], config: Config) -> list[Row]:
    groups: dict[tuple[str, str, str], list[Result]] = {}
    tracks, methods = (*get_args(Track), "requests"), get_args(Method)
    for each in sorted(results, key=lambda each: (tracks.index(each.track), methods.index(each.method))):
        groups.setdefault((each.track, each.method, each.model), []).append(each)
    found = []
    for key, group in groups.items():
        answers = [each for each in group if each.status != "unreachable"]
        found.append(Row(*key, answers, len(group) - len(answers), config))
    return found


def wilson(share: float, count: int) -> tuple[float, float]:
    """The 95% score interval, which also holds for few tasks and at 0 or 100%."""
    weight = _Z**2 / count
    half = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    low, high = ((share + weight / 2 + sign * half) / (1 + weight) for sign in (-1, 1))
    return max(0.0, min(low, share)), min(1.0, max(high, share))


def _mean(values: Iterable[float]) -> float | None:
    return fmean(found) if (found := list(values)) else None
