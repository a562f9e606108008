"""Wishes that are no part of a simulation, and wishes that a story would hide. Each becomes a question."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from deckwright.request import lexicon, presentation
from deckwright.request.orders import Order, order_in
from deckwright.request.passage import Passage
from deckwright.request.replies import is_about_reply
from deckwright.request.vocabulary import Term
from deckwright.request.words import Clause, Word, has, span_of

_PLACES = ("to", "in", "on", "with", "against", "onto")
_FURTHER = ("also", "too", "as well", "additionally")


def find(sentence: list[Clause]) -> Iterator[Term]:
    """ "Let my supervisor know", "turn it into a poster", "I also need a cover letter"."""
    # In "we run the tests and write the paper", nobody is told to write.
    opening = sentence[0] if sentence else []
    wishes = any(word.is_a("demands") for word in opening) and has(opening, "physics")
    tells = any(word.is_in("speakers") for word in opening[:3]) and not wishes
    for clause in sentence:
        adds = clause is opening and clause[0].text in ("and", "plus", "finally", "lastly")
        order = order_in(clause, announced=adds)
        if order and tells and clause is not opening and order.verb in clause[:2]:
            order = None
        tells &= not order
        introduces = clause[-1].text == ":"  # "Redo my homework: ..."
        if not introduces and (
            (order and (_is_errand(order) or _is_further_work(order, clause, adds)))
            or _wants_another_thing(clause)
            or _asks_advice(clause)
        ):
            yield Term("errand", None, *span_of(clause))


def _is_errand(order: Order) -> bool:
    verb, rest = order.verb, _without_purpose(order.rest)
    if verb.head == "write" and (verb.text == "write up" or any(word.is_a("write_ups") for word in rest[:4])):
        styled = any(
            word.text in ("plain", "simple") or (word.sort == "reply" and not word.is_a("write_ups"))
            for word in rest
        )
        return not styled or any(word.text in ("my", "our") for word in rest)
    if verb.is_in("courtesies", "supposing") or verb.sort == "reply" or is_about_reply([verb, *rest]):
        return False
    plain = not has([verb, *rest], "physics", "everyday")
    if verb.head in lexicon.listed("chores") and not has([verb, *rest], "physics"):
        return not any(word.text in ("how", "what") for word in rest[:2])  # "remind me how this goes"
    sends = verb.head in lexicon.listed("sending") and not any(word.text in ("me", "us") for word in rest[:1])
    for index, word in enumerate(rest):
        lead = [other for other in rest[:index] if other.term.kind != "article"]
        # "The results to my supervisor", but not "a sample of the student's process".
        link = next((other.term.kind for other in lead[::-1] if other.weight == "small"), "filler")
        governed = link in _PLACES or not has(lead, "physics", "everyday")
        is_head = not has(rest[index + 1 : index + 2], "physics", "everyday", "ordinary", "stray")
        outside = _is_of_the_office(word) or ((plain or sends) and _is_another_person(word, rest[:index]))
        if governed and (is_head or plain) and outside:
            return True
    idle = verb.head not in lexicon.listed("orders", "own_work")
    return plain and has(rest, "stray") and (idle or verb.head in lexicon.listed("fetching"))


def _is_further_work(order: Order, clause: Clause, adds: bool) -> bool:
    """ "Also look up the latest measurement": one more order, for a thing that is no part of a simulation."""
    if order.verb.is_in("courtesies", "supposing") and order.verb.text != "help":
        return False
    if has(clause, "physics", "everyday", "denial") or order.verb.sort == "reply":
        return False
    if any(word.text in ("how", "what", "when", "where") for word in order.rest[:2]):
        return False
    further = adds or any(word.text in (*_FURTHER, "then", "afterwards") for word in clause)
    things = [
        word
        for word in _without_purpose(order.rest)
        if word.sort in ("occasion", "people")
        or (word.term.kind == "unknown" and word.sort in ("plain", None) and not word.is_a("of_the_plan"))
    ]
    foreign = order.verb.is_in("deeds_of_others")
    return further and bool(things or foreign) and not any(word.sort == "reply" for word in order.rest)


def _is_of_the_office(word: Word) -> bool:
    return word.weight != "physics" and (word.is_a("affairs") or word.is_a("beyond_us"))


def _is_another_person(word: Word, before: Clause) -> bool:
    named = word.sort == "people" and any(other.term.kind == "article" for other in before[-3:])
    return word.text in ("him", "her") or (named and word.weight != "physics" and not word.is_a("novices"))


def _without_purpose(rest: Clause) -> Clause:
    """Not "for my thesis", "that I can show" or "to put on a poster"."""
    for index, word in enumerate(rest):
        after = rest[index + 1 : index + 2]
        aims = word.text == "to" and not any(w.term.kind == "article" or w.is_in("objects") for w in after)
        own = index and word.text.partition("'")[0] in ("i", "we", "that", "which", "who")
        if aims or own or word.head in lexicon.listed("purposing"):
            return rest[:index]
    return rest


def _wants_another_thing(clause: Clause) -> bool:
    """ "I also need a cover letter", "slides would be great too", "my boss should get a copy"."""
    if has(clause, "physics", "denial"):
        return False
    further = any(word.text in _FURTHER for word in clause)
    wish = next((index for index, word in enumerate(clause) if word.is_a("demands")), None)
    if wish is None:
        named = [word for word in clause if word.weight != "small" or word.sort or word.is_in("speakers")][:1]
        return (further or clause[0].text == "plus") and any(word.is_a("deliverables") for word in named)
    subject, wished = clause[:wish], _without_purpose(clause[wish + 1 :])
    if clause[wish].text in ("should", "must") and wished and wished[0].is_in("reaching"):
        end = takewhile(lambda word: word.text != "for", wished)
        own = any(word.text in ("i", "we") for word in subject)
        return not own and any(word.sort == "people" for word in (*subject, *end))
    return further and any(
        any(map(word.is_a, ("affairs", "writings", "deliverables"))) or word.weight == "stray"
        for word in wished
    )


def _asks_advice(clause: Clause) -> bool:
    """ "How much would that cost?", "is that legal?", "who should I cite?"."""
    body = [word for word in clause if not word.is_in("softeners")]
    if not body or not body[0].is_in("questioning") or has(clause, "physics"):
        return False
    may_i = any(
        one.text in ("should", "can", "do") and other.text in ("i", "we") for one, other in pairwise(body)
    )
    return any(
        word.is_a("beyond_us") or (may_i and (word.sort == "people" or word.is_in("chores", "affairs")))
        for word in body
    )


def hidden(passage: Passage, clause: Clause) -> Iterator[Word]:
    """What we cannot do, where someone is said to want it: "my supervisor insists on Sherpa"."""
    wanted = False
    for index, word in enumerate(clause):
        if word.weight == "denial" or (word.text == "for" and not _asks_for(clause[:index])):
            wanted = False
        elif word.is_in("adopting"):
            wanted = True
        elif word.is_a("demands"):
            wanted |= word.text != "like" or clause[index - 1].text.endswith(("would", "'d", "also"))
        elif word.is_in("comparing") or (clause[index - 1].text == "to" and word.is_in("purposes")):
            wanted = False
        elif word.weight == "stray" and index > 1 and _is_demanded(*clause[index - 2 : index]):
            if not presentation.fits(word.text):
                yield word
        elif wanted and (word.term.kind in ("refused", "errand") or word.is_a("undertakings")):
            # Not "our MCNP results", "a pile-up study" or "the dark matter background".
            topical = word.term.value in passage.vocabulary.own.get("topical", [])
            labels = any(
                other.sort in ("occasion", "people") or (topical and other.weight != "small")
                for other in clause[index + 1 : index + 2]
            )
            owned = clause[index - 1].text in ("my", "our") and (topical or word.term.kind == "unknown")
            if not (labels or owned):
                yield word


def _asks_for(before: Clause) -> bool:
    """Whether a "for" after these words gives the thing, and no reason: "asked by the referee for"."""
    named = [
        word
        for word in before
        if not (word.term.kind in ("article", "by") or word.sort == "people")
        if word.text not in ("me", "us", "by")
    ]
    return any(word.is_a("demands") and (word is before[-1] or "ask" in word.text) for word in named[-1:])


def _is_demanded(verb: Word, article: Word) -> bool:
    """As the unknown thing in "the referee demands the cables" is."""
    return article.text == "the" and verb.is_a("insisting")
