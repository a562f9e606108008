"""Taking a request in, as text or a file, and storing it as a study."""

import re
from dataclasses import dataclass
from pathlib import Path

from deckwright.errors import RefusedError, UsageError
from deckwright.request.common import NAME, NAME_RULE
from deckwright.study import files, lock, requests, specs
from deckwright.study.config import Config
from deckwright.study.paths import DECK, SPEC, TEXT, Study, request_files
from deckwright.study.requests import Options

_KINDS = {".yaml": SPEC, ".yml": SPEC, ".txt": TEXT, ".md": TEXT, "": TEXT}
_KINDS |= dict.fromkeys((".inp", ".in", ".i", ".pht", ".phits"), DECK)
# Some keep their decks as .txt. Only comments may stand above the first section, so that no request is lost.
_DECK_START = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s*(?:[$#!]|file *=).*\n)*\s*\[([a-z ]+)\]", re.I)


def _kind(file: Path) -> str:
    if not (kind := _KINDS.get(file.suffix.lower())):
        raise UsageError(f"{file.name} is not a request (.txt), a spec (.yaml) or a PHITS deck (.inp).")
    return DECK if kind == TEXT and file.is_file() and _starts_as_deck(file) else kind


def _starts_as_deck(file: Path) -> bool:
    try:
        with file.open("rb") as stream:
            found = _DECK_START.match(stream.read(20_000))
    except OSError:  # reading it as a request says why
        return False
    return bool(found and found[1].replace(b" ", b"").lower() in (b"title", b"parameters", b"source"))


@dataclass(frozen=True)
class Intake:
    folder: Path
    config: Config
    typed_in: Path = Path()  # relative paths in a typed request start here

    def stored(self, name: str) -> Study:
        requests.request_file(study := self._named(name))
        return study

    def submit(
        self,
        text: str | None,
        file: Path | None,
        name: str | None,
        llm: str | None,
        engine: str | None,
        compose: bool | None = None,
        trial_runs: bool | None = None,
    ) -> Study:
        """The study that the user speaks of, stored if it is new."""
        self.config.profile(llm)  # an unknown one is refused before anything is stored
        if text is None and not file and name:
            study = self.stored(name)
        elif file and _kind(file) == DECK:
            study = self.submit_deck(file, name, (text or "").encode(errors="replace").decode().strip())
        elif (text is None) == (file is None):
            raise UsageError(
                "Give the request as text or as a file (--file), not both; or take up a study with --name."
            )
        else:
            study = self._submit_request(text, file, name)
        self.choose(study, llm=llm or None, engine=engine, compose=compose, trial_runs=trial_runs)
        return study

    def choose(self, study: Study, **options: object) -> None:
        if chosen := {option: value for option, value in options.items() if value is not None}:
            with lock.acquire(study):
                Options.of(study).model_copy(update=chosen).save(study)

    def _submit_request(self, text: str | None, file: Path | None, name: str | None) -> Study:
        suffix = _kind(file) if file else TEXT
        if file and file.is_file():
            requests.check_size(file.stat().st_size, self.config)
        content = files.read_text(file) if file else f"{text}\n".encode(errors="replace").decode()
        requests.check_size(len(content.encode()), self.config)
        if not content.strip():
            raise UsageError('The request is empty. Say what to simulate, such as "top pairs at 13 TeV".')
        study = self._named(name if name is not None else self._name_of(content, file, suffix))
        with lock.acquire(study):
            requests.store(study, content, suffix, file.parent if file else self.typed_in)
        return study

    def submit_deck(
        self, file: Path, name: str | None = None, instruction: str = "", original: Path | None = None
    ) -> Study:
        """A changed copy lies elsewhere, and still needs the files that its `original` reads."""
        from deckwright.transport import own_deck

        stem = re.sub(r"[^A-Za-z0-9]+", "_", file.stem).strip("_")[:60] or "deck"
        if self._is_stored(file) and name in (None, file.stem) and not instruction:
            return self._named(file.stem)
        if not file.is_file():
            raise UsageError(f"There is no file {file}.")
        requests.check_size(len(instruction.encode()), self.config)
        (_, deck), *attachments = own_deck.gather(file, self.config).items()
        inherited = list(own_deck.gather(original, self.config).items())[1:] if original else []
        # Most decks are called phits.inp, so the name tells their folders apart.
        mark = files.digest(str(file.resolve()), *instruction.split())[:6]
        study = self._named(name if name is not None else f"{stem}_{mark}")
        with lock.acquire(study):
            requests.store_deck(study, deck, dict(inherited + attachments), instruction)
        return study

    def _named(self, name: str) -> Study:
        if not re.fullmatch(NAME, name):
            raise RefusedError("unsafe_name", f"{name!r} is not a safe name. {NAME_RULE}")
        return Study(name, self.folder)

    def _is_stored(self, file: Path) -> bool:
        return file.resolve() in [path.resolve() for path in request_files(self.folder)]

    def _name_of(self, content: str, file: Path | None, suffix: str) -> str:
        if file and self._is_stored(file):
            return file.stem
        if file and suffix == SPEC:
            return str(specs.read(file).get("output", f"spec_{files.digest(content)[:6]}"))
        return requests.name_for(content)
