"""The Puzzles dialog, with the progress by level and theme, and every way of opening a puzzle."""

from collections.abc import Callable, Sequence

from spider.controller.commands import NextPuzzle, OpenOwnPuzzle, OpenPuzzle
from spider.controller.exercises.shipped_puzzle import ShippedPuzzle
from spider.learning.progress import Progress
from spider.learning.puzzles import LEVELS, Puzzle, all_puzzles
from spider.rules.errors import Illegal, Reason
from spider.text import formats
from spider.text.messages import _, facts
from spider.text.puzzles import level_name, themes
from spider.ui.markup import Markup, join, option, tag
from spider.ui.screen import Routes, Screen

from . import sharing

NOT_DOWNLOADED = Reason("The puzzles couldn’t be downloaded. Check your connection and try again.")


class PuzzlesDialog(Screen):
    def routes(self) -> Routes:
        do = self.controller.do
        routes: Routes = {
            "puzzles.open": lambda _: self._open(),
            "puzzles.next": lambda _: do(NextPuzzle()),
            "puzzles.level": lambda level: do(NextPuzzle(level=int(level))),
            "puzzles.theme": lambda theme: do(NextPuzzle(theme=theme)),
            "puzzles.another": lambda _: do(puzzle.series if (puzzle := self._on_table) else NextPuzzle()),
            "puzzles.number": lambda text: do(OpenPuzzle(int(text) if text.isdecimal() and len(text) < 10 else 0)),
            "puzzles.own": lambda key: do(OpenOwnPuzzle(key or None)),
        }
        return {"puzzles.share": lambda _: self._share(), **{name: self._loading(act) for name, act in routes.items()}}

    @property
    def _on_table(self) -> ShippedPuzzle | None:
        mode = self.controller.exercise_mode
        return mode.exercise if mode and isinstance(mode.exercise, ShippedPuzzle) else None

    def _loading(self, act: Callable[[str], object]) -> Callable[[str], None]:
        """The puzzles are a part of their own, which the game does not wait for when it starts."""

        def load_and_act(value: str) -> None:
            def loaded(arrived: bool) -> None:
                if arrived:
                    act(value)
                else:
                    self.ui.feedback.refuse(Illegal(NOT_DOWNLOADED))

            self.ui.host.shell.load_part("puzzles", loaded)

        return load_and_act

    def _open(self) -> None:
        page, history, puzzles = self.page, self.controller.history, all_puzzles()
        self.ui.interrupt()
        progress = history.puzzle_progress()
        page.set_text("#puzzles-standing", _("You’re at level {level}.", level=progress.level()))
        levels = (
            _row(level_name(level), [each for each in puzzles if each.level == level], progress, "puzzles.level", level)
            for level in LEVELS
        )
        page.set_html("#puzzles-levels", join(levels))
        by_theme = (
            _row(words.name, [each for each in puzzles if each.theme == theme], progress, "puzzles.theme", theme)
            for theme, words in themes().items()
        )
        page.set_html("#puzzles-themes", join(by_theme))
        own = [mistake.key for mistake in history.own_puzzles()]
        solved = _solved(sum(map(progress.is_solved, own)), len(own))
        page.set_html("#puzzles-own", option(_("Try a blunder again"), solved, "puzzles.own", None))
        page.set_shown("#puzzles-own", bool(own))
        page.set_shown("#puzzles-none-own", not own)
        page.set_shown("#puzzles-share", self._on_table is not None)
        page.set_html("#puzzles-shared", "")
        self.ui.show_dialog("puzzles")

    def _share(self) -> None:
        if puzzle := self._on_table:
            title = _("Spider Solitaire: {deal}", deal=_("Puzzle {number}", number=puzzle.puzzle.number))
            sharing.share_link(self.ui, [title], f"#puzzle={puzzle.puzzle.number}", "#puzzles-shared")


def _row(name: str, puzzles: Sequence[Puzzle], progress: Progress, route: str, value: object) -> Markup:
    keys = [str(puzzle.number) for puzzle in puzzles]
    about, stars = _solved(sum(map(progress.is_solved, keys)), len(keys)), sum(map(progress.has_star, keys))
    if stars:
        about = facts(about, _("Stars: {stars}", stars=formats.number(stars)))
    return tag("li", option(name, about, route, value))


def _solved(solved: int, total: int) -> str:
    return _("Solved: {solved} of {total}", solved=formats.number(solved), total=formats.number(total))
