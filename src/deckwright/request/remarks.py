"""Which clauses only tell of the writer's affairs, or of the form of the reply, and ask for nothing."""

from itertools import dropwhile, pairwise, takewhile

from deckwright.request import lexicon
from deckwright.request.passage import Passage
from deckwright.request.words import Clause, Weight, Word, from_denial, has

# Classes of word that show a clause to be about the writer's own affairs.
ANCHORS = ("occasion", "people", "reply", "time", "elsewhere")


def idle_words(passage: Passage, sentence: list[Clause]) -> dict[int, Clause]:
    """For each remark, by its place, the words to pass over. A condition belongs to its whole sentence."""
    found: dict[int, Clause] = {}
    told = False
    for place, clause in enumerate(sentence):
        body = list(dropwhile(lambda word: word.is_in("joints"), clause))
        # "I am a student and have never done this" goes on telling.
        goes_on = told and clause[0].text == "and" and has(body[:1], "small")
        told = goes_on or tells(body) or _gives_reason(body)
        if (told and _is_remark(passage, body)) or _is_about_reply(body):
            found[place] = clause
        elif told and _is_background(passage, body):
            found[place] = [word for word in clause if word.term.kind not in _kept(passage)]
        else:
            told = False
    if len(found) < len(sentence):
        return {
            place: clause
            for place, clause in found.items()
            if not has(clause, "condition") or _is_about_reply(clause)
        }
    return found


def tells(clause: Clause) -> bool:
    """Whether it has a subject, as an order has not."""
    lead = list(takewhile(_may_lead, clause))
    return any(
        word.is_in("speakers", "subjects") or word.sort == "people" for word in clause[: len(lead) + 1]
    )


def _may_lead(word: Word) -> bool:
    return word.sort in ("time", "elsewhere") or word.is_in("leads") or word.text.endswith("ly")


def _gives_reason(clause: Clause) -> bool:
    """As "to fill a table in our paper" and "feeling nostalgic today" do."""
    first = next((word.text for word in dropwhile(lambda word: word.is_in("leads"), clause)), "")
    opens = first in ("to", "for", "as") or (first.endswith("ing") and not has(clause, "everyday"))
    return opens and _is_anchored(clause)


def _is_anchored(clause: Clause) -> bool:
    return any(word.sort in ANCHORS for word in clause)


def _wished(clause: Clause) -> Clause:
    """From the verb of wishing on. In "I want to ..." and "so we can ...", the writer is the one who acts."""
    for index, word in enumerate(clause):
        own = any(other.is_writer for other in clause[max(index - 2, 0) : index])
        ahead = [other.text for other in clause[index + 1 : index + 3]]
        acts = own and (word.text in ("can", "could") or "to" in ahead) and not has(clause, "denial")
        acts = acts and not any(other.is_in("gets") for other in clause[index + 1 : index + 4])
        if word.text != "used" and word.is_a("wishes") and not (acts and not has(clause, "everyday")):
            return clause[index:]
    return []


def _is_remark(passage: Passage, clause: Clause) -> bool:
    if (
        has(clause, "physics", "matters")
        or names_a_means(clause, "everyday")
        or any(is_foreign(passage, word) for word in clause)
    ):
        return False
    if any(_qualifies(word, after) for word, after in pairwise(clause)):
        return False
    refers = any(word.is_in("pronouns") for word in clause)
    personal = any(word.is_in("speakers") for word in clause)
    wished = _wished(clause)
    if has(clause, "denial") and (wished or (refers and not personal)):
        return False
    # "Our target is cheese" and "we want it blinded" tell us what to do.
    if has(wished, "stray", "everyday") or any(
        (noun.weight, verb.term.kind) == ("everyday", "equals") and has(clause[index:], "stray")
        for index, (noun, verb) in enumerate(pairwise(clause))
    ):
        return False
    anchored = _is_anchored(clause) or (personal and any(word.text in ("new", "never") for word in clause))
    if has(clause, "everyday"):
        return anchored
    of_a_thing = refers or any(word.text in ("my", "our") for word in clause[:1])
    return anchored or (personal and not (of_a_thing and has(clause, "stray", "denial")))


def names_a_means(clause: Clause, weight: Weight) -> bool:
    """As "through the detector" does, and "in the detector group" does not."""
    nouns = [word for word in clause if word.term.kind != "article"]
    return any(
        link.is_in("means") and word.weight == weight and not _is_anchored(nouns[index + 2 : index + 3])
        for index, (link, word) in enumerate(pairwise(nouns))
    )


def _kept(passage: Passage) -> list[str]:
    return list(passage.vocabulary.own.get("kept_in_background", []))


def _is_background(passage: Passage, clause: Clause) -> bool:
    """ "I am playing with Higgs factory ideas" names physics, but no amount or tool, and wishes nothing."""
    own = passage.vocabulary.own
    allowed = {*_kept(passage), *own.get("background", [])}
    at_work = any(
        word.is_writer and any(other.text.endswith("ing") for other in clause[index:][:4])
        for index, word in enumerate(clause)
    )
    return (
        bool(allowed)
        and (at_work or _is_anchored(clause))
        and all(word.term.kind in allowed for word in clause if word.weight == "physics")
        and not (has(clause, "denial", "condition", "matters") or _wished(clause))
        and not any(word.is_a("interests") or is_foreign(passage, word) for word in clause)
        and not any(_qualifies(word, after) for word, after in pairwise(clause))
        and not names_a_means(clause, "everyday")
    )


def _qualifies(word: Word, after: Word) -> bool:
    return word.weight == "stray" and after.term.kind == "particle" and not word.text.endswith("ing")


def is_foreign(passage: Passage, word: Word) -> bool:
    """Neither English nor a name, so perhaps a term of art."""
    if word.weight != "stray":
        return False
    is_name = len(word.text) > 2 and word.text.isalpha() and passage.quote([word.term]).istitle()
    return not (is_name or (len(word.text) > 1 and word.text.isalpha() and lexicon.is_english(word.text)))


def _is_about_reply(clause: Clause) -> bool:
    """ "No explanation needed", "keep the answer short", "it is not urgent"."""
    denied = from_denial(clause)
    return (
        any(word.sort == "reply" or (denied and word.is_a("lessons")) for word in denied or clause)
        and not has(clause, "physics", "matters", "stray")
        and all(word.is_a("of_replies") for word in clause if word.weight == "everyday")
        and not any(word.text in ("if", "unless") for word in clause)
    )
