"""Real wheels, and files of a given size that are cut from them."""

import copy
import itertools
import re
import struct
import subprocess
import sys
import zipfile

from tests.e2e import real_inputs
from tests.stand_ins import tiny_wheels

PYTORCH = ["torch==2.15.0", "torchvision==0.29.2", "torchaudio==2.11.1"]
PYTHON = "/usr/bin/python3"


def pytorch_wheels():
    """The index's Linux build with all that it needs, which includes NVIDIA's libraries."""

    def download(folder):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-cache-dir"]
        subprocess.run([*pip, "--only-binary=:all:", "--dest", folder, *PYTORCH], check=True)

    folder = real_inputs.cached("benchmark", str(PYTORCH), download)
    return {it.name: it for it in sorted(folder.glob("*.whl"))}


def copy_entries(source, entries, target):
    """As they are packed. zipfile itself would unpack them and pack them again."""
    for entry in entries:
        source.fp.seek(entry.header_offset + 26)
        source.fp.seek(sum(struct.unpack("<HH", source.fp.read(4))), 1)
        moved = copy.copy(entry)
        moved.header_offset, moved.extra = target.fp.tell(), b""
        moved.flag_bits &= ~0x08  # The sizes are in the header.
        target.fp.write(moved.FileHeader())
        target.fp.write(source.fp.read(entry.compress_size))
        target.filelist.append(moved)
    target.start_dir = target.fp.tell()


def pytorch_as_one_wheel():
    """The same, but with NVIDIA's libraries inside torch's wheel, as they are on Windows."""
    wheels = pytorch_wheels()
    [name] = [it for it in wheels if it.startswith("torch-")]
    libraries = [it for it in wheels if it.startswith("nvidia_")]

    def pack(folder):
        with zipfile.ZipFile(wheels[name]) as torch, zipfile.ZipFile(folder / name, "w") as one:
            info = name.split("-cp")[0] + ".dist-info"
            own = [it for it in torch.infolist() if not re.match(f"{info}/(MET|REC)", it.filename)]
            copy_entries(torch, [it for it in own if it.filename < "torch/lib/"], one)
            record = torch.read(f"{info}/RECORD").decode().splitlines()
            for library in libraries:
                with zipfile.ZipFile(wheels[library]) as wheel:
                    taken = {it.filename for it in one.filelist}
                    entries = [it for it in wheel.infolist() if it.filename.startswith("nvidia/")]
                    copy_entries(wheel, [it for it in entries if it.filename not in taken], one)
                    [rows] = [it for it in wheel.namelist() if it.endswith(".dist-info/RECORD")]
                    record += re.findall(r"^nvidia/[^\r\n]*", wheel.read(rows).decode(), re.M)
            copy_entries(torch, [it for it in own if it.filename >= "torch/lib/"], one)
            metadata = torch.read(f"{info}/METADATA").decode()
            metadata = re.sub(r"Requires-Dist: (nvidia-|cuda-toolkit).*\n", "", metadata)
            one.writestr(f"{info}/METADATA", metadata)
            rows = [it for it in record if not it.startswith(f"{info}/METADATA")]
            one.writestr(f"{info}/RECORD", "\n".join([*rows, f"{info}/METADATA,,"]))

    folder = real_inputs.cached("benchmark-one-wheel", str(PYTORCH), pack)
    return {it: path for it, path in wheels.items() if it not in libraries} | {name: folder / name}


def write_ballast(output, size):
    for wheel in itertools.cycle(pytorch_wheels().values()):
        with wheel.open("rb") as source:
            while block := source.read(min(size, 1 << 22)):
                output.write(block)
                size -= len(block)
        if size == 0:
            return


def ballast_file(path, size):
    with path.open("wb") as output:
        write_ballast(output, size)
    return path


def add_ballast(archive, size):
    """Deflate's framing without its work: the bytes are compressed already."""
    with (
        zipfile.ZipFile(archive, "a", zipfile.ZIP_DEFLATED, compresslevel=0) as packed,
        packed.open("ballast.bin", "w", force_zip64=True) as entry,
    ):
        write_ballast(entry, size)
    return archive


def ballast_wheel(folder, size):
    """It takes the place of the tiny stack's one dependency."""
    [(name, contents)] = tiny_wheels.wheel("tinydep", "1.6").items()
    (folder / name).write_bytes(contents)
    return {name: add_ballast(folder / name, size)}


def uv_program():
    [wheel] = [path for name, path in real_inputs.tool_wheels(False).items() if "uv-" in name]
    with zipfile.ZipFile(wheel) as packed:
        [entry] = [it for it in packed.namelist() if it.endswith("/scripts/uv")]
        return packed.read(entry)


def add_uv(archive):
    entry = zipfile.ZipInfo("uv")
    entry.external_attr = 0o100755 << 16
    with zipfile.ZipFile(archive, "a") as packed:
        packed.writestr(entry, uv_program())
