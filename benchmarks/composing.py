"""The composing loop against a real model, on requests that are beyond the typed spec.

    python benchmarks/composing.py http://127.0.0.1:11434/v1 MODEL --traces FOLDER [--manual PDF]

Trial runs are on Geant4. `converged` says that code finds no fault, so read those decks too.
"""

import argparse
from pathlib import Path

from deckwright.llm.profiles import Profile
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.transport.compose import compose

REQUESTS = {
    "hemisphere": "60 MeV protons enter the flat face of a water hemisphere of radius 5 cm. "
    "Energy deposit in it, 1000 protons.",
    "oblique": "6 MeV electrons hit a 2 cm aluminium slab at an angle of incidence of 30 degrees. "
    "Energy deposit in the slab, 1000 electrons.",
    "line": "A line source of 662 keV photons from z = -5 to 5 cm, in a water sphere of radius 10 cm. "
    "Photon fluence spectrum per MeV in the sphere, in 20 bins from 0 to 1 MeV.",
    "ellipsoid": "100 MeV protons along the long axis of a copper ellipsoid with half-axes 2, 2 and 4 cm. "
    "Absorbed dose in it, 1000 protons.",
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address")
    parser.add_argument("model")
    parser.add_argument("--traces", type=Path, required=True, help="keeps the replies, traces and decks")
    parser.add_argument("--manual", type=Path)
    parser.add_argument("--context", type=int, default=2560, help="tokens; a small one keeps prompts short")
    parser.add_argument("--only", nargs="+", choices=REQUESTS, default=list(REQUESTS))
    given = parser.parse_args()
    profile = Profile(
        address=given.address,
        model=given.model,
        replies=given.traces / "replies",
        context_tokens=given.context,
        timeout_seconds=1800,
        retries=0,
        repairs=0,
    )
    print("| request | outcome | faults at first | left | patches kept | tokens read | written | seconds |")
    for name in given.only:
        done = compose(
            REQUESTS[name], profile, Config(), manual=given.manual, trial_runs=True, engine="geant4"
        )
        files.write_json(given.traces / f"{name}.json", done.model_dump(mode="json"))
        files.write(given.traces / f"{name}.inp", done.deck)
        kept = sum(step.by == "repairer" and not step.rejected for step in done.steps)
        faults = (len(done.steps[0].faults), len(done.faults)) if done.steps else ("", "")
        spent = (done.spent.prompt_tokens, done.spent.reply_tokens, round(done.spent.seconds))
        print("", name, done.status, *faults, f"{kept} of {done.repairs}", *spent, "", sep=" | ", flush=True)
