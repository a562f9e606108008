"""From a clause to typed edits. Each of its words plays a part in one, or is asked about."""

import re
from collections.abc import Iterator

from deckwright.request.vocabulary import Term
from deckwright.transport.edit.reading import amounts, holding
from deckwright.transport.edit.reading.clauses import AMOUNTS, NAMES, STATES, SUBSTANCES, Clause
from deckwright.transport.edit.reading.gist import Gist, UnreadError
from deckwright.transport.edit.reading.terms import BREAKS
from deckwright.transport.spec import DeckEdit

# The kinds of term that may stand in a clause.
_READ = (
    *("to", "from", "by", "of", "in", "with", "at", "on", "equals", "bracket", "between", "instead", "was"),
    *("axis", "way", "anchor", "per_nucleon", "total", "mono", "pronoun", "particles", "rest", "listed"),
    *("verb", "what", "more", "keyword", "accordingly", "cover", "whole", "only", *STATES, *NAMES, *AMOUNTS),
)
_OF_SUBSTANCE = {"particle": "particle", "nuclide": "particle", "named": "nuclide"}
_ADDS = re.compile(r"\b(?:add|include|append|insert|another)\b", re.I)
_BESIDES = re.compile(r"\b(?:also|too|as well)\b", re.I)


def edits_of(clause: Clause) -> list[DeckEdit]:
    several = next((term for term in clause.all("axis") if isinstance(term.value, tuple)), None)
    if not several:
        return list(_read(Gist(clause)))
    found: list[DeckEdit] = []
    for letter in several.value:
        several.value = letter
        found += _read(Gist(clause))
    return found


def _read(gist: Gist) -> Iterator[DeckEdit]:
    clause = gist.clause
    if stray := [term for term in clause.own if term.kind not in _READ]:
        raise UnreadError(f'I could not place "{gist.quote(stray)}". Say it another way.', stray)
    if "meV" in gist.said:
        raise UnreadError(
            "Is meV meant as MeV? If not, give it in eV.", None, gist.said.replace("meV", "MeV")
        )
    if not clause.new and (following := list(holding.following(gist))):
        yield from following
        return
    if "keep" in clause.verbs and re.search(r"\bsame\b.* as \b(?!before|it|now)", gist.said, re.I):
        raise UnreadError(f'Give the value in place of "{gist.said}".')
    if "keep" in clause.verbs and (binning := holding.kept_binning(gist)):
        yield binning
        return
    if "keep" in clause.verbs and not clause.new:
        for thing in clause.things:
            yield from holding.kept(Gist(Clause(clause.passage, thing)) if clause.things[1:] else gist)
        return
    if "keep" in clause.verbs and (clause.all("factor", "percent", "more", "by", "to", "span")):
        raise UnreadError(f'Does "{gist.said}" ask for a change, or for none?')
    if not clause.all(*AMOUNTS) and (heading := _heading(gist)):
        yield heading
        return
    if not gist.giver.new:
        raise UnreadError(f'"{gist.said}" gives no new value. What should it be?')
    for term in gist.giver.new:
        if term.kind in AMOUNTS:
            yield from amounts.edits(gist, term)
        elif gist.giver is clause:
            yield _worded(gist, term)
    idle = [
        term
        for term in clause.all("axis", "way", "anchor", "rest", "mono", "cover", "whole", "only")
        if term.kind not in gist.used
    ]
    idle += [term for term in clause.old if "was" not in gist.used]
    if idle or set(gist.whats) - gist.used:
        words = idle or [term for term in clause.all("what") if term.value not in gist.used] or clause.own
        raise UnreadError(f'I could not place "{gist.quote(words)}" in "{gist.said}". Say it another way.')


def _heading(gist: Gist) -> DeckEdit | None:
    """As in "point the beam along -z" and "reverse the beam"."""
    clause = gist.clause
    ways = [term.value for term in clause.all("way", "reverse")]
    if len(ways) != 1 or not clause.all("source") or gist.whats or "move" in clause.verbs:
        return None
    known = ways[0] is None or ways[0][0] in "xyz"
    plain = all(term.kind == "reverse" for term in clause.new)
    return gist.edit("direction", value=ways[0] or "reverse") if known and plain else None


def _worded(gist: Gist, term: Term) -> DeckEdit:
    if term.kind == "isotropic":
        return gist.edit("isotropic", value="all")
    if term.kind == "pointlike":
        if stray := gist.clause.all("unknown"):
            raise UnreadError(f'I could not place "{gist.quote(stray)}". Say it another way.', stray)
        is_point = "point" in gist.quote([term]).lower()
        return DeckEdit(what="radius", part="source", value=0, detail="point" * is_point)
    if term.kind == "reverse":
        raise UnreadError(f'I could not place "{gist.quote([term])}". Say it another way.', [term])
    if term.kind == "scale":
        gist.used |= {"bins", "bin_width", "range"}
        return gist.edit("scale", value=term.value, axis=gist.mesh_axis("number"))
    if sum(each.kind in SUBSTANCES for each in gist.clause.new) > 1:
        raise UnreadError(f'"{gist.said}" names several things to change to. Which one is meant?')
    what = _OF_SUBSTANCE.get(term.kind, "material")
    if gist.clause.all("source") and term.kind in ("material", "unknown") and "material" not in gist.whats:
        raise UnreadError(f'Which particle is "{gist.quote([term])}"? Write an ion like C-12.', [term])
    if term.kind == "mat_ref":
        number, *names = term.value
        if any(isinstance(each, int) for each in names):
            raise UnreadError(f'"{gist.said}" names several things to change to. Which one is meant?')
        return gist.edit(what, value=f"material {number}", detail="".join(names))
    if what == "particle" and gist.clause.all("only"):
        gist.used.add("only")
        edit = gist.edit(what, value=term.value, detail="only")
        return edit.model_copy(update={"part": "tally"})
    edit = gist.edit(what, value=term.value)
    if edit.part == "source" and _is_further(gist):
        raise UnreadError(f'I cannot add a source. If "{gist.said}" replaces the present one, say "use ...".')
    return edit


def _is_further(gist: Gist) -> bool:
    """After another edit, or before one, "also" only joins the two."""
    passage, own = gist.clause.passage, gist.clause.own
    alone = all(term in own or term.kind in BREAKS for term in passage.terms)
    return bool(_ADDS.search(gist.said) or (alone and _BESIDES.search(passage.text)))
