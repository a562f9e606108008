# What `deckwright doctor --deep --engine ENGINE` runs. No expected value comes from a run of either engine.
#   request or spec   the study; it gets `seed: 1` and the engine
#   figure            its column in summary.csv (default: value)
#   expected, within  the value and the tolerance, in the figure's unit; `percent` is a relative tolerance
#   basis             where the expected value comes from
problems:
  protons:
    request: 150 MeV proton pencil beam into a 30 cm water cube. Depth-dose curve in 1 mm bins, 20,000 protons.
    figure: distal_80_cm
    expected: 15.77
    within: 0.1
    basis: CSDA range in NIST PSTAR
  lead:
    request: >-
      662 keV photon pencil beam on a 5 cm lead slab. Uncollided fluence versus depth in 2 mm bins, 100,000 photons.
    figure: attenuation_per_cm
    expected: 1.25
    percent: 2
    basis: NIST XCOM, with coherent scattering
  electrons:
    request: >-
      10 MeV electron pencil beam into a 20 cm water cube. Depth-dose curve in 1 mm bins, 30,000 electrons.
    figure: practical_range_cm
    expected: 4.90
    percent: 2
    basis: the range-energy relation of ICRU Report 35
  scintillator:
    request: >-
      Cs-137 point source 5 cm from a 3x3 inch NaI detector. Pulse-height spectrum in 2 keV bins, 100,000 photons.
    figure: photopeak_mev
    expected: 0.662
    within: 0.002
    basis: the gamma line of Cs-137
  dose_rate:
    request: Ambient dose rate at 1 m from a 1 GBq Cs-137 point source in air, 100,000 photons.
    figure: dose_rate
    expected: 92
    percent: 5
    basis: the ambient dose rate constant of Cs-137
  neutrons:
    request: >-
      U-235 fission neutron point source at the centre of a water sphere of radius 60 cm.
      Neutron fluence between 1 eV and 2 eV versus radius in 1 cm bins, 20,000 neutrons.
    figure: neutron_age_cm2
    expected: 26.5
    percent: 6
    basis: the measured age to the indium resonance at 1.46 eV

# One deck for each observable, so simple that the answer can be worked out by hand.
observables:
  fluence:
    spec:
      source: &point {particle: photon, energy_mev: 1, shape: isotropic}
      observables: [{quantity: fluence, distance_cm: 10}]
    expected: 7.958e-4
    percent: 1
    basis: 1 / (4π r²)
  track_length:
    spec:
      source: {particle: photon, energy_mev: 1}
      bodies: [{name: gap, shape: slab, thickness_cm: 7, material: {name: air}}]
      observables: [{quantity: track_length, particles: [photon]}]
    expected: 7
    percent: 1
    basis: the thickness of the air
  uncollided_fluence:
    spec:
      histories: 50000
      source: {particle: photon, energy_mev: 1}
      bodies: [{name: tank, shape: slab, thickness_cm: 20, material: {name: water}}]
      observables: [{quantity: uncollided_fluence, by: [{along: depth, bins: 20}]}]
    figure: attenuation_per_cm
    expected: 0.0707
    percent: 2
    basis: NIST XCOM
  surface_current:
    spec:
      source: &cone {particle: photon, energy_mev: 1, shape: cone, half_angle_deg: 60}
      bodies: &screen [{name: screen, shape: slab, thickness_cm: 1, width_cm: 20, height_cm: 20, material: {name: air}}]
      observables: [{quantity: surface_current, particles: [photon], face: exit, density: false}]
    expected: 1
    percent: 1
    basis: every photon crosses once
  surface_flux:
    spec:
      source: *cone
      bodies: *screen
      observables: [{quantity: surface_flux, particles: [photon], face: exit}]
    expected: 3.466e-3
    percent: 1
    basis: the mean of 1/cos θ over the cone, 2 ln 2, on 400 cm²
  energy_deposit:
    spec:
      histories: 1000
      source: &alpha {particle: alpha, energy_mev: 5}
      bodies: &diode [{name: diode, shape: slab, thickness_cm: 0.03, material: {name: silicon}}]
      observables: [{quantity: energy_deposit, density: false}]
    expected: 5
    percent: 1
    basis: the alpha particles stop
  dose:
    spec:
      histories: 1000
      source: {particle: proton, energy_mev: 20}
      bodies: [{name: cube, shape: box, width_cm: 1, height_cm: 1, length_cm: 1, material: {name: water}}]
      observables: [{quantity: dose}]
    expected: 3.204e-9
    percent: 1
    basis: 20 MeV in 1 g
  ambient_dose:
    spec:
      source: *point
      observables: [{quantity: ambient_dose, distance_cm: 10}]
    expected: 4.138e-3
    percent: 2
    basis: 5.20 pSv cm² (ICRP 74) times 1 / (4π r²)
  effective_dose:
    spec:
      source: *point
      observables: [{quantity: effective_dose, distance_cm: 10, irradiation: AP}]
    expected: 3.573e-3
    percent: 2
    basis: 4.49 pSv cm² (ICRP 116) times 1 / (4π r²)
  pulse_height:
    spec:
      histories: 1000
      source: *alpha
      bodies: *diode
      observables: [{quantity: pulse_height, per: bin, by: [{along: energy, low: 4.9, high: 5.1, bins: 1}]}]
    expected: 1
    percent: 1
    basis: every alpha particle leaves its 5 MeV
  let_spectrum:
    spec:
      histories: 1000
      source: {particle: proton, energy_mev: 100}
      bodies: [{name: film, shape: slab, thickness_cm: 0.1, material: {name: water}}]
      observables:
        - quantity: let_spectrum
          particles: [proton]
          let_weight: track
          let_form: per_bin
          density: false
          by: [{along: let, low: 0.68, high: 0.78, bins: 1}]
    expected: 0.1
    percent: 2
    basis: the whole track has the 0.73 keV/µm of NIST PSTAR
  production:
    spec:
      histories: 30000
      source: {particle: photon, energy_mev: 10}
      bodies: [{name: wire, shape: cylinder, radius_cm: 0.002, length_cm: 1, material: {name: lead}}]
      observables: [{quantity: production, particles: [positron], density: false}]
    expected: 0.322
    percent: 4
    basis: 43.1% of the photons interact in the wire, and 74.8% of those make a pair (NIST XCOM)
  interactions:
    spec:
      histories: 30000
      source: {particle: photon, energy_mev: 1}
      bodies: [{name: thread, shape: cylinder, radius_cm: 0.01, length_cm: 5, material: {name: water}}]
      observables: [{quantity: interactions, interaction: compton, density: false}]
    expected: 0.297
    percent: 4
    basis: 1 − exp(−μx), with the Klein-Nishina μ of 0.0706 /cm
