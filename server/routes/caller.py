"""Who is calling, as the gate found and the headers add."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Header, Request

from spider.online.protocol import PLAYER_HEADER

from ..call import Call
from ..messages import DEVICE_ID


async def _call(
    request: Request, device: Annotated[str | None, Header(alias=PLAYER_HEADER, pattern=DEVICE_ID)] = None
) -> Call:
    call: Call = request.state.call
    return call._replace(device=device, now=request.app.state.clock())


Caller = Annotated[Call, Depends(_call)]


async def _turn_to_hash(request: Request, call: Caller) -> AsyncIterator[Call]:
    async with request.app.state.password_queue.turn(call.address):
        yield call


# For the routes that hash a password.
QueuedCaller = Annotated[Call, Depends(_turn_to_hash, scope="function")]
