import re
from dataclasses import asdict

import pytest
from pydantic import TypeAdapter, ValidationError

from deckwright import resources
from deckwright.phits import catalog
from deckwright.phits.prose import reference


def test_every_entry_fits_the_schema():
    shared = [keyword for group in catalog.tally_groups().values() for keyword in group]
    entries = [
        *catalog.sections().values(),
        *catalog.surfaces().values(),
        *catalog.particles().values(),
        *shared,
    ]
    adapters = {kind: TypeAdapter(kind) for kind in set(map(type, entries))}
    for entry in entries:
        assert adapters[type(entry)].validate_python(asdict(entry)) == entry
    with pytest.raises(ValidationError):
        adapters[catalog.Keyword].validate_python({**asdict(shared[0]), "need": "perhaps"})


def test_defaults_and_conditions_name_real_choices():
    for section in catalog.sections().values():
        for keyword in (keyword for meanings in section.keywords.values() for keyword in meanings):
            assert not keyword.choices or keyword.default in (None, *keyword.choices), keyword
            for name, values in (keyword.when | keyword.unless).items():
                choices = section.keywords[name][0].choices
                assert not choices or set(values) <= set(choices), keyword


def test_every_code_in_the_checker_is_documented():
    package = resources.ROOT / "src" / "deckwright" / "phits"
    source = "".join(path.read_text(encoding="utf-8") for path in package.rglob("*.py"))
    used = set(re.findall(r'(?:\.error|\.warning|\.note|\.unknown|DeckRefusedError)\(\s*"([a-z-]+)"', source))
    assert len(used) > 30
    assert used <= resources.catalog("phits/findings").keys()


def test_the_reference_page_has_not_drifted():
    assert (resources.ROOT / "docs" / "phits-reference.md").read_text(encoding="utf-8") == reference()
