"""The event file that each engine leaves in a point's run folder."""

EVENTS = {"madgraph": "events.lhe.gz", "pythia": "events.hepmc", "delphes": "delphes.root"}
ENGINE_AT = {"parton": "madgraph", "hadron": "pythia", "detector": "delphes"}
