"""The core once more, for this machine alone, with the loops that only training and tuning need."""

import importlib.util
from functools import cache
from pathlib import Path
from types import ModuleType

from ..core.native import Module, core_sources
from ..paths import PACKAGE


@cache
def training_core() -> ModuleType:
    sources = [*core_sources(PACKAGE), *(Path(__file__).with_name(name) for name in ("learner.py", "playout.py"))]
    spec = importlib.util.spec_from_file_location("_training", Module("_training", sources, "native").compiled())
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
