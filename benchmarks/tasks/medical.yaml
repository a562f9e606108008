# Model-written decks and prompts. docs/benchmark.md gives the format.
format: 1
field: medical
problems:

  - name: proton-bragg
    deck: |
      [ T i t l e ]
      Pristine Bragg peak of a therapy proton beam in a water tank

      [ P a r a m e t e r s ]
       icntl    =       0
       maxcas   =     300     # histories per batch
       maxbch   =       5
       nedisp   =       1     # energy straggling
       nspred   =       2     # Coulomb scattering
       emin(2)  =    20.0     # slow neutrons add nothing to the peak
       file(6)  = phits.out

      [ S o u r c e ]
         s-type =       1
           proj =  proton
             e0 =   120.0
             r0 =     0.5
             z0 =    -2.0
             z1 =    -2.0
            dir =     1.0

      [ M a t e r i a l ]
       mat[1]    1H 2   16O 1

      [ S u r f a c e ]
         10  rpp  -10 10  -10 10  0 20
         99  so   60

      [ C e l l ]
          1   1  -1.0   -10          $ tank
          2   0         -99 10
          3  -1          99

      [ T - D e p o s i t ]
          title = Integrated depth dose
           mesh =  xyz
         x-type =    2
             nx =    1
           xmin =  -10
           xmax =   10
         y-type =    2
             ny =    1
           ymin =  -10
           ymax =   10
         z-type =    2
             nz =   40
           zmin =    0
           zmax =   20
           unit =    0            # Gy/source
         output = dose
           axis =    z
           part =  all
           file = idd.out

      [ E n d ]
    reproduce:
      - prompt: >-
          I need the Bragg curve of a 120 MeV proton beam in water. The beam is parallel, 1 cm in diameter, and
          hits the centre of a 20 x 20 x 20 cm water tank standing in vacuum. Include energy straggling and multiple
          scattering. Score the absorbed dose from all particles in Gy per proton, averaged over the full 20 x 20
          cm cross-section, in 40 depth bins from 0 to 20 cm.
      - prompt: |-
          Eye-line commissioning run.
          Beam: protons, 62 MeV, uniform disc of radius 0.5 cm, along +z
          Phantom: PMMA (C5H8O2, 1.19 g/cm3), 20 x 20 cm wide, 20 cm deep, vacuum outside
          Physics: straggling and Coulomb scattering on
          Output: total dose (Gy/source) against depth over the whole width of the phantom, 0 to 4 cm in 2 mm steps
        replace:
          "e0 =   120.0": "e0 =    62.0"
          "1H 2   16O 1": "12C 5   1H 8   16O 2"
          "-1.0   -10": "-1.19  -10"
          "nz =   40": "nz =   20"
          "zmax =   20": "zmax =    4"
          "a water tank": "PMMA"
    edit:
      - category: source
        instruction: >-
          Raise the beam energy to 150 MeV.
        replace:
          "e0 =   120.0": "e0 =   150.0"
      - category: material
        instruction: >-
          Swap the water in the tank for Teflon (C2F4, 2.2 g/cm3).
        replace:
          "1H 2   16O 1": "12C 2   19F 4"
          "-1.0   -10": "-2.2   -10"
      - category: composite
        instruction: >-
          Use 100 MeV protons, and make the water 1.2 g/cm3 to mimic a denser tissue.
        replace:
          "e0 =   120.0": "e0 =   100.0"
          "-1.0   -10": "-1.2   -10"
    repair: {sections: [1], source: [1], geometry: [1]}

  - name: electron-applicator
    deck: |
      [Title]
      9 MeV electron field, 6 x 6 cm, on a water phantom

      [Parameters]
      maxcas = 1000
      maxbch = 4
      negs = 1

      [Source]
      s-type = 2
      proj = electron
      e0 = 9.0
      x0 = -3.0
      x1 = 3.0
      y0 = -3.0
      y1 = 3.0
      z0 = -1.0
      z1 = -1.0
      dir = 1

      [Material]
      m1 H 2 O 1

      [Surface]
      1 px -10
      2 px 10
      3 py -10
      4 py 10
      5 pz 0
      6 pz 10
      9 so 50

      [Cell]
      10 1 -1.0 1 -2 3 -4 5 -6
      20 0 -9 #10
      30 -1 9

      [T-Deposit]
      title = depth dose over the whole phantom width
      mesh = xyz
      x-type = 1
      nx = 1
      -10 10
      y-type = 1
      ny = 1
      -10 10
      z-type = 2
      zmin = 0
      zmax = 7
      nz = 14
      output = dose
      unit = 0
      axis = z
      file = pdd.dat

      [End]
    reproduce:
      - prompt: >-
          Depth dose for a 9 MeV electron field, please. Take a parallel 6 cm x 6 cm beam at normal incidence on
          a water phantom that is 20 x 20 cm across and 10 cm deep, with nothing around it. I want Gy per incident
          electron in 5 mm slices down to 7 cm, each slice spanning the whole phantom.
      - prompt: >-
          A broad 6 MeV electron beam (parallel, square, 6 cm on a side) enters a 20 × 20 × 10 cm³ block of polystyrene
          (C8H8, 1.06 g/cm³) through the middle of a large face, in vacuum. Tally the energy deposited by all particles,
          in MeV per source electron, in 10 equal layers between the surface and 5 cm depth. The layers cover the
          full width of the block.
        replace:
          "9 MeV electron field, 6 x 6 cm, on a water phantom": "6 MeV electron field, 6 x 6 cm, on polystyrene"
          "e0 = 9.0": "e0 = 6.0"
          "m1 H 2 O 1": "m1 C 8 H 8"
          "10 1 -1.0": "10 1 -1.06"
          "zmax = 7": "zmax = 5"
          "nz = 14": "nz = 10"
          "unit = 0": "unit = 2"
    edit:
      - category: source
        instruction: >-
          We are moving to the 12 MeV mode. Change the electron energy accordingly and leave the rest.
        replace:
          "e0 = 9.0": "e0 = 12.0"
      - category: tally
        instruction: >-
          The depth bins are finer than I need. Use 7 bins over the same range.
        replace:
          "nz = 14": "nz = 7"
    repair: {sections: [1], source: [1], geometry: [1]}

  - name: chest-slabs
    deck: |
      $ Slab model of a chest under a 6 MV beam
      [ Parameters ]
        maxcas = 6000
        maxbch = 5
        negs   = 1
        emin(12) = 0.3
        emin(13) = 0.3

      [ Material ]
        MAT[1]  $ soft tissue
           H -0.101  C -0.111  N -0.026  O -0.762
        MAT[2]  $ bone
           H -0.034  C -0.155  N -0.042  O -0.441  P -0.103  Ca -0.225
        MAT[3]  $ lung
           H -0.103  C -0.105  N -0.031  O -0.761

      [ Cell ]
        101  1 -1.00  -1  11 -12   $ chest wall
        102  2 -1.85  -1  12 -13   $ rib
        103  3 -0.26  -1  13 -14   $ lung
        104  1 -1.00  -1  14 -15   $ mediastinum
        900  0        -2  (1:-11:15)
        999 -1         2

      [ Surface ]
         1  cz  12
         2  so  100
        11  pz  0
        12  pz  2
        13  pz  3
        14  pz  11
        15  pz  17

      [ Source ]
        s-type = 1
        proj   = photon
        r0     = 2.5
        z0     = -5
        z1     = -5
        dir    = 1
        e-type = 1
        ne     = 5
           0.25  0.20
           0.75  0.34
           1.5   0.26
           2.5   0.14
           4.0   0.06
           6.0

      [ T-Deposit ]
        title  = Energy imparted to each layer
        mesh   = reg
        reg    = 101 102 103 104
        output = dose
        unit   = 2
        axis   = reg
        file   = layers.out

      [ End ]
    reproduce:
      - prompt: |-
          Model a chest as four stacked discs of radius 12 cm in vacuum. From the beam side: 2 cm soft tissue (1.00 g/cm3), 1 cm bone (1.85), 8 cm lung (0.26), 6 cm soft tissue (1.00). Mass fractions:
            soft tissue  H 0.101, C 0.111, N 0.026, O 0.762
            bone         H 0.034, C 0.155, N 0.042, O 0.441, P 0.103, Ca 0.225
            lung         H 0.103, C 0.105, N 0.031, O 0.761
          The beam is a parallel photon beam of radius 2.5 cm on the axis. Its spectrum is a histogram with edges 0.25, 0.75, 1.5, 2.5, 4 and 6 MeV and bin probabilities 0.20, 0.34, 0.26, 0.14 and 0.06. Transport the secondary electrons. Give me the energy deposited in each of the four layers, in MeV per photon, in one tally.
      - prompt: >-
          For a cobalt unit, how is the absorbed energy shared between the layers of a chest? Use a parallel beam
          of 1.25 MeV photons, 5 cm in diameter, along the axis of a 24 cm diameter stack in vacuum: 2 cm of soft
          tissue, 1 cm of cortical bone (1.85 g/cm3), 8 cm of inflated lung (0.26 g/cm3) and then 6 cm of soft tissue
          again. Soft tissue is ICRU four-component at 1.0 g/cm3. Follow the electrons, and report MeV per source
          photon for each layer.
        replace:
          "a 6 MV beam": "a cobalt beam"
          ? "  e-type = 1\n  ne     = 5\n     0.25  0.20\n     0.75  0.34\n     1.5   0.26\n     2.5   0.14\n  \
            \   4.0   0.06\n     6.0\n"
          : "  e0     = 1.25\n"
    edit:
      - category: material
        instruction: >-
          The lung has collapsed: set its density to 1.05 g/cm3.
        replace:
          "-0.26  -1": "-1.05  -1"
      - category: geometry
        instruction: >-
          Make the rib 4 cm thick, at the expense of the lung. The other boundaries stay where they are.
        replace:
          "13  pz  3": "13  pz  6"
    repair: {sections: [2], source: [1], geometry: [1]}

  - name: helium-ion
    deck: |
      [TITLE]
      HELIUM ION BEAM IN A PMMA BLOCK

      [PARAMETERS]
       MAXCAS = 250
       MAXBCH = 4
       NEDISP = 1
       NSPRED = 2
       EMIN(2) = 20.

      [SOURCE]
       S-TYPE = 13
       PROJ = ALPHA
       E0 = 90.            ! MEV PER NUCLEON
       R1 = 0.8            ! FWHM
       Z0 = -1.
       Z1 = -1.
       DIR = 1.

      [MATERIAL]
       M1  1001 8  6012 5  8016 2

      [SURFACE]
       1  RCC  0 0 0  0 0 12  5
       2  SO   40

      [CELL]
       1  1  -1.19  -1
       2  0         -2 1
       3  -1         2

      [T-DEPOSIT]
       MESH = R-Z
       R-TYPE = 2
       RMIN = 0.
       RMAX = 5.
       NR = 1
       Z-TYPE = 2
       ZMIN = 0.
       ZMAX = 12.
       NZ = 30
       UNIT = 1
       OUTPUT = DOSE
       AXIS = Z
       FILE = helium_depth.out

      [END]
    reproduce:
      - prompt: >-
          Simulate helium-4 ions of 90 MeV/u stopping in a PMMA cylinder (C5H8O2, density 1.19 g/cm3, radius 5 cm,
          length 12 cm, in vacuum). The beam runs along the axis and has a Gaussian spot of 8 mm FWHM. Switch on
          straggling and multiple scattering. I'd like the deposited energy density in MeV/cm3 per ion versus depth,
          averaged over the full radius, with 30 bins over the length of the cylinder.
      - prompt: >-
          carbon ions, C-12 at 150 MeV per nucleon, gaussian spot fwhm 0.8 cm, along the axis of a water cylinder
          r = 5 cm, 12 cm long, vacuum around it. need the depth dose incl. fragments, Gy/ion over the whole cross
          section, 4 mm bins from 0 to 12 cm. straggling + scattering on
        replace:
          "HELIUM ION BEAM IN A PMMA BLOCK": "CARBON ION BEAM IN WATER"
          "MAXCAS = 250": "MAXCAS = 100"
          "PROJ = ALPHA": "PROJ = 12C"
          "E0 = 90. ": "E0 = 150."
          "1001 8  6012 5  8016 2": "1001 2  8016 1"
          "-1.19": "-1.00"
          "UNIT = 1": "UNIT = 0"
    edit:
      - category: source
        instruction: >-
          Lower the helium beam to 70 MeV per nucleon.
        replace:
          "E0 = 90. ": "E0 = 70. "
      - category: composite
        instruction: >-
          Change the projectile to protons of 100 MeV and the block to water at 1 g/cm3.
        replace:
          "PROJ = ALPHA": "PROJ = PROTON"
          "E0 = 90. ": "E0 = 100."
          "1001 8  6012 5  8016 2": "1001 2  8016 1"
          "-1.19": "-1.00"
    repair: {sections: [1], source: [1], geometry: [1]}

  - name: hdr-source
    deck: |
      [ Title ]
      HDR brachytherapy source in its capsule, dose on the transverse plane

      [ Parameters ]
       maxcas = 8000
       maxbch = 5

      set: c1[0.03]   $ core radius
      set: c2[0.175]  $ half the active length
      set: c3[0.055]  $ capsule radius
      set: c4[0.25]   $ half the capsule length

      [ Source ]
       s-type = 1
         proj = photon
           r0 = c1
           z0 = -c2
           z1 = c2
          dir = all
       e-type = 8
           ne = 4            $ Ir-192, grouped into four lines
            0.302  58
            0.317  83
            0.468  51
            0.605  18

      [ Material ]
       mat[1]  Ir 1
       mat[2]  Fe -0.70  Cr -0.19  Ni -0.11
       mat[3]  H 2  O 1

      [ Surface ]
       1  rcc  0 0 -c2  0 0 2*c2  c1
       2  rcc  0 0 -c4  0 0 2*c4  c3
       3  so   15

      [ Cell ]
       1  1  -22.4  -1
       2  2  -8.0   -2 1
       3  3  -1.0   -3 2
       4 -1          3

      [ T-Deposit ]
         mesh = r-z
       r-type = 2
         rmin = 1
         rmax = 7
           nr = 6
       z-type = 2
         zmin = -2
         zmax = 2
           nz = 1
       output = dose
         unit = 0
         axis = r
         file = radial_dose.out

      [ End ]
    reproduce:
      - prompt: >-
          Set up an HDR brachytherapy source at the centre of a water sphere of radius 15 cm. The core is an iridium
          cylinder (22.4 g/cm3), 0.6 mm in diameter and 3.5 mm long, centred in a solid steel capsule 1.1 mm in
          diameter and 5 mm long (70% Fe, 19% Cr, 11% Ni by weight, 8.0 g/cm3). Photons are emitted isotropically
          and uniformly throughout the core, in four lines: 302, 317, 468 and 605 keV with relative intensities
          58, 83, 51 and 18. Score dose in Gy per emitted photon in rings about the source axis, from r = 1 to 7
          cm in 1 cm steps, within 2 cm either side of the transverse plane. The kerma approximation is fine.
        beyond_spec: true
      - prompt: >-
          We still have old caesium tubes and I want their radial dose. Active part: a cylinder of aluminium oxide
          (Al2O3, 3.0 g/cm3), radius 0.08 cm and length 1.4 cm, emitting 662 keV photons isotropically from its
          whole volume. It sits centred in a steel cylinder of radius 0.15 cm and length 2 cm (Fe/Cr/Ni 70/19/11
          by mass, 8 g/cm3), in the middle of a 30 cm diameter ball of water. Tally Gy per photon on a cylindrical
          mesh coaxial with the tube: six radial bins from 1 to 7 cm, and one axial bin from -2 to +2 cm.
        replace:
          "HDR brachytherapy source": "Caesium tube"
          "c1[0.03] ": "c1[0.08] "
          "c2[0.175]": "c2[0.7]  "
          "c3[0.055]": "c3[0.15] "
          "c4[0.25] ": "c4[1.0]  "
          ? " e-type = 8\n     ne = 4            $ Ir-192, grouped into four lines\n      0.302  58\n      0.317\
            \  83\n      0.468  51\n      0.605  18\n"
          : "     e0 = 0.662\n"
          "Ir 1": "Al 2  O 3"
          "-22.4": "-3.0 "
        beyond_spec: true
    edit:
      - category: source
        instruction: >-
          Replace the iridium spectrum with the two Co-60 lines, 1.173 and 1.332 MeV at equal intensity. Keep the
          core material as it is.
        replace:
          ? "ne = 4            $ Ir-192, grouped into four lines\n      0.302  58\n      0.317  83\n      0.468\
            \  51\n      0.605  18\n"
          : "ne = 2\n      1.173  1\n      1.332  1\n"
    repair: {sections: [1], source: [1], tallies: [1]}

  - name: prostate-seed
    deck: |
      [title]
      low-energy seed as a point in tissue, energy absorbed shell by shell
      [parameters]
      maxcas=5000
      maxbch=4
      [source]
      s-type=9
      proj=photon
      r1=0
      r2=0
      dir=all
      e0=0.028
      [material]
      mat[1] H 2 O 1
      [surface]
      1 so 0.5
      2 so 1
      3 so 2
      4 so 3
      5 so 5
      6 so 10
      [cell]
      1 1 -1.0 -1
      2 1 -1.0 1 -2
      3 1 -1.0 2 -3
      4 1 -1.0 3 -4
      5 1 -1.0 4 -5
      6 1 -1.0 5 -6
      7 -1 6
      [t-deposit]
      mesh=reg
      reg=1 2 3 4 5 6
      unit=2
      output=dose
      axis=reg
      file=shells.out
      [end]
    reproduce:
      - prompt: >-
          Treat an I-125 seed as an isotropic point source of 28 keV photons at the centre of a water sphere of
          radius 10 cm. Divide the sphere at radii of 0.5, 1, 2, 3 and 5 cm, and tell me how much energy (MeV per
          photon) is absorbed in each of the six regions, from the inside out.
      - prompt: >-
          A Pd-103 seed, idealised as a point emitting 21 keV photons in all directions, lies in the middle of a
          20 cm diameter ball of fat (by mass 11.4% H, 59.8% C, 0.7% N, 28.1% O; 0.95 g/cm3). Energy deposition
          per photon in MeV, please, for the concentric zones 0-0.5, 0.5-1, 1-2, 2-3, 3-5 and 5-10 cm.
        replace:
          "e0=0.028": "e0=0.021"
          "H 2 O 1": "H -0.114 C -0.598 N -0.007 O -0.281"
          ? "1 1 -1.0 -1\n2 1 -1.0 1 -2\n3 1 -1.0 2 -3\n4 1 -1.0 3 -4\n5 1 -1.0 4 -5\n6 1 -1.0 5 -6"
          : "1 1 -0.95 -1\n2 1 -0.95 1 -2\n3 1 -0.95 2 -3\n4 1 -0.95 3 -4\n5 1 -0.95 4 -5\n6 1 -0.95 5 -6"
    edit:
      - category: source
        instruction: >-
          Switch the seed to palladium, i.e. 21 keV photons instead of 28 keV.
        replace:
          "e0=0.028": "e0=0.021"
      - category: material
        instruction: >-
          Put a calcification around the seed: cell 1 becomes calcium carbonate, CaCO3, at 2.7 g/cm3. The other
          cells stay water.
        replace:
          "mat[1] H 2 O 1": "mat[1] H 2 O 1\nmat[2] Ca 1 C 1 O 3"
          ? "1 1 -1.0 -1\n"
          : "1 2 -2.7 -1\n"
    repair: {sections: [1], source: [1], tallies: [1]}

  - name: mammography
    deck: |
      [ Title ]
      Compressed breast under a polycarbonate paddle

      [ Source ]
      c  a monoenergetic stand-in for the tube spectrum
        s-type = 2
          proj = photon
            e0 = 20.0e-3
            x0 = -4
            x1 =  4
            y0 = -4
            y1 =  4
            z0 = -3
            z1 = -3
           dir = 1.0

      [ Parameters ]
        maxcas = 10000
        maxbch = 3

      [ Material ]
        mat[1]            $ half glandular, half adipose
            H   -10.7
            C   -40.1
            N    -2.5
            O   -46.7
        mat[2]            $ polycarbonate
            C 16
            H 14
            O  3

      [ Surface ]
      c  breast, paddle, world
        1  rpp  -6 6  -6 6   0.0  5.0
        2  rpp  -6 6  -6 6  -0.25 0.0
        3  rpp  -20 20  -20 20  -20 20

      [ Cell ]
        1   1  -0.98  -1
        2   2  -1.20  -2
        3   0         -3 #1 #2
        4  -1          3

      [ T-Deposit ]
          mesh = xyz
        x-type = 2
          xmin = -6
          xmax = 6
            nx = 1
        y-type = 2
          ymin = -6
          ymax = 6
            ny = 1
        z-type = 4
          zmin = 0
          zmax = 5
          zdel = 0.5
        output = dose
          unit = 0
          axis = z
          file = breast_dose.out

      [ End ]
    reproduce:
      - prompt: >-
          I'm estimating breast dose in mammography. A parallel 8 x 8 cm field of 20 keV photons passes through
          a 2.5 mm polycarbonate paddle (C16H14O3, 1.20 g/cm3) that lies directly on a 5 cm thick breast. Both are
          12 x 12 cm, in vacuum. Breast tissue is 10.7% H, 40.1% C, 2.5% N and 46.7% O by weight, at 0.98 g/cm3.
          Give the dose in the breast in Gy per photon as a function of depth, in 5 mm layers over its full area.
      - prompt: >-
          Contrast-enhanced mammography, high-energy exposure: 35 keV photons, parallel beam, 8 cm square. They
          cross a polycarbonate plate (0.25 cm, 1.2 g/cm3) and then, with no gap, 5 cm of water that stands in for
          the breast. Plate and water measure 12 cm by 12 cm; ignore the air. Score the deposited energy per unit
          volume (MeV/cm3 per photon) in the water in five 1 cm layers, each as wide as the phantom.
        replace:
          "20.0e-3": "35.0e-3"
          ? "$ half glandular, half adipose\n      H   -10.7\n      C   -40.1\n      N    -2.5\n      O   -46.7"
          : "$ water\n      H 2\n      O 1"
          "-0.98": "-1.00"
          "zdel = 0.5": "zdel = 1.0"
          "unit = 0": "unit = 1"
    edit:
      - category: material
        instruction: >-
          What if the paddle were fused silica (SiO2, 2.2 g/cm3) instead of polycarbonate? Same thickness.
        replace:
          ? "$ polycarbonate\n      C 16\n      H 14\n      O  3"
          : "$ fused silica\n      Si 1\n      O  2"
          "-1.20": "-2.20"
      - category: composite
        instruction: >-
          Go to 28 keV, and thicken the paddle to 1 cm, keeping it in contact with the breast.
        replace:
          "20.0e-3": "28.0e-3"
          "-0.25 0.0": "-1.0  0.0"
    repair: {sections: [2], material: [1], tallies: [1]}

  - name: tube-filter
    deck: |
      [ Title ]
      Hardening of an 80 kV spectrum by added filtration

      [ Parameters ]
        maxcas = 20000
        maxbch = 4

      set: c10[0.25]   # filter thickness, cm

      [ Source ]
        s-type = 1
        proj = photon
        r0 = 0
        z0 = -5
        z1 = -5
        dir = 1
        e-type = 1
        ne = 7
          0.010  30
          0.020  25
          0.030  18
          0.040  12
          0.050   8
          0.060   5
          0.070   2
          0.080

      [ Material ]
        m1  Al 1

      [ Surface ]
        1  cz  4
        2  pz  0
        3  pz  c10
        4  pz  5
        9  so  30

      [ Cell ]
        1  1 -2.70  -1 2 -3     $ filter
        2  0        -1 3 -4     $ gap behind it
        3  0        -9 #1 #2
        4  -1        9

      [ T-Cross ]
        title = Photons leaving the back of the filter
        mesh = reg
        reg = 1
          r-from  r-to  area
          1       2     1.0
        e-type = 2
        emin = 0.01
        emax = 0.08
        ne = 7
        part = photon
        output = current
        unit = 1
        axis = eng
        file = filtered.out

      [ End ]
    reproduce:
      - prompt: |-
          What does 2.5 mm of aluminium (2.70 g/cm3) do to this 80 kV spectrum?

            keV     share
            10-20   30
            20-30   25
            30-40   18
            40-50   12
            50-60    8
            60-70    5
            70-80    2

          The spectrum is flat within each bin. Send it as a pencil beam through the centre of the filter, a disc of radius 4 cm in vacuum. Count the photons that leave the back face, per source photon and not per unit area, in the same seven energy bins.
      - prompt: >-
          A pencil beam of X-rays hits a 0.1 mm copper foil (8.96 g/cm3, 8 cm in diameter) head-on in vacuum. The
          incident spectrum has seven 10 keV wide bins from 10 to 80 keV, with weights 30, 25, 18, 12, 8, 5, 2.
          I want the number of photons coming out of the downstream face per incident photon and per MeV, from 10
          to 80 keV in 7 equal bins. Don't divide by the area.
        replace:
          "c10[0.25]": "c10[0.01]"
          "Al 1": "Cu 1"
          "-2.70": "-8.96"
          "unit = 1": "unit = 2"
    edit:
      - category: geometry
        instruction: >-
          Increase the filter to 10 mm.
        replace:
          "c10[0.25]": "c10[1.0]"
    repair: {sections: [2], material: [1], tallies: [1]}

  - name: ctdi-phantom
    deck: |
      [ T I T L E ]
      CT head phantom, one tube position; the beam travels along +x

      [ P A R A M E T E R S ]
        maxcas = 10000
        maxbch = 4

      [ S O U R C E ]
        s-type = 2
        proj   = photon
        e0     = 0.065
        x0 = -20 ; x1 = -20
        y0 = -8  ; y1 = 8
        z0 = -0.5 ; z1 = 0.5
        dir    = 0
        phi    = 0

      [ M A T E R I A L ]
        M1   C 5  H 8  O 2

      [ S U R F A C E ]
        1  cz   8
        2  pz  -7.5
        3  pz   7.5
        11 c/z -6  0  1.5
        12 cz         1.5
        13 c/z  6  0  1.5
        50 so   40

      [ C E L L ]
        11  1 -1.19  -11 2 -3              $ rod facing the tube
        12  1 -1.19  -12 2 -3              $ central rod
        13  1 -1.19  -13 2 -3              $ far rod
        20  1 -1.19  -1 2 -3 11 12 13
        30  0        -50 (1 : -2 : 3)
        40  -1        50

      [ T - D E P O S I T ]
        mesh   = reg
        reg    = 11 12 13
        unit   = 2
        output = dose
        axis   = reg
        file   = rods.out

      [ E N D ]
    reproduce:
      - prompt: >-
          Model a CTDI head phantom for one fixed tube position. It is a PMMA cylinder (C5H8O2, 1.19 g/cm3), 16
          cm in diameter and 15 cm long, centred on the origin with its axis along z, in vacuum. Three PMMA rods
          of radius 1.5 cm run its full length, at x = -6, 0 and +6 cm (y = 0). The beam is 65 keV photons travelling
          in +x, parallel, 16 cm wide in y and 1 cm wide in z, centred on the phantom. Tally the energy deposited
          in each rod in MeV per photon, in the order near, centre, far.
        beyond_spec: true
      - prompt: >-
          A water cylinder (diameter 16 cm, length 15 cm, vacuum outside) is irradiated from the side, at right
          angles to its axis, by a parallel ribbon of 100 keV photons. The ribbon is 4 cm wide across the cylinder
          and 1 cm along it, and is aimed at the centre. Consider three full-length cylindrical regions of the water,
          each 3 cm in diameter, that lie on the beam's path: one centred 6 cm before the axis, one on the axis,
          and one 6 cm behind it. How many MeV per source photon does each absorb?
        replace:
          "CT head phantom": "Water cylinder"
          "0.065": "0.100"
          "y0 = -8  ; y1 = 8": "y0 = -2  ; y1 = 2"
          "C 5  H 8  O 2": "H 2  O 1"
          "11  1 -1.19": "11  1 -1.00"
          "12  1 -1.19": "12  1 -1.00"
          "13  1 -1.19": "13  1 -1.00"
          "20  1 -1.19": "20  1 -1.00"
        beyond_spec: true
    edit:
      - category: material
        instruction: >-
          Make the central rod (cell 12) out of aluminium, density 2.70 g/cm3. Everything else remains PMMA.
        replace:
          "M1   C 5  H 8  O 2": "M1   C 5  H 8  O 2\n  M2   Al 1"
          "12  1 -1.19": "12  2 -2.70"
    repair: {sections: [1], material: [1], tallies: [1]}

  - name: beta-tumour
    deck: |
      [Title]
       Beta emitter spread evenly through a small lesion

      [Parameters]
       maxcas = 2000
       maxbch = 4
       negs = 1
       emin(12) = 0.05
       emin(13) = 0.05

      [Source]
       s-type = 9
       proj = electron
       r1 = 0.0
       r2 = 0.4
       dir = all
       e-type = 1       # coarse Y-90 spectrum
       ne = 5
         0.1  0.19
         0.5  0.32
         1.0  0.30
         1.5  0.16
         2.0  0.03
         2.28

      [Material]
       mat[1] 1000 -0.101 6000 -0.111 7000 -0.026 8000 -0.762

      [Surface]
       1 so 0.4
       2 so 0.6
       3 so 0.8
       4 so 3.0

      [Cell]
       1  1 -1.05 -1        $ lesion
       2  1 -1.05  1 -2     $ first margin
       3  1 -1.05  2 -3     $ second margin
       4  1 -1.05  3 -4
       5 -1        4

      [T-Deposit]
       title = Energy per beta particle in the lesion and its margins
       mesh = reg
       reg = {1-3}
       output = dose
       unit = 2
       axis = reg
       file = lesion.out
      [End]
    reproduce:
      - prompt: >-
          Y-90 is spread uniformly through a spherical lesion 8 mm in diameter, at the centre of a 3 cm radius sphere
          of the same soft tissue (H 10.1%, C 11.1%, N 2.6%, O 76.2% by mass, 1.05 g/cm3). Approximate the beta
          spectrum by a histogram with edges 0.1, 0.5, 1.0, 1.5, 2.0 and 2.28 MeV and probabilities 0.19, 0.32,
          0.30, 0.16 and 0.03; emission is isotropic. Transport electrons down to 50 keV. I need the energy absorbed
          per beta, in MeV, in the lesion and in the two 2 mm thick shells around it.
        beyond_spec: true
      - prompt: >-
          Absorbed fractions for a MIRD-style table: 2 MeV electrons are born isotropically and uniformly inside
          a water sphere of radius 0.4 cm, which is embedded in more water out to 3 cm. Report the energy deposited
          (MeV/source) in three regions: r < 0.4 cm, 0.4 to 0.6 cm, and 0.6 to 0.8 cm. Use full electron transport.
        replace:
          ? " e-type = 1       # coarse Y-90 spectrum\n ne = 5\n   0.1  0.19\n   0.5  0.32\n   1.0  0.30\n   1.5\
            \  0.16\n   2.0  0.03\n   2.28\n"
          : " e0 = 2.0\n"
          "1000 -0.101 6000 -0.111 7000 -0.026 8000 -0.762": "1000 2 8000 1"
          " 1  1 -1.05": " 1  1 -1.00"
          " 2  1 -1.05": " 2  1 -1.00"
          " 3  1 -1.05": " 3  1 -1.00"
          " 4  1 -1.05": " 4  1 -1.00"
        beyond_spec: true
    edit:
      - category: composite
        instruction: >-
          Use monoenergetic 1.5 MeV electrons in place of the Y-90 spectrum, and lower the density of the lesion
          alone to 0.5 g/cm3.
        replace:
          ? " e-type = 1       # coarse Y-90 spectrum\n ne = 5\n   0.1  0.19\n   0.5  0.32\n   1.0  0.30\n   1.5\
            \  0.16\n   2.0  0.03\n   2.28\n"
          : " e0 = 1.5\n"
          " 1  1 -1.05": " 1  1 -0.50"
    repair: {sections: [1], material: [1], tallies: [1]}

  - name: alpha-cell-layer
    deck: |
      # Alpha irradiator for cell cultures: source, Mylar dish bottom, medium
      [ Parameters ]
        maxcas  = 500
        maxbch  = 2
        nedisp  = 1
        emin(2) = 20

      set: c1[1.0e-4]    $ one micrometre

      [ Source ]
        s-type = 1
        proj   = alpha
        e0     = 5.49/4    $ PHITS wants MeV per nucleon
        r0     = 0.2
        z0     = -0.1
        z1     = -0.1
        dir    = 1

      [ Material ]
        mat[1]  C 10  H 8  O 4
        mat[2]  H 2   O 1

      [ Surface ]
        1  pz  -6*c1
        2  pz   0
        3  pz   100*c1
        4  cz   0.5
        5  so   2

      [ Cell ]
        1  1  -1.40  1 -2 -4
        2  2  -1.00  2 -3 -4
        3  0         -5 (-1:3:4)
        4  -1         5

      [ T-Deposit ]
        mesh   = r-z
        r-type = 1
        nr     = 1
           0  0.5
        z-type = 2
        zmin   = 0
        zmax   = 60*c1
        nz     = 15
        output = dose
        unit   = 2
        axis   = z
        file   = medium.out

      [ End ]
    reproduce:
      - prompt: >-
          In our cell irradiator, a collimated beam of 5.49 MeV alpha particles (4 mm diameter, in vacuum) goes
          through a 6 µm Mylar dish bottom (C10H8O4, 1.40 g/cm3) into 100 µm of water lying on it. Both are discs
          of radius 5 mm. With energy straggling on, calculate the energy deposited in the water, in MeV per alpha,
          in 4 µm layers over the first 60 µm.
      - prompt: >-
          Bragg curve of the 7.45 MeV alpha from the At-211 chain: parallel beam of radius 0.2 cm, through 6 microns
          of Mylar (1.4 g/cm3) and straight on into a 100 micron water layer, both 1 cm in diameter, vacuum elsewhere.
          Output MeV deposited per alpha in each of 20 equal depth bins through the water. Include straggling.
        replace:
          "5.49/4": "7.45/4"
          "zmax   = 60*c1": "zmax   = 100*c1"
          "nz     = 15": "nz     = 20"
    edit:
      - category: geometry
        instruction: >-
          Our new dishes have an 18 µm Mylar bottom. Update the deck; the medium should still start at z = 0.
        replace:
          "-6*c1": "-18*c1"
    repair: {sections: [1], material: [1], tallies: [1]}

  - name: linac-target
    deck: |
      [ Title ]
      Bremsstrahlung from a tungsten button on a copper backing

      [ Parameters ]
         maxcas =  2500
         maxbch =  4
           negs =  1
       emin(12) =  0.5
       emin(13) =  0.5
       emin(14) =  0.1

      [ Source ]
         s-type =  1
           proj =  electron
             e0 =  6.0
             r0 =  0.0
             z0 = -0.5
             z1 = -0.5
            dir =  1.0

      [ Material ]
         mat[74]  W   1.0
         mat[29]  Cu  1.0

      [ Surface ]
         1  cz  1.5
         2  pz  0.0
         3  pz  0.09
         4  pz  0.25
         5  pz  1.0
         9  so  10.

      [ Cell ]
         1  74  -19.3   -1  2 -3
         2  29  -8.96   -1  3 -4
         3   0          -1  4 -5
         4   0          -9  #1 #2 #3
         5  -1           9

      [ T-Cross ]
           mesh =  reg
            reg =  1
         r-from  r-to  area
              2     3   1.0
           part =  photon
         e-type =  2
           emin =  0.25
           emax =  6.25
             ne =  12
         output =  current
           unit =  2
           axis =  eng
           file =  brems.out

      [ End ]
    reproduce:
      - prompt: >-
          Compute the bremsstrahlung spectrum of a linac target. A 6 MeV electron pencil beam strikes 0.9 mm of
          tungsten (19.3 g/cm3) backed by 1.6 mm of copper (8.96 g/cm3), both discs of 3 cm diameter, in vacuum.
          Tally the photons that leave through the back of the copper, at any angle, as photons per MeV per electron
          (not per cm2), in 12 linear bins from 0.25 to 6.25 MeV. Electrons can be cut at 0.5 MeV.
      - prompt: >-
          10 MeV electrons, pencil beam -> 0.09 cm Ta (16.65 g/cc) + 0.16 cm Cu (8.96 g/cc) in contact, radius 1.5
          cm, vacuum. Wanted: photon current out of the rear copper face, integrated over the face, per MeV and
          per primary. Energy grid 0.25-10.25 MeV, 5 equal bins. Electron cut-off 500 keV.
        replace:
          "tungsten": "tantalum"
          "e0 =  6.0": "e0 = 10.0"
          "mat[74]  W   1.0": "mat[73]  Ta  1.0"
          "74  -19.3 ": "73  -16.65"
          "emax =  6.25": "emax = 10.25"
          "ne =  12": "ne =  5"
    edit:
      - category: material
        instruction: >-
          Try a low-Z imaging target: graphite at 1.8 g/cm3 in place of the tungsten.
        replace:
          "mat[74]  W   1.0": "mat[74]  C   1.0"
          "-19.3": "-1.8 "
      - category: composite
        instruction: >-
          Run at 10 MeV, and extend the photon spectrum to 10.25 MeV with 20 bins so that the bin width is unchanged.
        replace:
          "e0 =  6.0": "e0 = 10.0"
          "emax =  6.25": "emax = 10.25"
          "ne =  12": "ne =  20"
    repair: {sections: [1], material: [1], tallies: [1]}

  - name: wedge-filter
    deck: |
      [Title]
      Steel wedge in a cobalt beam: fluence profile behind it

      [Parameters]
        maxcas = 15000
        maxbch = 4

      [Material]
        m1  Fe 1

      [Surface]
        1  px  -5
        2  px   5
        3  py  -5
        4  py   5
        5  pz   0
        6  p   -0.4 0 1  2     $ sloping face, z = 2 + 0.4 x
        7  so  50

      [Cell]
        1  1  -7.87  -2 3 -4 5 -6 1
        2  0         -7 #1
        3  -1         7

      [Source]
        s-type = 2
        proj = photon
        e0 = 1.25
        x0 = -4
        x1 = 4
        y0 = -4
        y1 = 4
        z0 = -2
        z1 = -2
        dir = 1

      [T-Track]
        mesh = xyz
        x-type = 2
        xmin = -4
        xmax = 4
        nx = 8
        y-type = 2
        ymin = -4
        ymax = 4
        ny = 1
        z-type = 2
        zmin = 10
        zmax = 11
        nz = 1
        e-type = 1
        ne = 1
          0.01  2.0
        part = photon
        unit = 1
        axis = x
        file = profile.out

      [End]
    reproduce:
      - prompt: >-
          I'd like the profile behind a physical wedge. The wedge is iron (7.87 g/cm3), covering -5 to 5 cm in both
          x and y. Its flat face is at z = 0, and its thickness grows linearly from zero at x = -5 cm to 4 cm at
          x = +5 cm. A parallel 8 x 8 cm beam of 1.25 MeV photons, centred on the z axis, comes from negative z;
          everything else is vacuum. Score the photon fluence (1/cm2 per source photon, all energies above 10 keV)
          between z = 10 and 11 cm, for |y| < 4 cm, in eight 1 cm bins from x = -4 to 4 cm.
        beyond_spec: true
      - prompt: >-
          An aluminium compensator (2.7 g/cm3) has the shape of a ramp: base 10 x 10 cm in the plane z = 0, centred
          on the axis, top surface z = 2 cm + 0.4 x. It stands in vacuum in a uniform, parallel 60 keV photon beam,
          8 cm square, that runs along +z. Give the track-length photon fluence per source particle, in cm^-2 and
          in a single energy group from 0.01 to 2 MeV, in a row of 8 voxels: x from -4 to 4 cm, y from -4 to 4 cm
          undivided, z from 10 to 11 cm.
        replace:
          "Steel wedge in a cobalt beam": "Aluminium ramp in an X-ray beam"
          "Fe 1": "Al 1"
          "-7.87": "-2.70"
          "e0 = 1.25": "e0 = 0.06"
        beyond_spec: true
    edit:
      - category: material
        instruction: >-
          Make the wedge lead rather than iron (11.35 g/cm3).
        replace:
          "Fe 1": "Pb 1"
          "-7.87": "-11.35"
    repair: {source: [1], material: [1], tallies: [1]}
