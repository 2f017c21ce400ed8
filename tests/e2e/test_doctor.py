"""Finding environments, explaining error texts, and the report."""

import pytest

from tests.e2e.own_environments import make_venv, own_venv
from tests.e2e.pc import RTX_3060
from tests.e2e.tiny_stack import TinyStack

PAGE_FILE = 'OSError: [WinError 1455] 页面文件太小，无法完成操作。 Error loading "C:\\a\\shm.dll"'
OUT_OF_MEMORY = (
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 50.00 MiB. "
    "GPU 0 has a total capacity of 4.00 GiB of which 0 bytes is free."
)


def explain(pc, text, *flags, encoding="utf-8", **variables):
    (pc.folder / "error.txt").write_text(text, encoding)
    return pc.run("explain", pc.folder / "error.txt", *flags, **variables)


@pytest.mark.parametrize("encoding", ["utf-16", "gbk"])
def test_a_chinese_error_is_explained_from_a_file_or_a_pipe(pc, encoding):
    [finding] = explain(pc, PAGE_FILE, "--json", encoding=encoding).ok()["findings"]
    assert finding["cause"] == "page-file-too-small" and "WinError 1455" in finding["evidence"]
    assert ("页面文件太小" in finding["evidence"]) == (encoding == "utf-16")
    with (pc.folder / "error.txt").open("rb") as piped:
        assert pc.run("explain", "-", "--json", given=piped).ok()["findings"] == [finding]


@pytest.mark.linux
def test_a_bug_in_the_program_is_not_blamed_on_the_installation(pc):
    bug = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x784 and 512x10)"
    assert "comes from the program or its data" in explain(pc, bug).output
    assert explain(pc, bug, "--json").ok() == {"verdict": "program", "findings": []}
    other = "RuntimeError: operator of the future is not registered"
    assert "does not know this error" in explain(pc, other).output
    assert explain(pc, other, "--json").ok() == {"verdict": "unknown", "findings": []}
    assert "empty-input" in explain(pc, "", "--json").error(2)
    assert "could not be read" in pc.run("explain", pc.folder / "none", "--json").error(2)


@pytest.mark.linux
def test_out_of_memory_gets_numbers_for_the_card(pc):
    [finding] = explain(pc, OUT_OF_MEMORY, "--json").ok()["findings"]
    assert (
        "4 GiB on the card" in finding["fix"] and "batch size 8, image size 640" in finding["fix"]
    )
    make_venv(pc, None, "--without-pip")
    flags = ["--json", "--env", pc.dir]
    vague = explain(pc, "RuntimeError: CUDA error: out of memory", *flags, STAND_IN_NVML=RTX_3060)
    assert "12 GiB on the card" in vague.ok()["findings"][0]["fix"]


@pytest.mark.linux
def test_environments_are_found_and_a_stray_pip_is_named(pc, tiny):
    tiny.install().ok()
    ours, pc.dir = pc.dir, pc.folder / "PycharmProjects/作业/.venv"
    own_venv(pc, dependency="2.5")
    conda = pc.folder / "miniconda3"
    for folder in ("conda-meta", "condabin", "envs/a/conda-meta"):
        (conda / folder).mkdir(parents=True)
    doctor = ["doctor", "--json", *tiny.flags()[:2]]
    found = pc.run(*doctor, HOME=str(pc.folder), PATH=f"{ours}/bin").json
    kinds = {it["environment"]: it["kind"] for it in found["environments"]}
    expected = {ours: "ours", pc.dir: "venv", conda: "conda-base", conda / "envs/a": "conda"}
    assert {str(it): kind for it, kind in expected.items()}.items() <= kinds.items()
    assert "system" in kinds.values()
    mine = [it for it in found["findings"] if it["environment"].startswith(str(pc.folder))]
    assert [(it["cause"], it["environment"]) for it in mine] == [("version-conflict", str(pc.dir))]

    stray = pc.run(*doctor, PATH=f"{pc.dir}/bin:{ours}/bin").json["findings"][-1]
    assert (
        stray["cause"] == "wrong-environment" and f'"pip" installs into {ours}' in stray["evidence"]
    )


@pytest.mark.windows
def test_registered_and_store_pythons_and_the_one_behind_pip_exe(nvidia_pc, new_mirror):
    pc, tiny = nvidia_pc, TinyStack(nvidia_pc, new_mirror())
    tiny.install("--accelerator", "cpu").ok()
    store = pc.folder / "WindowsApps/python.exe"
    store.parent.mkdir()
    store.write_bytes(b"")
    key = r"HKEY_CURRENT_USER\Software\Python\PythonCore\store\InstallPath"
    pc.set_registry({key: {"ExecutablePath": pc.path(store)}})
    path = rf"C:\Python312;{pc.path(pc.dir)}\Scripts"
    found = pc.run("doctor", "--json", *tiny.flags()[:2], WINEPATH=path).json
    assert {"ours", "system", "store"} <= {it["kind"] for it in found["environments"]}
    [finding] = found["findings"]
    assert f'"pip" installs into {pc.path(pc.python())}' in finding["evidence"]


@pytest.mark.linux
def test_a_report_has_the_facts_and_nothing_personal(pc, tiny):
    home = pc.folder / "张三丰"
    pc.dir = home / "venv"
    own_venv(pc, dependency="2.5")
    (pc.folder / "error.txt").write_text(f"{home}/train.py: token=hf_{'a1B2' * 9}\n{PAGE_FILE}")
    output = pc.folder / "report.txt"
    report = ["report", "--json", "--env", pc.dir, *tiny.flags()[:2], "--output"]
    variables = {
        "HOME": str(home),
        "USER": "张三丰",
        "HTTPS_PROXY": "http://zhang:s3cret@127.0.0.1:9",
    }
    pc.run(*report, output, "--error", pc.folder / "error.txt", **variables).ok()
    text = output.read_text("utf-8-sig")
    assert all(
        it in text for it in ("version-conflict", "tinydep==2.5", "页面文件太小", "127.0.0.1:9")
    )
    assert not [it for it in ("张三丰", "s3cret", "a1B2") if it in text]
    assert "--overwrite" in pc.run(*report, pc.folder / "error.txt").error(2)
    pc.run(*report, output).ok()
