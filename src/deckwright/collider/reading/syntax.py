"""MadGraph process syntax inside prose. The work is in telling where it starts and ends."""

import re
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from deckwright.collider.model import HGG, shipped
from deckwright.collider.process import LABEL, Process
from deckwright.collider.reading.composing import ANY_BEAM, is_heavy
from deckwright.request import lexicon
from deckwright.request.passage import Passage
from deckwright.request.tokens import Token, tokenise
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

_LONGEST_SYMBOL = 3  # a model may call a particle `chi` or `eta`, but hardly `today`
_ENERGY = re.compile(
    r"(, )?(?P<bracket>\( )?(at |@ )?((sqrts|sqrt \( s \)|√ s|ecm) (= )?)?"
    r"([\d.]+ (, |and ))*[\d.]+ ?[gt]ev(?(bracket) \))",
    re.I,
)
_LONGEST_ENERGY = 12  # chunks
_JET_COUNTS = {"1": 1, "2": 2, "3": 3, "4": 4, "one": 1, "two": 2, "three": 3, "four": 4}


class _Chunk(NamedTuple):
    """Tokens written together, such as `mu+mu-`, or one symbol."""

    text: str
    start: int
    end: int


def lift(passage: Passage) -> None:
    """Turn each definition, process and coupling order into one verbatim term."""
    passage.take_verbatim(_Scanner(passage).terms())
    for term in passage.unclaimed("define"):
        label, members = term.value
        passage.claim([term], "multiparticles", members, key=label)
    for term in passage.unclaimed("bad_syntax"):
        passage.ask([term], f"Which process is meant? As written, {term.value}.", about="processes")


class _Scanner:
    def __init__(self, passage: Passage) -> None:
        self.vocabulary = passage.vocabulary
        self.chunks = _chunks(passage)
        self.known = set(_shipped_labels())
        self.floor = 0  # chunks before this one are taken

    def terms(self) -> list[Term]:
        self.known |= {
            self.text(i + 1).lower() for i, chunk in enumerate(self.chunks) if chunk.text == "define"
        }
        found, index = [], 0
        while index < len(self.chunks):
            if parted := self.around_energy(index):
                found += parted[0]
                index = self.floor = parted[1]
            elif lifted := (
                self.definition(index)
                or self.process(index)
                or self.lone_order(index)
                or self.products(index)
            ):
                kind, value, first, index = lifted
                found.append(Term(kind, value, self.chunks[first].start, self.chunks[index - 1].end))
                self.floor = index
            else:
                index += 1
        return found

    def text(self, index: int) -> str:
        return self.chunks[index].text if self.floor <= index < len(self.chunks) else ""

    def labels(self, index: int, strangers: bool = True) -> list[str]:
        """The particles in a chunk. A word that means nothing else may be a particle of the user's model."""
        word = self.text(index).lower()
        if word == "a" and self.text(index + 1).lower() in catalog("request/numbers")["multipliers"]:
            return []
        if word in self.known:
            return [word]
        ordinary = self.vocabulary.knows(word)
        if (split := _split(word)) and not (ordinary and word in self.vocabulary.shared["filler"].split()):
            return split
        ordinary = ordinary or (len(word) > _LONGEST_SYMBOL and lexicon.is_english(word))
        unsigned = word in ("w", "e", "mu", "l", "tau", "nu")
        return [word] if strangers and re.fullmatch(LABEL, word) and (unsigned or not ordinary) else []

    def run(self, index: int) -> tuple[list[str], int]:
        """The labels from here on, and where they end."""
        labels: list[str] = []
        while not (self.is_key(index) or self.order(index) or self.is_prose(index, labels)):
            if not (
                more := ["|"]
                if self.text(index) == "|" and self.labels(index + 1, False)
                else self.labels(index)
            ):
                break
            labels, index = labels + more, index + 1
        return labels, index

    def is_prose(self, index: int, labels: list[str]) -> bool:
        """As "top" is in `p p > t t~ top pT`, and "w/" anywhere."""
        word, following = self.text(index).lower(), self.text(index + 1)
        if (word, following) == ("w", "/"):
            return self.chunks[index].end == self.chunks[index + 1].start and not self.labels(
                index + 2, False
            )
        named = {label.rstrip("+-~") for label in self.labels(index)}
        again = len(named) == 1 and named <= {label.rstrip("+-~") for label in labels}
        return again and word not in self.known and self.vocabulary.kind_of(following) == "variable"

    def is_key(self, index: int) -> bool:
        sign, is_label = self.text(index + 1), self.text(index).lower() in self.known
        is_label |= self.text(index - 1) == ">"
        return sign in ("=", "==", "<=", "^") or (sign == ":" and not is_label)

    def order(self, index: int) -> tuple[str, int] | None:
        name = self.text(index)
        if name.upper() not in ("QED", "QCD", "NP", "HIG", "HIW", "WEIGHTED", "EW"):
            # A model's own orders are told from its parameters by being written like QED=2, without spaces.
            glued = self.text(index + 2) and self.chunks[index].end + 2 >= self.chunks[index + 2].start
            if not (glued and name.isalpha() and name.isupper() and not self.vocabulary.knows(name)):
                return None
        end = index + (5 if self.text(index + 1) == "^" else 3)
        text = "".join(self.text(place) for place in range(index, end)).upper()
        return (text, end) if re.fullmatch(r"\w+(\^2)?(<=|==|=|>)-?\d{1,2}", text) else None

    def lone_order(self, index: int) -> tuple[str, object, int, int] | None:
        order = self.order(index) if self.text(index).upper() in ("QED", "QCD", "NP") else None
        return order and ("order", order[0], index, order[1])

    def definition(self, index: int) -> tuple[str, object, int, int] | None:
        label = self.text(index + 1).lower()
        if self.text(index).lower() != "define" or self.text(index + 2) not in ("=", "as"):
            return None
        members, end = self.run(index + 3)
        return ("define", (label, members), index, end) if members and re.fullmatch(LABEL, label) else None

    def products(self, index: int) -> tuple[str, object, int, int] | None:
        """ "Final state: t t~ z" leaves the beams to other words. Outside a formula, `z a` has a photon."""
        key = " ".join(self.text(place).lower() for place in range(index - 3, index))
        if re.search(r"(final[ _]state|process|products|out|outgoing|final|produce|making) [:=]$", key):
            labels, end = self.run(index)
            sure = (
                labels[1:]
                and labels[0] not in ("p", "p~", "g")
                and all(self.labels(place, False) for place in range(index, end))
            )
            if sure and not self.text(end)[:1].isalnum() and self.text(end) not in (">", "+", "(", "/", "$"):
                return "syntax", Process(ANY_BEAM, tuple(labels)), index, end
        word = self.text(index).lower()
        row = _split(word) if word.isalpha() and not self.vocabulary.spells(word) else None
        alone = self.text(index + 1) not in ("+", "plus", "and", "with", "(", ">") and word[:1] != "g"
        if (
            row
            and row[2:]
            and any(map(is_heavy, row))
            and "p" not in row
            and not _may_be_a_decay(row)
            and alone
            and not lexicon.is_english(word)
        ):
            return "syntax", Process(ANY_BEAM, tuple(row)), index, index + 1  # "ZZgamma"
        ends = self.text(index + 1) in ("a", ",", ";", "at", "") or self.text(index + 1).startswith("\n")
        if self.text(index) == "a" and (ends or self.text(index + 1) == "."):
            return "particle", "photon", index, index + 1
        return None

    def is_arrow(self, index: int) -> bool:
        return self.text(index) == ">" and bool(self.labels(index + 1))

    def process(self, arrow: int) -> tuple[str, Any, int, int] | None:
        if not self.is_arrow(arrow) or not (pieces := self.labels(arrow - 1)):
            return None
        first = arrow - 1
        other = arrow - 2 - (self.text(arrow - 2) == "+" and self.are_beams(arrow - 3, first))  # `p + p →`
        before = self.labels(other, strangers=self.text(other) == self.text(first))
        if len(pieces) == len(before) == 1 and (before != ["a"] or pieces == ["a"]):
            pieces, first = before + pieces, other
        if len(pieces) == 2 and all(map(is_heavy, pieces)):
            return None  # "ZZ → 4e" is made and decays; it does not collide
        index, depth = arrow, 0
        inline: list[str] = []
        while True:
            text = self.text(index)
            opens = text == "," and self.text(index + 1) == "("
            if text == "(" and (run := self.inline_decay(index)):
                inline += [",", pieces[-1], ">", *run[0]]  # `W+ (> e+ ve) j`
                more, index = self.run(run[1] + 1)
                pieces += more
            elif text == "+" and (pieces.count(">") > 1 or pieces.index(">") == 1):
                break  # in `Z → ll + jet`, the jet is no product of the decay
            elif text == "*" and self.is_arrow(index + 1):
                index += 1
            elif text in (">", "/", "$", "$$", "@", "+") and (marked := self.after_mark(index)):
                if text == "+" and _may_be_a_sum(pieces[pieces.index(">") + 1 :], marked[0]):
                    return "bad_syntax", "the + may join particles or add a process", first, marked[1]
                pieces, index = pieces + marked[0], marked[1]
            elif order := self.order(index):
                pieces, index = [*pieces, order[0]], order[1]
            elif (
                text == ","
                and len(parent := self.labels(index + 1 + opens)) == 1
                and self.is_arrow(index + 2 + opens)
            ):
                pieces, index, depth = [*pieces, ",", *"(" * opens, *parent], index + 2 + opens, depth + opens
            elif text == ")" and depth:
                pieces, index, depth = [*pieces, ")"], index + 1, depth - 1
            else:
                break
        if text in ("[", "{"):
            closing = next((i for i in range(index, index + 8) if self.text(i) in ("]", "}")), index)
            return "refused", "nlo" if text == "[" else "polarisation", first, closing + 1
        if "".join(self.text(place) for place in range(first, index)).lower().count("w±") > 1:
            return "bad_syntax", "the charges of the two W bosons may be equal or opposite", first, index
        try:
            return "syntax", Process.parse(" ".join(_with_flavours(pieces + inline))), first, index
        except ValueError as error:
            return "bad_syntax", str(error), first, index

    def around_energy(self, arrow: int) -> tuple[list[Term], int] | None:
        """The two parts of `pp at 13 TeV → t t~`, and where they end. The energy stays in the prose."""
        if not self.is_arrow(arrow):
            return None
        chunks = self.chunks
        for gap in range(arrow - 1, max(arrow - _LONGEST_ENERGY, self.floor), -1):
            between = " ".join(self.text(place) for place in range(gap, arrow))
            if _ENERGY.fullmatch(between) and self.labels(gap - 1, False):
                joined = copy(self)
                joined.chunks = chunks[:gap] + chunks[arrow:]
                if (lifted := joined.process(gap)) and lifted[0] == "syntax" and lifted[1].initial[1:]:
                    end = lifted[3] + arrow - gap
                    head = Term("article", None, chunks[lifted[2]].start, chunks[gap - 1].end)
                    return [head, Term("syntax", lifted[1], chunks[arrow].start, chunks[end - 1].end)], end
        return None

    def are_beams(self, *places: int) -> bool:
        beams = catalog("collider/particles")["beams"].values()
        return all(self.labels(place, False) in [[beam] for beam in (*beams, "g")] for place in places)

    def inline_decay(self, bracket: int) -> tuple[list[str], int] | None:
        """The products in `Z(→ ee)` or `Z(ee)`, and the place of the closing bracket."""
        glued = self.chunks[bracket - 1].end == self.chunks[bracket].start
        labels, end = self.run(bracket + 1 + self.is_arrow(bracket + 1))
        is_decay = self.is_arrow(bracket + 1) or (glued and labels[1:])
        return (labels, end) if is_decay and self.text(end) == ")" else None

    def added(self, index: int) -> tuple[list[str], int] | None:
        """The particles after the sign in `pp > Z + 2 jets`, unless they start another process."""
        count = _JET_COUNTS.get(self.text(index).lower())
        noun = index + 1 + (self.text(index + 1).lower() in ("extra", "additional", "hard", "light"))
        if count and self.text(noun).lower() in ("j", "jet", "jets") and not self.is_measured(noun):
            return ["j"] * count, noun + 1
        if self.text(index) == "a" or not self.labels(index, strangers=False):
            return None
        labels, end = self.run(index)
        follows = self.vocabulary.kind_of(self.text(end))
        return (labels, end) if labels and follows not in ("above", "variable", "decay") else None

    def is_measured(self, index: int) -> bool:
        """As the jet is in "+ a jet pT cut"."""
        return self.vocabulary.kind_of(self.text(index + 1)) in ("variable", "veto", "cut")

    def after_mark(self, index: int) -> tuple[list[str], int] | None:
        mark, following = self.text(index), self.text(index + 1)
        if mark == "+":
            return self.added(index + 1)
        if mark == "@":
            # "@1" numbers a process; "@ 13 TeV" and "@13 TeV" are its energy.
            is_tag = re.fullmatch(r"\d", following) and not self.text(index + 2).lower().endswith("ev")
            return ([f"@{following}"], index + 2) if is_tag else None
        labels, end = self.run(index + 1)
        return ([mark, *labels], end) if labels else None


def _may_be_a_decay(row: list[str]) -> bool:
    """As "Hbb", "HZZ" and "Zeej" may."""
    leptons = any(label.startswith(("e", "mu", "ta", "l", "v", "nu")) for label in row)
    return leptons or (row[0] == "h" and row[1].rstrip("+-~") == row[2].rstrip("+-~") not in ("j", "t"))


def _with_flavours(pieces: list[str]) -> list[str]:
    """In `w+ > mu+ nu`, the neutrino is the muon's."""
    partners, found = catalog("collider/particles")["neutrinos"], []
    for _, run in groupby(pieces, lambda piece: piece in (">", ",", "(", ")")):
        side = list(run)
        charged = [partners[label] for label in side if label in partners]
        open_ones = [label for label in side if label in ("nu", "nu~")]
        fits = len(charged) == len(open_ones) == 1 and (open_ones == ["nu"] or charged[0].endswith("~"))
        found += [charged[0] if fits and label in open_ones else label for label in side]
    return found


def _chunks(passage: Passage) -> list[_Chunk]:
    chunks: list[_Chunk] = []
    joinable = False
    for token in (_as_typed(passage, each) for each in passage.free_tokens):
        part = token.kind in ("word", "number", "hyphen") or token.text in ("+", "-", "~", "±")
        if part and joinable and token.glued:
            chunks[-1] = _Chunk(chunks[-1].text + token.text, chunks[-1].start, token.end)
        else:
            chunks.append(_Chunk(token.text, token.start, token.end))
        joinable = part and chunks[-1].text != "+"
    return chunks


def _as_typed(passage: Passage, token: Token) -> Token:
    """In a row of symbols such as γγj, a letter more is a particle and no slip."""
    if token.kind != "word" or passage.text[token.start : token.end] == token.text:
        return token
    typed = "".join(each.text for each in tokenise(passage.text[token.start : token.end])).strip()
    return replace(token, text=typed) if typed.isalpha() and _split(typed.lower()) else token


@cache
def _shipped_labels() -> frozenset[str]:
    models = (shipped(HGG), shipped("MSSM_SLHA2"))
    return frozenset(
        {"p~", *(label for model in models for label in [*model.particles, *model.multiparticles])}
    )


@cache
def _split(word: str) -> list[str] | None:
    """The labels that were run together to make this word, if it is such a word."""
    particles = catalog("collider/particles")
    parts = {label: label for label in particles["run_together"]} | particles["spellings"]
    if word in parts:
        return str(parts[word]).split()
    for length in range(min(len(word) - 1, 8), 0, -1) if len(word) <= 24 else ():
        if word[:length] in parts and (rest := _split(word[length:])):
            return [*parts[word[:length]].split(), *rest]
    return None


def _may_be_a_sum(one: list[str], other: list[str]) -> bool:
    """As `W⁺Z + W⁻Z` and `ee + μμ` may, and `tt̄ + bb̄` does not."""
    leptons = all(label.startswith(("e", "mu", "ta", "l")) for label in (*one, *other))
    return bool(one[1:] and other[1:]) and (leptons or any(map(is_heavy, other)))
