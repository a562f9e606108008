"""Whether a phrase such as "the top pT" asks for a plot, and which words give its bins and range."""

import re
from collections.abc import Iterator

from deckwright.collider.reading.measurements import OF_EVENT, Measured
from deckwright.collider.reading.mentions import referred_to
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

OPTIONS = ("bounds", "binning", "log", "linear")
SHOWING = ("show", "display")  # they may ask for a number
_LOOKING = re.compile(
    r"\b(see|look(ing)? at|(peek|glance) at|eyeball|view|inspect|examine|(observable|variable)s? ?[:=])", re.I
)
_LOOKED_AT = re.compile(r"\b(see|look at) the $", re.I)
_INTEREST = re.compile(
    r"\b(I|we)(.m|.re| am| are)? (\w+ly |most |also )?(interested in|curious about|care about) the $", re.I
)
_SETS = re.compile(r"\b(set|keep|change|choose|pick|apply|take|use|make) (the |a )?$", re.I)
_KEY = re.compile(r"[\w ]+[:=]")
_CUTTING = ("cut", "cut_level", "veto", "discard")
_AROUND = ("comma", "and", "plus", "stop", "but", "measured", "bracket", "syntax")
_MOST_OPTION_TERMS = 30


def has_range(passage: Passage, what: Term) -> bool:
    """Whether the bounds after a phrase are the range of its plot, rather than a cut."""
    before, after = passage.preceding(what), passage.following(what)
    ahead = [word.kind for word in after if word.kind not in ("comma", "in", "with", "bracket")]
    as_formula = bool(after) and any(sign in passage.quote(after[:1]) for sign in "<>≥≤")
    if (
        ahead[:3] in (["bounds", "number", "bins"], ["bounds", "plot"], ["bounds", "plot", "stop"])
        and not as_formula
    ):
        return True
    if shows_a_number(passage, what):
        return False
    if _LOOKED_AT.search(passage.text, 0, what.start):
        return any(word.kind == "bounds" and len(word.value.values) == 2 for word in after[:1])
    verbs = [word.kind for word in before if word.kind in ("plot", "cut", "cut_level", "with", "of")]
    if verbs[-1:] != ["plot"] and verbs[-2:] != ["plot", "of"]:
        return False
    # Further down a list of plots, "lepton pT > 25 GeV" is a cut again.
    first = all(word.kind != "measured" for word in before)
    return first or not (as_formula or verbs[-1] == "of")


def shows_a_number(passage: Passage, what: Term) -> bool:
    """As in "show the cross section for jets above 30 GeV"."""
    verbs = [word for word in passage.preceding(what) if word.kind == "plot"][-1:]
    return any(
        passage.spelling(verb) in SHOWING
        and word.field == "generator"
        and verb.end <= word.start < what.start
        for verb in verbs
        for word in passage.claimed
    )


def is_wanted(passage: Passage, term: Term) -> bool:
    before = passage.preceding(term)
    if any(word.kind == "negation" and not word.field for word in before):
        return False
    if passage.sweeps and any(word.kind == "trend" for word in before[-2:]):
        return False  # "show how it grows with energy"
    scanned = passage.sweeps and _is_own_mass(term.value) and "inv" not in passage.spelling(term)
    if scanned and all(word.kind != "plot" for word in before[-1:]):
        return False  # it is what the scan varies
    near = [*before, *passage.following(term)]
    return (
        any(word.kind in ("plot", "distribution") and word.field != "analysis" for word in near)
        or bool(re.search(r"\b(distribution|spectr)", passage.spelling(term)))
        or any(word.kind in ("binning", "log") for word in options_of(passage, term))
        or [word.kind for word in before[-2:]] in (["log", "of"], ["binning", "of"])
        or _is_looked_at(passage, term)
        or _is_named_alone(passage, term)
    )


def _is_own_mass(measured: Measured) -> bool:
    return measured.variables == ["mass"] and sum(len(each.picks) for each in measured.mentions) < 2


def _is_looked_at(passage: Passage, term: Term) -> bool:
    """ "I would like to see the Higgs pT", "observables: MET"."""
    stops = [word.end for word in passage.terms if word.kind == "stop" and word.sentence == term.sentence - 1]
    looks = re.compile(r"\s+looks?\b", re.I).match(passage.text, term.end)
    if _INTEREST.search(passage.text, 0, term.start) and not _is_own_mass(term.value):
        return True
    return bool(looks or _LOOKING.search(passage.text, max(stops, default=0), term.start))


def _is_named_alone(passage: Passage, term: Term) -> bool:
    """With no bound and no word of cutting, "the top pT" can only be a plot. A mass may be a parameter."""
    measured: Measured = term.value
    if _is_own_mass(measured) or not (
        measured.mentions or referred_to(passage, term) or measured.variables[0] in OF_EVENT
    ):
        return False
    kinds = {word.kind for word in [*passage.terms, *passage.claimed] if word.sentence == term.sentence}
    opens = all(
        word.field or word.kind in (*_AROUND, "equals") or (word.kind == "of" and word.after_filler)
        for word in passage.preceding(term)[-1:]
    )
    counts = measured.variables == ["count"]
    ends = all(
        word.field or word.kind in (*_AROUND, "of", "in", "from", "at") or (word.kind == "with" and counts)
        for word in passage.following(term)[:1]
    )
    ends |= [word.kind for word in passage.following(term)[:2]] == ["to", "luminosity"]
    return opens and ends and kinds.isdisjoint(_CUTTING) and not _SETS.search(passage.text, 0, term.start)


def options_of(passage: Passage, term: Term) -> list[Term]:
    options = _options_before(passage, term)
    passing = {"distribution", "plot", "comma", "and", "on", *passage.vocabulary.skippable} - {"each"}
    for word in _with_its_lines(passage, term):
        if word.kind in OPTIONS and _owner_ahead(passage, word):
            break
        if word.kind in OPTIONS and not word.field and all(word.kind != other.kind for other in options):
            options.append(word)
        elif word.kind not in passing:
            break
    return options


def _options_before(passage: Passage, term: Term) -> list[Term]:
    """In "a log plot of HT and MET", the option is for the whole list."""
    before = passage.preceding(term)
    own = [word for word in before[-6:] if word.kind in OPTIONS and _owner_ahead(passage, word) is term]
    if own and all(word.kind != "measured" or word.field for word in before):
        further = (word for word in passage.following(term) if word.kind in OPTIONS)
        return own if any(_owner_ahead(passage, word) for word in further) else []
    return own


def _owner_ahead(passage: Passage, option: Term) -> Term | None:
    """The phrase in "... and a 10-bin histogram of the jet η"."""
    before = [
        word.kind for word in passage.preceding(option) if word.kind not in (*OPTIONS, "in", "on", "with")
    ]
    named = next(
        (word for word in passage.following(option) if word.kind not in (*OPTIONS, "plot", "of")), None
    )
    opens = before[-1:] != ["measured"] and before[-2:] not in (
        ["measured", "distribution"],
        ["measured", "plot"],
    )
    return named if option.kind != "bounds" and opens and named and named.kind == "measured" else None


def _with_its_lines(passage: Passage, term: Term) -> Iterator[Term]:
    """What follows a phrase, and the lines below it such as "bins: 40"."""
    words = passage.terms[passage.terms.index(term) + 1 :][:_MOST_OPTION_TERMS]
    for place, word in enumerate(words, 1):
        if word.kind != "stop":
            yield word
        elif not any(
            each.kind in OPTIONS and _KEY.match(passage.text, each.start) for each in words[place:][:1]
        ):
            return
