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

# Kinds that are read from the generator's record at every level, as `pdgN` is.
generator_level: [neutrino, top, w, z, higgs]

# What escapes a detector if it is stable: neutrinos, the graviton, the PDG's dark-matter numbers, sneutrinos,
# neutralinos and the gravitino. An analysis adds those of other models under `invisible`.
invisible: [12, 14, 16, 18, 39, 51, 52, 53, 1000012, 1000014, 1000016, 1000022, 1000023, 1000025, 1000035, 1000039]

# The least pT in GeV of objects built from a showered event. A lower cut in the analysis lowers it.
hadron_level_pt: {jet: 20, photon: 10}
b_hadron_pt: 5

# What default plots look for once a shower has decayed a particle. `pdg` stands for any other heavy particle.
seen_as:
  top: [jet, bjet, lepton, met]
  w: [lepton, jet, met]
  z: [lepton, lepton, jet]
  higgs: [bjet, bjet, jet]
  pdg: [jet, lepton, met]

# Default binning: a fixed `range`, or a `reach` in units of the process's energy scale, which ends at the
# `limit`, the share of √s that the variable cannot exceed. Angles go past π, where back-to-back pairs lie.
binning:
  least_scale_gev: 70
  pt: {reach: 2.5, limit: 0.5}
  met: {reach: 2, limit: 0.5}
  energy: {reach: 6, limit: 1}
  ht: {reach: 6, limit: 1}
  mass: {reach: 2.5, limit: 1}
  eta: {range: [-5, 5], bins: 40}
  abs_eta: {range: [0, 5], bins: 25}
  rapidity: {range: [-5, 5], bins: 40}
  phi: {range: [-3.2, 3.2], bins: 32}
  delta_r: {range: [0, 7], bins: 35}
  delta_phi: {range: [0, 3.2], bins: 32}
  count: {range: [-0.5, 10.5], bins: 11}

# MadAnalysis's names for the variables.
madanalysis:
  {pt: PT, eta: ETA, abs_eta: ABSETA, rapidity: "Y", phi: PHI, energy: E, mass: M, delta_r: DELTAR,
   delta_phi: DPHI_0_PI, count: "N", met: MET, ht: THT}
