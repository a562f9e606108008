"""A text being read. Readers find patterns of terms in it and claim them; what nobody claims is open."""

import copy
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from deckwright.request import keys, typos
from deckwright.request.questions import Objections
from deckwright.request.sweeps import Choice, Sweep
from deckwright.request.tokens import Token, tokenise
from deckwright.request.vocabulary import Term, Vocabulary
from deckwright.schema import Strict

# The owners of words that no field has.
QUESTIONED, REFUSED, UNUSED = "questioned", "refused", "unused"
_CLAIMED = "claimed"
_REACH = 60  # terms; it keeps the cost of an endless sentence linear
_symbols: dict[str, str] = {}

Extent = tuple[int, int]  # where a stretch of the text starts and ends


class Claim(Strict):
    """The user's words give `value` to `field`. A field with many entries tells them apart by `key`."""

    field: str
    key: str = ""
    value: Any
    quote: str
    passage: int  # later passages have higher numbers


@dataclass(frozen=True)
class Match:
    terms: list[Term]
    groups: dict[str, list[Term]]

    def __getitem__(self, name: str) -> Term:
        return self.groups[name][-1]

    def __contains__(self, name: str) -> bool:
        return bool(self.groups[name])

    def all(self, *kinds: str) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds]


class Passage:
    def __init__(self, text: str, vocabulary: Vocabulary, before: Sequence[Claim] = ()) -> None:
        self.earlier = {claim.field: claim.value for claim in before}  # what an answer can build on
        self.earlier_claims = before
        self.earlier_quotes = [claim.quote for claim in before]
        self.number = max((claim.passage + 1 for claim in before), default=0)
        self.text = text
        self.vocabulary = vocabulary
        self.tokens, mended = _tokens(text, vocabulary)
        self._mended = {token.start: token for token in mended}
        self.unused: list[Term] = []  # what was passed over, beyond plain filler
        self.claims: list[Claim] = []
        self.objections = Objections()
        self.sweeps: list[Sweep] = []
        self.earlier_sweeps: Sequence[Sweep] = ()
        self.chosen: Mapping[str, Choice] = {}  # for each sweep, by its key; left out, its first value
        self._verbatim: list[Term] = []
        self._absorbed: list[Term] = []
        self._terms: list[Term] | None = None  # read when first needed
        self._places: dict[Term, int] = {}

    @property
    def terms(self) -> list[Term]:
        if self._terms is None:
            self._terms, self._places = self._lex(), {}
        if not self._places:
            self._terms = [term for term in self._terms if term.kind]
            self._places = {term: place for place, term in enumerate(self._terms)}
        return self._terms

    @property
    def claimed(self) -> list[Term]:
        return [term for term in [*self._absorbed, *self.terms] if term.field]

    @property
    def free_tokens(self) -> list[Token]:
        """The tokens outside every verbatim term."""
        return [token for taken, run in self._runs() if not taken for token in run]

    def take_verbatim(self, terms: Sequence[Term]) -> None:
        """Lift names and formal syntax out of the prose, so that they are not read as words too.

        This comes before any claim, because the text around them is read afresh.
        """
        if terms:
            self._verbatim += terms
            self._terms = None

    def pass_over(self, spans: Iterable[Extent]) -> None:
        """Take out stretches that ask for nothing. Like `take_verbatim`, this comes before any claim."""
        taken = {
            place for term in self._verbatim if term.kind != "filler" for place in range(term.start, term.end)
        }
        terms = [Term("filler", None, *span) for span in spans if taken.isdisjoint(range(*span))]
        self.unused += terms
        self.take_verbatim(terms)

    def all_terms(self) -> Iterator[Term]:
        """The terms as first read, with the filler among them."""
        for taken, run in self._runs():
            yield from [taken] if taken else self.vocabulary.terms(run)

    def spelling(self, term: Term) -> str:
        """Its words in lower case, with a slip mended."""
        mended = self._mended.get(term.start)
        text = mended.text if mended and mended.end == term.end else self.quote([term])
        return text.lower().replace("’", "'")

    @property
    def slips(self) -> list[tuple[str, str]]:
        """Each mistyped word that was read, and what it was read as."""
        free = set(self.free_tokens)
        return [
            (self.text[each.start : each.end], each.text) for each in self._mended.values() if each in free
        ]

    def seen_with(self, vocabulary: Vocabulary, again: Sequence[str] = ()) -> "Passage":
        """The same words with other meanings, to search in. Idle words of some kinds are seen `again`."""
        view = copy.copy(self)
        view._verbatim = [
            term
            for term in self._verbatim
            if term.kind not in ("filler", "article") or vocabulary.kind_of(self.spelling(term)) not in again
        ]
        view.vocabulary = vocabulary
        view._terms, view._places = view._lex(), {}  # now, as this passage may yet change
        return view

    def as_written(self) -> "Passage":
        """With the words that were passed over back in their places, to search in."""
        view = copy.copy(self)
        view.unused, view._verbatim = [], [term for term in self._verbatim if term not in self.unused]
        view._terms = None
        return view

    def replace(self, stand_ins: Sequence[Term], aside: Mapping[Term, str]) -> None:
        """Put terms in the place of the words that they span, and take out words that belong to a field."""
        self._absorbed += [replace(term, field=field) for term, field in aside.items()]
        self.take_verbatim([*(Term("article", None, term.start, term.end) for term in aside), *stand_ins])

    def find(self, pattern: str) -> Iterator[Match]:
        """Matches among the unclaimed terms.

        A pattern is a regular expression over kinds of term, with `<name ...>` for a named part:
        `seed <value number>`. Skippable terms may stand before any part that is not marked with `~`.
        """
        terms = self.terms
        encoded = "".join([_symbol(_CLAIMED if term.field else term.kind) for term in terms])
        for found in _compile(pattern, self.vocabulary.skippable).finditer(encoded):
            matched = terms[slice(*found.span())]
            while matched[1:] and matched[0].kind in self.vocabulary.skippable - _insisted_on(pattern):
                del matched[0]
            yield Match(matched, {name: terms[slice(*found.span(name))] for name in found.groupdict()})

    def unclaimed(self, *kinds: str) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds and not term.field]

    def claims_on(self, *fields: str) -> list[Claim]:
        return [claim for claim in self.claims if claim.field in fields]

    def kind_before(self, term: Term) -> str | None:
        """The kind of the term just before this one, or None at the start of a sentence."""
        return next((other.kind for other in self.preceding(term)[-1:]), None)

    def kind_after(self, term: Term) -> str | None:
        return next((other.kind for other in self.following(term)[:1]), None)

    def preceding(self, term: Term) -> list[Term]:
        """The terms shortly before this one in its sentence."""
        terms, place = self.terms, self._places[term]
        return [other for other in terms[max(place - _REACH, 0) : place] if other.sentence == term.sentence]

    def following(self, term: Term) -> list[Term]:
        terms, place = self.terms, self._places[term]
        return [other for other in terms[place + 1 : place + _REACH] if other.sentence == term.sentence]

    def fuse(self, terms: Sequence[Term], kind: str, value: Any) -> Term:
        """Make one term of neighbouring ones. It still has to be claimed."""
        first, *rest = terms
        first.kind, first.value, first.end = kind, value, terms[-1].end
        for term in rest:
            term.kind = ""
        self._places = {}
        return first

    def quote(self, terms: Sequence[Term]) -> str:
        return self.text[min(term.start for term in terms) : max(term.end for term in terms)]

    def claim(self, terms: Sequence[Term], field: str, value: Any, key: str = "") -> None:
        self.claims.append(
            Claim(field=field, key=key, value=value, quote=self.quote(terms), passage=self.number)
        )
        self.mark(terms, field)

    def mark(self, terms: Sequence[Term], field: str) -> None:
        """Account for words that belong to a field without giving it a value."""
        for term in terms:
            term.field = term.field or field

    def absorb(self, terms: Sequence[Term], field: str) -> None:
        """Mark words and take them out of the way, so that patterns match across them."""
        self.mark(terms, field)
        self._absorbed += [replace(term) for term in terms]
        for term in terms:
            term.kind = ""
        self._places = {}

    def ask(
        self, terms: Sequence[Term], text: str, choices: list[str] | None = None, about: str = ""
    ) -> None:
        self.objections.ask(text, self.quote(terms), choices, about)
        self.mark(terms, QUESTIONED)

    def refuse(self, terms: Sequence[Term], code: str, text: str | None = None) -> None:
        self.objections.refuse(code, f'"{self.quote(terms)}": {text or self.vocabulary.refusals[code]}')
        self.mark(terms, REFUSED)

    def _runs(self) -> Iterator[tuple[Term | None, list[Token]]]:
        owners = {place: term for term in self._verbatim for place in range(term.start, term.end)}
        for taken, run in groupby(self.tokens, lambda token: owners.get(token.start)):
            yield taken, list(run)

    def _lex(self) -> list[Term]:
        """The terms that carry meaning, numbered by sentence. A list under a heading is one sentence."""
        terms: list[Term] = []
        sentence, after_filler, listing = 0, False, False
        for term in self.all_terms():
            if term.kind in ("filler", "article"):
                after_filler |= term.kind == "filler"
                continue
            if term.kind in ("line", "item"):
                heading = self.text[: term.start].rstrip().endswith(":")
                listing = term.kind == "item" and (listing or heading)
                if heading:
                    continue
                term.kind = "comma" if listing else "stop"
            term.sentence, term.after_filler = sentence, after_filler
            sentence += term.kind == "stop"
            after_filler = False
            terms.append(term)
        return terms


@lru_cache(maxsize=64)
def _tokens(text: str, vocabulary: Vocabulary) -> tuple[Sequence[Token], Sequence[Token]]:
    return typos.mend(keys.spell_out(tokenise(text), vocabulary), vocabulary)


@cache
def _insisted_on(pattern: str) -> set[str]:
    """The kinds marked with `~`. They are part of a match even at its start, though they could be skipped."""
    return set(re.findall(r"~(\w+)", pattern))


@cache
def _symbol(kind: str) -> str:
    """Each kind of term is one character, so that `re` can do the matching."""
    return _symbols.setdefault(kind, chr(0xE000 + len(_symbols)))


@cache
def _compile(pattern: str, skippable: frozenset[str]) -> re.Pattern[str]:
    skip = f"[{''.join(map(_symbol, sorted(skippable)))}]{{0,4}}?"
    translated, tight = [], [False]  # for each open bracket, whether skipping is off inside it
    for mark, part in re.findall(r"(~?)(<\w+|\(\?<?[=!]|[a-z_]+|\{[\d,]+\}|\S)", pattern):
        if part[0] in "<(":
            translated.append(f"(?P{part}>" if part[0] == "<" else "(?:" if part == "(" else part)
            tight.append(tight[-1] or bool(mark) or part.startswith("(?<"))
        elif part in ">)":
            translated.append(")")
            tight.pop()
        elif part[0].isalpha():
            translated.append(_symbol(part) if mark or tight[-1] else f"(?:{skip}{_symbol(part)})")
        else:
            translated.append(part)
    return re.compile("".join(translated))
