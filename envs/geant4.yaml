channels: [conda-forge]
dependencies:
  - geant4 ==11.4.2 noqt*
  - gxx
  - nlohmann_json
# Geant4 aborts without these. Conda sets them only when an environment is activated.
variables:
  G4ABLADATA: "{prefix}/share/Geant4/data/ABLA3.3"
  G4CHANNELINGDATA: "{prefix}/share/Geant4/data/CHANNELING2.0"
  G4LEDATA: "{prefix}/share/Geant4/data/EMLOW8.8"
  G4ENSDFSTATEDATA: "{prefix}/share/Geant4/data/ENSDFSTATE3.0"
  G4INCLDATA: "{prefix}/share/Geant4/data/INCL1.3"
  G4NEUTRONHPDATA: "{prefix}/share/Geant4/data/NDL4.7.1"
  G4PARTICLEXSDATA: "{prefix}/share/Geant4/data/PARTICLEXS4.2"
  G4LEVELGAMMADATA: "{prefix}/share/Geant4/data/PhotonEvaporation6.1.2"
  G4PIIDATA: "{prefix}/share/Geant4/data/PII1.3"
  G4RADIOACTIVEDATA: "{prefix}/share/Geant4/data/RadioactiveDecay6.1.2"
  G4REALSURFACEDATA: "{prefix}/share/Geant4/data/RealSurface2.2"
  G4SAIDXSDATA: "{prefix}/share/Geant4/data/SAIDDATA2.0"
