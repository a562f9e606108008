"""Words to the reader itself: how to reply, and what to do about all that the request leaves out."""

from itertools import dropwhile

from deckwright.request import lexicon
from deckwright.request.words import Clause, Word, from_denial, has

_OF_THE_REST = ("remainders", "additions", "indifference")


def is_about_reply(clause: Clause) -> bool:
    """ "Avoid long explanations", "structure your reply with headings", "flag anything odd"."""
    body = list(dropwhile(lambda word: word.is_in("softeners"), clause))
    named = any(word.sort == "reply" for word in body)
    declined = any(word.is_a("lessons") for word in from_denial(body))
    if not body or not (named or declined or (body[1:] and body[0].head in lexicon.listed("speaking"))):
        return False
    return all(_fits(body, index, named) for index in range(len(body)))


def _fits(clause: Clause, index: int, named: bool) -> bool:
    """Whether the word can be about a text. "Give the acceptance in your answer" asks for a result."""
    word, after = clause[index], clause[index + 1 : index + 3]
    if word.weight in ("small", "ordinary", "denial") or word.text == "or":
        return word.sort != "elsewhere" and (named or not word.is_a("affairs"))
    if word.term.kind == "number":
        return named and any(other.is_a("text_units") or other.text in ("or", "to") for other in after)
    if all(lexicon.is_a("of_texts", part) for part in word.text.split()):
        return named or index == 0
    styles = index == 0 or word.text.endswith("ly") or any(other.sort == "reply" for other in after[:1])
    return named and styles and word.weight == "stray" and lexicon.is_english(word.text)


def leaves_the_rest(clause: Clause) -> bool:
    """ "Use your defaults for whatever I left out", "no other changes", "I don't mind about the rest"."""
    if not any(word.is_in("remainders") for word in clause) or not all(map(_is_general, clause)):
        return False
    denied = from_denial(clause)
    if any(word.is_a("indifference") for word in denied) or any(word.is_a("affairs") for word in clause):
        return False  # "do not use the defaults for the rest"
    # "Not the other" declines something, and "nothing else" does not.
    adds_nothing = has(clause, "denial") and any(word.is_a("additions") for word in clause)
    return adds_nothing or any(word.is_a("indifference") for word in clause)


def _is_general(word: Word) -> bool:
    if word.sort in ("occasion", "people", "elsewhere"):
        return word.text in ("forgot", "forgotten")
    general = word.weight in ("small", "ordinary", "denial")
    return general or word.text in ("left out", "out") or any(map(word.is_a, _OF_THE_REST))
