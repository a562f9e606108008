"""The values of one scan, where they are no plain list: "at 7 TeV, then at 8 TeV", "repeat it for copper"."""

import re
from itertools import pairwise

from deckwright.request.scanning import lists
from deckwright.request.scanning.lists import Run
from deckwright.request.scanning.search import Search, wording


def read(search: Search, runs: list[Run]) -> None:
    for chain in _chains(search, runs):
        whole = chain[-1]._replace(terms=[term for run in chain for term in run.terms])
        if _is_repeated(search, whole, [run for run in runs if run not in chain]):
            continue
        if chain[1:] and _is_compared(search, whole, runs):
            lists.add(search, whole)
            for lead in map(wording, ("first_of_two", "twice")):
                if word := lead.search(search.view.text, 0, whole.terms[0].start):
                    search.set_aside_between(word.start(), word.start() + 1)


def _chains(search: Search, runs: list[Run]) -> list[list[Run]]:
    """Runs of one kind with only small words between them."""
    chains = [[run] for run in runs[:1]]
    for last, run in pairwise(runs):
        if _repeats_a_size(search, chains, run):
            chains.pop()
            chains[-1].append(run)
            continue
        if last.kind != run.kind == "number" and search.view.spelling(run.terms[0]) == "one":
            continue
        before = chains[-1][-1]
        between = search.view.text[before.terms[-1].end : run.terms[0].start]
        shares_unit = before.kind == "number" != run.kind and between.strip(" .") in ("vs", "versus")
        # In "mll > 100 GeV, at 1 and 3 TeV", the bare "at" begins another setting.
        listed = not run.named and (before.terms[1:] or run.terms[1:])
        apart = between.strip() == "at" or (listed and between.strip(", \n") in ("at", "for"))
        linked = wording("link").fullmatch(between) and not apart
        if shares_unit or (before.kind == run.kind != "number" and linked):
            chains[-1].append(run)
        else:
            chains.append([run])
    return chains


def _repeats_a_size(search: Search, chains: list[list[Run]], run: Run) -> bool:
    """ "Compare 2 cm of lead with 2 cm of iron" differs only in the material."""
    if not (run.named and chains[2:]):
        return False
    size, name, again = (chain[-1] for chain in chains[-3:])
    alike = [(term.kind, term.value) for term in size.terms] == [(again.kind, again.terms[0].value)]
    text = search.view.text
    link = text[name.terms[-1].end : again.terms[0].start]
    either = link.strip(" ,") == "or" and (search.markers or wording("either").search(text))
    compares = (
        either
        or wording("against").fullmatch(link)
        or (wording("link").fullmatch(link) and "then" not in link and lists.follows_marker(search, name))
    )
    joined = all(
        text[one.terms[-1].end : other.terms[0].start] in (" ", " of ")
        for one, other in ((size, chains[-2][0]), (again, run))
    )
    return alike and name.kind == run.kind and joined and bool(compares)


def _is_compared(search: Search, chain: Run, runs: list[Run]) -> bool:
    """ "Lead, then iron" are layers unless words beside them say otherwise."""
    view, first, last = search.view, chain.terms[0], chain.terms[-1]
    if search.grammar.list_role(view, chain.terms, chain.kind) == "other":
        return False
    quote = view.quote(chain.terms).lower()
    is_sole = not (
        search.passage.sweeps or any(run.terms[1:] and run.terms[0] not in chain.terms for run in runs)
    )
    is_listed = not chain.named or re.search(r"(?:,|and) of ", quote)
    # In "..., then at 14 TeV with Delphes", the last run is of another sort.
    differs = re.compile(r" with(?:out)? [A-Za-z]").match(view.text, last.end)
    signs = (
        lists.is_marked(search, chain),
        any(first.start < term.start < last.end for term in view.unclaimed("versus")),
        is_sole and (lists.is_counted(search, chain) or (search.markers and is_listed)),
        chain.named and "then" not in quote and lists.follows_marker(search, chain),
        chain.kind == "energy" and chain.terms[2:] and re.search("then|next", quote) and not differs,
        wording("each_time").search(view.text, 0, first.start),
        len(chain.terms) == 2 and wording("twice").search(view.text, 0, first.start),
        re.search(r"\b(?:once|or)\b", quote),  # only a repeated size makes a chain with "or"
    )
    return any(signs)


def _is_repeated(search: Search, chain: Run, others: list[Run]) -> bool:
    """Nothing else may change in the repeat, as each value of a scan runs with all the rest."""
    view, first, last = search.view, chain.terms[0], chain.terms[-1]
    lead = wording("repeat").search(view.text, 0, first.start)
    tail = wording("after_repeat").match(view.text, last.end)
    earlier = [
        run
        for run in others
        if run.kind == chain.kind != "number" and run.terms[-1].end < first.start
        if run.terms[-1].unit_size == last.unit_size
    ]
    if not (lead and tail and len(earlier) == 1) or search.is_taken(earlier[0].terms[0]):
        return False
    if tail["replaced"] and tail["replaced"].lower() not in view.quote(earlier[0].terms).lower():
        return False
    lists.add(search, earlier[0], further=chain.terms)
    search.set_aside_between(lead.start(), tail.end())
    return True
