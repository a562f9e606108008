"""What the plots of a scan say."""

import numpy as np
import pytest

from deckwright.phits.output.axes import Axis, Series
from deckwright.phits.plots import overlay


@pytest.mark.parametrize(
    ("edges", "legends"),
    [
        (np.linspace(0, 2, 21), ["a", "b"]),
        (np.linspace(0, 4, 11), ["a, bins of 0.1 MeV", "b, bins of 0.4 MeV"]),
        (np.geomspace(0.01, 10, 16), ["a, bins of 0.1 MeV", "b, 5 bins a decade"]),
    ],
)
def test_an_overlay_says_where_the_bins_differ(edges, legends, monkeypatch, tmp_path):
    def curve(edges):
        ones = np.ones(len(edges) - 1)
        return Series(1, "photon", (Axis("eng", edges[:-1], edges[1:]),), (), ones, ones / 10)

    drawn = []
    monkeypatch.setattr(overlay, "save", lambda figure, _: drawn.append(figure))
    curves = {"a": curve(np.linspace(0, 1, 11)), "b": curve(edges)}
    overlay.plot_overlay(curves, tmp_path / "plot.png", title="", label="", credit="")
    assert [text.get_text() for text in drawn[0].axes[0].get_legend().get_texts()] == legends
