from spider.builder.imports import standard_imports

START = b"""
from spider.rules import game
from .calendar import Month
from urllib import parse
def press():
    import json
"""


def test_every_import_of_pythons_library_is_found_and_no_other():
    sources = {"main.py": b"import re, pygame", "spider/start.py": START, "spider/notes.txt": b"import csv"}
    assert standard_imports(sources) == ["json", "re", "urllib", "urllib.parse"]
