"""The energies of the source: one, with or without a spread, or lines, or a histogram."""

import re
from itertools import pairwise
from math import inf, isclose

from deckwright.phits.model.sources import FWHM_PER_SIGMA
from deckwright.request.passage import Match, Passage
from deckwright.request.questions import UNREAD
from deckwright.request.shared_units import doubt, values
from deckwright.request.vocabulary import Term

_WHOLE, _NEARLY_ALL = 101, 99  # percent
_SAME_REACTION = 0.05  # D-T neutrons are given as anything from 14 to 14.8 MeV
_YIELDS = re.compile(r"intensit|relative|weight|yield|decay", re.I)
_AND = "~(comma|and|plus){1,2}"
_NEXT = "~(comma|and|plus|stop){0,2}"
_SHARE = "(percent|number)"
_WEIGHTS = (
    "~(comma|stop|and)? weights ~(of|equals|bracket)? "
    f"~<weights {_SHARE} (~(comma|and|equals|per|to){{0,2}} ~{_SHARE})+>"
)


def read(passage: Passage) -> None:
    """Claims the energy, and leaves a term `energised` in its place to mark the source's particle."""
    _drop_fusion_energy(passage)
    _read_spread(passage)
    _read_histograms(passage)
    _read_lines(passage)
    for match in passage.find(
        "energy_word ~(of|equals|bracket|in){0,2} (?=~energy|~claimed) | (?<=energy) ~energy_word "
        "| energy_word (?=~of ~(particle|beam|source|ion|histories|onto){1,3} ~equals{1,2} ~energy)"
    ):
        word = match.all("energy_word")[0]
        if not any(term.kind in ("deposit", "face") for term in passage.following(word)[:4]):
            passage.absorb([word], "energy")
    if passage.claims_on("energy"):
        passage.absorb(passage.unclaimed("weights"), "energy")
    for term in passage.unclaimed("energy"):
        _claim(passage, [term], {"energy_mev": term.value})
    for match in passage.find("thermal (?=~<what particle|emitted> (?!~(quantity|spectrum|axis|face)))"):
        thermal = passage.vocabulary.own["thermal"]
        stated = [claim.value.get("energy_mev", inf) for claim in passage.claims_on("energy")]
        if not any(term.kind in ("quantity", "spectrum") for term in passage.preceding(match.terms[0])[-2:]):
            slow = [energy for energy in stated if energy < thermal["below_mev"]]
            _claim(passage, match.terms, {"energy_mev": next(iter(slow), thermal["energy_mev"])})


def _drop_fusion_energy(passage: Passage) -> None:
    """In "14 MeV D-T neutrons", the number holds, and the reaction only says where they come from."""
    energies = passage.unclaimed("energy")
    stated = [term for term in energies if re.search(r"\d", passage.quote([term]))]
    for term in energies:
        if passage.spelling(term).startswith("d") and any(
            isclose(term.value, other.value, rel_tol=_SAME_REACTION) for other in stated
        ):
            passage.absorb([term], "energy")


def _claim(passage: Passage, terms: list[Term], value: dict[str, object]) -> None:
    fused = passage.fuse(terms, "energised", None)
    passage.claim([fused], "energy", value)
    fused.field = None  # until the particle beside it has been read


def _read_spread(passage: Passage) -> None:
    amount, measure = "<amount energy|percent>", "~(bracket|in|of|equals)? ~dimension ~bracket?"
    for match in passage.find(
        f"(?<=energy) ~(with|comma)? ~beam_shape ~(with|comma|of)? dimension ~(of|equals)? ~{amount}"
    ):
        _spread(passage, match)
    # "A spread (FWHM) of 1%", "1 MeV FWHM spread", "sigma 0.5 MeV", "0.5 MeV sigma".
    for pattern in (
        f"beam_shape? spread (~(bracket|of|with|comma)? ~dimension ~bracket?)? ~(of|equals)? ~{amount} "
        f"({measure})?",
        f"{amount} ({measure})? ~beam_shape? ~spread "
        "(~bracket? ~dimension ~bracket? (?!~(of|equals)? ~length))?",
        "dimension ~(of|equals)? ~<amount energy>",
        "<amount energy> ~dimension (?!~(of|equals)? ~length)",
    ):
        for match in passage.find(pattern):
            _spread(passage, match)
    for match in passage.find("(?<=claimed) ~in ~energy_word"):
        if passage.preceding(match.terms[0])[-1].field == "spread":
            passage.mark(match.terms, "spread")
    # A mean energy alone says that there is a spectrum, but not which.
    for match in passage.find("mean (?=~energy_word | ~(of|equals)? ~energy)"):
        if passage.claims_on("spread") or passage.quote(match.terms) == "nominal":
            passage.mark(match.terms, "spread")
    passage.absorb([term for term in passage.terms if term.field == "spread"], "spread")


def _spread(passage: Passage, match: Match) -> None:
    measures = {term.value for term in match.all("dimension")}
    if measures in ({"fwhm"}, {"sigma"}):
        width = match["amount"].value * (FWHM_PER_SIGMA if measures == {"sigma"} else 1)
        passage.claim(match.terms, "spread", {match["amount"].kind: width})
    elif match.all("spread"):
        quote = passage.quote([match["amount"]])
        choices = [f"energy spread {quote} {word}" for word in ("FWHM", "sigma")]
        passage.ask(match.terms, "Is that energy spread a FWHM or a sigma?", choices, "spread")


def _read_histograms(passage: Passage) -> None:
    # "Edges 0, 1, 3 MeV, weights 2, 1", "0-1 MeV: 2, 1-3 MeV: 1", "flat from 1 to 5 MeV".
    edges = f"<edges (number|energy) ({_AND} ~(number|energy))+>"
    for match in passage.find(f"edges ~(of|equals|at|bracket){{0,2}} ~{edges} ~bracket? {_WEIGHTS}"):
        ends = [term for term in match.groups["edges"] if term.kind in ("number", "energy")]
        if ends[-1].kind == "energy":
            _histogram(passage, match, values(ends), _shares(match.groups["weights"]))
    for part in (
        f"~energy_range ~(equals|bracket|with){{0,2}} ~weights? ~(equals|of)? ~{_SHARE} ~bracket?",
        f"~{_SHARE} ~(in|at|of|from)? ~energy_range",
    ):
        for match in passage.find(f"({part} {_NEXT})+ {part}"):
            _bins(passage, match, _shares(match.terms))
    for match in passage.find(f"energy_range ({_AND} ~energy_range)+ {_WEIGHTS}"):
        _bins(passage, match, _shares(match.groups["weights"]))
    between = "~(particle|emitted|spectrum|source|beam|energy_word|profile|comma|in|of|from|with|equals){0,4}"
    for match in passage.find(f"flat {between} ~energy_range | energy_range {between} ~flat"):
        passage.mark(match.all("flat"), "energy")
        _bins(passage, Match(match.all("energy_range"), {}), [1])


def _bins(passage: Passage, match: Match, weights: list[float]) -> None:
    ranges = [term.value for term in match.all("energy_range")]
    if all(one[1] == other[0] for one, other in pairwise(ranges)) and ranges[-1][1] is not None:
        _histogram(passage, match, [ranges[0][0] or 0, *(high for _, high in ranges)], weights)


def _histogram(passage: Passage, match: Match, edges: list[float], weights: list[float]) -> None:
    if len(edges) != len(weights) + 1:
        passage.ask(match.terms, f"{len(edges) - 1} energy bins need as many weights.", about="energy")
    else:
        _claim(passage, match.terms, {"histogram": {"edges_mev": edges, "weights": weights}})


def _read_lines(passage: Passage) -> None:
    # "1 MeV (70%) and 2 MeV (30%)", "70% at 1 MeV, 30% at 2 MeV", then "1 and 2 MeV with weights 7, 3".
    for match in passage.find(
        f"(?<=energy) ~particle (?=~bracket ~percent ~bracket | {_AND} ~percent ~(at|of)? ~energy)"
    ):
        passage.claim(match.terms, "particle", match.terms[0].value)
        passage.absorb(match.terms, "particle")
    for part in (
        "~energy ~(bracket|with|at|equals){0,2} ~weights? ~(equals|of)? "
        "~(percent | number (?!~(histories|particle|emitted))) ~weights? ~bracket?",
        "~percent ~(at|of|with)? ~energy",
    ):
        for match in passage.find(f"({part} {_NEXT} ~at?)+ {part}"):
            _lines(passage, match.terms, [term.value for term in match.all("energy")], _shares(match.terms))
    for match in passage.find(
        f"<energies (number|energy) ({_AND} ~(number|energy))* {_AND} ~energy> ({_WEIGHTS})?"
    ):
        listed = [term for term in match.groups["energies"] if term.kind in ("number", "energy")]
        energies = values(listed)
        if question := doubt(listed, passage.quote(listed)):
            passage.ask(listed, question.text, question.choices, "energy")
            passage.absorb(passage.unclaimed("lines"), "energy")
        elif "weights" in match:
            _lines(passage, match.terms, energies, _shares(match.groups["weights"]))
        elif passage.unclaimed("lines", "equal_weights", "named"):
            _lines(passage, match.terms, energies, [1] * len(energies))
            passage.mark(passage.unclaimed("equal_weights"), "energy")
        else:
            quote = passage.quote(match.terms)
            choices = [f'replace "{quote}" with "{quote} lines"', f'replace "{quote}" with "each of {quote}"']
            text = "Are these the lines of one source, or a scan with a run for each energy?"
            passage.ask(match.terms, text, choices, "energy")


def _lines(passage: Passage, terms: list[Term], energies: list[float], weights: list[float]) -> None:
    if len(energies) != len(weights):
        passage.ask(terms, f"{len(energies)} lines need as many weights.", about="energy")
        return
    in_percent = sum(term.kind == "percent" for term in terms) == len(weights)
    # Yields a decay may add up to more, but then the request says so or each is about 100%.
    if (
        in_percent
        and sum(weights) > _WHOLE
        and min(weights) < _NEARLY_ALL
        and not _YIELDS.search(passage.text)
    ):
        text = f"These shares add up to {sum(weights):g}%. Make them 100%, or call them relative intensities."
        passage.ask(terms, text, about="energy")
        return
    for match in passage.find(
        "<count number> ~(equal_weights|claimed)? (~(particle|energy_word)? ~lines | ~energy_word)"
    ):
        if match["count"].value != len(energies):
            passage.ask(match.terms, f"The request gives {len(energies)} energies.", about=UNREAD)
        passage.mark([match["count"], *match.all("energy_word")], "energy")
    lines = [
        {"energy_mev": energy, "weight": weight} for energy, weight in zip(energies, weights, strict=True)
    ]
    _claim(passage, terms, {"lines": lines})


def _shares(terms: list[Term]) -> list[float]:
    return [term.value for term in terms if term.kind in ("percent", "number")]
