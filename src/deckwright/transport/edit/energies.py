"""Edits to the source's energy or spectrum."""

import math

from deckwright.errors import RefusedError
from deckwright.phits.model.particles import particle
from deckwright.phits.model.sources import Source
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.text import Token
from deckwright.request.questions import Objections
from deckwright.resources import catalog as shipped
from deckwright.transport import spec
from deckwright.transport.decks.emission import emit
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import meshes
from deckwright.transport.edit.consequences import follow, note_unscored
from deckwright.transport.edit.source import assign, chosen, remove, set_word
from deckwright.transport.edit.step import Step, close, lines_after, margin

_SPECTRUM_KEYS = (
    "e0",
    "e-type",
    "ne",
    "ni",
    "nm",
    "f(x)",
    "eg0",
    "eg1",
    "eg2",
    "eg3",
    "et0",
    "et1",
    "et2",
    "et3",
)
_BOUNDS = {2: ("eg2", "eg3"), 3: ("et1", "et2"), 7: ("et1", "et2"), 5: ("eg1", "eg2"), 6: ("eg1", "eg2")}
_WITH_SPECTRUM = (4, 5, 6, 8, 10, 14, 16, 19, 21, 23, 25)  # older s-types, which need an e-type


def _per_nucleon(step: Step, at: int) -> tuple[float, str]:
    """The factor from the instruction's energies to the deck's, and the unit of those."""
    edit, kind = step.edit, step.deck.sources[at].particle
    if not kind or kind.nucleons == 1:
        return 1, "MeV"
    each = edit.per_nucleon
    if each is None and isinstance(edit.was, float):
        each = any(math.isclose(edit.was, now, rel_tol=1e-3) for now in step.deck.sources[at].energies or ())
    if each is None and edit.how != "times":
        text = f"Is that energy per nucleon, as PHITS takes it, or that of the whole {kind.name}?"
        raise step.reworded(text, " per nucleon", " in total")
    return (1 if each is not False else 1 / kind.nucleons), "MeV/u"


def change_energy(step: Step) -> None:
    for at, source in chosen(step):
        settings, form, name = source.settings, source.settings.choice("e-type"), "the source's energy"
        if settings.number("ispfs"):
            raise UnclearError(
                "The source is spontaneous fission, which has its own spectrum. Change it by hand."
            )
        scale, unit = _per_nucleon(step, at)
        said = unit if scale == 1 else "MeV"
        old, table = source.energies, _table(source)
        if form is None:
            new = step.positive_goal(settings.number("e0"), name, said, scale)
            assign(step, at, "e0", new, name, unit)
            span = new, new
        elif step.edit.detail == "single":
            new = step.positive_goal(settings.number("eg0") if form == 2 else None, name, said, scale)
            _replace_spectrum(
                step, at, [f"e0 = {new:.12g}"], f"One energy of {new:g} {unit} replaces the spectrum."
            )
            step.expect(lambda deck, at=at: deck.sources[at].settings.number("e0"), new)  # type: ignore[misc]
            span = new, new
        elif form == 2 and (mean := settings.number("eg0")):
            new = step.positive_goal(mean, name, said, scale)
            assign(step, at, "eg0", new, "the source's mean energy", unit)
            ends = {key: max(0, end + new - mean) for key in _BOUNDS[2] if (end := settings.number(key))}
            for key, end in ends.items():
                assign(step, at, key, end, "the Gaussian's cut, which moves with it", unit)
            span = ends.get("eg2", new), ends.get("eg3", new)
        elif old and table and (step.edit.how == "times" or not table[1:]):
            factor = step.positive_goal(old[1], name, said, scale) / old[1]
            step.numbers += [(token, (number(token) or 0) * factor) for token in table]
            step.touched.add((f"source {at + 1}", "ne"))
            step.say(
                table[0], "the top of the source's spectrum, which is scaled", old[1], old[1] * factor, unit
            )
            span = old[0] * factor, old[1] * factor
            _expect_span(step, at, span)
        else:
            text = (
                "The source has a spectrum. Should one energy replace it? If not, give its range or a factor."
            )
            raise step.reworded(text, " monoenergetic")
        follow(step, source, span)


def change_range(step: Step) -> None:
    """The lowest and highest energy of a spectrum. What lies between them stays."""
    for at, source in chosen(step):
        form, old, table = source.settings.choice("e-type"), source.energies, _table(source)
        if not old or not has_range(source):
            raise step.which("The source has no range of energies. Is that of a tally meant?", ["tally"])
        scale, unit = _per_nucleon(step, at)
        span = meshes.new_ends(step, *old, "the source's spectrum", unit, scale)
        if form in _BOUNDS:
            for key, end in zip(_BOUNDS[int(form)], span, strict=True):
                assign(step, at, key, end, "the end of the spectrum", unit)
        else:
            edges = [number(token) or 0 for token in table]
            if any(not span[0] < edge < span[1] for edge in edges if edge not in old):
                raise UnclearError(
                    "The source's table has edges outside that range. Change the table by hand."
                )
            step.numbers += [
                (token, span[old.index(edge)])
                for token, edge in zip(table, edges, strict=True)
                if edge in old
            ]
            step.touched.add((f"source {at + 1}", "ne"))
            step.said.append(
                (table[0], f"The source's spectrum now runs from {span[0]:g} to {span[1]:g} {unit}.")
            )
            step.notes += ["The inner edges and the weights of the source's bins stay."] * (len(edges) > 2)
        _expect_span(step, at, span)
        follow(step, source, span)


def has_range(source: Source) -> bool:
    return bool(source.energies and source.settings.choice("e-type") not in (None, 8, 9))


def change_spread(step: Step) -> None:
    for at, source in chosen(step):
        settings = source.settings
        if (
            settings.choice("e-type") != 2
            or not (mean := settings.number("eg0"))
            or not (old := settings.number("eg1"))
        ):
            raise UnclearError(
                "Only a Gaussian spectrum (e-type = 2) has a spread, and this source has none."
            )
        scale, unit = _per_nucleon(step, at)
        new = step.positive_goal(old, "the energy spread", unit, scale)
        assign(step, at, "eg1", new, "the energy spread, as a FWHM", unit)
        ends = {
            key: max(0, mean + (end - mean) * new / old)
            for key in _BOUNDS[2]
            if (end := settings.number(key))
        }
        for key, end in ends.items():
            assign(step, at, key, end, "the Gaussian's cut, which scales with it", unit)
        follow(step, source, (ends.get("eg2", mean), ends.get("eg3", mean)))


def change_nuclide(step: Step) -> None:
    name, found = str(step.edit.value), Objections()
    emits = shipped("transport/sources")["entries"].get(name, {}).get("emits", ["photon"])
    emission = emit(spec.Source(particle=next(iter(emits)), named=name), found)
    rows = [
        f"  {energy:.9g}  {weight:.9g}"
        for energy, weight in zip(emission.energies, emission.weights, strict=False)
    ]
    rows += [f"  {emission.energies[-1]:.9g}"] * emission.continuous
    lines = [f"e-type = {1 if emission.continuous else 8}  $ {name}", f"ne = {len(emission.weights)}", *rows]
    new = particle(emission.particle.phits)
    assert new
    for at, source in chosen(step):
        set_word(step, at, "proj", emission.particle.phits, "The source's particle")
        _replace_spectrum(step, at, lines, f"The source has the spectrum of {name}.")
        _expect_span(step, at, emission.span)
        follow(step, source, emission.span, new)
        note_unscored(step, source.particle, new)
    step.notes += [
        *found.notes,
        "The source keeps its shape and direction, and results are per emitted particle.",
    ]


def _replace_spectrum(step: Step, at: int, lines: list[str], explanation: str) -> None:
    settings = step.deck.sources[at].settings
    own_units = settings.choice("e-type") in (20, 25, 26, 28, 29) or settings.number("ispfs")
    if (
        own_units
        or not (given := settings.get("proj"))
        or (settings.choice("s-type") in _WITH_SPECTRUM and not lines[1:])
    ):
        raise RefusedError(
            "source_spectrum", "This source's spectrum sets its shape or its strength too. Change it by hand."
        )
    remove(step, at, _SPECTRUM_KEYS)
    step.touched |= {(f"source {at + 1}", name) for name in _SPECTRUM_KEYS}
    first = (settings.get("e-type") or settings.get("e0") or given).key
    step.texts.append(lines_after(first, [margin(first) + line for line in lines]))
    step.said.append((first, explanation))


def _table(source: Source) -> list[Token]:
    """The energies among the rows below `ne`."""
    table, period = source.settings.get("ne"), 3 if source.settings.choice("e-type") in (22, 23) else 2
    return (
        [word for at, word in enumerate(table.data) if at % period != period - 1]
        if table and source.energies
        else []
    )


def _expect_span(step: Step, at: int, span: tuple[float, float]) -> None:
    step.expected.append(lambda deck: all(map(close, deck.sources[at].energies or (-1, -1), span)))
