from dataclasses import dataclass

import pytest

from deckwright.phits import Deck, parse_deck
from deckwright.request.questions import Objections
from deckwright.study.config import Config
from deckwright.transport import decks
from deckwright.transport.spec import Spec

CUBE = {
    "name": "phantom",
    "shape": "box",
    "material": "water",
    "width_cm": 30,
    "height_cm": 30,
    "length_cm": 30,
}


@dataclass
class Written:
    spec: Spec
    text: str | None
    objections: Objections

    @property
    def deck(self) -> Deck:
        assert self.text, self.objections
        return parse_deck(self.text)

    @property
    def tally(self):
        return self.deck.tallies[0]

    @property
    def scored(self):
        return decks.scored(self.spec)[0]

    @property
    def asked(self):
        assert self.text is None
        return " ".join(question.text for question in self.objections.questions)

    @property
    def refused(self):
        assert self.text is None
        return " ".join(reason.text for reason in self.objections.reasons)

    @property
    def noted(self):
        return " ".join(self.objections.notes)


@pytest.fixture
def write():
    """Renders 1 MeV photons into a water cube, unless told otherwise. A material may be just its name."""

    def material(given):
        return {"name": given} if isinstance(given, str) else given

    def render(*observables, source=None, bodies=(CUBE,), surroundings="vacuum", config=None, **rest):
        source = {"particle": "photon"} | (source or {})
        if not source.keys() & {"energy_mev", "lines", "histogram", "named"}:
            source["energy_mev"] = 1
        spec = Spec.model_validate(
            {
                "output": "test",
                "engine": "geant4",
                "seed": 7,
                "histories": 1000,
                "source": source,
                "bodies": [body | {"material": material(body["material"])} for body in bodies],
                "surroundings": material(surroundings),
                "observables": observables or [{"quantity": "track_length"}],
            }
            | rest
        )
        objections = Objections()
        return Written(spec, decks.render(spec, config or Config(), objections), objections)

    return render
