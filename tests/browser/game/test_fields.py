"""Every text field takes cards, IDs, names or codes, which a phone's keyboard must leave as they are typed."""

from selectolax.lexbor import LexborHTMLParser

NOT_FOR_TEXT = {"checkbox", "file", "hidden", "password", "radio", "range"}


def test_no_text_field_is_autocorrected(built):
    page = LexborHTMLParser((built("with-service", service="./") / "index.html").read_text("utf-8"))
    fields = [
        field.attributes
        for field in page.css("input:not([hidden]), textarea")
        if field.attributes.get("type") not in NOT_FOR_TEXT
    ]
    assert {"cards", "code", "deal", "name"} <= {field["name"] for field in fields}
    for field in fields:
        assert (field.get("autocorrect"), field.get("spellcheck")) == ("off", "false"), field
        assert field.get("autocapitalize") in ("off", "characters"), field
