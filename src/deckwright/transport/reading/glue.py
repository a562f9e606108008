"""Plain English that only holds a request together. Where a word stands tells whether it can do more.

A word that qualifies a thing, follows one, or names a further thing always stays, and so becomes a question.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile

from deckwright.request import lexicon, words
from deckwright.request.passage import Extent, Passage
from deckwright.request.words import Clause, Word, has, span_of
from deckwright.transport.reading.mentions import RESULTS
from deckwright.transport.reading.stories import meaning_of

_SOURCES = ("particle", "named", "nuclide", "beam_shape")
_NAMING_A_RESULT = (*RESULTS, "plane")
_MOVING = ("particle", "beam", "ion", "energy", "per_nucleon", "nucleon_energy")
_BROUGHT = ("number", "energy", "nucleon_energy", "activity", *_SOURCES)
_IDLE = ("small", "ordinary", "stray")
_DESCRIBING = ("ed", "en", "ing", "al", "ar", "ic", "ous", "ive", "less", "like", "y", "ble", "ile", "st")
_LONGEST_NAME, _LONGEST_KEY, _LONGEST_CLOSING = 5, 4, 3  # words


def lift(passage: Passage) -> None:
    passage.pass_over([span for sentence in words.sentences(passage) for span in _keys(passage, sentence)])
    for found in (_inflections, _stand_ins, _verbs, _uses, _subjects, _labels, _courtesies):
        clauses = words.all_clauses(passage)
        spans = [span for clause in clauses for span in found(passage, clause)]
        passage.pass_over(spans + (_said_again(clauses, spans) if found in (_stand_ins, _subjects) else []))


def _said_again(clauses: list[Clause], names: list[Extent]) -> list[Extent]:
    """Where there is one body at most, its name can mean nothing else: "the dose in the fruit"."""
    every = [
        word for clause in clauses for word in clause if word.weight == "stray" or word.term.kind == "refused"
    ]
    named = {word.text for word in every if any(start <= word.term.start < end for start, end in names)}
    materials = {word.term.value for clause in clauses for word in clause if word.term.kind == "material"}
    again = [span_of([word]) for word in every if word.text in named]
    return (
        [span for span in again if not any(a <= span[0] < b for a, b in names)] if len(materials) < 2 else []
    )


def _is(passage: Passage, name: str, word: Word) -> bool:
    return lexicon.is_form_of(word.text, passage.vocabulary.own["glue"][name].split())


def _is_plain(word: Word) -> bool:
    return word.weight == "stray" and lexicon.is_english(word.text)


def _inflections(passage: Passage, clause: Clause) -> Iterator[Extent]:
    """ "Tallying" asks for a result as "tally" does."""
    for word in clause:
        kinds = {passage.vocabulary.kind_of(stem) for stem in lexicon.stems(word.text)}
        if (
            word.weight == "stray"
            and word.text.endswith(("ing", "ed"))
            and kinds & {"verb", "curve", "placed"}
        ):
            yield span_of([word])


def _stand_ins(passage: Passage, clause: Clause) -> Iterator[Extent]:
    """In "model the crew member as a water sphere", only what follows is simulated."""
    for index, verb in enumerate(clause):
        if _is(passage, "standing_in", verb):
            links = ("as",) if _is(passage, "only_as", verb) else ("as", "by", "with")
            ends = [place for place in range(index, len(clause)) if clause[place].text in links]
            name = clause[index + 1 : min(ends, default=0)]
            rest = clause[index + len(name) + 2 :]
            described = any(word.term.kind in (*_SOURCES, "material") for word in rest) or any(
                word.weight == "stray" and not lexicon.is_english(word.text) for word in rest[:1]
            )
            plain = all(word.weight != "physics" or word.term.kind == "refused" for word in name)
            if (
                described
                and plain
                and 0 < len(name) <= _LONGEST_NAME
                and not has(name, "denial", "condition")
            ):
                yield span_of([verb, *name])


def _verbs(passage: Passage, clause: Clause) -> Iterator[Extent]:
    """Any verb will do to send particles on their way: "direct 1 GeV protons", "let it drift into"."""
    for index, word in enumerate(clause[:-1]):
        before, after = clause[index - 1] if index else None, clause[index + 1 :]
        leads = before is None or _is(passage, "before_verbs", before)
        counted = [other.term.kind for other in after if other.term.kind != "article"][:1]
        brings = leads and after[0].text != "the" and any(kind in _BROUGHT for kind in counted)
        brings = brings and (before is not None or after[0].term.kind not in _SOURCES)
        moving = before is not None and (before.is_in("pronouns", "subjects") or before.term.kind in _MOVING)
        moves = moving and (after[0].term.kind == "onto" or after[0].text == "into")
        moves |= moving and word.text.endswith(("ing", "s")) and after[0].text in ("in", "inside", "across")
        # "The beam survives 10 cm of steel", "a target driven by 600 MeV protons".
        moves |= moving and word.text.endswith("s") and after[0].term.kind == "length"
        moves |= after[0].text == "by" and [other.term.kind for other in after[1:3]] == ["energy", "particle"]
        hits = after[0].text in ("it", "them") and [other.text for other in after[1:2]] == ["with"]
        hits = hits and any(other.term.kind in (*_SOURCES, "energy") for other in after[2:5])
        if _is_plain(word) and (brings or moves or hits):
            yield span_of([word])


def _uses(passage: Passage, clause: Clause) -> Iterator[Extent]:
    """A noun between "our" and a body tells what the body is for: "our uptake probe", "the hutch door"."""
    for index, noun in enumerate(clause):
        if noun.term.kind == "role" or _is(passage, "fittings", noun):
            uses = list(takewhile(_is_a_noun, clause[:index][::-1]))
            lead = clause[: index - len(uses)][-1:]
            if 0 < len(uses) <= 2 and [word.text for word in lead] in (["our"], ["my"]):
                yield span_of(uses[::-1])


def _subjects(passage: Passage, clause: Clause) -> Iterator[Extent]:
    """A name for what is then described: "the fruit is a water sphere", "our level gauge has 2 GBq"."""
    for index, article in enumerate(clause):
        name = list(
            takewhile(lambda word: _is_a_noun(word) or word.weight == "ordinary", clause[index + 1 :])
        )
        verb, *rest = clause[index + 1 + len(name) :] or [article]
        kinds = [word.term.kind for word in rest if word.weight != "small"][:3]
        is_a_body = verb.text in ("is", "are") and "material" in kinds and {"length", "shape"} & {*kinds}
        emits = _is(passage, "holding", verb) and any(kind in ("activity", *_SOURCES) for kind in kinds[:2])
        leads = not has(clause[:index], "physics", "denial", "condition")
        if article.text in ("the", "our", "my") and 0 < len(name) <= 3 and leads and (is_a_body or emits):
            yield span_of(name)


def _is_a_noun(word: Word) -> bool:
    """By its ending, as a participle or an adjective may change the body."""
    return _is_plain(word) and not word.text.endswith(_DESCRIBING)


def _labels(passage: Passage, clause: Clause) -> Iterator[Extent]:
    """Any words will do before a result that names itself: "the yardstick is the absorbed dose"."""
    label = list(takewhile(lambda word: word.term.kind != "equals", clause))
    value = [word for word in clause[len(label) :] if word.weight != "small"]
    named = any(word.term.kind in _NAMING_A_RESULT for word in value[:3])
    if named and all(_is_plain(word) or word.weight in ("small", "ordinary") for word in label):
        yield from (span_of([word]) for word in label if word.weight == "stray")


def _keys(passage: Passage, sentence: list[Clause]) -> Iterator[Extent]:
    """Any key will do for a value that names itself: "Readout: pulse height", "Element: Fe"."""
    if len(sentence) < 2:
        return
    key, value = sentence[:2]
    named = [meaning_of(word) for word in value if word.weight != "small"][:2]
    if not (named and 1 < len(key) <= _LONGEST_KEY and key[-1].text == ":"):
        return
    # The key of a second material may say where that lies.
    alone = all(("material", term.value) in named for term in passage.unclaimed("material"))
    kinds = (*_NAMING_A_RESULT, "score", "beam_shape", "named", *["material"] * alone)
    idle = all(word.weight in _IDLE or word.text == "divergence" for word in key)
    # A participle may judge the value: "unwanted".
    idle &= not any(word.weight != "small" and word.text.endswith(("ed", "ing")) for word in key)
    if idle and any(kind in kinds or meant == "depth" for kind, meant in named):
        yield from (
            span_of([word]) for word in key if word.weight != "small" and lexicon.is_english(word.text)
        )


def _courtesies(passage: Passage, clause: Clause) -> Iterator[Extent]:
    """Pictures, and the few words that close a letter: "With appreciation"."""
    for word in clause:
        if word.weight == "stray" and all(unicodedata.category(sign) == "So" for sign in word.text):
            yield span_of([word])
    start, end = span_of(clause)
    closes = re.search(r"\n\s*\n$", passage.text[:start]) and not passage.text[end:].strip(" .,!\r\n")
    if closes and len(clause) <= _LONGEST_CLOSING and all(w.weight in _IDLE for w in clause):
        orders = clause[1:] and clause[0].weight == "stray"
        yield from (span_of([word]) for word in clause if word.weight == "stray" and not orders)
