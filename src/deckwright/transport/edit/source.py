"""Edits to the keywords of a source, and to its direction."""

from deckwright.errors import RefusedError
from deckwright.phits import Edit
from deckwright.phits.model.sources import Source
from deckwright.phits.model.transforms import IDENTITY
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import naming
from deckwright.transport.edit.step import Step

_HEADINGS = {
    "z +": (1, None),
    "z -": (-1, None),
    "x +": (0, 0),
    "y +": (0, 90),
    "x -": (0, 180),
    "y -": (0, 270),
}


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


def set_word(step: Step, at: int, name: str, word: str, about: str) -> None:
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
        set_word(step, at, "dir", "all", "The source's direction, for an isotropic one")
        remove(step, at, ("phi", "dom"))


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


def remove(step: Step, at: int, names: tuple[str, ...]) -> None:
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
