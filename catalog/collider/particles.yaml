# Particles as requests name them.
#   labels   MadGraph's; two of them if the word leaves the charge open
#   object   what cuts and plots call it
#   heavy    it can decay in a chain, and have its mass set
words:
  top: {labels: [t, t~], object: top, heavy: true}
  top_only: {labels: [t], object: top+, heavy: true}
  antitop: {labels: [t~], object: top-, heavy: true}
  bottom: {labels: [b, b~], object: bjet}
  bottom_only: {labels: [b], object: bjet}
  antibottom: {labels: [b~], object: bjet}
  charm: {labels: [c, c~], object: pdg4}
  charm_only: {labels: [c], object: pdg4+}
  anticharm: {labels: [c~], object: pdg4-}
  jet: {labels: [j], object: jet}
  gluon: {labels: [g], object: pdg21}
  photon: {labels: [a], object: photon}
  z: {labels: [z], object: z, heavy: true}
  w: {labels: [w+, w-], object: w, heavy: true}
  w_plus: {labels: [w+], object: w+, heavy: true}
  w_minus: {labels: [w-], object: w-, heavy: true}
  higgs: {labels: [h], object: higgs, heavy: true}
  electron: {labels: [e+, e-], object: electron}
  e_minus: {labels: [e-], object: electron-}
  e_plus: {labels: [e+], object: electron+}
  muon: {labels: [mu+, mu-], object: muon}
  mu_minus: {labels: [mu-], object: muon-}
  mu_plus: {labels: [mu+], object: muon+}
  tau: {labels: [ta+, ta-], object: tau}
  lepton: {labels: [l+, l-], object: lepton}
  tau_minus: {labels: [ta-], object: tau-}
  tau_plus: {labels: [ta+], object: tau+}
  l_minus: {labels: [l-], object: lepton-}
  l_plus: {labels: [l+], object: lepton+}
  neutrino: {labels: [vl, vl~], object: neutrino}
  electron_neutrino: {labels: [ve, ve~], object: pdg12}
  muon_neutrino: {labels: [vm, vm~], object: pdg14}
  tau_neutrino: {labels: [vt, vt~], object: pdg16}
  second_neutralino: {labels: [n2], object: pdg1000023, heavy: true}
  proton: {labels: [p], object: pdg2212}
  antiproton: {labels: [p~], object: pdg2212-}
  chargino: {labels: [x1+, x1-], object: pdg1000024, heavy: true}
  neutralino: {labels: [n1], object: pdg1000022, heavy: true}
  gluino: {labels: [go], object: pdg1000021, heavy: true}
  stop_squark: {labels: [t1, t1~], object: pdg1000006, heavy: true}
  third_neutralino: {labels: [n3], object: pdg1000025, heavy: true}
  fourth_neutralino: {labels: [n4], object: pdg1000035, heavy: true}
  second_chargino: {labels: [x2+, x2-], object: pdg1000037, heavy: true}
  second_stop: {labels: [t2, t2~], object: pdg2000006, heavy: true}
  sbottom: {labels: [b1, b1~], object: pdg1000005, heavy: true}
  second_sbottom: {labels: [b2, b2~], object: pdg2000005, heavy: true}
  stau: {labels: [ta1+, ta1-], object: pdg1000015, heavy: true}
  second_stau: {labels: [ta2+, ta2-], object: pdg2000015, heavy: true}
  left_selectron: {labels: [el+, el-], object: pdg1000011, heavy: true}
  right_selectron: {labels: [er+, er-], object: pdg2000011, heavy: true}
  left_smuon: {labels: [mul+, mul-], object: pdg1000013, heavy: true}
  right_smuon: {labels: [mur+, mur-], object: pdg2000013, heavy: true}
  second_higgs: {labels: [h2], object: pdg35, heavy: true}
  pseudoscalar_higgs: {labels: [h3], object: pdg36, heavy: true}
  charged_higgs: {labels: [h+, h-], object: pdg37, heavy: true}

# A word for several particles means the one that a formula has.
families:
  neutralino: [neutralino, second_neutralino, third_neutralino, fourth_neutralino]
  chargino: [chargino, second_chargino]
  stop: [stop_squark, second_stop]
  sbottom: [sbottom, second_sbottom]
  squark: [stop_squark, second_stop, sbottom, second_sbottom]
  stau: [stau, second_stau]
  selectron: [left_selectron, right_selectron]
  smuon: [left_smuon, right_smuon]
  slepton: [left_selectron, right_selectron, left_smuon, right_smuon, stau, second_stau]
  higgs: [higgs, second_higgs, pseudoscalar_higgs, charged_higgs]

# Where the first is named, the second word narrows to the third.
opposites: {antitop: [top, top_only], antibottom: [bottom, bottom_only], anticharm: [charm, charm_only],
            e_plus: [electron, e_minus], mu_plus: [muon, mu_minus]}

# Words that can name a beam, and the collider meant when only that one is named.
beams: {proton: p, antiproton: p~, electron: e-, e_minus: e-, e_plus: e+, muon: mu-, mu_minus: mu-, mu_plus: mu+}
colliders: {p: p p, e-: e+ e-, mu-: mu+ mu-}

# The neutrino that goes with a charged lepton.
neutrinos: {e+: ve, e-: ve~, mu+: vm, mu-: vm~, ta+: vt, ta-: vt~, l+: vl, l-: vl~}

modes:
  leptonic: {z: z > l+ l-, w+: w+ > l+ vl, w-: w- > l- vl~}
  hadronic: {z: z > quark quark, w+: w+ > j j, w-: w- > j j}
  invisible: {z: z > vl vl~}
# What each may be said to decay to, which tells whose decay "WH to bb" is.
products:
  top: [lepton, electron, muon, tau, neutrino, jet]
  w: [lepton, electron, muon, tau, neutrino, pdg12, pdg14, pdg16, jet]
  z: [lepton, electron, muon, tau, neutrino, pdg12, pdg14, pdg16, jet, bjet, pdg4]
  higgs: [muon, tau, photon, bjet, pdg4, pdg21, w, z]
# The decays that `pp → ZH → μμ bb` can mean.
two_body:
  z: [e+ e-, mu+ mu-, ta+ ta-, l+ l-, vl vl~, ve ve~, vm vm~, vt vt~, j j, b b~, c c~]
  w+: [e+ ve, mu+ vm, ta+ vt, l+ vl, j j]
  w-: [e- ve~, mu- vm~, ta- vt~, l- vl~, j j]
  h: [b b~, a a, ta+ ta-, w+ w-, z z]
# A mode reaches these through their W.
first_steps: {t: t > w+ b, t~: t~ > w- b~}
# Defined when a process uses them. MadGraph's own jet leaves out the b quark.
multiparticles:
  quark: [u, c, d, s, b, u~, c~, d~, s~, b~]

# Other spellings inside process syntax, and the labels that may be run together (`pp > ZH`, `e+e- > tt~`).
spellings: {top: t, antitop: t~, tbar: t~, bbar: b~, ubar: u~, dbar: d~, cbar: c~, sbar: s~, pbar: p~, gamma: a,
            photon: a, higgs: h, jet: j, tau+: ta+, tau-: ta-, tt: t t~, ttbar: t t~, ttx: t t~, bb: b b~,
            bbbar: b b~, ee: e+ e-, mumu: mu+ mu-, tautau: ta+ ta-, ll: l+ l-, ww: w+ w-, nunu: vl vl~,
            nunu~: vl vl~, nu_e: ve, nu_e~: ve~, nu_mu: vm, nu_mu~: vm~, nu_tau: vt, nu_tau~: vt~, aa: a a,
            cc~: c c~, ccbar: c c~, uu~: u u~, uubar: u u~, dd~: d d~, ddbar: d d~, ss~: s s~, ssbar: s s~,
            gluino: go, nu_l: vl, nu_l~: vl~, nubar: nu~, nu: nu, nu~: nu~,
            pp: p p, pp~: p p~, ppbar: p p~, z0: z, x1±: x1, w±: w, l±: l, e±: e, mu±: mu, tau±: tau, wz: w z, zw: z w, wh: w h,
            hw: h w, wj: w j, wgamma: w a, wbb: w b b~, ttw: t t~ w, tt~w: t t~ w, ttbarw: t t~ w, enu: e nu,
            munu: mu nu, taunu: tau nu, lnu: l nu, 2e: e+ e-, 2mu: mu+ mu-, 4e: e+ e- e+ e-,
            4mu: mu+ mu- mu+ mu-, 2j: j j, 3j: j j j, 4j: j j j j, 2gamma: a a, 3gamma: a a a}
open_labels: {x1: [x1+, x1-], w: [w+, w-], e: [e+, e-], mu: [mu+, mu-], tau: [ta+, ta-], l: [l+, l-], nu: [vl, vl~], nu~: [vl~]}
run_together: [t, t~, b, b~, z, h, j, g, w+, w-, e+, e-, mu+, mu-, ta+, ta-, l+, l-, x1+, x1-]

# Energies that name a hadron collider, so that "13 TeV top pairs" is not read as a mass.
hadron_collider_energies_gev: [1800, 1960, 5020, 7000, 8000, 13000, 13600, 14000, 27000, 100000]
# Those of their beams, so that "protons at 6.5 TeV" is asked about.
beam_energies_gev: [980, 3500, 4000, 6500, 6800]
# Those that no collider has had in one beam, so that "13 TeV proton beams" is asked about.
only_collision_energies_gev: [1800, 1960, 5020, 8000, 13000, 13600, 14000, 27000, 100000]
