"""The rule that a trial, which nobody has read, names no file outside its folder."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath

from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax.text import Token
from deckwright.transport import deck_files
from deckwright.transport.engines.installation import Installation, below_root


def inputs(deck: Deck, installation: Installation | None, findings: Findings) -> dict[str, Path]:
    """The files other than includes that the deck reads, by name. Whatever leads outside is a finding."""
    folder = deck.files[0].path.parent.resolve()
    installed = [entry.value for entry in deck.parameters.entries if entry.name in deck_files.INSTALLED]
    root = given.value.text if (given := deck.parameters.get("file(1)")) else ""
    library = [token for token in installed if _is_of_phits(token.text, root, installation)]
    found = {}
    for token, name in _names(deck, installed):
        if any(token.file is own.file and own.start <= token.start < own.end for own in library):
            continue
        path = folder / name.replace("\\", "/")
        if _leaves(name) or not Path(os.path.realpath(path)).is_relative_to(folder):
            how = "leads" if _leaves(name) else "is a link that leads"
            message = (
                f"{quoted(token)} {how} outside the deck's folder, where a trial neither reads nor writes. "
                "Use a name without a drive, leading / or '..', and put any file that it reads there."
            )
            findings.error("path-outside", token, message)
    if findings.found:
        return {}
    for _, needed, optional in deck_files.readings(deck):
        for name in (*needed, *optional):
            if not _leaves(name) and os.path.isfile(path := folder / name):  # noqa: PTH113 (never raises)
                found[str(PurePosixPath(name))] = path
    return found


def _names(deck: Deck, installed: list[Token]) -> Iterator[tuple[Token, str]]:
    yield from ((token, token.text) for token in (*deck.included, *installed, *deck_files.named(deck)))
    for token, needed, optional in deck_files.readings(deck):
        yield from ((token or deck.parameters.start, name) for name in (*needed, *optional))


def _leaves(name: str) -> bool:
    path = PureWindowsPath(name)  # which takes either slash
    return bool(path.anchor) or ".." in path.parts or name.startswith("~") or "\0" in name


def _is_of_phits(name: str, root: str, installation: Installation | None) -> bool:
    """Whether it names PHITS's own data: another machine's become this one's, and Geant4 reads none."""
    if not _leaves(name) or "\0" in name:
        return False
    # The engine keeps a path whose folder exists, since some name only the start of a file's name.
    kept = Path(name) if name == root else Path(name).parent
    if installation and kept.is_absolute() and os.access(kept, os.F_OK):
        return Path(os.path.realpath(name)).is_relative_to(installation.root.resolve())
    return below_root(name, root) is not None
