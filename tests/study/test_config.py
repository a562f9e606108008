import json
from pathlib import Path

import pytest
import yaml

from deckwright import phits
from deckwright.errors import UsageError
from deckwright.llm.profiles import Profile
from deckwright.resources import ROOT
from deckwright.study import config, files


def load(folder, text, **overrides):
    (folder / "config").mkdir()
    (folder / "config/config.yaml").write_text(text)
    return config.load(folder, overrides)


def test_the_shipped_file_lists_every_setting_with_its_default():
    shipped = yaml.safe_load((ROOT / "config/config.yaml").read_text())
    assert shipped["llm_profiles"]["small"].keys() == Profile.model_fields.keys()
    profiles = {name: Profile(**given).model_dump() for name, given in shipped["llm_profiles"].items()}
    assert shipped | {"llm_profiles": profiles} == config.Config().model_dump()
    of_decks = config.Limits().model_dump(exclude={"request_bytes", "events", "histories", "points"})
    assert phits.Limits(**of_decks) == phits.Limits()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("limts: {events: 5}", "Did you mean 'limits'"),
        ("limits: {event: 5}", "limits: unknown key 'event'. Did you mean 'events'"),
        ("limits: {events: many}", "limits.events"),
        ("approve: true\napprove: false", "line 2 repeats the key 'approve'"),
        ("- a list", "key: value"),
        ("limits:\n\tevents: 5", "not valid YAML"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, words):
    with pytest.raises(UsageError, match=words):
        load(tmp_path, text)


def test_the_command_line_adds_to_the_file(tmp_path):
    found = load(
        tmp_path, "\ufefflimits: {events: 5}\r\nengines: {delphes: own}\r\n", limits={"request_bytes": 9}
    )
    assert (found.limits.events, found.limits.request_bytes) == (5, 9)
    assert found.environment("delphes").prefix == Path(tmp_path, "own")


def test_settings_have_one_digest_whether_read_or_handed_on(tmp_path):
    read = config.load(tmp_path)
    handed = config.load(tmp_path, json.loads(read.model_dump_json()))
    assert files.digest(read.model_dump()) == files.digest(handed.model_dump())


def test_non_breaking_spaces_are_spaces(tmp_path):
    assert load(tmp_path, "limits:\n\xa0\xa0points:\xa020\n").limits.points == 20
