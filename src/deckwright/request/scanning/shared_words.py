"""A word of one name in a list that may be meant for the others: "liquid argon and xenon"."""

from deckwright.request.questions import UNREAD
from deckwright.request.scanning.lists import Run
from deckwright.request.scanning.search import Search, wording
from deckwright.request.tokens import tokenise


def read(search: Search, runs: list[Run]) -> None:
    for run in runs:
        if run.named and run.terms[1:] and search.is_taken(run.terms[0]):
            names = [search.view.quote([term]) for term in run.terms]
            _ask_if_shared(search, run, names, leading=True)
            _ask_if_shared(search, run, names, leading=False)


def _ask_if_shared(search: Search, run: Run, names: list[str], leading: bool) -> None:
    """A word reaches forwards from the start of a name, and backwards from its end."""
    listed = {term.value for term in run.terms}
    longer: dict[str, str] = {}
    word = ""
    for name in names if leading else names[::-1]:
        if " " in name:
            word = name.split()[0 if leading else -1]
        elif word:
            whole = f"{word} {name}" if leading else f"{name} {word}"
            is_gas = wording("condensed").fullmatch(word) and _meaning(search, f"gaseous {name}")
            if (_meaning(search, whole) or (is_gas and whole)) not in (None, *listed):
                longer[name] = whole
    if longer:
        quote, rest = search.view.quote(run.terms), [name for name in names if name not in longer]
        # In the other order, the word cannot reach them.
        readings = (
            [longer.get(name, name) for name in names],
            [*longer, *rest] if leading else [*rest, *longer],
        )
        choices = [f'replace "{quote}" with "{", ".join(each[:-1])} and {each[-1]}"' for each in readings]
        text = f'Does "{quote}" mean {" and ".join(longer.values())}, or plain {" and ".join(longer)}?'
        search.passage.objections.ask(text, quote, choices, UNREAD)


def _meaning(search: Search, words: str) -> str | None:
    """The one thing that these words name together."""
    first, *rest = search.view.vocabulary.terms(tokenise(words))
    return first.value if not rest and search.grammar.sort_of(first) else None
