# What an engine's log says when it fails, and what to try. The first entry that matches a line wins.
madgraph:
  - says: NoDiagramException
    try: The model has no tree-level diagram for this. Check the particles and the coupling orders.
  - says: (?i)zero cross section
    try: Nothing passes the cuts, or a coupling is zero. Loosen the cuts, or check the parameters.
  - says: No particle \S+ in model
    try: Use the names that the model gives its particles.
  - says: No space left on device
    try: Free some disk space, also in the temporary folder (TMPDIR).
  - says: UFOError|UFOImportError|InvalidModel
    try: MadGraph could not load the model. It must be a Python 3 UFO; `convert model` in MadGraph updates an old one.
  - says: (?i)compilation error|No fortran compiler
    try: MadGraph needs gfortran, g++ and make. Run `deckwright doctor --deep`.
  - says: '^\w*(Error|Exception|InvalidCmd|InvalidParamCard|InvalidRunCard)\s*:'
    try: Check the process, the model and the cards.
pythia:
  - says: unmatched version numbers
    try: PYTHIA8DATA points at another version of Pythia. Unset it.
  - says: 'error:'
    try: The shower program needs the headers and libraries of Pythia 8.3 and HepMC3 under one prefix.
  - says: PYTHIA Abort
    try: Pythia could not start on these events. With your own model, check that it can decay every new particle.
  - says: PYTHIA Error
    try: Pythia could not shower these events. Stay at parton level, or decay the new particles in MadGraph.
delphes:
  - says: '\*\* ERROR'
    try: Check the detector card and the files that it sources.
