import matplotlib
import pytest
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from deckwright.errors import UsageError
from deckwright.phits import check, parse_deck
from deckwright.resources import render

PAGES = [
    "Weight windows split slow neutrons.",
    "A hemisphere is cut from a sphere by a plane.",
    "Contents: hemisphere . . . . . . . . 2",
    "Plots are drawn afterwards.",
]


def write_pdf(path, pages):
    with matplotlib.rc_context({"pdf.fonttype": 42}), PdfPages(path) as document:
        for text in pages:
            (figure := Figure()).text(0.1, 0.5, text)
            document.savefig(figure)
    return path


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    return write_pdf(tmp_path_factory.mktemp("manual") / "my manual.pdf", PAGES)


@pytest.mark.slow
@pytest.mark.parametrize("catalog", [False, True])
def test_the_manual_gives_the_passages_that_bear_on_the_request(scripted, manual, catalog):
    scripted(scripted.deck, manual=manual, catalog=catalog, loop=False)
    prompt = scripted.prompt(0)
    assert f"(Manual, PDF page 2) {PAGES[1]}" in prompt
    assert not any(page in prompt for page in (PAGES[0], "Contents", PAGES[3]))
    assert ("Energy deposit: [T-Deposit] with output = dose" in prompt) == catalog


def test_the_catalog_gives_what_the_request_needs(scripted):
    scripted(
        scripted.deck,
        request="Co-60 photons on a lead torus. Photon fluence spectrum per lethargy.",
        loop=False,
    )
    for part in ("e-type = 8", "Pb 1, density -11.35", "[T-Track] with unit = 3", "N tz x y z A B C"):
        assert part in scripted.prompt(0)


def test_prompts_leave_room_for_the_reply_in_a_small_context(scripted, manual):
    first, patch = scripted.with_(("e0 = 60", "e0 = 6")), scripted.patch(("e0", "e0 = 60"))
    assert scripted(first, patch, manual=manual, settings={"context_tokens": 2048}).status == "converged"
    for at, call in enumerate(scripted.model.calls):
        assert len(scripted.prompt(at)) / 2.5 + call["max_tokens"] < 2150


def test_the_example_in_the_prompt_is_a_sound_deck():
    text = render("prompts/phits.system.txt.j2", catalog=True)
    deck = parse_deck(text[text.index("[Parameters]\n") : text.index("[End]")])
    assert deck.tallies
    assert [str(finding) for finding in check(deck) if finding.severity != "note"] == []


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda path: None, "There is no manual"),
        (lambda path: path.write_text("words"), "cannot be read as a PDF"),
        (lambda path: write_pdf(path, [""]), "holds no text"),
    ],
)
def test_a_manual_that_cannot_be_used_is_named(scripted, tmp_path, make, said):
    make(tmp_path / "manual.pdf")
    with pytest.raises(UsageError, match=said):
        scripted(scripted.deck, manual=tmp_path / "manual.pdf")
