"""One point as stages: its shards, and the decks, digest and cost of each stage."""

from dataclasses import dataclass, field, replace
from functools import cache

from deckwright.collider import costs, decks, streaming
from deckwright.collider.outputs import EVENTS, STANDALONE
from deckwright.collider.slha import Value
from deckwright.collider.theory import Theory
from deckwright.errors import RefusedError
from deckwright.study import files, shards
from deckwright.study.domain import Cost, Planning, Rendered
from deckwright.study.environments import Environment

_MOST_SHARDS = 1000


@dataclass
class _Stages:
    """A point's stages in order. A digest covers the stage's decks, its engines and what it reads."""

    planning: Planning
    contents: decks.Files = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)
    estimates: dict[str, Cost] = field(default_factory=dict)

    def add(
        self, name: str, after: list[str], cost: Cost, own: decks.Files, shared: decks.Files | None = None
    ) -> str:
        """A shard's `own` decks go into its folder, and the `shared` ones into the point's."""
        shard, kind = shards.of(name), shards.kind(name)
        programs = ["pythia", "delphes"] if kind == "delphes" else [kind] if kind in EVENTS else []
        engines = [_identity(self.planning.config.environment(program)) for program in programs]
        read = [self.digests[earlier] for earlier in after]
        self.digests[name] = files.digest(read, engines, files.hashes(own | (shared or {})))
        self.estimates[name] = cost
        self.contents |= {_within(shard, file): content for file, content in own.items()} | (shared or {})
        return name


def render(
    physics: Theory, changes: dict[str, Value], planning: Planning, name: str, in_scan: bool
) -> Rendered:
    spec, stages = physics.spec, _Stages(planning)
    parts = _split(physics, planning)
    split, streamed = len(parts) > 1, streaming.is_on(spec, in_scan)
    if spec.delphes:
        planning.objections.note(streaming.explain(spec, in_scan))

    # The last stage so far of each part. The LHE files are merged first, so no later change repeats that.
    last, process = {}, decks.process(physics, planning) | decks.param_card(physics)
    for shard, part in parts.items():
        cost, own = costs.madgraph(spec, part.spec.events), decks.madgraph(part, changes)
        last[shard] = stages.add(_within(shard, "madgraph"), [], cost, own, process)
    if split:
        stages.add(
            "madgraph", [*last.values()], costs.of("merge", spec.events), decks.expected(physics, changes)
        )

    detector = decks.detector_card(spec, planning)
    for shard, part in parts.items():
        events, after = part.spec.events, [last[shard]]
        if streamed:
            own = decks.pythia(part.spec) | decks.delphes(part.spec, streaming.dropped_branches(spec))
            cost = costs.stream(events, streaming.needed_branches(spec))
            after = [stages.add(_within(shard, "delphes"), after, cost, own, detector)]
        elif spec.pythia:
            own = decks.pythia(part.spec)
            after = [stages.add(_within(shard, "pythia"), after, costs.of("pythia", events), own)]
            if spec.delphes:
                own = decks.delphes(part.spec, [])
                after = [
                    stages.add(_within(shard, "delphes"), after, costs.of("delphes", events), own, detector)
                ]
        if spec.analysis:
            cost = costs.analyse(spec, spec.analysis.backend, events)
            after = [stages.add(_within(shard, "analyse"), after, cost, {}, decks.analysis(spec))]
        (last[shard],) = after
    if split and spec.analysis:
        stages.add("analyse", [*last.values()], Cost(), {})
    stages.add("verify", [*stages.digests], costs.verify(spec, spec.pythia and not streamed), {})
    contents = decks.standalone(physics, changes) | stages.contents
    return Rendered(name, contents, STANDALONE, stages.digests, stages.estimates)


def _split(physics: Theory, planning: Planning) -> dict[str, Theory]:
    """Each shard as a sample of its own. An unsplit point is its own one part, with no name."""
    spec = physics.spec
    if spec.events <= spec.shard_events:
        return {"": physics}
    if spec.events > _MOST_SHARDS * spec.shard_events:
        raise RefusedError(
            "limit",
            f"{spec.events:,} events in shards of {spec.shard_events:,} are past the limit of "
            f"{_MOST_SHARDS:,} shards for a point. Raise shard_events in the spec.",
        )
    sizes = shards.sizes(spec.events, spec.shard_events)
    planning.objections.note(
        f"The events are made in {len(sizes)} shards of up to {sizes[0]:,}, each with its own seed."
    )
    return {
        shards.name(index): replace(physics, spec=spec.model_copy(update={"events": events, "seed": seed}))
        for index, (events, seed) in enumerate(zip(sizes, shards.seeds(spec.seed, len(sizes)), strict=True))
    }


@cache
def _identity(environment: Environment) -> str:
    """It takes reading the engine's recipe, which is too slow for each stage of a large scan."""
    return environment.identity


def _within(shard: str, name: str) -> str:
    return f"{shard}/{name}" if shard else name
