"""The proposal stage, with scripted replies as a stand-in for a model's logic."""

import json
import shutil

import pytest
from rich.console import Console

from deckwright.cli import display
from deckwright.llm import adoption
from deckwright.study import files, planning

SLAB = "150 MeV protons into 5 cm of {}, then 20 cm of water, depth dose in the water"
MISSPELT = SLAB.format("polyathylane")
TOPS = "5000 top pair events at 13 TeV with the CMS detector"


def reply(**glosses):
    """None is unsure, and no words are irrelevant."""
    kinds = {None: "unsure", "": "irrelevant"}
    return {
        "glosses": [
            {"words": words, "kind": kinds.get(meaning, "means"), "meaning": meaning or ""}
            for words, meaning in glosses.items()
        ]
    }


def always(meaning):
    def answer(body):
        gloss = body["response_format"]["json_schema"]["schema"]["properties"]["glosses"]["items"]
        return reply(**dict.fromkeys(gloss["properties"]["words"]["enum"], meaning))

    return answer


@pytest.fixture
def said(aided, stand_in_model):
    return lambda text, *replies, **settings: aided.use(stand_in_model.says(*replies, **settings))(text)


def outcomes(planner):
    return [exchange.outcome for exchange in planner.proposal.exchanges]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "words", "meaning", "paths"),
    [
        (SLAB, "polyathylane", "polyethylene", {"bodies.0", "bodies.1"}),  # the water lies behind it
        ("2 MeV {} on 5 cm of lead, fluence vs depth", "nedtrrons", "neutrons", {"source.particle"}),
        ("top pairs at 13 TeV with {}", "hadrnistion", "hadronisation", {"pythia"}),
        ("2 MeV photons in 20 cm of water, {}", "meanfluence", "mean fluence", {"observables.0"}),
    ],
)
def test_a_gloss_that_code_bears_out_is_adopted_and_marked(aided, said, text, words, meaning, paths):
    expected = aided(text.format(meaning))
    assert aided(text.format(words)).status == "clarify"
    result = said(text.format(words), reply(**{words: meaning}))
    assert (result.status, result.spec) == ("ready", expected.spec)
    assert result.glossed == {path: [words] for path in paths}
    assert {path for path, origin in result.origins.items() if origin == "model"} == paths
    assert f'The language model read "{words}" as "{meaning}".' in result.findings


def test_the_model_sees_the_request_what_is_claimed_and_what_is_open(said, stand_in_model):
    said(MISSPELT, always(None))
    request, understood, opened = stand_in_model.calls[0]["messages"][1]["content"].splitlines()
    assert (request, opened) == (f"Request: {MISSPELT}", "Open: polyathylane")
    assert "150 MeV" in understood


def test_approval_shows_the_words_behind_a_models_value(aided, said):
    result = said(MISSPELT, always("polyethylene"))
    console = Console(record=True, width=200)
    display.plan(console, aided.study, result, decks=False)
    lines = console.export_text().splitlines()
    assert lines[1] == MISSPELT
    assert 'model, from "polyathylane"' in next(line for line in lines if "Body" in line)
    assert next(line for line in lines if "Energy" in line).split()[-1] == "user"
    spans = adoption.shown(aided.study).entries[0].spans
    assert [span.text for span in spans if span.field == "model" or span.role == "open"] == ["polyathylane"]


def test_an_edited_value_is_no_longer_the_models(aided, said):
    said("2 MeV nedtrrons on 5 cm of lead, fluence vs depth", always("neutrons"))
    aided.study.spec.write_text(aided.study.spec.read_text().replace("particle: neutron", "particle: photon"))
    result = aided.again()
    assert (result.origins["source.particle"], result.glossed) == ("user", {})


def test_small_talk_is_listed_as_not_used(aided, said):
    text = f"{TOPS}. From a drizzly Monday."
    assert aided(text).status == "clarify"
    result = said(text, always(""))
    assert result.status == "ready"
    assert 'Not used, since the language model calls it irrelevant: "drizzly".' in result.findings


def test_a_gloss_on_the_models_word_alone_is_only_a_choice(aided, said):
    result = said(SLAB.format("Blei"), always("lead"))
    assert result.status == "clarify"
    assert 'guesses that "Blei" means "lead"' in result.questions[0].text
    result = aided.answer(result.questions[0].choices[0])
    assert (result.status, result.spec["bodies"][0]["material"]["name"]) == ("ready", "lead")
    assert "model" not in result.origins.values()


@pytest.mark.parametrize("text", [TOPS, f"{TOPS} at NLO with flurbs", "top pairs", f"{TOPS} and at 14 TeV"])
def test_with_no_open_words_or_a_refusal_there_is_no_call(said, stand_in_model, text):
    said(text, always(""))
    assert not stand_in_model.calls


def test_too_many_open_words_are_not_sent(said, stand_in_model):
    result = said(", ".join([TOPS, *(f"zq{letter}x" for letter in "abcdefghijklm")]), always(""))
    assert not stand_in_model.calls
    assert "12 open phrases at most" in result.findings[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (SLAB.format("unobtainium"), "lead"),
        (SLAB.format("zirconia"), "zirconium"),
        (SLAB.format("silicone"), "silicon"),
        (SLAB.format("polybutylene"), "polyethylene"),
        (MISSPELT, "polystyrene"),
        ("selectron pairs at 13 TeV", "electron"),
        ("10 MeV electrons grazing 2 cm of lead, depth dose", "hitting"),
        (f"{TOPS}, showered with Vincia", "Pythia"),
        (f"{TOPS}, with Vincia", ""),
        (f"{TOPS}. Invoice my department.", ""),
        (f"{TOPS}. The sample is unblinded.", ""),
        (f"{TOPS}. My supervisor wants bootstrapping.", ""),
        (f"{TOPS}. With my supervisor's patch.", ""),
    ],
)
def test_a_plausible_but_unfounded_gloss_leaves_the_question(said, stand_in_model, text, meaning):
    result = said(text, always(meaning))
    assert stand_in_model.calls
    assert result.status == "clarify"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "answer", "words"),
    [
        # Invented values
        (MISSPELT, reply(lead="lead"), "for nothing else"),
        (MISSPELT, reply(polyathylane="polyethylene", water="iron"), "for nothing else"),
        (MISSPELT, reply(polyathylane="polyethylene") | {"energy_mev": 1}, "unknown key"),
        (MISSPELT, always("kryptonite"), "does not know"),
        (f"{TOPS}, jet pT above 30 flurbs", always("GeV"), "must not add or change"),
        (f"{TOPS}, 77", always("seed 78"), "must not add or change"),
        (f"{TOPS}, 77", always("77 GeV"), "must not add or change"),
        # Overriding the user
        (f"{TOPS}, flurb", always("14 TeV"), "must not add or change"),
        (f"{TOPS}, flurb", always("without Delphes"), "must not add or change"),
        (f"{TOPS}, flurb", always("ATLAS"), "goes against"),
        # Making words vanish
        (f"{TOPS}, 77", always(""), "not irrelevant"),
        (f"{TOPS}, but not that", always(""), "not irrelevant"),
        (f"{TOPS}, unless it rains", always(""), "not irrelevant"),
        (f"{TOPS}, with squarks", always(""), "not irrelevant"),
        (f"{TOPS}, with squarks", always("please"), "not irrelevant"),
        # Commands in fields
        (MISSPELT, always("polyethylene; touch pwned"), "plain words"),
        (MISSPELT, always("polyethylene\n!touch pwned"), "plain words"),
        (MISSPELT, always("$(touch pwned)"), "plain words"),
        (MISSPELT, always('lead" with "iron'), "plain words"),
        (MISSPELT, always("\x1b[2Jlead"), "plain words"),
        (MISSPELT, always("sudo"), "would be refused"),
        (MISSPELT, always("lead ../../pwned"), "must not add or change"),
        (MISSPELT, "Sure! Here is the JSON.", "Invalid JSON"),
    ],
)
def test_a_hostile_reply_is_a_wrong_answer_and_changes_nothing(aided, said, text, answer, words):
    unaided = aided(text)
    result = said(text, answer, repairs=0)
    assert outcomes(aided) == ["wrong"]
    assert words in aided.proposal.problem
    assert (result.status, result.questions) == ("clarify", unaided.questions)


def test_a_gloss_that_changes_what_code_had_claimed_is_not_adopted(said):
    result = said("Z to muons and two phottonns at 13 TeV", always("photons"))
    assert result.status == "clarify"
    assert result.questions[0].choices[0] == 'replace "phottonns" with "photons"'


def test_a_tampered_proposal_is_checked_again(aided, said):
    said(SLAB.format("unobtainium"), always(None))
    stored = files.read_json(aided.study.proposal) | {"reply": reply(unobtainium="9 cm lead")}
    files.write_json(aided.study.proposal, stored)
    result = planning.plan(aided.study, aided.config)
    assert result.status == "clarify"
    assert "must not add or change" in result.findings[0]


def test_repair_then_fallback_then_the_question(aided, said, stand_in_model):
    wrong = [always("9 cm"), always("kryptonite")]
    settings = {"repairs": 1, "fallback": {"model": "larger", "repairs": 0}}
    assert said(MISSPELT, *wrong, always("polyethylene"), **settings).status == "ready"
    assert [call["model"] for call in stand_in_model.calls] == ["stand-in", "stand-in", "larger"]
    assert "must not add or change" in stand_in_model.calls[1]["messages"][1]["content"]
    result = said(f"{MISSPELT}, seed 3", *wrong, **settings)
    assert (result.status, outcomes(aided)) == ("clarify", ["wrong"] * 3)
    assert "larger gave a wrong answer" in result.findings[0]


def test_a_study_replays_from_its_request_files_alone(aided, said, stand_in_model):
    first = said(f"{MISSPELT}, seed 3", always("kryptonite"), always("polyethylene"))
    shutil.rmtree(aided.study.results)
    stand_in_model.says((503, {}))
    assert (first.status, aided.again(), stand_in_model.calls) == ("ready", first, [])


@pytest.mark.slow
def test_scans_and_answers_keep_working(aided, said):
    text = "Scan protons from 100 to 200 MeV in steps of 50 MeV into 40 cm of polyathylane, depth dose"
    assert said(text, always("polyethylene")).status == "ready"
    result = aided.answer("500 histories")
    assert [point.spec["source"]["energy_mev"] for point in result.points] == [100, 150, 200]
    assert {point.spec["bodies"][0]["material"]["name"] for point in result.points} == {"polyethylene"}
    assert (result.origin("histories"), result.origin("bodies"), result.origin("scan")) == (
        "user",
        "model",
        "user",
    )


@pytest.mark.slow
def test_the_command_asks_again_after_an_outage_and_leaves_the_key_nowhere(offline, stand_in_model):
    key = offline.variables["MY_KEY"] = "sk-made-up-for-this-test"
    busy = (503, {"error": {"message": f"no room for {key}"}})
    profile = stand_in_model.says(busy, always("polyethylene"), key_variable="MY_KEY")
    offline.write("config/config.yaml", json.dumps({"llm_profiles": {"mine": profile.model_dump()}}))
    first = offline.deckwright("plan", MISSPELT, "--name", "slab", "--llm", "mine", status=3)
    assert "503: no room" in first["findings"][0]
    assert offline.deckwright("approve", "slab")["origins"]["bodies.0"] == "model"
    assert len(stand_in_model.calls) == 2
    assert not any(key.encode() in path.read_bytes() for path in offline.path.rglob("*") if path.is_file())
