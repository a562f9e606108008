"""The commands and plain Snakemake, as far as they go without an engine."""

from pathlib import Path

import pytest

from deckwright.study import lock
from deckwright.study.paths import Study


@pytest.mark.slow
def test_a_study_from_question_to_approval_to_a_failed_stage(offline):
    asked = offline.deckwright("plan", "top pairs", "--name", "007", status=3)
    assert (asked["status"], asked["spec"], asked["points"]) == ("clarify", None, [])
    ready = offline.deckwright("answer", "007", "13 TeV")
    assert "generate p p > t t~" in Path(ready["points"][0]["deck"]).read_text()
    assert (ready["status"], ready["domain"], ready["report"]) == ("ready", "collider", None)

    assert offline.deckwright("run", "--name", "007", status=5)["status"] == "awaiting_approval"
    assert offline.deckwright("approve", "007")["approved"]
    assert not (offline.path / "results/007/runs").exists()

    failed = offline.deckwright("run", "--name", "007", status=1)
    assert (failed["status"], failed["reasons"][0]["code"]) == ("failed", "madgraph_failed")
    assert "engines.madgraph" in failed["reasons"][0]["text"]
    assert "nominal,failed" in (offline.path / "results/007/summary.csv").read_text()
    assert [(each["name"], each["status"]) for each in offline.deckwright("list")["studies"]] == [
        ("007", "failed")
    ]
    offline.write("results/007/plan.json", "{")
    assert [each["status"] for each in offline.deckwright("list")["studies"]] == ["unreadable"]
    assert "plan.json" in str(offline.deckwright("show", "007", status=1))


@pytest.mark.slow
def test_plain_snakemake_plans_everything_and_says_what_waits(offline):
    offline.deckwright("plan", "top pairs at 13 TeV at NLO", "--name", "nlo", status=4)
    offline.write("config/requests/tops.txt", "top pairs at 13 TeV")
    for name in ("twice.txt", "twice.yaml", "busy.txt"):
        offline.write(f"config/requests/{name}", "top pairs at 13 TeV")
    with lock.acquire(Study("busy", offline.path)):
        log, rules = offline.snakemake()
    assert "busy was skipped" in log
    assert "name the same study" in log
    assert rules == {"read", "propose", "plan"}
    assert "tops awaits approval" in log
    assert "nlo is refused" in log

    log, rules = offline.snakemake("--dry-run", "--config", "approve=yes", "study=tops")
    assert rules == {"compile", "madgraph", "verify", "summarise", "report"}
    assert not (offline.path / "results/tops/approval.json").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([], 2, "Give the request"),
        (["--name", "absent"], 2, "no study 'absent'"),
        (["--file", "absent.txt"], 2, "Cannot read"),
        (["tops", "--name", "../up"], 4, "not a safe name"),
        (["tops " * 5000], 4, "limit is 20,000"),
        (["tops", "--", "--config", "aprove=yes"], 2, "Did you mean 'approve'"),
    ],
)
def test_a_bad_command_line_stores_nothing(offline, arguments, status, words):
    assert words in offline.deckwright("plan", *arguments, status=status)["reasons"][0]["text"]
    assert not (offline.path / "config/requests").exists()


@pytest.mark.slow
def test_a_job_that_crashes_names_the_exception(offline):
    offline.write("config/requests/tops.txt", "top pairs at 13 TeV")
    offline.write("results/tops/.state/seed.json", "{}")
    (reason,) = offline.deckwright("plan", "--name", "tops", status=1)["reasons"]
    assert "KeyError: 'seed'" in reason["text"] and "--config" not in reason["text"]
    assert "Traceback" in (offline.path / "results/tops/.state/snakemake.log").read_text()


@pytest.mark.slow
def test_a_running_study_is_left_alone(offline):
    with lock.acquire(Study("busy", offline.path)):
        assert (
            "already running"
            in offline.deckwright("run", "tops", "--name", "busy", status=1)["reasons"][0]["text"]
        )


@pytest.mark.slow
def test_the_config_sets_the_limits_of_a_check(offline):
    offline.write("deck.inp", "[Title]\n" + "long " * 100)
    assert offline.deckwright("check", "deck.inp", status=1)["findings"]
    offline.write("config/config.yaml", "limits: {deck_bytes: 100}")
    offline.deckwright("check", "deck.inp", status=4)


@pytest.mark.slow
def test_doctor_shows_each_engine(offline):
    states = {
        each["name"]: each["state"].split(":")[0]
        for each in offline.deckwright("doctor", status=1)["engines"]
    }
    assert (states["madgraph"], states["delphes"]) == ("broken", "installs on first use")
