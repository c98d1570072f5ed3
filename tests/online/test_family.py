"""Two people, two shared devices and a poor connection, at random."""

import random

import pytest

from spider.history.storage.store import Store
from spider.server import tables
from tests.online.device import Device, down, losing_replies, repeating, working
from tests.server.callers import PASSWORD, Caller

NAMES = ("Ada", "Bob")


def who(device):
    session = device.account.session
    return session.name if session else device


def ids(store):
    return {record.id for record in store.records()}


@pytest.mark.parametrize("seed", range(2))
def test_nobody_sees_gains_or_loses_a_game(service, seed):
    chance, devices, late = random.Random(seed), [Device(service), Device(service)], []
    played = {player: set() for player in (*NAMES, *devices)}
    for name in NAMES:
        Caller(service).sign_up(name)

    def delaying(request, ask):
        late.append(ask)
        return down(request, ask)

    def ignore(outcome):
        pass

    for _ in range(250):
        device, roll = chance.choice(devices), chance.random()
        account = device.account
        device.network = chance.choice([*[working] * 6, down, losing_replies, repeating, delaying])
        if device.out and roll < 0.7:
            device.answer(chance.randrange(len(device.out)))
        elif roll < 0.03:
            device.reload().account.start()
        elif late and roll < 0.1:
            late.pop(chance.randrange(len(late)))()
        elif device.timers and roll < 0.3:
            device.timers.pop(chance.choice(sorted(device.timers)))[1]()
        elif not account.session and roll < 0.8:
            account.sign_in(chance.choice(NAMES), PASSWORD, bring=False, reply=ignore)
        elif roll < 0.36:
            account.sign_out()
        elif roll < 0.42:
            account.sign_out_everywhere(reply=ignore)
        elif roll < 0.48:
            account.change_password(PASSWORD, PASSWORD, reply=ignore)
        else:
            played[who(device)].add(device.play("D U", f"spider1-{chance.randint(1, 99)}").id)
        assert ids(device.store) <= played[who(device)]

    for device in devices:
        device.network = working
        device.reload().start()
        for name in NAMES:
            device.deliver(), device.sign_out(), device.sign_in(name, bring=False)
        device.sign_out()
        assert device.state == "Guest" and not any("@" in key for key in device.storage.items)
        assert ids(Store(device.game.saves)) == played[device]
    names = {row.id: row.name for row in service.rows(tables.accounts)}
    for name in NAMES:
        assert {row.id for row in service.rows(tables.games) if names[row.account] == name} == played[name]
