# Rough costs for the estimate at approval. They are those of top pairs at 13 TeV; lighter events cost less.
# stage: [CPU seconds to start, CPU seconds an event, bytes an event]
stages:
  madgraph: [3, 0.0008, 130]
  merge: [0.5, 0.00003, 130]
  pythia: [1, 0.016, 280000]
  delphes: [2, 0.018, 93000]
  stream: [2, 0.03, 2600]
# For each bulky branch that a stream keeps.
branch_bytes: {Particle: 60000, Track: 5000, Tower: 5000}
# CPU seconds an event, by level.
analyse: {parton: 0.0002, hadron: 0.009, detector: 0.0007}
verify: {parton: 0.00002, hadron: 0.0007, detector: 0}
# MadGraph's time is multiplied by these, for each particle of the hard process past two and for each decay.
per_leg: 5
per_decay: 1.4
