"""What `edit` and `repair` share when a language model may help."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckwright.errors import UsageError

if TYPE_CHECKING:
    from deckwright.transport.outcome import Outcome

LlmOption = Annotated[
    str | None, typer.Option("--llm", metavar="PROFILE", help="Let this model guess what code cannot do.")
]
TrialOption = Annotated[bool, typer.Option("--trial-runs", help="Let the model's decks be run briefly.")]
TraceOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Keep what the model did, as JSON.")]


def assisted(
    outcome: "Outcome",
    instruction: str | None,
    llm: str | None,
    trial_runs: bool,
    trace: Path | None,
    *others: Path | None,
) -> "Outcome":
    """Without an instruction, it is a repair. `others` are files that the trace must not replace."""
    if llm is None:  # the config's default is for requests, and sends no deck anywhere
        if trial_runs or trace:
            raise UsageError("--trial-runs and --trace are about a model's work. Pick one with --llm.")
        return outcome
    from deckwright.study import config as settings
    from deckwright.study import files
    from deckwright.transport import compose

    config = settings.load(Path())
    if not (profile := config.profile(llm)):
        return outcome
    taken = [*(file.path for file in outcome.original.files), *filter(None, others)]
    if trace and (trace.is_dir() or trace.resolve() in [path.resolve() for path in taken]):
        raise UsageError(f"{trace} is a folder, an input or the output. Give --trace another name.")
    outcome, composition = (
        compose.repair_with_model(outcome, profile, config, trial_runs)
        if instruction is None
        else compose.edit_with_model(outcome, instruction, profile, config, trial_runs)
    )
    if trace and composition:
        files.write_json(trace, composition.model_dump(mode="json"))
    return outcome
