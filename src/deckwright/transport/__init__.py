"""Radiation transport: requests become PHITS decks, which run on PHITS or on Geant4."""
