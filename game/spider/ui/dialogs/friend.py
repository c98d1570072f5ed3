"""A friend's `#result=` link: the invitation, and the results side by side."""

from collections.abc import Sequence

from spider.controller.commands import OpenDeal, Watch
from spider.history.record import Record
from spider.history.sharing.result import Result
from spider.text import formats, games
from spider.text.messages import _, facts, ngettext, sentences
from spider.ui.markup import Markup, button, join, tag
from spider.ui.ui import Ui


class FriendDialog:
    _result: Result

    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def invite(self, result: Result) -> None:
        self._result, game = result, result.game
        feat = ngettext(
            "Your friend won it with {score} points in {count:,} move.",
            "Your friend won it with {score} points in {count:,} moves.",
            game.moves,
            score=game.score,
        )
        self._ui.selection.put_back()
        self._ui.page.set_text("#friend-deal", facts(games.deal_name(game.deal), *games.caveats(result.marks)))
        self._ui.page.set_text("#friend-text", sentences(feat, _("Can you do better?")))
        self._ui.show_dialog("friend")

    def play(self) -> None:
        self._ui.controller.do(OpenDeal(self._result.game.deal))

    def watch(self) -> None:
        result = self._result
        watch_result(self._ui, result)
        self._ui.after_replay = lambda: self.invite(result)


def watch_result(ui: Ui, result: Result) -> None:
    ui.controller.do(Watch(result.game.deal, tuple(result.game.actions), "friend"))


def side_by_side(mine: Record, theirs: Sequence[Result]) -> Markup:
    def row(name: str, marks: str, figures: Sequence[object], watch: object = "") -> Markup:
        who = tag("th", name, tag("small", formats.series(games.caveats(marks))), scope="row")
        return tag("tr", who, *(tag("td", figure) for figure in figures), tag("td", watch))

    heads = _("Score"), _("Moves"), _("Undos"), _("Time")
    rows = [
        tag("tr", tag("td"), *(tag("th", head, scope="col") for head in heads), tag("td")),
        row(_("You"), mine.marks, (mine.score, mine.moves, mine.undos, formats.duration(mine.seconds))),
    ]
    for at, (game, seconds, marks) in enumerate(theirs):
        name = _("Friend {number}", number=at + 1) if theirs[1:] else _("Your friend")
        label = _("Watch friend {number}", number=at + 1) if theirs[1:] else _("Watch your friend")
        watch = button("▶\ufe0e", "won.watch_friend", at, aria_label=label, title=label)
        rows.append(row(name, marks, (game.score, game.moves, game.undos, formats.duration(seconds)), watch))
    note = _("A friend’s score is checked by replaying their moves. The time is their word.")
    verdict = tag("p", _who_is_ahead(mine.score, [result.game.score for result in theirs]), class_="answer")
    return join([verdict, tag("table", *rows, class_="versus friends"), tag("p", note, class_="note")])


def _who_is_ahead(mine: int, theirs: list[int]) -> str:
    gap = mine - max(theirs)
    if gap > 0:
        return ngettext("You are ahead by {count} point.", "You are ahead by {count} points.", gap)
    if not gap:
        return _("You are level.")
    if not theirs[1:]:
        return ngettext("Your friend is ahead by {count} point.", "Your friend is ahead by {count} points.", -gap)
    number = theirs.index(max(theirs)) + 1
    return ngettext(
        "Friend {number} is ahead by {count} point.", "Friend {number} is ahead by {count} points.", -gap, number=number
    )
