"""Packs carry files into the browser's file system. One is a gzipped zip of uncompressed files, named by their paths.

Gzip over the whole is smaller than a compressed zip, and the browser undoes it natively. The same files always give
the same bytes, so a pack's name changes only when its content does.
"""

import io
import marshal
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import deflate

from .tools import pyodide_command, run_tool

Files = dict[str, bytes]

_BYTECODE_HEADER = 16


def pack(files: Mapping[str, bytes]) -> bytes:
    return gzipped(zipped(files))


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def module_archive(folder: str, bytecode: Files) -> bytes:
    """The modules of one of the browser's folders as a single file, which browser/archives.py imports from."""
    modules = {
        module_name(path): (f"/{folder}/{path.removesuffix('c')}", code[_BYTECODE_HEADER:])
        for path, code in bytecode.items()
    }
    # Later versions of the format depend on how often an object happens to be referred to.
    return marshal.dumps(dict(sorted(modules.items())), 2)


def gzipped(content: bytes) -> bytes:
    """libdeflate's best is some 4% smaller than zlib's."""
    return bytes(deflate.gzip_compress(content, 12))


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def as_bytecode(files: Mapping[str, bytes]) -> Files:
    """Turns each .py into a .pyc without docstrings or assertions. Compiling is most of a bare Pyodide's start."""
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "sources.zip"
        archive.write_bytes(zipped(files))
        # SOURCE_DATE_EPOCH keeps the time of day out of the bytecode.
        settings = {"PYTHONOPTIMIZE": "2", "SOURCE_DATE_EPOCH": "0", "PYTHONHASHSEED": "0"}
        # Tracebacks keep their line numbers. The columns would be a fifth of the download.
        settings["PYTHONNODEBUGRANGES"] = "1"
        run_tool(pyodide_command(), "py-compile", "--silent", "--compression-level=0", archive, cwd=None, **settings)
        return unzipped(archive)
