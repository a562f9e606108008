"""Fortran-style arithmetic. All of it is in floats, so no input can make it run long."""

import math
import operator
import re
from collections.abc import Callable

from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax.text import Token

_DIGITS = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[ed][-+]?[0-9]+)?"
NUMBER = re.compile(rf"[-+]?{_DIGITS}", re.I)
_ITEM = re.compile(rf"{_DIGITS}|[a-z][a-z0-9]*|\*\*|\S")
CONSTANT = re.compile(r"c[0-9]{1,3}", re.I)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_MAX_DEPTH = 60
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "float": float,
    "int": math.trunc,
    "nint": lambda x: math.trunc(x + math.copysign(0.5, x)),
    "abs": abs,
    "max": max,
    "min": min,
    "mod": math.fmod,
    "sign": math.copysign,
    **{name: getattr(math, name) for name in ("exp", "log", "log10", "sqrt", "acos", "asin", "atan")},
    **{name: getattr(math, name) for name in ("atan2", "cos", "cosh", "sin", "sinh", "tan", "tanh")},
}


class ExpressionError(ValueError):
    """Says what is wrong, as the end of a sentence."""


class NoValueError(ExpressionError):
    """The form is sound, but the arithmetic has no result."""


def evaluate(text: str, lookup: Callable[[str], float], tolerant: bool = False) -> float:
    """The value of `text`. If `tolerant`, a step with no real result gives NaN and is no fault."""
    parser = _Parser(text, lookup, tolerant)
    value = parser.sum(0)
    if parser.items:
        raise ExpressionError(f"'{parser.items[-1]}' is not expected there")
    if math.isinf(value) and not tolerant:
        raise ExpressionError("it is too large")
    return value


def number(
    token: Token, findings: Findings | None = None, *, of_x: bool = False, may_be_unused: bool = False
) -> float | None:
    """The token's value, or None if it has none. With `of_x`, only its form is checked."""
    if NUMBER.fullmatch(token.text) and math.isfinite(plain := float(token.text.lower().replace("d", "e"))):
        return plain
    report = findings or Findings()
    if re.match(r"[-+]{2}", token.text):
        report.warning("bad-number", token, f"{quoted(token)} has two signs. Write one.")

    def lookup(name: str) -> float:
        if of_x and name == "x":
            return math.nan
        if not CONSTANT.fullmatch(name):
            raise ExpressionError(f"'{name}' is neither a function nor a constant c1 to c999")
        # An absent include, recorded as "*", may have set anything.
        if constant := token.constants.get(f"c{int(name[1:])}") or token.constants.get("*"):
            return math.nan if constant.value is None else constant.value
        report.warning(
            "undefined-constant", token, f"{name} is not set above this line. Add 'set: {name}[...]'."
        )
        return math.nan

    try:
        value = evaluate(token.text, lookup, of_x)
    except ExpressionError as fault:
        message = f"{quoted(token)} is not a number: {_cause(token.text) or fault}."
        harmless = may_be_unused and isinstance(fault, NoValueError)
        report.add("warning" if harmless else "error", "bad-number", token, message)
        return None
    return None if math.isnan(value) else value


def integer(token: Token) -> int | None:
    value = number(token)
    return int(value) if value is not None and value.is_integer() else None


def _cause(text: str) -> str | None:
    if odd := next((c for c in text if not c.isascii()), None):
        return f"it holds the character U+{ord(odd):04X}; type it again in ASCII"
    if re.fullmatch(r"[-+]?[0-9.]+(,[0-9.]+)+([eEdD][-+]?[0-9]+)?", text):
        return "write a decimal point, and no commas"
    return None


class _Parser:
    def __init__(self, text: str, lookup: Callable[[str], float], tolerant: bool) -> None:
        self.items: list[str] = _ITEM.findall(text.lower())[::-1]
        self.lookup = lookup
        self.tolerant = tolerant

    def take(self, *wanted: str) -> str | None:
        return self.items.pop() if self.items and self.items[-1] in wanted else None

    def sum(self, depth: int) -> float:
        value = self.product(depth)
        while sign := self.take("+", "-"):
            value = self.call(_OPERATORS[sign], value, self.product(depth))
        return value

    def product(self, depth: int) -> float:
        value = self.power(depth)
        while sign := self.take("*", "/"):
            value = self.call(_OPERATORS[sign], value, self.power(depth))
        return value

    def power(self, depth: int) -> float:
        if depth > _MAX_DEPTH:
            raise ExpressionError(f"it nests more than {_MAX_DEPTH} deep")
        if sign := self.take("+", "-"):
            return self.power(depth + 1) * (-1 if sign == "-" else 1)
        base = self.atom(depth)
        return self.call(math.pow, base, self.power(depth + 1)) if self.take("**", "^") else base

    def atom(self, depth: int) -> float:
        if not self.items:
            raise ExpressionError("it ends too soon")
        item = self.items.pop()
        if item in _CLOSERS:
            return self.call(float, *self.bracketed(item, depth))
        if item in _FUNCTIONS and (opener := self.take(*_CLOSERS)):
            return self.call(_FUNCTIONS[item], *self.bracketed(opener, depth))
        if NUMBER.fullmatch(item):
            return float(item.replace("d", "e"))
        if item[0].isalpha():
            return math.pi if item == "pi" else self.lookup(item)
        raise ExpressionError(f"'{item}' is not expected there")

    def bracketed(self, opener: str, depth: int) -> list[float]:
        values = [self.sum(depth + 1)]
        while self.take(","):
            values.append(self.sum(depth + 1))
        if not self.take(_CLOSERS[opener]):
            raise ExpressionError(f"'{_CLOSERS[opener]}' is missing")
        return values

    def call(self, function: Callable[..., float], *arguments: float) -> float:
        if any(map(math.isnan, arguments)):
            return math.nan
        try:
            return float(function(*arguments))
        except TypeError:
            raise ExpressionError("a function has the wrong number of arguments") from None
        except (ArithmeticError, ValueError):
            if self.tolerant:
                return math.nan
            raise NoValueError("it divides by zero, overflows or has no real value") from None
