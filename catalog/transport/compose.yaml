# What composing knows beyond the PHITS language and the observables.

# The refusals that only mean "beyond the typed spec". No request with any other is composed.
#   unsettles  what the reader may then have misread, so that a difference is only reported
#   search     words, beside the user's, for finding it in the catalog and the manual
#   hint       for the composer
#   needs      what a deck must hold, for a refused phrase that matches `words`: one of these `sections`,
#              `surfaces` or `keywords` (of a tally)
beyond:
  field:
    search: magnetic field imagnf
    hint: >-
      A [Magnetic Field] has the heading `reg typ gap mgf` and a row for each cell. typ 2 is a dipole along +y and
      4 a quadrupole, gap is in cm, and mgf in kG (1 T is 10 kG). [Parameters] needs imagnf = 1.
    needs:
      - {words: ., sections: [Magnetic Field, Electro Magnetic Field]}
  time:
    unsettles: observable
    search: time mesh t-type
    hint: Bins in time, in ns, are t-type with nt, tmin and tmax, and go with axis = t.
    needs:
      - {words: flight|tof|(versus|vs|of) time|spectrum, keywords: [t-type]}
  oblique:
    search: source direction dir phi
    hint: A beam at an angle θ to +z has dir = cos θ and phi = 0. Start it so that it meets the body.
  other_quantity:
    unsettles: observable
    needs:
      - {words: dpa, sections: [T-DPA]}
      - {words: lineal|microdosimetric, sections: [T-SED]}
      - {words: angular, keywords: [a-type]}
  other_source:
    search: source s-type
    hint: >-
      A line or cylinder source is s-type = 1 from z0 to z1 with radius r0, and a plane or box s-type = 2.
      dir = all is isotropic. An isotropic field is s-type = 9 with r1 = r2 and dir = iso.
  other_shape:
    needs:
      - words: hemisphere
        surfaces: [so, s, sph, sx, sy, sz, sq, gq, ell]
        hint: A hemisphere is the inside of a sphere on one side of a plane, as in `-1 2` with `1 so R` and `2 pz 0`.
      - {words: torus, surfaces: [tx, ty, tz]}
      - {words: ellipsoid, surfaces: [ell, sq, gq]}
      - {words: wedge, surfaces: [wed, p]}
      - {words: pyramid, surfaces: [p]}
  variance:
    search: importance weight window
    hint: An [Importance] has `part = PARTICLE`, the heading `reg imp`, and a row for each cell.
    needs:
      - {words: ., sections: [Importance, Weight Window, Forced Collisions]}
  activation:
    unsettles: observable
    search: T-Dchain T-Yield
    needs:
      - {words: ., sections: [T-Dchain, T-Yield]}
  isotope:
    search: material nuclide
    hint: An isotope in a material is written with its mass number first, as 6Li or 235U.

# The refusals of `deckwright edit` that only mean "code cannot do this to this deck".
beyond_edits: [transformed, in_universe, copied_cell, source_shape, source_spectrum, no_beam, no_grid, needs_more]

# What `deckwright repair` mends must be mended in a model's deck too, and so must these warnings.
faults: [overlap, undefined-space, field-off, no-outer-void]
# These, and those of a trial, go to the repairer, though a deck may keep them. Others are only reported.
doubts: [missing-keyword, undefined-material, undefined-cell, empty-cell, source-outside, mesh-misses-geometry,
         missing-volume, wrong-volume, not-transported, below-cutoff, density-sign, unit-mismatch,
         log-mesh-from-zero, empty, lost_particles]

# A finding concerns the card or keyword at which it stands. These concern more:
concerns:
  # the whole of its section
  section: [unit-mismatch, bad-mesh, too-many-bins, mesh-misses-geometry, log-mesh-from-zero, source-outside,
            no-outer-void, duplicate-keyword, unknown-section, duplicate-section, missing-header]
  # the cells that it names, and their surfaces
  cells: [overlap, undefined-space, empty-cell]
  # how the rest of the deck is read
  reading: [bad-header, unknown-section, missing-header, duplicate-section, bad-directive, undefined-constant]
  # new lines in these sections
  additions:
    undefined-material: [Material]
    undefined-surface: [Surface]
    undefined-transform: [Transform]
    undefined-space: [Cell]
    no-outer-void: [Surface]
    missing-volume: [Volume]
    field-off: [Parameters]
    not-transported: [Parameters]
    below-cutoff: [Parameters]

# What scores a quantity in a deck that someone else wrote: each tally with its outputs, or [] for any.
scored_by:
  fluence: &fluence {T-Track: [], T-Point: [], T-Cross: [flux, a-flux, oa-flux]}
  uncollided_fluence: *fluence
  ambient_dose: *fluence
  effective_dose: *fluence
  track_length: {T-Track: []}
  surface_flux: {T-Cross: [flux, a-flux, oa-flux]}
  surface_current: {T-Cross: [current, f-curr, b-curr, o-curr, of-curr, ob-curr, a-curr, oa-curr]}
  energy_deposit: {T-Deposit: [dose]}
  dose: {T-Deposit: [dose]}
  pulse_height: {T-Deposit: [deposit]}
  let_spectrum: {T-LET: []}
  production: {T-Product: [], T-Yield: []}
  interactions: {T-Interact: []}

# Sections in which any word may name a file.
tables_of_files: [Magnetic Field, Electro Magnetic Field]
