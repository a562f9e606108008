"""The model, and the files that a request names."""

import re
from pathlib import PurePath

from deckwright.collider.model import HGG, shipped_names
from deckwright.request.naming import word_after
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_SUFFIXES = {".tcl": "detector", ".slha": "param_card", ".spc": "param_card"}
_INTRODUCERS = {"model_word": "model", "param_card": "param_card", "delphes": "detector"}
# Names in the shipped models. "WZ" is a width only where it gets a value.
_PARAMETER = re.compile(
    r"(?<![\w/.-])(?:(?i:M(?:go|neu[1-4]|ch[12]|s[nlud][1-6]|H0[12]|A0)|ym(?:t|b|tau))(?![\w/])"
    r"|W[ZWHT](?= ?(?:=|set to) ?(?:\d|auto))|WT(?= \d))"
)
_HIGGS_TO_GLUONS = re.compile(
    r"\b(?:(?:effective|direct|point-?like|contact) )*(?:"
    r"(?:coupling|vertex|interaction)s? (?:of|between) (?:the )?"
    r"(?:higgs(?: boson)? (?:to|and|with) (?:the |two )?gluons?"
    r"|gluons? (?:to|and|with) (?:the )?higgs(?: boson)?)"
    r"|higgs(?: boson)?(?:'s)? (?:\w+ )?coupl\w+ (?:\w+ly )?(?:to|with) (?:the |two )?gluons?)\b",
    re.I,
)


def lift_names(passage: Passage) -> None:
    """`sm-no_b_mass` and `models/zprime` are names, whatever words they seem to hold."""
    names = {name.lower(): name for name in shipped_names()}
    lifted = [Term("model", HGG, *found.span()) for found in _HIGGS_TO_GLUONS.finditer(passage.text)]
    lifted += [Term("parameter", found[0], *found.span()) for found in _PARAMETER.finditer(passage.text)]
    for found in re.finditer(
        r"(?i)(?<![\w/.-])(?:restrict(?:ion|ed)(?: model)? )?(sm-\w+)(?![\w/-])(?: restriction\b)?",
        passage.text,
    ):
        if found[1].lower() in names:
            lifted.append(Term("model", names[found[1].lower()], *found.span()))
    for term in passage.unclaimed("model_word", "param_card"):
        link = re.compile(r"(\s+(called|named|in|at|from|folder|directory|file)\b)*", re.I).match(
            passage.text, term.end
        )
        word = word_after(passage, link.end() if link else term.end, "path")
        if word and word.value.lower() in names:
            lifted.append(Term("model", names[word.value.lower()], word.start, word.end))
        elif word and "/" in word.value:
            lifted.append(word)
        elif word and passage.text[: term.start].rstrip().lower().endswith("import") and word.value != "heft":
            lifted.append(Term("refused", "other_model", word.start, word.end))
    passage.take_verbatim(lifted)


def read(passage: Passage) -> None:
    """A path is what the nearest word before it says, unless its own name tells."""
    for path in passage.unclaimed("path"):
        name = PurePath(path.value)
        near = [*reversed(passage.preceding(path)), *passage.following(path)[:1]]
        field = _SUFFIXES.get(name.suffix.lower()) or next(
            (_INTRODUCERS[term.kind] for term in near if term.kind in _INTRODUCERS),
            "param_card" if "param" in name.name.lower() else None,
        )
        if field:
            passage.claim([path], field, path.value if "/" in path.value else f"./{path.value}")
        if field == "detector":
            passage.claim([path], "delphes", True)
    stated = {claim.field for claim in passage.claims}
    for term in passage.unclaimed("param_card"):
        if "param_card" in stated or re.match(r"\s+\w+\s+\d", passage.text[term.end :]):
            passage.absorb([term], "param_card")
    _read_models(passage, "model" in stated)


def _read_models(passage: Passage, has_ufo: bool) -> None:
    for match in passage.find("negation <model model>"):
        passage.ask(match.terms, "Which model should be used instead?", ["sm", "MSSM_SLHA2"], about="model")
    models = passage.unclaimed("model")
    variants = [term for term in models if term.value.startswith(("sm+", "sm-"))]
    for term in models:
        # "The SM with the effective coupling" names one model, and so does "the MSSM in ./my_mssm".
        of_flavours = re.match(r"4|four", passage.spelling(term)) and any(
            "no_b" in each.value for each in variants
        )
        if not (variants and term.value == "sm" and not of_flavours) and not (
            has_ufo and _describes_path(passage, term)
        ):
            passage.claim([term], "model", term.value)
    words = passage.unclaimed("model_word")
    if not (has_ufo or models) and any("ufo" in passage.quote([term]).lower() for term in words):
        passage.ask(
            words, "Where is the UFO model? Give its folder, as in: UFO model ./my_model", about="model"
        )
    passage.absorb(models + passage.unclaimed("model_word"), "model")
    if has_ufo:
        passage.absorb(
            [term for term in passage.unclaimed("refused") if term.value == "other_model"], "model"
        )


def _describes_path(passage: Passage, term: Term) -> bool:
    return any(other.field == "model" for other in passage.following(term)[:4])
