"""Daily Deal results. These busy routes write their own answers, which saves FastAPI a second thread for each."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel

from spider.rules.days import parse_day

from .. import results, standings
from ..messages import GAME_ID, Finish, Receipt, Standings
from .caller import Caller

router = APIRouter()


async def _limit_replays(request: Request, call: Caller) -> None:
    request.app.state.result_rate.spend(call.sender, call.now)


@router.post("/days/{day}/results", status_code=201, response_model=Receipt, dependencies=[Depends(_limit_replays)])
def send_result(call: Caller, day: str, finish: Finish) -> Response:
    receipt, added = results.submit(call, parse_day(day), finish)
    return _answer(receipt, 201 if added else 200)


@router.get("/days/{day}", response_model=Standings)
def read_standings(call: Caller, day: str, game: Annotated[str | None, Query(pattern=GAME_ID)] = None) -> Response:
    return _answer(standings.standings(call, parse_day(day), game), 200)


def _answer(message: BaseModel, status: int) -> Response:
    return Response(message.model_dump_json(), status, media_type="application/json")
