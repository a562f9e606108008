"""How the meshes of tallies follow the bodies that they score."""

from deckwright.phits.geometry.solids import Box
from deckwright.phits.model.tallies import TallySpec
from deckwright.transport.edit import meshes, naming
from deckwright.transport.edit.bodies import boxes, same
from deckwright.transport.edit.meshes import Span
from deckwright.transport.edit.step import Step, tally_name

Move = tuple[Span, Span]  # of a body on one axis: before and after


def follow(step: Step, moved: dict[int, tuple[Box, Box]]) -> None:
    """An earlier edit may have brought a mesh and a body together, so the deck as given decides."""
    placed = boxes(step.original) if moved else {}
    for at, (given, tally) in enumerate(zip(step.original.tallies, step.deck.tallies, strict=True)):
        letters = letters_of(tally)
        if tally.kind == "T-Point":
            step.notes.append(f"The points of {tally_name(tally)} stay where they are.")
        if _is_transformed(tally):
            step.notes.append(f"The mesh of {tally_name(tally)} has a transform, and stays where it is.")
        if not letters:
            continue
        old = {letter: meshes.stated_edges(tally.meshes[letter]) for letter in letters}
        bodies = {
            cell: {k: (bounds(a, k, tally), bounds(b, k, tally)) for k in letters}
            for cell, (a, b) in moved.items()
        }
        new = dict(old)
        first = {
            cell: [(meshes.stated_edges(given.meshes[k]), bounds(placed[cell], k, given)) for k in letters]
            for cell in moved
        }
        met = [body for cell, body in bodies.items() if all(_shared(*pair) >= 0 for pair in first[cell])]
        for letter in letters:
            thin = tally.meshes[letter].bins == 1
            in_line = [
                body
                for body in met
                if all(_in_line(old[k], body[k][0], thin) for k in letters if k != letter)
            ]
            edges = _followed(old[letter], [body[letter] for body in in_line])
            if edges != old[letter] and step.may_follow(at, letter):
                meshes.set_edges(step, at, letter, edges, "to follow the geometry")
                new[letter] = edges
        for cell, body in bodies.items():
            _compare(step, at, cell, first[cell], [(new[k], body[k][1]) for k in letters])


def _is_transformed(tally: TallySpec) -> bool:
    return bool(tally.settings.get("trcl") or tally.settings.get("*trcl"))


def letters_of(tally: TallySpec) -> str:
    """The axes of its mesh in space, if those can follow a body."""
    letters = {"xyz": "xyz", "r-z": "rz"}.get(str(tally.settings.choice("mesh")), "")
    return "" if tally.is_drawing or _is_transformed(tally) or {*letters} - tally.meshes.keys() else letters


def bounds(box: Box, letter: str, tally: TallySpec) -> Span:
    if letter != "r":
        return box["xyz".index(letter)], box["xyz".index(letter) + 3]
    centre = [tally.settings.number(name) or 0 for name in ("x0", "y0")]
    near = max(0, *(max(box[k] - centre[k], centre[k] - box[k + 3]) for k in range(2)))
    return near, max(max(box[k + 3] - centre[k], centre[k] - box[k]) for k in range(2))


def _shared(edges: list[float], span: Span) -> float:
    return round(min(edges[-1], span[1]) - max(edges[0], span[0]), 9)


def _in_line(edges: list[float], span: Span, thin: bool) -> bool:
    """A slice through the whole geometry is as thick as a small body only by chance."""
    fitted = _shared(edges, span) >= round(edges[-1] - edges[0], 9) or same(edges[0], span[0])
    return _shared(edges, span) >= 0 and (not thin or fitted or same(edges[-1], span[1]))


def _followed(edges: list[float], moves: list[Move]) -> list[float]:
    """An edge stays on its face, a mesh in or against a body goes with it, and one around it still is."""
    low, high = edges[0], edges[-1]
    faces = [(old[end], new[end]) for old, new in moves for end in (0, 1)]
    on_face = [next((new for old, new in faces if same(old, edge)), None) for edge in edges]
    for old, new in moves:
        by = [new[0] - old[0], new[1] - old[1]]
        if same(*by) and by[0] and _shared(edges, old) >= round(high - low, 9):
            return [edge + by[0] for edge in edges]
    # A thin layer at one face is no profile of the body.
    layer = sum(new is not None for new in on_face) == 1 and any(
        _shared(edges, old) >= round(high - low, 9) and 2 * (high - low) < old[1] - old[0] for old, _ in moves
    )
    if layer or not any(_shared(edges, old) > 0 for old, _ in moves):
        touching = next((new - edge for edge, new in zip(edges, on_face, strict=True) if new is not None), 0)
        return [edge + touching for edge in edges]
    found = [edge if new is None else new for edge, new in zip(edges, on_face, strict=True)]
    for old, new in moves:
        if low <= old[0] and old[1] <= high:
            found[0] = min(found[0], low + new[0] - old[0]) if new[0] < low else found[0]
            found[-1] = max(found[-1], high + new[1] - old[1]) if new[1] > high else found[-1]
    return found


def _compare(
    step: Step,
    at: int,
    cell: int,
    before: list[tuple[list[float], Span]],
    after: list[tuple[list[float], Span]],
) -> None:
    """Raise a mesh that now lies otherwise to the body."""

    def relation(pairs: list[tuple[list[float], Span]]) -> str:
        shares = [(_shared(edges, span), edges, span) for edges, span in pairs]
        if any(
            share < 0 or (share == 0 and (edges[1:] or not span[0] < edges[0] < span[1]))
            for share, edges, span in shares
        ):
            return "clear of"
        if all(share >= round(edges[-1] - edges[0], 9) for share, edges, _ in shares):
            return "within"
        return (
            "around"
            if all(share >= round(span[1] - span[0], 9) for share, _, span in shares)
            else "partly in"
        )

    old, new = relation(before), relation(after)
    if old == new:
        return
    name = tally_name(step.deck.tallies[at])
    text = f"The mesh of {name} lay {old} {naming.described(step.original, cell)}, and now lies {new} it."
    lost = old == "clear of" or (new == "clear of" and old != "partly in")
    if lost and all(step.may_follow(at, letter) for letter in "xyzr"):
        raise step.reworded(f"{text} Give its new range too, or keep it.", ", keeping the tallies")
    step.notes.append(text)
