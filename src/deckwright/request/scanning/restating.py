"""Words that say of a scan what it is anyway: "all nine combinations", "with everything else the same"."""

import math
import re

from deckwright.request import ranges
from deckwright.request.scanning.search import Search
from deckwright.resources import catalog


def read(search: Search) -> None:
    """A count that is not the scan's stays, and so becomes a question."""
    view, wording = search.view, catalog("request/scan_wording")
    sizes = [ranges.size(sweep.values) for sweep in search.passage.sweeps]
    for match in re.finditer(wording["idle"], view.text, re.I | re.X):
        search.set_aside_between(*match.span())
    for match in re.finditer(r"\b(\d{1,3}) ?(?:[x×]|by) ?(\d{1,3})(?= (?:grid|scan|points|runs))", view.text):
        if sorted(map(int, match.groups())) == sorted(sizes):
            search.set_aside_between(*match.span())
    for count in view.unclaimed("number"):
        if count.value not in (*sizes, math.prod(sizes)) or search.is_taken(count):
            continue
        points_back = re.search(r"(?i)\b(?:all|the|these|those) \Z", view.text[: count.start])
        if noun := re.compile(wording["counted"], re.I | re.X).match(view.text, count.end):
            # In "three top masses: 170, ..." the noun says what the values are.
            introduces = any(each.start > count.end for each in search.stand_ins) and not noun["runs"]
            search.set_aside_between(count.start, noun.end("adjectives") if introduces else noun.end())
        elif points_back and re.compile(r" *(?:[,.;:)?!\n]|$)").match(view.text, count.end):
            search.set_aside([count])
