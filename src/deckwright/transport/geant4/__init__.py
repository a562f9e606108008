"""Running a PHITS deck on Geant4: Python turns it into a model, and one C++ driver runs any model."""
