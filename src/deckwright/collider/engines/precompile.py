"""Compile a MadGraph process folder as its first launch would. MadGraph's own Python runs this.

Usage: python -O precompile.py FOLDER CORES
"""

import compileall
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    sys.path[0] = str(folder / "bin")
    madevent = import_module("internal.madevent_interface").MadEventCmdShell(str(folder), force_run=True)
    madevent.options["nb_core"] = int(sys.argv[2])
    madevent.run_card = import_module("internal.banner").RunCard(str(folder / "Cards" / "run_card.dat"))
    # Plain `make` would miss the compiler flags that this sets, and a launch would then start again.
    make, madevent.compile = madevent.compile, lambda *_, **__: None
    madevent.configure_directory(html_opening=False)

    source = str(folder / "Source")
    names = (folder / "SubProcesses" / "subproc.mg").read_text().split()
    subprocesses = [str(folder / "SubProcesses" / name) for name in names]

    def libraries() -> None:
        wanted = ("generic", "dhelas", "pdf", "model", "cernlib", "bias")
        make([f"../lib/lib{name}.a" for name in wanted], cwd=source)

    def objects() -> None:
        make(["../lib/libdsample.a"], cwd=source)  # they use its module
        for each in subprocesses:
            make(["objects"], cwd=each)

    # Each half has stretches on one core. Whatever fails here is made again below, in MadGraph's own order.
    with ThreadPoolExecutor(int(sys.argv[2])) as pool:
        pool.submit(libraries)
        pool.submit(objects)
        pool.submit(compileall.compile_dir, folder / "bin" / "internal" / "ufomodel", quiet=2)
    make(["all"], cwd=source)
    for each in subprocesses:
        make(["madevent"], cwd=each)
