"""Which tallies and keywords are run, skipped or refused."""

from typing import Any

from deckwright import resources
from deckwright.phits.deck import Deck
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.syntax.settings import Setting, general_name
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import UnsupportedError, place, refusing, stated


def knowledge(part: str) -> Any:
    return resources.catalog("transport/geant4_tallies")[part]


def scored(deck: Deck, objections: Objections) -> list[TallySpec]:
    found = []
    for spec in deck.tallies:
        header, reason = spec.settings.start, knowledge("skipped_tallies").get(spec.kind)
        if not reason and not spec.settings.section.runs_in(deck.icntl):
            reason = f"not read with icntl = {deck.icntl}"
        if not reason and spec.is_drawing:
            reason = "drawing only"
        with refusing(objections):
            if reason:
                objections.note(f"{place(header)}: Geant4 skips [{spec.kind}] ({reason}).")
            elif spec.kind not in knowledge("tallies"):
                known = ", ".join(knowledge("tallies"))
                remedy = f"It scores {known}. Turn this one off, or run the deck on PHITS."
                raise UnsupportedError(header, f"[{spec.kind}]", remedy)
            else:
                found.append(spec)
    return found


def judge(spec: TallySpec, objections: Objections) -> None:
    known, settings = knowledge("keywords"), spec.settings
    allowed = f"{known['run']} {known['silent']} {knowledge('tallies')[spec.kind]['keywords']}".split()
    skipped: dict[str, list[Setting]] = {}
    for setting in settings.entries:
        name = general_name(setting.name)
        keyword = settings.keyword(name)
        written = setting.word if setting.number is None else setting.number
        if name in allowed or (keyword and written == keyword.default) or (name, written) == ("dump", 0):
            continue
        if reason := next((why for why, names in known["skipped"].items() if name in names.split()), None):
            skipped.setdefault(reason, []).append(setting)
        else:
            what = f"{stated(setting)} in [{spec.kind}]" + (f" ({keyword.about})" if keyword else "")
            objections.refuse("unsupported", str(UnsupportedError(setting.key, what)))
    for reason, found in skipped.items():
        # Without a line, so that a deck of many tallies gets one note for its `epsout`.
        names = ", ".join(dict.fromkeys(setting.name for setting in found))
        objections.note(f"In tallies, Geant4 skips {names} ({reason}).")
