"""The one way the service says no."""

from starlette.responses import JSONResponse

from spider.rules.errors import Explained, Grouped, Reason

from .refusals import CODES

STATUSES = {
    "malformed": 400,
    "signed_out": 401,
    "wrong_password": 403,
    "wrong_code": 403,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "name_taken": 409,
    "day_not_open": 409,
    "unknown_cursor": 409,
    "called_off": 409,
    "day_closed": 410,
    "too_large": 413,
    "account_full": 413,
    "illegal": 422,
    "not_won": 422,
    "bad_name": 422,
    "bad_password": 422,
    "too_new": 422,
    "too_often": 429,
    "fault": 500,
    "unavailable": 503,
    "service_full": 507,
}


class Refusal(Explained):
    """It never holds a secret. `detail` takes the place of the reason's English, to say where the input is wrong."""

    def __init__(self, reason: Reason, /, *, retry_after: int = 0, detail: str = "", **values: int | str) -> None:
        super().__init__(reason, **{name: Grouped(v) if isinstance(v, int) else v for name, v in values.items()})
        self.retry_after = retry_after  # seconds
        self._detail = detail

    def response(self) -> JSONResponse:
        error, reason = CODES[self.reason]
        body = {"error": error, "message": self._detail or str(self), "reason": reason, "values": self.values}
        headers = {"WWW-Authenticate": "Bearer"} if error == "signed_out" else {}
        if self.retry_after:
            headers["Retry-After"] = str(self.retry_after)
        waiting = {"retry_after": self.retry_after} if self.retry_after else {}
        return JSONResponse({**body, **waiting}, STATUSES[error], headers)


class CannotStart(Exception):
    """A fault in the set-up, in words for whoever runs the service."""
