"""Reads who is calling from a request's headers."""

from typing import Annotated

from fastapi import Depends, Header, Request

from spider.online.protocol import PLAYER_HEADER

from ..call import Call
from ..messages import DEVICE_ID
from ..rates import address_of
from ..refusal import Refusal


async def _call(
    request: Request,
    authorization: Annotated[str | None, Header()] = None,
    device: Annotated[str | None, Header(alias=PLAYER_HEADER, pattern=DEVICE_ID)] = None,
) -> Call:
    scheme, _, token = (authorization or "").partition(" ")
    if authorization is not None and not (scheme.lower() == "bearer" and token):
        raise Refusal("signed_out", "The Authorization header should read: Bearer TOKEN.")
    state = request.app.state
    return Call(state.database, state.limits, state.clock(), address_of(request.scope), token or None, device)


Caller = Annotated[Call, Depends(_call)]
