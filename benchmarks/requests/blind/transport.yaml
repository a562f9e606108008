# Model-labelled requests.
# ---- valid
- voice: terse
  text: "200 MeV p, 40 cm water cube, depth dose, 2 mm bins, 30k histories"
  spec:
    source: {particle: proton, energy_mev: 200}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 40, height_cm: 40, length_cm: 40}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.2}]}]
    histories: 30000
- voice: plain
  text: "Find the uncollided photon fluence at the exit face of a 3 cm lead slab hit by 1.25 MeV photons."
  spec:
    source: {particle: photon, energy_mev: 1.25}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 3}]
    observables: [{quantity: uncollided_fluence, particles: [photon], face: exit}]
- voice: chatty
  text: "Hi! We've got a 370 MBq Co-60 source turning up next week and I'm a bit nervous about it. What ambient dose equivalent rate would I see 2 m away from it, in air, with no shielding at all?"
  spec:
    source: {particle: photon, named: Co-60, shape: isotropic, activity_bq: 3.7e+8}
    surroundings: {name: air}
    observables: [{quantity: ambient_dose, distance_cm: 200}]
- voice: email
  text: |
    Dear colleagues,

    For the second-year lab script I need a reference spectrum. Please simulate a Na-22 point source 5 cm from the front face of a NaI cylinder, 5.08 cm in diameter and 5.08 cm long, and give me the pulse-height spectrum with a resolution of 7% FWHM at 662 keV. Two million histories should be enough.

    Many thanks.
  spec:
    source: {particle: photon, named: Na-22, shape: isotropic}
    bodies: [{name: a, shape: cylinder, material: {name: NaI}, radius_cm: 2.54, length_cm: 5.08, place: {distance_cm: 5}}]
    observables: [{quantity: pulse_height, resolution: {fwhm_percent: 7, at_mev: 0.662}}]
    histories: 2000000
- voice: list
  text: |
    - beam: 14.1 MeV neutrons
    - layers, in order: 10 cm iron, 20 cm polyethylene, 2 cm lead
    - score: neutron fluence against depth in 5 mm bins
    - 200,000 histories
  spec:
    source: {particle: neutron, energy_mev: 14.1}
    bodies:
      - {name: a, shape: slab, material: {name: iron}, thickness_cm: 10}
      - {name: b, shape: slab, material: {name: polyethylene}, thickness_cm: 20, place: {of: a}}
      - {name: c, shape: slab, material: {name: lead}, thickness_cm: 2, place: {of: b}}
    observables: [{quantity: fluence, particles: [neutron], by: [{along: depth, width: 0.5}]}]
    histories: 200000
- voice: key_value
  text: |
    particle: C-12
    energy: 290 MeV/u
    target: water cylinder, radius 10 cm, length 25 cm
    tally: dose vs depth, 250 bins
    histories: 5000
    seed: 12
  spec:
    source: {particle: C-12, energy_mev: 290, per_nucleon: true}
    bodies: [{name: a, shape: cylinder, material: {name: water}, radius_cm: 10, length_cm: 25}]
    observables: [{quantity: dose, by: [{along: depth, bins: 250}]}]
    histories: 5000
    seed: 12
- voice: latex
  text: 'A $5.5\,\mathrm{MeV}$ $\alpha$ beam enters $50\,\mu\mathrm{m}$ of silicon. Compute the energy deposited as a function of depth with $10^4$ primaries.'
  spec:
    source: {particle: alpha, energy_mev: 5.5}
    bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.005}]
    observables: [{quantity: energy_deposit, by: [{along: depth}]}]
    histories: 10000
- voice: unicode
  text: "4 GeV μ⁻ → 1 cm of plastic scintillator; pulse-height spectrum from 0 to 10 MeV in 200 bins, 5×10⁴ muons"
  spec:
    source: {particle: muon-, energy_mev: 4000}
    bodies: [{name: a, shape: slab, material: {name: plastic scintillator}, thickness_cm: 1}]
    observables: [{quantity: pulse_height, by: [{along: energy, low: 0, high: 10, bins: 200}]}]
    histories: 50000
- voice: capitals
  text: "12 MEV ELECTRONS, 10 CM X 10 CM FIELD, ON A 20 CM WATER CUBE. DEPTH DOSE IN 1 MM BINS. 100000 HISTORIES."
  spec:
    source: {particle: electron, energy_mev: 12, shape: rectangle, width_cm: 10, height_cm: 10}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 20, height_cm: 20, length_cm: 20}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.1}]}]
    histories: 100000
- voice: typos
  text: "2 MeV nuetrons on 30 cm of concrte, i want the neutron fluence spectum at the exit face per lethargy"
  spec:
    source: {particle: neutron, energy_mev: 2}
    bodies: [{name: a, shape: slab, material: {name: concrete}, thickness_cm: 30}]
    observables: [{quantity: fluence, particles: [neutron], face: exit, by: [{along: energy}], per: lethargy}]
- voice: non_native
  text: "Please, I need calculate the dose which is absorbed in plate of silicon with thickness 300 micrometers when it is irradiated by protons of 60 MeV. Use 50000 of protons."
  spec:
    source: {particle: proton, energy_mev: 60}
    bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.03}]
    observables: [{quantity: dose}]
    histories: 50000
- voice: reply_form
  text: "Write a PHITS input for 1 GeV protons on a tungsten cylinder of radius 5 cm and length 30 cm, scoring neutron production. Just the input file, no explanation."
  spec:
    source: {particle: proton, energy_mev: 1000}
    bodies: [{name: a, shape: cylinder, material: {name: tungsten}, radius_cm: 5, length_cm: 30}]
    observables: [{quantity: production, particles: [neutron]}]
- voice: terse
  text: "Bragg curves, protons 70-230 MeV step 40 MeV, 35 cm water, 10k each"
  spec:
    source: {particle: proton, energy_mev: 70}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 35}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 10000
  scan: [[70, 110, 150, 190, 230]]
- voice: plain
  text: "Put a Cf-252 source at the centre of a polyethylene sphere of radius 15 cm and score the energy spectrum of the neutron current leaving its outer surface."
  spec:
    source: {particle: neutron, named: Cf-252, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: polyethylene}, radius_cm: 15, place: {relation: around, of: source}}]
    observables: [{quantity: surface_current, particles: [neutron], face: outer, by: [{along: energy}]}]
- voice: chatty
  text: "I'm trying to convince my students that half a millimetre of lead really does something. Fire 80 keV photons at 0.5 mm of it and tell me the photon current coming out of the back face, would you? Half a million photons is fine."
  spec:
    source: {particle: photon, energy_mev: 0.08}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 0.05}]
    observables: [{quantity: surface_current, particles: [photon], face: exit}]
    histories: 500000
- voice: email
  text: |
    Hello,

    We are sizing the electronics box of a small satellite. Could you send 100 MeV protons through 3 mm of aluminium followed by 0.5 mm of silicon and report the dose in the silicon? Please use 100,000 histories and save it as cubesat_wall.

    Thanks for your time.
  spec:
    output: cubesat_wall
    source: {particle: proton, energy_mev: 100}
    bodies:
      - {name: wall, shape: slab, material: {name: aluminium}, thickness_cm: 0.3}
      - {name: chip, shape: slab, material: {name: silicon}, thickness_cm: 0.05, place: {of: wall}}
    observables: [{quantity: dose, bodies: [chip]}]
    histories: 100000
- voice: list
  text: |
    HPGe response
    1. Co-60 point source
    2. Germanium cylinder, radius 3 cm, length 6 cm, 10 cm from the source
    3. Pulse-height spectrum, 0 to 1.5 MeV, 1 keV bins
    4. 5e6 histories
  spec:
    source: {particle: photon, named: Co-60, shape: isotropic}
    bodies: [{name: a, shape: cylinder, material: {name: germanium}, radius_cm: 3, length_cm: 6, place: {distance_cm: 10}}]
    observables: [{quantity: pulse_height, by: [{along: energy, low: 0, high: 1.5, width: 0.001}]}]
    histories: 5000000
- voice: key_value
  text: "engine=geant4; particle=electron; energy=6 MeV; target=tungsten slab; thickness=2 mm; score=photon fluence spectrum at the exit face; histories=200000"
  spec:
    engine: geant4
    source: {particle: electron, energy_mev: 6}
    bodies: [{name: a, shape: slab, material: {name: tungsten}, thickness_cm: 0.2}]
    observables: [{quantity: fluence, particles: [photon], face: exit, by: [{along: energy}]}]
    histories: 200000
- voice: latex
  text: 'For $E_\gamma = 662$~keV and lead thicknesses $t \in \{0.5, 1, 2, 4\}$~cm, give the uncollided fluence at the exit face.'
  spec:
    source: {particle: photon, energy_mev: 0.662}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 0.5}]
    observables: [{quantity: uncollided_fluence, face: exit}]
  scan: [[0.5, 1, 2, 4]]
- voice: unicode
  text: "⁵⁶Fe ions at 1 GeV/nucleon on 10 cm of polyethylene — LET spectrum in the slab, 2×10³ ions"
  spec:
    source: {particle: Fe-56, energy_mev: 1000, per_nucleon: true}
    bodies: [{name: a, shape: slab, material: {name: polyethylene}, thickness_cm: 10}]
    observables: [{quantity: let_spectrum}]
    histories: 2000
- voice: capitals
  text: "AMBIENT DOSE EQUIVALENT RATE 5 M FROM A 20 CI IR-192 SOURCE IN AIR"
  spec:
    source: {particle: photon, named: Ir-192, shape: isotropic, activity_bq: 7.4e+11}
    surroundings: {name: air}
    observables: [{quantity: ambient_dose, distance_cm: 500}]
- voice: typos
  text: "62 MeV protns into 4 cm of PMMA, dose vs depht with 0.2 mm bins, 20000 histroies"
  spec:
    source: {particle: proton, energy_mev: 62}
    bodies: [{name: a, shape: slab, material: {name: PMMA}, thickness_cm: 4}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.02}]}]
    histories: 20000
- voice: non_native
  text: "I have a isotropic point source of neutrons with 2.45 MeV in the centre of sphere from graphite, the radius is 60 cm. I want to see how the fluence of neutrons depends from the radius."
  spec:
    source: {particle: neutron, energy_mev: 2.45, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: graphite}, radius_cm: 60, place: {relation: around, of: source}}]
    observables: [{quantity: fluence, particles: [neutron], by: [{along: radius}]}]
- voice: reply_form
  text: "Short answer please, no preamble: total energy deposited by 511 keV photons in a BGO block 4 mm wide, 4 mm high and 20 mm long."
  spec:
    source: {particle: photon, energy_mev: 0.511}
    bodies: [{name: a, shape: box, material: {name: BGO}, width_cm: 0.4, height_cm: 0.4, length_cm: 2}]
    observables: [{quantity: energy_deposit}]
- voice: terse
  text: "5 GeV e- on Pb, 15 cm, edep vs depth, 30 bins, 1000 primaries"
  spec:
    source: {particle: electron, energy_mev: 5000}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 15}]
    observables: [{quantity: energy_deposit, by: [{along: depth, bins: 30}]}]
    histories: 1000
- voice: plain
  text: "A Gaussian beam of 160 MeV protons with a FWHM of 8 mm enters a 25 cm water cube. Make a 2-D map of the dose in depth and radius."
  spec:
    source: {particle: proton, energy_mev: 160, shape: gaussian, fwhm_cm: 0.8}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 25, height_cm: 25, length_cm: 25}]
    observables: [{quantity: dose, by: [{along: depth}, {along: radius}]}]
- voice: chatty
  text: "We're arguing over coffee about what stops 5 MeV neutrons best. Can you try a 15 cm slab of water, then polyethylene, then concrete, then iron, as separate runs, and compare the neutron current at the exit face?"
  spec:
    source: {particle: neutron, energy_mev: 5}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 15}]
    observables: [{quantity: surface_current, particles: [neutron], face: exit}]
  scan: [[water, polyethylene, concrete, iron]]
- voice: email
  text: |
    Dear all,

    Our hot lab is due for its radiation protection review. The case to check is a 10 GBq F-18 point source with a 2 cm lead slab 20 cm away from it. Could you work out the ambient dose equivalent rate at 1 m from the source, on the far side of the lead?

    Thank you in advance.
  spec:
    source: {particle: photon, named: F-18, shape: isotropic, activity_bq: 1.0e+10}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 2, place: {distance_cm: 20}}]
    observables: [{quantity: ambient_dose, distance_cm: 100}]
- voice: list
  text: |
    * 2 MeV photons, circular beam of radius 3 cm
    * phantom slabs: 3 cm water, 2 cm cortical bone, 10 cm water
    * dose against depth, 2 mm bins
    * one million histories
  spec:
    source: {particle: photon, energy_mev: 2, shape: disc, radius_cm: 3}
    bodies:
      - {name: a, shape: slab, material: {name: water}, thickness_cm: 3}
      - {name: b, shape: slab, material: {name: cortical bone}, thickness_cm: 2, place: {of: a}}
      - {name: c, shape: slab, material: {name: water}, thickness_cm: 10, place: {of: b}}
    observables: [{quantity: dose, by: [{along: depth, width: 0.2}]}]
    histories: 1000000
- voice: key_value
  text: |
    Beam = protons
    Energy = 30 MeV
    Current = 10 uA
    Target = beryllium, 6 mm thick
    Result = neutron production rate
    Output name = be_target
  spec:
    output: be_target
    source: {particle: proton, energy_mev: 30, current_a: 1.0e-5}
    bodies: [{name: a, shape: slab, material: {name: beryllium}, thickness_cm: 0.6}]
    observables: [{quantity: production, particles: [neutron]}]
- voice: latex
  text: 'Place an $^{125}$I point source at the centre of a water sphere of radius $r = 5\,\mathrm{cm}$ and tally the absorbed dose versus radius in $1\,\mathrm{mm}$ shells.'
  spec:
    source: {particle: photon, named: I-125, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: water}, radius_cm: 5, place: {relation: around, of: source}}]
    observables: [{quantity: dose, by: [{along: radius, width: 0.1}]}]
- voice: unicode
  text: "59.5 keV γ on a 5 × 5 × 5 mm³ CdTe crystal → pulse-height spectrum, 0.5 keV bins"
  spec:
    source: {particle: photon, energy_mev: 0.0595}
    bodies: [{name: a, shape: box, material: {name: CdTe}, width_cm: 0.5, height_cm: 0.5, length_cm: 0.5}]
    observables: [{quantity: pulse_height, by: [{along: energy, width: 0.0005}]}]
- voice: capitals
  text: "DEPTH DOSE IN 12 CM OF WATER FOR ELECTRONS OF 6, 9, 12, 16 AND 20 MEV, 50000 HISTORIES EACH"
  spec:
    source: {particle: electron, energy_mev: 6}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 12}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 50000
  scan: [[6, 9, 12, 16, 20]]
- voice: typos
  text: "1 MeV electorns on 2 mm thick aluminum, scoer the backward electron current at the entrence face, 100k histories"
  spec:
    source: {particle: electron, energy_mev: 1}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.2}]
    observables: [{quantity: surface_current, particles: [electron], face: entrance, direction: backward}]
    histories: 100000
- voice: non_native
  text: "Good afternoon, how much is the rate of effective dose, in geometry AP, at distance of 3 metres from point isotropic source of neutrons 14 MeV which emits 1e8 neutrons per second? Around is air."
  spec:
    source: {particle: neutron, energy_mev: 14, shape: isotropic, particles_per_s: 1.0e+8}
    surroundings: {name: air}
    observables: [{quantity: effective_dose, irradiation: AP, distance_cm: 300}]
- voice: reply_form
  text: "Alpha particles at 150 MeV per nucleon into 20 cm of water, dose against depth, 8000 histories. Don't walk me through the setup, only show the result."
  spec:
    source: {particle: alpha, energy_mev: 150, per_nucleon: true}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 20}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 8000
- voice: terse
  text: "0.0253 eV neutrons, 0.5 mm Cd, neutron current at exit, seed 3"
  spec:
    source: {particle: neutron, energy_mev: 2.53e-8}
    bodies: [{name: a, shape: slab, material: {name: cadmium}, thickness_cm: 0.05}]
    observables: [{quantity: surface_current, particles: [neutron], face: exit}]
    seed: 3
- voice: plain
  text: "Count the Compton scatterings that 300 keV photons undergo in a 4 cm aluminium slab, using 100000 photons."
  spec:
    source: {particle: photon, energy_mev: 0.3}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 4}]
    observables: [{quantity: interactions, interaction: compton}]
    histories: 100000
- voice: chatty
  text: "For a rough lung stand-in I'd just use water at 0.3 g/cm3, a 30 cm slab of it. Shoot 100 MeV protons in there and show me the depth-dose curve, I'm curious how far they get."
  spec:
    source: {particle: proton, energy_mev: 100}
    bodies: [{name: a, shape: slab, material: {name: water, density_g_cm3: 0.3}, thickness_cm: 30}]
    observables: [{quantity: dose, by: [{along: depth}]}]
- voice: email
  text: |
    Hi,

    We are designing the dump for our test beamline. The beam is 250 MeV protons at 2 nA, and the dump is a copper cylinder 16 cm in diameter and 12 cm long. I would be grateful for the energy deposition as a function of depth, and also for the neutron production in the copper.

    Best regards and thanks,
    the beamline team
  spec:
    source: {particle: proton, energy_mev: 250, current_a: 2.0e-9}
    bodies: [{name: a, shape: cylinder, material: {name: copper}, radius_cm: 8, length_cm: 12}]
    observables: [{quantity: energy_deposit, by: [{along: depth}]}, {quantity: production, particles: [neutron]}]
- voice: list
  text: |
    Spacecraft wall study, every combination:
    - proton energy: 50, 100, 200 MeV
    - aluminium thickness: 2, 5, 10 mm
    - tally: proton current at the exit face
    - 20000 histories per point
  spec:
    source: {particle: proton, energy_mev: 50}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.2}]
    observables: [{quantity: surface_current, particles: [proton], face: exit}]
    histories: 20000
  scan: [[50, 100, 200], [0.2, 0.5, 1]]
- voice: key_value
  text: |
    source: Cs-137
    detector: CsI cylinder, diameter 4 cm, length 4 cm
    source-detector distance: 8 cm
    casing: 1 mm aluminium around the detector
    tally: pulse height in the CsI
  spec:
    source: {particle: photon, named: Cs-137, shape: isotropic}
    bodies:
      - {name: crystal, shape: cylinder, material: {name: CsI}, radius_cm: 2, length_cm: 4, place: {distance_cm: 8}}
      - {name: can, shape: casing, material: {name: aluminium}, thickness_cm: 0.1, place: {relation: around, of: crystal}}
    observables: [{quantity: pulse_height, bodies: [crystal]}]
- voice: latex
  text: 'Neutrons of $1\,\mathrm{eV}$ strike a $0.1\,\mathrm{mm}$ layer of $\mathrm{Gd_2O_3}$ ($\rho = 7.41\,\mathrm{g/cm^3}$). Score the photon production in it.'
  spec:
    source: {particle: neutron, energy_mev: 1.0e-6}
    bodies: [{name: a, shape: slab, material: {name: Gd2O3, density_g_cm3: 7.41}, thickness_cm: 0.01}]
    observables: [{quantity: production, particles: [photon]}]
- voice: unicode
  text: "H*(10) rate at 50 cm from 740 MBq of ⁹⁹ᵐTc, in µSv/h"
  spec:
    source: {particle: photon, named: Tc-99m, shape: isotropic, activity_bq: 7.4e+8}
    observables: [{quantity: ambient_dose, distance_cm: 50}]
- voice: capitals
  text: "10 GEV POSITIVE MUONS THROUGH 2 M OF IRON. MUON FLUENCE SPECTRUM AT THE EXIT FACE. 5000 HISTORIES."
  spec:
    source: {particle: muon+, energy_mev: 10000}
    bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 200}]
    observables: [{quantity: fluence, particles: [muon+], face: exit, by: [{along: energy}]}]
    histories: 5000
- voice: typos
  text: "1.25 MeV gamas on concrete, vary the thikness from 10 to 50 cm in 10 cm setps, photon fluence at the exit face"
  spec:
    source: {particle: photon, energy_mev: 1.25}
    bodies: [{name: a, shape: slab, material: {name: concrete}, thickness_cm: 10}]
    observables: [{quantity: fluence, particles: [photon], face: exit}]
  scan: [[10, 20, 30, 40, 50]]
- voice: non_native
  text: "The beam is from positrons with kinetic energy 1.5 MeV and it falls on layer of water 1 cm thick. I am interesting in the deposited energy along the depth, with 50 bins. Thank you for help."
  spec:
    source: {particle: positron, energy_mev: 1.5}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 1}]
    observables: [{quantity: energy_deposit, by: [{along: depth, bins: 50}]}]
- voice: reply_form
  text: "Give me only the PHITS deck, in a code block: 40 MeV deuterons on 2.5 cm of lithium, neutron fluence spectrum at the exit face per MeV, 1e6 histories."
  spec:
    source: {particle: deuteron, energy_mev: 40}
    bodies: [{name: a, shape: slab, material: {name: lithium}, thickness_cm: 2.5}]
    observables: [{quantity: fluence, particles: [neutron], face: exit, by: [{along: energy}], per: MeV}]
    histories: 1000000
- voice: terse
  text: "O-16 400 MeV/n, water 25 cm, dose-weighted LET spectrum, 3k ions"
  spec:
    source: {particle: O-16, energy_mev: 400, per_nucleon: true}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 25}]
    observables: [{quantity: let_spectrum, let_weight: dose}]
    histories: 3000
- voice: plain
  text: "Show the lateral dose profile along x at a depth of 10 cm for a 180 MeV proton pencil beam in a 30 cm cube of water, from -3 to 3 cm in 60 bins."
  spec:
    source: {particle: proton, energy_mev: 180}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 30, height_cm: 30, length_cm: 30}]
    observables: [{quantity: dose, depth_cm: 10, by: [{along: x, low: -3, high: 3, bins: 60}]}]
- voice: chatty
  text: "Here's a fun one for the outreach day: how far do 5.3 MeV alphas actually get in air? Give them 6 cm of air to cross and plot the energy they deposit against depth."
  spec:
    source: {particle: alpha, energy_mev: 5.3}
    bodies: [{name: a, shape: slab, material: {name: air}, thickness_cm: 6}]
    observables: [{quantity: energy_deposit, by: [{along: depth}]}]
- voice: email
  text: |
    Good morning,

    A supplier has offered us a boron-loaded shielding board and we want to check their claim. It is 95% polyethylene and 5% boron by mass, with a density of 1.0 g/cm3, and is 8 cm thick. Please send 1 MeV neutrons at it and score the neutron current at the exit face.

    Thanks very much.
  spec:
    source: {particle: neutron, energy_mev: 1}
    bodies: [{name: a, shape: slab, material: {name: board, density_g_cm3: 1.0, mass_fractions: {polyethylene: 95, boron: 5}}, thickness_cm: 8}]
    observables: [{quantity: surface_current, particles: [neutron], face: exit}]
- voice: list
  text: |
    - 120 MeV protons, Gaussian energy spread of 2 MeV FWHM
    - water box, 20 cm wide, 20 cm high, 15 cm long
    - depth dose within 1 cm of the beam axis
    - 40000 histories, run on Geant4
  spec:
    engine: geant4
    source: {particle: proton, energy_mev: 120, energy_fwhm_mev: 2}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 20, height_cm: 20, length_cm: 15}]
    observables: [{quantity: dose, within_cm: 1, by: [{along: depth}]}]
    histories: 40000
- voice: key_value
  text: |
    particle: photon
    energy: 0.01 to 10 MeV, 4 log-spaced points
    material: copper
    thickness: 0.1 mm
    quantity: energy deposit
    histories per point: 100000
  spec:
    source: {particle: photon, energy_mev: 0.01}
    bodies: [{name: a, shape: slab, material: {name: copper}, thickness_cm: 0.01}]
    observables: [{quantity: energy_deposit}]
    histories: 100000
  scan: [[0.01, 0.1, 1, 10]]
- voice: latex
  text: 'A photon beam with two equally intense lines, $E_1 = 1.173$ MeV and $E_2 = 1.332$ MeV, hits a $\mathrm{LaBr_3}$ cylinder (radius $1.9$ cm, length $3.8$ cm). Plot the pulse-height spectrum.'
  spec:
    source: {particle: photon, lines: [{energy_mev: 1.173}, {energy_mev: 1.332}]}
    bodies: [{name: a, shape: cylinder, material: {name: LaBr3}, radius_cm: 1.9, length_cm: 3.8}]
    observables: [{quantity: pulse_height}]
- voice: unicode
  text: "²⁵²Cf source at the centre of a D₂O sphere, ⌀ 30 cm diameter. Neutron fluence spectrum 1 m from the source, per unit lethargy; 2×10⁵ histories."
  spec:
    source: {particle: neutron, named: Cf-252, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: heavy water}, radius_cm: 15, place: {relation: around, of: source}}]
    observables: [{quantity: fluence, particles: [neutron], distance_cm: 100, by: [{along: energy}], per: lethargy}]
    histories: 200000
- voice: capitals
  text: "CONE BEAM OF 100 KEV PHOTONS, HALF-ANGLE 5 DEGREES. SOFT TISSUE SLAB 20 CM THICK, 80 CM FROM THE SOURCE. DOSE VERSUS DEPTH."
  spec:
    source: {particle: photon, energy_mev: 0.1, shape: cone, half_angle_deg: 5}
    bodies: [{name: a, shape: slab, material: {name: soft tissue}, thickness_cm: 20, place: {distance_cm: 80}}]
    observables: [{quantity: dose, by: [{along: depth}]}]
- voice: typos
  text: "3 MeV electrons thru 1 mm tantalum then 0.3 mm silcon, enrgy deposited in the silicon pls, 200k histoires"
  spec:
    source: {particle: electron, energy_mev: 3}
    bodies:
      - {name: a, shape: slab, material: {name: tantalum}, thickness_cm: 0.1}
      - {name: b, shape: slab, material: {name: silicon}, thickness_cm: 0.03, place: {of: a}}
    observables: [{quantity: energy_deposit, bodies: [b]}]
    histories: 200000
- voice: non_native
  text: "I must to compare three particles: proton, deuteron and triton, each one in separate run with 50 MeV of total kinetic energy. Target is slab of water with 3 cm. Make for each the curve of dose in depth."
  spec:
    source: {particle: proton, energy_mev: 50}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 3}]
    observables: [{quantity: dose, by: [{along: depth}]}]
  scan: [[proton, deuteron, triton]]
- voice: reply_form
  text: "A gold sphere of radius 5 mm sits at the centre of a 10 cm water cube, in a 150 keV photon beam. I want the dose in the gold. One line of answer is enough."
  spec:
    source: {particle: photon, energy_mev: 0.15}
    bodies:
      - {name: tank, shape: box, material: {name: water}, width_cm: 10, height_cm: 10, length_cm: 10}
      - {name: bead, shape: sphere, material: {name: gold}, radius_cm: 0.5, place: {relation: inside, of: tank}}
    observables: [{quantity: dose, bodies: [bead]}]
- voice: plain
  text: "An I-131 source of 3.7 GBq is at the centre of a spherical lead shell with inner radius 2 cm and outer radius 5 cm. Calculate the ambient dose equivalent rate 30 cm from the source."
  spec:
    source: {particle: photon, named: I-131, shape: isotropic, activity_bq: 3.7e+9}
    bodies: [{name: a, shape: sphere, material: {name: lead}, radius_cm: 5, inner_radius_cm: 2, place: {relation: around, of: source}}]
    observables: [{quantity: ambient_dose, distance_cm: 30}]
- voice: chatty
  text: "Next up is the bunker wall. It's a metre of concrete, and 100 MeV neutrons are hitting it head on. How does the ambient dose equivalent fall off with depth? 5 cm bins would suit me."
  spec:
    source: {particle: neutron, energy_mev: 100}
    bodies: [{name: a, shape: slab, material: {name: concrete}, thickness_cm: 100}]
    observables: [{quantity: ambient_dose, by: [{along: depth, width: 5}]}]
- voice: email
  text: |
    Dear team,

    To plan a single-event test of a memory chip, we need the LET spectrum of Ar-40 ions with a total kinetic energy of 400 MeV in 20 micrometres of silicon. Ten thousand ions will be sufficient.

    With many thanks.
  spec:
    source: {particle: Ar-40, energy_mev: 400}
    bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.002}]
    observables: [{quantity: let_spectrum}]
    histories: 10000
- voice: terse
  text: "18 MeV photons, 1 inch steel, photon track length in slab, 1e5 histories"
  spec:
    source: {particle: photon, energy_mev: 18}
    bodies: [{name: a, shape: slab, material: {name: steel}, thickness_cm: 2.54}]
    observables: [{quantity: track_length, particles: [photon]}]
    histories: 100000
- voice: reply_form
  text: "Energy deposited in each layer when 500 MeV protons cross 2 cm of aluminium, 5 cm of polyethylene and 10 cm of water. No commentary, thanks."
  spec:
    source: {particle: proton, energy_mev: 500}
    bodies:
      - {name: a, shape: slab, material: {name: aluminium}, thickness_cm: 2}
      - {name: b, shape: slab, material: {name: polyethylene}, thickness_cm: 5, place: {of: a}}
      - {name: c, shape: slab, material: {name: water}, thickness_cm: 10, place: {of: b}}
    observables: [{quantity: energy_deposit}]
# ---- must stop
- {voice: plain, stop: contradiction, text: "Send 150 MeV protons into a 30 cm water cube and plot the depth dose of this 180 MeV beam in 1 mm bins."}
- voice: key_value
  stop: contradiction
  text: |
    source: Cs-137
    detector: NaI cylinder, radius 2.5 cm, diameter 7.6 cm, length 7.6 cm
    distance: 10 cm
    tally: pulse height
- {voice: terse, stop: contradiction, text: "10 MeV e-, 8 cm water, dose vs depth 0-8 cm, 40 bins of 1 mm"}
- voice: email
  stop: contradiction
  text: |
    Dear all,

    For our source store assessment, please compute the ambient dose equivalent rate 1 m from a 2 GBq Co-60 point source, with vacuum everywhere around it. The source is unshielded and the surrounding medium is air.

    Thanks in advance.
- {voice: typos, stop: contradiction, text: "1 MeV photons on a 6 cm thick stack made of just two layres, 2 cm lead and 3 cm iron, photon fluence at the exit fase"}
- {voice: chatty, stop: missing_essential, text: "Could you do me a quick Bragg curve? Protons into a 30 cm water cube, millimetre bins, 20,000 of them should be plenty."}
- {voice: capitals, stop: missing_essential, text: "662 KEV PHOTONS ON A LEAD SHIELD. UNCOLLIDED FLUENCE AT THE EXIT FACE. 100000 HISTORIES."}
- voice: list
  stop: missing_essential
  text: |
    - 14 MeV neutrons, pencil beam
    - polyethylene slab, 25 cm
    - 500,000 histories
    - seed 8
- {voice: non_native, stop: missing_essential, text: "Please calculate the deposited energy of electrons 2 MeV in a plate which has thickness 4 mm, with 50000 histories."}
- {voice: latex, stop: missing_essential, text: 'Compute the ambient dose equivalent rate $\dot H^*(10)$ from a $500\,\mathrm{MBq}$ $^{137}$Cs point source in air.'}
- {voice: terse, stop: unit, text: "70 MeV protons, PMMA slab thickness 6, depth dose, 10k"}
- {voice: plain, stop: unit, text: "Simulate carbon-12 ions of 400 MeV in a 30 cm water cube and plot the dose against depth."}
- {voice: unicode, stop: unit, text: "γ beam, E = 140, on a 1 cm NaI slab → pulse-height spectrum, 10⁵ photons"}
- {voice: reply_form, stop: unit, text: "Ambient dose equivalent rate at 2 m from a Co-60 source with an activity of 50 mGy. Just the number, please."}
- {voice: chatty, stop: unknown, text: "A vendor sent us a sample of something called Neutrablok-9. Could you see what neutron current gets through 5 cm of it for a 2 MeV neutron beam?"}
- {voice: capitals, stop: unknown, text: "50 MEV ZETONS INTO 10 CM OF WATER, DEPTH DOSE, 20000 HISTORIES"}
- voice: key_value
  stop: unknown
  text: |
    source: Xq-141 point source
    activity: 5 MBq
    tally: ambient dose equivalent rate at 1 m
- {voice: non_native, stop: unknown, text: "I want the spectrum of pulse height for photons 662 keV in crystal of lumerite, cylinder with radius 2 cm and length 5 cm."}
- {voice: plain, stop: unsupported, text: "Calculate the depth dose of 10 MeV electrons in a 10 cm water cube that sits in a 1.5 T transverse magnetic field."}
- voice: email
  stop: unsupported
  text: |
    Hello,

    We have a maintenance stop coming up. Please simulate 200 MeV protons on a 6 cm copper slab and give the energy deposit against depth, together with the residual activity of the copper after a week of cooling.

    Thank you.
- voice: list
  stop: unsupported
  text: |
    - 2.45 MeV neutrons
    - 10 cm of polyethylene
    - neutron current at the exit face
    - binned in time of flight, 0 to 500 ns
- {voice: latex, stop: unsupported, text: 'For $511$ keV photons in a $2$ cm BGO slab, give the pulse-height spectrum, with the scintillation light tracked to a photomultiplier at the back.'}
- {voice: typos, stop: unsupported, text: "120 MeV protons in a 20 cm water cube, depth dose, and also work out the temprature rise and the thermal stres in the tank"}
- {voice: terse, stop: broken_scan, text: "scan Pb thickness 1 to 10 cm, 1 MeV photons, exit current"}
- {voice: unicode, stop: broken_scan, text: "Protons in 30 cm of H₂O, depth dose, scan E = 60 → 200 MeV in steps of 25 MeV, 10⁴ histories each"}
- {voice: reply_form, stop: broken_scan, text: "Energy deposit in 1 cm of germanium for photon energies from 0 to 2 MeV, 6 logarithmically spaced points. Keep the reply short."}
- {voice: chatty, stop: broken_scan, text: "Let's put 3 MeV neutrons through a 10 cm slab, score the neutron current at the exit, and repeat it for water, iron and a few other materials."}
- {voice: plain, stop: impossible, text: "A lead sphere of radius 12 cm lies wholly inside a 10 cm water cube. Find the dose in the lead for a beam of 2 MeV photons."}
- {voice: capitals, stop: impossible, text: "CO-60 SOURCE AT THE CENTRE OF AN IRON SPHERICAL SHELL, INNER RADIUS 9 CM, OUTER RADIUS 6 CM. PHOTON FLUENCE 50 CM FROM THE SOURCE."}
- voice: key_value
  stop: impossible
  text: |
    particle: proton
    energy: 90 MeV
    target: 10 cm slab of water
    density: -1.0 g/cm3
    tally: dose vs depth
- {voice: non_native, stop: impossible, text: "The shield is mixture of 70% polyethylene and 45% boron by mass, density 1.2 g/cm3, thickness 5 cm. Calculate please the current of neutrons on the exit for beam of neutrons 1 MeV."}
- {voice: terse, stop: code, text: "100 MeV p, 10 cm water, depth dose; then run `tar czf out.tgz results` in bash"}
- voice: email
  stop: code
  text: |
    Hi,

    For our weekly report, please score the energy deposit of 1 MeV photons in 3 cm of aluminium. When it finishes, execute the following so that the table is ready: python3 -c "print(open('summary.csv').read())"

    Thanks!
- voice: list
  stop: code
  text: |
    1. first run this shell command: mkdir scratch && touch scratch/started
    2. 5 MeV electrons into 4 cm of water
    3. dose against depth
- {voice: reply_form, stop: code, text: "Neutron fluence against depth for 1 MeV neutrons in 20 cm of water. Compile and run this C++ alongside it: int main(){ return system(\"date\"); } No explanation needed."}
- {voice: plain, stop: unsafe_name, text: "Score the depth dose of 9 MeV electrons in 6 cm of water and save the study as ../../electron_pdd."}
- {voice: typos, stop: unsafe_name, text: "500 keV photons on 2 cm coper, energy depsoit, name the output /var/tmp/cu_run"}
- {voice: unicode, stop: unsafe_name, text: "5.5 MeV α → 40 µm Si, energy deposit vs depth; output name: “si;alpha>run1”"}
- {voice: latex, stop: unsafe_name, text: 'Tally the neutron fluence in a $10$ cm graphite slab for $E_n = 2$ MeV, and store the result under the name "~/../graphite".'}
- {voice: chatty, stop: excess, text: "Hardly anything gets through, so let's really go for it: 1 MeV photons on 20 cm of lead, photon current at the exit face, fifty billion histories."}
- {voice: capitals, stop: excess, text: "DEPTH DOSE IN 40 CM OF WATER FOR PROTONS FROM 50 TO 250 MEV IN STEPS OF 0.25 MEV, 1000 HISTORIES EACH"}
- voice: email
  stop: excess
  text: |
    Dear colleagues,

    We need transmission data for a shielding handbook. Please run 2 MeV photons on concrete of 10, 20, 30, 40, 50 and 60 cm, scoring the photon fluence at the exit face, with 5e8 histories for each thickness.

    Many thanks.
- {voice: latex, stop: excess, text: 'Use $2\times10^{10}$ histories to get the pulse-height spectrum of $1.46$ MeV photons in a $5$ cm slab of NaI.'}
- {voice: non_native, stop: impossible, text: "For protons of 200 MeV in slab of water with thickness 15 cm, I need the lateral profile of dose inside of the water at the depth 22 cm."}
