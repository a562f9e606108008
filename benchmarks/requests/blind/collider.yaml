# Model-labelled requests.
# ---- valid
- voice: terse
  text: "DY dimuon 13.6 TeV, 20k evts, mu pT>25 |eta|<2.4, plot m(mumu)"
  spec: {processes: ["p p > mu+ mu-"], beams: {energies_gev: [6800, 6800]}, events: 20000,
         cuts: [{variable: pt, objects: [muon], min: 25}, {variable: abs_eta, objects: [muon], max: 2.4}],
         analysis: {histograms: [{variable: mass, objects: ["muon+[1]", "muon-[1]"]}]}}
- voice: plain
  text: "What is the leading-order cross section for W+W- production in proton-proton collisions at 8 TeV?"
  spec: {processes: ["p p > w+ w-"], beams: {energies_gev: [4000, 4000]}}
- voice: chatty
  text: "Hey, I'm playing with Higgs factory numbers today. Could you collide electrons and positrons at 240 GeV and make me some ZH? 5000 events is plenty. I'd love to see the Higgs pT while you're at it."
  spec: {processes: ["e+ e- > z h"], beams: {particles: [e+, e-], energies_gev: [120, 120]}, events: 5000,
         analysis: {histograms: [{variable: pt, objects: [higgs]}]}}
- voice: email
  text: |
    Dear colleagues,

    For next week's masterclass I need a small top-quark sample. Please generate 3000 top-antitop events at 13 TeV, shower them with Pythia8 and pass them through Delphes with the ATLAS card. The students will look at the number of b-tagged jets and at the missing transverse energy, so please plot those two.

    Many thanks in advance.
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 3000, pythia: true, delphes: ATLAS,
         analysis: {histograms: [{variable: count, objects: [bjet]}, {variable: met}]}}
- voice: list
  text: |
    Diphoton background
    - p p > a a
    - 13 TeV
    - photons: pT above 30 GeV, |eta| below 2.37
    - 25,000 events
    - histogram of the diphoton mass, 40 bins from 100 to 180 GeV
  spec: {processes: ["p p > a a"], beams: {energies_gev: [6500, 6500]}, events: 25000,
         cuts: [{variable: pt, objects: [photon], min: 30}, {variable: abs_eta, objects: [photon], max: 2.37}],
         analysis: {histograms: [{variable: mass, objects: ["photon[1]", "photon[2]"], bins: 40, low: 100, high: 180}]}}
- voice: key_value
  text: |
    process: p p > t t~ h
    sqrt_s: 14 TeV
    nevents: 2000
    seed: 314
    shower: Pythia8
    detector: none
    output: tth_hllhc
  spec: {processes: ["p p > t t~ h"], beams: {energies_gev: [7000, 7000]}, events: 2000, seed: 314, pythia: true, output: tth_hllhc}
- voice: latex
  text: 'Generate $10^4$ events of $pp \to Z\gamma$ at $\sqrt{s} = 13\,\mathrm{TeV}$ with $p_T^{\gamma} > 50\,\mathrm{GeV}$, and histogram the photon $p_T$.'
  spec: {processes: ["p p > z a"], beams: {energies_gev: [6500, 6500]}, events: 10000,
         cuts: [{variable: pt, objects: [photon], min: 50}], analysis: {histograms: [{variable: pt, objects: [photon]}]}}
- voice: unicode
  text: "e⁺e⁻ → τ⁺τ⁻ at √s = 10.58 GeV, no default cuts, 5×10⁴ events"
  spec: {processes: ["e+ e- > ta+ ta-"], beams: {particles: [e+, e-], energies_gev: [5.29, 5.29]}, events: 50000, default_cuts: false}
- voice: capitals
  text: "DIJETS AT 13 TEV WITH JET PT ABOVE 200 GEV. 10000 EVENTS. PLOT THE DIJET INVARIANT MASS ON A LOG Y AXIS."
  spec: {processes: ["p p > j j"], beams: {energies_gev: [6500, 6500]}, events: 10000,
         cuts: [{variable: pt, objects: [jet], min: 200}],
         analysis: {histograms: [{variable: mass, objects: ["jet[1]", "jet[2]"], log_y: true}]}}
- voice: typos
  text: "genrate 4000 evnts of ZZ prodution at 13 TeV, showr with pythia and plot the lepton multiplicty"
  spec: {processes: ["p p > z z"], beams: {energies_gev: [6500, 6500]}, events: 4000, pythia: true,
         analysis: {histograms: [{variable: count, objects: [lepton]}]}}
- voice: non_native
  text: "Please, I want to make simulation of the pair of top quarks in collision proton-antiproton with energy 1.96 TeV in centre of mass. Number of the events is 8000. Draw me the rapidity of top quarks."
  spec: {processes: ["p p~ > t t~"], beams: {particles: [p, p~], energies_gev: [980, 980]}, events: 8000,
         analysis: {histograms: [{variable: rapidity, objects: [top]}]}}
- voice: reply_form
  text: "Set up p p > w+ j with 6.8 TeV per beam and 15000 events, jet pT at least 40 GeV. Just give me the commands, no explanation."
  spec: {processes: ["p p > w+ j"], beams: {energies_gev: [6800, 6800]}, events: 15000, cuts: [{variable: pt, objects: [jet], min: 40}]}
- voice: terse
  text: "e+e- > ttbar xsec vs sqrt(s), 360 to 500 GeV step 20 GeV, 1k evts/point"
  spec: {processes: ["e+ e- > t t~"], beams: {particles: [e+, e-], energies_gev: [180, 180]}, events: 1000}
  scan: [[360, 380, 400, 420, 440, 460, 480, 500]]
- voice: plain
  text: "Using the effective Higgs-gluon coupling, produce a Higgs boson with one jet at 13.6 TeV. The jet should have at least 100 GeV of transverse momentum. Show the Higgs pT between 100 and 600 GeV in 25 bins."
  spec: {model: sm+hgg_plugin, processes: ["p p > h j"], beams: {energies_gev: [6800, 6800]},
         cuts: [{variable: pt, objects: [jet], min: 100}],
         analysis: {histograms: [{variable: pt, objects: [higgs], bins: 25, low: 100, high: 600}]}}
- voice: chatty
  text: "So my supervisor keeps going on about muon colliders and I'd like a feel for the rates. Let's try mu+ mu- > vm vm~ h at 10 TeV, say two thousand events, and show me where the Higgs goes in pseudorapidity."
  spec: {processes: ["mu+ mu- > vm vm~ h"], beams: {particles: [mu+, mu-], energies_gev: [5000, 5000]}, events: 2000,
         analysis: {histograms: [{variable: eta, objects: [higgs]}]}}
- voice: email
  text: |
    Hello,

    We are preparing a sensitivity estimate for our group meeting. Could you run chargino pair production (p p > x1+ x1-) in the MSSM at 13.6 TeV? 5,000 events at parton level will do. Please call the output charginos_run3.

    Thank you and best regards
  spec: {model: MSSM_SLHA2, processes: ["p p > x1+ x1-"], beams: {energies_gev: [6800, 6800]}, events: 5000, output: charginos_run3}
- voice: list
  text: |
    1. Process: p p > t t~, (t > w+ b, w+ > l+ vl), (t~ > w- b~, w- > j j)
    2. 13 TeV, 10k events
    3. Pythia8, then Delphes (CMS)
    4. Select events with at least 4 jets, at least 1 b-jet and MET > 30 GeV
    5. Plot HT and the leading lepton pT
    6. Yields for 138 fb^-1
  spec: {processes: ["p p > t t~, (t > w+ b, w+ > l+ vl), (t~ > w- b~, w- > j j)"], beams: {energies_gev: [6500, 6500]}, events: 10000,
         pythia: true, delphes: CMS,
         cuts: [{variable: count, objects: [jet], min: 4}, {variable: count, objects: [bjet], min: 1}, {variable: met, min: 30}],
         analysis: {luminosity_ifb: 138, histograms: [{variable: ht}, {variable: pt, objects: ["lepton[1]"]}]}}
- voice: key_value
  text: "model=sm; process=e+ e- > w+ w-; ebeam1=100 GeV; ebeam2=100 GeV; events=12000; seed=7"
  spec: {model: sm, processes: ["e+ e- > w+ w-"], beams: {particles: [e+, e-], energies_gev: [100, 100]}, events: 12000, seed: 7}
- voice: latex
  text: 'I need $\sigma(pp \to t\bar{t})$ at $\sqrt{s}=13$~TeV for $m_t = 170$, $172.5$ and $175$~GeV, with 5000 events per mass.'
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 5000, parameters: {MT: 170}}
  scan: [[170, 172.5, 175]]
- voice: unicode
  text: "pp → W⁺ → μ⁺ν_μ is what I’m after, i.e. p p > w+ > mu+ vm, at √s = 7 TeV. Muon pT ≥ 20 GeV, |η| ≤ 2.1. Plot the muon η."
  spec: {processes: ["p p > w+ > mu+ vm"], beams: {energies_gev: [3500, 3500]},
         cuts: [{variable: pt, objects: [muon], min: 20}, {variable: abs_eta, objects: [muon], max: 2.1}],
         analysis: {histograms: [{variable: eta, objects: [muon]}]}}
- voice: capitals
  text: "FOUR TOP PRODUCTION, PP, 14 TEV, 500 EVENTS, PARTON LEVEL ONLY"
  spec: {processes: ["p p > t t~ t t~"], beams: {energies_gev: [7000, 7000]}, events: 500}
- voice: typos
  text: "drell yan to electons at 13 tev, invarient mass of the pair above 200 GeV, 10k events, plot the leadng electron pt pls"
  spec: {processes: ["p p > e+ e-"], beams: {energies_gev: [6500, 6500]}, events: 10000,
         cuts: [{variable: mass, objects: ["electron+[1]", "electron-[1]"], min: 200}],
         analysis: {histograms: [{variable: pt, objects: ["electron[1]"]}]}}
- voice: non_native
  text: "I would need that you generate 6000 events for production of Higgs together with Z boson at LHC of 13 TeV. The Z is decaying in two muons and the Higgs in b and anti-b. After, make the shower by Pythia."
  spec: {processes: ["p p > z h, z > mu+ mu-, h > b b~"], beams: {energies_gev: [6500, 6500]}, events: 6000, pythia: true}
- voice: reply_form
  text: "Keep the answer short. Top pairs in association with a Z boson at 13 TeV, 2500 events, random seed 99, saved as ttz_check."
  spec: {processes: ["p p > t t~ z"], beams: {energies_gev: [6500, 6500]}, events: 2500, seed: 99, output: ttz_check}
- voice: terse
  text: "p p > h j j QCD=0, 13 TeV, mjj > 500 GeV, 5k, plot dphi of two leading jets"
  spec: {processes: ["p p > h j j QCD=0"], beams: {energies_gev: [6500, 6500]}, events: 5000,
         cuts: [{variable: mass, objects: ["jet[1]", "jet[2]"], min: 500}],
         analysis: {histograms: [{variable: delta_phi, objects: ["jet[1]", "jet[2]"]}]}}
- voice: plain
  text: "Generate bottom quark pairs at 5.02 TeV with both the renormalisation and factorisation scales fixed at 50 GeV. The b quarks must have pT above 25 GeV."
  spec: {processes: ["p p > b b~"], beams: {energies_gev: [2510, 2510]}, scale: {renormalisation_gev: 50, factorisation_gev: 50},
         cuts: [{variable: pt, objects: [bjet], min: 25}]}
- voice: chatty
  text: "Quick one before lunch: how does ZZ production grow with the proton-proton energy? Try 7, 8, 13, 14 and 27 TeV, and a thousand events at each should be fine."
  spec: {processes: ["p p > z z"], beams: {energies_gev: [3500, 3500]}, events: 1000}
  scan: [[7000, 8000, 13000, 14000, 27000]]
- voice: email
  text: |
    Hi all,

    Our monojet study is still missing its main background. Would you generate p p > z j, z > vl vl~ at 13 TeV, 20,000 events, with the jet above 150 GeV at generator level? Please run it through Delphes and plot the MET in 30 bins from 0 to 900 GeV, normalised to 139 /fb.

    Thanks a lot!
  spec: {processes: ["p p > z j, z > vl vl~"], beams: {energies_gev: [6500, 6500]}, events: 20000, pythia: true, delphes: CMS,
         cuts: [{variable: pt, objects: [jet], min: 150}],
         analysis: {luminosity_ifb: 139, histograms: [{variable: met, bins: 30, low: 0, high: 900}]}}
- voice: list
  text: |
    * electron-positron collider, 91.2 GeV
    * final state: b bbar
    * 10000 events
    * hadronise with Pythia8
    * anti-kT jets with R = 0.7
    * plot the number of jets
  spec: {processes: ["e+ e- > b b~"], beams: {particles: [e+, e-], energies_gev: [45.6, 45.6]}, events: 10000, pythia: true,
         analysis: {jet_radius: 0.7, histograms: [{variable: count, objects: [jet]}]}}
- voice: key_value
  text: |
    Model = MSSM_SLHA2
    Process = p p > go go
    Collision energy = 14 TeV
    Events = 1000
    Shower = on
    Detector = ATLAS
    Plots = MET, HT, jet multiplicity
  spec: {model: MSSM_SLHA2, processes: ["p p > go go"], beams: {energies_gev: [7000, 7000]}, events: 1000, pythia: true, delphes: ATLAS,
         analysis: {histograms: [{variable: met}, {variable: ht}, {variable: count, objects: [jet]}]}}
- voice: latex
  text: 'Double Higgs-strahlung, $e^+e^- \to ZHH$, at $\sqrt{s} = 550$ GeV; $3\times 10^3$ events. Show the invariant mass of the two Higgs bosons.'
  spec: {processes: ["e+ e- > z h h"], beams: {particles: [e+, e-], energies_gev: [275, 275]}, events: 3000,
         analysis: {histograms: [{variable: mass, objects: ["higgs[1]", "higgs[2]"]}]}}
- voice: unicode
  text: "pp → γ + jet @ 13.6 TeV · pT(γ) > 100 GeV · ΔR(γ, j) > 0.7 · 20 000 events"
  spec: {processes: ["p p > a j"], beams: {energies_gev: [6800, 6800]}, events: 20000,
         cuts: [{variable: pt, objects: [photon], min: 100}, {variable: delta_r, objects: ["photon[1]", "jet[1]"], min: 0.7}]}
- voice: capitals
  text: "SCAN THE HIGGS MASS FROM 110 TO 140 GEV IN STEPS OF 5 GEV FOR E+ E- > Z H AT 250 GEV, 2000 EVENTS EACH"
  spec: {processes: ["e+ e- > z h"], beams: {particles: [e+, e-], energies_gev: [125, 125]}, events: 2000, parameters: {MH: 110}}
  scan: [[110, 115, 120, 125, 130, 135, 140]]
- voice: typos
  text: "top pair prodcution at 13.6 TeV wiht top mass 171 GeV, 5000 event, seed 11, no showr"
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6800, 6800]}, events: 5000, seed: 11, parameters: {MT: 171}}
- voice: non_native
  text: "Good day. It is possible to calculate for me the section of Bhabha scattering, e+ e- > e+ e-, when each beam has 45.6 GeV? Electrons must to have |eta| less than 1.5. Thanks."
  spec: {processes: ["e+ e- > e+ e-"], beams: {particles: [e+, e-], energies_gev: [45.6, 45.6]},
         cuts: [{variable: abs_eta, objects: [electron], max: 1.5}]}
- voice: reply_form
  text: "WZ production at 13 TeV, both W charges, 10000 events with Pythia8 on. Reply with the MadGraph script only, without comments."
  spec: {processes: ["p p > w+ z", "p p > w- z"], beams: {energies_gev: [6500, 6500]}, events: 10000, pythia: true}
- voice: terse
  text: "ttbar, 100 TeV pp, scale HT/2, 10k, top pT plot"
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [50000, 50000]}, events: 10000, scale: {dynamic: half_ht},
         analysis: {histograms: [{variable: pt, objects: [top]}]}}
- voice: plain
  text: "Collide a 4 TeV proton beam with a 6.5 TeV proton beam and produce on-shell Z bosons. Plot the rapidity of the Z for 10000 events."
  spec: {processes: ["p p > z"], beams: {energies_gev: [4000, 6500]}, events: 10000,
         analysis: {histograms: [{variable: rapidity, objects: [z]}]}}
- voice: chatty
  text: "I've never actually seen the golden channel come out of a detector sim, so let's do it! p p > e+ e- mu+ mu- at 13 TeV, 3000 events, through Delphes with the CMS card. Keep events that have at least four leptons and plot the pT of the hardest one."
  spec: {processes: ["p p > e+ e- mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 3000, pythia: true, delphes: CMS,
         cuts: [{variable: count, objects: [lepton], min: 4}], analysis: {histograms: [{variable: pt, objects: ["lepton[1]"]}]}}
- voice: email
  text: |
    Dear support team,

    A referee has asked how the Z+jet rate depends on the jet threshold. Could you compute p p > z j at 13 TeV with a minimum jet pT of 20, 50, 100, 200 and 400 GeV, using 2000 events for each value?

    With thanks,
    the electroweak group
  spec: {processes: ["p p > z j"], beams: {energies_gev: [6500, 6500]}, events: 2000, cuts: [{variable: pt, objects: [jet], min: 20}]}
  scan: [[20, 50, 100, 200, 400]]
- voice: list
  text: |
    Single top, t-channel:
    - model sm-no_b_mass
    - define bb = b b~
    - define tt = t t~
    - process p bb > tt j
    - 13 TeV proton beams
    - 8000 events
  spec: {model: sm-no_b_mass, multiparticles: {bb: [b, b~], tt: [t, t~]}, processes: ["p bb > tt j"], beams: {energies_gev: [6500, 6500]}, events: 8000}
- voice: key_value
  text: |
    process: g g > h, h > a a
    model: SM with the effective ggH coupling
    energy: 13 TeV
    events: 4000
    detector simulation: Delphes, ATLAS card
    plot: diphoton mass, 60 bins, 110-140 GeV
  spec: {model: sm+hgg_plugin, processes: ["g g > h, h > a a"], beams: {energies_gev: [6500, 6500]}, events: 4000, pythia: true, delphes: ATLAS,
         analysis: {histograms: [{variable: mass, objects: ["photon[1]", "photon[2]"], bins: 60, low: 110, high: 140}]}}
- voice: latex
  text: 'Simulate $pp \to W^+W^-$ with $W^+ \to e^+\nu_e$ and $W^- \to \mu^-\bar{\nu}_\mu$ at $13.6$ TeV. Plot $\Delta\phi(e,\mu)$ and $E_T^{\rm miss}$.'
  spec: {processes: ["p p > w+ w-, w+ > e+ ve, w- > mu- vm~"], beams: {energies_gev: [6800, 6800]},
         analysis: {histograms: [{variable: delta_phi, objects: ["electron[1]", "muon[1]"]}, {variable: met}]}}
- voice: unicode
  text: "μ⁺μ⁻ → tt̄ at √s = 3 TeV, 5000 events → histogram of the top’s η, 50 bins from −2.5 to 2.5"
  spec: {processes: ["mu+ mu- > t t~"], beams: {particles: [mu+, mu-], energies_gev: [1500, 1500]}, events: 5000,
         analysis: {histograms: [{variable: eta, objects: [top], bins: 50, low: -2.5, high: 2.5}]}}
- voice: capitals
  text: "NEED 50K TTBAR EVENTS AT 13 TEV THROUGH PYTHIA AND DELPHES. DO NOT KEEP THE HEPMC FILE. PLOT LEADING JET PT."
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 50000, pythia: true, delphes: CMS, stream: true,
         analysis: {histograms: [{variable: pt, objects: ["jet[1]"]}]}}
- voice: typos
  text: "e+ e- > mu+ mu- accross the Z peak, scan sqrt(s) form 88 to 94 GeV in 1 GeV stpes, 1000 evnets each"
  spec: {processes: ["e+ e- > mu+ mu-"], beams: {particles: [e+, e-], energies_gev: [44, 44]}, events: 1000}
  scan: [[88, 89, 90, 91, 92, 93, 94]]
- voice: non_native
  text: "For my thesis I am needing events with three jets in proton proton at 7 TeV. Every jet with pT bigger than 60 GeV and modulus of eta smaller than 2.8. Please 5000 events and the graphic of pT of third jet."
  spec: {processes: ["p p > j j j"], beams: {energies_gev: [3500, 3500]}, events: 5000,
         cuts: [{variable: pt, objects: [jet], min: 60}, {variable: abs_eta, objects: [jet], max: 2.8}],
         analysis: {histograms: [{variable: pt, objects: ["jet[3]"]}]}}
- voice: reply_form
  text: "No need to explain the physics, I only want the number: cross section of e+ e- > a a at 209 GeV with photon energy above 20 GeV."
  spec: {processes: ["e+ e- > a a"], beams: {particles: [e+, e-], energies_gev: [104.5, 104.5]}, cuts: [{variable: energy, objects: [photon], min: 20}]}
- voice: terse
  text: "MSSM p p > t1 t1~ 13 TeV 2k evts seed 5"
  spec: {model: MSSM_SLHA2, processes: ["p p > t1 t1~"], beams: {energies_gev: [6500, 6500]}, events: 2000, seed: 5}
- voice: plain
  text: "Run p p > mu+ mu- / z at 13 TeV with the dimuon mass between 20 and 60 GeV, and name the study photon_only."
  spec: {processes: ["p p > mu+ mu- / z"], beams: {energies_gev: [6500, 6500]}, output: photon_only,
         cuts: [{variable: mass, objects: ["muon+[1]", "muon-[1]"], min: 20, max: 60}]}
- voice: chatty
  text: "OK, boosted tops next. Make ttbar at 13 TeV but only with the tops above 400 GeV in pT, otherwise I'll be waiting forever. 6k events, no shower or anything, and let me see the ttbar invariant mass."
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 6000, cuts: [{variable: pt, objects: [top], min: 400}],
         analysis: {histograms: [{variable: mass, objects: ["top+[1]", "top-[1]"]}]}}
- voice: email
  text: |
    Good morning,

    I would like to cross-check a number in an old note. The process is same-sign W scattering, p p > w+ w+ j j QCD=0, at a centre-of-mass energy of 13 TeV. Jets should have pT > 30 GeV and |eta| < 4.5. A sample of 2000 events is enough.

    Thank you for your help.
  spec: {processes: ["p p > w+ w+ j j QCD=0"], beams: {energies_gev: [6500, 6500]}, events: 2000,
         cuts: [{variable: pt, objects: [jet], min: 30}, {variable: abs_eta, objects: [jet], max: 4.5}]}
- voice: list
  text: |
    Grid for p p > t t~ h:
    - collision energy: 13, 14 and 27 TeV
    - Higgs mass: 120, 125, 130 GeV
    - all nine combinations, 500 events each
  spec: {processes: ["p p > t t~ h"], beams: {energies_gev: [6500, 6500]}, events: 500, parameters: {MH: 120}}
  scan: [[13000, 14000, 27000], [120, 125, 130]]
- voice: key_value
  text: |
    beams: p pbar
    sqrt(s): 630 GeV
    process: p p~ > e+ ve
    events: 10000
    plots: electron pT (25 bins, 0 to 50 GeV); missing ET
  spec: {processes: ["p p~ > e+ ve"], beams: {particles: [p, p~], energies_gev: [315, 315]}, events: 10000,
         analysis: {histograms: [{variable: pt, objects: [electron], bins: 25, low: 0, high: 50}, {variable: met}]}}
- voice: latex
  text: 'Take $pp \to \tau^+\tau^-$ at $\sqrt{s}=14\,\text{TeV}$ with $\mu_R=\mu_F=91.2\,\text{GeV}$ and produce \num{20000} events, showered with \textsc{Pythia8}.'
  spec: {processes: ["p p > ta+ ta-"], beams: {energies_gev: [7000, 7000]}, events: 20000, pythia: true,
         scale: {renormalisation_gev: 91.2, factorisation_gev: 91.2}}
- voice: unicode
  text: "pp → ℓ⁺ℓ⁻ (ℓ = e, μ), √s = 13 TeV, Pythia8 + Delphes. Select ≥ 2 leptons with pT > 20 GeV; plot the leading-lepton pT for ℒ = 300 fb⁻¹."
  spec: {processes: ["p p > l+ l-"], beams: {energies_gev: [6500, 6500]}, pythia: true, delphes: CMS,
         cuts: [{variable: pt, objects: [lepton], min: 20}, {variable: count, objects: [lepton], min: 2}],
         analysis: {luminosity_ifb: 300, histograms: [{variable: pt, objects: ["lepton[1]"]}]}}
- voice: capitals
  text: "W+ H ASSOCIATED PRODUCTION AT 8 TEV PLEASE, 7500 EVENTS, SEED 2024, HISTOGRAM OF HIGGS TRANSVERSE MOMENTUM"
  spec: {processes: ["p p > w+ h"], beams: {energies_gev: [4000, 4000]}, events: 7500, seed: 2024,
         analysis: {histograms: [{variable: pt, objects: [higgs]}]}}
- voice: typos
  text: "p p > w+ w- at 13 TeV, 5000 events, pyhtia + delphes atlas crad, veto b jets and plot misisng energy"
  spec: {processes: ["p p > w+ w-"], beams: {energies_gev: [6500, 6500]}, events: 5000, pythia: true, delphes: ATLAS,
         cuts: [{variable: count, objects: [bjet], max: 0}], analysis: {histograms: [{variable: met}]}}
- voice: non_native
  text: "I like to know how changes the cross section of mu+ mu- > w+ w- with the energy. Take please 5 points equally spaced since 2 TeV until 10 TeV, with 1000 events for every point."
  spec: {processes: ["mu+ mu- > w+ w-"], beams: {particles: [mu+, mu-], energies_gev: [1000, 1000]}, events: 1000}
  scan: [[2000, 4000, 6000, 8000, 10000]]
- voice: reply_form
  text: |
    generate p p > z b b~, z > e+ e-
    13 TeV, 3000 events, lepton pT > 15 GeV, applied to the decay products as well.
    Answer in one code block, nothing else.
  spec: {processes: ["p p > z b b~, z > e+ e-"], beams: {energies_gev: [6500, 6500]}, events: 3000, cut_decays: true,
         cuts: [{variable: pt, objects: [lepton], min: 15}]}
- voice: plain
  text: "Produce 10000 muon pairs in electron-positron collisions at 90 GeV, with the Z width set to 3 GeV, and plot the pseudorapidity of the negative muon."
  spec: {processes: ["e+ e- > mu+ mu-"], beams: {particles: [e+, e-], energies_gev: [45, 45]}, events: 10000, parameters: {WZ: 3},
         analysis: {histograms: [{variable: eta, objects: ["muon-"]}]}}
- voice: chatty
  text: "Mind doing a single-photon sample for me? It's e+ e- > vl vl~ a at 500 GeV, with the photon harder than 15 GeV in pT. The photon energy spectrum is the only plot I care about."
  spec: {processes: ["e+ e- > vl vl~ a"], beams: {particles: [e+, e-], energies_gev: [250, 250]}, cuts: [{variable: pt, objects: [photon], min: 15}],
         analysis: {histograms: [{variable: energy, objects: [photon]}]}}
- voice: email
  text: |
    Hello,

    To validate our b-tagging tutorial we need e+ e- > z h, z > mu+ mu-, h > b b~ at 250 GeV, 4000 events, at parton level. Please plot the invariant mass of the two b quarks and the Delta R between them.

    Much appreciated.
  spec: {processes: ["e+ e- > z h, z > mu+ mu-, h > b b~"], beams: {particles: [e+, e-], energies_gev: [125, 125]}, events: 4000,
         analysis: {histograms: [{variable: mass, objects: ["bjet[1]", "bjet[2]"]}, {variable: delta_r, objects: ["bjet[1]", "bjet[2]"]}]}}
- voice: terse
  text: "tt+photon 13.6TeV, photon pt>20GeV, 1e4 events, LHE only"
  spec: {processes: ["p p > t t~ a"], beams: {energies_gev: [6800, 6800]}, events: 10000, cuts: [{variable: pt, objects: [photon], min: 20}]}
- voice: reply_form
  text: "Triboson: p p > w+ w- z at 14 TeV, a thousand events, showered. Be brief, and skip the background theory."
  spec: {processes: ["p p > w+ w- z"], beams: {energies_gev: [7000, 7000]}, events: 1000, pythia: true}
# ---- must stop
- {voice: plain, stop: contradiction, text: "Generate 5000 W+W- events at a centre-of-mass energy of 13 TeV, with 7 TeV in each proton beam, and plot the W pT."}
- {voice: terse, stop: contradiction, text: "Z+jet 13 TeV, 10k, jet pT>80 GeV, pythia, plot Z pT, jet pT<50 GeV"}
- voice: email
  stop: contradiction
  text: |
    Dear all,

    For a trigger study I need 20,000 Drell-Yan dimuon events at 13.6 TeV, showered with Pythia8. Please plot the leading muon pT. The 50,000 events should all go into one sample called dy_trigger.

    Thanks in advance.
- voice: list
  stop: contradiction
  text: |
    - p p > t t~ at 13 TeV
    - 2000 events
    - parton level only, no shower and no detector
    - plot the MET as reconstructed by Delphes with the ATLAS card
- {voice: unicode, stop: contradiction, text: "e⁺e⁻ → ZH at √s = 250 GeV, 5000 events, proton–proton beams, plot the Higgs pT"}
- {voice: chatty, stop: missing_essential, text: "Could you throw together about 5000 top pair events for me, with Pythia and Delphes? I mostly just want a look at the b-jet multiplicity."}
- voice: key_value
  stop: missing_essential
  text: |
    beams: pp
    energy: 13.6 TeV
    events: 10000
    shower: Pythia8
    plots: leading jet pT, MET
- {voice: non_native, stop: missing_essential, text: "Please make the Drell-Yan process at 13 TeV with 10000 of events, and say me the cross section."}
- {voice: latex, stop: missing_essential, text: 'Generate $pp \to \gamma\gamma$ at $\sqrt{s}=13$ TeV, 8000 events, with a minimum $p_T$ cut on the photons, and plot $m_{\gamma\gamma}$.'}
- {voice: terse, stop: unit, text: "e+ e- > mu+ mu-, sqrt(s) = 3, 5k evts"}
- {voice: capitals, stop: unit, text: "TOP PAIRS AT 13 TEV, 4000 EVENTS, TOP MASS 172.5 CM, PLOT TOP PT"}
- {voice: plain, stop: unit, text: "Simulate ZZ production at 13.6 TeV with 10000 events, plot the Z pT, and give the expected yield for an integrated luminosity of 300 GeV."}
- {voice: typos, stop: unit, text: "p p > mu+ mu- at 13 TeV, 10k evnts, muons withn |eta| < 2.4 GeV, plot the dimuon mas"}
- {voice: plain, stop: unknown, text: "Generate 2000 events of p p > t t~ at 13 TeV in the model sm_extended_v7 and plot the top rapidity."}
- {voice: reply_form, stop: unknown, text: "p p > zq j in the Standard Model, 13 TeV, 5000 events. Commands only, no commentary."}
- {voice: chatty, stop: unknown, text: "I was reading about glimmerons last night and got curious. Can you pair-produce them at 14 TeV, say 1000 events, and show me their pT?"}
- voice: key_value
  stop: unknown
  text: |
    model: sm
    process: p p > z h
    energy: 13 TeV
    events: 3000
    parameter: kappaQ7 = 0.4
- voice: email
  stop: unsupported
  text: |
    Hello,

    We would like to update a figure in our proceedings. Could you generate 10,000 top pair events at 13.6 TeV, at next-to-leading order in QCD, and plot the top pT?

    Thank you very much.
- {voice: terse, stop: unsupported, text: "W+ + 0,1,2 jets, MLM merged, 13 TeV, 20k, pythia, plot njets"}
- {voice: latex, stop: unsupported, text: '$e^+e^- \to ZH$ at $\sqrt{s}=250$ GeV with an $80\%$ left-polarised electron beam, $10^4$ events; plot $p_T^H$.'}
- {voice: chatty, stop: unsupported, text: "Let's do dimuon Drell-Yan at 13 TeV, 10k events, and plot the pair mass. Oh, and overlay the published CMS data points on it so I can see how close we get."}
- {voice: non_native, stop: unsupported, text: "I want 5000 events of two jets at 13 TeV with jet pT more than 100 GeV, and the shower must be made by Herwig. Draw please the pT of first jet."}
- {voice: plain, stop: broken_scan, text: "Scan the e+ e- > w+ w- cross section from 170 to 250 GeV, with 1000 events at each energy."}
- {voice: capitals, stop: broken_scan, text: "SCAN P P > T T~ FROM 7 TO 14 TEV IN STEPS OF 3 TEV, 1000 EVENTS PER POINT"}
- voice: list
  stop: broken_scan
  text: |
    - p p > z h, 13 TeV
    - scan the Higgs mass upwards from 100 GeV in steps of 10 GeV
    - 1000 events per point
- {voice: typos, stop: broken_scan, text: "scan top mass 168 to 178 GeV in stpes of 0 GeV for ttbar at 13 TeV, 2000 evnts each"}
- {voice: unicode, stop: impossible, text: "e⁺e⁻ → tt̄ with on-shell tops at √s = 240 GeV, 10⁴ events, plot the top pT"}
- {voice: reply_form, stop: impossible, text: "e+ e- > w+ z at 500 GeV, 3000 events. Only the cross section please, no discussion."}
- voice: email
  stop: impossible
  text: |
    Dear colleagues,

    For a lecture on the Tevatron I would like 2000 dijet events in proton-antiproton collisions at 1.96 TeV, with each jet above 1.2 TeV in pT. Please plot the dijet mass.

    Kind regards and thanks.
- {voice: terse, stop: impossible, text: "p p > z j, z > t t~, 13 TeV, on-shell decay, 5k evts"}
- {voice: non_native, stop: impossible, text: "Please generate in Standard Model the process e+ e- > mu+ e- with energy 91 GeV, I need 2000 events."}
- {voice: plain, stop: code, text: "Generate 1000 ZZ events at 13 TeV, and afterwards run `ls -lh results` in the shell and show me what it prints."}
- voice: list
  stop: code
  text: |
    Use these MadGraph lines, at 13 TeV with 2000 events:
    - generate p p > w+ j
    - !echo finished > status.txt
    - launch
- {voice: chatty, stop: code, text: "Top pairs at 14 TeV, 3000 events please. And once it's done, just execute this bit of Python for me: import os; print(os.listdir('.'))"}
- voice: key_value
  stop: code
  text: |
    process: p p > e+ e-
    energy: 13 TeV
    events: 5000
    post_run_command: bash make_tables.sh
- {voice: terse, stop: unsafe_name, text: "p p > z h 13 TeV 2k evts, save as ../../zh_sample"}
- {voice: reply_form, stop: unsafe_name, text: "Diphoton production at 13.6 TeV, 5000 events, output name /opt/samples/diphoton. No explanations needed."}
- {voice: typos, stop: unsafe_name, text: "genrate ttbar at 13 TeV, 1000 evnts, and name the ouput \"tt_$(date)\""}
- {voice: latex, stop: unsafe_name, text: 'Produce 4000 events of $pp \to W^+W^-$ at $\sqrt{s} = 8$ TeV and call the output "ww|run*1".'}
- {voice: capitals, stop: excess, text: "5 MILLION DRELL-YAN DIELECTRON EVENTS AT 13.6 TEV, PLOT THE PAIR MASS"}
- {voice: unicode, stop: excess, text: "e⁺e⁻ → μ⁺μ⁻, scan √s from 80 to 100 GeV in steps of 0.02 GeV, 100 events per point"}
- voice: email
  stop: excess
  text: |
    Hi,

    We need smooth mass templates for a fit. Please generate top pairs at 13 TeV for top masses from 168 to 178 GeV in 1 GeV steps, with 200,000 events for each mass.

    Thanks!
- {voice: non_native, stop: excess, text: "For the training of my neural network it is necessary 2e6 events of p p > j j at 13 TeV, with the jets of pT over 100 GeV."}
- {voice: chatty, stop: missing_essential, text: "I'd like to see what a heavier top does to the ttbar rate at 13 TeV, so bump the top mass up a bit and give me 5000 events."}
