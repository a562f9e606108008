channels: [conda-forge]
dependencies:
  - python=3.11
  - six
  - numpy
  - gfortran
  - gxx
  - libgfortran5>=14.3
  - make
  - perl
  - bc
  - tar
# Its declared dependencies bring showers and libraries that leading-order generation never uses.
without_dependencies:
  - mg5amcnlo ==3.5.7 py311*
variables:
  # With a current gfortran and the default flags, the survey dies on its own output.
  FFLAGS: -w -fPIC -std=legacy
