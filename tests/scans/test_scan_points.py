"""The points of a scan: their names, seeds and specs, and what editing spec.yaml does to them."""

import csv
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from deckwright.collider.analysis.tables import CutRow, Tables
from deckwright.report import page, scans
from deckwright.request.common import NAME
from deckwright.study import approval, files, summary
from deckwright.study.plan import Plan
from deckwright.study.scan import point_name
from deckwright.transport import verify
from deckwright.transport.results.figures import Figure

TOPS = "processes: [p p > t t~]\nbeams: {energies_gev: [6500, 6500]}\nscan: "
VALUES = st.one_of(st.floats(-1e12, 1e12).map(lambda value: float(f"{value:.12g}") + 0), st.text(max_size=90))


def edit(plan, change):
    spec = yaml.safe_load(plan.study.spec.read_text())
    change(spec)
    plan.study.spec.write_text(yaml.safe_dump(spec))
    return plan.again()


def made_of(result):
    return {point.name: (point.files, point.stages) for point in result.points}


@given(st.lists(VALUES, min_size=2, max_size=2, unique=True))
def test_names_are_safe_and_distinct_whatever_the_values(values):
    names = [point_name({"a" * 40: value, "b": value}) for value in values]
    assert all(re.fullmatch(NAME, name) for name in names)
    assert names[0].lower() != names[1].lower()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "Scan p p > e+ e- at 1 and 3 TeV and mll > 100 and 300 GeV. Plot mll.",
            "Scan p p > e+ e- with mll > 500, 300 and 100 GeV at 13, 3 and 1 TeV. Plot mll.",
        ),
        (
            "Compare 5 cm of lead and iron for 1 to 2 MeV photons in 1 MeV steps. Dose against depth.",
            "Compare 5 cm of water, iron and lead for 0.5 to 2 MeV photons, 4 points. Dose against depth.",
        ),
    ],
)
def test_adding_and_reordering_points_changes_no_other(plan, before, after):
    old, new = made_of(plan(before)), made_of(result := plan(after))
    assert len(old) == 4 < len(new)
    assert {name: new[name] for name in old} == old
    assert len({point.spec["seed"] for point in result.points}) == len(new)


def test_the_seeds_follow_the_studys(plan):
    one, other = (
        [p.spec["seed"] for p in plan(f"Top pairs at 7, 8 and 9 TeV, seed {n}").points] for n in (1, 2)
    )
    assert not set(one) & set(other)


def test_a_value_added_to_the_spec_sets_all_the_fields_of_its_axis(plan):
    old = made_of(plan("100 MeV protons in a water cube of 10 to 20 cm in steps of 10 cm. Depth dose."))
    result = edit(plan, lambda spec: spec["scan"]["axes"][0]["values"].append(35))
    body = result.point("size_cm_35").spec["bodies"][0]
    assert (body["width_cm"], body["height_cm"], body["length_cm"]) == (35, 35, 35)
    assert {name: made_of(result)[name] for name in old} == old


def test_the_written_spec_alone_gives_the_same_points(plan):
    old = made_of(plan("p p > e+ e- at 13 TeV, scan mll > 100, 200 and 900 GeV. Plot mll."))
    assert made_of(plan(plan.study.spec.read_text(), ".yaml")) == old


def test_an_edit_that_every_point_would_override_is_refused(plan):
    plan("p p > e+ e- at 13 TeV, scan mll > 100, 200 and 900 GeV. Plot mll.")
    result = edit(plan, lambda spec: spec["analysis"]["histograms"][0].update(high=1234))
    assert "Delete that entry of scan.follows" in result.reasons[0].text


def test_a_point_added_by_hand_does_not_inherit_another_point_s_thickness(plan):
    plan("Compare 10 g/cm2 of lead and iron for 1 MeV photons. Transmission.")
    result = edit(plan, lambda spec: spec["scan"]["axes"][0]["values"].append("water"))
    assert "What is it at material_water?" in result.questions[0].text


def test_a_spec_scans_any_number(plan):
    result = plan(
        TOPS + "[{field: parameters.MT, values: [1.7e2, {start: 170, stop: 172, step: 2}]}]", ".yaml"
    )
    assert [point.spec["parameters"] for point in result.points] == [{"MT": 170}, {"MT": 172}]


def test_a_quoted_number_is_scaled_like_any_other_and_the_unit_follows_the_name(plan):
    fields = "[beams.energies_gev.0, beams.energies_gev.1]"
    result = plan(TOPS + f"[{{name: sqrt_s_tev, field: {fields}, factor: 500, values: ['7', 8]}}]", ".yaml")
    assert [point.spec["beams"]["energies_gev"] for point in result.points] == [[3500, 3500], [4000, 4000]]
    assert result.scan.written(result.points[0].values) == "7 TeV"


@pytest.mark.parametrize(
    ("scan", "words"),
    [
        ("[{field: beam.energies_gev.0, values: [1, 2]}]", "Did you mean 'beams'"),
        ("[{field: cuts.0.min, values: [1, 2]}]", "the spec has no cuts.0"),
        ("[{field: scale.factr, values: [1, 2]}]", "Did you mean 'factor'"),
        ("[{field: scale.factor, values: [1, -2]}]", "At scale factor -2: "),
        ("[{field: output, values: [a, b]}]", "output cannot be scanned"),
        ("[{field: events, values: [1, 2]}, {field: events, name: n, values: 3}]", "two axes have the field"),
        ("[{field: events, values: [no]}]", "Put a name in quotes"),
        ("[{field: events, values: {start: 1, stop: 4, step: 2}}]", "do not reach 4"),
        ("[{field: events, values: {start: 1, stop: 4}}]", "either a step or a count"),
        ("[{field: events, values: {start: 1, stop: 1.0e+18, step: 1}}]", "more than 10^15 points"),
        ("[{field: beams.energies_gev.0, unit: TeV, values: [1, 2]}]", "not in TeV"),
        ("[{field: parameters.MT, name: mass_tev, values: [1, 2]}]", "not in TeV"),
        ("[{field: beams.energies_gev.0, factor: 0.5, values: [900, 1000]}]", "give a name"),
        ("[{field: parameters.MT, name: m, factor: 0, values: [1, 2]}]", "must not be 0"),
        ("[{field: parameters.WT, name: w, factor: 2, values: [1, auto]}]", "only to numbers"),
    ],
)
def test_a_bad_scan_in_a_spec_is_refused_with_its_cause(plan, scan, words):
    result = plan(TOPS + scan, ".yaml")
    assert result.status == "refused"
    assert words in result.reasons[0].text
    assert not result.spec or scans.rows(result)[0][0].label == "Scan"


def test_the_plan_shows_size_and_cost_and_each_note_once(plan):
    result = plan("Bragg curves in a 30 cm water cube for 50 to 150 MeV protons in steps of 50 MeV")
    rows = {row.label: (row.text, origin) for row, origin in scans.rows(result)}
    assert rows["Size"][0] == "3 points, 30,000 histories in all"
    assert re.fullmatch(r"roughly [\d.]+ (s|min) of CPU and [\d.]+ [kM]B of disk", rows["Estimate"][0])
    assert rows["Energy"] == ("50 MeV", "first point")
    assert result.findings == plan("Bragg curve in a 30 cm water cube for 50 MeV protons").findings != []


def pretend(plan, point, results, **more):
    """Made-up receipts, which stand in for a run."""
    for stage, digest in point.stages.items():
        receipt = {"digest": digest, "results": results, "checks": [], "outcome": "", "seconds": 1}
        files.write_json(plan.study.receipt(point.name, stage), receipt | more)


def summarised(plan):
    summary._write(plan.study, Plan.of(plan.study), [])
    return list(csv.DictReader(plan.study.table.read_text().splitlines()))


def test_a_column_has_one_meaning_though_a_tally_has_more_bins_at_some_points(plan):
    result = plan("1 MeV photons on 2 to 20 cm of lead in steps of 9 cm. Transmission.")
    for point, bins in zip(result.points, (2, 11, 0), strict=True):
        found = [Figure("value", f"Dose: bin {at}", at, 0, "Gy", "dose.out") for at in range(bins)]
        found.append(Figure("value", "Current", 100 + bins, 1, "1/source", "current.out"))
        pretend(plan, point, verify._columns(found) | {"figures": [each._asdict() for each in found]})
    rows = summarised(plan)
    assert [(row["value"], row["value_unit"]) for row in rows] == [
        (n, "1/source") for n in ("102", "111", "100")
    ]
    assert [row["value_12"] for row in rows] == ["", "10", ""]
    assert files.read_json(plan.study.summary)["figures"][0]["label"] == "Current"
    assert [line[1] for line in scans.table(plan.study, result).rows] == [
        f"{n}.0 ± 1.0" for n in (102, 111, 100)
    ]


def test_the_cross_section_after_cuts_has_the_error_of_the_total_too(plan):
    result = plan("Top pairs at 7, 8 and 9 TeV. Plot the top pT.")
    for point, (efficiency, error) in zip(result.points, [(1, 0), (0.5, 2), (0, 0)], strict=True):
        flow = [CutRow("", 9, efficiency, 100 * efficiency, error, None)] * 2
        total = {"cross_section_pb": 100, "cross_section_error_pb": 3}
        pretend(plan, point, total, tables=Tables(flow, []).to_json())
    assert [float(row["selected_pb_error"]) for row in summarised(plan)] == [3, 2.5, 0]


@pytest.mark.slow
def test_the_report_of_500_points_stays_small(plan):
    result = plan(
        "Scan p p > t t~ from 1 to 50 TeV, 25 log points, top mass from 160 to 179 GeV, 20 points, 100 events"
    )
    approval.approve(plan.study, result)
    for point in result.points:
        made = {
            "cross_section_pb": point.values["sqrt_s_gev"] ** 2 / point.values["MT"] ** 3,
            "cross_section_error_pb": 0.01,
        }
        pretend(plan, point, made)
    summary.summarise(plan.study, plan.config)
    page.write(plan.study)
    text = plan.study.report.read_text()
    assert (text.count("<td>done</td>"), text.count("<img"), text.count("<details")) == (
        500,
        2,
        len(result.points[0].files),
    )
    assert len(text) < 1_000_000
    assert len(plan.study.table.read_text().splitlines()) == 501
