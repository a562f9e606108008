"""What code can read of a request that goes beyond the typed spec, and whether it may be composed."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from deckwright import resources
from deckwright.errors import RefusedError
from deckwright.request.ledger import Ledger
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD, Objections
from deckwright.request.vocabulary import vocabulary
from deckwright.study.config import Config
from deckwright.study.domain import Planning
from deckwright.study.paths import Study
from deckwright.transport import materials, particles
from deckwright.transport.decks.emission import Emission, emit
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.materials import Substance
from deckwright.transport.particles import Particle
from deckwright.transport.resolving import resolve, shapes
from deckwright.transport.resolving.things import Things, sizes
from deckwright.transport.spec import Material, Observable, Source

DOMAIN = "transport"
_UNCLAIMED = ("open", "refused")
_OF_EMISSION = ("particle", "energy_mev", "lines", "histogram", "named", "per_nucleon", "energy_fwhm_mev")


def knowledge(name: str) -> Any:
    return resources.catalog("transport/compose")[name]


@dataclass
class Expected:
    particle: Particle | None = None
    emission: Emission | None = None
    substances: list[tuple[Substance, bool]] = field(default_factory=list)  # and if its density is stated
    observables: list[Observable] = field(default_factory=list)
    histories: int | None = None
    seed: int | None = None
    beyond: list[tuple[str, str]] = field(default_factory=list)  # each refusal's code and words
    unread: list[str] = field(default_factory=list)
    unsettled: set[str] = field(default_factory=set)  # `observable`, if it may be misread
    bars: Objections = field(default_factory=Objections)  # what no model may decide or get around


def has_unknown_words(text: str, domain: str) -> bool:
    return any(term.kind == "unknown" for term in Passage(text, vocabulary(domain)).terms)


def is_beyond_spec(ledger: Ledger) -> bool:
    """Whether the reader stopped at something that it lacks, and at nothing forbidden."""
    if ledger.domain != DOMAIN or any(reason.code not in knowledge("beyond") for reason in ledger.reasons):
        return False
    unread = (question.quote for question in ledger.questions if question.about == UNREAD)
    return bool(ledger.reasons) or any(has_unknown_words(quote, DOMAIN) for quote in unread)


def unread(ledger: Ledger) -> list[str]:
    return [span.text for entry in ledger.entries for span in entry.spans if span.role in _UNCLAIMED]


def read(ledger: Ledger, config: Config) -> Expected:
    expected = Expected(unread=[each.quote for each in ledger.questions if each.about == UNREAD])
    bars = expected.bars
    bars.reasons += [reason for reason in ledger.reasons if reason.code not in knowledge("beyond")]
    if ledger.domain != DOMAIN:
        return expected
    bars.questions += [question for question in ledger.questions if question.about != UNREAD]
    if ledger.sweeps:
        bars.refuse("scan", f'"{ledger.sweeps[0].quote}": A model writes one deck. Give one value.')
    for reason in ledger.reasons:
        if entry := knowledge("beyond").get(reason.code):
            expected.beyond.append((reason.code, reason.text.partition('": ')[0].lstrip('"')))
            expected.unsettled |= {entry["unsettles"]} if "unsettles" in entry else set()
    expected.unsettled |= _beside_unread(ledger)

    # Most of its questions come from the words that it could not read, so only a few count.
    planning = Planning(Study(""), config, Path())
    values = resolve(ledger, planning).values
    energy = ledger.quote("energy")
    bars.questions += [each for each in planning.objections.questions if energy and each.quote == energy]
    _read_source(expected, values["source"], ledger)
    _read_bodies(expected, ledger)
    for wanted in values["observables"]:
        with suppress(ValidationError):
            expected.observables.append(Observable.model_validate(wanted))
    expected.histories, expected.seed = ledger.value("histories"), ledger.value("seed")
    if not (ledger.claims_on("observable") or expected.unsettled or ledger.questions):
        bars.ask("What should be scored?", choices=["absorbed dose", "fluence spectrum"])
    _check_limits(expected, config)
    return expected


def _beside_unread(ledger: Ledger) -> set[str]:
    """In "the skin-weighted dose", the dose that was read is not the one that is meant."""
    for entry in ledger.entries:
        spans = [span for span in entry.spans if span.text.strip(" -")]
        for pair in pairwise(spans):
            if {span.field or span.role for span in pair} == {"open", "observable"}:
                return {"observable"}
    return set()


def _read_source(expected: Expected, source: dict[str, Any], ledger: Ledger) -> None:
    bars = expected.bars
    expected.particle = particles.find(source.get("particle", ""))
    described = any(code == "other_source" for code, _ in expected.beyond)
    if not source.keys() & {"energy_mev", "lines", "histogram", "named"}:
        if not (described or re.search(r"eV\b|kV", " ".join(unread(ledger)), re.I)):
            bars.ask("What is the energy of the source? Give it with its unit.", choices=["1 MeV"])
    elif expected.particle:
        try:
            stated = Source.model_validate({key: source[key] for key in _OF_EMISSION if key in source})
            expected.emission = emit(stated, Objections())
        except UnclearError as question:
            bars.ask(str(question), choices=question.choices)
        except RefusedError as refusal:
            bars.refuse(refusal.code, str(refusal))
        except ValidationError:
            bars.refuse("impossible_source", f'"{ledger.quote("energy")}": No source has that energy.')
    elif not (described or ledger.questions):
        bars.ask("Which particles does the source emit?", choices=["photons", "protons", "neutrons"])


def _read_bodies(expected: Expected, ledger: Ledger) -> None:
    objections = Objections()
    for thing in Things(ledger, Objections()).all:
        lengths = [value for value in sizes(thing.facts).values() if isinstance(value, float)]
        if min(lengths, default=1) <= 0:
            objections.refuse("impossible_size", f'The sizes of "{thing.quote}" must be above zero.')
        if "material" in thing.facts:
            try:
                stated = Material.model_validate(shapes.material(thing.facts))
            except ValidationError:
                objections.refuse("impossible_density", f'"{thing.quote}" needs amounts above zero.')
                continue
            if substance := materials.resolve(stated, objections, ""):
                expected.substances.append((substance, stated.density_g_cm3 is not None))
    expected.bars.reasons += objections.reasons


def _check_limits(expected: Expected, config: Config) -> None:
    bins = max((axis.bins or 0 for wanted in expected.observables for axis in wanted.by), default=0)
    for asked, noun, key in (
        (expected.histories or 0, "histories", "histories"),
        (bins, "bins", "tally_bins"),
    ):
        if asked > (limit := getattr(config.limits, key)):
            advice = f"Ask for fewer, or raise limits.{key} in config/config.yaml."
            expected.bars.refuse(
                "limit", f"The request has {asked:,} {noun}, and the limit is {limit:,}. {advice}"
            )
