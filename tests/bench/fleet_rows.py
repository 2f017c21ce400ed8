"""The table of a large lab."""

import json
import sys
from datetime import UTC, datetime

from tests.bench.table import run, timed
from tests.e2e.pc import REPO

COURSES = ["vision", "language", "basics"]
READ_ALL = "import json, pathlib; [json.loads(it.read_bytes()) for it in pathlib.Path().iterdir()]"


def measure_fleet(table, pc):
    answers = pc.write("lab.json", {"environments": [{"name": it} for it in COURSES]})
    shared = json.loads((REPO / "tests/fixtures/0.1.0/result.json").read_text()) | {
        "finished": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "answers_sha256": pc.run("answers", "check", answers, "--json").ok()["answers_sha256"],
        "packages": " ".join(f"package-{it}==1.{it}.0" for it in range(120)),
    }
    results, hosts = pc.folder / "results", [f"pc-{it}" for it in range(5000)]
    results.mkdir()
    for host in hosts:
        for course in COURSES:
            pc.write(f"results/{host}-{course}.json", shared | {"computer": host, "name": course})
    (pc.folder / "hosts.txt").write_text("\n".join(hosts))
    fleet = [*pc.command("bin/gpuready"), "fleet", results, "--answers", answers, "--max-age", "1"]
    fleet += ["--expect", pc.folder / "hosts.txt"]
    files = ["--csv", pc.folder / "lab.csv", "--html", pc.folder / "lab.html"]
    samples = table.in_turns(
        {
            "ours": lambda: timed(lambda: run(*fleet, *files, env=pc.variables)),
            "JSON": lambda: timed(lambda: run(*fleet, "--json", env=pc.variables)),
            "Python": lambda: timed(lambda: run(sys.executable, "-c", READ_ALL, cwd=results)),
        }
    )
    table.compare_times("5,000 PCs, against only parsing their results", samples, "Python")
    table.limit("5,000 PCs as text, CSV and HTML", samples["ours"], "s", 3)
    table.limit("5,000 PCs as JSON", samples["JSON"], "s", 3)
