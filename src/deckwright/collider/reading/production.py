"""What is produced, where no formula says: which of the particles in the words are made together."""

import re
from dataclasses import replace

from deckwright.collider.process import Process
from deckwright.collider.reading import beams, charges, composing
from deckwright.collider.reading.composing import UnclearError
from deckwright.collider.reading.decays import Decay
from deckwright.collider.reading.mentions import LINKS, RADIATION, Mention, between
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_PARTNERS = ({"top_only", "antitop"}, {"w_plus", "w_minus"})
_THROUGH = re.compile(r"\b(through|via|by way of|mediated by) (an? |the |its |their )?(\S+ )?$", re.I)
_KNOWN = re.compile(r"(\b(the|both|each|one)|[(:])\s*$", re.I)


def read(
    passage: Passage, loose: list[Term], mechanisms: set[str], chains: list[Process], in_words: list[Decay]
) -> tuple[list[Process], list[Term]]:
    """The processes without their decays, and the words that name their particles."""
    *others, produced = _produced(passage, loose)
    if others:
        groups = [*others, produced]
        made = [composing.productions([term.value for term in group], mechanisms) for group in groups]
        return [process for each in made for process in each], [term for group in groups for term in group]
    if "drell_yan" in mechanisms and not produced:
        produced = [
            term for term in loose if composing.is_light_fermion(replace(term.value, qualified=False))
        ]
    if chains and all(_is_named_again(passage, term, chains) for term in produced):
        produced = []
    mentions = _without_total([_counted_elsewhere(term, loose) for term in produced])
    radiated = all(each.particle in RADIATION for each in mentions)
    # An answer that only adds decays or restrictions builds on the process before it.
    if (earlier := passage.earlier.get("processes")) and not mechanisms:
        parents = [decay.parent.particle for decay in in_words if decay.parent]
        if all(each.particle in parents and not each.pair for each in mentions):
            return [Process.parse(text) for text in earlier], []
        if radiated and len(mentions) == 1:
            raise UnclearError("Please give the whole process, with this particle in it.")
    # "Z → μμ", with or without "plus a jet".
    if chains and radiated and all(passage.kind_before(term) == "plus" for term in produced):
        extra = composing.productions(mentions, set())[0].final if mentions else ()
        states = [(*each.initial, *extra) for each in charges.spelt_out(passage, chains[0])]
        return [composing.made_by(mechanisms, state) for state in states], produced
    return composing.productions(mentions, mechanisms), produced


def _is_named_again(passage: Passage, term: Term, chains: list[Process]) -> bool:
    """As the taus are in "Z → ττ. The taus stay undecayed."."""
    first = passage.unclaimed("syntax")[0]
    products = [label for chain in chains for label in chain.final]
    in_chain = any(composing.is_covered(label, term.value) for label in products)
    known = term.sentence > first.sentence or _KNOWN.search(passage.text, 0, term.start)
    return bool(in_chain and known and not term.value.number)


def _produced(passage: Passage, loose: list[Term]) -> list[list[Term]]:
    """For each process, the particles that are produced, as opposed to those that are only named again."""
    others: list[list[Term]] = []
    produced: list[Term] = []
    for term in loose:
        mention: Mention = term.value
        if mention.rank or (mention.is_aside and mention.plural and not mention.heavy):
            continue
        if not produced:
            produced.append(term)
            continue
        previous = next((other for other in passage.preceding(term)[::-1] if other.kind == "object"), None)
        gap = between(passage, previous, term) - {"mode", "decay", "mechanism"} if previous else {"stop"}
        later = [each.value.particle for each in loose[loose.index(term) :][:2]]
        if (
            gap == {"in"}
            and previous not in loose
            and [each.value.particle for each in produced] in [[p] for p in later]
        ):
            produced = [term]  # "H to bb in ZH"
            continue
        decaying = passage.kind_after(term) in ("decay", "to", "mode", "undecayed")
        # "ZH with the Z decaying" and "top pairs with both Ws decaying" name nothing new.
        again = mention.heavy and any(set(mention.labels) <= set(other.value.labels) for other in produced)
        # But "Z H H" and "ZZ plus a Z" list one more.
        known = _KNOWN.search(passage.text, 0, term.start) or mention.qualified or mention.other
        again = again and not (
            previous in produced and gap <= {"and", "plus"} and not (known or decaying or term.after_filler)
        )
        narrowed = [
            each
            for each in produced
            if set(mention.labels) < set(each.value.labels) and not each.value.number
        ]
        if again and narrowed and not decaying and not mention.qualified and mention.pick.kind == "w":
            narrowed[0].value = replace(mention, count=None)  # "WH, positive W only"
        if again or (decaying and mention.pick.kind == "w" and ("with" in gap or previous not in produced)):
            continue
        # "At 13 TeV with one jet" adds to the process, however far away it is.
        added = "plus" in gap or ("with" in gap and mention.particle in RADIATION and mention.count)
        counted = previous and previous.field == "cuts"
        linked = not counted and gap <= LINKS and bool(gap or not term.after_filler)
        counts = mention.number and any(
            each.value.particle == mention.particle and each.value.plural and not each.value.number
            for each in produced
        )
        counts = counts and mention.particle in RADIATION and not (mention.extra or "plus" in gap)
        # In "Z + jet, Z to muons, jet above 30 GeV", the jet is named again for its cut.
        counts = counts or (
            mention.qualified
            and not (mention.extra or "plus" in gap)
            and any(each.value.particle == mention.particle for each in produced)
        )
        if counts or _THROUGH.search(passage.text, 0, term.start) or _restates(passage, produced[-1], term):
            continue
        if added or (linked and (previous in produced or (previous not in loose and gap != {"comma"}))):
            if "and" in gap and _may_be_a_sum(passage, produced[-1], term):
                if not _is_summed(passage, produced[0]):
                    raise UnclearError(
                        "Are these produced together, or two processes? Please use MadGraph syntax."
                    )
                others, produced = [*others, produced], []
            produced.append(term)
    return [*others, produced]


def _is_summed(passage: Passage, first: Term) -> bool:
    """ "WW and ZZ in one sample", "both W+ and W- production"."""
    words = [passage.spelling(term) for term in passage.unclaimed("nickname") if term.value == "shared"]
    of_charges = first.value.pick.kind == "w" and first.value.pick.charge
    return bool(
        set(words) - {"together"} or (of_charges and passage.text[: first.start].lower().endswith("both "))
    )


def _restates(passage: Passage, first: Term, second: Term) -> bool:
    """As the symbols do in "top pairs t t~" and "two photons (γγ)". But "Z H H" has two Higgs bosons."""
    one, other = first.value, second.value
    respelt = passage.spelling(first) != passage.spelling(second) and first.start != second.start
    alike = one.particle == other.particle and (one.number == other.number or (one.plural and not one.number))
    return bool(respelt and alike and between(passage, first, second) <= {"comma"})


def _may_be_a_sum(passage: Passage, first: Term, second: Term) -> bool:
    """Compare "a W and a Z", which is one process, with "W and Z production" or "electrons and muons"."""

    def is_whole(mention: Mention) -> bool:
        return mention.pair or mention.heavy or (mention.plural and composing.is_light_fermion(mention))

    counted = second.value.count or passage.text[: second.start].lower().split()[-1] in ("a", "an", "boson")
    particles = {first.value.particle, second.value.particle}
    lepton_beams = beams.are_leptons(passage)
    apart = particles == {"w_plus", "w_minus"} and not lepton_beams
    partners = (particles in _PARTNERS or "higgs" in particles) and not apart
    return is_whole(first.value) and is_whole(second.value) and not counted and not partners


def _counted_elsewhere(term: Term, loose: list[Term]) -> Mention:
    """The jets in "Z+jets with exactly one jet" are counted once."""
    mention: Mention = term.value
    counts = {each.value.number for each in loose if each.value.particle == mention.particle} - {None}
    if mention.particle in RADIATION and mention.plural and not mention.number and len(counts) == 1:
        return replace(mention, count=counts.pop())
    return mention


def _without_total(mentions: list[Mention]) -> list[Mention]:
    """In "four leptons, two electrons and two muons", the first words count the others."""
    flavoured = sum(
        each.number or 1 for each in mentions[1:] if each.pick.kind in ("electron", "muon", "tau")
    )
    sums_up = flavoured and (mentions[0].particle, mentions[0].number) == ("lepton", flavoured)
    return mentions[1:] if sums_up else mentions
