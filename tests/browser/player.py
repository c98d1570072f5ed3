"""Plays the game in a page as a person does: by the accessible table, real pointers and the buttons' names."""

from functools import cached_property

from playwright.sync_api import expect

from spider.history.storage.saves import PREFIX
from spider.rules.actions import DEAL, UNDO
from spider.rules.notation import parse_actions, write_actions
from tests.browser.engines import wait_until
from tests.rules.games import PERFECT, after, face_up

__all__ = ["DESKTOP", "PERFECT", "PHONE", "Player", "after", "centre", "face_up", "link"]

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1100, "height": 700}}
PATIENCE_MS = 30_000
# The functions of the toolbar and the menu, by their English names.
TOOLS = {
    "Daily Deal": '[data-action="daily.press"]',
    "Find cards": '[data-action="finder.open"]',
    "Hint": '[data-action="hints.next"]',
    "How to play": '[data-open="help"]',
    "I’m stuck": '[data-action="stuck.open"]',
    "Lessons": '[data-action="lessons.open"]',
    "My game": '[data-action="game.mine"]',
    "New game": '[data-action="game.new"]',
    "Pause": '[data-action="game.pause"]',
    "Redo": '[data-action="game.redo"]',
    "Restart": '[data-action="game.restart"]',
    "Review": '[data-action="review.open"]',
    "Settings": '[data-action="settings.open"]',
    "Statistics": '[data-action="statistics.open"]',
    "Timeline": '[data-action="timeline.open"]',
    "Unfinished games": '[data-action="unfinished.open"]',
    "Undo": '[data-action="game.undo"]',
}

expect.set_options(timeout=20_000)

_COLUMNS = """[...document.querySelectorAll("[data-column]")].map(
    (column) => [...column.querySelectorAll("[data-card]")].map((card) => card.dataset.card))"""
_BOX = """([selector, at]) => {
    const { x, y, width, height } = [...document.querySelectorAll(selector)].at(at).getBoundingClientRect();
    return [x, y, width, height];
}"""
_TYPE = """(actions) => {
    const press = (key) => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key, code: isNaN(key) ? "" : `Digit${key}`, bubbles: true }));
    const cards = (column) => [...document.querySelectorAll(`[data-column="${column + 1}"] [data-card]`)];
    const status = document.getElementById("status");
    for (const action of actions) {
        if (typeof action === "string") {
            press(action.toLowerCase());
            continue;
        }
        const [source, target] = action.map((column) => String((column + 1) % 10));
        press(source);
        if (!cards(action[1]).length) {
            const [rank] = cards(action[0]).at(-action[2]).dataset.card;
            const name = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" }[rank] ?? rank;
            while (!status.textContent.startsWith(`Holding ${name}`)) {
                if (!status.textContent.startsWith("Holding")) throw new Error(status.textContent);
                press(source);
            }
        }
        press(target);
    }
}"""


def link(deal_id, moves=""):
    return f"#deal={deal_id}" + (f"&moves={write_actions(parse_actions(moves), ',')}" if moves else "")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.locator("html[data-ready]").wait_for(state="attached")
        return self

    def follow(self, fragment):
        """Opens a link in the running game."""
        self.page.evaluate(
            """(fragment) => new Promise((resolve) => {
                addEventListener("hashchange", resolve, { once: true });
                location.hash = fragment;
            })""",
            fragment,
        )
        return self

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    @property
    def columns(self):
        return self.page.evaluate(_COLUMNS)

    def wait_for_columns(self, columns):
        wait_until(self.page, f"JSON.stringify({_COLUMNS}) === JSON.stringify({columns})")

    @property
    def score(self):
        return int(self.page.get_attribute("[data-score]", "data-score"))

    @property
    def deals_left(self):
        return int(self.page.get_attribute("[data-stock]", "data-stock"))

    @property
    def status(self):
        return self.page.locator("#status")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    def text(self, selector):
        return self.page.locator(selector).text_content().strip()

    def stored(self, key):
        return self.page.evaluate("(key) => localStorage.getItem(key)", PREFIX + key)

    def store(self, key, value):
        self.page.evaluate("([key, value]) => localStorage.setItem(key, value)", [PREFIX + key, value])

    def button(self, name):
        """In the open dialog, if there is one."""
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def tool(self, name):
        """The button for one of TOOLS, ready to be pressed, in any language. Only this method knows where they are."""
        in_menu = self.page.locator(f"#menu {TOOLS[name]}")
        if not in_menu.count():
            return self.page.locator(f"#toolbar {TOOLS[name]}")
        self.page.click("#menu-button")
        return in_menu

    def press(self, *names):
        for name in names:
            is_tool = name in TOOLS and not self.dialog.count()
            button = self.tool(name) if is_tool else self.button(name).first
            # With nothing to undo, Undo is marked as disabled, but a player can still press it.
            button.click(force=name == "Undo")
        return self

    def open_chooser(self):
        """With More options open."""
        self.page.click("#game-button")
        if not self.page.locator("#chooser-more[open]").count():
            self.page.click("#chooser-more summary")
        return self

    def choose(self, **choices):
        self.press("Settings")
        for name, value in choices.items():
            if not self.dialog.locator(f"[name={name}]").count():
                self.press("Close").open_chooser()
            if isinstance(value, bool):
                self.dialog.locator(f"[name={name}]").set_checked(value)
            else:
                self.dialog.locator(f'[name={name}][value="{value}"]').check()
        return self.press("Close")

    def box(self, column, size=0):
        """Of the card that is `size` from the end of a column, or of the column. Columns count from 1."""
        selector = f'[data-column="{column}"]' + (" [data-card]" if size else "")
        return self.page.evaluate(_BOX, [selector, -size])

    def point(self, column, size=0):
        x, y, width, height = self.box(column, size)
        return x + width / 2, y + min(height / 2, 30)

    def click(self, column, size=1):
        self.page.mouse.click(*self.point(column, size))

    def touch(self, column, size=1):
        self.page.touchscreen.tap(*self.point(column, size))

    def fingers(self, kind, *points, time=None, **shape):
        """One touch event: "Start", "Move", "End" or "Cancel". `points` has every finger that is then down.

        With a `time` in seconds, a busy machine cannot change how quick a gesture is.
        """
        touches = [{"x": x, "y": y, "id": finger, **shape} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches}
        if time:
            event["timestamp"] = time
        self.devtools.send("Input.dispatchTouchEvent", event)

    def lift(self, source, size, target):
        """Leaves the cards held over the target."""
        (x, y), (to_x, _) = self.point(source, size), self.point(target)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move((x + to_x) / 2, y + 20)
        self.page.mouse.move(to_x, y + 10)

    def drag(self, source, size, target):
        self.lift(source, size, target)
        self.page.mouse.up()

    def deal(self):
        x, y, width, height = self.page.evaluate(_BOX, ["[data-stock]", 0])
        self.page.mouse.click(x + width / 2, y + height / 2)

    def play(self, moves):
        """By real drags. Each move needs its length."""
        for action in parse_actions(moves) if isinstance(moves, str) else moves:
            if action == DEAL:
                self.deal()
            elif action == UNDO:
                self.press("Undo")
            else:
                self.drag(action.source + 1, action.size, action.target + 1)
        return self

    def type_moves(self, moves):
        """By keys, all before the next frame, which is far quicker. Each move needs its length."""
        actions = parse_actions(moves) if isinstance(moves, str) else moves
        self.page.evaluate(_TYPE, [action if isinstance(action, str) else list(action) for action in actions])
        return self
