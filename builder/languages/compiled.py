"""The catalogues as the page loads them. Whatever the checks would refuse stays in English."""

import json
from dataclasses import dataclass
from pathlib import Path

from babel.messages import Catalog

from spider.text.language import CONTEXT_ENDS, OWN_NAME

from ..cache import cached, remove_old
from ..packs import gzipped
from ..paths import BUILDER, PACKAGE, WEB
from . import catalogues
from .faults import Proofs
from .markup import marked
from .sources import PAGE, page_messages


@dataclass(frozen=True)
class Language:
    name: str  # in itself
    page: list[str]  # by the numbers in the page
    game: dict[str, list[str]]
    plurals: list[int]

    def part(self) -> bytes:
        return gzipped(json.dumps(vars(self), ensure_ascii=False, separators=(",", ":")).encode())


class Languages:
    def __init__(self) -> None:
        templates = sorted([*WEB.rglob("*.html"), WEB / "browserslist"])
        code = sorted([*BUILDER.glob("languages/*.py"), BUILDER / "page.py", *PACKAGE.glob("text/*.py")])
        paths = catalogues.paths()
        inputs = *templates, *code, list(paths), *paths.values()
        folder = cached("languages", "Compiling the translations", _compile, *inputs)
        compiled = json.loads((folder / "compiled.json").read_bytes())
        remove_old("languages", in_use=folder)
        self.by_tag = {tag: Language(**language) for tag, language in compiled["languages"].items()}
        self._numbers = {key: number for number, key in enumerate(compiled["keys"])}
        self._first: int = compiled["first"]

    def names(self) -> dict[str, str]:
        return {tag: language.name for tag, language in self.by_tag.items()}

    def first_words(self) -> dict[str, list[str]]:
        """What the page must be able to say before anything else has arrived."""
        return {tag: language.page[: self._first] for tag, language in self.by_tag.items() if tag != "en"}

    def numbered(self, page: bytes) -> bytes:
        return marked(page.decode(), lambda found: self._numbers[found.key]).encode()

    def manifest(self, english: bytes, tag: str) -> bytes:
        """Its words are among the page's."""
        manifest, page = json.loads(english), self.by_tag[tag].page
        named = [(manifest, "name"), (manifest, "description"), *((each, "name") for each in manifest["shortcuts"])]
        for owner, field in named:
            owner[field] = page[self._numbers[owner[field]]]
        return json.dumps({**manifest, "lang": tag}, ensure_ascii=False).encode()


def compiled_language(catalogue: Catalog, page_keys: list[str]) -> Language:
    proofs = Proofs(catalogue)
    fit = [message for message in catalogue if message.id and not proofs.fault(message)]
    words = {catalogues.key(message): catalogues.translations(message) for message in fit}
    page_only = {catalogues.key(message) for message in fit if {path for path, _line in message.locations} == {PAGE}}
    return Language(
        name=words.get(OWN_NAME, [str(catalogue.locale_identifier)])[0],
        page=[words[key][0] if key in words else key.rpartition(CONTEXT_ENDS)[2] for key in page_keys],
        game={key: texts for key, texts in words.items() if key not in page_only},
        plurals=proofs.plurals,
    )


def _compile(folder: Path) -> None:
    found = page_messages()
    first = dict.fromkeys(each.key for each in found if each.is_first)
    keys = list(first | dict.fromkeys(each.key for each in found))
    english = Catalog(locale="en")
    context, _end, name = OWN_NAME.partition(CONTEXT_ENDS)
    english.add(name, name, context=context)
    read = {"en": english, **{tag: catalogues.read(path) for tag, path in catalogues.paths().items()}}
    languages = {tag: vars(compiled_language(catalogue, keys)) for tag, catalogue in read.items()}
    (folder / "compiled.json").write_text(json.dumps({"keys": keys, "first": len(first), "languages": languages}))
