"""What people carry over from other languages, from word processors and from plain English."""

import re
import unicodedata
from collections.abc import Iterator

from deckwright.phits import Deck, Edit, Finding
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.mends import Mend, Needs, knowledge, line_of, rewrite, section_at, setting_at

_REMARK = re.compile(r"(?<![^\s;])[^\W\d]{4,}[^=\d]*$")
_DASHES = str.maketrans("\u2212\u2013\u2014\u2010\u2011", "-----")


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    section, line = section_at(fault.token, deck), line_of(fault.token, deck)
    if line.origins:  # joined or filled in, so it has no one place
        return
    # Superscripts are left alone: 10³ is not 103.
    plain = re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), line.text)
    if (plain := plain.translate(_DASHES)) != line.text:
        yield rewrite(line.stripped(), plain.strip(), "PHITS reads only ASCII", rank=-1)
    if re.fullmatch(r"\s*(?:```|~~~)\w*\s*", line.text):
        yield Mend((Edit.delete_line(line),), "The line was removed: it is Markdown.", rank=-1)
    for habit in knowledge("habits"):
        new = re.sub(habit["pattern"], habit["becomes"], line.text, flags=re.I)
        if new != line.text and section.name in habit.get("in", [section.name]):
            yield rewrite(line.stripped(), new.strip(), habit["why"], rank=habit.get("rank", 0))
    yield from _other_values(fault, deck)
    yield from _set_aside(fault, line, deck)


def _other_values(fault: Finding, deck: Deck) -> Iterator[Mend]:
    if fault.code not in ("bad-value", "bad-number", "unknown-particle"):
        return
    if not (found := setting_at(fault.token, deck)):
        return
    block, setting = found
    keyword, word = block.keyword(setting.name), fault.token.text.lower()
    kind = {"mesh": "bins", "particles": "particles"}.get(keyword.type if keyword else "", setting.name)
    meant = knowledge("other_values").get(kind, {}).get(word, [])
    codes = [code for code, unit in block.type.units.items() if unit.unit.lower() == word]
    if setting.name == "unit":
        meant = codes[0] if len(codes) == 1 else codes
    for value in meant if isinstance(meant, list) else [meant]:
        needs = Needs.CONSENT if isinstance(meant, list) else Needs.FEWER_FAULTS
        yield rewrite(fault.token, str(value), "that is PHITS's word for it", needs, rank=-1)


def _set_aside(fault: Finding, line: Token, deck: Deck) -> Iterator[Mend]:
    """Remarks with no comment mark, and one of two settings that disagree."""
    token = fault.token
    if fault.code == "duplicate-keyword" and (found := setting_at(token, deck)):
        for setting in found[0].all(found[1].name)[:2] if found[1].name != "mesh" else ():
            if setting.key.start == line_of(setting.key, deck).stripped().start and not setting.rows:
                yield rewrite(
                    setting.key, f"$ {setting.key.text}", "the other one holds", Needs.CONSENT, rank=4
                )
    elif fault.code == "stray-text" and section_at(token, deck) is deck.sections[0]:
        lines = [
            each.stripped() for each in deck.sections[0].lines if not re.match(r"\s*file\s*=", each.text)
        ]
        if deck.named("Title") and not any(re.search(r"[=\[\]{}]|^[-0-9]", each.text) for each in lines):
            edits = tuple(Edit.replace(each, f"$ {each.text}") for each in lines)
            yield Mend(edits, "The text above the first section became a comment.", rank=4)
    elif fault.code in ("stray-text", "bad-cell", "bad-surface") and (remark := _REMARK.search(line.text)):
        text = line.part(*remark.span()).stripped()
        yield rewrite(text, f"$ {text.text}", "it is a remark", Needs.CONSENT, rank=4)
