"""What a model is told of PHITS: the parts of the catalog and the manual that bear on its task."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from deckwright.llm.client import Prompt
from deckwright.llm.profiles import Profile
from deckwright.phits import catalog as language
from deckwright.phits.catalog import Keyword, SectionType
from deckwright.resources import render
from deckwright.transport import particles
from deckwright.transport.compose import comparing, manual
from deckwright.transport.compose.expected import Expected, knowledge
from deckwright.transport.spec import Observable

_CHARACTERS_A_TOKEN = 2.6  # decks and tables take more tokens than prose
_MOST_REPLY_TOKENS, _REPLY_SHARE = 6000, 0.3
_MOST_REFERENCE = 40_000  # characters
_MOST_ENTRIES, _MOST_PASSAGES, _MOST_LINES, _MOST_SURFACES = 40, 20, 12, 3


@dataclass
class Briefing:
    profile: Profile
    catalog: bool = True
    manual: Path | None = None
    expected: Expected = field(default_factory=Expected)

    @property
    def room(self) -> int:
        """In characters, for the text of a prompt."""
        tokens = self.profile.context_tokens - self._reply_tokens - self.profile.reasoning_tokens
        return int(tokens * _CHARACTERS_A_TOKEN) - len(self._system)

    def prompt(
        self,
        template: str,
        queries: Sequence[str],
        schema: dict[str, object] | None = None,
        spare: int = 0,
        **values: object,
    ) -> Prompt:
        """With as much reference as fits, less `spare` characters for what differs from call to call."""
        name = f"prompts/{template}.txt.j2"
        bare = render(name, reference=[], **values | {"rejected": []})
        reference = self._reference(queries, min(self.room - len(bare) - spare, _MOST_REFERENCE))
        return Prompt(self._system, render(name, reference=reference, **values), schema, self._reply_tokens)

    @property
    def _system(self) -> str:
        return render("prompts/phits.system.txt.j2", catalog=self.catalog)

    @property
    def _reply_tokens(self) -> int:
        return min(_MOST_REPLY_TOKENS, int(self.profile.context_tokens * _REPLY_SHARE))

    def _reference(self, queries: Sequence[str], room: int) -> list[str]:
        """What code looked up for the request comes first. The two searches share the rest."""
        parts = _fitting(_looked_up(self.expected), room) if self.catalog else []
        if self.manual:
            share = (room - _size(parts)) * 2 // 3 if self.catalog else room
            parts += _fitting(manual.load(self.manual).search(queries, _MOST_PASSAGES), share)
        if self.catalog:
            parts += _fitting(entries().search(queries, _MOST_ENTRIES), room - _size(parts))
        return list(dict.fromkeys(parts))


def _size(parts: list[str]) -> int:
    return sum(len(part) + 1 for part in parts)


def _fitting(parts: Iterable[str], room: int) -> list[str]:
    taken: list[str] = []
    for part in dict.fromkeys(parts):
        if _size([*taken, part]) <= room:
            taken.append(part)
    return taken


def _looked_up(expected: Expected) -> Iterator[str]:
    if emission := expected.emission:
        pairs = [f"{e:.6g} {w:.6g}" for e, w in zip(emission.energies, emission.weights, strict=False)]
        if len(emission.energies) == 1:
            yield f"[Source] proj = {emission.particle.phits}, e0 = {emission.energies[0]:.6g}"
        elif not emission.continuous and len(pairs) <= _MOST_LINES:
            lines = f"e-type = 8, ne = {len(pairs)}, then these rows: {'; '.join(pairs)}"
            yield f"[Source] proj = {emission.particle.phits}, {lines}"
    for substance, _ in expected.substances:
        yield f"{substance.name}: mat[N] {comparing.composition(substance)}, density {-substance.density:g}"
    for wanted in () if "observable" in expected.unsettled else expected.observables:
        yield _recipe(wanted)
    for code, words in expected.beyond:
        needs = comparing.needs(code, words)
        yield from (entry["hint"] for entry in (knowledge("beyond")[code], *needs) if "hint" in entry)
        for need in needs:
            yield from map(_surface, need.get("surfaces", ())[:_MOST_SURFACES])
            for section in (language.sections()[language.squeezed(n)] for n in need.get("sections", ())):
                yield _section(section)
                yield from (_keyword(f"[{section.name}]", each) for each in section.own if each.need)


def topics(request: str, expected: Expected) -> list[str]:
    """What to search for. In the whole request, the commonest words would drown the telling ones."""
    beyond = [f"{words} {knowledge('beyond')[code].get('search', '')}" for code, words in expected.beyond]
    tallies = [_recipe(wanted) for wanted in expected.observables]
    return [*beyond, *expected.unread, *tallies] or [request]


def _recipe(wanted: Observable) -> str:
    rule = comparing.rule(wanted)
    form = rule["surface" if "surface" in rule and (wanted.face or "volume" not in rule) else "volume"]
    kind = language.sections()[form["tally"].lower()]
    units = [f"{code} ({kind.units[code].unit})" for code in comparing.fitting_units(kind.name, wanted)[:3]]
    names = [found.phits for name in wanted.particles if (found := particles.find(name))]
    settings = {"output": form.get("output"), "unit": " or ".join(units), "part": " ".join(names)}
    stated = [f"{key} = {value}" for key, value in settings.items() if value]
    for name, number in rule.get("multipliers", {}).items():
        stated.append(f"for {name} the lines `multiplier = all`, `mat mset1` and `all ( 1.0 {number} )`")
    return f"{rule['title']}: [{kind.name}] with {', '.join(stated)}"


@cache
def entries() -> manual.Index:
    found = [_surface(name) for name in language.surfaces()]
    for section in {section.name: section for section in language.sections().values()}.values():
        found.append(_section(section))
        found += [_keyword(f"[{section.name}]", keyword) for keyword in section.own if keyword.confirmed]
    for group in language.tally_groups().values():
        found += [_keyword("Tally keyword", keyword) for keyword in group if keyword.confirmed]
    return manual.Index(found)


def _surface(name: str) -> str:
    surface = language.surfaces()[name]
    return f"[Surface] N {name} {surface.arguments[0]}: {surface.about}"


def _section(section: SectionType) -> str:
    needed = [name for name, (first, *_) in section.keywords.items() if first.need and not first.when]
    return f"[{section.name}]: {section.about}" + (f". It needs {', '.join(needed)}" if needed else "")


def _keyword(owner: str, keyword: Keyword) -> str:
    when = "".join(f" (with {key} = {values[0]})" for key, values in keyword.when.items())
    choices = "; ".join(f"{choice} {about}".strip() for choice, about in keyword.choices.items())
    facts = [keyword.about, keyword.unit and f"In {keyword.unit}", choices]
    return f"{owner} {keyword.name}{when}: {'. '.join(filter(None, facts))}"
