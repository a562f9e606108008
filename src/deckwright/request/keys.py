"""Keys as a config file has them: `beam_energy_GeV = 6500`, `thickness (cm): 4`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckwright.request.quantities import quantity_at
from deckwright.request.tokens import Token
from deckwright.request.vocabulary import Vocabulary

_JOINS = (",", "and", "to", "-", "..", "x", "×")
_CLOSING = {"(": ")", "[": "]"}


def spell_out(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """The tokens with each key as words, and its unit behind its value."""
    unknown = {term.start for term in vocabulary.terms(tokens) if term.kind == "unknown"}
    words = [
        part
        for token in tokens
        for part in (_parts(token, vocabulary) if token.start in unknown else [token])
    ]
    return _with_units_moved(words, vocabulary)


def _parts(token: Token, vocabulary: Vocabulary) -> list[Token]:
    """A name with a part that means nothing here, such as a model's parameter, stays whole."""
    if not re.fullmatch(
        r"\w+_\w+|[a-z]{3,}(?:[A-Z][a-z]{2,})+", token.text
    ) or token.end - token.start != len(token.text):
        return [token]
    parts = [
        Token(
            "hyphen" if part[0] == "_" else "word",
            part[0],
            token.start + part.start(),
            token.start + part.end(),
            token.glued or part.start() > 0,
        )
        for part in re.finditer(r"_|[^_]+" if "_" in token.text else r"[A-Z]?[a-z]+", token.text)
    ]
    return [token] if any(term.kind == "unknown" for term in vocabulary.terms(parts)) else parts


def _with_units_moved(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    dropped: set[int] = set()
    added: dict[int, list[Token]] = {}
    for opening, unit_end, sign in _units_in_keys(tokens, vocabulary):
        last = sign + 1 + (tokens[sign + 1].text in ("[", "from"))
        while [each.kind for each in tokens[last + 2 : last + 3]] == ["number"] and (
            tokens[last + 1].text in _JOINS
        ):
            last += 2
        value = quantity_at(tokens, last, vocabulary.units) if last < len(tokens) else None
        if value and value.dimension == "number":
            number = tokens[value.end - 1]
            dropped.update(range(opening, sign))
            added[value.end - 1] = [
                replace(part, start=number.start, end=number.end) for part in tokens[opening + 1 : unit_end]
            ]
    return [
        each
        for index, token in enumerate(tokens)
        if index not in dropped
        for each in (token, *added.get(index, ()))
    ]


def _units_in_keys(tokens: list[Token], vocabulary: Vocabulary) -> Iterator[tuple[int, int, int]]:
    """For each: the place of what introduces the unit, the unit's end, and the place of the `:` or `=`."""
    for index, token in enumerate(tokens[1:-3], 1):
        if token.lower in ("_", "in", *_CLOSING) and (unit := vocabulary.units.at(tokens, index + 1, False)):
            closing = [_CLOSING[token.text]] if token.text in _CLOSING else []
            end = unit.end + 2 * any(each.lower in ("/", "per") for each in tokens[unit.end :][:1])  # MeV/u
            sign = end + len(closing)
            written = [each.text for each in tokens[end : sign + 1]]
            if written in ([*closing, ":"], [*closing, "="]) and sign + 1 < len(tokens):
                yield index, end, sign
