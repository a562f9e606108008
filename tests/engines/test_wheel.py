import json
import os
import subprocess
import sys
import zipfile

import pytest

from deckwright.resources import ROOT

pytestmark = pytest.mark.engine


def test_the_wheel_runs_a_study_away_from_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT], check=True
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site := tmp_path / "site packages")
    (folder := tmp_path / "empty folder").mkdir()
    command = [sys.executable, "-c", "from deckwright.cli import main; main()", "run", "--yes", "--json"]
    request = "e+ e- > mu+ mu- at 250 GeV, 100 events, default plots"
    done = subprocess.run(
        [*command, request],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    result = json.loads(done.stdout)
    assert result["status"] == "done", done.stderr
    assert (
        "site packages/deckwright/shipped" in next(folder.glob("results/*/.state/snakemake.log")).read_text()
    )
