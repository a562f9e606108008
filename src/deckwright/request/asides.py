"""Words that ask for nothing: greetings, reasons, signatures, remarks on the reply.

They are taken out before the request is read, and listed at approval as not used. When in doubt a word stays,
and so becomes a question.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile, groupby, pairwise, takewhile

from deckwright.request import (
    counts,
    errands,
    letters,
    lexicon,
    numbering,
    presentation,
    remarks,
    talk,
    words,
)
from deckwright.request.passage import Extent, Passage
from deckwright.request.vocabulary import Term
from deckwright.request.words import Clause, Word, has, span_of
from deckwright.resources import catalog

_HEADS_TOPIC = ("occasion", "people")
# Kinds of term that an adjective cannot change: "a decent 5000 events".
_UNQUALIFIED = ("number", "syntax", "events", "histories", "given")
_LONGEST_TOPIC = 8  # words


def lift_frame(passage: Passage) -> None:
    """This comes before a domain looks at the text, as it would take some of these words for its own."""
    letters.lift(passage)
    numbering.lift(passage)
    presentation.lift(passage)
    musings = _matches(passage.text, "musing")
    passage.pass_over([span for span in musings if talk.are_light(passage, words.between(passage, *span))])
    chat = [each for each in words.sentences(passage) if talk.is_all_talk(passage, each)]
    passage.pass_over([span_of([word for clause in each for word in clause]) for each in chat])


def lift(passage: Passage) -> None:
    _lift_talk(passage)
    passage.pass_over([*letters.names(passage), *counts.restating(passage)])
    clauses = words.all_clauses(passage)
    passage.pass_over([span for clause in clauses for span in _topics(passage, clause)])
    spans = [span for sentence in words.sentences(passage) for span in _replaced(passage, sentence)]
    passage.pass_over(spans)
    spans, opening = [], True
    for sentence in words.sentences(passage):
        idle = remarks.idle_words(passage, sentence)
        spans += _supposing(sentence)
        for place, clause in enumerate(sentence):
            if place in idle:
                runs = [list(run) for gone, run in groupby(clause, idle[place].__contains__) if gone]
                spans += [span_of(run) for run in runs if any(word.weight != "small" for word in run)]
            else:
                spans += [span_of([word]) for word in _harmless(clause, opening)]
                opening &= not has(clause, "physics")
    passage.pass_over(spans)


@lru_cache(maxsize=16)
def _matches(text: str, name: str) -> list[Extent]:
    # Of the same length, so that a wrapped line or a curly apostrophe hides nothing.
    text = re.sub(r"(?<=[a-z])\n(?=[a-z])|[^\S\n]", " ", text)
    found = (re.finditer(pattern, text, re.I) for pattern in catalog("request/lexicon")[name])
    return [match.span(match.lastgroup or 0) for matches in found for match in matches]


def _lift_talk(passage: Passage) -> None:
    """Whole clauses are judged, so this looks at the words that the domain has passed over too."""
    written, idle = passage.as_written(), _matches(passage.text, "idle")
    written.pass_over(idle)
    sentences = list(words.sentences(written))
    wishes = [word.term for each in sentences for clause in each for word in errands.hidden(passage, clause)]
    wishes += [Term("errand", None, *span) for span in _matches(passage.text, "errands")]
    asked = [each for each in sentences if not talk.invites_questions(written, each)]
    passage.take_verbatim([*wishes, *(term for each in asked for term in errands.find(each))])
    passage.pass_over(idle)
    spoken = [clause for each in sentences for clause in talk.find(written, each)]
    passage.pass_over(
        [span_of(clause) for clause in spoken if any(word.weight != "small" for word in clause)]
    )


def _is_topical(passage: Passage, word: Word) -> bool:
    """Whether it can name a field of work. An amount, a tool or a denial cannot."""
    kinds = ("particle", "material", *passage.vocabulary.own.get("topical", []))
    if word.term.kind in passage.vocabulary.own.get("never_topical", []):
        return False
    if word.weight == "physics":
        return word.term.kind in kinds or (word.term.kind == "refused" and word.term.value in kinds)
    if word.weight == "small":
        return word.term.kind == "filler" and not _is_grammar(word)
    return (
        word.weight not in ("denial", "condition") and word.term.kind != "number" and word.text[0].isalpha()
    )


def _is_grammar(word: Word) -> bool:
    return word.is_in("speakers", "subjects", "pronouns", "joints", "links") or word.is_a("wishes")


def _topics(passage: Passage, clause: Clause) -> Iterator[Extent]:
    """ "For my thesis on radiation protection", "in our Higgs group", "I am working on proton therapy"."""

    def nouns(start: int) -> Clause:
        return list(
            takewhile(lambda word: _is_topical(passage, word), clause[start : start + _LONGEST_TOPIC])
        )

    def ends_phrase(index: int) -> bool:
        return index == len(clause) or clause[index].text == ":" or clause[index].text in speakers

    speakers = lexicon.listed("speakers")
    personal = any(word.text in speakers for word in clause[:3]) and not any(w.is_a("wishes") for w in clause)
    for index, (word, after) in enumerate(pairwise(clause)):
        owned = after.text in ("my", "our") or (
            after.text in ("a", "an", "the") and (word.text == "for" or clause[index - 1].text == "part")
        )
        if (word.text in ("for", "in", "of", "at") and owned) or (personal and after.text in ("a", "an")):
            run = list(dropwhile(lambda noun: noun.sort not in _HEADS_TOPIC, nouns(index + 2)[::-1]))[::-1]
            if any(noun.weight != "small" for noun in run):
                yield span_of(run)
        introduced = any(other.text in ("for", "my", "our") for other in clause[max(index - 4, 0) : index])
        if word.sort in _HEADS_TOPIC and after.text in ("on", "about") and (personal or introduced):
            start = index + 2 + any(other.term.kind == "article" for other in clause[index + 2 : index + 3])
            if (run := nouns(start)) and ends_phrase(start + len(run)):
                yield span_of([word, *run])


def _replaced(passage: Passage, sentence: list[Clause]) -> Iterator[Extent]:
    """The amount that is not wanted in "14 TeV, not 13" and "500 events instead of the usual 10000"."""
    amounts = {"number", *passage.vocabulary.base_units}
    wanted: Term | None = None
    for clause in sentence:
        for index, word in enumerate(clause):
            if (
                word.text == "instead"
                and word.term.kind == "unknown"
                and passage.number
                and word is clause[-1]
            ):
                yield span_of([word])  # an answer replaces anyway
            elif word.text.partition(" ")[0] in ("not", "instead", "rather") and wanted:
                if word.term.kind in ("above", "below"):  # "not less than 300 GeV" is a bound
                    continue
                rest = [
                    each for each in clause[index + 1 :] if each.weight != "small" and each.text != "than"
                ]
                kinds = [each.term.kind for each in rest]
                counted = wanted.kind == "number" and kinds in (["number", "events"], ["number", "histories"])
                alike = counted or kinds in ([wanted.kind], ["number"])
                if alike and rest[0].term.value not in (wanted.value, wanted.value / wanted.unit_size):
                    yield span_of(clause[index:])
            wanted = word.term if word.term.kind in amounts else wanted


def _supposing(sentence: list[Clause]) -> Iterator[Extent]:
    """In "what would it be if the top were 180 GeV", the "if" sets no condition on the work."""
    for clause in sentence:
        asked = list(dropwhile(lambda word: word.text not in ("what", "what's", "how"), clause))
        yield from (span_of([word]) for word in asked if word.text == "if")


def _takes_the_sample(before: Clause, word: Word, after: Clause) -> bool:
    """The verb in "it should hold 5000 events", "base it on 4000 events" and "this calls for a sample"."""
    rest = list(dropwhile(lambda other: other.text in ("it", "on", "for", "about", "some", "to"), after))
    kinds = [other.term.kind for other in rest if other.weight != "small"]
    counted = kinds[:2] in (["number", "events"], ["number", "histories"]) and rest[0].term.kind == "number"
    asks = [other.text for other in after[:2]] in (["for", "a"], ["for", "an"]) and any(
        other.is_a("samples") for other in after[2:4]
    )
    leads = not before or before[0].text in ("should", "must", "will", "can", "to", "please", "and")
    acts = lexicon.is_verb(word.text.removesuffix("s")) and (leads or word.text.endswith("s"))
    return (counted or asks) and acts


def _harmless(clause: Clause, opening: bool) -> Iterator[Word]:
    """The unknown words of the request proper that change nothing."""
    for index, word in enumerate(clause):
        after = clause[index + 1 : index + 2]
        qualifies = has(after, "physics", "everyday") and after[0].term.kind not in _UNQUALIFIED
        if word.weight == "ordinary":
            if word.sort != "elsewhere" and not (qualifies and word.sort in ("quality", None)):
                yield word
        elif word.weight == "stray" and _takes_the_sample(
            clause[index - 1 : index], word, clause[index + 1 :]
        ):
            yield word
        # The verb in "Conjure up some ..." or "Could you wrangle 500 ...".
        elif word.weight == "stray" and opening and after and not qualifies:
            leads = all(other.weight in ("small", "ordinary") for other in clause[:index])
            is_verb = index == 0 or clause[index - 1].text in ("you", "please", "to", "kindly", "just")
            takes = after[0].term.kind in ("article", "number") or after[0].text in ("me", "us", "up", "out")
            if leads and is_verb and takes and has(clause, "physics") and lexicon.is_english(word.text):
                yield word
