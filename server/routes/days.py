"""Daily Deal results."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from spider.rules.days import parse_day

from .. import results, standings
from ..messages import GAME_ID, Finish, Receipt, Standings
from .caller import Caller

router = APIRouter()


async def _limit_replays(request: Request, call: Caller) -> None:
    request.app.state.result_rate.spend(call.address, call.now)


@router.post("/days/{day}/results", status_code=201, dependencies=[Depends(_limit_replays)])
def send_result(call: Caller, day: str, finish: Finish, response: Response) -> Receipt:
    receipt, added = results.submit(call, parse_day(day), finish)
    response.status_code = 201 if added else 200
    return receipt


@router.get("/days/{day}")
def read_standings(call: Caller, day: str, game: Annotated[str | None, Query(pattern=GAME_ID)] = None) -> Standings:
    return standings.standings(call, parse_day(day), game)
