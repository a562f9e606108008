"""Words that only describe what the rest of a request spells out: "high-mass Drell-Yan" beside a mass cut."""

import re

from deckwright.collider.model import shipped
from deckwright.collider.process import Process
from deckwright.collider.reading.composing import is_heavy
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_SETTINGS = ("number", "parameter", "scale", "variable", "measured")
_ORDERS = {"qcd": "QED=0", "pure qcd": "QED=0", "qcd diagrams": "QED=0"} | dict.fromkeys(
    ("electroweak", "pure electroweak", "purely electroweak", "electroweak diagrams", "ew", "ewk"), "QCD=0"
)
_SIGNAL = re.compile(r"\bbackgrounds? (to|for) (?P<signal>[^,:;.(\n]{1,40}?)(?= is\b|[,:;.(\n]|$)", re.I)
_IN_SIGNAL = ("syntax", "particle", "pair", "di", "to", "decay", "plus", "mechanism", "nickname")
_ALONG_THE_BEAM = ("eta", "abs_eta", "rapidity")
_LEAVES = re.compile(r"\b(leav|left|tak|cut|keep|strip|filter|rul|drop|throw|kick|block|opt)[^.,;\n]*$", re.I)


def lift_signal(passage: Passage) -> None:
    """In "the background to H → γγ: p p > a a", the signal is not what is simulated."""
    written = [term for term in passage.unclaimed("syntax") if len(term.value.initial) == 2]
    for found in _SIGNAL.finditer(passage.text):
        inside = [term for term in passage.terms if found.start() <= term.start < found.end()]
        named = all(term.kind in _IN_SIGNAL for term in inside if term.start >= found.start("signal"))
        if named and [term in inside for term in written] == [False]:
            # `pass_over` would spare the formula of the signal.
            passage.unused.append(words := Term("filler", None, *found.span()))
            passage.take_verbatim([words])


def read_titles(passage: Passage) -> None:
    """In "s-channel single top: p p > t b~", the syntax says all that the words before it do."""
    written = passage.unclaimed("syntax")
    for term in passage.unclaimed("nickname", "s_channel", "collision_word"):
        names = written and (
            term.start < written[0].start or passage.text[written[0].end : term.start] == " ("
        )
        if names and _is_title(passage, term, written[0].value):
            passage.absorb([term], "processes")


def _is_title(passage: Passage, term: Term, process: Process) -> bool:
    labels = [label for step in process.steps() for label in step.final]
    near = [*passage.preceding(term)[-1:], *passage.following(term)[:1]]
    particles = [word.value.particle for word in near if word.kind == "object"]
    if term.kind == "collision_word":  # "WW scattering"
        return bool(particles) and set(particles) <= {"w", "z"}
    if term.kind == "s_channel":
        return process.final in (("t", "b~"), ("t~", "b")) or particles == ["top"] or bool(process.required)
    if term.value == "quarks":
        return all(re.fullmatch(r"[udcsbq]~?", label) for label in process.initial)
    if term.value == "triple":
        return sum(label in ("w+", "w-", "z", "a", "h") for label in process.final) == 3
    if term.value == "same_sign":
        return _has_same_signs(process)
    if term.value in ("superpartner", "heavier"):
        return any(
            label in shipped("MSSM_SLHA2").particles.keys() - shipped("sm").particles for label in labels
        )
    return term.value in ("process", "signature")


def _has_same_signs(process: Process) -> bool:
    labels = [label for step in process.steps() for label in step.final]
    return any(label.endswith(("+", "-")) and labels.count(label) > 1 for label in labels)


def read_the_rest(passage: Passage) -> None:
    """This comes last, when the cuts and the scan are known."""
    for term in passage.unclaimed("nickname"):
        if _names_a_cut(passage, term):
            passage.mark([term], "cuts")
        elif _is_answered_by_a_plot(passage, term):
            passage.mark([term], "histograms")
        elif field := _confirmed(passage, term):
            passage.mark([term], field)
    plotted = [term.start for term in passage.claimed if term.field == "histograms" and _is_mass(term)]
    for term in passage.unclaimed("trend"):  # "I want to see the peak"
        named = (
            any(_is_mass(word) for word in passage.preceding(term)[-1:])
            and passage.kind_after(term) != "unknown"
            and not re.match(r" (position|height|location|value)", passage.text[term.end :])
        )
        if plotted and (named or term.start < min(plotted)) and passage.spelling(term) in ("peak", "bump"):
            passage.mark([term], "histograms")
    for term in passage.unclaimed("dynamic", "scanning", "off", "cut", "under"):
        if _is_plain_english(passage, term):
            passage.mark([term], "generator")
    if passage.sweeps:
        _read_trends(passage)


def _is_mass(term: Term) -> bool:
    return term.kind == "measured" and "mass" in term.value.variables


def _names_a_cut(passage: Passage, term: Term) -> bool:
    owners = [word.value.pick.kind for word in passage.following(term)[:1] if word.kind == "object"]
    if any(word.kind == "syntax" and word.start > term.start for word in passage.claimed):
        owners = [kind for kind in owners if kind not in ("z", "w")]  # a title names them for their leptons
    cuts = [claim.value for claim in passage.claims_on("cuts")]
    cuts = [cut for cut in cuts if cut["variable"].removeprefix("abs_") == term.value.removeprefix("abs_")]
    if term.value == "mass":
        ranged = any(
            each.key.startswith("mass") and "low" in each.value for each in passage.claims_on("histograms")
        )
        return bool(cuts or passage.sweeps or ranged)
    return any(all(any(name.startswith(each) for name in cut["objects"]) for each in owners) for cut in cuts)


def _is_answered_by_a_plot(passage: Passage, term: Term) -> bool:
    """As "how forward the tops get" is by a plot of their rapidity."""
    variables = _ALONG_THE_BEAM if term.value in _ALONG_THE_BEAM else (term.value,)
    plotted = any(claim.value["variable"] in variables for claim in passage.claims_on("histograms"))
    return plotted and passage.text[: term.start].lower().split()[-1:] == ["how"]


def _confirmed(passage: Passage, term: Term) -> str | None:
    """The field whose value says in figures what this word says."""
    processes = [text for claim in passage.claims_on("processes") for text in claim.value]
    energies = passage.claims_on("sqrt_s", "beam_energy")
    field, holds = {
        "heavier": (
            "parameters",
            any(each.key[0] in "mM" for each in passage.claims_on("parameters")),
        ),
        "same_sign": (
            "processes",
            processes and all(_has_same_signs(Process.parse(each)) for each in processes),
        ),
        "spin": ("processes", any(Process.parse(each).decays for each in processes)),
        "signature": ("processes", any(term.kind == "syntax" for term in passage.claimed)),
        "asymmetric": ("beam_energy", len({each.value for each in passage.claims_on("beam_energy")}) == 2),
        "shared": (
            "processes",
            processes[1:] or not (passage.sweeps or passage.spelling(term) in ("combined", "summed")),
        ),
        "off_shell": ("processes", processes and not any(map(_lacks_diagrams, processes))),
        "reconstruction": ("delphes", any(each.value for each in passage.claims_on("delphes"))),
        "multijet": ("processes", any(text.endswith(" j j") for text in processes)),
        "process": (
            "processes",
            processes and all(_ORDERS.get(passage.spelling(term), "none") in text for text in processes),
        ),
        "energy": (
            "sqrt_s",
            energies
            and ("threshold" in passage.spelling(term) or passage.text.find(energies[0].quote) > term.start),
        ),
    }.get(term.value, (None, False))
    return field if holds else None


def _lacks_diagrams(process: str) -> bool:
    chain = Process.parse(process)
    return bool(chain.required or chain.excluded) or any(map(is_heavy, chain.final))


def _is_plain_english(passage: Passage, term: Term) -> bool:
    """As in "a collider running at 250 GeV", "how many come out" and "Tevatron conditions"."""
    word, before = passage.spelling(term), passage.preceding(term)
    if word == "out":
        return not _LEAVES.search(passage.text, 0, term.start)
    if word == "require":
        wishes = passage.text[: term.start].lower().endswith(("we ", "i "))
        return wishes and any(
            each.field == "generator" and each.sentence == term.sentence for each in passage.claimed
        )
    if word == "under":
        return any(each.field in ("beams", "sqrt_s") for each in passage.following(term)[:1])
    if word == "conditions":
        return any(each.field in ("beams", "sqrt_s") for each in before[-1:])
    near = [*before[-1:], *passage.following(term)[:2]]
    return word in ("running", "point", "step") and not any(
        each.field in ("parameters", "scale") or (each.kind in _SETTINGS and not each.field) for each in near
    )


def _read_trends(passage: Passage) -> None:
    """ "How does it depend on the mass?" is what the scan answers."""
    idle = [
        term for term in passage.unclaimed("cut", "over") if passage.spelling(term) in ("threshold", "over")
    ]
    idle += [term for term in passage.unclaimed("against") if passage.spelling(term) == "against"]
    idle += [term for term in passage.unclaimed("scanning") if passage.spelling(term) in ("versus", "vs")]
    passage.mark(idle + passage.unclaimed("trend"), "scan")
    swept = [claim for claim in passage.claims if any(sweep.quote in claim.quote for sweep in passage.sweeps)]
    scanned = {
        "energy" if claim.field in ("sqrt_s", "beam_energy") else claim.key.partition(" ")[0]
        for claim in swept
    }
    keys = {claim.key for claim in swept}
    for term in passage.unclaimed("variable", "measured"):
        names = [term.value] if term.kind == "variable" else term.value.variables
        owners = [each for each in term.value.mentions if each.heavy] if _is_mass(term) else []
        fits = all(f"mass {each.labels[0]}" in keys and not each.pair for each in owners)
        follows = any(word.kind in ("trend", "with") for word in passage.preceding(term)[-3:])
        follows |= any(word.field == "events" for word in passage.preceding(term)[-2:])
        if (follows or term.start < passage.sweeps[0].start) and fits and set(names) <= scanned:
            passage.mark([term], "scan")
