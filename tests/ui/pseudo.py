"""A language without Latin letters: any English that is left in it has bypassed the catalogue."""

import json
import random
import re
from functools import cache

from spider.builder.languages.catalogues import english, key
from spider.builder.languages.sources import template

TAG = "ru"  # any that the setting has will do
READ_OUT = ("aria-label", "aria-valuetext", "title", "placeholder", "alt")
# Names of programs, deal IDs, links, and what the tests type.
ALIKE = re.compile(r"PySolFC|KPat|plspider|(?:spider|daily)\w*-\S+|https://\S+|\bAda\b|“nonsense”")
EXEMPT = '[translate="no"], [translate="no"] *, noscript, noscript *, textarea'


def _disguised(text):
    return re.sub(r"(\{[^}]*\})|[A-Za-z]", lambda match: match[1] or "ж", text)


@cache
def catalogue():
    game = {key(message): list(map(_disguised, english(message))) for message in template() if message.id}
    return json.dumps({"game": game, "plurals": [int(count != 1) for count in range(200)]})


def page_in_pseudo(markup):
    """As web/shell/language/translate.js would leave it."""

    def tag(match):
        written = match[0]
        for name in re.findall(r"([a-z-]+):", match[1]):
            written = re.sub(rf'(?<= {name}=")[^"]*', "жж", written)
        return written

    markup = re.sub(r"<(script|style)\b.*?</\1>", "", markup, flags=re.S)
    markup = re.sub(r"<!--\d+-->.*?<!--/-->", "жж", markup, flags=re.S)
    return re.sub(r'<[^<>]* data-words="([^"]*)">', tag, markup)


def switch(player):
    player.languages.offered[TAG] = catalogue()
    player.intl.time = lambda *_, **__: "жж"
    player.intl.listed = lambda items, **_: " ж ".join(items)
    return player.choose(language=TAG)


def english_in(player):
    """Of all that is on show, and of the status line."""
    exempt = {node.mem_id for node in player.page.document.css(EXEMPT)}
    found, waiting = set(), [player.page.document.body]
    while waiting:
        node = waiting.pop()
        attributes = node.attributes
        if node.mem_id in exempt or "hidden" in attributes or (node.tag == "dialog" and "open" not in attributes):
            continue
        texts = [node.text(deep=False), *(attributes.get(name) or "" for name in READ_OUT)]
        found |= {text for text in texts if re.search("[A-Za-z]{2}", ALIKE.sub("", text))}
        waiting += (child for child in node.iter() if not child.tag.startswith("-"))
    return found


def wander(player, presses, seed=0, but=()):
    """Presses the buttons that it has pressed least, and returns the English that it saw and the routes it took."""
    chance, pressed, found = random.Random(seed), {}, english_in(player)
    for _ in range(presses):
        controls = [button.attributes for button in player.shown_buttons()]
        if player.text("#menu-button") and not player.page.current_dialog():
            controls += [button.attributes for button in player.page.document.css("#menu .tool:not([hidden])")]
        routes = {each.get("data-action") or each.get("data-open") or "close": each for each in controls}
        route = min(sorted(routes.keys() - set(but)), key=lambda route: pressed.get(route, 0) + chance.random())
        pressed[route] = pressed.get(route, 0) + 1
        found |= english_in(player.activate(routes[route]))
    return found, set(pressed)
