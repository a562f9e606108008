"""Edits to the particle that the source emits or a tally scores."""

from deckwright.phits import Edit
from deckwright.phits.model.particles import particle
from deckwright.transport.decks.emission import known_particle
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import meshes, naming
from deckwright.transport.edit.consequences import note_unscored, transport, whole
from deckwright.transport.edit.source import chosen, set_word
from deckwright.transport.edit.step import Step, tally_name, tally_subject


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
        set_word(step, at, "proj", name, "The source's particle")
        if source.energies and not any(
            each.what == "energy" and each.how != "keep" for each in step.all_edits
        ):
            transport(step, new, source.energies[1])
            if old and old.nucleons != new.nucleons:
                top = source.energies[1]
                step.notes.append(
                    f"The energy stays {top:g} MeV per nucleon, now {top * new.nucleons:g} MeV in all."
                )
                meshes.follow_energy(
                    step, new.kind, *(whole(step.deck, each, source.energies) for each in (old, new))
                )
        elif not source.energies:
            transport(step, new, 0)
        note_unscored(step, old, new)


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
