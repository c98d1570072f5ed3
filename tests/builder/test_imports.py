from spider.builder.imports import Imports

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
    from . import keys
    from .dialogs.won import Won
""",
    "spider/ui/keys.py": "import json",
    "spider/ui/only_for_types.py": "",
    "spider/ui/dialogs/__init__.py": "",
    "spider/ui/dialogs/won.py": "import calendar",
    "spider/solver/__init__.py": "",
    "spider/solver/task.py": "",
    "spider/solver/search.py": "",
}


def test_all_that_the_first_moves_can_reach_comes_first_and_nothing_else():
    imports = Imports({path: source.encode() for path, source in SOURCES.items()})
    ours = {"", ".ui", ".ui.start", ".ui.keys", ".solver", ".solver.task"}
    assert imports.first_modules() == {"main", *(f"spider{name}" for name in ours)}
    assert imports.first_standard() == ["json", "re", "typing", "typing.TYPE_CHECKING"]
    assert set(imports.all_standard()) - set(imports.first_standard()) == {"calendar", "urllib.parse"}
