"""Multipliers: the deck's own tables, and ICRP's coefficients in place of PHITS's built-in ones."""

import re
from dataclasses import dataclass
from typing import Any

from deckwright import resources
from deckwright.phits import catalog
from deckwright.phits.deck import Deck
from deckwright.phits.model.particles import particle
from deckwright.phits.model.tallies import ParticleGroup, TallySpec, particle_groups
from deckwright.phits.syntax.expressions import integer, number
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.settings import KEY, Setting
from deckwright.phits.syntax.text import Token
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import UnsupportedError, stated
from deckwright.transport.geant4.tallies.particles import codes, is_transported, listed

NO_LIMIT = 1e300
# Below this, a reaction seldom makes anything more energetic than the published tables cover.
_LOW_ENERGY_MEV = 20
_LIGHT = ("photon", "electron", "positron")
# Whether energy and value are interpolated in their logarithms, and which end's value a step takes.
_INTERPOLATIONS = {
    "log": (True, True, -1),
    "lin": (False, False, -1),
    "xlog": (True, False, -1),
    "ylin": (True, False, -1),
    "xlin": (False, True, -1),
    "ylog": (False, True, -1),
    "glow": (False, False, 0),
    "ghigh": (False, False, 1),
}
_OWN_KEYWORDS = ("number", "interpolation", "part", "lagrange", "ne", "file", "epsout", "y-txt")


@dataclass(frozen=True)
class Multiplier:
    """A subsection of a tally. Each of its `sets` is a factor and the number of a table."""

    token: Token
    particles: list[ParticleGroup]
    emax: float | None
    sets: list[tuple[float, int]]


def read(spec: TallySpec) -> list[Multiplier]:
    found = [_subsection(setting) for setting in spec.settings.all("multiplier")]
    if odd := next((each for each in found if len(each.sets) != len(found[0].sets)), None):
        raise UnsupportedError(odd.token, "multipliers with unequal numbers of sets", "Give each as many.")
    return found


def _subsection(setting: Setting) -> Multiplier:
    children = setting.children
    rows = [row for part in (setting, *children.values()) for row in part.rows]
    table = [words for row in rows if (words := row.words())[0].text.lower() != "mat"]
    if setting.word != "all" or len(table) != 1 or table[0][0].text.lower() != "all" or len(table[0]) < 2:
        remedy = "Write 'multiplier = all' and one row such as 'all ( 1 -202 )', or run the deck on PHITS."
        raise UnsupportedError(setting.key, "a multiplier by material", remedy)
    sets = []
    for entry in table[0][1:]:
        words = entry.part(1, len(entry.text) - 1).words()
        factor, key = (number(words[0]), integer(words[1])) if len(words) == 2 else (None, None)
        if factor is None or key is None:
            raise UnsupportedError(entry, f"the multiplier {' '.join(entry.text.split())[:60]}")
        sets.append((factor, key))
    emax = children.get("emax")
    if emax and (emax.number or 0) <= 0:
        raise UnsupportedError(emax.key, stated(emax), "Give it a positive number.")
    groups = particle_groups(children["part"].value) if "part" in children else []
    is_all = any("all" in group.members and not group.excluded for group in groups)
    return Multiplier(setting.key, [] if is_all else groups, emax.number if emax else None, sets)


def curves(spec: TallySpec, deck: Deck, objections: Objections) -> list[list[dict[str, Any]]]:
    """For each set, the tables of which a particle takes the first that is meant for it."""
    multipliers = read(spec)
    if not multipliers:
        return []
    for group in spec.particles:
        for name in () if group.excluded or "all" in group.members else group.members:
            if not any(_holds(listed(each.particles), name, group.token) for each in multipliers):
                remedy = "It would score nothing. Add it to a multiplier's part, or remove it."
                raise UnsupportedError(group.token, f"a tally of {name} without a multiplier for it", remedy)
    own = [_own_table(section) for section in deck.named("Multiplier")]
    found: list[list[dict[str, Any]]] = [[] for _ in multipliers[0].sets]
    for each in multipliers:
        for tables, (factor, key) in zip(found, each.sets, strict=True):
            mine = [table for number_, table in own if number_ == key]
            for table in _restricted(mine, each) if mine else _published(key, each, spec, deck, objections):
                values = [factor * value for value in table["values"]]
                tables.append(table | {"values": values, "emax": each.emax or NO_LIMIT})
    return found


def _holds(particles: dict[str, Any], name: str, token: Token) -> bool:
    low, high = codes(name, token)[0]
    return bool(any(a <= high and low <= b for a, b in particles["codes"]) != particles["excluded"])


def _restricted(tables: list[dict[str, Any]], multiplier: Multiplier) -> list[dict[str, Any]]:
    """The deck's own tables, for just the particles that the subsection names."""
    if not multiplier.particles:
        return tables
    found = []
    for group in multiplier.particles:
        for name in group.members:
            table = next((table for table in tables if _holds(table["particles"], name, group.token)), None)
            if not table:
                raise UnsupportedError(group.token, f"a multiplier with no table for {name}", "Add one.")
            found.append(table | {"particles": {"codes": codes(name, group.token), "excluded": False}})
    return found


def _own_table(section: Section) -> tuple[int | None, dict[str, Any]]:
    given: dict[str, Token] = {}
    words: list[Token] = []
    for line in section.lines:
        if not (key := KEY.match(line.text)):
            words += line.words()
            continue
        name, value = key[1].lower(), line.part(key.end()).stripped()
        if name not in _OWN_KEYWORDS or name in given or (name == "lagrange" and integer(value) != 2):
            raise UnsupportedError(line, f"'{' '.join(line.text.split())[:60]}' in [Multiplier]")
        given[name] = value
    if lacking := [name for name in ("number", "interpolation", "ne") if name not in given]:
        raise UnsupportedError(section.header, f"[Multiplier] without {' and '.join(lacking)}", "Add it.")
    if not (form := _INTERPOLATIONS.get(given["interpolation"].text.lower())):
        raise UnsupportedError(
            given["interpolation"], "this interpolation", f"Use {', '.join(_INTERPOLATIONS)}."
        )
    numbers = [found for word in words if (found := number(word)) is not None]
    energies, values = numbers[::2], numbers[1::2]
    if not 0 < len(words) == len(numbers) == 2 * (integer(given["ne"]) or 0) or energies != sorted(energies):
        raise UnsupportedError(
            given["ne"], "this table", "Give ne pairs of energy and factor, by rising energy."
        )
    particles = listed(particle_groups(given["part"]) if "part" in given else [])
    return integer(given["number"]), _table(particles, energies, values, form, NO_LIMIT)


def _table(
    particles: dict[str, Any],
    energies: list[float],
    values: list[float],
    form: tuple[bool, bool, int],
    top: float,
) -> dict[str, Any]:
    shape = dict(zip(("log_energy", "log_value", "step"), form, strict=True))
    return {"particles": particles, "energies": energies, "values": values, "published_to": top, **shape}


def _published(
    key: int, multiplier: Multiplier, spec: TallySpec, deck: Deck, objections: Objections
) -> list[dict[str, Any]]:
    known = resources.catalog("transport/dose_coefficients")
    if key not in known["multipliers"]:
        built_in = ", ".join(map(str, known["multipliers"]))
        remedy = f"It has {built_in}. Give the table in a [Multiplier] section, or run the deck on PHITS."
        raise UnsupportedError(multiplier.token, f"the multiplier {key}", remedy)
    quantity, column = known["multipliers"][key]
    per_nucleon, found = bool(deck.parameters.number("imevperu")), []
    for name, token in _wanted(multiplier, spec, deck):
        kind = wanted.kind if (wanted := particle(name)) else name
        if kind not in known[quantity]:
            have = ", ".join(known[quantity])
            remedy = f"It has coefficients for {have}. Name those in the multiplier's part, or use PHITS."
            raise UnsupportedError(token, f"the multiplier {key} for {name}", remedy)
        table, entry = known[quantity][kind], catalog.particles()[kind]
        energies = [energy * (1 if per_nucleon else entry.nucleons) for energy in table["energy_mev"]]
        scored_to = min(
            multiplier.emax or NO_LIMIT, spec.meshes["e"].high if "e" in spec.meshes else NO_LIMIT
        )
        if scored_to > energies[-1]:
            _judge_reach(kind, table["energy_mev"][-1], key, token, deck)
        particles = {"codes": codes(kind, token), "excluded": False}
        top = energies[-1] if scored_to > energies[-1] else NO_LIMIT
        found.append(_table(particles, energies, table[column], _INTERPOLATIONS["log"], top))
    source = "116" if quantity == "effective_dose" else "74"
    objections.note(f"For the multiplier {key}, Geant4 uses the coefficients of ICRP Publication {source}.")
    return found


def _wanted(multiplier: Multiplier, spec: TallySpec, deck: Deck) -> list[tuple[str, Token]]:
    """The particles that both the tally and this multiplier count."""
    listed(multiplier.particles)
    groups = multiplier.particles or spec.particles
    if groups and not any(group.excluded or "all" in group.members for group in groups):
        return [(name, group.token) for group in groups for name in group.members]
    return [
        (kind, multiplier.token)
        for kind in _possible(deck)
        if is_transported(kind, deck) and (not groups or any(group.scores(kind) for group in groups))
    ]


def _possible(deck: Deck) -> list[str]:
    """The kinds of particle that PHITS could make from these sources."""
    kinds = {source.particle.kind if source.particle else "" for source in deck.sources}
    if kinds <= set(_LIGHT) and not deck.parameters.number("ipnint"):
        return list(_LIGHT)
    slow = all(not source.energies or source.energies[1] <= _LOW_ENERGY_MEV for source in deck.sources)
    if kinds <= {*_LIGHT, "neutron"} and slow and not deck.parameters.number("e-mode"):
        return [*_LIGHT, "neutron"]
    return [kind for kind in catalog.particles() if not re.match("kaon|other|pion0", kind)]


def _judge_reach(kind: str, top_mev: float, key: int, token: Token, deck: Deck) -> None:
    for source in deck.sources:
        if source.particle and source.energies:
            reach = source.energies[1]
            if reach > (top_mev if source.particle.kind == kind else max(top_mev, _LOW_ENERGY_MEV)):
                other = "use effective dose (-202), " * (key in (-200, -201))
                remedy = f"End the tally's e-type there, {other}or run the deck on PHITS."
                what = f"the multiplier {key} at {reach:g} MeV: its {kind} table ends at {top_mev:g} MeV"
                raise UnsupportedError(token, what, remedy)
