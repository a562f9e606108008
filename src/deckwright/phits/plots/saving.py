"""Writing a picture in the format that its name asks for."""

from io import BytesIO
from pathlib import Path

from matplotlib.figure import Figure

from deckwright.errors import UsageError


def save(figure: Figure, path: str | Path) -> None:
    if Path(path).suffix.lower()[1:] not in ("png", "pdf", "svg", "jpg", "jpeg", "eps"):
        raise UsageError(f"Cannot tell the format of {path}. End its name in .png, .pdf or .svg.")
    figure.savefig(path, dpi=110)


def warm_up() -> None:
    """A process's first picture also loads fonts, the renderer and the encoder."""
    figure = Figure(figsize=(2, 2), layout="constrained")
    figure.add_subplot().imshow([[0]])
    figure.savefig(BytesIO(), format="png")
