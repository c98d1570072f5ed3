"""Renders the page and the small files around it from the templates in web/."""

import base64
import hashlib
from collections.abc import Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from spider.text.language import CONTEXT_ENDS

from .addresses import origin
from .art import ALPHABETS, PAGE_FONTS, line_icon
from .browsers import oldest_browsers
from .paths import WEB

ABOUT = {
    "title": "Spider Solitaire",
    "description": "Spider Solitaire with one, two or four suits, hints and a Daily Deal. "
    "Free, with no ads and no account, and it works offline.",
    "felt": "#0d3d2c",
}


def render(template: str, **values: object) -> bytes:
    templates = Environment(loader=FileSystemLoader(WEB), undefined=StrictUndefined, trim_blocks=True)
    templates.policies["json.dumps_kwargs"] = {"sort_keys": True, "ensure_ascii": False, "separators": (",", ":")}
    # Imported macros see only the globals.
    templates.globals.update(icon=line_icon, pgettext=_in_context, oldest=oldest_browsers(), **ABOUT)
    return templates.get_template(template).render(**values).encode()


def _in_context(context: str, message: str) -> str:
    """languages/markup.py takes the context out again."""
    return f"{context}{CONTEXT_ENDS}{message}"


def font_faces(files: Mapping[str, str]) -> str:
    """A browser fetches an alphabet only when it has to show one of its letters."""
    ranges = {name: f";unicode-range:{alphabet.unicode_range}" for name, alphabet in ALPHABETS.items()}
    return "".join(
        f'@font-face{{font-family:"{font.family}";font-weight:{font.weight};font-display:swap;'
        f'src:url({files[f"{script}-{name}"]}) format("woff2"){letters}}}'
        for script, letters in {"page": "", **ranges}.items()
        for name, font in PAGE_FONTS.items()
    )


def checksum(content: bytes) -> str:
    """In the form that both a content security policy and subresource integrity use."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def content_policy(styles: str, *scripts: str, service: str = "", one_file: bool = False) -> str:
    """Admits the page's own inline styles and scripts, its own files and the service, and nothing else."""
    inline_scripts = [f"'{checksum(script.encode())}'" for script in scripts]
    own = "data:" if one_file else "'self'"
    sources = {
        "default-src": ["'none'"],
        "script-src": ["blob:" if one_file else "'self'", "'wasm-unsafe-eval'", *inline_scripts],
        "style-src": [f"'{checksum(styles.encode())}'"],
        "img-src": sorted({own, "data:", "blob:"}),
        "font-src": [own],
        "connect-src": ["'none'"] if one_file else ["'self'", origin(service)],
        "manifest-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    return "; ".join(" ".join([kind, *allowed]).strip() for kind, allowed in sources.items())
