"""A lab's answer file with three courses on the tiny stack, and the commands that take it."""

import json

from tests.stand_ins.tiny_wheels import framework, wheel


class Courses:
    def __init__(self, pc, tiny):
        self.pc, self.tiny = pc, tiny
        self.results, self.bundle = pc.folder / "results", pc.folder / "bundle"
        self.shared = {"result_dir": "results", "accept_licenses": True}
        self.listed = {
            "vision": {"packages": ["extra"]},
            "language": {"packages": ["words"]},
            "basics": {},
        }
        tiny.official.add_index("/whl/cu126", framework("2.0.0+cu126"))
        tiny.official.add_index("/simple", wheel("words", "1.0", ["letters"]))
        tiny.official.add_index("/simple", wheel("letters", "1.0"))

    def flags(self):
        environments = [{"name": name} | keys for name, keys in self.listed.items()]
        answers = self.pc.write("lab.json", self.shared | {"environments": environments})
        return ["--json", "--answers", answers, *self.tiny.flags()[:2]]

    def run(self, *command, **variables):
        return self.pc.run(*command, *self.flags(), **variables)

    def install(self, *flags, **variables):
        return self.run("install", "--silent", *flags, **variables)

    def make_bundle(self, *flags):
        self.shared["bundle"] = "bundle"
        maker = str(self.pc.folder / "maker")
        return self.run("bundle", "create", self.bundle, *flags, GPUREADY_HOME=maker)

    def folder(self, name):
        return self.pc.home / "envs" / name

    def installed(self, name):
        found = self.folder(name).glob("[Ll]ib/**/site-packages/*.dist-info")
        return {it.stem for it in found if not it.name.startswith("pip-")}

    def fleet(self, *flags):
        return self.pc.run("fleet", self.results, "--json", *flags)

    def statuses(self):
        return {it["name"]: it["status"] for it in self.fleet().ok()["machines"]}

    def manifest(self):
        return json.loads((self.bundle / "gpuready-bundle.json").read_text())


def contents_of(folder):
    files = [it for it in folder.rglob("*") if it.is_file() and not it.is_symlink()]
    return {it: it.read_bytes() for it in files}
