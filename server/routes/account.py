"""Accounts, their sessions and their games."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from .. import accounts, download, sessions, sync
from ..messages import (
    Changes,
    Listing,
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
from .caller import Caller

router = APIRouter()


@router.post("/sign-up", status_code=201)
def sign_up(call: Caller, form: SignUp) -> Session:
    return accounts.sign_up(call, form)


@router.post("/sign-in")
def sign_in(call: Caller, form: SignIn) -> Session:
    return accounts.sign_in(call, form)


@router.post("/recover")
def recover(call: Caller, form: Recovery) -> Session:
    return accounts.recover(call, form)


@router.post("/account/sync")
def sync_changes(call: Caller, changes: Changes) -> Synced:
    return sync.sync(call, changes)


@router.post("/account/listing")
def set_listing(call: Caller, form: Listing) -> Profile:
    return accounts.set_listed(call, form.listed)


@router.post("/account/password", status_code=204)
def change_password(call: Caller, form: PasswordChange) -> None:
    accounts.change_password(call, form)


@router.post("/account/recovery-code")
def replace_recovery_code(call: Caller, form: Password) -> RecoveryCode:
    return RecoveryCode(recovery_code=accounts.replace_recovery_code(call, form.password))


@router.post("/account/sign-out", status_code=204)
def sign_out(call: Caller) -> None:
    with sessions.changing(call) as (connection, _):
        sessions.end_own(connection, call)


@router.post("/account/sign-out-everywhere", status_code=204)
def sign_out_everywhere(call: Caller) -> None:
    with sessions.changing(call) as (connection, account):
        sessions.end_all(connection, account)


@router.get("/account/download")
def download_everything(call: Caller) -> JSONResponse:
    return JSONResponse(download.everything(call))


@router.post("/account/delete", status_code=204)
def delete_account(call: Caller, form: Password) -> None:
    accounts.delete_account(call, form.password)
