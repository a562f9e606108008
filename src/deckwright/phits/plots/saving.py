"""Writing a picture in the format that its name asks for."""

from pathlib import Path

from matplotlib.figure import Figure

from deckwright.errors import UsageError


def save(figure: Figure, path: str | Path) -> None:
    if Path(path).suffix.lower()[1:] not in ("png", "pdf", "svg", "jpg", "jpeg", "eps"):
        raise UsageError(f"Cannot tell the format of {path}. End its name in .png, .pdf or .svg.")
    figure.savefig(path, dpi=110)
