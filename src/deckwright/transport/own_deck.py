"""A user's own deck: finding every file that it needs, and making of them a set that runs anywhere."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from deckwright.errors import RefusedError, UsageError
from deckwright.phits import Deck, Finding, check, read_deck
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax.text import Edit, Token, apply, printable
from deckwright.request.questions import Objections
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.domain import Planning
from deckwright.transport import deck_files
from deckwright.transport.deck_files import Reading
from deckwright.transport.engines.installation import Installation, find
from deckwright.transport.spec import Spec


def gather(path: Path, config: Config) -> dict[str, bytes]:
    """The deck, and then the files that it includes or reads, all byte for byte."""
    return _Bundle(path, path.parent, config).collect()


def portable(path: Path, planning: Planning, findings: Findings) -> dict[str, bytes]:
    """The same for a stored request. Only names that point outside its folder are rewritten."""
    study = planning.study
    bundle = _Bundle(path, study.attachments if study.attachments.is_dir() else path.parent, planning.config)
    try:
        contents = bundle.collect()
    finally:
        # An absent file counts too, so that supplying it has the study planned again.
        copies = (
            folder / name for name in sorted(bundle.wanted) for folder in (study.attachments, path.parent)
        )
        planning.sources += [*copies, *bundle.found.values()]
    for token in bundle.missing:
        message = (
            f"The input file {quoted(token)} is missing. Put it beside the deck, and give the deck again."
        )
        findings.error("missing-file", token, message)
    edits: dict[Path, dict[Edit, None]] = {}
    for token in bundle.used:
        if PurePosixPath(stored := _stored(token.text)) != PurePosixPath(token.text):
            edits.setdefault(token.file.path, {})[Edit.replace(token, stored)] = None
            findings.note("copied-in", token, f"The run reads a copy of {quoted(token)}, named {stored}.")
    for name, origin in bundle.found.items():
        if changes := list(edits.get(origin, ())):
            contents[name] = apply(changes[0].file, changes).to_bytes()
    return contents


def faults(deck: Deck, objections: Objections) -> list[Finding]:
    """The checker's findings. `e0 = 662 keV` would run, but as 662 MeV, so here it is an error."""
    found = [
        replace(each, severity="error") if each.code == "stray-text" and _is_misread(each, deck) else each
        for each in check(deck)
    ]
    if any(each.severity == "error" for each in found):
        objections.note("`deckwright repair DECK -o OUT` mends what it can, and asks about the rest.")
    return found


def _is_misread(fault: Finding, deck: Deck) -> bool:
    from deckwright.transport.repair import units

    return units.is_foreign(fault, deck)


def edited(deck: Deck, spec: Spec, objections: Objections) -> Deck:
    """The deck of one point. What was changed is noted for the person who approves it."""
    from deckwright.transport import edit

    outcome = edit.apply(deck, spec.edits, spec.seed)
    for question in outcome.questions:
        objections.ask(printable(question.text), question.quote, list(question.choices))
    for reason in (*outcome.refusals, *outcome.failures):
        objections.refuse(reason.code, printable(reason.text))
    for text in (*(each.explanation for each in outcome.changes), *outcome.notes):
        objections.note(printable(text))
    return outcome.deck


def _stored(written: str) -> str:
    """Where a file lies in the set. Files of one folder stay together, since a name may imply others."""
    path = PurePosixPath(written.replace("\\", "/"))
    if deck_files.is_plain(str(path)):
        return str(path)
    name = re.sub(r"^\W|[^\w.-]", "_", path.name[-200:], flags=re.ASCII)
    apart = str(path.parent) if name == path.name else str(path.with_suffix("") if path.name else path)
    return f"imported/{files.digest(apart)[:6]}/{name}"


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name that is too long
        return False


@dataclass
class _Bundle:
    main: Path
    folder: Path
    config: Config
    found: dict[str, Path] = field(default_factory=dict)
    used: list[Token] = field(default_factory=list)
    missing: list[Token] = field(default_factory=list)
    wanted: set[str] = field(default_factory=set)

    def collect(self) -> dict[str, bytes]:
        try:
            self._search()
            size, limit = (
                sum(path.stat().st_size for path in self.found.values()),
                self.config.limits.deck_bytes,
            )
            if size > limit:
                raise RefusedError(
                    "limit",
                    f"{self.main.name} and its files have {size:,} bytes, and the limit is {limit:,}. "
                    "Raise limits.deck_bytes in config/config.yaml.",
                )
            return {name: path.read_bytes() for name, path in self.found.items()}
        except OSError as error:
            raise UsageError(printable(f"Cannot read {error.filename}: {error.strerror}.")) from error

    def _search(self) -> None:
        deck = read_deck(self.main, deck_files.limits(self.config), self._locate)
        self.found[self.main.name] = self.main
        # The checker reports an absent include.
        includes = [Reading(token, (), (token.text,)) for token in deck.included]
        for token, needed, optional in [*includes, *deck_files.readings(deck)]:
            there = {name: path for name in (*needed, *optional) if _is_file(path := self._locate(name))}
            for name, path in there.items():
                first = self.found.setdefault(_stored(name), path)
                if first == self.main and files.sha256(first) != files.sha256(path):
                    raise RefusedError(
                        "name_taken",
                        f"The deck reads a file {self.main.name}, and is itself stored under that name. "
                        "Give the study another --name.",
                    )
            if token and there:
                self.used.append(token)
            if any(name not in there for name in needed):
                self.missing.append(token or deck.parameters.start)

    def _locate(self, written: str) -> Path:
        """An earlier copy, the place named, the same place in this PHITS, or the deck's own folder."""
        path = PurePosixPath(written.replace("\\", "/"))
        self.wanted.add(stored := _stored(written))
        places = [self.folder / stored]
        if not deck_files.is_plain(str(path)):
            local = self._phits and self._phits.counterpart(written)
            places += [self.folder / path, *([local] if local else []), self.folder / path.name]
        return next(filter(_is_file, places), places[0])

    @cached_property
    def _phits(self) -> Installation | None:
        return find(self.config)
