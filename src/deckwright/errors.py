"""The errors that Deckwright reports to its user. Each names the cause and the way out."""


class DeckwrightError(Exception):
    """The base of every expected failure; anything else is a bug."""

    exit_status = 1


class UsageError(DeckwrightError):
    """The command line or the config is wrong."""

    exit_status = 2


class RefusedError(DeckwrightError):
    """The work is unsafe, unsupported or past a limit."""

    exit_status = 4

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class CancelledError(DeckwrightError):
    """The user stopped the work, so nothing further may start."""


class EngineError(DeckwrightError):
    """A simulator could not be installed or started, or its output is not what was asked for."""


class TimeLimitError(EngineError):
    """A program was ended because it passed its time limit."""


def described(error: DeckwrightError | OSError) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}. Check the path and its permissions."
    return str(error)
