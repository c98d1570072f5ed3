"""The HTML around the table, reached by selector."""

import bridge


def show_dialog(name: str) -> None:
    bridge.page.showOnly(name)


def close_dialogs() -> None:
    bridge.page.showOnly("")


def current_dialog() -> str:
    """The ID of the dialog that is open, if one is."""
    return str(bridge.page.currentDialog())


def is_hidden() -> bool:
    return bool(bridge.page.isHidden())


def set_text(selector: str, text: str) -> None:
    bridge.page.setText(selector, text)


def set_html(selector: str, markup: str) -> None:
    bridge.page.setHtml(selector, str(markup))


def set_attribute(selector: str, name: str, value: str | None) -> None:
    """On all that match. None removes it."""
    bridge.page.setAttribute(selector, name, value)


def set_flag(selector: str, name: str, on: bool) -> None:
    bridge.page.setAttribute(selector, name, "" if on else None)


def set_shown(selector: str, shown: bool) -> None:
    set_flag(selector, "hidden", not shown)


def set_usable(selector: str, usable: bool) -> None:
    """Unlike a disabled button, this one keeps the focus and can say why it does nothing."""
    bridge.page.setAttribute(selector, "aria-disabled", None if usable else "true")


def set_value(selector: str, value: str) -> None:
    bridge.page.setValue(selector, value)


def place(selector: str, box: str) -> None:
    """`box` is left, top, width and height in CSS pixels."""
    bridge.page.place(selector, box)


def focus(selector: str) -> None:
    bridge.page.focus(selector)


def has_focus(selector: str) -> bool:
    return bool(bridge.page.hasFocus(selector))


def variable(name: str) -> str:
    return str(bridge.page.variable(name))


def set_variable(name: str, value: str) -> None:
    bridge.page.setVariable(name, value)


def prefers(media_query: str) -> bool:
    return bool(bridge.page.prefers(media_query))


def catch_back(wanted: bool) -> None:
    """While it is wanted, Android's Back acts as Escape."""
    bridge.page.catchBack(wanted)


def take_link() -> str:
    """The address from its `#` on, which is then removed from it."""
    return str(bridge.page.takeHash())
