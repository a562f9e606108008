"""Edits to the bins of tallies, and how their ranges follow the source's energy."""

import math
from dataclasses import replace
from itertools import pairwise

from deckwright.phits import Deck, Edit
from deckwright.phits.checks.physics import scores
from deckwright.phits.model.meshes import Mesh
from deckwright.phits.syntax.settings import mesh_keys
from deckwright.phits.syntax.text import Token
from deckwright.request.ranges import tidy
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import naming
from deckwright.transport.edit.bodies import beam_of
from deckwright.transport.edit.step import Step, close, lines_after, margin, tally_name, tally_subject
from deckwright.transport.spec import DeckEdit

Span = tuple[float, float]
_SPACE = "xyzr"
_UNITS = {"e": "MeV", "t": "ns"} | dict.fromkeys(_SPACE, "cm")
_AXIS_WORDS = {"e": "energy", "t": "time"}


def title(deck: Deck, at: int, letter: str) -> str:
    return f"the {_AXIS_WORDS.get(letter, letter)} mesh of {tally_name(deck.tallies[at])}"


def edge_tokens(mesh: Mesh) -> list[Token]:
    """The numbers that give its edges: all of a list, or else both ends."""
    count, low, high, _ = mesh_keys(mesh.setting.name)
    given = mesh.setting.children
    if not mesh.listed:
        return [given[low].expression, given[high].expression]
    words = [
        *given[count].value.words()[1:],
        *(w for part in (mesh.setting, *given.values()) for w in part.data),
    ]
    return words[: len(mesh.listed)]


def stated_edges(mesh: Mesh) -> list[float]:
    high = mesh.setting.children.get(mesh_keys(mesh.setting.name)[2])
    return list(mesh.listed) or [mesh.low, (high and high.number) or mesh.high]


def set_edges(step: Step, at: int, letter: str, edges: list[float], why: str = "") -> None:
    """`edges` takes the place of `stated_edges`."""
    tally, name = step.deck.tallies[at], title(step.deck, at, letter)
    mesh, unit = tally.meshes[letter], _UNITS.get(letter, "")
    old, edges = stated_edges(mesh), [tidy(edge) for edge in edges]
    if any(low >= high for low, high in pairwise(edges)):
        listed = " ".join(f"{edge:g}" for edge in edges[:12])
        raise UnclearError(f"The edges of {name} would not rise: {listed}. What should its range be?")
    if not all(map(close, old, edges)):
        step.numbers += zip(edge_tokens(mesh), edges, strict=True)
        step.touched.add((tally_subject(tally), mesh.setting.name))
        spans = " → ".join(f"{each[0]:g} to {each[-1]:g}" for each in (old, edges))
        step.said.append((edge_tokens(mesh)[-1], f"The range of {name}: {spans} {unit}{why and ', '}{why}."))
    if not why:
        for end in (0, -1):
            step.expect(lambda deck, end=end: _edge(deck, at, letter, end), edges[end])  # type: ignore[misc]


def _edge(deck: Deck, at: int, letter: str, end: int) -> float | None:
    return stated_edges(mesh)[end] if (mesh := deck.tallies[at].meshes.get(letter)) else None


def new_ends(step: Step, low: float, high: float, name: str, unit: str, scale: float = 1) -> Span:
    edit = step.edit
    if isinstance(edit.value, tuple):
        if isinstance(edit.was, tuple) and not all(
            map(close, (end * scale for end in edit.was), (low, high))
        ):
            raise UnclearError(
                f"In the deck, {name} runs from {low:g} to {high:g} {unit}. Is another one meant?"
            )
        if close(edit.value[0] * scale, high) and "from" in edit.quote.lower() and not edit.was:
            whose, (first, last) = edit.of or "the tally", edit.value
            wordings = (
                f"set the range of {whose} to {first:g} to {last:g} {unit}",
                f"extend the range of {whose} to {last:g} {unit}",
            )
            raise UnclearError(
                f"Now {name} ends at {high:g} {unit}. Should it start there, or only end later?",
                *(f'replace "{edit.quote}" with "{each}"' for each in wordings),
            )
        low, high = (end * scale for end in edit.value)
    elif edit.what == "low":
        low = step.goal(low, f"the lower end of {name}", unit, scale)
    elif edit.how == "times" and low < 0 < high:
        raise UnclearError(f"{name.capitalize()} runs from {low:g} to {high:g} {unit}. Give both new ends.")
    else:
        high = step.goal(high, f"the upper end of {name}", unit, scale)
    if low >= high or (low < 0 and unit != "cm"):
        raise UnclearError(f"That would have {name} run from {low:g} to {high:g} {unit}. What is its range?")
    return low, high


def change_range(step: Step) -> None:
    from deckwright.transport.edit import energies

    edit, deck = step.edit, step.deck
    unowned = (edit.part is None and not edit.of) or edit.of.lower() == "spectrum"
    if unowned and edit.part != "source" and edit.axis == "e" and any(map(energies.has_range, deck.sources)):
        if any("e" in tally.meshes for tally in deck.tallies):
            raise step.which(
                "Is that the energy range of the source, or of a tally?", ["the source", "the tally"]
            )
        energies.change_range(step)
    elif edit.part == "source":
        energies.change_range(step)
    else:
        for at, letter in _chosen(step):
            edges = stated_edges(deck.tallies[at].meshes[letter])
            low, high = new_ends(step, edges[0], edges[-1], title(deck, at, letter), _UNITS.get(letter, ""))
            set_edges(step, at, letter, [low, *edges[1:-1], high] if edges[1:] else [low, high][:1])
            step.pinned.add((at, letter))


def change_bins(step: Step) -> None:
    for at, letter in _chosen(step):
        _rebin(step, at, letter)


def keep_binning(step: Step) -> None:
    """Give each mesh whose range has changed the number or the width of bins that it had."""
    what, was = step.edit.detail, step.edit.was
    for at, letter in held(step):
        old = step.original.tallies[at].meshes[letter]
        if old.bins < 2 or stated_edges(old) == stated_edges(step.deck.tallies[at].meshes[letter]):
            continue
        value = old.bins if what == "bins" else tidy((old.high - old.low) / old.bins)
        if isinstance(was, float) and not math.isclose(was, value, rel_tol=1e-3):
            raise UnclearError(
                f"In {title(step.deck, at, letter)} that is {value:g}, not {was:g}. Which holds?"
            )
        _rebin(replace(step, edit=DeckEdit.model_validate({"what": what, "value": value})), at, letter)


def held(step: Step) -> list[tuple[int, str]]:
    """The meshes that a hold means, by tally and letter. Where it names none, all."""
    given = replace(step, deck=step.original)
    axis: str | None = step.edit.axis
    if axis == "beam":
        axis = "xyz"[beam.axis] if (beam := beam_of(given.deck)) else "space"
    letters = _SPACE if axis in ("each", "space") else axis
    return [
        (at, letter)
        for at in naming.held_tallies(given)
        for letter in given.deck.tallies[at].meshes
        if letter in step.deck.tallies[at].meshes and (not letters or letter in letters)
    ]


def _rebin(step: Step, at: int, letter: str) -> None:
    tally, name, what = step.deck.tallies[at], title(step.deck, at, letter), step.edit.what
    mesh, unit = tally.meshes[letter], _UNITS.get(letter, "")
    count, low, high, width = mesh_keys(mesh.setting.name)
    given, span = mesh.setting.children, mesh.high - mesh.low
    if not mesh.bins or not all(close(b - a, span / mesh.bins) for a, b in pairwise(mesh.listed)):
        raise UnclearError(f"The edges of {name} are listed one by one. Change the list by hand.")
    bins, log = mesh.bins, step.edit.value == "log" if what == "scale" else mesh.logarithmic
    if what == "bins":
        bins = step.count_goal(mesh.bins, f"the number of bins in {name}")
    elif what == "bin_width":
        if log:
            raise UnclearError(
                f"The bins of {name} are logarithmic, so they have no one width. How many should there be?"
            )
        size = step.positive_goal(span / mesh.bins, f"the width of a bin in {name}", unit)
        if not math.isclose(span / size, bins := round(span / size), rel_tol=1e-6):
            text = (
                f"Bins of {size:g} {unit} do not divide {name}, {mesh.low:g} to {mesh.high:g}. Change either."
            )
            raise UnclearError(text)
    if (bins, log) == (mesh.bins, mesh.logarithmic):
        return
    form = 3 if log else 2
    if mesh.listed:
        rows = [row for part in (mesh.setting, *given.values()) for row in part.rows]
        lines = [
            f"{margin(given[count].key)}{key} = {end:.12g}"
            for key, end in ((low, mesh.low), (high, mesh.high))
        ]
        step.texts += [*map(Edit.delete_line, rows), lines_after(given[count].value, lines)]
    if mesh.setting.number in (4, 5) and (log or mesh.logarithmic):
        step.texts.append(
            Edit(given[width].key.file, given[width].key.start, given[width].value.end, f"{count} = {bins}")
        )
        step.numbers += [(mesh.setting.expression, form), (given[high].expression, mesh.high)]
    elif mesh.setting.number == 4:
        step.numbers += [(given[width].expression, span / bins), (given[high].expression, mesh.high)]
    else:
        step.numbers += [(mesh.setting.expression, form), (given[count].expression, bins)]
    step.touched.add((tally_subject(tally), mesh.setting.name))
    step.say(mesh.setting.key, f"the number of bins in {name}", mesh.bins, bins)
    if log != mesh.logarithmic:
        if log and mesh.low <= 0:
            raise UnclearError(
                f"Logarithmic bins cannot start at {mesh.low:g}. Give {name} a lower end above zero."
            )
        step.said.append(
            (mesh.setting.key, f"The bins of {name} are now {'logarithmic' if log else 'linear'}.")
        )
    if what != "scale":
        step.expect(lambda deck: getattr(deck.tallies[at].meshes.get(letter), "bins", None), bins)


def _chosen(step: Step) -> list[tuple[int, str]]:
    """The meshes that an edit means, by tally and letter."""
    edit, deck = step.edit, step.deck
    axis = edit.axis
    if axis == "beam":
        if not (beam := beam_of(deck)):
            raise UnclearError("The source is no beam along an axis. Is it x, y or z?")
        axis = "xyz"[beam.axis]  # type: ignore[assignment]
    wanted = {None: "xyzret", "each": _SPACE, "space": _SPACE}.get(axis, axis or "")

    def letters(at: int) -> list[str]:
        """Where no axis is named, one that is a single bin is not meant."""
        meshes = deck.tallies[at].meshes
        return [key for key in wanted if key in meshes and (key == axis or meshes[key].bins > 1)]

    if not (having := [at for at in range(len(deck.tallies)) if letters(at)]):
        kind = {None: "", "each": " in space", "space": " in space"}.get(
            axis, f" in {_AXIS_WORDS.get(wanted, axis)}"
        )
        raise UnclearError(f"No tally of this deck has bins{kind}. Which axis is meant?")
    found = []
    for at in naming.tallies(step, having):
        own = letters(at)
        together = axis == "each" or edit.what == "bin_width" or (edit.what == "bins" and edit.how == "times")
        if own[1:] and not (together and set(own) <= set(_SPACE)):
            names = [_AXIS_WORDS.get(letter, letter) for letter in own]
            text = f"{tally_name(deck.tallies[at])} has bins in {' and '.join(names)}. Which axis is meant?"
            raise step.reworded(text, *(f" in {name}" for name in names))
        if " of " in edit.detail:
            place, count = map(int, edit.detail.split(" of "))
            if count != len(own):
                raise UnclearError(
                    f"{tally_name(deck.tallies[at])} has bins in {' and '.join(own)}. Give those."
                )
            own = [own[place - 1]]
        found += [(at, letter) for letter in own]
    return found


def _is_scaled(step: Step, at: int, changed: bool) -> bool:
    """As in "and adjust the tally's range accordingly"."""
    asked = [each for each in step.all_edits if each.what == "headroom" and changed]
    every = list(range(len(step.deck.tallies)))
    return any(at in naming.tallies(step.naming(f"all {each.of}"), every) for each in asked)


def follow_energy(step: Step, kind: str, before: Span, after: Span) -> None:
    """A range that held the source's energy still does, with the same headroom."""
    for at, tally in enumerate(step.deck.tallies):
        if tally.settings.get("ebeam") and after != before:
            step.notes.append(f"{tally_name(tally)} gives DCHAIN the beam's energy as ebeam, which stays.")
        mesh = tally.meshes.get("e")
        if not mesh or not mesh.bins or tally.is_drawing or tally.settings.number("eng2let"):
            continue
        edges = stated_edges(mesh)
        # A range may end at the middle of a narrow peak.
        peaked = 2 * before[0] > before[1] > mesh.high
        old, new = (sum(span) / 2 if peaked else span[1] for span in (before, after))
        if 0 < old <= mesh.high and ((mesh.high <= new > old) or _is_scaled(step, at, after != before)):
            edges[-1] = tidy(edges[-1] * new / old, 4)
            edges[-1] *= 1.001 if edges[-1] < new else 1
        if 0 < after[0] < mesh.low <= before[0] and scores(tally, kind):
            edges[0] = tidy(edges[0] * after[0] / before[0] * 0.9999, 3)
        if edges == stated_edges(mesh):
            continue
        if step.may_follow(at, "e"):
            set_edges(step, at, "e", edges, "to hold the source's energy as before")
        else:
            step.notes.append(f"The range of {title(step.deck, at, 'e')} leaves out the source's new energy.")
