"""The tools. Their docstrings and the descriptions of their arguments are what an agent reads."""

import json
import threading
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field

from deckwright import phits
from deckwright.agents.workspace import Workspace
from deckwright.bench import scoring
from deckwright.errors import RefusedError, UsageError
from deckwright.phits.syntax.text import decode, printable
from deckwright.study import requests
from deckwright.study.bench_config import Track
from deckwright.study.engine_names import EngineName
from deckwright.transport import edit as editing
from deckwright.transport import lookup, trial
from deckwright.transport import repair as repairing
from deckwright.transport.outcome import Outcome

Json = dict[str, Any]
_MOST_FINDINGS = 100


def _about(text: str, **bounds: Any) -> Any:
    return Field(description=text, **bounds)


DeckPath = Annotated[str, _about("The path of a PHITS deck, from the working folder.")]
Output = Annotated[str, _about("A new .inp file to write the result to. Left out, nothing is written.")]
RunFolder = Annotated[
    str, _about("A run's folder: a trial's `folder`, a point's `directory`, or PHITS's own.")
]
Engine = Annotated[EngineName | None, _about("Left out: PHITS if installed, else Geant4.")]


@dataclass
class Tools:
    workspace: Workspace
    _one_trial: threading.Lock = field(default_factory=threading.Lock)

    def look_up(
        self,
        query: Annotated[
            str, _about("A name, such as 'e0', 'rcc' or 'concrete', or a few words: 'dose'.")
        ] = "",
        section: Annotated[str, _about("Only this section's keywords: 'Source', 'T-Cross'.")] = "",
    ) -> Json:
        """Look up PHITS sections, keywords, surfaces and particles, materials, and the codes of findings.

        Use it before you write a tally, since `unit` and `output` mean something else in each. A physical
        quantity ('surface current', 'absorbed dose') gives its tally, `output`, and [unit code, unit] for a
        density or a total, per bin, MeV or lethargy. A `section` alone lists its keywords and units.
        """
        return lookup.look_up(query, section)

    def check(self, deck: DeckPath) -> Json:
        """Find mistakes in a deck without running it, in about a second. Call it after every change.

        Each finding has a file, line, code and message. An `error` means that PHITS would stop or compute
        nonsense: mend those first, or call `repair`. Errors come first; `more` counts findings left out.
        """
        found = sorted(phits.check(self.workspace.deck(deck)), key=lambda each: each.severity != "error")
        shown = [finding.as_json() for finding in found[:_MOST_FINDINGS]]
        return {"findings": shown, "more": len(found) - len(shown)}

    def explain(self, deck: DeckPath) -> Json:
        """Say in words what a deck simulates and what each tally measures, in which unit.

        Compare it with what the user asked for: a deck can run well and answer another question.
        """
        return {"explanation": phits.explain(self.workspace.deck(deck))}

    def edit(
        self,
        deck: DeckPath,
        instruction: Annotated[str, _about("Plain language with units: 'set the beam energy to 200 MeV'.")],
        output: Output = "",
    ) -> Json:
        """Change a deck's source, materials, sizes, meshes or histories, or add a tally, with a minimal diff.

        The deck itself is never changed. `status` is `done` (see `diff` and `notes`; `deck` is the file
        written), `clarify` (reword the instruction to settle `questions`, asking the user where it is their
        choice), or `refused` or `failed` (see `reasons`). Only `done` writes anything.
        """
        requests.check_size(len(instruction.encode()), self.workspace.config)
        return self._written(editing.edit(self.workspace.deck(deck), instruction), output)

    def repair(
        self,
        deck: DeckPath,
        log: Annotated[str, _about("The path of phits.out, or of a file with PHITS's error message.")] = "",
        answers: Annotated[
            dict[str, str] | None, _about("By each question's `key`: {'7.e0': '150'}.")
        ] = None,
        output: Output = "",
    ) -> Json:
        """Mend a broken deck with the smallest changes, each explained. A sound deck comes back as it is.

        The deck itself is never changed. Where information is gone, `status` is `clarify`: ask the user, do
        not invent a value, and call again with all `answers` so far. Only `done` writes anything.
        """
        if log and self.workspace.file(log).stat().st_size > (limit := self.workspace.limits.deck_bytes):
            raise RefusedError(
                "limit", f"{log} is past the limit of {limit:,} bytes. Give only its messages."
            )
        printed = decode(self.workspace.file(log).read_bytes()) if log else ""
        return self._written(repairing.repair(self.workspace.deck(deck), printed, answers), output)

    def plan(
        self,
        request: Annotated[
            str, _about("The user's own words; with a deck as `file`, an edit or a scan.")
        ] = "",
        file: Annotated[str, _about("The path of a deck (.inp), a spec (.yaml) or a request (.txt).")] = "",
        name: Annotated[
            str, _about("The study's name. Alone, it shows a stored study and its results.")
        ] = "",
        engine: Engine = None,
    ) -> Json:
        """Turn a radiation-transport or collider request, or a deck, into a study. Nothing is simulated.

        Try it before writing a deck by hand. `status` is `ready` (each point's `deck` is its input file),
        `clarify` (put `questions` to the user, then call `answer`) or `refused` (see `reasons`). No tool can
        approve or run a study: tell the user to run `deckwright run --name NAME` in the working folder.
        """
        requests.check_size(len(request.encode()), self.workspace.config)
        if engine:
            self.workspace.refuse_stored_trials(name)
        options = {"file": file and self.workspace.request(file), "name": name, "engine": engine}
        return self.workspace.command("plan", [request] if request else [], options)

    def answer(
        self,
        name: Annotated[str, _about("The study's `name`, from `plan`.")],
        text: Annotated[str, _about("The user's answer, one of a question's `choices`, or a change.")],
    ) -> Json:
        """Answer a study's question, or change its request, and plan it again as `plan` does."""
        requests.check_size(len(text.encode()), self.workspace.config)
        self.workspace.refuse_stored_trials(name)
        return self.workspace.command("answer", [name, text], {})

    def trial_run(self, deck: DeckPath, engine: Engine = None) -> Json:
        """Run a copy of a deck with few histories in a new `folder`, and inspect its tallies.

        It shows whether a deck runs; its numbers are too noisy to report as results. `status` is `done`
        (`sound` says whether no problem is an error), `failed` (mend the lines that `problems` name),
        `timed_out` or `unsupported` (the deck may be right for PHITS: do not change its physics to get it
        through), or `refused` (it names a path outside its own folder, or is past a limit).
        """
        if not self.workspace.trials_allowed:
            raise RefusedError(
                "no_consent",
                "Trial runs need the user's consent. Ask them to add --allow-trials to `deckwright mcp` in "
                "this client's settings, and to restart it. Until then, use `check` and `explain`.",
            )
        path = self.workspace.file(deck)
        with self._one_trial:
            return trial.run(path, self.workspace.new_trial(), self.workspace.config, engine).as_json()

    def inspect_tallies(self, deck: DeckPath, folder: RunFolder) -> Json:
        """Sum up each tally that a deck asks for, as found in a run's folder: unit, bins, total and peak.

        `problems` name tallies that are missing, unreadable, empty, noisy, NaN or implausible, with their
        lines in the deck. In a short run, an empty tally may only need more histories.
        """
        if not (path := self.workspace.path(folder)).is_dir():
            raise UsageError(f"There is no folder {folder!r} in {self.workspace.folder}.")
        return {"tallies": [each.as_json() for each in trial.inspect(self.workspace.deck(deck), path)]}

    def read_tally(
        self,
        file: Annotated[str, _about("The path of a tally file, such as dose.out in a run's folder.")],
        start: Annotated[int, _about("The first row to return, from 0.", ge=0)] = 0,
        count: Annotated[int, _about("How many rows.", ge=1, le=1000)] = 200,
    ) -> Json:
        """Read a tally's numbers: a row for each bin and particle, with edges, value and relative error."""
        tally = phits.read_tally(self.workspace.file(file), self.workspace.limits)
        table = tally.frame()
        rows = table[start : start + count].to_json(orient="split", index=False, double_precision=15)
        return {"unit": tally.unit, "engine": tally.engine, "rows_in_all": len(table), **json.loads(rows)}

    def score(
        self,
        candidate: RunFolder,
        reference: Annotated[str, _about("The folder of the run that is known to be right.")],
        track: Annotated[Track, _about("The kind of task, which sets the weights.")] = "reproduce",
    ) -> Json:
        """Score one run's tallies against another's: `cms` from 0 to 1, and `solved` from 0.95 by default.

        `reasons` say why `ex` is 0. Each tally's `matches` and `notes` say which of quantity, unit, particle
        and bins differ, and `strict` needs every tally right. Noise lowers the score of short runs.
        """
        folders = self.workspace.path(candidate), self.workspace.path(reference)
        return scoring.score(*folders, track, self.workspace.config).as_json()

    def _written(self, outcome: Outcome, output: str) -> Json:
        path = self.workspace.new_deck(output) if output else None
        written = (
            outcome.write(path, tuple(path.parent.glob("*"))) if path and outcome.status == "done" else []
        )
        paths = [printable(str(each)) for each in written]
        described = outcome.as_json(path if written else None)
        return described | {"deck": next(iter(paths), None), "includes": paths[1:]}
