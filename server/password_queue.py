"""The queue for requests that hash a password. Waiting holds no thread, and counts as no guess."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from .limits import Limits
from .refusal import Refusal
from .refusals import BUSY

_AT_ONCE = 2  # each takes 19 MiB and a core


class PasswordQueue:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._length = 0
        self._running = asyncio.Semaphore(_AT_ONCE)
        self._by_address: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        """An address first queues behind itself, so a crowd at one delays nobody elsewhere."""
        if self._length >= self._limits.queue_length:
            raise Refusal(BUSY, retry_after=2)
        own = self._by_address.setdefault(address, asyncio.Semaphore(_AT_ONCE))
        async with AsyncExitStack() as held:
            self._length += 1
            try:
                async with asyncio.timeout(self._limits.queue_seconds):
                    await held.enter_async_context(own)
                    await held.enter_async_context(self._running)
            except TimeoutError:
                raise Refusal(BUSY, retry_after=2) from None
            finally:
                self._length -= 1
            yield
