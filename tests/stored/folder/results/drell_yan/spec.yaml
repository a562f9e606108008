# Edit freely: Deckwright replans from this file and never overwrites your changes.
format: 1
domain: collider
output: drell_yan
model: sm
multiparticles: {}
processes: [p p > e+ e-]
beams:
  particles: [p, p]
  energies_gev: [6500.0, 6500.0]
events: 100
seed: 544574355
cuts: []
default_cuts: true
cut_decays: false
param_card: null
parameters: {}
scale: {dynamic: default, factor: 1.0, renormalisation_gev: null, factorisation_gev: null}
pythia: false
delphes: null
stream: null
shard_events: 10000
analysis:
  backend: builtin
  cuts: []
  histograms:
  - variable: mass
    objects: ['electron[1]', 'electron[2]']
    bins: 12
    low: 60.0
    high: 120.0
    log_y: false
  luminosity_ifb: null
  jet_radius: 0.4
  invisible: []
scan: null
