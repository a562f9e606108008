import pytest

from deckwright.request.common import LARGEST_SEED
from deckwright.study import cluster, shards
from deckwright.study.config import Config
from deckwright.study.domain import Cost
from deckwright.study.plan import Point


def test_neighbouring_seeds_share_no_shard_seed():
    drawn = [seed for point in range(1, 501) for seed in shards.seeds(point, 8)]
    assert len(set(drawn)) == 4000 and min(drawn) >= 1 and max(drawn) <= LARGEST_SEED


def test_more_shards_keep_the_seeds_of_the_first():
    assert shards.seeds(7, 100)[:3] == shards.seeds(7, 3)


@pytest.mark.parametrize(("total", "sizes"), [(1, [1]), (10, [10]), (11, [6, 5]), (28, [10, 9, 9])])
def test_shards_are_as_equal_as_they_can_be(total, sizes):
    assert shards.sizes(total, 10) == sizes


def test_a_shard_waits_for_itself_and_the_point_for_all():
    stages = ["shards/000/madgraph", "shards/001/madgraph", "madgraph", "shards/001/pythia", "verify"]
    point = Point(name="p", deck="", files={}, stages=dict.fromkeys(stages, ""))
    assert point.before("shards/001/pythia") == ["shards/001/madgraph"]
    assert point.before("madgraph") == stages[:2]
    assert point.places == ["p/shards/000", "p/shards/001", "p"]


@pytest.mark.parametrize(
    ("seconds", "minutes"), [(1, [10, 40, 730]), (900, [60, 240, 730]), (10**6, [730, 730, 730])]
)
def test_each_attempt_asks_for_more_time_up_to_the_limit(seconds, minutes):
    assert [cluster.minutes(Cost(seconds), attempt, Config()) for attempt in (1, 2, 3)] == minutes
