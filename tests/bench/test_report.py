import json
from pathlib import Path

import pytest

from deckwright.bench import report, tasks
from deckwright.bench.report import causes, rows, tables
from deckwright.bench.results import Result, Spent
from deckwright.bench.scoring import Score, TallyScore
from deckwright.study.config import Config

DECK = tasks.load(Path(__file__).parent / "tasks")[-1].reference
RENUMBERED = DECK.replace("mat[1]", "mat[7]").replace("1 1 -1.0 -1", "1 7 -1.0 -1")
MATCHING = dict.fromkeys(("quantity", "unit", "particle", "bins"), True)


def score(pf, ex=1, track="reproduce", **matches):
    cms = getattr(Config().score, track).of(ex, pf)
    tally = TallyScore("deposit.out", "deposit.out", 1, pf, matches=MATCHING | matches)
    return Score(track, ex, pf, cms, cms >= 0.95, pf == 1, [] if ex else ["It stopped."], [tally])


def result(scored, task="a", **fields):
    given = {"track": "reproduce", "method": "loop", "model": "m", "repeat": 1, "status": "answered"}
    given |= {"prompt": "Protons on water.", "reference_deck": DECK, "deck": DECK}
    return Result(**given | fields, task=task, score=scored, solved=bool(scored and scored.solved))


def row(*results):
    (only,) = rows.of(list(results), Config())
    return only


@pytest.mark.parametrize(
    ("share", "count", "interval"),
    [
        (0.5, 100, (0.4038, 0.5962)),
        (0, 10, (0, 0.2775)),
        (1, 10, (0.7225, 1)),
        (81 / 263, 263, (0.2553, 0.3662)),
    ],
)
def test_the_interval_has_wilsons_values(share, count, interval):
    assert rows.wilson(share, count) == pytest.approx(interval, abs=1e-4)


def test_repeats_do_not_narrow_the_interval():
    once = [result(score(1), "a"), result(score(0), "b")]
    again = [each.model_copy(update={"repeat": 2}) for each in once]
    assert row(*once, *again).interval == row(*once).interval == rows.wilson(0.5, 2)


def test_an_unreachable_server_counts_in_no_rate():
    lost = result(None, "c", status="unreachable", deck=None, spent=Spent(seconds=500))
    found = row(
        result(score(1), spent=Spent(seconds=2)), result(score(0.5), "b", spent=Spent(seconds=4)), lost
    )
    assert (found.success, found.cms, found.unreachable, found.spent["seconds"]) == (0.5, 0.875, 1, 3)
    assert (row(lost).success, row(lost).interval) == (None, None)


@pytest.mark.parametrize(
    ("failed", "cause"),
    [
        (result(score(0, ex=0), deck=None, status="asked"), "asked"),
        (result(score(0, ex=0), deck=None, status="no_deck"), "no deck"),
        (result(score(0, ex=0)), "execution"),
        (result(score(0.2, unit=False), deck=RENUMBERED), "tally settings"),
        (result(score(0.2), deck=RENUMBERED.replace("e0 = 60", "e0 = 6")), "source"),
        (result(score(0.2), deck=DECK.replace("dir = 1", "dir = -1")), "source"),
        (result(score(0.2), deck=RENUMBERED.replace("H 2 O 1", "C 1")), "material"),
        (result(score(0.2), deck=DECK.replace("-1.0", "-2.0")), "material"),
        (result(score(0.2), deck=DECK.replace("H 2 O 1", "H 1 O 2")), "material"),
        (result(score(0.2), deck=RENUMBERED.replace("0 5", "0 1")), "geometry"),
        (result(score(0.2), deck=DECK.replace("maxbch = 4", "maxbch = 1")), "other"),
    ],
)
def test_a_failure_is_put_down_to_what_differs(failed, cause):
    assert causes.of(failed, Config()).cause == cause


def test_the_loops_regressions_are_counted():
    changes = [(1, 0.5), (0.5, 0.2), (0.5, 1), (1, 0.999)]
    found = row(
        *(result(score(last), str(at), first_score=score(first)) for at, (first, last) in enumerate(changes))
    )
    assert found.loop == {"worse": 2, "broken": 1, "better": 1, "mended": 1, "same": 1}


def test_moving_the_weights_can_change_the_ranking():
    # With EX at 0.4, 0.5 and 0.6, PF must reach 0.917, 0.9 and 0.875.
    near = [result(score(pf), str(pf)) for pf in (0.88, 0.89, 0.91)]
    steady = [result(score(pf), str(pf), method="alone") for pf in (1, 0.1, 0.2)]
    found = tables.of(rows.of(near + steady, Config()))["weights"].lines
    assert [line[2:] for line in found] == [["33%", "33%", "33%", "yes"], ["0%", "33%", "100%", "yes"]]
    assert tables.of(rows.of(near, Config()))["weights"].lines[0][-1] == "no"


def test_the_page_the_summary_and_the_export(tmp_path):
    markup = "<script>alert(1)</script>"
    results = [
        result(score(1)),
        result(score(0, ex=0), "b", deck=None, status="asked", details=[markup]),
        result(None, "c", track="requests", method="typed", deck=None, verdict="wrong"),
        result(None, "d", method="alone", status="unreachable", deck=None),
    ]
    report.write(results, tmp_path, Config())
    page = (tmp_path / "report.html").read_text()
    assert markup not in page and "&lt;script&gt;" in page
    assert page.count("<img") == 3 and "<td>1 of 2</td>" in page
    summary = json.loads((tmp_path / "summary.json").read_text())["rows"]
    assert [(each["method"], each["solved"], each["answers"]) for each in summary] == [
        ("alone", 0, 0),
        ("loop", 1, 2),
        ("typed", 0, 1),
    ]
    assert (summary[1]["causes"], summary[2]["verdicts"]) == ({"asked": 1}, {"wrong": 1})
    (line,) = map(json.loads, (tmp_path / "export.jsonl").read_text().splitlines())
    assert (line["prompt"], line["deck"], line["score"]["cms"]) == ("Protons on water.", DECK, 1)
    assert "reference_deck" not in line
