"""What every API request passes first: the limits on rate and size. Every failure leaves as a refusal."""

import asyncio
import logging
from collections.abc import Callable

from sqlalchemy import exc
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spider.history.record import TooNew
from spider.online.protocol import API
from spider.rules.errors import Illegal, Malformed

from .limits import Limits
from .rates import Rate, address_of
from .refusal import Refusal

logger = logging.getLogger("spider.server")

_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
}


class Gate:
    def __init__(self, app: ASGIApp, limits: Limits, clock: Callable[[], int]) -> None:
        self._app = app
        self._limits = limits
        self._clock = clock
        self._rate = Rate("requests from this address", limits.requests)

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
            self._rate.spend(address_of(scope), self._clock())
            unread: list[Message] = [{"type": "http.request", "body": await self._body(scope, receive)}]
            await self._app(scope, receive_again, send_marked)
        except ClientDisconnect:
            pass
        except Exception as error:
            await _refusal(error).response()(scope, receive, send_marked)

    async def _body(self, scope: Scope, receive: Receive) -> bytes:
        most = self._limits.body_bytes
        too_large = Refusal("too_large", f"The request is too large: the limit is {most:,} bytes.")
        if int(Headers(scope=scope).get("content-length", 0)) > most:
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(self._limits.body_seconds):
                async for chunk in Request(scope, receive).stream():
                    body += chunk
                    if len(body) > most:
                        raise too_large
        except TimeoutError:
            raise Refusal("too_slow", f"The request took over {self._limits.body_seconds} seconds to arrive.") from None
        return bytes(body)


def _refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case TooNew():
            return Refusal("too_new", "This game is newer than the service, which must be updated first.")
        case Malformed():
            return Refusal("malformed", str(error))
        case Illegal():
            return Refusal("illegal", str(error))
        case exc.OperationalError() | exc.TimeoutError():
            logger.error("The database failed: %s", getattr(error, "orig", error))
            return Refusal("unavailable", "The service cannot reach its database just now.", retry_after=5)
    logger.error("A request failed.", exc_info=error)
    return Refusal("fault", "The service failed. The cause is in its log.")
