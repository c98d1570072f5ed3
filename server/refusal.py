"""The one way the service says no."""

from starlette.responses import JSONResponse

# The codes are public: docs/api.md lists them.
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
}


class Refusal(Exception):
    """The message is for the player and names the cause. It never holds a secret."""

    def __init__(self, code: str, message: str, *, retry_after: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.retry_after = retry_after  # seconds

    def response(self) -> JSONResponse:
        body: dict[str, object] = {"error": self.code, "message": str(self)}
        headers = {"WWW-Authenticate": "Bearer"} if self.code == "signed_out" else {}
        if self.retry_after:
            body["retry_after"] = self.retry_after
            headers["Retry-After"] = str(self.retry_after)
        return JSONResponse(body, STATUSES[self.code], headers)


def too_often(what: str, seconds: int) -> Refusal:
    count, unit = (seconds, "second") if seconds < 120 else (-(-seconds // 60), "minute")
    wait = f"{count} {unit}{'' if count == 1 else 's'}"
    return Refusal("too_often", f"Too many {what}. Try again in {wait}.", retry_after=seconds)


class CannotStart(Exception):
    """A fault in the set-up, in words for whoever runs the service."""
