"""The ways from a task to a deck. Each gets only what is `Given`, and never the reference."""

from dataclasses import dataclass, replace

from deckwright.bench import requests
from deckwright.bench.answers import Answer
from deckwright.bench.runs import parse, text_of
from deckwright.bench.tasks import Given
from deckwright.errors import RefusedError
from deckwright.llm import proposals
from deckwright.llm.client import Prompt, ask
from deckwright.llm.profiles import Profile
from deckwright.study import files, planning
from deckwright.study import requests as stages
from deckwright.study.config import Config
from deckwright.study.engine_names import EngineName
from deckwright.transport import compose, edit, repair
from deckwright.transport.compose import expected
from deckwright.transport.compose.briefing import Briefing, topics
from deckwright.transport.compose.judging import Judge
from deckwright.transport.compose.loop import Manager
from deckwright.transport.compose.patching import unfenced

_STATUS = {"clarify": "asked", "refused": "refused", "failed": "no_deck"}


@dataclass(frozen=True)
class Means:
    """What a method may use."""

    config: Config
    engine: EngineName
    profile: Profile | None


def by_model(method: str, given: Given, means: Means) -> Answer:
    """`alone`, `manual` and `catalog` make one call, with more or less knowledge. `loop` carries on."""
    assert means.profile, "the grid gives these methods a model"
    config = means.config
    manual = None if method == "alone" else config.manual
    if method == "loop" and given.deck is None:
        return _composed(
            compose.compose(
                given.text, means.profile, config, manual=manual, trial_runs=True, engine=means.engine
            )
        )
    briefing = Briefing(means.profile, method in ("catalog", "loop"), manual)
    exchange = ask(means.profile, _prompt(given, briefing, config))
    if "[" not in (text := unfenced(exchange.reply)):
        lack = exchange.problem or "The reply holds no deck."
        return Answer(status="no_deck", details=[lack]).after([exchange])
    details = [exchange.problem] if exchange.problem else []
    written = Answer(status="answered", deck=f"{text.rstrip()}\n", details=details).after([exchange])
    return _improved(written, given, briefing, means) if method == "loop" else written


def _prompt(given: Given, briefing: Briefing, config: Config) -> Prompt:
    """The composer's own, without its refusals: what our reader stops must not count against a model."""
    if given.deck is not None:
        return briefing.prompt("rewriter", [given.text], given=given)
    wanted = expected.read(stages.read_text(given.text), config)
    return replace(briefing, expected=wanted).prompt(
        "composer",
        topics(request := given.text.strip(), wanted),
        request=request,
        histories=wanted.histories or config.default_histories,
    )


def _improved(written: Answer, given: Given, briefing: Briefing, means: Means) -> Answer:
    if written.deck is None:
        return written
    try:
        first = parse(written.deck, means.config)
    except RefusedError:  # its run will say why
        return written
    request = given.text if given.track == "edit" else ""
    judge = Judge(means.config, True, means.engine)
    manager = Manager(request, briefing, judge, exchanges=list(written.exchanges))
    return _composed(manager.result(first, manager.improve(manager.start(first, "editor"))))


def _composed(made: compose.Composition) -> Answer:
    """A deck with faults left is still the method's answer, and its run decides."""
    return Answer(
        status="answered" if made.deck else "no_deck",
        details=[made.why_not] if made.why_not else [],
        deck=made.deck or None,
        first=made.first or None,
    ).after(made.exchanges)


def typed(given: Given, means: Means) -> Answer:
    """What `plan`, `edit` and `repair` do. Nobody answers their questions."""
    if given.deck is None:
        return _planned(given.text, means)
    deck, made = parse(given.deck, means.config), None
    outcome = edit.edit(deck, given.text) if given.track == "edit" else repair.repair(deck, given.text)
    if means.profile and given.track == "edit":
        outcome, made = compose.edit_with_model(outcome, given.text, means.profile, means.config)
    elif means.profile:
        outcome, made = compose.repair_with_model(outcome, means.profile, means.config)
    if outcome.status == "done":
        answer = Answer(status="answered", deck=text_of(outcome.deck))
    else:
        said = [each.text for each in (*outcome.refusals, *outcome.failures)]
        answer = _stopped(outcome.status, said + [each.text for each in outcome.questions])
    return answer.after(made.exchanges if made else [])


def _planned(text: str, means: Means) -> Answer:
    model = (
        {"llm": "measured", "llm_profiles": {"measured": means.profile}} if means.profile else {"llm": "none"}
    )
    # A task's words must neither start MadGraph nor have a file of this machine read.
    config = means.config.model_copy(
        update=model | {"compose": False, "diagram_check": "first_job", "confine_paths": True}
    )
    with requests.stored(text) as study:
        stages.Options.model_validate({"engine": means.engine}).save(study)
        stages.read(study, config)
        exchanges = proposals.propose(study, config).exchanges
        plan = planning.plan(study, config)
        if plan.status != "ready":
            said = [each.text for each in plan.reasons] + [each.text for each in plan.questions]
            answer = _stopped(plan.status, said)
        elif plan.domain != "transport" or len(plan.points) != 1:
            answer = _stopped("failed", [f"It planned {len(plan.points)} {plan.domain} runs, not one deck."])
        else:
            point = plan.points[0]
            answer = Answer(status="answered", deck=files.read_text(study.decks / point.name / point.deck))
    return answer.after(exchanges)


def _stopped(status: str, details: list[str]) -> Answer:
    return Answer.model_validate({"status": _STATUS[status], "details": details})


def for_request(method: str, case: requests.Case, profile: Profile | None) -> Answer:
    """The label is used to judge, once the model has replied."""
    from deckwright.bench import conditions

    if not profile:
        verdict, exchanges = conditions.Trial(requests.judge(case, requests.plan(case.text)))
    elif method == "native":
        verdict, exchanges = conditions.native(case, profile)
    elif method == "typed":
        verdict, exchanges = conditions.pipeline(case, profile)
    else:
        once = profile.model_copy(update={"repairs": 0, "fallback": None})
        exchanges = conditions.pipeline(case, once).exchanges
        verdict = conditions.unchecked(case, exchanges).verdict
    if not verdict:
        return Answer(status="no_deck", details=[each.problem for each in exchanges]).after(exchanges)
    return Answer(status="answered", verdict=verdict.outcome, details=verdict.details).after(exchanges)
