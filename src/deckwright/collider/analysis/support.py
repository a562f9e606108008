"""What an analysis means at each level, and what its back end cannot do there."""

from deckwright.collider.analysis.plan import Analysis, from_generator, overlap
from deckwright.collider.observables import Cut, Level, Pick
from deckwright.resources import catalog, render


def problems(analysis: Analysis, level: Level) -> list[str]:
    """A sentence for each thing that the back end cannot do. The built-in one does everything."""
    if analysis.backend == "builtin":
        return []
    causes = []
    generated = _nouns([kind for kind in analysis.kinds if from_generator(kind, level)])
    if level == "hadron" and {"jet", "bjet"} & set(analysis.kinds):
        causes.append(
            "MadAnalysis clusters no jets in its hadron-level mode, so it has no jets, b jets or HT here: "
            "add Delphes, or use"
        )
    if level == "hadron" and generated:
        causes.append(
            f"MadAnalysis cannot find a particle's last copy ({generated}) in a showered event: use"
        )
    if level == "detector" and generated:
        causes.append(
            f"MadAnalysis gets LHCO from Delphes, with no generator-level particles ({generated}): use"
        )
    cuts_on_ht = any(cut.variable == "ht" for cut in analysis.event_cuts)
    if cuts_on_ht and level == "detector":
        causes.append(
            "MadAnalysis leaves tau-tagged jets out of the HT that it cuts on: drop that cut, or use"
        )
    if cuts_on_ht and level == "parton" and _cuts_on(analysis, "jet", level):
        causes.append(
            "MadAnalysis can cut on the HT of all jets, but not of the selected ones: "
            "drop the cut on HT or those on jets, or use"
        )
    return [f"{cause} the built-in analysis." for cause in causes]


def definitions(analysis: Analysis, level: Level) -> list[str]:
    """How the objects that this analysis uses are defined, a sentence or two for each."""
    return render(
        "collider/analysis_definitions.txt.j2",
        analysis=analysis,
        level=level,
        madanalysis=analysis.backend == "madanalysis",
        uses={*analysis.kinds, *analysis.variables},
        generated=_nouns([kind for kind in analysis.kinds if _is_truth(kind, level)]),
        shared_cuts=any(
            cut.picks[0].kind != kind for kind in analysis.kinds for cut in _cuts_on(analysis, kind, level)
        ),
        ranked={
            observable.variable
            for observable in [*analysis.cuts, *analysis.histograms]
            if len(observable.picks) == 1 and observable.picks[0].rank and not observable.picks[0].charge
        },
        single_mass=any(one.variable == "mass" and len(one.picks) == 1 for one in analysis.histograms),
        b_hadron_pt=catalog("collider/observables")["b_hadron_pt"],
    ).splitlines()


def _is_truth(kind: str, level: Level) -> bool:
    """At parton level everything is the generator's, but only the kinds that can decay need saying so."""
    return from_generator(kind, "hadron" if level == "parton" else level)


def _cuts_on(analysis: Analysis, kind: str, level: Level) -> list[Cut]:
    """The object cuts that can drop an object of this kind."""
    return [cut for cut in analysis.object_cuts if overlap(cut.picks[0], Pick(kind), level)]


def _nouns(kinds: list[str]) -> str:
    return ", ".join(Pick(kind).noun for kind in kinds)
