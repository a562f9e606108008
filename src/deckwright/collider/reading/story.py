"""The story around a request: why the writer wants it, and how glad they would be.

A story may use any English word, so its words are told by where they stand. What could define the simulation
stays, and is read or asked about like the rest.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from deckwright.collider.model import shipped
from deckwright.collider.process import MOST_LEGS
from deckwright.collider.reading import beams, telling
from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.collider.reading.mentions import Mention
from deckwright.collider.reading.telling import Part
from deckwright.request import lexicon, remarks, words
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.request.words import Clause, Weight, Word, has, span_of
from deckwright.resources import catalog

_PROCESS = ("particle", "pair", "di", "mechanism", "decay", "mode", "single", "sign")
_BEAMS = ("collision_word", "beam")
_DETECTOR = ("delphes", "detector", "level")
# For a word that names a stage, the kinds of term that say whether it runs.
_STAGES = {"pythia": ("pythia", "parton_level", *_DETECTOR), "delphes": _DETECTOR, "detector": _DETECTOR}
_TOOLS = ("refused", "pythia", "delphes")
_LONGEST = 100  # words in a clause of a story; it bounds the cost of an endless one
_UNKNOWN: tuple[Weight, ...] = ("stray", "matters")


def lift_idle(passage: Passage) -> None:
    for pattern in catalog("collider/vocabulary")["story"]["idle"]:
        passage.pass_over([found.span() for found in re.finditer(pattern, passage.text, re.I)])


class Story:
    """It is found before any word is passed over, as the smallest words show who speaks."""

    def __init__(self, passage: Passage) -> None:
        self.passage, self.table = passage, catalog("collider/vocabulary")["story"]
        downstream = [clause for each in words.sentences(passage) for clause in self._downstream(each)]
        passage.pass_over([(word.term.start, word.term.end) for clause in downstream for word in clause])
        sentences = list(words.sentences(passage))
        self.clauses = [clause for sentence in sentences for clause in sentence]
        every = [word for clause in self.clauses for word in clause]
        # What comes before the first amount or process introduces the request. An answer has no introduction.
        firm = [word.term.start for word in every if telling.is_firm(word)]
        self.start = firm[0] if firm and not passage.number else 0
        self.parts = [part for sentence in sentences for part in telling.parts(sentence, self.start)]
        inside = {word for part, run in self.parts for word in run if part != "wishes"}
        self.rest = dict.fromkeys(word for word in every if word not in inside)
        self.kinds = {word.term.kind for word in self.rest}
        self.has_process = self._rest_has_process()

    def lift(self) -> None:
        runs = [telling.verdict(clause) for clause in self.clauses if len(clause) <= _LONGEST]
        # "A detector upgrade" asks for no Delphes.
        runs += [
            [word]
            for clause in self.clauses
            for word, noun in pairwise(clause)
            if word.text == "detector" and noun.sort in ("occasion", "people") and noun.weight == "ordinary"
        ]
        runs += [[word] for word in self._heading()]
        runs += [
            [word]
            for clause in self.clauses
            for index, word in enumerate(clause)
            if word.text in self.table["of_colliders"]
            and any(each.term.kind in ("collider", "collision_word") for each in clause[index + 1 :][:4])
        ]
        counted = any(telling.is_firm(word) and word.term.kind == "number" for word in self.rest)
        runs += [
            [word] for clause in self.clauses for word in (*_praise(clause, counted), *_requiring(clause))
        ]
        for part, run in self.parts:
            if part == "reply":
                runs.append(run)
            elif len(run) <= _LONGEST and self._is_idle(part, run):
                runs += self._idle_runs(part, run)
        spoken = [run for run in runs if any(word.weight != "small" for word in run)]
        self.passage.pass_over([span_of(run) for run in spoken])
        self._doubt_stages()

    def _heading(self) -> Clause:
        """The idle words of a title, as in "HL-LHC projection: pp → ZZ" and "C1N2: p p > x1+ n2"."""
        title, process = [*self.clauses[:2], [], []][:2]
        text, kinds = self.passage.text, {word.term.kind for word in process}
        ends = title and (
            title[-1].text == ":" or re.match(r"\s*\n\s*([-*•]|1[.)]) ", text[title[-1].term.end :])
        )
        if not ends or kinds.isdisjoint(("syntax", "particle")) or has(title, "matters", "denial"):
            return []
        nouns = [word for word in title if word.text != ":"]
        return [
            word
            for word, after in pairwise([*nouns, None])
            if word
            and word.weight == "stray"
            and not word.text.endswith("ed")
            and (not after or after.term.kind not in ("particle", *_BEAMS))
            and ("syntax" in kinds or (not after and lexicon.is_english(word.text)))
        ]

    def _downstream(self, sentence: list[Clause]) -> list[Clause]:
        """ "I will run Rivet on it afterwards, so keep the HepMC file" says why the file is wanted."""
        files = any(word.term.kind == "format" for clause in sentence for word in clause)
        return [
            [word for word in clause if word.term.kind == "refused" or word.sort == "elsewhere"]
            for clause in sentence
            if files
            and any(word.is_writer for word in clause[:3])
            and any(word.is_in("own_doing") or word.text == "can" for word in clause)
            and {word.text for word in clause if word.term.kind in _TOOLS}
            in [{tool} for tool in self.table["downstream"]]
        ]

    def _idle_runs(self, part: Part, run: Clause) -> list[Clause]:
        """A word such as "ZH" is several terms, and stays if one of them does."""
        kept = {word.term.start for index, word in enumerate(run) if not self._can_go(part, run, index)}
        return [list(each) for stays, each in groupby(run, lambda word: word.term.start in kept) if not stays]

    def _doubt_stages(self) -> None:
        """ "I am new to Pythia" and "our ATLAS paper" may or may not ask for a stage, so it is left open."""
        told = [
            run
            for part, run in self.parts
            if part in ("tells", "purpose")
            and (
                self._leads(run)
                or not remarks.names_a_means(run, "physics")
                or any(word.is_in("own_doing") for word in run)
            )
        ]
        named = [
            word.term
            for run in told
            for index, word in enumerate(run)
            if self._is_new_stage(word) and not _is_affiliation(run, index)
        ]
        self.passage.take_verbatim([Term("doubted", None, term.start, term.end) for term in named])

    def _is_new_stage(self, word: Word) -> bool:
        settled = _STAGES.get(word.term.kind)
        return word.weight == "physics" and settled is not None and self.kinds.isdisjoint(settled)

    def _leads(self, run: Clause) -> bool:
        return run[-1].term.end <= self.start

    def _rest_has_process(self) -> bool:
        """Whether the request proper says what is produced, and does not just speak of "the Z"."""
        if any(word.term.kind == "syntax" and len(word.term.value.initial) == 2 for word in self.rest):
            return True
        for told, clause in pairwise(self.clauses):  # "... of a Higgs with a top and an antitop"
            broken = told[-1].term.kind in _PROCESS and told[-1] not in self.rest and clause[0].text == "and"
            if broken and any(word.term.kind == "particle" and word in self.rest for word in clause[1:3]):
                return False
        for own in ([word for word in clause if word in self.rest] for clause in self.clauses):
            for index, word in enumerate(own):
                if word.term.kind in ("particle", "mechanism") and not _is_beam(own, index):
                    before, after = own[:index], {each.term.kind for each in own[index + 1 : index + 3]}
                    named = any(each.text == "production" or each.term.kind == "given" for each in own)
                    known = [each.text for each in before[-1:]] == ["the"] and not named
                    about = any(each.term.kind in ("with", "plot", "cut", "each", "but") for each in before)
                    cut = after & {"variable", *COMPARISONS} or (
                        word.term.value == "jet" and word.term.plural
                    )
                    return not (known or about or cut or after & {"decay", "mode"})
        return False

    def _is_idle(self, part: Part, run: Clause) -> bool:
        """Not so "we use dressed leptons" or "I do not need it"."""
        if not self._leads(run) and (
            has(run, "denial") or any(word.term.kind in _STAGES for word in run if word.weight == "physics")
        ):
            return False
        if any(word.text == "you" for word in run[:2]) and has(run, "matters"):  # "so that you can e-mail it"
            return False
        if part == "curious" and has(run, "physics", "everyday"):  # something must satisfy the curiosity
            return not self.kinds.isdisjoint(self.table["results"])
        if any(word.term.kind == "model_word" for word in run) and has(run, *_UNKNOWN, "physics"):
            return False
        equips = any(word.is_in("equips") for word in run) and has(run, *_UNKNOWN, "physics")
        return not (part in ("tells", "wishes") and (equips or remarks.names_a_means(run, "everyday")))

    def _can_go(self, part: Part, run: Clause, index: int) -> bool:
        word, kind = run[index], run[index].term.kind
        free = part == "purpose" or (part == "tells" and self._leads(run))
        if word.weight in _UNKNOWN:
            own = free and self.has_process and word.text.isalpha() and _is_theirs(run, index)
            return (own or not remarks.is_foreign(self.passage, word)) and self._is_loose(
                part, free, run, index
            )
        if part == "wishes" or (part == "curious" and not self._leads(run)):
            return False
        # "Z to muons" keeps its "to" as long as it keeps its particles.
        sides = (run[:index], run[index:])
        joins = all(any(each.term.kind in (*_PROCESS, "variable") for each in side) for side in sides)
        if kind == "plus" and joins and not self.has_process:
            return False
        if word.weight in ("small", "ordinary", "denial"):
            return kind in ("filler", "article", "unknown", "negation") or not joins
        if word.weight == "condition":
            return self._leads(run)
        if kind in _PROCESS or (kind == "number" and _is_of(run, index, "particle")):
            ends = any(each.text in ("final state", "channel") or each.term.kind == "mode" for each in run)
            topic = self._leads(run) or _is_topic(run, index)
            return (
                free and topic and self.has_process and not (ends or _is_beam(run, index) or _is_shown(run))
            )
        if kind == "model":  # "for our SUSY search", with no superpartner in sight
            return free and word.term.value != "sm" and self.has_process and not self._has_superpartner()
        if kind == "refused":
            answered = word.term.value == "nlo" and any(each.text in self.table["lo"] for each in self.rest)
            topic = word.term.value == "other_model" or (word.term.value == "other_tool" and self._leads(run))
            topic |= word.term.value in ("nlo", "systematics") and _is_compared_with(run, index)
            topic |= word.term.value not in ("nlo", "polarisation", "code") and _labels_work(run, index)
            return free and self.has_process and (answered or topic)
        if kind in ("detector", "experiment") and self.kinds.isdisjoint(_DETECTOR):
            return free and _is_affiliation(run, index)
        if part == "curious" or _is_shown(run):
            return kind in self.table["in_curiosity"]
        if kind == "delphes":
            return word.weight == "everyday"
        if kind == "nickname" and word.term.value == "heavier" and not self.kinds & {"variable", "parameter"}:
            return False  # "my top is heavier", with no mass given
        listed = kind in self.table["in_curiosity"] + self.table["in_telling"]
        return listed and (free or word.weight != "physics")

    def _is_loose(self, part: Part, free: bool, run: Clause, index: int) -> bool:
        """Whether a word that no vocabulary knows leaves what is simulated alone."""
        word, before = run[index], [each for each in run[:index] if not each.text.endswith("ly")]
        place = next((at for at in range(index, len(run)) if run[at].weight not in _UNKNOWN), index)
        qualifies = run[place].term.kind in ("particle", *_BEAMS) and [each.text for each in before[-1:]] != [
            "how"
        ]
        if qualifies and not (free and self.has_process and not _is_beam(run, place)):
            return word.weight == "stray" and word.text.endswith("ing")
        said_of = has(before[-2:-1], "physics", "everyday") and before[-1].text in ("is", "are")
        if [each.text for each in before[-1:]] == ["how"]:
            return True
        if word.weight == "matters":
            compares = self._leads(run) and word.is_a("degrees") and not _touches(run, index)
            return not said_of and (free or compares)
        if part == "curious" and not self._leads(run):
            return False
        if part == "wishes":
            equips = any(each.is_in("means", "orders") or each.term.kind == "with" for each in before[1:])
            return not (equips or _touches(run, index) or word.text.endswith("ed"))
        return not (said_of and (word.text.endswith("ed") or not self._leads(run)))

    def _has_superpartner(self) -> bool:
        standard = {*shipped("sm").particles, *shipped("sm").multiparticles, "p~"}
        return any(
            (word.term.kind == "particle" and not set(Mention(word.term.value).labels) <= standard)
            or (word.term.kind == "syntax" and not set(word.term.value.labels()) <= standard)
            for word in self.rest
        )


def _praise(clause: Clause, counted: bool) -> Iterator[Word]:
    """ "A nice top pair" is any top pair, and "a large dijet sample" has the events that are asked for."""
    for index, word in enumerate(clause):
        of_sample = any(other.is_a("samples") for other in clause[index + 1 : index + 7])
        sized = counted and of_sample and (word.is_in("sizes") or word.text.endswith("ish"))
        if word.term.kind == "unknown" and (sized or (word.sort == "quality" and word.weight == "ordinary")):
            yield word


def _is_topic(run: Clause, index: int) -> bool:
    """As the particles in "our jet reconstruction" and "a talk on tops" are."""
    after = [word for word in run[index:] if word.term.kind not in _PROCESS][:1]
    labels = any(word.weight != "small" or word.sort for word in after)
    return labels or any(word.text in ("on", "about") for word in run[:index])


def _is_theirs(run: Clause, index: int) -> bool:
    """As the tool in "our autoencoder is hungry" is, and that in "we work with our gizmo" may not be."""
    before = run[:index]
    owned = any(word.text in ("my", "our") for word in before[-3:])
    return owned and not any(word.is_in("means") or word.text == "in" for word in before[-4:])


def _is_compared_with(run: Clause, index: int) -> bool:
    """As the writer's own result in "to compare with our NNLO prediction" is."""
    owned = [word.text for word in run[:index][-1:]] in (["my"], ["our"])
    return owned and any(word.text in ("compare", "check", "cross-check", "validate") for word in run[:index])


def _labels_work(run: Clause, index: int) -> bool:
    """As "pile-up" does in "the low pile-up W mass analysis"."""
    nouns = takewhile(lambda word: word.weight != "small" or word.sort, run[index + 1 :])
    return any(word.sort in ("occasion", "people") or word.text == "analysis" for word in nouns)


def _is_affiliation(run: Clause, index: int) -> bool:
    """ "My PhD in ATLAS" and "a CMS student" ask for no detector."""
    before, after = run[:index][-2:], run[index + 1 : index + 3]
    member = [word.text for word in before[1:]] in (["in"], ["on"], ["at"], ["with"]) and (
        before[0].sort == "people" or before[0].text in ("phd", "thesis", "work", "working", "am", "i'm")
    )
    return run[index].term.kind in ("detector", "experiment") and (
        member or any(word.sort == "people" for word in after)
    )


def _requiring(clause: Clause) -> Iterator[Word]:
    """In "we require 5000 events" and "no more is required", nothing is cut."""
    kinds = {word.term.kind for word in clause}
    for index, word in enumerate(clause):
        if word.text.startswith("requir") and kinds.isdisjoint(
            (*COMPARISONS, "exactly", "variable", "or_more")
        ):
            ahead = clause[index + 1 :]
            counted = any(each.term.kind == "number" and each.term.value > MOST_LEGS for each in ahead[:3])
            if (
                counted
                or any(each.is_a("samples") or each.term.kind == "given" for each in ahead)
                or not has(ahead, "physics")
            ):
                yield word


def _is_of(run: Clause, index: int, kind: str) -> bool:
    return any(word.term.kind == kind for word in run[index + 1 : index + 2])


def _is_beam(run: Clause, index: int) -> bool:
    after = next((word for word in run[index:] if word.term.kind not in ("particle", "pair")), None)
    named = run[index].term.value in ("proton", "antiproton") or beams.may_be_beams(run[index].text)
    return named or bool(after and after.term.kind in _BEAMS)


def _is_shown(run: Clause) -> bool:
    """ "The students will look at the MET distribution" may ask for that plot."""
    kinds = {word.term.kind for word in run}
    looks = not kinds.isdisjoint(("distribution", "plot")) or any(word.text == "look" for word in run)
    return looks and "variable" in kinds and "trend" not in kinds


def _touches(run: Clause, index: int) -> bool:
    before = [word for word in run[:index] if word.weight not in ("small", "ordinary")][-1:]
    near = [word for word in before if word in run[max(index - 4, 0) : index]]
    return has([*near, *run[index + 1 : index + 2]], "physics", "everyday")
