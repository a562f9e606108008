"""Questions about the tools. The model gets passages of the catalog, and its reply is only ever shown."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import yaml

from deckwright.llm.client import Prompt, ask
from deckwright.llm.profiles import Profile
from deckwright.resources import catalog, render
from deckwright.transport import lookup
from deckwright.transport.compose import briefing
from deckwright.transport.compose.manual import Index

_MOST_PASSAGES, _MOST_TURNS, _LONGEST_PASSAGE = 8, 4, 700
_CHARACTERS_A_TOKEN, _MOST_REPLY_TOKENS = 2.6, 800


class Turn(NamedTuple):
    question: str
    passages: list[str]
    reply: str = ""
    problem: str = ""


def answer(question: str, earlier: Sequence[Turn], profile: Profile | None) -> Turn:
    """Without a model, the passages are the answer."""
    # "And its unit?" is about the question before.
    asked = [question, *(f"{turn.question} {question}" for turn in earlier[-1:])]
    idle = set(catalog("tools")["asking"])
    queries = [
        " ".join(word for word in re.findall(r"[\w-]+", text.lower()) if word not in idle) for text in asked
    ]
    passages = _index().search(queries, _MOST_PASSAGES)
    if not profile:
        return Turn(question, passages)
    system, turns = (
        render("prompts/chat.system.txt.j2"),
        [turn for turn in earlier if turn.reply][-_MOST_TURNS:],
    )
    reply_tokens = min(_MOST_REPLY_TOKENS, profile.context_tokens // 4)
    room = (profile.context_tokens - reply_tokens - profile.reasoning_tokens) * _CHARACTERS_A_TOKEN - len(
        system
    )
    while True:
        text = render("prompts/chat.txt.j2", reference=passages, turns=turns, question=question)
        if len(text) <= room or not (turns or passages):
            break
        turns, passages = (turns[1:], passages) if turns else (turns, passages[:-1])
    exchange = ask(profile, Prompt(system, text, max_tokens=reply_tokens))
    reply = exchange.reply if exchange.outcome in ("answered", "cut_off") else ""
    return Turn(question, passages, reply.strip(), exchange.problem)


@cache
def _index() -> Index:
    return Index([*catalog("tools")["passages"], *briefing.entries().passages, *_observables(), *_entries()])


def _observables() -> Iterator[str]:
    for name in catalog("transport/observables")["quantities"]:
        entry = next(each for each in lookup.look_up(name)["entries"] if each["kind"] == "observable")
        for place, form in entry.items():
            if isinstance(form, dict) and "tally" in form:
                output = f" with output = {form['output']}" if "output" in form else ""
                units = dict(unit for kind in form["units"].values() for unit in kind.values())
                listed = ", ".join(f"unit = {code} for {unit}" for code, unit in units.items())
                yield f"{entry['about']} {place}: the PHITS tally [{form['tally']}]{output}; {listed}"


def _entries() -> Iterator[str]:
    for source in catalog("tools")["entries"]:
        for name, facts in catalog(source["catalog"])[source["key"]].items():
            yield f"{source['title']} {name}: {_written(facts)}"[:_LONGEST_PASSAGE]


def _written(facts: Any) -> str:
    text = yaml.safe_dump(facts, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6)
    return text.removesuffix("...\n").strip()
