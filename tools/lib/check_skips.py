"""Refuses a test that passes on one system by checking less there, without a mark that says so."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

RETURN_ON_ONE_SYSTEM = re.compile(r"if \(.*\bhostOs\b.*\) \{\s*return;")


def is_about_the_system(node: ast.AST) -> bool:
    return re.fullmatch(r"(not )?[\w.]+\.windows", ast.unparse(node)) is not None


def asserts(block: list[ast.stmt]) -> bool:
    return any(isinstance(it, ast.Assert) for statement in block for it in ast.walk(statement))


def returns_nothing(block: list[ast.stmt]) -> bool:
    return any(isinstance(it, ast.Return) and it.value is None for it in block)


def is_silent_skip(node: ast.AST) -> bool:
    if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
        return any(map(is_about_the_system, node.values))
    if isinstance(node, ast.If) and is_about_the_system(node.test):
        is_lopsided = asserts(node.body) != asserts(node.orelse)
        return is_lopsided or returns_nothing(node.body + node.orelse)
    return False


def places() -> Iterator[str]:
    for path in sorted(Path("tests/e2e").glob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.BoolOp | ast.If) and is_silent_skip(node):
                yield f"{path}:{node.lineno}"
    for path in sorted(Path("tests").rglob("*_test.cpp")):
        text = path.read_text()
        for match in RETURN_ON_ONE_SYSTEM.finditer(text):
            line = text.count("\n", 0, match.start()) + 1
            yield f"{path}:{line}"


def main() -> int:
    advice = "assert what is right on each system, or split the test and mark the skip"
    found = [f"{place}: {advice}" for place in places()]
    print("\n".join(found) or "No test skips its checks on one system in silence.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
