"""Small event files, written by hand so that every result can be worked out on paper."""

import gzip
import math

import awkward as ak
import numpy as np
import pyhepmc
import pytest
import uproot

from deckwright.collider.analysis.plan import Analysis


class Samples:
    def __init__(self, folder):
        self.folder = folder

    @staticmethod
    def particle(pdg, pt, eta=0.0, phi=0.0, mass=0.0, status=1, mother=None):
        """`mother` is the place of an earlier particle in the event's list."""
        p = (pt * math.cos(phi), pt * math.sin(phi), pt * math.sinh(eta))
        return {"id": pdg, "p": (*p, math.hypot(*p, mass)), "m": mass, "status": status, "mother": mother}

    def lhe(self, events, weights=None, name="events.lhe"):
        lines = ['<LesHouchesEvents version="3.0">', "<header>", "</header>", "<init>"]
        lines += ["2212 2212 6500 6500 0 0 0 0 -4 1", "1.0 0.1 1.0 1", "</init>"]
        for event, weight in zip(events, weights or [1.0] * len(events), strict=True):
            lines += ["<event>", f"{len(event) + 2} 1 {weight} 91.0 0.0078 0.118"]
            lines += ["21 -1 0 0 0 0 0 0 500 500 0 0 9", "5 -1 0 0 0 0 0 0 -500 500 0 0 9"]
            lines += [
                f"{p['id']} {p['status']} 1 2 0 0 {' '.join(map(repr, p['p']))} {p['m']} 0 9" for p in event
            ]
            lines += ["</event>"]
        text = "\n".join([*lines, "</LesHouchesEvents>", ""]).encode()
        (self.folder / name).write_bytes(gzip.compress(text) if name.endswith(".gz") else text)
        return self.folder / name

    def hepmc(self, events, unit=pyhepmc.Units.GEV):
        path = self.folder / "events.hepmc"
        with pyhepmc.open(path, "w", format="hepmc2") as file:
            for number, particles in enumerate(events):
                event = pyhepmc.GenEvent(pyhepmc.Units.GEV, pyhepmc.Units.MM)
                event.event_number, event.weights = number, [1.0]
                vertices = {None: pyhepmc.GenVertex()}
                for pz in 6500, -6500:
                    vertices[None].add_particle_in(pyhepmc.GenParticle((0, 0, pz, 6500), 2212, 4))
                made = [pyhepmc.GenParticle(p["p"], p["id"], p["status"]) for p in particles]
                for particle, mother in zip(made, (p["mother"] for p in particles), strict=True):
                    if mother not in vertices:
                        vertices[mother] = pyhepmc.GenVertex()
                        vertices[mother].add_particle_in(made[mother])
                    vertices[mother].add_particle_out(particle)
                for vertex in vertices.values():
                    event.add_vertex(vertex)
                event.set_units(unit, pyhepmc.Units.MM)
                file.write(event)
        return path

    def root(self, leaves):
        """A tree with Delphes's leaf names. Each leaf has a list for each event."""
        events = len(next(iter(leaves.values())))
        arrays = {name: ak.Array(rows) for name, rows in {"Event.Weight": [[1.0]] * events, **leaves}.items()}
        with uproot.recreate(self.folder / "events.root") as file:
            file.mktree("Delphes", {name: array.type.content for name, array in arrays.items()}).extend(
                arrays
            )
        return self.folder / "events.root"

    def random_events(self, count):
        """Events with every kind of object, balanced in pT by an invisible particle."""
        random = np.random.default_rng(7)
        stable = [21, 21, 1, -2, 4, 5, -5, 11, -11, 13, -13, 15, -15, 22, 12, -14, 1000024, -1000024]
        events = []
        for _ in range(count):
            ids = [(int(pdg), 1) for pdg in random.choice(stable, random.integers(3, 14))]
            ids += [(int(pdg), 2) for pdg in random.choice([6, -6, 23, 24, -24, 25], random.integers(0, 4))]
            event = [
                self.particle(
                    pdg,
                    5 + random.exponential(50),
                    *random.uniform(-3, 3, 2).tolist(),
                    random.uniform(1, 9),
                    status,
                )
                for pdg, status in ids
            ]
            px, py = (sum(p["p"][axis] for p in event if p["status"] == 1) for axis in (0, 1))
            events.append([*event, self.particle(1000022, math.hypot(px, py), 0.5, math.atan2(-py, -px), 50)])
        return events


@pytest.fixture
def samples(tmp_path):
    folder = tmp_path / "my events: 1"
    folder.mkdir()
    return Samples(folder)


@pytest.fixture
def plan():
    """An analysis from short lines: plots as `pt jet[1] 10 0 100`, cuts as `pt jet 20 -`."""

    def observable(words):
        return {"variable": words[0], "objects": words[1:]}

    def build(plots=(), cuts=(), **settings):
        histograms = [
            {**observable(words), "bins": bins, "low": low, "high": high}
            for *words, bins, low, high in map(str.split, plots)
        ]
        bounded = [
            {**observable(words), "min": None if low == "-" else low, "max": None if high == "-" else high}
            for *words, low, high in map(str.split, cuts)
        ]
        return Analysis(histograms=histograms, cuts=bounded, **settings)

    return build
