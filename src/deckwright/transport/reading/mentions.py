"""The nouns of a request. Each run of them mentions the source, a body or an observable."""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term
from deckwright.transport.spec import SOURCE

NOUNS = ("emitter", "body", "observable")
RESULTS = ("quantity", "figure", "spectrum", "profile", "map")  # kinds of term that name an observable
MOST = 100  # mentions in a request; telling them apart takes time that grows faster than their number
# Two shape words that make one shape: "spherical layer", "cylindrical disc".
_SHAPES = {
    frozenset(words.split()): shape
    for words, shape in {
        "cube box": "cube",
        "cube block": "cube",
        "box block": "box",
        "slab block": "slab",
        "sphere hollow": "shell",
        "shell hollow": "shell",
        "cylinder hollow": "tube",
        "sphere slab": "shell",
        "sphere shell": "shell",
        "sphere casing": "shell",
        "shell slab": "shell",
        "casing slab": "casing",
        "cylinder block": "cylinder",
        "cylinder disc": "disc",
        "cylinder tube": "tube",
        "cylinder casing": "casing",
        "slab disc": "disc",
        "slab rectangle": "slab",
        "slab square": "square",
        "box rectangle": "box",
        "block rectangle": "box",
    }.items()
}
_ADDING = re.compile(r"\b(?:also|too|as well|in addition|additionally|plus|besides|both|second|then)\b", re.I)
_RESTATING = re.compile(
    r"\b(?:meaning|that is(?:,| the)|that means|i\.e\.|in other words|namely|I mean|specifically"
    r"|to be (?:more )?(?:precise|exact|specific)|more (?:precisely|exactly)|concretely)",
    re.I,
)
_WHOLE = re.compile(
    r"\b(?:(?:over|across|through|along|cover\w*) the (?:whole|entire|full)|throughout)\b", re.I
)
_DESCRIBES = ("qualifier", "bracket", "curve", "of", "scored", "uncollided", "equals")
_JOINS = ("of", "equals", "bracket", "size", "ordinal", "mixture", "adjective")


@dataclass(eq=False)
class Mention:
    kind: str  # "body" or "observable"
    key: str
    terms: list[Term]
    facts: dict[str, Any] = field(default_factory=dict)
    stated_by: dict[str, Term] = field(default_factory=dict)

    def state(self, passage: Passage, term: Term, facts: dict[str, Any]) -> None:
        """Lists grow. Anything else can be said once."""
        for name, value in facts.items():
            if isinstance(value, list) and name != "sides":
                self.facts[name] = [*self.facts.get(name, []), *value]
            elif self.facts.setdefault(name, value) != value:
                both = [self.stated_by[name], term]
                quotes = [passage.quote([each]) for each in both]
                text = f'The request says both "{quotes[0]}" and "{quotes[1]}" of one thing. Which one holds?'
                passage.ask(both, text, [f'ignore "{quote}"' for quote in quotes], UNREAD)
            self.stated_by.setdefault(name, term)
        if term not in self.terms:
            self.terms.append(term)


def _new(passage: Passage, kind: str, term: Term) -> Mention:
    # "The 5 cm slab" is definite too.
    lead = next(other for other in [*passage.preceding(term), term][::-1] if _starts_phrase(passage, other))
    facts = {"definite": _word_before(passage, lead) in ("the", "this", "that"), "sentence": term.sentence}
    return Mention(kind, f"{passage.number}.{term.start}.{kind}", [term], facts)


def nameless(passage: Passage, kind: str, term: Term, found: list[Mention]) -> Mention:
    """The answer "5 cm thick" has no noun of its own."""
    known = (each for each in found if each.kind == kind and "nameless" in each.facts)
    if not (mention := next(known, None)):
        found.append(mention := _new(passage, kind, term))
        mention.facts["nameless"] = True
    return mention


def leads_into(passage: Passage, term: Term, across: tuple[str, ...]) -> Term | None:
    """The noun that follows with nothing but these kinds of term before it."""
    for other in passage.following(term):
        if other.after_filler or other.kind not in across:
            return other if other.kind in NOUNS and not other.after_filler else None
    return None


def has_size(mention: Mention) -> bool:
    return any(term.kind == "size" and "density" not in term.value for term in mention.terms)


def _starts_phrase(passage: Passage, term: Term) -> bool:
    before = passage.preceding(term)
    return (
        not before
        or before[-1].kind not in ("size", "ordinal", "adjective")
        or _word_before(passage, term) in ("the", "a", "an")
    )


def _word_before(passage: Passage, term: Term) -> str:
    return "".join(passage.text[max(term.start - 8, 0) : term.start].lower().split()[-1:])


def gather(passage: Passage) -> list[Mention]:
    """Each noun becomes a term `body` or `observable`, whose value is its mention."""
    for match in passage.find("shape ~<label number> (?=~equals)"):
        passage.absorb([match["label"]], "bodies")
    for match in passage.find("material ~gap"):
        passage.fuse(match.terms[1:], "shape", "slab")
    found = [*_bodies(passage), *_observables(passage)]
    found += _bare_ordinals(passage, found)
    for mention in found:
        for term in mention.terms:
            passage.fuse([term], mention.kind, mention)
    return sorted(found, key=lambda mention: mention.terms[0].start)


def _bodies(passage: Passage) -> list[Mention]:
    found: list[Mention] = []
    joined = False
    for term in list(passage.terms):
        if term.field or term.kind not in ("material", "shape", "outline", "role"):
            joined &= term.kind in _JOINS and not term.field
            continue
        name = "shape" if term.kind == "outline" else term.kind
        value = term.value
        facts = found[-1].facts if joined else {}
        if name == "shape" and "shape" in facts:
            if shape := _SHAPES.get(
                frozenset((facts["shape"], value)), value if value == facts["shape"] else None
            ):
                del facts["shape"]
                value = shape
        elif name == "role" and "role" in facts:  # "phantom material", "detector volume"
            earlier = facts.pop("role")
            value = earlier if value == "target" else value
        if not joined or name in facts:
            found.append(_new(passage, "body", term))
            word = _word_before(passage, term)
            found[-1].facts |= {
                "plural": word in ("each", "every", "all", "both"),
                "each": word in ("each", "every", "both"),
            }
            found[-1].facts["definite"] |= found[-1].facts["plural"]
        found[-1].facts["plural"] |= term.plural
        if side := passage.vocabulary.own["sides"].get(passage.quote([term]).lower().removesuffix("s")):
            found[-1].facts["lies"] = side
        if name == "material" and found[-1].facts.keys() & {"role", "shape"}:
            found[-1].facts["heading"] = True  # "a shield of lead and water" names both
        found[-1].state(passage, term, {name: value})
        joined = True
    return found


def _bare_ordinals(passage: Passage, found: list[Mention]) -> list[Mention]:
    """In "the dose in the first layer and in the second", the last word is a layer too."""
    made = []
    for match in passage.find(
        "(?<=in|relation|onto|of|and) ~ordinal (?=~(stop|comma|equals|only|with|qualifier)|$)"
    ):
        term = match.terms[0]
        bodies = [each for each in found if each.kind == "body" and each.terms[0] in passage.preceding(term)]
        scored = any(other.kind in RESULTS for other in passage.preceding(term))
        listed = [other.kind for other in passage.following(term)[1:2]] == ["ordinal"]
        if scored and not listed and _word_before(passage, term) == "the":
            nouns = {
                name: each.facts[name]
                for each in bodies[-1:]
                for name in ("role", "shape")
                if name in each.facts
            }
            made.append(mention := _new(passage, "body", term))
            mention.facts |= (nouns or {"role": "target"}) | {"ordinals": [term.value], "plural": False}
    return made


def _observables(passage: Passage) -> list[Mention]:
    found: list[Mention] = []
    joined = False
    for term in list(passage.terms):
        if term.field or term.kind not in RESULTS:
            joined &= term.kind in _DESCRIBES or _explains(passage, term, found)
            continue
        facts = dict(term.value) if isinstance(term.value, dict) else {"quantity": term.value}
        facts = {term.kind: True} if term.kind in ("spectrum", "profile", "map") else facts
        facts |= {"distribution": True} if passage.spelling(term) == "distribution" else {}
        last = found[-1].facts if joined else {}
        said = {last.get("quantity"), facts.get("quantity")} - {None}
        # "Ambient dose (H*(10))" and "effective dose: dose in µSv/h" each name one thing.
        if (
            len(said) == 2
            and "some_dose" in said
            and said <= {"some_dose", "dose", "ambient_dose", "effective_dose"}
        ):
            last["quantity"] = facts["quantity"] = (said - {"some_dose"}).pop()
        elif not joined or len(said) == 2:
            found.append(_new(passage, "observable", term))
            found[-1].facts |= {"figure": term.kind == "figure", **_setting(passage, term)}
        found[-1].state(passage, term, facts)
        joined = True
    return found


def _explains(passage: Passage, term: Term, found: list[Mention]) -> bool:
    """ "The dose rate, H*(10), at 1 m", "Φ(E), the fluence spectrum", "the spectrum (forward current)"."""
    if not found or term.kind not in ("comma", "face"):
        return False
    last, after = found[-1], passage.following(term)
    if term.kind == "face":
        led = passage.kind_before(term) in ("of", "bracket", "equals")
        return "quantity" not in last.facts and led
    if last.facts.get("quantity") == "some_dose" and [(t.kind, t.value) for t in after[:2]] == [
        ("quantity", "ambient_dose"),
        ("comma", None),
    ]:
        return True
    symbol = bool(re.search(r"\(\w\)|/d", passage.quote(last.terms)))
    named = next((other.value for other in after[:3] if other.kind == "quantity"), None)
    return symbol and named == last.facts.get("quantity") and passage.text[term.end :].startswith(" the ")


def _setting(passage: Passage, term: Term) -> dict[str, Any]:
    """Whether its sentence sets out the problem or adds to what was asked."""
    sentence = [*passage.preceding(term), term, *passage.following(term)]
    start = max(
        other.end for other in [Term("", None, 0, 0), *passage.terms] if other.end <= sentence[0].start
    )
    return {
        "opens": any(other.kind == "emitter" for other in sentence),
        "early": not any(other.kind == "emitter" and other.start < term.start for other in passage.terms),
        "its": bool(re.search(r"\b(its|their) $", passage.text[: term.start][-7:], re.I)),
        "throughout": bool(_WHOLE.search(passage.text, term.end, sentence[-1].end)),
        "restates": bool(_RESTATING.search(passage.text, max(start, term.start - 45), term.start)),
        "joined": _is_joined(passage, term),
        "adds": bool(_ADDING.search(passage.text, start, sentence[-1].end)),
    }


def _is_joined(passage: Passage, term: Term) -> bool:
    """Whether "and" or a list sets it beside an earlier result."""
    since = list(takewhile(lambda other: other.kind not in RESULTS, passage.preceding(term)[::-1]))
    line = passage.text[: term.start].rpartition("\n")[2]
    return any(other.kind in ("and", "plus") for other in since) or bool(
        re.match(r"\W*([-*•]|\d[.)]) [^:]*$", line)
    )


def claim(passage: Passage, found: list[Mention]) -> None:
    for mention in sorted(found, key=lambda mention: min(term.start for term in mention.terms)):
        nouns = [term for term in mention.terms if term.kind == mention.kind] or mention.terms
        passage.mark(mention.terms, mention.kind)
        passage.claim(nouns, mention.kind, mention.facts, mention.key)
    passage.mark(passage.unclaimed("emitter"), SOURCE)
