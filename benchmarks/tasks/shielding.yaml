# Model-written tasks. docs/benchmark.md gives the format.
format: 1
field: shielding
problems:
  - name: lead-brick
    deck: |
      [ Title ]
      Attenuation of a collimated Cs-137 beam in a lead brick

      [ Parameters ]
       icntl  = 0
       maxcas = 2000
       maxbch = 10

      [ Source ]
       s-type = 1
         proj = photon
           e0 = 0.662        # Ba-137m line
           r0 = 0.0
           z0 = -2.0
           z1 = -2.0
          dir = 1.0

      [ Material ]
      mat[1]  Pb 1.0

      [ Surface ]
       10  rpp  -5 5  -5 5  0 4
       99  so   50

      [ Cell ]
        1   1  -11.35  -10       $ brick
        2   0          -99 10
        3  -1           99

      [ T-Track ]
        title = Photon fluence against depth
         mesh = xyz
       x-type = 2
           nx = 1
         xmin = -5
         xmax = 5
       y-type = 2
           ny = 1
         ymin = -5
         ymax = 5
       z-type = 2
           nz = 16
         zmin = 0
         zmax = 4
       e-type = 1
           ne = 1
                0 5
         part = photon
         unit = 1
         axis = z
         file = fluence_z.out

      [ End ]
    reproduce:
      - prompt: >-
          A 662 keV photon pencil beam hits the middle of a 10 cm x 10 cm lead brick, 4 cm thick (11.35 g/cm3),
          in vacuum. Give me the photon fluence versus depth in 16 equal bins through the brick, averaged over the
          whole 10 x 10 cm cross-section, in 1/cm2 per source photon.
      - prompt: >-
          How quickly does a narrow beam of 0.662 MeV gammas die away in iron? The block is 10 by 10 cm across and
          4 cm deep, density 7.87 g/cm3, with nothing around it, and the beam enters the centre of the front face
          head-on. Tally the photon fluence (cm^-2 per primary, scattered photons included) in 2.5 mm slices that
          span the full face.
        replace: {"Pb 1.0": "Fe 1.0", "-11.35": "-7.87"}
    edit:
      - category: source
        instruction: >-
          Raise the photon energy to 1.25 MeV.
        replace: {"e0 = 0.662        # Ba-137m line": "e0 = 1.25"}
      - category: material
        instruction: >-
          Make the brick out of iron (7.87 g/cm3) instead of lead.
        replace: {"Pb 1.0": "Fe 1.0", "-11.35": "-7.87"}
    repair: {sections: [1], source: [1], tallies: [1]}
  - name: concrete-buildup
    deck: |
      [title]
      build-up in a concrete wall: all photons and uncollided photons
      [parameters]
      maxcas=3000
      maxbch=5
      [material]
      $ ordinary concrete, by mass
      m1 H -0.01 O -0.532 Na -0.029 Al -0.034 Si -0.337 Ca -0.044 Fe -0.014
      [cell]
      10 1 -2.3 -1 2 -3
      20 0 -9 #10
      30 -1 9
      [surface]
      1 cz 40
      2 pz 0
      3 pz 30
      9 so 100
      [source]
      s-type=1
      proj=photon
      r0=5
      z0=-1
      z1=-1
      dir=1
      e0=1.25
      [counter]
      counter=1
      reg coll rayl
      10 1 1
      [t-track]
      mesh=r-z
      r-type=1
      nr=1
      0 40
      z-type=2
      nz=12
      zmin=0
      zmax=30
      e-type=1
      ne=1
      0 20
      part=photon
      unit=1
      axis=z
      file=total.dat
      [t-track]
      mesh=r-z
      r-type=1
      nr=1
      0 40
      z-type=2
      nz=12
      zmin=0
      zmax=30
      e-type=1
      ne=1
      0 20
      part=photon
      ctmax(1)=0
      unit=1
      axis=z
      file=uncollided.dat
      [end]
    reproduce:
      - prompt: >-
          I want to work out build-up factors for our concrete. Model a concrete disc of radius 40 cm and thickness
          30 cm in vacuum, 2.3 g/cm3, by weight H 1%, O 53.2%, Na 2.9%, Al 3.4%, Si 33.7%, Ca 4.4%, Fe 1.4%. A parallel
          beam of 1.25 MeV photons, 5 cm in radius, comes in along the axis. I need two depth profiles, each in
          12 bins of 2.5 cm averaged over the full radius, in 1/cm2 per source photon: the total photon fluence,
          and the fluence of uncollided photons only.
      - prompt: |-
          Source: 300 keV photons, parallel circular beam of 10 cm diameter, on axis
          Shield: cylinder 80 cm in diameter and 30 cm long, vacuum outside
          Material: concrete at 2.1 g/cm3 (mass fractions H 0.01, O 0.532, Na 0.029, Al 0.034, Si 0.337, Ca 0.044, Fe 0.014)
          Tally 1: photon fluence vs depth, 0-30 cm, 12 bins, whole cross-section, /cm2/source
          Tally 2: the same for photons that have not interacted at all
        replace: {"e0=1.25": "e0=0.3", "-2.3 ": "-2.1 "}
    edit:
      - category: material
        instruction: >-
          The core samples came back denser than we assumed. Set the concrete density to 3.5 g/cm3 and leave its
          composition alone.
        replace: {"-2.3 ": "-3.5 "}
      - category: composite
        instruction: >-
          Use 300 keV photons and lower the wall's density to 2.1 g/cm3.
        replace: {"e0=1.25": "e0=0.3", "-2.3 ": "-2.1 "}
    repair: {source: [1], geometry: [1]}
  - name: iron-pot
    deck: |
      [ T i t l e ]
      Leakage spectrum of a spherical source pot

      [ P a r a m e t e r s ]
       maxcas   =  2000     # histories per batch
       maxbch   =    10     # batches
       file(6)  = phits.out

      set: c1[1.0]   $ cavity radius (cm)
      set: c2[5.0]   $ wall thickness (cm)

      [ S o u r c e ]
         s-type =   9
           proj =  photon
             r1 =   0.0
             r2 =   0.0
            dir =   all
             e0 =   0.835

      [ M a t e r i a l ]
      MAT[ 1 ]
           Fe   1.0

      [ S u r f a c e ]
          1   so   c1
          2   so   c1+c2
          3   so   30.0

      [ C e l l ]
        101   0           -1
        102   1  -7.874    1  -2
        103   0            2  -3
        104  -1            3

      [ T - C r o s s ]
          title = Photons leaving the pot
           mesh =  reg
            reg =    1
           r-from  r-to   area
             102    103    1.0
         e-type =    2
             ne =   10
           emin =   0.0
           emax =   1.0
           part =  photon
         output =  current
           unit =    2
           axis =  eng
           file = leakage.out

      [ E n d ]
    reproduce:
      - prompt: >-
          An isotropic point source of 835 keV photons sits at the centre of a hollow iron sphere (inner radius
          1 cm, outer radius 6 cm, 7.874 g/cm3; vacuum inside and outside). Score the energy spectrum of the photons
          that leave the outer surface, as number per MeV per source photon, not divided by the area. Use 10 linear
          bins from 0 to 1 MeV.
      - prompt: >-
          We ship a Mn-54 point source (take just the 0.835 MeV line) in the middle of a spherical iron pot with
          a 2 cm wall round an empty cavity 2 cm in diameter. Iron density 7.874. What gets out? I'd like the outgoing
          photon current summed over the whole outer surface, in photons/MeV per emitted photon, in 100 keV bins
          between 0 and 1 MeV. Ignore the air.
        replace: {"c2[5.0]": "c2[2.0]"}
    edit:
      - category: geometry
        instruction: >-
          Thin the wall of the pot from 5 cm to 2 cm. The cavity stays as it is.
        replace: {"c2[5.0]": "c2[2.0]"}
      - category: composite
        instruction: >-
          Swap the iron for lead at 11.35 g/cm3 and make the wall 1.5 cm thick.
        replace: {"Fe   1.0": "Pb   1.0", "-7.874": "-11.35", "c2[5.0]": "c2[1.5]"}
    repair: {sections: [1], material: [1], tallies: [1]}
  - name: wall-albedo
    deck: |
      [Title]
      Gamma albedo of a concrete floor at slant incidence

      [Parameters]
        maxcas = 4000
        maxbch = 10

      [Source]
        set: c1[60]                $ angle to the normal, degrees
        s-type = 1
        proj   = photon
        e0     = 0.662
        x0     = -tan(c1*pi/180)
        z0     = -1
        z1     = -1
        dir    = cos(c1*pi/180)
        phi    = 0

      [Surface]
        1  RPP  -60 60  -60 60    0 20
        2  RPP  -70 70  -70 70  -10 30

      [Cell]
        1   1 -2.35  -1
        2   0         1 -2
        3  -1         2

      [Material]
        M1   1000 -0.01   8000 -0.53   14000 -0.34
            20000 -0.08  13000 -0.04

      [T-Cross]
        mesh   = xyz
        x-type = 1
        nx     = 1
                 -60 60
        y-type = 1
        ny     = 1
                 -60 60
        z-type = 1
        nz     = 0
                 0
        e-type = 2
        ne     = 7
        emin   = 0
        emax   = 0.7
        part   = photon
        output = b-curr
        unit   = 2
        axis   = eng
        file   = albedo.out

      [End]
    reproduce:
      - prompt: >-
          A pencil beam of 662 keV photons strikes the centre of a concrete floor slab at 60 degrees from the normal.
          The slab is 120 x 120 cm and 20 cm thick, 2.35 g/cm3, with mass fractions H 0.01, O 0.53, Si 0.34, Ca
          0.08, Al 0.04, in vacuum. Find the spectrum of the photons that come back out of the struck face: backward
          current averaged over that 120 x 120 cm face, per cm2 per MeV per source photon, in 7 bins from 0 to 0.7
          MeV.
        beyond_spec: true
      - prompt: >-
          Gamma albedo of iron, please. Plate: 1.2 m square, 20 cm thick, 7.87 g/cm3, no air. Cs-137 gammas (0.662
          MeV only) arrive as a thin ray at the middle of the plate, 30 degrees above its surface. Tally only the
          reflected photons, as a current through the front face divided by the area of that face, in 1/(cm2 MeV)
          per incident photon, with 0.1 MeV bins from zero up to 0.7 MeV.
        replace: {? "1000 -0.01   8000 -0.53   14000 -0.34\n      20000 -0.08  13000 -0.04" : "26000 -1", "-2.35": "-7.87"}
        beyond_spec: true
    edit:
      - category: material
        instruction: >-
          Replace the concrete with pure iron, 7.87 g/cm3, as if the floor were a thick steel plate.
        replace: {? "1000 -0.01   8000 -0.53   14000 -0.34\n      20000 -0.08  13000 -0.04" : "26000 -1", "-2.35": "-7.87"}
    repair: {source: [1], geometry: [1]}
  - name: waste-drum
    deck: |
      [ TITLE ]
      CEMENTED WASTE DRUM, DOSE AROUND THE SIDE

      [ PARAMETERS ]
        MAXCAS = 3000
        MAXBCH = 10

      [ SOURCE ]
        S-TYPE = 1
        PROJ   = photon
        R0     = 28.0
        Z0     = -42.0
        Z1     = 42.0
        DIR    = all
        E0     = 0.662

      [ MATERIAL ]
        MAT[1]  H -0.02  O -0.50  Si -0.20  Ca -0.28
        MAT[2]  Fe 1

      [ SURFACE ]
      c   waste, drum, room
        1  RCC  0 0 -42.0   0 0 84.0   28.0
        2  RCC  0 0 -42.2   0 0 84.4   28.2
        3  SO   250

      [ CELL ]
        1   1  -1.8    -1
        2   2  -7.87   -2  1
        3   0          -3  2
        4  -1           3

      [ T-TRACK ]
        TITLE  = H*(10) in pSv per photon
        MESH   = r-z
        R-TYPE = 2
        NR     = 6
        RMIN   = 30
        RMAX   = 150
        Z-TYPE = 1
        NZ     = 1
           -40  40
        E-TYPE = 1
        NE     = 1
           0.01  10
        PART   = photon
        UNIT   = 1
        AXIS   = r
        FILE   = h10_r.out
        MULTIPLIER = all
          PART = photon
          EMAX = 10
          MAT   MSET1
          all   ( 1.0 -200 )

      [ END ]
    reproduce:
      - prompt: >-
          Cemented waste fills a drum: a cylinder of radius 28 cm and height 84 cm, 1.8 g/cm3, by mass 2% H, 50%
          O, 20% Si, 28% Ca, clad on all sides in 2 mm of iron (7.87 g/cm3). The cement emits 662 keV photons uniformly
          throughout its volume and isotropically. Treat the room as vacuum. I need the photon ambient dose equivalent
          H*(10) in pSv per emitted photon against the distance from the drum's axis, in six rings from 30 to 150
          cm, each reaching 40 cm above and below the drum's mid-height.
        beyond_spec: true
      - prompt: >-
          We store K-40 bearing residue in drums and need the dose nearby. The contents are a cylinder 56 cm across
          and 84 cm tall, which you can model as H 0.02, O 0.50, Si 0.20, Ca 0.28 by mass at 1.0 g/cm3, with 0.2
          cm of iron (7.87 g/cm3) on the side, top and bottom. 1.46 MeV gammas start isotropically everywhere in
          the contents. No air or floor. Tally H*(10) from photons, pSv per gamma, on a cylindrical mesh coaxial
          with the drum: r from 30 to 150 cm in 20 cm steps, one axial bin 80 cm tall centred on the drum.
        replace: {"-1.8 ": "-1.0 ", "E0     = 0.662": "E0     = 1.46"}
        beyond_spec: true
    edit:
      - category: source
        instruction: >-
          This batch is mostly Co-60, so change the source photons to a single line at 1.25 MeV.
        replace: {"E0     = 0.662": "E0     = 1.25"}
      - category: composite
        instruction: >-
          Assume lighter grout, 1.0 g/cm3, and a photon energy of 1.46 MeV.
        replace: {"-1.8 ": "-1.0 ", "E0     = 0.662": "E0     = 1.46"}
    repair: {sections: [1], material: [1], tallies: [1]}
  - name: bent-duct
    deck: |
      [ Title ]
      Photon streaming round the bend of a service duct

      [ Parameters ]
        maxcas = 5000 ; maxbch = 10

      [ Source ]
        s-type = 2
        proj = photon
        x0 = -10 ; x1 = 10
        y0 = -10 ; y1 = 10
        z0 = -1  ; z1 = -1
        dir = 1
        e0 = 0.3

      [ Material ]
        mat[1]  H -0.01  O -0.53  Al -0.04  Si -0.34  Ca -0.08

      [ Surface ]
        1  rpp  -40 75  -40 40   0 90     $ block
        2  rpp  -15 15  -15 15   0 60     $ first leg
        3  rpp   15 75  -15 15  30 60     $ second leg
        4  px   30
        5  px   45
        6  px   60
        9  so   200

      [ Cell ]
         1   1 -2.3  -1 2 3
        10   0       -2
        21   0       -3 -4
        22   0       -3  4 -5
        23   0       -3  5 -6
        24   0       -3  6
        90   0       -9  1
        99  -1        9

      [ Volume ]
        reg  vol
        21   15*30*30
        22   15*30*30
        23   15*30*30
        24   15*30*30

      [ T-Track ]
        mesh = reg
        reg = 21 22 23 24
        e-type = 1
        ne = 1
          0 10
        part = photon
        unit = 1
        axis = reg
        file = second_leg.out

      [ End ]
    reproduce:
      - prompt: >-
          Streaming through an L-shaped duct. The concrete block spans x = -40 to 75, y = -40 to 40, z = 0 to 90
          cm (2.3 g/cm3; mass fractions H 0.01, O 0.53, Al 0.04, Si 0.34, Ca 0.08). The duct is empty and 30 x 30
          cm in section: its first leg is x, y = -15 to 15 from z = 0 to 60, and its second leg runs from x = 15
          to 75 at y = -15 to 15, z = 30 to 60. Vacuum outside. A parallel 20 x 20 cm beam of 300 keV photons goes
          down the middle of the first leg along +z. Cut the second leg into four 15 cm lengths and give the mean
          photon fluence in each, starting at the bend, in 1/cm2 per source photon, as one tally.
    edit:
      - category: material
        instruction: >-
          What if the whole block were iron? Use natural Fe at 7.87 g/cm3.
        replace: {"H -0.01  O -0.53  Al -0.04  Si -0.34  Ca -0.08": "Fe 1", "-2.3 ": "-7.87 "}
    repair: {source: [1], tallies: [1]}
  - name: californium-ball
    deck: |
      [ Title ]
      Cf-252 in a polyethylene ball: fast neutron leakage

      [ Parameters ]
       maxcas  = 1000
       maxbch  = 10
       emin(2) = 0.01     $ only fast neutrons are wanted

      [ Source ]
       s-type = 9
       proj   = neutron
       r1     = 0
       r2     = 0
       dir    = all
       e-type = 5
       f(x)   = exp(-x/1.025)*sinh(sqrt(2.926*x))
       nm     = -100
       eg1    = 0.01
       eg2    = 15

      [ Material ]
       mat[1]  1H 2  C 1

      [ Surface ]
       1  sph  0 0 0  8
       2  sph  0 0 0  40

      [ Cell ]
       1   1  -0.94  -1
       2   0          1 -2
       3  -1          2

      [ T-Cross ]
       mesh   = reg
       reg    = 1
         r-from  r-to  area
         1       2     1
       e-type = 3
       ne     = 4
       emin   = 0.1
       emax   = 10
       part   = neutron
       output = current
       unit   = 1
       axis   = eng
       file   = fast_leakage.out

      [ End ]
    reproduce:
      - prompt: >-
          Put a Cf-252 point source (Watt spectrum, a = 1.025 MeV, b = 2.926 /MeV; neutrons only) at the centre
          of a solid polyethylene ball of radius 8 cm, CH2 at 0.94 g/cm3, in vacuum. Count the neutrons leaking
          out of the ball per source neutron in 4 logarithmic energy bins from 0.1 to 10 MeV: plain counts per bin
          over the whole surface. Neutrons below 10 keV need not be followed.
    edit:
      - category: geometry
        instruction: >-
          Shrink the polyethylene ball to a radius of 3 cm.
        replace: {"0 0 0  8": "0 0 0  3"}
    repair: {sections: [1], geometry: [1], tallies: [1]}
  - name: generator-wall
    deck: |
      $ Shield for a D-T generator. Neutrons below 1 MeV are dropped.
      [parameters]
        maxcas  = 500
        maxbch  = 10
        emin(2) = 1.0

      [source]
        s-type = 1
        proj   = neutron
        e0     = 14.1
        z0     = -5
        z1     = -5
        dir    = 1

      [cell]
        1  1 -1.0  -4  1 -2    $ tank
        8  0       -9 (4:-1:2)
        9 -1        9

      [surface]
        1 pz 0
        2 pz 48
        4 cz 30
        9 so 100

      [material]
        m1  1001 2  8016 1

      [t-track]
        mesh   = r-z
        r-type = 2
        nr     = 1
        rmin   = 0
        rmax   = 30
        z-type = 4
        zdel   = 8
        zmin   = 0
        zmax   = 48
        e-type = 1
        ne     = 1
          1 20
        part   = neutron
        unit   = 1
        axis   = z
        file   = fast_z.out
    reproduce:
      - prompt: >-
          14.1 MeV neutrons from a D-T generator, as a pencil beam along the axis of a water tank 60 cm in diameter
          and 48 cm long (1 g/cm3, no walls, vacuum around it). Show the fast neutron fluence, 1 to 20 MeV, against
          depth in 8 cm steps, averaged over the tank's cross-section, per cm2 per source neutron. Neutrons can
          be killed below 1 MeV.
    edit:
      - category: source
        instruction: >-
          We are switching to a D-D tube: the neutrons should be 2.45 MeV.
        replace: {"14.1": "2.45"}
    repair: {sections: [3], source: [1], tallies: [1]}
  - name: xray-partition
    deck: |
      [ Title ]
      Diagnostic X-rays through a plasterboard partition

      [ Parameters ]
          maxcas = 4000
          maxbch = 10

      [ Source ]
          s-type = 1
            proj = photon
              z0 = -10.
              z1 = -10.
             dir = 1.
          e-type = 1
              ne = 4
                 0.02   0.30
                 0.04   0.40
                 0.06   0.22
                 0.08   0.08
                 0.10

      [ Material ]
      $ gypsum, CaSO4.2H2O
          mat[1]   Ca 1   S 1   O 6   H 4

      [ Surface ]
          set: c10[2.5]    $ board thickness
          1   rpp   -50. 50.   -50. 50.   0. c10
          2   pz    c10
          3   so    150.

      [ Cell ]
          1    1  -0.8   -1
          2    0         -3 -2 1     $ X-ray room
          3    0         -3  2       $ corridor
          4   -1          3

      [ T-Cross ]
            mesh = reg
             reg = 1
            r-from  r-to  area
               1      3    1.
          e-type = 2
              ne = 4
            emin = 0.02
            emax = 0.10
            part = photon
          output = current
            unit = 1
            axis = eng
            file = transmitted.out

      [ End ]
    reproduce:
      - prompt: >-
          X-ray pencil beam at normal incidence on a 1 m x 1 m gypsum board, 2.5 cm thick (CaSO4.2H2O, i.e. CaSO6H4,
          0.8 g/cm3), in vacuum. The spectrum is a histogram, flat within each bin: 20-40 keV 30%, 40-60 keV 40%,
          60-80 keV 22%, 80-100 keV 8%. How many photons per source photon come out of the back face in each of
          those same four energy bins? Just the counts, not per area or per MeV.
      - prompt: >-
          Is a steel door skin any use against our X-ray set? Take 1 mm of pure iron (7.87 g/cm3, 100 cm square)
          in a void, hit squarely by a narrow photon beam. The tube spectrum has bin edges 20, 40, 60, 80 and 100
          keV with bin probabilities 0.30, 0.40, 0.22 and 0.08. Report the transmitted photon current through the
          entire exit face in 4 equal bins from 20 to 100 keV, as photons per bin per incident photon.
        replace: {? "$ gypsum, CaSO4.2H2O\n    mat[1]   Ca 1   S 1   O 6   H 4" : "    mat[1]   Fe 1", "-0.8 ": "-7.87 ",
          "c10[2.5]": "c10[0.1]"}
    edit:
      - category: composite
        instruction: >-
          Replace the plasterboard by a 1 mm sheet of iron, density 7.87 g/cm3.
        replace: {? "$ gypsum, CaSO4.2H2O\n    mat[1]   Ca 1   S 1   O 6   H 4" : "    mat[1]   Fe 1", "-0.8 ": "-7.87 ",
          "c10[2.5]": "c10[0.1]"}
    repair: {source: [1], geometry: [1]}
  - name: beta-screen
    deck: |
      [Title]
      Acrylic bench screen for beta work
      [Parameters]
      maxcas = 800
      maxbch = 10
      negs = 1
      emin(12) = 0.05
      emin(13) = 0.05
      [Source]
      s-type = 1
      proj = electron
      z0 = -0.5
      z1 = -0.5
      dir = 1
      e0 = 1.7   ! end point of P-32
      [Material]
      mat[1] C 5 H 8 O 2
      [Surface]
      1 rcc 0 0 0 0 0 1 5
      2 so 20
      [Cell]
      1 1 -1.19 -1
      2 0 1 -2
      3 -1 2
      [T-Deposit]
      mesh = r-z
      r-type = 1
      nr = 1
      0 5
      z-type = 2
      nz = 10
      zmin = 0
      zmax = 1
      output = dose
      unit = 2
      axis = z
      file = screen.out
      [End]
    reproduce:
      - prompt: >-
          1.7 MeV electrons, pencil beam, straight into the centre of a PMMA disc (C5H8O2, 1.19 g/cm3) of 5 cm radius
          and 1 cm thickness in vacuum. Energy deposited in each millimetre of depth, 10 bins, in MeV per electron.
          Transport electrons down to 50 keV.
    edit:
      - category: material
        instruction: >-
          Try a screen of silica glass instead: SiO2 at 2.2 g/cm3.
        replace: {"C 5 H 8 O 2": "Si 1 O 2", "-1.19": "-2.2"}
    repair: {sections: [1], material: [1], tallies: [1]}
  - name: radiography-cone
    deck: |
      [ Title ]
      Tungsten collimator with a conical opening, for site radiography

      [ Parameters ]
        maxcas = 10000
        maxbch = 10

      [ Material ]
        mat[1]  W -0.95  Ni -0.035  Fe -0.015

      [ Surface ]
        set: c1[30*pi/180]           $ half-angle of the opening
        1  so  2.5
        2  kz  -0.2  tan(c1)**2  1
        3  so  20

      [ Cell ]
        1   1  -18.0  -1  2
        2   0         -3  #1
        3  -1          3

      [ Source ]
        s-type = 1
          proj = photon
            z0 = 0
            z1 = 0
           dir = all
        e-type = 8
            ne = 3
               0.310  0.68
               0.468  0.23
               0.604  0.09

      [ T-Track ]
         title = Beam profile 10 to 11 cm from the source
          mesh = r-z
        r-type = 1
            nr = 3
               0  5  8  12
        z-type = 1
            nz = 1
               10  11
        e-type = 1
            ne = 1
               0  2
          part = photon
          unit = 1
          axis = r
          file = profile.out

      [ End ]
    reproduce:
      - prompt: >-
          A radiography collimator is a sphere of radius 2.5 cm about the origin, made of heavy alloy (95% W, 3.5%
          Ni, 1.5% Fe by weight, 18 g/cm3). A conical opening of half-angle 30 degrees points along +z, with its
          apex at z = -0.2 cm. At the origin is an isotropic point source with three photon lines: 310 keV (68%),
          468 keV (23%) and 604 keV (9%). Everything else is vacuum. Score the photon fluence per cm2 per source
          photon between z = 10 and 11 cm, in three rings about the z axis with edges at 0, 5, 8 and 12 cm.
        beyond_spec: true
    edit:
      - category: material
        instruction: >-
          Change the collimator to aluminium (2.7 g/cm3), so I can see how much the mock-up would leak.
        replace: {"W -0.95  Ni -0.035  Fe -0.015": "Al 1", "-18.0": "-2.7"}
    repair: {source: [1], geometry: [1]}
