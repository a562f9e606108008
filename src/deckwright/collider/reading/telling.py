"""The parts of a sentence that tell a story, and are no order. Only the small words show which they are."""

from collections.abc import Iterator
from itertools import dropwhile, groupby, pairwise, takewhile
from typing import Literal

from deckwright.request import lexicon, remarks
from deckwright.request.words import Clause, Word, from_denial, has
from deckwright.resources import catalog

# A part `tells` of the writer's affairs, gives a `purpose`, says what they are `curious` about, `wishes` for
# a thing, or speaks of the `reply`.
Part = Literal["tells", "purpose", "curious", "wishes", "reply"]
_REASONS = ("so", "so that", "because", "since", "as")
_SIMULATED = ("particle", "variable", "beam", "scale", "cut", "pythia", "delphes", "model_word")
_MODALS = ("can", "could", "would", "will")


def parts(sentence: list[Clause], start: int) -> Iterator[tuple[Part, Clause]]:
    """What ends before `start` introduces the request."""
    part: Part | None = None
    labelled = [word.text for clause in sentence[:1] for word in clause] in (
        ["purpose", ":"],
        ["why", ":"],
        ["reason", ":"],
    )
    personal = any(_is_personal(word) for clause in sentence for word in clause)
    for clause in sentence:
        leads = clause[-1].term.end <= start
        body = list(dropwhile(lambda word: word.is_in("joints", "leads"), clause))
        goes_on = clause[0].text in ("and", "but") and leads and part != "reply"
        goes_on = goes_on and (not _is_order(body) or _is_perfect(body))
        part = (
            "purpose" if labelled else _opening(clause, body, leads, personal) or (part if goes_on else None)
        )
        if part == "reply":
            yield part, clause
        elif not _declines(clause):
            marked = [(part := _next_part(part, body, index, leads), word) for index, word in enumerate(body)]
            for own, group in groupby(marked, lambda pair: pair[0]):
                run = [word for _, word in group]
                if own and not any(map(is_firm, run)) and (leads or own != "wishes"):
                    yield own, run


def is_firm(word: Word) -> bool:
    """An amount or a process. "One more thing" and "four-top production" give no amount."""
    spelt = word.term.kind == "number" and word.term.value < 10 and word.text.isalpha()
    return word.term.kind in ("number", "energy", "luminosity", "syntax", "bad_syntax") and not spelt


def _is_personal(word: Word) -> bool:
    speaks = word.is_in("speakers") and not word.text.startswith("you")
    return speaks or word.text == "us" or (word.sort == "people" and word.weight != "physics")


def _is_anchor(word: Word) -> bool:
    return _is_personal(word) or (word.sort in remarks.ANCHORS and word.weight != "physics")


def _declines(clause: Clause) -> bool:
    """Whether it may say no to a part of the simulation, as "I have never seen ..." does not."""
    denies = any(
        word.weight == "denial"
        and not (
            word.text == "never" and (before.text in ("have", "i've", "we've") or clause[-1].text == "before")
        )
        for before, word in pairwise([clause[0], *clause])
    )
    return denies and has(clause, "physics", "everyday", "matters")


def _opening(clause: Clause, body: Clause, leads: bool, personal: bool) -> Part | None:
    if not body or _is_next_stage(clause):
        return None
    if _is_about_reply(body):
        return "reply"
    anchored, first = any(map(_is_anchor, body)), body[0]
    if clause[0].text in _REASONS and (_is_personal(first) or (anchored and not _is_order(body))):
        return "purpose"
    if (first.is_in("settings") and anchored) or (leads and first.text == "like"):
        return "purpose"
    anchored |= leads and personal and all(word.term.kind not in _SIMULATED for word in body)
    if first.text in ("let's", "never") or (
        leads and first.text in ("what", "how", "why", "curious", "wondering")
    ):
        return "tells" if first.text in ("let's", "never") else "curious"
    states = remarks.tells(body) or (first.weight != "small" and any(word.is_in("copulas") for word in body))
    if (states or first.text == "one") and anchored and first.text != "you" and not first.is_in("orders"):
        return "tells"
    # "Ugh", "believe it or not".
    lone = not body[1:] and has(body, "denial", "condition")
    labels = not body[2:] and body[-1].text == ":"
    spoken = [word for word in body if word.text != "one"]
    chats = leads and not (lone or labels or has(spoken, "physics", "matters", "everyday"))
    return "tells" if chats and not first.is_in("orders", "means") else None


def _is_next_stage(clause: Clause) -> bool:
    """ "... and afterwards the shower with Pythia" goes on with the wish, as it has no verb of its own."""
    follows = [word.text for word in clause[:2]] == ["and", "afterwards"]
    return follows and all(
        word.term.kind in ("article", "pythia", "delphes", "detector", "with", "in") for word in clause[2:]
    )


def _next_part(part: Part | None, clause: Clause, index: int, leads: bool) -> Part | None:
    if _opens_purpose(clause, index, leads):
        return "purpose"
    if not (part and _is_wish(clause, index)):
        return part
    if part == "purpose" and clause[index].text in _MODALS:
        return part
    ahead = list(takewhile(lambda word: word.weight in ("small", "ordinary"), clause[index : index + 6]))
    knows = any(word.is_in("curiosity") or word.text in ("how", "whether") for word in ahead)
    knows &= all(word.text != "you" for word in ahead)
    return "curious" if knows else "wishes"


def _is_order(clause: Clause) -> bool:
    return not clause or clause[0].is_in("orders") or has(clause[:1], "physics", "everyday", "matters")


def _is_perfect(clause: Clause) -> bool:
    """ "... and have lost the file"."""
    return len(clause) > 1 and clause[0].text == "have" and clause[1].weight in ("ordinary", "stray")


def _is_wish(clause: Clause, index: int) -> bool:
    word = clause[index]
    before, after = ([each.text for each in near] for near in (clause[:index][-1:], clause[index + 1 :][:1]))
    if word.text in _MODALS:
        return any(text in lexicon.listed("granted") for text in after)
    if word.is_in("deeds") or before in (["the"], ["a"]):
        return False
    return word.is_a("wishes") or word.is_a("interests") or word.is_in("wondering")


def _opens_purpose(clause: Clause, index: int, leads: bool) -> bool:
    """ "... to test our code", "for the trigger studies". But "remember to test it" is an order."""
    word, before, after = clause[index], clause[:index][-2:], clause[index + 1 :]
    if word.text in ("to", "in order to") and after:
        wished = any(each.is_a("wishes") or each.is_in("urges") for each in before)
        passive = [each.text for each in before[-1:]] in (["us"], ["needed"], ["used"])
        if word.text == "in order to" or (leads and not index and after[0].weight != "physics"):
            return not after[0].is_in("orders")
        return after[0].is_in("purposes") and (passive or not wished)
    if word.text != "for" or not after:
        return False
    phrase = list(takewhile(lambda each: each.term.kind not in ("of", "with", "at", "in", "on"), after))
    work = catalog("collider/vocabulary")["story"]["work"]
    worked = any(each.sort in ("occasion", "people") or each.text in work for each in phrase)
    tool = leads and after[0].text in ("a", "an", "my", "our") and has(phrase[-1:], "stray", "matters")
    return worked or tool or (after[0].text.endswith("ing") and after[0].is_a("purposes"))


def _is_about_reply(clause: Clause) -> bool:
    """ "No need to restate my request", "to three significant figures", "no tables"."""
    denied = from_denial(clause)
    if any(map(is_firm, clause)) or not all(
        lexicon.is_english(word.text) for word in clause if word.weight == "stray"
    ):
        return False
    if any(word.text in ("explain", "describe") for word in denied[:3]):
        return not has(clause[: -len(denied)], "physics", "matters")
    spoken = any(word.sort == "reply" or word.text == "significant" for word in clause)
    declined = (
        any(word.is_a("lessons") or word.is_a("layout") for word in denied) or clause[0].text == "nothing"
    )
    weighty = [word for word in clause if word.weight in ("physics", "everyday", "matters", "condition")]
    allowed = all(
        word.is_a("of_replies")
        or word.term.kind in ("number", "given", "per", "or")
        or (word in denied and word.is_a("lessons"))
        for word in weighty
    )
    means = any(word.is_in("means", "orders") for word in clause[1:]) and not denied
    means |= clause[0].is_in("equips")
    laid_out = any(word.is_a("layout") for word in clause) and not has(clause, "stray")
    return allowed and (declined or laid_out or (spoken and not (means and has(clause, "stray"))))


def verdict(clause: Clause) -> Clause:
    """The end of "a plot would round it off" and of "500 events should do the trick"."""
    for index, word in enumerate(clause[1:-1], 1):
        subject, tail = clause[:index], clause[index + 1 :]
        counted = {"number", "events"} <= {each.term.kind for each in subject}
        judges = word.text == "would" or (counted and word.text in ("should", "will", "is", "are"))
        wishes = any(each.is_a("wishes") or each.is_in("speakers") for each in (subject[-1], tail[0]))
        weighty = has(tail, "physics", "everyday", "matters", "denial", "condition")
        if judges and not wishes and not weighty and not any(each.is_in("means") for each in tail):
            strays = [each.text for each in tail if each.weight == "stray"]
            return (
                tail if all(lexicon.is_english(each) and not each.endswith("ed") for each in strays) else []
            )
    return []
