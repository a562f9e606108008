"""An analysis in MadAnalysis's command language."""

from deckwright.collider.analysis import support
from deckwright.collider.analysis.plan import Analysis, from_generator, overlap
from deckwright.collider.observables import Cut, Level, Observable, Pick
from deckwright.errors import RefusedError
from deckwright.resources import catalog, render

MODES = {"parton": "-P", "hadron": "-H", "detector": "-R"}
EVENTS = {"parton": "events.lhe", "hadron": "events.hepmc", "detector": "events.lhco"}
JOB = "job"

_BEAM_PARTICLES = ["jet", "lepton", "photon"]


def script(analysis: Analysis, level: Level) -> str:
    """The script, which reads a fixed file name in its working folder."""
    if problems := support.problems(analysis.model_copy(update={"backend": "madanalysis"}), level):
        raise RefusedError("unsupported", " ".join(problems))
    picks = [pick for observable in [*analysis.cuts, *analysis.histograms] for pick in observable.picks]
    groups = {_label(pick): pick for pick in [*picks, *[Pick("jet")] * ("ht" in analysis.variables)]}
    labels = {name: _ids(pick, level) for name, pick in groups.items()}
    if level != "detector" and "met" in analysis.variables:
        labels["invisible"] = [sign * number for number in analysis.invisible_ids for sign in (1, -1)]
    # An object cut reaches only the commands with the same status option, so all of them get it.
    resonances = level == "parton" and any(from_generator(kind, "hadron") for kind in analysis.kinds)
    state = ["allstate"] * resonances
    return render(
        "collider/analysis.ma5.j2",
        mode=MODES[level],
        events=EVENTS[level],
        job=JOB,
        labels=labels,
        state=_options(state),
        incoming=[
            name
            for name, pick in groups.items()
            if resonances and any(overlap(pick, Pick(kind), level) for kind in _BEAM_PARTICLES)
        ],
        object_cuts=[(_label(cut.picks[0]), _bounds(_symbol(cut), cut)) for cut in analysis.object_cuts],
        event_cuts=[_event_condition(cut, level) for cut in analysis.event_cuts],
        plots=[
            (
                # THT would ignore the cuts on jets. This form is right in a plot, but not in a cut.
                f"sPT(all {_label(Pick('jet'))})" if histogram.variable == "ht" else _quantity(histogram),
                histogram,
                _options(state + ["logY"] * histogram.log_y),
            )
            for histogram in analysis.histograms
        ],
    )


def _label(pick: Pick) -> str:
    """A name that none of MadAnalysis's own particles has."""
    return f"{pick.kind}_{ {'+': 'plus', '-': 'minus', '': 'any'}[pick.charge] }"


def _ids(pick: Pick, level: Level) -> list[int]:
    # Among reconstructed objects 21 is any jet, and LHCO lists tau-tagged jets apart from them.
    if level == "detector" and pick.kind == "jet":
        return [21, 5, 15, -15]
    return pick.pdg_ids


def _symbol(observable: Observable) -> str:
    return str(catalog("collider/observables")["madanalysis"][observable.variable])


def _quantity(observable: Observable) -> str:
    objects = [_label(pick) + (f"[{pick.rank}]" if pick.rank else "") for pick in observable.picks]
    separator = ", " if observable.variable in ("delta_r", "delta_phi") else " "
    return f"{_symbol(observable)}({separator.join(objects)})" if objects else _symbol(observable)


def _bounds(quantity: str, cut: Cut) -> str:
    limits = [(">=", cut.min), ("<=", cut.max)]
    return " and ".join(f"{quantity} {sign} {_number(limit)}" for sign, limit in limits if limit is not None)


def _number(value: float) -> str:
    return f"{value:.12g}"


def _event_condition(cut: Cut, level: Level) -> str:
    condition = _bounds(_quantity(cut), cut)
    # Unlike its plots, MadAnalysis's cuts would measure the distance of an object from itself.
    if cut.variable in ("delta_r", "delta_phi") and overlap(cut.picks[0], cut.picks[1], level):
        condition += f" and {_quantity(Observable(variable='delta_r', objects=cut.objects))} > 0"
    return condition


def _options(words: list[str]) -> str:
    return f" [{' '.join(words)}]" if words else ""
