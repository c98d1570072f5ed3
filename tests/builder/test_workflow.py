"""What the GitHub workflow keeps from one run to the next."""

import re
from fnmatch import fnmatch

from spider.builder.compiler import compiled_pygame
from spider.builder.core.native import core_sources
from spider.builder.core.wasm import compiled_core
from spider.builder.paths import PACKAGE, ROOT

WORKFLOW = (ROOT / ".github" / "workflows" / "pages.yml").read_text()


def test_all_that_needs_emscripten_is_kept():
    kept = re.findall(r"(?m)^ +/var/cache/spider/(\S+)$", WORKFLOW)
    for folder in compiled_pygame(), compiled_core().parent:
        assert any(fnmatch(folder.name, pattern) for pattern in kept), folder.name


def test_a_change_to_the_solver_or_to_cython_is_kept_too():
    """GitHub never saves again under a key that it has."""
    patterns = re.findall(r"'(.+?)'", re.search(r"hashFiles\((.+)\)", WORKFLOW)[1])
    for path in *core_sources(PACKAGE), ROOT / "pyproject.toml":
        assert any(fnmatch(path.relative_to(ROOT).as_posix(), pattern) for pattern in patterns), path.name
