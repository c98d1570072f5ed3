"""The account's dialogs, and its parts of Settings and of Erase my data."""

import json
from collections.abc import Callable

from spider.online import holdings
from spider.online.account import Account
from spider.online.changes import (
    Change,
    ChangePassword,
    Delete,
    Done,
    Recover,
    ReplaceCode,
    SignIn,
    SignOutEverywhere,
    SignUp,
)
from spider.online.exchange import Failure
from spider.online.state import Deleted, Guest, SignedIn, SignedOut
from spider.rules.days import date_of
from spider.text import account as words
from spider.text.messages import _
from spider.ui.dialogs import sharing
from spider.ui.notices import Offer
from spider.ui.screen import DialogChanged, Heard, LanguageChanged, OtherTabWrote, Routes, Screen
from spider.ui.ui import Ui
from spider.ui.writer import hand_on_focus

from .forms import Forms

# What each dialog's form asks for, from its fields and from whether games are to move.
_CHANGES: dict[str, Callable[[dict[str, str], bool], Change]] = {
    "sign-up": lambda form, move: SignUp(form["name"], form["password"], "listed" in form, bring=move),
    "sign-in": lambda form, move: SignIn(form["name"], form["password"], bring=move),
    "recover": lambda form, move: Recover(form["name"], form["code"], form["password"], bring=move),
    "change-password": lambda form, _: ChangePassword(form["password"], form["new_password"]),
    "new-code": lambda form, _: ReplaceCode(form["password"]),
    "delete-account": lambda form, move: Delete(form["password"], keep=move),
}
# The parts of a dialog that each state shows, by their `data-signed`.
_SIGNED = {Guest: "out", SignedIn: "in", SignedOut: "out", Deleted: "deleted"}


class AccountDialogs(Screen):
    def __init__(self, ui: Ui, account: Account) -> None:
        super().__init__(ui)
        self._account, self._saves = account, account.player.store.saves
        self._forms = Forms(ui, account)
        self._asking = ""  # the dialog that asks what happens to the games, if one does
        self._code = ""  # as shown

    def routes(self) -> Routes:
        return {
            "account.open": lambda _: self.open(),
            "account.enter": self.enter,
            "account.confirm": self.confirm,
            "account.submit": self.submit,
            "account.edited": lambda _: self._forms.abandon(),
            "account.copy_code": lambda _: sharing.copy(self.ui, self._code, "#recovery-code-shared"),
            "account.save_code": lambda _: self.save_code(),
            "account.code_kept": lambda _: self.code_kept(),
            "account.sync": lambda _: self.sync(),
            "account.set_listed": lambda value: self.set_listed(value == "on"),
            "account.download": lambda _: self.download(),
            "account.sign_out": lambda _: self.sign_out(),
            "account.sign_out_everywhere": lambda _: self._forms.submit(SignOutEverywhere(), self._done),
            "account.offer_games": lambda _: self.offer_games(),
            "account.close_deleted": self.close_deleted,
        }

    def hear(self, event: Heard) -> None:
        if isinstance(event, DialogChanged):
            self._forms.dialog_changed()
        if isinstance(event, DialogChanged | LanguageChanged | OtherTabWrote):
            self.show_state()

    def open(self, news: str = "") -> None:
        if self._account.session:
            self.page.set_text("#account-news", news)
            self._forms.open("account")
            self.show_state()
        else:
            self.enter("sign-in")

    def show_state(self) -> None:
        """In whichever dialog is open. It reads storage, so it is not done after every move."""
        dialog = self.page.current_dialog()
        if self._account.recovery_code or dialog == "recovery-code":
            self._show_code()
        elif dialog in ("settings", "account"):
            self._show_account(dialog)
        elif dialog == "erase":
            signed_in, unsynced = bool(self._account.session), holdings.count_unsynced(self._saves)
            hidden = holdings.count_games(self._saves) if signed_in else 0
            self.ui.writer.text("#erase-account", words.erasing(signed_in, unsynced, hidden))

    def _show_account(self, dialog: str) -> None:
        page, writer, session = self.page, self.ui.writer, self._account.session
        shown = _SIGNED[type(self._account.state)]
        others = f'#{dialog} [data-signed]:not([data-signed~="{shown}"])'
        hand_on_focus(page, others, f"#{dialog}-title")
        page.set_shown(f'#{dialog} [data-signed~="{shown}"]', True)
        page.set_shown(others, False)
        writer.text(f"#{dialog} .account-name", session.name if session else "")
        writer.text(f"#{dialog} .account-status", self._status())
        if session and not self._forms.is_waiting:
            page.set_value("#account-listed", "on" if session.listed else "off")

    def _status(self) -> str:
        player, state = self._account.player, self._account.state
        if player.sync:
            failure = None if player.rounds.busy else player.rounds.failure
            return words.syncing(failure, player.sync.problem, player.rounds.busy or player.sync.has_unsent)
        return words.lost(state) if isinstance(state, SignedOut | Deleted) else ""

    # Forms

    def enter(self, dialog: str) -> None:
        """Opens a form that leads into an account."""
        self.ui.interrupt()
        state = self._account.state
        self._ask_about_games(dialog, account="")
        self.page.set_value(f'#{dialog} [name="listed"]', "off")
        self._forms.open(dialog, state.name if isinstance(state, SignedOut) and dialog != "sign-up" else "")

    def confirm(self, dialog: str, *, code_is_unsaved: bool = False) -> None:
        """Opens a form that asks for the account's password."""
        if session := self._account.session:
            if dialog == "delete-account":
                self._ask_about_games(dialog, session.account)
            self.page.set_shown("#new-code-why", code_is_unsaved)
            self._forms.open(dialog, session.name)

    def submit(self, filled: str) -> None:
        form, dialog = json.loads(filled), self.page.current_dialog()
        if dialog in _CHANGES and self._is_answered(form):
            self._forms.submit(_CHANGES[dialog](form, form.get("games") == "move"), self._done)

    def _ask_about_games(self, dialog: str, account: str) -> None:
        counts = holdings.count(self._saves, account)
        self._asking = dialog if counts else ""
        self.page.set_text(f"#{dialog} .belongings", words.belongings(counts))
        self.page.set_shown(f"#{dialog} .question", bool(counts))
        self.page.set_flag(f"#{dialog} .question", "disabled", not counts)

    def _is_answered(self, form: dict[str, str]) -> bool:
        """The question about games has no default: whoever answers may be at somebody else's device."""
        if self._asking == self.page.current_dialog() and "games" not in form:
            self._forms.refuse(_("Choose what happens to the games first."))
            return False
        return True

    def _done(self, change: Change, done: Done) -> None:
        session = self._account.session
        news = words.done(change, session.name if session else "")
        if done.recovery_code:
            self._show_code()
        elif isinstance(change, ChangePassword):
            self.open(news)
        else:
            self.ui.notices.say(news, stays=not session)
            if done.needs_code:
                self.confirm("new-code", code_is_unsaved=True)

    # The recovery code

    def _show_code(self) -> None:
        """It comes back until it has been saved, here or in another tab."""
        code = self._account.recovery_code
        if code != self._code:
            self._code = code
            self.page.set_text("#recovery-code-text", code)
            self.page.set_html("#recovery-code-shared", "")
        if code:
            if self.page.current_dialog() != "recovery-code":
                self.page.show_dialog("recovery-code")
        elif self._account.session:
            self.open()
        else:
            self.page.close_dialogs()

    def save_code(self) -> None:
        if session := self._account.session:
            lines = [
                _("Spider Solitaire"),
                self.ui.host.shell.public_url(),
                _("Name: {name}", name=session.name),
                _("Recovery code: {code}", code=self._code),
            ]
            text = "".join(f"{line}\n" for line in lines if line)
            self.ui.host.device.download("spider-solitaire-recovery-code.txt", text)

    def code_kept(self) -> None:
        self._account.code_kept()
        self._show_code()

    # Signed in

    def sync(self) -> None:
        if sync := self._account.player.sync:
            sync.release()
        self._account.wake()

    def set_listed(self, listed: bool) -> None:
        exchange = self._account.player.set_listed(listed)
        self._forms.run(exchange, lambda _: self.show_state(), words.listing_not_confirmed())

    def download(self) -> None:
        player = self._account.player

        def ended(text: str | Failure) -> None:
            if isinstance(text, str):
                self.ui.host.device.download(f"spider-solitaire-account-{date_of(player.today)}.json", text)
            self.show_state()

        self._forms.run(player.download(), ended)

    def sign_out(self) -> None:
        sync = self._account.player.sync
        has_unsent = bool(sync and (sync.has_unsent or sync.problem))
        self._account.sign_out()
        self.ui.notices.say(words.signed_out(has_unsent), stays=True)

    # An account that was signed out or deleted elsewhere

    def tell_lost(self, state: SignedOut | Deleted) -> None:
        if isinstance(state, SignedOut):
            self.ui.notices.say(words.lost(state), [Offer(_("Sign in again"), "account.enter", "sign-in")])
        elif holdings.count(self._saves, state.account):
            self.ui.notices.say(words.lost(state), [Offer(_("Keep or remove games"), "account.offer_games")])
        else:
            self._account.close_deleted(keep=False)
            self.ui.notices.say(words.deleted(state), stays=True)

    def offer_games(self) -> None:
        if isinstance(state := self._account.state, Deleted):
            self.ui.interrupt()
            self.page.set_text("#deleted-account-about", words.deleted(state))
            self._ask_about_games("deleted-account", state.account)
            self._forms.open("deleted-account")

    def close_deleted(self, filled: str) -> None:
        form = json.loads(filled)
        if self._is_answered(form):
            keep = form.get("games") == "move"
            self._account.close_deleted(keep=keep)
            kept, removed = _("The games stay on this device."), _("The games have been removed from this device.")
            self.ui.notices.say(kept if keep else removed)
