"""Which programs run, and on how many events."""

from deckwright.request.common import whole_number
from deckwright.request.negation import negated
from deckwright.request.passage import Passage

_MOST_PARTICLES = 8


def read_stages(passage: Passage) -> None:
    # "The CMS detector simulation with Delphes" is one thing, and one "no" covers all of it.
    for match in passage.find("(delphes|detector){2,}"):
        if len(cards := {term.value for term in match.all("detector")}) <= 1:
            passage.fuse(match.terms, "detector" if cards else "delphes", next(iter(cards), None))
    for match in passage.find("pythia{2,}"):
        passage.fuse(match.terms, "pythia", None)

    switches = {"pythia": "pythia", "delphes": "delphes", "analysis": "analysis", "plot": "analysis"}
    for term, words in list(negated(passage, *switches, "madanalysis")):
        if term.kind == "madanalysis":
            passage.claim(words, "backend", "builtin")
        elif not (term.kind == "plot" and _has_subject(passage, term.end)):
            passage.claim(words, switches[term.kind], False)

    for term in passage.unclaimed("parton_level"):
        passage.claim([term], "pythia", False)
        passage.claim([term], "delphes", False)
    for term in passage.unclaimed("pythia", "delphes"):
        passage.claim([term], term.kind, True)
    for term in passage.unclaimed("detector"):
        passage.claim([term], "delphes", True)
        passage.claim([term], "detector", term.value)
    for term in passage.unclaimed("madanalysis", "builtin"):
        passage.claim([term], "backend", term.kind)
    for term in passage.unclaimed("format"):
        if term.value != "lhe":
            passage.claim([term], term.value, True)
    # Transparent from here on: "1000 unweighted LO events" is a count of events.
    for match in passage.find("negation (given|format)"):
        passage.ask(
            match.terms, "Every study makes leading-order LHE events with MadGraph. What should differ?"
        )
    passage.absorb(passage.unclaimed("given", "format"), "generator")


def _has_subject(passage: Passage, position: int) -> bool:
    """ "Do not plot the MET" declines one plot, which is not the same as declining all."""
    following = next((term for term in passage.terms if term.start >= position), None)
    return following is not None and following.kind in ("variable", "particle", "rank", "of")


def read_events(passage: Passage) -> None:
    for pattern in ("events (?=equals) <count number>", "<count number> events"):
        for match in passage.find(pattern):
            whole_number(passage, match.terms, match["count"], "events")
    # In "500 top pair events" the number is too large to count tops, or cannot count them at all.
    described = "(particle|syntax|mechanism|mode|di|model|collider|claimed)"
    for match in passage.find(f"(?<!above|over|below|under) <count number> <what {described}>"):
        count, adjacent = match["count"], len(match.groups["what"]) == 1
        if adjacent and (count.value > _MOST_PARTICLES or match["what"].kind == "syntax"):
            following = passage.following(count)
            if match["what"].kind != "claimed" or any(term.kind == "events" for term in following):
                whole_number(passage, [count], count, "events")
    for match in passage.find(
        "(?<!particle|pair|syntax|mechanism) events <count number> (?=stop|comma|and|$)"
    ):
        whole_number(passage, match.terms, match["count"], "events")
    passage.absorb(passage.unclaimed("events"), "events")
