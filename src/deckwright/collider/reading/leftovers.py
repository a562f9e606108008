"""Everyday words that no reader has claimed. They are passed over unless they stand where a setting would.

This comes last, so it knows which clauses say something about the simulation.
"""

import re
from itertools import groupby

from deckwright.request import lexicon, words
from deckwright.request.orders import order_in
from deckwright.request.passage import UNUSED, Passage
from deckwright.request.words import Clause, Word, has
from deckwright.resources import catalog

_MOST = 40  # with more open words, the text is asked about anyway
_AMOUNTS = ("events", "sqrt_s", "beam_energy", "seed")
_SINGLE_VALUES = {*_AMOUNTS, "parameters", "scale", "luminosity_ifb", "shard_events", "jet_radius", "model"}
_IDLE_FIELDS = ("generator", "output", UNUSED)
_YEAR = re.compile(r"19[5-9]\d|20(0[1-9]|[1-4]\d)")
_LINE_OPENING = re.compile(r"(^|\n)[-*•\d.() ]{0,6}(\w+ ){0,2}$")
_KEY_ENDING = re.compile(r"( \w+)?:(?P<value>.*)")
_TAG = re.compile(r"[a-z]{1,4}-?\d{1,2}[a-z]?")
_REGION = re.compile(r"\b[scv]r-?\d\w*", re.I)  # several are selections of their own
_COMPUTE_IT = re.compile(
    r"\b(compute|calculate|evaluate|determine|measure|extract|estimate|work) (it|that|this|them)"
    r"(?=( out| too| for me| please)* *([,.;!?\n]|$)| (for|in|from|at|with) )",
    re.I,
)
_CROSS_SECTION = re.compile(r"cross.section|xsec", re.I)
_MUSTS = ("should", "must", "ought", "on", "better")
_DAYS = ("day", "days", "time", "times")
_MODALS = ("should", "will", "would", "ought", "might")


def read(passage: Passage) -> None:
    _Leftovers(passage).read()


class _Leftovers:
    def __init__(self, passage: Passage) -> None:
        self.passage, self.table = passage, catalog("collider/vocabulary")["leftovers"]
        small = passage.vocabulary.separators | passage.vocabulary.skippable
        self.open = {term.start: term for term in passage.terms if not term.field and term.kind not in small}
        self.claimed = [term for term in passage.claimed if term.field not in _IDLE_FIELDS]
        amounts = [term.start for term in self.claimed if term.field in _AMOUNTS or term.kind == "syntax"]
        self.start = 0 if passage.number else min(amounts, default=0)
        # "Compute it" makes a wish of what the opening only talks about.
        order = _COMPUTE_IT.search(passage.text)
        self.points_back = bool(order and not _CROSS_SECTION.search(passage.text, 0, order.start()))

    def read(self) -> None:
        for sentence in words.sentences(self.passage.as_written()) if 0 < len(self.open) <= _MOST else ():
            for clause in sentence:
                for is_open, group in groupby(clause, lambda word: word.term.start in self.open):
                    run = list(group)
                    if is_open and self._can_go(run, clause, sentence):
                        self.passage.mark([self.open[word.term.start] for word in run], UNUSED)

    def _can_go(self, run: Clause, clause: Clause, sentence: list[Clause]) -> bool:
        if self._is_supposed(run, sentence) or self._is_taught(run, clause):
            return not self.points_back
        if self._is_a_use(run, clause) or self._is_a_label(run):
            return True
        return all(self._is_loose(word, clause) for word in run) and self._is_idle(run, clause, sentence)

    def _field(self, word: Word) -> str | None:
        return next((term.field for term in self.claimed if term.start <= word.term.start < term.end), None)

    def _is_supposed(self, run: Clause, sentence: list[Clause]) -> bool:
        """As in an opening such as "My friend thinks that the second jet is much softer"."""
        every = [word for clause in sentence for word in clause]
        before = every[: every.index(run[0])]
        verbs = set(self.table["supposing"].split())
        supposes = any(lexicon.is_form_of(word.text, verbs) for word in before)
        urges = any(
            word.is_a("demands") or word.is_in("equips", "means") or word.text in _MUSTS
            for word in before[-6:]
        )
        kinds = {self.open[word.term.start].kind for word in run}
        fits = kinds <= {*self.table["kinds"], "unknown", "nickname", "variable", "measured"}
        fits &= all(self.open[word.term.start].value != "heavier" for word in run)
        # "How large is the asymmetry?" asks for it.
        fits &= all(self._is_loose(word, every) for word in run if word.term.kind == "unknown")
        return supposes and fits and not (urges or has(run, "denial")) and every[-1].term.end <= self.start

    def _is_taught(self, run: Clause, clause: Clause) -> bool:
        """As any jargon is in an opening such as "I want to illustrate colour flow to my students"."""
        before, after = clause[: clause.index(run[0])], clause[clause.index(run[-1]) + 1 :]
        verbs = self.table["teaching"].split()
        taught = any(lexicon.is_form_of(word.text, verbs) for word in before[-4:])
        named = all(self.open[word.term.start].kind in ("unknown", "nickname", "trend") for word in run)
        plain = not (has(clause, "denial") or _qualifies(after) or any(w.is_in("means") for w in before[-2:]))
        return taught and named and plain and clause[-1].term.end <= self.start

    def _is_a_use(self, run: Clause, clause: Clause) -> bool:
        """ "Dijets for a tagger", "it is needed for the significance estimate"."""
        before, after = clause[: clause.index(run[0])], clause[clause.index(run[-1]) + 1 :]
        governor = next((word for word in reversed(before) if not self._is_in_phrase(word)), None)
        asks = any(word.is_a("demands") or word.term.kind in ("plot", "cut") for word in before[-4:])
        asks &= not any(word.text in ("needed", "wanted") for word in before[-4:])
        # "For the significance" may ask for it, where "for the significance estimate" tells of later work.
        is_head = all(word.is_in("softeners") or word.text in ("of", "at", "too") for word in after[:1])
        result = run[-1].text.removesuffix("s") in self.table["results"] and is_head
        bare = any(word.text == "the" for word in before[-2:]) and not any(w.is_a("serving") for w in before)
        asks |= result and bare
        uses = self.table["uses"].split()
        known = all(lexicon.is_form_of(word.text, uses) or self._is_loose(word, clause) for word in run)
        is_for = any(word.text == "for" for word in before[before.index(governor) + 1 if governor else 0 :])
        return is_for and known and not (asks or _qualifies(after) or has(clause, "denial", "condition"))

    def _is_a_label(self, run: Clause) -> bool:
        """A key or heading in the writer's own words, such as "C1:", before settings that are all read."""
        text, start, end = self.passage.text, run[0].term.start, run[-1].term.end
        if not (_LINE_OPENING.search(text, 0, start) and (rest := _KEY_ENDING.match(text, end))):
            return False
        named = all(
            word.term.kind == "unknown"
            and (
                _TAG.fullmatch(word.text)
                or (word.weight in ("stray", "ordinary") and lexicon.is_english(word.text))
            )
            for word in run
        )
        named &= not (_REGION.fullmatch(run[-1].text) and len(_REGION.findall(text)) > 1)
        stop = rest.end() if rest["value"].strip() else (text + "\n").find("\n", rest.end() + 1)
        values = [term for term in self.claimed if end < term.start < stop]
        bare = len(values) == 1 and values[0].kind in ("energy", "number")  # the key says what it is
        # "Optional: Delphes" and "rejected: MET > 50 GeV" judge what follows.
        judges = run[-1].sort == "elsewhere" or run[-1].text.endswith(("ed", "al", "ly", "le", "ry"))
        return (
            named
            and not judges
            and bool(values)
            and not bare
            and not any(end < place < stop for place in self.open)
        )

    def _is_loose(self, word: Word, clause: Clause) -> bool:
        kind = self.open[word.term.start].kind
        if word.weight in ("denial", "condition"):
            return False
        if word.text in self.table["words"].split():
            return kind != "refused"
        if kind == "number":
            before = clause[: clause.index(word)][-1:]
            return bool(_YEAR.fullmatch(word.text) and before and before[0].text in self.table["dating"])
        if kind != "unknown":
            return kind in self.table["kinds"] and word.text not in ("several", "various", "different")
        dates = any(each.text in _DAYS for each in clause[clause.index(word) + 1 :][:1])
        plain = word.weight != "matters" and (word.sort != "elsewhere" or dates)
        # A name in the story that opens a request is a place, a grant or a program of long ago.
        named = clause[-1].term.end <= self.start and self.passage.quote([word.term])[0].isupper()
        named &= _is_past(clause) and word.text.isalpha()
        english = any(map(lexicon.is_english, (word.text, *lexicon.stems(word.text))))
        return plain and len(word.text) > 2 and (named or english)

    def _is_idle(self, run: Clause, clause: Clause, sentence: list[Clause]) -> bool:
        before, after = clause[: clause.index(run[0])], clause[clause.index(run[-1]) + 1 :]
        fields = {field for word in clause if (field := self._field(word))}
        leads = clause[-1].term.end <= self.start
        if run[0].term.kind == "number":
            return not _qualifies(after)
        if has(clause, "denial", "condition") and not leads:
            return False
        if _qualifies(after) and not (after[0].text in ("both", "all") or after[0].term.kind == "off"):
            return self._is_amount(after[0]) and _leads_on(run, before)
        governor = next((word for word in reversed(before) if not self._is_in_phrase(word)), None)
        if leads and run[0].term.kind == "trend" and any(term.field == "histograms" for term in self.claimed):
            return True  # "I would like to show the Jacobian peak"
        governs = governor and (
            governor.is_in("means", "equips") or governor.term.kind in self.table["governing"]
        )
        if governs and not (leads and not fields and _is_past(clause)):
            return False
        if before and before[0].is_in("means") and not fields:
            return False  # "With our group's patch."
        if not fields:
            return self._only_tells(clause, before, sentence, leads)
        if fields == {"events"} and any(word.text in _MODALS for word in before[-4:]):
            return not any(word.text == "be" for word in before[-2:])  # "... should make it smooth enough"
        if all(word.term.kind == "unknown" and word.text.endswith("ly") for word in run):
            return True
        if fields <= _SINGLE_VALUES and _is_its_verb(run, before, clause):
            return True
        ahead = [word for word in after if word.weight not in ("small", "ordinary")][:1]
        asides = [word for word in before[-3:] if word.text in self.table["asides"]]
        return bool(asides and not has(after, "physics")) or (
            any(map(self._is_amount, ahead)) and _leads_on(run, before)
        )

    def _is_amount(self, word: Word) -> bool:
        return word.term.kind in ("number", "energy") and self._field(word) in _AMOUNTS

    def _is_in_phrase(self, word: Word) -> bool:
        """As the words between a verb and the head of its object are."""
        modifies = word.weight in ("ordinary", "stray") or word.sort == "people"
        modifies = modifies and not word.is_in("means", "equips", "speakers")
        return modifies or word.term.kind in ("article", "of") or word.term.start in self.open

    def _only_tells(self, clause: Clause, before: Clause, sentence: list[Clause], leads: bool) -> bool:
        """ "I want a second opinion" opens a request, but after it a wish is a part of it."""
        goes_on = (
            leads and clause[0].text == "and" and any(word.is_in("speakers") for word in sentence[0][:2])
        )
        heads = leads and len(clause) > 1 and not clause[0].is_in("joints")
        if (
            (order_in(clause) and not goes_on)
            or not (before or heads)
            or (clause[-1].text == ":" and not leads)
        ):
            return False
        if any(each[-1].text == ":" for each in sentence[: sentence.index(clause)][-1:]):
            return False
        if any(word.term.kind in ("plot", "cut", "veto") for word in before) and not _is_past(clause):
            return False
        if leads or clause[0].text in ("since", "because"):
            return True
        spoken = any(word.is_in("speakers") and not word.text.startswith("you") for word in before)
        wishes = any(word.is_a("wishes") or word.is_a("interests") or word.is_a("having") for word in before)
        return spoken and not wishes and not any(word.is_in("pronouns") for word in before)


def _qualifies(after: Clause) -> bool:
    return has(after[:1], "physics", "everyday", "matters") and after[0].text not in _DAYS


def _leads_on(run: Clause, before: Clause) -> bool:
    """As the verbs in "based on 5000 events" and "a machine operating at 250 GeV" do."""
    verb = run[0]
    if run[1:] or verb.term.kind != "unknown" or verb.weight == "matters":
        return False
    follows_subject = any(
        word.is_in("speakers") or word.text in (*_MODALS, "to", "please") for word in before[-1:]
    )
    return verb.text.endswith(("ed", "ing")) or (follows_subject and lexicon.is_verb(verb.text))


def _is_past(clause: Clause) -> bool:
    wishes = any(word.is_a("demands") or word.is_a("interests") for word in clause)
    return not wishes and any(word.text in ("did", "done", "was", "were", "ago", "ran") for word in clause)


def _is_its_verb(run: Clause, before: Clause, clause: Clause) -> bool:
    """Any verb can set a value: "lock the seed to 12". With "by", it changes one."""
    verb = run[0]
    opens = all(
        word.is_in("softeners", "speakers", "joints") or word.text in (*_MODALS, "can", "could")
        for word in before
    )
    acts = lexicon.is_verb(verb.text) or verb.text.endswith("ing")
    changes = verb.text in catalog("collider/vocabulary")["leftovers"]["not_setting"].split() or any(
        word.text in ("by", "around", "than") for word in clause
    )
    return opens and acts and verb.term.kind == "unknown" and not (run[1:] or changes)
