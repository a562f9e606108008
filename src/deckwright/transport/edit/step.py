"""What one edit does to a deck: the text that it changes, what that may alter, and what must then hold."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from deckwright.phits import Deck, Edit
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.syntax.settings import Settings
from deckwright.phits.syntax.text import Token
from deckwright.request.ranges import tidy
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.spec import DeckEdit

_MOST_CHOICES = 12


@dataclass
class Step:
    deck: Deck
    original: Deck  # before any edit; the instruction's names are looked up here first
    edit: DeckEdit
    all_edits: list[DeckEdit]
    pinned: set[tuple[int, str]]  # the meshes, by tally and axis, whose range the instruction gives
    numbers: list[tuple[Token, float]] = field(default_factory=list)  # these may be set through a constant
    texts: list[Edit] = field(default_factory=list)
    touched: set[tuple[str, str]] = field(default_factory=set)  # as `phits.meaning` names them
    expected: list[Callable[[Deck], bool]] = field(default_factory=list)
    said: list[tuple[Token | Edit, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    anything: bool = False  # the edit is of a constant, so it may alter whatever uses that

    def naming(self, words: str) -> "Step":
        """To look up other words than the edit's own."""
        return replace(self, edit=self.edit.model_copy(update={"of": words}))

    def keeps(self, what: str) -> bool:
        return any(each.what == what and each.how == "keep" for each in self.all_edits)

    def may_follow(self, tally: int, axis: str) -> bool:
        wished = self.keeps("headroom") or self.keeps("cover")
        return (tally, axis) not in self.pinned and (wished or not self.keeps("tallies"))

    def goal(self, now: float | None, name: str, unit: str = "", scale: float = 1) -> float:
        """The new value, if what the instruction says of the present one is true.

        `scale` turns the instruction's amounts into the deck's.
        """
        edit = self.edit
        assert isinstance(edit.value, float)
        if now is None:
            if edit.how != "to" or edit.was is not None:
                raise UnclearError(f"The deck gives no single value for {name}. What should it be?")
            return tidy(edit.value * scale)
        shown = f"{opening(name)} is {amount(now / scale, unit)} in the deck"
        if isinstance(edit.was, float) and not math.isclose(edit.was * scale, now, rel_tol=1e-3):
            raise UnclearError(
                f"{shown}, not {amount(edit.was, unit)}. Is it the right deck, and the right thing?"
            )
        value = edit.value * scale
        new = {"to": value, "plus": now + value, "times": now * edit.value}[edit.how]
        if edit.sense and (abs(new) - abs(now) if edit.how == "times" else new - now) * edit.sense < 0:
            way = "lower" if edit.sense > 0 else "higher"
            raise UnclearError(f"{shown}, so {amount(new / scale, unit)} is {way}. Which value is meant?")
        return tidy(new)

    def positive_goal(self, now: float | None, name: str, unit: str = "", scale: float = 1) -> float:
        if not 1e-30 < (new := self.goal(now, name, unit, scale)) < 1e30:
            raise UnclearError(f"That would make {name} {amount(new, unit)}. Which value is meant?")
        return new

    def count_goal(self, now: float | None, name: str) -> int:
        new = self.positive_goal(now, name)
        if new < 1 or (not new.is_integer() and self.edit.how != "times"):
            raise UnclearError(f"That would make {name} {new:g}. Give a whole number.")
        if not new.is_integer():
            self.notes.append(f"{opening(name)} is rounded from {new:g}.")
        return round(new)

    def say(self, where: Token | Edit, name: str, old: float | None, new: float, unit: str = "") -> None:
        if old is None or not close(old, new):
            before = "" if old is None else f"{old:.10g} → "
            self.said.append((where, f"{opening(name)}: {before}{amount(new, unit)}."))

    def expect(self, measure: Callable[[Deck], float | None], value: float) -> None:
        self.expected.append(lambda deck: (found := measure(deck)) is not None and close(found, value))

    def assign(self, settings: Settings, subject: str, name: str, value: float | str) -> Token:
        """Give a keyword its value, on a new line if the deck left it to its default."""
        self.touched.add((subject, name))
        if setting := settings.get(name):
            if isinstance(value, str):
                self.texts.append(Edit.replace(setting.value, value))
            else:
                self.numbers.append((setting.expression, value))
            return setting.key
        if not settings.entries:
            raise UnclearError(
                f"The deck has no settings in [{settings.type.name}] to put {name} with. Add one."
            )
        last = settings.get("proj") or settings.get("maxcas") or settings.entries[0]
        if value != settings.number(name):
            line = f"{margin(last.key)}{name} = {value if isinstance(value, str) else f'{value:.12g}'}"
            self.texts.append(lines_after(last.rows[-1] if last.rows else last.value, [line]))
        return last.key

    def which(self, text: str, names: Iterable[str]) -> UnclearError:
        """A question whose choices put one of these names into the instruction."""
        named = self.edit.of.split(", ")[0]
        old, form = (
            (named, "{}")
            if named
            else (self.edit.quote, self.edit.quote.replace("{", "{{").replace("}", "}}") + " in {}")
        )
        return UnclearError(
            text, *(f'replace "{old}" with "{form.format(name)}"' for name in list(names)[:_MOST_CHOICES])
        )

    def reworded(self, text: str, *endings: str) -> UnclearError:
        """A question whose choices add words to the instruction."""
        quote = self.edit.quote
        return UnclearError(text, *(f'replace "{quote}" with "{quote}{ending}"' for ending in endings))


def close(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-20)


def opening(name: str) -> str:
    """To start a sentence with. A keyword keeps its case."""
    return f"T{name[1:]}" if name.startswith("the ") else name


def amount(value: float, unit: str) -> str:
    return f"{value:.10g} {unit}".strip()


def margin(token: Token) -> str:
    """The indent of the token's line, if that does not make it a continuation."""
    line = token.file.line(token.line)
    return line[: len(line) - len(line.lstrip(" \t"))]


def lines_after(token: Token, lines: list[str]) -> Edit:
    """New lines below the token's last one, ending as the file's lines do."""
    file = token.file
    at = file.starts[Token("", file, max(token.start, token.end - 1)).line]
    unended = not file.text[:at].endswith(("\n", "\r"))
    return Edit(file, at, at, file.newline * unended + "".join(line + file.newline for line in lines))


def tally_name(tally: TallySpec) -> str:
    return tally.files[-1].text if tally.files else tally.kind


def tally_subject(tally: TallySpec) -> str:
    return f"tally {tally_name(tally)}"
