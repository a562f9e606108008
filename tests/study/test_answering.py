"""Questions and their answers: in a terminal, later by command, and as changes to a ready study."""

import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from deckwright.errors import UsageError
from deckwright.study import approval
from deckwright.study.paths import Study
from deckwright.study.plan import Plan

BRAGG = "150 MeV protons on 20 cm of water, depth dose"


def in_terminal(folder, typed, *arguments):
    """The exit status and the screen."""
    ours, theirs = pty.openpty()
    command = [Path(sys.executable).with_name("deckwright"), *arguments, "--name", "asked"]
    with subprocess.Popen(
        command,
        cwd=folder.path,
        env=os.environ | folder.variables,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
    ) as process:
        os.close(theirs)
        os.write(ours, typed.encode())
        screen = b""
        with (
            os.fdopen(ours, "rb", buffering=0) as terminal,
            pytest.raises(OSError),
        ):  # as Linux ends a terminal
            while True:
                screen += terminal.read(4096)
    return process.returncode, screen.decode()


@pytest.mark.slow
def test_a_terminal_is_asked_at_once_with_choices(offline):
    typed = 'ignore "absent"\nb\nPythia\n14 TeV\nn\n'
    status, screen = in_terminal(offline, typed, "run", "top pairs with Xqzt")
    spec = Plan.of(Study("asked", offline.path)).spec
    assert (status, spec["pythia"], spec["beams"]["energies_gev"]) == (5, True, [7000, 7000])
    assert 'a) ignore "Xqzt"' in screen
    assert 'does not contain "absent"' in screen


@pytest.mark.slow
def test_an_empty_reply_leaves_the_question_for_later(offline):
    status, screen = in_terminal(offline, "\n", "plan", "top pairs")
    assert (status, "deckwright answer asked" in screen) == (3, True)


@pytest.mark.parametrize(
    ("text", "change", "whole"),
    [
        ("top pairs at 13 TeV", "make it 14 TeV and add Delphes", "top pairs at 14 TeV with Delphes"),
        (BRAGG, "make it 100 MeV", BRAGG.replace("150", "100")),
    ],
)
def test_an_answer_amends_a_ready_study_and_withdraws_its_approval(plan, text, change, whole):
    expected = plan(whole).spec
    approval.approve(plan.study, plan(text))
    amended = plan.answer(change)
    assert (amended.status, amended.spec) == ("ready", expected)
    assert not approval.is_approved(plan.study, amended)


def test_an_answer_can_be_taken_back(plan):
    before = plan("top pairs at 13 TeV")
    with pytest.raises(UsageError, match="no answer to take back"):
        plan.answer("undo")
    assert plan.answer("at NLO").status == "refused"
    assert plan.answer("Undo.") == before


def test_an_answered_study_reproduces_from_its_request_files(plan):
    plan("top pairs, seed 5")
    answered = plan.answer("13 TeV")
    shutil.rmtree(plan.study.folder / "results")
    assert plan.again().decks == answered.decks != {}
