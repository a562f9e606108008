"""Everyday words that no reader has claimed. They are passed over unless they stand where a setting would.

This comes last, so it knows which clauses say something about the simulation.
"""

from itertools import groupby

from deckwright.request import lexicon, words
from deckwright.request.orders import order_in
from deckwright.request.passage import Passage
from deckwright.request.words import Clause, Word, has
from deckwright.resources import catalog

_UNUSED = "unused"
_AMOUNTS = ("events", "sqrt_s", "beam_energy", "seed")
_IDLE_FIELDS = ("generator", "output", _UNUSED)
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

    def read(self) -> None:
        for sentence in words.sentences(self.passage.as_written()) if self.open else ():
            for clause in sentence:
                for is_open, group in groupby(clause, lambda word: word.term.start in self.open):
                    run = list(group)
                    if is_open and all(map(self._is_loose, run)) and self._is_idle(run, clause, sentence):
                        self.passage.mark([self.open[word.term.start] for word in run], _UNUSED)

    def _field(self, word: Word) -> str | None:
        return next((term.field for term in self.claimed if term.start <= word.term.start < term.end), None)

    def _is_loose(self, word: Word) -> bool:
        kind = self.open[word.term.start].kind
        if word.weight in ("denial", "condition"):
            return False
        if word.text in self.table["words"].split():
            return kind != "refused"
        if kind != "unknown":
            return kind in self.table["kinds"]
        plain = word.weight != "matters" and word.sort != "elsewhere"
        return plain and len(word.text) > 2 and lexicon.is_english(word.text)

    def _is_idle(self, run: Clause, clause: Clause, sentence: list[Clause]) -> bool:
        before, after = clause[: clause.index(run[0])], clause[clause.index(run[-1]) + 1 :]
        fields = {field for word in clause if (field := self._field(word))}
        leads = clause[-1].term.end <= self.start
        if has(clause, "denial", "condition") and not leads:
            return False
        if _qualifies(after):
            return _leads_to_amount(run, before, self._field(after[0]) in _AMOUNTS and after[0].term.kind)
        governor = next((word for word in reversed(before) if not self._is_in_phrase(word)), None)
        if governor and (governor.is_in("means", "equips") or governor.term.kind in self.table["governing"]):
            return False
        if not fields:
            return self._only_tells(clause, before, sentence, leads)
        if fields == {"events"} and any(word.text in _MODALS for word in before[-4:]):
            return not any(word.text == "be" for word in before[-2:])  # "... should make it smooth enough"
        if all(word.term.kind == "unknown" and word.text.endswith("ly") for word in run):
            return True
        ahead = next((word for word in after if word.weight not in ("small", "ordinary")), None)
        amount = ahead and self._field(ahead) in _AMOUNTS and ahead.term.kind
        asides = [word for word in before[-3:] if word.text in self.table["asides"]]
        return bool(asides and not has(after, "physics")) or _leads_to_amount(run, before, amount)

    def _is_in_phrase(self, word: Word) -> bool:
        """As the words between a verb and the head of its object are."""
        modifies = word.weight in ("ordinary", "stray") and not word.is_in("means", "equips", "speakers")
        return modifies or word.term.kind in ("article", "of") or word.term.start in self.open

    def _only_tells(self, clause: Clause, before: Clause, sentence: list[Clause], leads: bool) -> bool:
        """ "I want a second opinion" opens a request, but after it a wish is a part of it."""
        if order_in(clause) or clause[-1].text == ":" or not before:
            return False
        if any(each[-1].text == ":" for each in sentence[: sentence.index(clause)][-1:]):
            return False
        if any(word.term.kind in self.table["governing"] for word in before if word.term.kind != "equals"):
            return False
        if leads:
            return True
        spoken = any(word.is_in("speakers") and not word.text.startswith("you") for word in before)
        wishes = any(word.is_a("wishes") or word.is_a("interests") or word.is_a("having") for word in before)
        return spoken and not wishes and not any(word.is_in("pronouns") for word in before)


def _qualifies(after: Clause) -> bool:
    return has(after[:1], "physics", "everyday", "matters") and after[0].text not in (
        "day",
        "days",
        "time",
        "times",
    )


def _leads_to_amount(run: Clause, before: Clause, kind: str | bool | None) -> bool:
    """As the verbs in "based on 5000 events" and "a machine operating at 250 GeV" do."""
    verb = run[0]
    if run[1:] or verb.term.kind != "unknown" or verb.weight == "matters" or kind not in ("number", "energy"):
        return False
    follows_subject = any(
        word.is_in("speakers") or word.text in (*_MODALS, "to", "please") for word in before[-1:]
    )
    return verb.text.endswith(("ed", "ing")) or (follows_subject and lexicon.is_verb(verb.text))
