"""Why the user simulates, told in the words of the field: "we are sizing the shield for our proton line".

Such a stretch is passed over only if the rest of the request says whatever in it could define a simulation.
"""

from collections.abc import Iterator
from itertools import pairwise

from deckwright.request import words
from deckwright.request.passage import Extent, Passage
from deckwright.request.words import Clause, Word, has, span_of
from deckwright.resources import catalog
from deckwright.transport.reading import stories
from deckwright.transport.reading.stories import (
    DEFINING,
    EMITTED,
    OWNED,
    SCORES,
    Meaning,
    Stretch,
    is_listed,
    is_technical,
    meaning_of,
    speaks,
)

_PARTS = ("role", "shape", "beam", "source")
# These too can define a simulation, where they are wished for.
_WISHED = ("face", "on_axis", "scale", "measure", "axis", "plane", "secondary", "total")
_NO_LABELS = ("beam", "source", "only")
_TO_KNOW = ("to", "know", "find", "find out", "out", "get", "obtain", "determine")
_INDEFINITE = ("a", "an", *OWNED)


def lift(passage: Passage) -> None:
    sentences = list(words.sentences(passage))
    every = [word for sentence in sentences for clause in sentence for word in clause]
    stretches = stories.find(passage, sentences)
    inside = {word for stretch in stretches for word in stretch.words}
    rest = {meaning_of(word) for word in every if word not in inside}
    spans = [span for stretch in stretches for span in _idle(stretch, rest)]
    passage.pass_over(spans)
    passage.pass_over([span for span in _reports(every) if not any(a <= span[0] < b for a, b in spans)])


def _reports(every: list[Word]) -> Iterator[Extent]:
    """Of "the vendor swears 3 mm is plenty", only the verb is idle."""
    return ((w.term.start, w.term.end) for w in every if w.weight == "stray" and is_listed("reporting", w))


def _idle(stretch: Stretch, rest: set[Meaning]) -> Iterator[Extent]:
    """All of it but the words that name the source. Of a story that sets out more, only the idle words."""
    run = stretch.words
    if _says_more(stretch):
        return
    if (kept := _kept(stretch, rest)) is None:
        if stretch.sort == "story" and not has(run, "denial", "condition"):
            idle = [word for word in run if word.weight in ("stray", "ordinary") or is_listed("beside", word)]
            yield from ((word.term.start, word.term.end) for word in idle if word.weight != "physics")
        return
    start = 0
    for end in [*map(run.index, kept), len(run)]:
        if any(word.weight != "small" for word in run[start:end]):
            yield span_of(run[start:end])
        start = end + 1


def _kept(stretch: Stretch, rest: set[Meaning]) -> list[Word] | None:
    """The words that name the source, or the only material. None if others could define the simulation."""
    run, kinds = stretch.words, {kind for kind, _ in rest}
    tells = stretch.sort == "story" and not _wishes(stretch)
    kept: list[Word] = []
    for word, after in zip(run, [*run[1:], None], strict=True):
        kind, _ = meaning = meaning_of(word)
        follower = after.term.kind if after else ""
        # As in "proton therapy" and "muon veto", but not "proton beam".
        labels = after is not None and after.weight != "small" and follower not in _NO_LABELS
        repeated = meaning in rest and kind != "refused" and (kind != "relation" or _has_a_score(run))
        # "We need transmission data" is met by whatever is asked for in the end.
        repeated |= is_listed("vague", word) and "score" in kinds
        repeated |= kind == "relation" and _is_temporal(after, run)
        if kind in ("beam", "source") and kept:
            kept += [word] * (meaning_of(kept[-1])[0] != "material")
        elif kind in EMITTED and (kind != "energy" or not word.text[0].isdigit()):
            scored = follower in SCORES and stretch.sort != "topic" and not tells
            if scored and not repeated:
                return None
            # In "electrons contaminate the photons", they do something to the beam.
            acts = word is run[0] and word.text.endswith("s") and has(run[1:], "physics")
            in_passing = (labels or (tells and follower not in _NO_LABELS)) and not acts
            spoken_of = (
                kind == "particle" and in_passing and not scored and not kinds.isdisjoint(EMITTED[:-1])
            )
            again = (
                repeated and kind in ("particle", "energy") and not (follower == "beam" and _wishes(stretch))
            )
            kept += [] if again or spoken_of else [word]
        elif kind == "material" and after and (is_listed("places", after) or after.sort == "occasion"):
            continue  # "our iodine therapy ward"
        elif kind == "material" and not repeated and stretch.sort == "story" and follower not in _PARTS[:2]:
            if follower == "source" and "named" in kinds:
                continue  # "our caesium source"
            names = run[max(run.index(word) - 1, 0)].text in (*_INDEFINITE, "the", "of", "in", "with", "is")
            if not (tells and not names and "material" in kinds) and (
                "material" in kinds or _has_a_score(run)
            ):
                return None
            kept += [] if "material" in kinds else [word]
        elif not repeated and not _can_go(stretch, word, labels, kinds):
            return None
    return kept


def _wishes(stretch: Stretch) -> bool:
    run = stretch.words
    liked = any(
        after.text == "like" and word.text.endswith(("would", "'d", "also")) for word, after in pairwise(run)
    )
    return stretch.sort != "topic" and (
        liked or any(is_listed("asking", word) and word.text != "like" for word in run)
    )


def _has_a_score(run: Clause) -> bool:
    return any(word.term.kind in SCORES for word in run)


def _is_temporal(after: Word | None, run: Clause) -> bool:
    """ "Before we order" places nothing."""
    acts = after is not None and (speaks(after) or (after.text.endswith("ing") and after.weight != "physics"))
    acts |= after is not None and after.sort in ("time", "occasion")
    # In "ahead of the source exchange", the source only labels an event.
    things = (
        word
        for word, head in zip(run, [*run[1:], None], strict=True)
        if not (head and head.weight in ("stray", "ordinary"))
    )
    return acts or not any(meaning_of(word)[0] in (*_PARTS, "material") for word in things)


def _can_go(stretch: Stretch, word: Word, labels: bool, kinds: set[str]) -> bool:
    """Of a word that the rest of the request does not repeat."""
    kind, value = meaning_of(word)
    if kind in ("role", "shape") and not is_listed("places", word):
        generic = value in ("target", "shield", "detector", "phantom", "slab")
        introduced = stretch.sort != "remark" or (
            generic and not any(is_listed("having", other) for other in stretch.words)
        )
        return introduced and ("material" in kinds or labels)
    if kind == "product":
        return not _wishes(stretch) and stretch.sort != "remark" and "score" in kinds
    if kind == "refused":
        return (
            stretch.sort != "remark"
            and not _wishes(stretch)
            and value in catalog("transport/vocabulary")["topical"]
        )
    wishes = _wishes(stretch)
    if kind in _WISHED:
        return not (wishes and (kind == "face" or _has_a_score(stretch.words)))
    if kind == "score":
        topical = stretch.sort == "topic" and (labels or stretch.words[0].text != "for")
        return kind in kinds and (topical or (stretch.sort == "story" and not wishes))
    return kind not in DEFINING


def _says_more(stretch: Stretch) -> bool:
    """ "Enriched uranium", "the lead is porous" and "at high temperature" describe what is simulated."""
    run, things = stretch.words, (*_PARTS, "material")
    qualified = any(
        word.weight in ("matters", "stray") and meaning_of(word)[0] != "material" == meaning_of(noun)[0]
        for word, noun in pairwise(run[1:])
    )
    stated = any(
        article.text in ("the", *OWNED)
        and (
            (meaning_of(noun)[0] in things and (verb.term.kind == "equals" or is_listed("having", verb)))
            or (article is run[0] and noun.term.kind == "particle" and has(run, "matters"))
        )
        for article, noun, verb in zip(run, run[1:], run[2:], strict=False)
    )
    anchored = any(word.sort in ("occasion", "time", "people") for word in run[1:])
    stated |= not anchored and any(
        article.text in OWNED
        and verb.is_in("copulas")
        and (
            any(map(is_technical, run[index + 3 : index + 5]))
            or (noun.term.kind == "particle" and has(run[index + 3 : index + 5], "stray"))
        )
        for index, (article, noun, verb) in enumerate(zip(run, run[1:], run[2:], strict=False))
    )
    owns = any(
        is_listed("having", word) and after.text not in ("to", "been") and not after.text.endswith("ed")
        for word, after in pairwise(run)
    )
    equips = owns and has(run, "stray", "matters") and not anchored
    if qualified or stated:
        return True
    if stretch.sort == "remark":
        return equips or has(run[1:], "matters") or (has(run, "denial") and has(run, "physics"))
    if stretch.sort == "story":
        about = any(word.term.kind in (*_PARTS, "dimension") or is_listed("asking", word) for word in run)
        terse = [word for word in run if word.text not in _TO_KNOW]
        needs = any(
            verb.text in ("need", "want", "like")
            and article.text == "the"
            and noun.weight in ("stray", "matters")
            for verb, article, noun in zip(terse, terse[1:], terse[2:], strict=False)
        ) and _wishes(stretch)
        return equips or needs or (about and any(map(is_technical, run)))
    named = [
        word for index, word in enumerate(run) if any(other.text in _INDEFINITE for other in run[:index])
    ]
    if run[0].text == "subject":
        return any(map(is_technical, run))
    return run[0].text != "for" and has([word for word in run[1:] if word not in named], "matters")
