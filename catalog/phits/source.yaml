# A group applies when every condition under `when` holds. `table` says how many numbers follow a count
# of n, as [a, b] for a·n + b. Names that share an entry are separated by spaces.
Source:
  manual: "5.3"
  form: keywords
  about: The particles that start each history
  groups:
    - manual: "5.3.1"
      keywords:
        <source>: {about: Starts one of several sources and gives its relative strength}
        totfact: {default: 1, about: Factor on all results; negative samples the sources equally and weights them}
        iscorr: {default: 0, choices: [0, 1, 2, 3], about: "Sources fire singly (0), together (1), from one point (2), back to back (3)"}
    - manual: "5.3.2"
      keywords:
        s-type:
          need: required
          strict: true
          about: Shape of the source
          choices:
            1: cylinder, disc or pencil
            2: box or rectangle
            3: Gaussian in x, y and z
            4: cylinder, disc or pencil
            5: box or rectangle
            6: Gaussian in x, y and z
            7: parabola in x, y and z
            8: parabola in x, y and z
            9: sphere or shell
            10: sphere or shell
            11: beam of given emittance
            12: Decay Turtle file
            13: Gaussian in the xy plane
            14: Gaussian in the xy plane
            15: parabola in the xy plane
            16: parabola in the xy plane
            17: dump file
            18: surface of a cone
            19: surface of a cone
            20: triangular prism
            21: triangular prism
            22: xyz mesh
            23: xyz mesh
            24: tetrahedral mesh
            25: tetrahedral mesh
            26: surface of the geometry
            100: the user's routine
        proj: {type: particles, need: required, unless: {s-type: [17, 100]}, about: Particle}
        e0: {min: 0, unit: MeV/n, about: Single energy; this or e-type is required}
        e-type:
          strict: true
          about: Form of the spectrum
          choices:
            1: bins
            2: Gaussian
            3: Maxwellian
            4: bins, by weight
            5: formula
            6: formula, by weight
            7: Maxwellian, by weight
            8: lines
            9: lines, by weight
            11: wavelength bins
            12: Gaussian in wavelength
            14: wavelength bins, by weight
            15: formula in wavelength
            16: formula in wavelength, by weight
            18: wavelength lines
            19: wavelength lines, by weight
            20: from a tally file
            21: differential bins
            22: bins with both edges
            23: bins with both edges, by weight
            24: differential bins, by weight
            25: cosmic rays
            26: cosmic rays, by weight
            28: radioisotope decay
            29: radioisotope decay, by weight
            31: differential wavelength bins
            32: wavelength bins with both edges
            33: wavelength bins with both edges, by weight
            34: differential wavelength bins, by weight
        dir: {default: 1, min: -1, max: 1, words: [all, -all, iso, data], about: "Cosine to the z axis, or to the outward normal on a sphere or surface"}
        phi: {words: [all], unit: degree, about: Azimuth from the x axis; random if absent}
        dom: {default: 0, words: [all], unit: degree, about: Half-angle of the cone around the direction; -1 is cos² and -10 a duct}
        sx sy sz: {default: 0, about: Spin}
        reg: {type: regions, default: all, about: Cells to which the source is confined}
        ntmax: {type: integer, default: 1000, about: Tries to hit those cells}
        trcl *trcl: {type: transform, about: Transform of the source}
        wgt: {default: 1, about: Weight of each particle}
        factor: {default: 1, about: Factor on all results}
        izst: {type: integer, about: Charge state}
        cnt(i): {type: integer, default: 0, index: [1, 3], about: Starting value of counter i}
        ispfs: {default: 0, choices: [0, 1, 2], about: "Spontaneous fission of proj, normalised per fission (1) or per neutron (2)"}
        ibatch: {type: text, default: all, about: Batches in which this source fires}
    - manual: "5.3.3"
      when: {s-type: [1, 4]}
      keywords:
        x0 y0: {default: 0, unit: cm, about: Axis}
        z0 z1: {default: 0, unit: cm, about: Ends}
        r0: {default: 0, unit: cm, about: Radius}
        r1: {default: 0, unit: cm, about: Inner radius}
    - manual: "5.3.4"
      when: {s-type: [2, 5]}
      keywords:
        x0 x1 y0 y1 z0 z1: {default: 0, unit: cm, about: Faces}
    - manual: "5.3.5"
      when: {s-type: [3, 6]}
      keywords:
        x0 y0 z0: {default: 0, unit: cm, about: Centre}
        x1 y1 z1: {default: 0, unit: cm, about: Full width at half maximum}
    - manual: "5.3.6"
      when: {s-type: [7, 8]}
      keywords:
        x0 y0: {default: 0, unit: cm, about: Centre}
        x1 y1: {default: 0, unit: cm, about: Width}
        z0 z1: {default: 0, unit: cm, about: Ends}
        rn: {default: 2, about: Order of the parabola}
    - manual: "5.3.7"
      when: {s-type: [13, 14]}
      keywords:
        x0 y0: {default: 0, unit: cm, about: Centre}
        r1: {default: 0, unit: cm, about: Full width at half maximum}
        z0: {default: 0, unit: cm, about: Lower end}
        z1: {default: z0, unit: cm, about: Upper end}
    - manual: "5.3.8"
      when: {s-type: [15, 16]}
      keywords:
        x0 y0: {default: 0, unit: cm, about: Centre}
        r1: {default: 0, unit: cm, about: Width}
        z0 z1: {default: 0, unit: cm, about: Ends}
        rn: {default: 2, about: Order of the parabola}
    - manual: "5.3.9"
      when: {s-type: [9, 10]}
      keywords:
        x0 y0 z0: {default: 0, unit: cm, about: Centre}
        r1: {default: 0, unit: cm, about: Inner radius}
        r2: {default: 0, unit: cm, about: Outer radius}
        ag1: {default: -1, about: Lowest zenith cosine with dir = iso}
        ag2: {default: 1, about: Highest zenith cosine with dir = iso}
        pg1: {default: 0, unit: degree, about: Lowest azimuth with dir = iso}
        pg2: {default: 360, unit: degree, about: Highest azimuth with dir = iso}
        isbias: {default: 0, choices: [0, 1], about: A particle outside those ranges is dropped (0) or drawn again (1)}
    - manual: "5.3.10"
      when: {s-type: [11]}
      keywords:
        x0 y0: {default: 0, unit: cm, about: Beam centre}
        z0 z1: {default: 0, unit: cm, about: Ends}
        rx ry: {default: 0, unit: rad, about: Tilt of the phase-space ellipse}
        wem: {default: 0, unit: π cm mrad, about: Emittance of a uniform beam; 0 for a Gaussian one}
        x1 y1: {default: 0, about: "Gaussian σ in cm, or the ellipse's aspect in cm/mrad"}
        xmrad1 ymrad1: {default: 0, unit: mrad, about: Gaussian σ of the angle}
        x2 y2: {default: 0, unit: cm, about: Centre of the ellipse in position}
        xmrad2 ymrad2: {default: 0, unit: mrad, about: Centre of the ellipse in angle}
    - manual: "5.3.11"
      when: {s-type: [12]}
      keywords:
        x0 y0 z0: {default: 0, unit: cm, about: Offset}
        file: {type: text, need: required, about: Decay Turtle output}
    - manual: "5.3.12"
      when: {s-type: [18, 19]}
      keywords:
        x0 y0 z0: {default: 0, unit: cm, about: Apex}
        x1 y1 z1: {default: 0, unit: cm, about: Axis vector}
        r0 r1: {default: 0, unit: cm, about: Far and near end along the slant}
        r2: {default: 0, unit: degree, about: Half-angle}
    - manual: "5.3.13"
      when: {s-type: [20, 21]}
      keywords:
        x0 y0 z0: {default: 0, unit: cm, about: Corner}
        x1 y1 z1 x2 y2 z2 x3 y3 z3: {default: 0, unit: cm, about: Three edge vectors}
        exa: {default: 0, unit: 1/cm, about: Exponential fall-off}
    - manual: "5.3.14"
      when: {s-type: [22, 23]}
      keywords:
        mesh: {choices: [xyz], need: required, about: Mesh; the strength of each bin follows it}
        x-type y-type z-type: {type: mesh, need: required, about: Bins}
        isbias: {default: 0, choices: [0, 1, 2], about: Strengths act on numbers (0) or on weights}
    - manual: "5.3.15"
      when: {s-type: [24, 25]}
      keywords:
        tetreg: {type: integer, need: required, about: Cell whose tetrahedra emit}
    - manual: "5.3.16"
      when: {s-type: [26]}
      keywords:
        suf: {type: integer, need: required, about: Emitting surface}
        cut: {type: text, about: Signed surfaces that bound the emitting part}
    - manual: "5.3.17"
      when: {s-type: [17]}
      keywords:
        file: {type: text, need: required, about: Dump file}
        dump: {type: integer, need: expected, table: [1, 0], about: Columns of a record; negative for text. Their ids follow}
        jpsf: {choices: [0, 1, 2], about: Phase-space file without (1) or with (2) weights}
        idmpmode: {choices: [0, 1], about: 1 keeps the histories of the first run together}
        dmpmulti: {min: 0, about: Times that each record is used}
    - manual: "5.3.18"
      when: {s-type: [17, 100]}
      keywords:
        x0 x1 y0 y1 z0 z1: {unit: cm, about: Box that overrides the given positions}
    - manual: "5.3.19.1"
      when: {e-type: [1, 4, 11, 14, 21, 24, 31, 34]}
      keywords:
        ne: {type: integer, need: required, table: [2, 1], about: "Bins; negative is flat in lethargy. Each lower edge and strength follow, then the last edge"}
    - manual: "5.3.19.3"
      when: {e-type: [8, 9, 18, 19]}
      keywords:
        ne: {type: integer, need: required, table: [2, 0], about: Lines; each energy and strength follow}
    - manual: "5.3.19.4"
      when: {e-type: [22, 23, 32, 33]}
      keywords:
        ne: {type: integer, need: required, table: [3, 0], about: Bins; both edges and the strength of each follow}
    - manual: "5.3.19.1"
      when: {e-type: [4, 6, 7, 9, 14, 16, 19, 23, 24, 26, 29, 33, 34]}
      keywords:
        p-type: {default: 0, choices: [0, 1], rows: true, about: 1 is followed by how often each bin is sampled}
    - manual: "5.3.19.5"
      when: {e-type: [2, 12]}
      keywords:
        eg0: {need: required, unit: MeV/n, about: Mean}
        eg1: {need: required, unit: MeV/n, about: Full width at half maximum}
        eg2 eg3: {need: expected, unit: MeV/n, about: Lowest and highest energy}
    - manual: "5.3.19.5"
      when: {e-type: [3, 7]}
      keywords:
        et0: {need: required, unit: MeV, about: Temperature}
        et1 et2: {need: expected, unit: MeV/n, about: Lowest and highest energy}
        et3: {default: 0.5, about: Power of the energy before the exponential}
        nm: {type: integer, default: -200, about: Bins; negative for logarithmic}
    - manual: "5.3.19.6"
      when: {e-type: [5, 6, 15, 16]}
      keywords:
        f(x): {type: formula, need: required, about: Spectrum as a function of the energy x}
        nm: {type: integer, need: expected, about: Bins; negative for logarithmic}
        eg1 eg2: {need: expected, unit: MeV/n, about: Lowest and highest energy}
    - manual: "5.3.19.7"
      when: {e-type: [28, 29]}
      keywords:
        ni: {type: integer, need: required, min: 1, rows: true, about: Isotopes; each name and activity in Bq follow}
        dtime: {default: -10, about: "Seconds of decay, or if negative half-lives towards equilibrium"}
        actlow: {default: 1.0e-10, unit: Bq, about: Weaker daughters are dropped}
        norm: {default: 0, choices: [0, 1], about: Results per second (0) or per particle (1)}
        iaugers: {default: 0, choices: [0, 1, 2], about: "Electrons: all, beta only, Auger and conversion only"}
        iannih: {default: 1, choices: [0, 1], about: 1 leaves out annihilation photons}
        icharctx: {default: 0, choices: [0, 1, 2], about: "Photons: all, gamma only, X-rays only"}
    - manual: "5.3.19.8"
      when: {e-type: [20]}
      keywords:
        file: {type: text, need: required, about: Tally file with axis = eng}
    - manual: "5.3.19.9"
      when: {e-type: [25, 26]}
      keywords:
        icenv: {default: 0, choices: [-2, -1, 0, 1, 2, 3, 4, 5], about: "Trapped protons (-2), solar event (-1), space (0), atmosphere (1 to 5)"}
        nm: {type: integer, default: -200, about: Bins; negative for logarithmic}
        eg1 eg2: {unit: MeV/n, about: Lowest and highest energy}
        ag1: {default: -1, about: Lowest zenith cosine}
        ag2: {default: 1, about: Highest zenith cosine}
        solarmod: {default: 0, about: Solar activity as the W index}
        icyear: {type: integer, default: 2009, about: Year of the date from which solar activity is taken}
        icmonth: {type: integer, default: 10, about: Its month}
        icday: {type: integer, default: 20, about: Its day}
        depatom: {unit: g/cm², about: Atmospheric depth}
        alti: {default: 0, unit: km, about: Altitude}
        rigid: {unit: GV, about: Cut-off rigidity}
        glat: {default: 90, unit: degree, about: Latitude}
        glong: {unit: degree, about: Longitude}
        environ: {about: "Water in the ground, mass of the aircraft, or number of the solar event"}
    - manual: "5.3.20"
      when: {dir: [data]}
      keywords:
        a-type: {need: required, choices: [1, 4, 5, 6, 11, 14, 15, 16], about: "Angular law as bins (1, 4) or formula (5, 6) in cosine; add 10 for degrees"}
        q-type: {default: 0, choices: [0, 1], rows: true, about: 1 is followed by how often each bin is sampled}
    - manual: "5.3.20"
      when: {a-type: [1, 4, 11, 14]}
      keywords:
        na: {type: integer, need: required, table: [2, 1], about: "Bins; each lower edge and strength follow, then the last edge"}
    - manual: "5.3.20"
      when: {a-type: [5, 6, 15, 16]}
      keywords:
        g(x): {type: formula, need: required, about: Strength as a function of the angle x}
        nn: {type: integer, need: expected, about: Bins}
        ag1 ag2: {about: Lowest and highest angle}
    - manual: "5.3.21"
      keywords:
        t-type: {default: 0, choices: [0, 1, 2, 3, 4, 5, 6, 100], about: "Time law: none, square or Gaussian pulses, bins (3, 4), formula (5, 6), routine"}
    - manual: "5.3.21"
      when: {t-type: [1, 2]}
      keywords:
        t0: {default: 0, unit: ns, about: Centre of the first pulse}
        tw: {unit: ns, about: Width of a pulse}
        tn: {type: integer, about: Pulses}
        td: {unit: ns, about: Time between pulses}
        tc: {default: 10 tw, unit: ns, about: Cut on a Gaussian pulse}
    - manual: "5.3.21"
      when: {t-type: [3, 4]}
      keywords:
        ntt: {type: integer, need: required, table: [2, 1], about: "Bins; each lower edge and strength follow, then the last edge"}
    - manual: "5.3.21"
      when: {t-type: [4, 5, 6, 100]}
      keywords:
        h(x): {type: formula, about: Strength as a function of the time x}
        ll: {type: integer, about: Bins; negative for logarithmic}
        tg1 tg2: {unit: ns, about: Earliest and latest time}
        o-type: {default: 0, choices: [0, 1], rows: true, about: 1 is followed by how often each bin is sampled}
    - manual: "5.3.23"
      when: {dom: [-10]}
      keywords:
        dl0 dl1 dl2: {unit: cm, about: "From z0 to the duct's mouth, and to the start and end of its sampled wall"}
        dpf: {about: Share of particles that pass right through}
        drd: {unit: cm, about: Radius of a round duct}
        dxw dyw: {unit: cm, about: Sides of a rectangular duct}
