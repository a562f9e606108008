"""The files shipped beside the code: workflow, catalog and templates."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

if TYPE_CHECKING:
    import jinja2

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parents[1]
# An editable install also has a `shipped` copy, but not beside this file, so it uses the checkout's.
ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _CHECKOUT
SNAKEFILE = ROOT / "Snakefile"
CONFIG_FILE = Path("config/config.yaml")  # within a working folder


@cache
def catalog(name: str) -> Any:
    """The contents of `catalog/NAME.yaml`. Callers share the result and must not change it.

    With `borrows: {OTHER: [KEY]}`, it takes those keys from another catalog.
    """
    text = (ROOT / "catalog" / f"{name}.yaml").read_text(encoding="utf-8")
    found = yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    for other, keys in found.pop("borrows", {}).items() if isinstance(found, dict) else ():
        found |= {key: catalog(other)[key] for key in keys}
    return found


def render(template: str, **values: Any) -> str:
    """Fill `templates/TEMPLATE`. In HTML templates every value is escaped."""
    return _templates().get_template(template).render(**values)


def compile_templates(folder: str) -> None:
    """Ahead of their first use."""
    for path in (ROOT / "templates" / folder).iterdir():
        _templates().get_template(f"{folder}/{path.name}")


@cache
def _templates() -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ROOT / "templates"),
        autoescape=jinja2.select_autoescape(["html.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["number"] = "{:.12g}".format
    return environment
