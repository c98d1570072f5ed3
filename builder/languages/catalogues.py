"""Reads the .po files, and brings them up to date."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from spider.text.language import CONTEXT_ENDS

from ..errors import BuildError
from ..paths import PACKAGE

FOLDER = PACKAGE / "locales"
HEADER = """\
# Spider Solitaire in {language}.
# This translation is model-made, and no native speaker has reviewed it.
# To correct it, edit a msgstr and run ./build.sh check languages.
# docs/languages.md has the glossary, and the steps to add a language."""


def paths() -> dict[str, Path]:
    """By each language's tag, as the setting and `<html lang>` have it."""
    return {path.stem: path for path in sorted(FOLDER.glob("*.po"))}


def read(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path.name} cannot be read: {error}") from None


def update(path: Path, template: Catalog) -> None:
    """Starts the file if there is none. A message whose English has changed keeps its translation, marked fuzzy."""
    catalogue = read(path) if path.exists() else _new(path.stem)
    catalogue.update(template, update_creation_date=False)
    write(path, catalogue)


def write(path: Path, catalogue: Catalog) -> None:
    for message in filter(key, catalogue):
        # gettext's own checks of a format would refuse the forms of a card's name.
        message.flags &= {"fuzzy"}
    written = BytesIO()
    write_po(written, catalogue, width=0, ignore_obsolete=True, include_previous=True, include_lineno=False)
    path.write_bytes(written.getvalue().rstrip() + b"\n")


def key(message: Message) -> str:
    """As gettext looks it up. The header's is empty."""
    return (f"{message.context}{CONTEXT_ENDS}" if message.context else "") + english(message)[0]


def english(message: Message) -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def translations(message: Message) -> list[str]:
    """One for each plural form."""
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def _new(tag: str) -> Catalog:
    catalogue = Catalog(
        locale=tag.replace("-", "_"),
        project="Spider Solitaire",
        version="1",
        msgid_bugs_address="none",
        last_translator="a language model, unreviewed",
        language_team="none",
        fuzzy=False,
    )
    catalogue.header_comment = HEADER.format(language=catalogue.locale.english_name if catalogue.locale else tag)
    catalogue.revision_date = catalogue.creation_date
    return catalogue
