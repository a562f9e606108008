# Model-labelled requests.
- voice: terse
  text: "pp > mu+ mu- 13.6 TeV 20k evts, dimuon mass plot"
  spec: {processes: ["p p > mu+ mu-"], beams: {energies_gev: [6800, 6800]}, events: 20000,
         analysis: {histograms: [{variable: mass, objects: ["muon+[1]", "muon-[1]"]}]}}
- voice: plain
  text: "What is the leading-order cross section for top quark pair production in proton collisions at 8 TeV?"
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [4000, 4000]}}
- voice: chatty
  text: "Hey, I'm playing around with Higgs factory ideas. Could you throw together 5000 e+e- -> ZH events at 240 GeV? I'd love to see what the Higgs pT looks like."
  spec: {processes: ["e+ e- > z h"], beams: {particles: [e+, e-], energies_gev: [120, 120]}, events: 5000,
         analysis: {histograms: [{variable: pt, objects: [higgs]}]}}
- voice: email
  text: |
    Dear all,

    For next week's group meeting I need a small diboson sample. Could you generate 15,000 W+W- events at 13 TeV,
    shower them with Pythia8 and pass them through the ATLAS Delphes card? A plot of the missing transverse energy
    would be very helpful.

    Many thanks
  spec: {processes: ["p p > w+ w-"], beams: {energies_gev: [6500, 6500]}, events: 15000, pythia: true, delphes: ATLAS,
         analysis: {histograms: [{variable: met}]}}
- voice: list
  text: |
    - diphoton production, pp at 13 TeV
    - 25000 events
    - photons: pT above 25 GeV, |eta| below 2.37
    - histogram of the diphoton mass, 50 bins from 50 to 550 GeV
  spec: {processes: ["p p > a a"], beams: {energies_gev: [6500, 6500]}, events: 25000,
         cuts: [{variable: pt, objects: [photon], min: 25}, {variable: abs_eta, objects: [photon], max: 2.37}],
         analysis: {histograms: [{variable: mass, objects: ["photon[1]", "photon[2]"], bins: 50, low: 50, high: 550}]}}
- voice: key_value
  text: |
    process: p p > t t~ h
    sqrt_s: 14 TeV
    nevents: 8000
    seed: 314
    shower: pythia8
    detector: none
    output: tth_14
  spec: {processes: ["p p > t t~ h"], beams: {energies_gev: [7000, 7000]}, events: 8000, seed: 314, pythia: true, delphes: null, output: tth_14}
- voice: latex
  text: 'Generate $10^4$ events of $pp \to Z j$ with $Z \to \mu^+\mu^-$ at $\sqrt{s} = 13\,\mathrm{TeV}$, with $p_T^{j} > 50$~GeV.'
  spec: {processes: ["p p > z j, z > mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 10000,
         cuts: [{variable: pt, objects: [jet], min: 50}]}
- voice: unicode
  text: "e⁺e⁻ → τ⁺τ⁻ at √s = 91.2 GeV, 3×10⁴ events; plot η of the τ⁻"
  spec: {processes: ["e+ e- > ta+ ta-"], beams: {particles: [e+, e-], energies_gev: [45.6, 45.6]}, events: 30000,
         analysis: {histograms: [{variable: eta, objects: [tau-]}]}}
- voice: capitals
  text: "DIJET EVENTS AT 13 TEV, 50000 OF THEM, JET PT ABOVE 200 GEV. PLOT THE DIJET MASS ON A LOG Y AXIS."
  spec: {processes: ["p p > j j"], beams: {energies_gev: [6500, 6500]}, events: 50000, cuts: [{variable: pt, objects: [jet], min: 200}],
         analysis: {histograms: [{variable: mass, objects: ["jet[1]", "jet[2]"], log_y: true}]}}
- voice: typos
  text: "genrate 2000 top pair evnets at 13 TeV, showr with pyhtia and plot the jet multiplicty"
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 2000, pythia: true,
         analysis: {histograms: [{variable: count, objects: [jet]}]}}
- voice: non_native
  text: "Please I want to make simulation of two Z bosons in collision proton-proton, the energy in center of mass is 14 TeV. Number of the events is 6000. After, draw me the rapidity of Z."
  spec: {processes: ["p p > z z"], beams: {energies_gev: [7000, 7000]}, events: 6000,
         analysis: {histograms: [{variable: rapidity, objects: [z]}]}}
- voice: reply_form
  text: "Just give me the commands, no explanation: p p > w+ h, 6500 GeV per beam, 10000 events, seed 7."
  spec: {processes: ["p p > w+ h"], beams: {energies_gev: [6500, 6500]}, events: 10000, seed: 7}
- voice: terse
  text: "ttbar xsec vs sqrt(s): 7, 8, 13, 13.6, 14 TeV. 2k events/point"
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [3500, 3500]}, events: 2000}
  scan: [[7000, 8000, 13000, 13600, 14000]]
- voice: plain
  text: "Simulate Higgs production by gluon fusion at 13 TeV using the effective Higgs-gluon coupling, and shower 5000 events with Pythia8. Plot the transverse momentum of the Higgs."
  spec: {model: sm+hgg_plugin, processes: ["g g > h"], beams: {energies_gev: [6500, 6500]}, events: 5000, pythia: true,
         analysis: {histograms: [{variable: pt, objects: [higgs]}]}}
- voice: chatty
  text: "Feeling nostalgic today, so let's go back to proton-antiproton collisions at 1.96 TeV and make some top pairs. Five thousand events should do, and don't bother with a shower."
  spec: {processes: ["p p~ > t t~"], beams: {particles: [p, p~], energies_gev: [980, 980]}, events: 5000, pythia: false}
- voice: email
  text: |
    Hello,

    A referee has asked us to cross-check our signal normalisation. Would you please run p p > x1+ x1- in the
    MSSM_SLHA2 model at 13 TeV with 10000 events? Parton level is sufficient. Please call the output chargino_check.

    Thank you in advance and best regards
  spec: {model: MSSM_SLHA2, processes: ["p p > x1+ x1-"], beams: {energies_gev: [6500, 6500]}, events: 10000, pythia: false, output: chargino_check}
- voice: list
  text: |
    1. Process: p p > t t~, (t > w+ b, w+ > l+ vl), (t~ > w- b~, w- > j j)
    2. 13 TeV, 20000 events
    3. Pythia8, then Delphes with the CMS card
    4. Select jets with pT > 30 GeV
    5. Require at least 4 jets, at least 1 b-tagged jet and exactly one lepton
    6. Plot HT and the leading lepton pT
    7. Normalise to 138 fb^-1
  spec:
    processes: ["p p > t t~, (t > w+ b, w+ > l+ vl), (t~ > w- b~, w- > j j)"]
    beams: {energies_gev: [6500, 6500]}
    events: 20000
    pythia: true
    delphes: CMS
    cuts: [{variable: pt, objects: [jet], min: 30}, {variable: count, objects: [jet], min: 4}, {variable: count, objects: [bjet], min: 1},
           {variable: count, objects: [lepton], min: 1, max: 1}]
    analysis: {luminosity_ifb: 138, histograms: [{variable: ht}, {variable: pt, objects: ["lepton[1]"]}]}
- voice: key_value
  text: "beams = mu+ mu-; energy = 3 TeV; final state = t t~; events = 4000; plot = top pT"
  spec: {processes: ["mu+ mu- > t t~"], beams: {particles: [mu+, mu-], energies_gev: [1500, 1500]}, events: 4000,
         analysis: {histograms: [{variable: pt, objects: [top]}]}}
- voice: latex
  text: 'I need $\sigma(e^+e^- \to W^+W^-)$ for $\sqrt{s}$ from $170$ to $210$ GeV in steps of $10$ GeV, with $2000$ events per point.'
  spec: {processes: ["e+ e- > w+ w-"], beams: {particles: [e+, e-], energies_gev: [85, 85]}, events: 2000}
  scan: [[170, 180, 190, 200, 210]]
- voice: unicode
  text: "pp → γ + jet, √s = 13.6 TeV, pT(γ) ≥ 100 GeV, |η(γ)| ≤ 1.44, ΔR(γ, j) > 0.7 — 12 000 events"
  spec: {processes: ["p p > a j"], beams: {energies_gev: [6800, 6800]}, events: 12000,
         cuts: [{variable: pt, objects: [photon], min: 100}, {variable: abs_eta, objects: [photon], max: 1.44},
                {variable: delta_r, objects: [photon, jet], min: 0.7}]}
- voice: capitals
  text: "NEED FOUR TOP PRODUCTION (T TBAR T TBAR) AT 14 TEV, 1000 EVENTS, PARTON LEVEL ONLY"
  spec: {processes: ["p p > t t~ t t~"], beams: {energies_gev: [7000, 7000]}, events: 1000, pythia: false}
- voice: typos
  text: "drell yan to electrons at 13tev, 10k events, invarient mass of the pair betwen 66 and 116 GeV, plot the leading electorn pt"
  spec: {processes: ["p p > e+ e-"], beams: {energies_gev: [6500, 6500]}, events: 10000,
         cuts: [{variable: mass, objects: ["electron+[1]", "electron-[1]"], min: 66, max: 116}],
         analysis: {histograms: [{variable: pt, objects: ["electron[1]"]}]}}
- voice: non_native
  text: "It is possible to calculate the cross section of electron and positron going in muon pair? Each beam has energy of 5.29 GeV. Kindly use no default cuts, and 10000 events."
  spec: {processes: ["e+ e- > mu+ mu-"], beams: {particles: [e+, e-], energies_gev: [5.29, 5.29]}, events: 10000, default_cuts: false}
- voice: reply_form
  text: "Top pairs plus a Z boson at 13 TeV, 3000 events, with Pythia and Delphes. Keep your answer short, I know the tools."
  spec: {processes: ["p p > t t~ z"], beams: {energies_gev: [6500, 6500]}, events: 3000, pythia: true, delphes: CMS}
- voice: terse
  text: "monojet bkg: p p > z j, z > vl vl~ @ 13 TeV, MET > 200 GeV, 30k, delphes ATLAS"
  spec: {processes: ["p p > z j, z > vl vl~"], beams: {energies_gev: [6500, 6500]}, events: 30000, pythia: true, delphes: ATLAS,
         cuts: [{variable: met, min: 200}]}
- voice: plain
  text: "With the top mass set to 172.5 GeV and both the renormalisation and factorisation scales fixed at 172.5 GeV, generate 40000 top-antitop events at 13.6 TeV."
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6800, 6800]}, events: 40000, parameters: {MT: 172.5},
         scale: {renormalisation_gev: 172.5, factorisation_gev: 172.5}}
- voice: chatty
  text: "So I was wondering how fast gluino pair production dies off with mass. Can you try gluino masses of 1, 1.5, 2 and 2.5 TeV in the MSSM at 13 TeV? 1000 events apiece is plenty."
  spec: {model: MSSM_SLHA2, processes: ["p p > go go"], beams: {energies_gev: [6500, 6500]}, events: 1000, parameters: {Mgo: 1000}}
  scan: [[1000, 1500, 2000, 2500]]
- voice: email
  text: |
    Hi,

    I am preparing an exercise for our master's students. They should get 5000 events of pp -> ZZ at 13 TeV, where
    one Z decays to e+e- and the other to mu+mu-. Please include a histogram of the dimuon invariant mass with 30 bins
    between 75 and 105 GeV.

    Thanks a lot!
  spec: {processes: ["p p > z z, z > e+ e-, z > mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 5000,
         analysis: {histograms: [{variable: mass, objects: ["muon+[1]", "muon-[1]"], bins: 30, low: 75, high: 105}]}}
- voice: list
  text: |
    VBF Higgs sample
    * p p > h j j $$ w+ w- z QCD=0
    * 13.6 TeV
    * m(jj) > 400 GeV
    * 10k events
    * plots: jet eta, delta phi between the two leading jets
  spec: {processes: ["p p > h j j $$ w+ w- z QCD=0"], beams: {energies_gev: [6800, 6800]}, events: 10000,
         cuts: [{variable: mass, objects: [jet, jet], min: 400}],
         analysis: {histograms: [{variable: eta, objects: [jet]}, {variable: delta_phi, objects: ["jet[1]", "jet[2]"]}]}}
- voice: key_value
  text: |
    model: sm-no_b_mass
    process: p p > z b b~
    beam energy: 6.5 TeV each
    b quark pT min: 25 GeV
    events: 5000
    dynamic scale: HT/2
  spec: {model: sm-no_b_mass, processes: ["p p > z b b~"], beams: {energies_gev: [6500, 6500]}, events: 5000,
         cuts: [{variable: pt, objects: [bjet], min: 25}], scale: {dynamic: half_ht}}
- voice: latex
  text: 'Simulate $pp \to t\bar{t}$ at $\sqrt{s}=100$~TeV ($2\times10^{4}$ events) and histogram $m_{t\bar{t}}$ from 0 to 5~TeV in 50 bins, logarithmic $y$ axis.'
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [50000, 50000]}, events: 20000,
         analysis: {histograms: [{variable: mass, objects: ["top+[1]", "top-[1]"], bins: 50, low: 0, high: 5000, log_y: true}]}}
- voice: unicode
  text: "μ⁺μ⁻ → νμ ν̄μ H at a 10 TeV muon collider, 5000 events, yields for 10 ab⁻¹"
  spec: {processes: ["mu+ mu- > vm vm~ h"], beams: {particles: [mu+, mu-], energies_gev: [5000, 5000]}, events: 5000,
         analysis: {luminosity_ifb: 10000}}
- voice: capitals
  text: "RUN E+ E- > T T~ AT 350, 365, 380 AND 500 GEV. 1000 EVENTS FOR EACH ENERGY."
  spec: {processes: ["e+ e- > t t~"], beams: {particles: [e+, e-], energies_gev: [175, 175]}, events: 1000}
  scan: [[350, 365, 380, 500]]
- voice: typos
  text: "ZH prodution in pp colisions at 13 TeV, higgs decays to b bbar and the Z to muons, 4000 events, use delphs with teh CMS card"
  spec: {processes: ["p p > z h, h > b b~, z > mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 4000, pythia: true, delphes: CMS}
- voice: non_native
  text: "For my thesis I am needing 20000 events of W+ boson which decays in positive muon and its neutrino, at LHC with 7 TeV. I would like see the distribution of pseudorapidity of the muon."
  spec: {processes: ["p p > w+, w+ > mu+ vm"], beams: {energies_gev: [3500, 3500]}, events: 20000,
         analysis: {histograms: [{variable: eta, objects: [muon]}]}}
- voice: reply_form
  text: "No need to walk me through it. Bottom quark pairs at 5.02 TeV, b pT above 30 GeV, 10000 events, named bb_ref."
  spec: {processes: ["p p > b b~"], beams: {energies_gev: [2510, 2510]}, events: 10000, output: bb_ref,
         cuts: [{variable: pt, objects: [bjet], min: 30}]}
- voice: terse
  text: "WZ, both W charges, 13 TeV, 10k, no shower"
  spec: {processes: ["p p > w+ z", "p p > w- z"], beams: {energies_gev: [6500, 6500]}, events: 10000, pythia: false}
- voice: plain
  text: "Collide a 6.5 TeV proton beam with a 4 TeV proton beam and produce 10000 muon pairs. Plot the rapidity of the dimuon system."
  spec: {processes: ["p p > mu+ mu-"], beams: {energies_gev: [6500, 4000]}, events: 10000,
         analysis: {histograms: [{variable: rapidity, objects: ["muon+[1]", "muon-[1]"]}]}}
- voice: chatty
  text: "Okay, boosted tops time! Give me 3000 ttbar events at 13 TeV where the tops have pT over 400 GeV, run Pythia on them, cluster anti-kT jets with R = 1.0 and show me the mass of the hardest jet."
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 3000, pythia: true,
         cuts: [{variable: pt, objects: [top], min: 400}], analysis: {jet_radius: 1.0, histograms: [{variable: mass, objects: ["jet[1]"]}]}}
- voice: email
  text: |
    Dear colleagues,

    Our disk quota is nearly used up, so please do not keep the HepMC file for this one. We need 100,000 events of
    p p > e+ e- j at 13.6 TeV, with Pythia8 and the CMS detector simulation. The random seed should be 20240.

    With thanks,
    the electroweak group
  spec: {processes: ["p p > e+ e- j"], beams: {energies_gev: [6800, 6800]}, events: 100000, seed: 20240, pythia: true, delphes: CMS, stream: true}
- voice: list
  text: |
    - e+ e- > z h at 250 GeV
    - Higgs mass from 115 to 135 GeV in steps of 5 GeV
    - 2000 events per mass point
  spec: {processes: ["e+ e- > z h"], beams: {particles: [e+, e-], energies_gev: [125, 125]}, events: 2000, parameters: {MH: 115}}
  scan: [[115, 120, 125, 130, 135]]
- voice: key_value
  text: |
    Model = MSSM_SLHA2
    Process = p p > t1 t1~
    Ecm = 13600 GeV
    Stop mass = 800 GeV
    Events = 5000
    Pythia = off
  spec: {model: MSSM_SLHA2, processes: ["p p > t1 t1~"], beams: {energies_gev: [6800, 6800]}, events: 5000, parameters: {Msu3: 800}, pythia: false}
- voice: latex
  text: 'High-mass Drell--Yan, $pp\to\mu^+\mu^-$ at 13~TeV with $m_{\mu\mu} > 500$~GeV and $|\eta_\mu| < 2.4$. How many events do we expect in $139~\mathrm{fb}^{-1}$?'
  spec: {processes: ["p p > mu+ mu-"], beams: {energies_gev: [6500, 6500]},
         cuts: [{variable: mass, objects: ["muon+[1]", "muon-[1]"], min: 500}, {variable: abs_eta, objects: [muon], max: 2.4}],
         analysis: {luminosity_ifb: 139}}
- voice: unicode
  text: "Please generate pp → tt̄γ at √s = 13 TeV (8000 events) with photon pT > 20 GeV, and plot the photon’s pT and φ."
  spec: {processes: ["p p > t t~ a"], beams: {energies_gev: [6500, 6500]}, events: 8000, cuts: [{variable: pt, objects: [photon], min: 20}],
         analysis: {histograms: [{variable: pt, objects: [photon]}, {variable: phi, objects: [photon]}]}}
- voice: capitals
  text: "Z PLUS PHOTON, Z DECAYING TO ELECTRONS, PROTON PROTON 8 TEV, 7500 EVENTS, SHOWER ON, DETECTOR OFF"
  spec: {processes: ["p p > z a, z > e+ e-"], beams: {energies_gev: [4000, 4000]}, events: 7500, pythia: true, delphes: null}
- voice: typos
  text: "bhabha scatering e+ e- > e+ e- at 200 GeV centre of mas energy, 10000 evens, histogramm of positron eta pls"
  spec: {processes: ["e+ e- > e+ e-"], beams: {particles: [e+, e-], energies_gev: [100, 100]}, events: 10000,
         analysis: {histograms: [{variable: eta, objects: [electron+]}]}}
- voice: non_native
  text: "Good day. How is changing the cross section of p p > j j at 13 TeV when the minimum pT of jets is 50, 100, 200 and 400 GeV? For every value please do 5000 events."
  spec: {processes: ["p p > j j"], beams: {energies_gev: [6500, 6500]}, events: 5000, cuts: [{variable: pt, objects: [jet], min: 50}]}
  scan: [[50, 100, 200, 400]]
- voice: reply_form
  text: |
    Write a MadGraph job for p p > w+ w- z at 14 TeV with 2500 events and output directory wwz_run.
    Return only the script, without markdown or commentary.
  spec: {processes: ["p p > w+ w- z"], beams: {energies_gev: [7000, 7000]}, events: 2500, output: wwz_run}
- voice: terse
  text: "p p > e+ e- / z, 13 TeV, 5e3 events, lepton pt > 20 GeV, seed 11"
  spec: {processes: ["p p > e+ e- / z"], beams: {energies_gev: [6500, 6500]}, events: 5000, seed: 11,
         cuts: [{variable: pt, objects: [lepton], min: 20}]}
- voice: plain
  text: "Produce 10000 dileptonic top pair events at 13 TeV and run them through Delphes. Keep events with at least two leptons and more than 40 GeV of missing energy, then plot the azimuthal angle between the two leading leptons."
  spec:
    processes: ["p p > t t~, (t > w+ b, w+ > l+ vl), (t~ > w- b~, w- > l- vl~)"]
    beams: {energies_gev: [6500, 6500]}
    events: 10000
    pythia: true
    delphes: CMS
    cuts: [{variable: count, objects: [lepton], min: 2}, {variable: met, min: 40}]
    analysis: {histograms: [{variable: delta_phi, objects: ["lepton[1]", "lepton[2]"]}]}
- voice: chatty
  text: "Quick one before lunch: what would the tau pair cross section be at a 13 TeV pp machine if both taus need at least 40 GeV of pT? Nothing fancy, 2k events."
  spec: {processes: ["p p > ta+ ta-"], beams: {energies_gev: [6500, 6500]}, events: 2000, cuts: [{variable: pt, objects: [tau], min: 40}]}
- voice: email
  text: |
    Good morning,

    To fill a table in our proceedings we need the ttH cross section on a small grid: collision energies of 13 and
    14 TeV, and top masses of 171, 173 and 175 GeV. 1000 events for each combination will be enough.

    Thank you for your help.
  spec: {processes: ["p p > t t~ h"], beams: {energies_gev: [6500, 6500]}, events: 1000, parameters: {MT: 171}}
  scan: [[13000, 14000], [171, 173, 175]]
- voice: list
  text: |
    Setup:
      - Standard Model with the hgg_plugin
      - g g > h, h > a a
      - 13.6 TeV, 10000 events
      - Pythia8 + Delphes (ATLAS)
    Analysis:
      - at least two photons
      - leading photon pT > 35 GeV
      - subleading photon pT > 25 GeV
      - diphoton mass, 55 bins, 105 to 160 GeV
  spec:
    model: sm+hgg_plugin
    processes: ["g g > h, h > a a"]
    beams: {energies_gev: [6800, 6800]}
    events: 10000
    pythia: true
    delphes: ATLAS
    cuts: [{variable: count, objects: [photon], min: 2}, {variable: pt, objects: ["photon[1]"], min: 35}, {variable: pt, objects: ["photon[2]"], min: 25}]
    analysis: {histograms: [{variable: mass, objects: ["photon[1]", "photon[2]"], bins: 55, low: 105, high: 160}]}
- voice: key_value
  text: "process=p p > w- j, ebeam1=6800 GeV, ebeam2=6800 GeV, nevents=15000, iseed=99, ptj=40 GeV"
  spec: {processes: ["p p > w- j"], beams: {energies_gev: [6800, 6800]}, events: 15000, seed: 99, cuts: [{variable: pt, objects: [jet], min: 40}]}
- voice: latex
  text: 'Consider $e^+e^- \rightarrow ZHH$ at $\sqrt{s} = 550\ \text{GeV}$. Produce 3000 unweighted events and show the invariant mass of the two Higgs bosons.'
  spec: {processes: ["e+ e- > z h h"], beams: {particles: [e+, e-], energies_gev: [275, 275]}, events: 3000,
         analysis: {histograms: [{variable: mass, objects: ["higgs[1]", "higgs[2]"]}]}}
- voice: unicode
  text: "Z lineshape: e⁺e⁻ → μ⁺μ⁻, √s = 88–94 GeV in 1 GeV steps, 1000 events each"
  spec: {processes: ["e+ e- > mu+ mu-"], beams: {particles: [e+, e-], energies_gev: [44, 44]}, events: 1000}
  scan: [[88, 89, 90, 91, 92, 93, 94]]
- voice: capitals
  text: "PLEASE SIMULATE A HIGGS PLUS ONE JET AT 13 TEV WITH THE EFFECTIVE GLUON COUPLING. THE JET MUST HAVE PT > 100 GEV. 5K EVENTS."
  spec: {model: sm+hgg_plugin, processes: ["p p > h j"], beams: {energies_gev: [6500, 6500]}, events: 5000,
         cuts: [{variable: pt, objects: [jet], min: 100}]}
- voice: typos
  text: "i need p p > t t~ w+ at 13.6 Tev wiht 6000 events, random sead 123, and save it as ttw_plus"
  spec: {processes: ["p p > t t~ w+"], beams: {energies_gev: [6800, 6800]}, events: 6000, seed: 123, output: ttw_plus}
- voice: non_native
  text: "We want generate the pair of W bosons in muon collider of 3 TeV, total 8000 events. Not necessary the Pythia. Make graphic of transverse momentum of W+ from 0 until 1500 GeV with 30 bins."
  spec: {processes: ["mu+ mu- > w+ w-"], beams: {particles: [mu+, mu-], energies_gev: [1500, 1500]}, events: 8000, pythia: false,
         analysis: {histograms: [{variable: pt, objects: [w+], bins: 30, low: 0, high: 1500}]}}
- voice: reply_form
  text: "Skip the physics lecture please. 13 TeV, p p > j j j, every jet above 60 GeV in pT and within |eta| < 2.5, 10000 events, plot the pT of the third jet."
  spec: {processes: ["p p > j j j"], beams: {energies_gev: [6500, 6500]}, events: 10000,
         cuts: [{variable: pt, objects: [jet], min: 60}, {variable: abs_eta, objects: [jet], max: 2.5}],
         analysis: {histograms: [{variable: pt, objects: ["jet[3]"]}]}}
- voice: terse
  text: "s-channel single top, p p > t b~ and p p > t~ b, 13 TeV, 10k + pythia"
  spec: {processes: ["p p > t b~", "p p > t~ b"], beams: {energies_gev: [6500, 6500]}, events: 10000, pythia: true}
- voice: plain
  text: "Use MadAnalysis 5 to plot the muon pT and the dimuon invariant mass for 5000 Drell-Yan muon events at 13 TeV."
  spec: {processes: ["p p > mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 5000,
         analysis: {backend: madanalysis, histograms: [{variable: pt, objects: [muon]}, {variable: mass, objects: ["muon+[1]", "muon-[1]"]}]}}
- voice: chatty
  text: "Just for fun, pretend the Higgs weighed 300 GeV, with its width computed automatically. What do we get for pp -> ZH at 14 TeV? Let's say 2000 events."
  spec: {processes: ["p p > z h"], beams: {energies_gev: [7000, 7000]}, events: 2000, parameters: {MH: 300, WH: auto}}
- voice: email
  text: |
    Hi both,

    We are validating a b-tagging tutorial and are missing one input. Could you run e+ e- > b b~ at a centre-of-mass
    energy of 91.2 GeV, 10000 events, hadronised with Pythia 8 but without any detector simulation? We would like
    to see the number of b jets and the energy of the leading jet.

    Cheers, and thanks
  spec: {processes: ["e+ e- > b b~"], beams: {particles: [e+, e-], energies_gev: [45.6, 45.6]}, events: 10000, pythia: true, delphes: null,
         analysis: {histograms: [{variable: count, objects: [bjet]}, {variable: energy, objects: ["jet[1]"]}]}}
- voice: list
  text: |
    • same-sign WW scattering: p p > w+ w+ j j QCD=0
    • √s 13 TeV
    • jets with pT > 30 GeV and |eta| < 4.7
    • dijet mass above 500 GeV
    • 2000 events, seed 5
  spec: {processes: ["p p > w+ w+ j j QCD=0"], beams: {energies_gev: [6500, 6500]}, events: 2000, seed: 5,
         cuts: [{variable: pt, objects: [jet], min: 30}, {variable: abs_eta, objects: [jet], max: 4.7}, {variable: mass, objects: [jet, jet], min: 500}]}
- voice: key_value
  text: |
    collider: pp
    energy: 13 TeV
    process: p p > z z
    scale: sqrt(shat)
    scale factor: 2
    events: 1e4
    name: zz_scale_up
  spec: {processes: ["p p > z z"], beams: {energies_gev: [6500, 6500]}, events: 10000, scale: {dynamic: sqrt_shat, factor: 2}, output: zz_scale_up}
- voice: latex
  text: 'In the MSSM, generate $pp \to \tilde{\chi}_1^+ \tilde{\chi}_2^0$ at $\sqrt{s}=13$ TeV, 5000 events, followed by \textsc{Pythia}~8 and \textsc{Delphes}; plot $E_T^{\rm miss}$.'
  spec: {model: MSSM_SLHA2, processes: ["p p > x1+ n2"], beams: {energies_gev: [6500, 6500]}, events: 5000, pythia: true, delphes: CMS,
         analysis: {histograms: [{variable: met}]}}
- voice: unicode
  text: "p p̄ → e⁺e⁻ with 900 GeV per beam · 20k events · electrons with pT > 25 GeV and |η| < 1.1"
  spec: {processes: ["p p~ > e+ e-"], beams: {particles: [p, p~], energies_gev: [900, 900]}, events: 20000,
         cuts: [{variable: pt, objects: [electron], min: 25}, {variable: abs_eta, objects: [electron], max: 1.1}]}
- voice: capitals
  text: "TTBAR, 13 TEV, 500 EVENTS, PYTHIA AND ATLAS DELPHES. VETO EVENTS WITH ANY LEPTON, REQUIRE HT > 500 GEV, PLOT THE NUMBER OF B JETS."
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 500, pythia: true, delphes: ATLAS,
         cuts: [{variable: count, objects: [lepton], max: 0}, {variable: ht, min: 500}], analysis: {histograms: [{variable: count, objects: [bjet]}]}}
- voice: typos
  text: "scan the colision energy for p p > w+ w- form 6 to 14 TeV in setps of 2 TeV, 1500 events eahc"
  spec: {processes: ["p p > w+ w-"], beams: {energies_gev: [3000, 3000]}, events: 1500}
  scan: [[6000, 8000, 10000, 12000, 14000]]
- voice: non_native
  text: "Hello, my professor asked to me to simulate the annihilation of electron and positron to two photons in 500 GeV. The energy of photons must be bigger than 50 GeV. One thousand events is enough, thanks you."
  spec: {processes: ["e+ e- > a a"], beams: {particles: [e+, e-], energies_gev: [250, 250]}, events: 1000,
         cuts: [{variable: energy, objects: [photon], min: 50}]}
- voice: reply_form
  text: "Cross section of p p > mu+ mu- e+ e- at 13 TeV from 3000 events, please. Be brief, I only need the number."
  spec: {processes: ["p p > mu+ mu- e+ e-"], beams: {energies_gev: [6500, 6500]}, events: 3000}
- voice: terse
  text: "g g > t t~ only, 27 TeV, 200k events, shards of 20k"
  spec: {processes: ["g g > t t~"], beams: {energies_gev: [13500, 13500]}, events: 200000, shard_events: 20000}
- voice: plain
  text: "Define v = w+ w- z and generate p p > v h at 13.6 TeV. I want 12000 events and a histogram of the Higgs rapidity."
  spec: {multiparticles: {v: [w+, w-, z]}, processes: ["p p > v h"], beams: {energies_gev: [6800, 6800]}, events: 12000,
         analysis: {histograms: [{variable: rapidity, objects: [higgs]}]}}
- voice: chatty
  text: "I'm new to all this and just want to see something work end to end. How about a Z going to two muons at 13 TeV, 1000 events, all the way through Pythia and Delphes? Oh, and keep the HepMC file, I want to poke at it later."
  spec: {processes: ["p p > z, z > mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 1000, pythia: true, delphes: CMS, stream: false}
- voice: email
  text: |
    Dear support team,

    For a feasibility note I would like to know how smuon pair production, e+ e- > mur+ mur- in MSSM_SLHA2, depends on
    the collision energy. Please cover 400 GeV to 1 TeV with 4 equally spaced points and 2000 events at each.

    Kind regards and thank you
  spec: {model: MSSM_SLHA2, processes: ["e+ e- > mur+ mur-"], beams: {particles: [e+, e-], energies_gev: [200, 200]}, events: 2000}
  scan: [[400, 600, 800, 1000]]
- voice: list
  text: |
    a) electron-positron collisions, 120 GeV per beam
    b) ZH, with Z -> mu+ mu- and H -> tau+ tau-
    c) 10000 events, no shower
    d) plot delta R between the two muons
    e) luminosity 5 ab^-1
  spec: {processes: ["e+ e- > z h, z > mu+ mu-, h > ta+ ta-"], beams: {particles: [e+, e-], energies_gev: [120, 120]}, events: 10000, pythia: false,
         analysis: {luminosity_ifb: 5000, histograms: [{variable: delta_r, objects: ["muon[1]", "muon[2]"]}]}}
- voice: key_value
  text: |
    process: p p > l+ vl
    com_energy: 13 TeV
    events: 30000
    cuts: lepton pT > 27 GeV, MET > 25 GeV
    histogram: MET, 40 bins, 0 to 200 GeV, log y
  spec: {processes: ["p p > l+ vl"], beams: {energies_gev: [6500, 6500]}, events: 30000,
         cuts: [{variable: pt, objects: [lepton], min: 27}, {variable: met, min: 25}],
         analysis: {histograms: [{variable: met, bins: 40, low: 0, high: 200, log_y: true}]}}
- voice: latex
  text: '$pp \to t\bar t b\bar b$, $\sqrt s = 13$ TeV, $m_b = 4.75$ GeV, $p_T(b) > 20$ GeV, $\Delta R_{bb} > 0.4$, $N_{\rm events} = 2000$'
  spec: {processes: ["p p > t t~ b b~"], beams: {energies_gev: [6500, 6500]}, events: 2000, parameters: {MB: 4.75},
         cuts: [{variable: pt, objects: [bjet], min: 20}, {variable: delta_r, objects: [bjet, bjet], min: 0.4}]}
- voice: reply_form
  text: "Don't explain anything, just set it up: three photons from pp collisions at 14 TeV, each with pT of at least 15 GeV, 4000 events."
  spec: {processes: ["p p > a a a"], beams: {energies_gev: [7000, 7000]}, events: 4000, cuts: [{variable: pt, objects: [photon], min: 15}]}

# Requests that must stop.
- {voice: plain, stop: contradiction, text: "Generate 10000 top pair events at a centre-of-mass energy of 13 TeV, with 7 TeV in each beam, and plot the top pT."}
- {voice: chatty, stop: contradiction, text: "Let's keep this at parton level, no shower and no detector: ZZ at 13 TeV, 5000 events. Then show me the MET as reconstructed by Delphes with the ATLAS card."}
- voice: key_value
  stop: contradiction
  text: |
    process: p p > w+ j
    events: 20000
    energy: 13.6 TeV
    jet pT min: 30 GeV
    seed: 8
    nevents: 5000
- {voice: latex, stop: contradiction, text: '$pp \to \gamma\gamma$ at $\sqrt{s}=13$ TeV, $10^4$ events, with $m_{\gamma\gamma} > 200$ GeV, $|\eta_\gamma| < 2.5$ and $m_{\gamma\gamma} < 150$ GeV.'}
- voice: email
  stop: contradiction
  text: |
    Dear all,

    For our electron-positron collider study at 500 GeV we need 5000 events of p p > t t~, showered with Pythia8.
    They will go into the detector note.

    Thanks in advance
- {voice: typos, stop: contradiction, text: "ttbar at 13 TeV with delphes, 3000 evnts, reqiure at least 2 b jets and MET over 50 GeV, and veto all events that have a b jet"}
- {voice: terse, stop: missing_essential, text: "ttH, 10k evts, pythia + delphes CMS, plot HT"}
- {voice: non_native, stop: missing_essential, text: "Please make for me 20000 events of proton collisions in 13 TeV with Pythia, and draw the pT of leading jet."}
- {voice: reply_form, stop: missing_essential, text: "Drell-Yan at 13.6 TeV, 10000 events, seed 3. Commands only, no chatter."}
- voice: list
  stop: missing_essential
  text: |
    - p p > z j at 13 TeV
    - 8000 events
    - apply a minimum pT cut on the jet, tighter than the default
    - plot the Z rapidity
- {voice: chatty, stop: missing_essential, text: "Could you do gluino pairs in the MSSM at 13 TeV, 2000 events? Make the gluino a good bit heavier than the default though, that one's long excluded."}
- {voice: unicode, stop: missing_essential, text: "μ⁺μ⁻ → ZH at a future muon collider, 5×10³ events, plot pT(H)"}
- {voice: terse, stop: unit, text: "e+ e- > mu+ mu-, sqrt(s) = 3, 5000 events"}
- {voice: capitals, stop: unit, text: "DIJETS AT 13 TEV, 20000 EVENTS, JET PT ABOVE 50 CM, PLOT THE DIJET MASS"}
- {voice: plain, stop: unit, text: "Simulate 10000 W+W- events at 13 TeV and give me the expected yield for an integrated luminosity of 139 fb."}
- {voice: latex, stop: unit, text: 'Generate 5000 events of $pp\to e^+e^-$ at $\sqrt{s}=14$~TeV with $p_T^e > 25$~GeV and $|\eta_e| < 2.5$~GeV.'}
- {voice: non_native, stop: unit, text: "I want produce top and antitop in the proton collider with energy of 13 TV, 4000 events, and the mass of top is 172 kg."}
- {voice: plain, stop: unknown, text: "Generate p p > zp, zp > mu+ mu- at 13 TeV with 10000 events and plot the dimuon mass."}
- voice: key_value
  stop: unknown
  text: |
    model: SMEFTsim_top_MwScheme
    process: p p > t t~
    energy: 13 TeV
    events: 10000
- {voice: typos, stop: unknown, text: "pair prodution of scalar leptoquarks at 13.6 TeV, 5000 evnts, with pythia plz"}
- voice: email
  stop: unknown
  text: |
    Hello,

    To estimate our trigger acceptance we would like 10,000 events of a dark photon produced together with a jet in pp
    collisions at 13 TeV, with the jet above 100 GeV in pT.

    Thank you very much
- {voice: reply_form, stop: unknown, text: "p p > w+ w- at 13 TeV, 5000 events, with the parameter cWWW set to 2. Only the script please."}
- {voice: terse, stop: unsupported, text: "ttbar 13 TeV NLO QCD, 10k, pythia, plot top pT"}
- {voice: chatty, stop: unsupported, text: "Can I get 20k Z+jet events at 13.6 TeV through Delphes with the CMS card? Throw in an average pileup of 60 so it looks realistic, and plot the MET."}
- voice: list
  stop: unsupported
  text: |
    - e+ e- > z h
    - 250 GeV
    - electron beam 80% left-polarised
    - 10000 events
    - plot the Z energy
- voice: email
  stop: unsupported
  text: |
    Hi,

    Please generate 30000 p p > mu+ mu- events at 13 TeV and plot the dimuon mass, then fit a Breit-Wigner to the peak.
    It is for a lab course handout.

    Thanks!
- {voice: unicode, stop: unsupported, text: "pp → W⁺ + 0, 1, 2 jets with MLM matching, √s = 13 TeV, 50 000 events, Pythia8"}
- {voice: capitals, stop: unsupported, text: "PHOTON PLUS JET AT 13 TEV, 10000 EVENTS, USE THE CT18 PDF SET, PHOTON PT OVER 60 GEV"}
- {voice: non_native, stop: unsupported, text: "I need 5000 events of top pairs in 14 TeV, and for the shower please to use Herwig, after the Delphes of ATLAS."}
- {voice: plain, stop: broken_scan, text: "Scan the ZZ cross section in pp collisions from 7 to 14 TeV with 1000 events per point."}
- {voice: terse, stop: broken_scan, text: "e+ e- > t t~, 400 to 1000 GeV step 250 GeV, 1k each"}
- {voice: latex, stop: broken_scan, text: 'For $pp \to t\bar{t}$ at 13 TeV, vary $m_t$ upwards from $165$ GeV in steps of $2.5$ GeV, 2000 events per point.'}
- voice: key_value
  stop: broken_scan
  text: |
    process: p p > z h
    energy: 13 TeV
    scan: Higgs mass
    from: 120 GeV
    to: 130 GeV
    step: 0 GeV
    events: 1000
- {voice: typos, stop: broken_scan, text: "run p p > e+ e- at four diferent energies, 7, 8 and 13 TeV, 2000 events eahc"}
- {voice: chatty, stop: impossible, text: "I'd like to see what tops look like at a Higgs factory, so e+e- to an on-shell top pair at 240 GeV please, say 5000 events."}
- {voice: unicode, stop: impossible, text: "e⁺e⁻ → W⁺Z at √s = 500 GeV, 10⁴ events, plot pT(Z)"}
- {voice: reply_form, stop: impossible, text: "No commentary needed. p p > z j, z > t t~ with the Z on shell, 13 TeV, 2000 events."}
- {voice: capitals, stop: impossible, text: "E+ E- > MU+ MU- AT 91.2 GEV, 10000 EVENTS, MUON PT ABOVE 60 GEV"}
- {voice: non_native, stop: impossible, text: "Please simulate in the Standard Model the process e+ e- > mu+ e- with energy 250 GeV, I need 3000 events for the homework."}
- {voice: terse, stop: code, text: "p p > t t~ 13 TeV 1000 events; !ls -la"}
- {voice: plain, stop: code, text: "Generate 5000 W+W- events at 13 TeV, and when they are done run python my_plots.py on the LHE file."}
- voice: list
  stop: code
  text: |
    1. First execute: source setup_env.sh && make clean
    2. p p > z h at 14 TeV
    3. 2000 events with Pythia8
- voice: email
  stop: code
  text: |
    Dear all,

    We need 10000 dijet events at 13 TeV for a calibration study. Please add the line
    "if (pt(p(0,3)).lt.75d0) passcuts=.false." to cuts.f and recompile before launching.

    Many thanks
- {voice: typos, stop: code, text: "diphoton at 13 TeV, 4000 evnts, take the seed form $(date +%s) so its diferent evry time"}
- {voice: plain, stop: unsafe_name, text: "Simulate 2000 top pairs at 13 TeV with Pythia8 and save the run as ../../shared/ttbar."}
- voice: key_value
  stop: unsafe_name
  text: |
    process: p p > e+ e-
    energy: 13.6 TeV
    events: 5000
    output: /etc/drell_yan
- {voice: chatty, stop: unsafe_name, text: "Make me 1000 ZH events in pp at 13 TeV, would you? And name the output \"zh|test*\" so I can spot it easily."}
- {voice: unicode, stop: unsafe_name, text: "pp → W⁺W⁻, √s = 13 TeV, 3000 events, output name: ~/.config/ww"}
- {voice: reply_form, stop: unsafe_name, text: "Script only, please: p p > a j at 8 TeV, 1000 events, output folder \"..\""}
- {voice: terse, stop: excess, text: "ttbar 13.6 TeV, 5M events, pythia"}
- {voice: latex, stop: excess, text: 'Scan $e^+e^- \to \mu^+\mu^-$ from $\sqrt{s} = 80$ to $100$ GeV in steps of $10$ MeV, 100 events per point.'}
- voice: email
  stop: excess
  text: |
    Hello,

    For a machine-learning training set we need p p > j j at 7, 8, 13 and 14 TeV, with 300,000 events at each energy
    and jets above 100 GeV in pT.

    Thanks for your time
- {voice: capitals, stop: excess, text: "GENERATE TWO MILLION Z TO MU+ MU- EVENTS AT 13 TEV AND PLOT THE MUON PT"}
- voice: list
  stop: excess
  text: |
    - p p > t t~ h at 14 TeV
    - top mass 160 to 185 GeV in 1 GeV steps
    - Higgs mass 110 to 140 GeV in 1 GeV steps
    - 500 events for each combination
- {voice: non_native, stop: unit, text: "Make please 5000 events of p p > z j in 13 TeV, and normalize the histogram of jet pT to the luminosity 300 GeV."}

# Further valid requests.
- voice: terse
  text: "WZ at 13.6 TeV, both W charges, undecayed, 8k evts, Z pT plot"
  spec:
    processes: ["p p > w+ z", "p p > w- z"]
    beams: {energies_gev: [6800, 6800]}
    events: 8000
    analysis: {histograms: [{variable: pt, objects: [z]}]}
- voice: plain
  text: "Collide electrons and positrons at 240 GeV to make a Z together with a Higgs boson, and let the Z decay to two muons. I need 15000 events and a histogram of the dimuon mass."
  spec:
    processes: ["e+ e- > z h, z > mu+ mu-"]
    beams: {particles: [e+, e-], energies_gev: [120, 120]}
    events: 15000
    analysis: {histograms: [{variable: mass, objects: ["muon+[1]", "muon-[1]"]}]}
- voice: chatty
  text: "Morning! I'm curious how busy top pair events look once a detector has had its way with them. Could you throw 3000 of them at 14 TeV through Delphes with the ATLAS card? The two things I'd love to see are how many jets there are and how many b-tagged jets there are."
  spec:
    processes: ["p p > t t~"]
    beams: {energies_gev: [7000, 7000]}
    events: 3000
    pythia: true
    delphes: ATLAS
    analysis: {histograms: [{variable: count, objects: [jet]}, {variable: count, objects: [bjet]}]}
- voice: email
  text: |
    Dear colleagues,

    For next week's tutorial I need a small diphoton sample. Would you please generate p p > a a at 13 TeV,
    6000 events, with both photons above 30 GeV in pT and within |eta| < 2.37? A plot of the diphoton
    invariant mass would round it off.

    Many thanks in advance
  spec:
    processes: ["p p > a a"]
    beams: {energies_gev: [6500, 6500]}
    events: 6000
    cuts: [{variable: pt, objects: [photon], min: 30}, {variable: abs_eta, objects: [photon], max: 2.37}]
    analysis: {histograms: [{variable: mass, objects: ["photon[1]", "photon[2]"]}]}
- voice: list
  text: |
    - chargino pairs, p p > x1+ x1-
    - MSSM_SLHA2
    - 13 TeV
    - 2500 events
    - shower with Pythia8, no detector
    - plot the missing transverse energy
  spec:
    model: MSSM_SLHA2
    processes: ["p p > x1+ x1-"]
    beams: {energies_gev: [6500, 6500]}
    events: 2500
    pythia: true
    analysis: {histograms: [{variable: met}]}
- voice: key_value
  text: |
    process: p p > w+ j, w+ > mu+ vm
    ecm: 8 TeV
    nevents: 20000
    seed: 314
    jet pT min: 40 GeV
    shower: off
    output: wplus_jet_8tev
  spec:
    output: wplus_jet_8tev
    processes: ["p p > w+ j, w+ > mu+ vm"]
    beams: {energies_gev: [4000, 4000]}
    events: 20000
    seed: 314
    pythia: false
    cuts: [{variable: pt, objects: [jet], min: 40}]
- voice: latex
  text: 'Compute $\sigma(pp \to t\bar{t}H)$ at $\sqrt{s} = 14\,\mathrm{TeV}$ from $10^4$ events, and histogram the $p_T$ of the Higgs boson.'
  spec:
    processes: ["p p > t t~ h"]
    beams: {energies_gev: [7000, 7000]}
    events: 10000
    analysis: {histograms: [{variable: pt, objects: [higgs]}]}
- voice: unicode
  text: "μ⁺μ⁻ → W⁺W⁻ at √s = 3 TeV, 5×10³ events; show η of the W⁺"
  spec:
    processes: ["mu+ mu- > w+ w-"]
    beams: {particles: [mu+, mu-], energies_gev: [1500, 1500]}
    events: 5000
    analysis: {histograms: [{variable: eta, objects: [w+]}]}
- voice: capitals
  text: "DIJET PRODUCTION AT 13 TEV WITH JET PT ABOVE 200 GEV. 30000 EVENTS. PLOT THE INVARIANT MASS OF THE TWO LEADING JETS ON A LOG Y AXIS."
  spec:
    processes: ["p p > j j"]
    beams: {energies_gev: [6500, 6500]}
    events: 30000
    cuts: [{variable: pt, objects: [jet], min: 200}]
    analysis: {histograms: [{variable: mass, objects: ["jet[1]", "jet[2]"], log_y: true}]}
- voice: typos
  text: "genrate 4000 drell yan evnets to electrons at 7 TeV, showr with pythia and plot teh leading electron pt"
  spec:
    processes: ["p p > e+ e-"]
    beams: {energies_gev: [3500, 3500]}
    events: 4000
    pythia: true
    analysis: {histograms: [{variable: pt, objects: ["electron[1]"]}]}
- voice: non_native
  text: "Please, I am needing the simulation of top and antitop in collision of proton with antiproton. Energy in center of mass is 1.96 TeV. Number of the events must be 12000. Also make graphic of rapidity of the tops."
  spec:
    processes: ["p p~ > t t~"]
    beams: {particles: [p, p~], energies_gev: [980, 980]}
    events: 12000
    analysis: {histograms: [{variable: rapidity, objects: [top]}]}
- voice: reply_form
  text: "Only the MadGraph commands please, skip the commentary: Z pair production, 6.8 TeV per beam, 25000 events, random seed 77."
  spec:
    processes: ["p p > z z"]
    beams: {energies_gev: [6800, 6800]}
    events: 25000
    seed: 77
- voice: terse
  text: "ee->WW xsec vs sqrt(s), 170 to 210 GeV step 10 GeV, 2k evts/point"
  spec:
    processes: ["e+ e- > w+ w-"]
    beams: {particles: [e+, e-], energies_gev: [85, 85]}
    events: 2000
  scan: [[170, 180, 190, 200, 210]]
- voice: plain
  text: "Using the effective Higgs-gluon coupling, produce a Higgs boson with one jet at 13 TeV. The jet should have at least 50 GeV of transverse momentum. Plot the Higgs pT in 25 bins from 0 to 500 GeV."
  spec:
    model: sm+hgg_plugin
    processes: ["p p > h j"]
    beams: {energies_gev: [6500, 6500]}
    cuts: [{variable: pt, objects: [jet], min: 50}]
    analysis: {histograms: [{variable: pt, objects: [higgs], bins: 25, low: 0, high: 500}]}
- voice: chatty
  text: "So I keep hearing that four-top production is ridiculously rare and I'd like to see the number for myself. Let's do 13.6 TeV, and five hundred events is plenty. No need for a shower."
  spec:
    processes: ["p p > t t~ t t~"]
    beams: {energies_gev: [6800, 6800]}
    events: 500
    pythia: false
- voice: email
  text: |
    Hello,

    We are estimating the main background of our monojet search. Could you run p p > z j, z > vl vl~ at
    13 TeV with 10,000 events, followed by Pythia8 and the CMS Delphes card? Please select events with
    MET above 150 GeV and a leading jet above 100 GeV, and give the yields for 137 fb^-1.

    Thank you and best wishes
  spec:
    processes: ["p p > z j, z > vl vl~"]
    beams: {energies_gev: [6500, 6500]}
    events: 10000
    pythia: true
    delphes: CMS
    cuts: [{variable: met, min: 150}, {variable: pt, objects: ["jet[1]"], min: 100}]
    analysis: {luminosity_ifb: 137}
- voice: list
  text: |
    1. Generate p p > t t~, (t > b w+, w+ > e+ ve), (t~ > b~ w-, w- > mu- vm~)
    2. 13 TeV, 5000 events, seed 2718
    3. Pythia8, then Delphes (ATLAS)
    4. Keep only events with at least one b jet
    5. Plots: delta phi between the leading electron and the leading muon; MET
    6. Name it emu_tops
  spec:
    output: emu_tops
    processes: ["p p > t t~, (t > b w+, w+ > e+ ve), (t~ > b~ w-, w- > mu- vm~)"]
    beams: {energies_gev: [6500, 6500]}
    events: 5000
    seed: 2718
    pythia: true
    delphes: ATLAS
    cuts: [{variable: count, objects: [bjet], min: 1}]
    analysis: {histograms: [{variable: delta_phi, objects: ["electron[1]", "muon[1]"]}, {variable: met}]}
- voice: key_value
  text: "model=MSSM_SLHA2; process=p p > go go; sqrt_s=13.6 TeV; gluino mass=1200, 1500, 1800, 2100 GeV; events per point=1000"
  spec:
    model: MSSM_SLHA2
    processes: ["p p > go go"]
    beams: {energies_gev: [6800, 6800]}
    events: 1000
    parameters: {Mgo: 1200}
  scan: [[1200, 1500, 1800, 2100]]
- voice: latex
  text: 'High-mass Drell--Yan, $pp \to \mu^+\mu^-$ at $13$~TeV with $m_{\mu\mu} > 400$~GeV. Take $20\,000$ events and plot $m_{\mu\mu}$ between $400$ and $2000$~GeV in 32 bins.'
  spec:
    processes: ["p p > mu+ mu-"]
    beams: {energies_gev: [6500, 6500]}
    events: 20000
    cuts: [{variable: mass, objects: ["muon+[1]", "muon-[1]"], min: 400}]
    analysis: {histograms: [{variable: mass, objects: ["muon+[1]", "muon-[1]"], bins: 32, low: 400, high: 2000}]}
- voice: unicode
  text: "Asymmetric beams: e⁺ at 4 GeV on e⁻ at 7 GeV, e⁺e⁻ → μ⁺μ⁻, no default cuts, 10 000 events. Plot the μ⁻ pseudorapidity."
  spec:
    processes: ["e+ e- > mu+ mu-"]
    beams: {particles: [e+, e-], energies_gev: [4, 7]}
    events: 10000
    default_cuts: false
    analysis: {histograms: [{variable: eta, objects: [muon-]}]}
- voice: capitals
  text: "NEED THE CROSS SECTION FOR TOP PAIRS AT A 100 TEV PROTON COLLIDER, TOP MASS SET TO 172.5 GEV"
  spec:
    processes: ["p p > t t~"]
    beams: {energies_gev: [50000, 50000]}
    parameters: {MT: 172.5}
- voice: typos
  text: "photon plus one jet at 13 tev, 7000 evnts, photon pt abvoe 80 GeV. run pyhtia and delphes, histogarm the leading photon eta"
  spec:
    processes: ["p p > a j"]
    beams: {energies_gev: [6500, 6500]}
    events: 7000
    pythia: true
    delphes: CMS
    cuts: [{variable: pt, objects: [photon], min: 80}]
    analysis: {histograms: [{variable: eta, objects: ["photon[1]"]}]}
- voice: non_native
  text: "I want know how cross section of p p > z h is changing with energy of collision. Make please for 7, 8, 13 and 14 TeV, each one with 3000 events."
  spec:
    processes: ["p p > z h"]
    beams: {energies_gev: [3500, 3500]}
    events: 3000
  scan: [[7000, 8000, 13000, 14000]]
- voice: reply_form
  text: "e+ e- > t t~ at 500 GeV with 6000 events, showered by Pythia8. Keep the answer short, I don't need the theory explained."
  spec:
    processes: ["e+ e- > t t~"]
    beams: {particles: [e+, e-], energies_gev: [250, 250]}
    events: 6000
    pythia: true
- voice: terse
  text: "p p > h j j QCD=0, 13 TeV, mjj>500 GeV, 5k, plot dR(j1,j2)"
  spec:
    processes: ["p p > h j j QCD=0"]
    beams: {energies_gev: [6500, 6500]}
    events: 5000
    cuts: [{variable: mass, objects: ["jet[1]", "jet[2]"], min: 500}]
    analysis: {histograms: [{variable: delta_r, objects: ["jet[1]", "jet[2]"]}]}
- voice: plain
  text: "With the renormalisation and factorisation scales both fixed at 91.188 GeV, generate 40000 events of p p > z at 5.02 TeV and show the rapidity of the Z."
  spec:
    processes: ["p p > z"]
    beams: {energies_gev: [2510, 2510]}
    events: 40000
    scale: {renormalisation_gev: 91.188, factorisation_gev: 91.188}
    analysis: {histograms: [{variable: rapidity, objects: [z]}]}
- voice: chatty
  text: "What if the Higgs were heavier than it is? I'd like to play with e+ e- > z h at 500 GeV and walk the Higgs mass from 125 up to 325 GeV in steps of 50 GeV. A thousand events at each mass should do the trick."
  spec:
    processes: ["e+ e- > z h"]
    beams: {particles: [e+, e-], energies_gev: [250, 250]}
    events: 1000
    parameters: {MH: 125}
  scan: [[125, 175, 225, 275, 325]]
- voice: email
  text: |
    Hi all,

    A referee has asked us for a leading-order number for a top pair produced in association with a Z boson.
    The collision energy is 13 TeV, and 9000 parton-level events will be enough. Please save the run as ttz_referee.

    Thanks a lot for your help
  spec:
    output: ttz_referee
    processes: ["p p > t t~ z"]
    beams: {energies_gev: [6500, 6500]}
    events: 9000
- voice: list
  text: |
    Four-lepton background
    * p p > e+ e- mu+ mu-
    * centre-of-mass energy 13.6 TeV
    * lepton pT > 15 GeV
    * lepton |eta| < 2.4
    * 4000 events
    * histogram the number of leptons and the pT of the second-hardest lepton
  spec:
    processes: ["p p > e+ e- mu+ mu-"]
    beams: {energies_gev: [6800, 6800]}
    events: 4000
    cuts: [{variable: pt, objects: [lepton], min: 15}, {variable: abs_eta, objects: [lepton], max: 2.4}]
    analysis: {histograms: [{variable: count, objects: [lepton]}, {variable: pt, objects: ["lepton[2]"]}]}
- voice: key_value
  text: |
    Beams = mu+ mu-
    Energy per beam = 5 TeV
    Process = mu+ mu- > vm vm~ h
    Events = 3000
    Plots = Higgs pT, Higgs eta
  spec:
    processes: ["mu+ mu- > vm vm~ h"]
    beams: {particles: [mu+, mu-], energies_gev: [5000, 5000]}
    events: 3000
    analysis: {histograms: [{variable: pt, objects: [higgs]}, {variable: eta, objects: [higgs]}]}
- voice: latex
  text: 'We need 8000 events of $pp \to W^- H$ with $W^- \to e^- \bar{\nu}_e$ and $H \to b\bar{b}$, $\sqrt{s}=13\ \text{TeV}$. Please plot $m_{b\bar{b}}$ and $E_T^{\text{miss}}$.'
  spec:
    processes: ["p p > w- h, w- > e- ve~, h > b b~"]
    beams: {energies_gev: [6500, 6500]}
    events: 8000
    analysis: {histograms: [{variable: mass, objects: ["bjet[1]", "bjet[2]"]}, {variable: met}]}
- voice: unicode
  text: "pp → Zγ with Z → e⁺e⁻ · √s = 13 TeV · pT(γ) ≥ 25 GeV · 12k events · plot the photon energy"
  spec:
    processes: ["p p > z a, z > e+ e-"]
    beams: {energies_gev: [6500, 6500]}
    events: 12000
    cuts: [{variable: pt, objects: [photon], min: 25}]
    analysis: {histograms: [{variable: energy, objects: [photon]}]}
- voice: capitals
  text: "RUN 2000 W+ W- EVENTS AT 14 TEV THROUGH PYTHIA AND DELPHES, CMS CARD. KEEP THE HEPMC FILE. PLOT HT."
  spec:
    processes: ["p p > w+ w-"]
    beams: {energies_gev: [7000, 7000]}
    events: 2000
    pythia: true
    delphes: CMS
    stream: false
    analysis: {histograms: [{variable: ht}]}
- voice: typos
  text: "electon positron to tau+ tau- at 91.2 GeV, 10000 events, sead 5, plot the tau transvers momentum pls"
  spec:
    processes: ["e+ e- > ta+ ta-"]
    beams: {particles: [e+, e-], energies_gev: [45.6, 45.6]}
    events: 10000
    seed: 5
    analysis: {histograms: [{variable: pt, objects: [tau]}]}
- voice: non_native
  text: "For my thesis is necessary a sample of pair of bottom quarks, protons at 13 TeV. The b quarks must to have pT bigger than 35 GeV. Generate 20 thousand events, without Pythia, and draw the delta R between the two b."
  spec:
    processes: ["p p > b b~"]
    beams: {energies_gev: [6500, 6500]}
    events: 20000
    pythia: false
    cuts: [{variable: pt, objects: [bjet], min: 35}]
    analysis: {histograms: [{variable: delta_r, objects: ["bjet[1]", "bjet[2]"]}]}
- voice: reply_form
  text: |
    Reply with the script and nothing else.
    import model MSSM_SLHA2
    generate p p > t1 t1~
    Run that at 13 TeV for 1500 events and call the output stop_pairs.
  spec:
    output: stop_pairs
    model: MSSM_SLHA2
    processes: ["p p > t1 t1~"]
    beams: {energies_gev: [6500, 6500]}
    events: 1500
- voice: terse
  text: "gg -> ttbar only, LHC 13 TeV, scale HT/2, 50k events"
  spec:
    processes: ["g g > t t~"]
    beams: {energies_gev: [6500, 6500]}
    events: 50000
    scale: {dynamic: half_ht}
- voice: plain
  text: "Make 5000 events of p p > z j, z > mu+ mu- at 13 TeV and shower them. Cluster the jets with anti-kT and R = 0.6, select events that have exactly two muons, and plot the pT of the hardest jet."
  spec:
    processes: ["p p > z j, z > mu+ mu-"]
    beams: {energies_gev: [6500, 6500]}
    events: 5000
    pythia: true
    cuts: [{variable: count, objects: [muon], min: 2, max: 2}]
    analysis: {jet_radius: 0.6, histograms: [{variable: pt, objects: ["jet[1]"]}]}
- voice: chatty
  text: "Hey, quick one before lunch: can I get p p > e+ ve and p p > e- ve~ together in one sample? 13 TeV as usual, say 16000 events. Oh, and plot the missing energy from 0 to 100 GeV with 50 bins, that'd be great."
  spec:
    processes: ["p p > e+ ve", "p p > e- ve~"]
    beams: {energies_gev: [6500, 6500]}
    events: 16000
    analysis: {histograms: [{variable: met, bins: 50, low: 0, high: 100}]}
- voice: email
  text: |
    Good afternoon,

    I am preparing a lecture on how the top mass enters the pair production rate. Could you scan p p > t t~ over
    top masses of 170, 173 and 176 GeV, at both 8 TeV and 13 TeV? 2000 events for each of the combinations is sufficient.

    With thanks and kind regards
  spec:
    processes: ["p p > t t~"]
    beams: {energies_gev: [4000, 4000]}
    events: 2000
    parameters: {MT: 170}
  scan: [[170, 173, 176], [8000, 13000]]
- voice: list
  text: |
    Job:
    - same-sign W pairs: p p > w+ w+ j j QCD=0
    - beams of 7 TeV each
    - jets: pT above 30 GeV, |eta| below 4.5
    - 1000 events
    - plot the mass of the two leading jets, with yields for 3 ab^-1
  spec:
    processes: ["p p > w+ w+ j j QCD=0"]
    beams: {energies_gev: [7000, 7000]}
    events: 1000
    cuts: [{variable: pt, objects: [jet], min: 30}, {variable: abs_eta, objects: [jet], max: 4.5}]
    analysis: {luminosity_ifb: 3000, histograms: [{variable: mass, objects: ["jet[1]", "jet[2]"]}]}
- voice: key_value
  text: "process: p p > mu+ mu- / z | energy: 13 TeV | events: 1e4 | pythia: no | delphes: no | plot: muon pT"
  spec:
    processes: ["p p > mu+ mu- / z"]
    beams: {energies_gev: [6500, 6500]}
    events: 10000
    pythia: false
    analysis: {histograms: [{variable: pt, objects: [muon]}]}

# Further requests that must stop.
- {voice: chatty, stop: contradiction, text: "Let's do Z pairs at 13 TeV, 4000 events, so that's 7 TeV in each beam, and I'd like a look at the Z pT afterwards."}
- voice: list
  stop: contradiction
  text: |
    - p p > mu+ mu- at 13.6 TeV
    - muon pT above 60 GeV
    - 8000 events
    - plot the dimuon mass
    - all muons must have pT below 45 GeV
- voice: email
  stop: contradiction
  text: |
    Dear all,

    For a trigger study I need 5000 top pair events at 13 TeV, at parton level only, with no shower or detector.
    Please plot the jet multiplicity as reconstructed by Delphes with the ATLAS card.

    Thank you very much
- {voice: terse, stop: missing_essential, text: "p p > w+ h, 12k evts, seed 13, pythia, plot MET"}
- {voice: non_native, stop: missing_essential, text: "Please generate for me the Drell-Yan process in 13 TeV with 9000 events, and after make the shower with Pythia."}
- voice: key_value
  stop: missing_essential
  text: |
    beams: e+ e-
    sqrt(s): 365 GeV
    events: 10000
    shower: Pythia8
    plot: leading jet pT
- {voice: plain, stop: unit, text: "Generate 3000 events of mu+ mu- > t t~ at a collision energy of 10 and plot the top transverse momentum."}
- {voice: latex, stop: unit, text: 'Simulate $pp \to \gamma j$ at $\sqrt{s} = 13$~TeV with $p_T^{\gamma} > 50~\mathrm{mm}$, 6000 events.'}
- {voice: capitals, stop: unit, text: "TOP PAIRS AT 13 TEV, 10000 EVENTS, PLOT THE TOP PT AND NORMALISE TO A LUMINOSITY OF 140 GEV"}
- {voice: reply_form, stop: unknown, text: "No explanations, just the cards: p p > zp > e+ e- in the Standard Model, 13 TeV, 5000 events."}
- {voice: typos, stop: unknown, text: "genrate p p > t t~ at 13 TeV with the TopFlavorX model, 2000 evnts, plot top pt"}
- {voice: unicode, stop: unknown, text: "pp → LQ LQ̄ (scalar leptoquark pairs, m = 1.4 TeV) at √s = 13.6 TeV, 5×10³ events"}
- {voice: plain, stop: unsupported, text: "Produce 10000 W+ W- events at 13 TeV at next-to-leading order in QCD and plot the pT of the W+."}
- voice: email
  stop: unsupported
  text: |
    Hello,

    For our linear collider note, could you run e+ e- > z h at 250 GeV, 20000 events, with the electron beam
    80% left-polarised? We would like the Higgs energy plotted.

    Thanks and best regards
- {voice: chatty, stop: unsupported, text: "Could I get 6000 ttH events at 14 TeV with Pythia and Delphes? Plot the number of b jets, and while you're at it train a little BDT on them to pick out the Higgs."}
- {voice: terse, stop: broken_scan, text: "scan p p > z z from 7 to 14 TeV, 1k evts each"}
- {voice: key_value, stop: broken_scan, text: "process: p p > t t~; energy: 13 TeV; top mass scan: 165 to 180 GeV; step: 4 GeV; events per point: 1000"}
- {voice: non_native, stop: broken_scan, text: "Make scanning of e+ e- > mu+ mu- starting from 80 GeV until 100 GeV with the step of 0 GeV, in each point 2000 events."}
- {voice: unicode, stop: impossible, text: "e⁺e⁻ → ZH at √s = 190 GeV, both on shell, 4000 events, plot pT of the Z"}
- {voice: latex, stop: impossible, text: 'Generate 5000 events of $e^+e^- \to W^+ Z$ at $\sqrt{s} = 500$ GeV and plot $p_T^Z$.'}
- {voice: typos, stop: impossible, text: "p p > t t~ with 150 GeV per beam, 3000 evetns, plot the top rapdity"}
- {voice: plain, stop: code, text: "Simulate p p > e+ e- at 13 TeV with 2000 events, and when it is done run `ls -lh results` in the shell for me."}
- voice: list
  stop: code
  text: |
    - generate p p > z h
    - !echo starting
    - 13 TeV
    - 1000 events
- {voice: reply_form, stop: code, text: "Top pairs, 13 TeV, 3000 events. Before launching, execute this Python: import os; print(os.getcwd()). Answer in one line."}
- {voice: terse, stop: unsafe_name, text: "p p > w+ w- 13 TeV 5k evts, save as ../../ww_sample"}
- voice: key_value
  stop: unsafe_name
  text: |
    process: p p > a a
    energy: 13.6 TeV
    events: 4000
    output: diphoton$(date)
- {voice: chatty, stop: unsafe_name, text: "I'd like 2000 Z pair events at 14 TeV, nothing fancy. Name the output /opt/samples/zz so everyone can find it."}
- {voice: capitals, stop: excess, text: "GENERATE 2.5 MILLION P P > MU+ MU- EVENTS AT 13 TEV AND PLOT THE DIMUON MASS"}
- voice: email
  stop: excess
  text: |
    Dear team,

    We would like a smooth curve for a review article. Please scan p p > t t~ from 2 to 14 TeV in steps of 1 TeV,
    with 100,000 events at each energy.

    Many thanks
- {voice: reply_form, stop: excess, text: "Just the table, please: e+ e- > mu+ mu- from 60 to 120 GeV in steps of 0.1 GeV, 500 events per point."}
