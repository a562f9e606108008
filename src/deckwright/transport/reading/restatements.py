"""Words left over that only repeat what has been read: "the thickness" of a slab that has one.

Each kind of word is accepted on evidence that the request has said the same elsewhere. Without it, the word
stays open.
"""

import re
from math import prod

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.reading.mentions import Mention
from deckwright.transport.spec import IN_MATTER

_COUNTED = ("production", "interactions", "surface_current", "pulse_height")
_DEPOSITED = ("energy_deposit", "dose", "some_dose", "pulse_height")
_SHIELDING = {"behind", "shielded", "wrapped", "around", "centre", "inside", "between"}
_SIZES = ("thickness", "size", "side", "length", "width", "height", "radius", "diameter")
# Beside one of these a word says something new, or is a part of what is asked about.
_TELLING = ("number", "unknown", "negation", "above", "below", "under", "percent", "angle", "refused", "or")


def read(passage: Passage, found: list[Mention]) -> None:
    for term in passage.terms:
        if term.field or term.kind in passage.vocabulary.skippable:
            continue
        near = (*passage.preceding(term)[-2:], *passage.following(term)[:2])
        telling = any(other.kind in _TELLING and not other.field for other in near)
        if not telling and (field := _Evidence(passage, found, term).repeats()):
            passage.mark([term], field)


class _Evidence:
    def __init__(self, passage: Passage, found: list[Mention], term: Term) -> None:
        self._passage, self._term = passage, term
        self._word = passage.spelling(term)
        self._before, self._after = passage.preceding(term), passage.following(term)
        self._fields = {claim.field for claim in passage.claims} | passage.earlier.keys()
        self._links = [claim.value for claim in passage.claims_on("place")]
        self._scores = [mention.facts for mention in found if mention.kind == "observable"]
        self._bodies = [mention.facts for mention in found if mention.kind == "body"]

    def repeats(self) -> str | None:
        """The field that the word belongs to."""
        if self._of_the_source():
            return "source"
        return "body" if self._of_a_body() else "observable" if self._of_a_result() else None

    def _beside(self, *kinds: str) -> bool:
        return any(term.kind in kinds for term in (*self._before[-2:], *self._after[:2]))

    def _related(self, *relations: str) -> bool:
        return any(link["relation"] in relations for link in self._links)

    def _scored(self, *facts: str) -> bool:
        return any(score.keys() & facts for score in self._scores)

    def _quantity(self, *names: str) -> bool:
        return any(score.get("quantity") in names for score in self._scores)

    def _made(self) -> bool:
        """Whatever is produced is secondary."""
        return self._quantity("production") or self._scored("produced")

    def _along(self, axis: str) -> bool:
        return any(
            axis in score.get("axes", [])
            or any(stated["along"] == axis for stated in score.get("binning", []))
            or (axis == "depth" and score.get("figure") and score["quantity"] == "dose")
            or (axis == "energy" and (score.get("spectrum") or score.get("quantity") == "pulse_height"))
            for score in self._scores
        )

    def _of_the_source(self) -> bool:
        result_near = any(term.kind in ("observable", "scored") for term in (*self._before, *self._after))
        match self._term.kind:
            case "energy_word":
                scanned = any(sweep.kind.endswith("energy") for sweep in self._passage.sweeps)
                return "energy" in self._fields and (
                    not result_near or (scanned and (self._beside("each") or not self._before))
                )
            case "ion":
                return "particle" in self._fields and not (result_near and self._beside("observable", "each"))
            case "histories":
                if self._word.startswith(("particle", "shower", "incident particle", "source particle")):
                    return not self._beside("each", "only") and (
                        not self._beside("secondary") or self._made()
                    )
                if self._word.startswith("primar") and self._scored("uncollided"):
                    return True
                return "histories" in self._fields and not result_near
            case "z":
                return self._beside("emitter", "body") and not result_near
            case "axis_word" | "direction":
                return [term.kind for term in self._before[-1:]] == ["z"]
        return False

    def _of_a_body(self) -> bool:
        placed = any("distance" in link for link in self._links)
        match self._term.kind:
            case "dimension":
                name = self._term.value
                sized = any(name in body or ("bare" in body and name in _SIZES[:2]) for body in self._bodies)
                scanned = any(sweep.kind == "length" for sweep in self._passage.sweeps)
                return name in _SIZES and sized and (scanned or not self._beside("observable", "versus"))
            case "away" | "position":
                return placed and not self._beside("observable", "versus", "body_centre")
            case "touch":
                return not self._related("gap")
            case "bare":
                has_shield = any(body.get("role") == "shield" for body in self._bodies)
                shielded = has_shield or self._related(*_SHIELDING)
                scored_in = self._quantity(*IN_MATTER) and not shielded
                return scored_in or all(body.get("role") == "detector" for body in self._bodies)
            case "density_word":
                return any("density" in body for body in self._bodies) and not self._beside("observable")
            case "number":
                return self._word.isalpha() and self._counts_what_is_listed()
            case "surroundings":
                return "surroundings" in self._fields and not self._beside("body", "observable")
        return False

    def _counts_what_is_listed(self) -> bool:
        """ "Three materials", "each of the three", and the "one" of "take one that is 5 cm thick"."""
        count, after = self._term.value, self._after[:1]
        if count == 1:
            return any(term.kind == "observable" or term.value == "source" for term in after) or bool(
                re.match(r" (that|which)\b", self._passage.text[self._term.end :][:7])
            )
        generic = self._passage.vocabulary.own["any_bodies"]
        if any(term.kind == "body" and self._passage.spelling(term) not in generic for term in after):
            return False
        if scanned := [len(sweep.values) for sweep in self._passage.sweeps]:
            return count in (*scanned, prod(scanned)) and not self._beside("bins")
        ends = not after or after[0].kind in ("stop", "comma", "body")
        return ends and count == sum("material" in body and not body["definite"] for body in self._bodies)

    def _of_a_result(self) -> bool:
        match self._term.kind:
            case "dimension":
                that = self._passage.text[: self._term.start].lower().endswith(("that ", "this ", "same "))
                return self._term.value == "depth" and (
                    self._related("depth") if that else self._along("depth")
                )
            case "energy_word":
                lost = self._beside("deposit") and self._quantity("energy_deposit")
                return lost or (self._along("energy") and not self._beside("mean"))
            case "z":
                return self._along("depth")
            case "axis_word":
                return self._scored("axes", "map", "spectrum", "binning", "on_axis")
            case "times":
                return (self._word == "x" and self._along("x")) or bool(self._passage.sweeps[1:])
            case "direction":
                labels = [term.kind for term in self._after[:2]] == ["equals", "link"]
                return labels or any(
                    term.kind == "qualifier" or term.value == "depth" for term in self._before[-1:]
                )
            case "bins":
                return self._scored("binning", "axes", "spectrum", "map") and not self._beside(
                    "adjective", "size"
                )
            case "versus":
                return [term.kind for term in self._after[:1]] == ["qualifier"] and "axes" in self._after[
                    0
                ].value
            case "number_of":
                return self._quantity(*_COUNTED) or self._scored("uncollided")
            case "under" | "over":  # "the case below"
                placing = any(term.kind in ("observable", "body", "emitter", "size") for term in self._before)
                ends = all(term.kind in ("stop", "equals", "comma") for term in self._after[:1])
                return self._word in ("below", "above") and ends and not placing
            case "trend":
                return self._scored("axes", "binning", "uncollided") or bool(self._passage.sweeps)
            case "position":
                return [term.kind for term in self._after[:2]] == ["equals", "link"]
            case "secondary":
                return self._made()
            case "deposit":
                return self._quantity(*_DEPOSITED)
            case "mean":
                # Every result is a mean, but there is no mean energy or depth among them.
                adverb = self._word.startswith("on ") or self._word == "averaged"
                of_result = any(term.kind == "observable" for term in (*self._before, *self._after[:1]))
                return (
                    bool(self._scores)
                    and (adverb or of_result)
                    and not self._beside("energy_word", "dimension")
                )
        return False
