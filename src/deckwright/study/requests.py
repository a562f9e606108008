"""A study's request and what is kept with it, and the first stage, which reads it."""

import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from deckwright.errors import RefusedError, UsageError
from deckwright.request import ledger
from deckwright.request.answers import Answer, passages
from deckwright.request.ledger import Ledger
from deckwright.request.questions import Reason
from deckwright.request.sweeps import Choice
from deckwright.request.tokens import tokenise
from deckwright.request.vocabulary import vocabulary
from deckwright.schema import Strict, complaints
from deckwright.study import domain, files
from deckwright.study.config import Config
from deckwright.study.engine_names import EngineName
from deckwright.study.paths import DECK, TEXT, Study


class Options(Strict):
    llm: str | None = None  # left out, the config's
    engine: EngineName | None = None
    # The user's consent to a model's deck, and to its trial runs. It holds for one text of the request.
    compose: bool | None = None
    trial_runs: bool | None = None
    typed_in: str = "."
    instruction: str = ""  # how to edit or scan a request that is a deck
    answers: list[Answer] = []

    @classmethod
    def of(cls, study: Study) -> "Options":
        try:
            return cls.model_validate(files.read_json(study.options))
        except ValidationError as error:
            raise UsageError(
                f"{study.options}: {'; '.join(complaints(error))}. Mend or delete it."
            ) from error

    def within(self, config: Config) -> "Options":
        """With the config's values for what the study leaves out."""
        left_out = (name for name in ("llm", "compose", "trial_runs") if getattr(self, name) is None)
        return self.model_copy(update={name: getattr(config, name) for name in left_out})

    def save(self, study: Study) -> None:
        if self == Options():
            study.options.unlink(missing_ok=True)
        else:
            files.write_json(study.options, self.model_dump())


def request_file(study: Study) -> Path:
    if not study.requests:
        raise UsageError(
            f"There is no study '{study.name}' in {study.folder.absolute()}. See `deckwright list`."
        )
    if len(study.requests) > 1:
        raise UsageError(
            f"{' and '.join(map(str, study.requests))} name the same study. Remove or rename one."
        )
    return study.requests[0]


def request_digest(study: Study) -> str:
    return files.digest_files(*study.requests, study.options)


def check_size(size: int, config: Config) -> None:
    if size > config.limits.request_bytes:
        raise RefusedError(
            "limit",
            f"The request has {size:,} bytes, and the limit is {config.limits.request_bytes:,}. "
            "Shorten it, or raise limits.request_bytes in config/config.yaml.",
        )


def read_text(text: str, answers: Sequence[Answer] = ()) -> Ledger:
    whole = "\n".join(passages(text, answers))
    name = min(domain.DOMAINS, key=lambda name: vocabulary(name, scanning=True).strangeness(whole))
    return ledger.read(text, answers, name, domain.load(name).read)


def read_again(reading: Ledger, chosen: Mapping[str, Choice]) -> Ledger:
    """With its sweeps at these values."""
    text, *further = (entry.text for entry in reading.entries)
    answers = [Answer(text=answer) for answer in further]
    return ledger.read(text, answers, reading.domain, domain.load(reading.domain).read, chosen)


def warm_up() -> None:
    for name in domain.DOMAINS:
        vocabulary(name)
        vocabulary(name, scanning=True)


def name_for(text: str) -> str:
    """The name in the request, else its first words and a hash."""
    slug = "_".join(re.findall(r"[a-z0-9]+", text.lower())[:5])[:40] or "study"
    return str(read_text(text).value("output", f"{slug}_{files.digest(text.split())[:6]}"))


def store(study: Study, content: str, suffix: str, typed_in: Path) -> None:
    """Save a request. Answers belong to the text that they answered, so new text starts without them."""
    options = _replace(study, suffix, content.encode())
    names_a_file = "/" in content or any(token.kind == "path" for token in tokenise(content))
    elsewhere = names_a_file and typed_in.resolve() != study.folder.resolve()
    options.model_copy(update={"typed_in": str(typed_in.resolve()) if elsewhere else "."}).save(study)


def store_deck(study: Study, deck: bytes, attachments: Mapping[str, bytes], instruction: str = "") -> None:
    """Save a deck as the request, byte for byte, with the files that it needs."""
    before = Options.of(study)
    answers = before.answers if before.instruction.split() == instruction.split() else []
    options = _replace(study, DECK, deck).model_copy(update={"instruction": instruction, "answers": answers})
    shutil.rmtree(study.attachments, ignore_errors=True)
    for name, content in attachments.items():
        files.write(study.attachments / name, content)
    options.save(study)


def _replace(study: Study, suffix: str, content: bytes) -> Options:
    """Write the request, and give the options that still hold for it."""
    path = study.request(suffix)
    options = Options.of(study)
    if not path.is_file() or path.read_bytes().split() != content.split():
        options = Options(llm=options.llm, engine=options.engine)
    for other in study.requests:
        if other != path:
            other.replace(other.with_name(f"{other.name}.replaced"))
    files.write(path, content)
    return options


def stored_reading(study: Study) -> Ledger:
    """As the first stage left it."""
    return Ledger.model_validate(files.read_json(study.reading))


def read(study: Study, config: Config) -> None:
    """Write the ledger. A request that is a spec or a bare deck has nothing to read."""
    try:
        path, answers = request_file(study), Options.of(study).answers
        if path.suffix != DECK:
            check_size(path.stat().st_size + sum(len(answer.text) for answer in answers), config)
        reading = read_text(files.read_text(path), answers) if path.suffix == TEXT else Ledger(domain="")
        if path.suffix == DECK and (text := Options.of(study).instruction):
            check_size(len(text) + sum(len(answer.text) for answer in answers), config)
            reading = ledger.read(text, answers, domain.EDIT_DOMAIN, domain.load(domain.EDIT_DOMAIN).read)
    except (RefusedError, UsageError) as error:
        reading = Ledger(
            domain="", reasons=[Reason(code=getattr(error, "code", "unreadable"), text=str(error))]
        )
    files.write_json(study.reading, reading.model_dump() | {"request": request_digest(study)})
