"""Edits to the source, and what a new particle or energy needs of the cut-offs and the tallies."""

import math

from deckwright.errors import RefusedError
from deckwright.phits import Deck, Edit, catalog
from deckwright.phits.checks.physics import scores
from deckwright.phits.model.particles import Particle, particle
from deckwright.phits.model.sources import Source
from deckwright.phits.model.transforms import IDENTITY
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.text import Token
from deckwright.request.questions import Objections
from deckwright.resources import catalog as shipped
from deckwright.transport import spec
from deckwright.transport.decks.emission import emit, known_particle
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import meshes, naming
from deckwright.transport.edit.settings import parameter
from deckwright.transport.edit.step import Step, close, lines_after, margin, tally_name, tally_subject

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
_HEADINGS = {
    "z +": (1, None),
    "z -": (-1, None),
    "x +": (0, 0),
    "y +": (0, 90),
    "x -": (0, 180),
    "y -": (0, 270),
}
_ELECTROMAGNETIC = ("electron", "positron", "photon")
_EGS_LIMIT, _NEUTRON_DATA, _NEVER = 1000.0, 20.0, 1e9  # MeV


def chosen(step: Step) -> list[tuple[int, Source]]:
    found = [(at, step.deck.sources[at]) for at in naming.sources(step)]
    if any(source.settings.choice("s-type") in (12, 17, 100) for _, source in found):
        raise RefusedError(
            "source_from_file", "This source takes its particles from a file or a routine. Change that."
        )
    return found


def assign(step: Step, at: int, name: str, value: float, about: str = "", unit: str = "") -> None:
    settings = step.deck.sources[at].settings
    key = step.assign(settings, f"source {at + 1}", name, value)
    step.say(key, f"{about} ({name})" if about else name, settings.number(name), value, unit)
    step.expect(lambda deck: deck.sources[at].settings.number(name), value)


def _word(step: Step, at: int, name: str, word: str, about: str) -> None:
    settings = step.deck.sources[at].settings
    old = settings.get(name)
    if not old or old.value.text.lower() != word.lower():
        key = step.assign(settings, f"source {at + 1}", name, word)
        step.said.append((key, f"{about}: {f'{old.value.text} → ' if old else ''}{word}."))
    step.expected.append(lambda deck: deck.sources[at].settings.choice(name) == word.lower())


def make_isotropic(step: Step) -> None:
    for at, source in chosen(step):
        if source.settings.choice("dir") == "data" or source.settings.get("a-type"):
            raise UnclearError("The source has an angular distribution of its own. Remove its a-type first.")
        _word(step, at, "dir", "all", "The source's direction, for an isotropic one")
        _remove(step, at, ("phi", "dom"))


def change_direction(step: Step) -> None:
    for at, source in chosen(step):
        settings, heading = source.settings, str(step.edit.value)
        cosine, phi = settings.number("dir"), settings.number("phi")
        if (
            cosine is None
            or source.transform is not IDENTITY
            or settings.choice("s-type") not in (1, 2, 4, 5, 13, 14)
        ):
            raise UnclearError("This source is no plain beam. Set dir and phi by name.")
        if heading == "reverse":
            cosine, phi = -cosine, None if abs(cosine) == 1 or phi is None else (phi + 180) % 360
        else:
            cosine, phi = _HEADINGS[heading]
        assign(step, at, "dir", cosine, "the cosine of the beam's angle to z")
        if phi is not None:
            assign(step, at, "phi", phi, "the beam's azimuth", "degrees")
    step.notes.append("The source keeps its place and shape. Check that the beam still meets what it should.")


def _remove(step: Step, at: int, names: tuple[str, ...]) -> None:
    """Whole lines, unless a line holds another keyword too."""
    entries = step.deck.sources[at].settings.entries
    kept = {(each.key.file, each.key.line) for each in entries if each.name not in names}
    for setting in (each for each in entries if each.name in names):
        step.touched.add((f"source {at + 1}", setting.name))
        key = setting.key
        alone = (key.file, key.line) not in kept
        step.texts.append(
            Edit.delete_line(key) if alone else Edit(key.file, key.start, setting.value.end, "")
        )
        step.texts += map(Edit.delete_line, setting.rows)


def change_particle(step: Step) -> None:
    name = known_particle(str(step.edit.value)).phits
    if step.edit.part == "tally":
        _score(step, name)
        return
    for at, source in chosen(step):
        settings, old, new = source.settings, source.particle, particle(name)
        assert new
        if settings.number("ispfs") or settings.choice("e-type") in (25, 26, 28, 29):
            raise UnclearError(
                "The source's spectrum follows from its particle. Name a nuclide, or change it by hand."
            )
        _word(step, at, "proj", name, "The source's particle")
        if source.energies and not any(
            each.what == "energy" and each.how != "keep" for each in step.all_edits
        ):
            _transport(step, new, source.energies[1])
            if old and old.nucleons != new.nucleons:
                top = source.energies[1]
                step.notes.append(
                    f"The energy stays {top:g} MeV per nucleon, now {top * new.nucleons:g} MeV in all."
                )
                meshes.follow_energy(
                    step, new.kind, *(whole(step.deck, each, source.energies) for each in (old, new))
                )
        elif not source.energies:
            _transport(step, new, 0)
        _note_unscored(step, old, new)


def _note_unscored(step: Step, old: Particle | None, new: Particle) -> None:
    changed = any(each.what == "particle" and each.part == "tally" for each in step.all_edits)
    for tally in step.deck.tallies if old and not changed else ():
        if old and scores(tally, old.kind) and not scores(tally, new.kind):
            step.notes.append(
                f"{tally_name(tally)} scores {old.name} and not {new.name}. To change that, add "
                f'"score {new.name} instead of {old.name} in {tally_name(tally)}".'
            )


def _score(step: Step, name: str) -> None:
    old = naming.particles(step.edit.of)
    for at in naming.tallies(step, [at for at, each in enumerate(step.deck.tallies) if each.particles]):
        tally = step.deck.tallies[at]
        if step.edit.detail == "only" and not (
            tally.settings.all("part")[1:] or tally.settings.get("multiplier")
        ):
            where = step.assign(tally.settings, tally_subject(tally), "part", name)
            step.said.append((where, f"{tally_name(tally)} now scores only {name}."))
            continue
        groups = [each for each in tally.particles if not old or any(map(each.scores, old))]
        groups = [each for each in groups if each.members != ("all",) and not each.excluded] or groups
        if (
            len(groups) != 1
            or groups[0].members[1:]
            or groups[0].excluded
            or tally.settings.get("multiplier")
        ):
            raise UnclearError(f"Which of the particles of {tally_name(tally)} should {name} replace?")
        step.texts.append(Edit.replace(groups[0].token, name))
        step.touched.add((tally_subject(tally), "part"))
        step.said.append((groups[0].token, f"The particle of {tally_name(tally)}: {groups[0]} → {name}."))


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
        _follow(step, source, span)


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
        _follow(step, source, span)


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
        _follow(step, source, (ends.get("eg2", mean), ends.get("eg3", mean)))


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
        _word(step, at, "proj", emission.particle.phits, "The source's particle")
        _replace_spectrum(step, at, lines, f"The source has the spectrum of {name}.")
        _expect_span(step, at, emission.span)
        _follow(step, source, emission.span, new)
        _note_unscored(step, source.particle, new)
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
    _remove(step, at, _SPECTRUM_KEYS)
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


def whole(deck: Deck, kind: Particle, span: tuple[float, float]) -> tuple[float, float]:
    """In the unit of the tallies."""
    nucleons = 1 if deck.parameters.number("imevperu") else kind.nucleons
    return span[0] * nucleons, span[1] * nucleons


def _follow(step: Step, source: Source, span: tuple[float, float], kind: Particle | None = None) -> None:
    if not (kind := kind or source.particle):
        return
    _transport(step, kind, span[1])
    # The tallies were made for the source as it was given.
    given = step.original.sources[step.deck.sources.index(source)]
    if given.particle and given.energies:
        before = whole(step.deck, given.particle, given.energies)
        meshes.follow_energy(step, kind.kind, before, whole(step.deck, kind, span))
        limit = step.deck.parameters.get(f"dmax({catalog.particles()[kind.kind].index})")
        top = limit.number if limit else _NEUTRON_DATA if kind.kind == "neutron" else None
        if top and kind.kind not in _ELECTROMAGNETIC and given.energies[1] <= top < span[1]:
            step.notes.append(
                f"Above dmax = {top:g} MeV, PHITS uses reaction models in place of evaluated data."
            )


def _transport(step: Step, kind: Particle, top: float) -> None:
    """Have the run follow this particle up to this energy (manual 5.2.3)."""
    parameters = step.deck.parameters
    if kind.kind in _ELECTROMAGNETIC:
        needed = 2 if top > _EGS_LIMIT else 1 if (kind.cutoff(parameters) or 0) >= _NEVER else None
        if needed and needed != parameters.number("negs"):
            parameter(step, "negs", needed, f"negs, so that {kind.name}s of this energy are transported")
        for name in ("dmax(12)", "dmax(13)", "dmax(14)"):
            if (given := parameters.get(name)) and (given.number or 0) < top:
                parameter(step, name, max(_EGS_LIMIT, 2 * top), f"{name}, to reach the source's energy")
    elif kind.kind != "neutron" and top > (parameters.number("esmax") or math.inf):
        parameter(step, "esmax", 2 * top, "esmax, so that the range tables reach the source's energy")
