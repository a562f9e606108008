"""Ready a MadGraph process folder for quick launches, and compile it. MadGraph's own Python runs this.

Usage: python -O warm_up.py FOLDER CORES
"""

import compileall
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

_SURVEY = """#!/bin/bash
echo "${@:2}" | xargs -n 1 -P 2 "${0%.sh}_channel.sh" "$1"
"""


def trim_parton_densities(folder: Path) -> None:
    """Each start of the Fortran program reads a padded grid of one member into an array made for 101."""
    driver = folder / "Source" / "PDF" / "NNPDFDriver.f"
    grids = list((folder / "lib" / "Pdfdata").glob("NNPDF*.grid"))
    if grids and all(grid.stem.endswith("_mem0") for grid in grids):
        driver.write_bytes(driver.read_bytes().replace(b"pdfgrid(0:100,", b"pdfgrid(0:0,"))
    for grid in grids:
        lines = grid.read_bytes().replace(b" 0.0000000000000000 ", b" 0 ").splitlines()
        grid.write_bytes(b"".join(b" ".join(line.split()) + b"\n" for line in lines))


def survey_in_pairs(folder: Path) -> None:
    """Each channel has its own folder and seed, so two can be surveyed at once."""
    script = folder / "SubProcesses" / "survey.sh"
    shutil.copy(script, script.with_name("survey_channel.sh"))
    script.write_text(_SURVEY)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    trim_parton_densities(folder)
    survey_in_pairs(folder)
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
