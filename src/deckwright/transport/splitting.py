"""A long run as shards: copies of its deck that differ in their seeds and add up to its histories."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deckwright.phits.deck import Deck
from deckwright.phits.syntax.text import Edit, apply
from deckwright.request.questions import Objections
from deckwright.study import shards
from deckwright.study.engine_names import EngineName
from deckwright.transport import deck_files, engines, indivisible
from deckwright.transport.effort import Effort

_MOST_SHARDS, _MOST_REASONS = 256, 4
_LEAST_SECONDS = 4  # each of N shards lasts at least N times this
_UNEVEN = 1.1  # the most by which the longest shard may exceed the mean
_LARGEST_BATCH = 2**31 - 1
# A larger file that no shard changes, such as a phantom, stays with the point.
_COPIED_BYTES, _MOST_BYTES = 10**6, 250 * 10**6


class Shard(NamedTuple):
    histories: int
    files: dict[str, bytes]


def split(
    deck: Deck, contents: Mapping[str, bytes], effort: Effort, engine: EngineName, objections: Objections
) -> list[Shard]:
    """Nothing if the deck runs whole. `contents` are its files, by the names under which it was read."""
    histories, count = deck_files.histories(deck), _count(effort)
    # What stops a run from being repeated is worth saying however short it is.
    if reasons := indivisible.reasons(deck, count > 1 and engines.merged_from_files(engine)):
        objections.note(f"The deck runs whole, not in shards: {'; '.join(reasons[:_MOST_REASONS])}.")
        return []
    if count < 2 or histories < 2 or not deck.parameters.entries:
        return []
    edited = {deck.files[0], *(setting.key.file for setting in deck.parameters.entries)}
    names = {str(file.path) for file in edited}
    copied = {name: data for name, data in contents.items() if name in names or len(data) < _COPIED_BYTES}
    while count > 2 and (count > histories or count * sum(map(len, copied.values())) > _MOST_BYTES):
        count //= 2
    batches = _equal_batches(histories, int(deck.parameters.number("maxbch") or 1), count)
    # With shared tallies, PHITS would choose the kind of errors by the threads that a shard happens to get.
    extra = (
        {"istdev": "1"} if deck.parameters.number("italsh") and not deck.parameters.number("istdev") else {}
    )
    if not batches:
        if deck.parameters.number("istdev") == 1 or deck.parameters.number("italsh"):
            objections.note(
                f"The deck runs whole, not in shards: its errors come from batches, and {histories:,} "
                "histories cannot be shared out in equal ones. Use a round number."
            )
            return []
        batches, extra = _odd_batches(histories, count), {"istdev": "2"}
    found = []
    for (size, number), seed in zip(batches, _seeds(deck, len(batches)), strict=True):
        edits = list(dict.fromkeys(_edits(deck, {"maxcas": str(size), "maxbch": str(number)} | seed | extra)))
        changed = {
            str(file.path): apply(file, (edit for edit in edits if edit.file is file)).to_bytes()
            for file in edited
        }
        found.append(Shard(size * number, copied | changed))
    return found


def _count(effort: Effort) -> int:
    """A power of two, which loads any usual number of cores evenly.

    It grows as the root of the work, so that a longer run has both more shards and longer ones.
    """
    least, count = max(_LEAST_SECONDS, 2 * effort.start_seconds), 1
    while count < _MOST_SHARDS and effort.seconds / (2 * count) >= least * 2 * count:
        count *= 2
    return count


def _equal_batches(histories: int, given: int, count: int) -> list[tuple[int, int]]:
    """`maxcas` and `maxbch` of each shard. Errors by batch can be pooled only if `maxcas` is the same."""
    least = max(given, 2 * count)
    totals = [total for total in range(least, least + 50 * count) if histories % total == 0]
    unevenness, total = min(((-(-total // count) * count / total, total) for total in totals), default=(2, 0))
    if unevenness > _UNEVEN:
        return []
    return [(histories // total, total // count + (at < total % count)) for at in range(count)]


def _odd_batches(histories: int, count: int) -> list[tuple[int, int]]:
    return [(size, 1) for size in shards.sizes(histories, min(-(-histories // count), _LARGEST_BATCH))]


def _seeds(deck: Deck, count: int) -> list[dict[str, str]]:
    """`bitrseed` overrides `rseed`, so a deck that has one gets new bits too."""
    bits = deck.parameters.get("bitrseed")
    found = []
    for seed in shards.seeds(bits.word if bits else f"{deck.parameters.number('rseed'):.17g}", count):
        state = int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8])
        found.append({"bitrseed": f"{state:064b}"} if bits else {"rseed": str(seed)})
    return found


def _edits(deck: Deck, values: dict[str, str]) -> Iterator[Edit]:
    parameters = deck.parameters
    for name, value in values.items():
        yield from (Edit.replace(setting.expression, value) for setting in parameters.all(name))
    if absent := [f"{name} = {value}" for name, value in values.items() if not parameters.get(name)]:
        key = (parameters.get("maxcas") or parameters.get("maxbch") or parameters.entries[0]).key
        if key.file is deck.files[0] and not key.file.line(key.line)[: key.column - 1].strip():
            yield from (Edit.insert_line(key, " " * (key.column - 1) + line) for line in absent)
        else:  # an include may be read by line numbers, so it gets no new line
            yield Edit(key.file, key.start, key.start, "".join(f"{line}; " for line in absent))
