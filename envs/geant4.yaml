channels: [conda-forge]
dependencies:
  - geant4 ==11.4.2 noqt*
  - gxx
  - nlohmann_json
