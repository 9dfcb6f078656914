"""The docstrings of the compiled module, which reads them from its stubs as it is imported."""

import ast
from collections.abc import Iterator
from pathlib import Path


def _signature(name: str, function: ast.FunctionDef) -> str:
    arguments = ast.unparse(function.args).removeprefix("self").removeprefix(", ")
    gives = f" -> {ast.unparse(function.returns)}" if function.returns else ""
    if function.decorator_list:
        return gives.removeprefix(" -> ")
    return f"{name}({arguments}){gives}".removesuffix(" -> None")


def _described(body: list[ast.stmt], owner: str = "") -> Iterator[tuple[str, str]]:
    for node in body:
        if isinstance(node, ast.FunctionDef):
            parts = [_signature(node.name, node), ast.get_docstring(node)]
        elif isinstance(node, ast.ClassDef):
            yield from _described(node.body, f"{node.name}.")
            methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
            parts = [_signature(node.name, each) for each in methods if each.name == "__init__"]
            parts.append(ast.get_docstring(node))
        else:
            continue
        yield owner + node.name, "\n\n".join(filter(None, parts))


_DOCSTRINGS = dict(_described(ast.parse(Path(__file__).with_name("_core.pyi").read_bytes()).body))


def docstring(name: str) -> str:
    return _DOCSTRINGS.get(name, "")
