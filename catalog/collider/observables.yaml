# Kinds of object. `positive` lists the PDG numbers of the positively charged members; kinds that cannot be
# selected by charge have `ids`. At every level, b jets are jets too.
objects:
  jet: {noun: jet, ids: [1, 2, 3, 4, 5, 21]}
  bjet: {noun: b jet, ids: [5]}
  lepton: {noun: lepton, positive: [-11, -13]}
  electron: {noun: electron, positive: [-11]}
  muon: {noun: muon, positive: [-13]}
  tau: {noun: tau, positive: [-15]}
  photon: {noun: photon, ids: [22]}
  neutrino: {noun: neutrino, ids: [12, 14, 16]}
  top: {noun: top, positive: [6]}
  w: {noun: W, positive: [24]}
  z: {noun: Z, ids: [23]}
  higgs: {noun: Higgs, ids: [25]}

# `objects` is the fewest and the most that a variable takes.
variables:
  pt: {symbol: pT, unit: GeV, objects: [1, 6]}
  eta: {symbol: η, unit: "", objects: [1, 6]}
  abs_eta: {symbol: "|η|", unit: "", objects: [1, 6]}
  rapidity: {symbol: "y", unit: "", objects: [1, 6]}
  phi: {symbol: φ, unit: "", objects: [1, 6]}
  energy: {symbol: E, unit: GeV, objects: [1, 6]}
  mass: {symbol: m, unit: GeV, objects: [1, 6]}
  delta_r: {symbol: ΔR, unit: "", objects: [2, 2]}
  delta_phi: {symbol: "|Δφ|", unit: "", objects: [2, 2]}
  count: {symbol: "N", unit: "", objects: [1, 1]}
  met: {symbol: MET, unit: GeV, objects: [0, 0]}
  ht: {symbol: HT, unit: GeV, objects: [0, 0]}
