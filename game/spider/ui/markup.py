"""Builds HTML in which text can only ever be text."""

from collections.abc import Iterable

_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;", ord('"'): "&quot;"}


class Markup(str):
    """HTML that this module built, and so is not escaped again."""

    __slots__ = ()


def join(parts: Iterable[object]) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else str(part).translate(_ESCAPES) for part in parts))


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """`class_="a"` and `data_size=2` become `class` and `data-size`. None and False leave an attribute out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else str(value).translate(_ESCAPES)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>{join(children)}</{name}>")


def button(label: str, action: str, value: object = None, *, primary: bool = False, **attributes: object) -> Markup:
    kind = "button primary" if primary else "button"
    return tag("button", label, type="button", class_=kind, data_action=action, data_value=value, **attributes)


def option(title: str, about: str, action: str, value: object, **attributes: object) -> Markup:
    """A row of a list to choose from: a title, with a smaller line beneath."""
    content = tag("b", title), " ", tag("small", about)
    return tag("button", *content, type="button", data_action=action, data_value=value, **attributes)


def figures(*pairs: tuple[str, object]) -> Markup:
    """Large numbers with their names beneath."""
    return tag("dl", *(tag("div", tag("dt", name), tag("dd", value)) for name, value in pairs), class_="figures")
