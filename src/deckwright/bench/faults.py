"""Planting one fault at random in a sound PHITS deck: the kinds of PHITSBench's Repair track.

What a fault does to the deck's information follows from how it was made. Nothing here calls the checker
or the repairer. The messages are in PHITS's style, but are not its own.
"""

import random
import re
import string
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Literal

from deckwright.phits import Deck, Edit, catalog
from deckwright.phits.model.cells import Cell, Group, Half, InCell, Region, leaves
from deckwright.phits.model.particles import elements, nuclide
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.settings import Setting, Settings, general_name, mesh_keys
from deckwright.phits.syntax.text import Token

# kept: the faulty deck still determines the original. lost: it does not.
# valid: it is a well-formed deck that says something else, so no tool can know that it is a fault.
Information = Literal["kept", "lost", "valid"]
_ROWS = ("1234567890-", "qwertyuiop", "asdfghjkl", "zxcvbnm")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[ed][-+]?[0-9]+)?", re.I)
_TRIES = 200


@dataclass(frozen=True)
class Fault:
    category: str
    kind: str
    edit: Edit
    information: Information
    reason: str  # what the message gives as the cause

    @property
    def line(self) -> int:
        return Token("", self.edit.file, self.edit.start).line

    def planted(self, deck: Deck) -> Deck:
        return deck.edited(self.edit)

    @property
    def message(self) -> str:
        """Empty where PHITS would accept the deck. It quotes the faulty line, and never the original."""
        if self.information == "valid":
            return ""
        edit = self.edit
        lines = (edit.file.text[: edit.start] + edit.text + edit.file.text[edit.end :]).splitlines()
        line = min(self.line, len(lines))
        place = f"{edit.file.path.name} : {line} : {lines[line - 1].strip()}"
        return f" *** Error Message from Input File ***\n {place}\n Error = {self.reason}\n"

    def __str__(self) -> str:
        edit = self.edit
        old = edit.file.text[edit.start : edit.end]
        return f"{self.kind} ({self.information}): {edit.file.path.name}:{self.line} {old!r} → {edit.text!r}"


_Made = tuple[Edit, Information, str]
_Maker = Callable[[Deck, random.Random], _Made]


def plant(deck: Deck, chance: random.Random, category: str) -> Fault | None:
    """A fault of a kind drawn evenly from the category. None if the deck has no place for any."""
    for _ in range(_TRIES):
        kind, make = chance.choice(list(KINDS[category].items()))
        try:
            edit, information, reason = make(deck, chance)
        except IndexError:  # nothing to choose from
            continue
        # One file makes a task, and a line that was filled in or joined has no single place.
        if edit.file is deck.files[0] and "%" not in edit.file.text[edit.start : edit.end].partition("#")[0]:
            return Fault(category, kind, edit, information, reason)
    return None


def planted(decks: list[Deck], count: int, seed: int) -> Iterator[tuple[Deck, Fault]]:
    """Faults of each category in turn, in decks drawn at random."""
    chance = random.Random(seed)
    for category in islice(cycle(KINDS), count):
        for deck in chance.sample(decks, len(decks)):
            if fault := plant(deck, chance, category):
                yield deck, fault
                break


def typo(word: str, chance: random.Random) -> str:
    """One slip: a key dropped, doubled, swapped, missed or hit along with its neighbour."""
    at = chance.choice([i for i, letter in enumerate(word) if letter.isalnum() or letter == "-"])
    head, key, tail = word[:at], word[at], word[at + 1 :]
    beside = chance.choice(_neighbours(key))
    middles = ["", key * 2, beside, key + beside, beside + key, chance.choice(string.ascii_lowercase)]
    slips = [head + middle + tail for middle in middles] + [head + tail[:1] + key + tail[1:]]
    return chance.choice([s for s in slips if s and catalog.squeezed(s) != catalog.squeezed(word)])


def _neighbours(key: str) -> list[str]:
    row = next(at for at, keys in enumerate(_ROWS) if key.lower() in keys)
    at = _ROWS[row].index(key.lower())
    near = (other for keys in _ROWS[max(row - 1, 0) : row + 2] for other in keys[max(at - 1, 0) : at + 2])
    return [other.upper() if key.isupper() else other for other in near if other != key.lower()]


def _misspelt(token: Token, known: Iterable[str], rivals: Iterable[str], chance: random.Random) -> _Made:
    """The word is lost if a rival is as near to the slip as it is."""
    slip = typo(token.text, chance)
    word, original = catalog.squeezed(slip), catalog.squeezed(token.text)
    is_lost = any(catalog.slips(word, other) <= 1 for other in rivals if other != original)
    information: Information = "valid" if general_name(word) in known else "lost" if is_lost else "kept"
    return Edit.replace(token, slip), information, "unknown word"


def _malformed(token: Token, chance: random.Random) -> _Made:
    text = chance.choice([token.text] if _NUMBER.fullmatch(token.text) else [])
    at, letter = chance.choice([i for i, c in enumerate(text) if c.isdigit()]), chance.choice("abfgqrtuwxyz")
    like_thousands = re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", text)
    forms: list[tuple[str, Information]] = [
        (text.replace(".", "..", 1), "kept"),
        (
            text.replace(".", ",", 1) if re.search(r"\.[0-9]", text) else text,
            "lost" if like_thousands else "kept",
        ),
        (text[:at] + text[at].translate(str.maketrans("01", "Ol")) + text[at + 1 :], "kept"),
        (re.sub("([eE])", r"\1\1", text), "kept"),
        (text.replace("-", "\u2212", 1), "kept"),
        (re.sub("^-", "--", text), "kept"),
        # Nothing tells a character that was added from one that took a digit's place.
        (text[:at] + letter + text[at + 1 :], "lost"),
        (text[: at + 1] + letter + text[at + 1 :], "lost"),
        (
            chance.choice([text + ".5" * ("." in text), re.sub(r"(?<=[eE])([-+]?)[0-9]+$", r"\1", text)]),
            "lost",
        ),
    ]
    new, information = chance.choice([form for form in forms if form[0] != text])
    return Edit.replace(token, new), information, "this is not a number"


def _section(deck: Deck, chance: random.Random) -> Section:
    return chance.choice([each for each in deck.sections if each.lines and each.type and not each.off])


def _misspelt_header(deck: Deck, chance: random.Random) -> _Made:
    known = [f"[{name}]" for name in catalog.sections()]
    edit, information, _ = _misspelt(_section(deck, chance).header, known, [], chance)
    return edit, information, "unknown section name"


def _corrupt_header(deck: Deck, chance: random.Random) -> _Made:
    header = _section(deck, chance).header
    text, inner = header.text, header.text[1:-1]
    forms = [
        text[1:],
        text[:-1],
        f"{{{inner}]",
        f"[{inner}}}",
        f"({inner})",
        f"[{text}",
        f"{text}]",
        " " * 6 + text,
    ]
    return Edit.replace(header, chance.choice(forms)), "kept", "this line is not understood"


def _duplicated_header(deck: Deck, chance: random.Random) -> _Made:
    section = _section(deck, chance)
    keyed = [line for line in section.lines if section.name in ("Parameters", "Source") and "=" in line.text]
    above = chance.choice([section.header, chance.choice(keyed or [section.header])])
    return Edit.insert_line(above, section.header.text), "kept", "this section is defined twice"


def _deleted_header(deck: Deck, chance: random.Random) -> _Made:
    section = _section(deck, chance)
    above = deck.sections[deck.sections.index(section) - 1]
    is_tally = section.type is not None and section.type.form == "tally"
    information: Information = "kept"
    if above.off or (above.name == "Title" and is_tally):  # the lines are now passed over
        information = "valid"
    elif is_tally and not any(
        re.match(r"\s*(unit|timeevo|point|e-the)", line.text) for line in section.lines
    ):
        information = "lost"  # nothing says what it scores
    return Edit.delete_line(section.header), information, "this line is not understood"


def _settings(block: Settings) -> list[Setting]:
    return [each for top in block.entries for each in (top, *top.children.values())]


def _keyword_faults(blocks: Callable[[Deck], list[Settings]], needed: str) -> dict[str, _Maker]:
    def pick(deck: Deck, chance: random.Random, names: str = ".*") -> tuple[Settings, Setting]:
        block = chance.choice(blocks(deck))
        return block, chance.choice([each for each in _settings(block) if re.fullmatch(names, each.name)])

    def misspelt(deck: Deck, chance: random.Random) -> _Made:
        block, setting = pick(deck, chance)
        given = {each.name for each in _settings(block)}
        meshes = [name for name, (first, *_) in block.type.keywords.items() if first.type == "mesh"]
        known = {*block.type.keywords, *(key for mesh in meshes for key in mesh_keys(mesh))}
        rivals = [name for name in block.type.keywords if name not in given and block.keyword(name)]
        rivals += [name.replace("(i)", setting.name[setting.name.find("(") :]) for name in rivals]
        is_needed = re.fullmatch(needed, setting.name)
        edit, information, _ = _misspelt(setting.key, known, [] if is_needed else set(rivals) - given, chance)
        if "(" in setting.name and re.findall(r"\(.*\)", edit.text) != re.findall(
            r"\(.*\)", setting.key.text
        ):
            information = "valid" if information == "valid" else "lost"
        return edit, "lost" if information == "valid" and is_needed else information, "unknown parameter"

    def deleted(deck: Deck, chance: random.Random) -> _Made:
        block, setting = pick(deck, chance, needed + "|unit|output|dir|r0|part")
        alone = chance.choice([setting.key] if ";" not in setting.key.file.line(setting.key.line) else [])
        keyword = block.keyword(setting.name)
        is_optional = keyword and keyword.need != "required" and setting.name not in ("e0", "e-type")
        information: Information = "valid" if is_optional else _determined(block, setting)
        return Edit.delete_line(alone), information, f"{setting.name} is not defined"

    def number(deck: Deck, chance: random.Random) -> _Made:
        block, setting = pick(deck, chance, "(?!file|title|.-txt|angel|part|proj|reg).*")
        return _malformed(setting.value, chance)

    def value(deck: Deck, chance: random.Random) -> _Made:
        block, setting = pick(deck, chance, "proj|part|mesh|axis|output|[sxyzre]-type|unit")
        token, keyword = chance.choice(setting.value.words()), block.keyword(setting.name)
        if token.text.isdecimal():
            return (
                Edit.replace(token, str(chance.randint(60, 99))),
                _determined(block, setting),
                "wrong value",
            )
        known = [*catalog.particles(), "all"] if setting.name in ("proj", "part") else []
        known += [str(choice) for choice in (keyword.choices if keyword else ())]
        known += list(catalog.vocabulary("axis_aliases")) * (setting.name == "axis")
        rivals = [] if _determined(block, setting) == "kept" else known
        edit, information, _ = _misspelt(token, known, rivals, chance)
        return (
            edit,
            "valid" if setting.name in ("proj", "part") and nuclide(edit.text) else information,
            "wrong value",
        )

    def equals(deck: Deck, chance: random.Random) -> _Made:
        key = pick(deck, chance, "(?!volume).*")[1].key
        at = key.file.text.index("=", key.end)
        spaced = key.file.text[at - 1] == key.file.text[at + 1] == " "
        return (
            Edit(key.file, at, at + 1, chance.choice([" ", "==", ":", *"-" * spaced])),
            "kept",
            "'=' is expected",
        )

    return {
        "misspelt keyword": misspelt,
        "missing keyword": deleted,
        "malformed number": number,
        "invalid value": value,
        "missing or wrong =": equals,
    }


def _determined(block: Settings, setting: Setting) -> Information:
    """Whether the other keywords leave one possible value."""
    name, given = setting.name, {each.name: each for each in _settings(block)}
    kept = name == "mesh"
    if name == "s-type":
        fitting = [
            shape
            for shape in block.type.keywords[name][0].choices
            if shape not in catalog.vocabulary("older_shapes")
            and all(
                any(shape in meaning.when.get(name, [shape]) for meaning in block.type.keywords.get(key, ()))
                for key in given
            )
        ]
        # A cone takes a cylinder's and a sphere's keywords too, but is none without its axis.
        kept = len(set(fitting) - ({18} if "x1" not in given else set())) == 1
    elif name.endswith("-type") and block.type.form == "tally":
        count, low, *_ = map(given.get, mesh_keys(name))
        kept = (
            setting.number == 1 or bool(low and (low.number or 0) <= 0) or bool(count and count.number == 1)
        )
    elif parent := next((top for top in block.entries if setting in top.children.values()), None):
        kept = parent.number == 1
    elif name == "axis":
        kept = block.choice("mesh") == "reg" and not any(key.endswith("-type") for key in given)
    return "kept" if kept else "lost"


def _component(deck: Deck, chance: random.Random) -> tuple[Token, Token, int]:
    """A nuclide, its fraction, and how many the material has."""
    material = chance.choice(list(deck.materials.values()))
    share = chance.choice(material.components).token
    words = (word for section in deck.named("Material") for line in section.lines for word in line.words())
    return (
        [w for w in words if w.file is share.file and w.end <= share.start][-1],
        share,
        len(material.components),
    )


def _filled_cell(deck: Deck, chance: random.Random) -> tuple[Token, Token]:
    cells = deck.cells.values()
    return chance.choice(
        [(c.material_token, c.density_token) for c in cells if c.density_token and c.material_token]
    )


def _misspelt_nuclide(deck: Deck, chance: random.Random) -> _Made:
    name = _component(deck, chance)[0]
    slip = typo(name.text, chance)
    signs = {*"".join(elements()), *string.digits, ""}
    near = {
        nuclide(slip[:at] + c + slip[at + cut :])
        for at in range(len(slip) + 1)
        for c in signs
        for cut in (0, 1)
    }
    others = near - {None, nuclide(name.text)}
    return (
        Edit.replace(name, slip),
        "valid" if nuclide(slip) else "lost" if others else "kept",
        "unknown nuclide",
    )


def _deleted_fraction(deck: Deck, chance: random.Random) -> _Made:
    _, share, count = _component(deck, chance)
    return Edit.replace(share, ""), "kept" if count == 1 else "lost", "the material is incomplete"


def _lost_sign(deck: Deck, chance: random.Random) -> _Made:
    _, share, count = _component(deck, chance)
    sign = chance.choice([share.part(0, 1)] if share.text[0] == "-" and count > 1 else [])
    return Edit.replace(sign, ""), "kept" if count > 2 else "lost", "fractions of both signs"


def _corrupt_material(deck: Deck, chance: random.Random) -> _Made:
    name = chance.choice([each.token for each in deck.materials.values() if "[" in each.token.text])
    word, _, rest = name.text.partition("[")
    forms = [f"{typo(word, chance)}[{rest}", name.text[:-1], word + rest, f"{word}({rest[:-1]})"]
    return Edit.replace(name, chance.choice(forms)), "kept", "this line is not understood"


def _deleted_density(deck: Deck, chance: random.Random) -> _Made:
    cell = chance.choice([cell for cell in deck.cells.values() if cell.density_token])
    assert cell.density_token is not None
    rest = cell.density_token.file.line(cell.token.line)[cell.density_token.column - 1 :].split()[1:3]
    takes_its_place = len(rest) == 2 and _NUMBER.fullmatch(rest[0]) and re.match(r"[-+#(0-9]", rest[1])
    return (
        Edit.replace(cell.density_token, ""),
        "valid" if takes_its_place else "lost",
        "the cell is incomplete",
    )


def _undefined(token: Token, known: Iterable[int], chance: random.Random) -> Edit:
    sign, digits = token.text[: token.text[0] in "+-"], token.text.lstrip("+-")
    slips = [typo(digits, chance) for _ in range(20)] + [str(chance.randint(100, 9999))]
    return Edit.replace(
        token, sign + chance.choice([s for s in slips if s.isdecimal() and int(s) not in {0, *known}])
    )


def _leaf(deck: Deck, chance: random.Random) -> tuple[Cell, Half]:
    cell = chance.choice([cell for cell in deck.cells.values() if cell.material_token])
    return cell, chance.choice([x for x in leaves(cell.region) if isinstance(x, Half) and not x.face])


def _undefined_surface(deck: Deck, chance: random.Random) -> _Made:
    """Which surface was meant is a choice among the defined ones, and the text no longer holds it."""
    return _undefined(_leaf(deck, chance)[1].token, deck.surfaces, chance), "lost", "undefined surface"


def _has_groups(region: Region | None) -> bool:
    return isinstance(region, Group) and (region.union or any(isinstance(p, Group) for p in region.parts))


def _unbalanced(deck: Deck, chance: random.Random) -> _Made:
    cell, leaf = _leaf(deck, chance)
    token = leaf.token
    forms = [Edit.replace(token, f"({token.text}"), Edit.replace(token, f"{token.text})")]
    start = token.file.starts[token.line - 1]
    code = re.split(r"\$|[a-zA-Z]{2}", token.file.line(token.line))[0]
    forms += [Edit(token.file, start + m.start(), start + m.end(), " ") for m in re.finditer("[()]", code)][
        :4
    ]
    # Around a union, the place of a bracket is information.
    return chance.choice(forms), "lost" if _has_groups(cell.region) else "kept", "unbalanced parentheses"


def _bad_operator(deck: Deck, chance: random.Random) -> _Made:
    cell = chance.choice([cell for cell in deck.cells.values() if cell.material_token])
    leaf = chance.choice(list(leaves(cell.region)))
    text, before = leaf.token.text, leaf.token.file.text[: leaf.token.start].rstrip()[-1]
    forms = [f"#{text}"] if isinstance(leaf, InCell) else [f":{text}"] * (before == ":")
    forms += [f"-{text}", f"- {text[1:]}"] * (text[0] == "-")
    forms += [f"{text} &&", f"{text},"] * (leaf is not list(leaves(cell.region))[-1])
    return Edit.replace(leaf.token, chance.choice(forms)), "kept", "wrong description of a cell"


def _misspelt_surface(deck: Deck, chance: random.Random) -> _Made:
    surface = chance.choice([each for each in deck.surfaces.values() if each.arguments])
    first, count = surface.arguments[0], len(surface.arguments)
    end = len(first.file.text[: first.start].rstrip())
    symbol = Token(first.file.text[end - len(surface.symbol) : end], first.file, end - len(surface.symbol))
    known = catalog.surfaces()
    rivals = [name for name, kind in known.items() if count in (len(form.split()) for form in kind.arguments)]
    edit, information, _ = _misspelt(symbol, rivals, rivals, chance)
    return edit, information, "unknown surface symbol"


def _argument(deck: Deck, chance: random.Random) -> Token:
    return chance.choice(chance.choice(list(deck.surfaces.values())).arguments)


def _deleted_surface(deck: Deck, chance: random.Random) -> _Made:
    number = _leaf(deck, chance)[1].surface
    surface = chance.choice([each for each in deck.surfaces.values() if each.number == number])
    return Edit.delete_line(surface.token), "lost", f"surface {number} is undefined"


_SOURCE_NEEDS = "s-type|proj|e0|e-type|eg[01]|suf|file"
_TALLY_NEEDS = "file|axis|mesh|reg|[xyzre]-type|n[xyzre]|[xyzre](min|max)"
KINDS: dict[str, dict[str, _Maker]] = {
    "sections": {
        "misspelt header": _misspelt_header,
        "corrupt header": _corrupt_header,
        "duplicated header": _duplicated_header,
        "missing header": _deleted_header,
    },
    "parameters": {
        kind: make
        for kind, make in _keyword_faults(lambda deck: [deck.parameters], "").items()
        if kind not in ("missing keyword", "invalid value")
    },
    "source": _keyword_faults(lambda deck: [each.settings for each in deck.sources], _SOURCE_NEEDS),
    "material": {
        "corrupt material name": _corrupt_material,
        "misspelt nuclide": _misspelt_nuclide,
        "missing nuclide": lambda *given: (
            Edit.replace(_component(*given)[0], ""),
            "lost",
            "unknown nuclide",
        ),
        "malformed fraction": lambda deck, chance: _malformed(_component(deck, chance)[1], chance),
        "missing fraction": _deleted_fraction,
        "fraction without its sign": _lost_sign,
        "malformed density": lambda deck, chance: _malformed(_filled_cell(deck, chance)[1], chance),
        "missing density": _deleted_density,
        "undefined material": lambda deck, chance: (
            _undefined(_filled_cell(deck, chance)[0], deck.materials, chance),
            "lost",
            "undefined material",
        ),
    },
    "geometry": {
        "unbalanced parentheses": _unbalanced,
        "bad operator": _bad_operator,
        "undefined surface": _undefined_surface,
        "missing surface": _deleted_surface,
        "misspelt surface type": _misspelt_surface,
        "malformed argument": lambda deck, chance: _malformed(_argument(deck, chance), chance),
        "missing argument": lambda *given: (Edit.replace(_argument(*given), ""), "lost", "too few numbers"),
    },
    "tallies": _keyword_faults(lambda deck: [each.settings for each in deck.tallies], _TALLY_NEEDS),
}
