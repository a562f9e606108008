"""Pictures of a geometry and of a tally."""

from deckwright.phits.plots.geometry import plot_geometry
from deckwright.phits.plots.tally import plot_tally

__all__ = ["plot_geometry", "plot_tally"]
