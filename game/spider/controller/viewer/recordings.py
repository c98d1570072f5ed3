"""Subjects that were played before. Each step shows the score as it was, and playing from it is practice."""

from collections.abc import Sequence

from spider.controller.context import Context, Practice
from spider.controller.events import GameShown
from spider.controller.mode import View
from spider.rules.actions import Action, Move
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.solver.findings import Choice, Contrast, Detour

from .subject import Kind, Subject, Track


class Recording(Subject):
    def __init__(self, context: Context, kind: Kind, deal: Deal, actions: Sequence[Action]) -> None:
        """Raises Illegal if the actions do not replay."""
        self._context, self.kind, self.deal = context, kind, deal
        self._record(actions)

    def actions_at(self, step: int) -> tuple[Action, ...]:
        return self._actions[: self._done_at[step]]

    def play_from(self, step: int) -> None:
        context = self._context
        game_before = context.practice.game_before if context.practice else context.games.record
        context.games.open_practice(self.deal, self.actions_at(step))
        context.practice = Practice(context.mode, game_before)
        context.show_game(GameShown("practice", same_deal=True))

    def _record(self, actions: Sequence[Action]) -> None:
        game = Game(self.deal)
        views = [View(game.position, game.score, game.moves)]
        for action in actions:
            game.act(action)
            views.append(View(game.position, game.score, game.moves))
        self._actions = tuple(game.actions)
        self._done_at = list(range(len(views)))  # for each step, how many of the actions lead to it
        self.track = Track(self._actions, tuple(views))

    def _keep_only(self, done_at: Sequence[int], actions: Sequence[Action]) -> None:
        """Leaves on the track just these of its steps, with `actions` between them."""
        self._done_at = list(done_at)
        self.track = Track(tuple(actions), tuple(self.track.views[done] for done in done_at))


class BetterPlan(Recording):
    """What the review would have done in place of a mistake or a detour. It flips to the player's own moves."""

    runs_at_once = True

    def __init__(
        self, context: Context, deal: Deal, before: Sequence[Action], finding: Contrast | Detour, mistake: Choice | None
    ) -> None:
        super().__init__(context, "better", deal, ())
        self.finding, self._mistake, self._before = finding, mistake, before
        self._show()

    @property
    def chance(self) -> float | None:
        """After the moves that are shown."""
        if not self._mistake:
            return None
        return self._mistake.after if self.is_own else self._mistake.before

    @property
    def is_own(self) -> bool:
        return self.kind == "played"

    def flip(self) -> None:
        self.kind = "better" if self.is_own else "played"
        self._show()

    def _show(self) -> None:
        finding = self.finding
        plays = finding.played if self.is_own else finding.better
        self.steps = finding.steps if isinstance(finding, Contrast) and not self.is_own else ()
        before, moves = self._before, [play for play in plays if isinstance(play, Move)]
        self._record([*before, *moves])
        self._keep_only(range(len(before), len(before) + len(moves) + 1), moves)
        self.track = self.track.with_nothing_turned()
