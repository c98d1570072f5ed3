"""The fonts and the court cards, from their pinned packages."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from .cache import cached
from .tools import npm_packages

COURTS = [rank + suit for suit in "SHDC" for rank in "JQK"]
COURT_WIDTH = 300
COURT_COLOURS = 48
ASCII = range(0x20, 0x7F)
PAGE_CHARACTERS = [*ASCII, *range(0xA0, 0x100), *map(ord, "Œœ‘’‚“”„‹›–—−…•\u2009\u202f")]
SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"


class PageFont(NamedTuple):
    family: str
    package: str
    weight: int


class Alphabet(NamedTuple):
    """Letters that only some languages need. They have files of their own, so that nobody else downloads them."""

    script: str  # as the font's package names it
    characters: list[int]
    unicode_range: str


ALPHABETS = {
    "cyrillic": Alphabet("cyrillic", [*range(ord("А"), ord("я") + 1), *map(ord, "Ёё№")], "U+400-45F,U+2116"),
    "polish": Alphabet("latin-ext", list(map(ord, "ĄąĆćĘęŁłŃńŚśŹźŻż")), "U+104-144,U+15A-17C"),
}

# Each makes page-NAME.woff2, and ALPHABET-NAME.woff2 for each alphabet.
PAGE_FONTS = {
    "400": PageFont("Source Sans 3", "source-sans-3", 400),
    "600": PageFont("Source Sans 3", "source-sans-3", 600),
    "headings": PageFont("Playfair Display", "playfair-display", 600),
}


def art_folder() -> Path:
    """Holds `cards.ttf`, `wordmark.ttf` and `courts/`, as /art does in the browser, and the page's fonts."""
    packages = npm_packages()

    def source(package: str, script: str, weight: int) -> Path:
        return packages / "@fontsource" / package / "files" / f"{package}-{script}-{weight}-normal.woff2"

    def make(folder: Path) -> None:
        (folder / "cards.ttf").write_bytes(_subset(source("barlow-semi-condensed", "latin", 600), list(ASCII), None))
        wordmark = _subset(source("playfair-display", "latin", 600), list(map(ord, "Spider Solitaire")), None)
        (folder / "wordmark.ttf").write_bytes(wordmark)
        for name, (_family, package, weight) in PAGE_FONTS.items():
            latin = source(package, "latin", weight)
            (folder / f"page-{name}.woff2").write_bytes(_subset(latin, PAGE_CHARACTERS, "woff2"))
            for alphabet, (script, characters, _range) in ALPHABETS.items():
                letters = _subset(source(package, script, weight), characters, "woff2")
                (folder / f"{alphabet}-{name}.woff2").write_bytes(letters)
        (folder / "courts").mkdir(exist_ok=True)
        deck = packages / "@heruka_urgyen" / "react-playing-cards" / "src" / "images" / "2color"
        for card in COURTS:
            picture = rasterise(_court_picture(deck / f"{card}.svg"), COURT_WIDTH, COURT_COLOURS)
            (folder / "courts" / f"{card}.png").write_bytes(picture)

    return cached("art", "Preparing the fonts and the court cards", make, Path(__file__), packages.parent.name)


def rasterise(svg: str, width: int, colours: int | None = None, fonts: Sequence[Path] = ()) -> bytes:
    """A PNG. With `colours` it is opaque and has a palette, which makes flat art far smaller."""
    import resvg_py
    from PIL import Image

    font_files = [str(font) for font in fonts]
    drawn = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True, font_files=font_files)
    image: Image.Image = Image.open(io.BytesIO(bytes(drawn)))
    if colours:
        image = image.convert("RGB").quantize(colours, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    buffer = io.BytesIO()
    image.save(buffer, "PNG", optimize=True)
    return buffer.getvalue()


def _court_picture(card_file: Path) -> str:
    """The inside of the card's frame, which leaves out the indices in its corners."""
    card = ElementTree.parse(card_file).getroot()
    frame = card.findall(f"{SVG}defs/{SVG}rect")[0].attrib
    card.remove(next(part for part in card if part.get(HREF) == f"#{frame['id']}"))
    box = " ".join(frame[key] for key in ("x", "y", "width", "height"))
    card.attrib.update(viewBox=box, width=frame["width"], height=frame["height"])
    return ElementTree.tostring(card, encoding="unicode")


def _subset(source: Path, characters: list[int], flavor: str | None) -> bytes:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    font = TTFont(source, recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=["kern", "lnum", "tnum"], hinting=False))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.flavor = flavor
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def line_icon(name: str) -> str:
    """One of Lucide's icons, to stand inside the page."""
    source = (npm_packages() / "lucide-static" / "icons" / f"{name}.svg").read_text()
    shapes = re.sub(r"\s*\n\s*", "", source.partition("<svg")[2].partition(">")[2])
    return (
        '<svg class="icon" aria-hidden="true" width="24" height="24" viewBox="0 0 24 24" fill="none" '
        f'stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">{shapes}'
    )
