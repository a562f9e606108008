"""Soft and collinear poles. MadGraph integrates up to one and reports whatever number it reaches."""

from deckwright.collider.observables import Cut
from deckwright.collider.process import Process
from deckwright.collider.theory import Theory
from deckwright.resources import catalog


def missing_cut(chain: Process, theory: Theory, cuts: list[Cut]) -> str | None:
    """A cut without which this process is certainly infinite. Decay products have no such poles."""
    if chain.required:
        return None
    classes = catalog("collider/run_card")["classes"]
    legs = theory.legs(chain.final)
    massless = [leg for leg in legs if not theory.mass(leg.particles[0])]
    jets, leptons, photons = (
        sum(bool(leg.ids & set(classes[name]["ids"])) for leg in massless) for name in "jla"
    )
    hadronic, two_body = theory.spec.beams.hadronic, len(legs) == 2

    def has(variable: str, *kinds: str, side: str = "min") -> bool:
        return any(
            (cut.variable, set(cut.objects)) == (variable, set(kinds)) and getattr(cut, side) for cut in cuts
        )

    def off_the_beam(kind: str) -> bool:
        hard = has("energy", kind) or (two_body and (not hadronic or has("mass", kind)))
        return has("pt", kind) or (hard and has("abs_eta", kind, side="max"))

    radiated = jets and "QCD=0" not in chain.orders and (hadronic or jets > 2)
    lepton_pair = any({f"{name}+", f"{name}-"} <= set(chain.final) for name in ("e", "mu", "l"))
    if hadronic:
        photon_pole = not (has("pt", "lepton") or has("mass", "lepton"))
    else:
        photon_pole = chain.initial[0] in chain.final and not off_the_beam("lepton")
    jets_apart = two_body or has("delta_r", "jet") or has("mass", "jet")
    missing = {
        "jet pT": radiated and not off_the_beam("jet"),
        "photon pT": photons and not off_the_beam("photon"),
        "lepton pT": lepton_pair and "a" not in chain.excluded and photon_pole,
        "ΔR between jets": radiated and jets > 1 and not jets_apart,
        "ΔR between photon and lepton": photons and leptons and not has("delta_r", "photon", "lepton"),
        "ΔR between photon and jet": photons
        and jets
        and not two_body
        and not has("delta_r", "photon", "jet"),
    }
    return next((cut for cut, is_missing in missing.items() if is_missing), None)
