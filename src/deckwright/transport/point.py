"""One point of a transport study: its deck, judged for the engine that will run it."""

import contextlib
import hashlib
import json
import math
import tempfile
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from deckwright.phits import check, read_deck
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings
from deckwright.phits.syntax.text import Token, printable
from deckwright.request.questions import Objections
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.domain import Planning, Rendered
from deckwright.study.paths import DECK
from deckwright.study.status import VERIFY
from deckwright.transport import deck_files, engines, own_deck
from deckwright.transport.engines import ENGINE_FILE, STAGE, phits
from deckwright.transport.spec import Spec

_MOST_FINDINGS = 20  # of each severity; `deckwright check` shows all


def prepare(spec: Spec, planning: Planning) -> list[Rendered]:
    objections, config, findings = planning.objections, planning.config, Findings()
    if not (contents := _own(spec.deck, planning, findings) if spec.deck else _rendered(spec, planning)):
        return []
    main = next(iter(contents))
    with _laid_out(contents):
        deck = read_deck(main, deck_files.limits(config))
        if spec.deck:  # a rendered deck has been checked already
            findings.found += check(deck)
        deck_files.check_writing(deck, contents, findings)
        if spec.engine == "phits":
            phits.check(deck, contents, config, findings, objections)
        _check_limits(deck, config, findings)
        _report(findings, objections)
        if objections:
            return []
        model = None
        if spec.engine == "geant4":
            from deckwright.transport.geant4.model import translate

            model = translate(deck, objections)
    # Among the decks, so that an approval for one engine is none for the other.
    contents[ENGINE_FILE] = json.dumps({"engine": spec.engine}).encode() + b"\n"
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    run = files.digest(hashes, model, _identity(spec.engine, planning))
    return [
        Rendered("nominal", contents, main, {STAGE: run, VERIFY: files.digest(run, version("deckwright"))})
    ]


def _identity(engine: str, planning: Planning) -> Any:
    """Where PHITS is not found, the last one stands, so that a result can be opened on any machine."""
    remembered = planning.study.state / f"{engine}.json"
    if identity := engines.identity(engine, planning.config):
        files.write_json(remembered, {"identity": identity})
    return files.read_json(remembered).get("identity")


def _rendered(spec: Spec, planning: Planning) -> dict[str, bytes]:
    from deckwright.transport import decks

    text = decks.render(spec, planning.config, planning.objections)
    return {f"{planning.study.name}{DECK}": text.encode()} if text else {}


def _own(name: str, planning: Planning, findings: Findings) -> dict[str, bytes]:
    path = planning.study.request(DECK)
    if name != path.name or not path.is_file():
        planning.objections.refuse(
            "missing_file",
            f"A spec cannot name a deck ({printable(name)}) other than its study's own. "
            "Give the deck itself: `deckwright run --file DECK`.",
        )
        return {}
    contents = own_deck.portable(path, planning, findings)
    if ENGINE_FILE in contents:
        planning.objections.refuse("name_taken", f"Deckwright uses the name {ENGINE_FILE}. Rename that file.")
    return contents


@contextlib.contextmanager
def _laid_out(contents: Mapping[str, bytes]) -> Iterator[None]:
    """Work in a folder like the run's, so that what is judged is what will run."""
    with tempfile.TemporaryDirectory(prefix="deckwright-") as folder, contextlib.chdir(folder):
        for name, content in contents.items():
            files.write(Path(name), content)
        yield


def _report(findings: Findings, objections: Objections) -> None:
    for severity in ("error", "warning", "note"):
        found = [finding for finding in findings.found if finding.severity == severity]
        lines = [(f.code, f"{f.token.file.path.name}:{f.line}: {f.message}") for f in found[:_MOST_FINDINGS]]
        if more := found[_MOST_FINDINGS:]:
            lines.append((more[0].code, f"There are {len(more)} more {severity}s. See `deckwright check`."))
        for code, text in lines:
            if severity == "error":
                objections.refuse(code, printable(text))
            else:
                objections.note(printable(text))


def _check_limits(deck: Deck, config: Config, findings: Findings) -> None:
    def require(token: Token, asked: int, what: str, key: str) -> None:
        if asked > (limit := getattr(config.limits, key)):
            advice = f"Ask for fewer, or raise limits.{key} in config/config.yaml."
            findings.error(
                "limit", token, f"This asks for {asked:,} {what}, and the limit is {limit:,}. {advice}"
            )

    count = deck.parameters.get("maxcas") or deck.parameters.get("maxbch")
    token = count.key if count else deck.parameters.start
    require(token, deck_files.histories(deck), "histories (maxcas × maxbch)", "histories")
    for tally in deck.tallies:
        regions = len(tally.boundaries) or sum(len(cells) for cells, _ in tally.cells)
        counts = (regions, len(tally.particles), *(mesh.bins for mesh in tally.meshes.values()))
        if not tally.is_drawing:
            require(tally.settings.start, math.prod(max(1, count) for count in counts), "bins", "tally_bins")
