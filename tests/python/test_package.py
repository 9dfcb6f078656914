import ast
import re
from pathlib import Path

from tablier import _core


def public(names: list[str]) -> set[str]:
    return {name for name in names if not name.startswith("_")}


def declared(body: list[ast.stmt]) -> set[str]:
    named = [node.name for node in body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    return public(named + [node.target.id for node in body if isinstance(node, ast.AnnAssign)])


def test_the_stubs_name_what_the_module_has() -> None:
    stubs = ast.parse(Path(_core.__file__).with_name("_core.pyi").read_text()).body
    assert declared(stubs) == public(dir(_core))
    for node in stubs:
        if isinstance(node, ast.ClassDef):
            assert declared(node.body) == public(dir(getattr(_core, node.name)))


def test_the_listings_of_the_manual_run() -> None:
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    listings = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert listings
    exec("\n".join(listings), {})  # noqa: S102
