"""What a clause is about: its properties, its axis and the thing that it names."""

import re
from itertools import pairwise
from typing import Any

from deckwright.request.vocabulary import Term
from deckwright.schema import did_you_mean
from deckwright.transport.edit.reading.clauses import BODY_NAMES, Clause
from deckwright.transport.edit.reading.terms import is_keyword
from deckwright.transport.spec import DeckEdit

SIZES = ("thickness", "wall", "length", "width", "height", "size", "radius", "diameter")
LENGTHS = (*SIZES, "inner_radius", "inner_diameter", "fwhm", "position")
OF_MESH = ("bins", "bin_width", "resolution", "range", "low", "high")
COUNTS = ("histories", "batches", "batch_size")
_UNITS = {"length": "cm", "energy": "MeV", "density": "g/cm3"}


class UnreadError(Exception):
    """A question about these terms, or about the whole clause, with words that could take their place."""

    def __init__(self, text: str, terms: list[Term] | None = None, *wordings: str) -> None:
        super().__init__(text)
        self.terms, self.wordings = terms or [], wordings


class Gist:
    def __init__(self, clause: Clause) -> None:
        self.clause, self.giver, self.quote = clause, clause.giver, clause.passage.quote
        self.said = self.quote(clause.own)
        self.keyword = self._keyword()
        self.whats = self._whats()
        self.used: set[str] = {"material", "particle"}  # of the whats and the kinds of qualifier

    def _keyword(self) -> Term | None:
        plain = [] if self.clause.all("what", "more") else self.clause.all("unknown")
        found = self.clause.all("keyword") + [term for term in plain if is_keyword(term.value)]
        if found[1:]:
            raise UnreadError(f'"{self.said}" names several keywords. Give each its own value.')
        return next(iter(found), None)

    def _whats(self) -> list[str]:
        """The properties that the clause names, with pairs such as "bins" and "wider" made one."""
        clause = self.clause
        found = [str(term.value) for term in clause.all("what")]
        compared = [what for term in clause.all("more") if (what := term.value[:-2])]
        found += ["range"] * bool(clause.all("cover") and clause.new and not {*found} & {"range", "high"})
        found += compared if not found or "bins" in found or compared == ["resolution"] else []
        if not found and clause.repeats and not clause.all("way", "anchor"):
            found = [what for what in Gist(clause.repeats).whats if what in (*SIZES, *OF_MESH)]
        if clause.all("tally", "path") or set(found) & set(OF_MESH):  # "depth" is then an axis
            found = [what for what in found if what != "thickness"]
        counts = any((one.kind, other.kind) == ("number", "particle") for one, other in pairwise(clause.own))
        if (clause.all("particles") or counts) and any(
            term.kind in ("number", "factor", "percent") for term in self.giver.new
        ):
            found += [] if set(found) - {"batch_size"} else ["histories"]
        if clause.all("tally", "path") and "position" in found and "start" in self.said.lower():
            found[found.index("position")] = "low"
        if "move" in clause.verbs and compared == found == ["thickness"] and "deeper" in self.said.lower():
            found = []
            (deeper,) = clause.all("more")
            deeper.kind, deeper.value = "way", "beam +"
        radial = [term for term in clause.all("axis") if term.value == "r"]
        if radial and not found and not clause.all("tally", "path", "cover"):  # "r = 20 cm"
            radial[0].kind, radial[0].value, found = "what", "radius", ["radius"]
        if clause.all("tally") and found == ["size"]:
            raise UnreadError("Is the size of a mesh its range, its number of bins, or the width of a bin?")
        for pair, one in [
            ({"bins", "width"}, "bin_width"),
            ({"bins", "size"}, "bin_width"),
            ({"bins", "resolution"}, "resolution"),
            ({"range", "low"}, "low"),
            ({"range", "high"}, "high"),
            ({"histories", "batch_size"}, "batch_size"),
        ]:
            if pair <= set(found):
                found = [what for what in found if what not in pair] + [one]
        return list(dict.fromkeys(found))

    def anchor(self) -> str:
        self.used.add("anchor")
        if not (anchor := next(iter(self.clause.all("anchor")), None)):
            return ""
        # "Move the back face of the slab" moves only that.
        alone = anchor.value in ("front", "back") and all(
            anchor.start < term.start for term in self.clause.names
        )
        return str(anchor.value) + " alone" * (alone and "keep" not in self.clause.verbs)

    def sense(self) -> int | None:
        signs = {{"up": "+", "down": "-"}.get(verb) for verb in self.clause.verbs} - {None}
        signs |= {term.value[-1] for one in (self.clause, self.giver) for term in one.all("more", "way")}
        if len(signs) > 1:
            raise UnreadError(f'Does "{self.said}" ask for more or for less?')
        return {"+": 1, "-": -1}.get(next(iter(signs), None) or "")

    def mesh_axis(self, dimension: str) -> str | None:
        axes = {str(term.value) for term in self.clause.all("axis")}
        axes |= {"e"} if "energy" in self.whats or dimension == "energy" else set()
        axes |= {"beam"} if "thickness" in [term.value for term in self.clause.all("what")] else set()
        self.used |= {"axis", "energy", "thickness"}
        if len(axes) > 1 or (dimension == "length" and axes & {"e", "t"}):
            raise UnreadError(f'Which one axis of the mesh does "{self.said}" change?')
        return next(iter(axes), "space" if dimension == "length" else None)

    def edit(self, what: str, **fields: Any) -> DeckEdit:
        part, of = self._subject(self.clause.namer, what)
        return DeckEdit.model_validate({"what": what, "part": part, "of": of, **fields})

    def unplaced(self, term: Term) -> UnreadError:
        known = self.clause.passage.vocabulary.phrases.words()
        hints = (did_you_mean(each.value.lower(), known, 0.8) for each in self.clause.all("unknown"))
        hint = next(filter(None, hints), "Name the property, and give its unit.")
        return UnreadError(f'In "{self.said}", what is "{self.quote([term])}" the new value of? {hint}')

    def lacks_unit(self, term: Term, dimension: str) -> UnreadError:
        number = self.quote([term])
        return UnreadError(f'In which unit is "{number}"?', [term], f"{number} {_UNITS[dimension]}")

    def details(self, what: str) -> dict[str, Any]:
        clause, both = self.clause, (self.clause, self.giver)
        if what in ("energy", "spread"):
            self.used.add("mono")
            each = any(one.all("per_nucleon") for one in both) or re.search(r"\bA ?[MG]eV", self.said)
            # "5.5 MeV alphas" have that in all, as in a request.
            whole = clause.all("total") or any(term.kind in ("particle", "nuclide") for term in clause.new)
            return {
                "per_nucleon": bool(each) if each or whole else None,
                "detail": "single" * bool(clause.all("mono")),
            }
        if what not in LENGTHS:
            return {}
        axes = {term.value.split()[0] for one in both for term in one.all("axis", "way")}
        if len(axes) > 1 or axes & {"r", "t", "each"} or ("source" in axes and not clause.all("source")):
            raise UnreadError(f'Along which one of x, y and z is "{self.said}" meant?')
        self.used |= {"axis", "way"} if what == "position" else {"axis"}
        axis = next(iter(axes), None)
        return {
            "axis": "beam" if axis == "source" else axis,
            "detail": self.anchor() if what == "position" else "total" * bool(clause.all("total")),
        }

    def _subject(self, clause: Clause, what: str) -> tuple[str | None, str]:
        """The part of the deck, and the words that name it. "Its" and silence refer back."""
        names = [term for term in clause.names if term is not self.keyword]
        kinds = {term.kind for term in names}
        if what in COUNTS:
            if stray := [term for term in names if term.kind not in ("particle", "source")]:
                raise UnreadError(f'I could not place "{self.quote(stray)}". Say it another way.', stray)
            return None, clause.words([term for term in names if term.kind == "particle"])
        emitted = "spectr" in self.said.lower() and ("source" in kinds or bool(clause.all("mono")))
        if kinds & {"tally", "path"} and not (emitted and kinds <= {"tally", "source", "particle"}):
            part: str | None = "tally"
        elif what == "range" and clause.all("particle") and "range" not in self.said.lower():
            part = "source"
        elif what in ("material", "density") or kinds & set(BODY_NAMES):
            part = "body"
        elif "source" in kinds or what in (
            "energy",
            "spread",
            "particle",
            "nuclide",
            "isotropic",
            "fwhm",
            "direction",
        ):
            part = "source"
        else:
            part = "body" if names and what in LENGTHS else None
        earlier = clause.earlier
        if not names and earlier and what not in ("energy", "spread", "keyword"):
            before, of = self._subject(earlier, "range" if what in (*OF_MESH, "scale") else "size")
            same_sentence = earlier.own[0].sentence == clause.own[0].sentence
            suits = before == ("tally" if what in (*OF_MESH, "scale") else "body") and part != "source"
            moved_on = before == "source" and what == "position" and not clause.all("verb")
            if (suits and (same_sentence or clause.all("pronoun"))) or moved_on:
                return before, of
            if clause.all("pronoun") and before == "source" and what in LENGTHS:
                return before, of
        return part, clause.words(names)
