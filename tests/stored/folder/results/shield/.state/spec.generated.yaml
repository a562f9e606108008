# Edit freely: Deckwright replans from this file and never overwrites your changes.
format: 1
domain: transport
output: shield
engine: geant4
deck: shield.inp
edits:
- {what: thickness, part: body, of: lead, how: to, value: 1.0, quote: lead thickness from 1 to 2 cm}
seed: 266976231
histories: null
source: null
bodies: []
surroundings: {name: vacuum, density_g_cm3: null, mass_fractions: null}
observables: []
scan:
  axes:
  - name: thickness_cm
    field: edits.0.value
    values:
    - {start: 1.0, stop: 2.0, step: 1.0}
    unit: cm
  follows: {}
