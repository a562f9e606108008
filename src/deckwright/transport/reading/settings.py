"""The engine, the number of histories, the strength of the source, and what fills the world."""

import re

from deckwright.request.common import whole_number
from deckwright.request.negation import negated
from deckwright.request.passage import Passage
from deckwright.study.engine_names import TITLES

_FEWEST_HISTORIES = 10  # "two photons" describes a source
_FEWEST_UNNAMED = 1000  # a smaller number could count bins
_TAKE_A_NUMBER = ("number", "strength", "seed", "source", "named", "dimension", "energy_word", "density_word")
STRENGTHS = {"activity": "activity_bq", "current": "current_a", "rate": "particles_per_s"}


def read_engine(passage: Passage) -> None:
    for term, words in list(negated(passage, "engine")):
        others = [engine for engine in TITLES if engine != term.value]
        if len(others) == 1:
            passage.claim(words, "engine", others[0])
        else:
            passage.ask(words, "Which engine should run it?", [TITLES[engine] for engine in others], "engine")
    for term in passage.unclaimed("engine"):
        passage.claim([term], "engine", term.value)


def read_strength(passage: Passage) -> None:
    for match in passage.find("<count number> <what particle|histories>? ~source? ~<unit measure>"):
        if match["unit"].value == "time" and re.search(
            r"(\bs|sec|second)\b", passage.spelling(match["unit"])
        ):
            if "what" in match and match["what"].kind == "particle":
                passage.claim([match["what"]], "particle", match["what"].value)
            passage.fuse(match.terms, "rate", match["count"].value)
    for match in passage.find(
        "<word strength|weights|quantity|measure>? ~(of|equals)? ~<value activity|current|rate>"
    ):
        value = match["value"]
        word = [term for term in match.groups["word"] if term.value in (None, "surface_current", "time")]
        if value.kind == "rate" and "word" in match and passage.spelling(match["word"]) == "yield":
            word = match.groups["word"]
        passage.claim([*word, value], "strength", {STRENGTHS[value.kind]: value.value})
    for match in passage.find("(?<=claimed) ~quantity"):  # "2 nA current"
        if (
            match.terms[0].value == "surface_current"
            and passage.preceding(match.terms[0])[-1].kind == "current"
        ):
            passage.mark(match.terms, "strength")
    if passage.claims_on("strength"):
        passage.mark(passage.unclaimed("strength"), "strength")
    passage.absorb([term for term in passage.terms if term.field == "strength"], "strength")


def read_histories(passage: Passage) -> None:
    for pattern in (
        "~<count number> (~particle ~histories | ~histories{1,2} | ~ion) (?!~histories? ~equals ~number)",
        "number_of ~(histories|particle|ion){1,2} ~(equals|to|at){0,2} ~<count number>",
        "~number_of ~equals ~<count number> (?=~(stop|comma)|$)",
        "~(ion|particle) ~equals ~<count number> (?=~(stop|comma)|$)",
        "histories{1,2} ~(equals|to|of|bracket){0,2} ~<count number> (?!~times)",
    ):
        for match in passage.find(pattern):
            if match["count"].value >= _FEWEST_HISTORIES or not match.all("particle"):
                whole_number(passage, match.terms, match["count"], "histories")
                for particle in match.all("particle"):
                    passage.claim([particle], "particle", particle.value)
    for match in passage.find(
        "<word histories> (?=~(bracket|uncollided|particle){0,4} ~(quantity|spectrum))"
    ):
        if passage.quote([match["word"]]).lower() == "primary":
            passage.fuse([match["word"]], "uncollided", None)
    # The particle stays, because its energy and what it hits are still to be read.
    for match in passage.find(
        "~<count number> ~(histories|source|of|energy|energy_word|thermal|named){0,3} ~<what particle>"
    ):
        if match["count"].value >= _FEWEST_HISTORIES:
            whole_number(passage, [match["count"], *match.all("histories")], match["count"], "histories")
            passage.fuse([match["what"]], "emitted", match["what"].value)
    _read_bare_count(passage)
    passage.absorb([term for term in passage.terms if term.field == "histories"], "histories")


def _read_bare_count(passage: Passage) -> None:
    """A large number in a clause of its own counts histories: "50k each", "a million is plenty"."""
    if passage.claims_on("histories"):
        return
    for match in passage.find(
        "((?<=stop|comma|and|with) | ^) ~<count number> ~(each|of|equals)* (?=~(stop|comma|and) | $)"
    ):
        count = match["count"]
        before = [term.kind for term in passage.preceding(count)[-3:-1]]
        wanting = bool(before) and before[-1] in _TAKE_A_NUMBER and before[0] != "versus"
        if count.value >= _FEWEST_UNNAMED and not wanting and not passage.number:
            whole_number(passage, [count], count, "histories")


def read_surroundings(passage: Passage) -> None:
    """A material with no size: "in air", "surrounded by water", "world: vacuum"."""
    density = "(~(bracket|of|at|with|comma)? ~density_word? ~(of|equals)? ~<density density> ~bracket?)?"
    unsized = (
        "(?!~(shape|outline|role|gap) | ~(comma|bracket|of|with|equals){0,2} "
        "~(dimension|size|length ~dimension))"
    )
    # With no size anywhere, the "medium" is all around.
    if not passage.unclaimed("dimension", "shape", "size") and passage.unclaimed("away", "at", "from"):
        for match in passage.find("~role (?=~equals ~material ~(stop|comma) | ~equals ~material $)"):
            if passage.spelling(match.terms[0]) == "medium":
                passage.fuse(match.terms, "surroundings", None)
    materials = [term.value for term in passage.unclaimed("material")]
    for match in passage.find(
        "(~surroundings ~(of|equals)? | ~<how in|relation|onto|with|comma|stop|and> | ^) "
        f"~only? ~<what material> {density}"
        f"(~equals? ~surroundings | ~<where relation> (?=stop|comma|$) | {unsized})"
    ):
        what, how = match["what"], next(iter(match.groups["how"]), None)
        measured = passage.kind_after(match.terms[-1]) in ("length", "equals")
        definite = passage.text[: what.start].lower().endswith("the ")
        ambient = what.value in passage.vocabulary.own["ambient"] and not (
            measured and not (how and how.kind == "in")
        )
        engulfs = how and how.value in ("wrapped", "inside") and not measured
        alone = materials.count(what.value) == 1
        # "How far do they get in air? Take 6 cm of air."
        only_body = materials.count(what.value) == len(materials) and any(
            passage.find("length ~dimension? ~of? ~material")
        )
        room = (
            "room" in passage.quote(match.terms).lower()
            and what.value not in passage.vocabulary.own["ambient"]
        )
        if (
            (match.all("surroundings") and not room)
            or (ambient and (alone or not (definite or only_body)))
            or (engulfs and alone and not definite)
        ):
            words = [term for term in match.terms if term.kind not in ("comma", "stop", "and")]
            stated = {
                "material": what.value,
                "density": match["density"].value if "density" in match else None,
            }
            passage.claim(words, "surroundings", stated)
    for match in passage.find("(?<=claimed) ~<where relation>? ~and? ~surroundings"):
        if passage.preceding(match.terms[0])[-1].field == "surroundings":
            passage.mark(match.terms, "surroundings")
    passage.absorb([term for term in passage.terms if term.field == "surroundings"], "surroundings")
