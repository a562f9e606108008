"""Results that are named in the reason for a request: "the workshop needs the heat load"."""

import re
from itertools import pairwise
from typing import Any

from deckwright.request import words
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.request.words import Clause
from deckwright.transport.reading.mentions import Mention
from deckwright.transport.reading.stories import is_listed, speaks

_BECAUSE = ("because", "since", "so that")
_EARLIER = ("before", "prior to", "ahead of")
_REQUESTING = (":", "=", "what", "what's", "how", "which", "you", "show")
_WONDERING = re.compile(
    r"\b(?:how|what(?! (?:I|we)(?:'d|'m|'re| am| are| really| actually| would)? "
    r"(?:need|want|like|after|mean))"
    r"|where|whether|wonder\w*|curious|know|find out|understand|interested|worr\w+|concerned)\b"
    r"|^\W*(?:do|does|is|are|will) (?!you)",
    re.I,
)
_FURTHER = re.compile(
    r"\b(?:also|too(?! \w)|as well|in addition|additionally|besides|separately|on top of that|while you)\b"
    r"|^\W*(?:and|plus|then|next|second(?:ly)?|finally|lastly|\d[.)]|[-*•])(?!\w)",
    re.I,
)
# Where a question ends and an order begins within one sentence.
_TURN = re.compile(
    r"(?:[;:(—–]| - |,|\bso\b)\s*(?:so |just |please |can you |could you )*"
    r"(?=(?:score|tally|give|show|plot|report|compute|calculate"
    r"|(?:I|we)(?:'d|'m)? (?:need|want|like|mean|after))\b)"
    r"|[;:—–] (?=the\b)",
    re.I,
)


def read(passage: Passage, found: list[Mention]) -> None:
    """Each observable learns whether it is `told`, and so may be one that is asked for elsewhere."""
    sentences = [
        [word for clause in each for word in clause] for each in words.sentences(passage.as_written())
    ]
    for mention in (each for each in found if each.kind == "observable" and "nameless" not in each.facts):
        noun = mention.terms[0]
        sentence = next((each for each in sentences if each and noun.start < each[-1].term.end), [])
        lead = [word for word in sentence if word.term.end <= noun.start]
        timed = [term for term in passage.following(noun)[:1] if _tells_when(passage, term, sentence)]
        early = mention.facts.get("early") and not mention.facts.get("opens")
        mention.facts["told"] = not passage.number and _is_a_reason(lead, sentence, bool(early), bool(timed))
        mention.facts |= _manner(passage, noun, sentence) if sentence else {}
        for term in timed:
            # In an order, "before we install the shield" may well mean without it.
            passage.fuse([term], "unread", None)
            passage.absorb([term] if mention.facts["told"] else [], "observable")


def _manner(passage: Passage, noun: Term, sentence: Clause) -> dict[str, Any]:
    """The `statement` that it stands in, its words if that only `wonders`, and whether it adds a result."""
    text, first, last = passage.text.replace("’", "'"), sentence[0].term.start, sentence[-1].term.end
    turns = list(_TURN.finditer(text, first, last))
    start = max([first, *(turn.end() for turn in turns if turn.end() <= noun.start)])
    end = min([last, *(turn.start() for turn in turns if turn.start() >= noun.end)])
    wonders = _WONDERING.search(text[start : noun.end])
    return {
        "statement": start,
        "wonders": passage.text[start + wonders.start() : end].strip(" .?") if wonders else "",
        "further": bool(_FURTHER.search(text[start:end])),
    }


def _tells_when(passage: Passage, term: Term, sentence: Clause) -> bool:
    """ "Before they design the stop" and "before ordering it", but not "before they enter the lead"."""
    if term.field or term.kind != "relation" or passage.spelling(term) not in _EARLIER:
        return False
    after = [word for word in sentence if word.term.start >= term.end][:3]
    acts = [is_listed("doing", word) or is_listed("changing", word) for word in after]
    return bool(after) and (
        speaks(after[0])
        or (after[0].text in ("they", "you", "he", "she", "someone", "anyone") and any(acts[1:]))
        or (acts[0] and after[0].text.endswith("ing") and after[0].weight != "physics")
        or any(word.sort in ("people", "occasion") for word in after[1:2])
    )


def _is_a_reason(lead: Clause, sentence: Clause, early: bool, timed: bool) -> bool:
    if causes := [index for index, word in enumerate(lead) if word.text in _BECAUSE]:
        lead = lead[causes[-1] :]
    if not lead or any(word.text in _REQUESTING or is_listed("ordering", word) for word in lead):
        return False
    of_others = any(
        verb.text in ("needs", "wants", "requires") and subject.text not in ("it", "one", "that")
        for subject, verb in pairwise(lead)
    )
    anchored = timed or any(word.sort in ("people", "occasion") for word in sentence)
    worries = any(is_listed("reporting", word) for word in lead)
    # Once the source is named, the writer's own wish is a part of the request.
    return bool(causes) or of_others or ((anchored or worries) and (early or not any(map(speaks, lead))))
