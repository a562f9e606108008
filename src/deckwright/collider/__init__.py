"""Collider studies: MadGraph5, Pythia8, Delphes and the analysis of their events."""
