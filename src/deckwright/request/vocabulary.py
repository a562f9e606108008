"""From tokens to terms: the words of the catalog, quantities, paths, and what is left unknown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from deckwright.request import lexicon
from deckwright.request.phrases import Phrases, alternatives
from deckwright.request.quantities import quantity_at, units
from deckwright.request.tokens import Token, alone, tokenise
from deckwright.resources import catalog

_SHORTEST_STEM = 4
_REMEMBERED = 256  # runs of tokens; a reading goes over each many times, and a scan reads once a point


@dataclass(eq=False)
class Term:
    """A stretch of the text with one meaning."""

    kind: str
    value: Any
    start: int
    end: int
    plural: bool = False
    unit_size: float = 1.0
    sentence: int = 0
    after_filler: bool = False
    field: str | None = None  # set once a reader has claimed it


class Vocabulary:
    """The shared words and one domain's."""

    def __init__(self, domain: str, scanning: bool = False) -> None:
        self.domain = domain
        self.shared = catalog("request/vocabulary")
        self.own = own = catalog(f"{domain}/vocabulary")
        self.units = units(domain)
        sizes = catalog("request/numbers")["units"] | own.get("units", {})
        self.base_units: dict[str, str] = {dimension: names["1"][0] for dimension, names in sizes.items()}
        self.skippable = frozenset({*self.shared["skippable"], *own["skippable"]})
        self.separators = {*self.shared["separating"], *own["separating"]}
        self.never_names = {"naming", *own["never_names"], *self.skippable, *self.separators}
        self.refusals: dict[str, str] = {**self.shared["refusals"], **own["refusals"]}
        self.phrases: Phrases[list[tuple[str, Any]]] = Phrases()
        for source in (self.shared, own):
            for phrase in [*source["filler"].split(), *source["filler_phrases"]]:
                self.phrases.add(phrase, [("filler", None)])
            for phrase in source.get("articles", []):
                self.phrases.add(phrase, [("article", None)])
        self._filler = {*self.shared["filler"].split(), *own["filler"].split()}
        named = {
            kind: {key: entry["names"] for key, entry in catalog(name)[table].items()}
            for kind, (name, table) in own.get("named_in", {}).items()
        }
        for table in (
            self.shared["terms"],
            named,
            own["terms"],
            catalog("request/scans") if scanning else {},
        ):
            for kind, entry in table.items():
                for value, phrases in entry.items() if isinstance(entry, dict) else [(None, entry)]:
                    for phrase in chain.from_iterable(map(alternatives, phrases)):
                        self.phrases.add(phrase, [(kind, value)])
        self._filler = {word for word in self._filler if self.kind_of(word) == "filler"}
        self._remembered = lru_cache(_REMEMBERED)(lambda tokens: list(self._read(tokens)))
        for meaning, phrases in own["short_for"].items():
            terms = [(term.kind, term.value) for term in self._read(tokenise(meaning))]
            for phrase in phrases:
                self.phrases.add(phrase, terms)

    def knows(self, word: str) -> bool:
        """Whether this single word means something in a request, or is known to mean nothing."""
        tokens = alone(word)
        return bool(self.phrases.at(tokens, 0) or quantity_at(tokens, 0, self.units))

    def kind_of(self, word: str) -> str | None:
        found = self.phrases.at(alone(word), 0)
        return found.meaning[0][0] if found else None

    def things_in(self, word: str) -> int:
        """How many particles this single word stands for."""
        found = self.phrases.at(alone(word), 0)
        return sum(kind == "particle" for kind, _ in found.meaning) if found else 0

    def spells(self, word: str) -> bool:
        """Whether this word, in lower case, is a part of some phrase or amount."""
        plural = len(word) > 3 and not word.endswith("ss") and word.removesuffix("s") in self.phrases.parts
        return plural or word in self.phrases.parts or self.is_amount(word)

    def is_amount(self, word: str) -> bool:
        numbers = catalog("request/numbers")
        if word in numbers["words"] or word in numbers["multipliers"]:
            return True
        return word in self.units.parts and bool(self.units.at(alone(word), 0, plurals=False))

    def strangeness(self, text: str) -> tuple[bool, int, int]:
        """The lower, the likelier that the text is of this domain: few unknown words, many typical ones."""
        tokens = tokenise(text)
        strays = [term.value.lower() for term in self.terms(tokens) if term.kind == "unknown"]
        unknown = sum(
            lexicon.class_of(word) in (None, lexicon.MATTERS) and not lexicon.is_a("everyday", word)
            for word in strays
        )
        decided = any(re.search(pattern, text) for pattern in self.own.get("decisive", []))
        return not decided, unknown, -sum(token.lower in self.own["typical"] for token in tokens)

    def terms(self, tokens: Sequence[Token]) -> Iterator[Term]:
        """Fresh ones each time, as readers change them."""
        for term in self._remembered(tuple(tokens)):
            yield Term(term.kind, term.value, term.start, term.end, term.plural, term.unit_size)

    def _read(self, tokens: Sequence[Token]) -> Iterator[Term]:
        index = 0
        while index < len(tokens):
            token = tokens[index]
            quantity, phrase = quantity_at(tokens, index, self.units), self.phrases.at(tokens, index)
            # In "Run 2 TeV collisions" the number belongs to its unit, not to the name of an LHC run.
            apart = phrase and not tokens[phrase.end - 1].glued
            last = quantity_at(tokens, phrase.end - 1, self.units) if phrase and apart else None
            if phrase and last and last.end > phrase.end:
                phrase = self.phrases.at(tokens[index : phrase.end - 1], 0)
                phrase = phrase and phrase._replace(end=index + phrase.end)
            if token.kind in ("path", "hyphen", "line", "item"):
                yield Term(
                    "article" if token.kind == "hyphen" else token.kind, token.text, token.start, token.end
                )
                index += 1
            elif quantity and not (phrase and phrase.end > quantity.end):
                end = tokens[quantity.end - 1].end
                yield Term(quantity.dimension, quantity.value, token.start, end, unit_size=quantity.unit_size)
                index = quantity.end
            elif phrase:
                for kind, value in phrase.meaning:
                    yield Term(kind, value, token.start, tokens[phrase.end - 1].end, phrase.plural)
                index = phrase.end
            elif unit := self.units.at(tokens, index, plurals=False):
                dimension, size = unit.meaning
                yield Term("unit", dimension, token.start, tokens[unit.end - 1].end, unit_size=float(size))
                index = unit.end
            else:
                kind = "filler" if self._is_filler_form(token.lower) else "unknown"
                yield Term(kind, token.text, token.start, token.end)
                index += 1

    def _is_filler_form(self, word: str) -> bool:
        """Such as "reported" of "report". Endings change the sense of other words: lead, leaded."""
        stems = (stem for stem in lexicon.stems(word) if len(stem) >= _SHORTEST_STEM)
        return not self._filler.isdisjoint(stems) and lexicon.class_of(word) not in (
            lexicon.MATTERS,
            "elsewhere",
        )


@cache
def vocabulary(domain: str, scanning: bool = False) -> Vocabulary:
    return Vocabulary(domain, scanning)
