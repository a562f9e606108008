"""The names of a point's decks, and of what its stages leave in its run folder."""

STANDALONE, PROCESS, MADGRAPH, EXPECTED = "standalone.mg5", "process.mg5", "madgraph.mg5", "expected.json"
PYTHIA, DELPHES, ANALYSIS, MADANALYSIS = "pythia.cmnd", "delphes.tcl", "analysis.json", "analysis.ma5"
MODELS = "models"
CUT_FLOW, HISTOGRAMS, SUMS = "cut_flow.csv", "histograms.csv", "sums.json"

EVENTS = {"madgraph": "events.lhe.gz", "pythia": "events.hepmc", "delphes": "delphes.root"}
ENGINE_AT = {"parton": "madgraph", "hadron": "pythia", "detector": "delphes"}
