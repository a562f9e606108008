"""Nuclides, chemical formulas and ions, which no list of phrases could hold."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from deckwright.request.passage import Passage
from deckwright.request.quantities import quantity_at
from deckwright.request.tokens import Token, tokenise
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog
from deckwright.transport import materials

_WITH_BRACKETS = re.compile(r"\b(?:[A-Z][a-z]?\d*)+(?:\((?:[A-Z][a-z]?\d*)+\)\d+(?:[A-Z][a-z]?\d*)*)+")
_NAMED_FORMULA = re.compile(
    r"\b(?P<name>(?P<element>[A-Za-z]{3,})(?: [a-z]+um)? [a-z]+(?:ide|ate|ite))(?: [a-z]+)? ?[(,] ?"
    r"(?P<formula>(?:[A-Z][a-z]?\d*){2,})\b"
)
_WITH_ATOMIC_NUMBER = re.compile(
    r"\^\{(?P<mass>\d{1,3})\}_\{?\d{1,2}\}?\$?(?:\\(?:text|mathrm)\{)?(?P<symbol>[A-Z][a-z]?)\}?"
)
_CHARGE = re.compile(r"\}?\$?\^?\{?\(?([\d⁰¹²³⁴-⁹]{1,2})[+⁺]\)?\}?")
_NUCLIDE = re.compile(
    r"(?P<element>[A-Za-z]+)-?(?P<mass>\d{1,3})|\^?(?P<before>\d{1,3})-?(?P<symbol>[A-Z][a-z]?)"
)


@cache
def _elements() -> dict[str, dict[str, Any]]:
    """By name and by symbol, in lower case."""
    entries = catalog("transport/materials")["entries"].values()
    return {
        name.lower(): entry
        for entry in entries
        if "symbol" in entry
        for name in (entry["symbol"], *entry["names"])
    }


def lift(passage: Passage) -> None:
    formulas = (match for match in _WITH_BRACKETS.finditer(passage.text) if materials.is_formula(match[0]))
    passage.take_verbatim([Term("material", match[0], *match.span()) for match in formulas])
    # Beryllium, where "be" could not be a verb.
    symbols = re.finditer(
        r"(?<=[a-z%] )Be\b|\bBe(?=[ ,(]+\d[\d.]* ?[cmµμu]m\b)|(?<=[:=>→] )Be\b(?! [a-z])", passage.text
    )
    passage.take_verbatim([Term("material", "beryllium", *match.span()) for match in symbols])
    # Among mass fractions, H is no height and N no count.
    if passage.unclaimed("by_mass", "mass_percent"):
        letters = re.finditer(
            r"\b[HNYI]\b(?=[ :=(]{1,3}\d[\d.]*\s?(?:%|wt|[,;)]|and|$|\.\s))|(?<=[\d%] )[HNY]\b", passage.text
        )
        passage.take_verbatim(
            [Term("material", materials.find(match[0]), *match.span()) for match in letters]
        )
    cans = re.finditer(r"(?<=[a-z] )can(?=[.,;)]|$| of \d)", passage.text)
    passage.take_verbatim(
        [Term("shape", "casing", *match.span()) for match in cans if _after_material(passage, match)]
    )
    passage.take_verbatim(list(_spaced_nuclides(passage)))
    passage.take_verbatim(list(_nuclides(passage, passage.free_tokens)))
    passage.replace([], dict.fromkeys(_charges(passage), "particle"))
    passage.take_verbatim(
        [Term("material", "tungsten", *m.span()) for m in re.finditer(r"\bW(?= /)", passage.text)]
    )
    passage.take_verbatim(list(_symbols(passage)))
    _lift_compounds(passage)


def _spaced_nuclides(passage: Passage) -> Iterator[Term]:
    """ "Carbon 12 ions", and a nuclide with its atomic number below its mass."""
    for written in _WITH_ATOMIC_NUMBER.finditer(passage.text):
        if name := _nuclide(written["mass"] + written["symbol"]):
            yield Term("nuclide", name, *written.span())
    for match in passage.find(
        "~material ~number (?=~(ion|beam|source|at|with|comma|of|energy|nucleon_energy))"
    ):
        near = (*passage.preceding(match.terms[0])[-2:], *passage.following(match.terms[1])[:3])
        name = _nuclide("".join(passage.quote([term]) for term in match.terms))
        if name and any(
            term.kind in ("ion", "beam", "source", "nucleon_energy", "per_nucleon") for term in near
        ):
            yield Term("nuclide", name, match.terms[0].start, match.terms[1].end)


def _lift_compounds(passage: Passage) -> None:
    """In "gadolinium oxide (Gd2O3)", the name only reads out the formula."""
    for match in _NAMED_FORMULA.finditer(passage.text):
        element = _elements().get(match["element"].lower())
        formula = match["formula"]
        if element and materials.is_formula(formula) and formula.startswith(element["symbol"]):
            name = Term("material", materials.find(formula) or formula, *match.span("name"))
            passage.replace([name], {Term("material", formula, *match.span("formula")): "body"})


def _charges(passage: Passage) -> Iterator[Term]:
    """The 6+ of a carbon ion says what holds anyway: it is fully stripped."""
    symbols = list(dict.fromkeys(entry["symbol"] for entry in _elements().values()))
    for term in passage.unclaimed("nuclide"):
        if match := _CHARGE.match(passage.text, term.end):
            charge = int(unicodedata.normalize("NFKC", match[1]))
            if charge == symbols.index(term.value.partition("-")[0]) + 1:
                yield Term("article", None, *match.span())


def _symbols(passage: Passage) -> Iterator[Term]:
    """Beside a size or a shape, "Pb" is no verb, and in a text in capitals "CU" is no trade name."""
    for match in passage.find(
        "(?<=length|dimension|of|in) ~unknown "
        "| ~unknown (?=~(comma|equals)? ~(shape|outline|role|length|number))"
    ):
        word = str((term := match.terms[0]).value)
        if word == "pt" and passage.kind_before(term) in ("named", "nuclide"):
            continue  # a point
        if len(word) == 1 and re.match(r"\$? ?= ?[^%]{0,8}$", passage.text[term.end :][:11]):
            continue  # a variable
        one_case = (passage.text.isupper() and word != "PU") or word.islower() or not word.isalpha()
        if known := materials.find(word) if word.istitle() else one_case and _any_case().get(word.lower()):
            yield Term("material", known, term.start, term.end)


@cache
def _any_case() -> dict[str, str | None]:
    """The catalog's symbols and formulas in lower case. A single letter is too little."""
    entries = catalog("transport/materials")["entries"].values()
    written = (entry.get("symbol") or entry.get("formula") or "" for entry in entries)
    return {each.lower(): materials.find(each) for each in written if len(each) > 1}


def _after_material(passage: Passage, match: re.Match[str]) -> bool:
    return bool(materials.find(passage.text[: match.start()].split()[-1]))


def _nuclides(passage: Passage, tokens: Sequence[Token]) -> Iterator[Term]:
    index = 0
    while index < len(tokens):
        end = index + 1
        while end < min(index + 4, len(tokens)) and tokens[end].glued:
            end += 1
        known = passage.vocabulary.phrases.at(tokens, index)
        for stop in range(end, index, -1):
            name = _nuclide("".join(token.text for token in tokens[index:stop]))
            measure = quantity_at(tokens, index, passage.vocabulary.units) or quantity_at(
                tokens, stop - 1, passage.vocabulary.units
            )
            counts = measure and (measure.dimension != "number" or tokens[stop - 1].text == "K")
            if name and not counts and not (known and known.end >= stop):
                yield Term("nuclide", name, tokens[index].start, tokens[stop - 1].end)
                index = stop - 1
                break
        index += 1


def _nuclide(text: str) -> str | None:
    """ "carbon-12", "C12" and "12C" are C-12. "H2" and "N2" are molecules."""
    if not (match := _NUCLIDE.fullmatch(text)) or re.fullmatch(r"[HNOF]2", text):
        return None
    element = _elements().get((match["element"] or match["symbol"]).lower())
    mass = int(match["mass"] or match["before"])
    # Calcium-48 lies furthest from its element's weight.
    exists = element and abs(mass - element["weight"]) <= max(2.5 + 0.1 * element["weight"], 8 * (mass == 48))
    return f"{element['symbol']}-{mass}" if element and exists and mass else None


def _is_a_formula(passage: Passage, word: str) -> bool:
    """Not a trade name such as PU or BC408, nor an alloy in percent such as W90Cu10."""
    counts = [int(count) for count in re.findall(r"\d+", word)]
    initials = (
        word.isalpha() and word.isupper() and len(word) > 1 and word not in passage.vocabulary.own["formulas"]
    )
    return materials.is_formula(word) and not initials and sum(counts) < 100


def fuse(passage: Passage) -> None:
    for term in passage.unclaimed("unknown"):
        word = str(term.value)
        if _is_a_formula(passage, word):
            passage.fuse([term], "material", materials.find(word) or word)
        elif len(word) == 2 and word in _elements():
            passage.fuse([term], "material", materials.find(word.title()))
    # "Sodium iodide (NaI)" names one thing twice.
    for match in passage.find("material (~bracket ~material ~bracket | ~material)"):
        if len({term.value for term in match.all("material")}) == 1:
            passage.fuse(match.terms, "material", match.terms[0].value)
    for match in passage.find("~material ~<word material>"):  # "eye lens tissue"
        if passage.spelling(match["word"]) == "tissue" and not match["word"].after_filler:
            passage.fuse(match.terms, "material", match.terms[0].value)
    sources = catalog("transport/sources")["entries"]
    for match in passage.find("~(nuclide|named|particle) ~ion | ~ion ~of ~nuclide"):
        passage.fuse(match.terms, "particle", match.all("nuclide", "named", "particle")[0].value)
    for match in passage.find("(?<=length|dimension|shape) ~of ~nuclide | nuclide (?=~(shape|role))"):
        text = "Materials have their natural isotopes. Name the element, or run a deck of your own."
        emits = passage.kind_after(match.terms[-1]) in ("source", "beam_shape", "beam")
        if passage.spelling(match.terms[0]) != "for" and not emits:
            passage.refuse(match.all("nuclide"), "isotope", text)
    for term in passage.unclaimed("nuclide"):
        passage.fuse([term], "named" if term.value in sources else "particle", term.value)
    for match in passage.find(
        "<what named>? ~(bracket|source)? ~<word fission> (~<also particle> ~of ~<parent named>)?"
    ):
        fissile = any(term.value == "Cf-252" for term in passage.unclaimed("named"))
        if "what" in match or "parent" in match or (fissile and "235" not in passage.quote([match["word"]])):
            passage.fuse([match["word"]], "named_word", None)
        else:
            passage.fuse([match["word"]], "named", passage.vocabulary.own["fission"])
    for match in passage.find("material (~ion | (?=~beam)) | (?<=per_nucleon|nucleon_energy) ~material"):
        name = match.terms[0].value
        ion = passage.vocabulary.phrases.at(tokenise(f"{name} ion"), 0)
        if ion and ion.meaning[0][0] == "particle":
            passage.fuse(match.terms, *ion.meaning[0])
        elif (element := _elements().get(name)) and any(
            str(term.value).startswith(element["symbol"] + "-") for term in passage.unclaimed("particle")
        ):
            passage.absorb(match.terms, "particle")  # "uranium ions (U-238)"
        elif element:
            isotope = f"{element['symbol']}-{round(element['weight'])}"
            text = f"Which isotope of {name}?"
            quote = passage.quote(match.terms)
            passage.ask(match.terms, text, [f'replace "{quote}" with "{isotope} ions"'], about="particle")
