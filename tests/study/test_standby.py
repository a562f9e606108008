"""The Snakemake process that starts ahead of its arguments."""

import subprocess
import sys

import psutil
import pytest

from deckwright.study import standby

pytestmark = pytest.mark.slow


def test_it_gets_arguments_and_variables_that_were_unknown_at_its_start(tmp_path):
    standby.prepare()
    (tmp_path / "Snakefile").write_text('rule:\n    output: "said"\n    shell: "echo $WORD > {output}"\n')
    arguments = ["--snakefile", str(tmp_path / "Snakefile"), "--directory", str(tmp_path), "--cores", "1"]
    assert standby.start(arguments, {"WORD": "late"}, tmp_path / "log").wait() == 0
    assert (tmp_path / "said").read_text() == "late\n"
    assert "1 of 1 steps" in (tmp_path / "log").read_text()


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
def test_it_ends_with_a_command_that_never_needs_it(ending):
    code = "import os; from deckwright.study import standby; standby.prepare(); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", f"{code}; {ending}"], **pipes) as command:
        command.stdout.readline()
        (waiting,) = psutil.Process(command.pid).children()
        command.communicate(b"\n")
    assert psutil.wait_procs([waiting], timeout=120) == ([waiting], [])
