"""Edits to a fresh MadGraph process folder that make its launches quick, and change no event."""

import shutil
from pathlib import Path

_SETTINGS = """
run_mode = 0
nb_core = 1
automatic_html_opening = False
notification_center = False
crash_on_error = True
"""
# Added to MadGraph's makefiles. Optimising the listed files takes seconds and saves no measurable time.
# Nothing needs the C++ library, which doubles the time of a link. The system's `ar` may load slow plugins.
# A job builds gensym while madevent links.
_MAKE_RULES = {
    "Source/make_opts": """
setrun.o rw_para.o symmetry.o setcuts.o driver.o lha_read.o opendata.o StringCast.o: FFLAGS += -O0
DiscreteSampler.o reweight.o addmothers.o rw_events.o rw_routines.o invarients.o: FFLAGS += -O0
eepdf.o Ctq6Pdf.o readgrid.o getissud.o radmul.o model_functions.o printout.o: FFLAGS += -O0
LDFLAGS = $(MACFLAG)
AR = $(shell $(FC) -print-prog-name=ar)
CREATELIB = $(AR) crs $(1) $(2)
""",
    "SubProcesses/makefile": """
gensym: | madevent
objects: $(PROCESS) $(MATRIX)
""",
}
_SURVEY = """#!/bin/bash
echo "${@:2}" | xargs -n 1 -P 2 "${0%.sh}_channel.sh" "$1"
"""


def tune(folder: Path) -> None:
    for name, lines in {"Cards/me5_configuration.txt": _SETTINGS, **_MAKE_RULES}.items():
        with (folder / name).open("a") as file:
            file.write(lines)
    _trim_parton_densities(folder)
    _survey_in_pairs(folder)


def _trim_parton_densities(folder: Path) -> None:
    """Each start of the Fortran program reads a padded grid of one member into an array made for 101."""
    driver = folder / "Source" / "PDF" / "NNPDFDriver.f"
    grids = list((folder / "lib" / "Pdfdata").glob("NNPDF*.grid"))
    if grids and all(grid.stem.endswith("_mem0") for grid in grids):
        driver.write_bytes(driver.read_bytes().replace(b"pdfgrid(0:100,", b"pdfgrid(0:0,"))
    for grid in grids:
        lines = grid.read_bytes().replace(b" 0.0000000000000000 ", b" 0 ").splitlines()
        grid.write_bytes(b"".join(b" ".join(line.split()) + b"\n" for line in lines))


def _survey_in_pairs(folder: Path) -> None:
    """Each channel has its own folder and seed, so two can be surveyed at once."""
    script = folder / "SubProcesses" / "survey.sh"
    shutil.copy(script, script.with_name("survey_channel.sh"))
    script.write_text(_SURVEY)
