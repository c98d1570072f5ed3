"""The language of the page, and the catalogues. A language is named by its tag, such as `pt-BR`."""

import bridge


def choose(setting: str) -> str:
    """Unless the setting names one, the browser's preferences choose."""
    return str(bridge.languages.choose(setting))


def shown() -> str:
    return str(bridge.languages.shown())


def catalogue(tag: str) -> str:
    """As JSON. Empty until it has been fetched."""
    return str(bridge.languages.catalogue(tag))


def fetch(tag: str) -> None:
    """The event `language` tells whether it arrived."""
    bridge.languages.fetch(tag)


def show(tag: str) -> None:
    """Translates the words that the page came with, into a language that has been fetched."""
    bridge.languages.show(tag)
