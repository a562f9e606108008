"""Particles as a sentence mentions them: "two jets", "the leading muon", "a pair of tops"."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

from deckwright.collider.observables import Pick
from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

# What may stand between the members of a list of particles.
LINKS = {"and", "plus", "with", "comma"}
RADIATION = ("jet", "photon", "gluon")


@dataclass(frozen=True)
class Mention:
    particle: str
    count: int | None = None
    pair: bool = False
    plural: bool = False
    rank: int | None = None
    sign: str = ""
    extra: bool = False  # "an additional jet"
    other: bool = False  # "the other Z"
    lone: bool = False  # "the jet", as if there were no other
    whole: bool = False  # "the muon pair", "the top pair system": one thing, with a pT of its own
    opposite: bool = False  # "two opposite-sign muons"
    qualified: bool = False  # a cut or a mass was attached to it

    @property
    def labels(self) -> list[str]:
        labels: list[str] = catalog("collider/particles")["words"][self.particle]["labels"]
        return [label for label in labels if label.endswith(self.sign)] or labels

    @property
    def heavy(self) -> bool:
        return bool(catalog("collider/particles")["words"][self.particle].get("heavy"))

    @property
    def is_aside(self) -> bool:
        """In "jets with pT above 30 GeV", the jets are what is cut, not what is produced."""
        return self.qualified and not self.number and (self.plural or not self.heavy)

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
    _name_symbols(passage)
    _name_the_numbered(passage)
    _count_in_words(passage)
    _read_totals(passage)
    # "The leading and subleading jet" is two mentions.
    for match in passage.find("(rank (comma|and){1,2})+ rank <particle particle>"):
        for rank in match.all("rank")[:-1]:
            passage.fuse([rank], "object", Mention(match["particle"].value, rank=rank.value))
    for match in passage.find("~particle ~bracket? ~sign (?!~particle)"):  # "a W of positive charge"
        first, last = match.terms[0], match.terms[-1]
        (first.kind, first.value), (last.kind, last.value) = (
            (last.kind, last.value),
            (first.kind, first.value),
        )
        passage.absorb(match.all("bracket"), "processes")
    _place_pairs(passage)
    for match in passage.find(
        "~rank? ~(number|single)? ~rank? ~extra? ~(pair|di)? ~sign? ~particle ~paired*"
    ):
        terms, particle = match.terms, match.all("particle")[0]
        count = 1.0 if match.all("single") or (match.all("extra") and not particle.plural) else None
        for number in match.all("number"):
            if _counts_particles(passage, number):
                count = number.value
            else:
                terms = terms[terms.index(number) + 1 :]
        opposite = "opposite" in passage.quote(terms).lower()
        if opposite and count == 2 and "pair" not in passage.quote(terms).lower():
            count = None  # "two opposite-sign leptons" are one pair
        ranks, signs = ([term.value for term in terms if term.kind == kind] for kind in ("rank", "sign"))
        mention = Mention(
            particle.value,
            count=None if count is None else int(count),
            pair=any(term.kind in ("pair", "di", "paired") for term in terms),
            plural=particle.plural and not passage.spelling(particle).endswith("'s"),
            rank=ranks[0] if ranks else None,
            sign="".join(signs),
            extra=bool(match.all("extra")),
            whole=_is_one_thing(passage, terms),
            opposite=opposite,
        )
        several_ranked = (mention.number or 1) > 1 and mention.rank not in (None, 1)
        if len(ranks) <= 1 and not several_ranked and (not signs or mention.labels[0].endswith(mention.sign)):
            passage.fuse(terms, "object", mention)
    _fuse_distant(passage)


def _is_one_thing(passage: Passage, terms: list[Term]) -> bool:
    words = passage.quote(terms).lower()
    known = passage.text[: terms[0].start].lower().endswith("the ")
    return words.endswith("system") or (known and words.endswith("pair"))


def _name_the_numbered(passage: Passage) -> None:
    """ "The first three jets" are the leading ones."""
    for match in passage.find("~<count number> ~<what particle>"):
        if match["count"].value in (2, 3, 4) and passage.text[: match["count"].start].lower().endswith(
            "first "
        ):
            ranked = Mention(match["what"].value, int(match["count"].value), plural=True, rank=1)
            passage.fuse(match.terms, "object", ranked).after_filler = False


def _count_in_words(passage: Passage) -> None:
    """ "Triple Z", "a top and its antiquark", "opposite-sign W pairs"."""
    for match in passage.find("~nickname ~particle"):
        if (word := match.terms[0]).value == "triple":
            word.kind, word.value = "number", 3.0
    for match in passage.find("~particle ~(and|plus|with) ~conjugate"):
        passage.fuse(match.terms[1:], "pair", None)
    for match in passage.find("~opposite (?=~particle ~pair)"):
        passage.absorb(match.terms, "processes")


def _read_totals(passage: Passage) -> None:
    """In "three bosons W+ W- Z" the number counts them all, but in "two bosons W" it counts the W."""
    for match in passage.find(
        "~<total number> ~bracket? ~particle (~pair | ~(comma|and|plus){0,2} ~particle)+"
    ):
        total, first = match["total"], match.all("particle")[0]
        if re.match(
            r"\s+(gauge |vector |heavy )?(bosons|particles|quarks)\b",
            passage.text[total.end : first.start],
            re.I,
        ):
            if total.value == len(match.all("particle", "pair")):
                passage.absorb([total], "processes")
            elif not match.all("and", "plus"):
                passage.ask([total], "How many of each? Please give the whole process.", about="processes")


def _name_symbols(passage: Passage) -> None:
    """The E in "photons with E > 20 GeV" is no electron, and the `lep2` in "pT(lep2)" no collider."""
    for match in passage.find("~variable ~(of|bracket) ~collider (~comma ~collider)? | ~collider ~variable"):
        for term in match.all("collider"):
            if (name := passage.quote([term])) in ("lep1", "lep2"):
                term.kind, term.value = "object", Mention("lepton", rank=int(name[-1]))
    for term in passage.unclaimed("unknown"):  # "ΔR(t, t~)"
        if term.value == "t" and "variable" in [word.kind for word in passage.preceding(term)[-4:]]:
            term.kind, term.value = "particle", "top"
    for match in passage.find(f"~particle (?=~({'|'.join(COMPARISONS)}|between) ~(energy|number))"):
        if passage.quote(match.terms) == "E" and not passage.text.isupper():
            match.terms[0].kind, match.terms[0].value = "variable", "energy"


def _place_pairs(passage: Passage) -> None:
    """A "pair" belongs to the particle before it, unless it is a "pair of". "A photon-jet pair" has two."""
    for match in passage.find("~<word pair> ~<first particle> ~and ~<second particle>"):
        spelt_out = match["second"].value == f"anti{match['first'].value}"  # "a pair of top and antitop"
        if spelt_out and passage.spelling(match["word"]).endswith(" of"):
            passage.absorb(match.terms[-2:], "processes")
    for match in passage.find("~<first particle> (~pair? ~plus)? ~<second particle> ~<word pair>"):
        link = passage.text[match["first"].end : match["second"].start]
        one_word = match["first"].start == match["second"].start
        system = passage.spelling(match["word"]) == "system"
        if match["second"].start != match["word"].start and (system or (link == "-" and not one_word)):
            match["word"].kind = "system"
    for match in passage.find("~particle ~pair{1,2}"):
        for word in match.all("pair"):
            ahead = passage.kind_after(word) == "particle"
            word.kind = "pair" if ahead and passage.spelling(word).endswith(" of") else "paired"


def _fuse_distant(passage: Passage) -> None:
    """ "A pair of 500 GeV stops"."""
    for match in passage.find("~<word pair> ~energy ~<what object>"):
        if match["what"].value.heavy and not match["what"].value.number:
            match["what"].value = replace(match["what"].value, pair=True)
            passage.absorb([match["word"]], "processes")


def _counts_particles(passage: Passage, number: Term) -> bool:
    """Not so in "|η| < 2.5 jets", where the number ends a cut."""
    before = passage.preceding(number)[-2:]
    ends_cut = [term.kind for term in before[:1]] == ["variable"] and before[-1].kind in COMPARISONS
    ends_cut |= any(term.kind == "jet_radius" for term in before) or "." in passage.quote([number])
    return number.value.is_integer() and 0 <= number.value <= 9 and not ends_cut


def name_charges(passage: Passage) -> None:
    """Beside a positron, "the electron" is the negative one; beside an antitop, "the top" is not both."""
    terms = passage.unclaimed("object")
    for opposite, (either, particle) in catalog("collider/particles")["opposites"].items():
        named = [term for term in terms if term.value.particle == opposite]
        # After "W+ to e+ ve", "the electron" is that e+.
        named = [term for term in named if "+" not in passage.quote([term]) or _is_measured(passage, term)]
        # Once both are made, "the top pT" is of both again, unless "the antitop pT" is named too.
        apart = either == "electron" or any(_is_measured(passage, term) for term in named)
        for term in terms if named else ():
            single = term.value.particle == either and not (term.value.number or term.value.plural)
            single &= all(word.kind != "each" for word in passage.preceding(term)[-1:])
            if single and (apart or not _is_measured(passage, term)):
                term.value = replace(term.value, particle=particle)


def _is_measured(passage: Passage, term: Term) -> bool:
    links = ("of", "and", "bracket", "between", "object", "distribution")
    sides = (reversed(passage.preceding(term)), passage.following(term))
    return "variable" in (
        next((word.kind for word in side if word.kind not in links), None) for side in sides
    )


def only_pair(passage: Passage) -> Mention | None:
    pairs = {
        term.value.particle for term in passage.unclaimed("object") if term.value.pair or term.value.plural
    }
    for term in passage.unclaimed("syntax"):
        pairs |= {name for step in term.value.steps() for name in _pairs_in(step.final)}
    pairs -= {"lepton"} if pairs & {"electron", "muon"} else set()
    return Mention(pairs.pop(), pair=True) if len(pairs) == 1 else None


def _pairs_in(labels: tuple[str, ...]) -> list[str]:
    words = catalog("collider/particles")["words"]
    return [name for name, word in words.items() if sum(label in word["labels"] for label in labels) == 2]


def referred_to(passage: Passage, term: Term) -> Mention | None:
    """The owner in "its pT" or "their rapidity", if the sentence names just one kind of particle."""
    owners: list[Mention] = [
        word.value for word in passage.preceding(term) if word.kind == "object" and word.field != "beams"
    ]
    owned = re.search(r"\b(its|their)\s+$", passage.text[max(term.start - 12, 0) : term.start], re.I)
    owned = owned or re.compile(r"how many (there are|of them)", re.I).match(passage.text, term.start)
    written = any(word.kind == "syntax" for word in passage.preceding(term))
    if owned and not written:  # "Keep muons above 30 GeV. Plot their η."
        near = [
            word for word in passage.terms if word.sentence >= term.sentence - 1 and word.end <= term.start
        ]
        cut = [word.value for word in near if word.kind == "object" and word.value.qualified]
        owners = cut[-1:] if cut and all(not owner.heavy for owner in owners) else owners
    if owned and written and owned[0].lower().startswith("its") and "mass" not in term.value.variables:
        # After a formula, only a heavy particle that is named again is a clear owner.
        named = list(takewhile(lambda word: word.kind != "syntax", reversed(passage.preceding(term))))
        objects = [word for word in named if word.kind == "object"]
        if len(objects) == 1 and objects[0].value.heavy and not objects[0].field:
            return owners[-1].each()
    if owned and not written and len({owner.particle for owner in owners}) == 1:
        return owners[-1] if "mass" in term.value.variables else owners[-1].each()
    return None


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
