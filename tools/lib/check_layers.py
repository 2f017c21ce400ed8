"""Checks the include rules of docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

AREAS = "base platform model fetch journal python system install repair lab toolbox"
RANK = {area: rank for rank, area in enumerate(AREAS.split())}
# Any other <name.h> is taken to be an operating system's.
LIBRARY_HEADERS = {
    "archive.h",
    "archive_entry.h",
    "isa-l/crc.h",
    "isa-l/igzip_lib.h",
    "toml++/toml.h",
}
LIBRARY_HEADERS |= {"yaml-cpp/eventhandler.h", "yaml-cpp/yaml.h"}
WIDGETS = re.compile(r"Q(Application|Widget|Label|Dialog|MessageBox|PushButton)")


def problems(path: Path) -> Iterator[str]:
    area = path.parts[1] if path.parts[0] == "core" else None
    for name in re.findall(r'^#include [<"](.+)[>"]', path.read_text(), re.MULTILINE):
        first, _, rest = name.partition("/")
        if first == "core":
            other = rest.split("/")[0]
            if area and RANK[other] > RANK[area]:
                yield f"{name} is in a later area"
            if area != "platform" and rest.startswith(("platform/windows/", "platform/linux/")):
                yield f"{name} is for one system only"
        elif first in ("app", "wizard_pages", "tests") or WIDGETS.fullmatch(name):
            if area or first == "tests":
                yield f"{name} is out of this folder's reach"
        elif name.endswith(".h") and name not in LIBRARY_HEADERS and area != "platform":
            yield f"{name} belongs in core/platform"


def main() -> int:
    roots = ("core", "app", "wizard_pages")
    paths = [it for root in roots for it in Path(root).rglob("*") if it.suffix in (".h", ".cpp")]
    found = [f"{path}: {problem}" for path in paths for problem in problems(path)]
    print("\n".join(found) or f"The includes of {len(paths)} files keep to the order of the areas.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
