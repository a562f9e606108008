import pytest

from deckwright.errors import DeckwrightError
from deckwright.study import approval, job, specs, watch

TOPS = "top pairs at 13 TeV, 1000 events"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_new_text_keeps_the_seed(plan):
    first, second = plan(TOPS).spec, plan("top pairs at 14 TeV").spec
    assert (second["seed"], second["beams"]["energies_gev"]) == (first["seed"], [7000, 7000])


def test_an_edited_spec_holds_and_is_left_as_it_is(plan):
    plan(TOPS)
    edit(plan.study.spec, "events: 1000", "events: 77  # mine")
    edit(plan.study.spec, "pythia: false", "pythia: true")
    result = plan(f"Please, {TOPS}")
    assert (result.status, result.origins["pythia"]) == ("ready", "user")
    assert "set nevents 77" in plan.deck()
    assert "# mine" in plan.study.spec.read_text()


@pytest.mark.parametrize(("choice", "events"), [(specs.KEEP, 77), (specs.REGENERATE, 2000)])
def test_when_request_and_spec_both_change_the_user_chooses(plan, choice, events):
    plan(TOPS)
    edit(plan.study.spec, "events: 1000", "events: 77")
    for result in (plan(TOPS.replace("1000", "2000")), plan.again()):
        assert (result.status, result.questions[0].choices) == ("clarify", [specs.KEEP, specs.REGENERATE])
    specs.settle_conflict(plan.study, choice)
    assert (plan.again().status, plan.again().spec["events"]) == ("ready", events)
    assert any("events: 77" in path.read_text() for path in plan.study.results.glob("spec*.yaml"))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("events:", "evnts:", "Did you mean 'events'"),
        ("format: 1", "format: 2", "Upgrade"),
        ("seed:", "seed: [", "YAML"),
    ],
)
def test_a_broken_spec_is_refused_and_kept(plan, old, new, words):
    plan(TOPS)
    edit(plan.study.spec, old, new)
    assert words in plan.again().reasons[0].text
    assert new in plan.study.spec.read_text()


def test_a_spec_is_a_request_too(plan):
    decks = plan("semileptonic top pairs at 13 TeV, lepton pT > 20 GeV, Delphes, default plots").decks
    assert plan(plan.study.spec.read_text(), ".yaml").decks == decks


def test_a_changed_deck_is_refused_until_it_is_deleted(plan):
    approval.approve(plan.study, plan(TOPS))
    edit(deck := plan.study.decks / "nominal/madgraph.mg5", "nevents 1000", "nevents 5")
    with (
        pytest.raises(DeckwrightError, match="was changed"),
        job.stage(plan.study, "nominal", "madgraph", "", plan.config),
    ):
        pass
    assert plan(TOPS.replace("13", "14")).reasons[0].code == "deck_changed"
    assert "nevents 5\n" in deck.read_text()
    deck.unlink()
    assert approval.is_approved(plan.study, plan(TOPS))


def test_no_stage_starts_without_approval(plan):
    approval.approve(plan.study, plan(TOPS))
    plan(TOPS.replace("13", "14"))
    with (
        pytest.raises(DeckwrightError, match="not an approved"),
        job.stage(plan.study, "nominal", "madgraph", "", plan.config),
    ):
        pass


def test_an_edit_is_noticed_until_it_is_planned(plan):
    plan(TOPS)
    assert not watch.has_changed(plan.study)
    edit(plan.study.spec, "events: 1000", "events: 77")
    assert watch.has_changed(plan.study)
    plan.again()
    assert not watch.has_changed(plan.study)


def test_a_request_past_the_limit_is_refused(plan):
    assert plan("top pairs " * 3000).reasons[0].code == "limit"


def test_a_cache_that_engines_cannot_work_in_is_named_beforehand(plan, monkeypatch):
    monkeypatch.setenv("DECKWRIGHT_HOME", "/my files/engines")
    assert "Set DECKWRIGHT_HOME" in plan(TOPS).reasons[0].text
