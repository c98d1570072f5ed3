"""Merges a device's changes into its account, and answers with what the device has not seen."""

from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from spider.history.merge import merge
from spider.history.record import Record, parse_record
from spider.history.settings import Settings, parse_settings
from spider.online.protocol import LONGEST_GAME, MOST_LINES, PAGE_CHARACTERS, PAGE_GAMES, PAGE_LINES
from spider.rules.errors import Malformed

from . import accounts, items, refusals, room, sessions
from .call import Call
from .database import insert
from .messages import Changes, Synced
from .refusal import Refusal
from .sessions import Account
from .tables import games

_TRIES = 20  # each that fails has lost to another device of the same account
_LINES_A_LONG_DEAL, _NUMBERS_A_LINE = 50, 15  # in the time that they take to read

Sent = dict[str, list[Record]]  # by game ID


class Merged(NamedTuple):
    sequence: int | None  # of the stored game that was merged in, if there was one
    lines: str
    growth: int


def sync(call: Call, changes: Changes) -> Synced:
    """All of the changes are kept or none. Sending them again changes nothing."""
    sent = _by_game(changes.games)
    settings = None if changes.settings is None else parse_settings(changes.settings)
    sent_items = items.checked(changes.items)
    _keep(call, changes.cursor, sent, sent_items, settings)
    with call.database.reading() as connection:
        account = sessions.signed_in(connection, call)
        next_items, until = items.page(connection, account, changes.cursor)
        lines, cursor = _page(connection, account, changes.cursor, until, sent)
    just_sent = set(changes.items)
    unseen = changes.cursor < account.settings_sequence <= cursor and not (
        settings is not None and settings.write() == account.settings
    )
    return Synced(
        account=account.profile,
        cursor=cursor,
        more=cursor < account.sequence,
        games=lines,
        items=[row for sequence, row in next_items.items() if sequence <= cursor and row not in just_sent],
        settings=account.settings if unseen else None,
    )


def _by_game(lines: list[str]) -> Sent:
    """Counts before it parses."""
    if len(lines) > PAGE_LINES:
        raise Refusal(refusals.TOO_MUCH_AT_ONCE)
    named = [line.split(",", 3)[1:3] for line in lines]
    if len({tuple(fields[:1]) for fields in named}) > PAGE_GAMES:
        raise Refusal(refusals.TOO_MANY_GAMES, most=PAGE_GAMES)
    # A deal that is written out card by card is slow to check, unless the line before had it too. So are many numbers.
    deals = (deal for deal, _ in groupby(fields[-1] for fields in named if fields))
    work = sum(_LINES_A_LONG_DEAL if len(deal) > 40 else 1 for deal in deals)
    if work + len(lines) + sum(line.count(".") for line in lines) // _NUMBERS_A_LINE > PAGE_LINES + PAGE_GAMES:
        raise Refusal(refusals.TOO_MUCH_AT_ONCE)
    sent: Sent = {}
    for record in map(parse_record, lines):
        sent.setdefault(record.id, []).append(record)
        _check_lines(sent[record.id])
    return sent


def _check_lines(lines: list[Record]) -> None:
    if len(lines) > MOST_LINES:
        raise Refusal(refusals.TOO_MANY_LINES, most=MOST_LINES)


def _written(records: list[Record]) -> str:
    return "\n".join(record.write() for record in records)


def _keep(call: Call, cursor: int, sent: Sent, sent_items: dict[str, str], settings: Settings | None) -> None:
    """Merging is slow, so it holds no lock, and is done again if one of its games has changed meanwhile."""
    for _ in range(_TRIES):
        merged = _merge_games(call, sent) if sent else {}
        with sessions.changing(call) as (connection, before):
            if cursor > before.sequence:
                raise Refusal(refusals.UNKNOWN_CURSOR)
            if merged and _overtaken(connection, call, merged):
                continue
            # Items first, so that no device is given a win before what is known about it.
            account = items.store(connection, call, before, sent_items) if sent_items else before
            if merged:
                account = _store_games(connection, call, account, merged)
            if settings is not None:
                account = _merge_settings(account, settings, call.now)
            if account != before:
                counts = ("sequence", "settings", "settings_sequence", "game_count", "characters", "item_characters")
                accounts.store(connection, account, **{name: getattr(account, name) for name in counts})
            return
    raise Refusal(refusals.BUSY, retry_after=1)


def _named(call: Call, ids: list[str]) -> ColumnElement[bool]:
    return (games.c.account == call.account) & games.c.id.in_(ids)


def _merge_games(call: Call, sent: Sent) -> dict[str, Merged]:
    """Those that change."""
    named = _named(call, list(sent))
    with call.database.reading() as connection:
        held = connection.scalar(select(func.sum(func.length(games.c.lines))).where(named)) or 0
        if held > call.limits.sync_characters:
            raise Refusal(refusals.TOO_MUCH_AT_ONCE)
        rows = connection.execute(select(games.c.id, games.c.sequence, games.c.lines).where(named))
        stored = {id_: (sequence, lines) for id_, sequence, lines in rows}
    changed: dict[str, Merged] = {}
    for id_, records in sent.items():
        sequence, old = stored.get(id_, (None, ""))
        lines = merge([*map(parse_record, old.split()), *records])
        _check_lines(lines)
        if (new := _written(lines)) != old:
            if len(new) > LONGEST_GAME:
                raise Refusal(refusals.GAME_TOO_LARGE)
            changed[id_] = Merged(sequence, new, len(new) - len(old))
    return changed


def _overtaken(connection: Connection, call: Call, merged: dict[str, Merged]) -> bool:
    rows = connection.execute(select(games.c.id, games.c.sequence).where(_named(call, list(merged))))
    return any(merged[id_].sequence != sequence for id_, sequence in rows)


def _store_games(connection: Connection, call: Call, account: Account, merged: dict[str, Merged]) -> Account:
    count = account.game_count + sum(game.sequence is None for game in merged.values())
    characters = account.characters + sum(game.growth for game in merged.values())
    limits = call.limits
    if count > limits.account_games or characters > limits.account_characters:
        raise Refusal(refusals.ACCOUNT_FULL, games=limits.account_games, characters=limits.account_characters)
    room.check_room(connection, call)
    rows = [
        {"account": account.id, "id": id_, "lines": game.lines, "sequence": sequence}
        for sequence, (id_, game) in enumerate(merged.items(), account.sequence + 1)
    ]
    saving = insert(connection.dialect, games)
    replaced = {"lines": saving.excluded.lines, "sequence": saving.excluded.sequence}
    connection.execute(saving.on_conflict_do_update(index_elements=["account", "id"], set_=replaced), rows)
    return account._replace(sequence=account.sequence + len(rows), game_count=count, characters=characters)


def _merge_settings(account: Account, settings: Settings, now: int) -> Account:
    merged = parse_settings(account.settings).merged(settings, now).write()
    if merged == account.settings:
        return account
    try:
        parse_settings(merged)
    except Malformed:
        raise Refusal(refusals.TOO_MANY_SETTINGS) from None
    return account._replace(settings=merged, sequence=account.sequence + 1, settings_sequence=account.sequence + 1)


def _page(connection: Connection, account: Account, cursor: int, until: int, sent: Sent) -> tuple[list[str], int]:
    """The next changed games up to `until`, less those that the device has just sent, and the cursor after them."""
    page: list[str] = []
    characters = 0
    while cursor < until:
        changed = connection.execute(
            select(games.c.id, games.c.lines, games.c.sequence)
            .where(games.c.account == account.id, games.c.sequence > cursor, games.c.sequence <= until)
            .order_by(games.c.sequence)
            .limit(_rows_at_once(account))
        ).all()
        if not changed:
            break
        for id_, lines, sequence in changed:
            if id_ not in sent or lines != _written(merge(sent[id_])):
                characters += len(lines)
                if page and (len(page) == PAGE_GAMES or characters > PAGE_CHARACTERS):
                    return "\n".join(page).split(), cursor
                page.append(lines)
            cursor = sequence
    return "\n".join(page).split(), until


def _rows_at_once(account: Account) -> int:
    """About a page of this account's games, so that little is read in vain."""
    return min(PAGE_GAMES, PAGE_CHARACTERS * account.game_count // max(1, account.characters)) + 1
