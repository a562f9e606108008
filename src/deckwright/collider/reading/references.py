"""Words that point at particles named elsewhere: "the hardest one", "between them", "that of the jet"."""

import re
from dataclasses import replace

from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.collider.reading.mentions import Mention, only_pair
from deckwright.request.passage import Passage
from deckwright.request.tokens import tokenise
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

_AFTER_RANK = ("with", "equals", "variable", *COMPARISONS)
_LIKEWISE = re.compile(r"\b((that|those) of|(same( thing| plots?)?|likewise|ditto) for) (the )?$", re.I)
_ALL_OF_IT = re.compile(r" (of|for) (each|both|the two)\b(?! events?)", re.I)


def fuse(passage: Passage) -> None:
    """Put the particle or the variable in the place of the word that stands for it."""
    for match in passage.find("~number? ~rank ~number?"):
        _name_the_ranked(passage, match.terms)
    for match in passage.find(
        "~variable ~of ~pair | ~pair (?=variable | ~(with|equals|in) ~(between|variable))"
    ):
        if pair := only_pair(passage):
            passage.fuse(match.all("pair"), "object", replace(pair, whole=True))
        elif whole_state(passage):
            match.all("pair")[0].kind = "whole"
    # "The two separated by ΔR > 0.4".
    for match in passage.find("~<count number> (?=~equals? ~variable)"):
        if match["count"].value == 2 and passage.text[: match["count"].start].lower().endswith("the "):
            passage.absorb(match.terms, "cuts")
    for match in passage.find("~(sign ~number | number | rank | unknown) (?=~(decay|to|mode))"):
        _name_the_parent(passage, match.terms)


def name_the_pole(passage: Passage) -> None:
    """In "within 15 GeV of the Z mass", that mass is a number."""
    mass = "<named (~object ~variable | ~variable ~(of|bracket) ~object ~bracket?)>"
    for pattern in (f"~with ~plus_minus? ~energy ~of {mass}", f"~(between|with) {mass} (?=~plus_minus)"):
        for match in passage.find(pattern):
            if (match.all("object")[0].value.particle, match.all("variable")[0].value) == ("z", "mass"):
                pole = next(passage.vocabulary.terms(tokenise("Z pole")))
                passage.fuse(match.groups["named"], pole.kind, pole.value)


def repeat_variables(passage: Passage) -> None:
    """ "The Z pT and that of the jet", "the same for the antitop", "the mass of the bb and of the μμ"."""
    for match in passage.find("~<what variable> ~of ~<first object> ~and ~<link of> ~object (?!~variable)"):
        first = match["first"].value
        if match["what"].value == "mass" and (first.plural or (first.number or 1) > 1):
            match["link"].kind, match["link"].value = "variable", "mass"
    for match in passage.find(
        "~<what variable> ~of ~object ~<link and> ~object (?!~(variable|energy|equals|to|at))"
    ):
        if passage.spelling(match["what"]) == "masses":
            match["link"].kind, match["link"].value = "variable", "mass"
    for match in passage.find("~<word unknown>? ~<link of> ~<what object> (?!~variable)"):
        named = [term for term in passage.preceding(match["link"]) if term.kind == "variable"]
        if len(named) == 1 and (words := _LIKEWISE.search(passage.text, 0, match["what"].start)):
            passage.absorb(
                [each for each in match.groups["word"] if each.start >= words.start()], "histograms"
            )
            match["link"].kind, match["link"].value = "variable", named[0].value


def _name_the_ranked(passage: Passage, terms: list[Term]) -> None:
    """ "The second" after "the leading jet", and "the hardest two" after "at least four leptons"."""
    rank = next(term for term in terms if term.kind == "rank")
    numbers = [term.value for term in terms if term.kind == "number"]
    earlier = _last_named(passage, terms[0])
    before, after = passage.preceding(terms[0])[-2:], passage.following(terms[-1])[:1]
    measured = [term.kind for term in before] in (["variable", "of"], ["variable", "between"])
    measured |= numbers == [1] and any(each.rank for each in earlier[-1:])
    if not (earlier and (measured or any(term.kind in _AFTER_RANK for term in after))):
        return
    is_clear = earlier[-1].rank or len({each.particle for each in earlier}) == 1
    if is_clear and (numbers in ([], [1]) or (numbers in ([2], [3]) and rank.value == 1)):
        count = int(numbers[0]) if numbers and numbers != [1] else None
        passage.fuse(terms, "object", Mention(earlier[-1].particle, count, rank=rank.value))


def _name_the_parent(passage: Passage, terms: list[Term]) -> None:
    """Whose decay is meant by "one", "the second", "the positive one" or "the former"."""
    heavy = [term for term in passage.unclaimed("object") if term.end <= terms[0].start and term.value.heavy]
    word, names = terms[0], list(dict.fromkeys(term.value.particle for term in heavy))
    of_pair = len(names) == 1 and heavy[0].value.number == 2
    if passage.spelling(word) in ("former", "latter") and len(names) == 2:
        passage.fuse(terms, "object", Mention(names[passage.spelling(word) == "latter"]))
    elif word.kind == "sign" and names[:1] == ["w"] and terms[1].value == 1:
        passage.fuse(terms, "object", Mention("w", sign=word.value))
    elif of_pair and passage.spelling(word) == "one":
        passage.fuse(terms, "object", Mention(names[0], count=1))
    elif of_pair and passage.spelling(word) == "second":
        passage.fuse(terms, "other", None)


def _last_named(passage: Passage, term: Term) -> list[Mention]:
    """The light or ranked particles before a term in its sentence, or else in the one before."""
    before = [word for word in passage.unclaimed("object") if word.end <= term.start]
    named = [word for word in before if word.value.rank or not word.value.heavy]
    for sentence in (term.sentence, term.sentence - 1):
        if found := [word.value for word in named if word.sentence == sentence]:
            return found
    return []


def whole_state(passage: Passage) -> list[Mention]:
    """The two particles that are produced, if there are just two."""
    states = [term.value.final for term in passage.unclaimed("syntax") if len(term.value.initial) == 2]
    words = catalog("collider/particles")["words"]
    names = {
        tuple(next((name for name in words if label in words[name]["labels"]), "") for label in state)
        for state in states
    }
    if not states:  # "ZH", "Z plus a jet"
        made = [match.all("object") for match in passage.find("~object (~plus ~object)+")]
        single = [terms for terms in made if all((term.value.number or 1) == 1 for term in terms)]
        names = {tuple(term.value.particle for term in terms) for terms in single if made == single}
    state = names.pop() if len(names) == 1 else ()
    if len(state) != 2 or not all(state) or "neutrino" in state:
        return []
    return [Mention(state[0], pair=True)] if state[0] == state[1] else [Mention(name) for name in state]


def is_of_each(passage: Passage, term: Term) -> bool:
    """As in "the pT of both bosons"."""
    return bool(_ALL_OF_IT.match(passage.text, term.end))


def them(passage: Passage, earlier: list[list[Mention]]) -> list[Mention]:
    """The two in "the ΔR between them", given the subjects of the plots before it."""
    last = earlier[-1] if earlier else []
    if sum(2 if each.plural and not each.number else len(each.picks) for each in last) == 2:
        return last
    singles = list(dict.fromkeys(replace(each, qualified=False) for own in earlier for each in own))
    if len(singles) == 2 and not any(each.plural or each.number for each in singles):
        return singles
    both = whole_state(passage)
    return both if {each.particle for each in singles} <= {each.particle for each in both} else []
