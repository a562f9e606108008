# The settings and their defaults. A working folder's own config/config.yaml needs only those that differ.
format: 1

study: null # narrow the workflow to one study
approve: false # approve every study that is ready
default_events: 10000
default_histories: 10000
# MadGraph looks for diagrams before approval. With `first_job`, planning needs no engine.
diagram_check: before_approval
timeout_minutes: 720 # for each program that is started
local_seconds: 10 # on a cluster, a job with an estimate below this stays on the submit host

limits:
  request_bytes: 20000
  points: 500 # of a scan
  events: 1000000 # this and the next count all the points of a study together
  histories: 1000000000
  deck_bytes: 100000000 # a PHITS deck with its includes
  include_depth: 8
  tally_bins: 10000000

# Your own installations. MadGraph, Pythia8, Delphes and Geant4 install themselves where these are null.
engines:
  madgraph: null # a folder with bin/mg5_aMC
  pythia: null # a prefix with Pythia8 and HepMC3 in include/ and lib/
  delphes: null # a folder with cards/, and DelphesHepMC2 in it or in its bin/
  madanalysis: null # a folder with bin/ma5; PATH is searched too
  phits: null # the install folder, its launcher or an executable; PHITSPATH and PATH are searched too
  geant4: null # a prefix with bin/geant4-config
