# Named sources. Each lists what it `emits`, by particle; the first is what the name alone means.
#   lines      [MeV, particles per decay]. Photons are gamma rays, X-rays above 20 keV and annihilation photons.
#              Close X-ray lines are merged, and lines under about 0.3% a decay are left out.
#   watt       the spectrum exp(-E/a) sinh(sqrt(b E)), with a in MeV and b in 1/MeV
#   per_decay  the yield of a continuous spectrum. Without it, the source has no activity.
#   omits      what the source also emits, and the deck does not
# The lines' summed yield is within 2% of ICRP Publication 107's, and their summed energy within 1.1%.
entries:
  Cs-137:
    names: [cs-137, cs137, 137cs, caesium-137, cesium-137, caesium 137, cesium 137]
    omits: beta particles and conversion electrons
    emits:
      photon: {lines: [[0.031817, 0.0199], [0.032194, 0.0366], [0.0366, 0.0134], [0.661657, 0.851]]}
  Co-60:
    names: [co-60, co60, 60co, cobalt-60, cobalt 60]
    omits: beta particles
    emits:
      photon: {lines: [[1.173228, 0.9985], [1.332492, 0.9998]]}
  Am-241:
    names: [am-241, am241, 241am, americium-241, americium 241]
    omits: X-rays and conversion electrons
    emits:
      photon: {lines: [[0.026345, 0.024], [0.059541, 0.359]]}
      alpha: {lines: [[5.388, 0.016], [5.44286, 0.131], [5.48556, 0.848], [5.5445, 0.0035]]}
  Na-22:
    names: [na-22, na22, 22na, sodium-22, sodium 22]
    omits: positrons, whose annihilation photons start at the source instead
    emits:
      photon: {lines: [[0.510999, 1.798], [1.274537, 0.9994]]}
  Cf-252:
    names: [cf-252, cf252, 252cf, californium-252, californium 252]
    omits: fission photons, fission fragments and alpha particles
    emits:
      neutron: {watt: {a: 1.025, b: 2.926}, per_decay: 0.1164}
  U-235 fission:
    names: [u-235 fission, u235 fission, uranium-235 fission, fission spectrum, fission-spectrum, watt spectrum,
            watt fission spectrum, u-235 fission spectrum]
    omits: fission photons and delayed neutrons
    emits:
      neutron: {watt: {a: 0.988, b: 2.249}}
  F-18:
    names: [f-18, f18, 18f, fluorine-18, fluorine 18]
    omits: positrons, whose annihilation photons start at the source instead
    emits:
      photon: {lines: [[0.510999, 1.935]]}
  Na-24:
    names: [na-24, na24, 24na, sodium-24, sodium 24]
    omits: beta particles
    emits:
      photon: {lines: [[1.36863, 1.0], [2.75403, 0.999]]}
  K-40:
    names: [k-40, k40, potassium-40, potassium 40]
    omits: beta particles
    emits:
      photon: {lines: [[1.46082, 0.1066]]}
  Mn-54:
    names: [mn-54, mn54, 54mn, manganese-54, manganese 54]
    omits: X-rays below 20 keV
    emits:
      photon: {lines: [[0.834848, 0.9998]]}
  Co-57:
    names: [co-57, co57, 57co, cobalt-57, cobalt 57]
    omits: the 14 keV line and X-rays below 20 keV
    emits:
      photon: {lines: [[0.122061, 0.856], [0.136474, 0.1068]]}
  Zn-65:
    names: [zn-65, zn65, 65zn, zinc-65, zinc 65]
    omits: positrons, whose annihilation photons start at the source instead
    emits:
      photon: {lines: [[0.510999, 0.028], [1.11554, 0.502]]}
  Y-88:
    names: [y-88, y88, 88y, yttrium-88, yttrium 88]
    omits: X-rays below 20 keV
    emits:
      photon: {lines: [[0.510999, 0.0042], [0.898042, 0.937], [1.83606, 0.992], [2.734, 0.0071]]}
  Tc-99m:
    names: [tc-99m, tc99m, 99mtc, technetium-99m, technetium 99m]
    omits: conversion electrons and X-rays below 20 keV
    emits:
      photon: {lines: [[0.0206, 0.0099], [0.140511, 0.89]]}
  I-125:
    names: [i-125, i125, 125i, iodine-125, iodine 125]
    omits: conversion and Auger electrons
    emits:
      photon: {lines: [[0.0272, 0.405], [0.02747, 0.754], [0.03098, 0.204], [0.0317, 0.043], [0.035492, 0.0668]]}
  I-131:
    names: [i-131, i131, 131i, iodine-131, iodine 131]
    omits: beta particles
    emits:
      photon:
        lines: [[0.0297, 0.04], [0.0336, 0.0072], [0.080185, 0.0262], [0.284305, 0.0614], [0.364489, 0.815],
                [0.503004, 0.0036], [0.636989, 0.0717], [0.722911, 0.0177]]
  Ba-133:
    names: [ba-133, ba133, 133ba, barium-133, barium 133]
    omits: conversion electrons
    emits:
      photon:
        lines: [[0.03062, 0.345], [0.03098, 0.638], [0.035, 0.178], [0.0358, 0.041], [0.053163, 0.022],
                [0.079614, 0.0262], [0.080997, 0.335], [0.160611, 0.0064], [0.223237, 0.0045], [0.2764, 0.0716],
                [0.302851, 0.1833], [0.356013, 0.6205], [0.383848, 0.0894]]
  Ir-192:
    names: [ir-192, ir192, 192ir, iridium-192, iridium 192]
    omits: beta particles
    emits:
      photon:
        lines: [[0.0626, 0.0337], [0.0664, 0.0726], [0.0715, 0.0068], [0.0761, 0.017], [0.201311, 0.0047],
                [0.205794, 0.0334], [0.295957, 0.2872], [0.308455, 0.2968], [0.316506, 0.828], [0.374485, 0.0073],
                [0.416469, 0.0067], [0.468069, 0.4781], [0.484575, 0.0319], [0.48906, 0.0044], [0.588581, 0.0452],
                [0.604411, 0.082], [0.612462, 0.0534], [0.884537, 0.0029]]
  Po-210:
    names: [po-210, po210, 210po, polonium-210, polonium 210]
    omits: one gamma ray in 100,000 decays
    emits:
      alpha: {lines: [[5.3044, 1.0]]}
