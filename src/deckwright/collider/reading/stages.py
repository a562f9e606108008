"""Which programs run, and on how many events."""

import re

from deckwright.collider.process import MOST_LEGS
from deckwright.collider.reading.bounds import SIDE
from deckwright.collider.reading.mentions import Mention
from deckwright.request.common import whole_number
from deckwright.request.negation import negated
from deckwright.request.passage import Passage
from deckwright.request.questions import BLANK, UNREAD
from deckwright.request.vocabulary import Term

_ARROW = re.compile(r"-+>|[→⟶➔⇒]|\\(long)?(to|rightarrow)")
_IS_ELSEWHERE = re.compile(r"\b(as (an |the )?input (to|for)|(my|our) own|, like) $", re.I)
_AS_TOOL = re.compile(r"\b(with|through|us(e|ing)|by|simulate|detector[:= ]*) (the |an? )?$", re.I)
_TOOL = re.compile(
    r"[ -](like )?(card|detector|simulation|acceptance|geometry|response|setup|reco|cuts)", re.I
)
_MIXING = re.compile(r" (containing|including|consisting of|(that|which) (contain|include)s?) both\b", re.I)
_PROCESSES = re.compile(r" (sub-?)?(process|channel|reaction|charge|contribution)(es|s)\b", re.I)
_WHETHER = "Should this stage run? Say so on its own: run Pythia8, or no Delphes."
_SWITCHES = {
    "pythia": "pythia",
    "delphes": "delphes",
    "detector": "delphes",
    "analysis": "analysis",
    "plot": "analysis",
}


def is_showered(passage: Passage) -> bool:
    return any(claim.value for claim in passage.claims_on("pythia", "delphes"))


def lift_event_words(passage: Passage) -> None:
    """ "10k ev" is a sample, and no energy."""
    found = re.finditer(r"(?:(?<=\d[kK] )|(?<=00 ))ev\b", passage.text)
    passage.take_verbatim([Term("events", None, *each.span()) for each in found])


def _leave_decays_to_pythia(passage: Passage) -> None:
    """ "Let Pythia decay the taus", "the tops are decayed by Pythia". With products named, it is ours."""
    ends = "(?=~(stop|comma|and|but|bracket)|$)"
    for match in passage.find(
        f"~pythia (~to? ~decay ~of? ~particle? | ~particle ~decay) {ends} | "
        f"~decay ~(in|with|to)? ~pythia {ends}"
    ):
        if not any(term.kind == "mode" for term in passage.preceding(match.all("decay")[0])[-2:]):
            match.all("decay")[0].kind = "undecayed"


def read_stages(passage: Passage) -> None:
    # "Pythia → Delphes", "Delphes/ATLAS".
    stage = "(pythia|delphes|detector)"
    for match in passage.find(f"(?<={stage}|given|events|format) ~(above|slash) (?=~{stage})"):
        passage.absorb(match.terms, "generator")
    for term in passage.unclaimed("slash"):
        sides = [*passage.preceding(term)[-1:], *passage.following(term)[:1]]
        if passage.text[term.start - 1 : term.end + 1] == " / " and passage.text.count(" / ") > 1:
            term.kind = "slash" if all(each.kind == "particle" for each in sides) else "comma"
    for term in passage.unclaimed("above"):
        if _ARROW.fullmatch(passage.quote([term])):
            term.kind = "to"
    # "The CMS detector simulation with Delphes" is one thing, and one "no" covers all of it.
    for match in passage.find("(delphes|detector){2,}"):
        if len(cards := {term.value for term in match.all("detector")}) <= 1:
            passage.fuse(match.terms, "detector" if cards else "delphes", next(iter(cards), None))
    for match in passage.find("pythia{2,}"):
        passage.fuse(match.terms, "pythia", None)
    for match in passage.find("~(pythia|delphes) ~equals ~<value number> (?=~(stop|comma)|$)"):
        if match["value"].value in (0, 1):
            match["value"].kind = "on" if match["value"].value else "off"
    _read_streaming(passage)
    _read_declined(passage)
    _leave_decays_to_pythia(passage)

    # "LHE files for Pythia" and "I work on ATLAS" mention a stage without asking for it.
    for match in passage.find(
        "(format|events) ~of (pythia|delphes|detector) | (?<!delphes|pythia) ~on ~detector | "
        "~detector ~analysis"
    ):
        passage.ask(match.terms, _WHETHER, about=UNREAD)
    for term in passage.unclaimed("pythia", "delphes", "detector", "doubted"):
        if (
            term.kind == "doubted"
            or _IS_ELSEWHERE.search(passage.text, 0, term.start)
            or _may_be_the_frame(passage, term)
        ):
            passage.ask([term], _WHETHER, about=UNREAD)
    for term in passage.unclaimed("parton_level"):
        passage.claim([term], "pythia", False)
        passage.claim([term], "delphes", False)
    for term in passage.unclaimed("level"):
        _read_level(passage, term)
    for term in passage.unclaimed("pythia", "delphes"):
        passage.claim([term], term.kind, True)
    for term in passage.unclaimed("detector"):
        passage.claim([term], "delphes", True)
        passage.claim([term], "detector", term.value)
    _read_experiments(passage)
    for term in passage.unclaimed("madanalysis", "builtin"):
        passage.claim([term], "backend", term.kind)
    showered = is_showered(passage)
    for _, words in [] if showered else list(negated(passage, "of_shower")):
        passage.mark(words, "pythia")
    for term in passage.unclaimed("whole_chain"):
        if showered:
            passage.absorb([term], "generator")
        else:
            passage.ask(
                [term], "Which stages should run?", ["Pythia8 and Delphes", "Pythia8"], about="pythia"
            )
    for match in passage.find("negation (given|format)"):
        passage.ask(match.terms, "Each stage that runs writes its events. What should differ?", about=UNREAD)
    for term in passage.unclaimed("format"):
        if term.value != "lhe":
            passage.claim([term], term.value, True)
        if term.value == "pythia":
            passage.claim([term], "stream", False)
    # Out of the way from here on: "1000 unweighted LO events" is a count of events.
    passage.absorb(passage.unclaimed("given", "format"), "generator")


def _read_experiments(passage: Passage) -> None:
    """ "Dimuons at Belle II" names the beams, but "through LHCb" a detector that has no card here."""
    simulated = any(claim.value for claim in passage.claims_on("delphes"))
    carded = bool(passage.claims_on("detector"))
    for term in passage.unclaimed("experiment"):
        as_tool = _AS_TOOL.search(passage.text, 0, term.start) or _TOOL.match(passage.text, term.end)
        if as_tool or (simulated and not carded):
            passage.refuse([term], "other_detector")
        else:
            term.kind = "collider"


def _may_be_the_frame(passage: Passage, term: Term) -> bool:
    """ "13 TeV cms" may be in the centre-of-mass system."""
    beside = passage.kind_before(term) == "energy" and not term.after_filler
    return beside and passage.spelling(term) == "cms" and not passage.unclaimed("pythia", "delphes")


def _read_streaming(passage: Passage) -> None:
    """To decline the HepMC file or the bulky branches is to ask for a stream, and the other way round."""
    for term, words in list(negated(passage, "stream", "bulky", "format")):
        if term.kind != "format" or term.value == "pythia":
            passage.claim(
                [word for word in words if word.kind != "format" or word is term],
                "stream",
                term.kind != "stream",
            )
    for term in passage.unclaimed("stream", "bulky"):
        passage.claim([term], "stream", term.kind == "stream")


def _read_declined(passage: Passage) -> None:
    for term, words in list(negated(passage, *_SWITCHES, "madanalysis")):
        following = passage.kind_after(term)
        if term.kind == "madanalysis":
            passage.claim(words, "backend", "builtin")
        elif term.kind == "detector" and any(
            other.value != term.value for other in passage.unclaimed("detector")
        ):
            passage.mark(words, "detector")  # "ATLAS, not CMS"
        # "Do not plot the MET" declines one plot, which is not the same as declining all.
        elif term.kind != "plot" or following not in ("variable", "particle", "rank", "of"):
            passage.claim(words, _SWITCHES[term.kind], False)


def _read_level(passage: Passage, term: Term) -> None:
    """Read "after Pythia" or "reconstructed". The analysis sees only the last stage, so that must be it."""
    named = passage.following(term)[:1]
    if (
        term.value == "delphes"
        and passage.spelling(term) in ("reconstructed", "reco")
        and any(
            word.kind == "particle" and not word.after_filler and Mention(word.value).heavy for word in named
        )
    ):
        text = "Heavy particles are not rebuilt from their products. Name those, as in: the dimuon mass."
        passage.ask([term, *named], text, about=UNREAD)
        return
    passage.claim([term], term.value, True)
    if any(word.kind == "variable" for word in passage.preceding(term) + passage.following(term)):
        if term.value == "pythia":
            passage.claim([term], "delphes", False)
        term.field = None
        passage.fuse([term], "cut_level", "analysis")


def _is_of_events(passage: Passage, word: Term) -> bool:
    """ "How many top pairs do we expect at 139 fb^-1" asks for the yield."""
    return any(term.kind in ("events", "pair", "luminosity") for term in passage.following(word)[:3]) or any(
        term.kind == "luminosity" for term in passage.following(word)
    )


def read_events(passage: Passage) -> None:
    for word in passage.unclaimed("variable"):
        counted = passage.kind_after(word) == "particle"
        if passage.kind_before(word) == "plot" and not _is_of_events(passage, word):
            continue
        if passage.spelling(word) == "how many" and (not counted or _is_of_events(passage, word)):
            passage.absorb([word], "events")
    for pattern in ("shard below? <count number> events?", "below? <count number> events? ~shard"):
        for match in passage.find(pattern):
            counts_shards = match.terms[-1].kind == "shard" and passage.spelling(match.terms[-1]).endswith(
                ("s", "of")
            )
            if counts_shards and not match.all("events"):
                choice = f'replace "{passage.quote(match.terms)}" with "shards of {BLANK} events"'
                passage.ask(match.terms, "How many events in each shard?", [choice], UNREAD)
            else:
                whole_number(passage, match.terms, match["count"], "shard_events")
    for match in passage.find("luminosity ~of ~events"):
        passage.ask(
            match.terms, "How many events? A luminosity scales the yields, not the sample.", about="events"
        )
    for match in passage.find("events (~each (?!object|particle|beam) | ~of ~each (?=~syntax))"):
        mixed = _MIXING.match(passage.text, match.terms[0].end)
        if len(passage.unclaimed("syntax")) > 1 and not mixed:
            text = (
                "Processes share one sample, in proportion to their cross sections. How many events in all?"
            )
            passage.ask(match.terms[1:], text, about="events")
    for pattern in ("(?<!number) events (?=~equals) <count number>", "<count number> events"):
        for match in passage.find(pattern):
            whole_number(passage, match.terms, match["count"], "events")
    for term in passage.unclaimed("number"):
        if _PROCESSES.match(passage.text, term.end) and term.value == len(passage.unclaimed("syntax")):
            passage.absorb([term], "processes")
    # In "500 top pair events" the number is too large to count tops, or cannot count them at all.
    described = "(particle|syntax|mechanism|mode|di|model|collider|claimed)"
    for match in passage.find(f"(?<!above|over|below|under) ~<count number> ~of? ~<what {described}>"):
        count, what = match["count"], match["what"]
        of_events = not what.field or any(term.kind == "events" for term in passage.following(count))
        if of_events and (count.value > MOST_LEGS or what.kind == "syntax"):
            whole_number(passage, [count], count, "events")
    for match in passage.find(
        "(?<!particle|pair|syntax|mechanism) events <count number> (?=stop|comma|and|$)"
    ):
        whole_number(passage, match.terms, match["count"], "events")
    for match in passage.find("~<count number> ~against (?=~syntax)"):  # "10⁵ × pp → ee"
        whole_number(passage, match.terms, match["count"], "events")
    for match in passage.find("~<word variable> (?=~claimed)"):
        if match["word"].value == "count" and any(
            term.field == "events" for term in passage.following(match["word"])[:1]
        ):
            passage.mark(match.terms, "events")  # "an amount of 7500 events"
    # A lone "10k" can be nothing else.
    for match in passage.find(f"(?<!{SIDE}|at|to|dash|unknown) ~<count number> (?!~(unknown|bins|to|dash))"):
        named = any(term.kind in ("variable", "seed") for term in passage.preceding(match["count"])[-2:])
        if passage.quote([match["count"]]).endswith(("k", "K")) and not named:
            whole_number(passage, [match["count"]], match["count"], "events")
    # "Some top pair events, please. A thousand is fine."
    for match in passage.find("(?<=comma|stop) ~<count number> (?=~(equals|stop|comma)|$)"):
        count, counted = match["count"], bool(passage.claims_on("events"))
        if not counted and count.value >= 500 and not count.value % 100 and passage.unclaimed("events"):
            whole_number(passage, [count], count, "events")
    passage.absorb(passage.unclaimed("events"), "events")
