"""From a clause to typed edits. Each of its words plays a part in one, or is asked about."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from deckwright.request.ranges import tidy
from deckwright.request.vocabulary import Term
from deckwright.schema import did_you_mean
from deckwright.transport.edit.clauses import AMOUNTS, BODY_NAMES, NAMES, STATES, SUBSTANCES, Clause
from deckwright.transport.edit.terms import is_keyword
from deckwright.transport.spec import DeckEdit

_SIZES = ("thickness", "wall", "length", "width", "height", "size", "radius", "diameter")
_LENGTHS = (*_SIZES, "inner_radius", "inner_diameter", "fwhm", "position")
_OF_MESH = ("bins", "bin_width", "resolution", "range", "low", "high")
_COUNTS = ("histories", "batches", "batch_size")
_MEASURED_IN = {
    "length": _LENGTHS,
    "energy": ("energy", "spread"),
    "density": ("density",),
    "number": _COUNTS,
}
_UNITS = {"length": "cm", "energy": "MeV", "density": "g/cm3"}
# The kinds of term that may stand in a clause.
_READ = (
    *("to", "from", "by", "of", "in", "with", "at", "on", "equals", "bracket", "between", "instead", "was"),
    *("axis", "way", "anchor", "per_nucleon", "total", "mono", "pronoun", "particles", "rest", "listed"),
    *("verb", "what", "more", "keyword", "accordingly", "cover", "whole", "only", *STATES, *NAMES, *AMOUNTS),
)
_MESH_KEYWORD = re.compile(
    r"n(?P<bins>[xyzret])|(?P<low>[xyzret])min|(?P<high>[xyzret])max|(?P<bin_width>.)del"
)
_OF_SUBSTANCE = {"particle": "particle", "nuclide": "particle", "named": "nuclide"}


class UnreadError(Exception):
    """A question about these terms, or about the whole clause, with words that could take their place."""

    def __init__(self, text: str, terms: list[Term] | None = None, *wordings: str) -> None:
        super().__init__(text)
        self.terms, self.wordings = terms or [], wordings


def edits_of(clause: Clause) -> list[DeckEdit]:
    several = next((term for term in clause.all("axis") if isinstance(term.value, tuple)), None)
    if not several:
        return list(_Meaning(clause).edits())
    found: list[DeckEdit] = []
    for letter in several.value:
        several.value = letter
        found += _Meaning(clause).edits()
    return found


class _Meaning:
    def __init__(self, clause: Clause) -> None:
        self.clause, self.giver, self.quote = clause, clause.giver, clause.passage.quote
        self.said = self.quote(clause.own)
        self.keyword = self._keyword()
        self.whats = self._whats()
        self.used: set[str] = {"material", "particle"}  # of the whats and the kinds of qualifier

    def edits(self) -> Iterator[DeckEdit]:
        clause = self.clause
        if stray := [term for term in clause.own if term.kind not in _READ]:
            raise UnreadError(f'I could not place "{self.quote(stray)}". Say it another way.', stray)
        if "meV" in self.said:
            raise UnreadError(
                "Is meV meant as MeV? If not, give it in eV.", None, self.said.replace("meV", "MeV")
            )
        if not clause.new and (following := list(self._following())):
            yield from following
            return
        if "keep" in clause.verbs and re.search(r"\bsame\b.* as \b(?!before|it|now)", self.said, re.I):
            raise UnreadError(f'Give the value in place of "{self.said}".')
        if "keep" in clause.verbs and (binning := self._kept_binning()):
            yield binning
            return
        if "keep" in clause.verbs and not clause.new:
            yield from self._kept()
            return
        if "keep" in clause.verbs and (clause.all("factor", "percent", "more", "by", "to", "span")):
            raise UnreadError(f'Does "{self.said}" ask for a change, or for none?')
        if not clause.all(*AMOUNTS) and (heading := self._heading()):
            yield heading
            return
        if not self.giver.new:
            raise UnreadError(f'"{self.said}" gives no new value. What should it be?')
        for term in self.giver.new:
            if term.kind in AMOUNTS:
                yield from self._amounts(term)
            elif self.giver is clause:
                yield self._worded(term)
        idle = [
            term
            for term in clause.all("axis", "way", "anchor", "rest", "mono", "cover", "whole", "only")
            if term.kind not in self.used
        ]
        idle += [term for term in clause.old if "was" not in self.used]
        if idle or set(self.whats) - self.used:
            words = idle or [term for term in clause.all("what") if term.value not in self.used] or clause.own
            raise UnreadError(
                f'I could not place "{self.quote(words)}" in "{self.said}". Say it another way.'
            )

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
            found = [what for what in _Meaning(clause.repeats).whats if what in (*_SIZES, *_OF_MESH)]
        if clause.all("tally", "path") or set(found) & set(_OF_MESH):  # "depth" is then an axis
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

    def _following(self) -> Iterator[DeckEdit]:
        """What must follow the other edits, with no value of its own."""
        clause, whats = self.clause, set(self.whats)
        manner = {term.value for term in clause.all("accordingly")}
        if "volume" in whats and whats <= {"volume", *_SIZES} and (manner or "set" in clause.verbs):
            yield DeckEdit(what="volume", how="keep")
            return
        verb = next(iter(clause.all("cover", "accordingly")), None)
        meshed = clause.all("tally", "path") or whats & {"range", "high", "bins"} or self.keyword
        if not (verb and meshed) or clause.all("way", "anchor", "rest", "mono", *AMOUNTS):
            return
        if self.keyword and self.keyword.value.lower() not in ("emax", "xmax", "ymax", "zmax", "rmax"):
            return
        if whats - {"range", "high", "bins", "energy", "width", *_SIZES} or "-" in str(self._sense()):
            return
        covered = [term for term in clause.names if term.start > verb.start and term.kind != "tally"]
        named = [term for term in clause.names if term not in covered and term is not self.keyword]
        body = [term for term in covered if term.kind not in ("source", "particle", "each")]
        axis = self._mesh_axis("energy" if covered and not body else "number")
        yield DeckEdit.model_validate(
            {
                "what": "headroom" if manner == {"headroom"} and not body else "cover",
                "how": "keep",
                "part": "tally",
                "of": clause.words(named),
                "axis": self.keyword.value[0].lower() if self.keyword else axis,
                "value": clause.words(body) or None,
            }
        )

    def _heading(self) -> DeckEdit | None:
        """As in "point the beam along -z" and "reverse the beam"."""
        clause = self.clause
        ways = [term.value for term in clause.all("way", "reverse")]
        if len(ways) != 1 or not clause.all("source") or self.whats or "move" in clause.verbs:
            return None
        known = ways[0] is None or ways[0][0] in "xyz"
        plain = all(term.kind == "reverse" for term in clause.new)
        return self._edit("direction", value=ways[0] or "reverse") if known and plain else None

    def _kept_binning(self) -> DeckEdit | None:
        """The number or the width of bins, while their range changes."""
        clause, whats = self.clause, set(self.whats) - {"energy"}
        if len(whats) != 1 or not whats <= {"bins", "bin_width", "resolution"} or clause.new[1:]:
            return None
        if not all(term.kind in ("number", "length", "energy") for term in clause.new):
            return None
        counted = whats == {"bins"} and not clause.all("length", "energy")
        was = clause.new[0].value if clause.new else None
        return self._edit("binning", how="keep", detail="bins" if counted else "bin_width", was=was)

    def _kept(self) -> Iterator[DeckEdit]:
        clause = self.clause
        if clause.all("anchor") and set(self.whats) <= {"position"}:
            yield self._edit("position", how="keep", detail=self._anchor())
        elif (
            self.whats
            and set(self.whats) <= {*_SIZES, "inner_radius", "inner_diameter"} - {"size"}
            and not clause.all("tally", "path", "source")
        ):
            yield from (self._edit(what, how="keep", axis=self._details(what)["axis"]) for what in self.whats)
        elif clause.all("source") and not self.whats and len(clause.names) == 1:
            yield from (self._edit(what, how="keep") for what in ("energy", "particle"))
        elif clause.all("tally", "path", "rest") or set(self.whats) & set(_OF_MESH):
            yield DeckEdit(what="tallies", how="keep")
        elif self.whats and set(self.whats) <= {"density", "energy", "particle", "material", *_COUNTS}:
            yield from (self._edit(what, how="keep") for what in self.whats)
        elif clause.all(*BODY_NAMES) and set(self.whats) <= {"size", "position"}:
            yield self._edit("size", how="keep")
        else:
            raise UnreadError(f'I cannot hold to "{self.said}". Give the value that it must have.')

    def _worded(self, term: Term) -> DeckEdit:
        if term.kind == "isotropic":
            return self._edit("isotropic", value="all")
        if term.kind == "pointlike":
            is_point = "point" in self.quote([term]).lower()
            return DeckEdit(what="radius", part="source", value=0, detail="point" * is_point)
        if term.kind == "reverse":
            raise UnreadError(f'I could not place "{self.quote([term])}". Say it another way.', [term])
        if term.kind == "scale":
            self.used |= {"bins", "bin_width", "range"}
            return self._edit("scale", value=term.value, axis=self._mesh_axis("number"))
        if sum(each.kind in SUBSTANCES for each in self.clause.new) > 1:
            raise UnreadError(f'"{self.said}" names several things to change to. Which one is meant?')
        what = _OF_SUBSTANCE.get(term.kind, "material")
        if (
            self.clause.all("source")
            and term.kind in ("material", "unknown")
            and "material" not in self.whats
        ):
            raise UnreadError(f'Which particle is "{self.quote([term])}"? Write an ion like C-12.', [term])
        if term.kind == "mat_ref":
            number, *names = term.value
            if any(isinstance(each, int) for each in names):
                raise UnreadError(f'"{self.said}" names several things to change to. Which one is meant?')
            return self._edit(what, value=f"material {number}", detail="".join(names))
        if what == "particle" and self.clause.all("only"):
            self.used.add("only")
            edit = self._edit(what, value=term.value, detail="only")
            return edit.model_copy(update={"part": "tally"})
        return self._edit(what, value=term.value)

    def _amounts(self, term: Term) -> Iterator[DeckEdit]:
        several = term.kind in ("span", "sizes", "point")
        dimension = term.value[0] if several else term.kind
        if self.keyword:
            yield self._of_keyword(term)
        elif term.kind == "span" or self._is_mesh(dimension):
            yield from self._of_grid(term) if term.kind == "sizes" else [self._of_mesh(term, dimension)]
        elif several:
            if dimension != "length" or len(term.value[1]) < 3:
                raise UnreadError(f'Give "{self.quote([term])}" as x, y and z, with a unit.', [term])
            what = "position" if term.kind == "point" else "size"
            self.used |= {what}
            for axis, size in zip("xyz", term.value[1], strict=True):
                yield self._edit(what, axis=axis, value=tidy(size), detail=self._anchor())
        else:
            for what in self._properties(term):
                self.used.add(what)
                yield self._edit(what, **self._change(term, what) | self._details(what))

    def _is_mesh(self, dimension: str) -> bool:
        plain = set(self.whats) <= {"energy"} and dimension in ("length", "energy")
        counted = dimension == "number" and not self.whats and bool(self.clause.all("sizes"))
        named = bool(self.clause.all("tally", "path")) and not self.clause.all("mono")
        return bool(set(self.whats) & set(_OF_MESH)) or ((plain or counted) and named)

    def _properties(self, term: Term) -> list[str]:
        """What an amount is the new value of."""
        clause, named = self.clause, [what for what in self.whats if what not in ("material", "particle")]
        fitting = [what for what in named if what in _MEASURED_IN.get(term.kind, named)]
        if "volume" in named:
            raise UnreadError("Give a size of the body in place of its volume.")
        alike = [each for each in clause.new if each.kind == term.kind]
        if alike[1:]:  # "2 cm thick by 4 cm wide"
            if len(alike) != len(fitting):
                raise UnreadError(f'"{self.said}" has several values. What is each one of?')
            return [fitting[alike.index(term)]]
        if fitting:
            return fitting
        moves = (
            "move" in clause.verbs
            or clause.all("way", "anchor")
            or (clause.all("axis") and clause.all("source"))
        )
        if term.kind == "number" and (named or moves):
            dimension = next(
                (key for key, whats in _MEASURED_IN.items() if set(named) & set(whats)), "length"
            )
            raise self._lacks_unit(term, dimension)
        if term.kind in ("energy", "density"):
            return [term.kind]
        if term.kind == "length" and moves:
            return ["position"]
        if term.kind == "factor" and clause.all("body") and not named:
            return ["size"]
        if term.kind == "length" and not named and self._adds(term):
            return ["thickness"]
        if term.kind == "length" and not named:
            wordings = (f"{self.quote([term])} {word}" for word in ("thick", "long", "in radius"))
            raise UnreadError(f'Which size is "{self.quote([term])}"?', [term], *wordings)
        raise self._unplaced(term)

    def _unplaced(self, term: Term) -> UnreadError:
        known = self.clause.passage.vocabulary.phrases.words()
        hints = (did_you_mean(each.value.lower(), known, 0.8) for each in self.clause.all("unknown"))
        hint = next(filter(None, hints), "Name the property, and give its unit.")
        return UnreadError(f'In "{self.said}", what is "{self.quote([term])}" the new value of? {hint}')

    def _lacks_unit(self, term: Term, dimension: str) -> UnreadError:
        number = self.quote([term])
        return UnreadError(f'In which unit is "{number}"?', [term], f"{number} {_UNITS[dimension]}")

    def _details(self, what: str) -> dict[str, Any]:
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
        if what not in _LENGTHS:
            return {}
        axes = {term.value.split()[0] for one in both for term in one.all("axis", "way")}
        if len(axes) > 1 or axes & {"r", "t", "each"} or ("source" in axes and not clause.all("source")):
            raise UnreadError(f'Along which one of x, y and z is "{self.said}" meant?')
        self.used |= {"axis", "way"} if what == "position" else {"axis"}
        axis = next(iter(axes), None)
        return {
            "axis": "beam" if axis == "source" else axis,
            "detail": self._anchor() if what == "position" else "",
        }

    def _anchor(self) -> str:
        self.used.add("anchor")
        if not (anchor := next(iter(self.clause.all("anchor")), None)):
            return ""
        # "Move the back face of the slab" moves only that.
        alone = anchor.value in ("front", "back") and all(
            anchor.start < term.start for term in self.clause.names
        )
        return str(anchor.value) + " alone" * (alone and "keep" not in self.clause.verbs)

    def _sense(self) -> int | None:
        signs = {{"up": "+", "down": "-"}.get(verb) for verb in self.clause.verbs} - {None}
        signs |= {term.value[-1] for one in (self.clause, self.giver) for term in one.all("more", "way")}
        if len(signs) > 1:
            raise UnreadError(f'Does "{self.said}" ask for more or for less?')
        return {"+": 1, "-": -1}.get(next(iter(signs), None) or "")

    def _change(self, term: Term, what: str) -> dict[str, Any]:
        """The fields of an edit that say how its value changes."""
        verbs, lead, sense, value = self.clause.verbs, self.giver.lead(term), self._sense(), float(term.value)
        was = self._was(term)
        if what in (*_COUNTS, "keyword", "bins") and re.fullmatch(
            r"[1-9]\d{0,2}\.000", said := self.quote([term])
        ):
            raise UnreadError(
                f"Is {said} {value:g} or {value * 1000:g}?", [term], f"{value:g}", f"{value * 1000:g}"
            )
        share = term.kind == "percent" or (term.kind == "factor" and value < 1 and lead == "by" and sense)
        if share and "factor" not in self.quote([term]).lower():
            value /= 100 if term.kind == "percent" else 1
            if lead != "to" and not sense and "times" not in verbs:
                raise UnreadError(f'Does "{self.said}" ask for more or for less?')
            return {
                "how": "times",
                "value": tidy(1 + sense * value if sense and lead != "to" else value),
                **was,
            }
        if term.kind == "factor" or (
            term.kind == "number" and lead == "by" and {"times", "divide"} & {*verbs}
        ):
            inverse = value > 0 and ("divide" in verbs or (sense == -1 and value > 1))
            return {"how": "times", "value": 1 / value if inverse else value, "sense": sense, **was}
        moves = what == "position" and ("move" in verbs or sense)
        stated = lead in ("to", "equals", "at") or (lead == "of" and not sense)
        stated |= any(" " in each.value for each in self.clause.all("anchor"))  # "5 cm behind the slab"
        if stated and what == "position" and self.clause.all("way"):
            raise UnreadError(f'Does "{self.said}" give a place, or a distance to move by?')
        added = self._adds(term)
        if not stated and (lead == "by" or moves or added or self.giver.all("more")):
            if not sense and not moves:
                raise UnreadError(f'Does "{self.said}" ask for more or for less?')
            return {"how": "plus", "value": value * (sense or 1), **was}
        if (sense and not stated) or lead == "from":
            number = self.quote([term])
            raise UnreadError(f"Is it to {number}, or by {number}?", [term], f"to {number}", f"by {number}")
        if "keep" in verbs:
            was = {"was": value}
        return {"value": value, "sense": None if what == "position" else sense, **was}

    def _adds(self, term: Term) -> bool:
        """As "add 2 cm to the lead" does, and "add a source of 2 MeV" does not."""
        first, *rest = self.clause.own
        if self.quote([first]).lower() not in ("add", "subtract", "take", "remove") or first.value == "set":
            return False
        if rest[:1] != [term] or (term.kind == "energy" and not self.clause.all("to", "from", "of")):
            raise UnreadError("I can add a tally, or an amount to a value, but no body or source.")
        return True

    def _was(self, new: Term) -> dict[str, Any]:
        for old in self.giver.old:
            if old.kind == new.kind or new.kind in ("factor", "percent"):
                self.used.add("was")
                return {"was": tuple(old.value[1]) if old.kind == "span" else old.value}
            if old.kind == "number":
                self.used.add("was")
                return {"was": tidy(old.value * new.unit_size)}
        return {}

    def _of_keyword(self, term: Term) -> DeckEdit:
        assert self.keyword
        name = self.keyword.value.lower()
        if term.kind in ("span", "sizes", "point", "density"):
            raise self._unplaced(term)
        change = self._change(term, "keyword")
        if name == "e0" and term.kind != "length":
            return self._edit("energy", **change, per_nucleon=True)
        if found := _MESH_KEYWORD.fullmatch(name):
            what = str(found.lastgroup)
            if found[what] in "xyzret" and term.kind != ("length" if found[what] == "e" else "energy"):
                return self._edit(what, **change, axis=found[what])
        axis = {"length": "space", "energy": "e"}.get(term.kind)
        return self._edit("keyword", **change, detail=name, axis=axis)

    def _of_grid(self, term: Term) -> Iterator[DeckEdit]:
        """ "100 x 50 bins" are those of a mesh's axes in turn."""
        dimension, sizes = term.value
        counted = dimension == "number"
        if not (counted or {"bins", "bin_width", "resolution"} & {*self.whats}) or dimension == "energy":
            raise UnreadError(f'Give the ends of each axis in place of "{self.quote([term])}".', [term])
        self.used |= {"bins", "bin_width", "resolution"}
        places = [f"{at} of {len(sizes)}" for at in range(1, len(sizes) + 1)] if len({*sizes}) > 1 else [""]
        for size, place in zip(sizes, places, strict=False):
            yield self._edit("bins" if counted else "bin_width", axis="each", value=size, detail=place)

    def _of_mesh(self, term: Term, dimension: str) -> DeckEdit:
        named = [what for what in self.whats if what in _OF_MESH]
        measured = dimension in ("length", "energy")
        what = next(iter(named), "range")
        if term.kind == "span":
            what, self.used = "range", self.used | {"bins", "width", "length"}
        elif named[1:]:  # "50 bins up to a maximum of 10 MeV"
            what = next((each for each in named if (each in ("bins", "resolution")) != measured), what)
        self.used |= {what, "cover"}
        axis = self._mesh_axis(dimension)
        if term.kind == "span":
            if not measured:
                raise self._lacks_unit(term, "energy" if axis == "e" else "length")
            return self._edit(what, axis=axis, value=tuple(map(tidy, term.value[1])), **self._was(term))
        if term.kind in ("point", "density"):
            raise UnreadError(
                f'Give each axis of "{self.quote([term])}" apart, as in "50 bins in x".', [term]
            )
        change = self._change(term, what)
        if what in ("bins", "resolution"):
            change |= {"sense": None} if what == "resolution" and measured else {}
            if measured and change.get("how"):
                raise UnreadError(f'Give the new width of a bin in place of "{self.said}".')
            what = "bin_width" if measured else "bins"
        elif what == "range" and not (self._sense() or self.giver.lead(term) == "to" or change.get("how")):
            raise UnreadError(f'Is "{self.quote([term])}" the lower or the upper end of the range?')
        elif dimension == "number" and change.get("how") != "times" and term.value:
            raise self._lacks_unit(term, "energy" if axis == "e" else "length")
        if what == "range":
            down = "down to" in self.said.lower() and self._sense() == 1
            what, change = ("low", change | {"sense": -1}) if down else ("high", change)
        return self._edit(what, axis=axis, **change)

    def _mesh_axis(self, dimension: str) -> str | None:
        axes = {str(term.value) for term in self.clause.all("axis")}
        axes |= {"e"} if "energy" in self.whats or dimension == "energy" else set()
        axes |= {"beam"} if "thickness" in [term.value for term in self.clause.all("what")] else set()
        self.used |= {"axis", "energy", "thickness"}
        if len(axes) > 1 or (dimension == "length" and axes & {"e", "t"}):
            raise UnreadError(f'Which one axis of the mesh does "{self.said}" change?')
        return next(iter(axes), "space" if dimension == "length" else None)

    def _edit(self, what: str, **fields: Any) -> DeckEdit:
        part, of = self._subject(self.clause.namer, what)
        return DeckEdit.model_validate({"what": what, "part": part, "of": of, **fields})

    def _subject(self, clause: Clause, what: str) -> tuple[str | None, str]:
        """The part of the deck, and the words that name it. "Its" and silence refer back."""
        names = [term for term in clause.names if term is not self.keyword]
        kinds = {term.kind for term in names}
        if what in _COUNTS:
            if stray := [term for term in names if term.kind not in ("particle", "source")]:
                raise UnreadError(f'I could not place "{self.quote(stray)}". Say it another way.', stray)
            return None, clause.words([term for term in names if term.kind == "particle"])
        emitted = "spectr" in self.said.lower() and ("source" in kinds or bool(clause.all("mono")))
        if kinds & {"tally", "path"} and not (emitted and kinds <= {"tally", "source", "particle"}):
            part: str | None = "tally"
        elif what == "range" and kinds == {"particle"} and "range" not in self.said.lower():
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
            part = "body" if names and what in _LENGTHS else None
        earlier = clause.earlier
        if not names and earlier and what not in ("energy", "spread", "keyword"):
            before, of = self._subject(earlier, "range" if what in (*_OF_MESH, "scale") else "size")
            same_sentence = earlier.own[0].sentence == clause.own[0].sentence
            suits = before == ("tally" if what in (*_OF_MESH, "scale") else "body") and part != "source"
            moved_on = before == "source" and what == "position" and not clause.all("verb")
            if (suits and (same_sentence or clause.all("pronoun"))) or moved_on:
                return before, of
            if clause.all("pronoun") and before == "source" and what in _LENGTHS:
                return before, of
        return part, clause.words(names)
