# Small vocabularies of the language.
cell_options:  # manual 5.6
  vol: volume in cm³
  tmp: temperature in MeV
  trcl: transform, by number or in parentheses
  u: universe that the cell belongs to
  lat: "lattice: 1 square, 2 hexagonal, 3 tetrahedral"
  fill: universes that fill the cell
  mat: material, after LIKE n BUT
  rho: density, after LIKE n BUT
  tfile: TetGen files of a tetrahedral mesh
  nfile: NASTRAN file of a tetrahedral mesh
  tsfac: scale of a tetrahedral mesh
material_options:  # manual 5.4.4
  gas: 1 for a gas
  estep: electron substeps
  nlib: neutron library
  plib: photon library
  elib: electron library
  hlib: proton library
  cond: conductor
  dedxfile: table of stopping powers
  chem: chemical form, for track structure
mesh_types:  # manual 6.6
  1: listed edges
  2: equal bins, by number
  3: logarithmic bins, by number
  4: equal bins, by width
  5: logarithmic bins, by width
# The binnings that each value of `axis` runs over. A map lists its horizontal one first.
axes:
  {eng: [e], x: [x], y: [y], z: [z], r: [r], t: [t], cos: [a], the: [a], rad: [a], deg: [a], let: [l],
   sed: [se], eng1: [e1], eng2: [e2], xy: [x, y], yz: [z, y], xz: [z, x], rz: [z, r], t-eng: [t, e],
   eng-t: [e, t], e12: [e1, e2], e21: [e2, e1], t-e1: [t, e1], e1-t: [e1, t], t-e2: [t, e2], e2-t: [e2, t]}
axis_aliases: {yx: xy, zy: yz, zx: xz, zr: rz}
# Manual 6.7.22, in the order of their ids from 1.
dump_columns: [kf, x, y, z, u, v, w, e, wt, time, c1, c2, c3, sx, sy, sz, name, nocas, nobch, "no"]
# Manual 5.3.2. Each old `s-type` for a source with a spectrum, and the one that has replaced it.
older_shapes: {4: 1, 5: 2, 6: 3, 8: 7, 10: 9, 14: 13, 16: 15, 19: 18, 21: 20, 23: 22, 25: 24}
# The first column and a later one, which together only one section's table has.
table_columns:
  {reg vol: Volume, reg imp: Importance, reg fcl: Forced Collisions, reg ww1: Weight Window,
   mat color: Mat Name Color}
