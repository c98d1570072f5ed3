"""The C that the core is written with. builder/core/lowering.py gives these names their meaning.

In the core an `int` is a 32-bit C int, a `float` is a double, `//` rounds towards zero, and a Struct is copied
when it is assigned.
"""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeAlias, TypeVar

_T = TypeVar("_T")

Int8: TypeAlias = int
Int16: TypeAlias = int
Key: TypeAlias = int  # 64 bits without a sign, which wrap round
Float32: TypeAlias = float

class Struct:
    def __init__(self, **fields: object) -> None: ...

class Array(Generic[_T]):
    """A pointer. Nothing checks its bounds."""

    def __getitem__(self, at: int) -> _T: ...
    def __setitem__(self, at: int, item: _T) -> None: ...
    def __add__(self, items: int) -> Self: ...

def array(kind: type[_T], length: int) -> Array[_T]:
    """Declares a field or a local of fixed length, full of zeros."""

def cast(kind: type[_T], value: object) -> _T:
    """A C cast."""

def cfunc(function: _T) -> _T:
    """Only the core can call it."""

def ccall(function: _T) -> _T:
    """Python can call it too, as it can any function without a decorator."""

def resized(items: Array[Any], size: int) -> Array[Any]:
    """`realloc`, which stops the program if there is no memory. A field starts as a null pointer."""

def zeroed(size: int) -> Array[Any]:
    """`calloc`, likewise."""

def free(items: Array[Any]) -> None: ...
def memset(items: Array[Any], byte: int, size: int) -> None: ...
def sizeof(kind: Callable[..., object]) -> int: ...
def sqrt(number: float) -> float: ...
def lowest_bit(bits: int) -> int: ...
def count_bits(bits: int) -> int: ...
