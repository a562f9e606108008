# Model-written tasks. docs/benchmark.md gives the format.
format: 1
field: space
problems:
  - name: trapped-protons
    deck: |
      [ T i t l e ]
      Isotropic belt protons on a shielded silicon sphere

      [ P a r a m e t e r s ]
        maxcas  = 1200
        maxbch  = 10
        nedisp  = 1
        emin(2) = 20.0

      set: c1[2.0]          $ silicon radius
      set: c2[c1+0.3]       $ outside of the shell

      [ S o u r c e ]
        s-type = 9
          proj = proton
            r1 = 2.5
            r2 = 2.5
           dir = iso
        e-type = 1
            ne = 3
                20   0.5
                40   0.3
                70   0.2
               120

      [ M a t e r i a l ]
        MAT[1]  Si 1
        MAT[2]  Al 1

      [ S u r f a c e ]
        1  so  c1
        2  so  c2
        3  so  10

      [ C e l l ]
        1   1  -2.33   -1
        2   2  -2.70    1  -2
        3   0           2  -3
        4  -1           3

      [ V o l u m e ]
        reg   vol
         1    4/3*pi*c1**3

      [ T - D e p o s i t ]
          mesh = reg
           reg = 1
        output = dose
          unit = 0
          axis = reg
          file = silicon_dose.out

      [ E n d ]
    reproduce:
      - prompt: >-
          A silicon sphere of radius 2 cm (2.33 g/cm3) inside a tight 3 mm aluminium shell (2.70 g/cm3) floats in
          an isotropic proton field. Launch the protons inward from a concentric sphere of radius 2.5 cm, so that
          the fluence in empty space would be 1/(pi 2.5^2) per cm2 per source proton. The spectrum is flat in each
          of three groups: 20-40 MeV 50%, 40-70 MeV 30%, 70-120 MeV 20%. What is the mean absorbed dose in the silicon,
          in Gy per source proton? Neglect neutrons below 20 MeV.
        beyond_spec: true
      - prompt: >-
          Estimate the TID in a tantalum vault in the inner belt. Use a ball of Si, 4 cm in diameter at 2.33 g/cm3,
          wrapped in 0.3 cm of Ta at 16.65 g/cm3, in vacuum. Protons arrive from all directions, uniformly, from
          a source sphere of 5 cm diameter around it. Half of them are evenly spread between 20 and 40 MeV, 30%
          between 40 and 70 MeV and the rest between 70 and 120 MeV. I need one number, the dose to the silicon
          in gray per proton launched. Slow neutrons (under 20 MeV) can be left out.
        replace: {"Al 1": "Ta 1", "-2.70": "-16.65"}
        beyond_spec: true
    repair: {source: [1], geometry: [1]}
  - name: outer-belt-electrons
    deck: |
      [title]
      dose-depth curve for outer-belt electrons in a spacecraft panel

      [parameters]
       maxcas = 1000
       maxbch = 10
       negs = 1
       emin(12) = 0.05
       emin(13) = 0.05

      [source]
       s-type = 1
       proj = electron
       z0 = -0.001
       z1 = -0.001
       dir = data
       a-type = 1      $ cosine law in five steps of cos(theta)
       na = 5
         0.0 1
         0.2 3
         0.4 5
         0.6 7
         0.8 9
         1.0
       e-type = 5
       f(x) = exp(-x/0.6)
       nm = 90
       eg1 = 0.5
       eg2 = 5.0

      [material]
       m1 Al 1

      [surface]
       1 cz 10
       2 pz 0
       3 pz 0.4
       4 so 30

      [cell]
       1 1 -2.7 -1 2 -3
       2 0 -4 #1
       3 -1 4

      [t-deposit]
       mesh = r-z
       r-type = 1
       nr = 1
         0 10
       z-type = 2
       nz = 8
       zmin = 0
       zmax = 0.4
       output = dose
       unit = 0
       axis = z
       file = dose_depth.out

      [end]
    reproduce:
      - prompt: >-
          Dose-depth curve for outer-belt electrons in an aluminium panel: a disc 4 mm thick and 10 cm in radius,
          2.7 g/cm3, in vacuum. The electrons enter at the centre of one face with a spectrum proportional to exp(-E/0.6
          MeV) between 0.5 and 5 MeV. Their directions follow a stepped cosine law: the five equal intervals of
          cos(theta) from 0 to 1, with theta from the inward normal, have weights 1, 3, 5, 7 and 9. Give the dose
          in Gy per electron in 8 layers of 0.5 mm, averaged over the disc, with a 50 keV electron cut-off.
        beyond_spec: true
    edit:
      - category: composite
        instruction: >-
          Harden the spectrum to an e-folding energy of 1.2 MeV, and make the panel carbon at 1.6 g/cm3.
        replace: {"x/0.6": "x/1.2", "Al 1": "C 1", "-2.7": "-1.6"}
    repair: {sections: [1], material: [1], tallies: [1]}
  - name: iron-ion-let
    deck: |
      [ Title ]
      LET in a chip under its lid, for a single-event test

      [ Parameters ]
        maxcas  = 100
        maxbch  = 10
        nedisp  = 1
        emin(2) = 20

      [ Source ]
        s-type = 1
          proj = 56Fe
            e0 = 100          $ MeV per nucleon
            z0 = -1
            z1 = -1
           dir = 1

      [ Material ]
        mat[1]  Al 1
        mat[2]  Si 1

      [ Surface ]
        1  rpp  -1 1  -1 1  0.0  0.10
        2  rpp  -1 1  -1 1  0.5  0.53
        3  so   10

      [ Cell ]
        1   1  -2.70  -1        $ lid
        2   2  -2.33  -2        $ die
        3   0         -3 1 2
        4  -1          3

      [ T-LET ]
          mesh = reg
           reg = 2
        l-type = 2
            nl = 10
          lmin = 0
          lmax = 5000
          part = all
          unit = 5
          axis = let
          file = let.out

      [ End ]
    reproduce:
      - prompt: >-
          For a single-event test, a pencil beam of Fe-56 at 100 MeV/u goes through a 1 mm aluminium lid (2.70 g/cm3),
          a 4 mm vacuum gap and a 300 um silicon die (2.33 g/cm3). Both are 2 x 2 cm. Give the LET distribution
          in the die, for all charged particles, as track length in cm per bin per ion, with LET in silicon in 10
          linear bins from 0 to 5000 keV/um. Neutrons below 20 MeV can be ignored.
      - prompt: >-
          Heavy-ion run with 4 GeV Ar-40 (total kinetic energy), narrow beam, normal incidence, in vacuum. The part
          is a 2 cm square Si die, 0.3 mm thick, 2.33 g/cm3, lying 4 mm behind an Al cover of the same area that
          is 0.1 cm thick, 2.70 g/cm3. I'd like the track-length LET spectrum in the silicon (LET in Si, not water):
          cm per primary in each 500 keV/um bin from 0 to 5000 keV/um, all particles together. No low-energy neutron
          transport, cut them at 20 MeV.
        replace: {"56Fe": "40Ar"}
    edit:
      - category: source
        instruction: >-
          Use argon-40 instead of iron, at the same energy per nucleon.
        replace: {"56Fe": "40Ar"}
    repair: {source: [1], geometry: [1]}
  - name: lunar-regolith
    deck: |
      [Title]
      Solar protons in a regolith berm

      [Material]
        $ mare soil, mass fractions
        mat[1]  O  -0.43
                Si -0.21
                Fe -0.13
                Ca -0.09
                Al -0.08
                Mg -0.06

      [Cell]
        1   1  -1.6  -1
        2   0         1  -2
        3  -1         2

      [Surface]
        1  rpp  -25 25  -25 25  0 10
        2  so   80

      [Source]
        s-type = 1
        proj   = proton
        z0     = -1
        z1     = -1
        dir    = 1
        e-type = 1
        ne     = 3
           10  60
           30  30
           60  10
          100

      [T-Deposit]
        mesh   = xyz
        x-type = 1
        nx     = 1
          -25 25
        y-type = 1
        ny     = 1
          -25 25
        z-type = 2
        nz     = 12
        zmin   = 0
        zmax   = 6
        output = dose
        unit   = 2
        axis   = z
        file   = berm.out

      [Parameters]
        maxcas  = 600
        maxbch  = 10
        nedisp  = 1
        emin(2) = 20

      [End]
    reproduce:
      - prompt: >-
          How deep does a solar particle event reach into lunar soil? Take a 50 x 50 cm layer, 10 cm thick, at 1.6
          g/cm3, with 43% O, 21% Si, 13% Fe, 9% Ca, 8% Al and 6% Mg by mass, in vacuum. Protons come straight down
          at its centre: 60% of them uniform in 10-30 MeV, 30% in 30-60 MeV and 10% in 60-100 MeV. Tally the energy
          deposited in the top 6 cm in 5 mm layers, MeV per proton in each layer. Neutrons below 20 MeV may be discarded.
      - prompt: |-
          We plan to put a regolith simulant in a 75 MeV proton pencil beam.
          - sample: 50 cm x 50 cm x 10 cm deep, 1.6 g/cm3, in vacuum
          - weight fractions: O 0.43, Si 0.21, Fe 0.13, Ca 0.09, Al 0.08, Mg 0.06
          - output: Bragg curve from 0 to 6 cm depth, 12 bins, deposited energy in MeV per bin per proton
          - straggling on, neutron cut-off 20 MeV
        replace: {? "e-type = 1\n  ne     = 3\n     10  60\n     30  30\n     60  10\n    100" : "e0     = 75"}
    edit:
      - category: source
        instruction: >-
          Replace the spectrum with monoenergetic 75 MeV protons.
        replace: {? "e-type = 1\n  ne     = 3\n     10  60\n     30  30\n     60  10\n    100" : "e0     = 75"}
    repair: {sections: [1], material: [1], tallies: [1]}
  - name: graded-shield
    deck: |
      [ Title ]
      Graded-Z spot shield over a silicon die

      [ Parameters ]
       maxcas = 600
       maxbch = 10
       negs   = 1

      [ Source ]
       s-type = 1
       proj   = electron
       e0     = 3.0
       r0     = 0.5
       z0     = -0.5
       z1     = -0.5
       dir    = 1.0

      [ Material ]
       mat[1]  Al 1.0
       mat[2]  Ta 1.0
       mat[3]  Si 1.0

      [ Surface ]
       set: c1[0.10] c2[0.02] c3[0.05]
       1  pz  0.0
       2  pz  c1
       3  pz  c1+c2
       4  pz  c1+c2+c3
       5  cz  2.0
       6  so  10.0

      [ Cell ]
       1   1   -2.70  -5  1 -2    $ outer skin
       2   2  -16.65  -5  2 -3    $ high-Z foil
       3   3   -2.33  -5  3 -4    $ die
       4   0          -6 (5:-1:4)
       5  -1           6

      [ T-Deposit ]
       mesh   = reg
       reg    = 1 2 3
       volume
         reg  vol
         1    pi*4*c1
         2    pi*4*c2
         3    pi*4*c3
       output = dose
       unit   = 2
       axis   = reg
       file   = layers.out

      [ End ]
    reproduce:
      - prompt: >-
          A graded-Z spot shield: 1 mm of aluminium (2.70 g/cm3), then 0.2 mm of tantalum (16.65 g/cm3), then a
          0.5 mm silicon die (2.33 g/cm3), all touching, all discs of radius 2 cm, in vacuum. A 3 MeV electron beam
          of radius 5 mm hits the aluminium along the axis. Report the energy deposited in each of the three layers,
          in that order in one tally, in MeV per electron.
      - prompt: >-
          Will 0.5 mm of Ta behind a 1 mm Al skin keep 2 MeV electrons off my chip? The stack is Al (2.70 g/cc)
          / Ta (16.65 g/cc) / 500 um Si (2.33 g/cc) with no gaps, 4 cm in diameter, in space. Use a flat 1 cm diameter
          beam, perpendicular to the Al side. I want a single table of the MeV absorbed per incident electron in
          the Al, the Ta and the Si.
        replace: {"c2[0.02]": "c2[0.05]", "e0     = 3.0": "e0     = 2.0"}
    edit:
      - category: composite
        instruction: >-
          Thicken the aluminium skin to 4 mm and bring the electrons down to 2 MeV.
        replace: {"c1[0.10]": "c1[0.40]", "e0     = 3.0": "e0     = 2.0"}
    repair: {source: [1], tallies: [1]}
  - name: storm-shelter
    deck: |
      [ Title ]
      Solar protons and helium through the wall of a storm shelter

      [ Parameters ]
        maxcas  = 500
        maxbch  = 10
        nedisp  = 1
        emin(2) = 20

      [ Source ]
       <source> = 0.8
        s-type = 1
        proj   = proton
        e0     = 60
        z0     = -1
        z1     = -1
        dir    = 1
       <source> = 0.2
        s-type = 1
        proj   = alpha
        e0     = 40        $ per nucleon
        z0     = -1
        z1     = -1
        dir    = 1

      [ Material ]
        m1  C 1  H 2

      [ Surface ]
        1  rcc  0 0 0  0 0 5  10
        2  so   30

      [ Cell ]
        1   1  -0.94  -1
        2   0         -2 1
        3  -1          2

      [ T-Deposit ]
        mesh   = r-z
        r-type = 1
        nr     = 1
          0 10
        z-type = 2
        nz     = 10
        zmin   = 0
        zmax   = 5
        output = dose
        unit   = 1
        axis   = z
        file   = wall.out

      [ End ]
    reproduce:
      - prompt: >-
          A mixed pencil beam stands in for a solar event: 80% of the particles are 60 MeV protons and 20% are alphas
          of 40 MeV per nucleon. It runs along the axis of a polyethylene wall sample (CH2, 0.94 g/cm3), 5 cm thick
          and 10 cm in radius, in vacuum. Give the deposited energy density against depth in 10 bins, in MeV/cm3
          per source particle, averaged over the full radius. Use straggling, and cut neutrons at 20 MeV.
        beyond_spec: true
      - prompt: >-
          Water wall for a crew shelter: a cylinder of water (1.0 g/cm3) 20 cm in diameter and 5 cm deep, with vacuum
          round it. In one run, shoot 70 MeV protons and 160 MeV helium-4 ions down its axis, four protons for each
          helium ion. Score all the energy deposited, per unit volume (MeV/cm3 per primary), in 5 mm thick discs
          of the full diameter. Neutrons under 20 MeV aren't needed.
        replace: {"C 1  H 2": "H 2  O 1", "-0.94": "-1.0", "e0     = 60": "e0     = 70"}
        beyond_spec: true
    edit:
      - category: composite
        instruction: >-
          Fill the wall with water (H2O, 1.0 g/cm3) instead of polyethylene, and put the protons at 70 MeV. The
          alphas stay the same.
        replace: {"C 1  H 2": "H 2  O 1", "-0.94": "-1.0", "e0     = 60": "e0     = 70"}
    repair: {sections: [2], material: [1], tallies: [1]}
