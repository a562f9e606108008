# What the Geant4 engine does with each part of a tally. Whatever is not listed here is refused, but a keyword
# is always accepted at PHITS's default.
skipped_tallies:
  T-Gshow: drawing only
  T-Rshow: drawing only
  T-3Dshow: drawing only
  T-4Dtrack: drawing only
  T-WWG: it prepares variance reduction

keywords:
  run: >-
    title mesh reg volume x0 y0 r-type x-type y-type z-type trcl *trcl part unit axis file factor 2d-type
    x-txt y-txt z-txt ctmin(i) ctmax(i) chmin(i) chmax(i)
  skipped:
    drawing only: >-
      angel sangel gshow rshow ginfo gslat resol width epsout bmpout vtkout vtkfmt foamout maxangel
    a page always has a column for each particle: samepage
    it writes only the tally's text file: ph5out
    it runs every history: stdcut
    read only when tallies are added up or analysed: >-
      sumtally isumtally nfile sfile sumfactor anatally manatally ireg ix iy iz ir ie it ia ipart imul iextstat
      prodenmn prodenmx nbproden
  silent: iechrl resfile nlatmem maxact

# Kinds of collision, by the names of the driver. Multiple scattering is none, nor is a heavy particle's delta ray.
events:
  nuclear: &nuclear [elastic, inelastic, fission]
  atomic: &atomic [knock_on, bremsstrahlung, photoelectric, compton, pair, annihilation, rayleigh]
  all: &all
    [elastic, inelastic, fission, decay, knock_on, bremsstrahlung, photoelectric, compton, pair, annihilation, rayleigh]

# The columns of [Counter] (manual 5.27). Nothing reflects on Geant4, and `ndata` concerns [T-Yield] alone.
counter_columns:
  {in: [entry], out: [exit], coll: *all, nucl: *nuclear, elst: [elastic], iels: [inelastic], fiss: [fission],
   atom: *atomic, knoe: [knock_on], brem: [bremsstrahlung], phel: [photoelectric], cmpt: [compton], pprd: [pair],
   anih: [annihilation], rayl: [rayleigh], dcay: [decay], ref: [], ndata: [], non: []}

# `units` list what a sum is divided by: the `size` (volume or area) of its place, the `width` of its bin of energy
# or LET, that bin's width in the `logarithm`, its solid `angle`, or the `total` over all bins of LET.
# `outputs` give the driver's settings for each value of `output`.
tallies:
  T-Track:
    keywords: e-type material volmat multiplier
    units: {1: [size], 2: [size, width], 3: [size, logarithm], 4: []}
    defaults: {unit: 1}  # the manual names none; PHITS echoes this one
    driver: {kind: track}
  T-Cross:
    keywords: e-type a-type iangform output enclos multiplier letmat
    units:
      {1: [size], 2: [size, width], 3: [size, logarithm],
       4: [size, angle], 5: [size, width, angle], 6: [size, logarithm, angle]}
    driver: {kind: cross, fluence: false, sense: 0}
    outputs:
      {flux: {fluence: true}, a-flux: {fluence: true}, oa-flux: {fluence: true},
       current: {}, a-curr: {}, o-curr: {}, oa-curr: {},
       f-curr: {sense: 1}, of-curr: {sense: 1}, b-curr: {sense: -1}, ob-curr: {sense: -1}}
  T-Deposit:
    keywords: e-type material volmat output deposit dresol dfano letmat
    units: {0: [size], 1: [size], 2: [], 3: [], 5: [size]}
    scales: {0: 1.602176634e-10, 5: 1.602176634e-7}  # MeV/g in Gy, and MeV/cm³ in J/m³
    outputs: {dose: {kind: dose}, deposit: {kind: pulse}}
  T-Product:
    keywords: e-type a-type iangform material volmat output primary letmat
    units:
      {1: [], 2: [size], 3: [width], 4: [size, width], 5: [logarithm], 6: [size, logarithm],
       21: [angle], 22: [size, angle], 23: [width, angle], 24: [size, width, angle],
       25: [logarithm, angle], 26: [size, logarithm, angle]}
    driver: {kind: product, of_source: false, events: []}
    outputs:
      source: {of_source: true}
      nuclear: {events: *nuclear}
      nonela: {events: [inelastic, fission]}
      elastic: {events: [elastic]}
      decay: {events: [decay]}
      fission: {events: [fission]}
      atomic: {events: *atomic}
  T-LET:
    keywords: l-type material volmat letmat
    units:
      {1: [width], 2: [width], 3: [logarithm], 4: [logarithm], 5: [], 6: [],
       7: [size, width], 8: [size, width], 9: [size, logarithm], 10: [size, logarithm], 11: [size], 12: [size],
       13: [logarithm, total], 14: [logarithm, total]}
    driver: {kind: let}
  T-Interact:
    keywords: e-type material volmat output
    units: {1: [size], 2: [size, width]}
    driver: {kind: interact}
    outputs:
      all: {events: *all}
      decay: {events: [decay]}
      elastic: {events: [elastic]}
      nuclear: {events: [inelastic, fission]}
      fission: {events: [fission]}
      absorption: {events: [absorption]}
      atomic: {events: *atomic}
      knockelec: {events: [knock_on]}
      brems: {events: [bremsstrahlung]}
      photoelec: {events: [photoelectric]}
      compton: {events: [compton]}
      pairprod: {events: [pair]}
      annih: {events: [annihilation]}
