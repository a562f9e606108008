"""The files that a deck reads and writes, and the rule that it writes only inside its run folder."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from deckwright import phits
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.text import Token
from deckwright.study.config import Config

# The `file(i)` that name a part of the installation. PHITS only reads them (manual 5.2.24).
INSTALLED = {f"file({index})" for index in (1, 7, 14, 20, 21, 24, 25, 26, 27, 28, 29)}
# The binary files that are read in these modes and written in others: their `file(i)` and default name.
_READ_WHEN = {
    ("icntl", 12): ("file(15)", "dumpall.dat"),
    ("ivoxel", 1): ("file(18)", "voxel.bin"),
    ("icells", 1): ("file(19)", "gcell.bin"),
    ("itetra", 1): ("file(30)", "Tetra.bin"),
}
_TABLES_OF_FILES = ("Magnetic Field", "Electro Magnetic Field", "Frag Data")
_OURS = re.compile(
    r"(transport|verify|failure|engine|model|driver-report)\.(json|log)|phits\.in|tallies\.bin|shards"
)

_PLAIN = re.compile(r"\w[\w.+@-]{0,199}")
_WORD = re.compile(r"[^\s,]+")
# Matched on the lines themselves, so that a section or keyword which the catalog lacks is covered too.
_NAMING = re.compile(
    r"(?<![\w-])(\w{0,20}file\w{0,20}(?:\s*\([^()=]{0,20}\))?)\s*=(.*?)(?=;|\s[\w()-]{1,40}\s*=|$)", re.I
)
_FREE_TEXT = re.compile(r"\s*(?:title|[xyz]-txt)\s*=[^;]*", re.I)
_PLOTTED_FILE = re.compile(r"infl\s*:\s*\{\s*([^{}]*?)\s*\}", re.I)
_PATH_OR_COMMAND = re.compile(r"`|%pipe%|\.\.[/\\]|\(\s*(?:[/~|]|[a-z]:[/\\])", re.I)


class Reading(NamedTuple):
    """A place where the deck names input. A name may stand for several files."""

    token: Token | None  # None for a default name
    needed: tuple[str, ...]
    optional: tuple[str, ...] = ()


def limits(config: Config) -> phits.Limits:
    given = config.limits
    return phits.Limits(given.deck_bytes, given.include_depth, given.tally_bins, config.confine_paths)


def histories(deck: Deck) -> int:
    return int(deck.parameters.number("maxcas") or 0) * int(deck.parameters.number("maxbch") or 0)


def is_plain(name: str) -> bool:
    """Whether a path stays below its folder, and means nothing to a shell."""
    parts = PurePosixPath(name).parts
    return bool(parts) and all(_PLAIN.fullmatch(part) for part in parts)


def readings(deck: Deck) -> Iterator[Reading]:
    """Its input other than includes."""
    for source in deck.sources:
        for setting in source.settings.all("file"):
            for name in setting.value.words()[:1]:
                # The tally file beside a dump says how many histories made it.
                yield Reading(name, (name.text,), ("".join(name.text.rsplit("_dmp", 1)),))
    for (mode, value), (key, default) in _READ_WHEN.items():
        if deck.parameters.number(mode) == value:
            given = deck.parameters.get(key)
            text = given.value.text if given else default
            yield Reading(given.value if given else None, (text,), (f"{text}.cfg",))
    for setting in deck.parameters.entries:
        if setting.name in INSTALLED and is_plain(setting.value.text):
            yield Reading(setting.value, (), (setting.value.text,))
    for tally in deck.tallies if deck.icntl in (13, 17) else ():
        for name in (row.words()[0] for setting in tally.settings.all("nfile") for row in setting.rows):
            yield Reading(name, (name.text,), (beside(name.text, "_err"),))
    for section in _read(deck):
        for key, name in _named(section):
            if key == "tfile":
                yield Reading(name, (f"{name.text}.node", f"{name.text}.ele"), (f"{name.text}.txt",))
            elif key == "historyfile" or (key == "nfile" and section.name == "Cell"):
                yield Reading(name, (name.text,))
        for line in section.lines if section.name in _TABLES_OF_FILES else ():
            yield from (Reading(word, (), (word.text,)) for word in line.words() if number(word) is None)
        for line in section.plotter_lines:
            for found in _PLOTTED_FILE.finditer(line.text):
                yield Reading(line.part(*found.span(1)), (), (found[1],))


def tally_files(deck: Deck) -> dict[str, TallySpec]:
    """The main files that a run must leave, each with its tally."""
    if deck.icntl == 13:
        summed = ((tally.settings.get("sfile"), tally) for tally in deck.tallies)
        return {setting.value.text: tally for setting, tally in summed if setting}
    if deck.icntl in (1, 3, 16, 17):
        return {}
    drawn_on = {8: "xyz", 10: "reg"}.get(deck.icntl)
    return {
        str(PurePosixPath(name.text)): tally
        for tally in deck.tallies
        if tally.settings.section.runs_in(deck.icntl)
        and tally.kind != "T-Userdefined"  # the user's routine need not write its files
        and (not drawn_on or (tally.settings.choice("mesh") == drawn_on and tally.settings.number("gshow")))
        for name in tally.files
    }


def summary_file(deck: Deck) -> str:
    given = deck.parameters.get("file(6)")
    return given.value.text.split()[0] if given and given.word else "phits.out"


def named(deck: Deck) -> Iterator[Token]:
    """Each word that a keyword for a file is given, to read or to write."""
    return (name for section in _read(deck) for _, name in _named(section))


def written(deck: Deck) -> Iterator[tuple[str, Token]]:
    """Each keyword that may name an output, with each word of its value."""
    read = {(token.file, token.start) for token, _, _ in readings(deck) if token}
    for section in _read(deck):
        for key, name in _named(section) if section.name not in ("Source", "Cell", "Material") else ():
            is_input = key in INSTALLED or (key not in ("file", "sfile") and (name.file, name.start) in read)
            if not is_input and key != "nfile":
                yield key, name


def check_writing(deck: Deck, inputs: Iterable[str], findings: Findings) -> None:
    """Report what could write outside the run folder, or over one of its `inputs` or of our files."""
    taken = {name.casefold() for name in inputs}
    folders = {str(folder) for name in taken for folder in PurePosixPath(name).parents}
    for key, name in written(deck):
        path = PurePosixPath(name.text.casefold())
        made = {str(path), str(path.parent), *(beside(str(path), mark) for mark in ("_err", "_dmp"))}
        if not is_plain(name.text):
            problem = (
                "is not a plain name inside the run folder. Use letters, digits and . _ - + @, "
                "with / between folders, and no drive, leading / or '..'"
            )
        elif _OURS.fullmatch(path.parts[0]):
            problem = "is a name that Deckwright uses in the run folder. Choose another"
        elif key != "resfile" and (made & taken or str(path) in folders):
            problem = "would overwrite the deck or a file that it reads. Choose another name"
        else:
            continue
        findings.error("unsafe-output", name, f"{key} = {quoted(name)} {problem}.")
    options = [setting.value for tally in deck.tallies for setting in tally.settings.all("angel")]
    for line in options + [line for section in _read(deck) for line in section.plotter_lines]:
        if _PATH_OR_COMMAND.search(_PLOTTED_FILE.sub("", line.text)):
            message = f"The ANGEL option {quoted(line)} holds a path or a command. Remove it."
            findings.error("unsafe-output", line, message)


def beside(name: str, mark: str) -> str:
    """The name that PHITS derives for errors or a dump: `dose.out` gives `dose_err.out`."""
    suffix = PurePosixPath(name).suffix
    return f"{name.removesuffix(suffix)}{mark}{suffix}"


def _read(deck: Deck) -> list[Section]:
    return [section for section in deck.sections[1:] if not section.off and section.name != "Title"]


def _named(section: Section) -> Iterator[tuple[str, Token]]:
    for line in (line for line in section.lines if "file" in line.text.lower()):
        text = _FREE_TEXT.match(line.text)
        for found in _NAMING.finditer(line.text, text.end() if text else 0):
            key = "".join(found[1].lower().split())
            yield from ((key, word) for word in line.part(*found.span(2)).find(_WORD))
