"""Decks that run, and score something other than what was meant."""

from deckwright.phits.checks.structure import TRANSPORT_MODES
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings
from deckwright.phits.model.particles import particle
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.syntax.text import Token

# Diamond has 0.176·10²⁴ atoms/cm³, and osmium 22.6 g/cm³.
_MOST_ATOMS, _MOST_GRAMS = 0.2, 25.0
_AIR_GRAMS, _AIR_ELEMENTS = (1.1e-3, 1.3e-3), {1, 6, 7, 8, 18}


def check(deck: Deck, findings: Findings) -> None:
    _densities(deck, findings)
    _files(deck, findings)
    if deck.icntl not in TRANSPORT_MODES:
        return
    for source in deck.sources:
        kind, energies = source.particle, source.energies
        cutoff = kind.cutoff(deck.parameters) if kind else None
        if kind and cutoff and (cutoff >= 1e9 or (energies and energies[1] < cutoff)):
            given = source.settings.get("e0") or source.settings.get("proj")
            message = (
                f"The source's {kind.name} is below its cut-off of {cutoff:g} MeV, "
                "so it stops where it starts. "
            )
            advice = "Set negs = 1." if cutoff >= 1e9 else "Lower its emin in [Parameters]."
            findings.warning("below-cutoff", given.value if given else source.token, message + advice)
    for tally in deck.tallies:
        if tally.kind in ("T-Track", "T-Cross", "T-Point"):
            _energy_range(tally, deck, findings)
        if tally.kind in ("T-Track", "T-Cross", "T-Point", "T-Deposit", "T-LET", "T-SED", "T-Interact"):
            _transported(tally, deck, findings)


def _densities(deck: Deck, findings: Findings) -> None:
    for cell in deck.cells.values():
        if not (token := cell.density_token) or not (density := cell.density):
            continue
        material = deck.materials.get(cell.material or 0)
        is_air = material is not None and {7, 8} <= {part.z for part in material.components} <= _AIR_ELEMENTS
        if density > _MOST_ATOMS or (is_air and _AIR_GRAMS[0] < density < _AIR_GRAMS[1]):
            message = (
                f"A positive density is in 10²⁴ atoms/cm³, and {density:g} is implausible as that. "
                f"For g/cm³ write {-density:g}."
            )
            findings.warning(
                "density-sign", token, message, f"{-density:g}" if token.text[0].isdigit() else None
            )
        elif density < -_MOST_GRAMS:
            message = f"{-density:g} g/cm³ is denser than any element. Is the density missing, or in kg/m³?"
            findings.warning("density-sign", token, message)


def _files(deck: Deck, findings: Findings) -> None:
    summary = deck.parameters.get("file(6)")
    written: dict[str, Token | None] = {summary.value.text if summary else "phits.out": None}
    for tally in deck.tallies:
        for file in tally.files if tally.settings.section.runs_in(deck.icntl) else ():
            if (first := written.setdefault(file.text, file)) is not file:
                other = f"the tally on line {first.line}" if first else "the run's summary"
                findings.warning(
                    "shared-file", file, f"'{file.text}' is also written by {other}. Rename one."
                )


def scores(tally: TallySpec, kind: str) -> bool:
    return not tally.particles or any(group.scores(kind) for group in tally.particles)


def _energy_range(tally: TallySpec, deck: Deck, findings: Findings) -> None:
    mesh = tally.meshes.get("e")
    for source in deck.sources if mesh and not tally.settings.number("eng2let") else ():
        kind, energies = source.particle, source.energies
        if mesh and kind and energies and scores(tally, kind.kind):
            low, high = (e * (1 if deck.parameters.number("imevperu") else kind.nucleons) for e in energies)
            if mesh.high <= low or mesh.low > high:
                span = f"{low:g}" if low == high else f"{low:g} to {high:g}"
                edge = " The top edge itself is not scored." if mesh.high == low else ""
                message = (
                    f"These bins, {mesh.low:g} to {mesh.high:g} MeV, "
                    f"leave out the source's {kind.name} at {span} MeV.{edge}"
                )
                bound = mesh.setting.children.get("emax" if mesh.high <= low else "emin", mesh.setting)
                findings.warning("energy-range", bound.value, message + " Widen them unless that is meant.")
                return


def _transported(tally: TallySpec, deck: Deck, findings: Findings) -> None:
    for group in tally.particles:
        for kind in filter(None, map(particle, () if group.excluded else group.members)):
            if (kind.cutoff(deck.parameters) or 0) >= 1e9:
                message = (
                    f"This tally scores {kind.name}, which the run does not transport. "
                    "Set negs = 1 in [Parameters]."
                )
                findings.warning("not-transported", group.token, message)
