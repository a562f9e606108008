"""What all readers of cuts share: the claim of a limit, and the words that mark or forbid one."""

from itertools import pairwise

from deckwright.collider.observables import Observable
from deckwright.collider.reading.bounds import Bounds
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term


def claim(
    passage: Passage,
    terms: list[Term],
    observable: Observable,
    bounds: Bounds,
    level: str,
    lone: bool = False,
) -> None:
    values = bounds.whole() if observable.variable == "count" else bounds.values
    # Physicists write "η < 2.5" for |η| < 2.5.
    reach = values.get("max", 0)
    if observable.variable == "eta" and reach > 0 and values.get("min", -reach) == -reach:
        observable, values = observable.model_copy(update={"variable": "abs_eta"}), {"max": reach}
    for side, value in values.items():
        cut = {**observable.model_dump(), side: value, "level": level, "lone": lone}
        passage.claim(terms, "cuts", cut, key=key_of(observable, side, level))


def key_of(observable: Observable, side: str, level: str) -> str:
    return " ".join([observable.variable, *observable.objects, side, level]).strip()


def selects(passage: Passage, term: Term) -> bool:
    """Whether a word of cutting comes before it. "A truth-level sample" has none."""
    return any(
        word.kind in ("cut", "cut_level", "veto")
        and not (word.value == "generator" and passage.spelling(word).endswith("level"))
        for word in passage.preceding(term)
    )


def asked_about_plots(passage: Passage, terms: list[Term]) -> bool:
    """A cut in the middle of a list of plots may be meant for one of them only."""
    before, after = passage.preceding(terms[0]), passage.following(terms[-1])
    kinds = [*(word.kind for word in after), ""]
    more_plots = "plot" in kinds or any(
        pair[0] == "measured" and pair[1] != "bounds" for pair in pairwise(kinds)
    )
    if between_plots := more_plots and any(word.kind == "plot" for word in before):
        text = "A cut acts on every plot. If that is meant, state it in a sentence of its own."
        passage.ask(terms, text, about=UNREAD)
    return between_plots
