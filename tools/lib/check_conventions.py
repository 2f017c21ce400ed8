"""Checks that areas and headers say what they are for, and that codes and causes are named."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PROGRAM = ("core", "app", "wizard_pages")
OPENING_SENTENCE = re.compile(r"(// \S.*\n)*// \S.*\.\n")
CODE = r"\b(code|cause)\b"
UNNAMED_CODES = {
    r'\bfail\([^,;]+,[^,;(]*"': "give fail() a constant from error_code, not a string",
    rf'{CODE}\s*[!=]=\s*"|"\s*[!=]=\s*[\w.>()-]*{CODE}|{CODE}\.(starts|ends)With\("': (
        "compare a code or a cause with a named constant, not a string"
    ),
}


def files(roots: tuple[str, ...], *suffixes: str) -> list[Path]:
    return sorted(it for root in roots for it in Path(root).rglob("*") if it.suffix in suffixes)


def problems() -> Iterator[str]:
    for area in sorted(Path("core").iterdir()):
        if area.is_dir() and not (area / "README.md").is_file():
            yield f"{area}: add a README.md: what the area is for, its main types, where to start"
    for path in files((*PROGRAM, "tests"), ".h"):
        if not OPENING_SENTENCE.match(path.read_text()):
            yield f"{path}:1: open with a `// Sentence on this header's job.`"
    for path in files(PROGRAM, ".h", ".cpp"):
        text = path.read_text()
        for pattern, advice in UNNAMED_CODES.items():
            for match in re.finditer(pattern, text):
                line = text.count("\n", 0, match.end()) + 1
                yield f"{path}:{line}: {advice}"


def main() -> int:
    found = list(problems())
    print("\n".join(found) or "Areas and headers say what they are for, and codes are named.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
