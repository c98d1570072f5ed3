"""A host without a browser. Its page is the built index.html, so a wrong selector fails here as it would there."""

import re
from datetime import UTC, datetime

from selectolax.lexbor import LexborHTMLParser

from tests.controller.host import ManualScheduler


class Page:
    def __init__(self, markup, queue):
        self.document = LexborHTMLParser(re.sub(r"<(script|style)\b.*?</\1>", "", markup, flags=re.S))
        self.hidden, self.link, self.focused, self.boxes = False, "", None, {}
        self.preferences = {"(prefers-reduced-motion: reduce)"}
        self._queue = queue

    def find(self, selector):
        found = self.document.css_first(selector)
        assert found, f"The page has no {selector}"
        return found

    def show_dialog(self, name):
        if name != self.current_dialog():
            self.set_flag("dialog[open]", "open", False)
            if name:
                self.find(f"dialog#{name}").attrs["open"] = ""
            self._queue("dialog")

    def close_dialogs(self):
        self.show_dialog("")

    def current_dialog(self):
        dialog = self.document.css_first("dialog[open]")
        return dialog.id if dialog else ""

    def is_hidden(self):
        return self.hidden

    def set_text(self, selector, text):
        self.set_html(selector, text.replace("&", "&amp;").replace("<", "&lt;"))

    def set_html(self, selector, markup):
        self.find(selector).inner_html = str(markup)

    def set_attribute(self, selector, name, value):
        for element in self.document.css(selector):
            if value is not None:
                element.attrs[name] = value
            elif name in element.attrs:
                del element.attrs[name]

    def set_flag(self, selector, name, on):
        self.set_attribute(selector, name, "" if on else None)

    def set_shown(self, selector, shown):
        self.set_flag(selector, "hidden", not shown)

    def set_usable(self, selector, usable):
        self.set_attribute(selector, "aria-disabled", None if usable else "true")

    def set_value(self, selector, value):
        self.set_attribute(selector, "data-current", value)

    def place(self, selector, box):
        self.find(selector)
        self.boxes[selector] = box

    def focus(self, selector):
        self.focused = self.find(selector).mem_id

    def has_focus(self, selector):
        return any(node.mem_id == self.focused for top in self.document.css(selector) for node in top.traverse())

    def variable(self, name):
        return "#1b6a4c"

    def set_variable(self, name, value):
        self.boxes[name] = value

    def prefers(self, media_query):
        return media_query in self.preferences

    def catch_back(self, wanted):
        self.catches_back = wanted

    def take_link(self):
        link, self.link = self.link, ""
        return link


class Scheduler(ManualScheduler):
    """Nothing is drawn but the first frame."""

    def ask_for_frame(self): ...
    def chore(self, name, steps): ...
    def hold_chores(self): ...
    def pause(self, paused): ...


class Device:
    """The canvas, the device, sound, the shell, the network and the browser's events. It notes what it is asked."""

    def __init__(self, art, size, service):
        self.ART, self.size, self._service = str(art), size, service
        self.address = "https://example.org/spider/"
        self.handlers, self.clipboard, self.downloads, self.sounds, self.requests = {}, "", {}, [], []
        self.buzzes = self.asked_to_keep = 0
        self.is_awake = False

    def measure(self):
        return (*self.size, 1)

    def present(self, address, size, rectangles): ...
    def enable(self, on): ...
    def table_settled(self): ...
    def forget(self): ...
    def listen(self, failed): ...

    def copy(self, text, done):
        self.clipboard = text
        done("copied")

    share = copy

    def download(self, name, text):
        self.downloads[name] = text

    def vibrate(self, milliseconds):
        self.buzzes += 1

    def keep_awake(self, on):
        self.is_awake = on

    def ask_to_keep_storage(self):
        self.asked_to_keep += 1

    def play(self, name):
        self.sounds.append(name)

    def service(self):
        return self._service

    def public_url(self):
        return self.address

    def load_part(self, name, done):
        done(name != "courts")

    def send(self, *request):
        self.requests.append(request)

    def on(self, name, handler):
        self.handlers[name] = handler


class Languages:
    """It changes the game's own words. Those that the page came with are the browser's to translate."""

    def __init__(self, queue):
        self.offered, self.preferred, self.is_online = {"en": '{"game": {}, "plurals": []}'}, "en", True
        self._tag, self._fetched, self._queue = "en", {}, queue

    def choose(self, setting):
        return setting if setting in self.offered else self.preferred

    def shown(self):
        return self._tag

    def catalogue(self, tag):
        return self._fetched.get(tag, "")

    def fetch(self, tag):
        if self.is_online:
            self._fetched[tag] = self.offered[tag]
        self._queue("language", self.is_online)

    def show(self, tag):
        self._tag = tag


class BritishIntl:
    def number(self, number, style="", **_):
        return f"{number * 100:.4g}%" if style == "percent" else f"{number:,}"

    def time(self, unix_ms, **options):
        when = datetime.fromtimestamp(unix_ms / 1000, UTC)
        if "month" not in options:
            return f"{when:%a}" if options.get("weekday") == "short" else f"{when:%A %d %b %Y, %H:%M}"
        parts = {"day": when.day, "month": f"{when:%B}", "year": when.year}
        return " ".join(str(part) for name, part in parts.items() if name in options)

    def listed(self, items, type):
        return f"{', '.join(items[:-1])} {'and' if type == 'conjunction' else 'or'} {items[-1]}"
