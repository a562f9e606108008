# MadGraph's run card, as of 3.5.7.

# Its classes of particle. Charged leptons include taus, and a b quark is a jet only with `maxjetflavor = 5`.
classes:
  j: {object: jet, ids: [1, 2, 3, 4, 21]}
  b: {object: bjet, ids: [5]}
  l: {object: lepton, ids: [11, 13, 15]}
  a: {object: photon, ids: [22]}
neutrinos: [12, 14, 16]

# variable: classes: [key of the lower bound, key of the upper bound]
cuts:
  pt: {j: [ptj, ptjmax], b: [ptb, ptbmax], l: [ptl, ptlmax], a: [pta, ptamax]}
  energy: {j: [ej, ejmax], b: [eb, ebmax], l: [el, elmax], a: [ea, eamax]}
  abs_eta: {j: [etajmin, etaj], b: [etabmin, etab], l: [etalmin, etal], a: [etaamin, etaa]}
  delta_r: {jj: [drjj, drjjmax], bb: [drbb, drbbmax], ll: [drll, drllmax], aa: [draa, draamax],
            bj: [drbj, drbjmax], aj: [draj, drajmax], jl: [drjl, drjlmax], ab: [drab, drabmax],
            bl: [drbl, drblmax], al: [dral, dralmax]}
  mass: {jj: [mmjj, mmjjmax], bb: [mmbb, mmbbmax], aa: [mmaa, mmaamax], ll: [mmll, mmllmax]}
  met: {"": [misset, missetmax]}
# For a heavy particle, by PDG number. The card's η of such a particle is its rapidity, so it is not offered.
heavy_cuts:
  pt: [pt_min_pdg, pt_max_pdg]
  mass: [mxx_min_pdg, null]

default_cuts: {ptj: 20, pta: 10, ptl: 10, etaj: 5, etaa: 2.5, etal: 2.5,
               drjj: 0.4, drll: 0.4, draa: 0.4, draj: 0.4, drjl: 0.4, dral: 0.4}

beams: {p: 1, p~: -1, e-: 0, e+: 0, mu-: 0, mu+: 0}
beam_ids: {p: 2212, p~: -2212, e-: 11, e+: -11, mu-: 13, mu+: -13}
dynamic_scales: {transverse_energy: 1, ht: 2, half_ht: 3, sqrt_shat: 4}

# `output NAME` takes these for a format.
output_formats: [madevent, standalone, standalone_msP, standalone_msF, matrix, standalone_rw, madweight,
                 standalone_cpp, pythia8, aloha, matchbox_cpp, matchbox, auto]
