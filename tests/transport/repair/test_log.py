"""The messages are in PHITS's style. Only those on materials and lost particles are in its own words."""

import pytest

from deckwright.bench.repairs import is_restored
from deckwright.transport.repair import repair

LOST = " *** lost particle ***\n number of lost particles = 11\n"


def stopped(line, reason):
    return f" *** Error Message from Input File ***\n deck.inp : {line} :\n Error = {reason}\n"


def test_a_message_about_a_mended_fault_is_settled(faulty):
    outcome = repair(faulty("maxcas", "maxcsa"), stopped(6, "unknown parameter"))
    assert (outcome.status, outcome.notes) == ("done", [])


def test_a_settled_message_leaves_the_warnings_of_its_line_alone(faulty):
    deck = faulty(" unit = 0\n", "", "[ T-Deposit ]", "[ T-Deposti ]")
    assert repair(deck, stopped(45, "unknown section")).status == "done"


def test_a_message_chooses_between_equal_mends(faulty):
    deck = faulty("[ T-Track ]", "[ Tally ]")
    assert repair(deck).status == "clarify"
    assert is_restored(faulty(), repair(deck, stopped(59, "in [T-Track]")).deck)


def test_a_line_with_no_known_fault_is_asked_about(faulty):
    log = stopped(8, "this value cannot be used")
    (question,) = repair(faulty(), log).questions
    assert (question.key, question.quote) == ("8", "emin(2) = 0.01")
    outcome = repair(faulty(), log, {"8": "emin(2) = 0.1"})
    assert (outcome.status, outcome.deck.parameters.number("emin(2)")) == ("done", 0.1)


def test_a_message_makes_a_fault_of_a_missing_default(faulty):
    (question,) = repair(faulty(" unit = 0\n", ""), stopped(56, "unit is not defined")).questions
    assert question.key == "45.unit"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "choice"),
    [("-1 3 -4", "-1 3 4", "2 1 -1.0 -1 3 -4"), ("(1 : -2 : 4)", "#1", "3 3 -0.0012 #2 -90 #1")],
)
def test_lost_particles_make_a_fault_of_the_geometry(faulty, old, new, choice):
    deck = faulty(old, new)
    assert repair(deck).status == "done"
    key, answer = next(
        (question.key, each)
        for question in repair(deck, LOST).questions
        for each in question.choices
        if each.endswith(choice)
    )
    outcome = repair(deck, LOST, {key: answer})
    assert (outcome.status, outcome.notes) == ("done", [])


@pytest.mark.parametrize(
    ("log", "advice"),
    [
        (" There is no cross section table(s) in xsdir\n", "nuclear data"),
        ("forrtl: severe (174): SIGSEGV\n", "crashed"),
        ("*** ERROR : undefined material\n", "Is the log from this deck?"),
        (stopped(900, "unknown parameter"), "Is the log from this deck?"),
    ],
)
def test_what_no_change_mends_is_a_failure(faulty, log, advice):
    outcome = repair(faulty(), log)
    assert (outcome.status, outcome.changes) == ("failed", [])
    assert advice in outcome.failures[0].text


def test_the_summaries_of_finished_runs_raise_nothing(faulty, phits_files):
    for path in phits_files.glob("**/phits.out"):
        assert repair(faulty(), path.read_text(errors="replace")).status == "done", path
