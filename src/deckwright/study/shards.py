"""The shards of a point: their names, sizes and seeds.

A stage runs at a *place*: a point (`nominal`) or one of its shards (`nominal/shards/000`). Within the point,
the stage `madgraph` of that shard is `shards/000/madgraph`.
"""

import hashlib
import itertools
from collections.abc import Iterable

from deckwright.request.common import LARGEST_SEED

PATTERN = r"shards/\d+"


def name(index: int) -> str:
    """A shard's folder within its point. Its decks and its stages are named from there."""
    return f"shards/{index:03d}"


def of(key: str) -> str:
    """The shard that a point's stage or deck belongs to, or nothing if it belongs to the whole point."""
    return "/".join(key.split("/")[:2]) if key.startswith("shards/") else ""


def among(keys: Iterable[str]) -> list[str]:
    """The shards that a point's stages or decks belong to, in order."""
    return list(dict.fromkeys(filter(None, map(of, keys))))


def kind(stage: str) -> str:
    """What a stage does, which is also the name of its rule."""
    return stage.rpartition("/")[2]


def locate(place: str, kind: str) -> tuple[str, str]:
    """The point, and the name of the stage within it."""
    point, _, stage = f"{place}/{kind}".partition("/")
    return point, stage


def sizes(total: int, most: int) -> list[int]:
    """The fewest equal shares, give or take one, of which none is above `most`."""
    count = -(-total // most)
    return [total // count + (index < total % count) for index in range(count)]


def seeds(seed: int | str, count: int) -> list[int]:
    """A different seed for each shard of the point with this seed, which every engine accepts.

    They are hashed, because counting up would give the points or studies with seeds 1 and 2 the same events.
    """
    found: dict[int, None] = {}
    draws = itertools.count()
    while len(found) < count:
        hashed = hashlib.sha256(f"{seed}/{next(draws)}".encode()).digest()
        found[1 + int.from_bytes(hashed[:8]) % LARGEST_SEED] = None
    return list(found)
