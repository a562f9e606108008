"""The values of one scan, where they are no plain list: "at 7 TeV, then at 8 TeV", "repeat it for copper"."""

import re
from itertools import pairwise

from deckwright.request.scanning import lists
from deckwright.request.scanning.lists import Run
from deckwright.request.scanning.search import Search
from deckwright.resources import catalog


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(catalog("request/scan_wording")[name], re.I | re.X)


def read(search: Search, runs: list[Run]) -> None:
    for chain in _chains(search, runs):
        whole = chain[0]._replace(terms=[term for run in chain for term in run.terms])
        if _is_repeated(search, whole, [run for run in runs if run not in chain]):
            continue
        if chain[1:] and _is_compared(search, whole, runs):
            lists.add(search, whole)
            if one := re.search(
                r"(?i)\b(?:one|once) (?:at|with|for) \Z", search.view.text[: whole.terms[0].start]
            ):
                search.set_aside_between(one.start(), one.start() + 1)


def _chains(search: Search, runs: list[Run]) -> list[list[Run]]:
    """Runs of one kind with only small words between them."""
    chains = [[run] for run in runs[:1]]
    for last, run in pairwise(runs):
        if last.kind != run.kind == "number" and search.view.spelling(run.terms[0]) == "one":
            continue
        before = chains[-1][-1]
        between = search.view.text[before.terms[-1].end : run.terms[0].start]
        if before.kind == run.kind != "number" and _pattern("link").fullmatch(between):
            chains[-1].append(run)
        else:
            chains.append([run])
    return chains


def _is_compared(search: Search, chain: Run, runs: list[Run]) -> bool:
    """ "Lead, then iron" are layers unless words beside them say otherwise."""
    view = search.view
    if search.grammar.list_role(view, chain.terms, chain.kind) == "other":
        return False
    links = [
        term for term in view.unclaimed("versus") if chain.terms[0].start < term.start < chain.terms[-1].end
    ]
    others = search.passage.sweeps or any(run.terms[1:] and run.terms[0] not in chain.terms for run in runs)
    announced = not others and (lists.is_counted(search, chain) or (search.markers and not chain.named))
    in_order = chain.kind == "energy" and len(chain.terms) > 2 and "then" in view.quote(chain.terms)
    return bool(lists.is_marked(search, chain) or links or announced or in_order)


def _is_repeated(search: Search, chain: Run, others: list[Run]) -> bool:
    """Nothing else may change in the repeat, as each value of a scan runs with all the rest."""
    view, first, last = search.view, chain.terms[0], chain.terms[-1]
    lead = _pattern("repeat").search(view.text, 0, first.start)
    tail = _pattern("after_repeat").match(view.text, last.end)
    earlier = [
        run
        for run in others
        if run.kind == chain.kind != "number" and run.terms[-1].end < first.start
        if run.terms[-1].unit_size == last.unit_size
    ]
    if not (lead and tail and len(earlier) == 1) or search.is_taken(earlier[0].terms[0]):
        return False
    lists.add(search, earlier[0], further=chain.terms)
    search.set_aside_between(lead.start(), tail.end())
    return True
