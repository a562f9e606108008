"""What code can see for itself about open words.

This is too little for the reader to act on, and so is a model's word alone. A gloss is adopted only where the
two agree, so no model can do more than one that always agrees.
"""

from functools import cache

from deckwright.llm.gaps import Gap
from deckwright.request import lexicon
from deckwright.request.tokens import tokenise
from deckwright.request.vocabulary import Vocabulary
from deckwright.request.words import Clause, Word, has

_SHORTEST, _LONGEST = 6, 24  # letters; in fewer, two slips can make any word of another
_OWN_AFFAIRS = ("occasion", "people", "reply", "time")


def reading_of(gap: Gap, vocabulary: Vocabulary) -> str | None:
    """The words to read in place of the gap, which are none for small talk. None if code cannot tell."""
    respelt = [_respelling(word.text, vocabulary) if word.weight == "stray" else None for word in gap.words]
    if all(respelt):
        return " ".join(filter(None, respelt))
    return "" if may_be_irrelevant(gap) and _is_small_talk(gap) else None


def may_be_irrelevant(gap: Gap) -> bool:
    """Never a number, a unit, a symbol, a negation, a condition or a term of physics."""
    return all(
        word.weight == "small"
        or (word.weight in ("stray", "ordinary") and word.text.replace("'", "").isalpha())
        for word in gap.words
    )


@cache
def _respelling(word: str, vocabulary: Vocabulary) -> str | None:
    """A known phrase run together, or the one known word within two slips.

    `request.typos` has given up on the word. This may guess more boldly, since a model must agree too.
    """
    if not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha()) or lexicon.is_english(word):
        return None
    for apart in (f"{word[:cut]} {word[cut:]}" for cut in range(1, len(word))):
        if (phrase := vocabulary.phrases.at(tokenise(apart), 0)) and phrase.end == 2:
            return apart
    from spellchecker import SpellChecker

    checker = SpellChecker(language=None)
    known = [other for other in (*vocabulary.phrases.parts, *lexicon.classes()) if other.isalpha()]
    checker.word_frequency.load_words(known)
    stem = word.removesuffix("s")
    near = {other.removesuffix("s"): other for other in sorted(checker.candidates(stem) or (), reverse=True)}
    if len(near) != 1:
        return None
    ((root, meant),) = near.items()
    # The ends of a word tell one thing from another: a smuon, zirconia, graphene.
    if len(meant) < _SHORTEST or (root[0], root[-2:]) != (stem[0], stem[-2:]) or not vocabulary.spells(meant):
        return None
    return f"{root}s" if word.endswith("s") else meant


def _is_small_talk(gap: Gap) -> bool:
    """Plain English about the writer's own affairs, in a sentence that has no physics and gives no order."""
    every = [word for clause in gap.sentence for word in clause]
    clause = next(clause for clause in gap.sentence if gap.words[0] in clause)
    return (
        not has(every, "physics", "matters", "everyday", "denial", "condition")
        and not any(_points_at_the_work(word) for word in every)
        and any(word.sort in _OWN_AFFAIRS for word in clause)
        and not _is_order(clause)
        and all(lexicon.is_english(word.text) for word in gap.words)
    )


def _points_at_the_work(word: Word) -> bool:
    return word.is_a("wishes") or word.is_in("pronouns", "attaching")


def _is_order(clause: Clause) -> bool:
    """ "Invoice my department" has its verb before any subject or preposition."""
    for word in clause:
        if word.is_in("speakers", "subjects") or word.term.kind in ("of", "in", "from", "at", "on"):
            return False
        if word.weight == "stray":
            return True
    return False
