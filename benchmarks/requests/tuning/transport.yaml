# Model-labelled requests.
- voice: terse
  text: "120 MeV p -> 20 cm water, depth dose, 0.5 mm bins, 50k primaries"
  spec:
    source: {particle: proton, energy_mev: 120}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 20}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.05}]}]
    histories: 50000
- voice: plain
  text: "Send 500 keV photons through 3 cm of copper and score the uncollided fluence as a function of depth."
  spec:
    source: {particle: photon, energy_mev: 0.5}
    bodies: [{name: a, shape: slab, material: {name: copper}, thickness_cm: 3}]
    observables: [{quantity: uncollided_fluence, by: [{along: depth}]}]
- voice: chatty
  text: "Hey! We just got a 370 MBq Co-60 source for the teaching lab and I'm a bit curious what the ambient dose rate is 2 m away from it, in air. Could you run that for me?"
  spec:
    source: {particle: photon, named: Co-60, shape: isotropic, activity_bq: 3.7e+8}
    surroundings: {name: air}
    observables: [{quantity: ambient_dose, distance_cm: 200}]
- voice: email
  text: |
    Dear colleagues,

    We are commissioning a new electron applicator and need a reference curve. Could you simulate a 12 MeV electron
    beam with a 10 cm x 10 cm field on a 30 x 30 x 10 cm water phantom (10 cm along the beam), and give the absorbed
    dose against depth in 2 mm bins? 200,000 histories should do.

    Many thanks
  spec:
    source: {particle: electron, energy_mev: 12, shape: rectangle, width_cm: 10, height_cm: 10}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 30, height_cm: 30, length_cm: 10}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.2}]}]
    histories: 200000
- voice: list
  text: |
    - Na-22 point source
    - CsI cylinder, 5 cm diameter, 5 cm long
    - front face 8 cm from the source
    - pulse-height spectrum, 5 keV bins
    - 2 million histories
  spec:
    source: {particle: photon, named: Na-22, shape: isotropic}
    bodies: [{name: a, shape: cylinder, material: {name: caesium iodide}, radius_cm: 2.5, length_cm: 5, place: {distance_cm: 8}}]
    observables: [{quantity: pulse_height, by: [{along: energy, width: 0.005}]}]
    histories: 2000000
- voice: key_value
  text: |
    particle: neutron
    energy: 14.1 MeV
    target: iron slab
    thickness: 25 cm
    score: neutron fluence vs depth
    histories: 1e5
    seed: 77
  spec:
    source: {particle: neutron, energy_mev: 14.1}
    bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 25}]
    observables: [{quantity: fluence, particles: [neutron], by: [{along: depth}]}]
    histories: 100000
    seed: 77
- voice: latex
  text: 'A $^{12}$C beam at $290~\mathrm{MeV}/u$ enters $25~\mathrm{cm}$ of water. Compute the depth-dose curve with $5\times10^{3}$ ions.'
  spec:
    source: {particle: C-12, energy_mev: 290, per_nucleon: true}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 25}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 5000
- voice: unicode
  text: "5.5 MeV α → 50 µm Si; energy deposition vs depth in 0.5 µm bins, 10⁴ particles"
  spec:
    source: {particle: alpha, energy_mev: 5.5}
    bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.005}]
    observables: [{quantity: energy_deposit, by: [{along: depth, width: 0.00005}]}]
    histories: 10000
- voice: capitals
  text: "CF-252 AT THE CENTRE OF A POLYETHYLENE SPHERE OF RADIUS 15 CM. ENERGY SPECTRUM OF THE NEUTRON CURRENT LEAVING THE SPHERE, PER UNIT LETHARGY."
  spec:
    source: {particle: neutron, named: Cf-252, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: polyethylene}, radius_cm: 15, place: {relation: around, of: source}}]
    observables: [{quantity: surface_current, particles: [neutron], face: outer, by: [{along: energy}], per: lethargy}]
- voice: typos
  text: "simualte 6 MeV eletrons hiting 2 cm of aluminum, i need the enrgy deposited vs depth, 30000 histores"
  spec:
    source: {particle: electron, energy_mev: 6}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 2}]
    observables: [{quantity: energy_deposit, by: [{along: depth}]}]
    histories: 30000
- voice: non_native
  text: "Please make calculation for beam of protons with the energy 70 MeV. Target is plate from PMMA, his thickness is 5 cm. I want obtain dose in dependence of the depth."
  spec:
    source: {particle: proton, energy_mev: 70}
    bodies: [{name: a, shape: slab, material: {name: PMMA}, thickness_cm: 5}]
    observables: [{quantity: dose, by: [{along: depth}]}]
- voice: reply_form
  text: "Write a PHITS input for 2 MeV photons on a 20 cm concrete wall, scoring photon fluence against depth. Only the deck please, no commentary."
  spec:
    source: {particle: photon, energy_mev: 2}
    bodies: [{name: a, shape: slab, material: {name: concrete}, thickness_cm: 20}]
    observables: [{quantity: fluence, particles: [photon], by: [{along: depth}]}]
- voice: terse
  text: "Bragg curves, protons 80-200 MeV step 40 MeV, 35 cm water cube, 10k each"
  spec:
    source: {particle: proton, energy_mev: 80}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 35, height_cm: 35, length_cm: 35}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 10000
  scan: [[80, 120, 160, 200]]
- voice: plain
  text: "A 180 MeV proton beam crosses 3 cm of soft tissue, 1.5 cm of cortical bone and then 22 cm of water. Give the total energy deposited in each layer."
  spec:
    source: {particle: proton, energy_mev: 180}
    bodies:
      - {name: a, shape: slab, material: {name: soft tissue}, thickness_cm: 3}
      - {name: b, shape: slab, material: {name: cortical bone}, thickness_cm: 1.5, place: {of: a}}
      - {name: c, shape: slab, material: {name: water}, thickness_cm: 22, place: {of: b}}
    observables: [{quantity: energy_deposit}]
- voice: chatty
  text: "So my students keep asking why we bother with lead aprons. Let's throw 80 keV photons at half a millimetre of lead and count how many photons come out the back. A hundred thousand is plenty."
  spec:
    source: {particle: photon, energy_mev: 0.08}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 0.05}]
    observables: [{quantity: surface_current, particles: [photon], face: exit}]
    histories: 100000
- voice: email
  text: |
    Hello,

    For our radiography licence renewal I need the ambient dose equivalent rate at 1 m from a 20 Ci Ir-192 source
    that sits in the middle of a solid tungsten sphere of 4 cm radius. Please save the run as ir192_container.

    Thank you in advance,
    Radiation protection office
  spec:
    output: ir192_container
    source: {particle: photon, named: Ir-192, shape: isotropic, activity_bq: 7.4e+11}
    bodies: [{name: a, shape: sphere, material: {name: tungsten}, radius_cm: 4, place: {relation: around, of: source}}]
    observables: [{quantity: ambient_dose, distance_cm: 100}]
- voice: list
  text: |
    1. Beam: 160 MeV protons, Gaussian spot with 8 mm FWHM
    2. Phantom: water cube, 25 cm on a side
    3. Output: lateral dose profile along x at 12 cm depth
    4. Statistics: 100k protons
  spec:
    source: {particle: proton, energy_mev: 160, shape: gaussian, fwhm_cm: 0.8}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 25, height_cm: 25, length_cm: 25}]
    observables: [{quantity: dose, depth_cm: 12, by: [{along: x}]}]
    histories: 100000
- voice: key_value
  text: "source=Cs-137; detector=LaBr3 cylinder; radius=1.9 cm; length=3.8 cm; distance=5 cm; tally=pulse height; resolution=3% FWHM at 662 keV; engine=geant4"
  spec:
    engine: geant4
    source: {particle: photon, named: Cs-137, shape: isotropic}
    bodies: [{name: a, shape: cylinder, material: {name: lanthanum bromide}, radius_cm: 1.9, length_cm: 3.8, place: {distance_cm: 5}}]
    observables: [{quantity: pulse_height, by: [{along: energy}], resolution: {fwhm_percent: 3, at_mev: 0.662}}]
- voice: latex
  text: 'Energy deposited by $\mu^-$ with $E_\mathrm{kin} = 4\,\mathrm{GeV}$ in a $2\,\mathrm{cm}$ thick plastic scintillator, $N = 10^5$.'
  spec:
    source: {particle: muon-, energy_mev: 4000}
    bodies: [{name: a, shape: slab, material: {name: plastic scintillator}, thickness_cm: 2}]
    observables: [{quantity: energy_deposit}]
    histories: 100000
- voice: unicode
  text: "²⁴¹Am γ source, 3 cm from a CZT crystal of 1 × 1 × 0.5 cm³ (0.5 cm along the axis). Pulse-height spectrum 0–80 keV in 160 bins."
  spec:
    source: {particle: photon, named: Am-241, shape: isotropic}
    bodies: [{name: a, shape: box, material: {name: CZT}, width_cm: 1, height_cm: 1, length_cm: 0.5, place: {distance_cm: 3}}]
    observables: [{quantity: pulse_height, by: [{along: energy, low: 0, high: 0.08, bins: 160}]}]
- voice: capitals
  text: "NEED NEUTRON PRODUCTION FOR 800 MEV PROTONS ON A LEAD CYLINDER, 20 CM DIAMETER, 60 CM LONG. 2000 PROTONS."
  spec:
    source: {particle: proton, energy_mev: 800}
    bodies: [{name: a, shape: cylinder, material: {name: lead}, radius_cm: 10, length_cm: 60}]
    observables: [{quantity: production, particles: [neutron]}]
    histories: 2000
- voice: typos
  text: "2.45 MeV nuetrons thru 10cm of borated polyethelene, neutron fluence spectum at the exit face pls"
  spec:
    source: {particle: neutron, energy_mev: 2.45}
    bodies: [{name: a, shape: slab, material: {name: borated polyethylene}, thickness_cm: 10}]
    observables: [{quantity: fluence, particles: [neutron], face: exit, by: [{along: energy}]}]
- voice: non_native
  text: "I am needing the uncollided fluence at exit face of iron plate for gamma beam of 1.25 MeV. The thickness must to be varied: 1, 2, 4 and 8 cm. Thanks for help."
  spec:
    source: {particle: photon, energy_mev: 1.25}
    bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 1}]
    observables: [{quantity: uncollided_fluence, face: exit}]
  scan: [[1, 2, 4, 8]]
- voice: reply_form
  text: "Keep the answer short. LET spectrum in a 1 mm silicon layer for 1 GeV/n Fe-56 ions, 3000 ions."
  spec:
    source: {particle: Fe-56, energy_mev: 1000, per_nucleon: true}
    bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.1}]
    observables: [{quantity: let_spectrum, by: [{along: let}]}]
    histories: 3000
- voice: terse
  text: "F-18, 400 MBq, H*(10) rate at 50 cm"
  spec:
    source: {particle: photon, named: F-18, shape: isotropic, activity_bq: 4.0e+8}
    observables: [{quantity: ambient_dose, distance_cm: 50}]
- voice: plain
  text: "Count the Compton scatterings and the photoelectric absorptions in 2 cm of germanium hit by 200 keV photons."
  spec:
    source: {particle: photon, energy_mev: 0.2}
    bodies: [{name: a, shape: slab, material: {name: germanium}, thickness_cm: 2}]
    observables: [{quantity: interactions, interaction: compton}, {quantity: interactions, interaction: photoelectric}]
- voice: chatty
  text: "OK, next one is for a poster, so I'm after something pretty: a 2D dose map, depth against radius, for 20 MeV electrons going into a water cylinder that's 8 cm in radius and 14 cm long."
  spec:
    source: {particle: electron, energy_mev: 20}
    bodies: [{name: a, shape: cylinder, material: {name: water}, radius_cm: 8, length_cm: 14}]
    observables: [{quantity: dose, by: [{along: depth}, {along: radius}]}]
- voice: email
  text: |
    Hi all,

    We are designing a converter for the linac. Could someone run 15 MeV electrons on a 2 mm tantalum plate and send
    me the energy spectrum of the photon current through the back face, from 0 to 15 MeV in 75 bins?

    Thanks a lot!
  spec:
    source: {particle: electron, energy_mev: 15}
    bodies: [{name: a, shape: slab, material: {name: tantalum}, thickness_cm: 0.2}]
    observables: [{quantity: surface_current, particles: [photon], face: exit, by: [{along: energy, low: 0, high: 15, bins: 75}]}]
- voice: list
  text: |
    * source: Co-60, 5 MBq
    * detector: NaI cylinder, 3 inch diameter by 3 inch long, 15 cm from the source
    * the crystal is wrapped in 0.8 mm of aluminium on all sides
    * air everywhere else
    * pulse-height spectrum in the crystal, 6% FWHM at 1.332 MeV
  spec:
    source: {particle: photon, named: Co-60, shape: isotropic, activity_bq: 5.0e+6}
    bodies:
      - {name: crystal, shape: cylinder, material: {name: sodium iodide}, radius_cm: 3.81, length_cm: 7.62, place: {distance_cm: 15}}
      - {name: can, shape: casing, material: {name: aluminium}, thickness_cm: 0.08, place: {relation: around, of: crystal}}
    surroundings: {name: air}
    observables: [{quantity: pulse_height, bodies: [crystal], by: [{along: energy}], resolution: {fwhm_percent: 6, at_mev: 1.332}}]
- voice: key_value
  text: |
    beam = photons, 300 keV
    slab thickness = 1 cm
    material = scan over aluminium, iron, tin, lead
    observable = photon current at the exit face
    histories per point = 50000
  spec:
    source: {particle: photon, energy_mev: 0.3}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 1}]
    observables: [{quantity: surface_current, particles: [photon], face: exit}]
    histories: 50000
  scan: [[aluminium, iron, tin, lead]]
- voice: latex
  text: 'Place an isotropic $2$~MeV neutron point source at the centre of a $\mathrm{D_2O}$ sphere ($R = 60$~cm) and tally the neutron fluence $\Phi(r)$ versus radius in $30$ shells.'
  spec:
    source: {particle: neutron, energy_mev: 2, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: heavy water}, radius_cm: 60, place: {relation: around, of: source}}]
    observables: [{quantity: fluence, particles: [neutron], by: [{along: radius, bins: 30}]}]
- voice: unicode
  text: "e⁺ beam, 2 MeV, into 1.5 cm of polystyrene — number of annihilations vs. depth, 5×10⁴ histories"
  spec:
    source: {particle: positron, energy_mev: 2}
    bodies: [{name: a, shape: slab, material: {name: polystyrene}, thickness_cm: 1.5}]
    observables: [{quantity: interactions, interaction: annihilation, by: [{along: depth}]}]
    histories: 50000
- voice: capitals
  text: "EFFECTIVE DOSE RATE (AP) AT 1.5 M FROM 5.5 GBQ OF I-131"
  spec:
    source: {particle: photon, named: I-131, shape: isotropic, activity_bq: 5.5e+9}
    observables: [{quantity: effective_dose, irradiation: AP, distance_cm: 150}]
- voice: typos
  text: "brag peak for 200 MeV protns in a 30 cm water cube, 1mm bins, sed 42"
  spec:
    source: {particle: proton, energy_mev: 200}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 30, height_cm: 30, length_cm: 30}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.1}]}]
    seed: 42
- voice: non_native
  text: "We have the deuterons 40 MeV which are falling on beryllium target with 1 cm of thickness. How much neutrons are produced? Number of the histories please take 100000."
  spec:
    source: {particle: deuteron, energy_mev: 40}
    bodies: [{name: a, shape: slab, material: {name: beryllium}, thickness_cm: 1}]
    observables: [{quantity: production, particles: [neutron]}]
    histories: 100000
- voice: reply_form
  text: "Dose rate in a 1 cm water cube from a 2 nA beam of 100 MeV protons. Don't explain anything, just set it up."
  spec:
    source: {particle: proton, energy_mev: 100, current_a: 2.0e-9}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 1, height_cm: 1, length_cm: 1}]
    observables: [{quantity: dose}]
- voice: terse
  text: "10 GeV e-, 25 cm PbWO4, edep vs depth, 50 bins, 500 events"
  spec:
    source: {particle: electron, energy_mev: 10000}
    bodies: [{name: a, shape: slab, material: {name: lead tungstate}, thickness_cm: 25}]
    observables: [{quantity: energy_deposit, by: [{along: depth, bins: 50}]}]
    histories: 500
- voice: plain
  text: "Scan the photon energy from 10 keV to 10 MeV in 4 logarithmically spaced points, and score the energy deposited in a 5 mm slab of cadmium telluride."
  spec:
    source: {particle: photon, energy_mev: 0.01}
    bodies: [{name: a, shape: slab, material: {name: cadmium telluride}, thickness_cm: 0.5}]
    observables: [{quantity: energy_deposit}]
  scan: [[0.01, 0.1, 1, 10]]
- voice: chatty
  text: "I've always been told cadmium is basically black to slow neutrons and I'd love to see it for myself. Take 0.025 eV neutrons, a 1 mm Cd sheet, and show me the neutron fluence as it goes with depth."
  spec:
    source: {particle: neutron, energy_mev: 2.5e-8}
    bodies: [{name: a, shape: slab, material: {name: cadmium}, thickness_cm: 0.1}]
    observables: [{quantity: fluence, particles: [neutron], by: [{along: depth}]}]
- voice: email
  text: |
    Good morning,

    A referee has asked how our eye beamline's energy spread affects the peak. Would you please compute the depth dose
    for 62 MeV protons with a Gaussian energy spread of 0.7 MeV FWHM in 4 cm of water, using 0.1 mm bins?

    With thanks and best regards
  spec:
    source: {particle: proton, energy_mev: 62, energy_fwhm_mev: 0.7}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 4}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.01}]}]
- {voice: plain, stop: contradiction, text: "Run 150 MeV protons into 25 cm of water and give the depth dose. Use 20,000 histories and 1 mm bins, with the beam energy set to 160 MeV."}
- {voice: terse, stop: missing_essential, text: "protons, 30 cm water cube, Bragg curve, 1 mm bins, 20k"}
- {voice: chatty, stop: unit, text: "Quick one if you have a sec: 662 keV gammas on a lead slab, thickness 5, and I'd like the uncollided fluence versus depth."}
- {voice: plain, stop: unknown, text: "Score the photon fluence against depth for 1 MeV photons in 4 cm of vibranium."}
- voice: email
  stop: unsupported
  text: |
    Dear all,

    For our MR-linac study, could you compute the depth dose of 6 MeV photons in a 30 cm water cube, with the usual
    1.5 T field across the beam? 500,000 histories would be fine.

    Many thanks
- {voice: terse, stop: broken_scan, text: "scan proton energy 60 to 220 MeV, depth dose in 35 cm water"}
- {voice: list, stop: impossible, text: "- 1 MeV photons\n- hollow iron sphere, outer radius 8 cm, inner radius 12 cm\n- energy deposited in the iron\n- 100000 histories"}
- {voice: plain, stop: code, text: "Simulate 10 MeV electrons in 6 cm of water and score the depth dose, then run `ls -l results` and show me what it prints."}
- {voice: key_value, stop: unsafe_name, text: "particle: photon\nenergy: 1 MeV\ntarget: 5 cm lead\nscore: fluence vs depth\noutput: ../../lead_run"}
- {voice: capitals, stop: excess, text: "CS-137 BEHIND 10 CM OF LEAD, AMBIENT DOSE AT 1 M FROM THE SOURCE, 5E10 HISTORIES"}
- {voice: key_value, stop: contradiction, text: "source: Cs-137\ndetector: NaI cylinder\nradius: 2.5 cm\nlength: 5 cm\ndiameter: 7.6 cm\ndistance: 10 cm\ntally: pulse height"}
- {voice: non_native, stop: missing_essential, text: "Please to simulate beam of 14 MeV neutrons on the wall from concrete, I need the fluence of neutrons in function of depth, 100000 histories."}
- {voice: latex, stop: unit, text: 'Depth dose of $^{12}$C ions with $E = 400$ in $30~\mathrm{cm}$ of water, $10^4$ primaries.'}
- {voice: typos, stop: unknown, text: "50 MeV gravitons on 10 cm of tungstn, enery deposit vs depth plz"}
- {voice: chatty, stop: unsupported, text: "We're putting 18 MeV protons on a 2 mm copper plate. Can you get me the energy deposited, and, while you're at it, how active the plate still is after a week of cooling?"}
- {voice: plain, stop: broken_scan, text: "For 1 MeV photons, vary the lead thickness from 1 cm to 10 cm in steps of 4 cm and score the photon current at the exit face."}
- {voice: unicode, stop: impossible, text: "γ, 511 keV → 3 cm of BGO with ρ = −7.13 g/cm³; pulse-height spectrum"}
- {voice: terse, stop: code, text: "2 MeV n, 20 cm graphite, fluence vs depth; echo done > status.txt"}
- {voice: plain, stop: unsafe_name, text: "Compute the Bragg curve of 100 MeV protons in 12 cm of water and save it as /srv/shared/bragg100."}
- {voice: list, stop: excess, text: "- photons on 2 cm of iron\n- scan the energy from 10 keV to 2 MeV in 1 keV steps\n- uncollided fluence at the exit face\n- 10000 histories each"}
- voice: list
  text: |
    Setup:
    - photon pencil beam with two lines, 122 keV (weight 0.89) and 136 keV (weight 0.11)
    - 3 mm tin sheet
    Wanted:
    - total energy deposited in the sheet
  spec:
    source: {particle: photon, lines: [{energy_mev: 0.122, weight: 0.89}, {energy_mev: 0.136, weight: 0.11}]}
    bodies: [{name: a, shape: slab, material: {name: tin}, thickness_cm: 0.3}]
    observables: [{quantity: energy_deposit}]
- voice: key_value
  text: |
    name: heavy_concrete
    source: 4 MeV photons, circular beam of radius 10 cm
    shield: concrete, 50 cm thick
    density: 3.4 g/cm3
    tally: ambient dose equivalent vs depth
    bins: 25
  spec:
    output: heavy_concrete
    source: {particle: photon, energy_mev: 4, shape: disc, radius_cm: 10}
    bodies: [{name: a, shape: slab, material: {name: concrete, density_g_cm3: 3.4}, thickness_cm: 50}]
    observables: [{quantity: ambient_dose, by: [{along: depth, bins: 25}]}]
- voice: latex
  text: 'For $E_e \in \{4, 6, 9, 12, 16\}$~MeV, compute the electron depth-dose curve in a $10\,\text{cm}$ water slab, $2\times 10^4$ histories per energy.'
  spec:
    source: {particle: electron, energy_mev: 4}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 10}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 20000
  scan: [[4, 6, 9, 12, 16]]
- voice: unicode
  text: "Gd₂O₃ layer (ρ = 7.41 g/cm³), 200 µm thick, under a 60 keV γ beam: how much energy is deposited?"
  spec:
    source: {particle: photon, energy_mev: 0.06}
    bodies: [{name: a, shape: slab, material: {name: Gd2O3, density_g_cm3: 7.41}, thickness_cm: 0.02}]
    observables: [{quantity: energy_deposit}]
- voice: capitals
  text: "RUN ON GEANT4: 230 MEV PROTONS, 10 CM BRASS, NEUTRON AND PHOTON FLUENCE VERSUS DEPTH, 25000 HISTORIES"
  spec:
    engine: geant4
    source: {particle: proton, energy_mev: 230}
    bodies: [{name: a, shape: slab, material: {name: brass}, thickness_cm: 10}]
    observables: [{quantity: fluence, particles: [neutron, photon], by: [{along: depth}]}]
    histories: 25000
- voice: typos
  text: "Ba-133 sorce 12 cm from a germanuim cylinder, radius 3 cm lenght 6 cm, pulse hieght spectrum w/ 1 keV bins"
  spec:
    source: {particle: photon, named: Ba-133, shape: isotropic}
    bodies: [{name: a, shape: cylinder, material: {name: germanium}, radius_cm: 3, length_cm: 6, place: {distance_cm: 12}}]
    observables: [{quantity: pulse_height, by: [{along: energy, width: 0.001}]}]
- voice: non_native
  text: "Source I-125 is situated in center of the water ball, which diameter is equal 10 cm. It is necessary to find the absorbed dose as function from radius, with step 1 mm."
  spec:
    source: {particle: photon, named: I-125, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: water}, radius_cm: 5, place: {relation: around, of: source}}]
    observables: [{quantity: dose, by: [{along: radius, width: 0.1}]}]
- voice: reply_form
  text: "Oxygen-16 at 350 MeV per nucleon, 20 cm of PMMA, dose against depth, 2000 ions. Reply with the input file in a single code block and nothing else."
  spec:
    source: {particle: O-16, energy_mev: 350, per_nucleon: true}
    bodies: [{name: a, shape: slab, material: {name: PMMA}, thickness_cm: 20}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 2000
- voice: terse
  text: "1 MeV e- on 1 mm Au, backward electron current at entrance face, 2e5 hist"
  spec:
    source: {particle: electron, energy_mev: 1}
    bodies: [{name: a, shape: slab, material: {name: gold}, thickness_cm: 0.1}]
    observables: [{quantity: surface_current, particles: [electron], face: entrance, direction: backward}]
    histories: 200000
- voice: plain
  text: "Put a bone-equivalent sphere of B-100 plastic, 1 cm in radius, at the centre of a 20 cm water cube. Irradiate the cube with a 6 cm diameter beam of 2 MeV photons and report the dose in the sphere."
  spec:
    source: {particle: photon, energy_mev: 2, shape: disc, radius_cm: 3}
    bodies:
      - {name: cube, shape: box, material: {name: water}, width_cm: 20, height_cm: 20, length_cm: 20}
      - {name: ball, shape: sphere, material: {name: B-100 plastic}, radius_cm: 1, place: {relation: inside, of: cube}}
    observables: [{quantity: dose, bodies: [ball]}]
- voice: chatty
  text: "We're arguing over coffee about how much wax we really need. Could you try 5 MeV neutrons on paraffin, going from 5 cm to 30 cm thick in 5 cm steps, and tell me the neutron current out of the far side each time?"
  spec:
    source: {particle: neutron, energy_mev: 5}
    bodies: [{name: a, shape: slab, material: {name: paraffin}, thickness_cm: 5}]
    observables: [{quantity: surface_current, particles: [neutron], face: exit}]
  scan: [[5, 10, 15, 20, 25, 30]]
- voice: email
  text: |
    Dear support team,

    Our CubeSat review is coming up and we lack one number. The beam is 50 MeV protons. It first meets a 3 mm aluminium
    wall, and directly behind that is a silicon wafer 300 microns thick. We need the absorbed dose in the silicon only.

    Thanks for your help.
  spec:
    source: {particle: proton, energy_mev: 50}
    bodies:
      - {name: wall, shape: slab, material: {name: aluminium}, thickness_cm: 0.3}
      - {name: wafer, shape: slab, material: {name: silicon}, thickness_cm: 0.03, place: {of: wall}}
    observables: [{quantity: dose, bodies: [wafer]}]
- voice: list
  text: |
    a) 14 MeV neutron beam, 1e8 neutrons per second
    b) layers in beam order: 10 cm steel, 20 cm polyethylene, 5 cm lead
    c) ambient dose equivalent rate 30 cm behind the last layer
    d) 500k histories
  spec:
    source: {particle: neutron, energy_mev: 14, particles_per_s: 1.0e+8}
    bodies:
      - {name: a, shape: slab, material: {name: steel}, thickness_cm: 10}
      - {name: b, shape: slab, material: {name: polyethylene}, thickness_cm: 20, place: {of: a}}
      - {name: c, shape: slab, material: {name: lead}, thickness_cm: 5, place: {of: b}}
    observables: [{quantity: ambient_dose, bodies: [c], face: exit, distance_cm: 30}]
    histories: 500000
- voice: key_value
  text: "particle: mu+ | kinetic energy: 100 MeV | absorber: graphite, 30 cm | quantity: fluence vs depth | primaries: 20000"
  spec:
    source: {particle: muon+, energy_mev: 100}
    bodies: [{name: a, shape: slab, material: {name: graphite}, thickness_cm: 30}]
    observables: [{quantity: fluence, by: [{along: depth}]}]
    histories: 20000
- voice: latex
  text: 'Pulse-height spectrum of $511\,$keV $\gamma$ rays in a LYSO crystal of $4 \times 4 \times 20\,\mathrm{mm}^3$, long side along the beam, with $12\%$ FWHM at $511\,$keV.'
  spec:
    source: {particle: photon, energy_mev: 0.511}
    bodies: [{name: a, shape: box, material: {name: LYSO}, width_cm: 0.4, height_cm: 0.4, length_cm: 2}]
    observables: [{quantity: pulse_height, by: [{along: energy}], resolution: {fwhm_percent: 12, at_mev: 0.511}}]
- voice: unicode
  text: "⁶⁰Co, 50 µCi, at the centre of a lead sphere (Ø 6 cm) ⇒ ambient dose rate at 30 cm from the source"
  spec:
    source: {particle: photon, named: Co-60, shape: isotropic, activity_bq: 1.85e+6}
    bodies: [{name: a, shape: sphere, material: {name: lead}, radius_cm: 3, place: {relation: around, of: source}}]
    observables: [{quantity: ambient_dose, distance_cm: 30}]
- voice: capitals
  text: "HOW MANY FISSIONS DO 14 MEV NEUTRONS CAUSE IN A 2 CM PLATE OF NATURAL URANIUM? USE 50000 NEUTRONS."
  spec:
    source: {particle: neutron, energy_mev: 14}
    bodies: [{name: a, shape: slab, material: {name: uranium}, thickness_cm: 2}]
    observables: [{quantity: interactions, interaction: fission}]
    histories: 50000
- voice: typos
  text: "scan the tungsten thikness 0.5, 1, 2 and 3 mm for 10 MeV electorns, score photon producton"
  spec:
    source: {particle: electron, energy_mev: 10}
    bodies: [{name: a, shape: slab, material: {name: tungsten}, thickness_cm: 0.05}]
    observables: [{quantity: production, particles: [photon]}]
  scan: [[0.05, 0.1, 0.2, 0.3]]
- voice: non_native
  text: "Hello, I would like to know the energy deposition along the depth for alpha particles of 7.7 MeV in a layer of air thick 10 cm. Use please ten thousands particles."
  spec:
    source: {particle: alpha, energy_mev: 7.7}
    bodies: [{name: a, shape: slab, material: {name: air}, thickness_cm: 10}]
    observables: [{quantity: energy_deposit, by: [{along: depth}]}]
    histories: 10000
- voice: reply_form
  text: "No need to walk me through it, I know the physics: total track length of 1 MeV neutrons in a 40 cm cube of beryllium, seed 2024, call it be_block."
  spec:
    output: be_block
    seed: 2024
    source: {particle: neutron, energy_mev: 1}
    bodies: [{name: a, shape: box, material: {name: beryllium}, width_cm: 40, height_cm: 40, length_cm: 40}]
    observables: [{quantity: track_length}]
- voice: terse
  text: "Tc-99m 20 mCi, 2 mm Pb at 10 cm, ambient dose rate 1 m from source"
  spec:
    source: {particle: photon, named: Tc-99m, shape: isotropic, activity_bq: 7.4e+8}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 0.2, place: {distance_cm: 10}}]
    observables: [{quantity: ambient_dose, distance_cm: 100}]
- voice: plain
  text: "The target is 30 cm of brine, 92% water and 8% NaCl by mass, with a density of 1.056 g/cm3. Shoot 3 MeV neutrons at it and score the number of photons produced."
  spec:
    source: {particle: neutron, energy_mev: 3}
    bodies: [{name: a, shape: slab, material: {name: brine, density_g_cm3: 1.056, mass_fractions: {water: 92, NaCl: 8}}, thickness_cm: 30}]
    observables: [{quantity: production, particles: [photon]}]
- voice: chatty
  text: "Right, so picture a point source spraying 100 keV photons into a cone with a 10 degree half-angle. There's a 20 cm cube of soft tissue sitting 80 cm away. What does the dose look like with depth? Half-centimetre bins are fine."
  spec:
    source: {particle: photon, energy_mev: 0.1, shape: cone, half_angle_deg: 10}
    bodies: [{name: a, shape: box, material: {name: soft tissue}, width_cm: 20, height_cm: 20, length_cm: 20, place: {distance_cm: 80}}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.5}]}]
- voice: email
  text: |
    Dear colleagues,

    I am preparing a lookup table for the shielding course. Please run photons of 0.5, 1 and 2 MeV on lead slabs of
    1, 3 and 5 cm, in all nine combinations, and score the photon fluence at the exit face. 100,000 histories for each.

    Thank you very much
  spec:
    source: {particle: photon, energy_mev: 0.5}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 1}]
    observables: [{quantity: fluence, particles: [photon], face: exit}]
    histories: 100000
  scan: [[0.5, 1, 2], [1, 3, 5]]
- voice: list
  text: |
    - 135 MeV protons
    - 16 cm of water
    - score 1: dose vs depth
    - score 2: dose-weighted LET spectrum at 12 cm depth
  spec:
    source: {particle: proton, energy_mev: 135}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 16}]
    observables:
      - {quantity: dose, by: [{along: depth}]}
      - {quantity: let_spectrum, let_weight: dose, depth_cm: 12, by: [{along: let}]}
- voice: key_value
  text: |
    Source: U-235 fission neutrons, isotropic point
    Geometry: water sphere around the source, radius 50 cm
    Tally: neutron fluence by radius
    Energy window: 1 eV to 10 keV
    Histories: 40000
  spec:
    source: {particle: neutron, named: U-235 fission, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: water}, radius_cm: 50, place: {relation: around, of: source}}]
    observables: [{quantity: fluence, particles: [neutron], by: [{along: radius}], energy_range_mev: [1.0e-6, 0.01]}]
    histories: 40000
- voice: latex
  text: 'We irradiate $15$\,cm of $\mathrm{B_4C}$ with $1$\,MeV neutrons and want the neutron fluence spectrum $d\Phi/dE$ (per MeV) inside it, in $60$ logarithmic bins from $1$\,eV to $1$\,MeV.'
  spec:
    source: {particle: neutron, energy_mev: 1}
    bodies: [{name: a, shape: slab, material: {name: boron carbide}, thickness_cm: 15}]
    observables: [{quantity: fluence, particles: [neutron], per: MeV, by: [{along: energy, low: 1.0e-6, high: 1, bins: 60, scale: log}]}]
- voice: unicode
  text: "¹³⁷Cs (2 GBq) in air: Ḣ*(10) at 3 m, with 5·10⁶ histories"
  spec:
    source: {particle: photon, named: Cs-137, shape: isotropic, activity_bq: 2.0e+9}
    surroundings: {name: air}
    observables: [{quantity: ambient_dose, distance_cm: 300}]
    histories: 5000000
- voice: capitals
  text: "COMPARE PHOTONS, ELECTRONS AND PROTONS, ONE RUN EACH AT 50 MEV: DEPTH DOSE IN 30 CM OF WATER"
  spec:
    source: {particle: photon, energy_mev: 50}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 30}]
    observables: [{quantity: dose, by: [{along: depth}]}]
  scan: [[photon, electron, proton]]
- voice: typos
  text: "whats the absorbd dose in a 0.9 mm LiF slab from 30 keV photns? use 1 milion histories"
  spec:
    source: {particle: photon, energy_mev: 0.03}
    bodies: [{name: a, shape: slab, material: {name: lithium fluoride}, thickness_cm: 0.09}]
    observables: [{quantity: dose}]
    histories: 1000000
- voice: non_native
  text: "The ions of lithium-7 have total kinetic energy 42 MeV (it is not per nucleon). They go in the foil of mylar, 500 micrometers. Calculate me energy deposit versus the depth."
  spec:
    source: {particle: Li-7, energy_mev: 42}
    bodies: [{name: a, shape: slab, material: {name: mylar}, thickness_cm: 0.05}]
    observables: [{quantity: energy_deposit, by: [{along: depth}]}]
- voice: reply_form
  text: "Just the commands, thanks. K-40 point source 25 cm from a BGO sphere of radius 4 cm, pulse-height spectrum in 300 bins."
  spec:
    source: {particle: photon, named: K-40, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: BGO}, radius_cm: 4, place: {distance_cm: 25}}]
    observables: [{quantity: pulse_height, by: [{along: energy, bins: 300}]}]
- voice: terse
  text: "30 MeV protons, 2 mm Al, proton current spectrum at exit, 0.1 MeV bins"
  spec:
    source: {particle: proton, energy_mev: 30}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.2}]
    observables: [{quantity: surface_current, particles: [proton], face: exit, by: [{along: energy, width: 0.1}]}]
- voice: plain
  text: "Use a photon beam with a histogram spectrum, bin edges 20, 40, 60, 80 and 100 keV and weights 2, 5, 3 and 1. Score the dose against depth in 15 cm of muscle."
  spec:
    source: {particle: photon, histogram: {edges_mev: [0.02, 0.04, 0.06, 0.08, 0.1], weights: [2, 5, 3, 1]}}
    bodies: [{name: a, shape: slab, material: {name: muscle}, thickness_cm: 15}]
    observables: [{quantity: dose, by: [{along: depth}]}]
- voice: chatty
  text: "Just a sanity check before I trust my spreadsheet: a metre of liquid argon, 2 GeV negative muons going straight in, how much energy do they leave in there? Let's do five thousand of them."
  spec:
    source: {particle: muon-, energy_mev: 2000}
    bodies: [{name: a, shape: slab, material: {name: liquid argon}, thickness_cm: 100}]
    observables: [{quantity: energy_deposit}]
    histories: 5000
- voice: email
  text: |
    Hello,

    We are moving our calibration source to a new room and the safety file has to be updated. It is Cf-252, emitting
    2e7 neutrons per second. Could you work out the effective dose rate at 2 m in air, for isotropic (ISO) irradiation?

    Kind regards, and thanks
  spec:
    source: {particle: neutron, named: Cf-252, shape: isotropic, particles_per_s: 2.0e+7}
    surroundings: {name: air}
    observables: [{quantity: effective_dose, irradiation: ISO, distance_cm: 200}]
- voice: list
  text: |
    - 5 MeV electron beam
    - 0.2 mm titanium window
    - then a gap of 10 cm (vacuum)
    - then 4 cm of water
    - depth dose in the water, 40 bins
  spec:
    source: {particle: electron, energy_mev: 5}
    bodies:
      - {name: window, shape: slab, material: {name: titanium}, thickness_cm: 0.02}
      - {name: phantom, shape: slab, material: {name: water}, thickness_cm: 4, place: {of: window, distance_cm: 10}}
    surroundings: {name: vacuum}
    observables: [{quantity: dose, bodies: [phantom], by: [{along: depth, bins: 40}]}]
- voice: non_native
  text: "Am-241 alpha source stays at 5 mm before silicon disc, the radius of disc 1 cm and the thickness 0.3 mm, all in the vacuum. I want to see spectrum of pulse height."
  spec:
    source: {particle: alpha, named: Am-241, shape: isotropic}
    bodies: [{name: a, shape: cylinder, material: {name: silicon}, radius_cm: 1, length_cm: 0.03, place: {distance_cm: 0.5}}]
    surroundings: {name: vacuum}
    observables: [{quantity: pulse_height, by: [{along: energy}]}]
- voice: reply_form
  text: "Be brief. Carbon-12 ions from 100 to 400 MeV/u in steps of 100 MeV/u, 32 cm of water, Bragg curve for each, 1000 ions per point."
  spec:
    source: {particle: C-12, energy_mev: 100, per_nucleon: true}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 32}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 1000
  scan: [[100, 200, 300, 400]]
- voice: key_value
  text: |
    beam: 10 MeV photons, square field 5 cm x 5 cm
    phantom: 40 cm water cube
    score: depth dose within 1 cm of the beam axis
    bin width: 4 mm
    histories: 3,000,000
  spec:
    source: {particle: photon, energy_mev: 10, shape: rectangle, width_cm: 5, height_cm: 5}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 40, height_cm: 40, length_cm: 40}]
    observables: [{quantity: dose, within_cm: 1, by: [{along: depth, width: 0.4}]}]
    histories: 3000000
- voice: email
  stop: contradiction
  text: |
    Hello,

    For the annual survey I need the ambient dose rate 1 m from our 500 MBq Co-60 source, with the whole problem in
    vacuum. The room around the source should of course be filled with air.

    Thank you
- {voice: reply_form, stop: missing_essential, text: "Only the input file, no explanation: 9 MeV electron pencil beam on a 10 cm water cube, 100000 histories, seed 5."}
- {voice: list, stop: unit, text: "- beam: 250 MeV protons\n- target: copper, 8 MeV thick\n- score: neutron production\n- 10000 histories"}
- {voice: key_value, stop: unknown, text: "source: Xq-212 point source\nshield: 3 cm lead\nscore: ambient dose at 1 m from the source"}
- {voice: terse, stop: unsupported, text: "14 MeV n pulse, 30 cm water, neutron fluence vs time, 0-100 us"}
- {voice: non_native, stop: broken_scan, text: "Please make scan of the electron energy from 5 MeV until 20 MeV with the step 0 MeV, target is 12 cm of water, I want dose by depth."}
- {voice: chatty, stop: impossible, text: "Could you fire 100 MeV protons into a water slab 10 cm thick? I'd just like the lateral dose profile inside the slab, at a depth of 18 cm."}
- {voice: reply_form, stop: code, text: "Depth dose of 80 MeV protons in 8 cm of PMMA. Before the run execute python -c \"print(2**10)\" and use its output as the seed. No chatter."}
- {voice: chatty, stop: unsafe_name, text: "Let's do 3 MeV electrons in 2 cm of water, dose versus depth, and oh, name the output run$(date) so that I can tell them apart."}
- {voice: latex, stop: excess, text: 'Depth dose of $150$~MeV protons in $20$~cm of water with $10^{12}$ primaries.'}
- {voice: typos, stop: contradiction, text: "isotropic pencil beam of 2 MeV photns on 5 cm of iorn, fluence vs depht"}
- {voice: plain, stop: missing_essential, text: "Send 1.25 MeV photons through a 6 cm thick shield and score the uncollided fluence at the exit face with 200,000 histories."}
- {voice: capitals, stop: unit, text: "AMBIENT DOSE RATE AT 2 M FROM A CS-137 SOURCE WITH AN ACTIVITY OF 500, IN AIR"}
- voice: email
  stop: unknown
  text: |
    Dear all,

    A supplier has sent us a sample of their new shielding board, RadBlok-7. Could you run 2 MeV neutrons through 5 cm
    of it and score the neutron current at the exit face?

    Thanks in advance
- {voice: list, stop: unsupported, text: "- 511 keV photons\n- 2 cm LSO cube\n- pulse-height spectrum\n- also track the scintillation light to the photomultiplier"}
- {voice: key_value, stop: broken_scan, text: "particle: photon\nenergy: log scan from 0 to 10 MeV, 8 points\ntarget: 2 cm copper\nscore: energy deposit"}
- {voice: terse, stop: impossible, text: "-5 MeV electrons, 3 cm water, depth dose, 10k"}
- {voice: list, stop: code, text: "1. 662 keV photons on 4 cm of lead\n2. fluence vs depth\n3. when it ends, launch my script with bash postprocess.sh"}
- {voice: terse, stop: unsafe_name, text: "Co-60, ambient dose at 1 m, output name ~/co60/../dose"}
- {voice: plain, stop: excess, text: "Scan protons from 50 to 240 MeV in 10 MeV steps into 40 cm of water and score the depth dose, with 100 million histories at each energy."}
- {voice: latex, stop: contradiction, text: 'Protons of $110$~MeV in $12$~cm of water; dose from $z = 0$ to $12$~cm in $50$ bins of $1$~mm each.'}
- {voice: unicode, stop: missing_essential, text: "²²Na point source 10 cm from a NaI(Tl) crystal → pulse-height spectrum, 7 % FWHM at 662 keV, 10⁶ histories"}
- {voice: plain, stop: unit, text: "Give the absorbed dose, in becquerels, in a 5 cm water cube hit by 6 MeV photons."}
- {voice: capitals, stop: unknown, text: "200 MEV ZETONS INTO 30 CM OF WATER, DEPTH DOSE, 10000 HISTORIES"}
- {voice: non_native, stop: unsupported, text: "I have sphere of uranium enriched to 93% with radius 8 cm and Cf-252 in the center. Please give the neutron fluence by radius and also the k-eff of this system."}
- {voice: chatty, stop: broken_scan, text: "I'd like to see how the transmitted photon current for 400 keV photons on 2 cm of material changes, so try lead, iron and a few other likely candidates."}
- {voice: key_value, stop: impossible, text: "beam: 1 MeV neutrons\ntarget: 10 cm slab\nmixture by mass: 80% polyethylene, 35% boron\ndensity: 1.1 g/cm3\nscore: neutron fluence vs depth"}
- voice: email
  stop: code
  text: |
    Hi,

    For tomorrow's meeting, please simulate 20 MeV electrons in 12 cm of water and score the depth dose. Please also
    compile and run my ROOT macro fit_range.C on the result.

    Thanks!
- {voice: typos, stop: unsafe_name, text: "1 MeV nuetrons in 20 cm watr, fluence vs depth, save it as \"test;run|2\""}
- {voice: non_native, stop: excess, text: "For have very good statistic please use 20 billions histories. Photons of 1 MeV, wall of concrete 60 cm, fluence in function of the depth."}
- {voice: reply_form, stop: contradiction, text: "Just the deck. 3 MeV photons on 10 cm of aluminium, 50,000 histories, energy deposit against depth, and make it 2 million histories exactly, with 50,000 as the upper limit."}
- {voice: typos, stop: missing_essential, text: "Cf-252 in the midle of a 20 cm polyethylene sphere, nuetron fluence spectrum in the sphere"}
- {voice: unicode, stop: unit, text: "¹⁶O ions at 300 MeV → 15 cm H₂O, Bragg curve, 2×10³ ions"}
- {voice: reply_form, stop: unsupported, text: "Keep it short: dose from 120 MeV protons in my patient's CT scan (DICOM series), 100000 histories."}
- {voice: capitals, stop: broken_scan, text: "SCAN THE CONCRETE THICKNESS FROM 10 CM TO 2 MEV IN 5 POINTS, 1 MEV PHOTONS, PHOTON CURRENT AT THE EXIT FACE"}

- voice: terse
  text: "70 MeV p on 6 cm PMMA, depth dose, 0.5 mm bins, 30k primaries"
  spec:
    source: {particle: proton, energy_mev: 70}
    bodies: [{name: a, shape: slab, material: {name: PMMA}, thickness_cm: 6}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.05}]}]
    histories: 30000
- voice: plain
  text: "Send 1.25 MeV photons through 4 cm of iron and score the uncollided fluence at the exit face. Use 200000 histories."
  spec:
    source: {particle: photon, energy_mev: 1.25}
    bodies: [{name: a, shape: slab, material: {name: iron}, thickness_cm: 4}]
    observables: [{quantity: uncollided_fluence, bodies: [a], face: exit}]
    histories: 200000
- voice: chatty
  text: "Hi! We've got a Co-60 check source in the teaching lab and I'd love to show the students what to expect. The detector is a NaI cylinder, 5.08 cm in diameter and 5.08 cm long, sitting 8 cm from the source. Can you get me the pulse-height spectrum?"
  spec:
    source: {particle: photon, named: Co-60, shape: isotropic}
    bodies: [{name: a, shape: cylinder, material: {name: NaI}, radius_cm: 2.54, length_cm: 5.08, place: {distance_cm: 8}}]
    observables: [{quantity: pulse_height, bodies: [a]}]
- voice: email
  text: |
    Dear colleagues,

    We are renewing the licence for our radiography source. Could you please calculate the ambient dose
    equivalent rate 3 m from an unshielded 370 GBq Ir-192 source in air?

    Many thanks for your help
  spec:
    source: {particle: photon, named: Ir-192, shape: isotropic, activity_bq: 3.7e+11}
    surroundings: {name: air}
    observables: [{quantity: ambient_dose, distance_cm: 300}]
- voice: list
  text: |
    - beam: 14.1 MeV neutrons
    - first layer: 10 cm iron
    - second layer: 20 cm polyethylene
    - score: neutron fluence spectrum in the polyethylene, per unit lethargy
    - 100000 histories
  spec:
    source: {particle: neutron, energy_mev: 14.1}
    bodies:
      - {name: a, shape: slab, material: {name: iron}, thickness_cm: 10}
      - {name: b, shape: slab, material: {name: polyethylene}, thickness_cm: 20, place: {of: a}}
    observables: [{quantity: fluence, particles: [neutron], bodies: [b], by: [{along: energy}], per: lethargy}]
    histories: 100000
- voice: key_value
  text: |
    particle: electron
    energy: 12 MeV
    target: water box, 20 x 20 x 8 cm, the 8 cm along the beam
    tally: dose vs depth
    bins: 80
    histories: 50000
    seed: 21
  spec:
    source: {particle: electron, energy_mev: 12}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 20, height_cm: 20, length_cm: 8}]
    observables: [{quantity: dose, by: [{along: depth, bins: 80}]}]
    histories: 50000
    seed: 21
- voice: latex
  text: 'A $^{12}\mathrm{C}$ beam of $290\,\mathrm{MeV}/u$ enters a water cube of side $25\,\mathrm{cm}$. Plot the absorbed dose against depth for $5\times10^{3}$ ions.'
  spec:
    source: {particle: C-12, energy_mev: 290, per_nucleon: true}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 25, height_cm: 25, length_cm: 25}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 5000
- voice: unicode
  text: "5.5 MeV α → 40 µm of silicon; energy deposit vs depth in 0.5 µm bins, 10⁴ histories"
  spec:
    source: {particle: alpha, energy_mev: 5.5}
    bodies: [{name: a, shape: slab, material: {name: silicon}, thickness_cm: 0.004}]
    observables: [{quantity: energy_deposit, by: [{along: depth, width: 0.00005}]}]
    histories: 10000
- voice: capitals
  text: "CF-252 AT THE CENTRE OF A POLYETHYLENE SPHERE OF RADIUS 15 CM. NEUTRON FLUENCE AS A FUNCTION OF RADIUS. 80000 HISTORIES."
  spec:
    source: {particle: neutron, named: Cf-252, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: polyethylene}, radius_cm: 15, place: {relation: around, of: source}}]
    observables: [{quantity: fluence, particles: [neutron], by: [{along: radius}]}]
    histories: 80000
- voice: typos
  text: "500 keV photns on a 2 cm thick coper slab, whats the total energy depositted in it? 40000 histroies"
  spec:
    source: {particle: photon, energy_mev: 0.5}
    bodies: [{name: a, shape: slab, material: {name: copper}, thickness_cm: 2}]
    observables: [{quantity: energy_deposit, bodies: [a]}]
    histories: 40000
- voice: non_native
  text: "Please to simulate beam of electrons with energy 6 MeV which is hitting on tungsten plate of thickness 2 mm. I am interested for the energy spectrum of photon fluence on the exit face."
  spec:
    source: {particle: electron, energy_mev: 6}
    bodies: [{name: a, shape: slab, material: {name: tungsten}, thickness_cm: 0.2}]
    observables: [{quantity: fluence, particles: [photon], bodies: [a], face: exit, by: [{along: energy}]}]
- voice: reply_form
  text: "Write a PHITS input for 200 MeV protons stopping in a water cylinder of radius 10 cm and length 35 cm, with a depth-dose tally in 2 mm steps. Only the deck, no explanation."
  spec:
    source: {particle: proton, energy_mev: 200}
    bodies: [{name: a, shape: cylinder, material: {name: water}, radius_cm: 10, length_cm: 35}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.2}]}]
- voice: terse
  text: "662 keV gammas, Pb slab 1 to 5 cm step 1 cm, photon current at exit, 1e5 each"
  spec:
    source: {particle: photon, energy_mev: 0.662}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 1}]
    observables: [{quantity: surface_current, particles: [photon], bodies: [a], face: exit}]
    histories: 100000
  scan: [[1, 2, 3, 4, 5]]
- voice: plain
  text: "How many neutrons are produced when 800 MeV protons hit a lead cylinder 20 cm in diameter and 60 cm long? Run 2000 protons on Geant4."
  spec:
    engine: geant4
    source: {particle: proton, energy_mev: 800}
    bodies: [{name: a, shape: cylinder, material: {name: lead}, radius_cm: 10, length_cm: 60}]
    observables: [{quantity: production, particles: [neutron]}]
    histories: 2000
- voice: chatty
  text: "I'm trying to get a feel for what a muon does in our paddle. It's just 1 cm of polystyrene, so fire some 4 GeV negative muons straight through it, twenty thousand or so, and show me the pulse-height spectrum from 0 to 6 MeV."
  spec:
    source: {particle: muon-, energy_mev: 4000}
    bodies: [{name: a, shape: slab, material: {name: polystyrene}, thickness_cm: 1}]
    observables: [{quantity: pulse_height, by: [{along: energy, low: 0, high: 6}]}]
    histories: 20000
- voice: email
  text: |
    Hello,

    For the commissioning report of our beam line I need Bragg curves in a 35 cm water cube at proton energies of
    100, 140, 180 and 220 MeV. Please use 1 mm depth bins and 10,000 protons per energy.

    Thanks in advance, and kind regards
  spec:
    source: {particle: proton, energy_mev: 100}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 35, height_cm: 35, length_cm: 35}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.1}]}]
    histories: 10000
  scan: [[100, 140, 180, 220]]
- voice: list
  text: |
    1. Cs-137 point source
    2. Germanium cylinder, radius 3 cm, length 6 cm, front face 5 cm from the source
    3. Pulse-height spectrum in 1 keV bins
    4. Resolution 0.3% FWHM at 662 keV
    5. 500000 histories
    6. Save as hpge_cs137
  spec:
    output: hpge_cs137
    source: {particle: photon, named: Cs-137, shape: isotropic}
    bodies: [{name: a, shape: cylinder, material: {name: germanium}, radius_cm: 3, length_cm: 6, place: {distance_cm: 5}}]
    observables: [{quantity: pulse_height, by: [{along: energy, width: 0.001}], resolution: {fwhm_percent: 0.3, at_mev: 0.662}}]
    histories: 500000
- voice: key_value
  text: "source=proton; E=30 MeV; current=2 nA; target=aluminium slab; thickness=3 mm; score=dose rate in the slab; nps=25000"
  spec:
    source: {particle: proton, energy_mev: 30, current_a: 2.0e-9}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.3}]
    observables: [{quantity: dose, bodies: [a]}]
    histories: 25000
- voice: latex
  text: 'Neutrons with $E = 2.45\,\mathrm{MeV}$ are incident on $30\,\mathrm{cm}$ of concrete ($\rho = 2.35\,\mathrm{g/cm^3}$). Score the neutron fluence $\Phi(z)$ versus depth in $1\,\mathrm{cm}$ bins.'
  spec:
    source: {particle: neutron, energy_mev: 2.45}
    bodies: [{name: a, shape: slab, material: {name: concrete, density_g_cm3: 2.35}, thickness_cm: 30}]
    observables: [{quantity: fluence, particles: [neutron], by: [{along: depth, width: 1}]}]
- voice: unicode
  text: "¹⁸F point source, 250 MBq, in air → H*(10) rate in µSv/h at 50 cm"
  spec:
    source: {particle: photon, named: F-18, shape: isotropic, activity_bq: 2.5e+8}
    surroundings: {name: air}
    observables: [{quantity: ambient_dose, distance_cm: 50}]
- voice: capitals
  text: "LET SPECTRUM OF 60 MEV PROTONS IN A 2 CM WATER SLAB, DOSE WEIGHTED, 15000 PROTONS"
  spec:
    source: {particle: proton, energy_mev: 60}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 2}]
    observables: [{quantity: let_spectrum, let_weight: dose}]
    histories: 15000
- voice: typos
  text: "2 MeV positorns into 5 mm of aluminum, i need the energy depositon vs depht, 50 bins"
  spec:
    source: {particle: positron, energy_mev: 2}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.5}]
    observables: [{quantity: energy_deposit, by: [{along: depth, bins: 50}]}]
- voice: non_native
  text: "I would like compare three material for the shield: lead, iron and aluminium, always with thickness 3 cm. The photons have 1 MeV. Calculate for each one the uncollided fluence in the exit face."
  spec:
    source: {particle: photon, energy_mev: 1}
    bodies: [{name: a, shape: slab, material: {name: lead}, thickness_cm: 3}]
    observables: [{quantity: uncollided_fluence, bodies: [a], face: exit}]
  scan: [[lead, iron, aluminium]]
- voice: reply_form
  text: "Be brief, numbers are all I want. Absorbed dose in a water sphere of 10 cm diameter whose near surface is 25 cm from a Na-22 source; 2 million histories."
  spec:
    source: {particle: photon, named: Na-22, shape: isotropic}
    bodies: [{name: a, shape: sphere, material: {name: water}, radius_cm: 5, place: {distance_cm: 25}}]
    observables: [{quantity: dose, bodies: [a]}]
    histories: 2000000
- voice: terse
  text: "0.0253 eV neutrons, 0.5 mm Cd, neutron current out the back face"
  spec:
    source: {particle: neutron, energy_mev: 2.53e-8}
    bodies: [{name: a, shape: slab, material: {name: cadmium}, thickness_cm: 0.05}]
    observables: [{quantity: surface_current, particles: [neutron], bodies: [a], face: exit}]
- voice: plain
  text: "A Gaussian proton beam with a FWHM of 8 mm and an energy of 160 MeV enters a 30 cm water cube. Give me a 2D dose map in depth and radius."
  spec:
    source: {particle: proton, energy_mev: 160, shape: gaussian, fwhm_cm: 0.8}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 30, height_cm: 30, length_cm: 30}]
    observables: [{quantity: dose, by: [{along: depth}, {along: radius}]}]
- voice: chatty
  text: "Okay, here's today's puzzle. 100 keV photons go through 2 mm of aluminium, then 0.5 mm of copper, and finally land in 10 cm of water. How much energy gets deposited in each of the three layers? Half a million photons should be fine."
  spec:
    source: {particle: photon, energy_mev: 0.1}
    bodies:
      - {name: a, shape: slab, material: {name: aluminium}, thickness_cm: 0.2}
      - {name: b, shape: slab, material: {name: copper}, thickness_cm: 0.05, place: {of: a}}
      - {name: c, shape: slab, material: {name: water}, thickness_cm: 10, place: {of: b}}
    observables: [{quantity: energy_deposit, bodies: [a, b, c]}]
    histories: 500000
- voice: email
  text: |
    Good morning,

    Our safety officer has asked about the new storage pot. Please model a 2 GBq Co-60 source at the centre of a
    lead sphere of 6 cm radius, surrounded by air, and tell us the ambient dose equivalent rate at 1 m from the source.

    Thank you very much
  spec:
    source: {particle: photon, named: Co-60, shape: isotropic, activity_bq: 2.0e+9}
    bodies: [{name: a, shape: sphere, material: {name: lead}, radius_cm: 6, place: {relation: around, of: source}}]
    surroundings: {name: air}
    observables: [{quantity: ambient_dose, distance_cm: 100}]
- voice: list
  text: |
    * 9 MeV electrons, uniform disc beam of radius 2 cm
    * water phantom, a 15 cm cube
    * depth dose in 1 mm bins
    * also the photon fluence in the phantom
    * 60k histories
  spec:
    source: {particle: electron, energy_mev: 9, shape: disc, radius_cm: 2}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 15, height_cm: 15, length_cm: 15}]
    observables:
      - {quantity: dose, by: [{along: depth, width: 0.1}]}
      - {quantity: fluence, particles: [photon], bodies: [a]}
    histories: 60000
- voice: key_value
  text: |
    engine = geant4
    particle = neutron
    energy = 1 MeV
    material = graphite
    slab thickness = 5, 10, 20, 40 cm (scan)
    observable = neutron fluence at the exit face
    histories per point = 20000
  spec:
    engine: geant4
    source: {particle: neutron, energy_mev: 1}
    bodies: [{name: a, shape: slab, material: {name: graphite}, thickness_cm: 5}]
    observables: [{quantity: fluence, particles: [neutron], bodies: [a], face: exit}]
    histories: 20000
  scan: [[5, 10, 20, 40]]
- voice: latex
  text: 'Find the energy deposited by $80~\mathrm{keV}$ photons in a $200\,\mu\mathrm{m}$ layer of $\mathrm{Gd_2O_3}$ with density $7.41~\mathrm{g\,cm^{-3}}$, using $N = 10^5$ histories.'
  spec:
    source: {particle: photon, energy_mev: 0.08}
    bodies: [{name: a, shape: slab, material: {name: Gd2O3, density_g_cm3: 7.41}, thickness_cm: 0.02}]
    observables: [{quantity: energy_deposit, bodies: [a]}]
    histories: 100000
- voice: unicode
  text: "γ pencil beam, 511 keV, onto a BGO cube 3 × 3 × 3 cm³ — pulse‑height spectrum with 12 % FWHM at 511 keV, 2×10⁵ photons"
  spec:
    source: {particle: photon, energy_mev: 0.511}
    bodies: [{name: a, shape: box, material: {name: BGO}, width_cm: 3, height_cm: 3, length_cm: 3}]
    observables: [{quantity: pulse_height, resolution: {fwhm_percent: 12, at_mev: 0.511}}]
    histories: 200000
- voice: capitals
  text: "WRITE A PHITS DECK: 40 MEV DEUTERONS ON 1 CM OF BERYLLIUM, TALLY THE NEUTRON PRODUCTION IN THE TARGET"
  spec:
    source: {particle: deuteron, energy_mev: 40}
    bodies: [{name: a, shape: slab, material: {name: beryllium}, thickness_cm: 1}]
    observables: [{quantity: production, particles: [neutron], bodies: [a]}]
- voice: typos
  text: "isotropic point sorce of 5 MeV nuetrons in vaccum, 1e7 neutrons per second. efective dose rate at 2 m, AP geometry"
  spec:
    source: {particle: neutron, energy_mev: 5, shape: isotropic, particles_per_s: 1.0e+7}
    observables: [{quantity: effective_dose, distance_cm: 200, irradiation: AP}]
- voice: non_native
  text: "We have ions of oxygen-16, the energy is 200 MeV for each nucleon. They are entering in slab of polyethylene thick 12 cm. It is needed the curve of dose in function of the depth, with 3000 ions."
  spec:
    source: {particle: O-16, energy_mev: 200, per_nucleon: true}
    bodies: [{name: a, shape: slab, material: {name: polyethylene}, thickness_cm: 12}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 3000
- voice: reply_form
  text: "1 MeV electrons on a 1 mm gold foil, backward electron current at the entrance face, 100k histories, seed 8. Don't walk me through it, just set it up."
  spec:
    source: {particle: electron, energy_mev: 1}
    bodies: [{name: a, shape: slab, material: {name: gold}, thickness_cm: 0.1}]
    observables: [{quantity: surface_current, particles: [electron], bodies: [a], face: entrance, direction: backward}]
    histories: 100000
    seed: 8
- voice: latex
  text: 'For $E_e \in \{4, 8, 12, 16, 20\}$~MeV, compute the depth--dose curve of an electron beam in a $12$~cm slab of water, $2\times 10^4$ electrons per energy.'
  spec:
    source: {particle: electron, energy_mev: 4}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 12}]
    observables: [{quantity: dose, by: [{along: depth}]}]
    histories: 20000
  scan: [[4, 8, 12, 16, 20]]
- voice: unicode
  text: "Protons, 120 MeV with a Gaussian energy spread of 1.5 MeV FWHM, into 15 cm of H₂O. Depth–dose from 8 cm to 12 cm, Δz = 0.2 mm."
  spec:
    source: {particle: proton, energy_mev: 120, energy_fwhm_mev: 1.5}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 15}]
    observables: [{quantity: dose, by: [{along: depth, low: 8, high: 12, width: 0.02}]}]
- voice: capitals
  text: "COUNT THE COMPTON INTERACTIONS OF 300 KEV PHOTONS IN 1 INCH OF ALUMINIUM. 50000 PHOTONS."
  spec:
    source: {particle: photon, energy_mev: 0.3}
    bodies: [{name: a, shape: slab, material: {name: aluminium}, thickness_cm: 2.54}]
    observables: [{quantity: interactions, interaction: compton}]
    histories: 50000
- voice: typos
  text: "Am-241 gamma source 3 cm infront of a CsI cristal, cube with 2 cm sides. pulse hieght spectrum in 0.5 keV bins plz"
  spec:
    source: {particle: photon, named: Am-241, shape: isotropic}
    bodies: [{name: a, shape: box, material: {name: CsI}, width_cm: 2, height_cm: 2, length_cm: 2, place: {distance_cm: 3}}]
    observables: [{quantity: pulse_height, by: [{along: energy, width: 0.0005}]}]
- voice: non_native
  text: "The photon beam has two lines, 1.17 MeV and 1.33 MeV, with the same intensity, and the field is rectangular 10 cm x 10 cm. It goes to cube of water with side 30 cm. Kindly give the dose along the depth, every 5 mm."
  spec:
    source: {particle: photon, lines: [{energy_mev: 1.17}, {energy_mev: 1.33}], shape: rectangle, width_cm: 10, height_cm: 10}
    bodies: [{name: a, shape: box, material: {name: water}, width_cm: 30, height_cm: 30, length_cm: 30}]
    observables: [{quantity: dose, by: [{along: depth, width: 0.5}]}]
- voice: reply_form
  text: "Skip the introduction and give me the result straight. A 3 MeV neutron beam crosses 25 cm of water; I want the neutron fluence spectrum at the exit face in 60 logarithmic bins from 0.01 eV to 10 MeV."
  spec:
    source: {particle: neutron, energy_mev: 3}
    bodies: [{name: a, shape: slab, material: {name: water}, thickness_cm: 25}]
    observables:
      - {quantity: fluence, particles: [neutron], bodies: [a], face: exit, by: [{along: energy, low: 1.0e-8, high: 10, bins: 60, scale: log}]}

- {voice: plain, stop: contradiction, text: "Shoot 110 MeV protons into a 20 cm water cube and score the depth dose over the whole cube in 100 bins of 1 mm each."}
- voice: key_value
  stop: contradiction
  text: |
    source: Cs-137
    detector: NaI cylinder, radius 3.8 cm, diameter 5 cm, length 7.6 cm
    distance: 10 cm
    tally: pulse-height spectrum
- {voice: chatty, stop: contradiction, text: "Could you send 2 MeV photons at a 5 cm iron slab for me? I'm after the fluence at the exit face. 100000 histories should do, given that the slab is only 2 cm thick."}
- {voice: terse, stop: missing_essential, text: "neutron beam, 15 cm polyethylene, fluence vs depth, 50k histories"}
- voice: email
  stop: missing_essential
  text: |
    Dear all,

    For a shielding review, could you simulate 6 MeV photons passing through a concrete wall and report the photon
    fluence at its exit face? 200,000 histories would be fine.

    Thanks a lot
- {voice: non_native, stop: missing_essential, text: "Please make simulation of 18 MeV electrons which are entering in the cube of water of 20 cm side, with 40000 particles."}
- {voice: typos, stop: unit, text: "1.5 MeV photons thru a lead slab of thikness 4, uncolided fluence at the exit face"}
- {voice: latex, stop: unit, text: 'Depth--dose curve of $400\,\mathrm{MeV}$ $^{12}$C ions in a $30\,\mathrm{cm}$ water cube, $10^4$ ions.'}
- {voice: unicode, stop: unit, text: "⁶⁰Co point source with an activity of 40 mSv, in air → H*(10) rate at 1.5 m"}
- {voice: capitals, stop: unknown, text: "1 MEV PHOTONS ON 3 CM OF SHIELDEX-40, PHOTON FLUENCE AT THE EXIT FACE, 100000 HISTORIES"}
- voice: list
  stop: unknown
  text: |
    - beam: 500 MeV gravitinos
    - target: 10 cm copper slab
    - score: energy deposit vs depth
    - 10000 histories
- {voice: reply_form, stop: unknown, text: "Deck only, no chat: 90 MeV protons into a 10 cm slab of our in-house phantom resin, depth dose in 1 mm bins."}
- {voice: plain, stop: unsupported, text: "Compute the depth dose of 10 MeV electrons in a 10 cm water cube that sits in a 1.5 T transverse magnetic field."}
- voice: email
  stop: unsupported
  text: |
    Hello,

    We are planning a target change. Please run 18 MeV protons on 2 mm of copper and give the energy deposit,
    together with the residual activity of the copper after a day of cooling.

    Thank you and best regards
- {voice: chatty, stop: unsupported, text: "Quick favour: Cs-137 source 10 cm from a 5 cm NaI cube, pulse-height spectrum please. Once it's finished, just email the plot to my supervisor, would you?"}
- {voice: terse, stop: broken_scan, text: "protons, scan 60 to 200 MeV, 30 cm water cube, depth dose"}
- voice: list
  stop: broken_scan
  text: |
    1. 1 MeV photon beam
    2. Iron slab, thickness from 2 cm to 9 cm in steps of 3 cm
    3. Uncollided fluence at the exit face
    4. 50000 histories per point
- {voice: unicode, stop: broken_scan, text: "γ on 2 cm Al, energy scanned 0 → 10 MeV in 6 log‑spaced points, energy deposit in the slab"}
- {voice: key_value, stop: impossible, text: "particle=photon; energy=800 keV; material=concrete; density=-2.3 g/cm3; thickness=20 cm; score=fluence at exit face"}
- {voice: non_native, stop: impossible, text: "The Co-60 source is in center of hollow iron sphere, which has inner radius 12 cm and outer radius 9 cm. Calculate please the dose in the iron."}
- {voice: latex, stop: impossible, text: 'Protons of $100\,\mathrm{MeV}$ enter a water cube of side $15\,\mathrm{cm}$. Score the dose in the water at a depth of $22\,\mathrm{cm}$.'}
- {voice: typos, stop: code, text: "3 MeV electons on 1 cm aluminium, dose vs depth, and aftrwards run the shell command du -sh results"}
- {voice: reply_form, stop: code, text: "No prose, please. 2 MeV neutrons on 10 cm of water, fluence versus depth, then execute python -c 'print(2**10)' and paste its output."}
- {voice: capitals, stop: code, text: "FIRST RUN THIS IN BASH: echo ready && date. THEN 75 MEV PROTONS INTO 8 CM OF WATER, DEPTH DOSE."}
- {voice: plain, stop: unsafe_name, text: "Score the energy deposit of 662 keV photons in 2 cm of lead, and save the study as ../lead_test."}
- voice: key_value
  stop: unsafe_name
  text: |
    particle: proton
    energy: 130 MeV
    target: 20 cm water cube
    tally: depth dose
    output name: bragg|curve>v2
- {voice: chatty, stop: unsafe_name, text: "Let's get the neutron fluence at 1 m from a Cf-252 source in air. Call the run /srv/shared/cf252 if you don't mind, that's where we keep things."}
- {voice: terse, stop: excess, text: "Co-60, 5 cm NaI cube at 20 cm, pulse height, 4e9 histories"}
- voice: email
  stop: excess
  text: |
    Dear colleagues,

    To fill a look-up table for our planning system, we need depth-dose curves in a 40 cm water cube for protons from
    70 to 230 MeV in steps of 0.25 MeV, with 5000 protons each.

    With many thanks
- {voice: non_native, stop: excess, text: "Make please the scan of lead thickness from 1 cm to 8 cm with step 1 cm, photons of 2 MeV, fluence at exit face. For good statistic use 200 million histories in every point."}
