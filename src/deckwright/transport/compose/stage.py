"""Composing within a study: the rule's job, and planning's `deckwright.study.domain.Composer`."""

import re

from deckwright.errors import DeckwrightError, EngineError
from deckwright.llm import adoption
from deckwright.llm.profiles import Profile
from deckwright.phits import explain, read_deck
from deckwright.request.ledger import Ledger
from deckwright.request.questions import Reason
from deckwright.study import files, specs
from deckwright.study.config import Config
from deckwright.study.domain import Draft, Planning
from deckwright.study.engine_names import EngineName
from deckwright.study.paths import DECK, Study
from deckwright.study.plan import Composed, Point
from deckwright.study.requests import Options
from deckwright.transport import deck_files
from deckwright.transport.compose import expected
from deckwright.transport.compose.composer import compose, words_of
from deckwright.transport.compose.trace import Composition

_DECISIVE = {"model", "fallback", "temperature", "reasoning_effort", "reasoning_tokens", "context_tokens"}
_ASSUMED = re.compile(r"\$ *assumed\b:? *(.+)", re.I)


def run(study: Study, config: Config) -> None:
    """Write `composition.json`, which is empty where there is nothing to compose."""
    ledger, options = adoption.adopt(study)[1].reading, Options.of(study).within(config)
    profile = config.llm_profiles.get(options.llm or "")
    if (
        not (profile and options.compose and expected.is_beyond_spec(ledger))
        or expected.read(ledger, config).bars
    ):
        files.write_json(study.composition, {})
        return
    engine = options.engine or ledger.value("engine")
    aids = (options.trial_runs and (engine or True), config.manual and config.manual.name)
    folder = (
        study.replies
        / f"deck-{files.digest(words_of(ledger), profile.model_dump(include=_DECISIVE), aids)[:8]}"
    )
    # Kept whole beside the request, so that a replay needs no server, manual or trial.
    kept = folder / study.composition.name
    if profile.replies or not (stored := files.read_json(kept)):
        recording = profile if profile.replies else profile.model_copy(update={"replies": folder})
        composition = _composed(ledger, recording, config, bool(options.trial_runs), engine)
        stored = composition.model_dump(mode="json")
        if composition.status != "interrupted" and not profile.replies:
            files.write_json(kept, stored)
    files.write_json(study.composition, stored | ({"kept": folder.name} if kept.is_file() else {}))


def _composed(
    ledger: Ledger, profile: Profile, config: Config, trial_runs: bool, engine: EngineName | None
) -> Composition:
    try:
        return compose(
            ledger, profile, config, manual=config.manual, trial_runs=trial_runs, engine=engine, quiet=False
        )
    except DeckwrightError as error:  # the replies so far are recorded
        return Composition(request=words_of(ledger), status="interrupted", problem=str(error))


def offer(ledger: Ledger, planning: Planning) -> bool:
    if not expected.is_beyond_spec(ledger) or expected.read(ledger, planning.config).bars.reasons:
        return False
    planning.objections.note(
        "The language model could write this deck itself. To allow that, add --compose; "
        "with --trial-runs too, its decks are run briefly before you see one."
    )
    return True


def adopt(ledger: Ledger, planning: Planning) -> Ledger:
    study = planning.study
    if not expected.is_beyond_spec(ledger):
        return ledger
    if bars := expected.read(ledger, planning.config).bars:
        return ledger.model_copy(update={"questions": bars.questions, "reasons": bars.reasons})
    composition = _stored(study)
    if not composition or composition.request != words_of(ledger):
        raise EngineError("The model has not written this deck yet. Start the workflow again.")
    if composition.status == "interrupted":
        raise EngineError(f"Composing was interrupted. {composition.problem}")
    if composition.deck:
        files.write(study.composed, composition.deck)
    if composition.status == "converged":
        planning.composed = {study.name + DECK: composition.deck.encode()}
        return ledger.model_copy(
            update={"questions": [], "reasons": [], "notes": _notes(ledger, composition)}
        )
    text = f"The model wrote no usable deck ({composition.spent}). {composition.why_not} "
    if composition.deck:
        text += f"Its best is {study.composed}: mend that and give it with --file, or try another model."
    else:
        text += "Reword the request, or try another model."
    return ledger.model_copy(update={"questions": [], "reasons": [Reason(code="not_composed", text=text)]})


def resolve(ledger: Ledger, planning: Planning) -> Draft:
    draft = Draft(
        {"deck": next(iter(planning.composed)), "seed": specs.seed(planning.study)}, {"deck": "model"}
    )
    if engine := ledger.value("engine"):
        draft.values["engine"], draft.origins["engine"] = engine, "user"
    return draft


def _stored(study: Study) -> Composition | None:
    stored = files.read_json(study.composition)
    stored.pop("kept", None)
    return Composition.model_validate(stored) if stored else None


def _notes(ledger: Ledger, composition: Composition) -> list[str]:
    unread = ", ".join(f'"{words}"' for words in dict.fromkeys(expected.unread(ledger)))
    return [
        f"Only the model read {unread}. Code compared no sizes or places with the request.",
        *(f"The model assumed: {words}" for words in _ASSUMED.findall(composition.deck)),
        *(f"In doubt: {fault}" for fault in composition.faults if fault.text.startswith("In a trial")),
        *composition.remarks,
    ]


def describe(planning: Planning, point: Point) -> Composed:
    study, composition = planning.study, _stored(planning.study)
    assert composition
    deck = read_deck(study.decks / point.name / point.deck, deck_files.limits(planning.config))
    # The title would come first, and is the model's claim, not code's reading.
    titled = any(section.lines for section in deck.named("Title"))
    return Composed(
        model=", ".join(dict.fromkeys(each.model for each in composition.exchanges)),
        explanation=explain(deck).split("\n", 1)[-1] if titled else explain(deck),
        repairs=composition.repairs,
        trial=composition.trial,
        **composition.spent.model_dump(),
    )
