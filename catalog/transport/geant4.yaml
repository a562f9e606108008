# What the Geant4 engine does with each part of a PHITS deck. Whatever is not listed here is refused.
# A keyword is always accepted at PHITS's default. Tallies are judged apart.
#   run      implemented
#   values   accepted only with these values
#   skipped  changes no expected value, or chooses among PHITS's own models: skipped with a note, by reason
#   remedies what to say on refusing a keyword, where removing it is not the way out
#   silent   concerns only PHITS's memory, files and printing
sections:
  run: [Title, Parameters, Source, Material, Surface, Cell, Transform, Volume, Counter, Multiplier, End,
        Mat Name Color]  # the report's picture uses it
  skipped:
    Reg Name: drawing only
    Importance: variance reduction
    Weight Window: variance reduction
    WW Bias: variance reduction
    Forced Collisions: variance reduction
    Repeated Collisions: variance reduction
    Data Max: it uses its own models and data
    Anatally: read only with icntl = 17
  # Refused only where [Parameters] switches them on.
  switched:
    Magnetic Field: imagnf
    Electro Magnetic Field: ielctf

parameters:
  run: >-
    maxcas maxbch rseed bitrseed itimrand emin(i) negs nucdata ih2o nspred nedisp imevperu
  values:
    icntl: [5]
    istdev: [1, 2]
    ipnint: [1]
    ipngdr: [0, 1]
    ides: [0]
    imucap: [2]
  remedies:
    icntl: It only transports particles. Set icntl = 0, or draw the geometry with `deckwright check --plot`.
  skipped:
    it uses its own models and data: >-
      dmax(i) dpnmax lib(i) esmin esmax ejamnu ejampi eisobar isobar eqmdnu eqmdmin ejamqmd inclg einclmin
      einclmax incelf eielfmin eielfmax irqmd iscinful lionprd epseudo ndedx ielms icxnp icxsni icrhi icrdm
      icxspi ngem ifission ismm inmed andit iidfs idwba isaba emcpf imsegs chard epstfl gasegs iqmdscm scm_h0
      scm_d scm_rcls ascat1 ascat2 ieleh ibrdst iprdst iphter iaprim incohr iprofr impacr ibound
    it always follows each reaction's products and gamma rays: e-mode igamma ikerman ikermap
    it chooses its own steps: deltb idelt deltm deltc deltg deltt
    variance reduction: >-
      wc1(i) wc2(i) swtm(i) wupn wsurvn mxspln mwhere iwwbias iwwbnk nfcseg deltxyz emcnf pnimul gmumul
      ieispl neispl
    each run starts afresh, with errors by history: istdev
    it runs every history: timeout istdcut istdbat
    it writes only the tallies: dumpall idmprijk
  silent: >-
    file(i) maxbnk igeomem xsmemory italsh ireschk nrandgen mdbatima dbcutoff ipegs iegsout iegsrand iunrst
    infout ncvalout nrecover ierrout idpara itall itstep imout jmout kmout matadd natural iggcm icput ipara
    nwsors gsline nlost igerr igchk ichkmat icommat inpara igpara ippara idbg incut igcut ipcut ntetsurf
    ntetelem delt0 idam(i) rdam(i)

source:
  run: >-
    <source> totfact factor s-type proj e0 e-type dir phi dom reg ntmax trcl *trcl ispfs
    x0 y0 z0 x1 y1 z1 r0 r1 r2 ne eg0 eg1 eg2 eg3 et0 et1 et2 et3 nm f(x) file ni dtime norm iannih
    a-type na
  values: {}
  remedies: {}
  skipped:
    variance reduction: p-type q-type
    no tally on Geant4 depends on time: t-type t0 tw tn td tc ntt h(x) ll tg1 tg2 o-type
    it matters only in fields: sx sy sz izst
  silent: actlow isbias

# Options on the cards of cells and materials.
cell_options: [vol, trcl, "*trcl", mat, rho]
material_options: [gas, mt, estep, nlib, plib, elib, hlib, cond, chem]

# `mt` libraries by the start of their names: the nuclide that each binds, as Z and A (0 for any), and the
# element name under which Geant4 finds its own data.
thermal:
  - {names: [lwtr, hh2o, h-h2o, hinh2o], z: 1, a: 1, element: TS_H_of_Water}
  - {names: [hwtr, dd2o, d-d2o, dind2o], z: 1, a: 2, element: TS_D_of_Heavy_Water}
  - {names: [poly, hch2, h-poly, hinch2], z: 1, a: 1, element: TS_H_of_Polyethylene}
  - {names: [grph, gra], z: 6, a: 0, element: TS_C_of_Graphite}
  - {names: [be, bemet, be-met], z: 4, a: 0, element: TS_Beryllium_Metal}
  - {names: [h/zr, hzrh, h-zrh], z: 1, a: 1, element: TS_H_of_Zirconium_Hydride}

water_excitation_ev: 75  # PHITS's default
most_steps: 10_000_000  # of one track, after which it counts as stuck
