import re

import pytest

from deckwright.resources import ROOT


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)


REQUESTS = [line for block in blocks("docs/requests.md", "request") for line in block.splitlines()]
EXAMPLES = [path.read_text(encoding="utf-8") for path in sorted((ROOT / "config/requests").glob("*.txt"))]


@pytest.mark.slow
@pytest.mark.parametrize("text", REQUESTS + EXAMPLES)
def test_the_requests_shown_are_ready(plan, text):
    result = plan(text)
    assert (result.status, result.questions, result.reasons) == ("ready", [], [])


@pytest.mark.slow
@pytest.mark.parametrize("page", ["docs/collider.md", "docs/scans.md"])
def test_the_spec_shown_is_ready(plan, page):
    assert plan(blocks(page, "yaml")[0], ".yaml").status == "ready"
