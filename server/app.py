"""Puts the API and the site together as one ASGI application."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from spider.online.protocol import API, PLAYER_HEADER

from . import refusals
from .config import Config
from .database import Database
from .gate import Gate, logger
from .limits import HOUR
from .password_queue import PasswordQueue
from .rates import Rate
from .refusal import Refusal
from .room import remove_lapsed
from .routes import account, days, health
from .site import Site


def unix_ms() -> int:
    return time.time_ns() // 1_000_000


def create_app(config: Config, clock: Callable[[], int] = unix_ms) -> FastAPI:
    """The database must have been migrated."""
    database = Database(config.database)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        tidying = asyncio.create_task(_keep_tidy(database, clock))
        yield
        tidying.cancel()
        database.close()

    # FastAPI's pages of documentation load their scripts from another site.
    app = FastAPI(
        title="Spider Solitaire",
        version="1",
        openapi_url=f"/{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        exception_handlers={RequestValidationError: _invalid, HTTPException: _unrouted},
    )
    app.state.database, app.state.clock = database, clock
    app.state.password_queue = PasswordQueue(config.limits)
    app.state.result_rate = Rate(refusals.TOO_MANY_RESULTS, config.limits.results)
    for routes in (days, account, health):
        app.include_router(routes.router, prefix=f"/{API}")
    if config.site:
        app.router.default = Site(config.site)

    # The last added runs first. CORS lies outside the gate, so that a page can read why it was refused.
    app.add_middleware(Gate, database, config, clock)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=config.origins,
        allow_methods=["GET", "POST"],
        allow_headers=["Authorization", PLAYER_HEADER],
        max_age=7200,
    )
    if config.proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(config.proxies))
    return app


async def _keep_tidy(database: Database, clock: Callable[[], int]) -> None:
    while True:
        try:
            await asyncio.to_thread(remove_lapsed, database, clock())
        except SQLAlchemyError as error:
            logger.error("What has lapsed could not be removed: %s", getattr(error, "orig", error))
        await asyncio.sleep(HOUR)


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer would repeat the input, passwords too."""
    first = error.errors()[0]
    if first["type"] == "json_invalid" or tuple(first["loc"]) == ("body",):
        return Refusal(
            refusals.UNREADABLE, detail="The body should be a JSON object, sent as application/json."
        ).response()
    return Refusal(refusals.UNREADABLE, detail=f"{'.'.join(map(str, first['loc'][1:]))}: {first['msg']}.").response()


async def _unrouted(request: Request, error: HTTPException) -> Response:
    if error.status_code == 400:
        return Refusal(refusals.UNREADABLE, detail="The body cannot be read as JSON.").response()
    if error.status_code == 405:
        return Refusal(refusals.WRONG_METHOD, method=request.method).response()
    return Refusal(refusals.NO_SUCH_ROUTE).response()
