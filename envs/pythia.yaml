channels: [conda-forge]
dependencies:
  - python=3.11
  - pythia8=8.312
  - hepmc3
  - gxx=14
  - zlib
variables:
  PYTHIA8DATA: "{prefix}/share/Pythia8/xmldoc"
