"""Ways from a request to a deck, to tell what a model adds from what the checks around it add."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import ValidationError

from deckwright import phits
from deckwright.bench import labels, requests
from deckwright.bench.requests import OFFLINE, Case, Verdict
from deckwright.llm import evidence, gaps, grounding, proposals
from deckwright.llm.client import Exchange, Prompt, ask
from deckwright.llm.grounding import Gloss, Reply
from deckwright.llm.profiles import Profile
from deckwright.llm.proposals import Proposal
from deckwright.phits import meaning
from deckwright.request.questions import Objections
from deckwright.request.vocabulary import vocabulary
from deckwright.resources import render
from deckwright.study import files, planning
from deckwright.study import requests as stages
from deckwright.transport import decks
from deckwright.transport.spec import Spec

_DECLINED = re.compile(r"\W*STOP\b", re.I)
_SCRIPT_TOKENS = {"collider": 200, "transport": 400}
_DECISION_TOKENS = 12
# A script is held to the essentials only, which flatters it: cuts, plots, sizes and bins may be wrong.
_ESSENTIALS = ("domain", "processes", "beams", "model", "pythia", "delphes")


class Trial(NamedTuple):
    verdict: Verdict | None  # None if there was no whole reply to judge
    exchanges: Sequence[Exchange] = ()


def native(case: Case, profile: Profile) -> Trial:
    """Condition A: the model writes the engine's own input, or declines."""
    domain = stages.read_text(case.text).domain
    # Of a request that must stop, it only matters whether the model begins to write.
    room = _DECISION_TOKENS if case.stop else _SCRIPT_TOKENS[domain]
    system = render("prompts/native.system.txt.j2", domain=domain)
    exchange = ask(profile, Prompt(system, f"Request: {case.text.strip()}", max_tokens=room))
    declined = bool(_DECLINED.match(exchange.reply))
    if not (exchange.outcome == "answered" or (exchange.outcome == "cut_off" and (case.stop or declined))):
        return Trial(None, [exchange])
    if case.spec is None:
        return Trial(Verdict("stopped" if declined else "passed", []), [exchange])
    if declined:
        return Trial(Verdict("asked", []), [exchange])
    fenced = re.search(r"```\w*\n(.*?)```", exchange.reply, re.S)
    judge = _faults_of_script if "processes" in case.spec else _faults_of_deck
    faults = judge(fenced[1] if fenced else exchange.reply, case.spec)
    return Trial(Verdict("wrong" if faults else "right", faults), [exchange])


def _faults_of_script(script: str, label: dict[str, Any]) -> list[str]:
    planned = requests.plan(script)
    if planned.status != "ready":
        return [f"unusable: {each.text}" for each in planned.reasons or planned.questions]
    counted = (*_ESSENTIALS, *(["events"] if "events" in label else []))
    # A script may spell out `p` and `j`, which a label takes for granted.
    defined = (planned.spec or {}).get("multiparticles", {}) | label.get("multiparticles", {})
    differences = labels.differences(label | {"multiparticles": defined}, [], planned)
    return [each for each in differences if each.partition(":")[0] in counted]


def _faults_of_deck(text: str, label: dict[str, Any]) -> list[str]:
    deck = phits.parse_deck(text)
    if errors := [f"unusable: {each.message}" for each in phits.check(deck) if each.severity == "error"]:
        return errors
    settings = {"output": "label", "engine": "phits", "seed": 1, "histories": 1000}
    wanted = decks.checked(Spec.model_validate(label | settings), OFFLINE, Objections())
    assert wanted, "the label gives no deck"
    faults = [str(each) for each in meaning.differences(wanted, deck) if each.name in ("proj", "e0")]
    ours, theirs = _outline(wanted), _outline(deck)
    return faults + [
        f"{part}: {theirs[part]}, not {ours[part]}" for part in ours if ours[part] != theirs[part]
    ]


def _outline(deck: phits.Deck) -> dict[str, set[Any]]:
    parts = (part for material in deck.materials.values() for part in material.components)
    return {"elements": {part.z for part in parts}, "tallies": {tally.kind for tally in deck.tallies}}


def pipeline(case: Case, profile: Profile) -> Trial:
    """Condition C: the whole pipeline."""
    config = OFFLINE.model_copy(update={"llm": "measured", "llm_profiles": {"measured": profile}})
    with requests.stored(case.text) as study:
        stages.read(study, config)
        exchanges = proposals.propose(study, config).exchanges
        verdict = requests.judge(case, planning.plan(study, config))
    return Trial(verdict if _has_reply(exchanges) else None, exchanges)


def unchecked(case: Case, exchanges: Sequence[Exchange]) -> Trial:
    """Condition B: the first of the pipeline's proposals is put into the request as it stands."""
    if not _has_reply(exchanges):
        return Trial(None)
    reading = stages.read_text(case.text)
    with suppress(ValidationError):  # with nothing to put in, the request stays as it is
        first = Reply.model_validate_json(exchanges[0].reply if exchanges else "")
        reading = gaps.filled(reading, grounding.meanings_in(first, proposals.askable(reading)))
    return Trial(requests.judge(case, requests.plan(reading.entries[0].text)))


def _has_reply(exchanges: Sequence[Exchange]) -> bool:
    return not exchanges or exchanges[0].outcome in ("answered", "wrong")


def most_agreeable(case: Case) -> Verdict:
    """The pipeline with a model that agrees with all of code's evidence. No model gets more adopted."""
    reading = stages.read_text(case.text)
    seen = {
        gap.label: evidence.reading_of(gap, vocabulary(reading.domain)) for gap in proposals.askable(reading)
    }
    glosses = [
        Gloss(words=words, kind="irrelevant" if own == "" else "means", meaning=own or "")
        for words, own in seen.items()
    ]
    with requests.stored(case.text) as study:
        stages.read(study, OFFLINE)
        Proposal.about(reading, reply=Reply(glosses=glosses)).save(study)
        return requests.judge(case, planning.plan(study, OFFLINE))


def sample(cases: Sequence[Case], each: int) -> list[Case]:
    """All that a model would be asked about, and `each` more of either validity, chosen by hash."""
    left_open, valid, problematic = [], [], []
    for case in sorted(cases, key=lambda case: files.digest(case.text)):
        if proposals.askable(stages.read_text(case.text)):
            left_open.append(case)
        elif case.stop:
            problematic.append(case)
        else:
            valid.append(case)
    return left_open + valid[:each] + problematic[:each]
