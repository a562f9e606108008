# Edit freely: Deckwright replans from this file and never overwrites your changes.
format: 1
domain: transport
output: lead
engine: geant4
deck: null
edits: []
seed: 520489495
histories: 5000
source: {particle: photon, energy_mev: 0.662, lines: null, histogram: null, named: null, energy_fwhm_mev: null,
  per_nucleon: false, shape: pencil, radius_cm: null, width_cm: null, height_cm: null, fwhm_cm: null, half_angle_deg: null,
  position_cm: null, activity_bq: null, current_a: null, particles_per_s: null}
bodies:
- name: lead
  shape: slab
  material: {name: lead, density_g_cm3: null, mass_fractions: null}
  thickness_cm: 2.0
  width_cm: null
  height_cm: null
  length_cm: null
  radius_cm: null
  inner_radius_cm: null
  place: {relation: beyond, of: source, distance_cm: null, to: face, centre_cm: null}
surroundings: {name: vacuum, density_g_cm3: null, mass_fractions: null}
observables:
- quantity: uncollided_fluence
  particles: []
  bodies: []
  face: null
  direction: null
  distance_cm: null
  depth_cm: null
  within_cm: null
  by:
  - {along: depth, low: null, high: null, bins: null, width: 0.2, scale: null}
  energy_range_mev: null
  per: null
  density: null
  resolution: null
  let_weight: null
  let_form: null
  interaction: null
  irradiation: null
scan: null
