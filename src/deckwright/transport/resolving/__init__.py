"""From the claims of a transport request to a spec, asking for what defines the physics and is missing."""

from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.study.domain import Draft, Origin, Planning
from deckwright.transport.resolving import conventions, depths, observables, shapes, source
from deckwright.transport.resolving.arrangement import Arrangement
from deckwright.transport.resolving.places import Places
from deckwright.transport.resolving.things import Things
from deckwright.transport.resolving.wishes import Wishes


def resolve(ledger: Ledger, planning: Planning) -> Draft:
    objections = planning.objections
    things = Things(ledger, objections)
    wishes = Wishes(ledger, objections)
    places = Places(ledger, things, wishes, objections)
    emitter, origins = source.resolve(ledger, places, wishes, objections)
    values: dict[str, Any] = {
        "source": emitter,
        "bodies": Arrangement(things.all, places, objections).bodies(),
        "observables": observables.resolve(wishes.asked_for(), things.all, emitter, objections),
    }
    in_the_open = wishes.at_a_distance or any("ranges" in wish.facts for wish in wishes.all)
    if not (things.all or in_the_open or things.were_asked_for):
        objections.ask(
            "What do the particles hit? Give a material and its size.", choices=["a 30 cm water cube"]
        )
    if stated := ledger.value("surroundings"):
        values["surroundings"] = shapes.material(stated)
    depths.check(values, wishes.all, objections)
    conventions.check(ledger, values, objections)
    values |= {field: ledger.value(field) for field in ("histories", "engine") if ledger.claims_on(field)}
    stated_origins: dict[str, Origin] = {field: "user" for field in values if field != "source"}
    return Draft(values, stated_origins | {f"source.{field}": origin for field, origin in origins.items()})
