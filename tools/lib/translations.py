"""Usage: translations.py LUPDATE [--fix]

Checks that each Qt Linguist file has exactly the program's sentences, all translated and with
their arguments. --fix first adds the new ones as unfinished, and drops those that are gone.
"""

import json
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as Xml
from collections.abc import Iterator
from pathlib import Path

SENTENCE_KEYS = ("about", "warning", "gpu_wait", "summary", "fix", "why", "otherwise")
WORDING_FILE = Path("resources/wizard/wording.json")
DATA_FILES = (
    "catalog/packages.json",
    "stacks/*/stack.json",
    "repair/causes.json",
    "repair/*_rules.json",
    "stacks/*/tuning.json",
)


def sentences_in_code(lupdate: str, *folders: str) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        options = ["-silent", "-tr-function-alias", "tr+=msg", "-ts", str(found)]
        # It remarks on each class that has no Q_OBJECT, which msg() does not need.
        subprocess.run([lupdate, *folders, *options], check=True, capture_output=True)
        return {message.findtext("source", "") for message in Xml.parse(found).iter("message")}


def sentences_in_rows(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from sentences_in_rows(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from [item] if key in SENTENCE_KEYS else sentences_in_rows(item)


def data_files() -> list[Path]:
    return [it for pattern in DATA_FILES for it in Path("resources").glob(pattern)]


def sentences_in_file(file: Path) -> Iterator[str]:
    return sentences_in_rows(json.loads(file.read_text("utf-8")))


def sentences_of_wizard() -> set[str]:
    """What the wizard says in place of sentences that are meant for the command line."""
    wording = json.loads(WORDING_FILE.read_text("utf-8"))
    return {row["in_wizard"] for row in wording["reworded"] + wording["folded"]}


def names_of_checks() -> set[str]:
    """The verify scripts name their checks, and the faces show those names."""
    resources = Path("resources")
    scripts = [resources / "probes/verify_stack.py", *resources.glob("stacks/*/verify.py")]
    named_check = re.compile(r'"([^"]+)"(?:\] =|:) (?:partial\()?check_')
    return {name for script in scripts for name in named_check.findall(script.read_text())}


def translations_in(file: Path) -> dict[str, str]:
    """An unfinished one is empty."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        if message.find("translation[@type]") is None
        else ""
        for message in Xml.parse(file).iter("message")
    }


def write(file: Path, translations: dict[str, str]) -> None:
    root = Xml.Element("TS", version="2.1", language=file.stem)
    context = Xml.SubElement(root, "context")
    Xml.SubElement(context, "name").text = "gpuready"
    for sentence, text in sorted(translations.items()):
        message = Xml.SubElement(context, "message")
        Xml.SubElement(message, "source").text = sentence
        Xml.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    Xml.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    file.write_text(header + Xml.tostring(root, "unicode") + "\n", "utf-8")


def marks_in(text: str) -> set[str]:
    """What a translation must keep: arguments, flags and having a keyboard shortcut."""
    return set(re.findall(r"%[1-9]|--[a-z][a-z-]+|&(?=\w)", text, re.ASCII))


def problems(sentences: set[str], translations: dict[str, str]) -> Iterator[str]:
    for sentence in sorted(sentences | translations.keys()):
        if sentence not in sentences:
            yield f"no longer used: {sentence}"
        elif not translations.get(sentence):
            yield f"not translated: {sentence}"
        elif marks_in(sentence) != marks_in(translations[sentence]):
            yield f"its arguments, flags or shortcut differ: {sentence}"


def main() -> int:
    sentences = sentences_in_code(sys.argv[1], "core", "app", "wizard_pages")
    sentences |= names_of_checks() | sentences_of_wizard()
    for data in data_files():
        sentences.update(sentences_in_file(data))
    found = []
    for file in Path("resources/translations").glob("*.ts"):
        if "--fix" in sys.argv:
            old = translations_in(file)
            write(file, {sentence: old.get(sentence, "") for sentence in sentences})
        found += [f"{file}: {it}" for it in problems(sentences, translations_in(file))]
    print("\n".join(found) or f"All {len(sentences)} sentences are translated.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
