"""The one interface between the shared stages and a domain of physics."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar, cast

from deckwright.errors import RefusedError
from deckwright.request.ledger import Ledger
from deckwright.request.passage import Passage
from deckwright.request.questions import Objections
from deckwright.request.sweeps import Sweep
from deckwright.schema import Strict
from deckwright.study import scan_objections
from deckwright.study.config import Config
from deckwright.study.environments import Environment
from deckwright.study.paths import Study

if TYPE_CHECKING:
    from deckwright.study.plan import Composed, Point

DOMAINS = ("collider", "transport")
DECK_DOMAIN = "transport"  # of a request that is a deck
EDIT_DOMAIN = "transport/edit"  # of the words that come with one; it offers only `read` and `resolve`
Origin = Literal["user", "model", "derived", "default"]
T = TypeVar("T")
R = TypeVar("R")


@dataclass
class Planning:
    """What a domain may use while a study is planned, and where it says what it found."""

    study: Study
    config: Config
    typed_in: Path  # relative paths in the request start here
    objections: Objections = field(default_factory=Objections)
    sources: list[Path] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)  # what messages call each point of a scan
    composed: dict[str, bytes] = field(default_factory=dict)  # the deck that a model wrote, by its name

    def each(self, points: Mapping[str, T], work: Callable[[str, T, "Planning"], R]) -> dict[str, R]:
        """Work on each point with objections of its own, which are then merged and name their points."""
        results, said = {}, {}
        for name, given in points.items():
            said[self.titles.get(name, name)] = objections = Objections()
            try:
                results[name] = work(name, given, replace(self, objections=objections))
            except RefusedError as refusal:
                objections.refuse(refusal.code, str(refusal))
        scan_objections.gather(said, self.objections)
        return results

    def locate(self, written: str) -> Path:
        try:
            path = Path(written).expanduser()
            places = [(folder / path).resolve() for folder in (self.typed_in, self.study.folder)]
            found = next((place for place in places if place.exists()), places[0])
        except (OSError, ValueError, RuntimeError) as error:
            raise RefusedError(
                "missing_file", f"{written!r} is not a usable path ({error}). Check it."
            ) from error
        if self.config.confine_paths and not found.is_relative_to(self.study.folder.resolve()):
            raise RefusedError(
                "path_outside", f"{written!r} leads outside the working folder. Copy it there."
            )
        return found


class Draft(NamedTuple):
    """A spec before validation. A field without an origin is a default."""

    values: dict[str, Any]
    origins: dict[str, Origin]


class Cost(NamedTuple):
    """A rough estimate for one stage."""

    seconds: float = 1  # of CPU
    bytes: int = 0  # that stay on the study's disk
    threads: int = 1  # the most that it can use; its results do not depend on how many it gets


class Rendered(NamedTuple):
    """One point, ready to be written."""

    name: str
    files: Mapping[str, bytes]
    deck: str  # the stand-alone input among them
    stages: dict[str, str]  # in order; each digest covers all that the stage's output depends on
    costs: Mapping[str, Cost] = {}  # by stage; one that is left out is trivial


class Row(NamedTuple):
    """A line of the spec as people read it."""

    field: str
    label: str
    text: str


class Figure(NamedTuple):
    """One number that a point gave."""

    name: str  # its column in the summary
    label: str
    value: float
    error: float
    unit: str
    tally: str = ""  # tells those of one name apart


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


class Run(NamedTuple):
    """A point that has run, as a line of an overlay."""

    study: Study
    point: str
    spec: Any
    legend: str


class Engine(NamedTuple):
    name: str
    state: str
    version: str = ""
    path: str = ""
    broken: bool = False

    @classmethod
    def of(cls, environment: Environment, program: Path, version: Callable[[Environment], str]) -> "Engine":
        """The state of one that installs itself, and is whole if it has this file."""
        name, prefix = environment.name, str(environment.prefix)
        if environment.installed and program.is_file():
            return cls(name, "ready", version(environment), prefix)
        if environment.own or environment.installed:
            return cls(name, f"broken: there is no {program}", "", prefix, True)
        return cls(name, "installs on first use", "", prefix)


class Domain(Protocol):
    """What `deckwright.NAME.domain` offers."""

    Spec: type[Strict]
    COUNTED: str  # the field of a spec that a study's limit of the same name applies to
    SELF_TEST: str  # a small request that uses every engine

    def read(self, passage: Passage) -> None:
        """Claim the spans of a request that this domain understands."""

    def defaults(self, draft: Draft, planning: Planning) -> dict[str, Any]:
        """Values for required fields that a colleague would not ask about."""

    def resolve(self, ledger: Ledger, planning: Planning) -> Draft:
        """Turn claims into a spec, asking for what is missing."""

    def axis_title(
        self, spec: dict[str, Any], main: str, fields: list[str], factor: float, sweep: Sweep
    ) -> tuple[str, str]:
        """The name and unit of an axis that sets these fields to `factor` times its values."""

    def check_scan(self, spec: dict[str, Any], ledger: Ledger, objections: Objections) -> None:
        """Ask about words that were said of one value of a request's scan, and would hold for all."""

    def prepare(self, points: dict[str, Any], planning: Planning) -> list[Rendered]:
        """Check the spec of each point and render its decks."""

    def describe(self, spec: Any) -> list[Row]: ...

    def verify(self, study: Study, point: str, config: Config) -> None:
        """The last stage of a point: check its output against the spec."""

    def plot(self, study: Study, spec: Any, point: str, folder: Path) -> list[Path]: ...

    def tables(self, study: Study, spec: Any, point: str) -> list[Table]:
        """The figures of a point that has run, for the terminal and the report."""

    def figures(self, study: Study, point: str) -> list[Figure]:
        """What a scan plots against its values, for a point that has run."""

    def overlay(self, runs: Sequence[Run], folder: Path) -> list[Path]:
        """The curves of these points in shared plots. Of several studies, only those that they share."""

    def engines(self, config: Config) -> list[Engine]: ...

    def install(self, study: Study, config: Config) -> None:
        """Fetch and compile all that the study's jobs need."""


class Composer(Protocol):
    """What `deckwright.NAME.compose.stage` offers, in a domain whose decks a language model may write."""

    def offer(self, ledger: Ledger, planning: Planning) -> bool:
        """Whether only the user's consent is lacking."""

    def adopt(self, ledger: Ledger, planning: Planning) -> Ledger:
        """The reading with only what still stands in the way. If nothing does, planning gets the deck."""

    def resolve(self, ledger: Ledger, planning: Planning) -> Draft:
        """The spec that runs the model's deck."""

    def describe(self, planning: Planning, point: "Point") -> "Composed": ...


def composer() -> Composer:
    """Apart from its domain, so that the many studies that need none do not wait for its imports."""
    return cast(Composer, import_module(f"deckwright.{DECK_DOMAIN}.compose.stage"))


def machine(name: str, config: Config) -> Any:
    """Whatever a plan depends on that is in no file, such as which programs are installed.

    Every start of the workflow asks, so `deckwright.NAME.engines` answers without importing the whole domain.
    """
    return import_module(f"deckwright.{name}.engines").machine(config)


def load(name: str) -> Domain:
    return cast(Domain, import_module(f"deckwright.{name.replace('/', '.')}.domain"))
