"""Accounts, their sessions and their games."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path
from fastapi.responses import StreamingResponse

from .. import accounts, download, outcomes, sessions, sync
from ..messages import (
    ACCOUNT_ID,
    Changes,
    Existence,
    KeptCode,
    Key,
    Keyed,
    Listing,
    Outcome,
    Password,
    PasswordChange,
    Profile,
    Recovery,
    RecoveryCode,
    Session,
    SignIn,
    SignUp,
    Synced,
)
from ..outcomes import Change
from .caller import Caller, QueuedCaller

router = APIRouter()


@router.post("/sign-up", status_code=201, response_model=Session)
def sign_up(call: QueuedCaller, form: SignUp) -> Outcome:
    return Change(call, "sign-up", form.key).make(partial(accounts.sign_up, call, form))


@router.post("/sign-in", response_model=Session)
def sign_in(call: QueuedCaller, form: SignIn) -> Outcome:
    return Change(call, "sign-in", form.key).make(partial(accounts.sign_in, call, form))


@router.post("/recover", response_model=Session)
def recover(call: QueuedCaller, form: Recovery) -> Outcome:
    return Change(call, "recover", form.key).make(partial(accounts.recover, call, form))


@router.post("/outcome")
def settle_outcome(call: Caller, form: Key) -> Outcome:
    return outcomes.settle(call, form.key)


@router.get("/accounts/{id}")
def account_exists(call: Caller, id: Annotated[str, Path(pattern=ACCOUNT_ID)]) -> Existence:
    return Existence(exists=accounts.exists(call, id))


@router.post("/account/sync")
def sync_changes(call: Caller, changes: Changes) -> Synced:
    return sync.sync(call, changes)


@router.post("/account/listing")
def set_listing(call: Caller, form: Listing) -> Profile:
    return accounts.set_listed(call, form.listed)


@router.post("/account/password", status_code=204)
def change_password(call: QueuedCaller, form: PasswordChange) -> None:
    Change(call, "password", form.key).make(partial(accounts.change_password, call, form))


@router.post("/account/recovery-code", response_model=RecoveryCode)
def replace_recovery_code(call: QueuedCaller, form: Password) -> Outcome:
    return Change(call, "recovery-code", form.key).make(partial(accounts.replace_recovery_code, call, form.password))


@router.post("/account/code-kept", status_code=204)
def note_code_kept(call: Caller, form: KeptCode) -> None:
    accounts.note_code_kept(call, form.recovery_code)


@router.post("/account/sign-out", status_code=204)
def sign_out(call: Caller) -> None:
    with sessions.changing(call) as (connection, _):
        sessions.end_own(connection, call)


@router.post("/account/sign-out-everywhere", status_code=204)
def sign_out_everywhere(call: Caller, form: Keyed | None = None) -> None:
    Change(call, "sign-out-everywhere", form.key if form else None).make(partial(accounts.sign_out_everywhere, call))


@router.get("/account/download")
def download_everything(call: Caller) -> StreamingResponse:
    return StreamingResponse(download.everything(call), media_type="application/json")


@router.post("/account/delete", status_code=204)
def delete_account(call: QueuedCaller, form: Password) -> None:
    Change(call, "delete", form.key).make(partial(accounts.delete_account, call, form.password))
