import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from deckwright.errors import EngineError
from deckwright.study.config import Config
from deckwright.study.environments import Environment
from deckwright.study.programs import Runner
from deckwright.transport.geant4 import build


@pytest.fixture
def compile_here(tmp_path, monkeypatch):
    """Compiles main.cc into an empty cache, with the installed Geant4 named as the user's own."""
    own = Environment("geant4", Config().environment("geant4").ensure().prefix)
    monkeypatch.setenv("DECKWRIGHT_HOME", str(tmp_path / "home"))
    (tmp_path / "main.cc").write_text('#include "answer.hh"\nint main() { return answer; }')

    def compiled(name="log"):
        runner = Runner(tmp_path, tmp_path / name, 5)
        return build.compiled(own, runner, (tmp_path / "main.cc",)), len(runner.commands)

    return compiled


@pytest.mark.engine
def test_two_runs_compile_once_and_a_changed_header_compiles_again(compile_here, tmp_path):
    (tmp_path / "answer.hh").write_text("int answer = 3;")
    with ThreadPoolExecutor() as pool:
        (first, steps), (second, more_steps) = pool.map(compile_here, ["a.log", "b.log"])
    assert (first, steps + more_steps) == (second, 2)
    assert compile_here() == (first, 0)
    (tmp_path / "answer.hh").write_text("int answer = 4;")
    assert [subprocess.run([path], check=False).returncode for path in (first, compile_here()[0])] == [3, 4]


@pytest.mark.engine
def test_a_failed_compilation_shows_the_compilers_error(compile_here):
    with pytest.raises(EngineError, match=r"did not compile(.|\n)*answer\.hh"):
        compile_here()


def test_a_folder_without_geant4_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKWRIGHT_HOME", str(tmp_path))
    monkeypatch.delenv("G4LEDATA", raising=False)
    own = Environment("geant4", tmp_path)
    assert "G4LEDATA" not in own.variables
    with pytest.raises(EngineError, match=r"engines\.geant4"):
        build.compiled(own, Runner(tmp_path, tmp_path / "log", 1))
