"""The API's requests and answers. docs/api.md describes them."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from spider.online.protocol import Scores

GAME_ID = r"^[A-Za-z0-9_-]{11}$"
ACCOUNT_ID = r"^[0-9a-f]{16}$"
KEY = r"^[A-Za-z0-9_-]{32,64}$"
DEVICE_ID = r"^[A-Za-z0-9_-]{22,64}$"

# Longer than any that is accepted, so that the ordinary refusal can say what the limit is.
Typed = Annotated[str, Field(max_length=2000)]


class Request(BaseModel):
    model_config = ConfigDict(strict=True, hide_input_in_errors=True)


class Finish(Request):
    game: str = Field(pattern=GAME_ID)
    moves: str = Field(min_length=1)
    assisted: bool = False


class Key(Request):
    key: str = Field(pattern=KEY)


class Keyed(Request):
    key: str | None = Field(None, pattern=KEY)


class Password(Keyed):
    password: Typed


class SignIn(Password):
    name: Typed


class SignUp(SignIn):
    listed: bool = False


class Recovery(Keyed):
    name: Typed
    recovery_code: Typed
    new_password: Typed


class PasswordChange(Password):
    new_password: Typed


class KeptCode(Request):
    recovery_code: Typed


class Listing(Request):
    listed: bool


class Changes(Request):
    cursor: int = Field(ge=0, lt=2**53)
    version: int = Field(1, ge=1)  # accepted and not used: every caller is given the games as they are stored
    games: list[str] = Field([], fail_fast=True)
    items: list[str] = Field([], fail_fast=True)
    settings: str | None = None


class Receipt(BaseModel):
    game: str  # the game that counts: the one just sent, or an earlier one
    score: int
    ranked: bool


class Place(BaseModel):
    game: str
    score: int
    place: int | None  # null if it is not ranked
    better_than: int | None


class Best(BaseModel):
    place: int
    score: int
    name: str | None
    you: bool
    moves: str | None  # null until the day has closed


class Standings(BaseModel):
    day: str
    closed: bool
    closes: int
    players: int
    scores: Scores
    best: list[Best]
    you: Place | None


class Profile(BaseModel):
    id: str
    name: str
    listed: bool
    code_kept: bool


class Session(BaseModel):
    account: Profile
    token: str
    recovery_code: str | None = None


class Outcome(BaseModel):
    done: bool
    account: Profile | None = None
    token: str | None = None
    recovery_code: str | None = None


class Existence(BaseModel):
    exists: bool


class RecoveryCode(BaseModel):
    recovery_code: str


class Synced(BaseModel):
    account: Profile
    cursor: int
    more: bool
    games: list[str]
    items: list[str]
    settings: str | None
