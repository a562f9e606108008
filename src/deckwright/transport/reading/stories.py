"""Which stretches of a request may only tell why the user simulates. `background` decides whether they do."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, takewhile
from typing import Any, Literal, NamedTuple

from deckwright.request import lexicon
from deckwright.request.passage import Passage
from deckwright.request.words import Clause, Word, has
from deckwright.resources import catalog
from deckwright.transport import materials

# A `topic` names an activity or a purpose, and a `story` is what people say, or tell before they ask.
# A `remark` is any other statement of the writer's, and is trusted least.
Sort = Literal["topic", "story", "remark"]
Meaning = tuple[str, Any]

SCORES = ("quantity", "figure", "spectrum", "transmission", "interaction")
EMITTED = ("particle", "named", "nuclide", "fission", "energy")
# These can define a simulation. Other words of the field, such as "beam" and "shield", only speak of one.
DEFINING = (
    *(*EMITTED, "score", "material", "product", "beam_shape", "broad", "spread", "thermal", "uncollided"),
    *("resolution", "relation", "engine", "refused", "irradiation", "let_weight", "let_form", "map"),
    *("errand", "name", "naming", "seed", "path", "mixture", "density_word", "sign"),
)
OWNED = ("my", "our")
_DOSES = ("some_dose", "dose", "ambient_dose", "effective_dose", "energy_deposit")
_NOT_IN_TITLES = (
    "axis",
    "versus",
    "profile",
    "map",
    "uncollided",
    "thermal",
    "relation",
    "surface",
    "measure",
)
_PREPOSITIONS = ("for", "of", "at", "in", "from")


class Stretch(NamedTuple):
    words: Clause
    sort: Sort


def find(passage: Passage, sentences: list[list[Clause]]) -> list[Stretch]:
    every = [word for sentence in sentences for clause in sentence for word in clause]
    amounts = _amounts(passage, every)
    # What comes before the first amount introduces the request. An answer has no introduction.
    start = 0 if passage.number else min((word.term.start for word in amounts), default=0)
    stretches = [stretch for sentence in sentences for stretch in _in_sentence(sentence, amounts, start)]
    # Once the source is named, stray words may well describe it.
    named = min((word.term.start for word in every if word.term.kind in EMITTED), default=start)
    return (
        stretches
        + list(_title(passage, sentences, start))
        + [
            Stretch(clause, "story")
            for sentence in sentences
            for clause in sentence
            if clause[-1].term.end <= min(start, named)
            and _is_small_talk(clause)
            and not _is_an_order(clause)
        ]
    )


def _title(passage: Passage, sentences: list[list[Clause]], start: int) -> Iterator[Stretch]:
    """ "TID check:" or "Fusion blanket study." before a request that names its own result."""
    title, *others = [clause for sentence in sentences for clause in sentence] or [[]]
    nouns = [word for word in title if word.text != ":"]
    rest = {meaning_of(word) for clause in others for word in clause}
    if len(nouns) < 2 or title[-1].term.end > start or all(kind != "score" for kind, _ in rest):
        return
    scores = {meaning_of(word) for word in title if word.term.kind in SCORES}
    results = title[-1].text == ":" and (
        scores or any(word.term.kind in ("face", "product") for word in title)
    )
    headed = nouns[-1].sort == "occasion" or is_listed("titles", nouns[-1])
    headed &= all(word.weight != "small" or word.term.kind == "filler" for word in nouns)
    shaped = any(word.term.kind in _NOT_IN_TITLES for word in title)
    adds = re.search(r"(?i)\b(also|too|as well|plus|in addition)\b", passage.text)
    new = any(meaning_of(word)[0] in DEFINING and meaning_of(word) not in rest for word in title)
    if ((results and scores <= rest and not adds) or (headed and not new)) and not shaped:
        yield Stretch(title, "topic")


def is_listed(name: str, word: Word) -> bool:
    return word.text in _forms(name)


@cache
def _forms(name: str) -> frozenset[str]:
    """One of the catalog's lists, with the endings that its words take."""
    listed = catalog("transport/vocabulary")["background"][name].split()
    listed += [word.replace("ise", "ize") for word in listed]
    stems = [stem for word in listed for stem in (word.removesuffix("e"), word + word[-1])]
    endings = (stem + ending for stem in stems for ending in ("ed", "ing", "es"))
    return frozenset([*listed, *(word + "s" for word in listed), *endings])


def meaning_of(word: Word) -> Meaning:
    term = word.term
    if term.kind == "unknown" and (material := materials.find(str(term.value))):
        return "material", material
    if term.kind in SCORES:
        spectral = term.kind == "spectrum" or term.value == "pulse_height"
        return "score", "dose" if term.value in _DOSES else "spectrum" if spectral else term.value
    return term.kind, repr(term.value) if isinstance(term.value, list | dict) else term.value


def is_technical(word: Word) -> bool:
    return word.weight == "matters" and not (is_listed("beside", word) or is_listed("doing", word))


def speaks(word: Word) -> bool:
    return word.text in ("i", "im", "we") or word.text.startswith(("i'", "we'"))


def _amounts(passage: Passage, every: list[Word]) -> set[Word]:
    """Not "one more thing" or "a D-T generator", nor "our 10 cm lead wall" if that is given later."""
    weighty = [word for word in every if word.weight != "small" or word.term.kind == "stop"]
    pairs = [(meaning_of(word), meaning_of(after)) for word, after in pairwise(weighty)]
    owned = {word for before, word in pairwise(every) if before.text in OWNED}
    found = set()
    for index, word in enumerate(weighty):
        kind, after = word.term.kind, weighty[index + 1 :]
        spelt = kind == "number" and word.term.value < 10 and word.text.isalpha()
        named = kind == "energy" and not any(map(str.isdigit, word.text))
        if kind in ("number", *passage.vocabulary.base_units) and not (spelt or named):
            again = word in owned and meaning_of(word) in map(meaning_of, after)
            if not (again and (pairs[index] in pairs[index + 1 :] or is_listed("places", after[0]))):
                found.add(word)
    return found


def _in_sentence(sentence: list[Clause], amounts: set[Word], start: int) -> Iterator[Stretch]:
    whole = [word for clause in sentence for word in clause]
    introduces = bool(whole) and whole[-1].term.end <= start
    if introduces and [word.text for word in whole[:2]] == ["subject", ":"]:
        yield Stretch(whole, "topic")
        return
    if introduces and (_asks_for_what_is_told(whole) or _is_an_order(whole)):
        return
    told, story, asked = any(map(_is_personal, whole)), False, False
    for clause in sentence:
        # Once a result is asked for, the physics that follows in its sentence describes that.
        leads = clause[-1].term.end <= start and not (asked and has(clause, "physics"))
        goes_on = story and clause[0].text == "and"
        story = leads and (told or _muses(clause)) and _is_a_story(clause, introduces, goes_on)
        asked |= any(word.term.kind in SCORES for word in clause)
        if story:
            yield Stretch(clause, "story")
        elif _declines_a_lesson(clause) and amounts.isdisjoint(clause):
            yield Stretch(clause, "topic")
        yield from _in_clause(clause, amounts, leads)


def _is_an_order(run: Clause) -> bool:
    """ "Include the cables", "reboot the server", "straggling off", "please note: ..."."""
    first, *rest = run
    if next((word.text for word in run if word.text != "please"), "") in ("note", "nb", "important"):
        return True
    if any(speaks(word) or word.text in ("me", "us", "you") for word in run) or not rest:
        return False
    verb = first.weight == "stray" and not first.text.endswith(("ing", "ed", "s", "ly"))
    verb = verb and not (
        is_listed("asking", rest[0]) or any(word.sort in ("occasion", "people") for word in rest)
    )
    switches = is_listed("adopting", first) or first.term.kind == "negation" or rest[-1].term.kind == "off"
    return (verb and (rest[0].term.kind == "article" or rest[0].text.endswith("'s"))) or (
        switches and has(run, "stray") and not _declines_a_lesson(run)
    )


def _asks_for_what_is_told(sentence: Clause) -> bool:
    """ "..., so please use that", "..., which we have to include", "I wonder how many come out too"."""
    adopts = any(
        before.text in ("please", "to", "must", "should", "so")
        and is_listed("adopting", word)
        and (after is None or after.text in ("it", "that", "this", "them", "those", "for"))
        for before, word, after in zip(sentence, sentence[1:], [*sentence[2:], None], strict=False)
    )
    adds = sentence[-1].text in ("too", "as well") or (
        any(word.text == "also" for word in sentence) and any(is_listed("asking", word) for word in sentence)
    )
    return adopts or (adds and has(sentence, "physics"))


def _muses(clause: Clause) -> bool:
    """ "Curious how carbon compares", "to rule out a fault": the speaker goes without saying."""
    first, anchored = clause[0], any(word.sort in ("occasion", "people") for word in clause)
    opens = first.text in ("to", "how", "why", "been", "ever") or is_listed("reporting", first)
    # "Procurement wants ...".
    opens |= first.weight == "stray" and any(is_listed("asking", word) for word in clause[1:2])
    opens |= is_listed("doing", first) and first.text.endswith("ing")
    opens |= sum(word.weight == "stray" and lexicon.is_english(word.text) for word in clause) > (not anchored)
    return opens and not any(map(is_technical, clause))


def _declines_a_lesson(clause: Clause) -> bool:
    """ "No need to explain what a Bragg peak is"."""
    opening = [word for word in clause if word.weight != "small"][:2]
    denies = [word.weight for word in opening[:1]] == ["denial"]
    return denies and any(
        word.sort == "reply" or word.is_a("lessons") or word.text in ("ask", "restate", "repeat", "echo")
        for word in opening[1:]
    )


def _is_personal(word: Word) -> bool:
    return speaks(word) or word.text in (*OWNED, "let's", "us") or word.sort in ("people", "time", "occasion")


def _is_small_talk(clause: Clause) -> bool:
    """ "Humour me", "let's settle this"."""
    english = all(lexicon.is_english(word.text) for word in clause if word.weight == "stray")
    asks = any(is_listed("asking", word) and word.text != "let's" for word in clause) and has(clause, "stray")
    labels = clause[-1].text == ":" and not any(word.text in ("me", "us", "let's", "this") for word in clause)
    return english and not (
        asks or labels or has(clause, "physics", "everyday", "matters", "denial", "condition")
    )


def _is_a_story(clause: Clause, introduces: bool, goes_on: bool) -> bool:
    """Whether it has words that are no part of any request, and orders nothing."""
    chatty = has(clause, "stray", "ordinary", "matters", "condition") or any(
        (word.sort and word.weight != "physics") or word.term.kind == "there" for word in clause
    )
    ordered = any(
        is_listed("ordering", word) and (before is None or is_listed("before_orders", before))
        for before, word in pairwise([None, *clause])
        if word and not word.text.endswith(("ed", "ing"))
    )
    heads = (
        clause[-1].text == ":" and not introduces and any(meaning_of(word)[0] in DEFINING for word in clause)
    )
    chatty |= introduces and any(is_listed("vague", word) for word in clause) and any(map(speaks, clause))
    return (chatty or goes_on) and not ordered and not heads


def _in_clause(clause: Clause, amounts: set[Word], leads: bool) -> Iterator[Stretch]:
    index = 0
    while index < len(clause):
        before, word = clause[:index], clause[index]
        run = [word, *takewhile(lambda other: not is_listed("asking", other), clause[index + 1 :])]
        sort = _opens(before, run, leads)
        if sort and not any(other.text in ("what", "that", "why", "how", "whether") for other in run):
            run = [word, *takewhile(lambda other: not speaks(other), run[1:])]
        if sort and word.text in _PREPOSITIONS and not amounts.isdisjoint(run):
            # "In our linac the electrons have 25 MeV" has a request after its place.
            ends = [place for place, other in enumerate(run[:5]) if is_listed("places", other)]
            run = run[: ends[-1] + 1] if ends and word.text != "from" else run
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
    if (is_listed("doing", word) or is_listed("changing", word)) and (sort := _activity(before, run, leads)):
        return sort
    if word.text in _PREPOSITIONS and run[1:]:
        anchored = any(other.sort == "occasion" or is_listed("places", other) for other in run[1:])
        if word.text == "for" and anchored:
            return "topic"
        return "remark" if run[1].text in OWNED and (anchored or word.text == "for") else None
    if word.text in ("because", "since", "so that") and not before:
        return "remark"
    if has(before, "physics", "matters") or any(is_listed("asking", other) for other in before):
        return None
    owned = any(other.text in OWNED for other in before[-3:])
    if (
        word.sort == "people"
        or (word.sort == "occasion" and owned)
        or (leads and (speaks(word) or word.text == "my"))
    ):
        if any(is_listed("reporting", other) for other in run):
            return "story"
        # What a speaker does is told from the verb on.
        acts = speaks(word) and any(
            is_listed("doing", other) or is_listed("changing", other) for other in run[:5]
        )
        return None if acts or is_listed("asking", word) else "remark"
    return "story" if is_listed("reporting", word) and any(map(speaks, before)) else None


def _activity(before: Clause, run: Clause, leads: bool) -> Sort | None:
    """ "We are building ..." gives a reason, but "I want you to build ..." is a task."""
    spoken = any(map(speaks, before)) or any(other.text in OWNED for other in before)
    purpose = bool(before) and before[-1].text == "to"
    near = before[-2:-1] if purpose else before[-3:]
    wished = any(
        is_listed("asking", other) or other.text in ("you", "have", "has")
        for other in near
        if purpose or other.text not in ("have", "has")
    )
    if not (purpose or (spoken and not has(before, "physics"))):
        return None
    if wished:
        further = (
            any(other.text in ("also", "then", "you") for other in before) or run[0].term.kind == "scanning"
        )
        return "remark" if not further and (leads or not is_listed("changing", run[0])) else None
    definite = any(article.text == "the" and noun.term.kind != "unknown" for article, noun in pairwise(run))
    return None if is_listed("changing", run[0]) and not leads and (definite or not spoken) else "topic"
