"""From a request to a model's deck."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deckwright.errors import RefusedError
from deckwright.llm.conversation import WrongAnswerError, converse
from deckwright.llm.profiles import Profile
from deckwright.phits import Deck, parse_deck
from deckwright.phits.syntax.text import printable
from deckwright.request.ledger import Ledger
from deckwright.study import requests
from deckwright.study.config import Config
from deckwright.study.engine_names import EngineName
from deckwright.transport import deck_files
from deckwright.transport.compose import expected
from deckwright.transport.compose.briefing import Briefing, topics
from deckwright.transport.compose.judging import Judge
from deckwright.transport.compose.loop import Manager
from deckwright.transport.compose.patching import refuse_includes, unfenced
from deckwright.transport.compose.trace import Composition

# Nothing can lie beside it, so nothing that a model names is ever read.
_NOWHERE = Path(os.devnull, "composed.inp")
_START = re.compile(
    r"(?:^ *(?:\$|set:).*\n\s*)*^\s*\[ *(?:t *i *t|p *a *r|s *o *u|m *a *t|s *u *r|c *e *l)", re.I | re.M
)
_END = re.compile(r"^ *\[ *e *n *d *\]", re.I | re.M)
_STOP = re.compile(r"\W*STOP\b\W*(.*)", re.S)


def compose(
    request: str | Ledger,
    profile: Profile,
    config: Config,
    *,
    catalog: bool = True,
    manual: Path | None = None,
    loop: bool = True,
    trial_runs: bool = False,
    engine: EngineName | None = None,
    quiet: bool = True,
) -> Composition:
    """Without `loop`, the composer's deck is checked but left as it is. Consent is the caller's to get.

    A request that is unsafe, impossible or past a limit raises `RefusedError`, and reaches no model.
    """
    if isinstance(request, str):
        requests.check_size(len(request.encode()), config)
    ledger = requests.read_text(request) if isinstance(request, str) else request
    wanted = expected.read(ledger, config)
    for reason in wanted.bars.reasons:
        raise RefusedError(reason.code, reason.text)
    briefing = Briefing(profile, catalog, manual, wanted)
    manager = Manager(words_of(ledger), briefing, Judge(config, trial_runs, engine, wanted), quiet)
    if not (deck := _first_deck(manager, config)):
        return manager.result(None, None)
    verdict = manager.start(deck, "composer")
    return manager.result(deck, manager.improve(verdict) if loop else verdict)


def words_of(ledger: Ledger) -> str:
    return "\nAdded later, and overriding the above: ".join(entry.text.strip() for entry in ledger.entries)


def _first_deck(manager: Manager, config: Config) -> Deck | None:
    def read(reply: str) -> Deck | str:
        """The deck, or the model's reason for writing none."""
        if stop := _STOP.match(reply):
            return f'The model declined: "{printable(stop[1].strip())[:300]}"'
        text = "\n".join(map(printable, unfenced(reply).splitlines()))
        if not (start := _START.search(text)):
            raise WrongAnswerError("It holds no section such as [Parameters].")
        end = _END.search(text, start.start())
        refuse_includes(text := text[start.start() : end.end() if end else None].strip("\n"))
        try:
            return parse_deck(
                f"{text}\n", _NOWHERE, replace(deck_files.limits(config), includes_stay_in_folder=True)
            )
        except RefusedError as refusal:
            raise WrongAnswerError("It cannot be read as a deck.") from refusal

    manager.say(f"Asking {manager.briefing.profile.model or 'the folder of replies'} for a deck")
    request, briefing = manager.request, manager.briefing
    histories = briefing.expected.histories or config.default_histories
    prompt = briefing.prompt(
        "composer", topics(request, briefing.expected), request=request, histories=histories
    )
    conversation = converse(briefing.profile, prompt, read)
    manager.exchanges += conversation.exchanges
    last, found = conversation.exchanges[-1], conversation.value
    # Some models talk on after the deck until they are cut off.
    if last.outcome == "cut_off" and _END.search(last.reply):
        with suppress(WrongAnswerError):
            found = read(last.reply)
    if isinstance(found, Deck):
        return found
    manager.problem = found or f"{'The reply was rejected. ' * (last.outcome == 'wrong')}{last.problem}"
    return None
