"""Merges a device's changes into its account, and answers with what the device has not seen."""

from sqlalchemy import Connection, select

from spider.history.merge import merge
from spider.history.record import Record, parse_record
from spider.history.settings import Settings, parse_settings
from spider.online.protocol import MOST_LINES, PAGE_CHARACTERS, PAGE_GAMES
from spider.rules.errors import Malformed

from . import sessions
from .accounts import change, profile
from .call import Call
from .database import insert
from .limits import Limits
from .messages import Changes, Synced
from .refusal import Refusal
from .sessions import Account
from .tables import games

Sent = dict[str, list[Record]]  # by game ID


def sync(call: Call, changes: Changes) -> Synced:
    """All of the changes are kept or none. Sending them again changes nothing."""
    sent = _by_game(changes.games)
    settings = None if changes.settings is None else parse_settings(changes.settings)
    with sessions.changing(call) as (connection, before):
        if changes.cursor > before.sequence:
            raise Refusal("unknown_cursor", "The service has lost recent changes. Sync again from the start.")
        account = _merge_games(connection, before, sent, call.limits)
        if settings is not None:
            account = _merge_settings(account, settings)
        if account != before:
            counts = ("sequence", "settings", "settings_sequence", "game_count", "characters")
            change(connection, account, **{name: getattr(account, name) for name in counts})
        lines, cursor = _page(connection, account, changes.cursor, sent)
    unseen = changes.cursor < account.settings_sequence <= cursor and not (
        settings is not None and settings.write() == account.settings
    )
    return Synced(
        account=profile(account),
        cursor=cursor,
        more=cursor < account.sequence,
        games=lines,
        settings=account.settings if unseen else None,
    )


def _by_game(lines: list[str]) -> Sent:
    sent: Sent = {}
    for line in lines:
        record = parse_record(line)
        sent.setdefault(record.id, []).append(record)
        if len(sent) > PAGE_GAMES:
            raise Refusal("too_large", f"That is too many games at once: the limit is {PAGE_GAMES}.")
        _check_lines(sent[record.id])
    return sent


def _check_lines(lines: list[Record]) -> None:
    if len(lines) > MOST_LINES:
        raise Refusal("too_large", f"One game has too many different lines: the limit is {MOST_LINES}.")


def _written(records: list[Record]) -> str:
    return "\n".join(record.write() for record in records)


def _merge_games(connection: Connection, account: Account, sent: Sent, limits: Limits) -> Account:
    if not sent:
        return account
    held = select(games.c.id, games.c.lines).where(games.c.account == account.id, games.c.id.in_(sent))
    stored = {id_: lines for id_, lines in connection.execute(held)}  # noqa: C416 (dict() would use its keys)
    rows: list[dict[str, object]] = []
    count, characters = account.game_count, account.characters
    for id_, records in sent.items():
        old = stored.get(id_, "")
        merged = merge([*map(parse_record, old.split()), *records])
        _check_lines(merged)
        if (new := _written(merged)) != old:
            rows.append({"account": account.id, "id": id_, "lines": new, "sequence": account.sequence + len(rows) + 1})
            count, characters = count + (not old), characters + len(new) - len(old)
    if not rows:
        return account
    if count > limits.account_games or characters > limits.account_characters:
        room = f"{limits.account_games:,} games or {limits.account_characters:,} characters"
        raise Refusal("account_full", f"The account is full: it holds {room}. New games stay on this device.")
    saving = insert(connection.dialect, games)
    replaced = {"lines": saving.excluded.lines, "sequence": saving.excluded.sequence}
    connection.execute(saving.on_conflict_do_update(index_elements=["account", "id"], set_=replaced), rows)
    return account._replace(sequence=account.sequence + len(rows), game_count=count, characters=characters)


def _merge_settings(account: Account, settings: Settings) -> Account:
    merged = parse_settings(account.settings).merged(settings).write()
    if merged == account.settings:
        return account
    try:
        parse_settings(merged)
    except Malformed:
        raise Refusal("too_large", "With these, the account would hold too many settings.") from None
    return account._replace(settings=merged, sequence=account.sequence + 1, settings_sequence=account.sequence + 1)


def _page(connection: Connection, account: Account, cursor: int, sent: Sent) -> tuple[list[str], int]:
    """The next changed games, less those that the device has just sent, and the cursor after them."""
    if cursor == account.sequence:
        return [], cursor
    changed = connection.execute(
        select(games.c.id, games.c.lines, games.c.sequence)
        .where(games.c.account == account.id, games.c.sequence > cursor)
        .order_by(games.c.sequence)
        .limit(len(sent) + PAGE_GAMES + 1)
    ).all()
    page: list[str] = []
    characters = 0
    for id_, lines, sequence in changed:
        if id_ not in sent or lines != _written(merge(sent[id_])):
            characters += len(lines)
            if page and (len(page) == PAGE_GAMES or characters > PAGE_CHARACTERS):
                return "\n".join(page).split(), cursor
            page.append(lines)
        cursor = sequence
    return "\n".join(page).split(), account.sequence
