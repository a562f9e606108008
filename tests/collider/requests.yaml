# Model-labelled requests. A ready one lists all that differs from 10,000 top pairs in pp at 13 TeV.
ready:
  top pairs at 13 TeV for the significance estimate: {}
  top pairs at 13 TeV, 500 events, seed 7 to match our previous sample: {events: 500, seed: 7}
  top pairs at 13 TeV, save as toy, so I don't mix it up with the real one: {output: toy}
  a pair of top and antitop at 13 TeV: {}
  top pairs at 13 TeV: {}
  ? Simulate top pairs at 13 TeV with 1000 events. Run Pythia8 and Delphes, plot the leading jet pT and the missing energy, and save it as ttbar_13tev.
  : {events: 1000, pythia: true, delphes: CMS, histograms: [pT(leading jet), MET], output: ttbar_13tev}
  'Make $pp\to t\bar{t}$ at $\sqrt{s}=14\,\mathrm{TeV}$, 20,000 events': {energies: [7000, 7000], events: 20000}
  p p > e+ e- with 6500 GeV per beam, five thousand events, seed 42: {processes: p p > e+ e-, events: 5000, seed: 42}
  pp → μ⁺μ⁻ at √s = 13 TeV, 2k events: {processes: p p > mu+ mu-, events: 2000}
  Hi! Could you generate 500 top pair events at 13 TeV for my thesis? Shower them but skip Delphes. Thanks!: {events: 500, pythia: true}
  "process: p p > z j\nenergy: 13 TeV\nevents: 1000\nseed: 7\nshower: Pythia8\ndetector: no": {processes: p p > z j, events: 1000, seed: 7, pythia: true}
  "import model sm\ngenerate p p > t t~\noutput TTbar\nlaunch\nshower=Pythia8\nmadspin=OFF\nset nevents 500\nset ebeam1 6500\nset ebeam2 6500\ndone": {output: TTbar, events: 500, pythia: true}

  top pairs at 13 TeV, output TTbar: {output: TTbar}
  top pairs at 13 TeV, output HepMC: {pythia: true}
  top pairs at 13 TeV, stream Pythia into Delphes: {pythia: true, delphes: CMS, stream: true}
  top pairs at 13 TeV through Pythia and Delphes, streamed: {pythia: true, delphes: CMS, stream: true}
  top pairs at 13 TeV with Delphes. Do not keep the HepMC file.: {pythia: true, delphes: CMS, stream: true}
  top pairs at 13 TeV with Delphes, and drop the bulky branches: {pythia: true, delphes: CMS, stream: true}
  top pairs at 13 TeV with Delphes, no streaming: {pythia: true, delphes: CMS, stream: false}
  top pairs at 13 TeV with Delphes, keep the HepMC file: {pythia: true, delphes: CMS, stream: false}
  top pairs at 13 TeV with Delphes. Keep the full Delphes output.: {pythia: true, delphes: CMS, stream: false}

  "generate p p > t t~\n# add process p p > z\nset ebeam1 1000 # GeV\nset ebeam2 1000\nset lpp2 -1\nset ptjmax -1": {beams: p p~, energies: [1000, 1000]}
  "p p > e+ e-\n6500 = ebeam1 ! beam 1 total energy\n6500 = ebeam2\n25.0 = ptl ! minimum pt": {processes: p p > e+ e-, cuts: [pT(lepton) ≥ 25 GeV]}

  # Processes
  ZH at 13 TeV, both decaying to b quarks: {processes: "p p > z h, z > b b~, h > b b~"}
  ZH at 13 TeV. The Z should decay to muons. Leave the Higgs undecayed.: {processes: "p p > z h, z > mu+ mu-"}
  ttbar at 13 TeV, the top decays leptonically and the antitop hadronically: {processes: "p p > t t~, (t > w+ b, w+ > l+ vl), (t~ > w- b~, w- > j j)"}
  p p > t t~, t > w+ b, w+ > l+ vl at 13 TeV: {processes: "p p > t t~, (t > w+ b, w+ > l+ vl)"}
  "define l = e+ mu+ e- mu-\ngenerate p p > l l / z QED=2\nadd process p p > ta+ ta-\n13 TeV": {processes: p p > l l / z QED=2 + p p > ta+ ta-, multiparticles: {l: [e+, mu+, e-, mu-]}}
  p p > z > e+ e- at 13 TeV: {processes: p p > z > e+ e-}
  p p > e+ e- $ z at 13 TeV: {processes: p p > e+ e- $ z}
  p p > e+ e- at 13 TeV, excluding the photon: {processes: p p > e+ e- / a}
  p p > t t~ and p p > t t~ j at 13 TeV: {processes: p p > t t~ + p p > t t~ j}
  Z → μμ at 13 TeV: {processes: "p p > z, z > mu+ mu-"}
  two jets and a photon at 13 TeV: {processes: p p > j j a}
  Four tops at 13 TeV: {processes: p p > t t~ t t~}
  ttH at 13 TeV: {processes: p p > t t~ h}
  VBF Higgs at 13 TeV: {processes: p p > h j j $$ w+ w- z QCD=0}
  Drell-Yan to muons at 13 TeV: {processes: p p > mu+ mu-}
  Z boson decaying to muons plus one jet at 13 TeV: {processes: "p p > z j, z > mu+ mu-"}
  W production at 13 TeV, decaying to an electron and a neutrino: {processes: "p p > w+, w+ > e+ ve + p p > w-, w- > e- ve~"}
  WW at 13 TeV with both W bosons decaying leptonically: {processes: "p p > w+ w-, w+ > l+ vl, w- > l- vl~"}
  semileptonic ttbar at 13 TeV: {processes: "p p > t t~, (t > w+ b, w+ > l+ vl), (t~ > w- b~, w- > j j) + p p > t t~, (t > w+ b, w+ > j j), (t~ > w- b~, w- > l- vl~)"}

  p p > e+ e- / a at 13 TeV, no default cuts: {processes: p p > e+ e- / a, default_cuts: false}
  p p > z h, z > b b~, h > ta+ ta- and p p > z h, z > ta+ ta-, h > b b~ at 13 TeV: {processes: "p p > z h, z > b b~, h > ta+ ta- + p p > z h, z > ta+ ta-, h > b b~"}
  p p > z, z > e+ e-, z > mu+ mu- at 13 TeV, muon pT > 30 GeV: {processes: "p p > z, z > e+ e-, z > mu+ mu-", selection: [pT(muon) ≥ 30 GeV]}

  # Beams
  top pairs with beams of 7 TeV each: {energies: [7000, 7000]}
  WW at 13 TeV both decaying leptonically: {processes: "p p > w+ w-, w+ > l+ vl, w- > l- vl~"}
  ZH in e+e- at 240 GeV: {processes: e+ e- > z h, beams: e+ e-, energies: [120, 120]}
  collide muons at 3 TeV to make top pairs: {processes: mu+ mu- > t t~, beams: mu+ mu-, energies: [1500, 1500]}
  e+ e- > z, z > mu+ mu- at the Z pole: {processes: "e+ e- > z, z > mu+ mu-", beams: e+ e-, energies: [45.594, 45.594]}
  e+ e- > a a at 200 GeV, no default cuts, photon |eta| < 2: {processes: e+ e- > a a, beams: e+ e-, energies: [100, 100], default_cuts: false, cuts: ["|η|(photon) ≤ 2"]}
  top pairs at the Tevatron at 1.96 TeV: {processes: p p~ > t t~, beams: p p~, energies: [980, 980]}
  proton-antiproton collisions at 1.96 TeV, p p > t t~: {beams: p p~, energies: [980, 980]}
  top pairs from a 7 TeV proton beam against a 4 TeV proton beam: {energies: [7000, 4000]}
  top pairs at a 3 TeV muon collider: {processes: mu+ mu- > t t~, beams: mu+ mu-, energies: [1500, 1500]}
  e+e- -> ZH at 240 GeV: {processes: e+ e- > z h, beams: e+ e-, energies: [120, 120]}
  muon pairs with a 7 GeV electron beam on a 4 GeV positron beam, no cuts: {processes: e+ e- > mu+ mu-, beams: e+ e-, energies: [4, 7], default_cuts: false}
  ZH at 250 GeV at the ILC, with the Z decaying to muons and the Higgs to b quarks: {processes: "e+ e- > z h, z > mu+ mu-, h > b b~", beams: e+ e-, energies: [125, 125]}

  # Models, parameters and scales
  top pairs at 13 TeV with a top mass of 175 GeV: {parameters: {MT: 175}}
  p p > t t~ at 13 TeV, set mass 6 180, top width 1.6 GeV: {parameters: {MT: 180, WT: 1.6}}
  a 130 GeV Higgs via gluon fusion at 13 TeV decaying to two photons: {processes: "g g > h, h > a a", model: sm+hgg_plugin, parameters: {MH: 130}}
  p p > h j at 13 TeV in the SM with the effective Higgs-gluon coupling: {processes: p p > h j, model: sm+hgg_plugin}
  chargino pairs in the MSSM at 13 TeV, chargino mass 300 GeV: {processes: p p > x1+ x1-, model: MSSM_SLHA2, parameters: {Mch1: 300}}
  top pairs at 13 TeV, dynamical scale HT/2: {scale: {dynamic: half_ht}}
  top pairs at 13 TeV with the scale set to the top mass: {scale: {renormalisation_gev: 173, factorisation_gev: 173}}
  top pairs at 13 TeV, renormalisation scale 100 GeV: {scale: {renormalisation_gev: 100}}

  # Cuts and plots
  ttbar at 13 TeV with Delphes, plot the number of jets with pT > 30 GeV: {pythia: true, delphes: CMS, selection: [pT(jet) ≥ 30 GeV], histograms: [N(jet)]}
  p p > e+ e- j at 13 TeV, pT > 30 GeV for leptons and jets: {processes: p p > e+ e- j, cuts: [pT(lepton) ≥ 30 GeV, pT(jet) ≥ 30 GeV]}
  p p > e+ e- j at 13 TeV, leptons and jets with pT > 30 GeV: {processes: p p > e+ e- j, cuts: [pT(lepton) ≥ 30 GeV, pT(jet) ≥ 30 GeV]}
  "p p > z j at 13 TeV. Analysis: jet pT > 50 GeV": {processes: p p > z j, selection: [pT(jet) ≥ 50 GeV]}
  p p > e+ e- at 13 TeV, plot the electron pT and the positron pT: {processes: p p > e+ e-, histograms: [pT(electron-), pT(electron+)]}
  p p > w+ j j at 13 TeV, jets with pT > 40 GeV and |η| < 2.5: {processes: p p > w+ j j, cuts: [pT(jet) ≥ 40 GeV, "|η|(jet) ≤ 2.5"]}
  p p > z, z > e+ e- at 13 TeV with ptl = 30: {processes: "p p > z, z > e+ e-", cuts: [pT(lepton) ≥ 30 GeV], cut_decays: true}
  p p > e+ e- at 13 TeV with 60 < mll < 120 GeV: {processes: p p > e+ e-, cuts: ["60 ≤ m(leading lepton, second lepton) ≤ 120 GeV"]}
  p p > e+ ve at 13 TeV, MET above 25 GeV: {processes: p p > e+ ve, cuts: [MET ≥ 25 GeV]}
  "p p > e+ ve mu- vm~ at 13 TeV, plot ΔR(e, μ)": {processes: p p > e+ ve mu- vm~, histograms: ["ΔR(leading electron, leading muon)"]}
  p p > j a at 13 TeV, deltaR(jet, photon) > 0.7: {processes: p p > j a, cuts: ["ΔR(jet, photon) ≥ 0.7"]}
  top pairs with pT > 200 GeV at 13 TeV: {cuts: [pT(top) ≥ 200 GeV]}
  p p > e+ e- mu+ mu- at 13 TeV, muon pT > 20 GeV: {processes: p p > e+ e- mu+ mu-, selection: [pT(muon) ≥ 20 GeV]}
  ? top pairs at 13 TeV with the ATLAS card. Require at least 4 jets with pT > 30 GeV and more than one b-tagged jet. Plot HT and the jet multiplicity at 139 fb^-1.
  : {pythia: true, delphes: ATLAS, selection: [N(jet) ≥ 4, pT(jet) ≥ 30 GeV, N(b jet) ≥ 2], histograms: [HT, N(jet)], luminosity_ifb: 139}
  ? p p > mu+ mu- at 13 TeV. Plot the pT and eta of the leading muon, and the ΔR between the two muons.
  : {processes: p p > mu+ mu-, histograms: [pT(leading muon), η(leading muon), "ΔR(leading muon, second muon)"]}
  top pairs at 13 TeV, create default plots: {histograms: [pT(leading top), "m(leading top+, leading top-)", η(top)]}
  p p > e+ e- j at 13 TeV, plot the jet pT for leading lepton pT > 50 GeV: {processes: p p > e+ e- j, selection: [pT(leading lepton) ≥ 50 GeV], histograms: [pT(jet)]}
  p p > e+ e- at 13 TeV, plot the dilepton mass up to 200 GeV: {processes: p p > e+ e-, histograms: ["m(leading lepton, second lepton)"]}
  p p > e+ e- at 13 TeV, Z mass between 80 and 100 GeV: {processes: p p > e+ e-, cuts: ["80 ≤ m(leading lepton, second lepton) ≤ 100 GeV"]}
  p p > j j at 13 TeV, require a jet with pT > 200 GeV: {processes: p p > j j, selection: [pT(leading jet) ≥ 200 GeV]}
  Z plus one jet with pT > 50 GeV at 13 TeV: {processes: p p > z j, cuts: [pT(jet) ≥ 50 GeV]}
  ? p p > e+ e- j at 13 TeV, jet pT > 30 GeV, lepton pT > 20 GeV, both with |eta| < 2
  : {processes: p p > e+ e- j, cuts: [pT(jet) ≥ 30 GeV, pT(lepton) ≥ 20 GeV, "|η|(jet) ≤ 2", "|η|(lepton) ≤ 2"]}
  p p > j j at 13 TeV, 1 < mjj < 2 TeV, |η(j)| < 4.5: {processes: p p > j j, cuts: ["1000 ≤ m(leading jet, second jet) ≤ 2000 GeV", "|η|(jet) ≤ 4.5"]}
  p p > z j at 13 TeV, plot the leading jet pT after Delphes: {processes: p p > z j, pythia: true, delphes: CMS, histograms: [pT(leading jet)]}
  ZZ to four muons at 13 TeV: {processes: "p p > z z, z > mu+ mu-"}
  top pairs in gluon-gluon collisions at 13 TeV: {processes: g g > t t~}
  top pairs with 7 TeV protons: {energies: [7000, 7000]}
  "Dear Sam, top pairs at 13 TeV with Delphes, ATLAS not CMS.\nThanks, Maria": {pythia: true, delphes: ATLAS}
  # A story around the request.
  We are preparing the background for our SUSY search. Please generate top pairs at 13 TeV.: {}
  ? I hear that four-top production is ridiculously rare. Let's do 13 TeV, 500 events should do the trick.
  : {processes: p p > t t~ t t~, events: 500}
  As part of a detector upgrade study, we require 5000 top pair events at 13 TeV.: {events: 5000}
  ? We need a source of muons. Generate 2000 Z to muons at 13 TeV, to test our trigger code.
  : {processes: 'p p > z, z > mu+ mu-', events: 2000}
  ? I wonder how a heavier Higgs would look. Bump its mass up to 150 GeV and run p p > z h at 13 TeV.
  : {processes: p p > z h, parameters: {MH: 150}}
  Top pairs at 13 TeV. No need to restate my request, and no tables.: {}
  # Charges left open, titles and bare final states.
  pp → W±H at 13 TeV: {processes: p p > w+ h + p p > w- h}
  W+jet at 13 TeV, W -> mu nu: {processes: 'p p > w+ j, w+ > mu+ vm + p p > w- j, w- > mu- vm~'}
  Z → ℓℓ + 1 jet at 13 TeV: {processes: 'p p > z j, z > l+ l-'}
  Z(ll)H(bb) at 13 TeV: {processes: 'p p > z h, z > l+ l-, h > b b~'}
  W + 2 jets at 13 TeV: {processes: p p > w+ j j + p p > w- j j}
  ZZ → 2e2μ at 13 TeV: {processes: 'p p > z z, z > e+ e-, z > mu+ mu-'}
  ZZγ at 13 TeV: {processes: p p > z z a}
  z a at 13 TeV: {processes: p p > z a}
  top pair Z at 13 TeV: {processes: p p > t t~ z}
  ? H → bb̄ via gluon fusion with the effective Hgg coupling, 13 TeV
  : {model: sm+hgg_plugin, processes: 'g g > h, h > b b~'}
  ? 'beams: e+ e- | energy per beam: 250 GeV | final state: Z H H'
  : {processes: e+ e- > z h h, beams: e+ e-, energies: [250, 250]}
  'Invisible Z plus jet: p p > z j, z > vl vl~, 13 TeV': {processes: 'p p > z j, z > vl vl~'}
  'Z to muons: p p > mu+ mu- at 13 TeV': {processes: p p > mu+ mu-}
  ? A Higgs and an electron neutrino pair in e+e- collisions at 365 GeV
  : {processes: e+ e- > h ve ve~, beams: e+ e-, energies: [182.5, 182.5]}
  # Whose energy it is.
  ? Top pairs; the beams are muons and antimuons, each with 1.5 TeV
  : {processes: mu+ mu- > t t~, beams: mu+ mu-, energies: [1500, 1500]}
  Top pairs, proton beams colliding at 13 TeV: {}
  Top pairs from 13 TeV protons: {}
  'ZH, beams: e+ e- at 250 GeV': {processes: e+ e- > z h, beams: e+ e-, energies: [125, 125]}
  ? e+ e- > mu+ mu- on the Z peak at 91.2 GeV, 10k ev
  : {processes: e+ e- > mu+ mu-, beams: e+ e-, energies: [45.6, 45.6]}
  # Cuts and plots.
  p p > j j, 13 TeV, pT > 100 GeV, HT: {processes: p p > j j, cuts: [pT(jet) ≥ 100 GeV], histograms: [HT]}
  ? p p > e+ e- at 13 TeV, $m_{ee} \in [66, 116]$ GeV
  : {processes: p p > e+ e-, cuts: ['66 ≤ m(leading electron, second electron) ≤ 116 GeV']}
  ? p p > z h at 13 TeV, plot the ZH mass and the pT of the Z and of the Higgs
  : {processes: p p > z h, histograms: ['m(leading Z, leading Higgs)', pT(Z), pT(Higgs)]}
  $pp \to t\bar t$ at 13 TeV; obtain $d\sigma/dm_{t\bar t}$: {histograms: ['m(leading top, second top)']}
  ? p p > mu+ mu- at 13 TeV. Show me the cross section for muon pT above 30 GeV.
  : {processes: p p > mu+ mu-, cuts: [pT(muon) ≥ 30 GeV]}
  'ttbar 13 TeV LO+PS; hists: nJets, nB': {pythia: true, histograms: [N(jet), N(b jet)]}
  ? Top pairs at 13 TeV with Delphes. Discard jets below 30 GeV. Require between 2 and 4 jets.
  : {pythia: true, delphes: CMS, selection: [pT(jet) ≥ 30 GeV, 2 ≤ N(jet) ≤ 4]}

# Words that a question must contain.

  # Cascades as papers print them, sums and conjugates
  pp → HH → bb̄γγ at 13 TeV: {processes: 'p p > h h, h > a a, h > b b~'}
  pp -> WW -> l nu l nu at 13 TeV: {processes: 'p p > w+ w-, w+ > l+ vl, w- > l- vl~'}
  pp → tt̄ → W⁺bW⁻b̄ at 13 TeV: {processes: 'p p > t t~, t > w+ b, t~ > w- b~'}
  pp → WZ → 3ℓν at 13 TeV: {processes: 'p p > w+ z, w+ > l+ vl, z > l+ l- + p p > w- z, w- > l- vl~, z > l+ l-'}
  pp → Z(→ℓℓ)+2 jets at 13 TeV: {processes: 'p p > z j j, z > l+ l-'}
  e⁺ + e⁻ → b + b̄ at 91 GeV: {processes: e+ e- > b b~, beams: e+ e-, energies: [45.5, 45.5]}
  WW and ZZ in one sample at 13 TeV: {processes: p p > w+ w- + p p > z z}
  p p > t j, t > w+ b and the charge conjugate at 13 TeV: {processes: 'p p > t j, t > w+ b + p p > t~ j, t~ > w- b~'}
  p p > z z with z > mu+ mu- and z > vl vl~ at 13 TeV: {processes: 'p p > z z, z > mu+ mu-, z > vl vl~'}
  ttbar in the e-mu channel at 13 TeV: {processes: 'p p > t t~, (t > w+ b, w+ > e+ ve), (t~ > w- b~, w- > mu- vm~) + p p > t t~, (t > w+ b, w+ > mu+ vm), (t~ > w- b~, w- > e- ve~)'}
  H to bb in ZH at 13 TeV: {processes: 'p p > z h, h > b b~'}
  p p > mu+ mu- at 13 TeV, photon exchange only: {processes: p p > mu+ mu- / z}
  p p > e+ e- at 13 TeV including both Z and photon exchange: {processes: p p > e+ e-}

  # A particle that is named again is not made again
  Z + jet at 13 TeV, Z to muons, jet above 30 GeV: {processes: 'p p > z j, z > mu+ mu-', cuts: [pT(jet) ≥ 30 GeV]}
  ttbar with both tops decaying to Wb, W's left undecayed, 13 TeV: {processes: 'p p > t t~, t > w+ b, t~ > w- b~'}
  Four-lepton production, two electrons and two muons, at 13 TeV: {processes: p p > e+ e- mu+ mu-}
  Z+jets at 13 TeV with exactly one jet: {processes: p p > z j}
  Bit of a daft question maybe, but what's the cross section for a Higgs along with a top and an antitop at 13 TeV?: {processes: p p > h t t~}

  # Whom a cut or a plot is for
  Photon + jet at 13 TeV, photon pT at least 100 GeV, both within |eta| < 2.5: {processes: p p > a j, cuts: [pT(photon) ≥ 100 GeV, '|η|(photon) ≤ 2.5', '|η|(jet) ≤ 2.5']}
  'Leptonic WW at 13 TeV. Lepton cuts: pT > 20 GeV': {processes: 'p p > w+ w-, w+ > l+ vl, w- > l- vl~', cuts: [pT(lepton) ≥ 20 GeV], cut_decays: true}
  p p > e+ e- at 13 TeV, lepton pT cut 25 GeV, mass cut 60 to 120 GeV: {processes: p p > e+ e-, cuts: [pT(lepton) ≥ 25 GeV, '60 ≤ m(lepton, lepton) ≤ 120 GeV']}
  p p > e+ e- at 13 TeV, |m_ll - m_Z| < 15 GeV: {processes: p p > e+ e-, cuts: ['76.188 ≤ m(leading lepton, second lepton) ≤ 106.188 GeV']}
  p p > a a at 13 TeV, photons at least 0.6 apart: {processes: p p > a a, cuts: ['ΔR(photon, photon) ≥ 0.6']}
  ttbar at 13 TeV with Delphes, pT > 20 GeV for leptons and 30 GeV for jets: {pythia: true, delphes: CMS, selection: [pT(lepton) ≥ 20 GeV, pT(jet) ≥ 30 GeV]}
  ttbar at 13 TeV with Delphes, require at least two opposite-sign leptons: {pythia: true, delphes: CMS, selection: [N(lepton+) ≥ 1, N(lepton-) ≥ 1]}
  'ttbar at 13 TeV with Delphes; cut flow: exactly 1 lepton, then >= 4 jets, then MET > 30 GeV': {pythia: true, delphes: CMS, selection: [N(lepton) = 1, N(jet) ≥ 4, MET ≥ 30 GeV]}
  'ttbar at 13 TeV with Delphes, require 1 < number of jets < 4': {pythia: true, delphes: CMS, selection: [2 ≤ N(jet) ≤ 3]}
  'ttbar at 13 TeV with Delphes, require 5 > number of jets >= 2': {pythia: true, delphes: CMS, selection: [2 ≤ N(jet) ≤ 4]}
  'ttbar at 13 TeV with Delphes, require number of jets > 1 and <= 4': {pythia: true, delphes: CMS, selection: [2 ≤ N(jet) ≤ 4]}
  'ttbar at 13 TeV with Delphes, require number of jets >= 2 and < 5': {pythia: true, delphes: CMS, selection: [2 ≤ N(jet) ≤ 4]}
  'ttbar at 13 TeV with Delphes, require number of jets in [2, 5)': {pythia: true, delphes: CMS, selection: [2 ≤ N(jet) ≤ 4]}
  'ttbar at 13 TeV with Delphes, require number of jets in [2, 5]': {pythia: true, delphes: CMS, selection: [2 ≤ N(jet) ≤ 5]}
  'ttbar at 13 TeV with Delphes, require number of jets > 2.5': {pythia: true, delphes: CMS, selection: [N(jet) ≥ 3]}
  ttbar at 13 TeV with Delphes, throw out any event that has a lepton: {pythia: true, delphes: CMS, selection: [N(lepton) ≤ 0]}
  ttbar at 13 TeV with Delphes. Only count jets above 30 GeV inside |eta| < 2.4, and plot how many there are.: {pythia: true, delphes: CMS, histograms: [N(jet)], selection: [pT(jet) ≥ 30 GeV, '|η|(jet) ≤ 2.4']}
  ttbar at 13 TeV with Delphes, plot the mass of the two hardest b jets and of the leading three jets: {pythia: true, delphes: CMS, histograms: ['m(leading b jet, second b jet)', 'm(leading jet, second jet, third jet)']}
  $pp \to t\bar t$ at 13 TeV, plot $p_T^t$ and $y_{t\bar t}$: {histograms: [pT(top), 'y(leading top, second top)']}
  $pp \to W^+ Z$ at 13 TeV, plot $m_{WZ}$ and $\Delta\phi_{WZ}$: {processes: p p > w+ z, histograms: ['m(leading W, leading Z)', '|Δφ|(leading W, leading Z)']}
  Making a muon and an antimuon at 13 TeV. Plot the muon pseudorapidity.: {processes: p p > mu- mu+, histograms: [η(muon)]}

  # Words that are left over
  Top pairs at 13 TeV, based on 5000 events: {events: 5000}
  Top pairs for a tagger, 13 TeV, as in the old days: {}
  I want to illustrate colour flow to my students. Top pairs at 13 TeV.: {}
  I am excited, and so is my partner. Top pairs at 13 TeV.: {}
  "Top pairs at 13 TeV with Delphes\nC1: at least 2 jets\noutput format: ROOT": {pythia: true, delphes: CMS, selection: [N(jet) ≥ 2]}
  Unpolarised beams, top pairs at 13 TeV, no ISR: {}


  # Reasons for a setting
  p p > mu+ mu- at 13 TeV with muon |eta| < 2.4 to match the CMS acceptance: {processes: p p > mu+ mu-, cuts: ['|η|(muon) ≤ 2.4']}
  p p > e+ e- at 13 TeV with mll > 50 GeV to stay away from the photon pole: {processes: p p > e+ e-, cuts: ['m(leading lepton, second lepton) ≥ 50 GeV']}
  ttbar at 13 TeV with top mass 172.5 GeV, the combined ATLAS+CMS value: {parameters: {MT: 172.5}}
  ttbar at 1.96 TeV, the Tevatron energy: {processes: p p~ > t t~, beams: p p~, energies: [980, 980]}
  Out of curiosity, are the tops in ttbar mostly central? 13 TeV, 5000 events.: {events: 5000}

  # Whose energy, and which of several
  ttbar at 6.5 TeV (beam energy): {}
  ttbar with protons accelerated to 6.5 TeV: {}
  WH, positive W only, at 13 TeV: {processes: p p > w+ h}
  ttbar at 13 TeV, Delphes, at least 4 jets and 2 b jets: {pythia: true, delphes: CMS, selection: [N(jet) ≥ 4, N(b jet) ≥ 2]}
  p p > j j at 13 TeV, drop jets with |eta| > 2.5: {processes: p p > j j, selection: ['|η|(jet) ≤ 2.5']}
  p p > z j at 13 TeV, plot the total pT of the Z and the jet: {processes: p p > z j, histograms: ['pT(leading Z, leading jet)']}


  # Where a formula ends
  pp → Z*→ ℓℓ at 13 TeV: {processes: p p > z > l+ l-}
  e+e- → Z* → ZH at 250 GeV: {processes: e+ e- > z h, beams: e+ e-, energies: [125, 125]}
  pp → tt̄ + X at 13 TeV: {}
  p p > w+ w- w/ Pythia at 13 TeV: {processes: p p > w+ w-, pythia: true}
  p p > z j jet pT > 30 GeV 13 TeV: {processes: p p > z j, cuts: [pT(jet) ≥ 30 GeV]}
  p p > t t~ top pT plot 13 TeV: {histograms: [pT(top)]}
  pp > ZH Higgs mass 130 GeV 13 TeV: {processes: p p > z h, parameters: {MH: 130}}
  $pp \to b\bar b$, $\Delta R_{b\bar b} \geq 0.4$, $\sqrt s = 7\,\text{TeV}$: {processes: p p > b b~, cuts: ['ΔR(leading b jet, second b jet) ≥ 0.4'], energies: [3500, 3500]}
  pp → t̃₁t̃₁* (MSSM) at 13 TeV: {model: MSSM_SLHA2, processes: p p > t1 t1~}


  # Any verb can set a value
  ttbar at 13 TeV. Peg the top mass at 172 GeV. Limit the run to 3000 events.: {events: 3000, parameters: {MT: 172}}
  ttbar at 13 TeV. Push the top mass up to 175 GeV.: {parameters: {MT: 175}}
  ttbar at 13 TeV. Plug in 172 GeV for the top mass.: {parameters: {MT: 172}}
  ttbar at 13 TeV, supplemented by a parton shower, bypassing the detector simulation: {pythia: true}










  # Words in passing, and an energy inside a formula
  ppbar 1.8 TeV -> e+e-, 10k, seed 19, electron pT: {processes: p p~ > e+ e-, beams: p p~, seed: 19, histograms: [pT(electron)], energies: [900, 900]}
  p p at 13 TeV → t t~, 500 events: {events: 500}
  e+e- (250 GeV) -> ZH, Z -> mu+ mu-: {processes: 'e+ e- > z h, z > mu+ mu-', beams: e+ e-, energies: [125, 125]}
  mu+ mu- @ 3TeV > t t~: {processes: mu+ mu- > t t~, beams: mu+ mu-, energies: [1500, 1500]}
  p p > w- h at 14 TeV, set the higss mass to 130 GeV: {processes: p p > w- h, parameters: {MH: 130}, energies: [7000, 7000]}
  mu+ mu- > vm vm~ h, 10 TeV, 5k, Higgs pT + eta: {processes: mu+ mu- > vm vm~ h, beams: mu+ mu-, events: 5000, histograms: [pT(Higgs), η(Higgs)], energies: [5000, 5000]}
  My student asks how forward the tops get. 8000 ttbar events at 13.6 TeV, show the top rapidity.: {events: 8000, histograms: [y(top)], energies: [6800, 6800]}
  I hear of a 100 TeV proton collider and wonder how boosted the tops would be. Give me top pairs at that energy and plot the top pT.: {histograms: [pT(top)], energies: [50000, 50000]}
  We want to compare with an older calculation that used fixed scales. Generate top pairs at 8 TeV, with both scales fixed to 173 GeV.: {scale: {renormalisation_gev: 173, factorisation_gev: 173}, energies: [4000, 4000]}
  e+ e- > mu+ mu- close to the Z peak. Scan the energy from 88 to 94 GeV in steps of 2 GeV.: {processes: e+ e- > mu+ mu-, beams: e+ e-, scan: {axes: [{name: sqrt_s_gev, field: [beams.energies_gev.0, beams.energies_gev.1], values: [{start: 88, stop: 94, step: 2}], factor: 0.5, unit: GeV}]}, energies: [44, 44]}
  14000 events containing both p p > w+ z and p p > w- z at 13 TeV: {processes: p p > w+ z + p p > w- z, events: 14000}
  'Quick one before I head off to lecture: top pairs at 13 TeV with Pythia.': {pythia: true}
  p p > j j j, where every proton beam has 6.5 TeV. I want one histogram for pT of the third jet.: {processes: p p > j j j, histograms: [pT(third jet)]}


  # What a story, a pronoun or an interest points at
  For my diploma work is necessary production of Higgs boson together with top and antitop, at 13 TeV.: {processes: p p > h t t~}
  For my thesis is needed production of Z boson together with two jets, at 13 TeV.: {processes: p p > z j j}
  For my thesis on Z plus jets, generate top pairs at 13 TeV.: {}
  mu+ mu- > vm vm~ h at 10 TeV, and I'm curious how forward the Higgs goes, so plot its eta for me.: {processes: mu+ mu- > vm vm~ h, beams: mu+ mu-, histograms: [η(Higgs)], energies: [5000, 5000]}
  p p > z h at 13 TeV, I care about the Higgs, so plot its pT.: {processes: p p > z h, histograms: [pT(Higgs)]}
  pp sqrt(s) = 13 TeV -> ZZ: {processes: p p > z z}
  pp, 13 TeV -> ttbar, 5k: {events: 5000}
  Z + 2 jets at 13 TeV. I'm mostly interested in the delta R between the two jets.: {processes: p p > z j j, histograms: ['ΔR(leading jet, second jet)']}
  Top pairs at 13 TeV. I want 5000 events, and afterwards the hadronization with Pythia8.: {events: 5000, pythia: true}
  It is required to obtain 4000 events of p p > t t~ at the energy of 4 TeV for each beam. Save under name tops.: {output: tops, events: 4000, energies: [4000, 4000]}
  "Collider: mu+ mu-\nEnergy (CM): 10 TeV\nFinal state: Z Z": {processes: mu+ mu- > z z, beams: mu+ mu-, energies: [5000, 5000]}
  How rare is p p > z z z at 14 TeV?: {processes: p p > z z z, energies: [7000, 7000]}

asked:
  top pairs at 13 TeV, top mass 180 GeV, the default value: The default is 173 GeV
  top pairs at 13 TeV, ymt = 150 (the default): The default is 173
  top pairs at 13 TeV for the significance please: significance
  top pairs at 13 TeV to match our previous sample: previous sample
  top pairs at 13 TeV, plot the top pT. Choose the range so the tail is visible.: tail
  top pairs at 13 TeV, plot the same missing energy: same
  Top pairs plus a jet at 13 TeV, jet pT > 100 GeV, Pythia. Plot the top pT, jet pT < 40 GeV: exclude each other
  p p > e+ e- at 13 TeV, and e-mail me the plots: e-mail
  Top pairs at 13 TeV (include the main backgrounds): backgrounds
  ZZ -> ll jj at 13 TeV: decay products
  Dimuon production through a Z at 13 TeV: does not fit
  Top pairs at 13 TeV, the top decays leptonically: how each particle decays
  Top pairs at 13 TeV with Delphes, plot MET for jets with pT > 50 GeV: Which events should be plotted
  Never used Delphes before. Top pairs at 13 TeV.: Should this stage run
  Top pairs at 13 TeV. We will run our own detector simulation.: Should this stage run
  I do not want any detector effects in my study. Top pairs at 13 TeV with Delphes.: says both
  We use dressed leptons in our analysis. Generate p p > e+ e- at 13 TeV.: dressed
  We have a new model with a heavy scalar. Generate top pairs in it at 13 TeV.: scalar
  I need a WZ sample for my thesis. Generate p p > t t~ at 13 TeV.: does not fit
  Top pairs at 13 TeV, and remind me about the meeting: remind
  Top pairs at 13 TeV, a couple thousand events: couple thousand
  Top pairs at 13 TeV, 1000 events in 2 shards: in each shard
  Top pairs with 13 TeV proton beams: each beam, or of the collision
  e+e- at 91.2 GeV, 1000 events: Which process
  p p > W± W± j j at 13 TeV: equal or opposite
  'Z to muons: p p > z, z > e+ e- at 13 TeV': decays that way
  p p > e+ e- at 13 TeV, at least 3 electrons: have fewer
  p p > z j at 13 TeV, set the jet pT: jet pT
  Top pairs at 13 TeV with Delphes. Reject events with leptons below 30 GeV.: Reject
  Scan p p > t t~ from 7 to 14 TeV in steps of -1 TeV: leads away
  p p > z h at 13 TeV for Higgs masses from 100 to 150 GeV: give its step
  top pairs at 13 TeV with Pythia, streamed: straight into Delphes
  top pairs at 13 TeV with Delphes, streamed, keep the HepMC file: streamed
  top pairs: collision energy
  13 TeV, 1000 events: Which process
  top pairs at 13: GeV or in TeV
  top pairs at 13 TeV and 14 TeV: says both
  top pairs at 13 TeV with 7 TeV per beam: different collision energies
  top pairs at 13 TeV with Pythia and no Pythia: says both
  top pairs at 13 TeV, p p > e+ e-: does not fit
  top pairs at 13 TeV and email me the result: email
  top pairs at 13 TeV, not with 1000 events: not
  top pairs at 13 TeV with -100 events: How many events
  top pairs at 13 TeV with 10.5 events: How many events
  top pairs at 13 TeV with top mass 175: unit
  top pairs at 13 TeV, seed 0: Which seed
  top pairs at 13 TeV, set foo 3: no parameter
  top pairs at 13 TeV, ptl = 30: would ignore it
  top pairs at 13 TeV, plot the leading jet pT: have none
  top pairs at 13 TeV with MadAnalysis: built-in back end
  p p > zp at 13 TeV: no particle 'zp'
  p p > x1+ x1- at 13 TeV: MSSM
  p p > t t~ FOO=2 at 13 TeV: coupling orders
  p p > e+ e-, z > mu+ mu- at 13 TeV: would drop
  p p > e+ e- at 13 TeV with lepton pT > 25: unit
  p p > mu+ mu- from 1 to 5 TeV: In which steps
  e+ e- > t t~ at the LHC at 13 TeV: beams
  Z+jets at 13 TeV: How many jets
  Drell-Yan at 13 TeV: which leptons
  single top at 13 TeV: Which process
  WW and ZZ at 13 TeV: two processes
  W and Z production at 13 TeV: two processes
  Drell-Yan to electrons and muons at 13 TeV: two processes
  top pairs in photon-photon collisions at 1 TeV: The beams can be
  top pairs at 13 TeV, ttbar mass 500 GeV: ttbar mass
  top pairs at 13 TeV, LHE files for Pythia: Should this stage run
  top pairs at 13 TeV, I will run Pythia later: later
  top pairs at 13 TeV for my CMS analysis: Should this stage run
  p p > e+ e- at 13 TeV, plot the lepton pT for mll > 200 GeV, and plot the lepton eta: every plot
  ZH in the dielectron channel at 13 TeV: does not fit
  ZH in the e+e- channel at 13 TeV: does not fit
  p p > l+ l- at 13 TeV, muons only: does not fit
  p p > e+ e- at 13 TeV, Z only: does not fit
  ZZ at 13 TeV, a Z decays to muons: how each particle decays
  ttbar at 13 TeV for a hadronic study: ask for a decay
  p p > t t~ and p p > w+ w- at 13 TeV, 1000 events per process: in all
  "generate p p > t t~\ngenerate p p > z z\n13 TeV": replaces the first
  ttbar at 13 TeV with Delphes, plot MET for events with at least 2 b jets, and HT for all events: every plot
  p p > j j with 100 GeV jets: collision energy
  p p > z j at 13 TeV, cut jets below 30 GeV: does this cut keep
  p p > z j at 13 TeV, cut out jets with pT < 30 GeV: cut out
  p p > z j at 13 TeV with Delphes, plot the particle-level jet pT: says both
  p p > e+ e- and p p > mu+ mu- at 13 TeV, 1000 events each: in all
  p p > t t~ QCD=0 QCD=2 at 13 TeV: twice
  e+ e- > mu+ mu- at 10.58 GeV: default cut
  pp -> ZH -> mumu at 13 TeV: '"pp -> ZH -> mumu"'
  Higgs + Z to taus at 13 TeV: the two decays that way
  W+ and W- production at 13 TeV: produced together, or two processes
  p p > e+ e- / a at 13 TeV with all diagrams: all diagrams
  Top pairs at 13 TeV with spin correlations: spin correlations
  Top pairs at 13 TeV with Pythia, no ISR: no ISR
  Top pairs at 13 TeV with a different tune: different tune
  Top pairs and unicorns at 13 TeV: unicorns
  I want this twice. Top pairs at 13 TeV.: twice
  My top is heavier. Top pairs at 13 TeV.: heavier
  Generate p p > e+ e- at 13 TeV. I also want the centrality.: I also want the centrality
  Top partner pairs at 13 TeV: partner
  Excited electron pairs at 13 TeV: Excited
  ttbar at 13 TeV, plot the mean top pT: mean
  ttbar at 13 TeV with Delphes, plot MET before the cuts, require at least 2 jets: before the cuts
  ttbar at 13 TeV with Delphes, plot the reconstructed top mass: not rebuilt from their products
  p p > j j at 13 TeV, dphi > 170 degrees: degrees
  Dijets at 13 TeV, p p > j j j: the rest of the process
  Higgs at 13 TeV: is the Higgs boson made?
  ttbar at 13 TeV with a fixed scale of 173 GeV and a dynamic scale HT/2: GeV" and "dynamic scale HT/2"
  Four-flavour scheme, model sm-no_b_mass, p p > t j at 13 TeV: both "Four-flavour scheme" and "sm-no_b_mass"
  Top pairs at 13 TeV. With our group's patch.: patch
  "Top pairs at 13 TeV\nOptional: Delphes": Optional
  ttbar with protons at 6.5 TeV: beam, or of the collision?
  ttbar at 13 TeV because I need them boosted: boosted
  p p > e+ e- at 13 TeV to avoid the photon pole: the rest of the process
  p p > e+ e- at 13 TeV, cut the events with mll below 50 GeV: these events kept or dropped
  p p > z j at 13 TeV. Plot Z pT and jet eta, the former on a log scale.: Which plot is this for
  pp → tt̄ + tt̄H at 13 TeV: Which process is meant
  pp → WW/ZZ at 13 TeV: '"pp → WW/ZZ" mean "or"'
  gg → H → ZZ → 4ℓ at 13 TeV: bosons is off its shell
  ttbar at 13 TeV. Move the top mass down by 2 GeV.: What is the new value
  ttbar at 13 TeV. Jitter the top mass around 173 GeV.: Jitter
  Dijets at 13 TeV, jet pT > 30 GeV. Compute the limits.: limits
  ttbar at 13 TeV, weighted events, 139 fb^-1: weighted
  ttbar at 13 TeV, plot the top pT and extract the top mass: extract
  How large is the asymmetry? p p > t t~ at 13 TeV.: asymmetry
  ttbar with top mass 175 GeV (twice the default value) at 13 TeV: twice the default
  "ttbar at 13 TeV with Delphes\nSR1: MET > 200 GeV\nSR2: HT > 400 GeV": SR1

  p p > z j at 13 TeV, 1000 events, so that you can email me the result: email
  pp 13 TeV -> t t~ at 14 TeV: '"13 TeV" and "14 TeV"'
  p p > j j, 13 TeV, jet pT + eta > 30 GeV: η(jet) has no unit
  Forward tops at 13.6 TeV, show the top rapidity.: Forward
  Top pairs at 13.6 TeV. Show how forward the tops get, and plot the top pT.: forward
  Top pairs at that energy: energy
  We want to compare with an older calculation that used fixed scales. Generate top pairs at 8 TeV.: fixed scales
  Top pairs at 8 TeV. I want to compare with our previous result.: '"compare" asks for several runs'
  e+ e- > mu+ mu- close to the Z peak: close to the Z peak
  p p > mu+ mu- at 13 TeV close to the Z peak: close to the Z peak
  14000 events for both p p > w+ z and p p > w- z at 13 TeV: proportion to their cross sections
  p p > j j j at 13 TeV. I want one histogram for every seed.: one histogram for every seed
  p p > z h at 13 TeV, I care about the Higgs and the Z, so plot its pT.: Of which particles
  p p > h j at 13 TeV, and plot its pT.: Of which particles
  p p > t t~, 13 TeV, Delphes, plot HT + MET: and MET cannot be plotted
  Z + 2 jets at 13 TeV. I'm not interested in the Z pT.: not interested in the Z pT
  Top pairs at 13 TeV. I'm interested in the top mass.: top mass
  Top pairs at 13 TeV. I want 5000 events, and afterwards I do the hadronization with Pythia8.: Should this stage run
  Cross section of p p > z z z compared to p p > z z at 14 TeV: make a study of each
  How large is ZZZ production at 14 TeV compared with ZZ?: make a study of each
  Z + jet at 13 TeV. Nobody is interested in the jet pT.: jet pT

# The code of the reason.
refused:
  p p > e+ e+ at 13 TeV: charge
  top pairs at 300 GeV: threshold
  e+ e- > z at 91 GeV: threshold
  p p > z h, h > w+ w- at 13 TeV: threshold
  top pairs at 13 TeV, Delphes without Pythia: stages
  top pairs at 13 TeV at NLO: nlo
  p p > t t~ [QCD] at 13 TeV: nlo
  top pairs at 13 TeV with Herwig: other_tool
  top pairs at 13 TeV; ! rm -rf /: code
  top pairs at 13 TeV, then run analysis.C on the events: code
  top pairs at 13 TeV, save as ../../elsewhere: unsafe_name
  top pairs at 13 TeV, save as x;launch: unsafe_name
  top pairs at 13 TeV with 5 million events: limit
  top pairs at 13 TeV with W mass 85 GeV: derived_parameter
  top pairs at 13 TeV with alpha_s = 0.12: locked_parameter
  p p > mu+ mu- at 13 TeV, set mass 13 0.105: locked_parameter
  top pairs at 13 TeV in the 2HDM: other_model
  top pairs at 13 TeV, UFO model ./absent: bad_ufo
  top pairs at 13 TeV, param card ./absent.dat: missing_file
  p p > e+ e- at 13 TeV with lepton pT > 50 GeV and lepton pT < 20 GeV: cuts
  p p > e+ e- at 13 TeV with lepton pT < 5 GeV: cuts
  p p > j j at 13 TeV with jet pT > 7 TeV: cuts
  p p > j j at 13 TeV with no cuts: cuts
  p p > z and p p > z j at 13 TeV with Pythia: matching
  p p > z, z > e+ e- and p p > e+ e- j at 13 TeV with Pythia: matching
  p p > t t~ and p p > t~ t at 13 TeV: overlap
  p p > l+ l- and p p > e+ e- at 13 TeV: overlap
  p p > z, z > e+ e- and p p > e+ e- at 13 TeV: overlap
  p p > j j at 13 TeV, jet pT > 0 GeV: cuts
  p p > j j j at 13 TeV, no default cuts, jet pT > 30 GeV: cuts
  p p > e+ e- at 13 TeV, lepton |eta| < 0: cuts
  e+ e- > z, z > mu+ mu- at 500 GeV: threshold
  top pairs at 13 TeV, Gf = -1: bad_parameter
  top pairs at 13 TeV, param card ~nobody_has_this_name/a.dat: missing_file
  e- p > e- j at 300 GeV: other_beams
