"""Histograms and cuts on simulated events: one typed plan, two back ends."""
