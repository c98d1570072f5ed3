"""docs/rules.md is the promise: its example runs, and what it names exists."""

import ast
import doctest
import re
from importlib import import_module
from pathlib import Path

import spider.rules
from tests.rules.games import after

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"


def test_the_example():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, bool(tried)) == (0, True)


def test_every_documented_name_exists():
    game = after("spider1-1")
    objects = {"Game": game, "Deal": game.deal, "Position": game.position}
    rows = re.findall(r"^\| `(\w+)` \|([^|]+)\|", PAGE.read_text("utf-8"), re.MULTILINE)
    assert len(rows) > len(objects)
    for owner, names in rows:
        found = objects.get(owner) or import_module(f"spider.rules.{owner}")
        assert [name for name in re.findall(r"`(\w+)`", names) if not hasattr(found, name)] == []


def test_no_refusal_is_made_from_a_string_which_could_not_be_translated():
    refusals = [
        node
        for path in Path(spider.rules.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Illegal", "Malformed")
    ]
    assert refusals
    assert [ast.unparse(call) for call in refusals if not isinstance(call.args[0], ast.Name)] == []
