"""Faults that show only when cells, source and tallies are put in place."""

from dataclasses import replace

import numpy as np

from deckwright.phits.checks.physics import scores
from deckwright.phits.checks.structure import TRANSPORT_MODES, has_other_walls
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings
from deckwright.phits.geometry.solids import is_empty
from deckwright.phits.geometry.space import NO_CELL, SEVERAL_CELLS, Geometry, GeometryError
from deckwright.phits.geometry.survey import Survey, survey
from deckwright.phits.model.cells import OUTER_VOID
from deckwright.phits.model.sources import Source
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import Array

_MOST_REPORTS = 20
_RAYS, _STEPS = 64, 48


@np.errstate(all="ignore")  # a deck may hold numbers near 1e308
def check(deck: Deck, findings: Findings) -> None:
    geometry = None
    try:
        geometry = Geometry(deck, findings)
    except GeometryError as reason:
        for section in deck.named("Cell")[:1]:
            findings.note("not-checked", section.header, f"Overlaps and gaps were not looked for. {reason}")
    if deck.icntl in TRANSPORT_MODES:
        _volumes(deck, geometry, findings)
    if geometry is None:
        return
    for cell in [cell for cell in geometry.cells.values() if cell.filled][:1]:
        findings.note(
            "not-checked",
            cell.token,
            "Cells in universes and lattices were not checked for overlaps, gaps or volume.",
        )
    found = survey(geometry)
    for section in [section for section in deck.named("Cell") if found.gaps and not section.complete][:1]:
        findings.note("not-checked", section.header, "Gaps are not listed: the absent include may fill them.")
        found = replace(found, gaps={})
    _cells(geometry, found, findings)
    if deck.icntl in TRANSPORT_MODES:
        samples = [source.sample(_RAYS) for source in deck.sources[:_MOST_REPORTS]]
        for source, sample in zip(deck.sources, samples, strict=False):
            if sample:
                _source(source, *sample, geometry, bool(found.gaps), findings)
        for tally in deck.tallies:
            if (
                tally.unit
                and (box := _grid_box(tally)) is not None
                and _meets_cells(tally, box, geometry, findings)
            ):
                _meets_beam(tally, box, deck, samples, findings)


def _has_field(deck: Deck) -> bool:
    return bool(deck.parameters.number("imagnf") or deck.parameters.number("ielctf"))


def _cm3(volume: float) -> str:
    return f"about {float(f'{volume:.3g}'):.12g} cm³"


def _at(point: Array) -> str:
    return "(" + ", ".join(f"{value:.8g}" for value in point) + ")"


def _cells(geometry: Geometry, found: Survey, findings: Findings) -> None:
    cells = geometry.cells
    for pair, point in list(found.overlaps.items())[:_MOST_REPORTS]:
        # The larger cell has usually forgotten to leave out the smaller.
        inner, outer = sorted(
            pair, key=lambda n: float(np.prod(np.diff(np.reshape(geometry.box(n), (2, 3)), axis=0)))
        )
        message = (
            f"Cells {outer} and {inner} (line {cells[inner].token.line}) overlap, "
            f"for example at {_at(point)}."
        )
        findings.warning(
            "overlap", cells[outer].token, f"{message} Mend their surfaces, or add #{inner} to cell {outer}."
        )
    for number, point in list(found.gaps.items())[:_MOST_REPORTS]:
        message = (
            f"Space beside cell {number} is in no cell, for example at {_at(point)}. "
            "Particles are lost there: give it a cell."
        )
        findings.warning("undefined-space", cells[number].token, message)
    if (more := max(0, len(found.overlaps) - _MOST_REPORTS) + max(0, len(found.gaps) - _MOST_REPORTS)) > 0:
        findings.note(
            "not-checked",
            next(iter(cells.values())).token,
            f"At least {more} more overlaps and gaps are not listed.",
        )
    suspects = {*found.gaps, *(number for pair in found.overlaps for number in pair)}
    for number in suspects:
        token = cells[number].density_token
        if (
            token
            and token.text.lstrip("+-").isdecimal()
            and abs(cells[number].density or 0) in geometry.deck.surfaces
        ):
            findings.warning(
                "bad-cell",
                token,
                f"{token.text} is read as the density of cell {number}. If it is a surface, add the density.",
            )
    unseen = [cell for cell in geometry.live if not len(found.members[cell.number])]
    for cell in unseen[:_MOST_REPORTS]:
        if is_empty(geometry.solids[cell.number].box):
            findings.warning(
                "empty-cell",
                cell.token,
                f"Cell {cell.number} holds no space. Check the signs of its surfaces.",
            )
        else:
            findings.note(
                "empty-cell",
                cell.token,
                f"No sampled point fell in cell {cell.number}; it is empty or very thin.",
            )


def _source(
    source: Source, points: Array, headings: Array, geometry: Geometry, gaps: bool, findings: Findings
) -> None:
    outer = [number for number, cell in geometry.cells.items() if cell.material == OUTER_VOID]
    reach = float(np.linalg.norm(np.diff(np.reshape(geometry.world, (2, 3)), axis=0)))
    # The first step takes a particle that starts on a surface into the cell that it heads for.
    steps = np.r_[1e-6, np.geomspace(reach / 1e4, reach, _STEPS if gaps else 0)]
    path = points[:, None] + headings[:, None] * steps[:, None] + [1e-8, 2e-8, 3e-8]
    owner = geometry.locate(path.reshape(-1, 3)).reshape(len(points), -1)
    confined = source.settings.get("reg") is not None
    for where, bad in (
        ("the outer void", np.isin(owner[:, 0], outer)),
        ("undefined space", owner[:, 0] == NO_CELL),
    ):
        if bad.any() and not confined:
            share = "The source starts" if bad.all() else f"About {bad.mean():.0%} of the source starts"
            message = (
                f"{share} in {where}, for example at {_at(points[bad.argmax()])}. "
                "Move it or enlarge the world."
            )
            certain = bad.all() and len(geometry.deck.sources) == 1
            findings.add("error" if certain else "warning", "source-outside", source.token, message)
    lost = (owner == NO_CELL) & (np.cumsum(np.isin(owner, outer), axis=1) == 0)
    if lost.any(axis=1).mean() > 0.5 and not lost[:, 0].any() and not confined:
        ray, step = np.argwhere(lost)[0]
        # Matter on the way might stop every particle first.
        matter = [
            number for number, cell in geometry.cells.items() if (cell.material or 0) > 0 or cell.filled
        ]
        shielded = np.isin(owner[ray, :step], [*matter, SEVERAL_CELLS]).any()
        message = (
            f"Most source particles head into undefined space, for example at {_at(path[ray, step])}. "
            "Give it a cell."
        )
        deck = geometry.deck
        tolerated = has_other_walls(deck) or _has_field(deck) or deck.parameters.get("nlost") is not None
        findings.add(
            "warning" if shielded or tolerated else "error", "undefined-space", source.token, message
        )


def _grid_box(tally: TallySpec) -> Array | None:
    settings, meshes, form = tally.settings, tally.meshes, tally.settings.choice("mesh")
    if settings.get("trcl") or settings.get("*trcl"):
        return None
    if form == "xyz" and meshes.keys() >= {"x", "y", "z"}:
        return np.array([(meshes[axis].low, meshes[axis].high) for axis in "xyz"]).T
    if form == "r-z" and meshes.keys() >= {"r", "z"}:
        x, y, r = settings.number("x0") or 0, settings.number("y0") or 0, meshes["r"].high
        return np.array([(x - r, y - r, meshes["z"].low), (x + r, y + r, meshes["z"].high)])
    return None


def _meets_cells(tally: TallySpec, box: Array, geometry: Geometry, findings: Findings) -> bool:
    needs_matter = (
        tally.kind not in ("T-Track", "T-Cross", "T-Time") and tally.settings.choice("output") != "source"
    )
    cells = [cell for cell in geometry.live if not needs_matter or cell.material or cell.filled]
    for cell in cells:
        bounds = geometry.solids[cell.number].box
        shared = min(min(bounds[i + 3] - box[0, i], box[1, i] - bounds[i]) for i in range(3))
        if shared > 0 or (shared == 0 and tally.kind == "T-Cross"):
            return True
    message = (
        f"This grid, from {_at(box[0])} to {_at(box[1])}, "
        f"holds {'no matter' if needs_matter else 'only the outer void'}."
    )
    findings.warning(
        "mesh-misses-geometry",
        tally.settings.all("mesh")[0].key,
        message + " It will score nothing: move it.",
    )
    return False


def _meets_beam(
    tally: TallySpec, box: Array, deck: Deck, samples: list[tuple[Array, Array] | None], findings: Findings
) -> None:
    if not samples or len(samples) < len(deck.sources) or _has_field(deck):
        return
    for source, sample in zip(deck.sources, samples, strict=True):
        if not sample or not source.particle or not scores(tally, source.particle.kind):
            return
        points, headings = sample
        start, heading = points.mean(axis=0), headings.mean(axis=0)
        spread = np.abs(headings - heading).max()
        if spread > 0.3:
            return
        # Widen the grid by the beam's width, and see whether the beam's axis meets that.
        width = 1.2 * np.abs(points - start).max(axis=0) + 1.5 * spread * np.linalg.norm(
            np.abs(box - start).max(axis=0)
        )
        ends = (box + np.outer([-1, 1], width + 1e-6) - start) / np.where(
            np.abs(heading) < 1e-12, 1e-12, heading
        )
        if max(ends.min(axis=0).max(), 0) <= ends.max(axis=0).min():
            return
    message = (
        "The beam does not pass through this grid, which will score only scattered particles. "
        "Move it unless that is meant."
    )
    findings.warning("mesh-misses-beam", tally.settings.all("mesh")[0].key, message)


def _volumes(deck: Deck, geometry: Geometry | None, findings: Findings) -> None:
    stated = {
        n: (cell.option("vol"), cell.options["vol"][0].stripped())
        for n, cell in deck.cells.items()
        if "vol" in cell.options
    }
    stated |= deck.volumes
    lacking = []
    for tally in deck.tallies:
        activation = tally.kind == "T-Dchain" and not tally.settings.number("target")
        per_volume = tally.unit.per_volume if tally.unit else activation
        if per_volume and tally.settings.choice("mesh") == "reg" and not tally.volumes:
            named = [(n, token) for cells, token in tally.cells for n in cells[:10_000] if n in deck.cells]
            if (reg := tally.settings.get("reg")) and "all" in reg.value.text.lower():
                named += [(n, reg.value) for n, cell in deck.cells.items() if cell.material != OUTER_VOID]
            if absent := [pair for pair in named if pair[0] not in stated]:
                lacking.append((tally, absent))
    wanted = {
        *(n for _, absent in lacking for n, _ in absent[:3]),
        *(n for n, (value, _) in stated.items() if value != 1),
    }
    asked = tuple(sorted(wanted))
    sampled = geometry.once(("volumes", asked), lambda: geometry.volumes(asked, 40_000)) if geometry else {}
    elsewhere = deck.parameters.number("itetvol") or not all(table.complete for table in deck.named("Volume"))
    for tally, absent in () if elsewhere else lacking:
        sizes = [
            f"{n} ({_cm3(sampled[n][0])})" if n in sampled and sampled[n][0] else str(n)
            for n, _ in absent[:3]
        ]
        more = f" and {len(absent) - 3} more" if len(absent) > 3 else ""
        message = (
            f"[{tally.kind}] divides by volume, and takes 1 cm³ for cell {', '.join(sizes)}{more}. "
            "List them in [Volume]."
        )
        findings.warning("missing-volume", absent[0][1], message)
    for number, (value, token) in stated.items():
        estimate, error = sampled.get(number, (0, 0))
        if not value or value == 1 or not estimate:
            continue
        # A cell that got few points by chance also has too small an error, so take that of the stated volume.
        if abs(value - estimate) > 0.05 * estimate + 5 * error * max(1, value / estimate) ** 0.5:
            findings.warning(
                "wrong-volume",
                token,
                f"Cell {number} measures {_cm3(estimate)}, not {value:g}.",
            )
