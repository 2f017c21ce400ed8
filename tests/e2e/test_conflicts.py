from tests.stand_ins.tiny_wheels import wheel


def test_a_package_that_would_hide_the_build_is_removed_first(pc, tiny):
    tiny.official.add_index(
        "/simple", wheel("tinyfw_cpu", "1.0", module="tinyfw", code=b"raise SystemExit(9)")
    )
    tiny.stack["conflicts"] = ["tinyfw-cpu"]
    tiny.official.add_index("/simple", wheel("addon", "1.0", ["tinyfw-cpu"]))
    addon = ["--answers", pc.write("addon.json", {"packages": ["addon"]})]
    assert "tinyfw-cpu is left out" in str(tiny.install(*addon).ok()["warnings"])
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "tinyfw-cpu"]
    python = pc.path(pc.python())
    assert pc.run(*pip, program=python).code != 0  # The constraints keep it out.
    (pc.dir / "gpuready-constraints.txt").write_text("")
    assert pc.run(*pip, program=python).code == 0
    assert "tinyfw-cpu was removed" in str(tiny.install().ok()["warnings"])
    assert "tinyfw_cpu-1.0" not in pc.installed()
    assert "tinyfw-cpu==1.0" in str(pc.run("undo", "--yes", "--json").ok()["restored"])
