# What `deckwright repair` knows beyond the language itself.

# Warnings that are mended or asked about, as every error is. Other warnings are only reported.
faults:
  [bad-header, unknown-section, missing-header, duplicate-section, stray-text, bad-comment, bad-indent,
   odd-character, bad-directive, unknown-keyword, duplicate-keyword, missing-value, bad-number, bad-value,
   undefined-constant, unknown-particle, table-length, bad-material, bad-surface, bad-cell, bad-transform,
   duplicate-number, bad-mesh, shared-file]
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
  maxbch: [batches, maxbatch]
  r0: [radius]
  reg: [cell, cells, region]
# Words that people write for a value. One value is taken, and a list is only offered.
other_values:
  axis: {energy: eng, e: eng, region: reg, cell: reg, time: t, radius: r, radial: r, depth: [z]}
  mesh: {cell: reg, region: reg, cartesian: xyz, cylindrical: r-z}
  s-type: {cylinder: 1, pencil: 1, box: 2, sphere: 9, point: [1, 9]}
  bins: {lin: 2, linear: 2, log: 3, logarithmic: 3}
  dir: {z: [1], +z: [1], -z: [-1], isotropic: [all]}
  particles:
    {e-: electron, e+: positron, mu-: muon-, mu+: muon+, pi+: pion+, pi-: pion-, pi0: pion0, gammas: photon,
     x-ray: photon, n: [neutron], p: [proton, photon], e: [electron], beta: [electron, positron]}
# Rewritings of a faulty line. One is kept only if it clears a fault.
habits:
  - {pattern: '(?<!:)(?://|/\*(?=.*\*/\s*$))(.*)', becomes: '$\1', why: a comment starts with $, rank: -1}
  - pattern: '^\s*(?:set\s*:?\s*)?(c[0-9]+)\s*(?:=\s*([^\s=;,\[]+)|\(([^()]+)\)|=?\s*\[([^\[\]]+)\])\s*$'
    becomes: 'set: \1[\2\3\4]'
    why: that is how a constant is set
    rank: -1
  - {pattern: '^\s*infl\s*[:=]?\s*["''(<]?([\w./-]+)["'')>]?\s*$', becomes: 'infl: {\1}', why: that is how a file is included}
  - {pattern: '(?<=\s)and\s+(?=[a-z])', becomes: '', in: [T-Track, T-Cross, T-Deposit, T-Product], why: spaces part a list, rank: -1}
  - {pattern: '\s*=\s*(?=[-+.0-9c])', becomes: ' ', in: [Surface], why: a surface has no =}
  - {pattern: '(?<=\s)r\s*=\s*(?=\S+\s*$)', becomes: '', in: [Surface], why: the numbers of a surface have no names}
  - {pattern: '^(\s*[0-9]+\s+(?:so|[pc][xyz]))([-+]?[0-9.]+\s*)$', becomes: '\1 \2', in: [Surface], why: a space follows the type}
  - {pattern: '^(\s*[0-9]+\s+)(?:mat\[([0-9]+)\]|m(?:at)?([0-9]+))(?=\s)', becomes: '\1\2\3', in: [Cell], why: a cell names its material by number}
  - {pattern: '\s(?:and|&&?)(?=\s+[-+#(0-9])', becomes: '', in: [Cell], why: a space means 'and', rank: -1}
  - {pattern: '\[([-+0-9\s:#]+)\]', becomes: '(\1)', in: [Cell], why: surfaces are grouped by parentheses}
  - {pattern: '(?<=\])\s*[=:]', becomes: '', in: [Material], why: the nuclides follow directly}
  - {pattern: '(?<=\s)([a-z]{1,2})\s*[=:]\s*(?=[-.0-9])', becomes: '\1 ', in: [Material], why: a space parts nuclide and fraction}
# For each unit that PHITS assumes, the factor from other units.
units:
  MeV: {ev: "1e-6", kev: "1e-3", mev: "1", gev: "1e3", tev: "1e6"}
  cm: {nm: "1e-7", um: "1e-4", µm: "1e-4", μm: "1e-4", mm: "0.1", cm: "1", m: "100"}
  ns: {ps: "1e-3", ns: "1", us: "1e3", µs: "1e3", μs: "1e3", ms: "1e6", s: "1e9"}
  degree: {deg: "1", degree: "1", degrees: "1", °: "1"}
  g/cm³: {g/cm3: "1", g/cm^3: "1", g/cm³: "1", g/cc: "1", kg/m3: "1e-3", kg/m^3: "1e-3", kg/m³: "1e-3"}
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
