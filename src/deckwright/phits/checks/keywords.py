"""Each keyword against its entry in the catalog."""

import math
import re

from deckwright.phits import catalog
from deckwright.phits.catalog import Keyword
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.model.meshes import read_mesh, read_table
from deckwright.phits.model.particles import elements, particle
from deckwright.phits.model.tallies import TallySpec, particle_groups
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.settings import Setting, Settings, general_name

# A lepton, a neutral kaon, or the quarks and spin of a meson or a baryon.
_KF_CODE = re.compile(r"[-+]?(?:1[1-6]|130|310|[1-6]{2}[135]|[1-6]{3}[246])")


def check(deck: Deck, findings: Findings) -> None:
    _block(deck.parameters, findings)
    for source in deck.sources:
        settings = source.settings
        _block(settings, findings)
        own_energy = settings.choice("s-type") in (12, 17, 100) or settings.number("ispfs")
        if not (settings.get("e0") or settings.get("e-type") or own_energy):
            message = "This source has no energy. Add e0, or e-type with a spectrum."
            spectrum = any(settings.get(name) for name in ("ne", "eg1", "et0", "ni"))
            findings.lack("error", "missing-keyword", source.token, message, "e-type" if spectrum else "e0")
        for setting in settings.entries:
            if setting.name in ("x-type", "y-type", "z-type"):
                # The strengths follow the last mesh, and would count as surplus edges.
                read_mesh(setting, own := Findings())
                findings.found += [finding for finding in own.found if finding.severity == "error"]
    for tally in deck.tallies:
        _block(tally.settings, findings)
        _tally(tally, deck, findings)


def _block(settings: Settings, findings: Findings) -> None:
    kind = settings.type
    for setting in settings.entries:
        meanings = kind.keywords.get(general_name(setting.name))
        if not meanings:
            if owner := re.fullmatch(r"n([a-z])|([a-z])(?:min|max|del)", setting.name):
                mesh = f"{owner[1] or owner[2]}-type"
                if mesh in kind.keywords:
                    message = f"'{setting.name}' needs '{mesh}' above it."
                    findings.lack("error", "missing-keyword", setting.key, message, mesh)
            continue
        keyword = settings.keyword(setting.name)
        if keyword is None:
            _unused(setting, meanings, settings, findings)
        first = settings.all(setting.name)[0]
        if first is not setting and not meanings[0].repeats and meanings[0].type != "block":
            message = f"'{setting.name}' is already set on line {first.key.line}. Remove one"
            findings.warning(
                "duplicate-keyword",
                setting.key,
                message + (", or add the header of a new tally." if kind.form == "tally" else "."),
            )
        if meanings[0].confirmed and (keyword or not meanings[0].table):
            _value(setting, keyword or meanings[0], findings)
    for name, meanings in kind.keywords.items():
        keyword = settings.keyword(name) if any(meaning.need for meaning in meanings) else None
        if (
            keyword
            and keyword.need
            and not settings.get(name)
            and not (keyword.unless and settings.holds(keyword.unless))
        ):
            why = "".join(f" with {key} = {settings.choice(key)}" for key in keyword.when)
            cause = next(filter(None, map(settings.get, keyword.when)), None)
            required = keyword.need == "required"
            verb = "needs" if required else "should state"
            message = f"[{kind.name}]{why} {verb} '{name}' ({keyword.about[0].lower()}{keyword.about[1:]})."
            findings.lack(
                "error" if required else "warning",
                "missing-keyword",
                cause.key if cause else settings.start,
                message,
                name,
            )


def _unused(setting: Setting, meanings: list[Keyword], settings: Settings, findings: Findings) -> None:
    if settings.type.name != "Source":
        return
    key = next(iter(meanings[0].when))
    if settings.get(key) and settings.choice(key) not in settings.type.keywords[key][0].choices:
        return  # that is the fault, and is reported
    if settings.get(key):
        message = (
            f"'{setting.name}' has no meaning with {key} = {settings.choice(key)}. "
            "Remove it or mend its name."
        )
    elif key == "s-type":
        return
    else:
        message = f"'{setting.name}' has no effect without {key}. Add that, or remove this."
    findings.warning("unused-keyword", setting.key, message)


def _value(setting: Setting, keyword: Keyword, findings: Findings) -> None:
    index = re.search(r"\((-?[0-9]+)\)", setting.name)
    if keyword.index and index and not keyword.index[0] <= int(index[1]) <= keyword.index[1]:
        findings.error(
            "out-of-range",
            setting.key,
            f"The i of {keyword.name} runs from {keyword.index[0]} to {keyword.index[1]}.",
        )
    if keyword.type == "block" or setting.word in keyword.words:
        return
    if not setting.value.text and not setting.rows:
        certain = keyword.type != "text" or keyword.need
        findings.add(
            "error" if certain else "warning",
            "missing-value",
            setting.key,
            f"'{setting.name}' has no value. Add one.",
        )
    elif keyword.type == "particles":
        _particles(setting, findings)
    elif keyword.type == "formula" and not setting.rows:
        number(setting.value, findings, of_x=True)
    elif keyword.type == "text" and keyword.choices:
        _words(setting, keyword, findings)
    elif keyword.type in ("real", "integer") and setting.value.text:
        _number(setting, keyword, findings)


def _particles(setting: Setting, findings: Findings) -> None:
    known = ["all", *catalog.particles()]
    advice = "Give a name such as proton, a nuclide such as 12C, or a kf code."
    for group in (group for line in (setting.value, *setting.rows) for group in particle_groups(line)):
        for name in group.members:
            at = max(0, group.token.text.find(name))
            token = group.token.part(at, at + len(name))
            if name.lower() in elements() and (setting.name == "proj" or name in ("n", "p")):
                message = f"'{name}' is the element {name.title()}. {advice}"
                findings.warning("unknown-particle", token, message)
            elif _is_no_code(name):
                findings.warning("unknown-particle", token, f"No particle has the kf code {name}. {advice}")
            elif name != "all" and not particle(name):
                # `deutron` is as near to neutron as to deuteron.
                near = catalog.nearest(name.lower(), sorted(known, key=lambda k: k[0] != name[0].lower()))
                lenient = near and name.lower().startswith(near)
                findings.unknown("unknown-particle", token, "a particle", None if lenient else near, advice)


def _is_no_code(name: str) -> bool:
    found = particle(name)
    return bool(found and found.kind == "other" and name != "other" and not _KF_CODE.fullmatch(name))


def _words(setting: Setting, keyword: Keyword, findings: Findings) -> None:
    choices = [str(choice) for choice in keyword.choices]
    aliases = catalog.vocabulary("axis_aliases") if keyword.name == "axis" else {}
    for token in setting.value.words()[: None if keyword.repeats else 1]:
        word = aliases.get(token.text.lower(), token.text.lower())
        if word not in choices:
            near, advice = catalog.nearest(word, choices), f"Choose from {', '.join(choices)}."
            # Another tally's choice is no slip, and another version may allow it here.
            if any(word in other.choices for other in catalog.in_tallies(keyword.name)):
                near = None
            if len(word) > 4 and word.startswith(tuple(choices)) and not near:
                findings.warning("bad-value", token, f"{quoted(token)} only begins like a choice. {advice}")
            elif keyword.strict and not near:
                findings.error(
                    "bad-value", token, f"{quoted(token)} is not a choice of '{keyword.name}'. {advice}"
                )
            else:
                findings.unknown("bad-value", token, f"a choice of '{keyword.name}'", near, advice)


def _number(setting: Setting, keyword: Keyword, findings: Findings) -> None:
    token, name = setting.expression, setting.name
    if (near := catalog.nearest(setting.word, keyword.words)) and setting.word.isalpha():
        findings.unknown("bad-value", token, f"a choice of '{name}'", near, "")
        return
    if begun := next((word for word in keyword.words if setting.word.startswith(word)), None):
        findings.warning(
            "bad-value", token, f"{quoted(token)} only begins like '{begun}'. Write that.", begun
        )
        return
    if (value := number(token, findings)) is None:
        return
    if not (keyword.table or keyword.rows):
        setting.report_surplus(findings)
    if keyword.type == "integer" and not value.is_integer() and not re.search("[c/*]", token.text, re.I):
        findings.warning("bad-number", token, f"'{name}' takes a whole number, not {value:g}.")
    elif name in ("maxcas", "maxbch") and re.fullmatch(r"[1-9][0-9]{0,2}\.000", token.text):
        findings.warning("bad-number", token, f"{quoted(token)} is {value:g}. Write thousands with no point.")
    elif keyword.choices and value not in keyword.choices:
        message = f"{name} = {value:g} is not one of {', '.join(map(str, keyword.choices))}."
        findings.add("error" if keyword.strict else "warning", "bad-value", token, message)
    elif (keyword.min is not None and value < keyword.min) or (
        keyword.max is not None and value > keyword.max
    ):
        bounds = [
            f"{word} {bound:.12g}"
            for word, bound in (("at least", keyword.min), ("at most", keyword.max))
            if bound is not None
        ]
        findings.error("out-of-range", token, f"{name} = {value:g} must be {' and '.join(bounds)}.")
    elif keyword.table and value:
        read_table(
            setting,
            setting.value.part(len(token.text)).words() + setting.data,
            keyword.table[0] * abs(int(value)) + keyword.table[1],
            findings,
        )
    elif name == "ni" and len(setting.data) < 2 * value:
        findings.error(
            "table-length",
            setting.key,
            f"ni = {value:g} calls for as many pairs of isotope and activity below it.",
        )


def _tally(tally: TallySpec, deck: Deck, findings: Findings) -> None:
    settings, axis = tally.settings, tally.settings.get("axis")
    if (
        (unit := tally.unit)
        and unit.output
        and settings.choice("output") in {"dose", "deposit"} - {unit.output}
    ):
        code = settings.all("unit")[-1]
        findings.warning(
            "unit-mismatch",
            code.value,
            f"unit = {code.word} ({unit.quantity}) goes with output = {unit.output}.",
        )
    if axis and 0 < len(tally.files) < len(tally.axes):
        findings.warning(
            "missing-keyword",
            axis.key,
            f"{len(tally.axes)} axes need as many files, but there are {len(tally.files)}.",
        )
    for name in tally.axes if axis and settings.get("mesh") else ():
        assert axis is not None
        lacking = [f"{letter}-type" for letter in catalog.vocabulary("axes").get(name, ()) if letter != "l"]
        lacking = [mesh for mesh in lacking if mesh in settings.type.keywords and not settings.get(mesh)]
        if name == "reg" and settings.choice("mesh") in ("xyz", "r-z"):
            lacking = ["mesh = reg"]
        if lacking:
            findings.warning(
                "bad-mesh",
                axis.value,
                f"axis = {name} has no bins to run over without {' and '.join(lacking)}.",
            )
    reg = settings.get("reg")
    if (
        tally.kind == "T-Cross"
        and reg
        and settings.keyword("reg")
        and len(tally.boundaries) < (reg.number or 0)
    ):
        message = (
            f"reg = {reg.word} calls for as many rows of r-from, r-to and area, "
            f"but {len(tally.boundaries)} follow."
        )
        findings.add("warning" if reg.rows else "error", "table-length", reg.key, message)
    if tally.kind == "T-Point" and not (settings.get("point") or settings.get("ring")):
        findings.error("missing-keyword", settings.start, "[T-Point] needs 'point' or 'ring'.")
    bins = math.prod(mesh.bins for mesh in tally.meshes.values()) * max(1, len(tally.particles))
    if bins > deck.limits.tally_bins and tally.unit:
        findings.warning(
            "too-many-bins",
            settings.start,
            f"This tally has {bins:,} bins, past the limit of {deck.limits.tally_bins:,}.",
        )
