"""Small talk in any words: a clause about the writer, a courtesy, or a remark on the reply.

It is told by its grammar, so "no", "if" and words such as "left" and "over" may be a part of it. A word that
could be a thing in the simulation never is.
"""

from collections.abc import Iterator
from itertools import dropwhile, pairwise

from deckwright.request import lexicon, remarks, replies
from deckwright.request.orders import order_in
from deckwright.request.passage import Passage
from deckwright.request.words import Clause, Word, has

_OTHERWISE = ("or", "otherwise", "else")
_IT = ("it", "it's", "they", "they're", "them", "that", "that's", "this", "these", "those", "everything")


def find(passage: Passage, sentence: list[Clause]) -> Iterator[Clause]:
    talk = _Talk(passage)
    light = [talk.are_light(clause) or talk.is_courtesy(clause) for clause in sentence]
    alone, told = all(light), False
    if invites_questions(passage, sentence):
        yield from sentence
        return
    for clause, is_light in zip(sentence, light, strict=True):
        body = list(dropwhile(lambda word: word.is_in("joints") or word.text == "then", clause))
        fit = is_light and bool(body) and not talk.points_at_the_work(body)
        told = fit and talk.tells(body, alone, goes_on=told and alone)
        if (
            told
            or (fit and (talk.is_courtesy(body) or _is_empty(body)))
            or (is_light and talk.is_about_reply(body))
            or replies.is_about_reply(body)
            or replies.leaves_the_rest(body)
        ):
            yield clause


def are_light(passage: Passage, clause: Clause) -> bool:
    return _Talk(passage).are_light(clause)


def is_all_talk(passage: Passage, sentence: list[Clause]) -> bool:
    """A whole sentence of it may hold an "if" too: "if it works, I'll be back next week"."""
    every, talk = [word for clause in sentence for word in clause], _Talk(passage)
    if not (every and all(map(talk.are_light, sentence))) or all(word.weight == "small" for word in every):
        return False
    # The writer's own plans hang on a condition, and the work does not.
    plans = any(word.text in ("i'll", "we'll") for word in every) and not _asks(every)
    supposed = [clause[clause[0].text == "if" and plans :] for clause in sentence]
    spoken = list(find(passage, [clause for clause in supposed if clause]))
    return all(clause in spoken or not any(word.weight != "small" for word in clause) for clause in supposed)


class _Talk:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage

    def are_light(self, clause: Clause) -> bool:
        return all(self.is_light(word) for word in _without_labels(clause))

    def is_light(self, word: Word) -> bool:
        if word.weight in ("everyday", "matters", "physics"):
            return self._is_loose(word)
        return not remarks.is_foreign(self.passage, word)

    def _is_loose(self, word: Word) -> bool:
        """Whether plain English uses it all the time: "time", "over", "come out"."""
        parts = word.text.replace("-", " ").split()
        loose = [lexicon.is_a("loose", part) for part in parts]
        small = [self.passage.vocabulary.kind_of(part) in ("filler", "article", "of", "to") for part in parts]
        return any(loose) and all(map(max, loose, small))

    def _is_anchor(self, word: Word) -> bool:
        dated = word.is_a("times") or word.term in self.passage.unused
        return dated or word.sort in ("occasion", "people", "time")

    def points_at_the_work(self, clause: Clause) -> bool:
        return any(
            word.is_in("pointing") and not any(map(self._is_anchor, clause[index + 1 : index + 2]))
            for index, word in enumerate(clause)
        )

    def is_courtesy(self, clause: Clause) -> bool:
        """ "Dear helpdesk", "sorry if this is silly", "feel free to ask if I forgot something"."""
        body = list(dropwhile(lambda word: word.is_in("softeners") or word.text in ("i", "we"), clause))
        if not body or not (body[0].head in lexicon.listed("courtesies") or body[0].is_in("courtesies")):
            return False
        rest = body[1:]
        greets = body[0].head in lexicon.listed("addressing") and not rest[3:]
        strange = [word for word in rest if not self.is_light(word)]
        if any(word.weight != "stray" or not word.text.isalpha() for word in strange):
            return False
        # "Thanks for your disponibility", but not "sorry, I hope it is blinded".
        owned = [word for before, word in pairwise(rest) if before.text in ("your", "my", "the")]
        asks = _asks(rest) or any(word.is_in("means") for word in rest[1:])
        return not (asks or _describes(rest)) and (greets or set(strange) <= set(owned))

    def is_about_reply(self, clause: Clause) -> bool:
        """ "One line of answer is enough", "no need for a long write-up"."""
        about = any(word.sort == "reply" for word in clause)
        supposes = any(word.text in ("if", "unless") for word in clause)
        return about and not (supposes or has(clause, "stray") or _describes(clause))

    def tells(self, clause: Clause, alone: bool, goes_on: bool) -> bool:
        """ "I haven't done this since school", "or my advisor will kill me", "third time lucky"."""
        if clause[0].text in _OTHERWISE:
            clause = list(dropwhile(lambda word: word.text in _OTHERWISE, clause))
            if not any(word.text == "will" or word.text.endswith("'ll") for word in clause):
                return False
        if not clause or has(clause, "condition") or order_in(clause):
            return False
        personal = any(_is_person(word) for word in clause)
        anchored = any(map(self._is_anchor, clause))
        if clause[0].is_in("unspoken"):  # "haven't done this for ages"
            personal = True
        elif not (_has_a_subject(clause) and (personal or anchored)):
            # With no subject, a stray word may be a setting: "straggling off".
            fits = (alone and anchored) or (goes_on and _denies_nothing(clause, past=True))
            if not fits or has(clause, "stray"):
                return False
        elif not alone and not any(map(_is_person, clause[:3])):
            return False
        clause = _without_labels(clause)
        describes = _describes(clause) and not (anchored and _serves(clause))
        return not (describes or _asks(clause) or _names_a_thing(clause, anchored))


def _without_labels(clause: Clause) -> Clause:
    """In "a larger study" and "our radiation safety officer", the first words only tell which one."""
    kept: Clause = []
    labelled = False
    for word in reversed(clause):
        plain = word.weight == "everyday" or word.is_in("loose") or word.text.endswith("'s")
        if not (labelled and plain and word.term.kind != "number" and word.weight != "small"):
            kept.append(word)
            labelled = word.sort in ("occasion", "people") or (labelled and word.weight == "ordinary")
    return kept[::-1]


def _has_a_subject(clause: Clause) -> bool:
    bare = clause[0].weight in ("small", "ordinary") and any(word.is_in("copulas") for word in clause[1:3])
    return bare or remarks.tells(clause)


def _serves(clause: Clause) -> bool:
    """ "It forms part of our audit", "this will feed into a review"."""
    return any(word.is_a("serving") for word in clause[:5]) and not has(clause, "matters", "physics")


def invites_questions(passage: Passage, sentence: list[Clause]) -> bool:
    """ "If anything is ambiguous, just ask", "get in touch if there are problems"."""
    every = [word for clause in sentence for word in clause]
    supposed = list(dropwhile(lambda word: word.text != "if", every))
    return (
        any(word.head in lexicon.listed("inviting") for word in every)
        and any(word.text.partition("'")[0] in lexicon.listed("in_doubt") for word in supposed[1:3])
        and not any(word.is_a("steering") and word.text not in ("else", "more", "other") for word in every)
        and all(map(_Talk(passage).is_light, every))
        and not any(word.is_in("equips", "ordering_work") or word.sort == "people" for word in every)
    )


def _is_empty(clause: Clause) -> bool:
    """It has only ordinary words, and one of them takes any "not": "it needn't be pretty", "long story"."""
    if has(clause, "stray", "condition") or any(
        word.is_a("steering") or word.sort == "elsewhere" for word in clause
    ):
        return False
    said = any(word.weight == "ordinary" or word.is_in("speakers", "deniable") for word in clause)
    return (
        said
        and _denies_nothing(clause)
        and not (has(clause, "physics") or _describes(clause) or _asks(clause))
    )


def _denies_nothing(clause: Clause, past: bool = False) -> bool:
    """Whether each "not" falls on an ordinary word, or else on what is past: "and never finished"."""
    for index in (index for index, word in enumerate(clause) if word.weight == "denial"):
        after = (
            word for word in clause[index + 1 :] if word.term.kind != "article" and not word.is_in("hollow")
        )
        word = next(after, None)
        if not (
            word
            and (word.weight == "ordinary" or word.is_in("deniable") or (past and word.text.endswith("ed")))
        ):
            return False
    return True


def _is_person(word: Word) -> bool:
    return word.is_in("speakers") or word.sort == "people"


def _is_weighty(word: Word) -> bool:
    return word.weight not in ("small", "ordinary", "denial", "condition") and not word.is_a("times")


def _describes(clause: Clause) -> bool:
    """ "It is spinning", "we keep them apart", "ours is different": the pronoun may be what is simulated."""
    for index, word in enumerate(clause):
        owned = word.text in ("my", "our", "the") and any(
            noun.weight == "stray" and verb.is_in("copulas")
            for noun, verb in pairwise(clause[index + 1 :][:3])
        )
        if (word.text in _IT or owned) and any(map(_is_weighty, clause[index + 1 + owned :])):
            return True
    return False


def _asks(clause: Clause) -> bool:
    """ "We need more", "I don't want it", "we use the other"."""
    for index, word in enumerate(clause):
        if word.is_a("demands") or word.is_a("interests") or word.is_in("equips") or word.is_a("adopting"):
            rest = clause[index + 1 :]
            declined = has(clause, "denial") and (not rest or any(other.text in _IT for other in rest))
            own_deed = [other.text for other in rest[:1]] == ["to"] and not has(rest, "stray", "matters")
            if declined or (any(map(_is_weighty, rest)) and not own_deed):
                return True
    return False


def _names_a_thing(clause: Clause, anchored: bool = False) -> bool:
    """ "We have a lid", "I forgot the bucket"."""
    verbs = [index for index, word in enumerate(clause) if word.is_a("having")]
    return bool(verbs) and not anchored and any(map(_is_weighty, clause[verbs[0] + 1 :]))
