"""Byte-compiles modules ahead of their first import, without running any of them.

Reads request.json in the current folder. With `modules`, it compiles those and all that they
import at their top level, as far as `folders` have them. Without, it compiles every file.
Several processes share the work: this one is `part` of `parts`. Runs on Python 3.7 and later.
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import py_compile
import re
import warnings
from typing import Iterator

IMPORT = re.compile(
    r"^[ \t]*(?:import ([\w., ]+)|from (\.*)([\w.]*) import (\([^)]*|.*))", flags=re.MULTILINE
)
COMMENT_OR_DOCSTRING = re.compile(r'#.*|"""[\s\S]*?"""')
# With the lines that belong to it. Importing the module runs none of the imports there.
DEFERRED_BLOCK = re.compile(
    r"^([ \t]*)(?:def|async def|if (?:\w+\.)?_?TYPE_CHECKING|if __name__)\b.*\n"
    r"(?:\1[ \t)].*\n|[ \t]*\n)*",
    flags=re.MULTILINE,
)


def every_file(folders: list[str]) -> Iterator[str]:
    for folder in folders:
        for parent, inner, names in os.walk(folder):
            inner.sort()
            yield from (os.path.join(parent, it) for it in sorted(names) if it.endswith(".py"))


def names_in(listed: str) -> list[str]:
    """Those of "(a as b, c", without what they are renamed to."""
    items = listed.lstrip("(").split(",")
    return [item.split()[0] for item in items if item.strip()]


def imported_by(module: str, path: str) -> Iterator[str]:
    package = module.split(".")
    if os.path.basename(path) != "__init__.py":
        package.pop()
    with open(path, encoding="utf-8", errors="replace") as file:
        source = DEFERRED_BLOCK.sub("", COMMENT_OR_DOCSTRING.sub("", file.read()))
    for plain, dots, origin, names in IMPORT.findall(source):
        if plain:
            yield from names_in(plain)
            continue
        above = package[: len(package) - len(dots) + 1] if dots else []
        base = ".".join([*above, origin]).strip(".")
        yield base
        yield from (f"{base}.{name}" for name in names_in(names))


def files_reached(modules: list[str], folders: list[str]) -> Iterator[str]:
    homes: dict[str, list[str]] = {}
    for folder in folders:
        for name in os.listdir(folder):
            homes.setdefault(name.split(".")[0], []).append(folder)
    waiting, seen = list(modules), {""}
    while waiting:
        module = waiting.pop()
        if module in seen:
            continue
        seen.add(module)
        waiting.append(module.rpartition(".")[0])
        parts = module.split(".")
        for folder in homes.get(parts[0], []):
            stem = os.path.join(folder, *parts)
            for path in filter(os.path.isfile, [os.path.join(stem, "__init__.py"), stem + ".py"]):
                yield path
                waiting.extend(imported_by(module, path))


def compile_file(path: str) -> None:
    """The bytecode is given its source's date, by which it is known to be ours and untouched."""
    bytecode, date = importlib.util.cache_from_source(path), os.stat(path).st_mtime_ns
    if not os.path.exists(bytecode) or os.stat(bytecode).st_mtime_ns != date:
        mode = py_compile.PycInvalidationMode.TIMESTAMP
        py_compile.compile(path, bytecode, doraise=True, invalidation_mode=mode)
        os.utime(bytecode, ns=(date, date))


def main() -> None:
    with open("request.json", encoding="utf-8") as file:
        request = json.load(file)
    warnings.simplefilter("ignore")
    modules, folders = request["modules"], request["folders"]
    paths = files_reached(modules, folders) if modules else every_file(folders)
    for number, path in enumerate(paths):
        if number % request["parts"] == request["part"]:
            # Wheels hold templates and Python 2 code too, which nothing imports.
            with contextlib.suppress(OSError, py_compile.PyCompileError):
                compile_file(path)


if __name__ == "__main__":
    main()
