"""One clause of an instruction, with its terms sorted into the thing named, and old and new values."""

import re
from functools import cached_property
from itertools import dropwhile, groupby

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

AMOUNTS = ("number", "length", "energy", "density", "percent", "factor", "span", "sizes", "point")
SUBSTANCES = ("material", "particle", "named", "nuclide", "mat_ref", "unknown")
BODY_NAMES = ("body", "cell", "cell_ref", "surface_ref", "mat_ref", "material")
NAMES = (*BODY_NAMES, *SUBSTANCES, "source", "tally", "path", "ordinal", "each", "count", "located")
AND = " and "  # between the names of several things
STATES = ("isotropic", "scale", "pointlike", "reverse")
_BEFORE_OLD = ("from", "what", "equals")
_FROM = re.compile(r"\b(?:from|between) (?:\w ?= ?)?\Z", re.I)


class Clause:
    def __init__(self, passage: Passage, terms: list[Term]) -> None:
        self.passage, self.own = passage, list(terms)
        self.verbs = [str(term.value) for term in self.all("verb")]
        self.earlier: Clause | None = None
        self.repeats: Clause | None = None  # the one whose property it leaves out
        self.giver = self  # the clause that holds its value
        self.namer = self  # and the one that names its thing

    def all(self, *kinds: str) -> list[Term]:
        return [term for term in self.own if term.kind in kinds]

    def before(self, term: Term) -> list[Term]:
        """The nearest first."""
        return self.own[: self.own.index(term)][::-1]

    def lead(self, term: Term) -> str:
        """The kind of the word that introduces a value, past what belongs to the value itself."""
        if self._runs_from(term):
            return "to"
        within = ("axis", "mono", "bracket", "between") + AMOUNTS * (term.kind in SUBSTANCES)
        before = self.before(term)
        if [each.kind for each in before[:3]] in (["equals", "axis", "from"], ["equals", "axis", "to"]):
            return before[2].kind
        if [each.kind for each in before[:3]] == ["of", "what", "to"]:  # "to a radius of 15 cm"
            return "to"
        for other in before:
            if other.kind == "verb":
                return str(other.value)
            if other.kind not in (*within, "per_nucleon"):
                return other.kind
        return ""

    def _runs_from(self, term: Term) -> bool:
        """In "thicken the lead from 5 to 8 cm in 1 cm steps", each value is a thickness and no step."""
        scanned = any(term.start == sweep.start for sweep in self.passage.sweeps)
        led = scanned and _FROM.search(self.passage.text, 0, term.start)
        return bool(led) and term.kind not in ("percent", "factor")

    @property
    def stands_alone(self) -> bool:
        aims = self.all("way") and self.all("source")
        return bool(
            self.new
            or aims
            or self.all("what", "more", "keyword", "accordingly", "cover")
            or "keep" in self.verbs
        )

    def complete(self, previous: "Clause | None", later: list["Clause"]) -> None:
        """As in "set the width and the height of the slab to 5 cm" and "double the energy and the radius"."""
        has_verb = bool(self.verbs)
        if previous and not has_verb and not self.all("factor"):
            self.verbs = [verb for verb in previous.verbs if verb != "keep" or not self.new]
            alike = {term.kind for term in self.new} == {term.kind for term in previous.new}
            self.repeats = previous if alike and self.all("axis", *BODY_NAMES) else None
        follows = self.all("accordingly", "cover") or any(term.value == "volume" for term in self.all("what"))
        if self.new or "keep" in self.verbs or follows:
            return
        if previous and not has_verb and any(term.kind == "factor" for term in previous.giver.new):
            self.giver = previous.giver
        elif (giver := next((each for each in later if each.new), None)) and not giver.all("verb"):
            self.giver = giver
            self.namer = self if self.names else giver

    @cached_property
    def old(self) -> list[Term]:
        """The amounts that the deck is said to have."""
        amounts, found = self.all(*AMOUNTS), []
        for term in amounts:
            later = [other for other in amounts if other.start > term.start]
            replaced = any(
                self.lead(other) in ("to", *(("with", "by", "of") if "replace" in self.verbs else ()))
                and (other.kind == term.kind or (term.kind == "number" and self.lead(term) in _BEFORE_OLD))
                for other in later
            )
            relative = any(other.kind in ("factor", "percent") for other in amounts)
            if replaced or self.lead(term) in ("instead", "was") or (self.lead(term) == "from" and relative):
                found.append(term)
        return found

    @cached_property
    def new(self) -> list[Term]:
        values = [term for term in self.all(*AMOUNTS, *STATES) if term not in self.old]
        return values + [term for term in self.all(*SUBSTANCES) if self._is_new(term, bool(values))]

    def _is_new(self, term: Term, has_amounts: bool) -> bool:
        """Whether a material or particle is what the thing becomes. If not, it tells which thing is meant."""
        lead, before, verbs = self.lead(term), self.before(term), set(self.verbs)
        after = self.own[self.own.index(term) + 1 :]
        if any(term.start == sweep.start for sweep in self.passage.sweeps):
            return True
        # "Set the density of the cells with material 2 to ..."
        goes_on = [each.kind for each in after if each.kind in ("to", "by", "equals", *AMOUNTS)][:1]
        if lead == "with" and not verbs & {"replace", "fill", "substitute"}:
            measured = any(each.kind == "what" and each.value != "material" for each in before)
            if (
                goes_on in (["to"], ["by"])
                or (measured and has_amounts)
                or any(each.kind == "cell" for each in before[:2])
            ):
                return False
        if any(each.kind == "instead" for each in before) or lead == "listed":
            return False
        if (
            after
            and after[0].kind == "what"
            and after[0].value not in ("material", "particle")
            and has_amounts
        ):
            return False
        subject = next((each for each in before if each.kind in (*BODY_NAMES, "pronoun")), None)
        made = subject and verbs == {"set"} and re.match(r"\s+an?\s", self.passage.text[subject.end :])
        if made and term.kind == "material" and after and after[0].kind == "body":  # "make it a lead sphere"
            return True
        if [each.kind for each in before[:2]] == ["what", "length"]:  # "with 3 cm thick iron"
            return self.lead(before[1]) in ("with", "to", "by") or bool(self.all("instead"))
        if term.kind == "unknown":  # such as a material of the deck's own
            about_matter = (
                "replace" in verbs or "fill" in verbs or any(each.value == "material" for each in before)
            )
            return (
                about_matter and lead in ("to", "with", "by", "of", "equals") and not (after or has_amounts)
            )
        # "Extend the lead to the concrete" replaces nothing.
        is_matter = term.kind in ("material", "mat_ref")
        if verbs & {"up", "down", "move", "times", "divide", "keep"} and (lead != "to" or is_matter):
            return False
        if lead in ("with", "substitute", "use") or (lead == "to" and not verbs & {"up", "move"}):
            return not (term.kind == "particle" and after and after[0].kind in ("what", "tally"))
        if lead in ("by", "of") and "replace" in verbs:
            said = self.passage.quote([before[0]]).lower()
            return said != "of" and not any(each.kind in ("with", "by") for each in after)
        if term.kind == "particle" and self.all("only") and lead in ("only", "score"):
            return True
        replaced = dropwhile(lambda each: each.kind != "instead", after)
        if not any(each.kind == term.kind for each in before) and [each.kind for each in replaced][1:2] == [
            term.kind
        ]:
            return True
        if lead == "equals" or (lead in ("score", "") and after and after[0].kind == "instead"):
            return True
        if term.kind != "material" and term.kind != "mat_ref":  # "14 MeV neutrons"
            stated = any(each.kind == "energy" and each not in self.old for each in before[:2])
            if stated or (term.kind == "named" and not has_amounts):
                return lead not in ("of", "in") or not any(each.kind == "what" for each in before)
        # "Make the target lead", perhaps "at 11 g/cm3".
        named = any(
            each.kind in (*NAMES, "pronoun", "particles") or each.value == "material" for each in before
        )
        last = not after or (
            after[0].kind in ("at", "with", "bracket", "equals")
            and "set" in verbs | {"set" * (after[0].kind != "equals")}
            and not self.all("length", "energy")
        )
        others = [
            each for each in before if each.kind == "what" and each.value not in ("material", "particle")
        ]
        return named and last and not others and lead not in ("of", "in", "from") and "replace" not in verbs

    @cached_property
    def names(self) -> list[Term]:
        return [term for term in self.all(*NAMES) if term not in self.new]

    @property
    def things(self) -> list[list[Term]]:
        """Its terms, split where one name of a list ends."""
        return [list(run) for link, run in groupby(self.own, lambda term: term.kind == "listed") if not link]

    def words(self, names: list[Term]) -> str:
        """As they were typed, with commas where other words stood between them."""
        found = (
            ", ".join(
                self.passage.quote(list(run))
                for is_name, run in groupby(thing, names.__contains__)
                if is_name
            )
            for thing in self.things
        )
        return AND.join(filter(None, found))
