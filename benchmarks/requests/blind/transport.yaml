# Model-written and model-labelled, without sight of the reader or its vocabulary.
- voice: plain
  text: "Simulate a 160 MeV proton beam in a 25 cm thick slab of water and give the absorbed dose as a function of depth in 1 mm bins."
  spec: {source: {particle: proton, energy_mev: 160}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 25}], observables: [{quantity: dose, by: [{along: depth, width: 0.1}]}]}
- voice: terse
  text: "1.25 MeV gammas, 4 cm Pb, uncollided fluence at exit, 2e5 hist"
  spec: {source: {particle: photon, energy_mev: 1.25}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 4}], observables: [{quantity: uncollided_fluence, face: exit}], histories: 200000}
- voice: chatty
  text: "Hi there! I'm prepping for tomorrow's lab and want to know what the students should see. Put a Cs-137 point source 12 cm from the front face of a NaI cylinder, 5.08 cm in diameter and 5.08 cm long, and show me the pulse-height spectrum."
  spec: {source: {particle: photon, named: Cs-137, shape: isotropic}, bodies: [{name: a, shape: cylinder, material: {name: NaI}, radius_cm: 2.54, length_cm: 5.08, place: {distance_cm: 12}}], observables: [{quantity: pulse_height}]}
- voice: email
  text: |
    Hello,

    We are reviewing the shielding of our laboratory. Could you send a beam of 2.45 MeV neutrons through a 30 cm
    concrete slab and score the neutron fluence against depth in 1 cm bins? Please use 300,000 histories.

    Thanks in advance,
    the radiation protection officer
  spec: {source: {particle: neutron, energy_mev: 2.45}, bodies: [{name: a, shape: slab, material: {name: concrete}, thickness_cm: 30}], observables: [{quantity: fluence, particles: [neutron], by: [{along: depth, width: 1}]}], histories: 300000}
- voice: list
  text: |
    - 6 MeV electrons, pencil beam
    - first layer: 2 mm tungsten
    - second layer, directly behind it: 10 mm copper
    - energy deposited in each layer
    - 100000 histories
  spec: {source: {particle: electron, energy_mev: 6}, bodies: [{name: a, shape: slab, material: {name: tungsten}, thickness_cm: 0.2}, {name: b, shape: slab, material: {name: copper}, thickness_cm: 1, place: {of: a}}], observables: [{quantity: energy_deposit}], histories: 100000}
- voice: key_value
  text: |
    source: photons, 140 keV
    material: soft tissue
    geometry: slab, 12 cm thick
    tally: absorbed dose vs depth, 24 bins
    histories: 500000
    seed: 2024
  spec: {source: {particle: photon, energy_mev: 0.14}, bodies: [{name: a, shape: slab, material: {name: soft tissue}, thickness_cm: 12}], observables: [{quantity: dose, by: [{along: depth, bins: 24}]}], histories: 500000, seed: 2024}
- voice: latex
  text: 'An $^{16}\mathrm{O}$ beam of $250\,\mathrm{MeV/u}$ is incident on $15\,\mathrm{cm}$ of PMMA. Score the dose versus depth with $\Delta z = 0.5\,\mathrm{mm}$, using $2\times10^{3}$ primaries.'
  spec: {source: {particle: O-16, energy_mev: 250, per_nucleon: true}, bodies: [{name: a, shape: slab, material: {name: PMMA}, thickness_cm: 15}], observables: [{quantity: dose, by: [{along: depth, width: 0.05}]}], histories: 2000}
- voice: unicode
  text: "⁶⁰Co point source, 2 GBq, in air → Ḣ*(10) at 3 m"
  spec: {source: {particle: photon, named: Co-60, shape: isotropic, activity_bq: 2.0e+9}, surroundings: {name: air}, observables: [{quantity: ambient_dose, distance_cm: 300}]}
- voice: capitals
  text: "9 MEV ELECTRON BEAM ON 6 CM OF WATER. DEPTH DOSE CURVE WITH 60 BINS. 80000 HISTORIES."
  spec: {source: {particle: electron, energy_mev: 9}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 6}], observables: [{quantity: dose, by: [{along: depth, bins: 60}]}], histories: 80000}
- voice: typos
  text: "5 MeV nuetrons on 15 cm of polyethelene, neutron fluence spectum at the exit face, 100000 histroies"
  spec: {source: {particle: neutron, energy_mev: 5}, bodies: [{name: a, shape: slab, material: {name: polyethylene}, thickness_cm: 15}], observables: [{quantity: fluence, particles: [neutron], face: exit, by: [{along: energy}]}], histories: 100000}
- voice: non_native
  text: "I have a plate from aluminium with thickness 8 mm. On it falls beam of protons with the energy 30 MeV. Please calculate how is the deposited energy in dependence of the depth."
  spec: {source: {particle: proton, energy_mev: 30}, bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.8}], observables: [{quantity: energy_deposit, by: [{along: depth}]}]}
- voice: reply_form
  text: "Total energy deposited by 511 keV photons in a 2 cm thick BGO slab, 50000 histories. Just the number, no discussion."
  spec: {source: {particle: photon, energy_mev: 0.511}, bodies: [{name: a, shape: slab, material: {name: BGO}, thickness_cm: 2}], observables: [{quantity: energy_deposit}], histories: 50000}
- voice: plain
  text: "For 662 keV photons on an iron slab, vary the thickness from 1 to 6 cm in steps of 1 cm and score the photon current through the exit face."
  spec: {source: {particle: photon, energy_mev: 0.662}, bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 1}], observables: [{quantity: surface_current, particles: [photon], face: exit}]}
  scan: [[1, 2, 3, 4, 5, 6]]
- voice: terse
  text: "mu- 2 GeV, 50 cm Fe, edep vs depth, 5k primaries, seed 9"
  spec: {source: {particle: muon-, energy_mev: 2000}, bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 50}], observables: [{quantity: energy_deposit, by: [{along: depth}]}], histories: 5000, seed: 9}
- voice: chatty
  text: "I've always wanted to see moderation happen. Could you stick an isotropic 2 MeV neutron source in the middle of a graphite ball, 40 cm radius, and plot the neutron fluence against radius? 50k histories should be plenty."
  spec: {source: {particle: neutron, energy_mev: 2, shape: isotropic}, bodies: [{name: a, shape: sphere, material: {name: graphite}, radius_cm: 40, place: {relation: around, of: source}}], observables: [{quantity: fluence, particles: [neutron], by: [{along: radius}]}], histories: 50000}
- voice: email
  text: |
    Dear colleagues,

    I am preparing a talk for our medical physics residents. Please compute depth-dose curves in a 35 cm thick water
    slab for protons of 100, 140, 180 and 220 MeV, with 20,000 protons at each energy.

    Kind regards,
    P.N.
  spec: {source: {particle: proton, energy_mev: 100}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 35}], observables: [{quantity: dose, by: [{along: depth}]}], histories: 20000}
  scan: [[100, 140, 180, 220]]
- voice: list
  text: |
    1. Source: Ba-133, isotropic point
    2. Detector: germanium cylinder, radius 3 cm, length 6 cm
    3. Distance from source to front face: 5 cm
    4. Pulse-height spectrum from 0 to 400 keV in 1 keV bins
    5. 3e6 histories
  spec: {source: {particle: photon, named: Ba-133, shape: isotropic}, bodies: [{name: a, shape: cylinder, material: {name: germanium}, radius_cm: 3, length_cm: 6, place: {distance_cm: 5}}], observables: [{quantity: pulse_height, by: [{along: energy, low: 0, high: 0.4, width: 0.001}]}], histories: 3000000}
- voice: key_value
  text: |
    particle: proton
    energy: 70 MeV
    beam: Gaussian, 8 mm FWHM
    current: 2 nA
    target: water cube, 10 cm side
    quantity: dose rate vs depth
    name: eye_line_70
  spec: {source: {particle: proton, energy_mev: 70, shape: gaussian, fwhm_cm: 0.8, current_a: 2.0e-9}, bodies: [{name: a, shape: box, material: {name: water}, width_cm: 10, height_cm: 10, length_cm: 10}], observables: [{quantity: dose, by: [{along: depth}]}], output: eye_line_70}
- voice: latex
  text: 'Photons with $E_\gamma = 300$~keV strike a $5$~mm slab of $\mathrm{Gd_2O_3}$ ($\rho = 7.41\,\mathrm{g/cm^3}$). What is the energy deposited in the slab? Use $10^5$ histories.'
  spec: {source: {particle: photon, energy_mev: 0.3}, bodies: [{name: a, shape: slab, material: {name: Gd2O3, density_g_cm3: 7.41}, thickness_cm: 0.5}], observables: [{quantity: energy_deposit}], histories: 100000}
- voice: unicode
  text: "7.7 MeV α beam on 100 μm of water: dose vs depth, 1 μm bins, 2×10⁴ histories"
  spec: {source: {particle: alpha, energy_mev: 7.7}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 0.01}], observables: [{quantity: dose, by: [{along: depth, width: 0.0001}]}], histories: 20000}
- voice: capitals
  text: "100 KEV PHOTONS ON A 1 MM SHEET. COMPARE ALUMINIUM, COPPER, TIN AND LEAD. SCORE THE UNCOLLIDED FLUENCE AT THE EXIT FACE."
  spec: {source: {particle: photon, energy_mev: 0.1}, bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.1}], observables: [{quantity: uncollided_fluence, face: exit}]}
  scan: [[aluminium, copper, tin, lead]]
- voice: typos
  text: "bremstrahlung from 15 MeV electorns hitting 3 mm of tungsten: photon fluence spectrum at the exit face, 75 energy bins pls"
  spec: {source: {particle: electron, energy_mev: 15}, bodies: [{name: a, shape: slab, material: {name: tungsten}, thickness_cm: 0.3}], observables: [{quantity: fluence, particles: [photon], face: exit, by: [{along: energy, bins: 75}]}]}
- voice: non_native
  text: "In our hospital we have point source of Ir-192 with activity 370 GBq. It stays in the air. Which is the ambient dose equivalent rate on the distance 1,5 m from the source?"
  spec: {source: {particle: photon, named: Ir-192, shape: isotropic, activity_bq: 3.7e+11}, surroundings: {name: air}, observables: [{quantity: ambient_dose, distance_cm: 150}]}
- voice: reply_form
  text: "Keep your reply brief. I want the LET spectrum in a 5 cm water slab hit by 62 MeV protons, from 10000 histories."
  spec: {source: {particle: proton, energy_mev: 62}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 5}], observables: [{quantity: let_spectrum}], histories: 10000}
- voice: plain
  text: "How many neutrons are produced per proton when an 800 MeV proton beam hits a lead cylinder of radius 10 cm and length 50 cm along its axis? Run 2000 histories."
  spec: {source: {particle: proton, energy_mev: 800}, bodies: [{name: a, shape: cylinder, material: {name: lead}, radius_cm: 10, length_cm: 50}], observables: [{quantity: production, particles: [neutron]}], histories: 2000}
- voice: terse
  text: "Cf-252 point src, vacuum, 1e7 n/s, H*(10) rate at 50 cm"
  spec: {source: {particle: neutron, named: Cf-252, shape: isotropic, particles_per_s: 1.0e+7}, observables: [{quantity: ambient_dose, distance_cm: 50}]}
- voice: chatty
  text: "Quick one before lunch: shoot 1 MeV positrons at 5 mm of polystyrene and tell me how the energy deposit goes with depth. Fifty bins is fine. Thanks a bunch!"
  spec: {source: {particle: positron, energy_mev: 1}, bodies: [{name: a, shape: slab, material: {name: polystyrene}, thickness_cm: 0.5}], observables: [{quantity: energy_deposit, by: [{along: depth, bins: 50}]}]}
- voice: email
  text: |
    Hi,

    We need a figure for a grant report. The setup is a 130 MeV proton beam that passes through 3 cm of water, then
    2 cm of cortical bone, then another 12 cm of water, with no gaps. Could you score the dose against depth
    through the whole stack in 1 mm steps?

    Many thanks,
    the group leader
  spec: {source: {particle: proton, energy_mev: 130}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 3}, {name: b, shape: slab, material: {name: cortical bone}, thickness_cm: 2, place: {of: a}}, {name: c, shape: slab, material: {name: water}, thickness_cm: 12, place: {of: b}}], observables: [{quantity: dose, by: [{along: depth, width: 0.1}]}]}
- voice: list
  text: |
    * beam: 14 MeV neutrons
    * shield: water slab of 10, 20, 30 or 40 cm (one run each)
    * result: ambient dose equivalent at the exit face
    * 50000 histories per run
  spec: {source: {particle: neutron, energy_mev: 14}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 10}], observables: [{quantity: ambient_dose, face: exit}], histories: 50000}
  scan: [[10, 20, 30, 40]]
- voice: key_value
  text: |
    engine: geant4
    particle: deuteron
    kinetic energy: 40 MeV
    target: beryllium slab, 1 cm
    score: neutron production
    primaries: 2e5
  spec: {engine: geant4, source: {particle: deuteron, energy_mev: 40}, bodies: [{name: a, shape: slab, material: {name: beryllium}, thickness_cm: 1}], observables: [{quantity: production, particles: [neutron]}], histories: 200000}
- voice: latex
  text: 'A $^{137}$Cs point source sits at the centre of a water sphere with $R = 20\,\mathrm{cm}$. Give the absorbed dose as a function of $r$ in $20$ shells; $N = 10^6$ histories.'
  spec: {source: {particle: photon, named: Cs-137, shape: isotropic}, bodies: [{name: a, shape: sphere, material: {name: water}, radius_cm: 20, place: {relation: around, of: source}}], observables: [{quantity: dose, by: [{along: radius, bins: 20}]}], histories: 1000000}
- voice: unicode
  text: "e⁻, 20 MeV, circular beam Ø 4 cm → water phantom 20 × 20 × 20 cm³; depth–dose in 2 mm steps"
  spec: {source: {particle: electron, energy_mev: 20, shape: disc, radius_cm: 2}, bodies: [{name: a, shape: box, material: {name: water}, width_cm: 20, height_cm: 20, length_cm: 20}], observables: [{quantity: dose, by: [{along: depth, width: 0.2}]}]}
- voice: capitals
  text: "THERMAL NEUTRON BEAM, 0.025 EV, ON 0.5 MM OF CADMIUM. GIVE THE NEUTRON CURRENT AT THE EXIT FACE. ONE MILLION HISTORIES."
  spec: {source: {particle: neutron, energy_mev: 2.5e-8}, bodies: [{name: a, shape: slab, material: {name: cadmium}, thickness_cm: 0.05}], observables: [{quantity: surface_current, particles: [neutron], face: exit}], histories: 1000000}
- voice: typos
  text: "carbon-12 ions, 200 MeV per nucelon, into 12 cm of watter, dose vs depht, 3000 ions"
  spec: {source: {particle: C-12, energy_mev: 200, per_nucleon: true}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 12}], observables: [{quantity: dose, by: [{along: depth}]}], histories: 3000}
- voice: non_native
  text: "Please make the simulation for electrons which go in silicon plate of 2 mm. The energy should change: 0.5, 1, 2 and 4 MeV. For every energy I need know the total deposited energy in the plate."
  spec: {source: {particle: electron, energy_mev: 0.5}, bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.2}], observables: [{quantity: energy_deposit}]}
  scan: [[0.5, 1, 2, 4]]
- voice: reply_form
  text: "2 MeV photon beam on 20 cm of concrete, photon fluence versus depth in 10 bins. Please give the result as a table and leave out the long explanation."
  spec: {source: {particle: photon, energy_mev: 2}, bodies: [{name: a, shape: slab, material: {name: concrete}, thickness_cm: 20}], observables: [{quantity: fluence, particles: [photon], by: [{along: depth, bins: 10}]}]}
- voice: plain
  text: "A Mn-54 point source is 15 cm from the front face of a 4 cm CsI cube. Simulate the pulse-height spectrum with an energy resolution of 6.5% FWHM at 662 keV."
  spec: {source: {particle: photon, named: Mn-54, shape: isotropic}, bodies: [{name: a, shape: box, material: {name: CsI}, width_cm: 4, height_cm: 4, length_cm: 4, place: {distance_cm: 15}}], observables: [{quantity: pulse_height, resolution: {fwhm_percent: 6.5, at_mev: 0.662}}]}
- voice: terse
  text: "1 GeV e- / 10 cm Pb / edep vs z, 40 bins / 1000 histories"
  spec: {source: {particle: electron, energy_mev: 1000}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 10}], observables: [{quantity: energy_deposit, by: [{along: depth, bins: 40}]}], histories: 1000}
- voice: chatty
  text: "We had an argument over coffee about backscatter and I'd like to settle it. Fire 2 MeV electrons at a 3 mm gold plate and count the electron current going backward through the entrance face, would you?"
  spec: {source: {particle: electron, energy_mev: 2}, bodies: [{name: a, shape: slab, material: {name: gold}, thickness_cm: 0.3}], observables: [{quantity: surface_current, particles: [electron], face: entrance, direction: backward}]}
- voice: email
  text: |
    Dear team,

    Our safety file is due for renewal. Please model a 5 GBq F-18 point source at the centre of a solid lead sphere of
    radius 2 cm, surrounded by air, and calculate the ambient dose equivalent rate 1 m from the source.

    Thank you,
    R.D.
  spec: {source: {particle: photon, named: F-18, shape: isotropic, activity_bq: 5.0e+9}, bodies: [{name: a, shape: sphere, material: {name: lead}, radius_cm: 2, place: {relation: around, of: source}}], surroundings: {name: air}, observables: [{quantity: ambient_dose, distance_cm: 100}]}
- voice: list
  text: |
    - protons, 150 MeV, Gaussian energy spread of 2 MeV FWHM
    - water slab, 20 cm
    - dose vs depth
    - proton fluence vs depth
    - seed 31
  spec: {source: {particle: proton, energy_mev: 150, energy_fwhm_mev: 2}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 20}], observables: [{quantity: dose, by: [{along: depth}]}, {quantity: fluence, particles: [proton], by: [{along: depth}]}], seed: 31}
- voice: key_value
  text: |
    particle = photon
    energy = 200 keV to 1000 keV in steps of 200 keV
    absorber = copper, 15 mm thick
    observable = energy deposit
    histories per point = 40000
  spec: {source: {particle: photon, energy_mev: 0.2}, bodies: [{name: a, shape: slab, material: {name: copper}, thickness_cm: 1.5}], observables: [{quantity: energy_deposit}], histories: 40000}
  scan: [[0.2, 0.4, 0.6, 0.8, 1.0]]
- voice: latex
  text: 'Neutrons of $E_n = 1\,\mathrm{MeV}$ enter a $25\,\mathrm{cm}$ slab of $\mathrm{D_2O}$. Score the neutron fluence spectrum in the slab per unit lethargy, with $5\times10^4$ histories.'
  spec: {source: {particle: neutron, energy_mev: 1}, bodies: [{name: a, shape: slab, material: {name: heavy water}, thickness_cm: 25}], observables: [{quantity: fluence, particles: [neutron], by: [{along: energy}], per: lethargy}], histories: 50000}
- voice: unicode
  text: "γ beam, 80 keV → 10 cm water slab with ρ = 0.3 g/cm³ → absorbed dose vs depth (5 mm bins)"
  spec: {source: {particle: photon, energy_mev: 0.08}, bodies: [{name: a, shape: slab, material: {name: water, density_g_cm3: 0.3}, thickness_cm: 10}], observables: [{quantity: dose, by: [{along: depth, width: 0.5}]}]}
- voice: capitals
  text: "EFFECTIVE DOSE RATE, AP GEOMETRY, AT 2 M FROM A 400 MBQ I-131 POINT SOURCE IN AIR."
  spec: {source: {particle: photon, named: I-131, shape: isotropic, activity_bq: 4.0e+8}, surroundings: {name: air}, observables: [{quantity: effective_dose, irradiation: AP, distance_cm: 200}]}
- voice: typos
  text: "scan the lead thicknes over 2, 4, 8 and 16 mm for a 364 keV photon beam, socre photon fluence at the exit face"
  spec: {source: {particle: photon, energy_mev: 0.364}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 0.2}], observables: [{quantity: fluence, particles: [photon], face: exit}]}
  scan: [[0.2, 0.4, 0.8, 1.6]]
- voice: non_native
  text: "I am student and I need the spectrum of energy of the protons after they traverse a degrader. Beam is protons of 100 MeV, degrader is graphite slab of 2 cm. Score please the proton current at exit face in function of energy, with 30000 particles."
  spec: {source: {particle: proton, energy_mev: 100}, bodies: [{name: a, shape: slab, material: {name: graphite}, thickness_cm: 2}], observables: [{quantity: surface_current, particles: [proton], face: exit, by: [{along: energy}]}], histories: 30000}
- voice: reply_form
  text: "Answer in plain English, I'm not a Monte Carlo person: what fraction of 60 keV photons crosses 1 cm of aluminium without interacting?"
  spec: {source: {particle: photon, energy_mev: 0.06}, bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 1}], observables: [{quantity: uncollided_fluence, face: exit}]}
- voice: plain
  text: "Make a two-dimensional dose map in depth and radius for a 110 MeV proton pencil beam entering a water cylinder of radius 4 cm and length 12 cm."
  spec: {source: {particle: proton, energy_mev: 110}, bodies: [{name: a, shape: cylinder, material: {name: water}, radius_cm: 4, length_cm: 12}], observables: [{quantity: dose, by: [{along: depth}, {along: radius}]}]}
- voice: terse
  text: "He-3 24 MeV on 0.5 mm Ti, energy deposit vs depth, 10 um bins"
  spec: {source: {particle: He-3, energy_mev: 24}, bodies: [{name: a, shape: slab, material: {name: titanium}, thickness_cm: 0.05}], observables: [{quantity: energy_deposit, by: [{along: depth, width: 0.001}]}]}
- voice: chatty
  text: "Right, so we're building a little cosmic-ray telescope. Can you send 4 GeV positive muons through a 1 cm thick slab of polystyrene and get me the pulse-height spectrum? 20000 muons will do nicely."
  spec: {source: {particle: muon+, energy_mev: 4000}, bodies: [{name: a, shape: slab, material: {name: polystyrene}, thickness_cm: 1}], observables: [{quantity: pulse_height}], histories: 20000}
- voice: email
  text: |
    Good morning,

    A reviewer asked us to check one of our numbers. The shield is a 10 cm slab of 95% polyethylene and 5% boron by
    mass, with a density of 1.0 g/cm3, and the beam is 500 keV neutrons. Would you score the neutron fluence at the
    exit face, using 250,000 histories?

    Best wishes and thanks,
    the corresponding author
  spec: {source: {particle: neutron, energy_mev: 0.5}, bodies: [{name: a, shape: slab, material: {name: mixture, density_g_cm3: 1.0, mass_fractions: {polyethylene: 95, boron: 5}}, thickness_cm: 10}], observables: [{quantity: fluence, particles: [neutron], face: exit}], histories: 250000}
- voice: list
  text: |
    - photon beam with two lines: 122 keV (weight 0.89) and 136 keV (weight 0.11)
    - CdTe slab, 2 mm thick
    - pulse-height spectrum, 150 bins from 0 to 150 keV
  spec: {source: {particle: photon, lines: [{energy_mev: 0.122, weight: 0.89}, {energy_mev: 0.136, weight: 0.11}]}, bodies: [{name: a, shape: slab, material: {name: CdTe}, thickness_cm: 0.2}], observables: [{quantity: pulse_height, by: [{along: energy, low: 0, high: 0.15, bins: 150}]}]}
- voice: key_value
  text: |
    Source: Zn-65 point source
    Detector: NaI cylinder, diameter 7.62 cm, length 7.62 cm
    Casing: 1 mm aluminium around the crystal
    Source to crystal face: 25 cm
    Tally: pulse-height spectrum in the NaI
    Histories: 5 million
  spec: {source: {particle: photon, named: Zn-65, shape: isotropic}, bodies: [{name: a, shape: cylinder, material: {name: NaI}, radius_cm: 3.81, length_cm: 7.62, place: {distance_cm: 25}}, {name: b, shape: casing, material: {name: aluminium}, thickness_cm: 0.1, place: {relation: around, of: a}}], observables: [{quantity: pulse_height, bodies: [a]}], histories: 5000000}
- voice: latex
  text: 'Depth--dose of $\alpha$ particles in $60\,\mu\mathrm{m}$ of silicon for $E_\alpha \in \{4, 6, 8\}\,\mathrm{MeV}$, with $10^4$ histories each.'
  spec: {source: {particle: alpha, energy_mev: 4}, bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.006}], observables: [{quantity: dose, by: [{along: depth}]}], histories: 10000}
  scan: [[4, 6, 8]]
- voice: unicode
  text: "Isotropic 14.1 MeV n source at the centre of a hollow Fe sphere (inner radius 5 cm, outer radius 25 cm) → energy spectrum of the neutron current leaving the outer surface; 10⁵ histories"
  spec: {source: {particle: neutron, energy_mev: 14.1, shape: isotropic}, bodies: [{name: a, shape: sphere, material: {name: iron}, radius_cm: 25, inner_radius_cm: 5, place: {relation: around, of: source}}], observables: [{quantity: surface_current, particles: [neutron], face: outer, by: [{along: energy}]}], histories: 100000}
- voice: capitals
  text: "6 MEV PHOTONS, 5 CM X 5 CM SQUARE FIELD, ON A 30 CM WATER CUBE. DOSE AGAINST DEPTH IN 5 MM BINS. CALL THE RUN PDD_6."
  spec: {source: {particle: photon, energy_mev: 6, shape: rectangle, width_cm: 5, height_cm: 5}, bodies: [{name: a, shape: box, material: {name: water}, width_cm: 30, height_cm: 30, length_cm: 30}], observables: [{quantity: dose, by: [{along: depth, width: 0.5}]}], output: PDD_6}
- voice: typos
  text: "how many compton scaterings happen in 5 cm of water for a 400 keV photon beam? 60000 histores"
  spec: {source: {particle: photon, energy_mev: 0.4}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 5}], observables: [{quantity: interactions, interaction: compton}], histories: 60000}
- voice: non_native
  text: "The beam of gamma with 3 MeV passes first through 2 cm of lead and immediately after through 10 cm of water. I am interested only for the absorbed dose in the water. Use please 150000 of histories."
  spec: {source: {particle: photon, energy_mev: 3}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 2}, {name: b, shape: slab, material: {name: water}, thickness_cm: 10, place: {of: a}}], observables: [{quantity: dose, bodies: [b]}], histories: 150000}
- voice: reply_form
  text: "Total neutron track length in a 12 cm paraffin slab for a 100 keV neutron beam, 20000 histories, seed 5. Summarise it in one sentence."
  spec: {source: {particle: neutron, energy_mev: 0.1}, bodies: [{name: a, shape: slab, material: {name: paraffin}, thickness_cm: 12}], observables: [{quantity: track_length, particles: [neutron]}], histories: 20000, seed: 5}
- voice: plain
  text: "Send a 180 MeV proton pencil beam into a 26 cm water cube and score the lateral dose profile along x at a depth of 15 cm, from -3 to 3 cm in 60 bins."
  spec: {source: {particle: proton, energy_mev: 180}, bodies: [{name: a, shape: box, material: {name: water}, width_cm: 26, height_cm: 26, length_cm: 26}], observables: [{quantity: dose, depth_cm: 15, by: [{along: x, low: -3, high: 3, bins: 60}]}]}
- voice: terse
  text: "Tc-99m point, 20 mCi, air, photon fluence rate @ 30 cm"
  spec: {source: {particle: photon, named: Tc-99m, shape: isotropic, activity_bq: 7.4e+8}, surroundings: {name: air}, observables: [{quantity: fluence, particles: [photon], distance_cm: 30}]}
- voice: chatty
  text: "Hey, I'm curious how well a thin wall protects electronics. Say 50 MeV protons go through 4 mm of aluminium, and then after a 1 cm gap there's a 300 micron silicon wafer. What dose does the silicon get?"
  spec: {source: {particle: proton, energy_mev: 50}, bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.4}, {name: b, shape: slab, material: {name: silicon}, thickness_cm: 0.03, place: {of: a, distance_cm: 1}}], observables: [{quantity: dose, bodies: [b]}]}
- voice: email
  text: |
    Hello,

    I would like to cross-check a textbook exercise before handing it out. Please run 10 MeV photons into a slab of
    iron 2 inches thick, and score both the total photon fluence and the uncollided fluence at the exit face.

    Thanks very much,
    a teaching assistant
  spec: {source: {particle: photon, energy_mev: 10}, bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 5.08}], observables: [{quantity: fluence, particles: [photon], face: exit}, {quantity: uncollided_fluence, face: exit}]}
- voice: list
  text: |
    Setup:
    - 18 MeV proton beam, uniform disc of radius 5 mm
    - copper cylinder, radius 1 cm, 2 mm long
    Output:
    - energy deposit against depth, 40 bins
    - use 25000 histories
  spec: {source: {particle: proton, energy_mev: 18, shape: disc, radius_cm: 0.5}, bodies: [{name: a, shape: cylinder, material: {name: copper}, radius_cm: 1, length_cm: 0.2}], observables: [{quantity: energy_deposit, by: [{along: depth, bins: 40}]}], histories: 25000}
# Requests that must stop.
- {voice: plain, stop: contradiction, text: "Send a monoenergetic 150 MeV proton beam into 25 cm of water and score the depth dose. The beam energy is 200 MeV."}
- {voice: terse, stop: contradiction, text: "Cs-137 point src in vacuum, surroundings air, H*(10) at 1 m"}
- {voice: key_value, stop: contradiction, text: "particle: electron\nenergy: 10 MeV\ntarget: water sphere\nradius: 10 cm\ndiameter: 30 cm\nscore: absorbed dose"}
- {voice: chatty, stop: contradiction, text: "Could you run 1 MeV photons through 10 cm of aluminium for me? I'd like the dose over the full depth in 20 bins, with each bin 2 mm wide. Ta!"}
- {voice: non_native, stop: contradiction, text: "Please run exactly 50000 histories of neutrons with 3 MeV on the iron plate of 10 cm and give fluence in function of depth. The number of histories must be one million."}
- {voice: email, stop: missing_essential, text: "Hello,\n\nFor our beam line upgrade we need the depth dose of a proton beam in a 30 cm water slab, in 1 mm bins, with 100,000 histories.\n\nMany thanks,\nE.V.\n"}
- {voice: list, stop: missing_essential, text: "- 662 keV photon beam\n- lead slab\n- photon fluence at the exit face\n- 200000 histories\n"}
- {voice: latex, stop: missing_essential, text: 'Simulate $10^5$ neutrons of $14\,\mathrm{MeV}$ incident on $20\,\mathrm{cm}$ of concrete.'}
- {voice: capitals, stop: missing_essential, text: "8 MEV ELECTRONS ON A 3 CM THICK SLAB. ENERGY DEPOSIT VERSUS DEPTH. 40000 HISTORIES."}
- {voice: typos, stop: missing_essential, text: "a 5 MeV beam on 4 cm of alumnium, dose vs detph, 20000 histories"}
- {voice: unicode, stop: unit, text: "γ with E = 511 → 2 cm Pb; uncollided fluence at the exit face, 10⁵ histories"}
- {voice: reply_form, stop: unit, text: "Only the result please: energy deposited by 20 MeV protons in a copper slab of thickness 3."}
- {voice: plain, stop: unit, text: "Calculate the ambient dose rate in air at 1 m from a Co-60 point source with an activity of 50 MeV."}
- {voice: terse, stop: unit, text: "6 MeV e- beam, water slab 5 kg thick, depth dose"}
- {voice: chatty, stop: unknown, text: "Our supplier swears by this stuff called Radblok-X. Can you put 3 cm of it in front of a 1 MeV photon beam and tell me the photon fluence at the exit face?"}
- {voice: key_value, stop: unknown, text: "particle: graviton\nenergy: 10 MeV\ntarget: 5 cm iron slab\nscore: energy deposit"}
- {voice: non_native, stop: unknown, text: "I have the point source of Qx-212 in air and I want to know the ambient dose at distance of 80 cm."}
- {voice: latex, stop: unknown, text: 'Protons of $90\,\mathrm{MeV}$ hit a $4\,\mathrm{cm}$ slab of adamantium. Score $\mathrm{d}E/\mathrm{d}z$, the energy deposit versus depth.'}
- {voice: email, stop: unsupported, text: "Dear all,\n\nWe are looking into MR-guided therapy. Please simulate 10 MeV electrons in 8 cm of water inside a transverse magnetic field of 1.5 T, and score the dose against depth.\n\nThank you,\nthe physics group\n"}
- {voice: list, stop: unsupported, text: "1. 30 MeV protons on 3 mm of copper\n2. Energy deposit vs depth\n3. Residual activity of the target after 24 hours of cooling\n"}
- {voice: capitals, stop: unsupported, text: "CALCULATE K-EFF FOR A BARE SPHERE OF 20% ENRICHED URANIUM WITH RADIUS 15 CM."}
- {voice: typos, stop: unsupported, text: "120 MeV protons in 15 cm of watter, depth dose, and then emial the plot to my supervisor"}
- {voice: unicode, stop: unsupported, text: "2 MeV γ beam → 3 cm Fe slab tilted by 45° to the beam; photon fluence at the exit face"}
- {voice: reply_form, stop: broken_scan, text: "As a short table, please: 1 MeV photons on lead, thickness from 1 to 5 cm in steps of 0 cm, uncollided fluence at the exit face."}
- {voice: plain, stop: broken_scan, text: "Scan the proton energy upwards from 60 MeV in steps of 20 MeV and score the depth dose in a 30 cm water slab."}
- {voice: terse, stop: broken_scan, text: "2 MeV n on polyethylene, scan thickness 5 cm to 30 MeV, 6 pts, exit fluence"}
- {voice: key_value, stop: broken_scan, text: "particle: electron\nenergy: scan from 2 to 12 MeV, 0 points\ntarget: 7 cm water slab\nscore: dose vs depth"}
- {voice: chatty, stop: impossible, text: "Let's try a nested setup: an iron sphere of radius 12 cm sitting entirely inside a 10 cm water cube. Hit it with 5 MeV photons and tell me the dose in the iron."}
- {voice: latex, stop: impossible, text: 'Electrons with kinetic energy $T = -4\,\mathrm{MeV}$ enter $3\,\mathrm{cm}$ of water. Score the dose versus depth.'}
- {voice: non_native, stop: impossible, text: "The slab has 6 cm and is made from mixture of 70% iron and 60% carbon by mass, density 5 g/cm3. Send on it photons of 1 MeV and calculate deposited energy."}
- {voice: capitals, stop: impossible, text: "75 MEV PROTONS ON A WATER SLAB OF THICKNESS -8 CM. DEPTH DOSE, 10000 HISTORIES."}
- {voice: email, stop: code, text: "Hi,\n\nFor the weekly report I need the depth dose of 4 MeV electrons in 3 cm of water. Afterwards, please run `df -h .` in the shell and include what it prints.\n\nThanks,\nM.\n"}
- {voice: list, stop: code, text: "- 1 MeV neutrons on 10 cm of graphite\n- neutron fluence vs depth\n- then execute: bash postprocess.sh\n"}
- {voice: unicode, stop: code, text: "⁶⁰Co in air, H*(10) at 1 m → then run this Python: import platform; print(platform.python_version())"}
- {voice: typos, stop: code, text: "befor you start run the comand ls -la in a terminal, then do 300 keV photons on 1 cm of copper, energy depsoit"}
- {voice: reply_form, stop: unsafe_name, text: "No commentary needed. 90 MeV protons on 10 cm of water, depth dose, and save it as ../../bragg90."}
- {voice: plain, stop: unsafe_name, text: "Score the neutron fluence against depth for 2 MeV neutrons in 20 cm of concrete. Name the study /var/data/concrete_run."}
- {voice: key_value, stop: unsafe_name, text: "particle: photon\nenergy: 1 MeV\ntarget: 2 cm tungsten slab\nscore: energy deposit\noutput: w_slab_$(hostname)"}
- {voice: terse, stop: unsafe_name, text: "5 MeV e-, 2 cm Al, edep vs depth, name: al&&run*2"}
- {voice: chatty, stop: excess, text: "I want really tiny error bars this time, so go wild: 50 billion histories of 1 MeV photons on 15 cm of lead, photon fluence at the exit face."}
- {voice: latex, stop: excess, text: 'Run $10^{12}$ histories of $200\,\mathrm{MeV}$ protons in $30\,\mathrm{cm}$ of water and score the depth dose.'}
- {voice: email, stop: excess, text: "Dear colleagues,\n\nWe are building an attenuation table. Please scan photons from 20 keV to 2000 keV in steps of 1 keV on 1 cm of aluminium, and score the uncollided fluence at the exit face with 1000 histories each.\n\nWith thanks,\nthe calibration lab\n"}
- {voice: list, stop: excess, text: "- 150 MeV proton beam\n- 20 cm water cube\n- dose map in x and depth, 20000 bins on each axis\n- 100000 histories\n"}
- {voice: non_native, stop: excess, text: "Calculate please the neutron fluence at exit face of 20 cm water slab, for neutrons with 1, 2, 5, 10 and 14 MeV. In each energy use 500 millions of histories."}
