"""Whether Pythia streams into Delphes, and which of Delphes's branches are then left out."""

from deckwright.collider.analysis.plan import from_generator
from deckwright.collider.spec import SMALL_SAMPLE, Spec

BULKY = ("Particle", "Track", "Tower", "EFlowTrack", "EFlowPhoton", "EFlowNeutralHadron")


def is_on(spec: Spec, in_scan: bool) -> bool:
    wanted = in_scan or spec.events > SMALL_SAMPLE if spec.stream is None else spec.stream
    return wanted and bool(spec.delphes)


def needed_branches(spec: Spec) -> list[str]:
    """The bulky ones that the analysis reads."""
    if not spec.analysis:
        return []
    if spec.analysis.backend == "madanalysis":
        return ["Track", "Tower"]  # for root2lhco
    return ["Particle"] if any(from_generator(kind, "detector") for kind in spec.analysis.kinds) else []


def dropped_branches(spec: Spec) -> list[str]:
    needed = needed_branches(spec)
    return [name for name in BULKY if name not in needed]


def explain(spec: Spec, in_scan: bool) -> str:
    if not is_on(spec, in_scan):
        return "The HepMC file and all of Delphes's branches are kept. To save disk and time, say: stream."
    needed = needed_branches(spec)
    return (
        "Pythia8 streams into Delphes: no HepMC file is written, and the branches "
        f"{', '.join(dropped_branches(spec))} are left out. "
        + (f"The analysis needs {' and '.join(needed)}, which Delphes still writes. " if needed else "")
        + "To keep everything, say: no streaming."
    )
