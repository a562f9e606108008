# Keywords that tallies share. A tally names the groups it takes under `uses`.
place:
  manual: "6.1"
  keywords:
    mesh: {choices: [reg, r-z, xyz, tet], need: required, strict: true, about: "Score by cell, in a cylindrical or Cartesian grid, or by tetrahedron"}
    reg: {type: regions, need: required, when: {mesh: [reg, tet]}, about: Cells; parentheses add them up and braces give a range}
    volume: {type: block, when: {mesh: [reg]}, about: Starts a table of reg and vol in cm³}
    iechrl: {type: integer, default: 72, about: Width of the echoed table}
    x0 y0: {default: 0, unit: cm, when: {mesh: [r-z]}, about: Axis of the cylinder}
    r-type: {type: mesh, need: required, when: {mesh: [r-z]}, unit: cm, about: Bins in radius}
    x-type y-type: {type: mesh, need: required, when: {mesh: [xyz]}, unit: cm, about: Bins}
    z-type: {type: mesh, need: required, when: {mesh: [xyz, r-z]}, unit: cm, about: Bins}
    trcl *trcl: {type: transform, about: Transform of the grid}
result:
  manual: "6.7"
  keywords:
    file: {type: text, need: required, repeats: true, about: "Output file, one for each axis"}
    resfile: {type: text, default: file, repeats: true, about: File to resume from}
    title: {type: text, about: Title}
    factor: {default: 1, about: Factor on the results; negative scales their maximum to its size}
    stdcut: {default: -1, about: Relative error at which the run may stop}
    ph5out: {type: integer, manual: newer, about: HDF5 output (from version 3.36)}
selection:
  manual: "6.7"
  keywords:
    part: {type: particles, default: all, repeats: true, about: Particles; parentheses add them up and a minus sign excludes}
    material: {type: integer, words: [all], default: all, table: [1, 0], about: How many materials score; negative excludes. Their numbers follow}
    volmat: {type: integer, default: 9, about: Scans per side that find each material's share of a bin}
    t-type: {type: mesh, unit: ns, about: Bins in time}
    ctmin(i) chmin(i): {type: integer, default: -9999, index: [1, 3], about: Lowest value of counter i for the particle (ct) or history (ch)}
    ctmax(i) chmax(i): {type: integer, default: 9999, index: [1, 3], about: Highest such value}
drawing:
  manual: "6.7"
  keywords:
    samepage: {type: text, default: part, about: What the columns of a page run over}
    2d-type: {default: 3, choices: [1, 2, 3, 4, 5, 6, 7], about: Layout of a map; 4 is a list of points and 5 a matrix}
    angel: {type: text, repeats: true, about: Options for the plotter}
    sangel: {type: integer, rows: true, about: Lines for the plotter that follow}
    x-txt y-txt z-txt: {type: text, about: Axis label}
    gshow: {default: 0, choices: [0, 1, 2, 3, 4, 5], about: Draw the geometry over a map}
    rshow: {default: 0, choices: [0, 1, 2, 3, 4], about: Colour cells by their result; an xyz mesh must follow}
    ginfo: {default: 0, choices: [0, 1, 2], about: Report geometry errors found while drawing}
    gslat: {choices: [0, 1, 2, 3], about: Which lattice boundaries are drawn}
    resol: {default: 1, about: Factor on the resolution of outlines}
    width: {default: 0.5, about: Width of outlines}
    epsout: {default: 0, choices: [0, 1, 2], about: Write an EPS plot; 2 adds error bars}
    bmpout: {default: 0, choices: [0, 1], about: Write a bitmap}
    vtkout: {default: 0, choices: [0, 1], about: Write a VTK file}
    vtkfmt: {default: 0, choices: [0, 1], about: 1 makes it binary}
    foamout: {default: 0, choices: [0, 1, 2], about: Write tetrahedra for OpenFOAM (1) or as CSV (2)}
    maxangel: {type: integer, about: Most particles in a plot}
combining:
  manual: "6.8"
  keywords:
    sumtally anatally: {type: block, about: With start and end; encloses the settings that add up or analyse finished tallies}
    isumtally: {default: 1, choices: [1, 2], about: Pool by histories (1) or add with weights (2)}
    nfile: {type: integer, rows: true, about: Files; each name and weight follow}
    sfile: {type: text, about: File for the combined result}
    sumfactor: {default: 1, about: Factor on the combined result}
    manatally ianataldchain: {type: integer, about: Kind of analysis}
    ireg ix iy iz ir ie it ia ipart imul: {type: text, about: Bins whose convergence is followed}
    iextstat: {default: 0, choices: [0, 1, 2], about: Extra measures of convergence}
    prodenmn: {default: 0.01, about: Lower end of the distribution of scores}
    prodenmx: {default: 100, about: Its upper end}
    nbproden: {type: integer, default: 100, about: Its bins}
energy:
  manual: "6.2"
  keywords:
    e-type: {type: mesh, need: required, unit: MeV, about: Bins in energy}
angle:
  manual: "6.5"
  keywords:
    a-type: {type: mesh, about: "Bins in cosine, or in degrees if negative"}
    iangform: {default: 0, choices: [0, 1, 2, 3], about: "Angle to the normal, or to the x, y or z axis"}
multiplier:
  manual: "5.24.1"
  keywords:
    multiplier: {type: integer, words: [all], repeats: true, rows: true, about: "Weights scores by functions of energy; part, emax and a table of mat and mset follow"}
mother:
  manual: "7.8"
  keywords:
    mother: {type: integer, words: [all], default: all, rows: true, about: How many target nuclides count; their names follow}
dump:
  manual: "6.7.22"
  keywords:
    dump: {type: integer, table: [1, 0], about: Columns of a record of each particle; negative for text. Their ids follow}
let:
  manual: "7.11"
  keywords:
    letmat: {type: integer, default: 0, about: Material in which LET is computed; 0 is the local one}
    eng2let: {default: 0, choices: [0, 1, 2], about: The energy bins are bins of LET}
lattice:
  manual: "7.5"
  keywords:
    nlatcel: {type: integer, about: Lattice cell whose elements count as separate detectors}
    nlatmem: {type: integer, default: 1000, about: Most such elements in a history}
