channels: [conda-forge]
dependencies:
  - python=3.11
  - delphes=3.5.1
  - pythia8=8.312
