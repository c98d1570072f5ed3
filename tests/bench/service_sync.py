"""What a first sync costs the device, against importing the same games."""

import time
from contextlib import closing

from spider.history.sharing import backup
from tests.bench.figures import ratio
from tests.online.device import Device
from tests.server.callers import record
from tests.server.service import Service

GAMES = 20_000
MOST_FOR_SENDING, MOST_FOR_RECEIVING = 2.7, 1.6


def _device_ms(device, act):
    """This thread's processor time, less that of the HTTP client."""
    in_client = []

    def network(request, ask):
        began = time.thread_time()
        reply = ask()
        in_client.append(time.thread_time() - began)
        return reply

    device.network, began = network, time.thread_time()
    act()
    return 1000 * (time.thread_time() - began - sum(in_client))


def figures(name, database):
    games = [record("D U " * 10, touched=1000 + n)._replace(state="L") for n in range(GAMES)]
    text = backup.Backup(backup.Settings(), games).write()
    with closing(Service(database)) as service:
        phone, laptop = Device(service), Device(service)
        importing = _device_ms(phone, lambda: backup.restore(phone.store, text, phone.now()))
        yield ratio(
            f"{name}: sending {GAMES:,} games, to an import",
            _device_ms(phone, phone.sign_up),
            importing,
            MOST_FOR_SENDING,
        )
        yield ratio(
            f"{name}: receiving them, to an import", _device_ms(laptop, laptop.sign_in), importing, MOST_FOR_RECEIVING
        )
        assert len(laptop.store.records()) == GAMES
