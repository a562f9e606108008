"""Counts that only announce or recall what is spelt out: "two plots: ...", "those two", "just one run"."""

import re
from collections.abc import Iterator

from deckwright.request import lexicon
from deckwright.request.passage import Extent, Passage

_ITEMS = re.compile(r",? and |[,;]|\n\s*(?:[-*•]|\d[.)])")
_LIST = re.compile(r"(?:[^.\n]|\.(?=\S)|(?<=\n\d)\.|\.?\n\s*(?=[-*•]|\d[.)]))*")
_SEVERAL = re.compile(
    r"\b(?:(?:each|per|every)\b(?! (?:\w+ )?beam (?:has|carries|is)\b)|(?:another|other|one)\b)"
)
_MOST = 9


def restating(passage: Passage) -> Iterator[Extent]:
    text, nouns = passage.text, "|".join(lexicon.listed("announced"))
    announces = re.compile(
        rf"(?: (?:different|separate|simple|quick))? (?:{nouns})\b(?:,? please)? ?[:,(]", re.I
    )
    for match in passage.find("~<count number> ~bracket ~<again number> ~bracket"):  # "1 lakh (100000)"
        if match["count"].value == match["again"].value:
            yield match.terms[1].start, match.terms[-1].end
    for count in passage.unclaimed("number"):
        before, after = text[: count.start].lower(), text[count.end :].lower()
        if count.value == 1:
            # "One run each" is a scan's.
            alone = re.match(
                r" (?:[a-z]+ )?(?:run|sample|simulation|job|figure|number|plot|histogram)"
                r"(?= *[.,;:!]| of | for | with | in |\Z)"
                r"| (?:[\w-]+ ){0,2}(?:source|slab|sphere|cylinder|cube|crystal|phantom|plate)\b",
                after,
            )
            idle = bool(alone) and not _SEVERAL.search(before + after)
        elif heading := announces.match(text, count.end):
            listed = _LIST.match(text, heading.end())
            idle = (
                sum(bool(item.strip()) for item in _ITEMS.split(listed[0] if listed else "")) >= count.value
            )
        else:
            recalls = re.search(
                r"\b(?:plot|show|histogram|score|tally|want|need) (?:those|these|all) \Z", before
            )
            idle = bool(recalls and re.match(r"(?: please)? *(?:[.,;!?]|\Z)", after))
        if idle and count.value <= _MOST:
            yield count.start, count.end
