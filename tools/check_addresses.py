"""Asks every address in the catalog whether it still answers, and with the catalogued size.

It fetches one byte of each file. Exit 1 if any fails.
"""

import argparse
import json
import sys
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from typing import Any, NamedTuple

RESOURCES = Path(__file__).parents[1] / "resources"
TRIES = 2


class Address(NamedTuple):
    url: str
    size: int | None = None
    is_page: bool = False


def files_in(value: Any) -> Iterator[Address]:
    """Any row with a whole "url", wherever it is."""
    if isinstance(value, dict):
        urls = value.get("url", [])
        for url in [urls] if isinstance(urls, str) else urls:
            if "{" not in url:
                yield Address(url, value.get("size"))
        value = [it for key, it in value.items() if key not in ("mirrors", "wheel_pages")]
    if isinstance(value, list):
        for item in value:
            yield from files_in(item)


def newest_cuda_builds(stacks: list[Any]) -> dict[str, tuple[str, str]]:
    """For each source of wheels, a build and a package that it should have."""
    samples: dict[str, tuple[str, str]] = {}
    for stack in stacks:
        for release in stack.get("releases", []):
            for build in release.get("builds", []):
                source = build.get("wheel_source", stack.get("wheel_source"))
                if source and "cuda" in build:
                    package = build.get("package", stack["package"])
                    samples.setdefault(source, (build["id"], package))
    return samples


def mirrors_addresses(
    mirror: Any, files: list[Address], samples: dict[str, tuple[str, str]]
) -> Iterator[Address]:
    if mirror.get("index", "default") != "default":
        yield Address(mirror["index"].rstrip("/") + "/pip/", is_page=True)
    for source in mirror.get("wheels", []):
        if source["id"] in samples:
            build, package = samples[source["id"]]
            folder = source["url"].replace("{build}", build).rstrip("/") + "/"
            is_flat = source.get("layout") == "flat"
            yield Address(folder if is_flat else f"{folder}{package}/", is_page=True)
    for prefix in mirror.get("files", []):
        for file in files:
            if file.url.startswith(prefix["origin"]):
                yield Address(prefix["url"] + file.url.removeprefix(prefix["origin"]), file.size)


def addresses_in(resources: Path) -> list[Address]:
    def documents(*patterns: str) -> list[Any]:
        paths = sorted(path for it in patterns for path in resources.glob(it))
        return [json.loads(it.read_text(encoding="utf-8")) for it in paths]

    catalogs = documents("catalog/*.json", "stacks/*/catalog.json")
    samples = newest_cuda_builds(documents("stacks/*/stack.json"))
    files = list(files_in(catalogs))
    found = list(files)
    for catalog in catalogs:
        for mirror in catalog.get("mirrors", []):
            found += mirrors_addresses(mirror, files, samples)
    return list(dict.fromkeys(found))


def problem_of_answer(address: Address) -> str:
    headers = {"User-Agent": "gpuready-address-check"}
    if not address.is_page:
        headers["Range"] = "bytes=0-0"
    request = urllib.request.Request(address.url, headers=headers)
    with urllib.request.urlopen(request, timeout=60) as answer:
        if not address.is_page and answer.headers.get_content_type() == "text/html":
            return "a web page in place of the file"
        size = answer.headers.get("Content-Range", "").rpartition("/")[2]
        size = size or answer.headers.get("Content-Length")
    if address.size is not None and size != str(address.size):
        return f"{size} bytes, not {address.size}"
    return ""


def problem_of(address: Address) -> str:
    problem = ""
    for _ in range(TRIES):
        try:
            return problem_of_answer(address)
        except (OSError, HTTPException) as error:
            problem = str(error)
    return problem


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--resources", type=Path, default=RESOURCES)
    parser.add_argument("--list", action="store_true", help="only print the addresses")
    options = parser.parse_args()
    addresses = addresses_in(options.resources)
    if options.list:
        print("\n".join(it.url for it in addresses))
        return 0
    with ThreadPoolExecutor(4) as pool:
        problems = list(pool.map(problem_of, addresses))
    for address, problem in zip(addresses, problems, strict=True):
        if problem:
            print(f"{address.url}: {problem}")
    sized = sum(it.size is not None for it in addresses)
    print(f"{problems.count('')} of {len(addresses)} addresses are right; {sized} have a size.")
    return int(any(problems))


if __name__ == "__main__":
    sys.exit(main())
