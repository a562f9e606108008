# Model-written tasks. docs/benchmark.md gives the format.
format: 1
field: accelerators
problems:
  - name: bremsstrahlung-converter
    deck: |
      [ T i t l e ]
      X-ray converter of an industrial linac

      [ P a r a m e t e r s ]
       icntl    = 0
       maxcas   = 1000
       maxbch   = 10
       negs     = 1
       emin(12) = 0.5
       emin(13) = 0.5
       emin(14) = 0.1

      [ S o u r c e ]
       s-type = 1
       proj   = electron
       e0     = 7.5
       r0     = 0.2
       z0     = -1.0
       z1     = -1.0
       dir    = 1.0

      [ M a t e r i a l ]
       M1   Ta 1

      [ S u r f a c e ]
        1   cz   3.0
        2   pz   0.0
        3   pz   0.12
        9   so  20.0

      [ C e l l ]
        1    1  -16.65   -1  2 -3
        2    0           -9  3          $ downstream
        3    0           -9 -3  #1
        4   -1            9

      [ T - C r o s s ]
       mesh   = reg
       reg    = 1
         r-from  r-to  area
         1       2     1.0
       e-type = 2
       ne     = 14
       emin   = 0.5
       emax   = 7.5
       part   = photon
       output = current
       unit   = 2
       axis   = eng
       file   = xray_spectrum.out

      [ E n d ]
    reproduce:
      - prompt: >-
          A 7.5 MeV electron beam of radius 2 mm hits a tantalum converter, a disc 1.2 mm thick and 3 cm in radius
          (16.65 g/cm3), in vacuum. Calculate the spectrum of the photons leaving the downstream face, in photons
          per MeV per electron (integrated over the face), with 14 bins from 0.5 to 7.5 MeV. Electrons can be cut
          at 0.5 MeV.
      - prompt: >-
          Bremsstrahlung yield from 3 mm of copper (8.96 g/cm3, 6 cm diameter, in vacuum) under a uniform 4 mm diameter
          beam of 12 MeV electrons. I only care about photons that exit through the back face between 0.5 and 7.5
          MeV. Bin them every 0.5 MeV and give dN/dE in 1/MeV per incident electron, for the whole face.
        replace: {"Ta 1": "Cu 1", "-16.65": "-8.96", "0.12": "0.3", "e0     = 7.5": "e0     = 12"}
    edit:
      - category: source
        instruction: >-
          Run the linac at 5 MeV, and bring the top of the spectrum tally down to 5 MeV with the same number of
          bins.
        replace: {"e0     = 7.5": "e0     = 5", "emax   = 7.5": "emax   = 5"}
      - category: composite
        instruction: >-
          Use a copper converter (8.96 g/cm3) that is 3 mm thick, and a 12 MeV beam. Leave the tally as it is.
        replace: {"Ta 1": "Cu 1", "-16.65": "-8.96", "0.12": "0.3", "e0     = 7.5": "e0     = 12"}
    repair: {sections: [2], material: [1], tallies: [1]}
  - name: cyclotron-beam-stop
    deck: |
      [Title]
      Heat load in the copper beam stop of a 70 MeV cyclotron

      [Parameters]
        maxcas  = 200
        maxbch  = 10
        nedisp  = 1       # straggling
        nspred  = 2       # multiple scattering
        emin(2) = 20      # slow neutrons do not matter for the heat

      [Source]
        s-type = 13
        proj   = proton
        e0     = 70
        r1     = 1.0      # FWHM
        z0     = -3
        z1     = -3
        dir    = 1

      [Material]
        mat[1]  Cu 1

      [Surface]
        11  rcc  0 0 0   0 0 1.2   3
        90  so   30

      [Cell]
        100   1  -8.96  -11
        900   0         -90  #100
        999  -1          90

      [T-Deposit]
        title  = Deposit per slice
        mesh   = r-z
        r-type = 2
        rmin   = 0
        rmax   = 3
        nr     = 1
        z-type = 2
        zmin   = 0
        zmax   = 1.2
        nz     = 15
        part   = all
        output = dose
        unit   = 2
        axis   = z
        file   = heat.out

      [End]
    reproduce:
      - prompt: >-
          I need the heat profile in a cyclotron beam stop. 70 MeV protons, Gaussian spot with 1 cm FWHM, go along
          the axis of a copper cylinder of radius 3 cm and length 1.2 cm (8.96 g/cm3) in vacuum. Tally the energy
          deposited by all particles in 15 slices along the length, in MeV per proton per slice. Include straggling
          and multiple scattering; neutrons under 20 MeV can be dropped.
      - prompt: >-
          copper beam stop, 60 mm dia x 12 mm long, rho 8.96, vacuum. 50 MeV p on axis, round gaussian beam, FWHM
          10 mm. want total Edep vs z, 0.8 mm bins over the full length and radius, MeV/primary. straggling on,
          no need to track neutrons below 20 MeV
        replace: {"e0     = 70": "e0     = 50"}
    edit:
      - category: source
        instruction: >-
          Drop the beam energy to 50 MeV.
        replace: {"e0     = 70": "e0     = 50"}
      - category: material
        instruction: >-
          Make the stop tungsten, 19.3 g/cm3.
        replace: {"Cu 1": "W 1", "-8.96": "-19.3"}
    repair: {source: [1], tallies: [1]}
  - name: graphite-degrader
    deck: |
      [ title ]
      energy degrader on a proton test line

      [ parameters ]
        maxcas = 400
        maxbch = 10
        nedisp = 1
        nspred = 2
        emin(2) = 20.

      [ source ]
        s-type = 1
        proj = proton
        e0 = 100.
        z0 = -2.
        z1 = -2.
        dir = 1.

      [ material ]
        mat[1] C 1.

      [ surface ]
        1 px -4.
        2 px 4.
        3 py -4.
        4 py 4.
        5 pz 0.
        6 pz 2.3
        7 so 40.

      [ cell ]
       1 1 -1.8 1 -2 3 -4 5 -6
       2 0 -7 6
       3 0 -7 -6 #1
       4 -1 7

      [ t-cross ]
        mesh = reg
        reg = 1
        r-from r-to area
        1 2 1.
        e-type = 2
        ne = 11
        emin = 0.
        emax = 110.
        part = proton
        output = current
        unit = 2
        axis = eng
        file = exit_energy.out

      [ end ]
    reproduce:
      - prompt: >-
          A 100 MeV proton pencil beam passes through a graphite degrader, 8 x 8 cm and 2.3 cm thick, density 1.8
          g/cm3, in vacuum. What is the energy spectrum of the protons coming out of the back? Use 11 bins from
          0 to 110 MeV, in protons per MeV per incident proton over the whole exit face. Energy straggling should
          be on, and neutrons below 20 MeV can be ignored.
      - prompt: >-
          Our range shifter is 23 mm of aluminium (2.7 g/cm3), 80 mm square, in the beam pipe vacuum. Send 100 MeV
          protons through its centre and histogram the kinetic energy of the protons crossing the exit face, from
          0 to 110 MeV in steps of 10 MeV. Normalise per MeV and per primary, but not per area. Don't bother with
          neutrons under 20 MeV.
        replace: {"C 1.": "Al 1.", "-1.8": "-2.7"}
    edit:
      - category: material
        instruction: >-
          Exchange the graphite for aluminium at 2.7 g/cm3, same thickness.
        replace: {"C 1.": "Al 1.", "-1.8": "-2.7"}
      - category: composite
        instruction: >-
          Set the beam to 80 MeV and cut the degrader down to 1.1 cm.
        replace: {"e0 = 100.": "e0 = 80.", "pz 2.3": "pz 1.1"}
    repair: {source: [1], geometry: [1], tallies: [1]}
  - name: exit-window
    deck: |
      [ Title ]
      Angular spread of an electron beam behind a vacuum window

      [ Parameters ]
        maxcas = 2000
        maxbch = 10
        negs   = 1

      [ Source ]
        s-type = 1
        proj   = electron
        e0     = 10
        z0     = -1
        z1     = -1
        dir    = 1

      [ Material ]
        m1  Ti 1

      set: c5[100]          $ window thickness in micrometres

      [ Surface ]
        1  cz  2
        2  pz  0
        3  pz  c5*1.0e-4
        4  so  10

      [ Cell ]
        1   1 -4.54  -1 2 -3
        2   0        -4 3
        3   0        -4 -3 (1:-2)
        4  -1         4

      [ T-Cross ]
        mesh   = reg
        reg    = 1
          r-from  r-to  area
          1       2     1
        e-type = 1
        ne     = 1
          1  50
        a-type = -2
        na     = 10
        amin   = 0
        amax   = 15
        part   = electron
        output = a-curr
        unit   = 4
        axis   = the
        file   = angles.out

      [ End ]
    reproduce:
      - prompt: >-
          How much does a 100 micron titanium exit window (4.54 g/cm3, radius 2 cm, vacuum on both sides) spread
          a 10 MeV electron pencil beam at normal incidence? Give the angular distribution of the electrons above
          1 MeV that leave the far side, as current per steradian per primary (not per area), in 10 equal bins of
          polar angle from 0 to 15 degrees.
        beyond_spec: true
      - prompt: >-
          Multiple scattering check: 9 MeV electrons, zero emittance, perpendicular on a Ti foil 0.25 mm thick and
          4 cm in diameter (4.54 g/cm3) in vacuum. I want dN/dOmega in 1/sr per incident electron for transmitted
          electrons of more than 1 MeV, against the angle to the beam axis in 1.5 degree bins out to 15 degrees.
        replace: {"c5[100]": "c5[250]", "e0     = 10": "e0     = 9"}
        beyond_spec: true
    edit:
      - category: composite
        instruction: >-
          Go to a 250 um window and lower the beam to 9 MeV.
        replace: {"c5[100]": "c5[250]", "e0     = 10": "e0     = 9"}
    repair: {sections: [3], source: [1], tallies: [1]}
  - name: spallation-target
    deck: |
      [ Title ]
      Protons along a tungsten spallation target

      [ Parameters ]
         maxcas = 200
         maxbch = 10
        emin(2) = 20.0     $ cascade neutrons only
        emin(1) = 5.0

      [ Source ]
         s-type = 1
           proj = proton
             e0 = 400.0
             r0 = 1.0
             z0 = -5.0
             z1 = -5.0
            dir = 1.0

      [ Material ]
         mat[1]   W  1.0

      [ Surface ]
          1   rcc   0.0 0.0 0.0   0.0 0.0 15.0   4.0
          2   so    60.0

      [ Cell ]
          1    1  -19.3   -1
          2    0           1  -2
          3   -1           2

      [ T-Track ]
           mesh = r-z
         r-type = 1
             nr = 1
                  0.0  4.0
         z-type = 2
             nz = 6
           zmin = 0.0
           zmax = 15.0
         e-type = 1
             ne = 1
                  20.0  2000.0
           part = proton
           unit = 1
           axis = z
           file = proton_fluence.out

      [ End ]
    reproduce:
      - prompt: >-
          400 MeV protons in a uniform beam of 1 cm radius enter a tungsten spallation target along its axis. The
          target is 15 cm long and 4 cm in radius, 19.3 g/cm3, in vacuum. Score the fluence of protons between 20
          and 2000 MeV in 6 equal depth bins, averaged over the target's cross-section, per cm2 per beam proton.
          Skip neutron transport below 20 MeV.
      - prompt: >-
          Lead rod, 8 cm in diameter and 15 cm long, 11.35 g/cm3, in vacuum, with a flat 2 cm diameter beam of 200
          MeV protons on its axis. Plot the proton fluence above 20 MeV (primaries and secondaries) along the rod
          in 2.5 cm slices of the full diameter, in cm^-2 per primary. Set the neutron cut-off to 20 MeV.
        replace: {"W  1.0": "Pb 1.0", "-19.3": "-11.35", "400.0": "200.0"}
    edit:
      - category: composite
        instruction: >-
          Change the target to lead (11.35 g/cm3) and the beam to 200 MeV.
        replace: {"W  1.0": "Pb 1.0", "-19.3": "-11.35", "400.0": "200.0"}
    repair: {source: [1], geometry: [1]}
  - name: electron-dump
    deck: |
      c Longitudinal shower profile in an electron linac dump
      [PARAMETERS]
       maxcas = 100
       maxbch = 10
       negs = 1
       emin(12) = 1.0
       emin(13) = 1.0
       emin(14) = 0.1

      [SOURCE]
       s-type = 1
       proj = electron
       e0 = 250
       z0 = -1
       z1 = -1
       dir = 1

      [MATERIAL]
       M1 29000 1

      [CELL]
       1 1 -8.96 -1
       2 0 -2 1
       3 -1 2

      [SURFACE]
       1 BOX -8 -8 0  16 0 0  0 16 0  0 0 20
       2 SO 50

      [T-DEPOSIT]
       mesh = xyz
       x-type = 1
       nx = 1
        -8 8
       y-type = 1
       ny = 1
        -8 8
       z-type = 2
       nz = 10
       zmin = 0
       zmax = 20
       output = dose
       unit = 1
       axis = z
       file = shower.out

      [END]
    reproduce:
      - prompt: >-
          Simulate the shower of a 250 MeV electron pencil beam in a copper dump, 16 x 16 cm across and 20 cm long
          (8.96 g/cm3, vacuum outside). I want the longitudinal energy deposition in ten 2 cm slabs, as MeV/cm3
          per electron averaged over the full cross-section. Cut-offs of 1 MeV for electrons and positrons and 100
          keV for photons are fine.
      - prompt: >-
          The first section of our linac dump is a 20 cm long aluminium bar (2.70 g/cm3) with a 16 cm square face.
          For the thermal model I need the deposited energy density along it when a thin 250 MeV e- beam hits the
          middle of the face: 10 bins in depth, one bin across, MeV per cm3 per primary. Surround it with vacuum.
        replace: {"29000": "13000", "-8.96": "-2.70"}
    edit:
      - category: material
        instruction: >-
          Build the dump from aluminium, density 2.70, rather than copper.
        replace: {"29000": "13000", "-8.96": "-2.70"}
      - category: source
        instruction: >-
          The injector only gives 60 MeV for now; update the beam.
        replace: {"e0 = 250": "e0 = 60"}
    repair: {sections: [1], material: [1], tallies: [1]}
  - name: muon-filter
    deck: |
      [ Title ]
      Muons ranging out in a steel filter behind a hadron stop

      [ Parameters ]
        maxcas  = 150
        maxbch  = 10
        nedisp  = 1
        nspred  = -2
        emin(2) = 20

      [ Source ]
        s-type = 1
        proj   = muon+
        z0     = -10
        z1     = -10
        dir    = 1
        e-type = 2
        eg0    = 300      # mean
        eg1    = 100      # FWHM
        eg2    = 100
        eg3    = 500

      [ Material ]
        mat[1]  Fe 1

      [ Surface ]
        1  rpp  -30 30  -30 30  0 48
        2  rpp  -50 50  -50 50  -20 70

      [ Cell ]
        1   1  -7.87  -1
        2   0         -2  1
        3  -1          2

      [ T-Track ]
        mesh   = xyz
        x-type = 2
        nx     = 1
        xmin   = -30
        xmax   =  30
        y-type = 2
        ny     = 1
        ymin   = -30
        ymax   =  30
        z-type = 1
        nz     = 6
          0 12 18 24 30 36 48
        e-type = 1
        ne     = 1
          0 2000
        part   = muon+
        unit   = 4
        axis   = z
        file   = muon_track.out

      [ End ]
    reproduce:
      - prompt: >-
          Positive muons with a Gaussian kinetic energy spectrum (mean 300 MeV, FWHM 100 MeV, truncated at 100 and
          500 MeV) enter the centre of an iron filter as a pencil beam. The filter is 60 x 60 cm and 48 cm deep,
          7.87 g/cm3, in vacuum. Give the summed mu+ track length in cm per muon in six depth zones with boundaries
          at 0, 12, 18, 24, 30, 36 and 48 cm. Neutrons below 20 MeV are of no interest.
        beyond_spec: true
    repair: {source: [1], geometry: [1]}
  - name: halo-scraper
    deck: |
      [ Title ]
      Halo protons on a tapered scraper

      [ Parameters ]
       maxcas = 500
       maxbch = 10
       nedisp = 1
       nspred = 2
       emin(2) = 20

      [ Source ]
      $ the halo alone: a uniform ring
       s-type = 1
       proj = proton
       e0 = 30
       r0 = 2.0
       r1 = 0.5
       z0 = -1
       z1 = -1
       dir = 1

      [ Surface ]
       1 rcc 0 0 0  0 0 4  3
       2 trc 0 0 0  0 0 4  2.0 1.0     $ bore
       3 so 20

      [ Cell ]
       1  5 -2.7 -1 2
       2  0      -3 #1
       3 -1       3

      [ Material ]
       mat[5] 27Al 1

      [ T-Deposit ]
       mesh = r-z
       r-type = 1
       nr = 1
         0 3
       z-type = 1
       nz = 3
         0 0.5 1.5 4
       output = dose
       unit = 2
       axis = z
       file = scraper.out

      [ End ]
    reproduce:
      - prompt: >-
          An aluminium scraper (2.7 g/cm3) is a cylinder 4 cm long and 3 cm in radius with a tapered bore, whose
          radius falls linearly from 2 cm at the entrance to 1 cm at the exit. The beam halo is 30 MeV protons parallel
          to the axis, spread uniformly over a ring from r = 0.5 to 2 cm. All in vacuum. How much energy is left
          in the scraper, in MeV per halo proton, at depths of 0-0.5, 0.5-1.5 and 1.5-4 cm? One tally with those
          three bins. Include multiple scattering, and drop neutrons under 20 MeV.
        beyond_spec: true
    edit:
      - category: composite
        instruction: >-
          Make the scraper copper (8.96 g/cm3) and raise the protons to 45 MeV.
        replace: {"27Al 1": "Cu 1", "-2.7": "-8.96", "e0 = 30": "e0 = 45"}
    repair: {sections: [1], material: [1], tallies: [1]}
  - name: synchrotron-absorber
    deck: |
      [ Title ]
      Synchrotron light on an inclined crotch absorber

      [ Parameters ]
        maxcas = 2000
        maxbch = 10

      [ Source ]
        set: c1[0.02]       $ e-folding energy, MeV
        s-type = 1
        proj   = photon
        x0     = -0.1*tan(75*pi/180)
        z0     = -0.1
        z1     = -0.1
        dir    = cos(75*pi/180)
        phi    = 0
        e-type = 5
        f(x)   = exp(-x/c1)
        nm     = 190
        eg1    = 0.01
        eg2    = 0.2

      [ Material ]
        mat[1]  Cu 1

      [ Surface ]
        1  rpp  -5 5  -2 2  0 0.5
        2  so   20

      [ Cell ]
        1   1  -8.96  -1
        2   0          1 -2
        3  -1          2

      [ T-Deposit ]
        mesh   = xyz
        x-type = 1
        nx     = 1
          -5 5
        y-type = 1
        ny     = 1
          -2 2
        z-type = 2
        nz     = 10
        zmin   = 0
        zmax   = 0.05
        output = dose
        unit   = 1
        axis   = z
        file   = skin_heat.out

      [ End ]
    reproduce:
      - prompt: >-
          Synchrotron light hits a copper absorber at a grazing angle of 15 degrees. Approximate it as a pencil
          beam of photons with dN/dE proportional to exp(-E/20 keV) from 10 to 200 keV. The plate (8.96 g/cm3, in
          vacuum) is 10 cm long in the plane of incidence, 4 cm wide and 5 mm thick, and the beam lands at the centre
          of its face. Give the energy deposition in the first 0.5 mm below the surface in ten 50 um layers, in
          MeV/cm3 per photon averaged over the 10 x 4 cm plate. Local deposition of the electrons' energy is good
          enough.
        beyond_spec: true
    edit:
      - category: material
        instruction: >-
          Switch the absorber to aluminium, 2.7 g/cm3.
        replace: {"Cu 1": "Al 1", "-8.96": "-2.7"}
    repair: {source: [1], tallies: [1]}
