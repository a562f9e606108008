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
