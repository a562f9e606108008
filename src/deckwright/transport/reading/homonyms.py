"""Names of results that plain English uses too: "our current shield", "any reaction is welcome"."""

from deckwright.request import words
from deckwright.request.passage import Passage
from deckwright.request.words import Clause, Word
from deckwright.transport.reading.stories import SCORES, is_listed

_SHORTEST_REMARK = 6  # words
_ASKING = ("what", "what's", "how", "which", "also", "too", ":")


def lift(passage: Passage) -> None:
    clauses = words.all_clauses(passage)
    others = sum(word.term.kind in SCORES for clause in clauses for word in clause) > 1
    spans = []
    for clause in clauses:
        for index, word in enumerate(clause):
            if word.term.kind != "quantity" or not is_listed("everyday_results", word):
                continue
            if _qualifies(clause, index):
                spans.append((word.term.start, word.term.end))
            elif others and _is_remarked(clause, word):
                spans += [
                    (each.term.start, each.term.end)
                    for each in clause
                    if each is word or each.term.kind == "relation"
                ]
    passage.pass_over(spans)


def _qualifies(clause: Clause, index: int) -> bool:
    """As in "the production target", before a noun that no result could be."""
    if not (0 < index < len(clause) - 1 and clause[index - 1].text in ("the", "our", "my", "your", "a")):
        return False
    after = clause[index + 1]
    noun = after.weight in ("stray", "ordinary") or after.sort == "occasion" or is_listed("works", after)
    return after.term.kind in ("role", "shape", "material") or (
        noun and not after.text.endswith(("ing", "ed", "ly"))
    )


def _is_remarked(clause: Clause, word: Word) -> bool:
    """It is the only physics in a clause that asks for nothing."""
    alone = all(
        other is word or other.weight != "physics" or other.text in ("before", "after") for other in clause
    )
    asks = any(
        is_listed("asking", other) or is_listed("ordering", other) or other.text in _ASKING
        for other in clause
    )
    return alone and not asks and len(clause) >= _SHORTEST_REMARK and clause[0].text != "and"
