# Keywords are real numbers unless `type` or `choices` says otherwise. `name(i)` takes an index.
Parameters:
  manual: "5.2"
  form: keywords
  about: Run control, cut-offs, physics models and file names
  groups:
    - manual: "5.2.1"
      keywords:
        icntl:
          default: 0
          about: What the run does
          choices:
            0: transport
            1: print cross sections and kerma factors
            3: echo the input only
            5: transport with every cell empty
            6: sample the source only
            7: draw [T-Gshow]
            8: draw the geometry of xyz tallies
            9: draw [T-Rshow]
            10: draw the geometry of region tallies
            11: draw [T-3Dshow]
            12: replay a dumpall file
            13: add up finished tallies
            14: compute volumes with [T-Volume]
            15: compute biases with [T-WWBG]
            16: prepare a scripted analysis
            17: analyse finished tallies
    - manual: "5.2.2"
      keywords:
        maxcas: {type: integer, default: 10, min: 1, max: 2147483647, about: Histories in a batch}
        maxbch: {type: integer, default: 10, min: 1, max: 2147483647, about: Batches}
        maxbnk: {type: integer, default: 10000, min: 0, about: Secondaries that can wait in memory}
        iwwbnk: {type: integer, default: 1, about: 1 curbs splitting as the bank fills}
        igeomem: {type: integer, default: 10000, about: Memory for one cell's definition}
        xsmemory: {default: 1, about: Factor on the memory for nuclear data}
        timeout: {default: -1, unit: s, about: CPU time after which no batch starts; negative for none}
        istdev: {default: 0, choices: [-2, -1, 0, 1, 2], about: "Errors by batch (1) or history (2); negative resumes from existing tally files"}
        italsh: {default: 0, choices: [0, 1], about: Threads share tally memory}
        ireschk: {default: 1, choices: [0, 1], about: 1 skips comparing tally settings on resuming}
        nrandgen: {default: 1, choices: [0, 1], about: "Random generator: congruential (0) or xorshift64 (1)"}
        irskip: {type: integer, default: 0, about: Histories to skip in the random sequence}
        rseed: {default: 0, about: Seed; 0 selects a fixed one}
        itimrand: {default: 0, choices: [0, 1], about: Seed from the clock}
        bitrseed: {type: text, about: Seed as 64 binary digits}
    - manual: "5.2.3"
      keywords:
        emin(i): {min: 0, index: [1, 20], unit: MeV/n, about: "Energy below which particle type i stops; see the table of particles for defaults"}
        dmax(i): {index: [1, 20], unit: MeV/n, about: Highest energy at which particle type i uses a data library}
        dpnmax: {default: 0, unit: MeV, about: Highest energy of the photonuclear library}
        lib(i): {type: text, index: [1, 20], about: Default library suffix for particle type i}
        esmin: {default: 0.001, unit: MeV/n, about: Lower end of the range tables}
        esmax: {default: 300000, unit: MeV/n, about: Upper end of the range tables}
        cmin(i): {default: 1, index: [1, 20], unit: MeV/n, about: Energy below which particle type i does not react}
        etsmin: {default: 1.0e-6, unit: MeV, about: Lowest electron energy in track-structure mode}
        etsmax: {default: 0.01, unit: MeV, about: Highest electron energy in track-structure mode}
        tsmax: {default: 0.001, unit: MeV/n, about: Highest ion energy in track-structure mode}
        negs:
          default: -1
          about: Transport of photons, electrons and positrons
          choices: {-1: photons only, 0: none, 1: all by EGS5 to 1 GeV, 2: all by EGS5 to 10 TeV}
        nucdata: {default: 1, choices: [0, 1], about: Neutrons below 20 MeV use evaluated data}
        ieleh: {default: 0, choices: [0, 1], about: Electrons above dmax(12) are moved down to it and reweighted}
        ejamnu: {default: 20, unit: MeV, about: Nucleons use JAM above this}
        ejampi: {default: 20, unit: MeV, about: Pions use JAM above this}
        eisobar: {default: 0, unit: MeV, about: Highest energy of the isobar model}
        isobar: {default: 0, choices: [0, 1], about: Isobar model}
        eqmdnu: {default: 20, unit: MeV/n, about: Nucleons use JQMD above this}
        eqmdmin: {default: 10, unit: MeV/n, about: Lowest energy of JQMD}
        ejamqmd: {default: 3000, unit: MeV/n, about: JAMQMD replaces JQMD above this}
        inclg: {default: 1, choices: [0, 1, 2], about: "INCL: off, for hadrons and light ions, for hadrons only"}
        einclmin: {default: 1, unit: MeV/n, about: Lowest energy of INCL}
        einclmax: {default: 3000, unit: MeV/n, about: Highest energy of INCL}
        incelf: {default: 0, choices: [0, 1, 2], about: "INC-ELF: off, for nucleons and alphas, for nucleons only"}
        eielfmin: {default: 1, unit: MeV, about: Lowest energy of INC-ELF}
        eielfmax: {default: 3500, unit: MeV, about: Highest energy of INC-ELF}
        irqmd: {default: 0, choices: [0, 1], about: JQMD-2.0 in place of JQMD}
        iscinful: {default: 0, choices: [0, 1], about: SCINFUL data for neutrons on carbon}
        lionprd: {default: -1, choices: [-1, 0, 1], about: "Light ions from neutron libraries: above 20 MeV, never, always"}
        epseudo: {default: 10, unit: MeV, about: Energy of the pseudo cross section of charged particles}
        tsxcl: {default: 1, choices: [0, 1], about: Nuclear reactions in track-structure mode}
    - manual: "5.2.4"
      keywords:
        tmax(i): {default: 1.0e+9, index: [1, 20], unit: ns, about: Time at which particle type i is dropped}
        wc1(i): {default: -0.5, index: [1, 20], about: Weight after surviving roulette}
        wc2(i): {default: wc1/2, index: [1, 20], about: Weight below which roulette is played}
        swtm(i): {default: 1, index: [1, 20], about: Smallest source weight}
        wupn: {default: 5, about: Ratio of a weight window's top to its bottom}
        wsurvn: {default: 0.6 wupn, about: Survival weight in a window}
        mxspln: {type: integer, default: 5, about: Most copies from one split}
        mwhere: {default: 0, choices: [-1, 0, 1], about: "Windows act at reactions, both, or boundaries"}
        iwwbias: {default: 0, choices: [0, 1], about: "Apply [WW Bias]"}
        nfcseg: {type: integer, default: 50, about: Slices of a forced-collision cell for charged particles}
        istdcut: {default: 0, choices: [0, 1], about: Each tally stops on reaching its own stdcut}
        istdbat: {type: integer, default: 0, about: Batches before stdcut applies}
    - manual: "5.2.5"
      keywords:
        ndedx: {default: 3, choices: [0, 1, 2, 3], about: Stopping-power model; 3 is ATIMA throughout}
        mdbatima: {type: integer, default: 500, about: Size of the ATIMA cache}
        dbcutoff: {default: 0, unit: MeV/n, about: Lowest energy of the ATIMA cache}
        ih2o: {default: -1, unit: eV, about: Mean excitation energy of water; negative means 75}
        ifixchg: {default: 0, choices: [0, 1], about: Fixed in place of effective ion charge}
        irlet: {default: 1, choices: [0, 1], about: Restricted stopping power when delta rays are made}
    - manual: "5.2.6"
      keywords:
        ielas: {default: 2, choices: [0, 1, 2], about: "Elastic scattering: none, neutrons, neutrons and protons"}
        ielms: {type: integer, default: 720, about: Angle groups of elastic scattering}
        icxnp: {default: 1, choices: [0, 1], about: Neutron-hydrogen cross sections from JAM or JENDL/HE}
        icxsni: {default: 0, choices: [0, 1, 2], about: Nucleon-nucleus cross-section formula}
        icrhi: {default: 2, choices: [0, 1, 2], about: Nucleus-nucleus cross-section formula}
        icrdm: {default: 0, choices: [0, 1], about: MWO formula for deuterons}
        icxspi: {default: 1, choices: [0, 1], about: Pion cross-section formula}
    - manual: "5.2.7"
      keywords:
        nevap: {default: 3, choices: [0, 1, 2, 3], about: Evaporation model; 0 is none and 3 is GEM}
        ngem: {default: 1, choices: [0, 1, 2], about: Version of GEM}
        ifission: {default: 1, choices: [0, 1, 2], about: Version of the fission model}
        igamma: {default: 2, choices: [-3, -2, -1, 0, 1, 2, 3], about: Gamma decay of residues; 3 adds isomers and negative drops the Doppler shift}
        ismm: {default: 0, choices: [0, 1], about: Statistical multifragmentation}
    - manual: "5.2.8"
      keywords:
        e-mode: {default: 0, choices: [0, 1, 2], about: "Event generator for slow neutrons, needed for quantities per event"}
        ikerman: {default: 0, choices: [0, 1], about: 1 forbids neutron kerma in deposited energy}
        ikermap: {default: 0, choices: [0, 1], about: 1 forbids photon kerma in deposited energy}
    - manual: "5.2.9"
      keywords:
        iadjoint: {default: 0, choices: [0, 1, 2], about: Backward transport of photons (1) or charged particles (2)}
    - manual: "5.2.10"
      keywords:
        inmed: {default: 1, choices: [0, 1, 2], about: Nucleon-nucleon cross sections of the Bertini model}
        andit: {default: 0, choices: [0, 1, 2], about: Angular law of the Δ in the Bertini model}
        iidfs: {default: 0, choices: [0, 1], about: Published fission multiplicities in place of the library's}
        idwba: {default: 0, choices: [0, 1], about: Add discrete DWBA peaks}
        npidk: {default: 0, choices: [0, 1], about: Stopped negative particles decay in place of being captured}
    - manual: "5.2.11"
      keywords:
        emcnf: {default: 0, unit: MeV, about: Neutron capture is analogue below this}
        dnb: {default: -1, about: Delayed neutrons per fission; -1 samples them}
        nonu: {default: 1, choices: [0, 1], about: 0 treats fission as capture}
        isaba: {default: 0, choices: [0, 1], about: Interpolate thermal scattering data}
        isans: {default: 0, choices: [0, 1], about: Small-angle neutron scattering}
    - manual: "5.2.12"
      keywords:
        emcpf: {default: 100, unit: MeV, about: Highest energy of the detailed photon model}
        nocoh: {default: 0, choices: [0, 1], about: 1 drops coherent photon scattering}
        xnum: {default: 1, about: X-rays made per vacancy}
    - manual: "5.2.13"
      when: {negs: [1, 2]}
      keywords:
        ipegs: {default: 0, choices: [-1, 0, 1, 2], about: Which steps of PEGS5 run}
        imsegs: {default: 1, choices: [0, 1], about: Short first steps in each new material}
        iegsout: {default: 0, choices: [0, 1, 2], about: Which EGS5 files are kept}
        iegsrand: {type: integer, default: -1, about: Seed of EGS5's own generator; negative uses that of PHITS}
        iedgfl: {default: 1, choices: [0, 1], about: K and L fluorescence}
        iauger: {default: 1, choices: [0, 1], about: Auger electrons}
        iraylr: {default: 1, choices: [0, 1], about: Rayleigh scattering}
        lpolar: {default: 0, choices: [0, 1], about: Polarised photon scattering}
        iunrst: {default: 0, choices: [0, 1, 2, 3, 4, 5, 6, 7], about: Which stopping power PEGS5 prints}
        chard: {default: 0.1, unit: cm, about: Size that sets the electron step; negative scales by density}
        epstfl: {default: 0, choices: [0, 1], about: ICRU 90 density effect}
        gasegs: {default: 0.03, unit: g/cm³, about: Lighter materials count as gases}
        incohr: {default: 1, choices: [0, 1], about: Incoherent scattering function}
        iprofr: {default: 1, choices: [0, 1], about: Doppler broadening of Compton scattering}
        impacr: {default: 1, choices: [0, 1], about: Electron-impact ionisation}
        ieispl: {default: 0, choices: [0, 1], about: Split the X-rays of impact ionisation}
        neispl: {type: integer, default: 0, about: Copies of each such X-ray}
        ibrdst: {default: 1, choices: [0, 1], about: Sample the bremsstrahlung angle}
        iprdst: {default: 1, choices: [0, 1, 2], about: Sample the pair-production angle}
        iphter: {default: 1, choices: [0, 1], about: Sample the photoelectron angle}
        ibound: {default: 1, choices: [0, 1], about: Compton cross section of bound electrons}
        iaprim: {default: 1, choices: [0, 1, 2], about: Correction of the bremsstrahlung cross section}
    - manual: "5.2.14"
      keywords:
        ipnint: {default: 0, choices: [0, 1, 2], about: Photonuclear reactions; 2 adds resonance fluorescence}
        pnimul: {default: 1, about: Bias on photonuclear reactions}
        imucap: {default: 1, choices: [0, 1, 2], about: Capture of negative muons}
        iqmdscm: {default: 0, choices: [0, 1], about: Surface coalescence in muon capture}
        scm_h0: {default: 0.25, unit: GeV fm/c, about: Coalescence phase-space size}
        scm_d: {default: 1.75, unit: fm, about: Coalescence distance}
        scm_rcls: {default: -1.124, unit: fm, about: Coalescence radius}
        imuint: {default: 1, choices: [0, 1], about: Muon-nuclear reactions}
        imubrm: {default: 1, choices: [0, 1], about: Muon bremsstrahlung}
        imuppd: {default: 1, choices: [0, 1], about: Pair production by muons}
        emumin: {default: 200, unit: MeV, about: Lowest energy of muon-nuclear reactions}
        emumax: {default: 1.0e+6, unit: MeV, about: Highest energy of muon-nuclear reactions}
    - manual: "5.2.15"
      keywords:
        igmuppd: {default: 0, choices: [0, 1], about: Muon pairs from photons}
        gmumul: {default: 1, about: Bias on those pairs}
    - manual: "5.2.16"
      keywords:
        ntrnore: {default: 0, choices: [0, 1], about: Neutrino reactions}
    - manual: "5.2.17"
      keywords:
        nspred: {default: 0, choices: [-2, -1, 0, 1, 2], about: Multiple scattering of heavy charged particles; 2 is advised}
        ascat1: {default: 13.6, about: First constant of Lynch's formula}
        ascat2: {default: 0.038, about: Second constant of Lynch's formula}
        nedisp: {default: 0, choices: [0, 1], about: Energy straggling of heavy charged particles}
        gravx gravy gravz: {default: 0, about: Direction opposite to gravity for very slow neutrons}
        usrmgt: {default: 1, choices: [1, 2], about: Which routine gives a time-dependent field}
        usrelst: {default: 1, choices: [1, 2], about: "Which routine serves [Elastic Option]"}
        imagnf: {default: 0, choices: [0, 1], about: "Apply [Magnetic Field]"}
        ielctf: {default: 0, choices: [0, 1], about: "Apply [Electro Magnetic Field]"}
    - manual: "5.2.18"
      keywords:
        infout: {default: 7, choices: [0, 1, 2, 3, 4, 5, 6, 7, 8], about: Which parts the summary has}
        ncvalout: {type: integer, default: 0, about: Values of constants to print}
        nrecover: {type: integer, default: 0, about: Recovered particles to report}
        ierrout: {default: 0, choices: [0, 1], about: Messages name their place in the program}
        idmprijk: {default: 0, choices: [0, 1], about: Save the seed of each history}
    - manual: "5.2.19"
      keywords:
        dumpall: {default: 0, choices: [-1, 0, 1], about: Record every event as text (-1) or binary (1)}
        idpara: {default: 3, choices: [0, 1, 2, 3], about: Naming of dump files under MPI}
    - manual: "5.2.20"
      keywords:
        itall: {default: 0, choices: [-1, 0, 1, 2, 3, 4], about: What is written after each batch}
        imevperu: {default: 0, choices: [0, 1], about: Tallies bin ions in MeV per nucleon}
        itstep: {default: 1, choices: [0, 1], about: Score at each step in a field}
        imout: {default: 0, choices: [0, 1, 2], about: Spelling of nuclides in the echo}
        jmout: {default: 0, choices: [0, 1, 2], about: Unit of compositions in the echo}
        kmout: {default: 0, choices: [0, 1], about: Echo the libraries used}
    - manual: "5.2.21"
      keywords:
        matadd: {default: 1, choices: [0, 1], about: A second density gets a new material number}
        natural: {default: 1, choices: [0, 1, 2], about: Expand elements into isotopes}
        iggcm: {default: 0, choices: [0, 1], about: Echo geometry warnings}
        icput: {default: 0, choices: [0, 1], about: CPU time by process}
        ipara: {default: 0, choices: [0, 1], about: Echo every parameter}
        nwsors: {type: integer, default: 0, about: Source particles to print}
        gsline: {default: 2, choices: [0, 1, 2, 3], about: Default of gslat in tallies}
    - manual: "5.2.22"
      keywords:
        icells: {default: 3, choices: [0, 1, 2, 3], about: Read (1) or write (2) the cells as a binary file}
        ivoxel: {default: 0, choices: [0, 1, 2, 3], about: Read (1) or write (2) voxels as a binary file}
        itetvol: {default: 0, choices: [0, 1], about: Compute volumes of tetrahedral universes}
        itetra: {default: 0, choices: [0, 1, 2], about: Read (1) or write (2) tetrahedra as a binary file}
        ntetsurf: {type: integer, default: 100, about: Outer faces per search box}
        ntetelem: {type: integer, default: 200, about: Tetrahedra per search box}
        itetauto: {default: 0, choices: [0, 1], about: Make the cells of tetrahedral universes}
        itgchk: {type: integer, default: 0, about: Check the tetrahedra and stop}
    - manual: "5.2.23"
      keywords:
        nlost: {type: integer, default: 10, about: Lost particles that end the run}
        igerr: {type: integer, default: 0, about: Tries to recover a lost particle}
        igchk: {default: 0, choices: [0, 1], about: Confirm the cell after each crossing}
        ichkmat: {default: 0, choices: [0, 1], about: Sort out materials with several densities for drawing}
        deltb: {default: 1.0e-9, unit: cm, about: Nudge after a crossing}
        idelt: {default: 1, choices: [0, 1], about: Divide step limits by density}
        deltm: {default: 20.12345, unit: cm, about: Longest step}
        deltc: {default: 2.012345, unit: cm, about: Longest step with straggling}
        delt0: {default: 0.1, unit: cm, about: Last step before a boundary with multiple scattering}
        deltg: {default: 1.012345, unit: cm, about: Longest step in a field}
        deltt: {default: 1, unit: ms, about: Longest step in a time-dependent field}
        deltxyz: {default: 0.0001, unit: cm, about: Shift of weight-window meshes off whole numbers}
    - manual: "5.2.24"
      keywords:
        file(i): {type: text, index: [1, 40], about: "Paths: 1 installation, 6 summary (phits.out), 7 xsdir, 20 EGS5 data, 21 DCHAIN data, 22 batch.out, 24 decay data"}
    - manual: "5.2.25"
      keywords:
        inucr: {type: integer, when: {icntl: [1]}, about: Which cross section is printed}
        idam(i): {type: integer, index: [1, 100], about: Integer for the user's routines}
        rdam(i): {index: [1, 100], about: Number for the user's routines}
        icommat: {default: 0, choices: [0, 1], about: "A leading c is a comment in [Material] too"}
    - manual: older
      keywords:
        ipngdr: {type: integer, about: The name of ipnint until version 2.30}
        ides: {type: integer, about: 1 keeps photons from producing electrons; found in real decks}
        inpara igpara ippara idbg ibod naz: {type: integer, about: Named in the manual's text but not in its tables}
    - manual: unconfirmed
      keywords:
        ? >-
          incut igcut ipcut iunr iphot ibad istrg bnum rnok enum numb ivout ipout ipreeq level lvlopt
          iqstep ifleb
        : {about: May belong to earlier versions}
