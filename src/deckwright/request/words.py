"""A text as words that weigh much or little, in clauses. Asides are told from the request proper on these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile
from typing import Literal

from deckwright.request import lexicon
from deckwright.request.passage import Extent, Passage
from deckwright.request.vocabulary import Term

# `physics` has a meaning in the vocabulary, which an `everyday` word may or may not have here. A `stray` word
# is in no list of the catalog.
Weight = Literal["small", "ordinary", "denial", "condition", "everyday", "stray", "matters", "physics"]
_ENDS_SENTENCE = ("stop", "line", "item")
_SMALL = (
    *("filler", "article", "of", "equals", "with", "in", "from", "to", "each", "bracket", "by"),
    *("and", "but", "comma", "at", "on", "dash", *_ENDS_SENTENCE),
)


@dataclass(eq=False)
class Word:
    term: Term
    text: str  # in lower case
    weight: Weight
    sort: str | None  # its class in the lexicon

    @property
    def head(self) -> str:
        """The first word of a phrase."""
        return self.text.partition(" ")[0]

    @property
    def is_writer(self) -> bool:
        """ "I" or "we", also in "I'd" and "we're"."""
        return self.text.partition("'")[0] in ("i", "we")

    def is_a(self, name: str) -> bool:
        return lexicon.is_a(name, self.text)

    def is_in(self, *names: str) -> bool:
        """As it stands, with no ending taken off."""
        return self.text in lexicon.listed(*names)


Clause = list[Word]


def sentences(passage: Passage) -> Iterator[list[Clause]]:
    clauses: list[Clause] = [[]]
    words = [_word(passage, term) for term in passage.all_terms() if term.kind != "article" or not term.value]
    for word, after in zip(words, [*words[1:], None], strict=False):
        if word.term.kind in _ENDS_SENTENCE:
            yield [clause for clause in clauses if clause]
            clauses = [[]]
        elif word.term.kind in ("comma", "bracket", "dash"):
            clauses.append([])
        elif _is_joint(word, after) or _ends_opening(word, clauses[-1]):
            clauses.append([word])
        else:
            clauses[-1].append(word)
            if word.text == ":" and after and after.term.kind not in ("negation", "off"):
                clauses.append([])
    yield [clause for clause in clauses if clause]


def all_clauses(passage: Passage) -> list[Clause]:
    return [clause for sentence in sentences(passage) for clause in sentence]


def between(passage: Passage, start: int, end: int) -> Clause:
    return [word for clause in all_clauses(passage) for word in clause if start <= word.term.start < end]


def span_of(run: Clause) -> Extent:
    return run[0].term.start, run[-1].term.end


def from_denial(clause: Clause) -> Clause:
    """The first "no" or "not", and all that follows it."""
    return list(dropwhile(lambda word: word.weight != "denial", clause))


def has(words: Sequence[Word], *weights: Weight) -> bool:
    return any(word.weight in weights for word in words)


def _is_joint(word: Word, after: Word | None) -> bool:
    if word.text in ("as", "so"):
        return bool(after and after.text in lexicon.listed("speakers") | {"it", "it's", "they", "the"})
    return word.term.kind == "but" or word.is_in("joints")


def _ends_opening(word: Word, clause: Clause) -> bool:
    """As "we" does in "To check our code we need ..."."""
    return word.is_writer and len(clause) > 2 and clause[0].text in ("to", "for", "as")


def _word(passage: Passage, term: Term) -> Word:
    text = passage.spelling(term)
    return Word(term, text, _weight(term.kind, text), lexicon.class_of(text))


@lru_cache(maxsize=1 << 14)
def _weight(kind: str, text: str) -> Weight:
    sort = lexicon.class_of(text)
    if text in lexicon.listed("denials") or kind == "negation":
        return "denial"
    if text in lexicon.listed("conditions"):
        return "condition"
    if kind in _SMALL:
        return "small"
    if kind != "unknown":
        return "everyday" if lexicon.is_a("everyday", text) else "physics"
    if sort == lexicon.MATTERS:
        return "matters"
    small = text in lexicon.listed("speakers", "subjects", "joints")
    return "ordinary" if sort or small or lexicon.is_a("everyday", text) else "stray"
