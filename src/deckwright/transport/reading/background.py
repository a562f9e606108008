"""Why the user simulates, told in the words of the field: "we are sizing the shield for our proton line".

Such a stretch is passed over only if the rest of the request says whatever in it could define a simulation.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, takewhile
from typing import Any, Literal, NamedTuple

from deckwright.request import lexicon, words
from deckwright.request.passage import Passage
from deckwright.request.words import Clause, Word, has
from deckwright.resources import catalog
from deckwright.transport import materials

# A `topic` names an activity or a purpose, and a `story` is what people say, or tell before they ask.
# A `remark` is any other statement of the writer's, and is trusted least.
Sort = Literal["topic", "story", "remark"]
Meaning = tuple[str, Any]

_SCORES = ("quantity", "figure", "spectrum", "transmission", "interaction")
_EMITTED = ("particle", "named", "nuclide", "fission", "energy")
_PARTS = ("role", "shape", "beam", "source")
# These can define a simulation. Other words of the field, such as "beam" and "shield", only speak of one.
_DEFINING = (
    *(*_EMITTED, "score", "material", "product", "beam_shape", "broad", "spread", "thermal", "uncollided"),
    *("resolution", "relation", "engine", "refused", "irradiation", "let_weight", "let_form", "map"),
    *("errand", "name", "naming", "seed", "path", "mixture", "density_word", "sign"),
)
# So can these, in a wish.
_WISHED = ("face", "on_axis", "scale", "measure", "axis", "plane", "secondary", "total")
_DOSES = ("some_dose", "dose", "ambient_dose", "effective_dose", "energy_deposit")
_MOVING = ("particle", "beam", "ion", "energy", "per_nucleon", "nucleon_energy")
_BEFORE_VERBS = ("let's", "we", "i", "you", "please", "to", "just")
_BEFORE_ORDERS = (*_BEFORE_VERBS, "and", "so", "but", "then", "also", "now", "kindly", "someone", "u")
_VAGUE = ("transmission", "attenuation", "response", "leakage")
_NO_LABELS = ("beam", "source", "only")
_OWNED = ("my", "our")
_INDEFINITE = ("a", "an", *_OWNED)


class Stretch(NamedTuple):
    words: Clause
    sort: Sort


def lift(passage: Passage) -> None:
    sentences = list(words.sentences(passage))
    every = [word for sentence in sentences for clause in sentence for word in clause]
    amounts = _amounts(passage, every)
    # What comes before the first amount introduces the request. An answer has no introduction.
    start = 0 if passage.number else min((word.term.start for word in amounts), default=0)
    stretches = [stretch for sentence in sentences for stretch in _in_sentence(sentence, amounts, start)]
    # Once the source is named, stray words may well describe it.
    named = min((word.term.start for word in every if word.term.kind in _EMITTED), default=start)
    stretches += [
        Stretch(clause, "story")
        for sentence in sentences
        for clause in sentence
        if clause[-1].term.end <= min(start, named) and _is_small_talk(clause)
    ]
    inside = {word for stretch in stretches for word in stretch.words}
    rest = {_meaning(word) for word in every if word not in inside}
    spans = [span for stretch in stretches for span in _idle(stretch, rest)]
    passage.pass_over(spans)
    passage.pass_over([span for span in _verbs(every) if not any(a <= span[0] < b for a, b in spans)])


def _is(name: str, word: Word) -> bool:
    return word.text in _forms(name)


@cache
def _forms(name: str) -> frozenset[str]:
    """One of the catalog's lists, with the endings that its words take."""
    listed = catalog("transport/vocabulary")["background"][name].split()
    listed += [word.replace("ise", "ize") for word in listed]
    stems = [stem for word in listed for stem in (word.removesuffix("e"), word + word[-1])]
    endings = (stem + ending for stem in stems for ending in ("ed", "ing", "es"))
    return frozenset([*listed, *(word + "s" for word in listed), *endings])


def _speaks(word: Word) -> bool:
    return word.text in ("i", "im", "we") or word.text.startswith(("i'", "we'"))


def _amounts(passage: Passage, every: list[Word]) -> set[Word]:
    """Not "one more thing" or "a D-T generator", nor "our 10 cm lead wall" if that is given later."""
    weighty = [word for word in every if word.weight != "small" or word.term.kind == "stop"]
    pairs = [(_meaning(word), _meaning(after)) for word, after in pairwise(weighty)]
    owned = {word for before, word in pairwise(every) if before.text in _OWNED}
    found = set()
    for index, word in enumerate(weighty):
        kind, after = word.term.kind, weighty[index + 1 :]
        spelt = kind == "number" and word.term.value < 10 and word.text.isalpha()
        named = kind == "energy" and not any(map(str.isdigit, word.text))
        if kind in ("number", *passage.vocabulary.base_units) and not (spelt or named):
            again = word in owned and _meaning(word) in map(_meaning, after)
            if not (again and (pairs[index] in pairs[index + 1 :] or _is("places", after[0]))):
                found.add(word)
    return found


def _verbs(every: list[Word]) -> Iterator[tuple[int, int]]:
    """Any verb will do to send particles on their way: "slam 1 GeV protons into", "let it drift through"."""
    for index in range(len(every) - 2):
        before, word, after, *rest = every[index : index + 4]
        sends = before.text in _BEFORE_VERBS and after.term.kind in _EMITTED
        moving = before.text in ("it", "they", "them", "that", "which") or before.term.kind in _MOVING
        moves = moving and (after.term.kind == "onto" or after.text == "into")
        sends |= _speaks(before) and after.term.kind in ("article", "of")
        hits = after.text in ("it", "them") and [word.text for word in rest[:1]] == ["with"]
        if (
            word.weight == "stray"
            and (sends or moves or hits or _is("reporting", word))
            and lexicon.is_english(word.text)
        ):
            yield word.term.start, word.term.end


def _in_sentence(sentence: list[Clause], amounts: set[Word], start: int) -> Iterator[Stretch]:
    whole = [word for clause in sentence for word in clause]
    introduces = bool(whole) and whole[-1].term.end <= start
    if introduces and [word.text for word in whole[:2]] == ["subject", ":"]:
        yield Stretch(whole, "topic")
        return
    if introduces and _asks_for_what_is_told(whole):
        return
    told, story = any(map(_is_personal, whole)), False
    for clause in sentence:
        leads = clause[-1].term.end <= start
        goes_on = story and clause[0].text == "and"
        story = leads and (told or _muses(clause)) and _is_a_story(clause, introduces, goes_on)
        if story:
            yield Stretch(clause, "story")
        elif _declines_a_lesson(clause) and amounts.isdisjoint(clause):
            yield Stretch(clause, "topic")
        yield from _in_clause(clause, amounts, leads)


def _asks_for_what_is_told(sentence: Clause) -> bool:
    """ "..., so please use that", "..., which we have to include", "I wonder how many come out too"."""
    adopts = any(
        before.text in ("please", "to", "must", "should", "so")
        and _is("adopting", word)
        and (after is None or after.text in ("it", "that", "this", "them", "those", "for"))
        for before, word, after in zip(sentence, sentence[1:], [*sentence[2:], None], strict=False)
    )
    return adopts or (sentence[-1].text in ("too", "as well") and has(sentence, "physics"))


def _muses(clause: Clause) -> bool:
    """ "Curious how carbon compares", "to rule out a fault": the speaker goes without saying."""
    first = clause[0]
    opens = first.text in ("to", "how", "why", "been", "ever") or _is("reporting", first)
    opens |= _is("doing", first) and first.text.endswith("ing")
    opens |= sum(word.weight == "stray" and lexicon.is_english(word.text) for word in clause) > 1
    return opens and not any(map(_is_technical, clause))


def _declines_a_lesson(clause: Clause) -> bool:
    """ "No need to explain what a Bragg peak is"."""
    opening = [word for word in clause if word.weight != "small"][:2]
    denies = [word.weight for word in opening[:1]] == ["denial"]
    return denies and any(word.sort == "reply" or word.text == "ask" for word in opening[1:])


def _is_personal(word: Word) -> bool:
    return _speaks(word) or word.text in (*_OWNED, "let's") or word.sort in ("people", "time", "occasion")


def _is_small_talk(clause: Clause) -> bool:
    """ "Humour me", "let's settle this"."""
    english = all(lexicon.is_english(word.text) for word in clause if word.weight == "stray")
    asks = any(_is("asking", word) and word.text != "let's" for word in clause) and has(clause, "stray")
    labels = clause[-1].text == ":" and not any(word.text in ("me", "us", "let's", "this") for word in clause)
    return english and not (
        asks or labels or has(clause, "physics", "everyday", "matters", "denial", "condition")
    )


def _is_a_story(clause: Clause, introduces: bool, goes_on: bool) -> bool:
    """Whether it has words that are no part of any request, and orders nothing."""
    chatty = has(clause, "stray", "ordinary", "matters", "condition") or any(
        word.sort or word.term.kind == "there" for word in clause
    )
    ordered = any(
        _is("ordering", word) and (before is None or before.text in _BEFORE_ORDERS)
        for before, word in pairwise([None, *clause])
        if word and not word.text.endswith(("ed", "ing"))
    )
    heads = (
        clause[-1].text == ":" and not introduces and any(_meaning(word)[0] in _DEFINING for word in clause)
    )
    return (chatty or goes_on) and not ordered and not heads


def _in_clause(clause: Clause, amounts: set[Word], leads: bool) -> Iterator[Stretch]:
    index = 0
    while index < len(clause):
        before, word = clause[:index], clause[index]
        run = [word, *takewhile(lambda other: not _is("asking", other), clause[index + 1 :])]
        sort = _opens(before, run, leads)
        if sort and not any(other.text in ("what", "that", "why", "how", "whether") for other in run):
            run = [word, *takewhile(lambda other: not _speaks(other), run[1:])]
        if sort and not amounts.isdisjoint(run):
            # In "we are testing a 2 mm sensor", only the verb is idle.
            run = (
                [word]
                if sort == "topic" and word.term.kind == "unknown" and word.text.endswith("ing")
                else []
            )
        if sort and run:
            yield Stretch(run, sort)
        index += len(run) if sort and run else 1


def _opens(before: Clause, run: Clause, leads: bool) -> Sort | None:
    """The sort of background that starts with this run of words, if any does."""
    word = run[0]
    if (_is("doing", word) or _is("changing", word)) and (sort := _activity(before, run, leads)):
        return sort
    if word.text in ("for", "of", "at", "in", "from") and run[1:]:
        anchored = any(other.sort == "occasion" or _is("places", other) for other in run[1:])
        if word.text == "for" and anchored:
            return "topic"
        return "remark" if run[1].text in _OWNED and (anchored or word.text == "for") else None
    if word.text in ("because", "since", "so that") and not before:
        return "remark"
    if has(before, "physics", "matters") or any(_is("asking", other) for other in before):
        return None
    owned = any(other.text in _OWNED for other in before[-3:])
    if (
        word.sort == "people"
        or (word.sort == "occasion" and owned)
        or (leads and (_speaks(word) or word.text == "my"))
    ):
        if any(_is("reporting", other) for other in run):
            return "story"
        # What a speaker does is told from the verb on.
        acts = _speaks(word) and any(_is("doing", other) or _is("changing", other) for other in run[:5])
        return None if acts or _is("asking", word) else "remark"
    return "story" if _is("reporting", word) and any(map(_speaks, before)) else None


def _activity(before: Clause, run: Clause, leads: bool) -> Sort | None:
    """ "We are building ..." and "... to check ..." give a reason, but "I want you to build ..." is a task."""
    spoken = any(map(_speaks, before)) or any(other.text in _OWNED for other in before)
    purpose = bool(before) and before[-1].text == "to"
    near = before[-2:-1] if purpose else before[-3:]
    wished = any(
        _is("asking", other) or other.text in ("you", "have", "has")
        for other in near
        if purpose or other.text not in ("have", "has")
    )
    if not (purpose or (spoken and not has(before, "physics"))):
        return None
    if wished:
        further = (
            any(other.text in ("also", "then", "you") for other in before) or run[0].term.kind == "scanning"
        )
        return "remark" if not further and (leads or not _is("changing", run[0])) else None
    definite = any(article.text == "the" and noun.term.kind != "unknown" for article, noun in pairwise(run))
    return None if _is("changing", run[0]) and not leads and (definite or not spoken) else "topic"


def _meaning(word: Word) -> Meaning:
    term = word.term
    if term.kind == "unknown" and (material := materials.find(str(term.value))):
        return "material", material
    if term.kind in _SCORES:
        spectral = term.kind == "spectrum" or term.value == "pulse_height"
        return "score", "dose" if term.value in _DOSES else "spectrum" if spectral else term.value
    return term.kind, term.value


def _idle(stretch: Stretch, rest: set[Meaning]) -> Iterator[tuple[int, int]]:
    """All of it but the words that name the source. Of a story that sets out more, only the idle words."""
    run = stretch.words
    if _says_more(stretch):
        return
    if (kept := _kept(stretch, rest)) is None:
        if stretch.sort == "story" and not has(run, "denial", "condition"):
            idle = [word for word in run if word.weight in ("stray", "ordinary") or _is("beside", word)]
            yield from ((word.term.start, word.term.end) for word in idle if word.weight != "physics")
        return
    start = 0
    for end in [*map(run.index, kept), len(run)]:
        if any(word.weight != "small" for word in run[start:end]):
            yield run[start].term.start, run[end - 1].term.end
        start = end + 1


def _kept(stretch: Stretch, rest: set[Meaning]) -> list[Word] | None:
    """The words that name the source, or the only material. None if others could define the simulation."""
    run, kinds = stretch.words, {kind for kind, _ in rest}
    tells = stretch.sort == "story" and not _wishes(stretch)
    kept: list[Word] = []
    for word, after in zip(run, [*run[1:], None], strict=True):
        kind, _ = meaning = _meaning(word)
        follower = after.term.kind if after else ""
        # As in "proton therapy" and "muon veto", but not "proton beam".
        labels = after is not None and after.weight != "small" and follower not in _NO_LABELS
        repeated = meaning in rest and kind != "refused" and (kind != "relation" or _has_a_score(run))
        # "We need transmission data" is met by whatever is asked for in the end.
        repeated |= word.text in _VAGUE and "score" in kinds
        repeated |= kind == "relation" and _is_temporal(after, run)
        if kind in ("beam", "source") and kept:
            kept += [word] * (_meaning(kept[-1])[0] != "material")
        elif kind in _EMITTED and (kind != "energy" or not word.text[0].isdigit()):
            scored = follower in _SCORES and stretch.sort != "topic" and not tells
            if scored and not repeated:
                return None
            in_passing = labels or (tells and follower not in _NO_LABELS)
            spoken_of = (
                kind == "particle" and in_passing and not scored and not kinds.isdisjoint(_EMITTED[:-1])
            )
            again = (
                repeated and kind in ("particle", "energy") and not (follower == "beam" and _wishes(stretch))
            )
            kept += [] if again or spoken_of else [word]
        elif kind == "material" and after and (_is("places", after) or after.sort == "occasion"):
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


def _is_technical(word: Word) -> bool:
    return word.weight == "matters" and not (_is("beside", word) or _is("doing", word))


def _wishes(stretch: Stretch) -> bool:
    run = stretch.words
    liked = any(
        after.text == "like" and word.text.endswith(("would", "'d", "also")) for word, after in pairwise(run)
    )
    return stretch.sort != "topic" and (
        liked or any(_is("asking", word) and word.text != "like" for word in run)
    )


def _has_a_score(run: Clause) -> bool:
    return any(word.term.kind in _SCORES for word in run)


def _is_temporal(after: Word | None, run: Clause) -> bool:
    """ "Before we order" places nothing."""
    acts = after is not None and (
        _speaks(after) or (after.text.endswith("ing") and after.weight != "physics")
    )
    return acts or not any(_meaning(other)[0] in (*_PARTS, "material") for other in run)


def _can_go(stretch: Stretch, word: Word, labels: bool, kinds: set[str]) -> bool:
    """Of a word that the rest of the request does not repeat."""
    kind, value = _meaning(word)
    if kind in ("role", "shape") and not _is("places", word):
        generic = value in ("target", "shield", "detector", "phantom", "slab")
        introduced = stretch.sort != "remark" or (
            generic and not any(_is("having", other) for other in stretch.words)
        )
        return introduced and ("material" in kinds or labels)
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
    return kind not in _DEFINING


def _says_more(stretch: Stretch) -> bool:
    """ "Enriched uranium", "the lead is porous" and "at high temperature" describe what is simulated."""
    run, things = stretch.words, (*_PARTS, "material")
    qualified = any(
        word.weight in ("matters", "stray") and _meaning(word)[0] != "material" == _meaning(noun)[0]
        for word, noun in pairwise(run[1:])
    )
    stated = any(
        article.text in ("the", *_OWNED)
        and _meaning(noun)[0] in things
        and (verb.term.kind == "equals" or _is("having", verb))
        for article, noun, verb in zip(run, run[1:], run[2:], strict=False)
    )
    anchored = any(word.sort in ("occasion", "time", "people") for word in run[1:])
    owns = any(
        _is("having", word) and after.text not in ("to", "been") and not after.text.endswith("ed")
        for word, after in pairwise(run)
    )
    equips = owns and has(run, "stray", "matters") and not anchored
    if qualified or stated:
        return True
    if stretch.sort == "remark":
        return equips or has(run[1:], "matters") or (has(run, "denial") and has(run, "physics"))
    if stretch.sort == "story":
        about = any(word.term.kind in _PARTS or _is("asking", word) for word in run)
        needs = any(
            verb.text in ("need", "want") and article.text == "the" and noun.weight == "stray"
            for verb, article, noun in zip(run, run[1:], run[2:], strict=False)
        )
        return equips or needs or (about and any(map(_is_technical, run)))
    named = [
        word for index, word in enumerate(run) if any(other.text in _INDEFINITE for other in run[:index])
    ]
    return run[0].text != "for" and has([word for word in run[1:] if word not in named], "matters")
