import os
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from deckwright.errors import EngineError
from deckwright.study.programs import Runner, temporary_folder

PATH = {"PATH": os.defpath}


def test_a_program_gets_its_arguments_as_text_and_its_own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    runner = Runner(tmp_path, tmp_path / "log", 1)
    code = (
        "import os, sys; print(sys.argv[1], os.environ['HOME'], 'SECRET' in os.environ, "
        "sep='\\n'); sys.exit(3)"
    )
    assert runner.run([sys.executable, "-c", code, "; $(ls)"], PATH).exit_status == 3
    argument, home, leaked = runner.output().splitlines()
    assert (argument, Path(home).parent, leaked) == ("; $(ls)", tmp_path, "False")


@pytest.mark.slow
def test_the_time_limit_ends_the_whole_process_group(tmp_path):
    runner = Runner(tmp_path, tmp_path / "log", 0.01)
    with pytest.raises(EngineError, match="time limit"):
        runner.run(["sh", "-c", "sleep 600 & echo $!; wait"], PATH)
    children = [process for process in psutil.process_iter() if process.pid == int(runner.output())]
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in psutil.wait_procs(children, timeout=1)[1])


def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(EngineError, match="Cannot start /no/such"):
        Runner(tmp_path, tmp_path / "log", 1).run(["/no/such"], PATH)


@pytest.mark.slow
def test_a_killed_job_leaves_no_program_and_the_next_removes_its_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    code = (
        "from pathlib import Path; from deckwright.study import programs\n"
        "with programs.scratch(Path('log'), 1) as runner:\n"
        "    runner.run(['sh', '-c', 'sleep 600 & echo $!; wait'], {}, lambda line: print(line, flush=True))"
    )
    variables = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-c", code], cwd=tmp_path, env=variables, stdout=subprocess.PIPE
    ) as job:
        grandchild = psutil.Process(int(job.stdout.readline()))
        with temporary_folder():
            assert len(list(tmp_path.glob("deckwright-*"))) == 2, "a folder in use stays"
        job.kill()
    assert all(
        left.status() == psutil.STATUS_ZOMBIE for left in psutil.wait_procs([grandchild], timeout=1)[1]
    )
    with temporary_folder() as folder:
        assert list(tmp_path.glob("deckwright-*")) == [folder]
