"""The name that a request gives its study: "call it ttbar_13tev", "save it as test"."""

import re

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_AS_NAME = re.compile(
    r"""\buse ["']?([^\s"']+)["']? (?:as|for) (?:the |its )?(?:(?:output|run|study) )?name\b""", re.I
)
_KEYED_NAME = re.compile(
    r"\b(?:title|dataset|sample|job|run|study|id|output)\s*[:=] *(\w+_\w+) *(?=[;.]? *$|;)", re.I | re.M
)
_NEXT_WORD = re.compile(
    r"""\s*(?:(?:is|as|to|(?:should|shall|must|will|can|let it) be)\s+|[:=]\s*)?"""
    r"""(?:["'`“‘]([^"'`”’\n]*)["'`”’]|(\S+))"""
)


def word_after(passage: Passage, position: int, kind: str) -> Term | None:
    """The next word or quotation exactly as written, without the punctuation that follows it."""
    if not (match := _NEXT_WORD.match(passage.text, position)):
        return None
    if match[1] is not None:
        return Term(kind, match[1], match.start(1) - 1, match.end())
    word = match[2].rstrip(".,;:!?)" + "}" * ("{" not in match[2])) or match[2]
    return Term(kind, word, match.start(2), match.start(2) + len(word))


def lift(passage: Passage) -> None:
    """Take out the study's name first: `ttbar_13tev` says nothing about tops or energies."""
    things = "|".join(passage.vocabulary.shared["saved_things"])
    save_as = re.compile(
        rf"(?:\s+(?:{things})){{0,4}}\s+(?:as|to|in|into|under)\b(?:\s+(?:folder|directory))?", re.I
    )
    lifted: list[Term] = []
    amounts = "|".join(passage.vocabulary.base_units)
    rounding = [
        match.terms[0]
        for match in passage.find(f"~naming ~({amounts})")
        if " " in passage.quote(match.terms[1:])
    ]
    # "Call it 14.1 MeV" names nothing.
    passage.pass_over([(term.start, term.end) for term in rounding if passage.spelling(term) == "call it"])
    for term in passage.unclaimed("naming", "save", "output"):
        link = save_as.match(passage.text, term.end)
        is_writers = passage.text[: term.start].lower().endswith("my ")
        if is_writers or (lifted and term.start < lifted[-1].end) or (term.kind == "save" and not link):
            continue
        word = word_after(passage, link.end() if link else term.end, "name")
        heads_line = not passage.text[: term.start].rpartition("\n")[2].strip()
        # Not "outputs: HT, MET" or "Output only the script".
        heads_line &= not term.plural and not re.match(r" +[a-z]+,? +[A-Za-z]", passage.text[term.end :])
        announced = (
            term.kind != "output"
            or link
            or heads_line
            or (passage.text[term.end :].startswith((":", "=")) and not term.plural)
        )
        heading = re.compile(r":? *\n\s*([-*•]|\d[.)]) ").match(passage.text, term.end)
        if word and not heading and _is_name(passage, word, bool(announced)):
            lifted.append(Term("name", word.value, term.start, word.end))
    unknown = {term.start for term in passage.unclaimed("unknown")}
    # "Output: depth_dose" names a result.
    keyed = [
        each
        for each in _KEYED_NAME.finditer(passage.text)
        if each.start(1) in unknown or "output" not in each[0].lower()
    ]
    others = [*_AS_NAME.finditer(passage.text), *keyed]
    passage.take_verbatim(lifted or [Term("name", each[1], *each.span()) for each in others[:1]])


def _is_name(passage: Passage, word: Term, announced: bool) -> bool:
    """Compare "output TTbar" and "save it as test" with "output HepMC" and "save it in a folder"."""
    if passage.text[word.start : word.end] != word.value:
        return True  # in quotes
    vocabulary = passage.vocabulary
    kinds = {term.kind for term in Passage(word.value, vocabulary).terms}
    goes_on = re.compile(r" +(?!and )\w").match(passage.text, word.end)
    if len(kinds) == 1 and kinds <= vocabulary.never_names:
        return False
    if not announced:
        return "unknown" in kinds or "path" in kinds or bool(kinds and not goes_on)
    return not (goes_on and word.value.lower() in vocabulary.shared["articles"])
