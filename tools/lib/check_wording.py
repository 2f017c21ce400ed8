"""Usage: python -m tools.lib.check_wording LUPDATE

No wizard page names a flag, a key of the answer file or a gpuready command. Checks that
resources/wizard/wording.json has an entry for each sentence that names one: the wizard's own
words under "reworded", or, if no page can show the sentence, a line under "command_line_only".
Under "folded" are the sentences that quote another program, each with one that does not.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tools.lib.translations import WORDING_FILE, data_files, sentences_in_code, sentences_in_file

FLAG = re.compile(r"(?<![\w-])--[a-z][a-z0-9-]*")
COMMAND = re.compile(r"\bgpuready [a-z%-]+")
QUOTED_WORD = re.compile(r'"([a-z_]+)"')
ARGUMENT = re.compile(r"%[1-9]")


def answer_keys() -> set[str]:
    schema = Path("resources/schemas/answers.schema.json")
    return set(json.loads(schema.read_text("utf-8"))["properties"])


def our_flags(keys: set[str]) -> set[str]:
    """Without the two that every program has."""
    flags = {"--" + key.replace("_", "-") for key in keys}
    for source in Path("app").rglob("*.cpp"):
        flags.update(re.findall(r'"(?:-\w,)?(--[a-z0-9-]+)"', source.read_text("utf-8")))
    return flags - {"--help", "--version"}


def command_line_words(sentence: str, keys: set[str]) -> set[str]:
    """The flags of any program, the quoted answer keys and the gpuready commands."""
    quoted_keys = keys.intersection(QUOTED_WORD.findall(sentence))
    return {*FLAG.findall(sentence), *COMMAND.findall(sentence), *quoted_keys}


def words_by_sentence(lupdate: str, keys: set[str]) -> dict[str, set[str]]:
    """Each sentence outside app/, with the words in it that the wizard must not show."""
    ours = our_flags(keys)
    found = {}
    for file in data_files():
        for sentence in sentences_in_file(file):
            words = command_line_words(sentence, keys)
            # A repair's advice is for the user's own terminal, so it may name pip's flags.
            if file.parent.name == "repair":
                words -= set(FLAG.findall(sentence)) - ours
            found[sentence] = words
    for sentence in sentences_in_code(lupdate, "core", "wizard_pages"):
        found[sentence] = command_line_words(sentence, keys)
    return found


def problems(lupdate: str) -> Iterator[str]:
    keys = answer_keys()
    sentences = words_by_sentence(lupdate, keys)
    wording = json.loads(WORDING_FILE.read_text("utf-8"))
    rows = wording["reworded"] + wording["folded"]
    entries = Counter(row["sentence"] for row in rows)
    entries.update(wording["command_line_only"])
    for sentence, words in sorted(sentences.items()):
        if words and sentence not in entries:
            yield f"names {', '.join(sorted(words))} and has no entry: {sentence}"
    for sentence, count in entries.items():
        if sentence not in sentences:
            yield f"no longer used: {sentence}"
        if count > 1:
            yield f"has {count} entries: {sentence}"
    for row in rows:
        in_wizard = row["in_wizard"]
        if words := command_line_words(in_wizard, keys):
            yield f"in_wizard names {', '.join(sorted(words))}: {in_wizard}"
        if not set(ARGUMENT.findall(in_wizard)) <= set(ARGUMENT.findall(row["sentence"])):
            yield f"in_wizard has an argument that its sentence lacks: {in_wizard}"


def main() -> int:
    found = [f"{WORDING_FILE}: {it}" for it in problems(sys.argv[1])]
    print("\n".join(found) or "The wizard names no flag, key or command.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
