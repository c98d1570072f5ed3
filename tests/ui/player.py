"""Plays the whole game, page and all, without a browser: by the buttons' names, keys and pointer events."""

import json

from spider.controller.jobs import Job
from spider.rules.notation import parse_actions
from spider.ui.app import App
from spider.ui.ports import Host
from tests.controller.host import command_of
from tests.ui.host import BritishIntl, Device, Languages, Page, Scheduler


def _is_shown(node):
    while node and node.tag != "html":
        if "hidden" in node.attrs or (node.tag == "dialog" and "open" not in node.attrs):
            return False
        node = node.parent
    return True


def _words(node):
    """What can be read of an element."""
    if node.tag == "-text":
        return node.text_content
    is_gone = node.tag.startswith("-") or "hidden" in node.attrs
    return "" if is_gone else "".join(map(_words, node.iter(include_text=True)))


def _name(control):
    return control.attrs.get("aria-label") or " ".join(_words(control.css_first("b") or control).split())


class Player:
    def __init__(self, markup, art, browser, fragment="", size=(600, 500), service=""):
        self._again = lambda fragment="": Player(markup, art, browser, fragment, size, service)
        self.browser, self._waiting = browser, []
        self.page, self.scheduler = Page(markup, self._queue), Scheduler(browser.clock)
        self.languages = Languages(self._queue)
        self.device = device = Device(art, size, service)
        self.page.link = fragment
        self.intl = BritishIntl()
        self.app = App(Host(self.page, *[device] * 6, self.scheduler, browser, self.intl, self.languages))
        self.controller = self.app.controller
        self.app.start()
        self.wait(0)

    def _queue(self, *event):
        self._waiting.append(event)

    def reload(self, fragment=""):
        """Another page in the same browser, so a second tab too."""
        return self._again(fragment)

    def send(self, event, *details):
        taken = self.device.handlers[event](*details)
        self.wait(0)
        return taken

    def wait(self, milliseconds):
        """Searches that the player waits for end at once."""
        self.scheduler.wait(milliseconds)
        self.scheduler.finish(Job.HINT, Job.STUCK, Job.LOOK)
        while self._waiting:
            event, *details = self._waiting.pop(0)
            self.device.handlers[event](*details)
        return self

    def follow(self, fragment):
        self.page.link = fragment
        self.send("link")
        return self

    def text(self, selector):
        node = self.page.find(selector)
        return " ".join(_words(node).split()) if _is_shown(node) else ""

    def texts(self, selector):
        return [" ".join(_words(node).split()) for node in self.page.document.css(selector) if _is_shown(node)]

    @property
    def status(self):
        return self.text("#status")

    @property
    def notice(self):
        return self.text("#notice-text")

    @property
    def dialog(self):
        return self.text("dialog[open]") if self.page.current_dialog() else ""

    @property
    def columns(self):
        columns = self.page.document.css("[data-column]")
        return [[card.attrs["data-card"] for card in column.css("[data-card]")] for column in columns]

    @property
    def score(self):
        return int(self.page.find("[data-score]").attrs["data-score"])

    def shown_buttons(self, within=""):
        """Those that can be pressed now."""
        within = within or ("dialog[open]" if self.page.current_dialog() else "body")
        shown = filter(_is_shown, self.page.document.css(f"{within} button"))
        return [button for button in shown if "disabled" not in button.attrs]

    def buttons(self, within=""):
        """By name."""
        return {_name(button): button for button in reversed(self.shown_buttons(within))}

    def press(self, *names):
        """A button that is not on the table is looked for under Menu."""
        for name in names:
            if name not in self.buttons() and "Menu" in self.buttons():
                self.activate(self.buttons()["Menu"].attributes)
            self.activate(self.buttons()[name].attributes)
        return self

    def activate(self, attributes):
        if "data-action" in attributes:
            if "data-close" in attributes:
                self.page.close_dialogs()
            self.send("action", attributes["data-action"], attributes.get("data-value") or "")
        else:
            self.page.show_dialog(attributes.get("data-open") or "")
        return self.wait(0)

    def submit(self, **fields):
        """The form of the open dialog that has those fields."""
        form = self.page.find(f"dialog[open] form:has([name={next(iter(fields))}])")
        self.send("action", form.attrs["data-submit"], json.dumps(fields))
        return self

    def choose(self, **choices):
        for name, value in choices.items():
            self.send("action", self.page.find(f"[name={name}]").attrs["data-input"], f"{name}={value}")
        return self

    def keys(self, *names, zone="page", repeat=False):
        for name in names:
            *held, name = name.split("+")
            self.send("key", name, "", zone, "Control" in held, "Shift" in held, repeat)
        return self

    def point(self, column, size=1):
        """On the card that is `size` from the end of a column. Columns count from 1."""
        placement = self.app.ui.table.placement
        strips = placement.strips[column - 1]
        x, y, width, height = strips[-size] if strips else placement.layout.slot(column - 1)
        return x + width / 2, y + min(height / 2, 30)

    def tap(self, column, size=1, press="first"):
        for phase in ("down", "up"):
            self.send("pointer", phase, 1, "touch", *self.point(column, size), press)
        return self

    def drag(self, source, size, target):
        (x, y), (to_x, _) = self.point(source, size), self.point(target)
        for phase, *at in ("down", x, y), ("move", to_x, y + 12), ("up", to_x, y + 12):
            self.send("pointer", phase, 1, "mouse", *at)
        return self

    def play(self, moves):
        for action in parse_actions(moves):
            self.controller.do(command_of(action))
        return self.wait(0)
