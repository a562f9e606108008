"""Asking a study's questions in a terminal."""

import sys
from string import ascii_lowercase

from rich.console import Console

from deckwright.errors import RefusedError, UsageError
from deckwright.report.text import printable
from deckwright.request.questions import BLANK, Question
from deckwright.study import answering
from deckwright.study.config import Config
from deckwright.study.paths import Study
from deckwright.study.plan import Plan


def take_answer(console: Console, study: Study, config: Config) -> bool:
    """Ask the first open question and store the reply. False if there is nothing or nobody to ask."""
    if not (sys.stdin.isatty() and console.file.isatty()):
        return False
    plan = Plan.of(study)
    if plan.status != "clarify" or not answering.takes_answers(study, plan.questions):
        return False
    question, *later = plan.questions
    more = f" ({len(later)} more after this)" if later else ""
    console.print(f"? {printable(question.text)}{more}", style="yellow", soft_wrap=True)
    while reply := _reply(console, question):
        try:
            answering.answer(study, reply, [question], config)
        except (UsageError, RefusedError) as error:
            console.print(printable(str(error)), style="red", soft_wrap=True)
        else:
            return True
    return False


def _reply(console: Console, question: Question) -> str:
    # Lettered, since a number can be an answer in itself.
    choices = dict(zip(ascii_lowercase, question.choices, strict=False))
    for letter, choice in choices.items():
        console.print(f"  {letter}) {printable(choice)}", soft_wrap=True)
    hint = f"{'A letter, or your own words' if choices else 'Your answer'} (Enter leaves it for later): "
    try:
        typed = console.input(hint, markup=False).strip()
        chosen = choices.get(typed.lower().rstrip(")."))
        if chosen is None or BLANK not in chosen:
            return chosen or typed
        before, _, after = chosen.rpartition(BLANK)
        words = console.input(f"In place of {BLANK}: ", markup=False).strip()
        return words and f"{before}{words}{after}"
    except (EOFError, KeyboardInterrupt):
        console.print()
        return ""
