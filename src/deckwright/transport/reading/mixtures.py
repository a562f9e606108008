"""Materials given by mass fractions. Each becomes one material term, whose value is {part: fraction}."""

from deckwright.request import lexicon
from deckwright.request.passage import Match, Passage
from deckwright.request.questions import UNREAD, rewording

_SHARE = "(percent|mass_percent|number)"
_AND = "(comma|and|plus){0,2}"
_HEAD = "(mixture ~(of|equals|bracket)?)? (by_mass ~(of|equals|bracket|comma){0,2})?"
_TAIL = "(~(comma|bracket|in)? ~by_mass)? ~bracket? ~mixture?"
_TOLERANCE = 0.005


def fuse(passage: Passage) -> None:
    share_first = f"~{_SHARE} ~by_mass? ~of? ~material"
    name_first = f"~material ~(equals|bracket)? ~{_SHARE} ~bracket?"
    for part in (share_first, name_first):
        for match in passage.find(f"{_HEAD} ~({part} ({_AND} {part})+) {_TAIL}"):
            _fuse(passage, match, [share.value for share in match.all("percent", "mass_percent", "number")])
    for match in passage.find(
        f"material ~(with|plus|relation) ~<share percent|mass_percent> ~by_mass? ~of? ~material {_TAIL}"
    ):
        _fuse(passage, match, [100 - match["share"].value, match["share"].value])
    # In "concrete (H 1%, O 53%, ...)" the name only labels the fractions.
    for match in passage.find("<label material> ~(bracket|equals|comma|of|with){0,2} ~<parts blend>"):
        if not (match.all("comma") and not match.all("bracket", "equals", "of", "with")):
            passage.fuse(match.terms, "material", match["parts"].value | {"": match["label"].value})
    for match in passage.find(
        "(?<=of|length|dimension|equals) ~<label unknown> ~(bracket|equals|comma)? ~<parts blend>"
    ):
        if (
            (label := match["label"].value).isascii()
            and label.isalpha()
            and lexicon.class_of(label) != lexicon.MATTERS
        ):
            passage.fuse(match.terms, "material", match["parts"].value | {"": label[:40]})
    for term in passage.unclaimed("blend"):
        passage.fuse([term], "material", term.value)


def _fuse(passage: Passage, match: Match, shares: list[float]) -> None:
    names, whole = [term.value for term in match.all("material")], sum(shares)
    quote = passage.quote(match.terms)
    if not match.all("by_mass", "mass_percent"):
        if not match.all("number"):
            choice = f'replace "{quote}" with "{quote} by mass"'
            passage.ask(match.terms, "Are these fractions by mass? Only those can be used.", [choice], UNREAD)
    elif (
        min(abs(whole - 1), abs(whole / 100 - 1)) > _TOLERANCE
        or min(shares) <= 0
        or len(set(names)) < len(names)
    ):
        text = f"These fractions add up to {whole:g}. Name each part once, so that they make 1 or 100%."
        passage.ask(match.terms, text, [rewording(quote)], UNREAD)
    else:
        fractions = {name: round(share / whole, 9) for name, share in zip(names, shares, strict=True)}
        passage.fuse(match.terms, "blend", fractions)
