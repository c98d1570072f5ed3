"""The catalogues, their checks, and the finding of a page's messages."""

import json

import pytest
from babel.messages import Catalog
from fontTools.ttLib import TTFont

from spider.builder.art import ALPHABETS, PAGE_FONTS
from spider.builder.errors import BuildError
from spider.builder.languages import catalogues
from spider.builder.languages.compiled import Languages, compiled_language
from spider.builder.languages.faults import faults
from spider.builder.languages.markup import marked
from spider.builder.languages.sources import code_messages
from spider.rules.cards import ACE, KING, UNKNOWN, make_face
from spider.rules.errors import Malformed, Reason, quoted
from spider.text import language
from spider.text.cards import Cards
from spider.text.messages import _, explain, ngettext

MOVES = ("{count:,} move", "{count:,} moves")


def catalogue(*messages, locale="de"):
    made = Catalog(locale=locale)
    for english, translation, *context in messages:
        made.add(english, translation, context=next(iter(context), None))
    return made


@pytest.fixture
def speak(monkeypatch):
    return lambda compiled: monkeypatch.setattr(
        language, "catalogue", language.Catalogue(compiled.game, compiled.plurals)
    )


def test_a_page_gives_whole_sentences_labels_and_nothing_else():
    found = []
    page = marked(
        '<p id="a" title="A title">\n The <b>Daily</b>\n deal&nbsp;now <svg><path/></svg> 12</p>'
        "<button><b>Bold</b> <small>a replay\x04Back</small></button><kbd>D</kbd>"
        '<p translate="no"><i title="Same">KPat</i></p><script>if (a<b) words()</script>',
        lambda message: found.append(message.key) or len(found),
    )
    assert found == ["A title", "The <b>Daily</b> deal\xa0now", "Bold", "a replay\x04Back"]
    assert 'data-words="title:1">\n <!--2-->The <b>' in page and "<small><!--4-->Back<!--/--></small>" in page


def test_code_gives_its_messages_with_their_notes_and_may_not_compute_one(tmp_path):
    source = tmp_path / "words.py"
    source.write_text('# Translators: a verb.\nA = pgettext("a button", "Deal")\nB = Reason("One", "Many")\n')
    found = [(each.context, each.id, each.auto_comments) for each in code_messages(source, "words.py")]
    assert found == [("a button", "Deal", ["a verb."]), (None, ("One", "Many"), [])]
    source.write_text('_(f"Column {column}")')
    with pytest.raises(BuildError, match="line 1"):
        list(code_messages(source, "words.py"))


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Go", "", "not translated"),
        ("Column {column}", "Spalte", "placeholders differ"),
        ("Column {column}", "Spalte {column.real}", "placeholders differ"),
        ("Column {column}", "Spalte {column", "has an unmatched brace"),
        ("{limit:,}", "{limit}", "placeholders differ"),
        ("Move the {cards}", "Lege {cards:acc}", "no name of a card has the form “acc”"),
        ("<b>Go</b> on", "Weiter", "tags differ"),
        (MOVES, ("ход", "{count:,} хода", "{count:,} ходов"), "placeholders differ"),  # 21 takes the first form too
        (MOVES, ("{count:,} ход", "{count:,} хода"), "needs 3 plural forms"),
    ],
)
def test_a_faulty_translation_is_named_and_left_out(english, translation, fault):
    faulty = catalogue((english, translation), locale="ru")
    assert [found.partition(": ")[0] for found in faults(faulty, catalogue((english, None)))] == [fault]
    assert compiled_language(faulty, []).game == {}


def test_a_change_of_the_english_is_found_and_its_translation_is_kept_as_fuzzy(tmp_path):
    path, changed = tmp_path / "de.po", catalogue(("Start a new game.", None))
    catalogues.write(path, catalogue(("Start a new game", "Neues Spiel")))
    found = list(faults(catalogues.read(path), changed))
    assert found == ["missing: “Start a new game.”", "no longer used: “Start a new game”"]
    catalogues.update(path, changed)
    assert [fault[:5] for fault in faults(catalogues.read(path), changed)] == ["fuzzy"]


def test_plurals_and_the_forms_of_names_follow_the_catalogue(speak):
    russian = catalogue(
        (("{count} move", "{count} moves"), ("{count} ход", "{count} хода", "{count} ходов")),
        ("Queen", "дама | acc: даму", "a rank"),
        ("spades", "пики | gen: пик", "a suit"),
        ("{rank} of {suit}", "{rank} {suit:gen}", "a card"),
        ("{card}: {onto}", "{card:Name}: {onto:acc}"),
        ("“{text}”", "«{text}»", "what the player typed"),
        locale="ru",
    )
    speak(compiled_language(russian, []))
    counts = 1, 2, 5, 11, 21, 112, 1001, 20_014
    endings = [ngettext("{count} move", "{count} moves", count).partition("ход")[2] for count in counts]
    assert endings == ["", "а", "ов", "ов", "", "ов", "", "ов"]
    queen = Cards((make_face(12, 0),))
    assert _("{card}: {onto}", card=queen, onto=queen) == "Дама пик: даму пик"
    assert explain(Malformed(Reason("{text}?"), text=quoted("{x}"))) == "«{x}»?"


@pytest.mark.parametrize("tag", catalogues.paths())
def test_a_catalogue_names_every_card_says_who_made_it_and_suits_the_fonts(tag, speak, art_folder):
    compiled = Languages().by_tag[tag]
    speak(compiled)
    faces = [make_face(rank, suit) for rank in range(ACE, KING + 1) for suit in range(4)] + [UNKNOWN]
    assert len({str(Cards((face,))) for face in faces}) == len(faces)
    assert "model-made, and no native speaker has reviewed" in catalogues.paths()[tag].read_text("utf-8")[:300]
    in_fonts = {
        sign for name in ("page", *ALPHABETS) for sign in TTFont(art_folder / f"{name}-400.woff2").getBestCmap()
    }
    signs = set(json.dumps([compiled.page, list(compiled.game.values())], ensure_ascii=False))
    # Chinese comes from the system's fonts, and a browser makes up a space that a font lacks.
    assert {sign for sign in signs if ord(sign) not in in_fonts and sign < "\u3000" and not sign.isspace()} == set()


@pytest.mark.parametrize("font", PAGE_FONTS)
@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_every_font_has_the_whole_of_each_alphabet(alphabet, font, art_folder):
    letters = TTFont(art_folder / f"{alphabet}-{font}.woff2").getBestCmap()
    assert set(ALPHABETS[alphabet].characters) <= set(letters)
