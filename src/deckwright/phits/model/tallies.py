"""What a tally section asks for."""

import re
from dataclasses import dataclass

from deckwright.phits import catalog
from deckwright.phits.catalog import Unit
from deckwright.phits.findings import Findings
from deckwright.phits.model.meshes import Mesh, read_mesh, read_regions, read_volumes
from deckwright.phits.model.particles import particle
from deckwright.phits.syntax.settings import Settings
from deckwright.phits.syntax.text import Token

_GROUP = re.compile(r"-?\([^()]*\)|[^\s,()]+")


@dataclass(frozen=True)
class ParticleGroup:
    """One entry of `part`: a particle, a sum of some, or all but some."""

    members: tuple[str, ...]
    excluded: bool
    token: Token

    def __str__(self) -> str:
        names = self.members[0] if len(self.members) == 1 else f"({' '.join(self.members)})"
        return f"not {names}" if self.excluded else names

    def scores(self, kind: str) -> bool:
        kinds = {found.kind for name in self.members if (found := particle(name))}
        return (kind in kinds or "all" in self.members) != self.excluded


def particle_groups(value: Token) -> list[ParticleGroup]:
    groups = []
    for token in value.find(_GROUP):
        excluded = re.match(r"-(?![0-9]+$)", token.text) is not None
        members = token.text[excluded:].strip("()").split()
        groups.append(
            ParticleGroup(tuple("all" if m.lower() == "all" else m for m in members), excluded, token)
        )
    return groups


@dataclass(frozen=True)
class TallySpec:
    """`meshes` is keyed by the letter before `-type`, and leaves out faulty ones."""

    settings: Settings
    meshes: dict[str, Mesh]
    cells: list[tuple[range, Token]]
    volumes: dict[int, tuple[float | None, Token]]
    particles: list[ParticleGroup]
    written: str | None = None  # in an output file that echoes several axes, the one that it holds

    @property
    def kind(self) -> str:
        return self.settings.type.name

    @property
    def unit(self) -> Unit | None:
        code = self.settings.choice("unit")
        return self.settings.type.units.get(code) if isinstance(code, int) else None

    @property
    def axes(self) -> list[str]:
        words = [word.text.lower() for setting in self.settings.all("axis") for word in setting.value.words()]
        words = [self.written] if self.written else words
        return [catalog.vocabulary("axis_aliases").get(word, word) for word in words]

    @property
    def files(self) -> list[Token]:
        count = max(1, len(self.axes))
        return [word for setting in self.settings.all("file") for word in setting.value.words()[:count]]

    @property
    def is_drawing(self) -> bool:
        """With `rshow`, a tally by region is drawn as coloured outlines."""
        by_region = any(mesh.word in ("reg", "tet") for mesh in self.settings.all("mesh"))
        return self.kind.endswith("show") or (by_region and self.axes[:1] in (["xy"], ["yz"], ["xz"]))

    @property
    def boundaries(self) -> list[tuple[Token, Token]]:
        """The `r-from` and `r-to` of each row of a [T-Cross] by region."""
        return [(row["r-from"], row["r-to"]) for row in self.boundary_rows]

    @property
    def boundary_rows(self) -> list[dict[str, Token]]:
        reg, columns, found = self.settings.get("reg"), ["r-from", "r-to", "area"], []
        for row in reg.rows if reg and self.kind == "T-Cross" else ():
            words = row.words()
            if re.search("r-|area", row.text, re.I):
                older = {"r-in": "r-from", "r-out": "r-to"}
                columns = [older.get(word.text.lower(), word.text.lower()) for word in words]
            elif {"r-from", "r-to"} <= (cells := dict(zip(columns, words, strict=False))).keys():
                found.append(cells)
        return found


def read_tally_spec(settings: Settings, findings: Findings) -> TallySpec:
    meshes = {}
    for name, (keyword, *_) in settings.type.keywords.items():
        if (
            keyword.type == "mesh"
            and (setting := settings.get(name))
            and (mesh := read_mesh(setting, findings))
        ):
            meshes[name.removesuffix("-type")] = mesh
    volume, reg = settings.get("volume"), settings.get("reg")
    parts = [token for part in settings.all("part") for token in (part.value, *part.rows)]
    groups = [group for token in parts for group in particle_groups(token)]
    spec = TallySpec(settings, meshes, [], read_volumes(volume.rows if volume else [], findings), groups)
    if reg and settings.keyword("reg"):
        lists = (
            [side for pair in spec.boundaries for side in pair]
            if spec.kind == "T-Cross"
            else [reg.value, *reg.rows]
        )
        spec.cells.extend(read_regions(lists, findings))
    return spec
