"""Runs in the browser just before Pyodide's own Python, and stands in for the parts of it that the game never uses.

Those are the event loop, the package installer, typed bindings and help texts. With all that they import in turn,
they would be most of the start-up and of the library.
"""

import sys
from _frozen_importlib import ModuleSpec

Module = type(sys)
held: list[object] = []

# From here on, modules come out of the build's archives.
__import__("archives")


def stand_in(name: str, **members: object) -> None:
    module = sys.modules[name] = Module(name)
    vars(module).update(members, __spec__=ModuleSpec(name, None))


def eval_code(source: str, names: dict[str, object] | None = None) -> object:
    """Pyodide's start asks only for `EXPRESSION` and `STATEMENT; EXPRESSION`."""
    statement, _, expression = source.rpartition("; ")
    exec(statement, names)
    return eval(expression, names)


class IgnoredLoop:
    """The loop and its futures. JavaScript answers the game by events, so a promise that reaches Python is dropped."""

    def create_future(self) -> "IgnoredLoop":
        return self

    def done(self) -> bool:
        return True


class Bindings:
    """Every JavaScript function takes any arguments. Pyodide's types for saying so exist only while it asks."""

    no_default = object()

    @property
    def default_signature(self) -> object:
        core = sys.modules["_pyodide_core"]
        plain, result = core.py2js_default, core.js2py_default_call_result
        return core.JsFuncSignature(print, False, 0, (), (), plain, (), (), (), plain, result)


class LibraryFolder:
    def __str__(self) -> str:
        return "/lib"


def always_false(*_: object) -> bool:
    return False


def own_annotations(cls: type) -> dict[str, object]:
    return dict(vars(cls).get("__annotations__", {}))


def remove_stand_ins() -> None:
    """From here on, an import of one of Python's own modules gets the real one."""
    for name in "dataclasses", "urllib.parse":  # these two keep the stand-ins that they import
        __import__(name)
    for name in "asyncio", "copy", "importlib.abc", "inspect", "ipaddress", "traceback", "warnings":
        del sys.modules[name]
    # A snapshot expects Python to hold the two JavaScript objects that the real loop and installer take, in this order.
    held.append(__import__("pyodide_js._api", fromlist=["scheduleCallback"]).scheduleCallback)
    held.append(sys.modules["pyodide_js"].loadedPackages)


stand_in("asyncio", get_event_loop=IgnoredLoop, iscoroutinefunction=always_false, InvalidStateError=RuntimeError)
stand_in("importlib.abc", Loader=object, MetaPathFinder=object)
# Dataclasses ask for a signature only to write a docstring. The real module would add 80 KB to the download.
stand_in("inspect", iscoroutinefunction=always_false, get_annotations=own_annotations, signature=lambda cls: "")
stand_in("traceback")
# These serve `dataclasses.asdict` and the parsing of whole URLs, which the game never asks for.
stand_in("copy")
stand_in("ipaddress")
stand_in("warnings")
stand_in("_pyodide._base", eval_code=eval_code, pyimport_impl=lambda name: __import__(name, fromlist=["*"]))
stand_in("_pyodide.docstring", get_cmeth_docstring=lambda function: "")
sys.modules["_pyodide.jsbind"] = Bindings()  # type: ignore[assignment]
stand_in("pyodide.code")
stand_in("pyodide.webloop", _initialize_event_loop=remove_stand_ins)
stand_in(
    "pyodide._package_loader", SITE_PACKAGES=LibraryFolder(), DSO_DIR=LibraryFolder(), init_loaded_packages=always_false
)

# Its own hook would import `traceback` now. Python's does the same job without it.
vars(__import__("_pyodide")).update(_base=sys.modules["_pyodide._base"], set_excepthook=always_false)
