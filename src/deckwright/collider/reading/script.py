"""Lines of a MadGraph script or run card, which state settings by their own names and in their own units."""

import re

from deckwright.collider.generator_cuts import as_cut
from deckwright.collider.observables import Observable
from deckwright.collider.reading import limits
from deckwright.collider.reading.bounds import SIDE, VALUE, Bounds, compared
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_COMMAND = re.compile(r"^[ \t]*(generate|set|import model|add process|define) ", re.MULTILINE)
_CARD_LINE = re.compile(r"^[ \t]*[-\d.eE+]+[ \t]*=[ \t]*\w+[ \t]*(!.*)?$", re.MULTILINE)
_NO_LIMIT_ETA = 100.0


def lift_comments(passage: Passage) -> None:
    """In a script, a line that is commented out asks for nothing. In prose, `#` starts a heading."""
    spans = [line.span(1) for line in _CARD_LINE.finditer(passage.text) if line[1]]
    if _COMMAND.search(passage.text) or _CARD_LINE.search(passage.text):
        spans += [comment.span() for comment in re.finditer(r"#.*", passage.text)]
    passage.take_verbatim([Term("filler", None, *span) for span in spans])


def read(passage: Passage) -> None:
    heads = [term for term in passage.unclaimed("syntax") if _after_generate(passage, term)]
    if len(heads) > 1:
        text = (
            "A second `generate` replaces the first in MadGraph. Which is meant? For both, use `add process`."
        )
        passage.ask(passage.unclaimed("syntax"), text, about="processes")
    # A run card has its values first.
    for match in passage.find(
        "(?<!equals) ~<value number> ~equals ~<key (unknown|beam_number|beam_type|seed)>"
    ):
        first, last = match["value"], match["key"]
        (first.kind, first.value), (last.kind, last.value) = (
            (last.kind, last.value),
            (first.kind, first.value),
        )
    for match in passage.find("<key beam_type> <value number>"):
        passage.claim(match.terms, "beam_type", match["value"].value, key=str(match["key"].value))
    for match in passage.find(f"<key unknown> <side {SIDE}>? <value {VALUE}>"):
        value = match["value"].value
        if not (cut := as_cut(re.sub("_min$|_(?=max$)", "", match["key"].value.lower()), value)):
            continue
        values = cut.model_dump(include={"min", "max"}, exclude_none=True)
        if "side" in match and compared(passage, match["side"], value).values != values:
            continue
        # An upper bound of -1 is none. Only |η| has a default one to lift.
        if values == {"max": -1} and cut.variable != "abs_eta":
            passage.mark(match.terms, "cuts")
        else:
            bounds = Bounds({"max": _NO_LIMIT_ETA} if values == {"max": -1} else values)
            limits.claim(
                passage,
                match.terms,
                Observable(variable=cut.variable, objects=cut.objects),
                bounds,
                "generator",
            )


def _after_generate(passage: Passage, term: Term) -> bool:
    return passage.text[max(term.start - 40, 0) : term.start].rpartition("\n")[2].strip() == "generate"
