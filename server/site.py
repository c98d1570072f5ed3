"""Serves the built game beside the API."""

import os
import re
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_HASHED = re.compile(r"[.-][0-9a-f]{8,}\.")


class Site(StaticFiles):
    def __init__(self, folder: str) -> None:
        super().__init__(directory=folder, html=True)

    def file_response(
        self, full_path: str | os.PathLike[str], stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        forever = _HASHED.search(Path(full_path).name)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if forever else "no-cache"
        response.headers["X-Content-Type-Options"] = "nosniff"
        # A page cannot say this in its own policy, and the account's forms should not be framed.
        response.headers["Content-Security-Policy"] = "frame-ancestors 'self'"
        return response
