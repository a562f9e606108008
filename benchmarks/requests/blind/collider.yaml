# Model-written and model-labelled, without sight of the reader or its vocabulary.
- voice: plain
  text: "Generate 12000 Drell-Yan events with an electron-positron pair in the final state, in pp collisions at 7 TeV, and plot the invariant mass of the pair between 66 and 116 GeV in 25 bins."
  spec: {processes: ["p p > e+ e-"], beams: {energies_gev: [3500, 3500]}, events: 12000, analysis: {histograms: [{variable: mass, objects: ["electron+[1]", "electron-[1]"], bins: 25, low: 66, high: 116}]}}
- voice: terse
  text: "ttZ, pp 13.6 TeV, 4k ev, Z pT"
  spec: {processes: ["p p > t t~ z"], beams: {energies_gev: [6800, 6800]}, events: 4000, analysis: {histograms: [{variable: pt, objects: [z]}]}}
- voice: chatty
  text: "Morning! I've never actually looked at what top pairs look like after a detector. Can you make me 3000 of them at 13 TeV, run Pythia and then Delphes with the CMS card, and show me how many b-jets there are per event?"
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 3000, pythia: true, delphes: CMS, analysis: {histograms: [{variable: count, objects: [bjet]}]}}
- voice: email
  text: |
    Hi,

    I am putting together an exercise for our master's students. Would you please generate 20,000 events of
    p p > mu+ vm at 8 TeV and histogram the muon transverse momentum and the missing ET? Parton level is enough.

    Thanks a lot,
    the course assistant
  spec: {processes: ["p p > mu+ vm"], beams: {energies_gev: [4000, 4000]}, events: 20000, analysis: {histograms: [{variable: pt, objects: [muon]}, {variable: met}]}}
- voice: list
  text: |
    * Photon + jet in pp collisions
    * 13 TeV centre-of-mass energy
    * photon pT > 125 GeV
    * 30k events
    * plot: photon pT, log y axis
  spec: {processes: ["p p > a j"], beams: {energies_gev: [6500, 6500]}, events: 30000, cuts: [{variable: pt, objects: [photon], min: 125}], analysis: {histograms: [{variable: pt, objects: [photon], log_y: true}]}}
- voice: key_value
  text: |
    model: sm
    process: p p > w- z
    beam energy: 6800 GeV each
    events: 7500
    random seed: 2718
    name: wmz_run3
  spec: {model: sm, processes: ["p p > w- z"], beams: {energies_gev: [6800, 6800]}, events: 7500, seed: 2718, output: wmz_run3}
- voice: latex
  text: 'Simulate $e^+e^- \to W^+W^-$ at $\sqrt{s}=189$ GeV with $2\times 10^4$ events and plot the pseudorapidity of the $W^-$.'
  spec: {processes: ["e+ e- > w+ w-"], beams: {particles: [e+, e-], energies_gev: [94.5, 94.5]}, events: 20000, analysis: {histograms: [{variable: eta, objects: [w-]}]}}
- voice: unicode
  text: "pp → ZZ, one Z → e⁺e⁻ and the other Z → μ⁺μ⁻, √s = 13 TeV, 8000 events. Histogram the four‑lepton mass."
  spec: {processes: ["p p > z z, z > e+ e-, z > mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 8000, analysis: {histograms: [{variable: mass, objects: ["lepton[1]", "lepton[2]", "lepton[3]", "lepton[4]"]}]}}
- voice: capitals
  text: "NEED THE LO CROSS SECTION FOR FOUR-TOP PRODUCTION IN PP AT 14 TEV. 1000 EVENTS IS ENOUGH."
  spec: {processes: ["p p > t t~ t t~"], beams: {energies_gev: [7000, 7000]}, events: 1000}
- voice: typos
  text: "simualte p p > z h at 13.6 TeV with 6000 evnts and plot teh higgs transvers momentum"
  spec: {processes: ["p p > z h"], beams: {energies_gev: [6800, 6800]}, events: 6000, analysis: {histograms: [{variable: pt, objects: [higgs]}]}}
- voice: non_native
  text: "I would like to obtain 9000 events of electron and positron which annihilate in one top and one antitop, at the energy 380 GeV in the centre of masses. Please make also the graphic of the top transverse momentum."
  spec: {processes: ["e+ e- > t t~"], beams: {particles: [e+, e-], energies_gev: [190, 190]}, events: 9000, analysis: {histograms: [{variable: pt, objects: [top]}]}}
- voice: reply_form
  text: "Cross section of p p > w+ w- at 7 TeV, from 5000 events. Keep the answer short, I only want the number and its error."
  spec: {processes: ["p p > w+ w-"], beams: {energies_gev: [3500, 3500]}, events: 5000}
- voice: plain
  text: "Compute the e+ e- > z h cross section for centre-of-mass energies from 220 GeV to 360 GeV in steps of 20 GeV, using 1500 events at each energy."
  spec: {processes: ["e+ e- > z h"], beams: {particles: [e+, e-], energies_gev: [110, 110]}, events: 1500}
  scan: [[220, 240, 260, 280, 300, 320, 340, 360]]
- voice: terse
  text: "p p > b b~ @ 13 TeV; b pT > 40 GeV, b |eta| < 2.4; 25k events; m(bb)"
  spec: {processes: ["p p > b b~"], beams: {energies_gev: [6500, 6500]}, events: 25000, cuts: [{variable: pt, objects: [bjet], min: 40}, {variable: abs_eta, objects: [bjet], max: 2.4}], analysis: {histograms: [{variable: mass, objects: ["bjet[1]", "bjet[2]"]}]}}
- voice: chatty
  text: "So everyone at coffee keeps going on about muon colliders. Let's try mu+ mu- > vm vm~ h at 10 TeV, say 4000 events, and I'd like a look at the Higgs rapidity."
  spec: {processes: ["mu+ mu- > vm vm~ h"], beams: {particles: [mu+, mu-], energies_gev: [5000, 5000]}, events: 4000, analysis: {histograms: [{variable: rapidity, objects: [higgs]}]}}
- voice: email
  text: |
    Dear colleagues,

    Our referee has asked for a cross-check of the main background. Could you produce Z + 1 jet at 13 TeV with the Z
    decaying to neutrinos (all three flavours), and the jet pT above 150 GeV? We need 10,000 events, showered with
    Pythia 8, and the missing transverse momentum distribution.

    Best regards,
    K.L.
  spec: {processes: ["p p > z j, z > vl vl~"], beams: {energies_gev: [6500, 6500]}, events: 10000, pythia: true, cuts: [{variable: pt, objects: [jet], min: 150}], analysis: {histograms: [{variable: met}]}}
- voice: list
  text: |
    1. Process: p p > t t~, t > b mu+ vm, t~ > b~ j j
    2. Energy: 13 TeV
    3. 5000 events, Pythia8, Delphes ATLAS card
    4. Require at least 4 jets and at least 1 b-jet
    5. Plot HT
  spec: {processes: ["p p > t t~, t > b mu+ vm, t~ > b~ j j"], beams: {energies_gev: [6500, 6500]}, events: 5000, pythia: true, delphes: ATLAS, analysis: {cuts: [{variable: count, objects: [jet], min: 4}, {variable: count, objects: [bjet], min: 1}], histograms: [{variable: ht}]}}
- voice: key_value
  text: |
    process = p p > t t~
    ecm = 13.6 TeV
    top mass = 171.5 GeV
    nevents = 15000
    pythia = off
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6800, 6800]}, events: 15000, parameters: {MT: 171.5}, pythia: false}
- voice: latex
  text: 'High-mass Drell--Yan: $pp \to \mu^+\mu^-$ at $\sqrt{s} = 14~\text{TeV}$ with $m_{\mu\mu} > 500~\text{GeV}$, 10\,000 events. Plot $m_{\mu\mu}$ in 50 bins from 500 to 3000 GeV.'
  spec: {processes: ["p p > mu+ mu-"], beams: {energies_gev: [7000, 7000]}, events: 10000, cuts: [{variable: mass, objects: ["muon+[1]", "muon-[1]"], min: 500}], analysis: {histograms: [{variable: mass, objects: ["muon+[1]", "muon-[1]"], bins: 50, low: 500, high: 3000}]}}
- voice: unicode
  text: "σ(e⁺e⁻ → μ⁺μ⁻) at √s = 88, 89.5, 91.2, 93 and 95 GeV — 2000 events per point"
  spec: {processes: ["e+ e- > mu+ mu-"], beams: {particles: [e+, e-], energies_gev: [44, 44]}, events: 2000}
  scan: [[88, 89.5, 91.2, 93, 95]]
- voice: capitals
  text: "MSSM CHARGINO PAIRS, P P > X1+ X1-, 13.6 TEV, 5000 EVENTS, SEED 99"
  spec: {model: MSSM_SLHA2, processes: ["p p > x1+ x1-"], beams: {energies_gev: [6800, 6800]}, events: 5000, seed: 99}
- voice: typos
  text: "diphoton prodcution in pp at 8 TeV, 10k events, both photons pt > 30 GeV, plot delta phi betwen the photons after pythia showerign"
  spec: {processes: ["p p > a a"], beams: {energies_gev: [4000, 4000]}, events: 10000, pythia: true, cuts: [{variable: pt, objects: [photon], min: 30}], analysis: {histograms: [{variable: delta_phi, objects: ["photon[1]", "photon[2]"]}]}}
- voice: non_native
  text: "Good day. For my thesis is necessary the process p p > w+ j, where each proton beam has 6.5 TeV. The jet must to have pT more big than 60 GeV. Make 14000 events please."
  spec: {processes: ["p p > w+ j"], beams: {energies_gev: [6500, 6500]}, events: 14000, cuts: [{variable: pt, objects: [jet], min: 60}]}
- voice: reply_form
  text: "Please explain each setting as you go, I'm new to this. I want 2500 events of top pair production with a Higgs boson at the 13 TeV LHC, and a plot of the Higgs pT."
  spec: {processes: ["p p > t t~ h"], beams: {energies_gev: [6500, 6500]}, events: 2500, analysis: {histograms: [{variable: pt, objects: [higgs]}]}}
- voice: plain
  text: "Produce 20000 top-antitop events in proton collisions at 13 TeV with the renormalisation and factorisation scales both fixed at 173 GeV. Plot the invariant mass of the top pair."
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 20000, scale: {renormalisation_gev: 173, factorisation_gev: 173}, analysis: {histograms: [{variable: mass, objects: ["top+[1]", "top-[1]"]}]}}
- voice: terse
  text: "3-jet, pp 13 TeV, ptj > 80 GeV, 10k, leading jet pT + HT"
  spec: {processes: ["p p > j j j"], beams: {energies_gev: [6500, 6500]}, events: 10000, cuts: [{variable: pt, objects: [jet], min: 80}], analysis: {histograms: [{variable: pt, objects: ["jet[1]"]}, {variable: ht}]}}
- voice: chatty
  text: "I'm wondering how much the ttbar rate cares about the top mass. Could you try 168, 171, 174 and 177 GeV for it, all in pp at 13 TeV? 3000 events each is plenty."
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6500, 6500]}, events: 3000, parameters: {MT: 168}}
  scan: [[168, 171, 174, 177]]
- voice: email
  text: |
    Hello,

    We are preparing a talk on the history of the Tevatron. Please simulate p p~ > e+ e- at 1.8 TeV with 8000 events
    and send back the pseudorapidity distribution of the positron.

    Thank you in advance,
    Outreach office
  spec: {processes: ["p p~ > e+ e-"], beams: {particles: [p, p~], energies_gev: [900, 900]}, events: 8000, analysis: {histograms: [{variable: eta, objects: [electron+]}]}}
- voice: list
  text: |
    - model sm+hgg_plugin
    - g g > h, h > b b~
    - pp, 13.6 TeV
    - 6000 events
    - plot the Delta R between the two b quarks
  spec: {model: sm+hgg_plugin, processes: ["g g > h, h > b b~"], beams: {energies_gev: [6800, 6800]}, events: 6000, analysis: {histograms: [{variable: delta_r, objects: ["bjet[1]", "bjet[2]"]}]}}
- voice: key_value
  text: |
    collider: e+e-
    sqrt(s): 250 GeV
    process: e+ e- > z h, z > mu+ mu-
    events: 10000
    luminosity: 2000 fb^-1
    histogram: dimuon pT
  spec: {processes: ["e+ e- > z h, z > mu+ mu-"], beams: {particles: [e+, e-], energies_gev: [125, 125]}, events: 10000, analysis: {luminosity_ifb: 2000, histograms: [{variable: pt, objects: ["muon+[1]", "muon-[1]"]}]}}
- voice: latex
  text: 'I need $pp \to Z\gamma$ at $13\,\mathrm{TeV}$ with $p_T^{\gamma} > 40\,\mathrm{GeV}$ and $|\eta^{\gamma}| < 2.4$; $N_{\mathrm{evt}} = 15000$.'
  spec: {processes: ["p p > z a"], beams: {energies_gev: [6500, 6500]}, events: 15000, cuts: [{variable: pt, objects: [photon], min: 40}, {variable: abs_eta, objects: [photon], max: 2.4}]}
- voice: unicode
  text: "pp → tt̄γ @ 13 TeV · 5 000 events · photon pT ≥ 20 GeV · plot the photon η"
  spec: {processes: ["p p > t t~ a"], beams: {energies_gev: [6500, 6500]}, events: 5000, cuts: [{variable: pt, objects: [photon], min: 20}], analysis: {histograms: [{variable: eta, objects: [photon]}]}}
- voice: capitals
  text: "RUN P P > MU+ MU- AT 13 TEV THROUGH PYTHIA AND THE CMS DETECTOR SIMULATION. 8000 EVENTS. REQUIRE EXACTLY TWO MUONS. PLOT THE LEADING MUON PT."
  spec: {processes: ["p p > mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 8000, pythia: true, delphes: CMS, analysis: {cuts: [{variable: count, objects: [muon], min: 2, max: 2}], histograms: [{variable: pt, objects: ["muon[1]"]}]}}
- voice: typos
  text: "cross secton of p p > z z at 7, 8, 13 and 14 TeV plese, 2000 evnets per energy"
  spec: {processes: ["p p > z z"], beams: {energies_gev: [3500, 3500]}, events: 2000}
  scan: [[7000, 8000, 13000, 14000]]
- voice: non_native
  text: "We are interesting in the production of pair of tau leptons in proton-proton with 13 TeV. Generate 7000 events, without the parton shower, and to plot the invariant mass of two taus."
  spec: {processes: ["p p > ta+ ta-"], beams: {energies_gev: [6500, 6500]}, events: 7000, pythia: false, analysis: {histograms: [{variable: mass, objects: ["tau+[1]", "tau-[1]"]}]}}
- voice: reply_form
  text: "e+ e- > b b~ at 91.2 GeV, 10000 events, Pythia8 on, call it zbb_lep. Put the MadGraph script in a code block and leave out the commentary."
  spec: {processes: ["e+ e- > b b~"], beams: {particles: [e+, e-], energies_gev: [45.6, 45.6]}, events: 10000, pythia: true, output: zbb_lep}
- voice: plain
  text: "Generate 5000 dijet events at 13.6 TeV with jets above 400 GeV in pT, shower them, cluster anti-kT jets with R = 1.0 and plot the mass of the leading jet."
  spec: {processes: ["p p > j j"], beams: {energies_gev: [6800, 6800]}, events: 5000, pythia: true, cuts: [{variable: pt, objects: [jet], min: 400}], analysis: {jet_radius: 1.0, histograms: [{variable: mass, objects: ["jet[1]"]}]}}
- voice: terse
  text: "gluino pairs, MSSM_SLHA2, pp 14 TeV, 2k evts, xsec"
  spec: {model: MSSM_SLHA2, processes: ["p p > go go"], beams: {energies_gev: [7000, 7000]}, events: 2000}
- voice: chatty
  text: "Okay, dreaming big here: a 100 TeV proton collider. Give me ten thousand W+W- events and plot the mass of the WW system, with a log y axis if you can, since the tail is the fun part."
  spec: {processes: ["p p > w+ w-"], beams: {energies_gev: [50000, 50000]}, events: 10000, analysis: {histograms: [{variable: mass, objects: ["w+[1]", "w-[1]"], log_y: true}]}}
- voice: email
  text: |
    Subject: small Zh sample

    Dear support team,

    I would like to validate our b-tagging code before the workshop. Please generate p p > z h at 14 TeV with
    z > e+ e- and h > b b~, 4000 events, followed by Pythia8 and Delphes (ATLAS). Use seed 1234 so that I can
    reproduce it.

    Kind regards,
    a PhD student in the Higgs group
  spec: {processes: ["p p > z h, z > e+ e-, h > b b~"], beams: {energies_gev: [7000, 7000]}, events: 4000, pythia: true, delphes: ATLAS, seed: 1234}
- voice: list
  text: |
    Scan setup:
    - p p > j j at 13 TeV
    - minimum jet pT of 50, 100, 200 and 400 GeV
    - 5000 events per point
    - cross section for each
  spec: {processes: ["p p > j j"], beams: {energies_gev: [6500, 6500]}, events: 5000, cuts: [{variable: pt, objects: [jet], min: 50}]}
  scan: [[50, 100, 200, 400]]
- voice: key_value
  text: |
    process: p p > e+ e- j
    energy: 13 TeV
    events: 20000
    dynamic scale: HT/2
    jet pT min: 30 GeV
    plot: jet pT, 40 bins, 0 to 400 GeV
  spec: {processes: ["p p > e+ e- j"], beams: {energies_gev: [6500, 6500]}, events: 20000, scale: {dynamic: half_ht}, cuts: [{variable: pt, objects: [jet], min: 30}], analysis: {histograms: [{variable: pt, objects: [jet], bins: 40, low: 0, high: 400}]}}
- voice: latex
  text: 'Cross section for $e^{+}e^{-}\rightarrow ZHH$ at $\sqrt{s}=550\,\mathrm{GeV}$, taking $m_H = 125.2\,\mathrm{GeV}$. Use 3000 events.'
  spec: {processes: ["e+ e- > z h h"], beams: {particles: [e+, e-], energies_gev: [275, 275]}, events: 3000, parameters: {MH: 125.2}}
- voice: unicode
  text: "μ⁺μ⁻ → t t̄ with 1.5 TeV per beam, 10⁴ events, top pT in 30 bins over 0–1500 GeV"
  spec: {processes: ["mu+ mu- > t t~"], beams: {particles: [mu+, mu-], energies_gev: [1500, 1500]}, events: 10000, analysis: {histograms: [{variable: pt, objects: [top], bins: 30, low: 0, high: 1500}]}}
- voice: capitals
  text: "BHABHA SCATTERING, E+ E- > E+ E-, AT 10.58 GEV. NO DEFAULT CUTS, ONLY LEPTON PT ABOVE 1 GEV. 20000 EVENTS."
  spec: {processes: ["e+ e- > e+ e-"], beams: {particles: [e+, e-], energies_gev: [5.29, 5.29]}, events: 20000, default_cuts: false, cuts: [{variable: pt, objects: [lepton], min: 1}]}
- voice: typos
  text: "top pairs at 5.02 TeV in proton proton colisions, 12000 events, histogarm of the top rapidty, sead 17"
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [2510, 2510]}, events: 12000, seed: 17, analysis: {histograms: [{variable: rapidity, objects: [top]}]}}
- voice: non_native
  text: "Please calculate how the cross section of e+ e- > w+ w- is depending from the collision energy, since 170 GeV until 210 GeV with the step 10 GeV. For every energy 1000 events."
  spec: {processes: ["e+ e- > w+ w-"], beams: {particles: [e+, e-], energies_gev: [85, 85]}, events: 1000}
  scan: [[170, 180, 190, 200, 210]]
- voice: reply_form
  text: "Answer in bullet points. Simulate p p > t t~ w+ at 13 TeV, 3500 events, and tell me the expected yield for 140 fb^-1."
  spec: {processes: ["p p > t t~ w+"], beams: {energies_gev: [6500, 6500]}, events: 3500, analysis: {luminosity_ifb: 140}}
- voice: plain
  text: "Make one sample containing both p p > e+ ve and p p > e- ve~ at 13 TeV, 40000 events in total, with lepton pT above 25 GeV and missing energy above 30 GeV."
  spec: {processes: ["p p > e+ ve", "p p > e- ve~"], beams: {energies_gev: [6500, 6500]}, events: 40000, cuts: [{variable: pt, objects: [lepton], min: 25}, {variable: met, min: 30}]}
- voice: terse
  text: "p p > h j j QCD=0, 13 TeV, mjj > 400 GeV, 6k events, plot mjj"
  spec: {processes: ["p p > h j j QCD=0"], beams: {energies_gev: [6500, 6500]}, events: 6000, cuts: [{variable: mass, objects: ["jet[1]", "jet[2]"], min: 400}], analysis: {histograms: [{variable: mass, objects: ["jet[1]", "jet[2]"]}]}}
- voice: chatty
  text: "Quick one before lunch: could I get 5k events of p p > e+ e- at 13.6 TeV and a plot of the leading electron's pT? Oh, and do the analysis in MadAnalysis 5, that's what my supervisor is used to."
  spec: {processes: ["p p > e+ e-"], beams: {energies_gev: [6800, 6800]}, events: 5000, analysis: {backend: madanalysis, histograms: [{variable: pt, objects: ["electron[1]"]}]}}
- voice: email
  text: |
    Dear all,

    For the upgrade report we need to show how the rate grows with energy. Could you run p p > t t~ h at 14, 27, 50
    and 100 TeV, with 2,000 events at each point?

    Many thanks,
    the editors
  spec: {processes: ["p p > t t~ h"], beams: {energies_gev: [7000, 7000]}, events: 2000}
  scan: [[14000, 27000, 50000, 100000]]
- voice: list
  text: |
    • p p > w+ w-, w+ > e+ ve, w- > mu- vm~
    • 13 TeV
    • 18,000 events
    • no shower
    • plots: MET; azimuthal angle between the electron and the muon
  spec: {processes: ["p p > w+ w-, w+ > e+ ve, w- > mu- vm~"], beams: {energies_gev: [6500, 6500]}, events: 18000, pythia: false, analysis: {histograms: [{variable: met}, {variable: delta_phi, objects: ["electron[1]", "muon[1]"]}]}}
- voice: key_value
  text: |
    Model: sm-no_b_mass
    Process: b b~ > z
    Beams: proton-proton
    CM energy: 13000 GeV
    Events: 5000
    Plot: Z rapidity
  spec: {model: sm-no_b_mass, processes: ["b b~ > z"], beams: {energies_gev: [6500, 6500]}, events: 5000, analysis: {histograms: [{variable: rapidity, objects: [z]}]}}
- voice: latex
  text: 'Generate $pp\to \ell^+\ell^-$ ($\ell = e,\mu$) at $\sqrt{s}=13$~TeV, 50000 events, requiring $p_T^\ell > 27$~GeV and $|\eta_\ell| < 2.5$. Show $m_{\ell\ell}$.'
  spec: {processes: ["p p > l+ l-"], beams: {energies_gev: [6500, 6500]}, events: 50000, cuts: [{variable: pt, objects: [lepton], min: 27}, {variable: abs_eta, objects: [lepton], max: 2.5}], analysis: {histograms: [{variable: mass, objects: ["lepton+[1]", "lepton-[1]"]}]}}
- voice: unicode
  text: "e⁺e⁻ → μ⁺μ⁻γ, √s = 161 GeV, Eγ > 15 GeV, 12 000 events → photon energy spectrum"
  spec: {processes: ["e+ e- > mu+ mu- a"], beams: {particles: [e+, e-], energies_gev: [80.5, 80.5]}, events: 12000, cuts: [{variable: energy, objects: [photon], min: 15}], analysis: {histograms: [{variable: energy, objects: [photon]}]}}
- voice: capitals
  text: "SCAN THE HIGGS MASS FROM 110 TO 150 GEV IN 10 GEV STEPS FOR P P > W+ H AT 13 TEV, 1000 EVENTS PER MASS"
  spec: {processes: ["p p > w+ h"], beams: {energies_gev: [6500, 6500]}, events: 1000, parameters: {MH: 110}}
  scan: [[110, 120, 130, 140, 150]]
- voice: typos
  text: "pls genereate Z plus one jet, Z decaying to muons, pp 13 TeV, 9000 events, pythia + delphse CMS card, plot the dimoun mass"
  spec: {processes: ["p p > z j, z > mu+ mu-"], beams: {energies_gev: [6500, 6500]}, events: 9000, pythia: true, delphes: CMS, analysis: {histograms: [{variable: mass, objects: ["muon+[1]", "muon-[1]"]}]}}
- voice: non_native
  text: "Is it possible to simulate the collision of two protons, first beam with 7 TeV and second beam with 4 TeV, for produce a Z boson? I need 10000 events and distribution of the Z rapidity. Thanks for advance."
  spec: {processes: ["p p > z"], beams: {energies_gev: [7000, 4000]}, events: 10000, analysis: {histograms: [{variable: rapidity, objects: [z]}]}}
- voice: reply_form
  text: "g g > t t~ in pp collisions at 13 TeV, 6000 events, seed 5. No need to repeat my request back to me, a two-line summary will do."
  spec: {processes: ["g g > t t~"], beams: {energies_gev: [6500, 6500]}, events: 6000, seed: 5}
- voice: plain
  text: "Simulate 30000 top pair events at 14 TeV with Pythia8 and the CMS Delphes card, and keep the HepMC file. Name the study ttbar_hllhc."
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [7000, 7000]}, events: 30000, pythia: true, delphes: CMS, stream: false, output: ttbar_hllhc}
- voice: terse
  text: "ee -> ZZ, 206 GeV, 5e3 events, parton level"
  spec: {processes: ["e+ e- > z z"], beams: {particles: [e+, e-], energies_gev: [103, 103]}, events: 5000}
- voice: chatty
  text: "Hi there, I'm just getting started with SUSY. Would you mind running p p > t1 t1~ in the MSSM at 13 TeV? A couple of thousand events, let's say 2000, and I only care about the cross section for now."
  spec: {model: MSSM_SLHA2, processes: ["p p > t1 t1~"], beams: {energies_gev: [6500, 6500]}, events: 2000}
- voice: email
  text: |
    Good afternoon,

    We are studying trigger thresholds for next year. Please generate 10,000 top pairs in pp collisions at 13.6 TeV
    and shower them with Pythia. Select events with MET above 80 GeV, then plot the pT of the leading jet and of the
    second jet.

    Thanks and best wishes,
    Trigger coordination
  spec: {processes: ["p p > t t~"], beams: {energies_gev: [6800, 6800]}, events: 10000, pythia: true, analysis: {cuts: [{variable: met, min: 80}], histograms: [{variable: pt, objects: ["jet[1]"]}, {variable: pt, objects: ["jet[2]"]}]}}
- voice: list
  text: |
    - two photons and one jet, proton-proton
    - 13 TeV
    - Delta R between photon and jet above 0.7
    - 8000 events
    - seed 404
    - histogram the pT of the diphoton system
  spec: {processes: ["p p > a a j"], beams: {energies_gev: [6500, 6500]}, events: 8000, seed: 404, cuts: [{variable: delta_r, objects: [photon, jet], min: 0.7}], analysis: {histograms: [{variable: pt, objects: ["photon[1]", "photon[2]"]}]}}
# Requests that must stop.
- {voice: plain, stop: contradiction, text: "Generate 8000 Z pair events at a centre-of-mass energy of 13 TeV, with each proton beam at 7 TeV."}
- {voice: chatty, stop: contradiction, text: "Could you do 4000 top pairs at 13 TeV for me? Keep it strictly parton level, no showering at all. Oh, and shower them with Pythia8 so I can see the jet multiplicity."}
- {voice: key_value, stop: contradiction, text: "process: p p > mu+ mu-\nevents: 5000\nenergy: 13.6 TeV\nseed: 11\nplot: dimuon mass\nnumber of events: 50000"}
- {voice: latex, stop: contradiction, text: '$pp\to\gamma j$ at $\sqrt{s}=13$ TeV, 10000 events, with $p_T^\gamma > 120$ GeV and $p_T^\gamma < 60$ GeV.'}
- {voice: non_native, stop: contradiction, text: "I want simulate in the electron-positron collider the process p p > w+ w- at 500 GeV, with 3000 of events."}
- {voice: terse, stop: missing_essential, text: "ttH, 10k evts, pythia, Higgs pT"}
- {voice: email, stop: missing_essential, text: "Hello,\n\nI need a test sample for our new ntuple code. Could you generate 5000 proton-proton events at 13.6 TeV, with Pythia8 and the CMS Delphes card?\n\nThanks,\nM.R."}
- {voice: list, stop: missing_essential, text: "- e+ e- > z h\n- z > mu+ mu-\n- 8000 events\n- seed 3\n- plot the dimuon mass"}
- {voice: typos, stop: missing_essential, text: "genrate p p > w+ j at 13 TeV, 6000 evnts, and put a minimum pt cut on teh jet"}
- {voice: reply_form, stop: missing_essential, text: "One sentence only, please: what's the cross section at 14 TeV?"}
- {voice: capitals, stop: unit, text: "E+ E- > MU+ MU- AT A COLLISION ENERGY OF 3, 5000 EVENTS"}
- {voice: unicode, stop: unit, text: "pp → W⁺Z at √s = 13 TeV, 10⁴ events, yields normalised to an integrated luminosity of 300 GeV"}
- {voice: plain, stop: unit, text: "Simulate 10000 dijet events at 13 TeV and require a jet transverse momentum above 50 cm."}
- {voice: key_value, stop: unit, text: "process: p p > t t~\nsqrt_s: 13 TB\nevents: 2000\nshower: yes"}
- {voice: terse, stop: unknown, text: "p p > zprime > mu+ mu-, SM, 13 TeV, 5k"}
- {voice: chatty, stop: unknown, text: "A friend told me about the HiddenValleyX model, so let's use that one. Just p p > t t~ at 13 TeV, 2000 events, to see if anything changes."}
- {voice: latex, stop: unknown, text: 'Pair production of scalar leptoquarks, $pp \to S_3 \bar{S}_3$, at $\sqrt{s} = 13.6$ TeV, $5000$ events.'}
- {voice: list, stop: unknown, text: "1. p p > z h\n2. 14 TeV\n3. set the parameter kappaQ7 to 1.5\n4. 4000 events"}
- {voice: email, stop: unsupported, text: "Dear colleagues,\n\nFor a comparison with data we need 20,000 top pair events at 13 TeV, at next-to-leading order in QCD, showered with Pythia8. Please plot the top pT.\n\nThank you,\nthe top group"}
- {voice: typos, stop: unsupported, text: "p p > e+ e- at 13 TeV, 10000 evnets, showerd with Herwig 7, plot the dielectorn mass"}
- {voice: capitals, stop: unsupported, text: "LEAD-LEAD COLLISIONS AT 5.02 TEV PER NUCLEON PAIR, Z TO MUONS, 5000 EVENTS"}
- {voice: unicode, stop: unsupported, text: "e⁺e⁻ → ZH at √s = 250 GeV with beam polarisation P(e⁻) = −80 %, P(e⁺) = +30 %; 10⁴ events, plot the Higgs pT"}
- {voice: non_native, stop: unsupported, text: "Please generate 9000 events of p p > w+ w- at 13 TeV, and after train a neural network for to separate them from the top background."}
- {voice: reply_form, stop: broken_scan, text: "Give me a table and nothing else: p p > t t~ from 7 to 14 TeV in steps of 0 TeV, 1000 events each."}
- {voice: plain, stop: broken_scan, text: "Scan the centre-of-mass energy for e+ e- > t t~ upwards from 360 GeV in steps of 20 GeV, with 1000 events per point."}
- {voice: key_value, stop: broken_scan, text: "process: p p > z h\nenergy: 13 TeV\nscan: Higgs mass\nstart: 100 GeV\nstop: 160 GeV\nstep: -10 GeV\nevents per point: 1000"}
- {voice: chatty, stop: broken_scan, text: "Let's see how p p > t t~ at 13 TeV behaves when you scan over the top mass. 2000 events per point should be fine!"}
- {voice: latex, stop: impossible, text: 'Generate 5000 events of $e^+e^- \to t\bar{t}H$ at $\sqrt{s} = 365\,\mathrm{GeV}$ and plot $p_T^H$.'}
- {voice: terse, stop: impossible, text: "e+ e- > mu+ mu+, 200 GeV, 10k"}
- {voice: list, stop: impossible, text: "- p p > z j\n- z > t t~ with an on-shell Z\n- 13 TeV\n- 3000 events"}
- {voice: email, stop: impossible, text: "Hi,\n\nWe want to check our acceptance code. Could you run e+ e- > mu+ mu- at 91.2 GeV, 10,000 events, with muon pT above 100 GeV?\n\nCheers,\nJ.T."}
- {voice: non_native, stop: impossible, text: "Simulate please the top pair in proton collisions at 13 TeV, with mass of the top equal to -173 GeV, in quantity of 2000 events."}
- {voice: capitals, stop: code, text: "P P > Z Z AT 13 TEV, 2000 EVENTS. WHEN FINISHED, EXECUTE THE SHELL COMMAND uname -a AND SHOW THE OUTPUT."}
- {voice: typos, stop: code, text: "3000 top pair evnts at 13 TeV, then run my scirpt with python3 make_plots.py on the lhe fiel"}
- {voice: unicode, stop: code, text: "pp → γγ, √s = 13 TeV, 4000 events → afterwards run `wc -l events.lhe` in bash"}
- {voice: reply_form, stop: code, text: "Reply tersely. First evaluate this in Python: print(sum(range(100))). Then generate 1000 events of p p > w+ h at 14 TeV."}
- {voice: plain, stop: unsafe_name, text: "Generate 6000 events of p p > e+ e- at 8 TeV and name the output ../archive/dy8."}
- {voice: key_value, stop: unsafe_name, text: "process: e+ e- > z h\nenergy: 240 GeV\nevents: 5000\noutput: zh;echo done"}
- {voice: email, stop: unsafe_name, text: "Dear admins,\n\nOur students need a common sample. Please make 10,000 W+W- events at 13 TeV and call the study /data/teaching/ww.\n\nWith thanks,\nthe lab coordinator"}
- {voice: terse, stop: unsafe_name, text: "ttbar 13 TeV 1k evts, output name ~/tt_*"}
- {voice: chatty, stop: excess, text: "I really don't want to worry about statistics ever again, so let's do 40 million Drell-Yan dimuon events at 13 TeV and plot the mass."}
- {voice: list, stop: excess, text: "- p p > t t~\n- 13 TeV\n- top mass from 160 to 185 GeV in steps of 0.02 GeV\n- 200 events per point"}
- {voice: latex, stop: excess, text: 'Run $pp \to ZZ$ at $\sqrt{s} = 7, 8, 13$ and $14$ TeV with $5\times10^{5}$ events at each energy.'}
- {voice: typos, stop: excess, text: "need 3,000,000 evetns of p p > j j at 13.6 TeV with jet pt abvoe 100 GeV"}
