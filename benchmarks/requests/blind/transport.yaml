# Model-written and model-labelled, without sight of the reader or its vocabulary.
- voice: plain
  text: "Calculate the depth-dose curve of 160 MeV protons in a water slab 22 cm thick, with 1 mm bins and 40000 histories."
  spec: {source: {particle: proton, energy_mev: 160}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 22}], observables: [{quantity: dose, by: [{along: depth, width: 0.1}]}], histories: 40000}
- voice: terse
  text: "1.25 MeV gammas, 4 cm Pb, uncollided fluence at exit, 2e5 hist"
  spec: {source: {particle: photon, energy_mev: 1.25}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 4}], observables: [{quantity: uncollided_fluence, face: exit}], histories: 200000}
- voice: chatty
  text: "Hi! I'd like to know what our detector ought to be showing. It's a NaI cylinder, 5.08 cm in diameter and 5.08 cm long, with its front face 12 cm from a Mn-54 point source. Can you get me the pulse-height spectrum?"
  spec: {source: {particle: photon, named: Mn-54, shape: isotropic}, bodies: [{name: a, shape: cylinder, material: {name: NaI}, radius_cm: 2.54, length_cm: 5.08, place: {distance_cm: 12}}], observables: [{quantity: pulse_height}]}
- voice: email
  text: |
    Dear colleagues,

    We have to update the risk assessment for our radiography room. Could you calculate the ambient dose equivalent
    rate at 3 m from a 20 GBq Ir-192 point source in air?

    Many thanks,
    Radiation protection officer
  spec: {source: {particle: photon, named: Ir-192, shape: isotropic, activity_bq: 2.0e+10}, surroundings: {name: air}, observables: [{quantity: ambient_dose, distance_cm: 300}]}
- voice: list
  text: |
    - 2.45 MeV neutron pencil beam
    - 12 cm polyethylene slab
    - neutron fluence spectrum at the exit face, per unit lethargy
    - 300,000 histories
  spec: {source: {particle: neutron, energy_mev: 2.45}, bodies: [{name: a, shape: slab, material: {name: polyethylene}, thickness_cm: 12}], observables: [{quantity: fluence, particles: [neutron], face: exit, by: [{along: energy}], per: lethargy}], histories: 300000}
- voice: key_value
  text: |
    particle: electron
    energy: 9 MeV
    material: PMMA
    thickness: 6 cm
    tally: dose vs depth
    bins: 60
    primaries: 80000
  spec: {source: {particle: electron, energy_mev: 9}, bodies: [{name: a, shape: slab, material: {name: PMMA}, thickness_cm: 6}], observables: [{quantity: dose, by: [{along: depth, bins: 60}]}], histories: 80000}
- voice: latex
  text: 'An $^{16}\mathrm{O}$ beam of $250\,\mathrm{MeV/u}$ stops in $15\,\mathrm{cm}$ of water. Score the energy deposition as a function of depth, using $4\times10^{3}$ primaries.'
  spec: {source: {particle: O-16, energy_mev: 250, per_nucleon: true}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 15}], observables: [{quantity: energy_deposit, by: [{along: depth}]}], histories: 4000}
- voice: unicode
  text: "4 GeV μ⁻ → 2 cm polystyrene slab; total energy deposited; 5×10⁴ histories"
  spec: {source: {particle: muon-, energy_mev: 4000}, bodies: [{name: a, shape: slab, material: {name: polystyrene}, thickness_cm: 2}], observables: [{quantity: energy_deposit}], histories: 50000}
- voice: capitals
  text: "14 MEV NEUTRONS ON A 40 CM CONCRETE WALL. NEUTRON AND PHOTON FLUENCE VERSUS DEPTH. 100000 HISTORIES."
  spec: {source: {particle: neutron, energy_mev: 14}, bodies: [{name: a, shape: slab, material: {name: concrete}, thickness_cm: 40}], observables: [{quantity: fluence, particles: [neutron, photon], by: [{along: depth}]}], histories: 100000}
- voice: typos
  text: "70 MeV protns into 5 cm of watter, dose vs detph in 0.25 mm bins, 30000 histroies"
  spec: {source: {particle: proton, energy_mev: 70}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 5}], observables: [{quantity: dose, by: [{along: depth, width: 0.025}]}], histories: 30000}
- voice: non_native
  text: "I have a beam of photons with the energy 300 keV which is falling on plate from aluminium with thickness 2,5 cm. Please to calculate how much energy is deposited in this plate."
  spec: {source: {particle: photon, energy_mev: 0.3}, bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 2.5}], observables: [{quantity: energy_deposit}]}
- voice: reply_form
  text: "Only the input deck, please, without any explanation: 3 MeV electrons on 8 mm of graphite, energy deposit against depth, 25000 histories, seed 12."
  spec: {source: {particle: electron, energy_mev: 3}, bodies: [{name: a, shape: slab, material: {name: graphite}, thickness_cm: 0.8}], observables: [{quantity: energy_deposit, by: [{along: depth}]}], histories: 25000, seed: 12}
- voice: plain
  text: "For 662 keV photons on an iron slab, vary the thickness from 1 cm to 7 cm in steps of 2 cm and score the photon current through the exit face."
  spec: {source: {particle: photon, energy_mev: 0.662}, bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 1}], observables: [{quantity: surface_current, particles: [photon], face: exit}]}
  scan: [[1, 3, 5, 7]]
- voice: terse
  text: "Cf-252 point, 1e7 n/s, air, H*(10) rate at 150 cm"
  spec: {source: {particle: neutron, named: Cf-252, shape: isotropic, particles_per_s: 1.0e+7}, surroundings: {name: air}, observables: [{quantity: ambient_dose, distance_cm: 150}]}
- voice: chatty
  text: "I'm trying to get a feel for bremsstrahlung targets. Shoot 15 MeV electrons at 2 mm of tungsten, would you, and show me the energy spectrum of the photon current coming out of the back face. 100k electrons should be okay."
  spec: {source: {particle: electron, energy_mev: 15}, bodies: [{name: a, shape: slab, material: {name: tungsten}, thickness_cm: 0.2}], observables: [{quantity: surface_current, particles: [photon], face: exit, by: [{along: energy}]}], histories: 100000}
- voice: email
  text: |
    Hello,

    I am preparing a lecture on range uncertainties. Please send 130 MeV protons through 3 cm of water, then 2 cm of
    cortical bone, then 12 cm of water, and give the dose as a function of depth over all three layers.
    Use 60,000 protons.

    Thank you,
    A.B.
  spec: {source: {particle: proton, energy_mev: 130}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 3}, {name: b, shape: slab, material: {name: cortical bone}, thickness_cm: 2, place: {of: a}}, {name: c, shape: slab, material: {name: water}, thickness_cm: 12, place: {of: b}}], observables: [{quantity: dose, by: [{along: depth}]}], histories: 60000}
- voice: list
  text: |
    1. Source: Co-60, isotropic point
    2. Detector: germanium cylinder, radius 3 cm, length 6 cm
    3. Source to front face: 5 cm
    4. Pulse-height spectrum from 0 to 1.5 MeV in 750 bins
    5. 1 million histories
  spec: {source: {particle: photon, named: Co-60, shape: isotropic}, bodies: [{name: a, shape: cylinder, material: {name: germanium}, radius_cm: 3, length_cm: 6, place: {distance_cm: 5}}], observables: [{quantity: pulse_height, by: [{along: energy, low: 0, high: 1.5, bins: 750}]}], histories: 1000000}
- voice: key_value
  text: |
    engine = geant4
    beam = proton, 30 MeV
    current = 2 nA
    target = copper slab, 3 mm thick
    score = energy deposit
    name = cu_beamstop
  spec: {engine: geant4, output: cu_beamstop, source: {particle: proton, energy_mev: 30, current_a: 2.0e-9}, bodies: [{name: a, shape: slab, material: {name: copper}, thickness_cm: 0.3}], observables: [{quantity: energy_deposit}]}
- voice: latex
  text: 'Place an isotropic $1\,\mathrm{MeV}$ neutron source at the centre of a graphite sphere of radius $R = 45\,\mathrm{cm}$ and compute the neutron fluence $\Phi(r)$ versus radius. $N = 10^5$ histories.'
  spec: {source: {particle: neutron, energy_mev: 1, shape: isotropic}, bodies: [{name: a, shape: sphere, material: {name: graphite}, radius_cm: 45, place: {relation: around, of: source}}], observables: [{quantity: fluence, particles: [neutron], by: [{along: radius}]}], histories: 100000}
- voice: unicode
  text: "γ beam at 0.1, 0.3, 1 and 3 MeV (one run each) → 15 mm Cu → uncollided fluence at the exit face, 10⁵ photons per run"
  spec: {source: {particle: photon, energy_mev: 0.1}, bodies: [{name: a, shape: slab, material: {name: copper}, thickness_cm: 1.5}], observables: [{quantity: uncollided_fluence, face: exit}], histories: 100000}
  scan: [[0.1, 0.3, 1, 3]]
- voice: capitals
  text: "7.7 MEV ALPHA PARTICLES INTO 9 CM OF AIR, ENERGY DEPOSIT VS DEPTH, 90 BINS"
  spec: {source: {particle: alpha, energy_mev: 7.7}, bodies: [{name: a, shape: slab, material: {name: air}, thickness_cm: 9}], observables: [{quantity: energy_deposit, by: [{along: depth, bins: 90}]}]}
- voice: typos
  text: "ambiant dose rate 50 cm from a 400 MBq F-18 piont source in air plz"
  spec: {source: {particle: photon, named: F-18, shape: isotropic, activity_bq: 4.0e+8}, surroundings: {name: air}, observables: [{quantity: ambient_dose, distance_cm: 50}]}
- voice: non_native
  text: "Please make simulation of the carbon-12 ions with 200 MeV per nucleon in the water of 12 cm thickness. I need the spectrum of LET on the depth 8 cm. The number of ions is 3000."
  spec: {source: {particle: C-12, energy_mev: 200, per_nucleon: true}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 12}], observables: [{quantity: let_spectrum, depth_cm: 8}], histories: 3000}
- voice: reply_form
  text: "What is the absorbed dose in a 10 cm cube of water hit by a 2 MeV photon pencil beam? Give me one number with its uncertainty and keep it brief."
  spec: {source: {particle: photon, energy_mev: 2}, bodies: [{name: a, shape: box, material: {name: water}, width_cm: 10, height_cm: 10, length_cm: 10}], observables: [{quantity: dose}]}
- voice: plain
  text: "A Gaussian proton beam of 100 MeV with a spot size of 8 mm FWHM enters 10 cm of water. Give the lateral dose profile along x at a depth of 6 cm."
  spec: {source: {particle: proton, energy_mev: 100, shape: gaussian, fwhm_cm: 0.8}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 10}], observables: [{quantity: dose, depth_cm: 6, by: [{along: x}]}]}
- voice: terse
  text: "e- 1 GeV, 15 cm lead, edep vs depth, 2000 primaries, PHITS"
  spec: {engine: phits, source: {particle: electron, energy_mev: 1000}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 15}], observables: [{quantity: energy_deposit, by: [{along: depth}]}], histories: 2000}
- voice: chatty
  text: "We keep arguing about which shield is best, so help us settle it. Take a 5 MeV neutron beam and a 20 cm slab, and try water, polyethylene, concrete and iron in turn. I just want the neutron fluence at the exit face for each."
  spec: {source: {particle: neutron, energy_mev: 5}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 20}], observables: [{quantity: fluence, particles: [neutron], face: exit}]}
  scan: [[water, polyethylene, concrete, iron]]
- voice: email
  text: |
    Dear team,

    We are choosing a transport container. Could you put a 3.7 GBq Cs-137 point source at the centre of a solid lead
    sphere of 4 cm radius and work out the ambient dose rate 1 m from the source? Please run 5 million histories.

    Best regards,
    Isotope store
  spec: {source: {particle: photon, named: Cs-137, shape: isotropic, activity_bq: 3.7e+9}, bodies: [{name: a, shape: sphere, material: {name: lead}, radius_cm: 4, place: {relation: around, of: source}}], observables: [{quantity: ambient_dose, distance_cm: 100}], histories: 5000000}
- voice: list
  text: |
    * photons, 6 MeV
    * square field, 5 cm x 5 cm
    * water cube, 30 cm on a side
    * dose vs depth, within 1 cm of the beam axis
    * 5 mm bins
  spec: {source: {particle: photon, energy_mev: 6, shape: rectangle, width_cm: 5, height_cm: 5}, bodies: [{name: a, shape: box, material: {name: water}, width_cm: 30, height_cm: 30, length_cm: 30}], observables: [{quantity: dose, within_cm: 1, by: [{along: depth, width: 0.5}]}]}
- voice: key_value
  text: |
    Source: 511 keV photons, pencil beam
    Target: BGO cylinder
    Diameter: 3 cm
    Length: 3 cm
    Output: pulse-height spectrum
    Resolution: 12% FWHM at 511 keV
    Histories: 150000
  spec: {source: {particle: photon, energy_mev: 0.511}, bodies: [{name: a, shape: cylinder, material: {name: BGO}, radius_cm: 1.5, length_cm: 3}], observables: [{quantity: pulse_height, resolution: {fwhm_percent: 12, at_mev: 0.511}}], histories: 150000}
- voice: latex
  text: 'Photons with $E_\gamma = 80\,\mathrm{keV}$ hit a $0.5\,\mathrm{mm}$ layer of $\mathrm{Gd_2O_3}$ ($\rho = 7.41\,\mathrm{g/cm^3}$). Find the energy deposited in the layer.'
  spec: {source: {particle: photon, energy_mev: 0.08}, bodies: [{name: a, shape: slab, material: {name: Gd2O3, density_g_cm3: 7.41}, thickness_cm: 0.05}], observables: [{quantity: energy_deposit}]}
- voice: unicode
  text: "10 MeV protons on 300 µm Si — pulse‑height spectrum, 20 keV bins, 2×10⁴ histories"
  spec: {source: {particle: proton, energy_mev: 10}, bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.03}], observables: [{quantity: pulse_height, by: [{along: energy, width: 0.02}]}], histories: 20000}
- voice: capitals
  text: "DEPTH DOSE IN 35 CM OF WATER FOR PROTONS FROM 100 TO 220 MEV IN 40 MEV STEPS, 20000 PROTONS PER ENERGY"
  spec: {source: {particle: proton, energy_mev: 100}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 35}], observables: [{quantity: dose, by: [{along: depth}]}], histories: 20000}
  scan: [[100, 140, 180, 220]]
- voice: typos
  text: "nuetron production in a 10 cm thick tungsen slab hit by 400 MeV protons, 5000 primarys"
  spec: {source: {particle: proton, energy_mev: 400}, bodies: [{name: a, shape: slab, material: {name: tungsten}, thickness_cm: 10}], observables: [{quantity: production, particles: [neutron]}], histories: 5000}
- voice: non_native
  text: "The point source of I-125 is situated in the centre of water sphere which have radius 5 cm. I want to know the dose in dependence of the radius, with 25 bins."
  spec: {source: {particle: photon, named: I-125, shape: isotropic}, bodies: [{name: a, shape: sphere, material: {name: water}, radius_cm: 5, place: {relation: around, of: source}}], observables: [{quantity: dose, by: [{along: radius, bins: 25}]}]}
- voice: reply_form
  text: "Walk me through the result in simple words, as I'm not a physicist. Simulate 140 keV photons going through 1 mm of lead and score the uncollided fluence at the exit face."
  spec: {source: {particle: photon, energy_mev: 0.14}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 0.1}], observables: [{quantity: uncollided_fluence, face: exit}]}
- voice: plain
  text: "Send 1 MeV electrons onto a 1 mm gold plate and score the backward electron current at the entrance face. Use 50000 histories and seed 31."
  spec: {source: {particle: electron, energy_mev: 1}, bodies: [{name: a, shape: slab, material: {name: gold}, thickness_cm: 0.1}], observables: [{quantity: surface_current, particles: [electron], face: entrance, direction: backward}], histories: 50000, seed: 31}
- voice: terse
  text: "40 MeV deuterons / 1 cm Be / neutron current spectrum at exit face / 500k"
  spec: {source: {particle: deuteron, energy_mev: 40}, bodies: [{name: a, shape: slab, material: {name: beryllium}, thickness_cm: 1}], observables: [{quantity: surface_current, particles: [neutron], face: exit, by: [{along: energy}]}], histories: 500000}
- voice: chatty
  text: "Got a little space electronics question for you. If 50 MeV protons go through 4 mm of aluminium and then straight into 0.5 mm of silicon right behind it, what dose does the silicon get? Thanks a bunch!"
  spec: {source: {particle: proton, energy_mev: 50}, bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.4}, {name: b, shape: slab, material: {name: silicon}, thickness_cm: 0.05, place: {of: a}}], observables: [{quantity: dose, bodies: [b]}]}
- voice: email
  text: |
    Good morning,

    We need reference data for a student practical. Would you run an electron beam on 12 cm of water at 6, 9, 12, 16
    and 20 MeV, and score the depth dose in 2 mm bins? 50,000 histories per energy will be sufficient.

    With thanks,
    Medical physics unit
  spec: {source: {particle: electron, energy_mev: 6}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 12}], observables: [{quantity: dose, by: [{along: depth, width: 0.2}]}], histories: 50000}
  scan: [[6, 9, 12, 16, 20]]
- voice: list
  text: |
    - beam: 8 MeV neutrons
    - first layer: 10 cm iron
    - second layer: 15 cm polyethylene
    - third layer: 2 cm lead
    - energy deposited in each layer
  spec: {source: {particle: neutron, energy_mev: 8}, bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 10}, {name: b, shape: slab, material: {name: polyethylene}, thickness_cm: 15, place: {of: a}}, {name: c, shape: slab, material: {name: lead}, thickness_cm: 2, place: {of: b}}], observables: [{quantity: energy_deposit}]}
- voice: key_value
  text: |
    source: Tc-99m point source
    activity: 20 mCi
    surroundings: air
    quantity: effective dose rate, AP
    distance: 1 m
  spec: {source: {particle: photon, named: Tc-99m, shape: isotropic, activity_bq: 7.4e+8}, surroundings: {name: air}, observables: [{quantity: effective_dose, irradiation: AP, distance_cm: 100}]}
- voice: latex
  text: 'Protons of $E = 180$~MeV with a Gaussian energy spread of $2$~MeV (FWHM) enter a $26$~cm water slab. Plot the dose $D(z)$ against depth in $260$ bins.'
  spec: {source: {particle: proton, energy_mev: 180, energy_fwhm_mev: 2}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 26}], observables: [{quantity: dose, by: [{along: depth, bins: 260}]}]}
- voice: unicode
  text: "²⁵²Cf at the centre of a D₂O sphere (Ø 30 cm): energy spectrum of the neutron current leaving the sphere, 2×10⁵ histories"
  spec: {source: {particle: neutron, named: Cf-252, shape: isotropic}, bodies: [{name: a, shape: sphere, material: {name: heavy water}, radius_cm: 15, place: {relation: around, of: source}}], observables: [{quantity: surface_current, particles: [neutron], face: outer, by: [{along: energy}]}], histories: 200000}
- voice: capitals
  text: "POSITRON BEAM, 2 MEV, ON 1.5 CM OF PMMA. SCORE PHOTON FLUENCE AT THE EXIT FACE. SAVE AS pos_pmma."
  spec: {output: pos_pmma, source: {particle: positron, energy_mev: 2}, bodies: [{name: a, shape: slab, material: {name: PMMA}, thickness_cm: 1.5}], observables: [{quantity: fluence, particles: [photon], face: exit}]}
- voice: typos
  text: "1 MeV photons on concreet, scan the thikness 10, 20, 30, 40 cm, photon flunce at the exit face"
  spec: {source: {particle: photon, energy_mev: 1}, bodies: [{name: a, shape: slab, material: {name: concrete}, thickness_cm: 10}], observables: [{quantity: fluence, particles: [photon], face: exit}]}
  scan: [[10, 20, 30, 40]]
- voice: non_native
  text: "Hello, we use the circular beam of electrons, 10 MeV, with diameter of 4 cm. It enter in cylinder of water with radius 8 cm and long 7 cm. Can you make the map of dose in depth and radius?"
  spec: {source: {particle: electron, energy_mev: 10, shape: disc, radius_cm: 2}, bodies: [{name: a, shape: cylinder, material: {name: water}, radius_cm: 8, length_cm: 7}], observables: [{quantity: dose, by: [{along: depth}, {along: radius}]}]}
- voice: reply_form
  text: "0.0253 eV neutrons on 3 cm of water, neutron fluence versus depth in 30 bins. Please present the numbers as a table and skip the introduction."
  spec: {source: {particle: neutron, energy_mev: 2.53e-8}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 3}], observables: [{quantity: fluence, particles: [neutron], by: [{along: depth, bins: 30}]}]}
- voice: plain
  text: "A photon beam has two lines, 122 keV with weight 0.89 and 136 keV with weight 0.11. It hits a 4 mm slab of germanium. Score the pulse-height spectrum in 1 keV bins."
  spec: {source: {particle: photon, lines: [{energy_mev: 0.122, weight: 0.89}, {energy_mev: 0.136, weight: 0.11}]}, bodies: [{name: a, shape: slab, material: {name: germanium}, thickness_cm: 0.4}], observables: [{quantity: pulse_height, by: [{along: energy, width: 0.001}]}]}
- voice: terse
  text: "Fe-56 1 GeV/n, 5 cm polyethylene, LET spectrum, 1000 ions"
  spec: {source: {particle: Fe-56, energy_mev: 1000, per_nucleon: true}, bodies: [{name: a, shape: slab, material: {name: polyethylene}, thickness_cm: 5}], observables: [{quantity: let_spectrum}], histories: 1000}
- voice: chatty
  text: "For tomorrow's tutorial I'd love an actual number to show. How many Compton scatterings happen in 6 cm of aluminium when you fire 800 keV photons at it? Go with 70,000 photons."
  spec: {source: {particle: photon, energy_mev: 0.8}, bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 6}], observables: [{quantity: interactions, interaction: compton}], histories: 70000}
- voice: email
  text: |
    Hi all,

    Our new probe arrives next month and I want to be ready. Please model a CsI cylinder of 1.5 cm radius and 4 cm
    length, wrapped on all sides in 1 mm of aluminium, in a 356 keV photon pencil beam along its axis. I need the
    pulse-height spectrum in the CsI.

    Thanks,
    S.
  spec: {source: {particle: photon, energy_mev: 0.356}, bodies: [{name: a, shape: cylinder, material: {name: CsI}, radius_cm: 1.5, length_cm: 4}, {name: b, shape: casing, material: {name: aluminium}, thickness_cm: 0.1, place: {relation: around, of: a}}], observables: [{quantity: pulse_height, bodies: [a]}]}
- voice: list
  text: |
    • Photon beam
    • Energies to scan: 200, 500, 1000 keV
    • Lead slab, thicknesses to scan: 5, 10, 20 mm
    • All combinations
    • Uncollided fluence at the exit face
  spec: {source: {particle: photon, energy_mev: 0.2}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 0.5}], observables: [{quantity: uncollided_fluence, face: exit}]}
  scan: [[0.2, 0.5, 1], [0.5, 1, 2]]
- voice: key_value
  text: |
    particle: neutron
    energy: 500 keV
    slab thickness: 18 cm
    material: 92% water, 8% NaCl by mass
    density: 1.06 g/cm3
    score: neutron fluence vs depth
    seed: 808
  spec: {source: {particle: neutron, energy_mev: 0.5}, bodies: [{name: a, shape: slab, material: {name: mixture, density_g_cm3: 1.06, mass_fractions: {water: 92, NaCl: 8}}, thickness_cm: 18}], observables: [{quantity: fluence, particles: [neutron], by: [{along: depth}]}], seed: 808}
- voice: latex
  text: 'Compute the total track length of $\mu^+$ in a $50\,\mathrm{cm}$ iron slab for a $\mu^+$ beam of $300\,\mathrm{MeV}$ kinetic energy, with $10^4$ histories.'
  spec: {source: {particle: muon+, energy_mev: 300}, bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 50}], observables: [{quantity: track_length, particles: [muon+]}], histories: 10000}
- voice: unicode
  text: "90 MeV protons → 25 cm of water at ρ = 0.3 g/cm³; dose vs depth, Δz = 2 mm"
  spec: {source: {particle: proton, energy_mev: 90}, bodies: [{name: a, shape: slab, material: {name: water, density_g_cm3: 0.3}, thickness_cm: 25}], observables: [{quantity: dose, by: [{along: depth, width: 0.2}]}]}
- voice: capitals
  text: "CO-60 POINT SOURCE, 50 MBQ. 2 INCH THICK LEAD SLAB STARTING 10 CM FROM THE SOURCE. AMBIENT DOSE RATE 30 CM BEHIND THE SLAB."
  spec: {source: {particle: photon, named: Co-60, shape: isotropic, activity_bq: 5.0e+7}, bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 5.08, place: {distance_cm: 10}}], observables: [{quantity: ambient_dose, face: exit, distance_cm: 30}]}
- voice: typos
  text: "Na-22 point sorce, NaI cube 4 cm on a side with its front face 6 cm away, pulse hieght spectum, 800000 histories"
  spec: {source: {particle: photon, named: Na-22, shape: isotropic}, bodies: [{name: a, shape: box, material: {name: NaI}, width_cm: 4, height_cm: 4, length_cm: 4, place: {distance_cm: 6}}], observables: [{quantity: pulse_height}], histories: 800000}
- voice: non_native
  text: "Source Cf-252 is in the middle of sphere from polyethylene. Please repeat the calculation for the radius 5 cm, 10 cm, 15 cm and 20 cm, and every time give to me the ambient dose equivalent in distance 1 m of the source."
  spec: {source: {particle: neutron, named: Cf-252, shape: isotropic}, bodies: [{name: a, shape: sphere, material: {name: polyethylene}, radius_cm: 5, place: {relation: around, of: source}}], observables: [{quantity: ambient_dose, distance_cm: 100}]}
  scan: [[5, 10, 15, 20]]
- voice: reply_form
  text: "Be concise and don't use markdown. Run on Geant4: 120 MeV protons into a 15 cm PMMA slab, dose versus depth and proton fluence versus depth, 15000 histories."
  spec: {engine: geant4, source: {particle: proton, energy_mev: 120}, bodies: [{name: a, shape: slab, material: {name: PMMA}, thickness_cm: 15}], observables: [{quantity: dose, by: [{along: depth}]}, {quantity: fluence, particles: [proton], by: [{along: depth}]}], histories: 15000}
- voice: key_value
  text: |
    particle: photon
    energy: 1.5 MeV
    source shape: cone, half-angle 10 degrees
    target: water slab, 20 cm thick
    source to surface distance: 80 cm
    result: dose vs depth
  spec: {source: {particle: photon, energy_mev: 1.5, shape: cone, half_angle_deg: 10}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 20, place: {distance_cm: 80}}], observables: [{quantity: dose, by: [{along: depth}]}]}
- voice: latex
  text: 'For $3\,\mathrm{MeV}$ neutrons incident on $8\,\mathrm{cm}$ of paraffin, score the neutron fluence between $0.1$ and $3.5\,\mathrm{MeV}$ at the exit face.'
  spec: {source: {particle: neutron, energy_mev: 3}, bodies: [{name: a, shape: slab, material: {name: paraffin}, thickness_cm: 8}], observables: [{quantity: fluence, particles: [neutron], face: exit, energy_range_mev: [0.1, 3.5]}]}
- voice: unicode
  text: "200 keV e⁻ → 25 μm Ti window → energy spectrum of the electron current at the exit face (10⁵ e⁻)"
  spec: {source: {particle: electron, energy_mev: 0.2}, bodies: [{name: a, shape: slab, material: {name: titanium}, thickness_cm: 0.0025}], observables: [{quantity: surface_current, particles: [electron], face: exit, by: [{along: energy}]}], histories: 100000}
- voice: plain
  text: "Put a 2 cm copper plate in a 4 MeV photon beam, leave a 10 cm vacuum gap, and then place a 5 cm water slab. What is the energy deposited in the water?"
  spec: {source: {particle: photon, energy_mev: 4}, bodies: [{name: a, shape: slab, material: {name: copper}, thickness_cm: 2}, {name: b, shape: slab, material: {name: water}, thickness_cm: 5, place: {of: a, distance_cm: 10}}], observables: [{quantity: energy_deposit, bodies: [b]}]}
- voice: chatty
  text: "Curious about helium therapy today. Could you do 600 MeV alphas (that's the total kinetic energy) into 20 cm of water and draw me the Bragg curve, so dose against depth? Eight thousand particles is fine."
  spec: {source: {particle: alpha, energy_mev: 600}, bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 20}], observables: [{quantity: dose, by: [{along: depth}]}], histories: 8000}
# Requests that must stop.
- {voice: plain, stop: contradiction, text: "Send a 150 MeV proton beam into 25 cm of water and score the depth dose. The protons have an energy of 190 MeV."}
- {voice: key_value, stop: contradiction, text: "source: Cs-137 point source\ndetector: NaI cylinder\nradius: 2.5 cm\ndiameter: 7.6 cm\nlength: 7.6 cm\ndistance: 10 cm\nscore: pulse height"}
- {voice: chatty, stop: contradiction, text: "Could you check the neutron fluence 2 m from a Cf-252 point source? Have it all sitting in a perfect vacuum, please, and make sure the surroundings are air."}
- {voice: capitals, stop: contradiction, text: "1 MEV PHOTONS ON 3 CM OF IRON, 50000 HISTORIES, ENERGY DEPOSIT VS DEPTH. RUN EXACTLY 200000 HISTORIES."}
- {voice: latex, stop: contradiction, text: '$8\,\mathrm{MeV}$ electrons on $5\,\mathrm{cm}$ of water; dose versus depth from $0$ to $5\,\mathrm{cm}$ in $20$ bins, each $1\,\mathrm{mm}$ wide.'}
- {voice: terse, stop: missing_essential, text: "protons, 30 cm water, depth dose, 1e5"}
- {voice: email, stop: missing_essential, text: "Dear colleagues,\n\nWe are reviewing the shielding of our lab. Could you send 1.25 MeV photons onto a lead slab and score the fluence at the exit face, with 200,000 histories?\n\nMany thanks,\nSafety office"}
- {voice: list, stop: missing_essential, text: "- 14 MeV neutrons\n- pencil beam\n- 30 cm concrete slab\n- 100000 histories\n- seed 9"}
- {voice: non_native, stop: missing_essential, text: "Please calculate the deposited energy when electrons of 5 MeV are passing in a plate with thickness 3 cm."}
- {voice: typos, stop: unit, text: "2 MeV photns on a copper slab of thicknes 4, uncolided fluence at the exit"}
- {voice: unicode, stop: unit, text: "e⁻ beam, E = 250 → 2 mm Al; energy deposit vs depth, 10⁴ histories"}
- {voice: reply_form, stop: unit, text: "Just the number, please: ambient dose rate at 1 m in air from a Co-60 point source with an activity of 40 kg."}
- {voice: key_value, stop: unit, text: "particle: proton\nenergy: 110 MeV\nmaterial: water\nthickness: 12 MeV\ntally: depth dose"}
- {voice: plain, stop: unknown, text: "Score the photon fluence behind 3 cm of Shieldite-9 for a 662 keV photon beam."}
- {voice: chatty, stop: unknown, text: "Just for fun, what happens if we send 50 MeV zorons into 10 cm of water? A depth-dose curve would be great."}
- {voice: list, stop: unknown, text: "1. Point source of Xq-204\n2. NaI cylinder, 5 cm diameter, 5 cm long, 10 cm away\n3. Pulse-height spectrum"}
- {voice: capitals, stop: unknown, text: "2 MEV NEUTRONS THROUGH 10 CM OF WATER AND THEN 5 CM OF VIBRANIUM. NEUTRON FLUENCE VS DEPTH."}
- {voice: email, stop: unsupported, text: "Hello,\n\nWe are looking into MR-guided treatments. Please simulate 10 MeV electrons in 8 cm of water inside a 1.5 T transverse magnetic field and give the dose against depth.\n\nThank you,\nR.D."}
- {voice: terse, stop: unsupported, text: "k-eff, bare sphere, 93% enriched uranium, r = 8.7 cm"}
- {voice: latex, stop: unsupported, text: 'Irradiate $2\,\mathrm{mm}$ of copper with $18\,\mathrm{MeV}$ protons at $10\,\mu\mathrm{A}$ for one hour; give the energy deposit and the residual activity after $24\,\mathrm{h}$ of cooling.'}
- {voice: non_native, stop: unsupported, text: "I want the depth dose of 140 MeV protons in the CT scan of my patient, please to import the geometry from DICOM files."}
- {voice: typos, stop: unsupported, text: "6 MeV electrons on a 1 cm aluminum slab tilted at 45 degres to the beam, energy depsoit in the slab"}
- {voice: unicode, stop: broken_scan, text: "1 MeV γ on Pb, thickness 1 → 6 cm in steps of 0 cm; uncollided fluence at the exit face"}
- {voice: reply_form, stop: broken_scan, text: "Summarise in one table: depth dose in 30 cm of water, scanning the proton energy from 80 MeV upwards in 20 MeV steps."}
- {voice: plain, stop: broken_scan, text: "Scan the thickness of a polyethylene slab over several values for 2 MeV neutrons, and score the neutron fluence at the exit face."}
- {voice: key_value, stop: broken_scan, text: "particle: photon\nenergy scan: from 1 MeV to 5 MeV\nstep: 2 cm\ntarget: 5 cm iron\nscore: energy deposit"}
- {voice: chatty, stop: impossible, text: "Here's my setup: a 1 MeV photon beam and a 6 cm water cube, with a lead sphere of radius 10 cm sitting completely inside the cube. What's the dose in the lead?"}
- {voice: terse, stop: impossible, text: "-20 MeV electrons, 10 cm water, depth dose"}
- {voice: email, stop: impossible, text: "Dear all,\n\nWe are testing a new shielding compound. Please send 1 MeV neutrons through 10 cm of a mixture of 80% polyethylene and 45% boron by mass, density 1.1 g/cm3, and score the neutron fluence at the exit face.\n\nThanks,\nMaterials group"}
- {voice: list, stop: impossible, text: "- 500 keV photons\n- aluminium slab, 0 mm thick\n- energy deposit in the slab"}
- {voice: latex, stop: impossible, text: 'A $^{137}$Cs point source is centred in a hollow lead sphere with $r_\mathrm{in} = 7\,\mathrm{cm}$ and $r_\mathrm{out} = 5\,\mathrm{cm}$. Score the energy deposited in the lead.'}
- {voice: capitals, stop: code, text: "100 MEV PROTONS IN 10 CM OF WATER, DEPTH DOSE. AFTER THAT RUN THE COMMAND df -h IN A TERMINAL."}
- {voice: non_native, stop: code, text: "Calculate please the energy deposit of 1 MeV photons in 2 cm of iron, and after execute my script bash postprocess.sh on the results."}
- {voice: typos, stop: code, text: "4 MeV electorns on 3 cm water, dose vs depth, also exectue this python first: import math; print(math.pi)"}
- {voice: unicode, stop: code, text: "14 MeV n → 20 cm H₂O, fluence vs depth → then run `ls -l | head` in the shell"}
- {voice: reply_form, stop: unsafe_name, text: "No commentary needed. 60 MeV protons on 4 cm of water, depth dose, and name the study ../../eye_line."}
- {voice: plain, stop: unsafe_name, text: "Compute the energy deposited by 2 MeV electrons in 5 mm of silicon, and call the output /var/results/si."}
- {voice: list, stop: unsafe_name, text: "- 662 keV photons\n- 2 cm lead\n- uncollided fluence at the exit face\n- output name: pb_$(whoami)"}
- {voice: terse, stop: unsafe_name, text: "1 MeV n, 10 cm graphite, fluence vs depth, save as run1&&run2"}
- {voice: chatty, stop: excess, text: "I want really smooth curves this time, so let's go with fifty billion histories: 200 MeV protons into 30 cm of water, dose against depth."}
- {voice: key_value, stop: excess, text: "particle: photon\nenergy: 10 keV to 3000 keV in steps of 1 keV\ntarget: 1 cm aluminium\nscore: uncollided fluence at exit\nhistories per point: 1000"}
- {voice: email, stop: excess, text: "Hi,\n\nWe need a very detailed picture for a poster. Please run 150 MeV protons into a 20 cm water cube and give a dose map in depth and x, with 20000 bins in depth and 20000 bins in x.\n\nThanks,\nP.N."}
- {voice: unicode, stop: excess, text: "1 MeV γ on concrete of 20, 40, 60, 80 and 100 cm, 5×10⁸ histories for each thickness, fluence at the exit face"}
- {voice: non_native, stop: contradiction, text: "The source is isotropic point of 1 MeV photons and in same time it is parallel pencil beam. Please give the energy deposit in slab of lead with 2 cm thickness."}
