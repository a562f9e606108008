"""Particles as a sentence mentions them: "two jets", "the leading muon", "a pair of tops"."""

from dataclasses import dataclass, replace

from deckwright.collider.observables import Pick
from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

# What may stand between the members of a list of particles.
LINKS = {"and", "plus", "with", "comma"}


@dataclass(frozen=True)
class Mention:
    particle: str
    count: int | None = None
    pair: bool = False
    plural: bool = False
    rank: int | None = None
    sign: str = ""
    qualified: bool = False  # a cut or a mass was attached to it

    @property
    def labels(self) -> list[str]:
        labels: list[str] = catalog("collider/particles")["words"][self.particle]["labels"]
        return [label for label in labels if label.endswith(self.sign)] or labels

    @property
    def heavy(self) -> bool:
        return bool(catalog("collider/particles")["words"][self.particle].get("heavy"))

    @property
    def number(self) -> int | None:
        """How many there are, if the words say."""
        return 2 * (self.count or 1) if self.pair else self.count

    @property
    def pick(self) -> Pick:
        pick = Pick.parse(catalog("collider/particles")["words"][self.particle]["object"])
        return pick._replace(charge=pick.charge or self.sign, rank=self.rank)

    @property
    def picks(self) -> list[Pick]:
        """The members of a system: "the two leading jets", "the muon pair"."""
        if (self.number or 1) == 1:
            return [self.pick]
        return [self.pick._replace(rank=rank) for rank in range(1, (self.number or 1) + 1)]

    def each(self) -> "Mention":
        return self if self.rank else replace(self, count=None, pair=False)


def fuse(passage: Passage) -> None:
    """Make one `object` term of each mention."""
    # "The leading and subleading jet" is two mentions.
    for match in passage.find("<first rank> and rank <particle particle>"):
        passage.fuse([match["first"]], "object", Mention(match["particle"].value, rank=match["first"].value))
    for match in passage.find(
        "~rank? ~(number|single)? ~rank? ~(pair|di)? ~sign? ~particle (~pair{1,2} (?!~particle))?"
    ):
        terms, particle = match.terms, match.all("particle")[0]
        count = next((term.value or 1.0 for term in match.all("single")), None)
        for number in match.all("number"):
            if _counts_particles(passage, number):
                count = number.value
            else:
                terms = terms[terms.index(number) + 1 :]
        ranks, signs = ([term.value for term in terms if term.kind == kind] for kind in ("rank", "sign"))
        mention = Mention(
            particle.value,
            count=None if count is None else int(count),
            pair=any(term.kind in ("pair", "di") for term in terms),
            plural=particle.plural,
            rank=ranks[0] if ranks else None,
            sign="".join(signs),
        )
        several_ranked = (mention.number or 1) > 1 and mention.rank not in (None, 1)
        if len(ranks) <= 1 and not several_ranked and (not signs or mention.labels[0].endswith(mention.sign)):
            passage.fuse(terms, "object", mention)


def _counts_particles(passage: Passage, number: Term) -> bool:
    """Not so in "|η| < 2.5 jets", where the number ends a cut."""
    before = passage.preceding(number)[-2:]
    ends_cut = [term.kind for term in before[:1]] == ["variable"] and before[-1].kind in COMPARISONS
    return number.value.is_integer() and 0 <= number.value <= 9 and not ends_cut


def name_charges(passage: Passage) -> None:
    """Beside a positron, "the electron" is the negative one; beside an antitop, "the top" is not both."""
    terms = passage.unclaimed("object")
    for opposite, (either, particle) in catalog("collider/particles")["opposites"].items():
        if any(term.value.particle == opposite for term in terms):
            for term in terms:
                if term.value.particle == either and not (term.value.number or term.value.plural):
                    term.value = replace(term.value, particle=particle)


def between(passage: Passage, first: Term, second: Term) -> set[str]:
    """The kinds of term between two, leaving out the cuts and masses attached to a particle."""
    following = passage.following(first)
    if second not in following:
        return {"stop"}
    terms = [
        term for term in following[: following.index(second)] if term.field not in ("cuts", "parameters")
    ]
    return {"claimed" if term.field else term.kind for term in terms} - {"bracket", "each", "equals"}


def qualify(term: Term) -> None:
    term.value = replace(term.value, qualified=True)


def subject(passage: Passage, term: Term) -> Term | None:
    """The particle that a bare "with pT above 20 GeV" or "with a mass of 130 GeV" is about."""
    for earlier in reversed(passage.preceding(term)):
        if earlier.kind == "object":
            return earlier if earlier.field != "beams" else None
        if earlier.kind in ("syntax", "plot"):
            break
    return None
