"""The Markdown files point only at things that exist: pages, headings, pictures and the repository's files."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
SOURCE_FOLDERS = (".ci", ".github", "builder", "docs", "game", "server", "tests", "web")
MARKDOWN = MarkdownIt().enable("table")

# A folder, a file with one of the repository's suffixes, or one of the few files without. A name may hold a `*`.
SUFFIXES = "c|css|h|html|js|json|md|mjs|po|py|sh|sql|toml|txt|webp|yml"
PATH = re.compile(rf"[\w.*-][\w.*/-]*(/|\.({SUFFIXES}))|(web|\.ci)/\w+")
# What the build makes, and names with a placeholder.
NOT_IN_THE_REPOSITORY = re.compile(r"dist/.*|site/|assets/|spider\.html|.*\bTAG\b.*")


def inline_tokens(page: Path) -> Iterator[Token]:
    for block in MARKDOWN.parse(page.read_text("utf-8")):
        yield from block.children or []


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    tokens = MARKDOWN.parse(page.read_text("utf-8"))
    headings = [tokens[place + 1].content for place, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_broken(link: str, page: Path) -> bool:
    address = urlsplit(link)
    if address.scheme:
        return False
    target = page.parent / unquote(address.path) if address.path else page
    if not target.exists():
        return True
    return bool(address.fragment) and unquote(address.fragment) not in anchors(target)


@pytest.fixture(scope="module")
def repository() -> list[Path]:
    inside = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*")]
    return [path.relative_to(ROOT) for path in [*ROOT.iterdir(), *inside]]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = [token.attrs.get("href") or token.attrs.get("src") for token in inline_tokens(page)]
    assert [link for link in links if link and is_broken(link, page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_named_file_exists(page, repository):
    """A page may leave out the first folders of a path, as in `ui/app.py`."""
    code = {token.content for token in inline_tokens(page) if token.type == "code_inline"}
    named = [name for name in code if PATH.fullmatch(name) and not NOT_IN_THE_REPOSITORY.fullmatch(name)]
    assert [name for name in named if not any(path.match(name) for path in repository)] == []
