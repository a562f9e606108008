"""Numbers as people read them."""

import math


def with_error(value: float, error: float) -> str:
    """Both to the second digit of the error. One that is mere rounding is left out."""
    if error <= 1e-9 * abs(value):
        return f"{value:.5g}"
    power = math.floor(math.log10(max(abs(value), error)))
    if not -4 < power < 6:
        return f"({with_error(value / 10**power, error / 10**power)})e{power:+03d}"
    decimals = max(1 - math.floor(math.log10(error)), 0)
    return f"{value:.{decimals}f} ± {error:.{decimals}f}"


def duration(seconds: float) -> str:
    return _rough(seconds, {"s": 1, "min": 60, "h": 3600, "days": 86400})


def size(count: float) -> str:
    return _rough(count, {"kB": 1e3, "MB": 1e6, "GB": 1e9, "TB": 1e12})


def _rough(amount: float, units: dict[str, float]) -> str:
    """To two digits, in the largest unit of which there are at least two."""
    unit = next((unit for unit in reversed(units) if amount >= 2 * units[unit]), next(iter(units)))
    return f"{float(f'{amount / units[unit]:.2g}'):,g} {unit}"
