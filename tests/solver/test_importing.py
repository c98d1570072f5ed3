import subprocess
import sys

from spider.builder.paths import PACKAGE

IMPORT_EVERYTHING = """
import importlib, sys

def refuse_data(event, arguments):
    assert not (event == "open" and str(arguments[0]).endswith((".bin", ".txt"))), arguments[0]

sys.addaudithook(refuse_data)
for name in sys.argv[1:]:
    importlib.import_module(name)
assert "spider.solver._core" not in sys.modules
"""


def test_every_module_imports_before_the_core_and_the_model_have_arrived():
    paths = [path for path in (PACKAGE / "solver").rglob("[a-z]*.py") if path.parent.name != "core"]
    names = [".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in paths]
    assert "spider.solver.peeking.search" in names
    subprocess.run([sys.executable, "-c", IMPORT_EVERYTHING, *names], check=True)
