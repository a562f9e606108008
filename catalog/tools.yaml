# What the chat may quote, beside the PHITS keywords.

# Words that only frame a question, and would match passages by chance.
asking: [what, which, how, why, when, where, do, does, can, could, should, would, my, me, you, give, gives, get, use,
         need, want, mean, means, tell, about, explain, please, its, happens]

passages:
  - >-
    Deckwright reads a request in plain language, shows the spec and the input decks that it wrote, and asks where
    the request is unclear. After approval it runs the simulators, checks their output against the spec, and writes
    a report.
  - >-
    A collider request needs a process or final state and the collision energy, as in "top pairs at 13 TeV, 1000
    events, plot the leading jet pT". The defaults are the Standard Model, proton beams and parton level.
  - >-
    A transport request needs a source, the target's material and size, and an observable, as in "150 MeV protons
    into a 30 cm water cube, depth dose in 1 mm bins". Around the target is vacuum by default.
  - >-
    A scan is one study with several points and one approval. Give a range or a list in the request, as in "from 50
    to 200 MeV in steps of 25 MeV".
  - >-
    Approval stores the hash of every deck, and an engine refuses decks that differ. A change to the request or to
    spec.yaml needs a new approval, and reruns only the stages that depend on it.
  - >-
    To answer a question or change a study, state what is missing, or write: replace "old words" with "new words",
    ignore "words", or undo.
  - >-
    The random seed is drawn once if the request names none, and is stored in the spec. The same spec gives the same
    events on any number of cores.
  - >-
    A study's results and output files are in results/NAME/: report.html, summary.csv, plots/, and the events or
    tally files in runs/. record.json has seeds, versions and commands.
  - >-
    A cancelled or crashed run keeps its finished stages, and carries on from them when it is started again. For a
    Slurm cluster, add `-- --profile slurm` to the command.
  - >-
    MadGraph5 computes the hard process and its cross section, here at leading order, and writes parton-level events
    as an LHE file. Its syntax for a process is `p p > t t~`. Generator cuts are in its run card, and masses and
    couplings in its param card.
  - >-
    Pythia8 adds the parton shower and hadronisation to MadGraph's events, and writes them as HepMC.
  - >-
    Delphes is a fast detector simulation. It turns Pythia's events into reconstructed jets, leptons, photons and
    missing energy in a ROOT file. A request for Delphes implies Pythia.
  - >-
    The analysis applies cuts and fills histograms, and gives a cut flow, with yields if a luminosity is stated. It
    is built in, or runs on your own installation of MadAnalysis 5.
  - >-
    PHITS is a Monte Carlo code for radiation transport. Its input deck has sections such as [Source], [Material],
    [Surface] and [Cell], and tallies such as [T-Track], [T-Cross] and [T-Deposit]. It needs a licence, so Deckwright
    does not install it.
  - >-
    A depth-dose or Bragg curve is the tally [T-Deposit] with output = dose, a mesh in z and axis = z. An energy
    spectrum is [T-Track] in a volume or [T-Cross] on a surface, with axis = eng.
  - >-
    Geant4 is the engine that runs a PHITS deck where PHITS is not installed. Deckwright translates the deck, and
    writes the tallies in the format of PHITS. A deck that it cannot translate is refused.
  - >-
    The Deck view, and the commands check, repair and edit, find mistakes in a PHITS deck without running it, mend
    them, or change the deck as an instruction says. The original is never changed.

entries: # a passage for each entry under this key
  - {title: Material (density in g/cm³), catalog: transport/materials, key: entries}
  - {title: Radioactive source (energies in MeV), catalog: transport/sources, key: entries}
  - {title: Collider analysis variable, catalog: collider/observables, key: variables}
  - {title: "MadGraph run card, keys of the lower and upper cut on", catalog: collider/run_card, key: cuts}
  - {title: "MadGraph run card, default cut", catalog: collider/run_card, key: default_cuts}
  - {title: MadGraph multiparticle label, catalog: collider/models, key: multiparticles}
