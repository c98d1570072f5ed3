"""Limits on the rate of ordinary requests, counted in each worker's memory."""

import ipaddress
from collections import OrderedDict

from starlette.types import Scope

from spider.rules.errors import Reason

from .limits import Allowance
from .refusal import Refusal

_MOST_SENDERS = 100_000


def address_of(scope: Scope) -> str:
    """Who a limit applies to. One IPv6 household has a whole /64."""
    host: str = (scope.get("client") or ("",))[0]
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Rate:
    """A leaky bucket for each sender. Only the event loop's thread may use it."""

    def __init__(self, reason: Reason, allowance: Allowance) -> None:
        self._reason = reason
        self._span = 1000 * allowance.seconds
        self._cost = self._span / allowance.times
        self._drained: OrderedDict[str, float] = OrderedDict()  # when each bucket will be empty

    def spend(self, sender: str, now: int) -> None:
        # No more than full, in case the clock has gone back.
        level = min(max(self._drained.pop(sender, now) - now, 0), self._span)
        excess = round(level + self._cost - self._span)
        self._drained[sender] = now + level + (0 if excess > 0 else self._cost)
        if len(self._drained) > _MOST_SENDERS:
            self._drained.popitem(last=False)
        if excess > 0:
            seconds = -(-excess // 1000)
            raise Refusal(self._reason, retry_after=seconds, count=seconds)
