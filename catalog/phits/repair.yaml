# What `deckwright repair` knows beyond the language itself.

# Warnings that are mended or asked about, as every error is. Other warnings are only reported.
faults:
  [bad-header, unknown-section, missing-header, duplicate-section, stray-text, bad-comment, bad-indent,
   odd-character, bad-directive, unknown-keyword, duplicate-keyword, missing-value, bad-number, bad-value,
   undefined-constant, unknown-particle, table-length, bad-material, bad-surface, bad-cell, bad-transform,
   duplicate-number]
# Warnings that speak against one of several mends.
misfits: [unused-keyword, duplicate-keyword, missing-keyword, bad-mesh, unit-mismatch, shared-file]
# Words that people write for a keyword.
other_names:
  e0: [energy, eng, ene, ekin]
  proj: [particle, projectile, part]
  part: [particle, particles]
  s-type: [type, source, source-type, source_type, shape]
  file: [filename, file_name, outfile, output_file]
  maxcas: [histories, nps]
  maxbch: [batches]
# Keywords that only one shape of source has: it holds all of `with` and none of `without`.
shapes:
  - {s-type: 26, with: [suf], without: []}
  - {s-type: 24, with: [tetreg], without: []}
  - {s-type: 17, with: [dump, file], without: []}
  - {s-type: 1, with: [r0], without: [r2, x1, y1]}
  - {s-type: 9, with: [r2], without: [x1, y1, z1]}
# Tallies that are taken for a lost header only if no other fits.
rare_tallies: [T-Adjoint, T-Heat, T-Userdefined, T-WWG, T-WWBG]
# PHITS's messages, by a pattern. `codes` are the checker's findings that would explain one.
# `advice` marks one that no change to the deck's text mends.
messages:
  - pattern: no cross section table|xsdir
    advice: It is about the nuclear data. Check file(1) and file(7), and that the library has each nuclide.
  - pattern: forrtl|fortran runtime error|program received signal|stop number
    advice: PHITS itself crashed or could not open a file. Check its installation and the paths in file(i).
  - pattern: memory|maxbnk|mdbatima|latmax|igeomem
    advice: It is about memory. Raise the parameter that it names, or shrink the tallies.
  - pattern: lost particle|crossing surface does not exist|errors of cell definition|undefined region
    codes: [overlap, undefined-space, source-outside, empty-cell]
  - pattern: non-orthogonality
    codes: [bad-transform]
  - pattern: undefined material
    codes: [undefined-material]
