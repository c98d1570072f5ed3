"""Imports modules straight out of the build's archives, and starts the game in the two steps that a snapshot needs.

An archive is one marshalled dict. For each module it gives the path and the bytecode.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

Module = type(sys)

_modules: dict[str, tuple[str, bytes]] = {}
# Empty until `start`, so that no import can read the browser, and a snapshot holds nothing of the player's.
_bridge = sys.modules["bridge"] = Module("bridge")


class Importer:
    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if name not in _modules:
            return None
        folder, _, file = _modules[name][0].rpartition("/")
        spec = ModuleSpec(name, self, origin=f"{folder}/{file}")  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [folder] if file == "__init__.py" else None
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "Module") -> None:  # type: ignore[valid-type]
        names = vars(module)
        exec(marshal.loads(_modules[names["__name__"]][1]), names)  # type: ignore[arg-type]


def prepare() -> None:
    """All that is the same at every start."""
    __import__("precompiled").use(_read("precompiled"))
    __import__("main")
    # What exists by now lives for good, so looking for garbage in it is time lost.
    gc.freeze()
    gc.enable()


def start() -> None:
    """Once the page has registered its bridge."""
    del sys.modules["bridge"]
    real = __import__("bridge")
    vars(_bridge).update({name: getattr(real, name) for name in real.object_keys()})
    sys.modules["bridge"] = _bridge
    if "random" in sys.modules:
        sys.modules["random"].seed()  # or every start from one snapshot would draw the same numbers
    sys.modules["main"].start()


def _read(name: str) -> bytes:
    with open(f"/modules/{name}", "rb") as file:
        return file.read()


gc.disable()
_modules.update(marshal.loads(_read("library")))
_modules.update(marshal.loads(_read("game")))
sys.meta_path.insert(-1, Importer())
