# Model-written decks and prompts. docs/benchmark.md gives the format.
format: 1
field: detectors
problems:

  - name: nai-spectrometer
    deck: |
      [ Title ]
      3 x 3 inch NaI in an aluminium can, narrow Cs-137 beam on its axis

      [ Parameters ]
       maxcas = 3000
       maxbch = 4
       negs   = 1

      [ Source ]
       s-type = 1
       proj   = photon
       e0     = 0.662
       r0     = 0
       z0     = -10
       z1     = -10
       dir    = 1

      [ Material ]
       mat[1]  Na 1  I 1
       mat[2]  Al 1

      [ Surface ]
       1  rcc  0 0  0     0 0 7.62  3.81
       2  rcc  0 0 -0.05  0 0 7.72  3.86
       3  so   30

      [ Cell ]
       1  1 -3.67  -1      $ crystal
       2  2 -2.70  -2 1    $ can
       3  0        -3 2
       4 -1         3

      [ T-Deposit ]
       title  = Pulse-height spectrum
       mesh   = reg
       reg    = 1
       output = deposit
       unit   = 3
       e-type = 2
       emin   = 0.025
       emax   = 1.525
       ne     = 30
       axis   = eng
       file   = pulse_height.out

      [ End ]
    reproduce:
      - prompt: >-
          Pulse-height spectrum of a 3" x 3" NaI crystal (3.67 g/cm3) for a pencil beam of 662 keV gammas on its
          axis. The crystal is canned in 0.5 mm of aluminium on all sides, with vacuum outside. No resolution broadening.
          Use 30 bins from 25 keV to 1525 keV, in counts per source photon, and transport the electrons.
      - prompt: >-
          How does a bare-bones BGO detector respond to the 1.275 MeV line of Na-22? The crystal is Bi4Ge3O12 at
          7.13 g/cm3, a cylinder 7.62 cm in diameter and 7.62 cm long, enclosed in a 0.05 cm aluminium can (2.70
          g/cm3) in vacuum. Shoot a pencil beam into the centre of the front face. Histogram the energy deposited
          in the crystal event by event, per incident photon, in 15 bins of 0.1 MeV starting at 0.025 MeV, with
          ideal resolution.
        replace:
          "NaI in an aluminium can, narrow Cs-137": "BGO in an aluminium can, narrow Na-22"
          "0.662": "1.275"
          "Na 1  I 1": "Bi 4  Ge 3  O 12"
          "-3.67": "-7.13"
          "ne     = 30": "ne     = 15"
    edit:
      - category: source
        instruction: >-
          Change the gamma energy to 1.461 MeV for K-40.
        replace:
          "0.662": "1.461"
      - category: composite
        instruction: >-
          Make the crystal CsI (4.51 g/cm3) and use the 835 keV line of Mn-54 as the source.
        replace:
          "0.662": "0.835"
          "Na 1  I 1": "Cs 1  I 1"
          "-3.67": "-4.51"
    repair: {source: [1], material: [1], tallies: [1]}

  - name: marinelli-germanium
    deck: |
      [ Title ]
      Water sample in a Marinelli beaker over a coaxial germanium crystal

      [ Parameters ]
          maxcas = 15000
          maxbch = 2
            negs = 1

      [ Material ]
          mat[1]   Ge 1
          mat[2]   H 2   O 1

      [ Surface ]
          1   rcc   0 0  0    0 0 6.0   3.0     $ crystal
          2   rcc   0 0  0    0 0 4.0   0.5     $ bore for the contact
          3   rcc   0 0  0    0 0 6.5   3.5     $ well of the beaker
          4   rcc   0 0  0    0 0 8.5   5.5     $ beaker
          5   so    25

      [ Cell ]
          1   1  -5.323   -1  2
          2   2  -1.0     -4  3
          3   0           -5  #1  #2
          4  -1            5

      [ Source ]
          s-type = 1
            proj = photon
              e0 = 0.364       # I-131
              r0 = 5.5
              z0 = 0
              z1 = 8.5
             reg = 2
             dir = all

      [ T-Deposit ]
            mesh = reg
             reg = 1
          output = deposit
            unit = 3
          e-type = 2
            emin = 0.02
            emax = 0.82
              ne = 20
            axis = eng
            file = ge_spectrum.out

      [ End ]
    reproduce:
      - prompt: >-
          I need the response of an HPGe detector to I-131 in a Marinelli beaker. All parts are coaxial and start
          at z = 0. The germanium crystal (5.323 g/cm3) is 6 cm in diameter and 6 cm tall, with an empty bore 1
          cm in diameter from z = 0 to 4 cm. The sample is water: a cylinder of radius 5.5 cm and height 8.5 cm,
          less the well of radius 3.5 cm and height 6.5 cm in which the crystal sits. Ignore the beaker's walls,
          the end cap and the air. The water emits 364 keV photons uniformly and isotropically. Tally the pulse-height
          distribution in the germanium, in counts per emitted photon, with 20 bins from 20 to 820 keV and no broadening.
        beyond_spec: true
      - prompt: |-
          Efficiency calibration, soil in a re-entrant beaker
          - crystal: Ge, 5.323 g/cm3, radius 3 cm, z = 0 to 6 cm, hollow core of radius 0.5 cm from z = 0 to 4 cm
          - sample: SiO2 at 1.5 g/cm3, filling r < 5.5 cm, z = 0 to 8.5 cm, except for the well (r < 3.5 cm, z < 6.5 cm)
          - vacuum everywhere else
          - source: 239 keV photons (Pb-212), isotropic, homogeneous in the sample
          - result: unbroadened spectrum of energy deposited per event in the crystal, counts/photon, 0.02 to 0.30 MeV in 7 bins
        replace:
          "Water sample": "Soil sample"
          "H 2   O 1": "Si 1  O 2"
          "-1.0 ": "-1.5 "
          "0.364       # I-131": "0.239       # Pb-212"
          "emax = 0.82": "emax = 0.30"
          "ne = 20": "ne = 7"
        beyond_spec: true
    edit:
      - category: composite
        instruction: >-
          The next sample is sand: SiO2 at 1.6 g/cm3 instead of the water, and the line of interest is 122 keV.
        replace:
          "H 2   O 1": "Si 1  O 2"
          "-1.0 ": "-1.6 "
          "0.364       # I-131": "0.122"
    repair: {source: [1], material: [1], tallies: [1]}

  - name: silicon-telescope
    deck: |
      [title]
       dE-E telescope: two silicon wafers and a CsI stopper

      [parameters]
       maxcas = 400 ; maxbch = 2
       nedisp = 1 ; nspred = 2
       emin(2) = 20

      [source]
       s-type = 1 ; proj = proton
       e0 = 18
       r0 = 0.2 ; z0 = -1 ; z1 = -1
       dir = 1

      [material]
       m1 Si 1
       m2 Cs 1 I 1

      [surface]
       1 rpp -1 1 -1 1 0.0 0.03
       2 rpp -1 1 -1 1 0.5 0.60
       3 rpp -1.5 1.5 -1.5 1.5 1.0 3.0
       4 so 10

      [cell]
       1 1 -2.33 -1
       2 1 -2.33 -2
       3 2 -4.51 -3
       4 0 -4 1 2 3
       5 -1 4

      [t-deposit]
       title = mean energy left in each stage
       mesh = reg
       reg = 1 2 3
       output = dose
       unit = 2
       axis = reg
       file = stages.out

      [end]
    reproduce:
      - prompt: >-
          Our ΔE-E telescope has a 300 µm silicon wafer at z = 0, a 1 mm silicon wafer starting at z = 0.5 cm (both
          2 x 2 cm, 2.33 g/cm3), and a 3 x 3 x 2 cm CsI block (4.51 g/cm3) from z = 1 to 3 cm, all in vacuum. For
          a parallel beam of 18 MeV protons, 4 mm in diameter, what is the mean energy deposited in each of the
          three stages, in MeV per proton?
      - prompt: >-
          Alpha particles of 80 MeV total kinetic energy, in a beam of radius 2 mm, pass through three detectors
          in a vacuum chamber: 0.03 cm of Si, a 0.47 cm gap, 0.1 cm of Si, a 0.4 cm gap, and 2 cm of CsI. The silicon
          (2.33 g/cm3) is 2 cm square and the CsI (4.51 g/cm3) 3 cm square. Tally the energy deposit per alpha in
          MeV, one value for each detector.
        replace:
          "proj = proton": "proj = alpha"
          "e0 = 18": "e0 = 20"
    edit:
      - category: source
        instruction: >-
          Set the proton energy to 30 MeV.
        replace:
          "e0 = 18": "e0 = 30"
      - category: material
        instruction: >-
          Replace the second silicon wafer, the 1 mm one, with diamond (carbon, 3.52 g/cm3). The first stays silicon.
        replace:
          " m2 Cs 1 I 1": " m2 Cs 1 I 1\n m3 C 1"
          " 2 1 -2.33": " 2 3 -3.52"
      - category: composite
        instruction: >-
          Three changes: 25 MeV protons, a first wafer 0.1 cm thick (its front face stays at z = 0), and germanium
          at 5.32 g/cm3 for both wafers.
        replace:
          "e0 = 18": "e0 = 25"
          "0.0 0.03": "0.0 0.10"
          "m1 Si 1": "m1 Ge 1"
          " 1 1 -2.33": " 1 1 -5.32"
          " 2 1 -2.33": " 2 1 -5.32"
    repair: {source: [1], geometry: [1], tallies: [1]}

  - name: muon-paddle
    deck: |
      [ T i t l e ]
       Energy-loss spectrum of muons in a plastic scintillator paddle

      [ P a r a m e t e r s ]
        maxcas  = 2000
        maxbch  = 4
        negs    = 1
        nedisp  = 1
        emin(2) = 20.0

      [ M a t e r i a l ]
        MAT[ 1 ]      $ polyvinyltoluene
           C   9
           H  10

      [ C e l l ]
        100    1  -1.032   -10
        200    0            10  -20
        300   -1            20

      [ S u r f a c e ]
         10   box   -10 -10 0   20 0 0   0 20 0   0 0 2
         20   sph   0 0 0  40

      [ S o u r c e ]
        s-type = 1
        proj   = muon-
        e0     = 1000.
        z0     = -5.
        z1     = -5.
        r0     = 0.
        dir    = 1.

      [ T - D e p o s i t ]
        mesh   = reg
        reg    = 100
        output = deposit
        unit   = 3
        e-type = 2
        emin   = 0.
        emax   = 12.
        ne     = 12
        axis   = eng
        file   = landau.out

      [ E n d ]
    reproduce:
      - prompt: >-
          Show me the Landau distribution in a scintillator paddle: 1 GeV (kinetic) negative muons at normal incidence
          through the centre of a 20 x 20 x 2 cm slab of polyvinyltoluene (C9H10, 1.032 g/cm3) in vacuum. Tally
          the energy deposited per event, as counts per muon in 1 MeV bins from 0 to 12 MeV, with straggling and
          delta rays included.
      - prompt: >-
          A mu- with 1 GeV of kinetic energy crosses a plastic scintillator (C9H10, 1.032 g/cm3, 20 cm x 20 cm,
          2 cm thick, in vacuum) at 45 degrees to the normal, entering at the centre of the large face. What is
          the pulse-height spectrum? Normalise to one muon and use 8 bins between 0 and 16 MeV. Energy-loss fluctuations
          and electron transport should be on.
        replace:
          ? "  z0     = -5.\n  z1     = -5."
          : "  x0     = -1.\n  z0     = -1.\n  z1     = -1."
          "dir    = 1.": "dir    = sqrt(0.5)\n  phi    = 0."
          "emax   = 12.": "emax   = 16."
          "ne     = 12": "ne     = 8"
        beyond_spec: true
    edit:
      - category: composite
        instruction: >-
          Make the paddle 1 cm thick and of NaI (3.67 g/cm3) instead of plastic.
        replace:
          ? "$ polyvinyltoluene\n     C   9\n     H  10"
          : "$ sodium iodide\n     Na  1\n     I   1"
          "-1.032": "-3.67 "
          ? "0 0 2\n"
          : "0 0 1\n"
    repair: {source: [1], geometry: [1], tallies: [1]}

  - name: pet-block
    deck: |
      [ Title ]
      Parallax in a row of PET crystals: 511 keV photons enter the first at 30 degrees

      [ Parameters ]
       maxcas = 5000
       maxbch = 4

      set: c1[0.4]    $ pitch
      set: c2[30]     $ angle of incidence, degrees

      [ Source ]
       s-type = 1
       proj = photon
       e0 = 0.511
       x0 = 0.1
       z0 = -0.001
       z1 = -0.001
       r0 = 0
       dir = cos(c2*pi/180)
       phi = 0

      [ Material ]
       mat[1]  Lu 2  Si 1  O 5

      [ Surface ]
       1  rpp  0 c1  -c1/2 c1/2  0 2
       9  so   10

      [ Cell ]
       1  1  -7.4  -1
       2  like 1 but trcl=(0.4 0 0)
       3  like 1 but trcl=(0.8 0 0)
       4  like 1 but trcl=(1.2 0 0)
       8  0  -9 #1 #2 #3 #4
       9  -1  9

      [ T-Deposit ]
       mesh = reg
       reg = 1 2 3 4
       output = dose
       unit = 2
       axis = reg
       file = crystals.out

      [ End ]
    reproduce:
      - prompt: >-
          To study parallax in PET, put four LSO crystals (Lu2SiO5, 7.4 g/cm3) side by side without gaps, in vacuum.
          Each is 4 x 4 x 20 mm; together they fill x = 0 to 1.6 cm, y = -0.2 to 0.2 cm and z = 0 to 2 cm. A pencil
          beam of 511 keV photons enters the front face at x = 0.1 cm, y = 0, tilted 30° from the z axis towards
          +x. Give the mean energy deposited in each crystal, in MeV per photon, in order of increasing x. Electrons
          may deposit their energy locally.
        beyond_spec: true
      - prompt: >-
          Four touching BGO pixels (Bi4Ge3O12, 7.13 g/cm3), each 0.4 cm x 0.4 cm and 2 cm deep, form a row in vacuum.
          Annihilation photons (511 keV) arrive as a thin ray in the mid-plane of the row, 45 degrees off the long
          axis of the pixels and leaning towards the rest of the row. The ray enters the front face of the first
          pixel 1 mm from its outer edge. I want MeV deposited per photon in pixels 1 to 4; no electron transport
          is needed.
        replace:
          "at 30 degrees": "at 45 degrees"
          "c2[30]": "c2[45]"
          "Lu 2  Si 1  O 5": "Bi 4  Ge 3  O 12"
          "-7.4": "-7.13"
        beyond_spec: true
    edit:
      - category: material
        instruction: >-
          Use LaBr3 (5.08 g/cm3) for all four crystals.
        replace:
          "Lu 2  Si 1  O 5": "La 1  Br 3"
          "-7.4": "-5.08"
    repair: {source: [1], geometry: [1], tallies: [1]}

  - name: helium3-tube
    deck: |
      [Title]
      Thermal neutrons along a He-3 proportional counter

      [Parameters]
      maxcas  = 2500
      maxbch  = 2

      [Source]
      s-type  = 1
      proj    = neutron
      e0      = 2.53e-8      ! 25.3 meV
      r0      = 1.0
      z0      = -1.0
      z1      = -1.0
      dir     = 1.0

      [Material]
      mat[1]  3He 1

      [Surface]
      1  rcc  0 0 0  0 0 10  1.25
      2  so   30

      [Cell]
      1  1  -5.0e-4  -1     $ about 4 bar
      2  0           -2 1
      3  -1           2

      [T-Track]
      title   = Neutron fluence along the tube
      mesh    = r-z
      r-type  = 2
      rmin    = 0
      rmax    = 1.25
      nr      = 1
      z-type  = 2
      zmin    = 0
      zmax    = 10
      nz      = 10
      e-type  = 1
      ne      = 1
        1e-10  1e-6
      part    = neutron
      unit    = 1
      axis    = z
      file    = tube.out

      [End]
    reproduce:
      - prompt: >-
          A parallel beam of 25.3 meV neutrons, 2 cm in diameter, enters a He-3 counter end-on. Model only the gas:
          pure helium-3 at 0.5 mg/cm3, a cylinder 2.5 cm in diameter and 10 cm long, in vacuum. Tally the neutron
          fluence (1/cm2 per source neutron, one group from 0.1 meV to 1 eV) averaged over the tube's cross-section,
          in ten 1 cm slices along its length.
        beyond_spec: true
    edit:
      - category: material
        instruction: >-
          Halve the gas density.
        replace:
          "-5.0e-4  -1     $ about 4 bar": "-2.5e-4  -1     $ about 2 bar"
    repair: {source: [1], geometry: [1], tallies: [1]}

  - name: shower-crystal
    deck: |
      [ Title ]
      Longitudinal shower profile in a lead tungstate calorimeter crystal

      [ Parameters ]
        maxcas   = 250
        maxbch   = 4
        negs     = 1
        emin(12) = 2.0    $ a short path in so dense a crystal
        emin(13) = 2.0
        emin(14) = 0.5

      [ Source ]
        s-type = 1
        proj   = electron
        e0     = 300
        r0     = 0
        z0     = -1
        z1     = -1
        dir    = 1

      [ Material ]
        mat[1]  Pb 1  W 1  O 4

      [ Surface ]
        1  rpp  -3 3  -3 3  0 18
        2  so   50

      [ Cell ]
        1   1  -8.28  -1
        2   0          1 -2
        3  -1          2

      [ T-Deposit ]
        mesh   = xyz
        x-type = 1
        nx     = 1
                 -3 3
        y-type = 1
        ny     = 1
                 -3 3
        z-type = 2
        nz     = 9
        zmin   = 0
        zmax   = 18
        unit   = 1
        output = dose
        axis   = z
        file   = shower.out

      [ End ]
    reproduce:
      - prompt: >-
          Longitudinal shower development for 300 MeV electrons in a PbWO4 block (8.28 g/cm3, 6 x 6 cm, 18 cm long,
          in vacuum), with a pencil beam along its axis. Score the deposited energy density in MeV/cm3 per electron,
          averaged over the 6 x 6 cm section, in nine 2 cm slices. To save time, cut electrons and positrons at
          2 MeV and photons at 0.5 MeV.
      - prompt: >-
          We are testing a CsI calorimeter module, 6 cm x 6 cm x 18 cm at 4.51 g/cm3, in a tagged-photon beam. Fire
          100 MeV photons down its long axis, with vacuum around it, and give me the energy left in each of six
          3 cm long segments, in MeV per photon. Cut-offs of 2 MeV for e+/e- and 0.5 MeV for photons are good enough.
        replace:
          "lead tungstate": "caesium iodide"
          "maxcas   = 250": "maxcas   = 1000"
          "proj   = electron": "proj   = photon"
          "e0     = 300": "e0     = 100"
          "Pb 1  W 1  O 4": "Cs 1  I 1"
          "-8.28": "-4.51"
          "nz     = 9": "nz     = 6"
          "unit   = 1": "unit   = 2"
    edit:
      - category: composite
        instruction: >-
          Drop the beam to 150 MeV and change the crystal to BGO (Bi4Ge3O12, 7.13 g/cm3).
        replace:
          "e0     = 300": "e0     = 150"
          "Pb 1  W 1  O 4": "Bi 4  Ge 3  O 12"
          "-8.28": "-7.13"
    repair: {source: [1], geometry: [1], tallies: [1]}

  - name: pinhole-camera
    deck: |
      [ Title ]
      Knife-edge pinhole in a tungsten plate, lit by a cone of Tc-99m photons

      [ Parameters ]
        maxcas = 20000
        maxbch = 3

      [ Source ]
        s-type = 1
          proj = photon
            e0 = 0.1405
            r0 = 0
            z0 = -5
            z1 = -5
           dir = 1
           dom = 4        # half-angle of the cone, degrees

      [ Material ]
        mat[1]  W 1

      [ Surface ]
         1  pz  -0.3
         2  pz   0
         3  pz   0.3
         4  cz   3
         5  kz   0.15  1     $ 45 degree cone of the entrance side
         6  kz  -0.15  1     $ and of the exit side
         9  so   30

      [ Cell ]
         1   1  -19.3   1 -2 -4 5
         2   1  -19.3   2 -3 -4 6
         3   0         -9 #1 #2
         4  -1          9

      [ T-Track ]
          mesh = r-z
        r-type = 2
          rmin = 0
          rmax = 0.8
            nr = 4
        z-type = 2
          zmin = 5
          zmax = 5.2
            nz = 1
        e-type = 1
            ne = 1
            0.01 0.5
          part = photon
          unit = 1
          axis = r
          file = spot.out

      [ End ]
    reproduce:
      - prompt: >-
          Simulate a knife-edge pinhole for small-animal SPECT. The plate is tungsten (19.3 g/cm3), 6 cm in diameter,
          from z = -0.3 to 0.3 cm. Its hole is a double cone on the z axis, 3 mm in diameter at z = 0 and opening
          at 45° to 9 mm at both faces. A point source at z = -5 cm sends 140.5 keV photons uniformly into a cone
          of 4° half-angle about +z. There is no air. Tally the photon fluence in 1/cm2 per emitted photon, 10 to
          500 keV in one group, in the slice z = 5 to 5.2 cm, in four rings of 2 mm width out to r = 8 mm.
        beyond_spec: true
      - prompt: >-
          How much does I-131 penetrate the edge of a lead pinhole? Take a lead disc (11.35 g/cm3, radius 3 cm,
          6 mm thick) in vacuum, with an hourglass aperture on its axis: radius 1.5 mm in the mid-plane and 4.5
          mm at either face. The 364 keV point source is on the axis 5 cm before the mid-plane and emits only into
          a cone of half-angle 4 degrees aimed at the hole. Score the total photon fluence per source photon (cm^-2)
          against radius, 4 bins from 0 to 0.8 cm, in a 2 mm thick layer that begins 5 cm behind the mid-plane.
        replace:
          "a tungsten plate, lit by a cone of Tc-99m": "a lead plate, lit by a cone of I-131"
          "0.1405": "0.364"
          "W 1": "Pb 1"
          "1   1  -19.3 ": "1   1  -11.35"
          "2   1  -19.3 ": "2   1  -11.35"
        beyond_spec: true
    edit:
      - category: composite
        instruction: >-
          Change the photons to 511 keV, raise the upper energy limit of the tally to 0.6 MeV so that they are counted,
          and make the plate lead (11.35 g/cm3).
        replace:
          "0.1405": "0.511"
          "0.01 0.5": "0.01 0.6"
          "W 1": "Pb 1"
          "1   1  -19.3 ": "1   1  -11.35"
          "2   1  -19.3 ": "2   1  -11.35"
    repair: {source: [1], geometry: [1], tallies: [1]}

  - name: cdte-pixel
    deck: |
      [Title]
      Where photons are absorbed in a CdTe sensor
      [Parameters]
        maxcas = 10000
        maxbch = 2
      [Source]
        s-type = 1
        proj = photon
        e0 = 0.0595
        r0 = 0.1
        z0 = -0.5
        z1 = -0.5
        dir = 1
      [Material]
        m1 48000 1 52000 1
      [Surface]
        1 rpp -0.5 0.5 -0.5 0.5 0 0.1
        2 so 5
      [Cell]
        1 1 -5.85 -1
        2 0 1 -2
        3 -1 2
      [T-Deposit]
        mesh = xyz
        x-type = 2
        nx = 1
        xmin = -0.5
        xmax = 0.5
        y-type = 2
        ny = 1
        ymin = -0.5
        ymax = 0.5
        z-type = 2
        nz = 10
        zmin = 0
        zmax = 0.1
        output = dose
        unit = 1
        axis = z
        file = sensor_depth.out
      [End]
    reproduce:
      - prompt: >-
          Where in a 1 mm thick CdTe sensor (10 x 10 mm, 5.85 g/cm3, in vacuum) are the 59.5 keV gammas of Am-241
          absorbed? The beam is parallel, 2 mm in diameter and normal to the face. Plot the energy deposition in
          MeV/cm3 per photon against depth in 100 µm layers, averaged over the sensor's area.
      - prompt: >-
          For a photon-counting detector I need the depth profile of absorbed dose in GaAs (5.32 g/cm3). The chip
          is 1 cm x 1 cm x 0.1 cm, with vacuum around it, and 30 keV X-rays hit the middle of its large face in
          a parallel beam of 1 mm radius. Use five equal layers, each covering the whole chip, and give Gy per photon.
        replace:
          "CdTe": "GaAs"
          "0.0595": "0.030"
          "48000 1 52000 1": "31000 1 33000 1"
          "-5.85": "-5.32"
          "nz = 10": "nz = 5"
          "unit = 1": "unit = 0"
    edit:
      - category: source
        instruction: >-
          Use the 81 keV line of Ba-133 instead.
        replace:
          "0.0595": "0.081"
    repair: {source: [1], geometry: [1]}
