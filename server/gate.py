"""What every API request passes first: who is asking, how often, and how much. Every failure leaves as a refusal."""

import asyncio
import logging
from collections.abc import Callable

from sqlalchemy import exc
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spider.history.faults import TooNew
from spider.online.protocol import API
from spider.rules.errors import Illegal, Malformed

from . import refusals, sessions
from .call import Call
from .config import Config
from .credentials import address_digest
from .database import Database
from .rates import Rate, address_of
from .refusal import Refusal

logger = logging.getLogger("spider.server")

_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
}


class Gate:
    def __init__(self, app: ASGIApp, database: Database, config: Config, clock: Callable[[], int]) -> None:
        self._app = app
        self._database = database
        self._limits = config.limits
        self._address_key = config.address_key
        self._clock = clock
        self._rate = Rate(refusals.TOO_MANY_REQUESTS, config.limits.requests)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(f"/{API}/"):
            await self._app(scope, receive, send)
            return

        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        try:
            request = Request(scope, receive)
            request.state.call = await self._identify(request)
            unread: list[Message] = [{"type": "http.request", "body": await self._body(request)}]
            await self._app(scope, receive_again, send_marked)
        except ClientDisconnect:
            pass
        except Exception as error:
            await _refusal(error).response()(scope, receive, send_marked)

    async def _identify(self, request: Request) -> Call:
        authorization = request.headers.get("Authorization")
        scheme, _, token = (authorization or "").partition(" ")
        address = address_digest(address_of(request.scope), self._address_key)
        call = Call(self._database, self._limits, self._clock(), address, token or None)
        sound = scheme.lower() == "bearer" and bool(token)
        if sound:
            call = call._replace(account=await run_in_threadpool(sessions.owner, call))
        self._rate.spend(call.sender, call.now)
        if authorization is not None and not sound:
            raise Refusal(refusals.SIGNED_OUT, detail="The Authorization header should read: Bearer TOKEN.")
        if not call.account and request.scope["path"].startswith(f"/{API}/account/"):
            raise Refusal(refusals.SIGNED_OUT)
        return call

    async def _body(self, request: Request) -> bytes:
        holds_games = request.scope["path"].endswith(("/sync", "/results"))
        most = min(self._limits.body_bytes, self._limits.body_bytes if holds_games else self._limits.form_bytes)
        too_large = Refusal(refusals.BODY_TOO_LARGE, most=most)
        if int(request.headers.get("content-length", 0)) > most:
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(self._limits.body_seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most:
                        raise too_large
        except TimeoutError:
            raise Refusal(refusals.BODY_TOO_SLOW) from None
        if body.count(b"[") + body.count(b"{") > self._limits.body_brackets:
            raise Refusal(refusals.UNREADABLE, detail="The body has too many lists and objects.")
        return bytes(body)


def _refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case TooNew():
            return Refusal(refusals.TOO_NEW)
        case Malformed():
            return Refusal(refusals.UNREADABLE, detail=str(error))
        case Illegal():
            return Refusal(refusals.ILLEGAL_MOVES, detail=str(error))
        case exc.OperationalError() | exc.TimeoutError():
            logger.error("The database failed: %s", getattr(error, "orig", error))
            return Refusal(refusals.NO_DATABASE, retry_after=5)
    logger.error("A request failed.", exc_info=error)
    return Refusal(refusals.FAULT)
