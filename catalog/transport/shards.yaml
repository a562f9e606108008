# How long a run takes, and which decks cannot be split into shards.
#
# The times are rough: CPU seconds of Geant4 on one core, in water, lead, iron and concrete. They stand for
# PHITS too. Changing one may change how a deck is split, and with that its random numbers.
start_seconds: {electromagnetic: 0.8, nuclear: 2.2}
empty_history_us: 2
# By source particle: its energy in MeV per nucleon, the µs that a history takes in a body that holds all of
# it, and the depth in g/cm² at which 1 - 1/e of that is spent. Between and past the rows, power laws.
histories:
  photon: [[0.01, 6, 0.2], [1, 20, 12], [10, 100, 60], [1000, 11000, 100]]
  electron: [[0.1, 8, 0.01], [1, 40, 0.3], [10, 240, 3], [1000, 11000, 60]]
  neutron: [[1.0e-8, 100, 2], [2, 100, 10], [20, 150, 25], [1000, 12000, 400], [1.0e+5, 1.0e+6, 600]]
  other: [[1, 8, 0.002], [50, 30, 2], [150, 150, 12], [1000, 12000, 400], [1.0e+5, 1.0e+6, 600]]
# What slowing down to thermal energies adds for a neutron. Beside heavy elements, Doppler broadening is on.
moderation: {us: 550, depth: 20, above_cutoff_mev: 1.0e-5, heavy_above_z: 18, heavy_factor: 10}

# A setting forbids shards if its value is `among` some, `above` or `below` one, or anything `unless` listed.
whole:
  parameters:
    - {keys: icntl, unless: [0, 5], why: transports no particles}
    - {keys: istdev, below: 0, why: asks for a restart from earlier tallies}
    - {keys: itimrand, unless: [0], why: "takes the seed from the clock, so the run cannot be repeated"}
    - {keys: irskip, unless: [0], why: picks its own stretch of the random sequence}
    - {keys: nrandgen, among: [0], why: has too short a period for independent seeds}
    - {keys: iegsrand, above: -1, why: would give every shard the same random numbers in EGS5}
    - {keys: timeout, above: 0, why: "stops the run by the clock, so it cannot be repeated"}
    - {keys: dumpall incut igcut ipcut, unless: [0], why: writes a dump of particles}
    - {keys: itall, above: 1, why: writes results batch by batch}
    - {keys: icells ivoxel itetra, among: [2], why: writes the geometry to a file}
    - {keys: ipegs, among: [-1], why: transports no particles}
    - {keys: itgchk, unless: [0], why: transports no particles}
  source:
    - {keys: s-type, among: [12, 17], why: "reads its particles from a dump, which every shard would repeat"}
    - {keys: s-type, among: [100], why: is a routine of your own that may not be repeatable}
    - {keys: isbias, among: [2], why: takes the bins of the source in turn}
    - {keys: ibatch, unless: [all], why: fires in certain batches}
  tally:
    - {keys: dump, unless: [0], why: writes a dump of particles}
    - {keys: stdcut, above: 0, why: stops the run by the errors of the whole}
  # PHITS's shards are merged from their tally files, which must hold plain means in a fixed layout.
  mergeable: >-
    T-Track T-Cross T-Point T-Deposit T-Deposit2 T-Heat T-Yield T-Product T-DPA T-LET T-SED T-Time T-Interact
  tally_on_phits:
    - {keys: factor, below: 0, why: scales each result to its own maximum}
    - {keys: axis, among: [mass, charge, chart, dchain], why: lists only the nuclides that a run happens to make}
    - {keys: axis, among: [act], why: has an overflow that cannot be merged}
    - {keys: anatally, why: follows the convergence of one run}
    - {keys: iextstat, unless: [0], why: follows the convergence of one run}
    - {keys: rshow bmpout vtkout foamout ph5out, unless: [0], why: writes results in a form that cannot be merged}
