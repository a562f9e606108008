"""The axes and bins of a tally, in words."""

from deckwright.phits.output.axes import Axis

UNITS = {
    **dict.fromkeys(("x", "y", "z", "r", "depth"), "cm"),
    **dict.fromkeys(("eng", "eng1", "eng2"), "MeV"),
    **dict.fromkeys(("the", "deg"), "degree"),
    "t": "ns",
    "let": "keV/µm",
}
_NAMES = {"eng": "energy", "reg": "cell", "let": "LET", "t": "time"}


def heading(axis: Axis) -> str:
    name = _NAMES.get(axis.name, axis.name)
    return f"{name} [{UNITS[axis.name]}]" if axis.name in UNITS else name


def in_words(one_bin: Axis) -> str:
    name = _NAMES.get(one_bin.name, one_bin.name)
    if one_bin.edges is None:
        label = one_bin.labels[0]
        return label if label[:1].isalpha() else f"{name} {label}"
    span = " to ".join(dict.fromkeys(f"{edge:g}" for edge in one_bin.edges))
    return f"{name} {span} {UNITS.get(one_bin.name, '')}".rstrip()
