"""The account's dialogs, and its parts of Settings and of Erase my data."""

import json
from collections.abc import Callable

from spider.online.account import Account, Reply
from spider.online.changes import Done
from spider.online.state import Deleted, Kind, SignedOut, Unsure
from spider.rules.days import date_of
from spider.text import account as words
from spider.text.messages import _, ngettext
from spider.ui.dialogs import sharing
from spider.ui.notices import Offer
from spider.ui.ui import Ui

from .forms import Forms

_DIALOGS: dict[Kind, str] = {
    "sign-up": "sign-up",
    "sign-in": "sign-in",
    "recover": "recover",
    "password": "change-password",
    "recovery-code": "new-code",
    "sign-out-everywhere": "account",
    "delete": "delete-account",
}


class AccountDialogs:
    def __init__(self, ui: Ui, account: Account) -> None:
        self._ui, self._page, self._account = ui, ui.page, account
        self._forms = Forms(ui)
        self._asked = 0  # how many games the open form's question is about
        self._code = ""  # as shown

    def open(self, news: str = "") -> None:
        if not self._account.session:
            self._page.close_dialogs()
            return
        self._page.set_text("#account-news", news)
        self._forms.open("account")
        self.fill("account")

    def fill(self, dialog: str) -> None:
        page, account = self._page, self._account
        session, state = account.session, account.state
        if dialog == "erase":
            hidden = account.count_games() if session else 0
            page.set_text("#erase-account", words.erasing(bool(session), account.count_unsynced(), hidden))
            return
        shown = "in" if session else "deleted" if isinstance(state, Deleted) else "out"
        others = f'#{dialog} [data-signed]:not([data-signed~="{shown}"])'
        if page.has_focus(others):
            page.focus(f"#{dialog}-title")
        page.set_shown(f'#{dialog} [data-signed~="{shown}"]', True)
        page.set_shown(others, False)
        page.set_text(f"#{dialog} .account-name", session.name if session else "")
        page.set_text(f"#{dialog} .account-status", self._status())
        if session and not self._forms.waiting:
            page.set_value("#account-listed", "on" if session.listed else "off")

    def _status(self) -> str:
        player, state = self._account.player, self._account.state
        if isinstance(state, Unsure) and not self._forms.waiting:
            return words.unsure(state.kind)
        if player.sync:
            failure = None if player.rounds.busy else player.rounds.failure
            return words.syncing(failure, player.sync.problem, player.rounds.busy or player.sync.has_unsent)
        return words.lost(state) if isinstance(state, SignedOut | Deleted) else ""

    # Into an account

    def enter(self, dialog: str) -> None:
        self._ui.interrupt()
        games, state = self._account.count_games(), self._account.state
        question = ngettext(
            "This device has {count:,} game that was played without an account. Is it yours?",
            "This device has {count:,} games that were played without an account. Are they yours?",
            games,
        )
        self._ask(dialog, games, question)
        self._page.set_value(f'#{dialog} [name="listed"]', "off")
        self._forms.open(dialog, state.name if isinstance(state, SignedOut) and dialog != "sign-up" else "")

    def sign_up(self, filled: str) -> None:
        form, sign_up = json.loads(filled), self._account.sign_up
        self._send(
            form,
            lambda bring, reply: sign_up(
                form["name"], form["password"], listed="listed" in form, bring=bring, reply=reply
            ),
        )

    def sign_in(self, filled: str) -> None:
        form, sign_in = json.loads(filled), self._account.sign_in
        self._send(form, lambda bring, reply: sign_in(form["name"], form["password"], bring=bring, reply=reply))

    def recover(self, filled: str) -> None:
        form, recover = json.loads(filled), self._account.recover
        self._send(
            form, lambda bring, reply: recover(form["name"], form["code"], form["password"], bring=bring, reply=reply)
        )

    def _ask(self, dialog: str, games: int, question: str) -> None:
        self._asked = games
        self._page.set_text(f"#{dialog} .question legend", question)
        self._page.set_shown(f"#{dialog} .question", bool(games))
        self._page.set_flag(f"#{dialog} .question", "disabled", not games)

    def _send(self, form: dict[str, str], ask: Callable[[bool, Reply[Done]], None]) -> None:
        """The question about games has no default: whoever answers may be at somebody else's device."""
        if self._asked and "games" not in form:
            self._forms.refuse(self._page.current_dialog(), _("Choose what happens to the games first."))
        else:
            self._forms.send(lambda reply: ask(form.get("games") == "move", reply), self._done)

    # The recovery code

    def show_code(self) -> None:
        """It comes back until it has been kept, here or in another tab."""
        code = self._account.recovery_code
        if code != self._code:
            self._code = code
            self._page.set_text("#recovery-code-text", code)
            self._page.set_html("#recovery-code-shared", "")
        if not code:
            self.open()
        elif self._page.current_dialog() != "recovery-code":
            self._page.show_dialog("recovery-code")

    def copy_code(self) -> None:
        sharing.copy(self._ui, self._code, "#recovery-code-shared")

    def save_code(self) -> None:
        if session := self._account.session:
            lines = [_("Spider Solitaire"), self._ui.host.shell.public_url(), _("Name: {name}", name=session.name)]
            lines.append(_("Recovery code: {code}", code=self._code))
            self._ui.host.device.download("spider-solitaire-recovery-code.txt", "\n".join([*filter(None, lines), ""]))

    def code_kept(self) -> None:
        self._account.code_kept()
        self.show_code()

    # Signed in

    def confirm(self, dialog: str) -> None:
        if not (session := self._account.session):
            return
        if dialog == "delete-account":
            games = self._account.count_games(session.account)
            self._ask(dialog, games, words.keeping(games))
        self._forms.open(dialog, session.name)

    def sync(self) -> None:
        if sync := self._account.player.sync:
            sync.release()
        self._account.wake()

    def set_listed(self, value: str) -> None:
        def ask(reply: Reply[None]) -> None:
            self._account.set_listed(value == "on", reply=reply)

        self._forms.send(ask, lambda _: None)

    def download(self) -> None:
        name = f"spider-solitaire-account-{date_of(self._account.player.today)}.json"

        def save(text: str) -> None:
            self._ui.host.device.download(name, text)

        self._forms.send(lambda reply: self._account.download(reply=reply), save)

    def change_password(self, filled: str) -> None:
        form, change = json.loads(filled), self._account.change_password
        self._forms.send(lambda reply: change(form["password"], form["new_password"], reply=reply), self._done)

    def replace_code(self, filled: str) -> None:
        password = json.loads(filled)["password"]
        self._forms.send(lambda reply: self._account.replace_recovery_code(password, reply=reply), self._done)

    def sign_out(self) -> None:
        sync = self._account.player.sync
        unsent = bool(sync and (sync.has_unsent or sync.problem))
        self._account.sign_out()
        self._ui.notices.say(words.signed_out(unsent), stays=True)

    def sign_out_everywhere(self) -> None:
        self._forms.send(lambda reply: self._account.sign_out_everywhere(reply=reply), self._done)

    def delete(self, filled: str) -> None:
        form = json.loads(filled)
        self._send(form, lambda keep, reply: self._account.delete(form["password"], keep=keep, reply=reply))

    # Outcomes

    def _done(self, done: Done) -> None:
        self.tell_outcome(done.kind, True)

    def tell_outcome(self, kind: Kind, done: bool) -> None:
        session = self._account.session
        dialog = "account" if self._page.current_dialog() == "account" else _DIALOGS[kind]
        if not done:
            self._forms.refuse(dialog, words.not_done(kind))
        elif self._account.recovery_code:
            self.show_code()
        elif self._page.current_dialog() == dialog and session:
            self.open(words.done(kind, session.name))
        else:
            self._ui.notices.say(words.done(kind, session.name if session else ""), stays=kind != "sign-in")

    def tell_lost(self, state: SignedOut | Deleted) -> None:
        if isinstance(state, SignedOut):
            self._ui.notices.say(words.lost(state), [Offer(_("Sign in again"), "account.enter", "sign-in")])
        elif self._account.count_games(state.account):
            self._ui.notices.say(words.lost(state), [Offer(_("Keep or remove"), "account.offer_games")])
        else:
            self._account.close_deleted(keep=False)
            self._ui.notices.say(_("The account “{name}” has been deleted.", name=state.name), stays=True)

    def offer_games(self) -> None:
        if isinstance(state := self._account.state, Deleted):
            self._ui.interrupt()
            games = self._account.count_games(state.account)
            self._page.set_text("#deleted-account-about", _("The account “{name}” has been deleted.", name=state.name))
            self._ask("deleted-account", games, words.keeping(games))
            self._forms.open("deleted-account")

    def close_deleted(self, filled: str) -> None:
        answer = json.loads(filled).get("games")
        if self._asked and not answer:
            self._forms.refuse("deleted-account", _("Choose what happens to the games first."))
            return
        self._account.close_deleted(keep=answer == "move")
        kept, removed = _("The games stay on this device."), _("The games have been removed from this device.")
        self._ui.notices.say(kept if answer == "move" else removed)
