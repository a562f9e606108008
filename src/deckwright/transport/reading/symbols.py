"""Letters and signs whose meaning follows from what stands beside them."""

import re
from collections.abc import Iterator

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.reading.measures import INCH

_AMBIENT = re.compile(r"(?:\\dot\s*\{?\s*H\s*\}?|[HḢ]\u0307?)\s*\^?\{?(?:[*∗⁎]|\\ast|\\star)\}?\s*\(10\)")
_VARIABLE = re.compile(r"\\?(?:[A-Za-zΦφΨψ]|[Pp][hs]i|ell)(?:_\S+|[\d₀-₉])?")
_LETTER = "~<letter unknown|histories|energy_word|dimension>"
_ENERGY = "(energy|nucleon_energy)"
_AXES = {"r": "radius", "z": "depth"}
_D_OF = {"cylinder": "diameter", "sphere": "diameter", "slab": "thickness"}
_METRES_PER_MILLION = 1e-4  # in cm


def lift(passage: Passage) -> None:
    for found in (
        _ambient,
        _rates,
        _order_of_sides,
        _planes,
        _decimals,
        _inches,
        _metres,
        _phi,
        _variables,
        _letter_d,
        _letters,
        _before_particles,
        _radii,
        _inner_and_outer,
        _numbers,
        _made,
        _let,
        _steps,
        _slips,
    ):
        passage.take_verbatim(list(found(passage)))


def _ambient(passage: Passage) -> Iterator[Term]:
    return (Term("quantity", "ambient_dose", *match.span()) for match in _AMBIENT.finditer(passage.text))


def _rates(passage: Passage) -> Iterator[Term]:
    rates = re.finditer(r"\\dot\s*\{[DE]\}|[ḊĖ]|\\dot(?= [DE]\b)", passage.text)
    return (Term("measure", "time", *match.span()) for match in rates)


def _order_of_sides(passage: Passage) -> Iterator[Term]:
    for pattern in passage.vocabulary.own["order_of_sides"]:
        for match in re.finditer(pattern, passage.text, re.I):
            if re.search(r"\d ?(?:[cm]m)? ?[x×]|\\times", passage.text):
                yield Term("filler", None, *match.span())


def _variables(passage: Passage) -> Iterator[Term]:
    """The letter in "thickness d = 4 cm" adds nothing, nor does one whose value can be only one thing."""
    letter = "~<letter unknown|histories|dimension|times|energy_word>"
    for pattern in (
        f"(?<=dimension|away|density_word|strength|spread|bins|energy_word) ~of? {letter} (?=~equals)",
        f"{letter} (?=~equals ~(activity|current|density|rate "
        "| number ~(histories|particle|ion|bins|measure)))",
        "~<letter unknown|times> (?=~equals ~length ~(of? ~material|from|relation|away))",
        "(?<=quantity|spectrum) ~<letter unknown> (?!~(shape|role|length|equals|dimension))",
    ):
        for match in passage.find(pattern):
            if _VARIABLE.fullmatch(passage.quote([term := match["letter"]])):
                yield Term("article", None, term.start, term.end)
    for match in passage.find(f"{letter} (?=~equals ~{_ENERGY})"):
        if re.match(r"[TK](?![a-z])", passage.quote([term := match["letter"]])):
            yield Term("energy_word", None, term.start, term.end)


def _phi(passage: Passage) -> Iterator[Term]:
    """ "φ10 cm" is a diameter."""
    for match in re.finditer(
        r"[φΦϕ] ?=? ?(\d+(?:\.\d+)?)(?: ?([cm]m)\b|(?= ?[x×] ?[\d.]+ ?([cm]m)\b))", passage.text
    ):
        size = float(match[1]) * {"cm": 1, "mm": 0.1}[match[2] or match[3]]
        yield Term("size", {"diameter": round(size, 9)}, *match.span())


def _letter_d(passage: Passage) -> Iterator[Term]:
    """ "d = 70 mm" is a diameter beside the length of a round body, and the thickness of a slab."""
    for match in passage.find("~unknown (?=~equals ~length (?!~(from|away|relation)))"):
        term = match.terms[0]
        shapes = [other.value for other in passage.preceding(term)[-6:] if other.kind in ("shape", "outline")]
        if not shapes and [other.kind for other in passage.preceding(term)[-2:]] == ["material", "bracket"]:
            shapes = (
                ["slab"]
                if passage.following(term)[2:3] and passage.following(term)[2].kind == "bracket"
                else []
            )
        if passage.spelling(term) == "d" and shapes and (size := _D_OF.get(shapes[-1])):
            yield Term("dimension", size, term.start, term.end)


def _before_particles(passage: Passage) -> Iterator[Term]:
    """ "The passed neutrons" are those transmitted, and "how much neutrons" counts them."""
    for term in passage.unclaimed("particle"):
        lead = passage.text[: term.start]
        if word := re.search(r"(?i)\b(passed|passing) $", lead):
            yield Term("face", "forward", *word.span(1))
        elif (word := re.search(r"(?i)\b(how much) (?:of )?$", lead)) and passage.spelling(term).endswith(
            "s"
        ):
            yield Term("number_of", None, *word.span(1))


def _radii(passage: Passage) -> Iterator[Term]:
    """ "Inner and outer radii of 10 and 30 cm", and a shell "with radii 10 cm and 30 cm"."""
    hollow = any(term.value in ("shell", "hollow", "tube") for term in passage.unclaimed("shape"))
    for match in passage.find(
        "~(adjective (and|per))? ~dimension ~(of|equals|bracket|from|between)? "
        "~<inner number|length> ~<joint and|comma|per|to|dash> ~<outer length>"
    ):
        word, inner, outer = match.all("dimension")[0], match["inner"], match["outer"]
        both = match.terms[0].kind == "adjective" and passage.spelling(match.terms[0]) == "inner"
        listed = hollow and passage.spelling(word) in ("radii", "diameters")
        if word.value in ("radius", "diameter") and (both or listed) and not passage.unclaimed("scanning"):
            size = inner.value * outer.unit_size if inner.kind == "number" else inner.value
            yield Term("dimension", f"inner_{word.value}", match.terms[0].start, inner.start)
            yield Term("length", size, inner.start, inner.end)
            yield Term("dimension", word.value, match["joint"].start, match["joint"].end)


def _inner_and_outer(passage: Passage) -> Iterator[Term]:
    """In "10 cm inner radius and 14 cm outer", the last word is a radius too, and no wall's thickness."""
    for match in passage.find(
        "(?<=length) ~adjective (?!~(dimension|shape|role|material|length|face|surface)) "
        "| ~adjective (?=~equals? ~length (?!~(of|equals|dimension|material|shape|role)))"
    ):
        term = match.terms[0]
        if (side := passage.spelling(term)) not in ("inner", "outer"):
            continue
        near = (*passage.preceding(term), *passage.following(term))
        sizes = {str(other.value).removeprefix("inner_") for other in near if other.kind == "dimension"}
        if len(sizes := sizes & {"radius", "diameter"}) == 1:
            yield Term("dimension", "inner_" * (side == "inner") + sizes.pop(), term.start, term.end)
        else:
            yield Term("unread", None, term.start, term.end)


def _numbers(passage: Passage) -> Iterator[Term]:
    """ "The number transmitted", "the fraction that comes back"."""
    for match in passage.find("~(unknown|weights) (?=~equals? ~(face|uncollided))"):
        if passage.spelling(term := match.terms[0]) in passage.vocabulary.own["counting"]:
            yield Term("number_of", None, term.start, term.end)


def _made(passage: Passage) -> Iterator[Term]:
    """ "How many neutrons does that make?" """
    pattern = (
        r"(?i)\bhow many \w+ (?:do|does|did|will|would|can) "
        r"(?:[^.?!]|\.\d){1,60}?\b(make|produce|create|generate)\b"
    )
    return (Term("produced", None, *match.span(1)) for match in re.finditer(pattern, passage.text))


def _let(passage: Passage) -> Iterator[Term]:
    """LET by itself is no verb. It could be a spectrum or a mean, so it stays open."""
    filler = {term.start for term in passage.all_terms() if term.kind == "filler"}
    for match in re.finditer(r"\bLET\b(?!['’]S| (?:ME|US|IT|THEM|THE|A|\d))", passage.text):
        if match.start() in filler and not any(term.value == "let_spectrum" for term in passage.terms):
            yield Term("unread", None, *match.span())


def _steps(passage: Passage) -> Iterator[Term]:
    """After a spectrum, ΔE is the width of its bins."""
    for term in passage.unclaimed("unknown"):
        spectral = any(t.kind == "spectrum" or t.value == "pulse_height" for t in passage.preceding(term))
        if str(term.value).lower() == "deltae" and spectral:
            yield Term("bins", None, term.start, term.end)


def _slips(passage: Passage) -> Iterator[Term]:
    """Slips that are words themselves, where the word makes no sense, and D for the dose."""
    for match in passage.find("(?<=length|dimension|of) ~unknown | ~unknown (?=~(shape|role))"):
        if passage.spelling(term := match.terms[0]) == "led":
            yield Term("material", "lead", term.start, term.end)
        elif passage.spelling(term) == "form" and passage.kind_before(term) == "length":
            yield Term("from", None, term.start, term.end)
    for match in passage.find("(?<!particle|quantity|energy_word|face) ~spectrum"):
        if passage.spelling(term := match.terms[0]) in ("spec", "specs"):  # the spec itself
            yield Term("filler", None, term.start, term.end)
    for match in passage.find("(?<=energy) ~unknown"):  # of one energy, they are no spectrum
        if passage.spelling(term := match.terms[0]) in ("beta", "betas") and not re.match(
            r"[+⁺^]| plus", passage.text[term.end :]
        ):
            yield Term("particle", "electron", term.start, term.end)
    for match in passage.find("(?<=energy) ~times (?=~(comma|beam|on|onto)) | (?<=named|nuclide) ~unknown"):
        if (word := passage.quote(match.terms)) in ("X", "pt"):
            kind, value = ("particle", "photon") if word == "X" else ("beam_shape", "point")
            yield Term(kind, value, match.terms[0].start, match.terms[0].end)
    for match in passage.find("~unknown (?=~versus)"):
        if passage.quote(match.terms) == "D":
            yield Term("quantity", "dose", match.terms[0].start, match.terms[0].end)


def _letters(passage: Passage) -> Iterator[Term]:
    """ "120 MeV p", "n, 14 MeV", "particle: p", "n fluence". In capitals they are elements."""
    letters = passage.vocabulary.own["letters"]
    for pattern in (
        f"(?<={_ENERGY}|per_nucleon) {_LETTER} (?!~(equals|number|bins))",
        f"{_LETTER} (?=~(comma|at|bracket) ~{_ENERGY} | ~(beam|source))",
        f"(?<=thermal) {_LETTER} (?!~equals)",
        f"{_LETTER} (?=~(plus|and|per) ~particle ~(quantity|spectrum))",
        f"{_LETTER} (?=~comma ~number ~(to|dash|comma|equals) ~(number|{_ENERGY}))",
        f"^ {_LETTER} (?=~{_ENERGY} (?!~particle))",
        f"(source|beam|histories) ~equals {_LETTER} (?!~equals)",
        f"~<letter unknown|histories> (?=~(number ~(to|dash))? ~{_ENERGY} | ~face? ~(quantity|spectrum))",
    ):
        for match in passage.find(pattern):
            term = match["letter"]
            if particle := letters.get(passage.quote([term])):
                yield Term("particle", particle, term.start, term.end)


def _metres(passage: Passage) -> Iterator[Term]:
    """In capitals, "AT 2 M" and "1 M OF CONCRETE" are no millions."""
    for match in passage.find(
        "(?<=at) ~number | ~number (?=~(from|away|relation|dimension) | ~of? ~material) "
        "| ~(material|dimension|away) ~(comma|equals)? ~number (?=~(stop|comma)|$)"
    ):
        term = match.terms[-1]
        if len(match.terms) > 1 and (not passage.text.isupper() or any(passage.find("~length"))):
            continue  # with its size given, "LEAD, 2M" may count histories
        if (
            passage.quote([term]).endswith("M")
            and passage.text[term.end :][:4].upper() == passage.text[term.end :][:4]
        ):
            yield Term("length", term.value * _METRES_PER_MILLION, term.start, term.end, unit_size=100)


def _planes(passage: Passage) -> Iterator[Term]:
    """ "$r$--$z$"."""
    for match in re.finditer(r"\$([rxy])\$-{1,2}\$([yz])\$", passage.text):
        yield Term("plane", " ".join(_AXES.get(axis, axis) for axis in match.groups()), *match.span())


def _decimals(passage: Passage) -> Iterator[Term]:
    """ "1,5 m" is no list, where nothing is scanned and no other number is joined to it."""
    for match in passage.find("~number ~comma ~(length|energy|density|activity)"):
        whole, _, part = match.terms
        written = re.match(r"(\d+),(\d{1,2}) ?[^\d,]", passage.text[whole.start :])
        if (
            written
            and not passage.unclaimed("scanning")
            and not re.search(r"\d,$", passage.text[: whole.start])
        ):
            passage.objections.note(f'"{written[1]},{written[2]}" was read as {written[1]}.{written[2]}.')
            value = float(f"{float(f'{written[1]}.{written[2]}') * part.unit_size:.12g}")
            yield Term(part.kind, value, whole.start, part.end, unit_size=part.unit_size)


def _inches(passage: Passage) -> Iterator[Term]:
    """An "in" that leads to nothing is an inch: "2 in, ...", "2 in thick", "2 in of lead"."""
    for match in passage.find("(?<!times) ~number ~in (?=~(comma|stop|times|of|dimension|bracket|per)|$)"):
        number, word = match.terms
        after = passage.text[word.end :].lower()
        if passage.spelling(word) == "in" and re.match(
            r" ?([,.;)x×/]|$|(of|thick|long|high|tall|deep|across)\b|dia|wide|radius)", after
        ):
            end = word.end + bool(re.match(r"\. [a-z(]", passage.text[word.end :]))  # "6 in. thick"
            yield Term("length", number.value * INCH, number.start, end, unit_size=INCH)
