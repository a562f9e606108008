"""A sweep: the words of a request that give one thing several values, and what a domain says about them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from deckwright.request.questions import Question
from deckwright.request.ranges import Value, Values
from deckwright.request.vocabulary import Term
from deckwright.schema import Strict

if TYPE_CHECKING:
    from deckwright.request.passage import Passage

# What the questions about a sweep are `about`.
SCAN, STEP, LIST = "scan", "scan_step", "scan_list"
# A range or a list is the values of a `setting`; `doubtful`; a `possible` scan, if other words say that it is
# one; or an `other` thing, such as a window.
Role = Literal["setting", "doubtful", "possible", "other"]
# All but the first are answers that change a sweep.
Effect = Literal["new", "adds", "extends", "respaces", "removes"]
Choice = tuple[str, Value]  # the kind and the value of the term that stands in for a sweep


class Sweep(Strict):
    key: str
    entry: int = 0  # the place of its passage in the ledger
    start: int  # in its passage
    quote: str
    kind: str  # a dimension, or a sort of name such as `material`
    unit: str = ""
    values: Values
    term_kinds: dict[str, str] = {}  # of each name
    effect: Effect = "new"
    changes: str = ""  # the key of the sweep that it changes, if the answer names that
    # It is asked unless an answer has stated the thing anew. Until then, `values` are only the stated ones.
    question: Question | None = None

    def choice(self, value: Value) -> Choice:
        return self.term_kinds[value] if isinstance(value, str) else self.kind, value


class Grammar(NamedTuple):
    """What tells a domain's scans from its other ranges and lists."""

    range_role: Callable[["Passage", list[Term], str], Role]  # given its terms and its dimension
    list_role: Callable[["Passage", list[Term], str], Role]
    sort_of: Callable[[Term], str | None]  # of a name that can be scanned
    results: tuple[str, ...]  # kinds of term that name a result; steps after one are its bins
    counts: tuple[str, ...]  # kinds of term that follow the size of a sample
    headings: tuple[str, ...]  # kinds of term that say what is scanned, as in "5 energies"
