"""For a monitor or a load balancer."""

from fastapi import APIRouter
from sqlalchemy import select

from ..tables import tallies
from .caller import Caller

router = APIRouter()


@router.get("/health")
@router.head("/health", include_in_schema=False)
def health(call: Caller) -> dict[str, int]:
    with call.database.reading() as connection:
        connection.execute(select(tallies.c.day).limit(1))
    return {"now": call.now}
