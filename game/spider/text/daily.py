"""What is said of the Daily Deal: its par, its medals, its streak, and the lines that a player shares."""

from spider.controller.games.price import Price
from spider.history.record import Record
from spider.history.statistics.medals import Medal, score_for
from spider.rules.actions import DEAL
from spider.rules.days import series_number
from spider.rules.game import Game
from spider.solver.peeking import par

from . import games
from .messages import _, facts, ngettext, sentences
from .viewer import runs_back

_MEDAL_EMOJI = {"bronze": "🥉", "silver": "🥈", "gold": "🥇"}
_NO_RUN = "⬜"
_KEYCAP = "\ufe0f\u20e3"  # makes an emoji of the digit before it


def price_of_restart(price: Price, score: int) -> str:
    rule = _("On the Daily Deal, Restart undoes every move, and each undo costs a point.")
    change = _("Your score will go from {before} to {after}.", before=score + price.points, after=score)
    return sentences(rule, runs_back(price), change)


def par_label(day: int) -> str:
    # Translators: par is the computer's score. The same short word must be used in every message.
    return _("Par {score}", score=par.scores(day).par)


def about_par(day: int) -> str:
    scores = par.scores(day)
    if scores.hinted:
        return _("Par is {score}, the computer’s score.", score=scores.par)
    return _("Par is {score}, the computer’s usual score.", score=scores.par)


def medal_targets(day: int) -> str:
    return _("Match it for silver, or reach {score} for gold.", score=score_for("gold", day))


def medal_name(medal: Medal) -> str:
    return {"bronze": _("Bronze medal"), "silver": _("Silver medal"), "gold": _("Gold medal")}[medal]


def against_par(score: int, day: int) -> str:
    target = par.scores(day).par
    lead = score - target
    if lead > 0:
        return ngettext(
            "You beat par ({par}) by {count} point.", "You beat par ({par}) by {count} points.", lead, par=target
        )
    if lead == 0:
        return _("You matched par ({par}).", par=target)
    return ngettext(
        "You were {count} point short of par ({par}).",
        "You were {count} points short of par ({par}).",
        -lead,
        par=target,
    )


def short_of_gold(score: int, day: int) -> str:
    lacking = score_for("gold", day) - score
    if lacking <= 0:
        return ""
    return ngettext("You needed {count} more point for gold.", "You needed {count} more points for gold.", lacking)


def best_known(score: int, day: int) -> str:
    best = par.scores(day).best
    return _("It’s possible to score {score}.", score=best) if best and best > score else ""


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "±0"


def streak(days: int) -> str:
    return ngettext("Your streak is {count:,} day.", "Your streak is {count:,} days.", days)


def next_deal(milliseconds: int) -> str:
    hours, minutes = divmod(-(-milliseconds // 60_000), 60)
    if hours:
        return _("The next Daily Deal comes in {hours} h {minutes} min.", hours=hours, minutes=minutes)
    return _("The next Daily Deal comes in {minutes} min.", minutes=minutes)


def shared_lines(win: Record, day: int, medal: Medal | None, streak_days: int) -> list[str]:
    """They give away no card and no move."""
    number, caveats = series_number(day), games.caveats(win.marks)
    score = _("Score {score}", score=win.score)
    if win.is_daily:
        title = _("Spider Daily Deal #{number}", number=number)
        result = facts(score, f"{par_label(day)} ({signed(win.score - par.scores(day).par)})", *caveats)
    else:
        title = facts(_("Spider daily game #{number}", number=number), games.suits(win.deal.variant))
        result = facts(score, games.moves(win.moves), *caveats)
    lines = [f"🕷\ufe0f {title}", f"{_MEDAL_EMOJI[medal]} {result}" if medal else result]
    if streak_days:
        lines.append("🔥 " + ngettext("{count:,} day in a row", "{count:,} days in a row", streak_days))
    if win.has_replay:
        row = "".join(f"{runs}{_KEYCAP}" if runs else _NO_RUN for runs in _runs_by_deal(win.replay()))
        # Translators: {row} is six emoji: how many runs were finished before the first deal, and after each deal.
        lines.append(_("Runs, deal by deal: {row}", row=row))
    return lines


def _runs_by_deal(game: Game) -> list[int]:
    """How many runs were finished before the first deal, and then after each."""
    counts = [0]
    for play, before, after in zip(game.line[: game.cursor], game.positions, game.positions[1:], strict=False):
        if play == DEAL:
            counts.append(0)
        counts[-1] += len(after.runs) - len(before.runs)
    return counts
