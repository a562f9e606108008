"""The README and the manual, held to the product: links, commands, requests, specs and the rule graph."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

from deckwright.cli.commands import app
from deckwright.phits import read_deck
from deckwright.resources import ROOT
from deckwright.study.intake import Intake
from deckwright.study.paths import Study
from deckwright.transport.edit import edit

PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands
SAMPLE_DECK = ROOT / "tests/transport/edit/shield.inp"
TOP_PAIRS = """\
processes: ["p p > t t~, t > b mu+ vm, t~ > b~ mu- vm~"]
beams: {energies_gev: [6500, 6500]}
"""
ARROW = r"(\w+) --> (\w+)"


def source(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", source(page), re.S)


def lines(page, language):
    return [line for block in blocks(page, language) for line in block.replace("\\\n", "").splitlines()]


def prose(page):
    return re.sub(r"```.*?```", "", source(page), flags=re.S)


def links(page):
    """The file and the anchor of each link or picture that stays in the project."""
    found = re.findall(r'(?:\]\(|src=")([^)"\s]+)', re.sub(r"`[^`]*`", "", prose(page)))
    targets = (target.partition("#") for target in found if "://" not in target)
    here = ROOT / page
    return [((here.parent / path).resolve() if path else here, anchor) for path, _, anchor in targets]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands(page):
    """Each `deckwright` line with its name and its options, which the real command has parsed."""
    for line in lines(page, "sh"):
        if line.startswith("deckwright "):
            _, name, *words = shlex.split(line, comments=True)
            own = words[: words.index("--")] if "--" in words else words
            yield line, name, COMMANDS[name].make_context(name, own).params


@pytest.mark.parametrize("page", PAGES)
def test_links_and_anchors_resolve(page):
    assert [path for path, _ in links(page) if not path.exists()] == []
    assert [(path, anchor) for path, anchor in links(page) if anchor and anchor not in anchors(path)] == []


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert {ROOT / page for page in PAGES[1:]} <= {path for path, _ in links("README.md")}
    assert set((ROOT / "docs/images").iterdir()) <= {path for page in PAGES for path, _ in links(page)}


def test_every_command_is_listed():
    assert set(re.findall(r"^\| `deckwright (\w+)", source("docs/running.md"), re.M)) == set(COMMANDS)


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if "\ndeckwright " in source(page)])
def test_the_commands_shown_plan_as_the_page_says(plan, page):
    """They are ready, unless their comment says that they ask, or they are shown as a case for a model."""
    shutil.copy(SAMPLE_DECK, Path())
    shown = list(commands(page))
    assert shown
    for line, name, given in shown:
        if name == "edit":
            outcome = edit(read_deck(given["deck"]), given["text"])
            Path(given["out"]).write_bytes(outcome.deck.to_bytes())
            status = "ready" if outcome.status == "done" else outcome.status
        elif name == "answer":
            plan.study = Study(given["name"])
            status = plan.answer(given["text"]).status
        elif name in ("plan", "run") and given["name"] != "NAME":
            file = given["file"] and Path(given["file"])
            intake = Intake(Path(), plan.config)
            plan.study = intake.submit(given["text"], file, given["name"], None, given["engine"])
            status = plan.again().status
        else:
            continue
        expected = (
            ["clarify", "refused"] if given.get("llm") else ["clarify" if "# asks" in line else "ready"]
        )
        assert status in expected, line


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [line for page in PAGES for line in lines(page, "request")]
    + [path.read_text(encoding="utf-8") for path in sorted((ROOT / "config/requests").glob("*.txt"))],
)
def test_the_requests_shown_are_ready(plan, text):
    result = plan(text)
    assert (result.status, result.questions, result.reasons) == ("ready", [], [])


@pytest.mark.slow
@pytest.mark.parametrize("text", lines("docs/extending.md", "text"))
def test_the_observables_shown_as_new_are_not_there_yet(plan, text):
    assert plan(text).status in ("clarify", "refused")


def test_the_files_to_extend_exist():
    named = re.findall(r"`([a-z_]+/[a-z0-9_/]*(?:\.[a-z]+)?)`", prose("docs/extending.md"))
    assert named
    assert [
        name for name in named if not any((top / name).exists() for top in (ROOT, ROOT / "src/deckwright"))
    ] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "rest"),
    [
        ("docs/collider.md", ""),
        ("docs/transport.md", ""),
        ("docs/scans.md", ""),
        ("docs/analysis.md", TOP_PAIRS),
    ],
)
def test_the_spec_shown_is_ready(plan, page, rest):
    result = plan(rest + blocks(page, "yaml")[0], ".yaml")
    assert (result.status, result.questions, result.reasons) == ("ready", [], [])


def implied(arrows):
    """Every pair of rules of which the first comes before the second."""
    while more := {(a, d) for a, b in arrows for c, d in arrows if b == c} - arrows:
        arrows = arrows | more
    return arrows


@pytest.mark.slow
def test_the_rule_graph_is_snakemakes(offline):
    (drawn,) = blocks("docs/architecture.md", "mermaid")
    offline.deckwright("plan", "Top pairs at 13 TeV, 100 events, with Delphes. Plot MET.", "--yes")
    offline.deckwright("plan", "1 MeV photons on 1 cm of lead. Transmission.", "--yes", "--compose")
    made = offline.call("snakemake", "--rulegraph", "mermaid-js").stdout
    names = dict(re.findall(r"(id\d+)\[(\w+)\]", made))
    real = {(names[a], names[b]) for a, b in re.findall(ARROW, made) if names[b] != "all"}
    assert implied(set(re.findall(ARROW, drawn))) == implied(real)
    rules = offline.call("snakemake", "--list-rules").stdout
    stages = set(re.findall(r"^(?!all\b|bench)[a-z]+", rules, re.M))
    assert set(re.findall(r"^ +(\w+)", drawn, re.M) + re.findall(r"> (\w+)", drawn)) == stages
