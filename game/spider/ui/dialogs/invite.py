"""Challenge a friend: a link with the moves of the win whose result was shown, and perhaps a nickname."""

import json

from spider.controller.commands import SetNickname
from spider.controller.events import ResultShown
from spider.history.record import Record
from spider.history.sharing.result import result_of
from spider.rules.errors import Explained
from spider.text import formats, games
from spider.text.messages import _, facts, ngettext
from spider.ui.screen import Heard, Routes, Screen

from . import sharing


class InviteDialog(Screen):
    _record: Record

    def routes(self) -> Routes:
        return {"invite.open": lambda _: self._open(), "invite.share": self._share}

    def hear(self, event: Heard) -> None:
        if isinstance(event, ResultShown):
            self._record = event.record

    def _open(self) -> None:
        self.page.set_value("#invite-nickname", self.controller.history.nickname())
        self.page.set_html("#invite-shared", "")
        self.ui.show_dialog("invite")

    def _share(self, form: str) -> None:
        record, nickname = self._record, json.loads(form)["nickname"]
        self.controller.do(SetNickname(nickname))
        try:
            ending = f"#result={result_of(record, nickname).write()}"
        except Explained as error:
            self.ui.feedback.refuse(error)
            return
        feat = ngettext(
            "{score} points in {count:,} move", "{score} points in {count:,} moves", record.moves, score=record.score
        )
        lines = [
            _("Spider Solitaire: {deal}", deal=games.deal_name(record.deal)),
            facts(feat, formats.duration(record.seconds), *games.caveats(record.marks)),
            _("Your turn!"),
        ]
        sharing.share_link(self.ui, lines, ending, "#invite-shared")
