"""Proves that each day's games in two and four suits can be won: `python -m spider.builder.coach.daily_suits`.

It writes nothing, since the cards follow from the date alone. It fails at the first game for which it finds no win.
"""

from datetime import date

from spider.rules.days import FIRST_DAILY, date_of, day_of
from spider.rules.deals import Deal, daily_deal
from spider.rules.game import Game
from spider.solver.peeking.search import solve
from spider.solver.task import finish

LAST_DAY = day_of(date(2037, 12, 31))
BUDGETS = 1_000_000, 24_000_000  # positions; the first is enough for all but a few games


def is_won(deal: Deal) -> bool:
    """The solver finds the win, and the rules replay it."""
    verdicts = (finish(solve(deal.opening(), budget)) for budget in BUDGETS)
    return any(Game.replay(deal, verdict.plays).position.won for verdict in verdicts)


def main() -> None:
    for day in range(FIRST_DAILY, LAST_DAY + 1):
        for deal in daily_deal(day, 2), daily_deal(day, 4):
            if not is_won(deal):
                raise SystemExit(f"No win was found for {deal.id}.")
        if date_of(day).day == 1:
            print(date_of(day), flush=True)


if __name__ == "__main__":
    main()
