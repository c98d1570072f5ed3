"""The base of commands and events. Dataclasses would do, but making a hundred of them would slow every start."""

from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    def __init_subclass__(cls) -> None:
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[attr-defined, misc]

    def __init__(self, *fields: object, **named: object) -> None:
        vars(self).update(zip(self.__match_args__, fields, strict=False), **named)  # type: ignore[attr-defined]

    def _fields(self) -> list[object]:
        return [getattr(self, name) for name in self.__match_args__]  # type: ignore[attr-defined]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields() == other._fields()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._fields()))})"
