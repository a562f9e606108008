"""Finished studies as users have them, written by Deckwright 0.1.0 in format 1.

Never make `folder/` anew to pass a test: whatever breaks it breaks users' results too. A new format gets a
further folder. After the runs, paths and the platform were replaced, the pictures shrunk, and Snakemake's
records and the logs under `.state/` left out.
"""

import csv
import gzip
import json
import math
import re
import shutil
from pathlib import Path

import pytest

from deckwright.phits import read_tally
from deckwright.report import page
from deckwright.study import files, planning, requests, specs, status, summary
from deckwright.study.config import Config
from deckwright.study.paths import Study
from deckwright.transport import engines

STORED = Path(__file__).with_name("folder")
# A request with an answer; one with an answer and an edited spec; a scan of the user's own deck.
DOMAINS = {"drell_yan": "collider", "lead": "transport", "shield": "transport"}
OFFLINE = Config(diagram_check="first_job")


@pytest.fixture
def folder(new_folder, monkeypatch):
    copy = new_folder()
    shutil.copytree(STORED, copy.path, dirs_exist_ok=True)
    monkeypatch.chdir(copy.path)
    return copy


def contents(root):
    return {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def table(path):
    def value(text):
        try:
            return float(text)
        except ValueError:
            return text

    rows = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [{key: value(text) for key, text in row.items() if key != "digest"} for row in rows]


def assert_same_table(path):
    """New columns may come."""
    for row, stored in zip(table(path), table(STORED / path), strict=True):
        assert {key: row[key] for key in stored} == stored


def assert_agree(rows, stored_rows, value, error, same):
    """Within five standard errors, since another processor or driver may draw other events from one seed."""
    for row, stored in zip(rows, stored_rows, strict=True):
        assert [row[key] for key in same] == [stored[key] for key in same]
        assert abs(row[value] - stored[value]) <= 5 * math.hypot(row[error], stored[error])


def tally_rows(path):
    return read_tally(path).frame().fillna(0).eval("error = value * rel_err").to_dict("records")


def bins(path):
    return [row for row in table(path) if math.isfinite(row["high"] - row["low"])]


def replan(study):
    requests.read(study, OFFLINE)
    return planning.plan(study, OFFLINE)


def test_they_hold_no_path_of_a_machine():
    for name, data in contents(STORED).items():
        if not name.endswith(".png"):
            text = (gzip.decompress(data) if name.endswith(".gz") else data).decode()
            assert not re.search(r"""(^|[\s"'=])/(home|root|tmp|work|opt|usr|var)/""", text), name


@pytest.mark.slow
def test_they_are_listed_and_shown_and_stay_as_they_are(folder):
    listed = folder.deckwright("list")["studies"]
    assert {each["name"]: (each["domain"], each["status"], each["approved"]) for each in listed} == {
        name: (domain, "done", True) for name, domain in DOMAINS.items()
    }
    shown = {name: folder.deckwright("show", name) for name in DOMAINS}
    assert all(each["status"] == "done" and Path(each["report"]).is_file() for each in shown.values())
    assert shown["drell_yan"]["points"][0]["cross_section_pb"] == 850.9
    assert shown["lead"]["points"][0]["histories"] == 5000
    tallies = [Path(name) for point in shown["shield"]["points"] for name in point["tallies"]]
    assert len(tallies) == 4 and all(path.is_relative_to(folder.path) and path.is_file() for path in tallies)
    assert contents(folder.path) == contents(STORED)


@pytest.mark.parametrize("name", DOMAINS)
def test_their_runs_give_the_same_summary_and_a_report(folder, name):
    study = Study(name)
    plots = files.read_json(study.summary)["plots"]
    shutil.rmtree(study.plots)
    for path in (study.summary, study.table, study.record, study.report):
        path.unlink()
    summary.summarise(study, OFFLINE)
    page.write(study)
    assert_same_table(study.table)
    assert plots and all((study.plots / plot).is_file() for plot in plots)
    assert study.report.read_text(encoding="utf-8").count("data:image/png") >= len(plots)
    assert status.describe(study)["status"] == "done"


@pytest.mark.parametrize("name", DOMAINS)
def test_their_requests_still_mean_the_same(folder, name):
    stored = files.read_json(Study(name, STORED).plan)
    plan = replan(Study(name))
    assert (plan.status, plan.questions, plan.reasons) == ("ready", [], [])
    assert specs.validate(plan.spec, name) == specs.validate(stored["spec"], name)
    assert [point.name for point in plan.points] == [point["name"] for point in stored["points"]]


@pytest.mark.parametrize("chosen", [{}, {"llm": "none"}], ids=["untouched", "with_another_option"])
def test_an_upgraded_engine_sets_the_result_aside_and_needs_a_new_approval(folder, monkeypatch, chosen):
    study, stored = Study("lead"), Study("lead", STORED)
    if chosen:
        requests.Options.of(study).model_copy(update=chosen).save(study)
    monkeypatch.setattr(engines, "identity", lambda *_: "a later Geant4")
    plan = replan(study)
    (kept,) = study.earlier.iterdir()
    assert "has changed since this study ran" in plan.findings[0] and str(kept) in plan.findings[0]
    assert "differs" not in plan.findings[0]
    for path in (stored.summary, stored.table, stored.record, stored.report):
        assert (kept / path.name).read_bytes() == path.read_bytes()
    assert contents(kept / "plots") == contents(stored.plots)
    assert contents(study.run("nominal")) == contents(stored.run("nominal"))
    described = status.describe(study)
    assert (described["status"], described["approved"], described["report"]) == ("ready", False, None)


def test_an_upgrade_that_reads_a_request_otherwise_names_the_field(folder, monkeypatch):
    study, read_text = Study("drell_yan"), requests.read_text
    monkeypatch.setattr(requests, "read_text", lambda text, more: read_text(text.replace("100", "200"), more))
    plan = replan(study)
    (kept,) = study.earlier.iterdir()
    assert "The spec now differs in events." in plan.findings[0]
    assert (plan.spec["events"], specs.read(kept / "spec.yaml")["events"]) == (200, 100)


def test_an_edit_keeps_the_earlier_result_too(folder):
    study = Study("lead")
    study.spec.write_text(study.spec.read_text().replace("histories: 5000", "histories: 6000"))
    plan = replan(study)
    (kept,) = study.earlier.iterdir()
    assert json.loads((kept / "summary.json").read_text())["points"][0]["histories"] == 5000
    assert not study.report.exists() and not any("since this study ran" in note for note in plan.findings)


@pytest.mark.engine
def test_the_real_engines_give_the_same_results_again(folder):
    for name in DOMAINS:
        shutil.rmtree(Study(name).results / "runs")
    _, rules = folder.snakemake("--forcerun", "read", "--config", "approve=yes")
    assert {"read", "plan", "madgraph", "analyse", "transport", "report"} <= rules
    assert {each["status"] for each in folder.deckwright("list")["studies"]} == {"done"}

    pb = "cross_section_pb", "cross_section_error_pb"
    path = Study("drell_yan").table
    assert_agree(table(path), table(STORED / path), *pb, same=["name", "events", "seed"])
    path = Study("drell_yan").run("nominal") / "histograms.csv"
    assert_agree(bins(path), bins(STORED / path), *pb, same=["histogram", "low", "high"])

    for path in (Study("lead").table, Study("shield").table):
        same = ["name", "histories", "seed", "value_unit"]
        assert_agree(table(path), table(STORED / path), "value", "value_error", same)
    tallies = sorted(STORED.glob("results/*/runs/*/*.out"))
    assert len(tallies) == 5
    for path in tallies:
        stored = tally_rows(path)
        place = stored[0].keys() - {"value", "rel_err", "error"}
        assert sum(row["value"] for row in stored) > 0
        assert_agree(tally_rows(path.relative_to(STORED)), stored, "value", "error", place)
