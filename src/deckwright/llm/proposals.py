"""The proposal stage, which is the only one that calls a model about a request."""

from typing import Any

from deckwright.errors import UsageError
from deckwright.llm import gaps, grounding
from deckwright.llm.client import Exchange, Prompt
from deckwright.llm.conversation import converse
from deckwright.llm.gaps import Gap
from deckwright.llm.grounding import Reply
from deckwright.llm.profiles import NONE, Profile
from deckwright.request.ledger import Ledger
from deckwright.resources import render
from deckwright.schema import Strict
from deckwright.study import domain, files, progress
from deckwright.study.config import Config
from deckwright.study.paths import Study
from deckwright.study.requests import Options, stored_reading

_MOST_GAPS = 12
_TOKENS_A_GLOSS = 60


class Proposal(Strict):
    """`proposal.json`"""

    profile: str = NONE
    reading: str = ""  # a hash of what the model was asked about
    exchanges: list[Exchange] = []
    reply: Reply | None = None  # the one that passed
    problem: str = ""  # why there is none

    @classmethod
    def of(cls, study: Study) -> "Proposal":
        stored = files.read_json(study.proposal)
        return cls.model_validate(stored) if "exchanges" in stored else cls()

    @classmethod
    def about(cls, reading: Ledger, **fields: Any) -> "Proposal":
        return cls(reading=_digest(reading), **fields)

    def save(self, study: Study) -> None:
        files.write_json(study.proposal, self.model_dump(mode="json"))

    def is_about(self, reading: Ledger) -> bool:
        return self.reading == _digest(reading)

    @property
    def awaits_server(self) -> bool:
        """Whether asking again could give more."""
        return not self.reply and any(each.outcome in ("unreachable", "rejected") for each in self.exchanges)


def propose(study: Study, config: Config) -> Proposal:
    reading, name = stored_reading(study), Options.of(study).within(config).llm or NONE
    proposal = Proposal.about(reading, profile=name)
    if name != NONE and (open_words := askable(reading)):
        try:
            proposal = _asked(proposal, _recording(config.profile(name), study), reading, open_words)
        except UsageError as error:
            proposal = proposal.model_copy(update={"problem": str(error)})
    proposal.save(study)
    return proposal


def askable(reading: Ledger) -> list[Gap]:
    """No gloss lifts a refusal."""
    return gaps.find(reading) if reading.domain in domain.DOMAINS and not reading.reasons else []


def _asked(proposal: Proposal, profile: Profile, reading: Ledger, open_words: list[Gap]) -> Proposal:
    if len(open_words) > _MOST_GAPS:
        raise UsageError(
            f"It is asked about {_MOST_GAPS} open phrases at most, and there are {len(open_words)}."
        )

    def check(text: str) -> Reply:
        grounding.ground(reading, open_words, reply := Reply.model_validate_json(text))
        return reply

    progress.working(f"Asking {profile.model or 'the folder of replies'} about the open words")
    conversation = converse(profile, _prompt(reading, open_words), check)
    last_words = {each.model: each for each in conversation.exchanges}.values()
    problem = "" if conversation.value else " ".join(map(_what_went_wrong, last_words))
    return proposal.model_copy(
        update={"exchanges": conversation.exchanges, "reply": conversation.value, "problem": problem}
    )


def _what_went_wrong(exchange: Exchange) -> str:
    if exchange.outcome == "wrong":
        return f"{exchange.model} gave a wrong answer: {exchange.problem[:300]}"
    return exchange.problem


def _prompt(reading: Ledger, open_words: list[Gap]) -> Prompt:
    labels = gaps.labels(open_words)
    request, *answers = (entry.text.strip() for entry in reading.entries)
    understood = [span.text for entry in reading.entries for span in entry.spans if span.role == "claimed"]
    text = render(
        "prompts/glosses.txt.j2", request=request, answers=answers, understood=understood, open=labels
    )
    room = sum(_TOKENS_A_GLOSS + len(label.encode()) for label in labels)
    return Prompt(render("prompts/glosses.system.txt.j2"), text, grounding.schema(labels), room)


def _recording(profile: Profile | None, study: Study) -> Profile:
    """Replies are kept with the request, so that the study is planned the same again without the server."""
    assert profile
    decisive = {"model", "fallback", "temperature", "reasoning_effort", "reasoning_tokens"}
    folder = study.replies / files.digest(profile.model_dump(include=decisive))[:8]
    return profile if profile.replies else profile.model_copy(update={"replies": folder})


def _digest(reading: Ledger) -> str:
    return files.digest([entry.model_dump() for entry in reading.entries])
