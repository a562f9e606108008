"""`keyword = value` lines, with the tables and subsections that follow them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from deckwright.phits import catalog
from deckwright.phits.catalog import Choice, Conditions, Keyword, SectionType
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax import expressions
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.text import Edit, Token

_NAME = r"<\s*[a-z]+\s*>|\*?[0-9]?[a-z][\w-]{0,40}(?:\s*\(\s*[-\w]+\s*\))?"
KEY = re.compile(rf"\s*({_NAME})\s*=", re.I)
_NEXT_KEY = re.compile(rf"(?<=[\s,])({_NAME})\s*=", re.I)
_FIRST_WORD = re.compile(rf"\s*({_NAME})(?:\s*:|(?=\s|$))", re.I)
_ANY_KEY = re.compile(r"\s*([^\s=()]{1,40}(?: [a-z]+)?(?:\([^=()]*\)?)?)\s*=", re.I)
_INDEX = re.compile(r"\((-?[0-9]{1,9})\)")
_WHOLE_LINE = ("title", "angel", "x-txt", "y-txt", "z-txt")


@lru_cache(maxsize=4096)
def general_name(name: str) -> str:
    """The name under which the catalog lists a keyword: `EMIN( 2 )` is `emin(i)`."""
    return _INDEX.sub("(i)", catalog.squeezed(name))


def mesh_keys(name: str) -> tuple[str, str, str, str]:
    """The keywords below `x-type` and its like: count, lowest edge, highest edge and width."""
    letter = "e" if name in ("se-type", "e1-type", "e2-type") else name[0]
    return f"n{letter}", f"{letter}min", f"{letter}max", f"{letter}del"


def read_option(key: Token, owner: str, findings: Findings) -> str:
    """The name that was meant by an option of a cell or a material."""
    known, name = catalog.vocabulary(f"{owner}_options"), key.text.lower().lstrip("*")
    near = None
    if name not in known:
        # One more of a family like nlib, plib and elib may be new rather than misspelt.
        if len(name) > 1 and sum(name.endswith(other[1:]) for other in known if other[1:]) < 2:
            near = catalog.nearest(name, known)
        code = "misspelt-keyword" if near else "unknown-keyword"
        findings.unknown(code, key, f"an option of a {owner}", near, f"Known: {', '.join(known)}.")
    return "*" * key.text.startswith("*") + (near or name)


@dataclass(eq=False)
class Setting:
    """`name` is in lower case, and is the keyword that was meant if `key` is a slip."""

    name: str
    key: Token
    value: Token
    rows: list[Token] = field(default_factory=list)
    children: dict[str, "Setting"] = field(default_factory=dict)

    @property
    def word(self) -> str:
        return next(iter(self.value.text.lower().split()), "")

    @cached_property
    def expression(self) -> Token:
        """The value without any words that trail a complete number."""
        words = self.value.words()
        whole = self.value.part(0, len(self.value.text.rstrip(",")))
        if len(words) < 2 or whole.text[len(words[0].text)] == "," or expressions.number(whole) is not None:
            return whole
        operator = words[1].text[0] in "+-*/^" and expressions.number(words[1]) is None
        return whole if operator or expressions.number(words[0]) is None else words[0]

    @cached_property
    def number(self) -> float | None:
        return expressions.number(self.expression)

    def report_surplus(self, findings: Findings) -> None:
        """For a keyword that takes one number: warn of what follows it, usually a unit."""
        rest = self.value.part(len(self.expression.text)).stripped()
        if rest.text.strip(","):
            message = (
                f"'{self.name}' takes one number, with no unit, so {quoted(rest)} converts nothing. "
                "Give the number in PHITS's own unit, and put $ before a remark."
            )
            findings.warning("stray-text", rest, message)

    @property
    def data(self) -> list[Token]:
        return [word for row in self.rows for word in row.words()]


@dataclass(eq=False)
class Settings:
    """The keywords of [Parameters], of one source or of one tally."""

    section: Section
    type: SectionType
    start: Token
    entries: list[Setting] = field(default_factory=list)
    _by_name: dict[str, list[Setting]] = field(default_factory=dict)

    def add(self, setting: Setting) -> None:
        self.entries.append(setting)
        self._by_name.setdefault(setting.name, []).append(setting)

    def all(self, name: str) -> list[Setting]:
        return self._by_name.get(name, [])

    def get(self, name: str) -> Setting | None:
        return next(reversed(self.all(name)), None)

    def keyword(self, name: str) -> Keyword | None:
        """The catalog's entry for the name, if one applies with the other settings."""
        meanings = self.type.keywords.get(general_name(name), ())
        return next((keyword for keyword in meanings if self.holds(keyword.when)), None)

    def number(self, name: str) -> float | None:
        """The value, or the catalog's default. None if there is neither or the value is malformed."""
        if setting := self.get(name):
            return setting.number
        keyword = self.keyword(name)
        return float(keyword.default) if keyword and isinstance(keyword.default, int | float) else None

    def choice(self, name: str) -> Choice | None:
        """A whole number or a lower-case word, or the catalog's default."""
        if setting := self.get(name):
            value = setting.number
            return int(value) if value is not None and value.is_integer() else setting.word
        default = next((keyword.default for keyword in self.type.keywords.get(name, ())), None)
        return default if isinstance(default, int | str) else None

    def holds(self, conditions: Conditions) -> bool:
        return all(self.choice(name) in values for name, values in conditions.items())


def read_settings(section: Section, findings: Findings) -> list[Settings]:
    """One block, or one for each `<source>` after a first that holds what stands above them."""
    assert section.type is not None
    reader = _Reader(section, section.type, findings)
    for line in section.lines:
        for piece in reader.pieces(line):
            reader.take(piece)
    return reader.blocks


class _Reader:
    def __init__(self, section: Section, type: SectionType, findings: Findings) -> None:
        self.type, self.findings = type, findings
        self.blocks = [Settings(section, type, section.header)]
        self.last: Setting | None = None
        self.parent: Setting | None = None
        self.meshes = [name for name, (first, *_) in type.keywords.items() if first.type == "mesh"]
        self.known = {*type.keywords, *(key for mesh in self.meshes for key in mesh_keys(mesh))}

    def pieces(self, line: Token) -> Iterator[Token]:
        """The line's assignments, whether or not a `;` parts them."""
        at, text = 0, line.text
        while at < len(text):
            key = KEY.match(text, at)
            end = text.find(";", at)
            if end < 0 or (key and key[1].lower() in _WHOLE_LINE):
                end = len(text)
            if key and key[1].lower() not in _WHOLE_LINE:
                following = _NEXT_KEY.finditer(text, key.end(), end)
                end = next((m.start() for m in following if general_name(m[1]) in self.known), end)
            if text[at:end].strip():
                yield line.part(at, end).stripped()
            at = end + (text[end : end + 1] == ";")

    def take(self, piece: Token) -> None:
        in_list = self.last is not None and self.last.name in ("reg", "reginbox", "box")
        key = KEY.match(piece.text) or (None if in_list else _ANY_KEY.match(piece.text))
        if key and not (in_list and key[1].lower() == "u"):
            self.assign(piece.part(*key.span(1)), piece.part(key.end()).stripped())
            return
        if word := _FIRST_WORD.match(piece.text):
            name, value = general_name(word[1]), piece.part(word.end()).stripped()
            first = piece.part(*word.span(1))
            if any(keyword.type == "block" for keyword in self.type.keywords.get(name, ())):
                self.assign(first, value)
                return
            heading = re.fullmatch(r"[a-z][a-z0-9\s-]*", piece.text, re.I) and name in ("reg", "axis")
            nuclides = self.last is not None and self.last.name in ("mother", "nucleus") and name == "ne"
            is_row = name == "box" or nuclides or (heading and self.takes_rows())
            if name in self.known and value.text and not is_row:
                fix = Edit.replace(piece.part(word.end(1), word.end()), " =")
                self.findings.error("missing-equals", first, f"'{word[1]}' lacks its '='.", fix)
                self.assign(first, value)
                return
        if self.last and self.takes_rows():
            self.last.rows.append(piece)
        else:
            message = f"{quoted(piece)} is not 'keyword = value', and nothing above it takes a table."
            self.findings.warning("stray-text", piece, message)

    def takes_rows(self) -> bool:
        if self.last is None:
            return False
        keywords = self.type.keywords.get(general_name(self.last.name))
        free = ("regions", "transform", "block", "mesh", "particles", "formula")
        if not keywords or (self.parent and self.last is not self.parent):
            return True
        return (self.blocks[-1].get("mesh") is not None and self.type.name == "Source") or any(
            keyword.rows or keyword.table or keyword.type in free for keyword in keywords
        )

    def assign(self, key: Token, value: Token) -> None:
        if value.text.startswith("="):
            self.findings.error("missing-equals", value.part(0, 1), "Write one '=', not two.", "")
            value = value.part(1).stripped()
        setting = Setting(self.meant(key), key, value)
        name, block = setting.name, self.blocks[-1]
        if name == "<source>":
            block = Settings(block.section, self.type, key)
            self.blocks.append(block)
        owner = self.owner(name)
        if owner and name in owner.children and name != "part":
            message = f"'{name}' is already set on line {owner.children[name].key.line}. Remove one."
            self.findings.warning("duplicate-keyword", key, message)
        if owner:
            owner.children[name] = setting
        else:
            block.add(setting)
        self.parent = owner or (setting if name in self.meshes or name == "multiplier" else None)
        self.last = setting

    def owner(self, name: str) -> Setting | None:
        """The mesh or multiplier to which this keyword belongs."""
        if (parent := self.parent) and parent.name == "multiplier" and name in ("part", "emax"):
            has_table = parent.rows or any(child.rows for child in parent.children.values())
            if not has_table:
                return parent
        candidates = [self.blocks[-1].get(mesh) for mesh in self.meshes if name in mesh_keys(mesh)]
        if self.parent and self.parent in candidates:
            return self.parent
        return next((mesh for mesh in reversed(candidates) if mesh), None)

    def meant(self, key: Token) -> str:
        name = catalog.squeezed(key.text)
        general = general_name(name)
        if general in self.known:
            return name
        # Of two near keywords, the one that is still wanted here was meant.
        block = self.blocks[-1]
        below = mesh_keys(self.parent.name) if self.parent and self.parent.name in self.meshes else ()
        wanted = [other for other in below if self.parent and other not in self.parent.children]
        needed = [
            other for other, (first, *_) in self.type.keywords.items() if first.need and not block.get(other)
        ]
        unset = [other for other in self.type.keywords if not block.get(other) and block.keyword(other)]
        stem = general.removesuffix("(i)")
        doubtful = {other for other, (first, *_) in self.type.keywords.items() if not first.confirmed}
        candidates = [
            other for other in (*wanted, *needed, *unset, *sorted(self.known)) if other not in doubtful
        ]
        if stem != general:
            near = catalog.nearest(stem, [other[:-3] for other in candidates if other.endswith("(i)")])
            near = near and near + name[len(stem) :]
        else:
            near = catalog.nearest(general, [other for other in candidates if not other.endswith("(i)")])
        # It is no slip if it is right in another tally, or if its near neighbour is there as well.
        elsewhere = self.type.form == "tally" and (
            general in mesh_keys("e-type") or bool(catalog.in_tallies(general))
        )
        if elsewhere or (near and block.get(near) and near not in ("part", "file", "axis")):
            near = None
        code = "misspelt-keyword" if near else "unknown-keyword"
        advice = (
            f"Write '{name}(i)' with its number."
            if f"{name}(i)" in self.known
            else "PHITS 3.35 has no such name there."
        )
        self.findings.unknown(code, key, f"a keyword of [{self.type.name}]", near, advice)
        return near or name
