"""The names of a point's decks, and of the event file that each engine leaves in its run folder."""

STANDALONE, PROCESS, MADGRAPH, EXPECTED = "standalone.mg5", "process.mg5", "madgraph.mg5", "expected.json"
PYTHIA, DELPHES, ANALYSIS, MADANALYSIS = "pythia.cmnd", "delphes.tcl", "analysis.json", "analysis.ma5"
MODELS = "models"

EVENTS = {"madgraph": "events.lhe.gz", "pythia": "events.hepmc", "delphes": "delphes.root"}
ENGINE_AT = {"parton": "madgraph", "hadron": "pythia", "detector": "delphes"}
