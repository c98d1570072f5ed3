"""A player who uses the service's screens."""

from playwright.sync_api import expect

from spider.controller.games.recorded_game import RecordedGame
from spider.history.storage.saves import PREFIX
from spider.rules.days import day_at
from spider.rules.deals import daily_deal
from tests.browser.player import Player
from tests.server.callers import PASSWORD
from tests.server.wins import winning_actions

_SAVED_BY_ANOTHER_TAB = """([prefix, line]) => {
    const account = localStorage.getItem(`${prefix}account`)?.split(",")[1];
    const key = `${prefix}${account ? `@${account}:` : ""}daily`;
    localStorage.setItem(key, `${localStorage.getItem(key) ?? ""}\\n${line}`);
}"""


class Visitor(Player):
    def __init__(self, page, url):
        super().__init__(page, url)
        self.requests = []
        page.on("request", lambda request: self.requests.append(request.url))

    @property
    def calls(self):
        return [url for url in self.requests if "/api/" in url]

    def set_clock(self, now):
        self.now = now
        self.page.context.clock.set_fixed_time(now / 1000)

    def finish_daily(self, score=None, by_hand=2):
        """Plays the last moves by hand, in a saved game that holds those before."""
        day = day_at(self.now)
        actions = winning_actions(score, day)
        if earlier := actions[:-by_hand]:
            saved = RecordedGame.begin(daily_deal(day), self.now, "", earlier)
            self.page.evaluate(_SAVED_BY_ANOTHER_TAB, [PREFIX, saved.record.write()])
        self.press("Daily Deal").play(actions[-by_hand:])
        expect(self.page.locator("#won")).to_be_visible()
        return self

    def fill(self, **fields):
        for name, value in fields.items():
            if name == "games":
                self.dialog.locator(f'[name="games"][value="{value}"]').check()
            else:
                self.dialog.locator(f'[name="{name}"]').fill(value)
        return self

    def sees(self, text):
        expect(self.dialog.get_by_text(text).filter(visible=True).first).to_be_visible()
        return self

    def is_told(self, text):
        expect(self.page.locator("#notice")).to_contain_text(text)
        return self

    def sign_up(self, name="Ada"):
        self.press("Settings", "Create an account").fill(name=name, password=PASSWORD, games="move")
        self.press("Create account").sees("only way back in")
        return self.press("I’ve saved it").sees("Everything is synced.").press("Close")

    def open_account(self):
        return self.press("Settings", "Account")

    def shows_streak(self, days):
        self.press("Daily Deal")
        expect(self.page.locator("#daily-body dd").first).to_have_text(str(days))
        return self.press("Close")

    def has_deals_left(self, count):
        expect(self.page.locator("[data-stock]")).to_have_attribute("data-stock", str(count))
        return self

    def best_scores(self):
        rows = self.page.locator("#standings-rows tr").filter(visible=True)
        expect(rows.first).to_be_visible()
        return [tuple(row.locator("th, td").all_text_contents()) for row in rows.all()]
