"""From the sweeps of a request to the `scan` of its spec.

The request is resolved once for each point, as the single run that it is there. Comparing those specs shows
which fields each sweep sets, and which others follow.
"""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from deckwright.errors import RefusedError
from deckwright.request import ranges
from deckwright.request.ledger import Ledger
from deckwright.request.questions import UNREAD, Objections, rewording
from deckwright.request.ranges import Range, Value, Values, tidy
from deckwright.request.scanning.removals import MOST_POINTS
from deckwright.request.sweeps import Sweep
from deckwright.study import domain, requests, scan_losses
from deckwright.study.domain import Planning
from deckwright.study.scan import Axis, Scan, check_size, get, point_name

Document = dict[str, Any]
# The complete spec that a ledger gives, or nothing after an objection.
Resolve = Callable[[Ledger, Planning], Document | None]


def with_scan(ledger: Ledger, resolve: Resolve, planning: Planning) -> Document | None:
    """The spec of the first point, with the scan if there is one."""

    def at(
        sweeps: list[Sweep], values: tuple[Value, ...], own: Planning, said: Ledger = ledger
    ) -> Document | None:
        chosen = {sweep.key: sweep.choice(value) for sweep, value in zip(sweeps, values, strict=True)}
        reading = requests.read_again(said, chosen)
        own.objections.questions += reading.questions
        own.objections.reasons += reading.reasons
        return resolve(reading, own)

    def on_trial() -> Planning:
        return replace(planning, objections=Objections())

    def has_effect(sweep: Sweep, said: Ledger) -> bool:
        one, other = (at([sweep], (value,), on_trial(), said) for value in _two(sweep))
        return one is None or one != other

    objections = planning.objections
    sweeps = _merged(_standing(ledger, has_effect, objections), objections)
    if not objections:
        scan_losses.check_additions(ledger, lambda said: at([], (), on_trial(), said), objections)
    if objections or not sweeps:
        return resolve(ledger, planning)
    check_size([sweep.values for sweep in sweeps], planning.config.limits.points)
    grid = {
        ", ".join(_written(*pair) for pair in zip(sweeps, values, strict=True)): values
        for values in product(*(ranges.spelt_out(sweep.values) for sweep in sweeps))
    }
    found = planning.each(grid, lambda _, values, own: at(sweeps, values, own))
    if objections:
        return None
    documents = {grid[title]: document for title, document in found.items() if document}
    return next(iter(documents.values())) | {"scan": _compared(sweeps, documents).model_dump(mode="json")}


def _two(sweep: Sweep) -> list[Value]:
    first = sweep.values[0]
    return [first.start, first.stop] if isinstance(first, Range) else ranges.spelt_out(sweep.values[:2])


def _standing(
    ledger: Ledger, has_effect: Callable[[Sweep, Ledger], bool], objections: Objections
) -> list[Sweep]:
    """What an answer states replaces what was stated before, and so it does a sweep with its changes."""
    gone: list[Sweep] = []
    for sweep in ledger.sweeps:
        if sweep.effect != "new" or (sweep.question and len(_two(sweep)) < 2) or has_effect(sweep, ledger):
            continue
        gone.append(sweep)
        if not any(entry.text for entry in ledger.entries[sweep.entry + 1 :]):
            text = f'"{sweep.quote}" would change nothing. What should be scanned?'
            objections.ask(text, sweep.quote, about=UNREAD)
            continue
        replaced = scan_losses.check_replaced(sweep, ledger, partial(has_effect, sweep), objections)
        between = [each for each in ledger.sweeps if each.entry < replaced and each not in gone]
        is_sole = not any(each.kind == sweep.kind and each.effect == "new" for each in between)
        gone += [
            each for each in between if each.changes == sweep.key or (is_sole and each.kind == sweep.kind)
        ]
    return [sweep for sweep in ledger.sweeps if sweep not in gone]


def _merged(sweeps: list[Sweep], objections: Objections) -> list[Sweep]:
    """With the changes that answers make to them."""
    merged: list[Sweep] = []
    for sweep in sweeps:
        owners = [
            place
            for place, other in enumerate(merged)
            if other.kind == sweep.kind and sweep.changes in ("", other.key)
        ]
        later = {each.effect for each in sweeps if each.kind == sweep.kind and each.entry > sweep.entry}
        if sweep.effect == "extends" and "respaces" in later:
            continue  # the new spacing covers it
        if sweep.effect == "new":
            merged.append(sweep)
        elif len(owners) == 1 and not (sweep.effect == "respaces" and _is_unclear(sweep, merged)):
            if sweep.effect == "removes":
                continue  # last, as the other changes need the ranges whole
            old, adds = merged[owners[0]], sweep.effect != "respaces"
            kept = old.values[2 if old.question else 1 :]
            merged[owners[0]] = old.model_copy(
                update={
                    "values": old.values + sweep.values if adds else sweep.values + kept,
                    "term_kinds": old.term_kinds | sweep.term_kinds,
                    "question": sweep.question or (old.question if adds else None),
                }
            )
        else:
            example = 'replace "1 GeV" with "each of 1 and 2 GeV"'
            example = " or ".join(rewording(merged[place].quote) for place in owners) or example
            text = f'Which values does "{sweep.quote}" change? Ignore it, and rewrite them as in: {example}'
            objections.ask(text, sweep.quote, [f'ignore "{sweep.quote}"'], UNREAD)
    objections.questions += [sweep.question for sweep in merged if sweep.question]
    return [_thinned(sweep, sweeps, objections) for sweep in merged]


def _thinned(sweep: Sweep, changes: list[Sweep], objections: Objections) -> Sweep:
    """Without the values that an answer has removed, and no later one has added again."""
    removed: list[Value | Range] = []
    for each in (each for each in changes if each.kind == sweep.kind):
        if each.effect == "removes":
            removed += each.values
        elif each.effect == "adds":
            removed = [value for value in removed if value not in each.values]
    if not removed or ranges.size(sweep.values) > MOST_POINTS:
        return sweep
    left: Values = [value for value in ranges.spelt_out(sweep.values) if value not in removed]
    if len(left) < 2:
        text = f'That leaves no scan of "{sweep.quote}". For one run, say "just" and its value.'
        objections.ask(text, choices=["undo"])
    return sweep.model_copy(update={"values": left})


def _is_unclear(spacing: Sweep, sweeps: list[Sweep]) -> bool:
    """A count has no unit to tell two ranges apart."""
    counted = any(isinstance(each, Range) and (each.count or each.log) for each in spacing.values)
    return counted and not spacing.changes and sum(isinstance(sweep.values[0], Range) for sweep in sweeps) > 1


def _written(sweep: Sweep, value: Value) -> str:
    return value if isinstance(value, str) else f"{value:.12g} {sweep.unit}".strip()


def _compared(sweeps: list[Sweep], documents: dict[tuple[Value, ...], Document]) -> Scan:
    specs = list(documents.values())
    columns = {path: [get(spec, path) for spec in specs] for path in _differing(specs)}
    axes, settings = [], []
    for place, sweep in enumerate(sweeps):
        axis, values = _axis(sweep, [point[place] for point in documents], columns, specs[0])
        # A field that was rounded is not quite proportional, and keeps its value at each point.
        exact = list(map(axis.setting, values))
        columns = {
            path: column for path, column in columns.items() if path not in axis.field or column != exact
        }
        axes.append(axis)
        settings.append(values)
    names = [axis.name for axis in axes]
    for place, axis in enumerate(axes):
        if names.count(axis.name) > 1:  # such as two thicknesses
            axes[place] = axis.model_copy(update={"name": axis.field[0].replace(".", "_")})
    points = [
        point_name({axis.name: value for axis, value in zip(axes, values, strict=True)})
        for values in zip(*settings, strict=True)
    ]
    follows = {path: dict(zip(points, column, strict=True)) for path, column in columns.items()}
    return Scan(axes=axes, follows=follows)


def _axis(
    sweep: Sweep, given: list[Value], columns: dict[str, list[Any]], spec: Document
) -> tuple[Axis, list[Value]]:
    """The axis of a sweep, and its value at each point."""
    factors = {path: factor for path, column in columns.items() if (factor := _factor(given, column))}
    if not factors:
        raise RefusedError(
            "bad_scan",
            f'The values of "{sweep.quote}" do not all set the same thing. Say what is scanned right '
            "before them, or make a request for each.",
        )
    # What is derived, such as the range of a histogram, may be proportional by chance.
    # A material or a named source says more than its body's name or its particle.
    main = min(factors, key=lambda path: ("histograms" in path, not re.search("material|named", path)))
    fields = [
        path
        for path in factors
        if columns[path] == columns[main] and ("histograms" in path) == ("histograms" in main)
    ]
    name, unit = domain.load(spec["domain"]).axis_title(spec, main, fields, factors[main], sweep)
    values = columns[main] if sweep.term_kinds else given
    axis = Axis(
        name=name,
        field=fields,
        values=list(dict.fromkeys(values)) if sweep.term_kinds else sweep.values,
        factor=factors[main],
        unit=unit,
    )
    return axis, values


def _factor(given: list[Value], column: list[Any]) -> float | None:
    """By which a field is proportional to the values. For names, 1 if each gives it a name of its own."""
    if isinstance(given[0], str):
        if not all(isinstance(each, str) for each in column):
            return None
        return 1 if len(set(zip(given, column, strict=True))) == len(set(given)) == len(set(column)) else None
    if not all(isinstance(each, int | float) for each in column):
        return None
    pairs = [(float(value), each) for value, each in zip(given, column, strict=True)]
    factor = next(tidy(each / value) for value, each in pairs if value)
    return factor if all(math.isclose(value * factor, each, rel_tol=1e-4) for value, each in pairs) else None


def _differing(parts: list[Any], path: str = "") -> Iterator[str]:
    """The innermost fields that all these specs have, and in which they differ."""
    first = parts[0]
    if all(part == first for part in parts):
        return
    if isinstance(first, dict) and all(
        isinstance(part, dict) and part.keys() == first.keys() for part in parts
    ):
        keys: Any = first
    elif isinstance(first, list) and all(
        isinstance(part, list) and len(part) == len(first) for part in parts
    ):
        keys = range(len(first))
    else:
        yield path
        return
    for key in keys:
        yield from _differing([part[key] for part in parts], f"{path}.{key}".lstrip("."))
