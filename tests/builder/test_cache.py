import os
import platform
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from spider.builder import compiler, emscripten
from spider.builder.cache import cached, remove_old
from spider.builder.conda import conda_prefix
from spider.builder.errors import BuildError

pytestmark = pytest.mark.usefixtures("empty_cache")

# Notes each file that it is given, and fails at one named in the file `stop`.
EMCC = f"""#!{sys.executable}
import pathlib, sys
here, source = pathlib.Path(__file__).parent, pathlib.Path(sys.argv[2]).name
pathlib.Path(sys.argv[sys.argv.index("-o") + 1]).write_text("half of it")
if (here / "stop").read_text() == source:
    sys.exit("out of memory")
with (here / "compiled").open("a") as compiled:
    print(source if sys.argv[1] == "-c" else "link", file=compiled)
"""


def test_a_step_runs_again_only_when_the_content_of_an_input_changes(tmp_path):
    source, runs = tmp_path / "source", []
    for content in "one", "one", "two", "one":
        source.write_text(content)
        cached("step", "Stepping", lambda _, content=content: runs.append(content), source)
    assert runs == ["one", "two"]


def test_an_interrupted_step_does_not_count_and_finds_its_work_again():
    def interrupted(folder):
        (folder / "first").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("step", "Stepping", interrupted)
    folder = cached("step", "Stepping", lambda folder: (folder / "second").touch())
    assert {"first", "second"} <= {path.name for path in folder.iterdir()}


def test_results_go_after_a_day_without_use():
    folders = old, used, fresh = [cached("step", "Stepping", lambda _: None, number) for number in range(3)]
    for folder in old, used:
        os.utime(folder, (0, 0))
    remove_old("step", in_use=used)
    assert [folder for folder in folders if folder.exists()] == [used, fresh]


def test_builds_at_the_same_time_share_one_run_of_a_step():
    runs, together = [], threading.Barrier(4)

    def build(_):
        together.wait()
        return cached("step", "Stepping", runs.append)

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(build, range(4)))) == 1
    assert len(runs) == 1


def test_a_compile_that_was_cut_off_carries_on_with_the_files_that_are_left(tmp_path, monkeypatch):
    tools, sources = tmp_path / "toolchain" / "bin", tmp_path / "sources"
    for folder in tools, sources, tools.parent / "include" / "python3.13":
        folder.mkdir(parents=True)
    for path in sources / "a.c", sources / "b.c", tools.parent / "include" / "python3.13" / "pyconfig.h":
        path.touch()
    for name, script in ("emcc", EMCC), ("wasm-dis", "#!/bin/sh"):
        (tools / name).write_text(script)
        (tools / name).chmod(0o755)
    monkeypatch.setattr(emscripten, "toolchain", lambda: tools.parent)
    monkeypatch.setattr(compiler.sources, "unpack_sources", lambda _: None)
    monkeypatch.setattr(compiler, "SOURCE_GROUPS", [compiler.SourceGroup(str(sources), "*.c")])
    monkeypatch.setattr(compiler, "KEPT", {})

    (tools / "stop").write_text("b.c")
    with pytest.raises(BuildError, match="emcc failed with status 1:\nout of memory"):
        compiler.compiled_pygame()
    (tools / "stop").write_text("")
    assert (compiler.compiled_pygame() / "base.wasm").exists()
    assert (tools / "compiled").read_text().split() == ["a.c", "b.c", "link"]


def test_a_module_with_the_instruction_that_older_safaris_get_wrong_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(emscripten, "toolchain", lambda: tmp_path)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "wasm-dis").write_text("#!/bin/sh\necho '(if (v128.any_true (local.get $0))'")
    (tmp_path / "bin" / "wasm-dis").chmod(0o755)
    with pytest.raises(BuildError, match=r"^base\.wasm uses v128\.any_true"):
        emscripten.check_for_old_safari(tmp_path / "base.wasm")


def test_a_package_that_cannot_be_installed_is_named_with_the_cause():
    with pytest.raises(BuildError, match=r"^Could not install python=3\.\* from conda-forge: .*incompatible"):
        conda_prefix("python", "python=3.*")


def test_linux_on_arm_is_told_in_one_line_what_to_do_instead(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    with pytest.raises(BuildError, match=r"^conda-forge has no Emscripten for Linux on arm64; build on x86-64.*$"):
        emscripten.toolchain()
