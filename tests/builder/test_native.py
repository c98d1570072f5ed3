"""Compiling for this machine, which `pip install` does on whatever Python it finds."""

import sys
import sysconfig

import pytest

from spider.builder.core import native
from spider.builder.programs import run


@pytest.fixture
def module(tmp_path):
    source = tmp_path / "answers.py"
    source.write_text("def double(number: int) -> int:\n    return 2 * number\n")
    return native.Module("module", [source])


@pytest.fixture
def own_headers(tmp_path, monkeypatch):
    """Python's folder of headers is empty, as it is on Debian and Ubuntu without python3-dev."""
    get_path = sysconfig.get_path
    monkeypatch.setattr(sysconfig, "get_path", lambda name: tmp_path if name == "include" else get_path(name))
    return tmp_path


def test_a_python_without_headers_gets_a_module_that_works(module, own_headers, tmp_path):
    module.compile_into(tmp_path)
    assert run(sys.executable, "-c", "import module; print(module.double(21))", cwd=tmp_path) == "42\n"


def test_pip_is_asked_only_for_the_tools_that_are_needed(module, own_headers, empty_cache, monkeypatch):
    assert module.tools() == ["cython", "ziglang", "py-rattler"]
    (own_headers / "Python.h").touch()
    assert module.tools() == ["cython", "ziglang"]
    monkeypatch.setattr(native.Module, "compile_into", lambda *_: None)
    module.compiled()
    assert module.tools() == []


def test_a_module_for_a_mac_links_without_pythons_own_functions(tmp_path):
    (tmp_path / "module.c").write_text("void *PyLong_FromLong(long); void *answer() { return PyLong_FromLong(42); }")
    flags = ["-target", "aarch64-macos", *native.C_FLAGS, "-fvisibility=default", *native.link_flags("darwin")]
    run(sys.executable, "-m", "ziglang", "cc", *flags, "module.c", "-o", "module.so", cwd=tmp_path)
    assert b"_PyLong_FromLong" in (tmp_path / "module.so").read_bytes()
