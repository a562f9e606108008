"""The points of a transport study: each one's deck, judged for its engine and split into shards."""

import contextlib
import json
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from deckwright.phits import read_deck
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings
from deckwright.phits.syntax.text import Token, printable
from deckwright.request.questions import Objections
from deckwright.study import files, shards
from deckwright.study.config import Config
from deckwright.study.domain import Planning, Rendered
from deckwright.study.engine_names import EngineName
from deckwright.study.paths import DECK
from deckwright.study.status import VERIFY
from deckwright.transport import deck_files, effort, engines, own_deck, splitting
from deckwright.transport.engines import ENGINE_FILE, STAGE, phits
from deckwright.transport.spec import Spec

_MOST_FINDINGS = 20  # of each severity; `deckwright check` shows all


def prepare(points: dict[str, Spec], planning: Planning) -> list[Rendered]:
    identity = cache(lambda engine: _identity(engine, planning))
    histories: list[int] = []
    found = planning.each(points, lambda name, spec, own: _point(name, spec, own, identity, histories))
    if sum(histories) > (limit := planning.config.limits.histories):
        planning.objections.refuse(
            "limit",
            f"The {len(points):,} points have {sum(histories):,} histories in all, and the limit is "
            f"{limit:,}. Ask for fewer at each point, or raise limits.histories in config/config.yaml.",
        )
    return [point for point in found.values() if point]


def _point(
    name: str, spec: Spec, planning: Planning, identity: Callable[[EngineName], Any], histories: list[int]
) -> Rendered | None:
    objections, findings = planning.objections, Findings()
    if spec.deck:
        if not (contents := _own(spec.deck, planning, findings)):
            return None
        with _laid_out(contents):
            deck = read_deck(next(iter(contents)), deck_files.limits(planning.config))
            if spec.edits or spec.seed:
                deck = own_deck.edited(deck, spec, objections)
                contents |= {file.path.as_posix(): file.to_bytes() for file in deck.files}
            findings.found += own_deck.faults(deck, objections)
            model = _judge(deck, contents, spec.engine, planning, findings)
    else:
        from deckwright.transport import decks

        if not (rendered := decks.checked(spec, planning.config, objections, planning.study.name + DECK)):
            return None
        deck, contents = rendered, {planning.study.name + DECK: rendered.to_bytes()}
        model = _judge(deck, contents, spec.engine, planning, findings)
    if objections:
        return None
    histories.append(deck_files.histories(deck))
    work = effort.estimate(deck)
    parts = splitting.split(deck, contents, work, spec.engine, objections)
    main = next(iter(contents))
    # Among the decks, so that an approval for one engine is none for the other.
    contents[ENGINE_FILE] = json.dumps({"engine": spec.engine}).encode() + b"\n"
    run = files.digest(files.hashes(contents), model, identity(spec.engine))
    stages, costs = {}, {STAGE: work.whole(spec.engine), VERIFY: work.reading()}
    for index, part in enumerate(parts):
        folder = shards.name(index)
        contents |= {f"{folder}/{file}": content for file, content in part.files.items()}
        stages[f"{folder}/{STAGE}"] = files.digest(run, files.hashes(part.files))
        costs[f"{folder}/{STAGE}"] = work.shard(part.histories, spec.engine)
    if parts:
        count = "" if planning.titles else f"{len(parts)} "  # the points of a scan differ in that
        objections.note(f"The run is split into {count}shards, each with a seed of its own.")
        run, costs[STAGE] = files.digest(stages, _version()), work.merging(len(parts), spec.engine)
    return Rendered(name, contents, main, stages | {STAGE: run, VERIFY: files.digest(run, _version())}, costs)


@cache
def _version() -> str:
    return version("deckwright")


def _identity(engine: EngineName, planning: Planning) -> Any:
    """Where PHITS is not found, the last one stands, so that a result can be opened on any machine."""
    remembered = planning.study.state / f"{engine}.json"
    if identity := engines.identity(engine, planning.config):
        files.write_json(remembered, {"identity": identity})
    return files.read_json(remembered).get("identity")


def _judge(
    deck: Deck, inputs: Collection[str], engine: EngineName, planning: Planning, findings: Findings
) -> Any:
    """Object to what the engine cannot run. Give its translation of the deck, if it has one."""
    objections = planning.objections
    deck_files.check_writing(deck, inputs, findings)
    if engine == "phits":
        phits.check(deck, inputs, planning.config, findings, objections)
    _check_limits(deck, planning.config, findings)
    _report(findings, objections)
    return None if objections else engines.translate(engine, deck, objections)


def _own(name: str, planning: Planning, findings: Findings) -> dict[str, bytes]:
    if name in planning.composed:
        return dict(planning.composed)
    path = planning.study.request(DECK)
    if name != path.name or not path.is_file():
        planning.objections.refuse(
            "missing_file",
            f"A spec cannot name a deck ({printable(name)}) other than its study's own. "
            "Give the deck itself: `deckwright run --file DECK`.",
        )
        return {}
    contents = own_deck.portable(path, planning, findings)
    for taken in {ENGINE_FILE, "shards"} & {file.partition("/")[0] for file in contents}:
        planning.objections.refuse("name_taken", f"Deckwright uses the name {taken}. Rename that file.")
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
        if not tally.is_drawing:
            require(tally.settings.start, effort.bins(tally), "bins", "tally_bins")
