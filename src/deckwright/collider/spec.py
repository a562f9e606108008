"""The typed spec of a collider study: everything that decides its result, and nothing else."""

import math
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from deckwright.collider.analysis.plan import Analysis
from deckwright.collider.observables import Cut, Level
from deckwright.collider.process import LABEL, Process
from deckwright.request.common import LARGEST_SEED
from deckwright.schema import Strict
from deckwright.study.paths import Name
from deckwright.study.scan import Scan

_MOST_DECAYS = 16


def _canonical(text: str) -> str:
    process = Process.parse(text)
    if len(process.initial) != 2:
        raise ValueError(f"'{process}' needs two colliding particles; widths alone are not computed")
    if len(list(process.steps())) > _MOST_DECAYS + 1:
        raise ValueError(f"a process can have {_MOST_DECAYS} decays at most")
    return str(process)


def _no_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("needs a number")
    return value


Label = Annotated[str, StringConstraints(pattern=f"^{LABEL}$")]
Beam = Literal["p", "p~", "e-", "e+", "mu-", "mu+"]
Positive = Annotated[float, Field(gt=0), BeforeValidator(_no_yes_or_no)]
Count = Annotated[int, Field(ge=1), BeforeValidator(_no_yes_or_no)]
STOCK_DETECTORS = ("CMS", "ATLAS")
SMALL_SAMPLE = 10_000  # events; more are split and streamed, unless the spec says otherwise


class Beams(Strict):
    particles: tuple[Beam, Beam] = ("p", "p")
    energies_gev: tuple[Positive, Positive]

    @property
    def sqrt_s(self) -> float:
        return 2 * math.sqrt(self.energies_gev[0] * self.energies_gev[1])

    @property
    def written(self) -> str:
        return f"{self.sqrt_s / 1e3:.6g} TeV" if self.sqrt_s >= 1e3 else f"{self.sqrt_s:.6g} GeV"

    @property
    def hadronic(self) -> bool:
        return self.particles[0] in ("p", "p~")


class Scale(Strict):
    """A scale that is not fixed follows `dynamic`, times `factor`."""

    dynamic: Literal["default", "transverse_energy", "ht", "half_ht", "sqrt_shat"] = "default"
    factor: Positive = 1.0
    renormalisation_gev: Positive | None = None
    factorisation_gev: Positive | None = None


class Spec(Strict):
    domain: Literal["collider"] = "collider"
    output: Name
    model: str = "sm"  # a shipped model, or the path of a UFO folder
    multiparticles: dict[Label, Annotated[list[Label], Field(min_length=1)]] = {}
    processes: list[Annotated[str, AfterValidator(_canonical)]] = Field(min_length=1, max_length=50)
    beams: Beams
    events: Count
    seed: Annotated[Count, Field(le=LARGEST_SEED)]
    cuts: list[Cut] = []
    default_cuts: bool = True
    cut_decays: bool = False
    param_card: str | None = None
    parameters: dict[str, Annotated[float | Literal["auto"], BeforeValidator(_no_yes_or_no)]] = {}
    scale: Scale = Scale()
    pythia: bool = False
    delphes: str | None = None  # CMS, ATLAS or the path of a card
    stream: bool | None = None  # Pythia into Delphes; if None, for scans and large samples
    shard_events: Count = SMALL_SAMPLE  # the most in one job
    analysis: Analysis | None = None
    scan: Scan | None = None

    @property
    def chains(self) -> list[Process]:
        return [Process.parse(text) for text in self.processes]

    @property
    def level(self) -> Level:
        return "detector" if self.delphes else "hadron" if self.pythia else "parton"

    @property
    def ufo(self) -> bool:
        return "/" in self.model
