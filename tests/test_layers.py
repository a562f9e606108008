"""Which packages may import which. See docs/architecture.md."""

import ast
from pathlib import Path

import pytest

import deckwright

SOURCE = Path(deckwright.__file__).parent
BASICS = {"errors", "resources", "schema"}
SHARED = {"phits", "request", "llm", "study", "report"}
MAY_IMPORT = {"phits": set()} | dict.fromkeys([*sorted(SHARED - {"phits"}), "collider", "transport"], SHARED)
# A deck's includes are gathered before there is a study, and so before there is a domain to ask.
EXCEPTIONS = {("study/intake.py", "transport")}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (prefix + alias.name for alias in node.names)
            yield from (name.split(".")[1] for name in names if name.startswith("deckwright."))


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_no_domain_and_no_front(package):
    found = {
        (path.relative_to(SOURCE).as_posix(), other)
        for path in (SOURCE / package).rglob("*.py")
        for other in imported(path)
    }
    allowed = {package, *BASICS, *MAY_IMPORT[package]}
    assert found and not {(path, other) for path, other in found if other not in allowed} - EXCEPTIONS
