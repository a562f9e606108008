import pytest

from deckwright.request.quantities import quantity_at, units
from deckwright.request.tokens import tokenise


@pytest.mark.parametrize(
    ("text", "dimension", "value"),
    [
        ("13 TeV", "energy", 13000),
        ("13TeV", "energy", 13000),
        ("13.6 tev", "energy", 13600),
        ("13-TeV", "energy", 13000),
        ("13\u00a0TeV", "energy", 13000),
        (r"$13\,\mathrm{TeV}$", "energy", 13000),
        ("thirteen TeV", "energy", 13000),
        ("500 MeV", "energy", 0.5),
        ("173 GeV/c^2", "energy", 173),
        ("139 fb⁻¹", "luminosity", 139),
        ("139/fb", "luminosity", 139),
        (r"3 ab$^{-1}$", "luminosity", 3000),
        ("10k", "number", 10_000),
        ("1.5M", "number", 1_500_000),
        ("1e4", "number", 10_000),
        ("10,000", "number", 10_000),
        ("10 000", "number", 10_000),
        ("10^4", "number", 10_000),
        ("2×10⁴", "number", 20_000),
        ("50 thousand", "number", 50_000),
        ("five thousand", "number", 5000),
        ("twenty-five thousand three hundred", "number", 25_300),
        ("two hundred and fifty", "number", 250),
        ("-3", "number", -3),
    ],
)
def test_a_quantity_is_read_whole(text, dimension, value):
    tokens = tokenise(text)
    quantity = quantity_at(tokens, 0, units("collider"))
    assert (quantity.dimension, quantity.value, quantity.end) == (dimension, value, len(tokens))


@pytest.mark.parametrize(("text", "value"), [("two three", 2), ("25 130", 25), ("10m", 10), ("13,6", 13)])
def test_neighbours_are_not_run_together(text, value):
    assert quantity_at(tokenise(text), 0, units("collider"))[1:4:2] == (value, 1)


def test_tokens_point_at_what_was_written():
    text = r"$pp\to t\bar{t}$ or μ⁺"
    written = {token.text: text[token.start : token.end] for token in tokenise(text)}
    assert (written[">"], written["mu"], written["+"], written["or"]) == (r"\to", "μ", "⁺", "or")
