"""Compile a MadGraph process folder as a launch would, and stop there. MadGraph's own Python runs this.

Usage: python -O warm_up.py FOLDER CORES
"""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    sys.path[0] = str(folder / "bin")
    madevent = import_module("internal.madevent_interface").MadEventCmdShell(str(folder), force_run=True)
    madevent.options["nb_core"] = int(sys.argv[2])
    madevent.run_card = import_module("internal.banner").RunCard(str(folder / "Cards" / "run_card.dat"))
    # Plain `make` would miss the compiler flags that this sets, and a launch would then start again.
    madevent.configure_directory(html_opening=False)
    for name in (folder / "SubProcesses" / "subproc.mg").read_text().split():
        madevent.compile(["madevent"], cwd=str(folder / "SubProcesses" / name))
