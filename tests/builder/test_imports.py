from spider.builder.game import game_sources
from spider.builder.imports import FIRST, Imports
from spider.builder.packs import module_name

SOURCES = {
    "main.py": "import re\nfrom spider.ui import start",
    "spider/__init__.py": "",
    "spider/ui/__init__.py": "",
    "spider/ui/start.py": """
from typing import TYPE_CHECKING
from ..solver import task
if TYPE_CHECKING:
    from . import only_for_types
def press():
    import urllib.parse
    from .dialogs.won import Won
""",
    "spider/ui/input/keys.py": "import json",
    "spider/ui/input/__init__.py": "",
    "spider/ui/only_for_types.py": "",
    "spider/ui/dialogs/__init__.py": "",
    "spider/ui/dialogs/won.py": "import calendar",
    "spider/solver/__init__.py": "",
    "spider/solver/task.py": "",
    "spider/solver/search.py": "",
}


def test_what_is_imported_outside_functions_comes_first_and_nothing_else():
    imports = Imports({path: source.encode() for path, source in SOURCES.items()})
    ours = {"", ".ui", ".ui.start", ".ui.input", ".ui.input.keys", ".solver", ".solver.task"}
    assert imports.first_modules() == {"main", *(f"spider{name}" for name in ours)}
    assert imports.first_standard() == ["json", "re", "typing", "typing.TYPE_CHECKING"]
    assert set(imports.all_standard()) - set(imports.first_standard()) == {"calendar", "urllib.parse"}


def test_every_module_that_is_named_as_first_exists():
    assert set(FIRST) <= set(map(module_name, game_sources()))
